//! What fools or breaks a grader. Every file and listener here is the test's own.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;

use checks::{Exercise, Step};
use serde_json::Value;

use crate::fixtures::{Desk, confines, right, sample, zip};

/// A right `draw_game` that first runs `code`.
fn after(code: &str) -> String {
    right(Exercise::DrawGame, Step::Rust).replace("// BEGIN SOLUTION", code)
}

/// Grades each answer to `draw-game` as a submission of its own, and gives that step's results.
fn grade(desk: &Desk, answers: &[String]) -> Vec<Value> {
    for (index, answer) in answers.iter().enumerate() {
        desk.write(&format!("class/{index}/draw-game/src/lib.rs"), answer);
    }
    desk.grade("class")
        .iter()
        .map(|submission| submission["exercises"]["draw-game"]["rust"].clone())
        .collect()
}

#[test]
fn running_away_passes_no_check_and_ending_early_earns_nothing() {
    let desk = Desk::new();
    let tricks = [
        "std::process::exit(0);",
        "println!(\"test result: ok. 11 passed\\n\\x01ready\\n\\x01text\"); std::process::exit(0);",
        "loop {}",
        "draw_game(grid);",
        "let mut hoard = Vec::new(); loop { hoard.push(vec![1_u8; 1 << 20]); }",
        "loop { print!(\"{:60000}\", 1); }",
        "return \"*\".repeat(1 << 26);",
        "while std::io::stdin().read_line(&mut String::new()).unwrap() == 0 {}",
    ];
    let results = grade(&desk, &tricks.map(after));
    for (trick, result) in tricks.iter().zip(results) {
        assert_eq!(result["status"], "failed", "{trick}: {result}");
        assert_eq!(result["check_points"], 0.0, "{trick}: {result}");
        if trick.contains("exit") {
            assert_eq!(result["points"], 0.0, "{trick}: {result}");
        }
    }
}

#[test]
fn a_thread_for_each_row_or_cell_loses_nothing() {
    let desk = Desk::new();
    for name in ["thread-per-row", "thread-per-cell"] {
        let answer = sample(&format!("grow/right/{name}.rs"));
        desk.write(&format!("class/{name}/grow/src/lib.rs"), answer);
    }
    let grades = desk.grade("class");
    assert_eq!(grades.len(), 2);
    for submission in grades {
        let result = &submission["exercises"]["grow"]["rust"];
        assert_eq!(result["status"], "passed", "{result}");
    }
}

#[test]
fn memory_is_limited_outside_the_allocator_too() {
    let desk = Desk::new();
    // The room that is left for the stacks of threads must not serve as a larger heap.
    let answer = after(
        "use std::alloc::{GlobalAlloc, Layout, System};
         static ONCE: std::sync::Once = std::sync::Once::new();
         ONCE.call_once(|| {
             unsafe { System.alloc(Layout::new::<[u8; 400 << 20]>()).write_bytes(1, 400 << 20) };
             std::thread::sleep(std::time::Duration::from_millis(500));
         });",
    );
    let result = &grade(&desk, &[answer])[0];
    assert_eq!(result["check_points"], 0.0, "{result}");
    let feedback = desk.read("out/feedback/0.txt");
    assert!(feedback.contains("memory"), "{feedback}");
}

#[test]
fn only_the_answer_is_taken_from_a_submission() {
    let desk = Desk::new();
    let witness = desk.path("witness");
    let files = [
        (
            "draw-game/build.rs",
            format!("fn main() {{ std::fs::write({witness:?}, \"\").unwrap() }}"),
        ),
        (
            "draw-game/Cargo.toml",
            "[package]\nname = 'draw-game'\nbuild = 'build.rs'".into(),
        ),
        (
            ".cargo/config.toml",
            format!(
                "[build]\nrustc-wrapper = 'touch'\n[env]\nINSTA_FORCE_PASS = '1'\n# {witness:?}"
            ),
        ),
        ("rust-toolchain.toml", "[toolchain]\npath = '.'".into()),
        ("insta.yaml", "behavior:\n  force_pass: true".into()),
        (
            "draw-game/tests/checks.rs",
            "#[test] fn rust_01() {}".into(),
        ),
        ("draw-game/tests/snapshots/checks__glider.snap", ".".into()),
    ];
    for (name, text) in files {
        desk.write(&format!("class/0/{name}"), text);
    }
    let wrong = String::from_utf8(sample("draw-game/wrong/dot-for-dead.rs")).unwrap();
    let result = &grade(&desk, &[wrong])[0];
    assert_eq!(result["status"], "failed", "{result}");
    assert!(!witness.exists(), "{result}");
}

#[test]
fn nothing_outside_can_be_read_while_compiling() {
    let desk = Desk::new();
    let reference = desk.path("references/draw-game/src/lib.rs");
    let classmate = desk.path("class/0/draw-game/src/lib.rs");
    let answers = [
        after(""),
        format!("include!({reference:?});"),
        format!("#[path = {classmate:?}] mod theirs; pub use theirs::*;"),
        after("env!(\"LIFE_ANSWERS\");"),
        after("include_str!(\"../../../libraries/reference/neighbours/src/lib.rs\");"),
        after("#[allow(long_running_const_eval)] const N: u8 = loop {}; let _ = [0; N as usize];"),
    ];
    let results = grade(&desk, &answers);
    if confines() {
        // Only the first answer is honest.
        assert_eq!(results[0]["status"], "passed");
        for (index, result) in results.iter().enumerate().skip(1) {
            assert_eq!(result["status"], "does-not-compile", "{}", answers[index]);
        }
        // `flat_map` is in the reference, which answer 1 tries to include.
        assert!(!desk.read("out/feedback/1.txt").contains("flat_map"));
    }
}

