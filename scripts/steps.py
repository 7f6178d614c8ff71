"""What the set-up scripts share: quiet commands, and stamps that say a step is done."""

import hashlib
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


class SetupError(Exception):
    """A step that failed, in words for the user."""


def say(doing: str) -> None:
    print(f"{doing}...", file=sys.stderr, flush=True)


def quietly(*command: str | Path, failure: str, cwd: Path = ROOT) -> str:
    """Run a command and return its output, which the user sees only if it fails."""
    done = subprocess.run(
        command, cwd=cwd, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode < 0:  # ended by a signal, so it may have left things half done
        raise KeyboardInterrupt
    if done.returncode:
        last_lines = (done.stdout + done.stderr).splitlines()[-40:]
        raise SetupError("\n".join([*last_lines, "", failure]))
    return done.stdout


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0
    except OSError:
        return False


def fingerprint(*inputs: str | Path) -> str:
    """A digest of these texts and of these files' contents."""
    digest = hashlib.sha256()
    for item in inputs:
        digest.update(
            hashlib.sha256(item.read_bytes() if isinstance(item, Path) else os.fsencode(item)).digest()
        )
    return digest.hexdigest()


def is_stamped(stamp: Path, wanted: str) -> bool:
    return stamp.is_file() and stamp.read_bytes() == wanted.encode()


@contextmanager
def stamped(stamp: Path, value: str) -> Iterator[None]:
    """The stamp is gone while the block runs, and holds `value` only if the block finishes."""
    stamp.unlink(missing_ok=True)
    yield
    stamp.write_bytes(value.encode())
