"""`wordhouse report`: one page and the figure files, from the published marts."""

from argparse import Namespace

from wordhouse.api import Study
from wordhouse.report.blocks import SELECTORS


def run(options: Namespace) -> None:
    page = Study().report(**{name: getattr(options, name) for name in SELECTORS})
    print(f"Report: {page}\nFigures as SVG and PDF: {page.with_name('figures')}")
