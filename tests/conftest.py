import signal

import httpx
import pytest

from hayloft.server.app import create_app
from tests.tables.rig import Rig

# A run in a shell's background ignores Ctrl-C, and so would the programs that tests stop with it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def rig(tmp_path):
    rig = Rig(tmp_path)
    yield rig
    rig.registry.close()


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def house(tmp_path):
    """A client with the key, at /api/house/ of a server in this process."""
    app = create_app(tmp_path, seed=1)
    async with httpx.AsyncClient(
        transport=httpx.ASGITransport(app),
        base_url="http://localhost/api/house/",
        headers={"x-hayloft-key": app.state.key.read()},
    ) as client:
        client.registry = app.state.registry
        yield client
    app.state.registry.close()
