"""The addresses at which another device finds a screen of this host, with their QR codes."""

from starlette.requests import Request

from hayloft.protocol import messages

ADDRESSES = "hayloft.addresses"
"""The key, in a request's scope, of a function that gives this computer's URL and those for other devices."""


def invitation_to(request: Request, screen: str) -> messages.Invitation:
    addresses = request.scope.get(ADDRESSES)
    own, others = addresses() if addresses else (str(request.base_url), [])
    return messages.Invitation([address(f"{url}{screen}") for url in others or [own]], bool(others))


def invitation_to_table(request: Request, code: str) -> messages.Invitation:
    return invitation_to(request, f"t/{code}#pass={request.app.state.key.pass_for(code)}")


def address(url: str) -> messages.Address:
    import segno  # a game on one device never needs it

    rows = segno.make_qr(url, error="m").matrix
    return messages.Address(url, ["".join(map(str, row)) for row in rows])
