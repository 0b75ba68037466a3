use text::{Text, tr};

use crate::{Call, Value};

/// An answer that can be called: compiled Rust in a child process, or interpreted pseudocode.
pub trait Callee {
    /// Makes the calls in order, from a fresh state. There is one outcome for each call, up to and
    /// including the first whose fault [is fatal](Fault::is_fatal).
    fn call_all(&self, calls: &[Call]) -> Vec<Outcome>;

    fn call(&self, call: &Call) -> Outcome {
        let outcome = self.call_all(std::slice::from_ref(call)).pop();
        outcome.unwrap_or_else(|| Fault::Tool("no reply".to_owned()).into())
    }
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub result: Result<Value, Fault>,
    /// The start of what the answer printed during the call.
    pub printed: String,
}

impl Outcome {
    pub(crate) fn value(&self) -> Option<&Value> {
        self.result.as_ref().ok()
    }

    /// The same, but for a count that has gone below zero. Rust would mostly panic there.
    pub(crate) fn sound_value(&self) -> Option<&Value> {
        let is_negative = |count: i128| count < 0 || count > i64::MAX.into();
        self.value()
            .filter(|value| !matches!(value, Value::Count(count) if is_negative(*count)))
    }

    pub(crate) fn crash(&self) -> Option<Crash> {
        match self.result {
            Err(Fault::Crashed { kind, .. }) => Some(kind),
            _ => None,
        }
    }

    pub(crate) fn is_fatal(&self) -> bool {
        self.result.as_ref().is_err_and(Fault::is_fatal)
    }
}

impl From<Fault> for Outcome {
    fn from(fault: Fault) -> Self {
        Self {
            result: Err(fault),
            printed: String::new(),
        }
    }
}

/// Why a call gave no value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It reached a `todo!`, or has an empty body.
    Unfinished,
    Crashed {
        kind: Crash,
        report: String,
    },
    /// Pseudocode that cannot be understood, with the error.
    Unreadable(String),
    /// Pseudocode that reached a limit of the interpreter, with the error.
    Stopped(String),
    Endless,
    /// Each call ends, but together they take too long.
    TooSlow,
    OutOfMemory,
    TooDeep,
    TooMuchOutput,
    Exited,
    /// It gave a value of another kind than its header says.
    WrongKind,
    /// The checks could not run. This is never the student's doing.
    Tool(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    /// An unsigned number or an index went below zero.
    BelowZero,
    /// An index went past the end.
    PastTheEnd,
    Other,
}

impl Fault {
    /// Whether no more calls can follow it in the same run.
    pub fn is_fatal(&self) -> bool {
        !matches!(self, Self::Unfinished | Self::Crashed { .. })
    }

    /// What stands in place of the value, in a picture.
    pub(crate) fn in_brief(&self) -> Text {
        match self {
            Self::Crashed { .. } => Text("an error", "une erreur"),
            _ => Text("nothing", "rien"),
        }
    }

    pub fn describe(&self) -> String {
        match self {
            Self::Unfinished => tr!(
                "The function reaches a todo!(): this part is still to be written.",
                "La fonction atteint un todo!() : cette partie reste à écrire."
            ),
            Self::Crashed { report, .. } | Self::Unreadable(report) | Self::Stopped(report) => {
                report.clone()
            }
            Self::Endless => tr!(
                "The function never ends: it was stopped at the time limit.\n\
                 Look for an endless loop. Does each turn bring its condition closer to false?",
                "La fonction ne se termine pas : elle a été arrêtée à la limite de temps.\n\
                 Cherchez une boucle infinie. Chaque tour la rapproche-t-il de sa fin ?"
            ),
            Self::TooSlow => tr!(
                "The function is so slow that the check was stopped at the time limit.\n\
                 Does it sleep, or print a great deal? Waiting between steps is the game's job.",
                "La fonction est si lente que la vérification a atteint la limite de temps.\n\
                 Fait-elle une pause, ou beaucoup d'affichages ? C'est le jeu qui attend entre deux étapes."
            ),
            Self::OutOfMemory => tr!(
                "The function takes more and more memory: it was stopped at the memory limit.\n\
                 Is there an endless loop that keeps adding something?",
                "La fonction prend de plus en plus de mémoire : elle a été arrêtée à la limite.\n\
                 Une boucle infinie ajoute-t-elle quelque chose à chaque tour ?"
            ),
            Self::TooDeep => tr!(
                "The function overflows the stack, most often through endless recursion.\n\
                 Does it call itself? What would make it stop?",
                "La fonction fait déborder la pile, le plus souvent par une récursion infinie.\n\
                 S'appelle-t-elle elle-même ? Qu'est-ce qui l'arrêterait ?"
            ),
            Self::TooMuchOutput => tr!(
                "The function prints or returns far too much: it was stopped at the output limit.\n\
                 Is there an endless loop?",
                "La fonction affiche ou renvoie beaucoup trop : elle a été arrêtée à la limite de sortie.\n\
                 Y a-t-il une boucle infinie ?"
            ),
            Self::Exited => tr!(
                "The function ends the whole program instead of returning.\n\
                 Does it call exit or abort?",
                "La fonction arrête tout le programme au lieu de rendre la main.\n\
                 Appelle-t-elle exit ou abort ?"
            ),
            Self::WrongKind => tr!(
                "The function gives another kind of value than its header says.",
                "La fonction donne une autre sorte de valeur que ce qu'annonce son en-tête."
            ),
            Self::Tool(cause) => tr!(
                "The checks could not run, which is no fault of the answer: {cause}\n\
                 Try again. If it happens again, show this message to whoever runs the lab.",
                "Les vérifications n'ont pas pu tourner, sans que la réponse soit en cause : {cause}\n\
                 Réessayez. Si cela se reproduit, montrez ce message à la personne qui encadre le TP."
            ),
        }
    }
}
