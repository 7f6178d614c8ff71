"""`hayloft play`: serve the games, and tell the family where to find them."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from hayloft.engine.errors import HayloftError


def command(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 127.0.0.1 keeps other devices out.")
    ] = "0.0.0.0",
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="The port. Default: the one used last time. 0 is any free port."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")] = False,
    data_dir: Annotated[
        Path | None, typer.Option(help="Where games are saved. Default: your user data folder.")
    ] = None,
    allow_host: Annotated[
        list[str] | None, typer.Option(help="Another name that this computer is reached by. May be repeated.")
    ] = None,
) -> None:
    """Serve the games to this computer and to tablets on the same network."""
    from platformdirs import user_data_path

    from hayloft.server import network, serve
    from hayloft.server.app import create_app
    from hayloft.server.key import HouseKey
    from hayloft.storage.folder import DataFolder

    with DataFolder(data_dir or user_data_path("hayloft", appauthor=False)) as folder:
        if not folder.claim():
            # A second double-click must not move the port, nor put two servers on one database.
            running = folder.address
            news = f"Hayloft is already running at {running}" if running else "Hayloft is already starting"
            if port is not None:
                raise HayloftError(
                    f"cannot serve on port {port}: the data folder {folder.path} is in use. {news}; "
                    "stop it first, or choose another --data-dir."
                )
            print(news)
            if running and not no_browser:
                _open_browser(HouseKey(folder.path).link(running))
            return

        usual = folder.port or network.DEFAULT_PORT
        with network.listen_near(host, usual) if port is None else network.listen(host, port) as sock:
            app = create_app(folder.path, hosts=allow_host or ())
            bound, taken = sock.getsockname()[:2]
            here, elsewhere = network.urls(bound, taken)
            folder.remember(here, taken if port is None else None)
            if port is None and taken != usual:
                print(f"Port {usual} is taken, so Hayloft uses port {taken} from now on.")
            with suppress(KeyboardInterrupt):
                _announce(here, elsewhere)
                if not no_browser:
                    from threading import Thread

                    # Some browsers return only once they are closed. The socket queues their first request.
                    link = HouseKey(folder.path).link(here)
                    Thread(target=_open_browser, args=(link,), daemon=True).start()
                serve.run(app, sock)
            print("\nHayloft has stopped. Your games are saved.")


def _announce(here: str, elsewhere: Sequence[str]) -> None:
    print(f"Hayloft is ready at {here}")
    if elsewhere:
        print(f"On a tablet on the same network, scan this code or open {elsewhere[0]}")
        print_code(elsewhere[0])
        if elsewhere[1:]:
            print("If that does not open, try", " or ".join(elsewhere[1:]))
    else:
        print("Only this computer can reach it.")
    print("Keep this window open while you play. Ctrl-C stops Hayloft.", flush=True)


def print_code(url: str) -> None:
    """Print a QR code, dark on light whatever the terminal's theme, in characters that it has."""
    import segno
    from rich.console import Console
    from rich.text import Text

    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=2)]
    console = Console()
    try:
        "█▀▄".encode(console.encoding)
    except UnicodeEncodeError:
        light, dark = ("  ", "on bright_white"), ("##", "black on black")
        lines = [Text.assemble(*(dark if cell else light for cell in row)) for row in rows]
    else:  # two rows to a line, so that the code fits a window of 24 lines
        rows.append([0] * len(rows))
        lines = [
            Text("".join("█▄▀ "[a + 2 * b] for a, b in zip(*pair, strict=True)), "bright_white on black")
            for pair in zip(rows[::2], rows[1::2], strict=True)
        ]
    for line in lines:
        console.print(line, soft_wrap=True)


def _open_browser(url: str) -> None:
    import webbrowser

    # With no screen, Python would start a text browser over the address that was just printed.
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        return
    with suppress(webbrowser.Error, OSError):
        webbrowser.open(url)
