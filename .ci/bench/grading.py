#!/usr/bin/env python3
"""Grading a class, beside `cargo test --workspace` in a fresh folder for each submission.

The peer is timed on PEER_RUNS submissions and scaled to 30: each costs the same cold build.
"""

import random
import shutil
import sys
import tempfile
from pathlib import Path

from common import EXERCISES, ROOT, heading, peak_megabytes, row, timed

PEER_RUNS = 3
SAMPLES = ROOT / "game/course/classroom/samples"


def write_class(folder, size):
    """Two answers in three are right. A comment makes each one differ, so that none is judged only once."""
    rng = random.Random(1970)
    for group in range(1, size + 1):
        for exercise in EXERCISES:
            for file, kind in [("src/lib.rs", "*.rs"), ("pseudocode.txt", "*.txt")]:
                sample = rng.choice(sorted((SAMPLES / exercise / rng.choice(["right", "right", "wrong"])).glob(kind)))
                text = sample.read_bytes()
                encoding = {b"\xff\xfe": "utf-16-le", b"\xfe\xff": "utf-16-be"}.get(text[:2], "ascii")
                path = folder / f"Groupe {group}" / exercise / file
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(text + f"\n// Groupe {group}\n".encode(encoding))
    return folder


def main(scratch):
    timed(ROOT, "cargo", "classroom", "handout", scratch / "handout")
    classroom = ROOT / "target/debug/classroom"
    small = write_class(scratch / "30", 30)
    seconds, _ = peak_megabytes(ROOT, classroom, "grade", small, "--out", scratch / "out-30")
    peer = 0
    for group in range(1, PEER_RUNS + 1):
        fresh = shutil.copytree(scratch / "handout", scratch / f"fresh-{group}")
        shutil.copytree(small / f"Groupe {group}", fresh, dirs_exist_ok=True)
        peer += timed(fresh, "cargo", "test", "--workspace", "--no-fail-fast", may_fail=True) * 30 / PEER_RUNS
    heading("Seconds", "`cargo test` in each", "Times faster")
    row("30 submissions", seconds, peer, 15, at_most=False)
    if "--quick" not in sys.argv:
        many, megabytes = peak_megabytes(ROOT, classroom, "grade", write_class(scratch / "300", 300), "--out", scratch / "out-300")
        heading("Measured", "Against", "Ratio")
        row("300 submissions, seconds, against 30", many, seconds, 11)
        row("300 submissions, the grader's own MB, against 200", megabytes, 200, 1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
