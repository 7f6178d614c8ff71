"""Zoff im Hühnerhof: throw grain into the yard, walk your chicken to it, and get home from the fox."""

from hayloft.games.zoff_im_huehnerhof.rules import ZoffImHuehnerhof

__all__ = ["ZoffImHuehnerhof"]
