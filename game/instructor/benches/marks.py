#!/usr/bin/env python3
"""Compares the grader's marks with marks that were given by reading, which are model-labelled.

Each set is a table of labels, beside its answers. With no argument, it measures those of the kit,
and fails if one is marked worse than its limits allow.
"""

import argparse
import csv
import json
import shutil
import statistics
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from common import EXERCISES, ROOT, timed

ANSWERS = ROOT / "game/instructor/answers"
FAR_OFF = 25
# Every step is worth 100, so that its points are its mark.
WEIGHTS = "format = 1\nout_of = 20\nown_share = 0.75\n" + "".join(
    f"[{exercise}]\npseudocode = 100\nrust = 100\n" for exercise in EXERCISES
)


@dataclass(frozen=True)
class Figures:
    correlation: float
    distance: float
    far_off: int
    to_review: int
    misjudged: int

    def are_within(self, limits: "Figures") -> bool:
        return (
            self.correlation >= limits.correlation
            and self.distance <= limits.distance
            and self.far_off <= limits.far_off
            and self.to_review <= limits.to_review
            and self.misjudged <= limits.misjudged
        )


# The worst that each of the kit's sets may give.
LIMITS = {
    ANSWERS / "labels.tsv": Figures(0.93, 5.9, 3, 30, 0),
    ANSWERS / "blind/labels.tsv": Figures(0.93, 6.3, 1, 12, 0),
    ANSWERS / "realistic/labels.tsv": Figures(0.85, 8.0, 0, 9, 0),
}


@dataclass(frozen=True)
class Marked:
    file: str
    kind: str
    by_reading: float
    by_grader: float
    is_final: bool
    mistakes: str

    def distance(self) -> float:
        return abs(self.by_grader - self.by_reading)


def step_of(file: str) -> tuple[str, str]:
    """The name of an answer's step, and the place of its file in the exercise."""
    return ("rust", "src/lib.rs") if file.endswith(".rs") else ("pseudocode", "pseudocode.txt")


def grade(labels: Path, scratch: Path) -> list[Marked]:
    """Hands in each marked answer of a set as a submission of its own."""
    with labels.open(encoding="utf-8") as index:
        rows = list(csv.DictReader(index, delimiter="\t", quoting=csv.QUOTE_NONE))
    rows = [row for row in rows if row["mark"] not in ("-", None)]
    for number, row in enumerate(rows):
        exercise = row["file"].split("/")[0]
        path = scratch / "class" / f"Groupe {number}" / exercise / step_of(row["file"])[1]
        path.parent.mkdir(parents=True)
        shutil.copy(labels.parent / row["file"], path)
    (scratch / "weights.toml").write_text(WEIGHTS)
    options: list[str | Path] = ["--out", scratch / "out", "--weights", scratch / "weights.toml"]
    timed(ROOT, "cargo", "classroom", "grade", scratch / "class", "--lang", "en", *options)

    grades = json.loads((scratch / "out/grades.json").read_text(encoding="utf-8"))
    by_name = {submission["name"]: submission["exercises"] for submission in grades["submissions"]}
    marked = []
    for number, row in enumerate(rows):
        step = by_name[f"Groupe {number}"][row["file"].split("/")[0]][step_of(row["file"])[0]]
        names = [f"{mistake['name']}:{mistake.get('line', '-')}" for mistake in step["mistakes"]]
        is_final = step["reason"] is None
        by_reading = float(row["mark"])
        marked.append(
            Marked(row["file"], row["kind"], by_reading, step["points"], is_final, " ".join(names))
        )
    return marked


def ranks(values: list[float]) -> list[float]:
    """Equal values share the mean of their ranks."""
    ordered = sorted(values)
    return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]


def figures(marked: list[Marked]) -> Figures:
    """The right answers count only in the last figure: they would flatter the others."""
    wrong = [answer for answer in marked if answer.kind != "right"]
    final = [answer for answer in wrong if answer.is_final]
    correlation = statistics.correlation(
        ranks([answer.by_reading for answer in wrong]),
        ranks([answer.by_grader for answer in wrong]),
    )
    return Figures(
        correlation=round(correlation, 2),
        distance=round(statistics.mean(answer.distance() for answer in wrong), 1),
        far_off=sum(answer.distance() > FAR_OFF for answer in final),
        to_review=len(wrong) - len(final),
        misjudged=sum((answer.kind == "right") != (answer.by_grader == 100) for answer in marked),
    )


def row(name: str, marked: list[Marked]) -> str:
    wrong = sum(answer.kind != "right" for answer in marked)
    measured = figures(marked)
    return (
        f"| {name} | {wrong} | {measured.correlation:.2f} | {measured.distance} "
        f"| {measured.far_off} of {wrong - measured.to_review} | {measured.to_review} of {wrong} "
        f"| {measured.misjudged} of {len(marked)} |"
    )


def print_each(marked: list[Marked]) -> None:
    for answer in marked:
        sign = " " if answer.is_final else "?"
        print(
            f"{answer.file:34}{answer.kind:17}{answer.by_reading:4.0f}"
            f"{answer.by_grader:4.0f}{sign} {answer.mistakes}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", type=Path, help="tables with a file, a kind and a mark")
    parser.add_argument("--each", action="store_true", help="also print both marks of each answer")
    arguments = parser.parse_args()

    lines = []
    worse = []
    for labels in arguments.sets or LIMITS:
        with tempfile.TemporaryDirectory() as scratch:
            marked = grade(labels, Path(scratch))
        if arguments.each:
            print_each(marked)
        lines.append(row(labels.parent.name, marked))
        if labels in LIMITS and not figures(marked).are_within(LIMITS[labels]):
            worse.append(f"{labels.parent.name} is marked worse than {LIMITS[labels]}")
    print(
        f"\n| Set | Wrong answers | Rank correlation | Mean distance | Final, over {FAR_OFF} off "
        "| To review | Full points wrongly given or refused |"
    )
    print("|---" * 7 + "|")
    print("\n".join(lines))
    if worse:
        sys.exit("\n".join(worse))


if __name__ == "__main__":
    main()
