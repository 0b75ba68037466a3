//! Run-length encoding: telling it from a picture, and reading its header. `pen` draws its body.

use text::{Text, tr};

use super::letters::Letters;
use super::lines::{self, Line, coordinate, pair};
use super::pen::{Ending, Pen};
use crate::{Error, Pattern, Rect, World};

const POSITION: Text = Text("a position such as Pos=-3,4", "une position comme Pos=-3,4");
const SIZES: Text = Text(
    "a header such as x = 3, y = 3",
    "un en-tête comme x = 3, y = 3",
);

pub(super) fn is_rle(text: &str) -> bool {
    let mut content = lines::filled(text)
        .map(|(_, line)| line)
        .filter(|line| !line.starts_with('#'))
        .peekable();
    if let Some(first) = content.peek()
        && SizeLine::of(first).is_some()
    {
        return true;
    }
    is_a_body(content)
}

/// Without a header, a picture such as `ooo` or `xx` is not RLE: it takes a sign that only RLE has.
fn is_a_body<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let is_allowed = |c: char| c.is_whitespace() || c.is_ascii_digit() || "boxyBO$".contains(c);
    let is_sign = |c: char| matches!(c, 'b' | 'B' | '$' | '!' | '2'..='9');
    let mut has_cells = false;
    let mut has_sign = false;
    for line in lines {
        let (runs, _) = line.split_once('!').unwrap_or((line, ""));
        if !runs.chars().all(is_allowed) {
            return false;
        }
        has_cells |= runs.contains(['b', 'o', 'B', 'O']);
        // At the start of a line, `!` may open a comment.
        has_sign |= !runs.is_empty() && line.contains(is_sign);
        if line.contains('!') {
            break;
        }
    }
    has_cells && has_sign
}

pub(super) fn read(text: &str, warnings: &mut Vec<String>) -> Result<Pattern, Error> {
    let (header, (body_line, body)) = split_header(text)?;
    let (rule_line, rule) = header.rule.unwrap_or((1, "Life"));
    let mut pattern = Pattern::default();
    pattern
        .set_rule(rule)
        .map_err(|error| error.at(rule_line))?;

    let (left, top) = header.corner(pattern.world);
    let mut pen = Pen::new(left, top);
    if pen.draw(body, body_line, &Letters::of(rule, body))? == Ending::CutShort {
        warnings.push(tr!(
            "The pattern does not end with `!`: the file may be cut short.",
            "Le motif ne se termine pas par `!` : le fichier est peut-être tronqué."
        ));
    }
    pattern
        .with_cells(pen.finish())
        .map_err(|error| error.at(rule_line))
}

/// The header, and all the rest with the number of its first line.
fn split_header(text: &str) -> Result<(Header<'_>, Line<'_>), Error> {
    let mut header = Header::default();
    let mut rest = text;
    let mut number = 1;
    for line in text.split_inclusive('\n') {
        let part = header.read(number, line.trim());
        if part.map_err(|error| error.at(number))? == Part::Body {
            break;
        }
        rest = &rest[line.len()..];
        number += 1;
    }
    Ok((header, (number, rest)))
}

/// Of a file.
#[derive(PartialEq)]
enum Part {
    Header,
    Body,
}

#[derive(Default)]
struct Header<'a> {
    rule: Option<Line<'a>>,
    /// Only a hint: it centres the pattern, and does not bound it.
    size: (i128, i128),
    position: Option<(i128, i128)>,
}

impl<'a> Header<'a> {
    /// Takes what the line says, and returns the part that it belongs to.
    fn read(&mut self, number: usize, line: &'a str) -> Result<Part, Error> {
        if let Some(rule) = line.strip_prefix("#r ") {
            self.rule = Some((number, rule.trim()));
        } else if let Some(field) = position_field(line) {
            let position = pair(field).ok_or_else(|| Error::unexpected(field, POSITION))?;
            self.position = Some(position);
        } else if let Some(fields) = SizeLine::of(line) {
            self.size = fields
                .size()
                .ok_or_else(|| Error::unexpected(line, SIZES))?;
            if !fields.rule.is_empty() {
                self.rule = Some((number, fields.rule));
            }
        } else if !line.is_empty() && !line.starts_with('#') {
            return Ok(Part::Body);
        }
        Ok(Part::Header)
    }

    /// As in Golly, the header's box is centred. One that is empty, or too large for the grid, stands
    /// for the whole grid.
    fn corner(&self, world: World) -> (i128, i128) {
        let (width, height) = self.size;
        let centred = |width, height| Rect::at_origin(width, height).way_to_centre();
        let (left, top) = centred(width, height);
        let fits =
            width > 0 && height > 0 && world.holds(Rect::at_origin(width, height).moved(left, top));
        match self.position {
            Some(position) => position,
            None if fits || world.is_plane() => (left, top),
            None => centred(world.width.0.into(), world.height.0.into()),
        }
    }
}

fn position_field(line: &str) -> Option<&str> {
    line.strip_prefix("#CXRLE")?
        .split_whitespace()
        .find_map(|field| field.strip_prefix("Pos="))
}

/// `x = 3, y = 3, rule = B3/S23`.
struct SizeLine<'a> {
    /// What follows `x =`, in lower case and without spaces.
    sizes: String,
    /// As it is written. Empty if there is none.
    rule: &'a str,
}

impl<'a> SizeLine<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let (sizes, rule) = match line.to_ascii_lowercase().find("rule") {
            Some(at) => (&line[..at], &line[at + "rule".len()..]),
            None => (line, ""),
        };
        let sizes = sizes.split_whitespace().collect::<String>().to_lowercase();
        let rule = rule.trim_start_matches(|c: char| c.is_whitespace() || c == '=');
        Some(Self {
            sizes: sizes.strip_prefix("x=")?.to_owned(),
            rule: rule.trim_end_matches([',', ' ']),
        })
    }

    fn size(&self) -> Option<(i128, i128)> {
        let (width, height) = self.sizes.split_once("y=")?;
        let width = coordinate(width.trim_matches([',', ';']))?;
        let height = coordinate(height.trim_matches([',', ';']))?;
        if width < 0 || height < 0 {
            return None;
        }
        Some((width, height))
    }
}
