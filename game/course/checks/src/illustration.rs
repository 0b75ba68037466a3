//! A failing case as the student sees it: expected beside obtained, with the cell marked.

use text::{shortened, tr};

use crate::case::{Case, Part};
use crate::expected::{Expected, value_panel};
use crate::failure::Difference;
use crate::input::Input;
use crate::picture::{
    Point, console_lines, frame_lines, has_size, marked_rows, points, side_by_side, titled,
};
use crate::window::{Window, draws};
use crate::{Call, Grid, Outcome, Value};

/// The characters that a cell takes in a line: its own, and a space.
const CELL_WIDTH: usize = 2;
const INDENT: usize = 4;

/// The picture, and where the result first goes wrong. `is_modelled` is false for an exercise whose results
/// are not known to have a cell for each of the grid's.
pub(crate) fn illustrate(
    case: &Case,
    outcome: &Outcome,
    is_modelled: bool,
) -> (String, Option<Difference>) {
    let call = &case.call;
    let wrong_cell = |cell: Option<Point>| cell.map(|(x, y)| Difference::Cell(x, y));
    match (call, &case.expected) {
        (
            Call::GenerateGrid { .. },
            Expected::Rows(_) | Expected::Columns(_) | Expected::Shape(_),
        ) => (of_size(case, outcome), None),
        (&Call::Neighbours { x, y, .. }, &Expected::Value(Value::Count(expected))) => (
            of_count(call, (x, y), expected, outcome),
            Some(Difference::Count { expected }),
        ),
        (Call::Grow(_), Expected::Value(Value::Grid(right))) if has_size(right, call.size()) => {
            let (picture, cell) = of_generation(case, right, outcome);
            (picture, wrong_cell(cell))
        }
        (Call::DrawGame(_), Expected::Value(Value::Text(right))) if is_modelled => {
            let (picture, cell) = of_drawing(call, right, outcome);
            (picture, wrong_cell(cell))
        }
        _ => (of_anything(case, outcome), None),
    }
}

pub(crate) fn asked_size(call: &Call) -> String {
    let (width, height) = call.size();
    tr!(
        "    with width = {width}, height = {height}",
        "    avec largeur = {width}, hauteur = {height}"
    )
}

pub(crate) fn expected_and_got(expected: &str, got: &str) -> String {
    tr!(
        "    expected {expected}\n    got      {got}",
        "    attendu {expected}\n    obtenu  {got}"
    )
}

fn of_size(case: &Case, outcome: &Outcome) -> String {
    let mut paragraphs = vec![asked_size(&case.call)];
    if let Some(Value::Grid(grid)) = outcome.value() {
        let (width, height) = match case.expected {
            Expected::Shape(size) => size,
            Expected::Rows(rows) => (case.call.size().0, rows),
            _ => case.call.size(),
        };
        let shortest = grid.iter().map(Vec::len).min().unwrap_or(0);
        let longest = grid.iter().map(Vec::len).max().unwrap_or(0);
        let lengths = if shortest == longest {
            longest.to_string()
        } else {
            tr!("{shortest} to {longest}", "{shortest} à {longest}")
        };
        let describe = |rows: usize, cells: &str| {
            tr!(
                "rows: {rows}, cells in each row: {cells}",
                "lignes : {rows}, cellules par ligne : {cells}"
            )
        };
        paragraphs.extend(draws(&[grid], None));
        paragraphs.push(expected_and_got(
            &describe(height, &width.to_string()),
            &describe(grid.len(), &lengths),
        ));
    }
    paragraphs.join("\n\n")
}

/// The brackets say where the count is made, as they do in the file of cases.
fn of_count(call: &Call, (x, y): Point, expected: i128, outcome: &Outcome) -> String {
    let got = match &outcome.result {
        Ok(Value::Count(count)) => count.to_string(),
        Ok(_) => "?".to_owned(),
        Err(fault) => fault.in_brief().to_string(),
    };
    let mut verdict = vec![
        String::new(),
        tr!("    at x = {x}, y = {y}", "    en x = {x}, y = {y}"),
    ];
    verdict.extend(
        expected_and_got(&expected.to_string(), &got)
            .lines()
            .map(str::to_owned),
    );
    let window = Window::new(call.size(), Some((x, y)));
    side_by_side(&[window.cells_with_axes(call.grid()), verdict], INDENT) + &window.caption()
}

