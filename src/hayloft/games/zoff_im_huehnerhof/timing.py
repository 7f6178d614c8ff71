"""How long things take on the board. The page's copy of these numbers is generated."""

from typing import Final

from hayloft.engine.game import Event

STEP_MS: Final = {
    "bend": 350,
    "flight": 700,
    "bounce": 450,
    "miss": 700,
    "stay": 300,
    "step": 340,
    "peck": 250,
    "carry": 400,
    "raven": 900,
    "fox": 1800,
    "coop": 800,
}

_STEPS: Final = {
    "throw": ("bend",),
    "miss": ("flight", "miss"),
    "land": ("flight", "bounce"),
    "walk": (),
    "stay": ("stay",),
}
_FEED: Final = ("peck", "carry")


def acting_ms(event: Event) -> int:
    steps: list[str] = [*_STEPS[event["type"]]]
    if event.get("fed") is not None:
        steps += _FEED
    for step in event.get("steps", ()):
        steps.append("coop" if step["to"] == "home" else "step")
        if step["grains"]:
            steps += _FEED
    if ending := event.get("ending"):
        steps += ["raven"] * (ending["raven"] is not None) + ["fox"] * ending["fox"]
        steps += ["coop"] * len(ending["cooped"])
    return sum(STEP_MS[step] for step in steps)
