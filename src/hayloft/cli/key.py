"""`hayloft key`: let another device into the grown-ups' area."""

from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from hayloft.cli.play import print_code


def command(
    new: Annotated[bool, typer.Option("--new", help="Replace the key. The old one stops working.")] = False,
    data_dir: Annotated[
        Path | None, typer.Option(help="Where games are saved. Default: your user data folder.")
    ] = None,
) -> None:
    """Print the key to the grown-ups' area, as a link and a QR code."""
    from platformdirs import user_data_path

    from hayloft.server import network
    from hayloft.server.key import HouseKey
    from hayloft.storage.folder import DataFolder

    with DataFolder(data_dir or user_data_path("hayloft", appauthor=False)) as folder:
        key = HouseKey(folder.path)
        if new:
            key.renew()
            print("This is a new key. The old one no longer works.")
        port = urlsplit(folder.address).port or folder.port or network.DEFAULT_PORT
        here, elsewhere = network.urls("0.0.0.0", port)
        print("While Hayloft is running, this link opens the grown-ups' area. Keep it from the children.")
        print(f"On this computer: {key.link(here, 'house')}")
        link = key.link(elsewhere[0] if elsewhere else here, "house")
        if elsewhere:
            print(f"On another device, scan this code or open {link}")
        print_code(link)
