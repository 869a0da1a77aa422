"""Finding a Chromium for the tests. Run as a script, it gets one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright


def find_chromium(playwright):
    candidates = [
        os.environ.get("MAZE_CHROMIUM"),
        playwright.chromium.executable_path,
        *map(shutil.which, ["google-chrome", "chromium", "chromium-browser"]),
    ]
    return next((path for path in candidates if path and Path(path).exists()), None)


def apt_install(package):
    """Install a Debian package, where that needs no password."""
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    return subprocess.run(["apt-get", "install", "-qqy", package]).returncode == 0


if __name__ == "__main__":
    with sync_playwright() as playwright:
        if not find_chromium(playwright) and not apt_install("chromium"):
            install = [sys.executable, "-m", "playwright", "install", "chromium"]
            subprocess.run(install, check=True)
