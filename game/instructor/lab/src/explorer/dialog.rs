//! The explorer's questions: a line to type, yes or no, a pattern to pick, or a page to read.

use std::path::PathBuf;

use ratatui::prelude::{Line, Stylize};
use text::{Text, tr};

use super::completion;
use super::page::Page;
use super::picker::Picker;
use crate::terminal::{KeyHint, excerpt, wrapped};

const MOST_PROMPT_LINES: usize = 3;
const MOST_CANDIDATE_LINES: usize = 3;

pub(super) enum Dialog {
    Typing(Typing, String),
    Question(Question),
    Picking(Picker),
    Reading(Page),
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

    /// Its prompt, and what a path can go on with.
    pub fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let prompt = wrapped(&self.prompt(), width);
        // The end of what is being typed stays in sight.
        let hidden = prompt.len().saturating_sub(MOST_PROMPT_LINES);
        let mut lines: Vec<Line> = prompt.into_iter().skip(hidden).map(Line::bold).collect();
        if let Self::Typing(Typing::Open, typed) = self {
            let names = completion::candidates(typed).join(", ");
            lines.extend(excerpt(&names, width, MOST_CANDIDATE_LINES, " …"));
        }
        lines
    }

    fn prompt(&self) -> String {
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
            Self::Picking(Picker { typed, .. }) => tr!(
                "Pick a pattern to stamp, or type a name or a family: {typed}_",
                "Choisissez un motif à poser, ou tapez un nom ou une famille : {typed}_"
            ),
            Self::Reading(_) => String::new(),
        }
    }

    pub fn keys(&self) -> &'static [KeyHint] {
        const CANCEL: KeyHint = (Text("esc", "échap"), Text("cancel", "annuler"));
        const ACCEPT: KeyHint = (Text("enter", "entrée"), Text("accept", "valider"));
        match self {
            Self::Typing(Typing::Rule, _) => &[ACCEPT, CANCEL],
            Self::Typing(..) => &[
                (Text("tab", "tab"), Text("complete", "compléter")),
                ACCEPT,
                CANCEL,
            ],
            Self::Reading(_) => &[
                (Text("↑ ↓", "↑ ↓"), Text("scroll", "faire défiler")),
                (Text("esc", "échap"), Text("close", "fermer")),
            ],
            Self::Question(_) => &[
                (Text("y", "o"), Text("yes", "oui")),
                (Text("n", "n"), Text("no", "non")),
                (Text("s", "s"), Text("save as", "enregistrer sous")),
            ],
            Self::Picking(_) => &[
                (Text("↑ ↓", "↑ ↓"), Text("choose", "choisir")),
                ACCEPT,
                CANCEL,
            ],
        }
    }
}
