#!/usr/bin/env python3
"""A frame of the explorer beside a glider's, and a large forest beside a small one.

Needs Debian's golly, for one of its patterns.
"""

import json
import subprocess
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


def forest_nanoseconds(side: int) -> float:
    """The time that a fire takes, for one cell and one step."""
    lab = RELEASE / "lab"
    arguments = ["fire", "--size", f"{side}x{side}", "--density", "0.9", "--seed", "1", "--json"]
    steps: int = json.loads(subprocess.check_output([str(lab), *arguments]))["steps"]
    seconds = median(timed(ROOT, lab, *arguments) for _ in range(RUNS))
    return 1e9 * seconds / (side * side * steps)


def main() -> None:
    timed(ROOT, "cargo", "build", "--release", "-p", "lab", "--bins", "--examples")
    galaxy = frame_milliseconds(next(GOLLY_PATTERNS.rglob("metapixel-galaxy.mc.gz")))
    glider = frame_milliseconds("glider")
    worst_zoom = max(range(len(galaxy)), key=lambda zoom: galaxy[zoom] / glider[zoom])

    heading("Measured", "Against", "Ratio")
    row(
        "A 200x60 frame in ms: the galaxy at its worst zoom, against a glider",
        galaxy[worst_zoom],
        glider[worst_zoom],
    )
    row(
        "A forest's ns for a cell and a step: 800², against 200²",
        forest_nanoseconds(800),
        forest_nanoseconds(200),
    )


if __name__ == "__main__":
    main()
