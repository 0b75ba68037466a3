//! Holds a crashing thread still, so that the lookout has the time to say whose fault it is.
//!
//! Rust ends the process at once on a stack overflow: there is no panic to catch. The systems let a
//! handler run first, but a handler is unsafe by nature, since it may do almost nothing, and no library
//! offers a safe one that waits. Ours only sets a flag and sleeps.
#![allow(unsafe_code)]

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub(super) use self::platform::{end_game, hold_crashes, say};

/// The longest that a crashing thread is held. The crash then goes on, so that the game cannot hang
/// if the lookout needs a lock that the thread holds.
const LONGEST_HOLD: Duration = Duration::from_secs(30);

static IS_HELD: AtomicBool = AtomicBool::new(false);

pub(super) fn is_held() -> bool {
    IS_HELD.load(Ordering::Relaxed)
}

fn hold() {
    IS_HELD.store(true, Ordering::Relaxed);
    std::thread::sleep(LONGEST_HOLD);
}

#[cfg(unix)]
mod platform {
    use std::fs::File;
    use std::io::{self, Write};
    use std::os::fd::AsFd;

    /// Installs the handler for `SIGABRT`, which Rust raises once it has reported a stack overflow
    /// or a failed allocation.
    pub fn hold_crashes() {
        // SAFETY: an atomic store and a sleep are both allowed in a signal handler.
        // Without the handler, the game only loses its explanation.
        let _ = unsafe { signal_hook_registry::register(libc::SIGABRT, super::hold) };
    }

    /// Ends with a failure, without Rust's cleaning up, which would wait for the held thread.
    pub fn end_game() -> ! {
        // SAFETY: `_exit` asks nothing of its caller.
        unsafe { libc::_exit(1) }
    }

    /// Writes to standard error without its lock, which the held thread may have.
    pub fn say(message: &str) {
        if let Ok(descriptor) = io::stderr().as_fd().try_clone_to_owned() {
            let _ = File::from(descriptor)
                .write_all(format!("\n{}\n", text::printable(message)).as_bytes());
        }
    }
}

#[cfg(windows)]
mod platform {
    use windows_sys::Win32::Foundation::EXCEPTION_STACK_OVERFLOW;
    use windows_sys::Win32::System::Diagnostics::Debug::{
        AddVectoredExceptionHandler, EXCEPTION_CONTINUE_SEARCH, EXCEPTION_POINTERS,
    };

    /// Installs the handler, last in line so that Rust's own reports a stack overflow first.
    pub fn hold_crashes() {
        // SAFETY: the handler is a plain function, and so lives as long as the program.
        unsafe { AddVectoredExceptionHandler(0, Some(on_exception)) };
    }

    unsafe extern "system" fn on_exception(exception: *mut EXCEPTION_POINTERS) -> i32 {
        // SAFETY: Windows gives a handler valid pointers, for the length of its call.
        let code = unsafe { (*(*exception).ExceptionRecord).ExceptionCode };
        if code == EXCEPTION_STACK_OVERFLOW {
            super::hold();
        }
        EXCEPTION_CONTINUE_SEARCH
    }

    pub fn end_game() -> ! {
        std::process::exit(1)
    }

    pub fn say(message: &str) {
        cli::note(format!("\n{message}"));
    }
}
