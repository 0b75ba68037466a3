//! `classroom review`: a page on which the instructor goes through a graded class, and decides.
//!
//! ```text
//! browser --server--> Session --decision, document--> overrides.toml --> the results, written again
//!                        +--items, views, cards, page--> one card, beside the list of the others
//! ```
//!
//! The files are the only state, but for what can be undone. No answer is ever run.

mod cards;
mod choices;
mod decision;
mod document;
mod effects;
mod items;
mod page;
mod server;
mod session;
mod views;

use anyhow::Result;

use self::session::Session;
use crate::arguments::ReviewArguments;

pub fn review(arguments: &ReviewArguments) -> Result<()> {
    let session = Session::open(&arguments.folder)?;
    session
        .language()
        .apply(|| server::serve(session, arguments.port))
}
