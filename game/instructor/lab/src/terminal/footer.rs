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

/// What a footer of so many `lines` leaves of `area`: a third at least.
pub fn above_footer(lines: usize, area: Rect) -> Rect {
    let height = area.height.saturating_sub(lines as u16);
    Rect {
        height: height.max(area.height / 3),
        ..area
    }
}

/// Draws `lines` at the bottom, and returns what is left above.
pub fn footer(lines: Vec<Line>, area: Rect, buffer: &mut Buffer) -> Rect {
    let above = above_footer(lines.len(), area);
    let below = Rect {
        y: above.bottom(),
        height: area.height - above.height,
        ..area
    };
    ratatui::text::Text::from(lines).render(below, buffer);
    above
}
