//! The functions that every program may call.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BuiltIn {
    Height,
    Width,
    Length,
    Random,
    Min,
    Max,
    Abs,
    Floor,
    Copy,
}

impl BuiltIn {
    /// Every built-in. The order matters: of two names equally close to a misspelling, the earlier
    /// one is suggested.
    pub(crate) const ALL: [Self; 9] = [
        Self::Height,
        Self::Width,
        Self::Length,
        Self::Random,
        Self::Min,
        Self::Max,
        Self::Copy,
        Self::Abs,
        Self::Floor,
    ];

    /// The function's names, spelt as an error suggests them.
    pub(crate) fn names(self) -> &'static [&'static str] {
        match self {
            Self::Height => &["Hauteur", "Height"],
            Self::Width => &["Largeur", "Width"],
            Self::Length => &["Longueur", "Taille", "Length"],
            Self::Random => &["Aléatoire", "Aléa", "Hasard", "Random"],
            Self::Min => &["Min", "Minimum"],
            Self::Max => &["Max", "Maximum"],
            Self::Abs => &["Abs"],
            Self::Floor => &["Ent", "PartieEntière", "Floor"],
            Self::Copy => &["Copie", "Copier", "Copy"],
        }
    }

    /// The numbers of arguments that it takes, the usual one first.
    pub(crate) fn argument_counts(self) -> &'static [usize] {
        match self {
            Self::Random => &[2, 0],
            Self::Min | Self::Max => &[2],
            Self::Height | Self::Width | Self::Length | Self::Abs | Self::Floor | Self::Copy => {
                &[1]
            }
        }
    }
}
