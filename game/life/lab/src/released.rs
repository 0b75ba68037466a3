//! Kept for programs written against an earlier release.

use std::io;
use std::time::{Duration, Instant};

use patterns::Pattern;

use crate::explorer::Offscreen;

/// The time of one frame at each zoom. `examples/frame-times.rs` is the benchmark.
pub fn frame_times(pattern: Pattern, columns: u16, rows: u16) -> io::Result<Vec<Duration>> {
    let mut screen = Offscreen::new(pattern, columns, rows)?;
    let time = |zoom| {
        screen.wipe()?;
        let started = Instant::now();
        screen.draw(zoom)?;
        Ok(started.elapsed())
    };
    Offscreen::ZOOMS.map(time).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_is_a_time_for_each_zoom() {
        let glider = patterns::catalogue::pattern("glider").unwrap();
        assert_eq!(frame_times(glider, 40, 20).unwrap().len(), 16);
    }
}
