"""The words of printed activities."""

import pytest

pytestmark = pytest.mark.anyio


async def test_a_set_prints_the_same_after_games_and_another_set_differs(house):
    own = (await house.post("lists/ready-zoo-en/copy", json={"name": "Zoo"})).json()["id"]
    for deck in (f"list:{own}", "list:ready-zoo-en", "pantry"):
        first = (await house.get("printout", params={"deck": deck})).json()
        table = {"game": "moos-code", "seats": [{"name": "Ada"}] * 3, "settings": {"deck": deck}}
        assert (await house.post("http://localhost/api/tables", json=table)).is_success
        assert (await house.get("printout", params={"deck": deck})).json() == first
        assert (await house.get("printout", params={"deck": deck, "set": 2})).json()["game"] != first["game"]


async def test_forty_bingo_cards_differ_and_the_mat_has_a_row_for_each_word(house):
    found = (await house.get("printout", params={"deck": "list:ready-farm-pl"})).json()
    cards, sorting = found["bingo"]["cards"], found["sorting"]
    assert len({frozenset(card) for card in cards}) == 40 and all(len(set(card)) == 9 for card in cards)
    assert {len(word["syllables"]) for word in sorting["words"]} == set(sorting["counts"])
