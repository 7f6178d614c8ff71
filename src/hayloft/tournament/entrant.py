"""An entrant as the referee sees it: a process that may fail at any time."""

import json
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, Any

from hayloft.engine.errors import HayloftError, quoted
from hayloft.engine.game import Event, View
from hayloft.engine.moves import Move
from hayloft.engine.player import Bot

_LINE_BYTES = 1024**2
_MESSAGE_LETTERS = 1000


class Fault(Exception):
    """`reason` is `exception`, `illegal`, `exit` or `timeout`; or `unknown` if the name names no bot."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(reason, message)
        self.reason = reason
        self.message = message[:_MESSAGE_LETTERS]
        self.seat = 0


class Process:
    """A fresh interpreter that runs `child`. It shares no memory with the referee, on any system."""

    def __init__(self) -> None:
        # A fixed hash seed gives a bot's sets the same order in every process.
        settings = {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)), "PYTHONHASHSEED": "0"}
        # A group of its own keeps Ctrl-C from it, and lets `end` reach what it starts.
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP
        try:
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-m", f"{__package__}.child"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | settings,
                start_new_session=True,
                creationflags=flags,
            )
        except OSError as error:
            raise HayloftError(f"cannot start an entrant: {error.strerror}; try fewer workers") from error
        self.ended = False
        self._ending = threading.Lock()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        # Windows cannot wait on a pipe with a time limit, so a thread reads it.
        threading.Thread(target=self._read, args=(self._child.stdout,), daemon=True).start()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            while line := pipe.readline(_LINE_BYTES):
                self._answers.put(line)
        self._answers.put(b"")

    def ask(self, seconds: float, verb: str, *arguments: object) -> Any:
        """Raises Fault. After a timeout or an exit the process has ended."""
        pipe = self._child.stdin
        assert pipe
        with suppress(OSError, ValueError):  # it has ended, as the reader will say
            pipe.write(json.dumps([verb, *arguments]).encode() + b"\n")
            pipe.flush()
        try:
            answer = json.loads(self._answers.get(timeout=seconds))
        except Empty:
            self.end()
            doing = "start" if verb in ("load", "begin") else "move"
            raise Fault("timeout", f"it took more than {seconds:g} s to {doing}") from None
        except ValueError:
            self.end()
            raise Fault("exit", f"its process ended with status {self._child.returncode}") from None
        if "fault" in answer:
            raise Fault(answer["fault"], answer["message"])
        return answer["value"]

    def end(self) -> None:
        """Any thread may call it, and more than once."""
        with self._ending:
            if self.ended:
                return
            self.ended = True
            with suppress(OSError):
                if sys.platform == "win32":
                    self._child.kill()
                else:
                    os.killpg(self._child.pid, signal.SIGKILL)
            self._child.wait()
            self._answers.put(b"")
            with suppress(OSError):
                assert self._child.stdin
                self._child.stdin.close()


class Remote(Bot):
    """Plays a seat by asking a process. Events wait for the next question, and share its time limit."""

    def __init__(self, process: Process, seat: int, move_time: float) -> None:
        self.seat = seat
        self._process = process
        self._move_time = move_time
        self._untold: list[Event] = []

    def _ask(self, verb: str, *arguments: object) -> Any:
        events, self._untold = self._untold, []
        try:
            return self._process.ask(self._move_time, verb, events, *arguments)
        except Fault as fault:
            fault.seat = self.seat
            raise

    def observe(self, event: Event) -> None:
        self._untold.append(event)

    def choose(self, view: View, legal: Sequence[Move]) -> Move:
        moves = {str(move): move for move in legal}
        chosen = self._ask("choose", view, list(moves))
        if chosen not in moves:
            fault = Fault("illegal", f"it chose the illegal move {quoted(chosen)}")
            fault.seat = self.seat
            raise fault
        return moves[chosen]

    def reaction_ms(self, view: View) -> float:
        return float(self._ask("reaction_ms", view))

    def finish(self) -> None:
        """Tells it how the game ended."""
        self._ask("observe")
