//! For `.ci/bench/lab.py`: the seconds that a frame of the explorer takes, at each zoom.

fn main() -> std::io::Result<()> {
    let name = std::path::PathBuf::from(std::env::args_os().nth(1).unwrap_or("glider".into()));
    for time in lab::frame_times(patterns::open(&name)?.pattern, 200, 60)? {
        println!("{}", time.as_secs_f64());
    }
    Ok(())
}
