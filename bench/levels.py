"""Seeded random levels for the benchmarks, in families that stress different parts of the search."""

import random
from dataclasses import dataclass


@dataclass(frozen=True)
class Family:
    name: str
    sides: tuple[int, int]
    lights: tuple[int, int]
    hilly: bool
    sticky: bool = False
    slots: tuple[str, ...] = ("12 8 8",)


FAMILIES = (
    Family("few-flat", (6, 8), (2, 4), hilly=False),
    Family("few-hilly", (6, 8), (2, 4), hilly=True),
    Family("many-flat", (4, 6), (8, 16), hilly=False),
    Family("many-hilly", (4, 6), (8, 16), hilly=True),
    Family("sticky", (5, 8), (6, 20), hilly=True, sticky=True),
    Family("tight-slots", (4, 7), (3, 10), hilly=True, slots=("1 8 8", "3 5 5", "4 6 3", "2 7 4")),
)


def random_level(family: Family, chance: random.Random, side: int = 0, lights: int = 0) -> str:
    """The text of a level; `side` and `lights` override the family's ranges."""
    width, height = (side or chance.randint(*family.sides) for _ in range(2))
    places = [(x, y) for y in range(height) for x in range(width)]
    heights = {place: chance.choice((0, 0, 1, 1, 2) if family.hilly else (0,)) for place in places}
    holes = set(chance.sample(places, len(places) // (12 if family.hilly else 5)))
    tiles = [place for place in places if place not in holes]
    lit = set(chance.sample(tiles, min(len(tiles), lights or chance.randint(*family.lights))))
    start_x, start_y = chance.choice(tiles)

    def cell(place: tuple[int, int]) -> str:
        return "." if place in holes else f"{heights[place]}{'*' if place in lit else ''}"

    rows = "\n".join(" ".join(cell((x, y)) for x in range(width)) for y in range(height))
    return (
        f"slots: {chance.choice(family.slots)}\nlights: {'sticky' if family.sticky else 'toggle'}\n"
        f"start: {start_x} {start_y} {chance.choice('NESW')}\ngrid:\n{rows}\n"
    )


def with_elevators(level: str, share: float, chance: random.Random) -> str:
    """About that share of the tiles without a light become elevators."""
    head, grid = level.split("grid:\n")
    rows = (
        " ".join(tile + "^" * (tile.isdigit() and chance.random() < share) for tile in row.split())
        for row in grid.splitlines()
    )
    return head + "grid:\n" + "\n".join(rows) + "\n"
