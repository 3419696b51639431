#!/usr/bin/env python3
"""On fresh hard levels, compares the optimum with the best program after a tenth of the time that its proof takes."""

import argparse
import random
import tempfile
from pathlib import Path

from hard_levels import HARD_FAMILIES, draw_hard_level
from timing import PROVER, measure, print_heading, print_row


def is_close_early(level: Path, limit: float) -> bool | None:
    """None if the optimum is not proved within the limit."""
    proof = measure(PROVER, "solve", level, "--json", "--time-limit", limit, codes=(0, 1, 3))
    proved = proof.records()[0]
    if proved["status"] != "optimal":
        return None
    early = measure(PROVER, "solve", level, "--json", "--time-limit", proof.seconds / 10, codes=(0, 3)).records()[0]
    print_row(level.stem, proved["blocks"], proof.seconds, early["blocks"])
    return early["blocks"] is not None and bool(early["blocks"] <= proved["blocks"] + 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=4, help="levels in each family")
    parser.add_argument("--limit", type=float, default=6, help="seconds for each proof")
    options = parser.parse_args()
    chance = random.Random(options.seed)
    print_heading("Early answers", "level", "optimum", "proof s", "best after a tenth")
    results = []
    with tempfile.TemporaryDirectory() as scratch:
        for family in HARD_FAMILIES:
            for number in range(options.count):
                level = Path(scratch) / f"{family.name}-{number}.level"
                draw_hard_level(family, chance, level)
                results.append(is_close_early(level, options.limit))
    print(f"\n{results.count(True)} within two blocks, {results.count(False)} not, {results.count(None)} not proved.")


if __name__ == "__main__":
    main()
