import pytest

from tests.browser.farm import Farm, chromium
from tests.browser.site import SiteFarm


@pytest.fixture(scope="package")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def farm(browser, tmp_path):
    with Farm(browser, tmp_path) as running:
        yield running


@pytest.fixture
def site(browser, tmp_path):
    with SiteFarm(browser, tmp_path) as running:
        yield running


@pytest.fixture(params=["farm", "site"])
def host(request):
    """The test runs once on the laptop's server and once on the site."""
    return request.getfixturevalue(request.param)
