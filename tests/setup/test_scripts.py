"""The set-up scripts' decisions. Nothing here installs anything."""

import json
import os
import shutil
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import bootstrap
import build_page
import find_chromium
from steps import ROOT, SetupError, is_stamped, quietly, stamped

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
PLAY = [*PROJECT["project"]["dependencies"], *PROJECT["dependency-groups"]["build"]]
EXTRAS = [need for extra in PROJECT["project"].get("optional-dependencies", {}).values() for need in extra]
posix = pytest.mark.skipif(os.name == "nt", reason="runs a shell script")


@pytest.mark.parametrize(
    ("lock", "needs"),
    [
        ("play", [*PLAY, *PROJECT["build-system"]["requires"]]),
        ("test", [*PLAY, *EXTRAS, *PROJECT["dependency-groups"]["test"]]),
    ],
)
def test_the_python_locks_meet_the_project_and_name_no_host(lock, needs):
    text = (ROOT / "requirements" / f"{lock}.txt").read_text("utf-8")
    pins = [Requirement(line) for line in text.splitlines() if not line.startswith("#")]
    versions = {canonicalize_name(pin.name): str(pin.specifier).removeprefix("==") for pin in pins}
    for need in map(Requirement, needs):
        version = versions.get(canonicalize_name(need.name))
        assert version and version in need.specifier, f"{need} is not locked: run scripts/lock"
    assert "://" not in text


