"""A term in which one child, NAME, uses every feature of a real server. A new feature adds its part here."""

import io
import json
import time
from random import Random

from PIL import Image
from websockets.sync.client import connect

from hayloft.server.key import HEADER, HouseKey
from tests.classroom.test_lists import recording, word_list

NAME = "Zbyszek"
WORDS = ("ser", "kot", "jabł-ko", "ża-ba", "o-gó-rek", "ma-li-na")


class Teacher:
    def __init__(self, server):
        self.server, self.key = server, {HEADER: HouseKey(server.folder).read()}

    def send(self, method, route, body=None, token=None, **more):
        """A route with no slash in front is under /api/house/."""
        headers = self.key | ({"authorization": f"Bearer {token}"} if token else {})
        path = route if route.startswith("/") else f"/api/house/{route}"
        return self.server.request(method, path, json=body, headers=headers, **more)

    def ask(self, *request, **more):
        answer = self.send(*request, **more)
        assert answer.is_success, answer.text
        return answer.json()

    def upload(self, content):
        """Gives the reference, and a piece from the end of what was stored."""
        reference = self.ask("POST", "media", content=content)["reference"]
        return reference, self.send("GET", f"/api/media/{reference[6:]}").content[-66:-2]

    def lay(self, game, seats, **more):
        return tuple(self.ask("POST", "/api/tables", {"game": game, "seats": seats, **more}).values())

    def play_out(self, code, token, start=False):
        player = Player(Random(1))
        with connect(f"ws://127.0.0.1:{self.server.port}/api/tables/{code}/socket", proxy=None) as socket:
            socket.send(json.dumps({"type": "hello", "token": token}))
            if start:
                socket.send(json.dumps({"type": "control", "action": "start"}))
            while not player.result:
                if reply := player.hear(socket.recv(60)):
                    socket.send(reply)


class Player:
    """Plays every seat of one device at random."""

    def __init__(self, rng):
        self.rng, self.view, self.result = rng, {}, None
        self.end = time.monotonic() + 20

    def hear(self, text):
        """Gives the message to send back, if any. A hand may come too early, and is then tried again."""
        heard = json.loads(text)
        assert heard.get("code") != "storage" and time.monotonic() < self.end, (heard, self.view)
        if heard["type"] == "ping":
            return json.dumps({"type": "pong", "id": heard["id"]})
        if heard["type"] == "view":
            self.view, self.result = heard, heard["result"]
        if not self.view.get("legal"):
            return None
        return json.dumps(
            {"type": "move", "prompt": self.view["prompt"], "move": self.rng.choice(self.view["legal"])}
        )


def seat(pupil):
    return {"name": pupil["name"], "child": pupil["id"]}


def snapshot(seed):
    """A photo whose bytes are like no other's."""
    Image.frombytes("RGB", (32, 32), Random(seed).randbytes(3072)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


class Term:
    """It ends with the list that holds the child's photo and voice in the trash.

    Their name was also typed into two seats. One record was merged into theirs, and `typed` was not.
    """

    def __init__(self, server):
        self.teacher = teacher = Teacher(server)
        self.ada, self.pupil, self.ben = teacher.ask("POST", "class", {"names": ["Ada", NAME, "Ben"]})[
            "children"
        ]
        self.child, self.typed = self.pupil["id"], "typed-at-home"
        self.photo, photo_piece = teacher.upload(snapshot(1))
        voice, voice_piece = teacher.upload(recording()[:-200] + Random(2).randbytes(200))
        self.traces = [NAME.encode(), self.child.encode(), b"typed-at-", photo_piece, voice_piece]
        words = word_list(*WORDS, name=f"{NAME}'s birthday", picture=self.photo, voice=voice)
        own = teacher.ask("POST", "lists", words)["id"]
        teacher.ask("POST", "lists", word_list(*WORDS, name="For next year"))
        self._play(f"list:{own}")
        self._practise()
        self._walk_the_path()
        self._join_the_class()
        teacher.ask("POST", "children/typed-at-school/merge", {"into": self.child})
        for kind in ("csv", "xlsx"):
            assert teacher.send("GET", f"progress.{kind}").is_success
        teacher.ask("DELETE", f"lists/{own}")

    def _play(self, deck):
        teacher, codes = self.teacher, []
        for child in (self.child, self.child, "typed-at-school", self.typed):
            seats = [seat(self.ada), {"name": NAME, "child": child}, seat(self.ben)]
            code, token = teacher.lay("moos-code", seats, settings={"deck": deck}, options={"target": 1})
            teacher.play_out(code, token)
            codes.append(code)
        self.finished = codes[0]
        teacher.ask("DELETE", f"games/{codes[1]}?keep=results")
        self.unfinished = teacher.lay("milk-and-cookies", [seat(self.pupil), seat(self.ada)])

    def _practise(self):
        ask = self.teacher.ask
        token = ask("POST", "practice", {"child": self.child})["token"]
        sitting = ask("POST", "/api/practice/sittings", {"child": self.child}, token)["sitting"]
        for number in range(10):
            ask("POST", "/api/practice/answers", {"sitting": sitting, "number": number, "tapped": 2}, token)

    def _walk_the_path(self):
        ask, visit = self.teacher.ask, {"child": self.child}
        turn = ask("POST", "/api/farm/turns", visit)["words"]
        for number in range(len(turn["words"])):
            ask(
                "POST",
                "/api/farm/answers",
                {**visit, "sitting": turn["sitting"], "number": number, "tapped": 2},
            )

    def _join_the_class(self):
        """Circle time, homework, a goal and a note."""
        ask, child = self.teacher.ask, self.child
        teams = {"game": "moos-code", "teams": 2, "children": [self.ada["id"], child]}
        self.teacher.play_out(*ask("POST", "circle/games", teams).values(), start=True)
        ask("PUT", "circle/claps/monday/0", {"child": child, "word": "kot", "syllables": 1, "clapped": 2})
        links = ask("POST", "homework", {"deck": "pantry", "children": [child], "site": "example.org"})[
            "links"
        ]
        done = ask(
            "POST", "/api/homework/result", {"link": links[child], "sittings": [{"at": 0, "taps": [1]}]}
        )
        ask("POST", "homework/results", done)
        ask(
            "POST",
            f"progress/{child}/goals",
            {"task": "marked", "counts": [1], "right": 1, "of": 1, "sittings": 1},
        )
        ask("POST", f"progress/{child}/notes", {"text": f"{NAME} claps along"})

    def found_in(self, files):
        """The traces that each of `files`, by name, still holds."""
        found = {name: [each for each in self.traces if each in content] for name, content in files.items()}
        return {name: traces for name, traces in found.items() if traces}


def files_in(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}
