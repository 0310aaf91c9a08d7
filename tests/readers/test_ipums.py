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


def fixed_width(codebook):
    pattern = r'<var ID="(\w+)".*?StartPos="(\d+)" width="(\d+)"'
    layout = re.findall(pattern, codebook.read_text(encoding="utf-8"), re.DOTALL)
    lines = []
    for person in PEOPLE:
        values = dict(zip(NAMES, person, strict=True)) | {"PERWT": round(100 * person[-1])}
        lines.append("".join(f"{values.get(name, 1):0{width}}" for name, _, width in layout) + "\n")
    return "".join(lines).encode()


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


def test_an_extract_becomes_a_benchmark(tmp_path):
    write(tmp_path / "usa.csv", CSV)
    write(tmp_path / "v.txt", "a 1 2\n")
    study = Study(tmp_path).write(
        embeddings=[{"name": "v", "path": "v.txt"}],
        datasets=[{"source": "ipums", "path": "usa.csv"}],
    )
    study.wordhouse("build")
    rows = study.where("benchmark_values", benchmark="ipums", year=1990)
    assert {row["comparison"]: row["value"] for row in rows} == pytest.approx(
        {"women_vs_men": 21, "hispanic_vs_white": -10.5 / 0.705, "asian_vs_white": -11 / 0.7}
    )
    assert not study.where("benchmark_values", benchmark="ipums_logit", year=2000)
    assert study.wordhouse("report").returncode == 0
