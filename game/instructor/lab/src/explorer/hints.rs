//! What the screen says of the keys. `keyboard` has what they do.

use text::Text;

use crate::terminal::KeyHint;

pub(super) struct Key {
    name: Text,
    /// For the footer.
    word: Text,
    /// For the page of keys.
    phrase: Text,
}

impl Key {
    pub fn in_short(&self) -> KeyHint {
        (self.name, self.word)
    }

    pub fn in_full(&self) -> KeyHint {
        (self.name, self.phrase)
    }
}

const fn key(name: Text, word: Text, phrase: Text) -> Key {
    Key { name, word, phrase }
}

/// A key with one name in both languages.
const fn sign(name: &'static str) -> Text {
    Text(name, name)
}

/// The most useful first: the footer shows as many as it has room for.
#[rustfmt::skip]
pub(super) const KEYS: &[Key] = &[
    key(sign("q"), Text("quit", "quitter"), Text("quit", "quitter")),
    key(sign("?"), Text("all keys", "touches"), Text("show these keys", "afficher ces touches")),
    key(Text("space", "espace"), Text("run", "lancer"), Text("run, or pause", "lancer, ou mettre en pause")),
    key(sign("n"), Text("step", "un pas"), Text("one generation on", "avancer d'une génération")),
    key(sign("b"), Text("back", "reculer"), Text("one step back", "reculer d'un pas")),
    key(sign("0"), Text("restart", "début"), Text("back to generation 0", "revenir à la génération 0")),
    key(sign("+ -"), Text("speed", "vitesse"), Text("faster, slower", "plus vite, moins vite")),
    key(sign("tab"), Text("tour", "visite"), Text("next stop (shift: previous)", "étape suivante (maj : retour)")),
    key(sign("w"), Text("answer", "réponse"), Text("reveal what the pattern does", "dévoiler ce que fait le motif")),
    key(sign("v"), Text("fates", "destins"), Text("show each cell's fate", "montrer le destin des cellules")),
    key(sign("p"), Text("pattern", "motif"), Text("pick a pattern to stamp", "choisir un motif à poser")),
    key(sign("i o"), Text("zoom", "zoom"), Text("zoom in, zoom out", "zoom avant, zoom arrière")),
    key(sign("f"), Text("follow", "suivre"), Text("fit the pattern, and follow it", "cadrer le motif, et le suivre")),
    key(sign("z"), Text("hide", "masquer"), Text("put the footer away, or back", "masquer ou remettre le bandeau")),
    key(sign("hjkl"), Text("pan", "défiler"), Text("pan left, down, up, right", "faire défiler la vue")),
    key(Text("arrows", "flèches"), Text("move", "curseur"), Text("move the cursor (shift: pan)", "curseur (maj : faire défiler)")),
    key(Text("enter", "entrée"), Text("draw", "dessiner"), Text("draw or erase a cell", "dessiner ou gommer une cellule")),
    key(sign("u"), Text("undo", "annuler"), Text("undo the run, then each edit", "annuler la dernière action")),
    key(sign("c"), Text("clear", "effacer"), Text("clear", "tout effacer")),
    key(sign("a"), Text("soup", "hasard"), Text("random cells", "cellules au hasard")),
    key(sign("d"), Text("changes", "changements"), Text("mark births and deaths, or not", "marquer naissances et morts")),
    key(sign("r"), Text("rule", "règle"), Text("change the rule", "changer de règle")),
    key(sign("e"), Text("edges", "bords"), Text("dead edges, a torus, the plane", "bords morts, tore, plan")),
    key(sign("s"), Text("save", "enregistrer"), Text("save", "enregistrer")),
    key(sign("g"), Text("open", "ouvrir"), Text("open a file", "ouvrir un fichier")),
    key(sign("y"), Text("comment", "commentaire"), Text("read the file's comment", "lire le commentaire du fichier")),
];

/// While a pattern is in hand.
pub(super) const STAMP_KEYS: &[KeyHint] = &[
    (Text("arrows", "flèches"), Text("move", "déplacer")),
    (Text("enter", "entrée"), Text("stamp", "poser")),
    (sign("t"), Text("turn", "tourner")),
    (sign("m"), Text("mirror", "miroir")),
    (Text("esc", "échap"), Text("put away", "ranger")),
];