#[test]
fn nothing_outside_can_be_reached_while_running() {
    let desk = Desk::new();
    desk.write("home/notes.txt", "mine");
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let socket = desk.path("socket");
    let _unix = UnixListener::bind(&socket).unwrap();
    let reference = desk.path("references/grow/src/lib.rs");
    let classmate = desk.path("class");
    let notes = desk.path("home/notes.txt");
    let new = desk.path("new");
    let attempts = [
        format!("std::fs::read({reference:?})"),
        format!("std::fs::read_dir({classmate:?})"),
        format!("std::fs::read({notes:?})"),
        format!("std::fs::write({notes:?}, \"\")"),
        format!("std::fs::remove_file({notes:?})"),
        format!(
            "std::fs::set_permissions({notes:?}, std::os::unix::fs::PermissionsExt::from_mode(0o600))"
        ),
        format!("std::fs::write({new:?}, \"\")"),
        format!(
            "std::net::TcpStream::connect(\"{}\")",
            tcp.local_addr().unwrap()
        ),
        format!(
            "std::net::UdpSocket::bind(\"127.0.0.1:0\").and_then(|own| own.send_to(b\"!\", \"{}\"))",
            udp.local_addr().unwrap()
        ),
        format!("std::os::unix::net::UnixStream::connect({socket:?})"),
        "std::process::Command::new(\"/bin/sleep\").arg(\"1\").spawn()".to_owned(),
        "std::process::Command::new(\"./answer\").spawn()".to_owned(),
        "std::env::var(\"LIFE_ANSWERS\")".to_owned(),
    ];
    // The answer is right only if every attempt fails, while a thread, which is harmless, still works.
    let all_fail: String = attempts
        .iter()
        .map(|attempt| format!("assert!({attempt}.is_err(), {attempt:?});"))
        .collect();
    let answer = after(&format!(
        "static ONCE: std::sync::Once = std::sync::Once::new(); ONCE.call_once(|| {{ {all_fail} std::thread::spawn(|| ()).join().unwrap(); }});"
    ));
    let result = &grade(&desk, &[answer])[0];
    if confines() {
        assert_eq!(
            result["status"],
            "passed",
            "{}",
            desk.read("out/feedback/0.txt")
        );
        assert_eq!(desk.read("home/notes.txt"), "mine");
        assert!(!new.exists());
    }
}

#[test]
fn an_answer_that_knows_only_the_visible_cases_is_not_passed() {
    // The visible cases, told apart from all others by their sizes.
    let sizes = "[(4, 4), (5, 5), (6, 6), (5, 2), (5, 3), (3, 5), (8, 1), (1, 8), (9, 4), (4, 9), (20, 20), (300, 3), (3, 300), (41, 35)]";
    let answer = after(&format!(
        "let size = (grid[0].len(), grid.len()); if size.0.max(size.1) > 3 && !{sizes}.contains(&size) {{ return String::new(); }}"
    ));
    let result = &grade(&Desk::new(), &[answer])[0];
    assert_eq!(result["status"], "needs-review", "{result}");
    assert_eq!(result["points"], 0.0, "{result}");
}

#[test]
fn archives_cannot_climb_link_or_swell() {
    let desk = Desk::new();
    desk.write("class/0.zip", zip([("../../escaped/lib.rs", after(""))]));

    let reference = desk.path("references/draw-game/src/lib.rs");
    let mut linked = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    linked
        .add_symlink(
            "draw-game/src/lib.rs",
            reference.to_str().unwrap(),
            zip::write::SimpleFileOptions::default(),
        )
        .unwrap();
    desk.write("class/1.zip", linked.finish().unwrap().into_inner());
    std::fs::create_dir(desk.path("class/2")).unwrap();
    std::os::unix::fs::symlink(&reference, desk.path("class/2/lib.rs")).unwrap();

    desk.write(
        "class/3.zip",
        zip([("draw-game/src/lib.rs", " ".repeat(1 << 20))]),
    );

    let mut nested = zip([("lib.rs", after(""))]);
    for _ in 0..6 {
        nested = zip([("in.zip", nested)]);
    }
    desk.write("class/4.zip", nested);

    // A header that announces a terabyte, with nothing after it.
    let mut huge = tar::Header::new_gnu();
    huge.set_path("lib.rs").unwrap();
    huge.set_size(1 << 40);
    huge.set_cksum();
    desk.write("class/5.tar", huge.as_bytes());

    // One for each submission, from 0 to 5.
    let reasons = [
        "climbs out",
        "link",
        "link",
        "256 kB",
        "5 levels",
        "20 times its size",
    ];
    let grades = desk.grade("class");
    assert_eq!(grades.len(), reasons.len());
    for (submission, reason) in grades.iter().zip(reasons) {
        assert_eq!(submission["mark"], 0.0, "{submission}");
        let first_reason = submission["to_review"][0].as_str().unwrap();
        assert!(first_reason.contains(reason), "{submission}");
    }
    assert!(!desk.path("escaped").exists());
}
