"""The `wordhouse` command. Each subcommand is imported only when it runs, to start quickly."""

import argparse
import io
import os
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from wordhouse.errors import InputError
from wordhouse.paths import PRESETS


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A word that the terminal's encoding lacks is shown escaped.
        sys.stdout.reconfigure(errors="backslashreplace")
    warnings.showwarning = lambda message, *_: print(message, file=sys.stderr)
    parser = _parser()
    options, unknown = parser.parse_known_args(arguments)
    if unknown and options.command != "build":
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    options.dbt_options = unknown
    try:
        return int(import_module(f"wordhouse.commands.{options.command}").run(options) or 0)
    except InputError as error:
        print(f"Error: {error}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader, such as `head`, has what it wanted. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(f"Error: {error.filename or 'A file'}: {error.strerror}.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wordhouse",
        description="Measures stereotypes in word embeddings. Commands act on the current folder.",
    )
    commands = parser.add_subparsers(dest="command", required=True)

    init = commands.add_parser("init", help="write a commented study file and a dbt project")
    init.add_argument("folder", type=Path, metavar="DIR")
    init.add_argument("--preset", choices=PRESETS)

    commands.add_parser(
        "build",
        help="build and publish the study",
        description="Runs `dbt build` on the study, and passes any other options on to it. "
        "Without any, it does nothing if nothing has changed. Add `--log-level info` to see dbt's "
        "own log.",
        allow_abbrev=False,
    )
    commands.add_parser("summary", help="show a result of the last build, and where it is")

    sql = commands.add_parser("sql", help="answer a query from the warehouse, read-only")
    sql.add_argument("query", help="SQL, a .sql file, or - for standard input")
    output = sql.add_mutually_exclusive_group()
    output.add_argument("--csv", action="store_true", help="print every row as CSV")
    output.add_argument("--out", type=Path, metavar="FILE", help="write a .csv or .parquet file")

    report = commands.add_parser(
        "report",
        help="write published/report.html and figure files",
        description="The page has every result. The options choose which figures are also saved "
        "as SVG and PDF; without them, those of the papers and of the study's own lists are.",
    )
    for name in ("embedding", "comparison", "word-list"):
        report.add_argument(f"--{name}", metavar="NAME")
    report.add_argument("--year", type=int)
    commands.add_parser("catalog", help="list what can be downloaded")
    _add_train(commands.add_parser("train", help="train a series of embeddings on dated text"))
    return parser


def _add_train(train: argparse.ArgumentParser) -> None:
    train.add_argument("corpus", type=Path, help="folder, zip, tar, CSV, JSON Lines or Parquet")
    train.add_argument("--out", type=Path, required=True, metavar="DIR")
    train.add_argument(
        "--algorithm",
        choices=("sgns", "svd", "glove"),
        default="sgns",
        help="`glove` writes each window's text for Stanford's program (default: sgns)",
    )
    for name, default, meaning in (
        ("window", 3, "years of text in each embedding"),
        ("step", 1, "years from one window to the next"),
        ("replicates", 0, "further embeddings for each window, on resampled documents"),
        ("dimensions", 100, "length of each vector"),
        ("context", 5, "words to either side that count as context"),
        ("epochs", 5, "passes over the text, for sgns"),
        ("min-count", 5, "times that a word must occur in a window"),
        ("seed", 0, "seed of the random draws"),
    ):
        text = f"{meaning} (default: {default})"
        train.add_argument(f"--{name}", type=int, default=default, metavar="N", help=text)
    train.add_argument("--segmented", action="store_true", help="split on white space alone")
    train.add_argument("--language", default="en", help="language code (default: en)")
    train.add_argument("--date-column", default="date", metavar="NAME")
    train.add_argument("--text-column", default="text", metavar="NAME")
    train.add_argument(
        "--year-pattern",
        action="append",
        default=[],
        dest="year_patterns",
        metavar="PATTERN",
        help="where the year is in a path, such as 'fic_{year}_*'; may be given several times",
    )
    train.add_argument("--check", action="store_true", help="assess the windows, and stop")
