"""The addresses at which another device finds a screen of this host, with their QR codes."""

from starlette.requests import Request

from hayloft.protocol import messages

ADDRESSES = "hayloft.addresses"
"""The key, in a request's scope, of a function that gives this computer's URL and those for other devices."""


def invitation_to(request: Request, screen: str, ending: str = "") -> messages.Invitation:
    addresses = request.scope.get(ADDRESSES)
    own, others = addresses() if addresses else (str(request.base_url), [])
    urls = [f"{url}{screen}" for url in others or [own]]
    found = [messages.Address(url, qr_rows(url + ending), url + ending) for url in urls]
    return messages.Invitation(found, bool(others))


def invitation_to_table(request: Request, code: str) -> messages.Invitation:
    return invitation_to(request, f"t/{code}", f"#pass={request.app.state.key.pass_for(code)}")


def qr_rows(text: str) -> list[str]:
    import segno  # a game on one device never needs it

    rows = segno.make_qr(text, error="m").matrix
    return ["".join(map(str, row)) for row in rows]
