#!/usr/bin/env python3
"""Times whole processes of `lab` beside `bgolly`, and then beside `game`.

Each figure is the median of five runs, and both programs must end with the same population.
Needs Debian's golly and time packages.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from statistics import median

from common import ROOT, Command, exit_with_failure, heading, row, timed

LAB = ROOT / "target/release/lab"
GAME = ROOT / "target/release/game"
GOLLY_PATTERNS = Path("/usr/share/golly/Patterns")
RUNS = 5
QUICK_RUNS = 3


class Edges(Enum):
    TORUS = auto()
    DEAD = auto()
    UNBOUNDED = auto()


@dataclass(frozen=True)
class Workload:
    name: str
    pattern: Path
    generations: int
    # Whether bgolly uses HashLife rather than QuickLife. `lab` chooses for itself.
    hashlife: bool = False


@dataclass(frozen=True)
class Program:
    """A command, and how to find the final population in what it prints."""

    command: Command
    read_population: Callable[[str], int]


@dataclass(frozen=True)
class Measurement:
    seconds: float
    megabytes: float
    population: int


@dataclass(frozen=True)
class Comparison:
    workload: Workload
    ours: Measurement
    peer: Measurement


def write_soup(folder: Path, side: int, edges: Edges) -> Path:
    """Writes an RLE file of a square whose cells are alive one time in two."""
    rng = random.Random(side)  # Seeded, so that every benchmark measures the same soup.
    rows = []
    for _ in range(side):
        bits = format(rng.getrandbits(side), f"0{side}b")
        rows.append(bits.replace("0", "b").replace("1", "o"))

    # Golly reads the shape of the grid from the end of the rule.
    grid = {
        Edges.TORUS: f":T{side},{side}",
        Edges.DEAD: f":P{side},{side}",
        Edges.UNBOUNDED: "",
    }[edges]
    header = f"x = {side}, y = {side}, rule = B3/S23{grid}"
    path = folder / f"soup-{side}-{edges.name.lower()}.rle"
    path.write_text("\n".join([header, *run_length_lines(rows)]) + "\n")
    return path


def run_length_lines(rows: list[str]) -> list[str]:
    """The body of an RLE file, in which "ooob" becomes "3ob" and "$" parts the rows."""
    cells = "$".join(rows)
    encoded = re.sub(r"(.)\1+", lambda run: f"{len(run.group())}{run.group(1)}", cells) + "!"
    # A line holds at most 70 characters, and must not end within a count.
    return re.findall(r".{0,68}\D", encoded)


def golly_pattern(name: str) -> Path:
    path = next(GOLLY_PATTERNS.rglob(name), None)
    if path is None:
        sys.exit(f"{name} is not in {GOLLY_PATTERNS}. Run: sudo apt-get install golly")
    return path


def workloads(scratch: Path) -> list[Workload]:
    return [
        Workload(
            "50% soup, 1024² torus, 2,000 generations",
            write_soup(scratch, 1024, Edges.TORUS),
            generations=2000,
        ),
        Workload(
            "The same with dead edges",
            write_soup(scratch, 1024, Edges.DEAD),
            generations=2000,
        ),
        Workload(
            "4096², dead edges, 200 generations",
            write_soup(scratch, 4096, Edges.DEAD),
            generations=200,
        ),
        Workload(
            "Turing machine to 2^20",
            golly_pattern("Turing-Machine-3-state.rle"),
            generations=2**20,
            hashlife=True,
        ),
        Workload(
            "Metapixel galaxy to 353,280",
            golly_pattern("metapixel-galaxy.mc.gz"),
            generations=353_280,
            hashlife=True,
        ),
        Workload(
            "512² soup on the plane to 10,000",
            write_soup(scratch, 512, Edges.UNBOUNDED),
            generations=10_000,
            hashlife=True,
        ),
    ]


def lab(workload: Workload) -> Program:
    def read_population(output: str) -> int:
        return int(json.loads(last_line(output))["population"])

    steps = str(workload.generations)
    return Program([LAB, "run", workload.pattern, "--steps", steps, "--json"], read_population)


def bgolly(workload: Workload) -> Program:
    def read_population(output: str) -> int:
        # Each line is "generation: population", as in "2,000: 36,125".
        _, _, population = last_line(output).partition(":")
        return int(population.replace(",", ""))

    # -M allows HashLife 4,000 MB, so that it is not slowed by collecting garbage.
    algorithm = ["-h", "-M", "4000"] if workload.hashlife else []
    steps = str(workload.generations)
    return Program(["bgolly", *algorithm, "-m", steps, workload.pattern], read_population)


def game(workload: Workload, side: int) -> Program:
    def read_population(output: str) -> int:
        _, _, last_frame = output.rpartition(f"Step : {workload.generations}")
        return last_frame.count("*")

    size = ["--width", str(side), "--height", str(side)]
    pace = ["--framerate", "0", "--steps", str(workload.generations)]
    return Program([GAME, "--pattern", workload.pattern, *size, *pace], read_population)


def last_line(output: str) -> str:
    return output.strip().splitlines()[-1]


def measure(program: Program) -> Measurement:
    """Runs the program once."""
    # The output goes to a file: with a pipe, the program would wait for this script to read it.
    with tempfile.TemporaryFile("w+") as output, tempfile.NamedTemporaryFile("r") as peak:
        # GNU time, since a direct child of this script would be charged the script's own memory.
        command: Command = ["/usr/bin/time", "--format=%M", "-o", peak.name, *program.command]
        start = time.perf_counter()
        result = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, check=False)
        seconds = time.perf_counter() - start
        if result.returncode != 0:
            exit_with_failure(program.command, result.stderr.decode(errors="replace"))

        kilobytes = int(peak.read())
        output.seek(0)
        return Measurement(seconds, kilobytes / 1024, program.read_population(output.read()))


def median_of(runs: list[Measurement]) -> Measurement:
    """Time and memory each have their own median, so the two may come from different runs."""
    return Measurement(
        seconds=median(run.seconds for run in runs),
        megabytes=median(run.megabytes for run in runs),
        population=runs[0].population,
    )


def require_same_population(workload: Workload, ours: Measurement, peer: Measurement) -> None:
    if ours.population != peer.population:
        sys.exit(
            f"{workload.name}: lab ends with {ours.population} live cells, "
            f"and its peer with {peer.population}"
        )


def compare_lab_with(peer: Program, workload: Workload, runs: int) -> Comparison:
    """The two programs take turns, so that a slow spell of the machine falls on both."""
    our_runs = []
    peer_runs = []
    for _ in range(runs):
        our_run = measure(lab(workload))
        peer_run = measure(peer)
        require_same_population(workload, our_run, peer_run)
        our_runs.append(our_run)
        peer_runs.append(peer_run)
    return Comparison(workload, ours=median_of(our_runs), peer=median_of(peer_runs))


def report_against_bgolly(scratch: Path, runs: int) -> None:
    comparisons = []
    heading("Seconds", "bgolly", "Times faster")
    for workload in workloads(scratch):
        comparison = compare_lab_with(bgolly(workload), workload, runs)
        row(workload.name, comparison.ours.seconds, comparison.peer.seconds, times_faster=True)
        comparisons.append(comparison)

    # Only for HashLife, which buys its speed with memory.
    heading("MB", "bgolly", "Share")
    for comparison in comparisons:
        if comparison.workload.hashlife:
            row(comparison.workload.name, comparison.ours.megabytes, comparison.peer.megabytes)


def report_against_game(scratch: Path, runs: int) -> None:
    """The students' `grow` runs only inside the game, which also draws every frame."""
    side = 1000
    workload = Workload(
        "1000², dead edges, 100 generations",
        write_soup(scratch, side, Edges.DEAD),
        generations=100,
    )
    comparison = compare_lab_with(game(workload, side), workload, runs)
    # Both programs are ours, so bgolly confirms the population that they agree on.
    require_same_population(workload, comparison.ours, measure(bgolly(workload)))
    heading("Seconds", "`game`, with `grow`", "Times faster")
    row(workload.name, comparison.ours.seconds, comparison.peer.seconds, times_faster=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--quick", action="store_true", help=f"run each program {QUICK_RUNS} times, not {RUNS}"
    )
    runs = QUICK_RUNS if parser.parse_args().quick else RUNS

    timed(ROOT, "cargo", "build", "--release", "-p", "game")
    timed(ROOT / "game/instructor", "cargo", "build", "--release", "-p", "lab")
    with tempfile.TemporaryDirectory() as scratch:
        report_against_bgolly(Path(scratch), runs)
        report_against_game(Path(scratch), runs)


if __name__ == "__main__":
    main()
