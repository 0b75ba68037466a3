//! `lab shell`: one row of cells, each generation drawn below the last, as a cone shell's lip leaves its pattern.

use std::io;
use std::path::PathBuf;

use clap::{Arg, ArgMatches};
use rand::RngExt;
use ratatui::crossterm::event::KeyCode;
use text::{Text, tr};

use super::board::Board;
use super::player::{self, Show};
use super::{Automaton, Generator, Look, generator, palette};
use crate::json;
use crate::pictures::{self, Film, MOST_FRAMES, Picture};
use crate::progress::Progress;

const ROWS: usize = 64;
const MOST_ROWS: usize = 2000;

/// Bit n of the number is the next state of a cell that, between its neighbours, reads n in binary.
struct Elementary(u8);

impl Automaton for Elementary {
    type State = bool;

    const STATES: &[(bool, Look)] = &[(false, ([250, 240, 220], ' ')), (true, ([112, 58, 26], '#'))];
    const NEIGHBOURHOOD: &[(isize, isize)] = &[(-1, 0), (1, 0)];

    fn next(&self, cell: bool, neighbours: &[bool], _: &mut Generator) -> bool {
        self.0 >> (4 * u8::from(neighbours[0]) + 2 * u8::from(cell) + u8::from(neighbours[1])) & 1 == 1
    }
}

struct Shell {
    rule: Elementary,
    is_random: bool,
    /// Its rows so far, then blank ones.
    picture: Picture,
    /// Longer than the picture by one cell at each end for each row, so that its ends never show.
    lip: Board<bool>,
}

impl Shell {
    fn new(rule: u8, is_random: bool, (width, height): (usize, usize), rng: Generator) -> Self {
        let lip = Board::new::<Elementary>(width + 2 * height, 1, rng, |x, _, rng| {
            if is_random { rng.random() } else { x == height + width / 2 }
        });
        let mut shell = Self {
            rule: Elementary(rule),
            is_random,
            picture: Picture { width, height, colours: vec![0; width * height] },
            lip,
        };
        shell.mark();
        shell
    }

    fn rows(&self) -> usize {
        self.lip.steps as usize + 1
    }

    fn mark(&mut self) {
        let (start, Picture { width, height, colours }) = (self.lip.steps as usize, &mut self.picture);
        colours[start * *width..][..*width]
            .iter_mut()
            .zip(&self.lip.row(0)[*height..])
            .for_each(|(colour, &cell)| *colour = cell.into());
    }
}

impl Show for Shell {
    const KEYS: &[(Text, Text)] = &[
        (Text("← →", "← →"), Text("rule ±1", "règle ±1")),
        (Text("↑ ↓", "↑ ↓"), Text("rule ±10", "règle ±10")),
        (Text("a", "a"), Text("one cell or random", "une cellule ou au hasard")),
        (Text("r", "r"), Text("again", "recommencer")),
    ];

    fn picture(&self) -> Picture {
        Picture { colours: self.picture.colours.clone(), ..self.picture }
    }

    fn status(&self) -> String {
        let table: Vec<String> =
            (0..8).rev().map(|cells| format!("{cells:03b}→{}", self.rule.0 >> cells & 1)).collect();
        tr!("Rule {}: {} | row {}", "Règle {} : {} | ligne {}", self.rule.0, table.join(" "), self.rows())
    }

    fn step(&mut self) {
        if self.rows() < self.picture.height {
            self.lip.step(&self.rule);
            self.mark();
        }
    }

    fn press(&mut self, key: KeyCode) {
        let change = match key {
            KeyCode::Left => -1,
            KeyCode::Right => 1,
            KeyCode::Down => -10,
            KeyCode::Up => 10,
            KeyCode::Char('a' | 'r') => 0,
            _ => return,
        };
        let (is_random, size) =
            (self.is_random != (key == KeyCode::Char('a')), (self.picture.width, self.picture.height));
        *self = Self::new(self.rule.0.wrapping_add_signed(change), is_random, size, self.lip.rng.clone());
    }
}

pub fn flags() -> [Arg; 3] {
    [
        cli::number("rule", 0..=u8::MAX, tr!("From 0 to 255 (30 by default)", "De 0 à 255 (30 par défaut)")),
        cli::number(
            "rows",
            1..=MOST_ROWS,
            tr!(
                "By default what the screen holds, or {ROWS} without one",
                "Par défaut ce que contient l'écran, ou {ROWS} sans écran"
            ),
        ),
        cli::flag(
            "random",
            tr!(
                "Start from a random row, not from one cell",
                "Partir d'une ligne au hasard, et non d'une seule cellule"
            ),
        ),
    ]
}

pub fn command(matches: &ArgMatches) -> io::Result<String> {
    let (out, rule) = (matches.get_one::<PathBuf>("out"), matches.get_one("rule").copied().unwrap_or(30));
    let has_screen = out.is_none() && !matches.get_flag("json");
    let rows = matches.get_one::<usize>("rows").copied().or((!has_screen).then_some(ROWS));
    let mut shell = Shell::new(
        rule,
        matches.get_flag("random"),
        rows.map_or_else(player::room, |rows| (2 * rows - 1, rows)),
        generator(matches),
    );
    if has_screen {
        return player::play::<Elementary>(shell, "lab shell --out shell.png").map(|()| String::new());
    }

    let kind = out.map(|path| pictures::extension(path, &["png", "gif", "cells"])).transpose()?;
    let (width, height, palette) = (shell.picture.width, shell.picture.height, palette::<Elementary>());
    let (mut film, mut progress) = (Film::new(&palette), Progress::new(Some(height as u64)));
    for row in 1..=height as u64 {
        if kind == Some("gif") && (row % (height as u64).div_ceil(MOST_FRAMES) == 0 || row == height as u64) {
            film.add(&shell.picture)?;
        }
        shell.step();
        let _ = progress.show(row);
    }
    let lines = |symbols: [char; 2]| {
        shell
            .picture
            .colours
            .chunks(width)
            .map(move |row| row.iter().map(|&colour| symbols[usize::from(colour)]).collect::<String>())
    };
    match out.zip(kind) {
        Some((path, "png")) => shell.picture.write_png(path, &palette)?,
        Some((path, "gif")) => film.write(path)?,
        Some((path, _)) => cli::write_whole(
            path,
            format!("!Name: rule {rule}\n{}\n", lines(['.', 'O']).collect::<Vec<_>>().join("\n")).as_bytes(),
        )?,
        None => {}
    }
    let (population, centre) = (
        shell.picture.colours.iter().filter(|&&colour| colour == 1).count(),
        lines(['0', '1']).map(|line| line[width / 2..][..1].to_owned()),
    );
    Ok(if matches.get_flag("json") {
        json::object(&[
            ("rule", &rule),
            ("rows", &height),
            ("width", &width),
            ("population", &population),
            ("centre", &json::text(&centre.collect::<String>())),
        ])
    } else {
        shell.status()
    } + "\n")
}
