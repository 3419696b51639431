"""Runs a command and measures it."""

import json
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PROVER = ROOT / "build" / "lightproof"
CHECKER = ROOT / "build" / "lightproof-check"
VERIFIED = ROOT / "build" / "lightproof-verify"


@dataclass(frozen=True)
class Measured:
    seconds: float
    output: str

    def records(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.output.splitlines()]


def measure(*command: object, repeats: int = 1, codes: tuple[int, ...] = (0,)) -> Measured:
    """The median wall time of `repeats` runs. Any other exit code than `codes` is an error."""
    runs = []
    for _ in range(repeats):
        began = time.perf_counter()
        done = subprocess.run([str(word) for word in command], capture_output=True, text=True, check=False)
        runs.append(Measured(time.perf_counter() - began, done.stdout))
        if done.returncode not in codes:
            raise SystemExit(f"{' '.join(map(str, command))} exited with {done.returncode}: {done.stderr}")
    return sorted(runs, key=lambda run: run.seconds)[repeats // 2]


def measure_with_memory(*command: object, repeats: int = 1, codes: tuple[int, ...] = (0,)) -> tuple[Measured, float]:
    """With its peak megabytes, by GNU time: a child of Python starts with Python's own memory on its account."""
    with tempfile.NamedTemporaryFile("r") as report:
        run = measure("time", "-f", "%M", "-o", report.name, *command, repeats=repeats, codes=codes)
        return run, int(report.read().split()[-1]) / 1024


def peak_megabytes(*command: object) -> float:
    return measure_with_memory(*command, codes=(0, 1, 3))[1]


def print_row(*cells: object) -> None:
    texts = (f"{cell:.3g}" if isinstance(cell, float) else str(cell) for cell in cells)
    print("|", " | ".join(texts), "|", flush=True)


def print_heading(title: str, *columns: str) -> None:
    print(f"\n## {title} ({os.cpu_count()} cores)\n")
    print_row(*columns)
    print("|" + "---|" * len(columns))