fn of_generation(case: &Case, right: &Grid, outcome: &Outcome) -> (String, Option<Point>) {
    let size = case.call.size();
    let got = match outcome.value() {
        Some(Value::Grid(got)) if has_size(got, size) => Some(got),
        _ => None,
    };
    let mark = got.and_then(|got| match case.part {
        Part::Cell(cell) => Some(cell),
        _ => points(size).find(|&(x, y)| got[y][x] != right[y][x]),
    });
    let window = Window::new(size, mark);
    let got = match (&outcome.result, got) {
        (_, Some(got)) => window.cells(got),
        (Err(fault), _) => vec![String::new(), format!(" {}", fault.in_brief())],
        _ => vec![String::new(), tr!(" another size", " une autre taille")],
    };
    let panels = [
        titled(
            tr!("    before", "    avant"),
            window.cells_with_axes(case.call.grid()),
        ),
        titled(tr!(" expected", " attendu"), window.cells(right)),
        titled(tr!(" got", " obtenu"), got),
    ];
    let mut picture = side_by_side(&panels, INDENT) + &window.caption();
    if let generation @ 1.. = case.generation {
        picture += &tr!(
            "\n    (the starting figure, at generation {generation})",
            "\n    (la figure de départ, à la génération {generation})"
        );
    }
    (picture, mark)
}

fn of_drawing(call: &Call, right: &str, outcome: &Outcome) -> (String, Option<Point>) {
    let (width, height) = call.size();
    let right: Vec<&str> = console_lines(right).collect();
    let got: Option<Vec<&str>> = match outcome.value() {
        Some(Value::Text(text)) => Some(console_lines(text).collect()),
        _ => None,
    };
    let wrong_cell = got.as_ref().and_then(|got| first_difference(&right, got));
    let mark = wrong_cell.map(|(x, y)| (x.min(width - 1), y.min(height - 1)));
    let window = Window::new(call.size(), mark);
    let got = match &outcome.result {
        Err(fault) => vec![String::new(), fault.in_brief().to_string()],
        Ok(_) => framed(&got.unwrap_or_default(), &window),
    };
    let panels = [
        titled(
            tr!("  grid", "  grille"),
            window.cells_with_axes(call.grid()),
        ),
        titled(tr!("expected", "attendu"), framed(&right, &window)),
        titled(tr!("got", "obtenu"), got),
    ];
    (
        side_by_side(&panels, INDENT) + &window.caption(),
        wrong_cell,
    )
}

/// The first cell where two pictures differ. What lies past the end of a line is blank.
fn first_difference(one: &[&str], other: &[&str]) -> Option<Point> {
    (0..one.len().max(other.len())).find_map(|y| {
        let [one, other] =
            [one, other].map(|lines| Vec::from_iter(lines.get(y).unwrap_or(&"").chars()));
        let shown = |line: &[char], column: usize| line.get(column).copied().unwrap_or(' ');
        let mut columns = 0..one.len().max(other.len());
        let column = columns.find(|&column| shown(&one, column) != shown(&other, column))?;
        Some((column / CELL_WIDTH, y))
    })
}

/// What the window shows of a picture, and a little beyond, where a wrong one may have spilt over.
fn framed(lines: &[&str], window: &Window) -> Vec<String> {
    const MOST_SHOWN_COLUMNS: usize = 23;
    const MOST_EXTRA_ROWS: usize = 3;
    let left = CELL_WIDTH * window.columns.start;
    let bottom = lines
        .len()
        .clamp(window.rows.end, window.rows.end + MOST_EXTRA_ROWS);
    let shown = |y: usize| {
        lines
            .get(y)
            .unwrap_or(&"")
            .chars()
            .skip(left)
            .take(MOST_SHOWN_COLUMNS)
            .collect()
    };
    let shown: Vec<String> = (window.rows.start..bottom).map(shown).collect();
    frame_lines(&shown, CELL_WIDTH * window.columns.len() - 1)
}

fn of_anything(case: &Case, outcome: &Outcome) -> String {
    const SHOWN_LINES: usize = 12;
    const SHOWN_COLUMNS: usize = 40;
    let given = match case.call {
        Call::GenerateGrid { .. } => vec![asked_size(&case.call).trim().to_owned()],
        _ => marked_rows(case.call.grid(), case.call.cell()),
    };
    let got = match &outcome.result {
        Ok(value) => value_panel(value),
        Err(fault) => vec![fault.in_brief().to_string()],
    };
    let got = got
        .iter()
        .take(SHOWN_LINES)
        .map(|line| shortened(line, SHOWN_COLUMNS));
    let panels = [
        titled(tr!("given", "départ"), given),
        titled(tr!("expected", "attendu"), case.expected.panel()),
        titled(tr!("got", "obtenu"), got.collect()),
    ];
    side_by_side(&panels, INDENT)
}
