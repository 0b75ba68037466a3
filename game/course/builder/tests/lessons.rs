//! Each common error gets the lesson that is true of it, from the real compiler.

use builder::{BuildError, Compiler, Workspace};
use checks::{Exercise, Runner, Source, Step, Work, in_parallel};
use text::{Language, Text};

/// The body of a `neighbours`, which has `grid`, `x` and `y`, and a piece of its lesson.
#[rustfmt::skip]
const IN_NEIGHBOURS: &[(&str, &str)] = &[
    ("for (int i = 0; i < x; i++) {}\n0", "written as in C#"),
    ("foreach (var row in grid) {}\n0", "no `foreach`"),
    ("int n = 0;\nn", "with its type first"),
    ("let t = new bool[x];\n0", "no `new`"),
    ("let b = grid[y, x];\n0", "Two indexes"),
    ("let mut n = 0;\nn++;\nn", "neither `++`"),
    ("if x > 0 { return 1; }\nelif y > 0 { return 2; }\n0", "else if"),
    ("Si x > 0 Alors\n0", "still pseudocode"),
    ("if x > 0 ET y > 0 { return 1; }\n0", "ET is `&&`"),
    ("if x > 0 then return 1;\n0", "no word between"),
    ("for i in 0 to x {}\n0", "`for i in 0..n` stops"),
    ("let n := 0;\nn", "assigns with `=`"),
    ("if x <> y { return 1; }\n0", "not one of Rust's comparisons"),
    ("x > y ? 1 : 0", "An `if` gives a value"),
    ("if 0 < x < 3 { return 1; }\n0", "cannot follow each other"),
    ("Console.WriteLine(x);\n0", "println!"),
    ("let b = Vrai;\n0", "in lower case"),
    ("for i in range(x) {}\n0", "no `range`"),
    ("grid.Length", "asks for a size"),
    ("len(grid)", "asks for a size"),
    ("let b = grid(y, x);\n0", "square brackets"),
    ("let n: int = 0;\n0", "no type named `int`"),
    ("let c = 'ab';\n0", "exactly one character"),
    ("let t = “a”;\n0", "not one of Rust's signs"),
    ("if x > 0 {\n0", "do not pair up"),
    ("let n = 0\nlet m = 0;\nn", "A `;` is missing"),
    ("if x > 0 return 1;\n0", "expects a `{`"),
    ("if x as i32 < 0 { return 1; }\n0", "between brackets"),
    ("if x > 0 { let n = 1; }\nn", "another block"),
    ("n = 0;\nn", "write `let n"),
    ("max(x, y)", "a.max(b)"),
    ("hauteur", "knows its size"),
    ("let count = 0;\ncuont", "No variable named `cuont`"),
    ("let mut t = vec![1];\nt.Add(2);\n0", "adds one item"),
    ("x.min(1, 2)", "number of arguments"),
    ("let n = 0;\nn += 1;\nn", "`let mut n`"),
    ("x = 0;\nx", "is a parameter"),
    ("let t = vec![1];\nt.push(2);\n0", "`let mut`"),
    ("grid[y][x] = true;\n0", "only lets you read"),
    ("let mut all = vec![];\nlet t = vec![1];\nfor _ in 0..x { all.push(t); }\n0", "inside the loop"),
    ("let t = vec![1];\nfor _ in t {}\nt.len()", "has used `t` up"),
    ("let t = vec![1];\nlet u = t;\nt.len()", "given away above"),
    ("let row = grid[y];\n0", "leave a hole"),
    ("let mut t = vec![1];\nlet u = &t;\nt.push(2);\nu.len()", "still lent"),
    ("let n: usize;\nn", "before it has a value"),
    ("for d in -1..=1 { let _ = grid[y + d][x]; }\n0", "never negative"),
    ("let i: i32 = 0;\ngrid[i].len()", "must be a `usize`"),
    ("let b = grid[y][x][0];\n0", "not a list"),
    ("for i in x {}\n0", "cannot go through `x`"),
    ("if x = 3 { return 1; }\n0", "To compare, write `==`"),
    ("x;", "throws away"),
    ("for i in 0..x { return i; }", "without giving its result"),
    ("if x > 0 { 1 }", "Add an `else`"),
    ("if x > 0 { 1 }\n0", "where nothing is waiting"),
    ("if x == 2 || 3 { return 1; }\n0", "Each side"),
    ("x + grid[y][x]", "A boolean is not a number"),
    ("let n: i32 = 0;\nn", "two types of whole numbers"),
    ("x * 0.5", "a decimal one"),
    ("String::new().push(\"a\");\n0", "a character and a text"),
    ("let t: String = \"a\";\n0", "which can grow"),
    ("let mut t = \"\";\nt += \"a\";\n0", "cannot grow"),
    ("for b in &grid[y] { if b { return 1; } }\n0", "a reference to one"),
    ("let t = [0; x];\n0", "vec![value; size]"),
    ("if grid[y] { return 1; }\n0", "a cell, a row and a whole grid"),
    ("match x { 0 => 1 }", "leaves some values out"),
    ("if x > 0:\nreturn 1;\n0", "as it does in Python"),
    ("let t = \"a;\n0", "never closed"),
    ("if x > 0 { return 1; } else (y != 2) { return 2; }\n0", "takes no condition"),
    ("let n = 0;\nif x > 0 { return 1; } else if !grid[y][x] && n = 3 { return 2; }\n0", "cannot be a condition"),
    ("if x > 0 { return 1; };\nelse { return 2; }\n0", "does not follow the `}`"),
    ("0 }\nlet n = 0;\nfn f() {", "outside any function"),
    ("let match = 0;\n0", "is a word of Rust"),
    ("mut n = 0;\nn", "`mut` alone"),
    ("cuont(x)", "No function named `cuont`"),
    ("let t = vec[0];\n0", "is a macro"),
    ("let t = String.new();\n0", "is a type, not a value"),
    ("use itertools::iproduct;\n0", "not one of the lab's crates"),
    ("let t = Vecteur::new();\n0", "does not know `Vecteur`"),
    ("let t = grid.copy();\n0", "`.clone()` makes a copy"),
    ("grid.frobnicate()", "has no `frobnicate`"),
    ("let b = grid.is_empty;\n0", "has to be called"),
    ("x.colonne", "no part named"),
    ("0 }\npub fn get_number_of_neighbours_alive() -> usize { 0", "defined twice"),
    ("fn f() -> usize { x }\nf()", "inside another"),
    ("break;", "only inside a loop"),
    ("fn f(_: &mut usize) {}\nfn g(n: &mut usize) { f(&mut n) }\n0", "a `&mut` already"),
    ("x + 1 = y;\n0", "cannot be given a value"),
    ("let c = \"ab\"[0];\n0", "A text cannot be indexed"),
    ("for row in grid { let _ = grid[row]; }\n0", "is a row or a cell already"),
    ("let n: usize = vec![1].clear();\nn", "this gives nothing"),
    ("if grid[y][x] == '*' { return 1; }\n0", "a boolean and a text"),
    ("fn f(_: &Vec<usize>) {}\nlet t = vec![x];\nf(t);\n0", "must be lent"),
    ("*x", "Remove the star"),
    ("let t = Vec::new();\n0", "cannot work out a type"),
    ("fn f(_: usize, _: bool) {}\nf(true, x);\n0", "one by one"),
    ("Some(x)", "converts nothing by itself"),
    ("let b = grid % grid;\n0", "This operator does not work"),
    ("let t = vec![vec![false, x], y];\n0", "write a semicolon"),
    ("let t = vec![vec![false; x], y];\n0", "write a semicolon"),
    ("let mut t = vec![0; x];\nt[0] = true;\n0", "make it with `false`"),
    ("let c = '/n';\n0", "leaning the other way"),
    ("push_str(\"a\");\n0", "is a method"),
    ("if (x <> 0 OU y <> 0) ET x > 1 { return 1; }\n0", "not one of Rust's comparisons"),
    ("if NON grid[y][x] { return 1; }\n0", "NON is `!`"),
    ("if x > 0 {\n} sinon {\ngrid.len();\n}\n0", "still pseudocode"),
    ("grid[y mod 3].len()", "a remainder with `%`"),
    ("let mut t = String::new();\nfor _ in 0..x {\nt.push('a');\nt + \"a\";\n}\n0", "keeps it nowhere"),
    ("let t = String::new();\nfor _ in 0..x {\nt + \"a\"\n}\n0", "keeps it nowhere"),
    ("x\ntodo!()", "`todo!` is still there"),
];

