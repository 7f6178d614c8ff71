import errno
import socket

import pytest
from ifaddr import IP, Adapter

from hayloft import HayloftError
from hayloft.server import network


def adapters(*pairs):
    return [Adapter(name, name, [IP(("fe80::1", 0, 2), 64, name), IP(ip, 24, name)]) for name, ip in pairs]


@pytest.mark.parametrize(
    ("real", "other"),
    [
        ("wlp3s0", "docker0"),
        ("eth0", "br-5f2a"),
        ("enp0s31f6", "virbr0"),
        ("br0", "tailscale0"),
        ("en0", "utun4"),
        ("en0", "bridge100"),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "Hyper-V Virtual Ethernet Adapter"),
        ("Realtek PCIe GbE Family Controller", "VirtualBox Host-Only Ethernet Adapter"),
        ("Qualcomm Atheros QCA9377", "TAP-Windows Adapter V9"),
    ],
)
def test_a_real_network_is_offered_and_a_virtual_one_is_not(real, other):
    found = adapters(("lo", "127.0.0.1"), (other, "192.168.56.1"), (real, "10.0.0.7"))
    assert network.lan_addresses(found) == ["10.0.0.7"]


def test_the_likeliest_home_address_comes_first():
    found = adapters(("odd0", "192.168.9.9"), ("eth0", "10.1.1.1"), ("wlan0", "192.168.1.5"))
    assert network.lan_addresses(found) == ["192.168.1.5", "10.1.1.1", "192.168.9.9"]


def test_a_virtual_network_is_better_than_none_but_an_unplugged_one_is_not():
    assert network.lan_addresses(adapters(("eth0", "169.254.3.4"), ("tun0", "10.8.0.2"))) == ["10.8.0.2"]


@pytest.mark.parametrize(
    ("bound", "here", "elsewhere"),
    [
        ("0.0.0.0", "http://127.0.0.1:81/", ["http://192.168.1.5:81/"]),
        ("::", "http://127.0.0.1:81/", ["http://192.168.1.5:81/"]),
        ("127.0.0.1", "http://127.0.0.1:81/", []),
        ("::1", "http://[::1]:81/", []),
        ("10.0.0.7", "http://10.0.0.7:81/", ["http://10.0.0.7:81/"]),
    ],
)
def test_only_addresses_that_reach_the_socket_are_offered(monkeypatch, bound, here, elsewhere):
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters(("wlan0", "192.168.1.5")))
    assert network.urls(bound, 81) == (here, elsewhere)


@pytest.mark.parametrize("host", ["127.0.0.1", "0.0.0.0"])
def test_a_taken_port_is_refused_or_passed_over(host):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(HayloftError, match=f"port {port} is already in use"):
            network.listen(host, port)
        with network.listen_near(host, port) as sock:
            assert sock.getsockname()[1] != port


@pytest.mark.parametrize("host", ["", " ", "a..b", "x" * 300])
def test_a_malformed_host_is_named_and_not_mistaken_for_a_taken_port(host):
    with pytest.raises(HayloftError, match=r"the host .* is no address"):
        network.listen_near(host, 0)


@pytest.mark.parametrize(
    ("code", "message"),
    [(errno.EADDRNOTAVAIL, "is not an address of this computer"), (errno.EACCES, "port 80 is reserved")],
)
def test_the_systems_refusal_is_put_in_plain_words(monkeypatch, code, message):
    def refuse(family, address):
        raise OSError(code, "refused")

    monkeypatch.setattr(network, "_bind", refuse)
    with pytest.raises(HayloftError, match=message):
        network.listen("127.0.0.1", 80)
