//! Steps and identifies on other threads, so that the keys answer during a long leap.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use engine::{Behaviour, Identity, Stop, Universe, Watcher};
use patterns::Pattern;
use text::Language;

use super::moment::Moment;

const IDENTIFY_LIMIT: u64 = 10_000;
/// A stroke of the mouse is many edits, and only the last is worth identifying.
const SETTLING_TIME: Duration = Duration::from_millis(150);

pub enum News {
    Stepped(Result<Moment, Stop>),
    Identified(Identity),
}

/// Takes leaps, and gives back where each one lands.
struct Stepper {
    leaps: Sender<u64>,
    task: Task<Result<Moment, Stop>>,
}

pub struct Worker {
    identifier: Task<Identity>,
    /// Started by the first step.
    stepper: Option<Stepper>,
    start: Moment,
    is_busy: bool,
}

/// A thread that stops soon after this is dropped.
struct Task<T> {
    results: Receiver<T>,
    _wanted: Arc<()>,
}

impl<T: Send + 'static> Task<T> {
    fn spawn(work: impl FnOnce(Sender<T>, Watcher) + Send + 'static) -> Self {
        let (sender, results) = channel();
        let wanted = Arc::new(());
        let is_wanted = Arc::downgrade(&wanted);
        let language = Language::current();
        let mut watcher = move |_| {
            if is_wanted.strong_count() > 0 {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        thread::spawn(move || language.apply(|| work(sender, &mut watcher)));
        Self {
            results,
            _wanted: wanted,
        }
    }
}

impl Worker {
    pub fn start(start: Moment) -> Self {
        let identifier = identifier(start.drawing.pattern.clone());
        Self {
            identifier,
            stepper: None,
            start,
            is_busy: false,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.is_busy
    }

    pub fn advance(&mut self, generations: u64) {
        let stepper = self
            .stepper
            .get_or_insert_with(|| stepper(self.start.clone()));
        self.is_busy = stepper.leaps.send(generations).is_ok();
    }

    /// The next step will be from `now`.
    pub fn cancel(&mut self, now: Moment) {
        self.stepper = None;
        self.start = now;
        self.is_busy = false;
    }

    pub fn news(&mut self) -> Option<News> {
        if let Some(stepper) = &self.stepper
            && let Ok(stepped) = stepper.task.results.try_recv()
        {
            self.is_busy = false;
            return Some(News::Stepped(stepped));
        }
        let identity = self.identifier.results.try_recv().ok()?;
        Some(News::Identified(identity))
    }
}

fn identifier(drawing: Pattern) -> Task<Identity> {
    Task::spawn(move |results, watcher| {
        thread::sleep(SETTLING_TIME);
        if watcher(0).is_continue() {
            let unknown = Identity {
                behaviour: Behaviour::Unknown,
                after: 0,
            };
            let identity = engine::identify(&drawing, IDENTIFY_LIMIT, watcher).unwrap_or(unknown);
            // Nobody may be listening any more.
            let _ = results.send(identity);
        }
    })
}

fn stepper(start: Moment) -> Stepper {
    let (leaps, requests) = channel();
    let task = Task::spawn(move |results, watcher| {
        if let Err(stop) = take_leaps(start, &requests, &results, watcher) {
            let _ = results.send(Err(stop));
        }
    });
    Stepper { leaps, task }
}

/// Until no more are asked for, or one fails.
fn take_leaps(
    mut now: Moment,
    requests: &Receiver<u64>,
    results: &Sender<Result<Moment, Stop>>,
    watcher: Watcher,
) -> Result<(), Stop> {
    let mut universe = Universe::new(&now.pattern, Universe::DEFAULT_MEMORY)?;
    for leap in requests {
        universe.advance_watched(leap, watcher)?;
        now = now.later(leap, universe.cells()?);
        let _ = results.send(Ok(now.clone()));
    }
    Ok(())
}
