"""Finds a browser for the tests, and installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from steps import SetupError, quietly, say, succeeds

PLACES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
)
INSTALLERS = {
    "apt-get": ("update -qq", "install -qq -y --no-install-recommends chromium"),
    "dnf": ("install -q -y chromium",),
    "zypper": ("--non-interactive install chromium",),
    "pacman": ("-S --noconfirm --needed chromium",),
    "apk": ("add chromium",),
}
PLAYWRIGHTS_OWN = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def chromium(python: Path) -> str:
    """The path of a Chromium. `python` has Playwright, whose own build is the last resort."""
    if chosen := os.environ.get("HAYLOFT_CHROMIUM"):
        if path := shutil.which(chosen):
            return os.path.abspath(path)
        raise SetupError(f"HAYLOFT_CHROMIUM is {chosen!r}, which is not a program.")
    if path := _installed():
        return path
    failure = "No Chromium could be installed. Install one, or set HAYLOFT_CHROMIUM to its path."
    own = quietly(python, "-X", "utf8", "-c", PLAYWRIGHTS_OWN, failure=failure).strip()
    if os.path.isfile(own):
        return own
    say("Installing Chromium")
    _install_from_system()
    if path := _installed():
        return path
    quietly(python, "-m", "playwright", "install", "--no-shell", "chromium", failure=failure)
    return own


def _installed() -> str | None:
    for place in PLACES:
        path = shutil.which(os.path.expandvars(place))
        # Ubuntu has a stub that only points to a snap. On Windows, --version would open a window.
        if path and (os.name == "nt" or succeeds(path, "--version")):
            return path
    return None


def _install_from_system() -> None:
    manager = next(filter(shutil.which, INSTALLERS), None)
    if sys.platform != "linux" or manager is None:
        return
    prefix = ["env", "DEBIAN_FRONTEND=noninteractive"]
    if os.geteuid() != 0:
        if not shutil.which("sudo"):
            return
        prefix = ["sudo", *([] if sys.stdin.isatty() else ["-n"]), *prefix]
    for args in INSTALLERS[manager]:
        subprocess.run([*prefix, manager, *args.split()], stdout=subprocess.DEVNULL)
