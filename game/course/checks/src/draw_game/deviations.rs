//! The ways in which a picture departs from the model's.

use model::{Drawing, Sides, Texts, Trim};
use text::shortened;

use super::mistakes::*;
use crate::fit::{Deviation, Deviations, Effort, Seen, fit, name_sides, value_for};
use crate::input::Input;
use crate::mistake::{Mistake, Row};
use crate::picture::{console_lines, grid};
use crate::rules::rules;
use crate::{Call, Crash, Outcome, Value};

/// They are all square, since a mistake of axes may crash on others. The last has no symmetry, a dead row, a
/// row that starts dead, and a live cell on every edge.
const TELLING: [&[&str]; 6] = [
    &["*"],
    &["."],
    &["**", "**"],
    &["***", "***", "***"],
    &["***", "*.*", "***"],
    &[".**.*", "..*..", ".....", "*..**", ".*..*"],
];

pub(super) fn telling_calls() -> Vec<Call> {
    TELLING.map(|rows| Call::DrawGame(grid(rows))).into()
}

pub(super) fn account(seen: &[Seen], effort: Effort) -> Option<Vec<Mistake>> {
    let of_texts = |texts: Texts| {
        let mistakes = name_texts(&texts);
        let apply = move |model: &mut model::Model| model.drawing.texts.clone_from(&texts);
        (!mistakes.is_empty()).then(|| Deviation::of_several(mistakes, apply))
    };
    let deviations = Deviations {
        read_off: Vec::from_iter(read_texts(seen).and_then(of_texts)),
        listed: listed(),
        vague: Deviation::of_sizes([]),
    };
    fit(&deviations, seen, effort)
}

fn listed() -> Vec<Deviation> {
    let with = |row: &'static Row, apply: fn(&mut Drawing)| {
        Deviation::new(row.found(), move |model| apply(&mut model.drawing))
    };
    let mut listed = vec![
        with(TURNED, |drawing| drawing.is_turned = true).unknown_on(Call::is_oblong),
        with(UPSIDE_DOWN, |drawing| drawing.is_upside_down = true),
        with(MIRRORED, |drawing| drawing.is_mirrored = true),
        with(SKIPS_DEAD_ROWS, |drawing| drawing.skips_dead_rows = true),
        with(LINE_NOT_EMPTIED, |drawing| drawing.keeps_the_line = true),
        with(TRIMS_EACH_LINE, |drawing| drawing.trim = Trim::EachLine),
        with(TRIMS_THE_PICTURE, |drawing| drawing.trim = Trim::Picture),
    ];
    for sides in Sides::EACH
        .into_iter()
        .chain([Sides::FIRST, Sides::LAST, Sides::ALL])
    {
        let mistake = SKIPS_BORDER.with(|| name_sides(sides));
        listed.push(Deviation::new(mistake, move |model| {
            model.drawing.skipped = sides
        }));
    }
    listed
}

/// The answer's six texts, from what one more cell or row adds to its picture.
fn read_texts(seen: &[Seen]) -> Option<Texts> {
    let [live, dead, four, nine, ring, _] =
        TELLING.map(|rows| match value_for(seen, &Call::DrawGame(grid(rows)))? {
            Value::Text(text) => Some(text.replace("\r\n", "\n")),
            _ => None,
        });
    let live = live?;
    let dead = dead?;
    let shared = |one: &mut dyn Iterator<Item = (char, char)>| -> usize {
        let same = one.take_while(|(one, other)| one == other);
        same.map(|(character, _)| character.len_utf8()).sum()
    };
    let (start, rest) = live.split_at(shared(&mut live.chars().zip(dead.chars())));
    let end_length = shared(&mut rest.chars().rev().zip(dead[start.len()..].chars().rev()));
    let (alive, end) = rest.split_at(rest.len() - end_length);

    let inside =
        |picture: Option<String>| Some(picture?.strip_prefix(start)?.strip_suffix(end)?.to_owned());
    let four = inside(four)?;
    let nine = inside(nine)?;
    let ring = inside(ring)?;
    // Nine cells have one cell and two gaps between cells more than twice four.
    let gap = nine.len().checked_sub(2 * four.len() + alive.len())? / 2;
    let between_cells = four.get(alive.len()..alive.len() + gap)?;
    let two = [alive, between_cells, alive].concat();
    let between_rows = four.strip_prefix(&two)?.strip_suffix(&two)?;
    let half = (nine.len() - alive.len()) / 2;
    let dead = ring
        .strip_prefix(nine.get(..half)?)?
        .strip_suffix(nine.get(half + alive.len()..)?)?;
    Some(Texts {
        dead: dead.to_owned(),
        between_cells: between_cells.to_owned(),
        between_rows: between_rows.to_owned(),
        start: start.to_owned(),
        alive: alive.to_owned(),
        end: end.to_owned(),
    })
}

