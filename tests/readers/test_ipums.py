"""A generated extract for a real IPUMS codebook."""

import gzip
import re

import pytest

from support import Study, write
from wordhouse.datasets.ipums import read_extract
from wordhouse.errors import InputError

NAMES = ("YEAR", "OCC1950", "SEX", "RACE", "HISPAN", "PERWT")
PEOPLE = [
    (1990, 58, 2, 1, 0, 40.5),  # a White woman
    (1990, 781, 2, 1, 1, 20),  # a Hispanic woman of White race, in another nursing code
    (1990, 58, 1, 4, 0, 29.5),  # an Asian man
    (1990, 58, 1, 6, 2, 10),  # a Hispanic man of Asian race
    (1990, 999, 1, 1, 0, 500),  # no occupation
    (2000, 58, 1, 2, 0, 7),
]
NURSES_1990 = {
    "word": "nurse",
    "year": 1990,
    "worker_count": 100,
    "women_share": 0.605,
    "white_share": 0.405,
    "hispanic_share": 0.3,
    "asian_share": 0.295,
    "black_share": 0,
}
CROSSWALK = [{"occ1950": 58, "word": "nurse"}, {"occ1950": 781, "word": "nurse"}]
CSV = "".join(
    ",".join(map(str, row)) + "\n" for row in [[f'"{n}"' for n in NAMES], *PEOPLE]
).encode()


@pytest.fixture
def codebook(data):
    return data / "census/ipums_codebook.xml"


def fixed_width(codebook, people=PEOPLE, names=NAMES):
    pattern = r'<var ID="(\w+)".*?StartPos="(\d+)" width="(\d+)"'
    layout = re.findall(pattern, codebook.read_text(encoding="utf-8"), re.DOTALL)
    lines = []
    for person in people:
        values = dict(zip(names, person, strict=True)) | {"PERWT": round(100 * person[-1])}
        cells = [(values.get(name, 1), int(width)) for name, _, width in layout]
        lines.append("".join(f"{v:0{n}}" if v != "" else " " * n for v, n in cells) + "\n")
    return "".join(lines).encode()


def as_csv(people, names):
    return "".join(",".join(map(str, row)) + "\n" for row in [names, *people])


def by_year(table, column):
    return {row["year"]: row[column] for row in table.to_pylist()}


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("is_csv", [False, True])
def test_weighted_shares(tmp_path, codebook, pack, is_csv):
    path = write(tmp_path / "usa", pack(CSV if is_csv else fixed_width(codebook)))
    first, second = read_extract(path, None if is_csv else codebook, CROSSWALK).to_pylist()
    assert first == pytest.approx(NURSES_1990)
    assert (second["year"], second["black_share"]) == (2000, 1)


def test_broken_extracts(tmp_path, codebook):
    for content, book, message in (
        (fixed_width(codebook)[:-9], codebook, "line 6: truncated"),
        (fixed_width(codebook), None, "needs its DDI file"),
        (CSV.replace(b"OCC1950", b"OCC"), None, "lacks OCC1950"),
        (CSV.replace(b"40.5", b"nan"), None, "holds NaN"),
        (gzip.compress(CSV)[:-6], None, "truncated"),
    ):
        with pytest.raises(InputError, match=message):
            read_extract(write(tmp_path / "usa", content), book, CROSSWALK)


@pytest.fixture(params=["SAMPLE", "DATANUM", "fixed width"])
def two_samples(request, tmp_path, codebook):
    """Reads an extract in which women are 1 in 4 in one sample of 1970, and 3 in 4 in the other."""
    rows = [(1, 1960, 2, 9), (1, 1970, 2, 10), (1, 1970, 1, 30), (2, 1970, 2, 30), (2, 1970, 1, 10)]
    is_new = request.param == "SAMPLE"
    people = [(100 * year * is_new + n, year, 58, sex, 1, 0, w) for n, year, sex, w in rows]
    names = ("SAMPLE" if is_new else "DATANUM", *NAMES)
    book = codebook if request.param == "fixed width" else None
    content = fixed_width(book, people, names) if book else as_csv(people, names)
    return lambda samples: read_extract(write(tmp_path / "usa", content), book, CROSSWALK, samples)


