"""Builds the static site in build/site, and copies it to DIR if one is given.

build_site.py [DIR]
"""

import gzip
import json
import shutil
import sys
from pathlib import Path

import build_page
from build_page import WEB
from pack_python import STANDARD_LIBRARY
from steps import ROOT, SetupError, fingerprint, is_stamped, quietly, say, stamped

SITE = ROOT / "build" / "site"
PYTHON = ROOT / "build" / "python"
"""What web/site/vite.config.js adds to the page."""
PACKAGES = ROOT / "build" / "packages"
PYODIDE = WEB / "node_modules" / "pyodide"
PINS = ROOT / "requirements" / "play.txt"
PACKER = ROOT / "scripts" / "pack_python.py"

ARCHIVES = {
    "libraries": ("anyio", "msgspec", "starlette", "typing_extensions.py"),
    # Only the grown-ups' area needs these, so the worker loads them when it is first used.
    "extras": ("chardet", "et_xmlfile", "openpyxl", "python_calamine", "segno"),
}
MARK = "hayloft-files.json"
"""Lists what was copied into a folder, so that the next build removes those files and no others."""


def fetch_packages() -> None:
    """The locked versions, as built for Pyodide."""
    about = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))["info"]
    say("Installing the Python packages needed by the site")
    shutil.rmtree(PACKAGES, ignore_errors=True)
    quietly(
        *(sys.executable, "-m", "pip", "install", "--disable-pip-version-check", "--no-input"),
        *("--no-deps", "--no-compile", "--only-binary=:all:", "--target", PACKAGES, "-c", PINS),
        *("--platform", f"pyemscripten_{about['abi_version']}_wasm32", "--python-version", about["python"]),
        *(name.removesuffix(".py") for names in ARCHIVES.values() for name in names),
        failure="pip could not fetch the site's packages. This step needs the internet.",
    )


def pack(archives: dict[str, list[str]]) -> None:
    jobs = {f"build/python/{name}.zip": sources for name, sources in archives.items()}
    failure = "Pyodide could not pack the Python."
    quietly(build_page.node(), WEB / "site" / "pack.js", json.dumps(jobs), failure=failure)


def pack_runtime() -> None:
    stamp = PACKAGES.with_name("runtime.stamp")
    wanted = fingerprint(PINS, PYODIDE / "package.json", PACKER, Path(__file__))
    if is_stamped(stamp, wanted):
        return
    PYTHON.mkdir(parents=True, exist_ok=True)
    with stamped(stamp, wanted):
        fetch_packages()
        say("Packing Python")
        libraries = {key: [f"build/packages/{name}" for name in names] for key, names in ARCHIVES.items()}
        pack({"standard": [STANDARD_LIBRARY], **libraries})
        # Many hosts compress nothing, and some give .wasm and .mjs a type that browsers refuse.
        machine = gzip.compress((PYODIDE / "pyodide.asm.wasm").read_bytes(), mtime=0)
        (PYTHON / "machine.bin").write_bytes(machine)
        shutil.copy(PYODIDE / "pyodide.mjs", PYTHON / "loader.js")
        shutil.copy(PYODIDE / "pyodide.asm.mjs", PYTHON / "module.js")


def own_sources() -> str:
    package = ROOT / "src" / "hayloft"
    skipped = {"__pycache__", build_page.PAGE.name}
    inside = sorted(file.relative_to(package) for file in package.rglob("*") if file.is_file())
    names = [name for name in inside if not skipped & set(name.parts) and not name.name.startswith(".")]
    return fingerprint(*(name.as_posix() for name in names), *(package / name for name in names), PACKER)


def add_licences(notices: Path) -> None:
    """Those of the parts that the page's own build does not see."""
    about = json.loads((PYODIDE / "package.json").read_text("utf-8"))
    text = notices.read_text("utf-8") + (
        f"\n## pyodide - {about['version']} ({about['license']})\n\n"
        f"Its source and licence are at {about['homepage']}. It contains Python, under the licence at "
        "https://docs.python.org/3/license.html. Python's standard library is given here as byte code, "
        "without the modules that Hayloft does not use.\n"
    )
    for package in [WEB / "node_modules" / "workbox-core", *sorted(PACKAGES.glob("*.dist-info"))]:
        terms = [file.read_text("utf-8").strip() for file in sorted(package.rglob("LICEN[CS]E*"))]
        if not terms:
            raise SetupError(f"{package.stem} has no licence text to ship with the site.")
        text += f"\n## {package.stem}\n\n" + "\n\n".join(terms) + "\n"
    notices.write_text(text, "utf-8")


def build() -> Path:
    """Does only the steps whose inputs have changed. The page must have been built, with all its tools."""
    pack_runtime()
    stamp, own = SITE.with_name("hayloft.stamp"), own_sources()
    if not is_stamped(stamp, own):
        with stamped(stamp, own):
            pack({"hayloft": ["src/hayloft"]})
    stamp = SITE.with_name("site.stamp")
    wanted = fingerprint(build_page.sources(WEB), *sorted(PYTHON.iterdir()), Path(__file__))
    if not (is_stamped(stamp, wanted) and (SITE / "index.html").is_file()):
        say("Building the site")
        with stamped(stamp, wanted):
            vite = build_page.tool("vite", "vite")
            quietly(
                *vite, "build", "-c", "site/vite.config.js", cwd=WEB, failure="Vite could not build the site."
            )
            build_page.add_art_licences(SITE / "licences.md", WEB / "node_modules")
            add_licences(SITE / "licences.md")
    return SITE


def check_target(target: Path) -> None:
    if target.resolve().is_relative_to(SITE.parent) or target.resolve().is_relative_to(WEB):
        raise SetupError(f"The build itself uses {target}. Choose another folder.")
    if target.exists() and not target.is_dir():
        raise SetupError(f"{target} is a file. Choose a folder.")
    if not (target / MARK).is_file() and any(not file.name.startswith(".") for file in target.glob("*")):
        raise SetupError(f"{target} holds other files. Choose an empty folder, or one with an earlier site.")


def copy(site: Path, target: Path) -> None:
    """Replaces an earlier site in `target`, and leaves every other file there alone."""
    check_target(target)
    target.mkdir(parents=True, exist_ok=True)
    mark = target / MARK
    old = set(json.loads(mark.read_text("utf-8"))) if mark.is_file() else set()
    new = {file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file()}
    mark.write_text(json.dumps(sorted(old | new)), "utf-8")
    shutil.copytree(site, target, dirs_exist_ok=True)
    for file in list(target.rglob("*")):
        if file.relative_to(target).as_posix() in old - new:
            file.unlink()
    mark.write_text(json.dumps(sorted(new)), "utf-8")


def main(args: list[str]) -> int | str:
    match args:
        case []:
            build()
        case [folder]:
            target = Path(folder).expanduser().absolute()
            check_target(target)
            copy(build(), target)
            print(f"The site is in {target}. Put that folder on any web host.")
        case _:
            return __doc__
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (SetupError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