def test_the_npm_lock_names_no_host():
    packages = json.loads((ROOT / "web" / "package-lock.json").read_text("utf-8"))["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []


def test_an_interrupted_step_is_not_taken_for_done(tmp_path):
    stamp = tmp_path / "stamp"
    with stamped(stamp, "old"):
        pass
    assert is_stamped(stamp, "old")
    with pytest.raises(KeyboardInterrupt), stamped(stamp, "new"):
        raise KeyboardInterrupt
    assert not is_stamped(stamp, "old") and not is_stamped(stamp, "new")


@pytest.mark.parametrize(("ending", "half_made"), [(KeyboardInterrupt, True), (SetupError, False)])
def test_an_interrupted_pip_condemns_the_environment_but_a_lost_network_does_not(
    tmp_path, monkeypatch, ending, half_made
):
    def pip(*command, failure):
        raise ending

    monkeypatch.setattr(bootstrap, "quietly", pip)
    monkeypatch.setattr(bootstrap, "UNFINISHED", tmp_path / "unfinished")
    with pytest.raises(ending):
        bootstrap.pip_install("anything")
    assert (tmp_path / "unfinished").exists() == half_made


def test_a_failed_command_shows_its_output_and_what_to_do():
    with pytest.raises(SetupError, match=r"no route\s+Connect first"):
        quietly(sys.executable, "-c", "raise SystemExit('no route')", failure="Connect first.")


def test_the_page_is_stale_only_when_a_source_changes(tmp_path):
    source = tmp_path / "main.ts"
    source.write_text("1")
    first = build_page.sources(tmp_path)
    (tmp_path / "node_modules").mkdir()
    (tmp_path / "node_modules" / "tool.js").touch()
    (tmp_path / ".DS_Store").touch()
    os.utime(source, (0, 0))
    assert build_page.sources(tmp_path) == first
    source.write_text("2")
    edited = build_page.sources(tmp_path)
    source.rename(tmp_path / "other.ts")
    assert len({first, edited, build_page.sources(tmp_path)}) == 3


def test_the_build_runs_again_when_the_word_tables_are_gone(tmp_path, monkeypatch):
    page, tables, builds = tmp_path / "page", tmp_path / "tables", []

    def vite(*command, **options):
        builds.append(command)
        page.mkdir(exist_ok=True)
        tables.mkdir(exist_ok=True)
        (page / "index.html").touch()
        (page / "licences.md").touch()

    for name, value in {"WEB": tmp_path / "web", "PAGE": page, "WORD_DATA": tables, "quietly": vite}.items():
        monkeypatch.setattr(build_page, name, value)
    monkeypatch.setattr(build_page, "install", lambda with_checkers: None)
    monkeypatch.setattr(build_page, "tool", lambda package, name: [tmp_path / "node"])
    build_page.build()
    build_page.build()
    assert len(builds) == 1
    shutil.rmtree(tables)
    build_page.build()
    assert len(builds) == 2


def test_the_licences_of_icons_and_fonts_join_the_pages_own(tmp_path):
    def package(name, licence, file, text):
        (tmp_path / name).mkdir(parents=True)
        about = {"name": name, "version": "1.0", "license": licence}
        (tmp_path / name / "package.json").write_text(json.dumps(about))
        (tmp_path / name / file).write_text(text)

    notices = tmp_path / "licences.md"
    notices.write_text("## preact - 1.0 (MIT)\n")
    package("@fontsource/letters", "OFL-1.1", "LICENSE", "The font's terms")
    package("@iconify-json/icons", "MIT", "info.json", '{"author": {"name": "Icon Makers"}}')
    build_page.add_art_licences(notices, tmp_path)
    for words in ("preact", "The font's terms", "Copyright (c) Icon Makers", "Permission is hereby granted"):
        assert words in notices.read_text()
    package("@iconify-json/others", "CC-BY-4.0", "info.json", "{}")
    with pytest.raises(SetupError, match="others has no licence text"):
        build_page.add_art_licences(notices, tmp_path)


def test_the_chosen_browser_is_used_or_refused_by_name(tmp_path, monkeypatch):
    monkeypatch.setenv("HAYLOFT_CHROMIUM", sys.executable)
    assert find_chromium.chromium(bootstrap.PYTHON) == sys.executable
    monkeypatch.setenv("HAYLOFT_CHROMIUM", str(tmp_path / "missing"))
    with pytest.raises(SetupError, match=r"HAYLOFT_CHROMIUM is .*missing"):
        find_chromium.chromium(bootstrap.PYTHON)


@pytest.mark.parametrize("broken", [None, "ruff", "mypy", "lint-imports", "build_page.py", "pytest"])
def test_any_failed_check_fails_the_run_and_the_rest_still_run(monkeypatch, broken):
    ran = []

    def call(command, cwd):
        ran.append(command)
        return int(broken in [os.path.basename(word) for word in command])

    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(bootstrap, "set_up", lambda *locks, tools: None)
    monkeypatch.setattr(bootstrap, "build_site", lambda: None)
    monkeypatch.setattr(bootstrap, "chromium", lambda python: "chromium")
    monkeypatch.setattr(subprocess, "call", call)
    assert bootstrap.test(["-k", "cow"]) == (1 if broken else 0)
    assert ran[-1][2:] == ["pytest", "-n", "2", "-k", "cow"]


@posix
@pytest.mark.parametrize(
    ("launcher", "task"),
    [("scripts/play", "play"), ("scripts/test", "test"), ("Play on Mac.command", "play")],
)
def test_launchers_pass_on_arguments_from_a_path_with_spaces(tmp_path, launcher, task):
    copy = tmp_path / "my games"
    shutil.copytree(ROOT / "scripts", copy / "scripts")
    shutil.copy(ROOT / launcher, copy / launcher)
    (copy / "scripts" / "bootstrap.py").write_text("import sys; print(sys.argv[1:])")
    env = {**os.environ, "PATH": os.path.dirname(sys.executable) + os.pathsep + os.defpath}
    done = subprocess.run([copy / launcher, "a b"], cwd=tmp_path, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, f"{[task, 'a b']}\n")


@pytest.mark.skipif(sys.platform != "linux", reason="uses a Linux package manager")
@pytest.mark.parametrize("packaged", [True, False])
def test_a_missing_browser_comes_from_the_system_or_else_from_playwright(tmp_path, monkeypatch, packaged):
    def program(name, body):
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)

    for tool in ("env", "cp"):
        (tmp_path / tool).symlink_to(shutil.which(tool))
    program("browser", "exit 0")
    program("chromium-browser", "exit 1")  # Ubuntu's stub
    program("apt-get", '[ "$1" = install ] && cp browser chromium' if packaged else "exit 100")
    program("python", '[ "$3" = install ] && cp "$PATH/browser" "$PATH/own"; echo "$PATH/own"')
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("HAYLOFT_CHROMIUM", raising=False)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    found = find_chromium.chromium(tmp_path / "python")
    assert found == str(tmp_path / ("chromium" if packaged else "own"))
    assert os.path.isfile(found)
