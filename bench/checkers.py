#!/usr/bin/env python3
"""Times both checkers on folders of certificates, beside an earlier release's checker in the same run."""

import argparse
from pathlib import Path

from timing import CHECKER, VERIFIED, measure_with_memory, print_heading, print_row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("released", type=Path, help="the lightproof-check to compare with")
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--repeats", type=int, default=1)
    arguments = parser.parse_args()
    print_heading("Checkers", "certificates", "checker", "s", "times the release's", "peak MB")
    for folder in arguments.folders:
        released, megabytes = measure_with_memory(arguments.released, folder, repeats=arguments.repeats)
        print_row(folder.name, "release", released.seconds, 1, megabytes)
        for checker in (CHECKER, VERIFIED):
            run, megabytes = measure_with_memory(checker, folder, repeats=arguments.repeats)
            print_row(folder.name, checker.name, run.seconds, run.seconds / released.seconds, megabytes)


if __name__ == "__main__":
    main()
