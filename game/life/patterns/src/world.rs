use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use text::shortened;

use crate::error::error;
use crate::{Error, Rect};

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
        (length > 0).then(|| -(length / 2)..length - length / 2)
    }
}

impl World {
    pub fn is_plane(self) -> bool {
        (self.width.0, self.height.0) == (0, 0)
    }

    /// All of it, if it ends both ways.
    pub fn rect(self) -> Option<Rect> {
        let (across, down) = (self.width.range()?, self.height.range()?);
        Some(Rect { left: across.start, top: down.start, width: self.width.0.into(), height: self.height.0.into() })
    }

    pub fn holds(self, rect: Rect) -> bool {
        let fits = |span: Span, start, length| {
            span.range().is_none_or(|range| range.start <= start && start + length <= range.end)
        };
        fits(self.width, rect.left, rect.width) && fits(self.height, rect.top, rect.height)
    }

    pub(crate) fn too_small_for(self, Rect { width, height, .. }: Rect) -> Error {
        error!(
            "the pattern is {width}x{height}, and does not fit its {}x{} grid. Give the grid a larger size.",
            "le motif mesure {width}x{height}, et ne tient pas dans sa grille de {}x{}. Agrandissez la grille.",
            self.width.0,
            self.height.0
        )
    }
}

impl FromStr for World {
    type Err = Error;

    /// `T20,10` or `P20,10`. One number makes a square.
    fn from_str(text: &str) -> Result<Self, Error> {
        let typed = text.split_whitespace().collect::<String>().to_uppercase();
        let read = || {
            let sizes = typed.strip_prefix(['T', 'P'])?;
            let (width, height) = sizes.split_once(',').unwrap_or((sizes, sizes));
            Some(Self {
                width: Span(width.parse().ok()?),
                height: Span(height.parse().ok()?),
                wraps: typed.starts_with('T'),
            })
        };
        read().filter(|_| !typed.contains('+')).map(|world| if world.is_plane() { Self::default() } else { world }).ok_or_else(|| {
            error!(
                "the grid :{} is not supported. Use :Tw,h for edges that wrap, or :Pw,h for dead ones.",
                "la grille :{} n'est pas prise en charge. Utilisez :Tl,h pour des bords reliés, ou :Pl,h pour des bords morts.",
                shortened(text.trim(), 60)
            )
        })
    }
}

/// With its colon, and nothing for the plane.
impl fmt::Display for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_plane() {
            Ok(())
        } else {
            write!(f, ":{}{},{}", if self.wraps { 'T' } else { 'P' }, self.width.0, self.height.0)
        }
    }
}
