//! The built-in classics, and what each one does. A test in `engine` verifies every claim.

use text::{Text, closest, fold};

use self::Family::*;
use crate::read::read;
use crate::{Cells, Pattern};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    StillLife,
    /// It is periodic from generation `after`.
    Oscillator {
        period: u64,
        after: u64,
    },
    Spaceship {
        period: u64,
        dx: i64,
        dy: i64,
    },
    /// At this generation.
    DiesOut(u64),
    /// At this generation.
    Settles(u64),
    /// A gun, a puffer or a rake: it gains so many `cells` in each `period`.
    Grows {
        period: u64,
        cells: u64,
    },
}

impl Family {
    pub fn heading(self) -> Text {
        match self {
            StillLife => Text("Still lifes", "Structures stables"),
            Oscillator { .. } => Text("Oscillators", "Oscillateurs"),
            Spaceship { .. } => Text("Spaceships", "Vaisseaux, ou navires"),
            DiesOut(_) | Settles(_) => Text("Long lives", "Mathusalems"),
            Grows { .. } => Text("Endless growth", "Croissance sans fin"),
        }
    }
}

pub struct NamedPattern {
    pub name: &'static str,
    pub title: Text,
    pub family: Family,
    rle: &'static str,
}

const fn entry(
    name: &'static str,
    english: &'static str,
    french: &'static str,
    family: Family,
    rle: &'static str,
) -> NamedPattern {
    NamedPattern {
        name,
        title: Text(english, french),
        family,
        rle,
    }
}

const fn oscillator(period: u64) -> Family {
    Oscillator { period, after: 0 }
}

const WESTWARD: Family = Spaceship {
    period: 4,
    dx: -2,
    dy: 0,
};

const PULSAR: &str = "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$\
                      2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!";
const GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$\
                   2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
const PUFFER: &str = "3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!";
const RAKE: &str = "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$\
                    7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!";

// A table: one pattern to a line.
#[rustfmt::skip]
pub const ENTRIES: &[NamedPattern] = &[
    entry("block", "block", "bloc", StillLife, "2o$2o!"),
    entry("beehive", "beehive", "ruche", StillLife, "b2o$o2bo$b2o!"),
    entry("loaf", "loaf", "pain", StillLife, "b2o$o2bo$bobo$2bo!"),
    entry("pond", "pond", "mare", StillLife, "b2o$o2bo$o2bo$b2o!"),
    entry("tub", "tub", "tube", StillLife, "bo$obo$bo!"),
    entry("barge", "barge", "barge", StillLife, "bo$obo$bobo$2bo!"),
    entry("boat", "boat", "bateau", StillLife, "2o$obo$bo!"),
    entry("long-boat", "long boat", "long bateau", StillLife, "2o$obo$bobo$2bo!"),
    entry("ship", "ship", "navire", StillLife, "2o$obo$b2o!"),
    entry("long-ship", "long ship", "long navire", StillLife, "2o$obo$bobo$2b2o!"),
    entry("snake", "snake", "serpent", StillLife, "2obo$ob2o!"),
    entry("carrier", "aircraft carrier", "porte-avions", StillLife, "2o$o2bo$2b2o!"),
    entry("eater", "eater", "hameçon", StillLife, "2o$obo$2bo$2b2o!"),
    entry("blinker", "blinker", "clignotant", oscillator(2), "3o!"),
    entry("toad", "toad", "crapaud", oscillator(2), "b3o$3o!"),
    entry("beacon", "beacon", "phare", oscillator(2), "2o$2o$2b2o$2b2o!"),
    entry("clock", "clock", "horloge", oscillator(2), "2bo$obo$bobo$bo!"),
    entry("pulsar", "pulsar", "pulsar", oscillator(3), PULSAR),
    entry("figure-eight", "figure eight", "huit", oscillator(8), "3o$3o$3o$3b3o$3b3o$3b3o!"),
    entry("pentadecathlon", "pentadecathlon", "pentadécathlon", oscillator(15), "2bo4bo$2ob4ob2o$2bo4bo!"),
    entry("line-of-ten", "line of ten", "ligne de dix", Oscillator { period: 15, after: 2 }, "10o!"),
    entry("glider", "glider", "planeur", Spaceship { period: 4, dx: 1, dy: 1 }, "bo$2bo$3o!"),
    entry("lwss", "lightweight spaceship", "petit vaisseau", WESTWARD, "bo2bo$o$o3bo$4o!"),
    entry("mwss", "middleweight spaceship", "vaisseau moyen", WESTWARD, "3bo$bo3bo$o$o4bo$5o!"),
    entry("hwss", "heavyweight spaceship", "grand vaisseau", WESTWARD, "3b2o$bo4bo$o$o5bo$6o!"),
    entry("die-hard", "die-hard", "dur à cuire", DiesOut(130), "6bo$2o$bo3b3o!"),
    entry("b-heptomino", "B-heptomino", "heptomino B", Settles(148), "ob2o$3o$bo!"),
    entry("r-pentomino", "R-pentomino", "pentomino R", Settles(1103), "b2o$2o$bo!"),
    entry("acorn", "acorn", "gland", Settles(5206), "bo$3bo$2o2b3o!"),
    entry("gosper-gun", "Gosper glider gun", "canon à planeurs de Gosper", Grows { period: 30, cells: 5 }, GUN),
    entry("puffer", "blinker puffer", "puffeur à clignotants", Grows { period: 8, cells: 3 }, PUFFER),
    entry("rake", "space rake", "râteau", Grows { period: 20, cells: 5 }, RAKE),
];

