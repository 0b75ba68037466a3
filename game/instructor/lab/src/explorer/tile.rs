//! A magnified cell. It leaves a gap on its right and below, so that cells can be counted.

use ratatui::prelude::{Buffer, Color, Rect, Style};

use super::colours::{PURPLE, WHITE};

/// The characters that a cell takes, with its gaps: 2 x 1, 4 x 2 or 8 x 4.
#[derive(Clone, Copy)]
pub(super) struct Tile(pub Rect);

impl Tile {
    /// With room for one character only.
    pub fn is_small(self) -> bool {
        self.0.height == 1
    }

    /// As a live cell. If it is small, it is `small` instead of a block.
    pub fn fill(self, small: char, colour: Color, buffer: &mut Buffer) {
        for at in self.body().positions() {
            let block = match at.y + 1 == self.0.bottom() {
                _ if self.is_small() => small,
                true => '▀',
                false => '█',
            };
            buffer[at]
                .set_char(block)
                .set_style(Style::reset().fg(colour));
        }
    }

    pub fn shade(self, shade: char, style: Style, buffer: &mut Buffer) {
        for at in self.body().positions() {
            buffer[at]
                .set_char(shade)
                .set_style(Style::reset().patch(style));
        }
    }

    /// In its middle.
    pub fn write(self, text: &str, style: Style, buffer: &mut Buffer) {
        let body = self.body();
        let spare = body.width.saturating_sub(text.chars().count() as u16);
        let x = body.x + spare / 2;
        let y = body.y + (body.height - 1) / 2;
        buffer.set_stringn(x, y, text, body.width.into(), style);
    }

    /// On a tile that was filled with `colour`. Reversed, so that it shows without colours too.
    pub fn write_on(self, text: &str, colour: Color, buffer: &mut Buffer) {
        self.write(
            text,
            Style::new().fg(colour).bg(WHITE).reversed().bold(),
            buffer,
        );
    }

    /// In the gaps on both sides, where they hide nothing.
    pub fn bracket(self, buffer: &mut Buffer) {
        let style = Style::reset().fg(PURPLE).bold();
        let body = self.body();
        for y in body.top()..body.bottom() {
            let (left, right) = match (y == body.top(), y + 1 == body.bottom()) {
                (true, true) => ('[', ']'),
                (true, false) => ('┏', '┓'),
                (false, false) => ('┃', '┃'),
                (false, true) => ('┗', '┛'),
            };
            buffer[(body.left() - 1, y)].set_char(left).set_style(style);
            buffer[(body.right(), y)].set_char(right).set_style(style);
        }
    }

    fn body(self) -> Rect {
        Rect {
            width: self.0.width - 1,
            ..self.0
        }
    }
}
