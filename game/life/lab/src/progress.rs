use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use text::tr;

/// A short run shows nothing.
const PATIENCE: Duration = Duration::from_millis(400);

/// Generations done, on standard error if that is a terminal. It clears itself when dropped.
pub struct Progress {
    /// `None` when only the end will tell.
    total: Option<u64>,
    started: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(total: Option<u64>) -> Self {
        Self { total, started: Instant::now(), bar: None }
    }

    /// The clock keeps moving during one long leap, when the count cannot.
    pub fn show(&mut self, done: u64) -> ControlFlow<()> {
        if self.started.elapsed() > PATIENCE {
            let bar = self.bar.get_or_insert_with(|| {
                let template = if self.total.is_some() {
                    "{spinner} {msg} {pos} / {len} [{bar:20}] {elapsed}"
                } else {
                    "{spinner} {msg} {pos} {elapsed}"
                };
                let style = ProgressStyle::with_template(template).expect("a valid template");
                let bar = self
                    .total
                    .map_or_else(ProgressBar::no_length, ProgressBar::new)
                    .with_style(style.progress_chars("=> ").tick_chars("|/-\\ "));
                bar.with_message(tr!("Generation", "Génération")).with_finish(ProgressFinish::AndClear)
            });
            bar.set_position(done);
        }
        ControlFlow::Continue(())
    }
}
