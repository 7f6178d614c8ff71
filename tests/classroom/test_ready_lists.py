import pytest

from hayloft.protocol import messages
from hayloft.tables import saved
from tests.tables.rig import Device

pytestmark = pytest.mark.anyio

API = "http://localhost/api"
NO_KEY = {"x-hayloft-key": ""}


async def test_a_ready_list_is_read_printed_practised_and_copied_but_never_changed(house):
    ready = (await house.get("lists/ready-zoo-pl")).json()
    assert (ready["name"], ready["language"], ready["pictures_only"]) == ("Zoo", "pl", True)
    assert len((await house.get("deck?deck=list:ready-zoo-pl")).json()["deck"]["tiles"]) == 16
    assert (await house.post("practice", json={"deck": "list:ready-zoo-pl"})).status_code == 201
    copy = (await house.post("lists/ready-zoo-pl/copy", json={"name": "Moje"})).json()["id"]
    assert (await house.get(f"lists/{copy}")).json() == ready | {"name": "Moje"}
    assert (await house.put("lists/ready-zoo-pl", json=ready)).status_code == 404
    assert (await house.delete("lists/ready-zoo-pl")).status_code == 404
    assert [each["id"] for each in (await house.get("lists")).json()] == [copy]
    exported = (await house.get(f"lists/{copy}/export")).content
    imported = (await house.post("lists/import", content=exported)).json()["id"]
    assert (await house.get(f"lists/{imported}")).json()["pictures_only"]


async def test_the_library_needs_no_key_and_gives_no_stored_list(house):
    things = (await house.get(f"{API}/library?language=de", headers=NO_KEY)).json()
    assert {"picture": "cow", "text": "Kuh", "dealt": True}.items() <= things[0].items()
    stored = (await house.post("lists/ready-zoo-de/copy", json={"name": "Meine"})).json()["id"]
    for route in ("lists/", "printout?deck=list:"):
        ready = await house.get(f"{API}/library/{route}ready-sea-de", headers=NO_KEY)
        assert ready.json()["name"] == "Meer"
        assert (await house.get(f"{API}/library/{route}{stored}", headers=NO_KEY)).status_code == 404


async def test_pictures_are_suggested_and_searched(house):
    asked = {"words": ["boots", "because"], "language": "en"}
    assert (await house.post("pictures/suggest", json=asked)).json() == ["hiking-boot", ""]
    found = await house.post("pictures/search", json={"query": "lalki", "language": "pl"})
    assert found.json()[0] == {"picture": "doll", "label": "lalka"}
    too_long = await house.post("pictures/search", json={"query": "a" * 201, "language": "pl"})
    assert too_long.status_code == 400


def test_a_table_without_the_key_plays_a_ready_list_and_a_rematch_draws_other_words(rig):
    options = {"host_taps": True, "target": 1, "tiles": 8}
    settings = messages.Settings(deck="list:ready-farm-de")
    asked = messages.NewTable("moos-code", [messages.SeatRequest(name="Ada")], options, settings)
    table, token = rig.registry.create(asked, keyed=False)
    device = Device(rig, table.code, token)
    rig.play_out(device)
    device.send("control", action="rematch")
    first, second = (
        saved.load_setup(rig.registry.database, code).deck for code in (table.code, device.view["next"])
    )
    assert (first.language, len(first.tiles), len(second.tiles)) == ("de", 8, 8)
    assert first.words != second.words
