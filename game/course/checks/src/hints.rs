use text::Text;

/// The hints of each step, from a nudge up to an outline of the answer. None of them is code.
pub(crate) struct Hints {
    pub pseudocode: &'static [Text],
    pub rust: &'static [Text],
}
