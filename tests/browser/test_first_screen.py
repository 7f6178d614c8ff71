import pytest
from playwright.sync_api import expect

from tests.browser.farm import PHONE
from tests.browser.site import built, compressed, first_screen_files

MOST_BYTES = 200_000
LETTERS = {"en": "az", "pl": "aĄąĆćĘęŁłŃńÓóŚśŹźŻż", "de": "aÄäÖöÜüß"}
LOAD_LETTERS = """async letters => {
  const lines = [400, 700].map(weight => {
    const line = Object.assign(document.createElement("p"), { textContent: letters });
    line.style.fontWeight = weight;
    return document.body.appendChild(line);
  });
  const drawn = lines.every(line => line.offsetHeight > 0);
  await document.fonts.ready;
  return drawn;
}"""


@pytest.mark.parametrize("language", ["en", "pl", "de"])
def test_the_home_screen_fetches_at_most_200_kb(farm, language):
    page = farm.device(PHONE, locale=language)
    requests = []
    page.on("request", lambda request: request.url.startswith("http") and requests.append(request))
    page.goto("/")
    expect(page.get_by_test_id("game-moos-code")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", language)
    # A child's name on an unfinished game may bring any of the language's letters to this screen.
    assert page.evaluate(LOAD_LETTERS, LETTERS[language])
    page.wait_for_load_state("networkidle")
    fetched = {request.url: request.sizes()["responseBodySize"] for request in requests}
    print(language, sum(fetched.values()), "bytes")
    assert {"js", "css", "woff2"} <= {url.rsplit(".", 1)[-1] for url, size in fetched.items() if size > 1000}
    assert sum(fetched.values()) <= MOST_BYTES, fetched
    assert not [url for url in fetched if "latin-ext" in url]


def test_the_site_is_at_most_15_mb_and_its_first_screen_200_kb(site):
    page = site.device(PHONE, locale="pl")
    site.open(page, "/")
    expect(page.get_by_test_id("game-moos-code")).to_be_visible()
    assert page.evaluate(LOAD_LETTERS, LETTERS["pl"])
    page.wait_for_load_state("networkidle")
    files = first_screen_files(page)
    assert {".js", ".css", ".woff2"} <= {file.suffix for file in files}
    assert compressed(files) <= MOST_BYTES
    assert compressed(file for file in built().rglob("*") if file.is_file()) <= 15_000_000
