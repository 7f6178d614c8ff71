"""Builds the page and the word tables into every wheel, so that an installed Hayloft needs no Node."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PageHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if version == "editable":
            _build_page(root)
            return
        # Build in a copy: no stale page gets into the wheel, and the checkout is left as it was.
        self._scratch = TemporaryDirectory(prefix="hayloft-", ignore_cleanup_errors=True)
        copy = Path(self._scratch.name)
        for folder in ("web", "scripts"):
            shutil.copytree(root / folder, copy / folder, ignore=shutil.ignore_patterns("node_modules"))
        shutil.copy(root / "LICENSE", copy)
        _build_page(copy)
        for built in ("hayloft/server/page", "hayloft/words/generated"):
            (copy / "src" / built / ".stamp").unlink()
            build_data["force_include"][str(copy / "src" / built)] = built

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self._scratch.cleanup()


def _build_page(root: Path) -> None:
    if subprocess.call([sys.executable, root / "scripts" / "build_page.py", "build"]):
        sys.exit("Hayloft's page could not be built; the lines above say why.")
