//! A file of cases in one language, as a handout has it.

use std::fmt;

use text::Text;

use super::{Cases, Item};
use crate::words::SWEEP;

impl fmt::Display for Cases {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut needs_blank_line = false;
        for item in &self.items {
            if needs_blank_line {
                writeln!(f)?;
            }
            match item {
                Item::Comment(comment) => {
                    for line in comment.get().lines() {
                        writeln!(f, "{}", format!("# {line}").trim_end())?;
                    }
                }
                Item::Title(title) => writeln!(f, "{title}")?,
                Item::Film(film) => writeln!(f, "{}", film.picture())?,
                Item::Sweep { sweep, words } => {
                    writeln!(f, "    {SWEEP} {}{} {words}", sweep.name, Text(":", " :"))?
                }
            }
            needs_blank_line = !matches!(item, Item::Title(_));
        }
        Ok(())
    }
}
