import shutil
import sqlite3
from contextlib import closing

from hayloft.server.checkpoints import EVERY_WRITES
from hayloft.server.store import Store, add_move


def test_the_log_reaches_the_database_file_while_the_server_runs(tmp_path):
    with closing(Store(tmp_path)) as store:
        store.commit(add_move("TABLE", number, "0 dunk 0", 0) for number in range(EVERY_WRITES))
        store._checkpoints.finish()
        shutil.copy(store.path, tmp_path / "without its log")
    with closing(sqlite3.connect(tmp_path / "without its log")) as copy:
        assert copy.execute("SELECT count(*) FROM moves").fetchone() == (EVERY_WRITES,)
