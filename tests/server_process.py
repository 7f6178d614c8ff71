"""What `serving.Server` runs. It starts once for most journeys, so it imports no more than it needs."""

import socket
import sys
from pathlib import Path

from hayloft.server.app import create_app
from hayloft.server.serve import run

if __name__ == "__main__":
    descriptor, folder, seed, pace = sys.argv[1:]
    # A quickened server is a test's, and must not lose patience with a browser on a busy machine.
    patience = 1 if float(pace) >= 1 else 20
    app = create_app(Path(folder), seed=int(seed), pace=float(pace), patience=patience)
    run(app, socket.socket(fileno=int(descriptor)))
