import threading

from hayloft.bots import bot_type
from hayloft.tables.clock import Clock
from tests.tables.rig import people

COOKIES = "milk-and-cookies"


def test_other_tables_play_on_while_a_bot_thinks(rig, monkeypatch):
    finish, thoughts = threading.Event(), []

    def think(bot, view, legal):
        assert finish.wait(60)
        return legal[2]

    def aside(work):
        thoughts.append(Clock().aside(work))
        return thoughts[-1]

    monkeypatch.setattr(bot_type(COOKIES, "clever"), "choose", think)
    monkeypatch.setattr(rig.clock, "aside", aside)
    slow, other = rig.host(COOKIES, [{"bot": "clever"}, {"name": "Ada"}]), rig.host(COOKIES, people(2))
    rig.clock.run(5000)
    assert other.move("0 dunk 0") is None
    assert (len(thoughts), len(rig.moves(slow))) == (1, 1)
    finish.set()
    thoughts[0].result()
    rig.clock.run(20)
    assert rig.moves(slow)[1] == "0 dunk 2"
