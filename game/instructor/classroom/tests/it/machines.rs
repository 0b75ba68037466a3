//! Grading on machines unlike this one: an older kernel, no Landlock, a linker elsewhere.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::{env, fs};

use checks::{Exercise, Step};
use serde_json::Value;

use crate::fixtures::{Desk, confines, right};
use crate::strace::tampered;

const GRADE: &str = "grade class --out out";
const GRADE_ANYWAY: &str = "grade class --out out --unconfined";
const ASK_LANDLOCK: &str = "landlock_create_ruleset";
const SECRET: &str = "nobody_may_see_this";

/// A right `draw_game` that first runs `code`.
fn after(code: &str) -> String {
    right(Exercise::DrawGame, Step::Rust).replace("// BEGIN SOLUTION", code)
}

fn class(desk: &Desk, answers: &[String]) {
    for (index, answer) in answers.iter().enumerate() {
        desk.write(&format!("class/{index:02}/draw-game/src/lib.rs"), answer);
    }
}

/// What the tool says, once it has exited with `code`.
#[track_caller]
fn run(command: Command, code: i32) -> String {
    let done = assert_cmd::Command::from_std(command).assert().code(code);
    let output = done.get_output();
    String::from_utf8([&output.stdout[..], &output.stderr].concat()).unwrap()
}

fn statuses(desk: &Desk, exercise: &str) -> Vec<String> {
    let grades: Value = serde_json::from_str(&desk.read("out/grades.json")).unwrap();
    let submissions = grades["submissions"].as_array().unwrap().iter();
    submissions
        .map(|submission| &submission["exercises"][exercise]["rust"]["status"])
        .map(|status| status.as_str().unwrap().to_owned())
        .collect()
}

#[track_caller]
fn assert_secret_is_kept(desk: &Desk, said: &str) {
    assert!(!said.contains(SECRET), "{said}");
    for entry in walkdir::WalkDir::new(desk.path("out")) {
        let path = entry.unwrap().into_path();
        let text = fs::read_to_string(&path).unwrap_or_default();
        assert!(!text.contains(SECRET), "{path:?}");
    }
}

