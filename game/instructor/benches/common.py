"""What the benchmarks share: timing a command, and printing Markdown tables of ratios.

Seconds depend on the machine, so each figure is shown beside a peer measured in the same run.
"""

import os
import shlex
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[3]
EXERCISES = ["generate-grid", "neighbours", "draw-game", "grow"]
# Each workspace must build in its own target/: a cold build deletes it, and programs run from it.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "CARGO_TARGET_DIR"}

Command = Sequence[str | Path]


def exit_with_failure(command: Command, output: str) -> NoReturn:
    """Stops the benchmark, since the time of a command that failed means nothing."""
    words = [str(word) for word in command]
    sys.exit(f"{shlex.join(words)} failed:\n{output}")


def timed(folder: Path, *command: str | Path, may_fail: bool = False) -> float:
    """Runs a command in `folder`, and returns the seconds that the whole process took."""
    start = time.perf_counter()
    result = subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True, check=False)
    seconds = time.perf_counter() - start
    if result.returncode != 0 and not may_fail:
        exit_with_failure(command, (result.stdout + result.stderr).decode(errors="replace"))
    return seconds


def heading(value: str, peer: str, ratio: str) -> None:
    """Starts a table, given the titles of the three columns that follow "Work"."""
    print(f"\n| Work | {value} | {peer} | {ratio} |")
    print("|---|---|---|---|", flush=True)


def row(name: str, value: float, peer: float, *, times_faster: bool = False) -> None:
    """Prints a line of the table.

    The ratio is value / peer, as in "times as long". With `times_faster`, it is peer / value.
    """
    ratio = peer / value if times_faster else value / peer
    print(f"| {name} | {figure(value)} | {figure(peer)} | {ratio:.2f} |", flush=True)


def figure(number: float) -> str:
    """Three significant digits, except that a large number is written whole, not as 1.23e+03."""
    return f"{number:.0f}" if number >= 100 else f"{number:.3g}"
