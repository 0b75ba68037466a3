//! Run-length encoding: `3o2b$` is three live cells, two dead ones, and the end of the row.

use text::{Text, tr};

use super::{coordinate, lines, pair, unexpected};
use crate::error::error;
use crate::{Canvas, Error, Pattern, Rect};

/// A longer row of live cells would be past the canvas's own limit.
const LONGEST_LIVE_RUN: u128 = 1 << 25;

pub(super) fn is_rle(text: &str) -> bool {
    let mut content =
        lines(text).map(|(_, line)| line).filter(|line| !line.is_empty() && !line.starts_with('#')).peekable();
    if content.peek().is_some_and(|first| header_fields(first).is_some()) {
        return true;
    }
    // Without a header, a picture such as `ooo` or `xx` is not RLE: it takes a sign that only RLE has.
    let (mut has_cells, mut has_sign) = (false, false);
    for line in content {
        let body = line.split('!').next().unwrap_or_default();
        if !body.chars().all(|c| c.is_whitespace() || c.is_ascii_digit() || "boxy$".contains(c)) {
            return false;
        }
        has_cells |= body.contains(['b', 'o']);
        has_sign |= line.contains(['b', '$', '!']) || body.contains(|c| ('2'..='9').contains(&c));
        if body.len() < line.len() {
            break;
        }
    }
    has_cells && has_sign
}

/// What follows `x =`, in lower case and without spaces, and the rule as it is written.
fn header_fields(line: &str) -> Option<(String, Option<&str>)> {
    let rule_at = line.to_ascii_lowercase().find("rule");
    let sizes = line[..rule_at.unwrap_or(line.len())].split_whitespace().collect::<String>().to_lowercase();
    let rule = rule_at.map(|at| {
        line[at + 4..].trim_start_matches(|c: char| c.is_whitespace() || c == '=').trim_end_matches([',', ' '])
    });
    Some((sizes.strip_prefix("x=")?.to_owned(), rule))
}

#[derive(Default)]
struct Header<'a> {
    /// With its line.
    rule: Option<(usize, &'a str)>,
    size: (i128, i128),
    position: Option<(i128, i128)>,
}

pub(super) fn read(text: &str, warnings: &mut Vec<String>) -> Result<Pattern, Error> {
    let (mut header, mut body, mut body_line) = (Header::default(), text, 1);
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        if !header.read(number, line.trim()).map_err(|error| error.at(number))? {
            break;
        }
        (body, body_line) = (&body[line.len()..], number + 1);
    }
    let mut pattern = Pattern::default();
    let (rule_line, rule) = header.rule.unwrap_or((1, "Life"));
    pattern.set_rule(rule).map_err(|error| error.at(rule_line))?;

    let (width, height) = header.size;
    let (left, top) = header.position.unwrap_or(Rect { left: 0, top: 0, width, height }.way_to_centre());
    let mut pen = Pen { canvas: Canvas::default(), left, y: top, word_x: 0, word: 0, used: 0 };
    pen.go_to(left);
    if !pen.draw(body, body_line, rule.to_lowercase().starts_with("lifehistory"))? {
        warnings.push(tr!(
            "The pattern does not end with `!`: the file may be cut short.",
            "Le motif ne se termine pas par `!` : le fichier est peut-être tronqué."
        ));
    }
    pattern.cells = pen.canvas.finish();
    pattern.set_world(pattern.world).map_err(|error| error.at(rule_line))?;
    Ok(pattern)
}

impl<'a> Header<'a> {
    /// Whether the line is part of the header.
    fn read(&mut self, number: usize, line: &'a str) -> Result<bool, Error> {
        if let Some(rule) = line.strip_prefix("#r ") {
            self.rule = Some((number, rule.trim()));
        } else if let Some(position) = line
            .strip_prefix("#CXRLE")
            .and_then(|fields| fields.split_whitespace().find_map(|field| field.strip_prefix("Pos=")))
        {
            self.position = Some(pair(position).ok_or_else(|| {
                unexpected(position, Text("a position such as Pos=-3,4", "une position comme Pos=-3,4"))
            })?);
        } else if let Some((sizes, rule)) = header_fields(line).filter(|_| !line.starts_with('#')) {
            // The size is only a hint.
            let size = |size: &str| coordinate(size.trim_matches([',', ';'])).filter(|&size| size >= 0);
            let (width, height) = sizes.split_once("y=").unwrap_or_default();
            self.size = size(width).zip(size(height)).ok_or_else(|| {
                unexpected(line, Text("a header such as x = 3, y = 3", "un en-tête comme x = 3, y = 3"))
            })?;
            self.rule = rule.filter(|rule| !rule.is_empty()).map(|rule| (number, rule)).or(self.rule);
        } else {
            return Ok(line.is_empty() || line.starts_with('#'));
        }
        Ok(true)
    }
}

/// Gathers 64 cells before it touches the canvas.
struct Pen {
    canvas: Canvas,
    left: i128,
    y: i128,
    /// Where the lowest bit of `word` is. A multiple of 64.
    word_x: i128,
    word: u64,
    /// The pen is so many cells into `word`. Less than 64.
    used: u64,
}

