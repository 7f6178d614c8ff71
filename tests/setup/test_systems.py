"""Set-up on computers unlike this one: odd folder names, missing wheels, other Pythons, old browsers."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

import bootstrap
import build_page
from steps import ROOT, SetupError

NOTES_ITS_CALL = """
const fs = require("node:fs");
fs.appendFileSync("calls", JSON.stringify([{name}, ...process.argv.slice(2)]) + "\\n");
process.exit(fs.existsSync({name} + ".fails") ? 1 : 0);
"""


@pytest.fixture
def web(tmp_path, monkeypatch):
    """A page in a folder with `&`. It has no package.json, so `npm run` cannot work in it."""
    web = tmp_path / "Tom & Ola" / "web"
    for package, name, *_ in [("vite", "vite"), *build_page.CHECKS]:
        folder = web / "node_modules" / package
        folder.mkdir(parents=True)
        (folder / "package.json").write_text(json.dumps({"bin": {name: "./start.js"}}))
        (folder / "start.js").write_text(NOTES_ITS_CALL.format(name=json.dumps(name)))
    monkeypatch.setattr(build_page, "WEB", web)
    monkeypatch.setenv("PATH", os.environ["PATH"])  # puts it back afterwards
    return web


def calls(web):
    return [json.loads(line) for line in (web / "calls").read_text().splitlines()]


def test_vite_is_started_by_node_with_no_shell_between(web, monkeypatch):
    (web.parent / "licences.md").touch()
    for folder in ("PAGE", "WORD_DATA"):
        monkeypatch.setattr(build_page, folder, web.parent)
    monkeypatch.setattr(build_page.shutil, "rmtree", lambda *_, **more: None)
    monkeypatch.setattr(build_page, "install", lambda with_checkers: None)
    build_page.build()
    assert calls(web) == [["vite", "build"]]


@pytest.mark.parametrize("broken", [None, "biome", "tsc"])
def test_any_failed_check_of_the_page_fails_and_the_rest_still_run(web, broken):
    (web / f"{broken}.fails").touch()
    assert build_page.main(["check"]) == (1 if broken else 0)
    assert calls(web) == [command for _, *command in build_page.CHECKS]


@pytest.mark.parametrize("online", [True, False])
def test_a_missing_wheel_is_told_from_a_missing_network(tmp_path, monkeypatch, online):
    """The real pip, with a folder as its index. When offline, the folder is empty."""
    if online:
        (tmp_path / "barn-1.0.tar.gz").touch()
        (tmp_path / "barn-1.0-py3-none-another_system.whl").touch()
        with zipfile.ZipFile(tmp_path / "pip-1.0-py3-none-any.whl", "w") as wheel:
            wheel.writestr("pip-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: pip\nVersion: 1.0\n")
            wheel.writestr("pip-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    monkeypatch.setattr(bootstrap, "PYTHON", sys.executable)
    monkeypatch.setattr(bootstrap, "UNFINISHED", tmp_path / "unfinished")
    with pytest.raises(SetupError) as refusal:
        bootstrap.pip_install("--dry-run", "barn==1.0")
    assert ("barn==1.0 has no ready-made build" in str(refusal.value)) == online
    assert ("internet" in str(refusal.value)) != online
    assert not (tmp_path / "unfinished").exists()


@pytest.mark.skipif(os.name == "nt", reason="runs a shell script")
@pytest.mark.parametrize("minor", range(11, 16))
def test_a_python_is_found_by_its_versioned_name(tmp_path, minor):
    for name, body in {"python3": "exit 1", f"python3.{minor}": '[ "$1" = -c ] || echo "$0"'}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    command = [shutil.which("sh"), ROOT / "scripts" / "with-python"]
    done = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.stdout == f"{tmp_path / f'python3.{minor}'}\n"


# The first Safari, Chrome and Firefox with each feature. The linters let these through.
FEATURES = {
    r":has\(": (15.4, 105, 121),
    r"container-type:": (16, 106, 110),
    r"color-mix\(": (16.2, 111, 113),
    r"[\s:]linear\(": (17.2, 113, 112),
    r"\dr?lh\b": (16.4, 111, 120),
    r"\d[dsl]v[hw]\b": (15.4, 108, 101),
    r"AbortSignal\.any\(": (17.4, 116, 124),
    r"URL\.canParse\(": (17, 120, 115),
}


def test_the_page_uses_nothing_that_its_oldest_browsers_lack():
    config = (ROOT / "web" / "vite.config.ts").read_text("utf-8")
    targets = [re.search(rf'"{name}([\d.]+)"', config)[1] for name in ("safari", "chrome", "firefox")]
    files = [file for file in (ROOT / "web" / "src").rglob("*") if file.suffix in (".css", ".ts", ".tsx")]
    too_new = [
        (file.name, feature)
        for feature, firsts in FEATURES.items()
        if any(first > float(target) for first, target in zip(firsts, targets, strict=True))
        for file in files
        if re.search(feature, file.read_text("utf-8"))
    ]
    assert too_new == []
    manual = (ROOT / "docs" / "families" / "install.md").read_text("utf-8")
    assert "Safari {}, Chrome or Edge {}, or Firefox {}".format(*targets) in manual
