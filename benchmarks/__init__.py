"""Benchmarks and trials. Some use the build scripts, as the tests do."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent / "scripts"))
