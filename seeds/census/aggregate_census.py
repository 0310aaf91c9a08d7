"""Writes census_decennial.csv from vega-datasets' jobs.json, through the occupation crosswalk.

python seeds/census/aggregate_census.py path/to/jobs.json
"""

import sys
from pathlib import Path

import pandas as pd

HERE = Path(__file__).parent


def aggregate(jobs_file: Path) -> pd.DataFrame:
    jobs = pd.read_json(jobs_file)
    jobs["job_title"] = jobs["job"].str.strip()
    titles = pd.read_csv(HERE / "occupation_crosswalk.csv")[["word", "job_title"]].dropna()
    rows = titles.drop_duplicates().merge(jobs, how="left", on="job_title")
    if rows["count"].isna().any():
        raise SystemExit(f"Not in {jobs_file}: {set(rows[rows['count'].isna()]['job_title'])}")
    by_sex = rows.pivot_table("count", ["word", "year"], "sex", aggfunc="sum")
    total = by_sex.sum(axis=1)
    shares = pd.DataFrame(
        {"worker_count": total, "women_share": (by_sex["women"] / total).round(6)}
    )
    return shares[total > 0].reset_index().assign(source="IPUMS USA 6.0")


if __name__ == "__main__":
    aggregate(Path(sys.argv[1])).to_csv(HERE / "census_decennial.csv", index=False)
