"""Finding browsers for the tests. Run as a script, it gets any that are missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

BROWSER = os.environ.get("MAZE_BROWSER", "chromium")


def find_chromium(playwright):
    candidates = [
        os.environ.get("MAZE_CHROMIUM"),
        playwright.chromium.executable_path,
        *map(shutil.which, ["google-chrome", "chromium", "chromium-browser"]),
    ]
    return next((path for path in candidates if path and Path(path).exists()), None)


def find_firefox(playwright):
    own = playwright.firefox.executable_path
    return own if Path(own).exists() else shutil.which("firefox-esr")


def launch(playwright, name):
    if name == "chromium":
        return playwright.chromium.launch(executable_path=find_chromium(playwright))
    path = find_firefox(playwright)
    stock = {"channel": "moz-firefox"} if path.endswith("firefox-esr") else {}
    return playwright.firefox.launch(executable_path=path, **stock)


def apt_install(package):
    """Install a Debian package, where that needs no password."""
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    return subprocess.run(["apt-get", "install", "-qqy", package]).returncode == 0


if __name__ == "__main__":
    with sync_playwright() as playwright:
        find, package = {
            "chromium": (find_chromium, "chromium"),
            "firefox": (find_firefox, "firefox-esr"),
        }[BROWSER]
        if not find(playwright) and not apt_install(package):
            install = [sys.executable, "-m", "playwright", "install", BROWSER]
            subprocess.run(install, check=True)
