//! What the letters of an RLE body stand for, and a quick way through its short runs.

use std::array;

/// The characters of a body that tell whether it is in capitals.
const SAMPLE: usize = 1000;
/// So many bytes hold at most 36 cells.
const PIECE: usize = 8;

/// The classes of bytes. Those below these are the digits.
const DEAD: u8 = 10;
const ALIVE: u8 = 11;
const LINE_END: u8 = 12;
const OTHER: u8 = 13;
const CLASSES: usize = 16;

pub(super) enum Letter {
    Dead,
    Alive,
}

pub(super) struct Letters {
    dead: &'static str,
    alive: &'static str,
    classes: [u8; 256],
    /// By the classes of the byte before, and of the byte itself.
    runs: [Run; CLASSES * CLASSES],
}

/// What one byte adds.
#[derive(Clone, Copy)]
struct Run {
    bits: u32,
    /// These are summed all at once: the cells, and in the higher bytes the line ends and whatever
    /// is no part of a short run.
    counts: u32,
}

const ONE_LINE_END: u32 = 1 << 8;
const ONE_STRANGER: u32 = 1 << 16;

/// Some short runs, one after the other.
pub(super) struct Stretch {
    /// The lowest is the first cell.
    pub bits: u64,
    pub cells: u64,
    pub line_ends: usize,
    pub bytes: usize,
}

impl Letters {
    pub fn of(rule: &str, body: &str) -> Self {
        if rule.to_lowercase().starts_with("lifehistory") {
            Self::new("b.BD", "oxyACE")
        } else if is_in_capitals(body) {
            Self::new("bB", "oO")
        } else {
            Self::new("b.", "oxyA")
        }
    }

    fn new(dead: &'static str, alive: &'static str) -> Self {
        let class = |byte: usize| match byte as u8 {
            digit @ b'0'..=b'9' => digit - b'0',
            b'\n' => LINE_END,
            // These may start a state of two letters.
            b'x' | b'y' => OTHER,
            byte if dead.as_bytes().contains(&byte) => DEAD,
            byte if alive.as_bytes().contains(&byte) => ALIVE,
            _ => OTHER,
        };
        Self {
            dead,
            alive,
            classes: array::from_fn(class),
            runs: array::from_fn(|pair| Run::of((pair / CLASSES) as u8, (pair % CLASSES) as u8)),
        }
    }

    pub fn letter(&self, character: char) -> Option<Letter> {
        if self.alive.contains(character) {
            return Some(Letter::Alive);
        }
        self.dead.contains(character).then_some(Letter::Dead)
    }

    /// `None` unless `piece` holds only runs of under ten cells, and line ends between them. In a
    /// soup they come in an order that no processor can predict, so this does not branch on them.
    #[inline]
    pub fn stretch(&self, piece: &[u8; PIECE]) -> Option<Stretch> {
        let mut bits = 0;
        let mut counts = 0_u32;
        let mut before = LINE_END;
        for &byte in piece {
            let class = self.classes[usize::from(byte)];
            let run = self.runs[usize::from(before << 4 | class)];
            bits |= u64::from(run.bits).wrapping_shl(counts);
            counts += run.counts;
            before = class;
        }
        let [cells, line_ends, strangers, _] = counts.to_le_bytes();
        (strangers == 0).then_some(Stretch {
            bits,
            cells: cells.into(),
            line_ends: line_ends.into(),
            // A last digit is left for its letter.
            bytes: PIECE - usize::from(before < DEAD),
        })
    }
}

impl Run {
    fn of(before: u8, class: u8) -> Self {
        let count = (before < DEAD).then_some(u32::from(before));
        let (bits, counts) = match (count, class) {
            (_, DEAD) => (0, count.unwrap_or(1)),
            (_, ALIVE) => ((1 << count.unwrap_or(1)) - 1, count.unwrap_or(1)),
            (None, ..DEAD) => (0, 0),
            (None, LINE_END) => (0, ONE_LINE_END),
            _ => (0, ONE_STRANGER),
        };
        Self { bits, counts }
    }
}

/// Whether `B` and `O` stand for `b` and `o`. In a rule of many states they are two of the live
/// ones, and come with dots and other letters.
fn is_in_capitals(body: &str) -> bool {
    let runs: String = body
        .chars()
        .take(SAMPLE)
        .take_while(|&c| c != '!')
        .collect();
    let is_plain = |c: char| !c.is_alphabetic() && c != '.' || "boBO".contains(c);
    (runs.contains('O') || (runs.contains('B') && runs.contains('o'))) && runs.chars().all(is_plain)
}
