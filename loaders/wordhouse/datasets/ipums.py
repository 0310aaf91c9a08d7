"""An IPUMS USA extract, as weighted shares of each occupation's workers."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path
from xml.etree import ElementTree

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from wordhouse.errors import InputError
from wordhouse.files import limits
from wordhouse.files.lines import parse_lines, whole_lines
from wordhouse.files.numbers import read_numbers
from wordhouse.files.source import Source, Stream
from wordhouse.files.tables import read_table
from wordhouse.study.schema import Dataset, as_path

_REQUIRED = ("YEAR", "OCC1950", "PERWT", "SEX")
_ETHNICITY = ("RACE", "HISPAN")
_SAMPLE = ("SAMPLE", "DATANUM")
# A variable that a sample lacks, as IPUMS, R and Stata write it.
_BLANKS = pa.array(["", "NA", "."])


def codebook_of(dataset: Dataset) -> Path | None:
    """The named codebook, or the one that IPUMS puts beside a fixed-width file."""
    if dataset.codebook:
        return as_path(dataset.codebook)
    stem = dataset.file.name.removesuffix(".gz")
    beside = dataset.file.with_name(stem).with_suffix(".xml")
    return beside if stem.endswith(".dat") and beside.is_file() else None


def read_crosswalk(path: Path) -> list[dict[str, object]]:
    table = read_table(path, ["occ1950", "word"])
    rows = zip(read_numbers(table, "occ1950"), table.column("word"), strict=True)
    return [{"occ1950": code, "word": word} for code, word in rows if code is not None and word]


def read_extract(
    path: Path, codebook: Path | None, crosswalk: list[dict], samples: Collection[int] | None = None
) -> pa.Table:
    with Source(path).open() as stream:
        first_line = re.split(rb"[\r\n]", stream.peek(limits.LINE_BYTES), maxsplit=1)[0]
        delimiter = re.search(rb"[,;\t]", first_line)
        if not delimiter and not codebook:
            raise InputError(
                f"{path}: line 1 is no CSV header, and a fixed-width extract needs its DDI file. "
                "Add `codebook:`."
            )
        batches = (
            _csv(stream, first_line, delimiter[0].decode())
            if delimiter
            else _fixed_width(stream, codebook or path)
        )
        try:
            cells = [_weights(batch) for batch in batches]
        except pa.ArrowInvalid as error:
            cause = "truncated" if stream.is_cut_off else str(error)[:200]
            raise InputError(
                f"{path}: not a whole extract of numeric codes ({cause}). Download it again."
            ) from None
        if stream.is_cut_off or not sum(map(len, cells)):
            raise InputError(f"{path}: truncated or empty. Download it again.")
    chosen = _chosen_samples(pa.concat_tables(cells).to_pandas(), set(samples or ()), path)
    return _shares(chosen, _years_without_ethnicity(chosen, path), pd.DataFrame(crosswalk))


def _variables(available: list[str], where: object) -> list[str]:
    if missing := [name for name in _REQUIRED if name not in available]:
        raise InputError(f"{where}: the extract lacks {', '.join(missing)}. Add it at IPUMS.")
    ethnicity = _ETHNICITY if set(_ETHNICITY) <= set(available) else ()
    return [*_REQUIRED, *ethnicity, *[name for name in _SAMPLE if name in available][:1]]


def _hierarchical(where: object) -> InputError:
    return InputError(
        f"{where}: the extract is hierarchical (it has RECTYPE), with households and people on "
        "separate lines. At IPUMS, revise it and change its structure to rectangular."
    )


def _csv(stream: Stream, first_line: bytes, delimiter: str) -> Iterator[pa.Table]:
    headings = first_line.decode("utf-8-sig", "replace").upper().split(delimiter)
    header = [name.strip('" ') for name in headings]
    names = _variables(header, stream.source)
    types = {name: pa.string() if name in _ETHNICITY else pa.float64() for name in names}
    stream.read(len(first_line))
    for run, _ in whole_lines(stream):
        try:
            people = parse_lines(run, header, types, delimiter=delimiter)
        except pa.ArrowInvalid:
            # RECTYPE alone does no harm: it stays in an extract that its owner has flattened.
            if "RECTYPE" in header and not stream.is_cut_off:
                raise _hierarchical(stream.source) from None
            raise
        yield pa.table({name: _numbers(name, people[name]) for name in names})


def _fixed_width(stream: Stream, codebook: Path) -> Iterator[pa.Table]:
    layout = _layout(codebook)
    if "RECTYPE" in layout:
        raise _hierarchical(stream.source)
    names = _variables(list(layout), codebook)
    width = max(end for _, end, _ in layout.values())
    done = 0
    for run, _ in whole_lines(stream):
        whole = parse_lines(
            run, ["line"], {"line": pa.binary()}, delimiter="\x1f", quote_char=False
        )
        lines = whole["line"]
        if (row := pc.index(pc.equal(pc.binary_length(lines), width), False).as_py()) >= 0:
            raise InputError(
                f"{stream.source}, line {done + row + 1}: truncated, or not the extract that "
                f"{codebook.name} describes, whose lines have {width} characters. Download both "
                "files again, as a rectangular extract."
            )
        yield pa.table({name: _field(name, lines, *layout[name]) for name in names})
        done += len(lines)


def _field(name: str, lines: pa.Array, start: int, end: int, decimals: int) -> pa.Array:
    digits = pc.binary_slice(lines, start, end).cast(pa.string())
    return pc.divide(_numbers(name, digits), 10.0**decimals)


def _numbers(name: str, codes: pa.Array) -> pa.Array:
    """Only ethnicity may be blank, and is then null."""
    if codes.type == pa.string():
        codes = pc.ascii_trim_whitespace(codes)
    if name in _ETHNICITY:
        codes = pc.if_else(pc.is_in(codes, _BLANKS), None, codes)
    return codes.cast(pa.float64())


def _layout(codebook: Path) -> dict[str, tuple[int, int, int]]:
    """Each variable's first and last column, and its implied decimals."""
    try:
        return {
            variable.attrib["ID"]: (
                int(place.attrib["StartPos"]) - 1,
                int(place.attrib["EndPos"]),
                int(variable.get("dcml", 0)),
            )
            for variable in ElementTree.fromstring(Source(codebook).read_whole()).iterfind(
                ".//{*}var"
            )
            for place in variable.iterfind("{*}location")
        }
    except (ElementTree.ParseError, LookupError, ValueError):
        raise InputError(
            f"{codebook}: not a DDI codebook. Save the extract's DDI link as an .xml file."
        ) from None


