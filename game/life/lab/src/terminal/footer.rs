//! The lines at the bottom of the screen.

use ratatui::prelude::{Buffer, Line, Rect, Span, Stylize, Widget};
use text::Text;

/// Follows each hint. The last of a line may fall off the screen.
const GAP: &str = "  ";

/// A key, and what it does.
pub type KeyHint = (Text, Text);

/// On as many lines as `width` needs.
pub fn key_lines(keys: &[KeyHint], width: u16) -> Vec<Line<'static>> {
    let room = usize::from(width) + GAP.len();
    let mut lines = Vec::new();
    let mut line = Line::default();
    for (key, action) in keys {
        let key = key.get().bold();
        let action = Span::raw(format!(" {action}{GAP}"));
        if line.width() + key.width() + action.width() > room {
            lines.push(line);
            line = Line::default();
        }
        line.extend([key, action]);
    }
    lines.push(line);
    lines
}

/// Draws `lines` at the bottom, in at most two thirds of `area`, and returns what is left above.
pub fn footer(lines: Vec<Line>, area: Rect, buffer: &mut Buffer) -> Rect {
    let height = (lines.len() as u16).min(area.height - area.height / 3);
    let above = Rect {
        height: area.height - height,
        ..area
    };
    let below = Rect {
        y: above.bottom(),
        height,
        ..area
    };
    ratatui::text::Text::from(lines).render(below, buffer);
    above
}
