#!/usr/bin/env python3
"""Whole processes of `lab` beside `bgolly`, which must agree on every population. Needs Debian's golly."""

import json
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from common import ROOT, heading, row, timed

LAB = ROOT / "target/release/lab"
GOLLY = Path("/usr/share/golly/Patterns")


def soup(folder, side, grid):
    rng = random.Random(side)
    rows = (format(rng.getrandbits(side), f"0{side}b").translate(str.maketrans("01", "bo")) for _ in range(side))
    body = re.sub(r"(.)\1+", lambda run: f"{len(run[0])}{run[1]}", "$".join(rows)) + "!"
    path = folder / f"soup-{side}{grid[1:2]}.rle"
    path.write_text(f"x = {side}, y = {side}, rule = B3/S23{grid}\n" + "\n".join(re.findall(r".{0,68}\D", body)) + "\n")
    return path


def measure(*command, runs):
    """The best time, the most memory in MB, and the last line printed."""
    results = []
    for _ in range(runs):
        with tempfile.NamedTemporaryFile("r") as peak, tempfile.TemporaryFile("w+") as output:
            start = time.perf_counter()
            # GNU time, since a child of this script would be charged the script's own memory.
            subprocess.run(["/usr/bin/time", "-f%M", "-o", peak.name, *map(str, command)], stdout=output, stderr=subprocess.DEVNULL, check=True)
            seconds = time.perf_counter() - start
            output.seek(0)
            results.append((seconds, int(peak.read()) / 1024, output.read().strip().splitlines()[-1]))
    return min(results)


def compare(file, generations, hashlife):
    ours = measure(LAB, "run", file, "--steps", generations, "--json", runs=5)
    theirs = measure("bgolly", *(["-h", "-M", "4000"] if hashlife else []), "-m", generations, file, runs=1 if "--quick" in sys.argv else 3)
    if json.loads(ours[2])["population"] != int(theirs[2].split(":")[1].replace(",", "")):
        sys.exit(f"{file}: lab gives {ours[2]}, and bgolly {theirs[2]}")
    return ours, theirs


with tempfile.TemporaryDirectory() as scratch:
    scratch = Path(scratch)
    timed(ROOT, "cargo", "build", "--release", "-p", "lab", "-p", "game")
    work = [
        ("50% soup, 1024² torus, 2,000 generations", soup(scratch, 1024, ":T1024,1024"), 2000, False, 80),
        ("The same with dead edges", soup(scratch, 1024, ":P1024,1024"), 2000, False, 50),
        ("4096², dead edges, 200 generations", soup(scratch, 4096, ":P4096,4096"), 200, False, 15),
        ("Turing machine to 2^20", next(GOLLY.rglob("Turing-Machine-3-state.rle")), 2**20, True, 4),
        ("Metapixel galaxy to 353,280", next(GOLLY.rglob("metapixel-galaxy.mc.gz")), 353280, True, 5),
        ("512² soup on the plane to 10,000", soup(scratch, 512, ""), 10000, True, 7),
    ]
    heading("Seconds", "bgolly", "Times faster")
    memory = []
    for name, file, generations, hashlife, target in work:
        ours, theirs = compare(file, generations, hashlife)
        row(name, ours[0], theirs[0], target, at_most=False)
        memory += [(name, ours[1], theirs[1])] * hashlife
    heading("MB", "bgolly", "Share")
    for name, ours, theirs in memory:
        row(name, ours, theirs, 0.5)

    # The students' own grow runs only inside the game, which also draws every frame.
    file = soup(scratch, 1000, ":P1000,1000")
    game = [ROOT / "target/release/game", "--pattern", file, "--width", 1000, "--height", 1000, "--framerate", 0, "--steps", 100]
    start = time.perf_counter()
    frames = subprocess.check_output(map(str, game), text=True)
    seconds = time.perf_counter() - start
    ours, _ = compare(file, 100, False)
    if frames.rpartition("Step : 100")[2].count("*") != json.loads(ours[2])["population"]:
        sys.exit("the game and lab disagree")
    heading("Seconds", "`game`, with `grow`", "Times faster")
    row("1000², dead edges, 100 generations", ours[0], seconds, 1, at_most=False)
