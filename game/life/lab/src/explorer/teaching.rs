//! Each cell's number of neighbours and its fate, in characters as well as colours.

use patterns::{Pattern, Rect, Rule, Span};
use ratatui::prelude::{Buffer, Color, Line, Modifier, Style, Stylize};
use text::Text;

use super::camera::Camera;
use crate::automata::MOORE;
use crate::view::View;

#[derive(Clone, Copy)]
struct Fate(char, Color, Text);

const BORN: Fate = Fate('+', Color::Green, Text("born", "naît"));
const SURVIVES: Fate = Fate('=', Color::Cyan, Text("survives", "survit"));
const LONELY: Fate = Fate('<', Color::Yellow, Text("dies of loneliness", "meurt d'isolement"));
const CROWDED: Fate = Fate('>', Color::Red, Text("dies of overcrowding", "meurt de surpopulation"));

/// `None` for a cell that stays dead.
fn fate(rule: Rule, is_alive: bool, neighbours: u32) -> Option<Fate> {
    match (is_alive, rule.gives_life(is_alive, neighbours)) {
        (false, is_born) => is_born.then_some(BORN),
        (true, true) => Some(SURVIVES),
        (true, false) if (0..neighbours).any(|fewer| rule.gives_life(true, fewer)) => Some(CROWDED),
        (true, false) => Some(LONELY),
    }
}

pub(super) fn legend() -> Line<'static> {
    [BORN, SURVIVES, LONELY, CROWDED]
        .into_iter()
        .map(|Fate(symbol, colour, name)| format!("{symbol} {name}   ").fg(colour))
        .collect()
}

/// The camera shows one cell to a dot, at least two characters wide.
pub(super) fn draw(pattern: &Pattern, camera: Camera, buffer: &mut Buffer) {
    let (view, world) = (camera.view(), pattern.world);
    let wider = View::tight(view.rect().padded(1), usize::MAX);
    let lit = wider.lit(&pattern.cells);
    let wrapped = |span: Span, at: i128| {
        span.range()
            .filter(|_| world.wraps)
            .map_or(at, |range| (at - range.start).rem_euclid(span.0.into()) + range.start)
    };
    let is_alive = |(x, y)| {
        let cell = (wrapped(world.width, x), wrapped(world.height, y));
        wider.dot(cell).map_or_else(
            || !pattern.cells.points(Rect::cell(cell)).is_empty(),
            |(column, row)| lit[row * wider.width + column],
        )
    };
    for dot in (0..view.height).flat_map(|row| (0..view.width).map(move |column| (column, row))) {
        let ((x, y), place) = (view.cell(dot.0, dot.1), camera.place(dot));
        let neighbours = MOORE.iter().filter(|&&(dx, dy)| is_alive((x + dx as i128, y + dy as i128))).count() as u32;
        let (alive, fate) = (is_alive((x, y)), fate(pattern.rule, is_alive((x, y)), neighbours));
        if place.is_empty() || !world.holds(Rect::cell((x, y))) || (neighbours == 0 && !alive) {
            continue;
        }
        let style = fate.map_or(Style::new().dim(), |fate| Style::new().fg(fate.1).bold());
        place.positions().for_each(|at| {
            _ = buffer[at].set_char(' ').set_style(if alive { style.add_modifier(Modifier::REVERSED) } else { style })
        });
        let label = format!("{neighbours}{}", fate.map_or(' ', |fate| fate.0));
        buffer.set_stringn(
            place.x + place.width.saturating_sub(2) / 2,
            place.y + (place.height - 1) / 2,
            label,
            place.width.into(),
            Style::new(),
        );
    }
}
