#!/usr/bin/env python3
"""Times the searches for repeats, four procedures and elevators, in one run, and prints Markdown tables."""

import argparse
import random
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from levels import FAMILIES, random_level, with_elevators
from timing import CHECKER, PROVER, ROOT, VERIFIED, measure, peak_megabytes, print_heading, print_row

BLOCKS = 8  # the size that each side of a ratio exhausts
NO_SLOTS = ("--set", "slots=none")


def is_open(level: Path, *rules: str) -> bool:
    """Whether no program of BLOCKS wins, and yet a larger one may."""
    result = measure(PROVER, "solve", level, "--json", "--max-blocks", BLOCKS, *rules, codes=(0, 1, 3)).records()[0]
    return bool(result["status"] == "bounded")


def generated(folder: Path, chance: random.Random, elevators: float, *rules: str) -> Iterator[Path]:
    for family in FAMILIES[:4]:
        level = folder / f"{family.name}.level"
        while True:
            text = random_level(replace(family, slots=("99 0 0",)), chance)
            level.write_text(with_elevators(text, elevators, chance))
            if is_open(level, *rules):
                yield level
                break


def repeats(folder: Path, chance: random.Random, maps: list[Path]) -> None:
    baseline = folder / "baseline"
    measure("g++", "-O3", "-march=native", "-std=c++23", ROOT / "bench" / "baseline" / "repeats.cpp", "-o", baseline)
    print_heading(f"Repeats: exhausting {BLOCKS} blocks", "level", "baseline s", "search s", "ratio", "peak MB")
    rules = (*NO_SLOTS, "--game", "haan", "--set", "lights=sticky")
    for level in [*generated(folder, chance, 0, *rules), *(level for level in maps if is_open(level, *rules))]:
        slow = measure(baseline, level, BLOCKS)
        if slow.output.strip() != "none":
            raise SystemExit(f"{level}: the baseline has a winner")
        command = (PROVER, "solve", level, "--max-blocks", BLOCKS, *NO_SLOTS, "--game", "haan")
        fast = measure(*command, repeats=5, codes=(3,)).seconds
        print_row(level.stem, slow.seconds, fast, slow.seconds / fast, peak_megabytes(*command))


def elevators(folder: Path, chance: random.Random, maps: list[Path]) -> None:
    print_heading(f"Elevators: exhausting {BLOCKS} blocks", "level", "plain s", "search s", "ratio", "peak MB")
    for level in [*generated(folder, chance, 0.2, *NO_SLOTS), *(level for level in maps if is_open(level))]:
        command = (PROVER, "solve", level, "--max-blocks", BLOCKS, *NO_SLOTS)
        slow = measure(*command, "--engine", "plain", codes=(3,)).seconds
        fast = measure(*command, repeats=5, codes=(3,)).seconds
        print_row(level.stem, slow, fast, slow / fast, peak_megabytes(*command))


def certify(folder: Path, title: str, game: str, maps: list[Path]) -> None:
    out = folder / title
    command = (PROVER, "certify", *maps, "--game", game, "--json", "--out", out)
    searched = measure(*command, "--smt", "off")
    results = searched.records()
    small = [result["certificate"] for result in results if result["blocks"] <= 9]
    print_row(
        title, " ".join(str(result["blocks"]) for result in results), searched.seconds, measure(*command).seconds,
        peak_megabytes(*command), measure(CHECKER, out).seconds,
        f"{measure(VERIFIED, *small).seconds:.0f} for {len(small)}" if small else "",
    )


def maps_of(file: Path | None, folder: Path) -> list[Path]:
    if file is None:
        return []
    return [Path(one["file"]) for one in measure(PROVER, "convert", file, "--json", "--out", folder).records()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for game in ("haan", "ed2k", "correa"):
        parser.add_argument(f"--{game}", type=Path, help="that game's own file of maps")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder, chance = Path(name), random.Random(options.seed)
        haan, ed2k, correa = (maps_of(file, folder / "maps") for file in (options.haan, options.ed2k, options.correa))
        ed2k = [level for level in ed2k if "^" in level.read_text()]
        repeats(folder, chance, haan)
        elevators(folder, chance, ed2k)
        print_heading("The games", "maps", "optima", "search s", "with Z3 s", "peak MB", "check s", "verify s")
        for title, game, maps in (
            ("Haan but 7", "haan", haan[:7] + haan[8:]), ("Haan 7", "haan", haan[7:8]),
            ("Correa", "correa", correa), ("Elevators", "ed2k", ed2k),
        ):
            if maps:
                certify(folder, title, game, maps)


if __name__ == "__main__":
    main()
