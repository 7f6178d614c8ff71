import sys

import pytest

from hayloft import HayloftError
from tests.tables.rig import people


def test_the_server_never_imports_a_bot_that_a_request_names(rig, tmp_path, monkeypatch):
    (tmp_path / "lure.py").write_text("from hayloft.bots import Bot")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(HayloftError, match="no bot 'lure:Bot'"):
        rig.create("milk-and-cookies", [{"bot": "lure:Bot"}, {"name": "Ada"}])
    host = rig.host("milk-and-cookies", people(2))
    assert host.send("control", action="stand_in", seat=1, bot="lure:Bot") == "illegal"
    assert "no bot 'lure:Bot'" in str(host.heard)
    assert "lure" not in sys.modules
