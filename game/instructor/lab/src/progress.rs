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
        Self {
            total,
            started: Instant::now(),
            bar: None,
        }
    }

    /// The clock keeps moving during one long leap, when the count cannot.
    pub fn show(&mut self, done: u64) {
        if self.started.elapsed() > PATIENCE {
            let bar = self.bar.get_or_insert_with(|| new_bar(self.total));
            bar.set_position(done);
        }
    }

    /// [`Self::show`] for the engine, whose run it never stops.
    pub fn watch(&mut self, done: u64) -> ControlFlow<()> {
        self.show(done);
        ControlFlow::Continue(())
    }
}

fn new_bar(total: Option<u64>) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => (
            ProgressBar::new(total),
            "{spinner} {msg} {pos} / {len} [{bar:20}] {elapsed}",
        ),
        None => (ProgressBar::no_length(), "{spinner} {msg} {pos} {elapsed}"),
    };
    let style = ProgressStyle::with_template(template)
        .expect("a valid template")
        .progress_chars("=> ")
        .tick_chars("|/-\\ ");
    bar.with_style(style)
        .with_message(tr!("Generation", "Génération"))
        .with_finish(ProgressFinish::AndClear)
}
