"""`wordhouse train`: a series of embeddings from dated text."""

import json
import shutil
from argparse import Namespace
from collections.abc import Iterable, Mapping
from dataclasses import fields
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path

from wordhouse.errors import InputError
from wordhouse.training.assess import FEWEST_TOKENS, doubts, listed_words
from wordhouse.training.glove import glove_commands
from wordhouse.training.series import check_folder, check_windows, remove_windows, train_series
from wordhouse.training.settings import Settings, plan_windows, repeated_windows
from wordhouse.training.tokens import YearText, skipped_files, tokenise_corpus


def run(options: Namespace) -> None:
    settings = Settings(**{field.name: getattr(options, field.name) for field in fields(Settings)})
    if settings.algorithm == "sgns" and not options.check and not find_spec("gensim"):
        raise InputError("SGNS needs gensim, which is the `train` extra: pip install gensim")
    if options.out.resolve().is_relative_to(options.corpus.resolve()):
        raise InputError(f"{options.out}: lies inside the corpus. Choose an --out beside it.")
    check_folder(options.out, settings)
    scratch = options.out / ".tokens"
    years = tokenise_corpus(options.corpus, scratch, settings)
    if skipped := skipped_files(scratch):
        more = f" and {len(skipped) - 5:,} more" if len(skipped) > 5 else ""
        print(f"Skipped as readme, licence or system files: {', '.join(skipped[:5])}{more}.")
    repeated = repeated_windows(years, settings)
    windows = {
        label: {year: years[year] for year in inside}
        for label, inside in plan_windows(years, settings).items()
    }
    _print_plan(years, windows, repeated)
    _print_assessment(windows, settings)
    if options.check:
        return
    check_windows(options.out, {*windows, *repeated})
    if removed := remove_windows(options.out, repeated):
        print(f"Removed the windows of {_spans(removed)}, which an earlier run had written.")
    done, replaced = train_series(options.out, windows, settings, scratch)
    if done:
        print(f"Kept {done} embeddings that were already trained.")
    if replaced:
        print(f"Replaced {replaced} embeddings whose tokenised text had changed.")
    shutil.rmtree(scratch)
    _print_next_step(options.out, settings)


def _spans(years: Iterable[int]) -> str:
    """Such as "1901 to 1909, 1912"."""
    runs = [list(run) for _, run in groupby(enumerate(sorted(years)), lambda n: n[1] - n[0])]
    return ", ".join(f"{r[0][1]} to {r[-1][1]}" if r[1:] else str(r[0][1]) for r in runs)


def _print_plan(
    years: Mapping[int, YearText], windows: Mapping[int, Mapping[int, YearText]], repeated: set[int]
) -> None:
    print(
        f"{sum(text.document_count for text in years.values()):,} documents and "
        f"{sum(text.token_count for text in years.values()):,} tokens from {min(years)} to "
        f"{max(years)} make {len(windows)} windows, {min(windows)} to {max(windows)}."
    )
    if empty := set(range(min(years), max(years))).difference(years):
        print(f"There is no text from {_spans(empty)}.")
    if repeated:
        print(f"The windows of {_spans(repeated)} are left out: each repeats another's text.")
    if unused := set(years).difference(*windows.values()):
        print(f"{len(unused)} years with text are in no window, the last of them {max(unused)}.")


def _print_assessment(windows: Mapping[int, Mapping[int, YearText]], settings: Settings) -> None:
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
            f"\nEach window's text is in {series}/YEAR.corpus. With the programs of Stanford's "
            "GloVe on your PATH, this saves its vectors beside it as YEAR.txt:\n\n"
            f"{glove_commands(series, settings)}"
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
