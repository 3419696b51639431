#!/usr/bin/env python3
"""Times lightproof beside a baseline solver, in one run, and prints Markdown tables."""

import argparse
import itertools
import random
import statistics
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from levels import FAMILIES, Family, random_level
from timing import CHECKER, PROVER, ROOT, measure, peak_megabytes, print_heading, print_row

REPEATS = 5


@dataclass(frozen=True)
class Bench:
    baseline: Path
    folder: Path
    vector: tuple[str, ...]
    seed: int
    count: int

    def baseline_seconds(self, level: Path, blocks: int) -> float:
        run = measure(self.baseline, level, 30)
        if int(run.output.splitlines()[-1].split()[0]) != blocks:
            raise SystemExit(f"{level}: the baseline's optimum is not {blocks}:\n{level.read_text()}")
        return run.seconds


def codehour(bench: Bench) -> None:
    print_heading("Code Hour", "level", "blocks", "frames", "baseline s", "search s", "Z3 s")
    baseline = z3 = 0.0
    for level in sorted((ROOT / "levels" / "codehour").glob("*.level")):
        solved = measure(PROVER, "solve", level, "--json", *bench.vector, repeats=REPEATS)
        proved = measure(PROVER, "solve", level, "--json", "--engine", "smt")
        result = solved.records()[0]
        if proved.records()[0]["blocks"] != result["blocks"]:
            raise SystemExit(f"{level}: the engines disagree")
        seconds = bench.baseline_seconds(level, result["blocks"])
        baseline, z3 = baseline + seconds, z3 + proved.seconds
        print_row(level.stem, result["blocks"], result["frames"], seconds, solved.seconds, proved.seconds)
    out = bench.folder / "codehour"
    measure(PROVER, "certify", "codehour", "--smt", "off", "--out", out)
    print_heading("The whole pack", "command", "s", "baseline / this", "peak MB")
    print_row("baseline", baseline, 1, "")
    for name, command in (("solve", (PROVER, "solve", "codehour", *bench.vector)), ("check", (CHECKER, out))):
        seconds = measure(*command, repeats=REPEATS).seconds
        print_row(name, seconds, baseline / seconds, peak_megabytes(*command))
    print_row("solve --engine smt", z3, baseline / z3, "")
    print(f"\nThe certificates take {sum(file.stat().st_size for file in out.iterdir()) / 1e6:.2f} MB.")


def hard_level(bench: Bench, family: Family, chance: random.Random) -> tuple[Path, int]:
    """Draws levels until one has an optimum of 11 to 13 blocks, which the baseline can still reach."""
    level = bench.folder / f"{family.name}.level"
    while True:
        level.write_text(random_level(family, chance))
        result = measure(PROVER, "solve", level, "--json", "--max-blocks", 13, codes=(0, 1, 3)).records()[0]
        if result["status"] == "optimal" and 11 <= result["blocks"] <= 13:
            return level, result["blocks"]


def generated(bench: Bench) -> None:
    print_heading("Generated levels", "family", "blocks", "baseline s", "solve s", "ratio", "check s", "ratio")
    chance = random.Random(bench.seed)
    ratios = []
    for family, _ in itertools.product(FAMILIES, range(bench.count)):
        level, blocks = hard_level(bench, family, chance)
        baseline = bench.baseline_seconds(level, blocks)
        solve = measure(PROVER, "solve", level, *bench.vector, repeats=REPEATS).seconds
        measure(PROVER, "certify", level, "--smt", "off", "--out", bench.folder)
        check = measure(CHECKER, level.with_suffix(".cert"), repeats=REPEATS).seconds
        print_row(family.name, blocks, baseline, solve, baseline / solve, check, baseline / check)
        ratios.append((baseline / solve, baseline / check))
    solving, checking = zip(*ratios)
    print_row("median", "", "", "", statistics.median(solving), "", statistics.median(checking))
    print_row("worst", "", "", "", min(solving), "", min(checking))


def threads(bench: Bench) -> None:
    print_heading("Threads, up to 14 blocks", "level", "frames", "1 thread s", "2 threads s", "ratio")
    for name in ("10", "11", "12"):
        command = (PROVER, "solve", f"flash2008:{name}", "--json", "--max-blocks", 14, *bench.vector)
        one, two = (measure(*command, "--threads", count, repeats=3, codes=(3,)) for count in (1, 2))
        frames = {run.records()[0]["frames"] for run in (one, two)}
        print_row(name, " or ".join(map(str, frames)), one.seconds, two.seconds, one.seconds / two.seconds)


def large(bench: Bench) -> None:
    print_heading("Large maps", "map", "lights", "slots", "proved", "solve s", "MB", "check s", "MB")
    chance = random.Random(bench.seed)
    level = bench.folder / "large.level"
    with_procedures = [(side, lights, "12 8 8") for side, lights in ((16, 100), (32, 300), (64, 900))]
    for side, lights, slots in with_procedures + [(side, 20, "999 0 0") for side in (8, 16, 64)]:
        family = replace(FAMILIES[0], slots=(slots,))
        limit = ("--max-blocks", 12 if slots == "12 8 8" else 999)
        result = {"status": "unsolvable"}
        while result["status"] == "unsolvable":
            level.write_text(random_level(family, chance, side, lights))
            solved = measure(PROVER, "solve", level, "--json", *limit, codes=(0, 1, 3))
            result = solved.records()[0]
        out = tempfile.mkdtemp(dir=bench.folder)
        measure(PROVER, "certify", level, *limit, "--smt", "off", "--out", out, codes=(0, 3))
        check = (CHECKER, out)
        print_row(
            f"{side}x{side}", lights, slots, f"{result['status']} {result['lower_bound']}", solved.seconds,
            peak_megabytes(PROVER, "solve", level, *limit), measure(*check).seconds, peak_megabytes(*check),
        )


def main() -> None:
    parts = {part.__name__: part for part in (codehour, generated, threads, large)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--avx2", action="store_true", help="keep both sides to AVX2")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=3, help="generated levels in each family")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        march = "-march=haswell" if options.avx2 else "-march=native"
        source = ROOT / "bench" / "baseline" / "yardstick.cpp"
        measure("g++", "-O3", march, "-std=c++23", source, "-o", folder / "baseline")
        vector = ("--vector", "avx2") if options.avx2 else ()
        for part in options.only:
            parts[part](Bench(folder / "baseline", folder, vector, options.seed, options.count))


if __name__ == "__main__":
    main()
