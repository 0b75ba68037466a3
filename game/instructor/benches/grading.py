#!/usr/bin/env python3
"""Times the grading of a class, beside `cargo test --workspace` in a fresh handout for each group.

Then times the search of `cargo coach hint`, and grades a class ten times as large, to show how time
and memory grow. Needs Linux's /proc.
"""

import argparse
import codecs
import random
import shutil
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from common import ENVIRONMENT, EXERCISES, ROOT, Command, exit_with_failure, heading, row, timed

CLASSROOM = ROOT / "target/debug/classroom"
SAMPLES = ROOT / "game/instructor/answers"
ANSWER_FILES = [Path("src/lib.rs"), Path("pseudocode.txt")]
ONE_IN_THREE_WRONG = ["right", "right", "wrong"]
SMALL_CLASS = 30
LARGE_CLASS = 300
# Every submission costs the peer the same cold build, so a few stand for the whole class.
PEER_SUBMISSIONS = 3
SECONDS_BETWEEN_POLLS = 0.01


@dataclass(frozen=True)
class Grading:
    seconds: float
    # The grader's own peak, without the compilers and the answers that it runs.
    megabytes: float


def group_name(number: int) -> str:
    return f"Groupe {number}"


def pick_answer(rng: random.Random, verdicts: list[str], exercise: str, suffix: str) -> bytes:
    """One of the sample answers, with one of these verdicts."""
    verdict = rng.choice(verdicts)
    samples = sorted((SAMPLES / exercise / verdict).glob(f"*{suffix}"))
    return rng.choice(samples).read_bytes()


def with_comment(answer: bytes, comment: str) -> bytes:
    """Appends a comment in the answer's own encoding: some samples are in UTF-16."""
    if answer.startswith(codecs.BOM_UTF16_LE):
        encoding = "utf-16-le"
    elif answer.startswith(codecs.BOM_UTF16_BE):
        encoding = "utf-16-be"
    else:
        encoding = "ascii"
    return answer + f"\n// {comment}\n".encode(encoding)


def write_class(folder: Path, size: int, verdicts: list[str]) -> Path:
    """Writes a submission for each of `size` groups."""
    rng = random.Random(1970)  # Seeded, so that every benchmark grades the same class.
    for number in range(1, size + 1):
        group = group_name(number)
        for exercise in EXERCISES:
            for file in ANSWER_FILES:
                answer = pick_answer(rng, verdicts, exercise, file.suffix)
                path = folder / group / exercise / file
                path.parent.mkdir(parents=True, exist_ok=True)
                # The grader judges identical answers only once, so make each one differ.
                path.write_bytes(with_comment(answer, group))
    return folder


def peak_megabytes_so_far(process_id: int) -> float:
    """Zero for a process that has just ended, whose status no longer tells."""
    for line in Path(f"/proc/{process_id}/status").read_text().splitlines():
        if line.startswith("VmHWM:"):
            _label, kilobytes, _unit = line.split()
            return int(kilobytes) / 1024
    return 0.0


def grade(submissions: Path, out: Path) -> Grading:
    """Runs the grader, and polls its memory: GNU time would count its children too."""
    command: Command = [CLASSROOM, "grade", submissions, "--out", out]
    megabytes = 0.0
    # A file, since a pipe that nobody reads would fill up and block the grader.
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        grader = subprocess.Popen(command, cwd=ROOT, env=ENVIRONMENT, stdout=output, stderr=output)
        while grader.poll() is None:
            megabytes = max(megabytes, peak_megabytes_so_far(grader.pid))
            time.sleep(SECONDS_BETWEEN_POLLS)
        seconds = time.perf_counter() - start
        if grader.returncode != 0:
            output.seek(0)
            exit_with_failure(command, output.read().decode(errors="replace"))
    return Grading(seconds, megabytes)


def cargo_test_seconds_per_submission(handout: Path, submissions: Path, scratch: Path) -> float:
    """The peer: what an instructor would do without the grader."""
    total = 0.0
    for number in range(1, PEER_SUBMISSIONS + 1):
        fresh = scratch / f"fresh-{number}"
        shutil.copytree(handout, fresh)
        shutil.copytree(submissions / group_name(number), fresh, dirs_exist_ok=True)
        # Wrong answers fail their tests.
        total += timed(fresh, "cargo", "test", "--workspace", "--no-fail-fast", may_fail=True)
    return total / PEER_SUBMISSIONS


