#!/usr/bin/env python3
"""A frame of the explorer beside a glider's, and a large forest beside a small one.

Needs Debian's golly, for one of its patterns.
"""

import subprocess
import tempfile
from pathlib import Path
from statistics import median

from common import ROOT, heading, row, timed

RELEASE = ROOT / "target/release"
GOLLY_PATTERNS = Path("/usr/share/golly/Patterns")
RUNS = 5


def frame_milliseconds(pattern: str | Path) -> list[float]:
    """The time that a frame takes, at each zoom."""
    printed = subprocess.check_output([RELEASE / "examples/frame-times", pattern])
    return [1000 * float(seconds) for seconds in printed.split()]


def fire_seconds(sides: list[int], *flags: str | Path) -> list[float]:
    """The whole process, for a square forest of each side. The sizes take turns."""
    fires = [["fire", "--size", f"{side}x{side}", "--seed", "1", *flags] for side in sides]
    rounds = [[timed(ROOT, RELEASE / "lab", *fire) for fire in fires] for _ in range(RUNS)]
    return [median(seconds) for seconds in zip(*rounds, strict=True)]


def main() -> None:
    timed(
        ROOT / "game/instructor", "cargo", "build", "--release", "-p", "lab", "--bins", "--examples"
    )
    galaxy = frame_milliseconds(next(GOLLY_PATTERNS.rglob("metapixel-galaxy.mc.gz")))
    glider = frame_milliseconds("glider")
    worst_zoom = max(range(len(galaxy)), key=lambda zoom: galaxy[zoom] / glider[zoom])

    heading("Measured", "Against", "Ratio")
    row(
        "A 200x60 frame in ms: the galaxy at its worst zoom, against a glider",
        galaxy[worst_zoom],
        glider[worst_zoom],
    )
    row("A fire in seconds: 1000², against 500²", *fire_seconds([1000, 500], "--json"))
    with tempfile.TemporaryDirectory() as scratch:
        film = Path(scratch) / "fire.gif"
        row("The same, as a GIF", *fire_seconds([1000, 500], "--out", film))


if __name__ == "__main__":
    main()
