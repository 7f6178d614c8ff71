"""`hayloft play` up to the point of serving, which is replaced by a Ctrl-C."""

import io
import socket
import subprocess
import sys

import pytest
import segno

from hayloft.cli import main
from hayloft.server import network
from hayloft.storage.folder import DataFolder


@pytest.fixture
def served(monkeypatch):
    """The addresses that were served on."""
    addresses = []

    def run(app, sock):
        addresses.append(sock.getsockname())
        raise KeyboardInterrupt

    monkeypatch.setattr("hayloft.server.serve.run", run)
    monkeypatch.setattr("hayloft.server.app.create_app", lambda path, hosts: None)
    monkeypatch.setattr(network, "lan_addresses", lambda: ["192.168.1.5"])
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    return addresses


@pytest.fixture
def taken():
    with socket.create_server(("127.0.0.1", 0)) as sock:
        yield sock.getsockname()[1]


def play(folder, *flags):
    with pytest.raises(SystemExit) as stop:
        main(["--no-browser", "--data-dir", str(folder), *map(str, flags)])
    return stop.value.code


def test_flags_alone_mean_play_on_every_interface_and_ctrl_c_is_no_error(served, tmp_path, capsys):
    assert play(tmp_path / "new" / "folder", "--port", 0) == 0
    [(host, port)] = served
    out, err = capsys.readouterr()
    assert (host, err) == ("0.0.0.0", "")
    assert f"http://127.0.0.1:{port}/" in out and f"http://192.168.1.5:{port}/" in out


def test_a_taken_default_port_is_replaced_and_the_new_one_is_tried_first_next_time(
    served, taken, tmp_path, monkeypatch, capsys
):
    tried, listen = [], network.listen

    def spy(host, port):  # lets the system choose, as other tests use ports too
        tried.append(port)
        return listen(host, port if port == taken else 0)

    monkeypatch.setattr(network, "DEFAULT_PORT", taken)
    monkeypatch.setattr(network, "listen", spy)
    assert play(tmp_path) == 0
    chosen = served[0][1]
    assert f"Port {taken} is taken, so Hayloft uses port {chosen}" in capsys.readouterr().out
    assert play(tmp_path, "--port", 0) == 0  # a port that was asked for is not remembered
    tried.clear()
    assert play(tmp_path) == 0
    assert tried == [chosen]


@pytest.mark.parametrize("note", [b"", b"many", b"70000", b"0", b"\xff\xfe", b"9" * 5000])
def test_a_damaged_note_of_the_port_is_ignored(tmp_path, note):
    (tmp_path / "port").write_bytes(note)
    with DataFolder(tmp_path) as folder:
        assert folder.port is None


def test_a_port_that_was_asked_for_and_is_taken_is_one_line_of_error(served, taken, tmp_path, capsys):
    assert play(tmp_path, "--port", taken) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert f"port {taken} is already in use" in line
    assert not served


@pytest.mark.parametrize("inside", ["", "folder"])
def test_a_data_folder_that_cannot_be_made_is_named(served, tmp_path, capsys, inside):
    (tmp_path / "file").write_text("kept")
    assert play(tmp_path / "file" / inside) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert f"cannot use the data folder {tmp_path / 'file' / inside}" in line
    assert (tmp_path / "file").read_text() == "kept"


def test_a_second_start_points_to_the_first_instead_of_sharing_its_database(served, tmp_path, capsys):
    with DataFolder(tmp_path) as first:
        assert first.claim()
        first.remember("http://127.0.0.1:4321/", 4321)
        assert play(tmp_path) == 0
        assert "already running at http://127.0.0.1:4321/" in capsys.readouterr().out
        assert play(tmp_path, "--port", 0) == 1
        assert "is in use" in capsys.readouterr().err
    assert not served
    assert play(tmp_path, "--port", 0) == 0
    assert served


def test_no_code_is_shown_that_a_tablet_could_not_use(served, tmp_path, capsys):
    assert play(tmp_path, "--host", "127.0.0.1", "--port", 0) == 0
    out = capsys.readouterr().out
    assert "Only this computer" in out and "█" not in out


@pytest.mark.parametrize("encoding", ["utf-8", "cp852", "cp1252", "ascii"])
def test_the_printed_code_holds_the_tablets_address_on_any_console(served, tmp_path, monkeypatch, encoding):
    console = io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr(sys, "stdout", console)
    assert play(tmp_path, "--port", 0) == 0
    wanted = [list(row) for row in segno.make_qr(f"http://192.168.1.5:{served[0][1]}/").matrix_iter(border=2)]
    lines = console.buffer.getvalue().decode(encoding).splitlines()[2:]  # only what was flushed
    if "█" in lines[0]:
        dark = [[int(cell in half) for cell in line] for line in lines for half in (" ▄", " ▀")]
    else:
        dark = [[int(cell == "#") for cell in line[::2]] for line in lines]
    assert dark[: len(wanted)] == wanted


def test_the_version_is_printed_without_loading_the_server():
    command = [sys.executable, "-X", "importtime", "-m", "hayloft", "--version"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout.startswith("hayloft ")
    assert "typer" in done.stderr
    assert "uvicorn" not in done.stderr and "starlette" not in done.stderr
