"""A student plays against their own bot, as docs/researchers/course.md tells them to."""

import re
import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.autoplay import ADVISER, touches
from tests.browser.farm import Farm
from tests.test_course import BOT, COURSE

GAME = "milk-and-cookies"


def test_a_whole_game_against_a_bot_seated_by_hayloft_join(browser, tmp_path):
    (tmp_path / "mine.py").write_text(BOT)
    command = re.search(r"^hayloft join \S+ (.*)", COURSE, re.M)[1].split()
    with Farm(browser, tmp_path, pace=0.005) as farm:
        page = farm.device(reduced_motion="reduce")
        page.add_init_script(ADVISER)
        code, token = farm.server.create(GAME, [{"name": "Ada"}, {"open": True}], options={"simple": True})
        farm.visit(page, code, token)
        expect(page.get_by_test_id("qr")).to_be_visible()
        line = [sys.executable, "-m", "hayloft", "join", f"{farm.server.url}/t/{code}", *command]
        with subprocess.Popen(line, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as guest:
            try:
                expect(page.get_by_test_id("board")).to_be_visible()
                for touch in touches(page, GAME):
                    page.mouse.click(touch["x"], touch["y"])
                said, _ = guest.communicate()
            finally:
                guest.kill()
        record = farm.record(code, token)
        scores = record["result"]["scores"]
        for seat, score in enumerate(scores):
            expect(page.get_by_test_id(f"count-{seat}")).to_have_text(str(score))
    assert guest.returncode == 0
    assert f"The game is over: Ada {scores[0]}, Careful {scores[1]}." in said
    assert {move[:6] for move in record["moves"]} >= {"0 dunk", "1 dunk"}
