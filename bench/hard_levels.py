"""Seeded random levels whose optimum is 15 blocks or more."""

import random
from dataclasses import replace
from pathlib import Path

from levels import FAMILIES, Family, random_level
from timing import PROVER, measure

BLOCKS = 15
# Few lights need a larger map to take so many blocks.
HARDER = {"few-flat": ((10, 14), (4, 5)), "few-hilly": ((8, 12), (3, 5)), "many-flat": ((6, 8), (10, 16))}


def harder(family: Family) -> Family:
    sides, lights = HARDER.get(family.name, (family.sides, family.lights))
    return replace(family, sides=sides, lights=lights)


HARD_FAMILIES = (
    *map(harder, FAMILIES),
    Family("many-hilly-wide", (9, 11), (8, 16), hilly=True),
    Family("large", (13, 24), (4, 16), hilly=True),
)


def draw_hard_level(family: Family, chance: random.Random, level: Path) -> None:
    while True:
        level.write_text(random_level(family, chance))
        result = measure(PROVER, "solve", level, "--json", "--max-blocks", BLOCKS - 1, codes=(0, 1, 3)).records()[0]
        if result["lower_bound"] == BLOCKS:
            return
