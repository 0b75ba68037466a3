#!/usr/bin/env python3
"""How long people wait for cargo, beside a bare crate with one insta assertion."""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from common import EXERCISES, ROOT, copy_repository, heading, row, timed


def bare_crate(folder):
    (folder / "src").mkdir(parents=True)
    (folder / "Cargo.toml").write_text('[package]\nname = "bare"\nedition = "2024"\n[dev-dependencies]\ninsta = "1"\n')
    (folder / "src/lib.rs").write_text('#[test]\nfn one() { insta::assert_snapshot!(1 + 1, @"2"); }\n')
    shutil.copy(ROOT / "Cargo.lock", folder)
    return folder


def cold(folder, *command, **options):
    timed(folder, "cargo", "fetch")
    shutil.rmtree(folder / "target", ignore_errors=True)
    return timed(folder, *command, **options)


def after_edit(folder, files, *command, **options):
    timed(folder, *command, **options)
    times = []
    for number in range(5):
        for file in files:
            # At the top, so that every line moves and the function is really compiled again.
            (folder / file).write_text(f"// edit {number}\n" + (folder / file).read_text())
        times.append(timed(folder, *command, **options))
    return median(times)


with tempfile.TemporaryDirectory() as scratch:
    bare = bare_crate(Path(scratch, "bare"))
    kit = copy_repository(Path(scratch, "kit"))
    bare_cold = median(cold(bare, "cargo", "test") for _ in range(3))
    bare_warm = after_edit(bare, ["src/lib.rs"], "cargo", "test")

    heading("Seconds", "Bare crate", "Times as long")
    row("First `cargo test -p neighbours`", cold(kit, "cargo", "test", "-p", "neighbours"), bare_cold, 1.75)
    for name in EXERCISES:
        files = [f"{name}/src/lib.rs", f"{name}/pseudocode.txt"]
        row(f"Edit, `cargo test -p {name}`", after_edit(kit, files, "cargo", "test", "-p", name), bare_warm, 2.5)
    row("First `cargo run`", cold(kit, "cargo", "run", "--", "--steps", "0"), bare_cold, 2.5)
    row("First `cargo test --workspace`, repository", cold(kit, "cargo", "test", "--workspace"), bare_cold, 12)

    timed(kit, "cargo", "classroom", "handout", "../handout")
    handout = Path(scratch, "handout")
    row("First `cargo test --workspace`, handout", cold(handout, "cargo", "test", "--workspace", "--no-fail-fast", may_fail=True), bare_cold, 4)
    for name in EXERCISES:
        for file in ["src/lib.rs", "pseudocode.txt"]:
            shutil.copy(ROOT / name / file, handout / name / file)
    for name in EXERCISES:
        files = [f"{name}/src/lib.rs", f"{name}/pseudocode.txt"]
        row(f"Edit {name}, `cargo coach`", after_edit(handout, files, "cargo", "coach"), bare_warm, 3)
