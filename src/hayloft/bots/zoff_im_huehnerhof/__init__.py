"""Bots for Zoff im Hühnerhof."""

from collections.abc import Mapping

from hayloft.bots.zoff_im_huehnerhof.greedy import Clever, Forgetful
from hayloft.bots.zoff_im_huehnerhof.search import Best
from hayloft.engine.player import Bot

BOTS: Mapping[str, type[Bot]] = {"random": Bot, "forgetful": Forgetful, "clever": Clever, "best": Best}
