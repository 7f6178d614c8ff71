"""Everything at once. The seed fixes what each person does, and the order differs from run to run."""

import asyncio
import json
import sqlite3
from collections import Counter
from contextlib import closing
from random import Random

import httpx
import pytest

from hayloft.server.app import create_app
from hayloft.tables.connection import Connection
from tests.classroom.term import Player, seat, snapshot
from tests.classroom.test_lists import API, word_list

pytestmark = pytest.mark.anyio


class Day:
    def __init__(self, client, registry):
        self.client, self.registry = client, registry
        self.statuses = Counter()
        self.words, self.answers, self.scores = set(), 0, {}
        """What the server has acknowledged."""
        self.erasing = True

    async def ask(self, method, route, expected=(200, 201), **more):
        await asyncio.sleep(0)
        answer = await self.client.request(method, route, **more)
        self.statuses[answer.status_code] += 1
        assert answer.status_code in expected, answer.text
        return answer

    async def edit(self, rng, route, letter):
        number = 0
        while self.erasing or number < 10:
            number += 1
            word = f"{letter}{number}"
            photo = (
                ""
                if rng.random() < 0.8
                else (await self.ask("POST", "media", content=snapshot(number))).json()["reference"]
            )
            while word not in self.words:
                read = await self.ask("GET", route)
                await asyncio.sleep(rng.random() / 200)
                words = read.json()
                words["entries"].append({"word": word, "syllables": [word], "picture": photo})
                headers = {"if-match": read.headers["etag"]}
                if (await self.ask("PUT", route, (200, 412), json=words, headers=headers)).is_success:
                    self.words.add(word)

    async def practise(self, rng, pupil):
        token = {"authorization": "Bearer " + (await self.ask("POST", "practice", json={})).json()["token"]}
        while self.erasing:
            dealt = await self.ask(
                "POST", f"{API}/practice/sittings", json={"child": pupil["id"]}, headers=token
            )
            for number in range(10):
                given = {"sitting": dealt.json()["sitting"], "number": number, "tapped": rng.randint(1, 4)}
                await self.ask("POST", f"{API}/practice/answers", json=given, headers=token)
                self.answers += 1
                await asyncio.sleep(rng.random() / 200)

    async def play(self, rng, game, seats):
        while self.erasing:
            options = {"target": 1} if game == "moos-code" else {}
            made = await self.ask(
                "POST", f"{API}/tables", json={"game": game, "seats": seats, "options": options}
            )
            await self._play_out(rng, **made.json())

    async def _play_out(self, rng, code, token):
        heard = asyncio.Queue()
        connection = Connection(self.registry.clock, heard.put_nowait, heard.put_nowait)
        player = Player(rng)
        self.registry.enter(connection)
        self.registry.hear(code, connection, json.dumps({"type": "hello", "token": token}))
        while not player.result:
            reply = player.hear(await heard.get())
            await asyncio.sleep(0.002)
            if reply:
                self.registry.hear(code, connection, reply)
        self.scores[code] = player.result["scores"]
        self.registry.leave(connection)

    async def tidy_up(self, rng, leavers):
        for pupil in leavers:
            await asyncio.sleep(rng.random() / 10)
            made = await self.ask("POST", "lists", json=word_list())
            await self.ask("DELETE", f"lists/{made.json()['id']}")
            await self.ask("DELETE", f"children/{pupil['id']}")
            await self.ask("DELETE", "trash")
        self.erasing = False

    async def back_up(self, rng, file):
        """Each backup holds all that was acknowledged before it was asked for."""
        while self.erasing:
            words, answers = set(self.words), self.answers
            file.write_bytes((await self.ask("GET", "backup")).content)
            kept_words, kept_answers = stored(file)
            assert words <= kept_words and answers <= kept_answers
            await self.ask("GET", rng.choice(["progress", "progress.csv", "children", "games"]))


def stored(file):
    with closing(sqlite3.connect(file)) as db:
        query = "SELECT json_extract(value, '$.word') FROM lists, json_each(content, '$.entries')"
        ((answers,),) = db.execute("SELECT count(*) FROM rounds WHERE source = 'practice'")
        return {word for (word,) in db.execute(query)}, answers


@pytest.mark.parametrize("seed", [1, 2])
async def test_no_acknowledged_save_is_lost_and_nothing_fails(tmp_path, seed):
    app = create_app(tmp_path / "data", seed=seed, pace=0.001, patience=1000)
    registry, rng = app.state.registry, Random(seed)
    key = {"x-hayloft-key": app.state.key.read()}
    async with httpx.AsyncClient(
        transport=httpx.ASGITransport(app), base_url=f"{API}/house/", headers=key
    ) as client:
        day = Day(client, registry)
        added = await day.ask("POST", "class", json={"names": [f"Child {number}" for number in range(11)]})
        ada, ben, cleo, *leavers = added.json()["children"]
        route = f"lists/{(await day.ask('POST', 'lists', json=word_list('ser'))).json()['id']}"
        for pupil in leavers:
            await day.ask(
                "POST", f"{API}/tables", json={"game": "milk-and-cookies", "seats": [seat(ada), seat(pupil)]}
            )
        jobs = [
            (day.edit, route, "a"),
            (day.edit, route, "b"),
            (day.practise, ada),
            (day.practise, ben),
            (day.play, "moos-code", [seat(ada), seat(ben), seat(cleo)]),
            (day.play, "milk-and-cookies", [seat(cleo), {"bot": "random"}]),
            (day.tidy_up, leavers),
            (day.back_up, tmp_path / "backup"),
        ]
        async with asyncio.timeout(120), asyncio.TaskGroup() as group:
            for job, *given in jobs:
                group.create_task(job(Random(rng.random()), *given))
        assert stored(registry.database.path) == (day.words | {"ser"}, day.answers)
        assert day.statuses[412] and day.answers and day.scores
        for code, scores in day.scores.items():
            registry.forget(code)
            assert (await day.ask("GET", f"games/{code}/record")).json()["result"]["scores"] == scores
        for entry in (await day.ask("GET", route)).json()["entries"]:
            if entry["picture"]:
                await day.ask("GET", f"{API}/media/{entry['picture'][6:]}")
        assert (await day.ask("GET", "class")).json()["children"] == [ada, ben, cleo]
    registry.close()
