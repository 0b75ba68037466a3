//! What a panic in an answer says.

use std::panic::PanicHookInfo;

/// A panic's message and place.
#[derive(Clone, Debug)]
pub struct Panic {
    pub message: String,
    /// The path of the source file, with `/` between its parts on every system.
    pub file: String,
    pub line: u32,
}

impl Panic {
    pub fn new(info: &PanicHookInfo) -> Self {
        let formatted = info.payload().downcast_ref::<String>().map(String::as_str);
        let literal = info.payload().downcast_ref::<&str>().copied();
        let place = info.location();
        Self {
            message: formatted.or(literal).unwrap_or_default().to_owned(),
            file: place.map_or("", |place| place.file()).replace('\\', "/"),
            line: place.map_or(0, |place| place.line()),
        }
    }

    /// Whether it comes from `todo!` or `unimplemented!`.
    pub fn is_todo(&self) -> bool {
        self.message.starts_with("not yet implemented")
            || self.message.starts_with("not implemented")
    }
}