def _weights(people: pa.Table) -> pa.Table:
    if any(pc.any(pc.invert(pc.is_finite(column))).as_py() for column in people.columns):
        raise pa.ArrowInvalid("it holds NaN or infinity")
    keys = [name for name in people.column_names if name != "PERWT"]
    return people.group_by(keys).aggregate([("PERWT", "sum")])


def _chosen_samples(cells: pd.DataFrame, samples: set[int], path: Path) -> pd.DataFrame:
    """Each sample is weighted to the whole population, so a year keeps its only one or those that
    the study names. DATANUM starts again each year, and so takes the year as a prefix."""
    if "DATANUM" in cells:
        cells = cells.assign(SAMPLE=100 * cells["YEAR"] + cells["DATANUM"])
    if "SAMPLE" not in cells:
        if samples:
            raise InputError(f"{path}: the extract lacks SAMPLE. Add it, or remove `samples`.")
        return cells
    spellings = cells.filter(_SAMPLE)
    if unknown := {code for code in samples if not spellings.eq(code).any(axis=None)}:
        raise InputError(
            f"{path}: has no sample {min(unknown)}. Choose `samples` from "
            f"{_listed(cells['SAMPLE'])}."
        )
    is_only = cells.groupby("YEAR")["SAMPLE"].transform("nunique") == 1
    chosen = cells[is_only | spellings.isin(samples).any(axis=1)]
    if len(unsettled := cells[~cells["YEAR"].isin(chosen["YEAR"])]):
        by_year = unsettled.groupby("YEAR")["SAMPLE"]
        found = "; ".join(f"{year:.0f} has {_listed(codes)}" for year, codes in by_year)
        raise InputError(
            f"{path}: several samples of one year would be added up ({found}). Choose among them "
            f"in the dataset, as in `samples: [{_listed([*samples, *by_year.min()])}]`."
        )
    return chosen


def _listed(codes: Collection[float]) -> str:
    return ", ".join(f"{code:.0f}" for code in sorted(set(codes)))


def _years_without_ethnicity(cells: pd.DataFrame, path: Path) -> set[int]:
    is_blank = cells.filter(_ETHNICITY).isna().any(axis=1)
    blank_share = is_blank.groupby([cells["YEAR"], *map(cells.get, cells.filter(_SAMPLE))]).mean()
    years = blank_share.index.get_level_values("YEAR").astype(int)
    if len(mixed := years[blank_share.between(0, 1, inclusive="neither")]):
        raise InputError(
            f"{path}: RACE or HISPAN is blank for only some people of {mixed[0]}, so the file is "
            "damaged or mixes samples. Download it again, with the variable SAMPLE."
        )
    return set(years[blank_share > 0])


def _shares(cells: pd.DataFrame, gender_only: set[int], crosswalk: pd.DataFrame) -> pa.Table:
    codes = crosswalk[["occ1950", "word"]].drop_duplicates()
    cells = cells.merge(codes, left_on="OCC1950", right_on="occ1950")
    groups = {"women": cells["SEX"] == 2}
    if "RACE" in cells:
        # White, Black and Asian mean non-Hispanic. Code 9, "not reported", is in no group.
        is_not_hispanic = cells["HISPAN"] == 0
        groups |= {
            "white": is_not_hispanic & (cells["RACE"] == 1),
            "black": is_not_hispanic & (cells["RACE"] == 2),
            "asian": is_not_hispanic & cells["RACE"].between(4, 6),
            "hispanic": cells["HISPAN"].between(1, 4),
        }
    weight = cells["PERWT_sum"]
    parts = pd.DataFrame({f"{name}_share": weight * is_in for name, is_in in groups.items()})
    keys = [cells["word"], cells["YEAR"].astype("int32").rename("year")]
    total = weight.groupby(keys).sum()
    shares = parts.groupby(keys).sum().div(total, axis=0)
    shares.loc[shares.index.isin(gender_only, "year"), shares.columns != "women_share"] = None
    shares = shares.assign(worker_count=total)
    return pa.Table.from_pandas(shares[total > 0].reset_index())
