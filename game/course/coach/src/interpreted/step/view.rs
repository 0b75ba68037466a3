//! One screen: the source, what the line did, and below them the variables and the grids.

use cli::Style;
use pseudocode::moment::Moment;
use text::{printable, tr};

use super::film::Film;
use super::panels::{self, cut};

/// The title, the two rules and the keys.
const FIXED_ROWS: usize = 4;
const LEAST_SOURCE_ROWS: usize = 3;
const MOST_VERDICT_ROWS: usize = 5;
const SMALLEST_SCREEN: (usize, usize) = (40, 16);

/// The screen, with no line end after its last row.
pub fn screen(film: &Film, rank: usize, (columns, rows): (usize, usize)) -> String {
    let columns = columns.max(SMALLEST_SCREEN.0);
    let rows = rows.max(SMALLEST_SCREEN.1);
    let Some(moment) = film.moment(rank) else {
        return printable(&film.verdict);
    };
    let room = rows - FIXED_ROWS;
    let panel_rows = room * 2 / 5;
    let mut verdict = Vec::new();
    if rank == film.goal {
        let text = printable(&film.verdict);
        verdict.extend(cli::wrapped(&text, columns).lines().map(String::from));
        verdict.truncate(MOST_VERDICT_ROWS.min(room - panel_rows - LEAST_SOURCE_ROWS));
    }
    let style = if film.goes_wrong {
        Style::Red
    } else {
        Style::Green
    };

    let mut lines = vec![Style::Bold.paint(&title(film, rank, columns))];
    lines.extend(source(
        film.source,
        &moment,
        columns,
        room - panel_rows - verdict.len(),
    ));
    lines.push(rule(&what_it_did(film, &moment), columns));
    lines.extend(verdict.iter().map(|line| style.paint(line)));
    lines.extend(panels::side_by_side(
        &moment,
        film.asked(),
        columns,
        panel_rows,
    ));
    lines.push(rule(&legend(film, &moment), columns));
    lines.push(cut(&keys(film), columns - 1));
    lines.join("\n")
}

fn title(film: &Film, rank: usize, columns: usize) -> String {
    let place = format!("{} / {}", rank + 1, film.last + 1);
    let room = columns - place.len() - 2;
    format!("{:room$}  {place}", cut(&film.title, room))
}

/// The lines around the one that has just been run.
fn source(source: &str, moment: &Moment, columns: usize, rows: usize) -> Vec<String> {
    let lines: Vec<&str> = source.trim_end().split('\n').collect();
    // It moves by half a screen at a time, so that the eye can follow the line within a loop.
    let stride = rows.div_ceil(2);
    let first = moment.line.saturating_sub(rows / 4) / stride * stride;
    let first = first.min(lines.len().saturating_sub(rows));
    let numbered = |index: usize| match lines.get(index) {
        Some(line) => {
            let pointer = if index == moment.line { '>' } else { ' ' };
            let line = line.trim_end().replace('\t', "    ");
            format!("{pointer}{:3} {line}", index + 1)
        }
        None => String::new(),
    };
    let other = |index| cut(numbered(index).trim_end(), columns);

    // The current line is shown whole, at the expense of the others.
    let style = if moment.fails {
        Style::Red
    } else {
        Style::Yellow
    };
    let current = printable(&numbered(moment.line));
    let current = cli::wrapped(&current, columns);
    let current = current
        .lines()
        .take(LEAST_SOURCE_ROWS)
        .map(|part| style.paint(part));

    let mut shown: Vec<String> = (first..moment.line).map(other).chain(current).collect();
    shown.drain(..shown.len().saturating_sub(rows));
    shown.extend((moment.line + 1..).map(other).take(rows - shown.len()));
    shown
}

fn what_it_did(film: &Film, moment: &Moment) -> String {
    let number = moment.line + 1;
    let changed = moment.variables.iter().find(|variable| variable.is_changed);
    let what = match changed {
        _ if moment.fails => tr!("error", "erreur"),
        Some(variable) => format!("{} = {}", variable.name, variable.value),
        None => moment.remark.replace('\n', "\\n"),
    };
    if what.is_empty() {
        return tr!("line {number}", "ligne {number}");
    }
    if let Some(side) = moment.deciding_side.clone() {
        let line = film.source.split('\n').nth(moment.line).unwrap_or_default();
        let side: String = line.chars().take(side.end).skip(side.start).collect();
        return tr!(
            "line {number}: {what}, because of {side}",
            "ligne {number} : {what}, à cause de {side}"
        );
    }
    tr!("line {number}: {what}", "ligne {number} : {what}")
}

fn legend(film: &Film, moment: &Moment) -> String {
    if moment.matrices.is_empty() {
        return String::new();
    }
    let asked = film
        .asked()
        .map(|_| tr!("( ) asked about   ", "( ) demandée   "));
    asked.unwrap_or_default()
        + &tr!(
            "[ ] read   < > written   ! outside",
            "[ ] lue   < > écrite   ! hors de la matrice"
        )
}

fn keys(film: &Film) -> String {
    let goal = if film.goes_wrong {
        tr!("e: to the error", "e : à l'erreur")
    } else {
        tr!("e: to the end", "e : à la fin")
    };
    tr!(
        "→ next   ← back   {goal}   0: to the start   q: quit",
        "→ suivant   ← retour   {goal}   0 : au début   q : quitter"
    )
}

fn rule(label: &str, columns: usize) -> String {
    if label.is_empty() {
        return "─".repeat(columns);
    }
    let label = format!("── {} ", cut(label, columns - 4));
    format!("{label:─<columns$}")
}
