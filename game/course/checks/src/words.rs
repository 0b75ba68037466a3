//! The words of a file of cases. Either language is read, whatever the current one.

use text::Text;

pub(crate) const GIVES: Text = Text("gives", "donne");
pub(crate) const SWEEP: Text = Text("sweep", "série");
pub(crate) const WIDTH: Text = Text("width", "largeur");
pub(crate) const HEIGHT: Text = Text("height", "hauteur");
pub(crate) const ROWS: Text = Text("rows", "lignes");

/// The prefix that, with a colon, starts the French translation of the line above.
pub(crate) const FRENCH_PREFIX: &str = "fr";

pub(crate) fn is_word(typed: &str, word: Text) -> bool {
    let typed = text::fold(typed);
    let Text(english, french) = word;
    typed == english || typed == text::fold(french)
}
