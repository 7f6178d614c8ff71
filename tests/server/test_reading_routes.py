from tests.server.test_guard import Site


def test_a_preview_keeps_good_rows_names_bad_ones_and_needs_the_key(tmp_path):
    site = Site(tmp_path)

    def ask(path, **more):
        return site.ask("POST", f"/api/house/words/{path}", headers=site.key, **more)

    text = "Owoce\r\nsłowo;sylaby\r\njabłko;jabł-ko\r\nser;0\r\n"
    found = ask("read?language=pl", content=text.encode("cp1250")).json()
    assert found["title"] == "Owoce"
    assert [entry["syllables"] for entry in found["entries"]] == [["jabł", "ko"]]
    assert [(p["row"], p["code"], p["word"]) for p in found["problems"]] == [(4, "bad_count", "ser")]
    refusal = ask("read?language=pl&name=a.pdf", content=b"%PDF-1.7").json()
    assert refusal["code"] == "unreadable" and refusal["message"].startswith("a.pdf: ")
    assert ask("read?language=pl", content=b"a" * 3 * 2**20).status_code == 413
    assert ask("read?language=polski", content=b"kot").json()["code"] == "bad_request"
    entry = ask("split", json={"word": " Igel", "language": "de"}).json()
    assert (entry["syllables"], entry["guessed"]) == (["I", "gel"], True)
    assert ask("split", json={"word": "", "language": "de"}).json()["code"] == "not_a_word"
    assert site.ask("POST", "/api/house/words/read", content=b"kot").status_code in (401, 403)
    site.app.state.registry.close()
