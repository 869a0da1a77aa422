"""Run the groups named on the command line, or else the usual ones."""

import platform
import sys
import traceback
from pkgutil import resolve_name
from time import perf_counter

from benchmarks.targets import print_summary

# Each is imported only when it is run, as some need libraries that others do not.
USUAL = {
    "opening": "browser.opening:main",
    "homework": "browser.homework:main",
    "pictures": "browser.pictures:main",
    "page": "browser.page:main",
    "notebook": "notebook:main",
    "routing": "router.routing:main",
    "generating": "generating:main",
}
GROUPS = USUAL | {
    "peers": "router.routing:with_slow_peers",
    "scenarios": "router.scenarios:main",
    "scaling": "scaling:main",
    "verdicts": "verdicts.accuracy:main",
    "shapes": "browser.shapes:main",
    "seek": "browser.seek:main",
    "reading": "browser.reading:main",
}


def run(group: str) -> bool:
    """Run one group, and return whether it finished. An error is only printed."""
    try:
        resolve_name(f"benchmarks.{GROUPS[group]}")()
    except Exception:
        traceback.print_exc(file=sys.stdout)
        return False
    return True


def main(groups: list[str]) -> None:
    if unknown := [group for group in groups if group not in GROUPS]:
        sys.exit(f"there is no group {unknown[0]!r}; choose from {', '.join(GROUPS)}")
    print(f"Python {platform.python_version()} on {platform.machine()}")
    failed = []
    try:
        for number, group in enumerate(groups, 1):
            print(f"\n## {group} ({number} of {len(groups)})", flush=True)
            began = perf_counter()
            if not run(group):
                failed.append(group)
            print(f"\nThe group {group} took {perf_counter() - began:.0f} s.")
    finally:  # even after Ctrl+C
        print_summary()
    if failed:
        sys.exit(f"these groups failed, with the errors above: {', '.join(failed)}")


if __name__ == "__main__":
    main(sys.argv[1:] or list(USUAL))
