//! Text for people: every message in two languages, and users' text made safe to show.

mod language;
mod printable;

pub use language::{Language, Text};
pub use printable::{printable, shortened};
