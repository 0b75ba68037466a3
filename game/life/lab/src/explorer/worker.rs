//! Steps and identifies on other threads, so that the keys answer during a long leap.

use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Weak};
use std::time::Duration;

use engine::{Identity, Stop, Universe};
use patterns::Pattern;
use text::Language;

use super::session::Moment;

const IDENTIFY_LIMIT: u64 = 10_000;
/// A stroke of the mouse is many edits, and only the last is worth identifying.
const SETTLING_TIME: Duration = Duration::from_millis(150);

pub enum News {
    Stepped(Result<Moment, Stop>),
    Identified(Identity),
}

/// Takes leaps, and gives back where each one lands.
type Stepper = (Sender<u64>, Task<Result<Moment, Stop>>);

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
    fn spawn(work: impl FnOnce(Sender<T>, engine::Watcher) + Send + 'static) -> Self {
        let ((sender, results), wanted, language) = (channel(), Arc::new(()), Language::current());
        let is_wanted: Weak<()> = Arc::downgrade(&wanted);
        let mut watcher =
            move |_| if is_wanted.strong_count() > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
        std::thread::spawn(move || language.apply(|| work(sender, &mut watcher)));
        Self { results, _wanted: wanted }
    }
}

impl Worker {
    pub fn start(start: Moment) -> Self {
        let Moment { pattern, generation, .. } = start.clone();
        let identifier = Task::spawn(move |results, watcher| {
            std::thread::sleep(SETTLING_TIME);
            if watcher(0).is_continue() {
                let unknown = Identity { behaviour: engine::Behaviour::Unknown, after: 0 };
                let identity = engine::identify(&pattern, IDENTIFY_LIMIT, watcher).unwrap_or(unknown);
                // Nobody may be listening any more.
                let _ = results.send(Identity {
                    after: identity.after.saturating_add(generation.try_into().unwrap_or(u64::MAX)),
                    ..identity
                });
            }
        });
        Self { identifier, stepper: None, start, is_busy: false }
    }

    pub fn is_busy(&self) -> bool {
        self.is_busy
    }

    pub fn advance(&mut self, generations: u64) {
        let (requests, _) = self.stepper.get_or_insert_with(|| stepper(self.start.clone()));
        self.is_busy = requests.send(generations).is_ok();
    }

    /// The next step will be from `now`.
    pub fn cancel(&mut self, now: Moment) {
        (self.stepper, self.start, self.is_busy) = (None, now, false);
    }

    pub fn news(&mut self) -> Option<News> {
        let stepped = self.stepper.as_ref().and_then(|(_, task)| task.results.try_recv().ok());
        self.is_busy &= stepped.is_none();
        stepped.map(News::Stepped).or_else(|| self.identifier.results.try_recv().ok().map(News::Identified))
    }
}

fn stepper(Moment { pattern, mut generation, .. }: Moment) -> Stepper {
    let (requests, leaps) = channel();
    let task = Task::spawn(move |results, watcher| {
        let mut universe = Universe::new(&pattern, Universe::DEFAULT_MEMORY);
        for leap in leaps {
            generation += u128::from(leap);
            let cells = universe
                .as_mut()
                .map_err(|stop| stop.clone())
                .and_then(|universe| universe.advance_watched(leap, watcher).and_then(|()| universe.cells()));
            let _ = results.send(cells.map(|cells| Moment::new(Pattern { cells, ..pattern }, generation)));
        }
    });
    (requests, task)
}
