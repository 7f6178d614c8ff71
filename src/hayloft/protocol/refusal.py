"""How a host says no."""

from hayloft.engine.errors import HayloftError


class Refusal(HayloftError):
    """`code` is for programs, the message for people, and `status` for an HTTP answer."""

    def __init__(self, code: str, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.code = code
        self.status = status
