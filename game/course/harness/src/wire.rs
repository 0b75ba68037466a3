//! Calls and replies as single lines of ASCII.

use std::ops::Range;

/// Rows of cells. One that a student returned may be of any shape.
pub type Grid = Vec<Vec<bool>>;

/// Starts each reply, to tell it from what the student's code prints.
pub const MARK: u8 = 1;

/// One call. Each kind of arguments is named after the first exercise that takes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Call {
    GenerateGrid {
        width: usize,
        height: usize,
        seed: u64,
    },
    Neighbours {
        grid: Grid,
        x: usize,
        y: usize,
    },
    DrawGame(Grid),
    Grow(Grid),
    /// A function of a cell, on each cell of these rows. The grid is sent only once.
    EachCell {
        grid: Grid,
        rows: Range<usize>,
    },
}

/// What a function gave back. For `grow`, the grid after the call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Grid(Grid),
    /// A count, in a type wide enough for any `usize` and for the negative counts of pseudocode.
    Count(i128),
    Text(String),
    /// The count of each cell, row after row.
    Counts(Vec<i128>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The calls are read, and the student's code runs from now on.
    Ready,
    Returned(Value),
    Panicked {
        message: String,
        file: String,
        line: u32,
    },
}

impl Call {
    pub fn encode(&self) -> String {
        match self {
            Self::GenerateGrid {
                width,
                height,
                seed,
            } => format!("generate {width} {height} {seed}"),
            Self::Neighbours { grid, x, y } => format!("neighbours {} {x} {y}", encode_grid(grid)),
            Self::DrawGame(grid) => format!("draw {}", encode_grid(grid)),
            Self::Grow(grid) => format!("grow {}", encode_grid(grid)),
            Self::EachCell { grid, rows } => {
                format!("each {} {} {}", encode_grid(grid), rows.start, rows.end)
            }
        }
    }

    pub fn decode(line: &str) -> Option<Self> {
        let words: Vec<&str> = line.split(' ').collect();
        let decoded = match words[..] {
            ["generate", width, height, seed] => Self::GenerateGrid {
                width: width.parse().ok()?,
                height: height.parse().ok()?,
                seed: seed.parse().ok()?,
            },
            ["neighbours", grid, x, y] => Self::Neighbours {
                grid: decode_grid(grid),
                x: x.parse().ok()?,
                y: y.parse().ok()?,
            },
            ["draw", grid] => Self::DrawGame(decode_grid(grid)),
            ["grow", grid] => Self::Grow(decode_grid(grid)),
            ["each", grid, top, end] => Self::EachCell {
                grid: decode_grid(grid),
                rows: top.parse().ok()?..end.parse().ok()?,
            },
            _ => return None,
        };
        Some(decoded)
    }
}

impl Reply {
    pub(crate) fn encode(&self) -> String {
        match self {
            Self::Ready => "ready".to_owned(),
            Self::Returned(Value::Grid(grid)) => format!("grid {}", encode_grid(grid)),
            Self::Returned(Value::Count(count)) => format!("count {count}"),
            Self::Returned(Value::Text(text)) => format!("text {}", encode_text(text)),
            Self::Returned(Value::Counts(counts)) => {
                let words = counts.iter().map(|count| format!(" {count}"));
                format!("counts{}", String::from_iter(words))
            }
            Self::Panicked {
                message,
                file,
                line,
            } => {
                let message = encode_text(message);
                let file = encode_text(file);
                format!("panic {message} {file} {line}")
            }
        }
    }

    pub fn decode(line: &str) -> Option<Self> {
        let words: Vec<&str> = line.split(' ').collect();
        let decoded = match words[..] {
            ["ready"] => Self::Ready,
            ["grid", grid] => Self::Returned(Value::Grid(decode_grid(grid))),
            ["count", count] => Self::Returned(Value::Count(count.parse().ok()?)),
            ["text", text] => Self::Returned(Value::Text(decode_text(text)?)),
            ["counts", ref counts @ ..] => {
                let counts: Option<_> = counts.iter().map(|count| count.parse().ok()).collect();
                Self::Returned(Value::Counts(counts?))
            }
            ["panic", message, file, line] => Self::Panicked {
                message: decode_text(message)?,
                file: decode_text(file)?,
                line: line.parse().ok()?,
            },
            _ => return None,
        };
        Some(decoded)
    }
}

fn encode_grid(grid: &Grid) -> String {
    let mut line = String::new();
    for row in grid {
        for &alive in row {
            line.push(if alive { '*' } else { '.' });
        }
        line.push('/');
    }
    line
}

fn decode_grid(line: &str) -> Grid {
    line.split_terminator('/')
        .map(|row| row.bytes().map(|cell| cell == b'*').collect())
        .collect()
}

/// Encodes a text as two letters from `a` to `p` for each byte.
fn encode_text(text: &str) -> String {
    let mut letters = String::new();
    for byte in text.bytes() {
        letters.push(letter_of(byte >> 4));
        letters.push(letter_of(byte & 0xf));
    }
    letters
}

fn decode_text(letters: &str) -> Option<String> {
    let mut bytes = Vec::new();
    for pair in letters.as_bytes().chunks_exact(2) {
        bytes.push((half_of(pair[0]) << 4) | half_of(pair[1]));
    }
    String::from_utf8(bytes).ok()
}

fn letter_of(half_byte: u8) -> char {
    char::from(b'a' + half_byte)
}

fn half_of(letter: u8) -> u8 {
    letter.wrapping_sub(b'a') & 0xf
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odd_replies_come_back_unchanged() {
        let grids = [
            vec![],
            vec![vec![]],
            vec![vec![true], vec![], vec![false, true]],
        ]
        .map(Value::Grid);
        let texts = ["", "* \r\n\u{1}é"].map(|text| Value::Text(text.to_owned()));
        for value in grids
            .into_iter()
            .chain(texts)
            .chain([Value::Count(u64::MAX.into()), Value::Counts(vec![0, 8])])
        {
            let reply = Reply::Returned(value);
            assert_eq!(Reply::decode(&reply.encode()), Some(reply));
        }
    }
}