#[rustfmt::skip]
const ELSEWHERE: &[(Exercise, &str, &str)] = &[
    (Exercise::GenerateGrid, "let b = rng.gen_bool(0.5);\nvec![]", "older version of rand"),
    (Exercise::GenerateGrid, "let r = rand::thread_rng();\nvec![]", "older version of rand"),
    (Exercise::GenerateGrid, "use rand::RngExt;\nrng.random_bool(0,5);\nvec![]", "takes a dot"),
    (Exercise::GenerateGrid, "rng.random_bool(0.5);\nvec![]", "use rand::RngExt;"),
    (Exercise::GenerateGrid, "use rand::RngExt;\nif rng.random() < 0.3 {}\nvec![]", "`random::<f64>()`"),
    (Exercise::GenerateGrid, "use rand::RngExt;\nif rng.random_range(1, 6) == 1 {}\nvec![]", "takes one range"),
    (Exercise::DrawGame, "AfficherSansRetour(\"a\");\nString::new()", "The game displays it"),
    (Exercise::DrawGame, "Console.Write(\"a\");\nString::new()", "The game displays it"),
    (Exercise::DrawGame, "for _ in grid { println!(); }", "`print!` adds nothing"),
    (Exercise::Grow, "grid = vec![vec![true]];", "`*target = value;`"),
    (Exercise::Grow, "grid = Box::leak(Box::default());", "is a parameter"),
    (Exercise::Grow, "let mut next = vec![];\ngrid = &mut next;", "`*target = value;`"),
    (Exercise::Grow, "vec![vec![true]]", "returns nothing"),
    (Exercise::Grow, "get_number_of_neighbours_alive(grid, 0, 0);", "`use neighbours::"),
    (Exercise::Grow, "let t;\n{ let n = 0;\nt = &n; }\ndrop(t);", "would outlive"),
];

