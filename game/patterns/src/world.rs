use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use text::shortened;

use crate::error::{Cause, Error};
use crate::rect::Rect;

/// How much of a refused world is quoted, in characters.
const LONGEST_QUOTE: usize = 60;

/// Where the cells live: the infinite plane by default, a grid with dead edges, a torus or a tube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct World {
    pub width: Span,
    pub height: Span,
    /// Whether opposite edges meet. If not, all is dead beyond them.
    pub wraps: bool,
}

/// How many cells a world has in one direction. 0 is without end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span(pub u32);

impl Span {
    /// The coordinates inside it, unless it has no end.
    pub fn range(self) -> Option<Range<i128>> {
        let length = i128::from(self.0);
        if length == 0 {
            return None;
        }
        let start = -(length / 2);
        Some(start..start + length)
    }

    fn holds(self, start: i128, length: i128) -> bool {
        match self.range() {
            Some(range) => range.start <= start && start + length <= range.end,
            None => true,
        }
    }
}

impl World {
    pub fn is_plane(self) -> bool {
        self.width.0 == 0 && self.height.0 == 0
    }

    /// All of it, if it ends both ways.
    pub fn rect(self) -> Option<Rect> {
        Some(Rect {
            left: self.width.range()?.start,
            top: self.height.range()?.start,
            width: self.width.0.into(),
            height: self.height.0.into(),
        })
    }

    pub fn holds(self, rect: Rect) -> bool {
        self.width.holds(rect.left, rect.width) && self.height.holds(rect.top, rect.height)
    }

    pub(crate) fn too_small_for(self, bounds: Rect) -> Error {
        let pattern = (bounds.width, bounds.height);
        let world = (self.width.0, self.height.0);
        Cause::WorldTooSmall { pattern, world }.into()
    }
}

impl FromStr for World {
    type Err = Error;

    /// `T20,10` or `P20,10`. One number makes a square.
    fn from_str(text: &str) -> Result<Self, Error> {
        let typed = text.split_whitespace().collect::<String>().to_uppercase();
        match parse(&typed) {
            Some(world) if world.is_plane() => Ok(Self::default()),
            Some(world) => Ok(world),
            None => {
                let world = shortened(text.trim(), LONGEST_QUOTE);
                Err(Cause::UnsupportedWorld { world }.into())
            }
        }
    }
}

/// `typed` is in upper case, without spaces.
fn parse(typed: &str) -> Option<World> {
    // To Golly a plus shifts an edge. A number would take it for its sign.
    if typed.contains('+') {
        return None;
    }
    let sizes = typed.strip_prefix(['T', 'P'])?;
    let (width, height) = sizes.split_once(',').unwrap_or((sizes, sizes));
    Some(World {
        width: Span(width.parse().ok()?),
        height: Span(height.parse().ok()?),
        wraps: typed.starts_with('T'),
    })
}

/// With its colon, and nothing for the plane.
impl fmt::Display for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_plane() {
            return Ok(());
        }
        let kind = if self.wraps { 'T' } else { 'P' };
        write!(f, ":{kind}{},{}", self.width.0, self.height.0)
    }
}
