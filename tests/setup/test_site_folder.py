"""What `scripts/site` does to the folder that it is given."""

import pytest

import build_site
from steps import SetupError


def folder(path, *names):
    for name in names:
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_text(path.name)
    return path


def test_a_new_site_replaces_the_old_one_and_leaves_other_files_alone(tmp_path):
    target = folder(tmp_path / "web space", ".git/HEAD")
    build_site.copy(folder(tmp_path / "old", "index.html", "assets/old.js"), target)
    folder(target, "CNAME")
    build_site.copy(folder(tmp_path / "new", "index.html", "assets/new.js"), target)
    found = {file.relative_to(target).as_posix() for file in target.rglob("*") if file.is_file()}
    assert found == {".git/HEAD", "CNAME", "index.html", "assets/new.js", build_site.MARK}
    assert (target / "index.html").read_text() == "new"


def test_a_folder_with_other_files_a_file_or_the_builds_own_folder_is_refused(tmp_path):
    folder(tmp_path, "index.html")
    for target, said in {
        tmp_path: "other files",
        tmp_path / "index.html": "is a file",
        build_site.SITE: "itself",
    }.items():
        with pytest.raises(SetupError, match=said):
            build_site.check_target(target)
