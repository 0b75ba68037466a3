//! How a statement tells those around it where to go on.

use syntax::error::Span;

use crate::value::Value;

/// How a statement ends.
pub(super) enum Flow {
    Next,
    Break,
    Continue,
    Return(Option<Returned>),
}

pub(super) struct Returned {
    pub value: Value,
    /// The place of the expression that gave the value.
    pub span: Span,
}

impl Flow {
    /// How the loop ends, if a turn that ends this way is its last.
    pub fn ends_loop(self) -> Option<Self> {
        match self {
            Self::Next | Self::Continue => None,
            Self::Break => Some(Self::Next),
            returned @ Self::Return(_) => Some(returned),
        }
    }
}
