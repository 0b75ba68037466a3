//! Text for people: every message in two languages, files as editors save them, and users' text
//! made safe to show.

mod decode;
mod language;
mod likeness;
mod printable;

pub use decode::{decode, decode_exactly};
pub use language::{Language, Text};
pub use likeness::{closest, fold};
pub use printable::{printable, shortened};
