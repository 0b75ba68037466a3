use patterns::Cells;

pub(super) type Point = (i64, i64);

pub(super) const ORIGIN: Point = (0, 0);
const MOST_CELLS: u128 = 1 << 20;
/// Keeps differences of coordinates in range.
const TOO_FAR: u128 = 1 << 60;

/// A pattern small enough to list.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Shape(pub Vec<Point>);

impl Shape {
    /// `None` if there are too many cells, or they are too far out.
    pub fn of(cells: &Cells) -> Option<Self> {
        let Some(bounds) = cells.bounds() else {
            return Some(Self::default());
        };
        if cells.population() > MOST_CELLS {
            return None;
        }
        let wide = cells.points(bounds);
        let mut points = Vec::with_capacity(wide.len());
        for (x, y) in wide {
            if x.unsigned_abs().max(y.unsigned_abs()) >= TOO_FAR {
                return None;
            }
            points.push((x as i64, y as i64));
        }
        Some(Self(points))
    }

    pub fn cells(&self) -> Option<Cells> {
        Cells::from_points(self.0.iter().map(|&(x, y)| (x.into(), y.into()))).ok()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn corner(&self) -> Point {
        let mut left = i64::MAX;
        let mut top = i64::MAX;
        for &(x, y) in &self.0 {
            left = left.min(x);
            top = top.min(y);
        }
        (left, top)
    }

    /// A hash of the cells as seen from `origin`. That of two shapes together is the sum of theirs.
    pub fn fingerprint(&self, (left, top): Point) -> u64 {
        let hashes = self.0.iter().map(|&(x, y)| hash(x - left, y - top));
        hashes.fold(0, u64::wrapping_add)
    }

    /// In the corner and in order, so that equal shapes compare equal.
    pub fn normal(&self) -> Self {
        let (left, top) = self.corner();
        let mut points: Vec<Point> = self.0.iter().map(|&(x, y)| (x - left, y - top)).collect();
        points.sort_unstable();
        Self(points)
    }

    /// The same however it is turned or mirrored.
    pub fn canonical(&self) -> Self {
        let images = SYMMETRIES.iter().map(|symmetry| {
            let points = self.0.iter().copied().map(symmetry).collect();
            Self(points).normal()
        });
        images.min().unwrap_or_default()
    }
}

/// The eight ways to turn or mirror a square.
const SYMMETRIES: [fn(Point) -> Point; 8] = [
    |(x, y)| (x, y),
    |(x, y)| (-x, y),
    |(x, y)| (x, -y),
    |(x, y)| (-x, -y),
    |(x, y)| (y, x),
    |(x, y)| (-y, x),
    |(x, y)| (y, -x),
    |(x, y)| (-y, -x),
];

fn hash(x: i64, y: i64) -> u64 {
    let both = scrambled(x as u64).wrapping_add(y as u64);
    scrambled(scrambled(both))
}

fn scrambled(bits: u64) -> u64 {
    let product = u128::from(bits ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}
