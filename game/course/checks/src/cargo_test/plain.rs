//! Stops an endless loop in the plain tests, which call the student's function in their own
//! process.

use std::sync::Once;
use std::time::Duration;

use harness::{Excess, Watch};
use text::tr;

use crate::Fault;

const TIME_LIMIT: Duration = Duration::from_secs(10);

/// Ends the tests, with a message, if they go on for 10 seconds or take far too much memory. Time spent
/// stopped in a debugger does not count.
pub fn stop_if_endless() {
    static START: Once = Once::new();
    START.call_once(|| {
        std::thread::spawn(|| {
            let fault = match Watch::new(TIME_LIMIT).wait() {
                Excess::Time => Fault::Endless,
                Excess::Memory => Fault::OutOfMemory,
            };
            super::stop(tr!(
                "\nThe tests were stopped.\n{}",
                "\nLes tests ont été arrêtés.\n{}",
                fault.describe()
            ))
        });
    });
}
