#!/usr/bin/env python3
"""Times each command under each rule, on a small and a large fresh level, and prints a Markdown table."""

import argparse
import random
import tempfile
from dataclasses import replace
from pathlib import Path

from levels import FAMILIES, random_level, with_elevators
from timing import CHECKER, PROVER, measure, print_heading, print_row

RULES = {
    "two procedures": (),
    "four procedures": ("procedures: 4",),
    "no recursion, short drops": ("recursion: no", "jump-down: one"),
    "repeats": ("repeat: 99",),
    "elevators": (),
}
SIZES = {"small": (4, 3), "large": (60, 40)}  # side and lights
BLOCKS = 7  # how far the searches go; audit and grade get a second instead
PUPILS = 10_000
ANY_OUTCOME = (0, 1, 3)


def write_level(file: Path, rule: str, side: int, lights: int, chance: random.Random) -> None:
    while True:
        drawn = random_level(replace(FAMILIES[1], slots=("",)), chance, side, lights).split("\n", 1)[1]
        text = "".join(f"{line}\n" for line in RULES[rule]) + drawn
        file.write_text(with_elevators(text, 0.1, chance) if rule == "elevators" else text)
        if measure(PROVER, "solve", file, "--json", "--max-blocks", 1, codes=ANY_OUTCOME).records()[0]["lower_bound"]:
            return


def random_program(rule: str, chance: random.Random) -> str:
    def row(blocks: str) -> str:
        return "".join(chance.choices(blocks, k=5))

    if rule == "repeats":
        return f"{chance.randint(2, 99)}({row('FJLRX')}{chance.randint(2, 99)}({row('FJLRX')}))"
    return f"{row('FJLX1')}1/{row('FJRX2')}{'' if 'no recursion' in rule else '1'}/{row('FJLRX')}"


def time_commands(folder: Path, rule: str, size: str, chance: random.Random) -> None:
    level, sheet = folder / "a.level", folder / "class.csv"
    write_level(level, rule, *SIZES[size], chance)
    sheet.write_text("level,program\n" + "".join(f"a,{random_program(rule, chance)}\n" for _ in range(PUPILS)))
    limit = ("--max-blocks", BLOCKS)
    commands = (
        (PROVER, "solve", level, *limit),
        (PROVER, "certify", level, *limit, "--out", folder / "proofs"),
        (CHECKER, folder / "proofs"),
        (PROVER, "audit", level, "--time-limit", 1),
        (PROVER, "report", level, *limit, "--out", folder / "a.html"),
        (PROVER, "grade", level, "--time-limit", 1, "--programs", sheet),
        (PROVER, "run", level, random_program(rule, chance), "--steps"),
        (PROVER, "convert", level, "--out", folder / "converted"),
    )
    print_row(rule, size, *(measure(*command, codes=ANY_OUTCOME).seconds for command in commands))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    chance = random.Random(parser.parse_args().seed)
    commands = ("solve", "certify", "check", "audit", "report", "grade", "run --steps", "convert")
    print_heading(f"Seconds, up to {BLOCKS} blocks", "rule", "level", *commands)
    for rule in RULES:
        for size in SIZES:
            with tempfile.TemporaryDirectory() as folder:
                time_commands(Path(folder), rule, size, chance)


if __name__ == "__main__":
    main()
