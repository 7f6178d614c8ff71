from hayloft.classroom import child_data


def test_every_table_with_a_child_in_it_is_erased_and_merged(rig):
    query = """SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
        WHERE t.type = 'table'"""
    columns = set(rig.registry.database.rows(query))
    listed = {(stored.table, stored.column) for stored in child_data.TABLES if stored.column}
    assert {(table, column) for table, column in columns if "child" in column} <= listed <= columns


def test_every_statement_runs(rig):
    database = rig.registry.database
    database.commit([("INSERT INTO children (id, name, animal, created) VALUES ('b', 'Ben', 'owl', 0)", [])])
    database.commit([*child_data.merge("a", "b"), *child_data.erase(["b"])])
    assert database.rows("SELECT id FROM children") == [("a",)]
    database.commit(child_data.erase_everyone())
    assert database.rows("SELECT id FROM children") == []
