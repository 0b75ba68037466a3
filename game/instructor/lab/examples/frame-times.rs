//! For `game/instructor/benches/lab.py`: the seconds that a frame of the explorer takes, at each zoom.

use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, io};

use lab::Offscreen;

const COLUMNS: u16 = 200;
const ROWS: u16 = 60;
const TRIES: usize = 100;

fn main() -> io::Result<()> {
    let name = PathBuf::from(env::args_os().nth(1).unwrap_or("glider".into()));
    let mut screen = Offscreen::new(patterns::open(&name)?.pattern, COLUMNS, ROWS)?;
    for zoom in Offscreen::ZOOMS {
        println!("{}", best_time(&mut screen, zoom)?.as_secs_f64());
    }
    Ok(())
}

fn best_time(screen: &mut Offscreen, zoom: i32) -> io::Result<Duration> {
    let mut best = Duration::MAX;
    for _ in 0..TRIES {
        screen.wipe()?;
        let started = Instant::now();
        screen.draw(zoom)?;
        best = best.min(started.elapsed());
    }
    Ok(best)
}
