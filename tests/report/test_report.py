"""The report in a real browser, and its figure files."""

import shutil
from xml.etree import ElementTree

import pytest
from playwright.sync_api import sync_playwright

from made_up import AWKWARD_NAME, SCRIPT
from support import need

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="module")
def published(study):
    study.wordhouse(
        "report", "--embedding", "yearly", "--comparison", "cats_vs_dogs", "--year", 2001
    )
    return study.folder / "published"


@pytest.fixture
def page(published):
    """The report on a phone's screen. Any error, dialog or request fails the test."""
    need(shutil.which("chromium"), "chromium on PATH")
    address = (published / "report.html").as_uri()
    trouble = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_QUIET)
        page = browser.new_page(viewport={"width": 390, "height": 800})
        page.on(
            "console",
            lambda message: message.type in ("error", "warning") and trouble.append(message.text),
        )
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
        page.on(
            "request",
            lambda request: request.is_navigation_request() or trouble.append(request.url),
        )
        page.goto(address)
        yield page
        browser.close()
    assert not trouble


def choose(page, **labels):
    for name, label in labels.items():
        page.select_option(f"[name={name}]", label=label)
        page.wait_for_selector("body[aria-busy=false]")


def test_the_selectors_change_the_charts(page):
    choose(page, embedding="yearly", comparison="cats vs dogs", word_list="things", year="2001")
    for section in ("benchmarks", "time", "words", "lexicons", "weat", "robustness"):
        assert page.locator(f"#{section} svg").count(), section
    assert "moved toward cats" in page.inner_text("#findings")
    seen = {page.inner_html("#words svg")}
    for change in ({"year": "2008"}, {"comparison": "dogs vs cats"}, {"embedding": "two_years"}):
        choose(page, **change)
        seen.add(page.locator("#words svg").text_content())
    assert len(seen) == 4
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_words_show_on_hover_and_stay_text(page):
    choose(page, embedding=AWKWARD_NAME, comparison="cats vs dogs", word_list=AWKWARD_NAME)
    page.locator("#words path[aria-label*='<script>']").hover(force=True)
    assert SCRIPT in page.inner_text("#vg-tooltip-element")
    assert AWKWARD_NAME in page.inner_text("#findings")
    assert page.locator("main script, main b").count() == 0


def test_figures_are_saved_as_svg_and_pdf(published):
    figure = published / "figures" / "yearly-cats_vs_dogs-things-2001-scatter-poll-simple.svg"
    assert "thing" in "".join(ElementTree.parse(figure).getroot().itertext())
    for svg in (published / "figures").glob("*.svg"):
        ElementTree.parse(svg)
        assert svg.with_suffix(".pdf").read_bytes().startswith(b"%PDF")


def test_an_unknown_selection_gets_the_nearest_name(study):
    done = study.wordhouse("report", "--embedding", "yerly", check=False)
    assert "Did you mean 'yearly'" in done.stderr
