#!/usr/bin/env python3
"""Times both checkers on folders of certificates, beside an earlier release's checker in the same run."""

import argparse
import tempfile
from pathlib import Path

from timing import CHECKER, VERIFIED, measure, print_heading, print_row


def timed(checker: Path, folder: Path, repeats: int) -> tuple[float, float]:
    """Seconds and peak megabytes, from the same runs: these can take minutes."""
    with tempfile.NamedTemporaryFile("r") as report:
        run = measure("time", "-f", "%M", "-o", report.name, checker, folder, repeats=repeats)
        return run.seconds, int(report.read()) / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("released", type=Path, help="the lightproof-check to compare with")
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--repeats", type=int, default=1)
    arguments = parser.parse_args()
    print_heading("Checkers", "certificates", "checker", "s", "times the release's", "peak MB")
    for folder in arguments.folders:
        released, megabytes = timed(arguments.released, folder, arguments.repeats)
        print_row(folder.name, "release", released, 1, megabytes)
        for checker in (CHECKER, VERIFIED):
            seconds, megabytes = timed(checker, folder, arguments.repeats)
            print_row(folder.name, checker.name, seconds, seconds / released, megabytes)


if __name__ == "__main__":
    main()
