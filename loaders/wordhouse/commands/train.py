"""`wordhouse train`: a series of embeddings from dated text."""

import json
import shutil
from argparse import Namespace
from collections.abc import Mapping
from dataclasses import fields
from importlib.util import find_spec
from pathlib import Path

from wordhouse.errors import InputError
from wordhouse.training.assess import FEWEST_TOKENS, doubts, listed_words
from wordhouse.training.series import check_folder, train_series
from wordhouse.training.settings import Settings, plan_windows
from wordhouse.training.tokens import YearText, tokenise_corpus


def run(options: Namespace) -> None:
    settings = Settings(**{field.name: getattr(options, field.name) for field in fields(Settings)})
    if settings.algorithm == "sgns" and not options.check and not find_spec("gensim"):
        raise InputError("SGNS needs gensim, which is the `train` extra: pip install gensim")
    if options.out.resolve().is_relative_to(options.corpus.resolve()):
        raise InputError(f"{options.out}: lies inside the corpus. Choose an --out beside it.")
    check_folder(options.out, settings)
    scratch = options.out / ".tokens"
    years = tokenise_corpus(options.corpus, scratch, settings)
    windows = {
        label: {year: years[year] for year in inside}
        for label, inside in plan_windows(years, settings).items()
    }
    _print_assessment(years, windows, settings)
    if options.check:
        return
    if done := train_series(options.out, windows, settings, scratch):
        print(f"Kept {done} embeddings that were already trained.")
    shutil.rmtree(scratch)
    _print_next_step(options.out, settings)


def _print_assessment(
    years: Mapping[int, YearText], windows: Mapping[int, Mapping[int, YearText]], settings: Settings
) -> None:
    print(
        f"{sum(text.document_count for text in years.values()):,} documents and "
        f"{sum(text.token_count for text in years.values()):,} tokens from {min(years)} to "
        f"{max(years)} make {len(windows)} windows, {min(windows)} to {max(windows)}."
    )
    if unused := set(years).difference(*windows.values()):
        print(f"{len(unused)} years with text are in no window, the last of them {max(unused)}.")
    lists, min_count = listed_words(settings.language)
    doubted = {
        label: found
        for label, inside in windows.items()
        if (found := "; ".join(doubts(inside, lists, min_count, settings)))
    }
    if doubted:
        print(
            f"Do not trust {len(doubted)} of them, which have under {FEWEST_TOKENS:,} tokens, or "
            f"under half of a list's words seen {min_count:g} times. A wider --window helps."
        )
    for label, found in doubted.items():
        print(f"  {label}: {found}")
    print(end="", flush=True)


def _print_next_step(series: Path, settings: Settings) -> None:
    is_glove = settings.algorithm == "glove"
    if is_glove:
        print(
            f"\nEach window's text is in {series}/YEAR.corpus. Train Stanford's GloVe on each, "
            "and save its vectors beside it as YEAR.txt (docs/training.md has the commands)."
        )
    entry = {
        "name": series.resolve().name,
        "path": f"{series.as_posix()}/{{year}}.{'txt' if is_glove else 'bin'}",
        "counts": f"{series.as_posix()}/{{year}}.counts",
        "window": settings.window,
        "language": settings.language,
    }
    inline = ", ".join(f"{key}: {json.dumps(v, ensure_ascii=False)}" for key, v in entry.items())
    print(
        f"\nAdd this to wordhouse.yml, then run `wordhouse build`:\n\nembeddings:\n  - {{{inline}}}"
    )
