//! The explorer's questions: a line to type, yes or no, or a pattern to pick.

use std::path::PathBuf;

use text::{Text, tr};

use crate::terminal::KeyHint;

pub(super) enum Dialog {
    Typing(Typing, String),
    Question(Question),
    /// With the catalogue's entry under the cursor.
    Picking(usize),
}

#[derive(Clone, Copy)]
pub(super) enum Typing {
    Rule,
    Open,
    Save,
}

pub(super) enum Question {
    Quit,
    Open,
    Overwrite(PathBuf),
}

impl Dialog {
    /// With nothing typed yet.
    pub fn blank(what: Typing) -> Self {
        Self::Typing(what, String::new())
    }

    pub fn prompt(&self) -> String {
        match self {
            Self::Typing(Typing::Rule, typed) => tr!(
                "Rule, such as B36/S23 or B3/S23:T40,30: {typed}_",
                "Règle, comme B36/S23 ou B3/S23:T40,30 : {typed}_"
            ),
            Self::Typing(Typing::Open, typed) => {
                tr!(
                    "Open a file or a pattern: {typed}_",
                    "Ouvrir un fichier ou un motif : {typed}_"
                )
            }
            Self::Typing(Typing::Save, typed) => {
                tr!(
                    "Save as (.rle, .cells, .mc): {typed}_",
                    "Enregistrer sous (.rle, .cells, .mc) : {typed}_"
                )
            }
            Self::Question(Question::Quit) => tr!(
                "Your drawing is not saved. Quit anyway?",
                "Votre dessin n'est pas enregistré. Quitter quand même ?"
            ),
            Self::Question(Question::Open) => tr!(
                "Your drawing is not saved. Open another anyway?",
                "Votre dessin n'est pas enregistré. En ouvrir un autre quand même ?"
            ),
            Self::Question(Question::Overwrite(path)) => {
                tr!(
                    "{} exists. Replace it?",
                    "{} existe déjà. Le remplacer ?",
                    cli::show_path(path)
                )
            }
            Self::Picking(_) => tr!("Pick a pattern to stamp.", "Choisissez un motif à poser."),
        }
    }

    pub fn keys(&self) -> &'static [KeyHint] {
        const CANCEL: KeyHint = (Text("esc", "échap"), Text("cancel", "annuler"));
        const ACCEPT: KeyHint = (Text("enter", "entrée"), Text("accept", "valider"));
        match self {
            Self::Typing(..) => &[ACCEPT, CANCEL],
            Self::Question(_) => &[
                (Text("y", "o"), Text("yes", "oui")),
                (Text("n", "n"), Text("no", "non")),
                (Text("s", "s"), Text("save as", "enregistrer sous")),
            ],
            Self::Picking(_) => &[
                (
                    Text("↑ ↓", "↑ ↓"),
                    Text("or a first letter", "ou une initiale"),
                ),
                ACCEPT,
                CANCEL,
            ],
        }
    }
}
