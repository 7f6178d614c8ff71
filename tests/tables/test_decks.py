from tests.serving import Server
from tests.tables.rig import Rig, people

PANTRY = {"options": {"host_taps": True, "target": 1}, "settings": {"deck": "pantry", "language": "pl"}}


def test_a_pantry_deck_outlasts_a_restart_and_a_rematch_draws_another(rig):
    host = rig.host("moos-code", people(1), **PANTRY)
    deck = rig.registry.find(host.code).setup.deck
    rig.restart()
    host = rig.again(host)
    rig.play_out(host)
    host.send("control", action="rematch")
    again = rig.registry.find(host.view["next"]).setup.deck
    assert rig.registry.find(host.code).setup.deck == deck
    assert (again.language, len(again.words)) == ("pl", 16)
    assert again.words != deck.words


def test_the_registrys_seed_decides_the_pantry_deck(tmp_path):
    decks = []
    for number, seed in enumerate([1, 1, 2]):
        folder = tmp_path / str(number)
        folder.mkdir()
        rig = Rig(folder, seed)
        code, _ = rig.create("moos-code", people(1), **PANTRY)
        decks.append(rig.registry.find(code).setup.deck)
        rig.registry.close()
    assert decks[0] == decks[1] != decks[2]


def test_the_warm_up_deals_words_counts_plain_names_and_refuses_bad_requests(tmp_path):
    with Server(tmp_path) as server:

        def ask(**body):
            return server.request("POST", "/api/warm-up", json=body)

        dealt = ask(language="pl", names=["Zosia", "Mike"]).json()
        assert [len(word["syllables"]) for word in dealt["words"]] == [2, 1, 3, 2, 4]
        assert dealt["counts"] == [2, None]
        for body, named in [({"language": "fr"}, "'fr'"), ({"names": ["Ada"] * 9}, "names")]:
            refused = ask(**body)
            assert refused.is_client_error
            assert named in refused.json()["message"]
