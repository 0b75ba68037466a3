//! Text for people: every message in two languages, files as editors save them, and users' text
//! made safe to show.

mod decode;
mod excerpt;
mod language;
mod likeness;
mod output;
mod printable;

pub use decode::{decode, decode_exactly, decode_in_place, why_not_text};
pub use excerpt::Excerpt;
pub use language::{Language, Text};
pub use likeness::{closest, fold, speaks_of_chance};
pub use output::{Style, is_coloured, is_screen, note, print, refuse};
pub use printable::{capitalised, printable, shortened};
