//! Text that is too long for the footer, shown in place of the cells.

use ratatui::crossterm::event::KeyCode;
use ratatui::prelude::{Buffer, Line, Rect, Span, Stylize, Widget};
use ratatui::widgets::Clear;
use text::{Text, tr};

use super::hints::KEYS;
use crate::terminal::{KeyHint, wrapped};

const KEY_WIDTH: usize = 10;
const ACTION_WIDTH: usize = 30;
const LINES_IN_A_PAGE: usize = 10;
const MOUSE: Text = Text(
    "Mouse: the left button draws, the right one erases, the middle one pans, and the wheel \
     zooms. A pattern can be pasted.",
    "Souris : le bouton gauche dessine, le droit efface, celui du milieu fait défiler, et la \
     molette zoome. On peut coller un motif.",
);

pub(super) struct Page {
    content: Content,
    /// The lines that have gone off the top.
    scrolled: usize,
}

enum Content {
    Keys,
    Prose(String),
}

impl Page {
    pub fn keys() -> Self {
        Self {
            content: Content::Keys,
            scrolled: 0,
        }
    }

    pub fn about(label: &patterns::Label) -> Self {
        let mut comment = label.comment.clone();
        if comment.is_empty() {
            comment = tr!(
                "This pattern has no comment.",
                "Ce motif n'a pas de commentaire."
            );
        }
        Self {
            content: Content::Prose(format!("{}\n\n{comment}", label.name)),
            scrolled: 0,
        }
    }

    /// `None` once a key that does not scroll has closed it.
    pub fn after(mut self, key: KeyCode) -> Option<Self> {
        self.scrolled = match key {
            KeyCode::Up => self.scrolled.saturating_sub(1),
            KeyCode::PageUp => self.scrolled.saturating_sub(LINES_IN_A_PAGE),
            KeyCode::Down => self.scrolled + 1,
            KeyCode::PageDown => self.scrolled + LINES_IN_A_PAGE,
            _ => return None,
        };
        Some(self)
    }

    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        let mut lines = match &self.content {
            Content::Keys => key_table(area.width),
            Content::Prose(text) => wrapped(text, area.width),
        };
        self.scrolled = self
            .scrolled
            .min(lines.len().saturating_sub(area.height.into()));
        Clear.render(area, buffer);
        ratatui::text::Text::from(lines.split_off(self.scrolled)).render(area, buffer);
    }
}

fn key_table(width: u16) -> Vec<Line<'static>> {
    let columns = (usize::from(width) / (KEY_WIDTH + ACTION_WIDTH)).max(1);
    let mut lines = vec![Line::default(); KEYS.len().div_ceil(columns)];
    for column in KEYS.chunks(lines.len()) {
        for (line, key) in lines.iter_mut().zip(column) {
            line.extend(table_entry(key.in_full()));
        }
    }
    lines.push(Line::default());
    lines.extend(wrapped(MOUSE.get(), width));
    lines
}

fn table_entry((key, action): KeyHint) -> [Span<'static>; 2] {
    [
        format!("{:>KEY_WIDTH$}", format!("{key}  ")).bold(),
        format!("{:ACTION_WIDTH$}", action.get()).into(),
    ]
}
