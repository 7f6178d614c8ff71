"""The limits on sockets and on tables in memory."""

import json
import weakref

import pytest

from hayloft.protocol import limits
from hayloft.protocol.refusal import Refusal
from hayloft.tables.registry import TRY_AGAIN
from tests.tables.rig import Device, people

COOKIES = "milk-and-cookies"


def test_an_idle_table_leaves_memory_and_loads_again_while_a_busy_one_stays(rig):
    gone, here = rig.host(COOKIES, people(2)), rig.host(COOKIES, people(2))
    gone.move("0 dunk 0")
    gone.leave()
    held = [weakref.ref(rig.registry.find(device.code)) for device in (gone, here)]
    rig.clock.run(2 * limits.IDLE_MS)
    assert [table() is not None for table in held] == [False, True]
    assert rig.again(gone).view["view"] == gone.view["view"]


def test_at_the_limit_of_tables_idle_ones_make_way_and_then_new_ones_are_refused(rig, monkeypatch):
    monkeypatch.setattr(limits, "LIVE_TABLES", 2)
    idle = rig.create(COOKIES, people(2))
    playing = [rig.host(COOKIES, people(2)) for _ in range(2)]
    with pytest.raises(Refusal, match="at most 2 tables"):
        rig.create(COOKIES, people(2))
    playing[0].leave()
    assert Device(rig, *idle).view["stage"] == "playing"


@pytest.mark.parametrize("limit", ["SOCKETS", "SOCKETS_A_TOKEN"])
def test_a_socket_too_many_is_told_to_try_later(rig, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    first = rig.host(COOKIES, people(2))
    rig.again(first)
    third = rig.again(first)
    assert (third.heard[0]["code"], third.closed) == ("busy", TRY_AGAIN)
    first.leave()
    assert rig.again(first).closed is None


def test_a_device_that_waits_for_each_answer_is_never_limited(rig):
    host = rig.host(COOKIES, people(2))
    dry = (int(rig.moves(host)[0][-1]) + 1) % 4
    for turn in range(2 * limits.UNASKED_BURST):
        assert host.move(f"{turn % 2} dunk {dry}") is None


@pytest.mark.parametrize(("message", "crowded"), [({"type": "signal", "kind": "tap"}, False), ({}, True)])
def test_a_flood_is_cut_off(rig, message, crowded):
    host = rig.host(COOKIES, people(2))
    for _ in range(limits.UNASKED_BURST + 1):
        assert host.closed is None
        rig.registry.hear(host.code, host.connection, json.dumps(message), crowded)
    assert (host.heard[-1]["code"], host.closed) == ("too_fast", TRY_AGAIN)
