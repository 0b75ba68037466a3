//! One program that holds many variants of an answer, since linking each would take too long.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::Linked;

/// How many more times the call in progress may [`tick`].
static TICKS_LEFT: AtomicUsize = AtomicUsize::new(usize::MAX);

/// Counts one turn of a loop, or one call. It stops an endless variant after the same work on any
/// machine, which a clock would not.
pub fn tick() {
    let left = TICKS_LEFT.load(Relaxed);
    assert!(left > 0, "too many turns");
    TICKS_LEFT.store(left - 1, Relaxed);
}

/// Answers the calls on standard input with one variant after another.
///
/// The command line has three numbers: the index of the first variant, how many calls each gets,
/// and how many times one call may [`tick`].
pub fn serve_variants(variants: &[Linked]) -> ! {
    let numbers: Vec<usize> = std::env::args()
        .filter_map(|argument| argument.parse().ok())
        .collect();
    let [first, calls_each, ticks] = numbers[..] else {
        panic!("expected three numbers");
    };
    let calls_made = AtomicUsize::new(0);
    crate::serve::serve_with(&|call| {
        let rank = calls_made.fetch_add(1, Relaxed);
        // A variant that has run out of ticks gets no more: it would use them all at each call.
        if rank.is_multiple_of(calls_each) || TICKS_LEFT.load(Relaxed) > 0 {
            TICKS_LEFT.store(ticks, Relaxed);
        }
        variants.get(first + rank / calls_each)?.call(call)
    })
}
