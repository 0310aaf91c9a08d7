"""The manual's queries run, and its tables name what exists."""

import re

import pytest

import stand_ins
from support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
QUERIES = [
    pytest.param(query, id=f"{page.stem}-{number}")
    for page in PAGES
    for number, query in enumerate(
        query
        for block in re.findall(r"```sql\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
        for query in block.split(";\n")
        if query.strip()
    )
]


@pytest.fixture(scope="module")
def generated(once):
    return once("stand-ins", lambda folder: stand_ins.create(folder).wordhouse("build"))


@pytest.mark.parametrize("query", QUERIES)
def test_a_query_in_the_manual_has_an_answer(request, query):
    assert request.getfixturevalue("quick_start" if "minilm" in query else "generated").rows(query)


def test_the_manual_lists_every_mart():
    listed = set(re.findall(r"`(\w+)`", (ROOT / "docs/marts.md").read_text(encoding="utf-8")))
    assert {path.stem for path in (ROOT / "models/marts").rglob("[a-z]*.yml")} <= listed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
