//! The words of the format. Either language is read, whatever the current one.

use text::Text;

pub(super) const GIVES: Text = Text("gives", "donne");
pub(super) const SWEEP: Text = Text("sweep", "série");
pub(super) const WIDTH: Text = Text("width", "largeur");
pub(super) const HEIGHT: Text = Text("height", "hauteur");
pub(super) const ROWS: Text = Text("rows", "lignes");

/// The prefix that, with a colon, starts the French translation of the line above.
pub(super) const FRENCH_PREFIX: &str = "fr";

pub(super) fn is_word(typed: &str, word: Text) -> bool {
    let typed = text::fold(typed);
    let Text(english, french) = word;
    typed == english || typed == text::fold(french)
}
