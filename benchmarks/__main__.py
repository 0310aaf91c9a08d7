"""python -m benchmarks [JOB ...] prints a Markdown table, and fails if the two sides disagree."""

import os
import platform
import sys

from benchmarks import builds, loading, measures, questions, training

JOBS = {
    "load-text": loading.text,
    "load-binary": loading.binary,
    "questions": questions.run,
    "measures": measures.run,
    "decades": builds.decades,
    "added-list": builds.added_list,
    "unchanged": builds.unchanged,
    "scale": builds.scale,
    "large-groups": builds.large_groups,
    "training": training.run,
}

if unknown := set(sys.argv[1:]) - set(JOBS):
    sys.exit(f"Unknown job {min(unknown)}. Choose from: {', '.join(JOBS)}")
print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
print("| job | Wordhouse | compared with | ratio | target | met |\n" + "| --- " * 6 + "|")
for name in sys.argv[1:] or JOBS:
    for line in JOBS[name]():
        print(line, flush=True)
