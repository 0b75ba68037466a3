use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process::exit;
use std::sync::Mutex;

use crate::{Call, Generator, Grid, MARK, Reply, Value, generator};

/// What a main thread usually gets, so that recursion behaves as it does in the game.
const STACK_BYTES: usize = 8 << 20;

/// The first panic of the call in progress: later ones are its consequences.
static PANIC: Mutex<Option<Reply>> = Mutex::new(None);

/// A linked answer.
#[derive(Clone, Copy)]
pub enum Function {
    GenerateGrid(fn(usize, usize, &mut Generator) -> Grid),
    Neighbours(fn(&[Vec<bool>], usize, usize) -> usize),
    DrawGame(fn(&[Vec<bool>]) -> String),
    Grow(fn(&mut Grid)),
}

impl Function {
    fn answer(self, call: &mut Call) -> Option<Value> {
        Some(match (self, call) {
            (Self::GenerateGrid(f), Call::GenerateGrid { width, height, seed }) => {
                Value::Grid(f(*width, *height, &mut generator(*seed)))
            }
            (Self::Neighbours(f), Call::Neighbours { grid, x, y }) => Value::Count(f(grid, *x, *y) as i128),
            (Self::DrawGame(f), Call::DrawGame(grid)) => Value::Text(f(grid)),
            (Self::Grow(f), Call::Grow(grid)) => {
                f(grid);
                Value::Grid(std::mem::take(grid))
            }
            _ => return None,
        })
    }
}

/// Answers the calls on standard input, then ends the process.
pub fn serve(functions: &[Function]) -> ! {
    // Read to the end first: an answer that waits for input then gets none, and does not hang.
    let calls = io::read_to_string(io::stdin()).unwrap_or_default();
    panic::set_hook(Box::new(|info| {
        let (file, line) = info.location().map_or(("", 0), |place| (place.file(), place.line()));
        let message = info.payload().downcast_ref::<String>().map(String::as_str);
        let message = message.or(info.payload().downcast_ref::<&str>().copied()).unwrap_or_default();
        if let Ok(mut first) = PANIC.lock() {
            first.get_or_insert(Reply::Panicked { message: message.to_owned(), file: file.to_owned(), line });
        }
    }));
    std::thread::scope(|scope| {
        let worker = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || {
            send(&Reply::Ready);
            for line in calls.lines() {
                send(&reply_to(line, functions).unwrap_or_else(|| exit(2)));
            }
        });
        if let Err(error) = worker {
            eprintln!("{error}");
        }
    });
    exit(0)
}

fn reply_to(line: &str, functions: &[Function]) -> Option<Reply> {
    let mut call = Call::decode(line)?;
    let result = panic::catch_unwind(AssertUnwindSafe(|| functions.iter().find_map(|f| f.answer(&mut call))));
    let panicked = PANIC.lock().ok()?.take();
    result.map_or(panicked, |value| value.map(Reply::Returned))
}

fn send(reply: &Reply) {
    let line = format!("{}{}\n", char::from(MARK), reply.encode());
    if io::stdout().write_all(line.as_bytes()).is_err() {
        exit(2);
    }
}
