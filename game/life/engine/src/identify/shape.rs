use patterns::Cells;

pub(super) type Point = (i64, i64);

/// A pattern small enough to list.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Shape(pub Vec<Point>);

impl Shape {
    const MOST_CELLS: u128 = 1 << 20;

    pub fn of(cells: &Cells) -> Option<Self> {
        let Some(bounds) = cells.bounds() else { return Some(Self::default()) };
        let narrow =
            |coordinate: i128| i64::try_from(coordinate).ok().filter(|coordinate| coordinate.unsigned_abs() >> 60 == 0);
        (cells.population() <= Self::MOST_CELLS).then_some(())?;
        cells.points(bounds).into_iter().map(|(x, y)| Some((narrow(x)?, narrow(y)?))).collect::<Option<_>>().map(Self)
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
        self.0.iter().fold((i64::MAX, i64::MAX), |(left, top), &(x, y)| (left.min(x), top.min(y)))
    }

    /// A hash of the cells as seen from `origin`. That of two shapes together is the sum of theirs.
    pub fn fingerprint(&self, origin: Point) -> u64 {
        let scrambled = |bits: u64| {
            let product = u128::from(bits ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        };
        let hash = |&(x, y): &Point| {
            scrambled(scrambled(scrambled((x - origin.0) as u64).wrapping_add((y - origin.1) as u64)))
        };
        self.0.iter().map(hash).fold(0, u64::wrapping_add)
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
        let image = |way: u8| {
            let flip = |(x, y): Point| (if way & 1 == 0 { x } else { -x }, if way & 2 == 0 { y } else { -y });
            Self(self.0.iter().map(|&(x, y)| flip(if way & 4 == 0 { (x, y) } else { (y, x) })).collect()).normal()
        };
        (0..8).map(image).min().unwrap_or_default()
    }
}
