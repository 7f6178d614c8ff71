"""Reading `--option K=V`."""

import json
from typing import Any

from hayloft.engine.errors import BadOption, quoted


def parse_option(text: str) -> tuple[str, Any]:
    key, equals, value = text.partition("=")
    if not equals:
        raise BadOption(f"write --option as name=value, not {quoted(text)}")
    try:
        return key.strip(), json.loads(value)
    except (ValueError, RecursionError) as error:
        raise BadOption(
            f"the value of option {quoted(key)} must be JSON, such as true, 0.5 or [1,2], not {quoted(value)}"
        ) from error
