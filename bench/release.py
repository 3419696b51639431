#!/usr/bin/env python3
"""Times the search beside an earlier release's in one run, on fresh levels whose optimum is 15 blocks or more."""

import argparse
import random
import statistics
import tempfile
from dataclasses import replace
from pathlib import Path

from levels import FAMILIES, Family, random_level
from timing import PROVER, measure, measure_with_memory, print_heading, print_row

BLOCKS = 15
# Few lights need a larger map to take so many blocks.
HARDER = {"few-flat": ((10, 14), (4, 5)), "few-hilly": ((8, 12), (3, 5)), "many-flat": ((6, 8), (10, 16))}


def draw_hard_level(family: Family, chance: random.Random, level: Path) -> None:
    sides, lights = HARDER.get(family.name, (family.sides, family.lights))
    while True:
        level.write_text(random_level(replace(family, sides=sides, lights=lights), chance))
        result = measure(PROVER, "solve", level, "--json", "--max-blocks", BLOCKS - 1, codes=(0, 1, 3)).records()[0]
        if result["lower_bound"] == BLOCKS:
            return


def compare(released: Path, level: Path, options: tuple[str, ...]) -> float:
    arguments = ("solve", level, "--json", "--max-blocks", BLOCKS, *options)
    before = measure(released, *arguments, codes=(0, 1, 3))
    now, megabytes = measure_with_memory(PROVER, *arguments, codes=(0, 1, 3))
    old, new = before.records()[0], now.records()[0]
    if old["lower_bound"] != new["lower_bound"]:
        raise SystemExit(f"the bounds differ on:\n{level.read_text()}")
    ratio = before.seconds / now.seconds
    bounds = (new["lower_bound"], old["blocks"], new["blocks"])
    print_row(level.stem, *bounds, before.seconds, now.seconds, ratio, megabytes)
    return ratio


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
    ratios = []
    with tempfile.TemporaryDirectory() as scratch:
        for family in FAMILIES:
            for number in range(options.count):
                level = Path(options.keep or scratch) / f"{family.name}-{number}.level"
                draw_hard_level(family, chance, level)
                ratios.append(compare(options.released, level, vector))
    print(f"\nMedian {statistics.median(ratios):.1f}, least {min(ratios):.1f}.")


if __name__ == "__main__":
    main()
