"""`wordhouse init`: a folder with a commented study file, as a dbt project."""

from argparse import Namespace

from wordhouse.api import Study
from wordhouse.paths import STUDY_FILE
from wordhouse.project.package import PACKAGE, is_declared


def run(options: Namespace) -> None:
    target = options.folder / STUDY_FILE
    verb = "Kept" if target.exists() else "Wrote"
    study = Study(options.folder).init(options.preset)
    print(f"{verb} {target}. Edit it if you wish, then run `wordhouse build` in that folder.")
    if (study.folder / PACKAGE).exists() and not is_declared(study.folder):
        print(f"Add `- local: {PACKAGE.as_posix()}` to this project's packages.yml first.")
