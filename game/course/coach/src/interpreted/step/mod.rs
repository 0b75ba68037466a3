//! `cargo coach step`: a run, one line at a time, forwards and backwards.

mod film;
mod panels;
mod view;

use std::process::ExitCode;

use anyhow::Result;

use self::film::Film;
use crate::interpreted::followed::Followed;
use crate::terminal::{self, Key};

/// How many moments Page Up and Page Down go by.
const PAGE: usize = 20;

pub fn step(followed: &Followed) -> Result<ExitCode> {
    let film = Film::of(followed)?;
    if terminal::is_attended() {
        browse(&film);
        cli::print("\n");
    } else {
        cli::print(&(view::screen(&film, film.goal, cli::room()) + "\n"));
    }
    Ok(if film.goes_wrong {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    })
}

fn browse(film: &Film) {
    let mut rank = 0;
    loop {
        cli::show_instead(&view::screen(film, rank, cli::room()));
        let wanted = match terminal::key() {
            Key::Char('q') | Key::Escape | Key::CtrlC => return,
            Key::ArrowRight | Key::ArrowDown | Key::Enter | Key::Char(' ') => rank + 1,
            Key::ArrowLeft | Key::ArrowUp | Key::Backspace => rank.saturating_sub(1),
            Key::PageDown => rank + PAGE,
            Key::PageUp => rank.saturating_sub(PAGE),
            Key::Home | Key::Char('0') => 0,
            Key::End => film.last,
            Key::Char('e') => film.goal,
            _ => rank,
        };
        rank = wanted.min(film.last);
    }
}
