import shutil
import sqlite3
from contextlib import closing

from hayloft.storage.checkpoints import EVERY_WRITES
from hayloft.storage.database import Database
from hayloft.tables.clock import Clock
from hayloft.tables.saved import add_move


def test_the_log_reaches_the_database_file_while_the_server_runs(tmp_path):
    with closing(Database(tmp_path, Clock().aside)) as database:
        database.commit(add_move("TABLE", number, "0 dunk 0", 0) for number in range(EVERY_WRITES))
        database._checkpoints.finish()
        shutil.copy(database.path, tmp_path / "without its log")
    with closing(sqlite3.connect(tmp_path / "without its log")) as copy:
        assert copy.execute("SELECT count(*) FROM moves").fetchone() == (EVERY_WRITES,)
