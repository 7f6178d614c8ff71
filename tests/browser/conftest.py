import pytest

from tests.browser.farm import Farm, chromium


@pytest.fixture(scope="package")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def farm(browser, tmp_path):
    with Farm(browser, tmp_path) as running:
        yield running
