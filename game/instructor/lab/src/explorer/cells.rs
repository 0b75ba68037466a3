//! The cells that a camera sees: as tiles from close by, and as half characters from further away.

use patterns::{Cells, Pattern, Rect};
use ratatui::prelude::{Buffer, Color, Line, Position, Style, Stylize};
use text::tr;

use super::camera::Camera;
use super::colours::{GREEN, PURPLE, RED};
use super::tile::Tile;
use crate::view::Point;

/// The upper and the lower pixel of a character, as the two bits of an index.
const HALVES: [char; 4] = [' ', '▀', '▄', '█'];
/// From this zoom out, a dot with less than this share of the heaviest is drawn faintly.
const FAR: i32 = 6;
const FAINT: f32 = 0.55;
const OUTSIDE: char = '░';
const SMALL_ALIVE: char = '■';
const SMALL_BORN: char = '●';

/// With the `previous` generation, births and deaths are marked.
pub(super) fn draw(
    pattern: &Pattern,
    previous: Option<&Cells>,
    camera: Camera,
    buffer: &mut Buffer,
) {
    if camera.is_magnifying() {
        draw_tiles(pattern, previous, camera, buffer);
    } else {
        draw_halves(pattern, camera, buffer);
    }
}

pub(super) fn legend_of_changes(camera: Camera) -> Line<'static> {
    let born = if camera.has_small_tiles() {
        SMALL_BORN
    } else {
        '+'
    };
    Line::from(vec![
        tr!("{born} just born  ", "{born} vient de naître  ")
            .fg(GREEN)
            .bold(),
        tr!("× just died  ", "× vient de mourir  ").fg(RED).bold(),
    ])
}

fn draw_tiles(pattern: &Pattern, previous: Option<&Cells>, camera: Camera, buffer: &mut Buffer) {
    let view = camera.view();
    let now = view.lit(&pattern.cells);
    let before = previous.map_or_else(|| now.clone(), |cells| view.lit(cells));
    for (index, (cell, tile)) in camera.tiles().enumerate() {
        match (before[index], now[index]) {
            (true, true) => tile.fill(SMALL_ALIVE, Color::Reset, buffer),
            (false, true) => draw_birth(tile, buffer),
            (true, false) => draw_death(tile, buffer),
            (false, false) if pattern.world.holds(Rect::cell(cell)) => {
                tile.write("·", Style::new().dim(), buffer);
            }
            (false, false) => {
                for at in tile.0.positions() {
                    buffer[at].set_char(OUTSIDE).set_style(Style::new().dim());
                }
            }
        }
    }
}

fn draw_birth(tile: Tile, buffer: &mut Buffer) {
    tile.fill(SMALL_BORN, GREEN, buffer);
    if !tile.is_small() {
        tile.write_on("+", GREEN, buffer);
    }
}

fn draw_death(tile: Tile, buffer: &mut Buffer) {
    let cross = if tile.is_small() { "×" } else { "░×░" };
    tile.write(cross, Style::new().fg(RED).bold(), buffer);
}

fn draw_halves(pattern: &Pattern, camera: Camera, buffer: &mut Buffer) {
    let view = camera.view();
    let world = pattern.world;
    let weights = view.weights(&pattern.cells);
    // From far away nearly every dot holds something, and only their weights show a shape.
    let faint = match camera.zoom {
        FAR.. => weights.iter().copied().fold(0.0, f32::max) * FAINT,
        _ => 0.0,
    };
    for at in camera.area.positions() {
        let x = usize::from(at.x - camera.area.x);
        let y = 2 * usize::from(at.y - camera.area.y);
        let upper = weights[y * view.width + x];
        let lower = weights[(y + 1) * view.width + x];
        let halves = usize::from(upper > faint) + 2 * usize::from(lower > faint);
        if halves > 0 {
            buffer[at].set_char(HALVES[halves]);
        } else if upper + lower > 0.0 {
            buffer[at].set_char(':');
        } else if !world.is_plane() && !world.holds(Rect::cell(view.cell(x, y))) {
            buffer[at].set_char(OUTSIDE).set_style(Style::new().dim());
        }
    }
}

/// A cell of the pattern in hand, over what is already drawn.
pub(super) fn draw_held(cell: Point, is_alive: bool, camera: Camera, buffer: &mut Buffer) {
    let Some((column, row)) = camera.view().dot(cell) else {
        return;
    };
    let place = camera.place((column, row));
    let style = Style::new().fg(PURPLE);
    if camera.is_magnifying() {
        Tile(place).shade(if is_alive { '▓' } else { '▒' }, style, buffer);
    } else {
        let character = &mut buffer[place.as_position()];
        let is_drawn = |half: &char| character.symbol().starts_with(*half);
        let drawn = HALVES.iter().position(is_drawn).unwrap_or(0);
        character
            .set_char(HALVES[drawn | 1 << (row % 2)])
            .set_style(style.not_dim());
    }
}

/// Around the cell, never over it.
pub(super) fn draw_cursor(cell: Point, camera: Camera, buffer: &mut Buffer) {
    let Some((column, row)) = camera.view().dot(cell) else {
        return;
    };
    let place = camera.place((column, row));
    if camera.is_magnifying() {
        Tile(place).bracket(buffer);
        return;
    }
    // A live cell changes colour. Only blank characters are written on.
    let mark = if row % 2 == 0 { '\'' } else { '.' };
    for (dx, mark) in [(-1, '['), (0, mark), (1, ']')] {
        let at = Position::new(place.x.wrapping_add_signed(dx), place.y);
        if !camera.area.contains(at) {
            continue;
        }
        let character = &mut buffer[at];
        let is_blank = character.symbol() == " " || character.symbol().starts_with(OUTSIDE);
        if is_blank {
            character.set_char(mark);
        }
        if is_blank || dx == 0 {
            character.set_style(Style::reset().fg(PURPLE).bold());
        }
    }
}
