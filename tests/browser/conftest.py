from contextlib import ExitStack

import pytest

from tests.browser.chromium import chromium_or_skip
from tools.harness.friends import shared_server
from tools.harness.page_player import PagePlayer


# Playwright keeps an event loop running in this thread, which would break any other test that starts one.
@pytest.fixture(scope="module")
def browser():
    with chromium_or_skip() as started:
        yield started


@pytest.fixture
def new_phone(browser):
    """Makes phones, none of which may meet a script error or break the page's policy."""
    phones = []
    with ExitStack() as closing:

        def make(url=None, *args, **options):
            phones.append(closing.enter_context(PagePlayer(browser, url or shared_server(), *args, **options)))
            return phones[-1]

        yield make
    assert [problem for phone in phones for problem in phone.problems] == []