#[rustfmt::skip]
const WARNINGS: &[(&str, &str)] = &[
    ("grid[0][0] == true;", "This line compares"),
    ("grid.len() + 1;", "throws it away"),
    ("return;\ngrid.clear();", "never runs"),
    ("if grid.len() - 1 >= 0 { grid.clear(); }", "always gives the same answer"),
    ("if grid.len() >= 0 { grid.clear(); }", "this comparison can go"),
    ("let n = grid.len();", "is never used"),
    ("let mut n = 0;\ngrid[n].clear();", "needs no `mut`"),
    ("let mut n = 0;\nn = 1;\ngrid[n].clear();", "is never read"),
    ("let nbLignes = 0;\ngrid[nbLignes].clear();", "in lower case"),
    ("if (grid.is_empty()) { grid.clear(); }", "brackets are not needed"),
];

fn compiler() -> Compiler {
    Compiler::unconfined(&Workspace::find().unwrap())
}

fn work(exercise: Exercise, file: &str) -> Work {
    Work::default().with(exercise, Step::Rust, Source::new(file.as_bytes()))
}

fn with_body(exercise: Exercise, body: &str) -> String {
    format!("{} {{\n{body}\n}}\n", exercise.rust_header())
}

fn refusal(compiler: &Compiler, exercise: Exercise, file: &str) -> String {
    match Language::English.apply(|| compiler.start(&work(exercise, file), exercise)) {
        Err(BuildError::DoesNotCompile(refusal)) => refusal,
        _ => panic!("this was to be refused:\n{file}"),
    }
}