/// The tool, with a script first on `PATH` as `cc`, and `home/` as the home folder.
fn with_linker(desk: &Desk, arguments: &str, folder: &str, script: &str) -> Command {
    let cc = format!("{folder}/cc");
    desk.write(&cc, format!("#!/bin/sh\n{script}\n"));
    fs::set_permissions(desk.path(&cc), fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", desk.path(folder).display(), env!("PATH"));
    let home = env::home_dir().unwrap();
    let mut command = desk.command(arguments);
    for (variable, usual) in [("CARGO_HOME", ".cargo"), ("RUSTUP_HOME", ".rustup")] {
        command.env(
            variable,
            env::var_os(variable).unwrap_or(home.join(usual).into()),
        );
    }
    command.env("PATH", path).env("HOME", desk.path("home"));
    command
}

#[test]
fn the_first_landlock_confines_too() {
    let desk = Desk::new();
    desk.write("notes.txt", SECRET);
    let notes = desk.path("notes.txt");
    class(&desk, &[after(&format!("include_str!({notes:?});"))]);
    desk.write_right_answers("class/01");
    let command = tampered(&desk, GRADE, ASK_LANDLOCK, "retval=1:when=1");
    let Some(command) = command.filter(|_| confines()) else {
        return;
    };
    run(command, 0);
    assert_eq!(statuses(&desk, "draw-game"), ["does-not-compile", "passed"]);
    assert_eq!(statuses(&desk, "grow")[1], "passed");
}

#[test]
fn a_linker_elsewhere_is_used_and_opens_nothing_else() {
    if !confines() {
        return;
    }
    for folder in ["opt/gcc/bin", "home/bin"] {
        let desk = Desk::new();
        desk.write("home/notes.txt", SECRET);
        let notes = desk.path("home/notes.txt");
        let needs_it =
            "unsafe extern \"C\" { fn only_here(); } std::hint::black_box(only_here as *const ());";
        let reads = format!("include_str!({notes:?});");
        class(&desk, &[after(needs_it), after(&reads)]);
        let script = "exec /usr/bin/cc \"$@\" -Wl,--defsym=only_here=main";
        run(with_linker(&desk, GRADE, folder, script), 0);
        let expected = ["passed", "does-not-compile"];
        assert_eq!(statuses(&desk, "draw-game"), expected, "{folder}");
    }
}

#[test]
fn the_flag_is_enough_where_a_confined_build_fails() {
    let desk = Desk::new();
    class(&desk, &[after("")]);
    // The probe passes, since only the compiler has this many rules.
    let broken = |arguments| {
        tampered(
            &desk,
            arguments,
            "landlock_add_rule",
            "error=EINVAL:when=9+",
        )
    };
    let Some(command) = broken(GRADE).filter(|_| confines()) else {
        return;
    };
    let said = run(command, 1);
    assert!(said.contains("fails when it is confined"), "{said}");
    assert!(said.contains("--unconfined"), "{said}");
    let said = run(broken(GRADE_ANYWAY).unwrap(), 0);
    assert!(said.contains("UNCONFINED"), "{said}");
    assert_eq!(statuses(&desk, "draw-game"), ["passed"]);
}

#[test]
fn unconfined_an_answer_that_reads_outside_needs_review() {
    let desk = Desk::new();
    desk.write("text.txt", SECRET);
    desk.write("unparsed.rs", format!("{SECRET} ("));
    desk.write("latin1.rs", [SECRET.as_bytes(), b"\xe9"].concat());
    let text = desk.path("text.txt");
    let unparsed = desk.path("unparsed.rs");
    let latin1 = desk.path("latin1.rs");
    let reference = desk.path("references/draw-game/src/lib.rs");
    let answers = [
        format!("include!({reference:?});"),
        format!("#[path = {unparsed:?}] mod theirs;"),
        format!("#[path = {latin1:?}] mod theirs;"),
        format!("compile_error!(include_str!({text:?}));"),
        format!("compile_error!(include_str!({text:?})); mod broken;"),
        format!("std::arch::global_asm!(r#\".include {text:?}\"#);"),
        after(&format!("return include_str!({text:?}).into();")),
        after(&format!("panic!(\"{{:?}}\", include_bytes!({text:?}));")),
        after("return env!(\"PRIVATE\").into();"),
    ];
    class(&desk, &answers);
    desk.write("class/04/draw-game/src/broken.rs", "fn open() {");
    let Some(mut command) = tampered(&desk, GRADE_ANYWAY, ASK_LANDLOCK, "error=ENOSYS") else {
        return;
    };
    command.env("PRIVATE", SECRET);
    let said = run(command, 0);
    assert!(said.contains("UNCONFINED"), "{said}");
    assert_eq!(statuses(&desk, "draw-game"), ["needs-review"; 9]);
    for index in 0..answers.len() {
        let feedback = desk.read(&format!("out/feedback/{index:02}.txt"));
        assert!(feedback.contains("cannot mark it"), "{feedback}");
    }
    assert!(
        desk.read("out/report.html")
            .contains("outside its own files")
    );
    assert_secret_is_kept(&desk, &said);
}

#[test]
fn unconfined_own_modules_and_the_stubs_line_are_not_reads() {
    let desk = Desk::new();
    let header = "#![cfg_attr(doc, doc = include_str!(\"../pseudocode.txt\"))]\n";
    let whole = format!("{header}{}", after(""));
    let unclosed = whole.trim_end().trim_end_matches('}').to_owned();
    let split = "mod drawing; pub use drawing::draw_game;".to_owned();
    class(&desk, &[whole, unclosed, split]);
    desk.write("class/02/draw-game/src/drawing.rs", after(""));
    let Some(command) = tampered(&desk, GRADE_ANYWAY, ASK_LANDLOCK, "error=ENOSYS") else {
        return;
    };
    run(command, 0);
    let expected = ["passed", "does-not-compile", "passed"];
    assert_eq!(statuses(&desk, "draw-game"), expected);
}
