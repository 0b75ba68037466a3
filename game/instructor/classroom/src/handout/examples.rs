//! The sheets' worked examples and the snapshots' results, for a subject that is not the default one.

use checks::{Grid, Passages, frame, frame_grid, grid, name_counts, read_grid, right_model, rules};
use text::{Text, tr};

/// The grid that the sheets work on.
const EXAMPLE: [&str; 3] = ["**..", "**.*", "..*."];
const EXAMPLE_TO_DRAW: [&str; 3] = ["**..", "....", ".*.*"];

pub(super) fn add_to(passages: Passages) -> Passages {
    let before = grid(&EXAMPLE);
    let to_draw = grid(&EXAMPLE_TO_DRAW);
    let picture = right_model().drawing.draw(&to_draw);
    let barred = picture.lines().map(|line| format!("|{line:7}|")).collect();
    let first = (Text("before", "avant"), cells(&before));
    let counted = (
        Text("live neighbours", "voisines vivantes"),
        counts(&before),
    );
    let last = (Text("after", "après"), cells(&grown(&before, 1)));
    let drawn = [
        (Text("grid", "grille"), cells(&to_draw)),
        (Text("picture", "dessin"), barred),
    ];
    passages
        .word("fates", fates())
        .word("example-of-counts", three_counts(&before))
        .word("example-of-picture", side_by_side(&drawn, 13))
        .word(
            "example-of-growth",
            side_by_side(&[first.clone(), last.clone()], 13),
        )
        .word(
            "example-of-rules",
            side_by_side(&[first, counted, last], 20),
        )
}

/// A file of snapshots, in which the kit's own tests expect what the model gives.
pub(super) fn with_snapshots_of_the_subject(source: &str) -> String {
    const TEST: &str = "fn rust_snapshot_";
    let follow = |test: &str| -> Option<String> {
        let (name, _) = test.split_once('(')?;
        let start = || {
            Some(read_grid(
                test.split_once("read_grid(")?.1.split('"').nth(1)?,
            ))
        };
        let expected = match name {
            "one_cell" => count(&start()?, 1, 1).to_string(),
            "counts" => frame(&counts(&start()?).join("\n")),
            "pictures" | "dead_first_row" => frame(&right_model().drawing.draw(&start()?)),
            "row_of_three" => frame_grid(&grown(&start()?, 1)),
            "generations" => frame_grid(&grown(&start()?, 4)),
            _ => return None,
        };
        let (before, snapshot) = test.split_once("@\"")?;
        let (_, after) = snapshot.split_once("\");")?;
        let mut expected = expected
            .trim_end()
            .replace('\\', "\\\\")
            .replace('"', "\\\"");
        if expected.contains('\n') {
            expected = format!("\n{expected}\n").replace('\n', "\n    ");
        }
        Some(format!("{before}@\"{expected}\");{after}"))
    };
    let tests = source
        .split(TEST)
        .map(|test| follow(test).unwrap_or_else(|| test.to_owned()));
    Vec::from_iter(tests).join(TEST)
}

fn count(grid: &Grid, x: usize, y: usize) -> i64 {
    right_model().counting.count(grid, x, y).unwrap_or_default()
}

fn grown(grid: &Grid, generations: usize) -> Grid {
    let model = right_model();
    let next = |grid: Grid, _| model.growing.grow(&model.counting, &grid).unwrap_or(grid);
    (0..generations).fold(grid.clone(), next)
}

fn rows(grid: &Grid, show: impl Fn(usize, usize) -> String) -> Vec<String> {
    let row = |y: usize| Vec::from_iter((0..grid[y].len()).map(|x| show(x, y))).join(" ");
    (0..grid.len()).map(row).collect()
}

fn cells(grid: &Grid) -> Vec<String> {
    rows(grid, |x, y| if grid[y][x] { "*" } else { "." }.to_owned())
}

fn counts(grid: &Grid) -> Vec<String> {
    rows(grid, |x, y| count(grid, x, y).to_string())
}

fn side_by_side(panels: &[(Text, Vec<String>)], width: usize) -> String {
    let mut lines = vec![String::new(); EXAMPLE.len() + 1];
    for (title, rows) in panels {
        let texts = [title.get()]
            .into_iter()
            .chain(rows.iter().map(String::as_str));
        for (line, text) in lines.iter_mut().zip(texts) {
            *line += &format!("{text:width$}");
        }
    }
    fenced(&lines)
}

fn three_counts(grid: &Grid) -> String {
    let mut lines = vec!["  x 0 1 2 3".to_owned()];
    let margins = ["y 0", "  1", "  2"].into_iter().zip(cells(grid));
    for ((margin, row), (x, y)) in margins.zip([(1, 1), (2, 0), (0, 2)]) {
        let gives = Text("gives", "donne");
        lines.push(format!(
            "{margin} {row}      x = {x}, y = {y} {gives} {}",
            count(grid, x, y)
        ));
    }
    fenced(&lines)
}

fn fenced(lines: &[String]) -> String {
    let lines = Vec::from_iter(lines.iter().map(|line| line.trim_end()));
    format!("```text\n{}\n```", lines.join("\n"))
}

fn fates() -> String {
    let fates = rules().fates;
    let mut rows = vec![tr!(
        "| The cell is | Live neighbours | In the next generation |\n|---|---|---|",
        "| La cellule est | Voisines vivantes | À la génération suivante |\n|---|---|---|"
    )];
    let alive = Text("alive", "vivante");
    let dead = Text("dead", "morte");
    for (state, counts, fate) in [
        (alive, fates.survivals, Text("it survives", "elle survit")),
        (alive, !fates.survivals, Text("it dies", "elle meurt")),
        (dead, fates.births, Text("it is born", "elle naît")),
        (
            dead,
            !fates.births,
            Text("it stays dead", "elle reste morte"),
        ),
    ] {
        rows.extend(name_counts(counts).map(|counts| format!("| {state} | {counts} | {fate} |")));
    }
    rows.join("\n")
}
