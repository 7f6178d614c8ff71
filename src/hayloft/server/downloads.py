"""Sends a large file in pieces."""

import asyncio

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from hayloft.classroom.drafts import Draft

PIECE_BYTES = 256 * 1024


class Download(Response):
    """Discards the draft however the answer ends. Unlike FileResponse, it needs no thread."""

    def __init__(self, draft: Draft, name: str, media_type: str) -> None:
        headers = {
            "cache-control": "no-store",
            "content-disposition": f'attachment; filename="{name}"',
            "content-length": str(draft.file.stat().st_size),
        }
        super().__init__(None, 200, headers, media_type)
        self._draft = draft

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            while piece := self._draft.read(PIECE_BYTES):
                await send({"type": "http.response.body", "body": piece, "more_body": True})
                await asyncio.sleep(0)  # the tables' turn
        finally:
            self._draft.discard()
        await send({"type": "http.response.body", "body": b""})