#[test]
fn each_error_has_its_lesson_and_each_lesson_its_error() {
    let compiler = compiler();
    let in_neighbours = IN_NEIGHBOURS
        .iter()
        .map(|&(body, says)| (Exercise::Neighbours, body, says));
    let cases: Vec<_> = in_neighbours.chain(ELSEWHERE.iter().copied()).collect();
    let outcomes = in_parallel(&cases, |&(exercise, body, says)| {
        let refusal = refusal(&compiler, exercise, &with_body(exercise, body));
        let lesson = refusal
            .split_once("\n\nerror")
            .map_or("", |(lesson, _)| lesson);
        let is_right = lesson.contains(says) && !refusal.contains("help:");
        let miss =
            (!is_right).then(|| format!("{body}\nwas to say {says:?}, and says:\n{refusal}"));
        (lesson.to_owned(), miss)
    });
    let (given, misses): (Vec<String>, Vec<_>) = outcomes.into_iter().unzip();
    let mut misses: Vec<String> = misses.into_iter().flatten().collect();
    for Text(lesson, _) in builder::every_lesson() {
        let placeholders = ["{it}", "{name}", "{other}", "{expected}", "{found}"];
        let pieces = placeholders
            .iter()
            .fold(lesson.to_owned(), |text, name| text.replace(name, "\0"));
        if !given
            .iter()
            .any(|given| pieces.split('\0').all(|piece| given.contains(piece)))
        {
            misses.push(format!("No error above gets this lesson:\n{lesson}"));
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n\n=====\n"));
}

#[test]
fn a_last_semicolon_is_what_is_marked() {
    let file = with_body(Exercise::Neighbours, "    let total = x;\n    total;");
    let refusal = refusal(&compiler(), Exercise::Neighbours, &file);
    let (_, quote) = refusal.split_once("\n\n").unwrap();
    assert!(
        quote.contains("    3 | total;\n      |      ^\n"),
        "{quote}"
    );
}

#[test]
fn an_error_with_no_lesson_keeps_all_the_compilers_words() {
    let file = with_body(Exercise::Grow, "struct A;\nimpl Copy for A {}");
    let refusal = refusal(&compiler(), Exercise::Grow, &file);
    assert!(
        refusal.starts_with("error[E0277]") && refusal.contains("help:"),
        "{refusal}"
    );
}

#[test]
fn a_changed_signature_shows_the_right_one_and_none_of_the_machinery() {
    let compiler = compiler();
    for file in [
        "fn grow(_: &mut Vec<Vec<bool>>) {}",
        "pub fn grow(_: i32) {}",
        "",
    ] {
        let refusal = refusal(&compiler, Exercise::Grow, file);
        assert!(refusal.contains(&Exercise::Grow.rust_header()), "{refusal}");
        assert!(
            !refusal.contains("harness") && !refusal.contains("answer.rs"),
            "{refusal}"
        );
    }
}

#[test]
fn warnings_are_sorted_into_bugs_and_style() {
    let compiler = compiler();
    let remarks = |body| {
        let work = work(Exercise::Grow, &with_body(Exercise::Grow, body));
        Language::English.apply(|| compiler.remarks(&work, Exercise::Grow))
    };
    let of_a_bug = remarks("grid[0][0] == true;");
    assert!(of_a_bug.bug.unwrap().starts_with("This line compares"));

    let of_style = remarks("let mut n = 0;\nlet m = 0;\ngrid[n].clear();");
    assert!(of_style.bug.is_none());
    let mut lines: Vec<_> = of_style.style.iter().map(|remark| &remark[..23]).collect();
    lines.sort();
    assert_eq!(
        lines,
        ["grow/src/lib.rs, line 2", "grow/src/lib.rs, line 3"]
    );
    assert!(remarks("grid.clear(); // println!").style.is_empty());
}

#[test]
fn each_warning_has_its_lesson() {
    let compiler = compiler();
    for (body, says) in WARNINGS {
        let work = work(Exercise::Grow, &with_body(Exercise::Grow, body));
        let remarks = Language::English.apply(|| compiler.remarks(&work, Exercise::Grow));
        let said = remarks.bug.unwrap_or_default() + &remarks.style.concat();
        assert!(said.contains(says), "{body}\n{said}");
    }
}
