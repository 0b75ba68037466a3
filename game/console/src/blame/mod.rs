//! Says which exercise to fix when a student's function stops the game.
//!
//! `main` calls the functions itself, so nothing tells which one is running, and `grow` calls
//! `neighbours` out of anyone's sight. So when the game is in trouble, the last step is played again
//! one function at a time, each in a child process. The first that meets the same trouble is at fault.

mod crash;
mod lookout;
mod replay;
mod suspect;

pub(crate) use self::lookout::{Lookout, exit_if_output_is_closed};
pub use self::replay::Functions;
pub(crate) use self::replay::replay_if_asked;
pub(crate) use self::suspect::{Suspect, Trouble, has_size};
