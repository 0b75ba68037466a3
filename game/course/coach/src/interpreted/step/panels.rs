//! The variables, the matrices and the output of one moment, side by side.

use std::ops::Range;

use pseudocode::moment::{Matrix, Moment};
use text::{printable, tr};

const GAP: usize = 3;
const WIDEST_VARIABLE: usize = 24;
const WIDEST_CELL: usize = 6;
/// A panel with less room than this is left out.
const NARROWEST_PANEL: usize = 14;

type Panel = Vec<String>;
type Point = (i64, i64);

/// The cell that is `asked` about is marked in the first matrix, which is the function's grid.
pub fn side_by_side(
    moment: &Moment,
    asked: Option<Point>,
    columns: usize,
    rows: usize,
) -> Vec<String> {
    let mut panels = variables(moment, rows);
    let taken = |panels: &[Panel]| panels.iter().map(|panel| width(panel) + GAP).sum::<usize>();
    let has_output = !moment.output.is_empty();

    // Where there is not room for all, the matrices that this line touches come first.
    let most = columns.saturating_sub(taken(&panels)) / (NARROWEST_PANEL + GAP);
    let most = most.saturating_sub(usize::from(has_output)).max(1);
    let mut matrices: Vec<&Matrix> = moment.matrices.iter().collect();
    if matrices.len() > most {
        matrices.sort_by_key(|matrix| matrix.touches.is_empty());
        matrices.truncate(most);
    }
    for (done, matrix) in matrices.iter().enumerate() {
        let left = matrices.len() - done + usize::from(has_output);
        let room = (columns + GAP).saturating_sub(taken(&panels)) / left;
        let asked = asked.filter(|_| std::ptr::eq(*matrix, &moment.matrices[0]));
        panels.push(picture(matrix, asked, room.saturating_sub(GAP), rows));
    }
    if has_output {
        let room = columns.saturating_sub(taken(&panels));
        panels.push(output(&moment.output, room, rows));
    }

    let row = |index: usize| {
        let cells = panels.iter().map(|panel| {
            let width = width(panel) + GAP;
            format!("{:width$}", panel.get(index).map_or("", String::as_str))
        });
        cut(cells.collect::<String>().trim_end(), columns)
    };
    (0..rows).map(row).collect()
}

fn width(panel: &Panel) -> usize {
    let widths = panel.iter().map(|line| line.chars().count());
    widths.max().unwrap_or(0)
}

/// One or two columns of them. The one that has just changed is always among those shown.
fn variables(moment: &Moment, rows: usize) -> Vec<Panel> {
    let changed = moment
        .variables
        .iter()
        .position(|variable| variable.is_changed);
    let hidden = changed.map_or(0, |changed| (changed + 1).saturating_sub(2 * rows));
    let shown = moment.variables.iter().skip(hidden).take(2 * rows);
    let lines: Vec<String> = shown
        .map(|variable| {
            let pointer = if variable.is_changed { '>' } else { ' ' };
            let line = format!("{pointer} {} = {}", variable.name, variable.value);
            cut(&line, WIDEST_VARIABLE)
        })
        .collect();
    lines.chunks(rows).map(<[String]>::to_vec).collect()
}

/// The part of a matrix around the last cell that was touched, with its axes.
fn picture(matrix: &Matrix, asked: Option<Point>, columns: usize, rows: usize) -> Panel {
    const HEADING_ROWS: usize = 2;
    let last = matrix.touches.last();
    let ys = window(
        matrix.height,
        last.map(|touch| touch.y),
        rows - HEADING_ROWS,
    );
    let margin = digits(&ys).max(1) + 1;
    let lengths = matrix.cells.iter().map(|cell| cell.chars().count());
    let inner = lengths.max().unwrap_or(1).clamp(1, WIDEST_CELL);
    let inner = inner.max(matrix.width.to_string().len().saturating_sub(1));
    let room = (columns.saturating_sub(margin) / (inner + 2)).max(1);
    let xs = window(matrix.width, last.map(|touch| touch.x), room);

    let is_cut = |shown: &Range<i64>, length| shown.start > 0 || shown.end < length as i64;
    let mut title = matrix.name.clone();
    if is_cut(&xs, matrix.width) || is_cut(&ys, matrix.height) {
        title += &tr!(" (part)", " (extrait)");
    }
    let axis: String = xs.clone().map(|x| format!("{x:>0$} ", inner + 1)).collect();
    let mut panel = vec![cut(&title, columns), format!("{:margin$}{axis}", "")];
    for y in ys {
        let cells: String = xs
            .clone()
            .map(|x| cell(matrix, (x, y), asked, inner))
            .collect();
        panel.push(format!("{y:>0$} {cells}", margin - 1));
    }
    panel
}

/// At most `room` indexes around the one in focus. They reach it if it is just outside.
fn window(length: usize, focus: Option<i64>, room: usize) -> Range<i64> {
    let (length, room) = (length as i64, room as i64);
    let focus = focus.unwrap_or(0).clamp(-1, length);
    let all = focus.min(0)..length.max(focus + 1);
    let start = (focus - room / 2).min(all.end - room).max(all.start);
    start..all.end.min(start + room)
}

fn digits(indexes: &Range<i64>) -> usize {
    let [first, last] = [indexes.start, indexes.end - 1].map(|index| index.to_string().len());
    first.max(last)
}

fn cell(matrix: &Matrix, (x, y): Point, asked: Option<Point>, width: usize) -> String {
    let is_inside = (0..matrix.width as i64).contains(&x) && (0..matrix.height as i64).contains(&y);
    let touch = matrix
        .touches
        .iter()
        .rfind(|touch| (touch.x, touch.y) == (x, y));
    let content = match (is_inside, touch) {
        (true, _) => cut(&matrix.cells[y as usize * matrix.width + x as usize], width),
        (false, Some(_)) => "!".to_owned(),
        (false, None) => String::new(),
    };
    match touch {
        Some(touch) if touch.is_write => format!("<{content:>width$}>"),
        Some(_) => format!("[{content:>width$}]"),
        None if asked == Some((x, y)) => format!("({content:>width$})"),
        None => format!(" {content:>width$} "),
    }
}

/// The last lines that were displayed, with a mark where the next character will go.
fn output(output: &str, columns: usize, rows: usize) -> Panel {
    let text = format!("{output}_");
    let lines: Vec<&str> = text.split('\n').collect();
    let shown = &lines[lines.len().saturating_sub(rows - 1)..];
    let mut panel = vec![tr!("displayed", "affiché")];
    panel.extend(shown.iter().map(|line| cut(&format!("|{line}"), columns)));
    panel
}

/// A line that takes at most so many columns, and holds no escape code.
pub(super) fn cut(line: &str, columns: usize) -> String {
    let line = printable(line).replace(['\n', '\t'], " ");
    if line.chars().count() <= columns {
        return line;
    }
    line.chars()
        .take(columns.saturating_sub(1))
        .chain(['…'])
        .collect()
}
