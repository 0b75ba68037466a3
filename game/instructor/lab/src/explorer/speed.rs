use std::fmt;
use std::time::Duration;

/// Frames a second.
const RATES: [u32; 5] = [1, 2, 5, 10, 30];
/// Past the last rate, each frame leaps twice as far as at the speed before.
const LAST_RATE: usize = RATES.len() - 1;
const FASTEST: usize = LAST_RATE + 48;

/// How fast a pattern runs, in notches from the slowest.
#[derive(Clone, Copy)]
pub struct Speed(usize);

impl Speed {
    pub const SLOW: Self = Self(1);
    pub const USUAL: Self = Self(2);
    pub const BRISK: Self = Self(3);
    pub const FAST: Self = Self(LAST_RATE);

    pub fn raise(&mut self) {
        self.0 = (self.0 + 1).min(FASTEST);
    }

    pub fn lower(&mut self) {
        self.0 = self.0.saturating_sub(1);
    }

    /// Between two frames.
    pub fn interval(self) -> Duration {
        Duration::from_secs(1) / self.rate()
    }

    /// Generations a frame.
    pub fn leap(self) -> u64 {
        1 << self.doublings()
    }

    fn rate(self) -> u32 {
        RATES[self.0.min(LAST_RATE)]
    }

    fn doublings(self) -> usize {
        self.0.saturating_sub(LAST_RATE)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.doublings() {
            0 => write!(f, "{}/s", self.rate()),
            doublings => write!(f, "2^{doublings} × {}/s", self.rate()),
        }
    }
}