fn name_texts(texts: &Texts) -> Vec<Mistake> {
    let right = rules();
    let Texts {
        start,
        alive,
        dead,
        between_cells,
        between_rows,
        end,
    } = texts;
    let line_ends = |text: &str| text.matches('\n').count();
    let [live_cell, dead_cell] = [alive, dead].map(|cell| format!("{cell}{between_cells}"));
    let [live_width, dead_width] = [&live_cell, &dead_cell].map(|cell| cell.chars().count());
    let all = [start, alive, dead, between_cells, between_rows, end]
        .map(String::as_str)
        .concat();
    let has_bars = start.contains('|');
    if alive.trim() == dead.trim() {
        return Vec::new();
    }

    let characters = if dead.contains(right.alive) && !alive.contains(right.alive) {
        Some(INVERTED.found())
    } else if all.contains("/n") {
        Some(SLASH.found())
    } else if dead.trim() == "." && right.dead != '.' && alive.contains(right.alive) {
        Some(DOTS_FOR_DEAD_CELLS.found())
    } else if has_bars {
        Some(BARS.found())
    } else if let Some(mistake) = stranger_in(&all) {
        Some(mistake)
    } else {
        let lacks_it = !dead.is_empty() && !dead_cell.contains(right.dead);
        (lacks_it && right.dead != ' ').then(|| BLANK_DEAD_CELLS.with(|| right.dead.to_string()))
    };
    let cells = if line_ends(&live_cell) > 0 {
        let also_ends_rows = line_ends(between_rows) > line_ends(between_cells);
        Some(if also_ends_rows {
            LINE_PER_CELL_AND_ROW
        } else {
            LINE_PER_CELL
        })
    } else {
        match (live_width, dead_width) {
            (2, 2) => None,
            (_, 0) => Some(SKIPS_DEAD_CELLS),
            (1, 1) => Some(NO_SPACES),
            _ if dead_width < live_width => Some(NARROW_DEAD_CELLS),
            _ => Some(UNEVEN_SPACES),
        }
    };
    let rows = match line_ends(between_rows) {
        _ if line_ends(&live_cell) > 0 || all.contains("/n") => None,
        0 => Some(ONE_LINE),
        1 => None,
        _ => Some(BLANK_LINES),
    };
    let margin = if line_ends(start) > 0 {
        Some(BLANK_FIRST_LINE)
    } else {
        (start.starts_with(' ') && !has_bars).then_some(SPACE_BEFORE_EACH_CELL)
    };
    let of_layout = [cells, rows, margin].into_iter().flatten().map(Row::found);
    characters.into_iter().chain(of_layout).collect()
}

/// The first character that has no place in a picture.
fn stranger_in(text: &str) -> Option<Mistake> {
    /// Room for the longest escape of one character, `\u{10ffff}`.
    const ESCAPE_CHARACTERS: usize = 10;
    let usual = [rules().alive, rules().dead, ' ', '\n', '\r'];
    let stranger = text.chars().find(|character| !usual.contains(character))?;
    let mut shown = format!("'{}'", shortened(&stranger.to_string(), ESCAPE_CHARACTERS));
    if !stranger.is_ascii() {
        shown += &format!(" (U+{:04X})", u32::from(stranger));
    }
    Some(WRONG_CHARACTERS.with(|| shown.clone()))
}

pub(super) fn symptom(_: &Call, outcome: &Outcome, seen: &[Seen]) -> Option<Mistake> {
    let Some(Value::Text(picture)) = outcome.value() else {
        return (outcome.crash() == Some(Crash::PastTheEnd)).then(|| PAST_THE_END.found());
    };
    let is_blank =
        |value: &Value| matches!(value, Value::Text(text) if console_lines(text).next().is_none());
    if !seen.iter().filter_map(|(_, value)| *value).all(is_blank) {
        return stranger_in(picture);
    }
    let has_printed_it = outcome.printed.contains(rules().alive);
    Some(
        if has_printed_it {
            PRINTS_INSTEAD
        } else {
            EMPTY_PICTURE
        }
        .found(),
    )
}
