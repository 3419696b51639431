#!/usr/bin/env python3
"""Computes every row of the Lights Out reference tables, and the terms past them, and prints the times."""

import argparse
import tempfile
from pathlib import Path

from timing import CHECKER, PROVER, ROOT, measure, peak_megabytes, print_heading, print_row


def reference(name: str) -> list[list[str]]:
    lines = (ROOT / "tests" / "data" / "lights-out" / f"{name}.tsv").read_text().splitlines()
    return [line.split("\t") for line in lines[1:]]


def tables() -> None:
    print_heading("Reference tables", "table", "rows that agree", "s")
    for name, field, options in (
        ("min_clicks", "clicks", ()),
        ("flip", "clicks", ()),
        ("nullity", "nullity", ("--any",)),
        ("torus_nullity", "nullity", ("--any", "--torus")),
    ):
        rows, seconds = reference(name), 0.0
        for board, expected, *_ in rows:
            run = measure(PROVER, "lights-out", board, "--json", *options)
            seconds += run.seconds
            if run.records()[0][field] != int(expected):
                raise SystemExit(f"{name}: {board} gives {run.records()[0][field]}, not {expected}")
        print_row(name, len(rows), seconds)
    run = measure(ROOT / "build" / "all-positions")
    if [line.split("\t") for line in run.output.splitlines()] != reference("distribution_5x5"):
        raise SystemExit(f"distribution_5x5 differs:\n{run.output}")
    print_row("distribution_5x5", len(run.output.splitlines()), run.seconds)


def huge() -> None:
    print_heading("100000x100000", "two plain passes s", "--any s", "ratio", "peak MB")
    command = (PROVER, "lights-out", "100000x100000", "--any")
    plain, ours = measure(ROOT / "build" / "plain-chase", 100000, repeats=5), measure(*command, repeats=5)
    print_row(plain.seconds, ours.seconds, ours.seconds / plain.seconds, peak_megabytes(*command))


def new_terms() -> None:
    print_heading("Past the table", "n", "nullity", "fewest clicks", "solve s", "check s")
    with tempfile.TemporaryDirectory() as folder:
        certificate = Path(folder) / "board.cert"
        for side in (*range(79, 131), *range(132, 159)):
            options = ("--json", "--time-limit", 3600, "--out", certificate)
            solved = measure(PROVER, "lights-out", f"{side}x{side}", *options)
            checked = measure(CHECKER, certificate)
            if "and no fewer" not in checked.output:
                raise SystemExit(f"the certificate for {side} does not claim the minimum")
            result = solved.records()[0]
            print_row(side, result["nullity"], result["clicks"], solved.seconds, checked.seconds)


def main() -> None:
    parts = {part.__name__: part for part in (tables, huge, new_terms)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    only = parser.parse_args().only
    measure("cmake", "--build", ROOT / "build", "--target", "plain-chase", "all-positions")
    for part in only:
        parts[part]()


if __name__ == "__main__":
    main()
