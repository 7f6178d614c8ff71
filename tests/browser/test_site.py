"""The static site as an app: from a sub-folder, offline, and through updates."""

from playwright.sync_api import expect


def test_the_gate_opens_the_grown_ups_area(host):
    page = host.device()
    host.enter(page, "house/class")
    expect(page.get_by_test_id("tab-words")).to_be_visible()
