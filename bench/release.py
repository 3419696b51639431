#!/usr/bin/env python3
"""Times the search beside an earlier release's in one run, on fresh levels whose optimum is 15 blocks or more."""

import argparse
import random
import statistics
import tempfile
from pathlib import Path

from hard_levels import BLOCKS, HARD_FAMILIES, draw_hard_level
from timing import PROVER, measure, measure_with_memory, print_heading, print_row


def compare(released: Path, level: Path, options: tuple[str, ...]) -> tuple[float, float]:
    """The release's seconds, and how many times as fast this build is."""
    arguments = ("solve", level, "--json", "--max-blocks", BLOCKS, *options)
    before = measure(released, *arguments, codes=(0, 1, 3))
    now, megabytes = measure_with_memory(PROVER, *arguments, codes=(0, 1, 3))
    old, new = before.records()[0], now.records()[0]
    if old["lower_bound"] != new["lower_bound"]:
        raise SystemExit(f"the bounds differ on:\n{level.read_text()}")
    ratio = before.seconds / now.seconds
    bounds = (new["lower_bound"], old["blocks"], new["blocks"])
    print_row(level.stem, *bounds, before.seconds, now.seconds, ratio, megabytes)
    return before.seconds, ratio


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("released", type=Path, help="the lightproof to compare with")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=2, help="levels in each family")
    parser.add_argument("--vector", help="the path that both sides keep to")
    parser.add_argument("--keep", type=Path, help="a folder for the levels")
    options = parser.parse_args()
    chance = random.Random(options.seed)
    vector = ("--vector", options.vector) if options.vector else ()
    print_heading(
        f"Up to {BLOCKS} blocks", "level", "at least", "release's best", "best", "release s", "s", "ratio", "peak MB"
    )
    results = []
    with tempfile.TemporaryDirectory() as scratch:
        for family in HARD_FAMILIES:
            for number in range(options.count):
                level = Path(options.keep or scratch) / f"{family.name}-{number}.level"
                draw_hard_level(family, chance, level)
                results.append(compare(options.released, level, vector))
    for title, least_seconds in (("All levels", 0), ("Where the release takes over a second", 1)):
        if ratios := [ratio for seconds, ratio in results if seconds > least_seconds]:
            print(f"\n{title}: median {statistics.median(ratios):.1f}, least {min(ratios):.1f}.")


if __name__ == "__main__":
    main()
