"""Students' bots, good and bad."""

import os
import random
import sys
import time
from pathlib import Path

from hayloft import Move
from hayloft.bots import Bot


class Crasher(Bot):
    def choose(self, view, legal):
        return 1 / 0


class Sleeper(Bot):
    def choose(self, view, legal):
        Path(f"asleep-{os.getpid()}").touch()
        time.sleep(3600)


class Exiter(Bot):
    def choose(self, view, legal):
        if self.seat:
            sys.exit(3)
        os._exit(3)


class Cheater(Bot):
    def choose(self, view, legal):
        return Move(self.seat, "dunk", (9,))


class Careless(Bot):
    """Prints, reads, and takes its luck from a shared generator and the order of a set."""

    def choose(self, view, legal):
        print("thinking")
        os.write(1, b"still thinking\n")
        assert sys.stdin.read() == ""
        return self.game.parse(random.choice(list({str(move) for move in legal})))


class Witness(Bot):
    """Writes down all that it is told."""

    def observe(self, event):
        with open("told", "a") as file:
            print(self.seat, event, file=file)


class Stubborn(Bot):
    def choose(self, view, legal):
        return legal[0]


class NeverReady(Bot):
    def __init__(self, *args):
        time.sleep(3600)
