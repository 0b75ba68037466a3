#!/usr/bin/env python3
"""Times how long people wait for cargo, beside a bare crate with one insta assertion."""

import argparse
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from common import EXERCISES, ROOT, heading, row, timed

BARE_COLD_RUNS = 3
EDITS = 5

BARE_MANIFEST = """\
[package]
name = "bare"
edition = "2024"
[dev-dependencies]
insta = "1"
"""
BARE_SOURCE = """\
#[test]
fn one() { insta::assert_snapshot!(1 + 1, @"2"); }
"""


@dataclass(frozen=True)
class BareCrate:
    """The seconds that `cargo test` takes in the peer."""

    cold: float
    after_edit: float


def copy_repository(to: Path) -> None:
    """Copies all that git does not ignore, since the benchmark edits files and deletes target/."""
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    listing = subprocess.check_output(command, cwd=ROOT, text=True)
    for name in listing.removesuffix("\0").split("\0"):
        (to / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, to / name)


def answer_files(exercise: str) -> list[str]:
    return [f"{exercise}/src/lib.rs", f"{exercise}/pseudocode.txt"]


def cold(folder: Path, *command: str, may_fail: bool = False) -> float:
    """Seconds with nothing built, but with the libraries downloaded: the network is not timed."""
    timed(folder, "cargo", "fetch")
    shutil.rmtree(folder / "target", ignore_errors=True)
    return timed(folder, *command, may_fail=may_fail)


def after_edit(folder: Path, files: list[str], *command: str) -> float:
    """The median of the seconds from saving `files` to the end of the command."""
    timed(folder, *command)  # Builds everything that the edits will not touch.
    seconds = []
    for number in range(EDITS):
        for file in files:
            path = folder / file
            # At the top, so that every line moves and the function is really compiled again.
            path.write_bytes(f"// edit {number}\n".encode() + path.read_bytes())
        seconds.append(timed(folder, *command))
    return median(seconds)


def measure_bare_crate(folder: Path) -> BareCrate:
    (folder / "src").mkdir(parents=True)
    (folder / "Cargo.toml").write_text(BARE_MANIFEST)
    (folder / "src/lib.rs").write_text(BARE_SOURCE)
    # So that the peer builds the same version of insta as the kit.
    shutil.copy(ROOT / "Cargo.lock", folder)
    return BareCrate(
        cold=median(cold(folder, "cargo", "test") for _ in range(BARE_COLD_RUNS)),
        after_edit=after_edit(folder, ["src/lib.rs"], "cargo", "test"),
    )


def report_repository(repository: Path, bare: BareCrate, *, quick: bool) -> None:
    seconds = cold(repository, "cargo", "test", "-p", "neighbours")
    row("First `cargo test -p neighbours`", seconds, bare.cold)

    for exercise in EXERCISES:
        seconds = after_edit(repository, answer_files(exercise), "cargo", "test", "-p", exercise)
        row(f"Edit, `cargo test -p {exercise}`", seconds, bare.after_edit)

    seconds = cold(repository, "cargo", "run", "--", "--steps", "0")
    row("First `cargo run`", seconds, bare.cold)

    seconds = cold(repository, "cargo", "test", "--workspace")
    row("First `cargo test --workspace`, repository", seconds, bare.cold)

    if not quick:
        row("First `cargo test-all`", cold(repository, "cargo", "test-all"), bare.cold)


def report_handout(handout: Path, bare: BareCrate) -> None:
    # A new handout has only stubs, which fail their tests.
    seconds = cold(handout, "cargo", "test", "--workspace", "--no-fail-fast", may_fail=True)
    row("First `cargo test --workspace`, handout", seconds, bare.cold)

    # With every answer right, the coach cannot stop early at a stub.
    for exercise in EXERCISES:
        for file in answer_files(exercise):
            shutil.copy(ROOT / file, handout / file)

    for exercise in EXERCISES:
        seconds = after_edit(handout, answer_files(exercise), "cargo", "coach")
        row(f"Edit {exercise}, `cargo coach`", seconds, bare.after_edit)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--quick",
        action="store_true",
        help="skip the first `cargo test-all`, which takes minutes",
    )
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        repository = Path(scratch, "kit")
        copy_repository(repository)
        bare = measure_bare_crate(Path(scratch, "bare"))

        heading("Seconds", "Bare crate", "Times as long")
        report_repository(repository, bare, quick=arguments.quick)

        handout = Path(scratch, "handout")
        timed(repository, "cargo", "classroom", "handout", handout)
        report_handout(handout, bare)


if __name__ == "__main__":
    main()
