#!/usr/bin/env python3
"""A frame of the explorer beside a glider's, and a large forest beside a small one. Needs Debian's golly."""

import json
import subprocess
from pathlib import Path

from common import ROOT, heading, row, timed

timed(ROOT, "cargo", "build", "--release", "-p", "lab", "--all-features", "--bins", "--examples")


def frames(pattern):
    return [1000 * float(line) for line in subprocess.check_output([ROOT / "target/release/examples/frame-times", pattern]).split()]


def nanoseconds_for_a_cell_and_step(side):
    command = [ROOT / "target/release/lab", "fire", "--size", f"{side}x{side}", "--density", "0.9", "--seed", "1", "--json"]
    steps = json.loads(subprocess.check_output(command))["steps"]
    return 1e9 * min(timed(ROOT, *command) for _ in range(3)) / (side * side * steps)


galaxy = frames(next(Path("/usr/share/golly/Patterns").rglob("metapixel-galaxy.mc.gz")))
worst = max(zip(galaxy, frames("glider")), key=lambda pair: pair[0] / pair[1])
heading("Measured", "Against", "Ratio")
row("A 200x60 frame in ms: the galaxy at its worst zoom, against a glider", *worst, 5)
row("A forest's ns for a cell and a step: 800², against 200²", nanoseconds_for_a_cell_and_step(800), nanoseconds_for_a_cell_and_step(200), 1.2)
