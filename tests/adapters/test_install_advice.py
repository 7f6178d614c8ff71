import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_nothing_advises_installing_hayloft_by_name():
    """Hayloft is not on PyPI, so that name may be a stranger's package."""
    files = [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]
    files += [file for folder in ("src", "examples", "benchmarks") for file in ROOT.glob(f"{folder}/**/*.py")]
    by_name = re.compile(r"""hayloft\[|(pipx?|uv tool) install (-\S+ )*['"]?hayloft""")
    assert [file.name for file in files if by_name.search(file.read_text("utf-8"))] == []