/// Still lifes that extend to any length: `barge-12` is twelve steps long. With how many of their
/// two ends are filled.
pub const EXTENSIBLE: [(&str, usize); 3] = [("barge", 0), ("boat", 1), ("ship", 2)];
pub const LONGEST: u32 = 10_000;

impl NamedPattern {
    pub fn pattern(&self) -> Pattern {
        let loaded = read(self.rle.as_bytes()).expect("the catalogue is valid RLE");
        centred(loaded.pattern.cells)
    }

    fn names(&self) -> [&'static str; 3] {
        [self.name, self.title.0, self.title.1]
    }
}

/// By its name or its title in either language, whatever the case, accents and punctuation.
pub fn pattern(name: &str) -> Option<Pattern> {
    match entry_named(name) {
        Some(entry) => Some(entry.pattern()),
        None => extended(name),
    }
}

pub(crate) fn entry_named(name: &str) -> Option<&'static NamedPattern> {
    let called = |wanted: &str| entry_called(|known| letters(known) == wanted);
    let wanted = letters(name);
    // In French, both words are used for a spaceship.
    called(&wanted).or_else(|| called(&wanted.replace("navire", "vaisseau")))
}

/// The entries that have each of the words `typed` in a name or in their family's heading, in
/// either language.
pub fn search(typed: &str) -> Vec<&'static NamedPattern> {
    let has_them = |entry: &&NamedPattern| {
        let Text(english, french) = entry.family.heading();
        let known = fold(&[&entry.names()[..], &[english, french]].concat().join(" "));
        fold(typed)
            .split_whitespace()
            .all(|word| known.contains(word))
    };
    ENTRIES.iter().filter(has_them).collect()
}

/// The members of the family whose heading has this word, in the plural.
pub(crate) fn family_named(word: &str) -> Vec<&'static NamedPattern> {
    let plural = letters(word) + "s";
    let has_it = |entry: &&NamedPattern| {
        let Text(english, french) = entry.family.heading();
        let mut words = english.split(' ').chain(french.split(' '));
        words.any(|known| letters(known) == plural)
    };
    ENTRIES.iter().filter(has_it).collect()
}

/// What an unknown name is a part of, or else close to.
pub(crate) fn suggestions(name: &str) -> Vec<&'static NamedPattern> {
    const SHORTEST_PART: usize = 3;
    let found = search(name);
    if !found.is_empty() && letters(name).len() >= SHORTEST_PART {
        return found;
    }
    let near = closest(name, ENTRIES.iter().flat_map(NamedPattern::names));
    Vec::from_iter(entry_called(|known| Some(known) == near))
}

fn entry_called(is_it: impl Fn(&str) -> bool) -> Option<&'static NamedPattern> {
    ENTRIES
        .iter()
        .find(|entry| entry.names().into_iter().any(&is_it))
}

/// One of [`EXTENSIBLE`], from a name such as `barge-12`.
fn extended(name: &str) -> Option<Pattern> {
    let (kind, length) = name.rsplit_once('-')?;
    let kind = fold(kind);
    let (_, filled_ends) = EXTENSIBLE.into_iter().find(|(known, _)| *known == kind)?;
    let length: u32 = length.parse().ok()?;
    if !(1..=LONGEST).contains(&length) {
        return None;
    }
    let length = i128::from(length);
    let sides = (0..=length).flat_map(|step| [(step + 1, step), (step, step + 1)]);
    let ends = [(0, 0), (length + 1, length + 1)];
    let cells = Cells::from_points(sides.chain(ends.into_iter().take(filled_ends))).ok()?;
    Some(centred(cells))
}

fn centred(cells: Cells) -> Pattern {
    let Some(bounds) = cells.bounds() else {
        return Pattern::default();
    };
    let (dx, dy) = bounds.way_to_centre();
    Pattern::of(cells.moved(dx, dy).unwrap_or(cells))
}

fn letters(name: &str) -> String {
    fold(name)
        .chars()
        .filter(|c| c.is_alphanumeric() || matches!(c, '/' | '.'))
        .collect()
}