/// For each byte: the value of a digit, or one of these.
const DEAD: u8 = 16;
const ALIVE: u8 = 17;
const OTHER: u8 = 32;

impl Pen {
    /// Whether the body ends with its `!`.
    fn draw(&mut self, body: &str, mut line: usize, is_history: bool) -> Result<bool, Error> {
        let (dead, alive) = if is_history { ("b.BD", "oxyACE") } else { ("b.", "oxyA") };
        let kinds: [u8; 256] = std::array::from_fn(|byte| match byte as u8 {
            digit @ b'0'..=b'9' => digit - b'0',
            byte if dead.as_bytes().contains(&byte) => DEAD,
            byte if alive.as_bytes().contains(&byte) => ALIVE,
            _ => OTHER,
        });
        let (mut at, mut count) = (0, None::<u128>);
        loop {
            if count.is_none() {
                at += self.short_runs(&body.as_bytes()[at..], &kinds).map_err(|error| error.at(line))?;
            }
            let Some(character) = body[at..].chars().next() else { break };
            let kind = kinds[usize::from(body.as_bytes()[at])];
            let result = match character {
                '0'..='9' => {
                    count = Some(count.unwrap_or(0) * 10 + u128::from(kind)).filter(|count| count >> 80 == 0);
                    count.map(drop).ok_or_else(|| {
                        error!(
                            "a count is too large: the limit is 2^80.",
                            "un nombre est trop grand : la limite est de 2^80."
                        )
                    })
                }
                '$' => self.flush().map(|()| {
                    self.y += count.take().unwrap_or(1) as i128;
                    self.go_to(self.left);
                }),
                '!' => return self.flush().map(|()| true).map_err(|error| error.at(line)),
                '#' => {
                    at += body[at..].find('\n').unwrap_or(body.len() - at) - 1;
                    Ok(())
                }
                _ if character.is_whitespace() => Ok(()),
                // `xA` is one state of a rule that has many.
                _ if kind == OTHER || matches!(body.as_bytes()[at..], [b'x' | b'y', b'A'..=b'X', ..]) => {
                    Err(stranger(character))
                }
                _ => self.run(count.take().unwrap_or(1), kind == ALIVE),
            };
            result.map_err(|error| error.at(line))?;
            line += usize::from(character == '\n');
            at += character.len_utf8();
        }
        self.flush().map(|()| false).map_err(|error| error.at(line))
    }

    /// Draws the runs of under ten cells that start `bytes`, and returns how many bytes they took. They
    /// are nearly all of a random soup, in an order that no processor can predict: so this does not
    /// branch on whether a byte is a digit or a cell, nor on whether the cell is alive.
    fn short_runs(&mut self, bytes: &[u8], kinds: &[u8; 256]) -> Result<usize, Error> {
        let (mut word, mut used, mut length, mut after_digit) = (self.word, self.used, 1, false);
        let mut taken = 0;
        for &byte in bytes {
            let kind = u64::from(kinds[usize::from(byte)]);
            let is_digit = kind < 10;
            if (kind == u64::from(OTHER)) | (is_digit & after_digit) | (byte >= b'x') {
                break;
            }
            let cells = length * (kind >> 4);
            let bits = ((1 << cells) - 1) * (kind & 1);
            word |= bits << used;
            if used + cells >= 64 {
                self.canvas.paint(self.word_x, self.y, word)?;
                (word, self.word_x) = (bits >> (64 - used), self.word_x + 64);
            }
            used = (used + cells) % 64;
            length = std::hint::select_unpredictable(is_digit, kind, 1);
            after_digit = is_digit;
            taken += 1;
        }
        (self.word, self.used) = (word, used);
        Ok(taken - usize::from(after_digit))
    }

    fn run(&mut self, mut count: u128, is_alive: bool) -> Result<(), Error> {
        let mut x = self.word_x + i128::from(self.used);
        let end = x + count as i128;
        if is_alive && count > LONGEST_LIVE_RUN {
            return Err(error!(
                "a run of {count} live cells is past the limit of {LONGEST_LIVE_RUN}.",
                "une suite de {count} cellules vivantes dépasse la limite de {LONGEST_LIVE_RUN}."
            ));
        }
        while is_alive && count > 0 {
            let cells = count.min(64);
            self.canvas.paint(x, self.y, u64::MAX >> (64 - cells))?;
            (x, count) = (x + cells as i128, count - cells);
        }
        self.flush().map(|()| self.go_to(end))
    }

    fn flush(&mut self) -> Result<(), Error> {
        self.canvas.paint(self.word_x, self.y, std::mem::take(&mut self.word))
    }

    fn go_to(&mut self, x: i128) {
        (self.word_x, self.used) = (x & !63, (x & 63) as u64);
    }
}

fn stranger(character: char) -> Error {
    if character.is_ascii_alphabetic() {
        error!(
            "the cell `{character}` belongs to a rule with more than two states. Only b (dead) and o (alive) are read.",
            "la cellule `{character}` appartient à une règle à plus de deux états. Seuls b (morte) et o (vivante) sont lus."
        )
    } else {
        unexpected(&character.to_string(), Text("b, o, $, ! or a count", "b, o, $, ! ou un nombre"))
    }
}
