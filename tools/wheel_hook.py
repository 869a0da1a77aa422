"""Put the built page into the wheel, so that an installed copy needs no Node."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # a checkout builds its page on demand
            return
        sys.path.insert(0, self.root)
        from maze.site.build import BUNDLED, build_site

        self._folder = TemporaryDirectory()
        build_site(Path(self._folder.name))
        build_data["force_include"][self._folder.name] = f"maze/{BUNDLED.name}"
