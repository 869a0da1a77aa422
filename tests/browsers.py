"""Finding browsers for the tests. Run as a script, it gets any that are missing."""

import os
import platform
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
    # Block third-party cookies, as Chromium does in the private windows that tests get.
    strict = {"network.cookie.cookieBehavior": 1}
    return playwright.firefox.launch(
        executable_path=path, firefox_user_prefs=strict, **stock
    )


def find_webkit():
    """Debian's and Ubuntu's WebKit has a driver of its own, and needs a display."""
    return shutil.which("xvfb-run") and shutil.which("WebKitWebDriver")


def as_root():
    """What to put before a command to run it as root with no password, or None."""
    if os.geteuid() == 0:
        return []
    sudo = ["sudo", "--non-interactive"]
    if shutil.which("sudo") and subprocess.run([*sudo, "true"]).returncode == 0:
        return sudo
    return None


def can_use_apt():
    return shutil.which("apt-get") and as_root() is not None


def apt_install(*packages):
    apt = [*as_root(), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    subprocess.run([*apt, "update", "-qq"], check=True)
    subprocess.run([*apt, "install", "-qqy", *packages], check=True)


def get_webkit():
    packages = "webkit2gtk-driver", "xvfb", "xauth"
    if find_webkit():
        return
    if not can_use_apt():
        sys.exit(f"The WebKit test needs these Debian packages: {' '.join(packages)}")
    apt_install(*packages)


def get_playwright_browser(name):
    find, package = {
        "chromium": (find_chromium, "chromium"),
        "firefox": (find_firefox, "firefox-esr"),
    }[name]
    with sync_playwright() as playwright:
        if find(playwright):
            return
    install = [sys.executable, "-m", "playwright", "install", name]
    if not can_use_apt():
        subprocess.run(install, check=True)
    elif platform.freedesktop_os_release()["ID"] == "debian":
        apt_install(package)
    else:  # Ubuntu has these browsers only as snaps
        subprocess.run([*install, "--with-deps"], check=True)


if __name__ == "__main__":
    if BROWSER == "webkit":
        get_webkit()
    else:
        get_playwright_browser(BROWSER)
