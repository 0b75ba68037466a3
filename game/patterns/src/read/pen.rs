//! The body of an RLE file: `3o2b$` is three live cells, two dead ones, and the end of the row.

use std::mem;

use text::Text;

use super::letters::{Letter, Letters, Stretch};
use crate::error::Cause;
use crate::{Canvas, Cells, Error};

/// A longer row of live cells would be past the canvas's own limit.
const LONGEST_LIVE_RUN: u128 = 1 << 25;
const COUNT_BITS: u32 = 80;
const SYMBOL: Text = Text("b, o, $, ! or a count", "b, o, $, ! ou un nombre");

#[derive(PartialEq)]
pub(super) enum Ending {
    /// With its `!`.
    Marked,
    CutShort,
}

/// Gathers 64 cells before it touches the canvas.
#[derive(Default)]
pub(super) struct Pen {
    canvas: Canvas,
    left: i128,
    y: i128,
    /// Where the lowest bit of `word` is. A multiple of 64.
    word_x: i128,
    word: u64,
    /// The pen is so many cells into `word`. Less than 64.
    used: u64,
    /// The digits that wait for their symbol.
    count: Option<u128>,
}

impl Pen {
    pub fn new(left: i128, top: i128) -> Self {
        let mut pen = Self {
            left,
            y: top,
            ..Self::default()
        };
        pen.go_to(left);
        pen
    }

    pub fn finish(self) -> Cells {
        self.canvas.finish()
    }

    /// `line` is the number of the body's first line.
    pub fn draw(
        &mut self,
        body: &str,
        mut line: usize,
        letters: &Letters,
    ) -> Result<Ending, Error> {
        self.draw_counting_lines(body, &mut line, letters)
            .map_err(|error| error.at(line))
    }

    fn draw_counting_lines(
        &mut self,
        mut rest: &str,
        line: &mut usize,
        letters: &Letters,
    ) -> Result<Ending, Error> {
        let ending = loop {
            if self.count.is_none() {
                rest = &rest[self.short_runs(rest.as_bytes(), line, letters)?..];
            }
            let Some(character) = rest.chars().next() else {
                break Ending::CutShort;
            };
            let mut taken = character.len_utf8();
            match character {
                '!' => break Ending::Marked,
                '0'..='9' => self.add_digit(character as u8 - b'0')?,
                '$' => self.end_row()?,
                '#' => taken = rest.find('\n').unwrap_or(rest.len()),
                '\n' => *line += 1,
                _ if character.is_whitespace() => {}
                _ if starts_with_two_letter_state(rest) => return Err(stranger(character)),
                _ => match letters.letter(character) {
                    Some(Letter::Alive) => self.live_run()?,
                    Some(Letter::Dead) => self.dead_run()?,
                    None => return Err(stranger(character)),
                },
            }
            rest = &rest[taken..];
        };
        self.flush()?;
        Ok(ending)
    }

    /// Draws the short runs that start `bytes`, which are nearly all of a random soup. Returns how
    /// many bytes they took.
    fn short_runs(
        &mut self,
        bytes: &[u8],
        line: &mut usize,
        letters: &Letters,
    ) -> Result<usize, Error> {
        let mut taken = 0;
        while let Some(piece) = bytes[taken..].first_chunk()
            && let Some(stretch) = letters.stretch(piece)
        {
            let Stretch {
                bits,
                cells,
                line_ends,
                bytes,
            } = stretch;
            let wide = u128::from(bits) << self.used;
            self.word |= wide as u64;
            self.used += cells;
            if self.used >= 64 {
                self.flush()?;
                self.word = (wide >> 64) as u64;
                self.word_x += 64;
                self.used -= 64;
            }
            *line += line_ends;
            taken += bytes;
        }
        Ok(taken)
    }

    fn add_digit(&mut self, digit: u8) -> Result<(), Error> {
        let count = self.count.unwrap_or(0) * 10 + u128::from(digit);
        if count >= 1 << COUNT_BITS {
            return Err(Cause::CountTooLarge { bits: COUNT_BITS }.into());
        }
        self.count = Some(count);
        Ok(())
    }

    fn take_count(&mut self) -> u128 {
        self.count.take().unwrap_or(1)
    }

    fn end_row(&mut self) -> Result<(), Error> {
        self.flush()?;
        self.y += self.take_count() as i128;
        self.go_to(self.left);
        Ok(())
    }

    fn dead_run(&mut self) -> Result<(), Error> {
        let end = self.x() + self.take_count() as i128;
        self.flush()?;
        self.go_to(end);
        Ok(())
    }

    fn live_run(&mut self) -> Result<(), Error> {
        let count = self.take_count();
        let limit = LONGEST_LIVE_RUN;
        if count > limit {
            return Err(Cause::RunTooLong { count, limit }.into());
        }
        let mut x = self.x();
        let end = x + count as i128;
        while x < end {
            let cells = (end - x).min(64);
            self.canvas.paint(x, self.y, u64::MAX >> (64 - cells))?;
            x += cells;
        }
        self.flush()?;
        self.go_to(end);
        Ok(())
    }

    fn flush(&mut self) -> Result<(), Error> {
        self.canvas
            .paint(self.word_x, self.y, mem::take(&mut self.word))
    }

    fn x(&self) -> i128 {
        self.word_x + i128::from(self.used)
    }

    fn go_to(&mut self, x: i128) {
        self.word_x = x & !63;
        self.used = (x & 63) as u64;
    }
}

/// `xA` is one state of a rule that has many.
fn starts_with_two_letter_state(text: &str) -> bool {
    matches!(text.as_bytes(), [b'x' | b'y', b'A'..=b'X', ..])
}

fn stranger(character: char) -> Error {
    if character.is_ascii_alphabetic() {
        Cause::CellOfManyStates(character).into()
    } else {
        Error::unexpected(&character.to_string(), SYMBOL)
    }
}