def test_two_samples_of_a_year_are_added_only_on_request(two_samples):
    with pytest.raises(InputError, match=r"1970 has 197001, 197002.*`samples: \[197001\]`"):
        two_samples(None)
    with pytest.raises(InputError, match=r"`samples: \[196001, 197001\]`"):
        two_samples([196001])
    with pytest.raises(InputError, match=r"no sample 197003.* 196001, 197001, 197002"):
        two_samples([197001, 197003])
    assert by_year(two_samples([197002]), "women_share") == {1960: 1, 1970: 0.75}
    assert by_year(two_samples([197001]), "worker_count") == {1960: 9, 1970: 40}
    assert by_year(two_samples([197001, 197002]), "women_share") == {1960: 1, 1970: 0.5}


def test_samples_by_their_plain_datanum(tmp_path):
    people = [(1, 1970, 58, 1, 1, 0, 5), (2, 1970, 58, 2, 1, 0, 5)]
    path = write(tmp_path / "usa", as_csv(people, ("DATANUM", *NAMES)))
    assert by_year(read_extract(path, None, CROSSWALK, [2]), "women_share") == {1970: 1}
    with pytest.raises(InputError, match="lacks SAMPLE"):
        read_extract(write(path, CSV), None, CROSSWALK, [2])


@pytest.mark.parametrize(("is_csv", "blank"), [(False, ""), (True, ""), (True, "NA")])
def test_a_sample_without_hispan_gives_gender(tmp_path, codebook, is_csv, blank):
    people = [(1970, 58, 2, 1, blank, 30), (1970, 58, 1, 2, blank, 10), *PEOPLE]
    content = as_csv(people, NAMES) if is_csv else fixed_width(codebook, people)
    path = write(tmp_path / "usa", content)
    first, second, _ = read_extract(path, None if is_csv else codebook, CROSSWALK).to_pylist()
    known = {"word": "nurse", "year": 1970, "worker_count": 40, "women_share": 0.75}
    assert first == dict.fromkeys(NURSES_1990) | known
    assert second == pytest.approx(NURSES_1990)


def test_other_blanks_are_refused(tmp_path):
    for person, message in (
        ((1990, 58, 2, 1, "", 30), "blank for only some people of 1990"),
        ((1990, 58, "", 1, 0, 30), "not a whole extract"),
    ):
        path = write(tmp_path / "usa", as_csv([*PEOPLE, person], NAMES))
        with pytest.raises(InputError, match=message):
            read_extract(path, None, CROSSWALK)


def test_a_hierarchical_extract_is_named(tmp_path, codebook):
    names = ("RECTYPE", *NAMES)
    nested = as_csv([("H", 1990, "", "", "", "", ""), ("P", "", 58, 2, 1, 0, 5)], names)
    book = write(tmp_path / "h.xml", codebook.read_bytes().replace(b'"GQ"', b'"RECTYPE"'))
    for content, its_book in ((nested, None), ("H1990\nP0582\n", book)):
        with pytest.raises(InputError, match=r"is hierarchical.*rectangular"):
            read_extract(write(tmp_path / "usa", content), its_book, CROSSWALK)
    flattened = write(tmp_path / "usa", as_csv([("P", *person) for person in PEOPLE], names))
    assert read_extract(flattened, None, CROSSWALK).to_pylist()[0] == pytest.approx(NURSES_1990)


def test_an_extract_becomes_a_benchmark(tmp_path):
    write(tmp_path / "usa.csv", CSV + b"1850,58,1,1,0,5\n1970,58,2,1,,5\n")
    write(tmp_path / "v.txt", "she 1 2\nhe 2 1\n")
    study = Study(tmp_path).write(
        embeddings=[{"name": "v", "path": "v.txt"}],
        datasets=[{"source": "ipums", "path": "usa.csv"}],
    )
    study.wordhouse("build")
    rows = study.where("benchmark_values", benchmark="ipums", year=1990)
    assert {row["comparison"]: row["value"] for row in rows} == pytest.approx(
        {"women_vs_men": 21, "hispanic_vs_white": -10.5 / 0.705, "asian_vs_white": -11 / 0.7}
    )
    rows = study.where("benchmark_values", benchmark="ipums", year=1970)
    assert {row["comparison"]: row["value"] for row in rows} == {"women_vs_men": 100}
    assert study.where("benchmark_values", benchmark="census_decennial", year=1860)
    assert not study.where("benchmark_values", year=1850)
    assert not study.where("benchmark_values", benchmark="ipums_logit", year=2000)
    assert study.wordhouse("report").returncode == 0
