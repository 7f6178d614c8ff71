"""Milk & Cookies: find the hidden milk, and remember where it is not."""

from hayloft.games.milk_and_cookies.rules import MilkAndCookies

__all__ = ["MilkAndCookies"]