def report_small_class(scratch: Path, handout: Path) -> Grading:
    submissions = write_class(scratch / "small", SMALL_CLASS, ONE_IN_THREE_WRONG)
    small = grade(submissions, out=scratch / "small-marks")
    again = grade(submissions, out=scratch / "small-marks")
    all_right = write_class(scratch / "right", SMALL_CLASS, ["right"])
    right = grade(all_right, out=scratch / "right-marks")
    peer_seconds = SMALL_CLASS * cargo_test_seconds_per_submission(handout, submissions, scratch)
    heading("Seconds", "`cargo test` in each", "Times faster")
    for name, grading in [("one answer in three wrong", small), ("all right", right)]:
        row(f"{SMALL_CLASS} submissions, {name}", grading.seconds, peer_seconds, times_faster=True)
    heading("Seconds", "The first time", "Times faster")
    row("Grading again", again.seconds, small.seconds, times_faster=True)
    return small


def report_hints(handout: Path) -> None:
    """Times the last hint on each marked answer in Rust, beside `cargo coach` on that answer."""
    for exercise in EXERCISES:
        shutil.copy(ROOT / exercise / "src/lib.rs", handout / exercise / "src/lib.rs")
    timed(handout, "cargo", "coach", may_fail=True)
    waits = []
    for answer in sorted(SAMPLES.glob("*/wrong/[agnp][0-9][0-9].rs")):
        exercise = answer.parents[1].name
        file = handout / exercise / "src/lib.rs"
        shutil.copy(answer, file)
        verdict = timed(handout, "cargo", "coach", exercise, may_fail=True)
        # As if the other hints had been asked for.
        (handout / f"target/coach/{exercise}-rust-hints").write_text("9")
        waits.append((timed(handout, "cargo", "coach", "hint", exercise), verdict))
        shutil.copy(ROOT / exercise / "src/lib.rs", file)
        timed(handout, "cargo", "coach", may_fail=True)
    hints = [hint for hint, _ in waits]
    coach = statistics.median(verdict for _, verdict in waits)
    heading("Seconds", "`cargo coach` after an edit", "Ratio")
    row(f"The last hint, median of {len(hints)} wrong answers", statistics.median(hints), coach)
    row("The slowest of them", max(hints), coach)


def seconds_to_fill_a_worksheet(scratch: Path, groups: int) -> float:
    """Every group has the same answer, so the time goes to finding who is who, and to writing."""
    folder = scratch / f"{groups}-groups"
    rows = ["Identifier,Full name,Group,Grade,Maximum Grade,Feedback comments"]
    for number in range(1, groups + 1):
        sent = folder / "class" / f"{group_name(number)}_{number}_assignsubmission_file"
        sent.mkdir(parents=True)
        shutil.copy(ROOT / "neighbours/pseudocode.txt", sent)
        for student in range(3 * number, 3 * number + 3):
            rows.append(f"Participant {student},Étudiant {student},{group_name(number)},,20,")
    (folder / "sheet.csv").write_text("\n".join(rows), encoding="utf-8")
    options: Command = ["--out", folder / "out", "--worksheet", folder / "sheet.csv"]
    timed(ROOT, CLASSROOM, "grade", folder / "class", *options)
    return timed(ROOT, CLASSROOM, "grade", folder / "class", *options)


def report_worksheet(scratch: Path) -> None:
    heading("Seconds", "90 groups", "Ratio")
    few = seconds_to_fill_a_worksheet(scratch, 90)
    row(
        "Grading 900 groups again, with a worksheet", seconds_to_fill_a_worksheet(scratch, 900), few
    )


def report_large_class(scratch: Path, small: Grading) -> None:
    submissions = write_class(scratch / "large", LARGE_CLASS, ONE_IN_THREE_WRONG)
    large = grade(submissions, out=scratch / "large-marks")
    heading("Measured", "Against", "Ratio")
    row(f"{LARGE_CLASS} submissions, seconds, against {SMALL_CLASS}", large.seconds, small.seconds)
    row(
        f"{LARGE_CLASS} submissions, the grader's own MB, against {SMALL_CLASS}",
        large.megabytes,
        small.megabytes,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help=f"skip the class of {LARGE_CLASS}")
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        handout = scratch / "handout"
        # This also builds CLASSROOM, so that its build is no part of the times.
        timed(ROOT, "cargo", "classroom", "handout", handout)
        small = report_small_class(scratch, handout)
        report_hints(handout)
        report_worksheet(scratch)
        if not arguments.quick:
            report_large_class(scratch, small)


if __name__ == "__main__":
    main()
