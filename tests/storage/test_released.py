"""The files in `released/` were made by running commit a6b9765, its server and its page. Never edit them.

`folder.zip` is its data folder after a kill, and `answers.json` is what its routes answered just before.
`browser.json` is what its page kept: see tests/browser/test_childrens_data.py.
"""

import json
import zipfile
from pathlib import Path

import httpx
import pytest

from hayloft.server.app import create_app
from tests.classroom.test_lists import API, fetch, made

pytestmark = pytest.mark.anyio

RELEASED = Path(__file__).with_name("released")
ANSWERS = json.loads((RELEASED / "answers.json").read_text("utf-8"))
(OLD_LIST,) = (answer for route, answer in ANSWERS.items() if route.startswith("lists/"))
BY_TIME_ZONE = ("first", "last")


def unpack(name, folder):
    with zipfile.ZipFile(RELEASED / name) as archive:
        archive.extractall(folder)


def like(new, old):
    """`new` without the fields that have been added since."""
    if isinstance(old, dict):
        return {key: old[key] if key in BY_TIME_ZONE else like(new[key], old[key]) for key in old}
    return [like(*pair) for pair in zip(new, old, strict=True)] if isinstance(old, list) else new


async def check_media(house, words):
    first = words["entries"][0]
    kinds = [(await fetch(house, first[field])).headers["content-type"] for field in ("picture", "voice")]
    assert kinds == ["image/jpeg", "audio/wav"]


async def check_whole(house):
    for route, old in ANSWERS.items():
        assert like((await house.get(route)).json(), old) == old, route
    for game in ANSWERS["games"]["games"]:
        assert game["stage"] != "over" or (await house.get(f"games/{game['code']}/replay")).is_success
    await check_media(house, OLD_LIST)
    trash = (await house.get("trash")).json()
    assert ([each["name"] for each in trash["lists"]], trash["media"]) == (["Stara"], 1)


async def test_its_data_folder_opens_whole_with_its_key(tmp_path):
    unpack("folder.zip", tmp_path)
    key = {"x-hayloft-key": (tmp_path / "house-key").read_text().strip()}
    app = create_app(tmp_path)
    async with httpx.AsyncClient(
        transport=httpx.ASGITransport(app), base_url=f"{API}/house/", headers=key
    ) as house:
        await check_whole(house)
    app.state.registry.close()


async def test_its_backup_is_restored_whole(house, tmp_path_factory):
    unpack("backup.zip", folder := tmp_path_factory.mktemp("backup"))
    assert (await house.post("restore", content=(folder / "backup.sqlite3").read_bytes())).is_success
    await check_whole(house)


async def test_its_exported_list_is_imported_whole(house):
    imported = await made(house, "lists/import", content=(RELEASED / "list.hayloft").read_bytes())
    words = (await house.get(f"lists/{imported}")).json()
    await check_media(house, words)
    words["entries"][0] |= {field: OLD_LIST["entries"][0][field] for field in ("picture", "voice")}
    assert like(words, OLD_LIST) == OLD_LIST
