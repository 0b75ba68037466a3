//! `lab fire`.

use std::io;
use std::path::PathBuf;

use clap::{Arg, ArgMatches};
use rand::SeedableRng;
use ratatui::crossterm::event::KeyCode;
use text::{Text, tr};

use super::forest::{COMPASS, Fire, Forest, Plot, Weather};
use super::player::{self, Show};
use super::{Generator, generator, palette};
use crate::json;
use crate::pictures::{self, Film, MOST_FRAMES, Picture};
use crate::progress::Progress;

const SIZE: (usize, usize) = (120, 80);
const LARGEST_SIDE: usize = 2000;
const DENSITY: f64 = 0.7;
const STRONGEST_WIND: f64 = 60.0;

pub fn flags() -> [Arg; 5] {
    let size = |typed: &str| {
        let side = |side: &str| side.trim().parse().ok().filter(|side| (1..=LARGEST_SIDE).contains(side));
        let size = typed.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
        size.ok_or_else(|| {
            tr!(
                "give a size such as 120x80, up to {LARGEST_SIDE} each way",
                "donnez une taille comme 120x80, jusqu'à {LARGEST_SIDE} par côté"
            )
        })
    };
    // O is the French for W.
    let direction = |typed: &str| {
        COMPASS.iter().position(|point| *point == typed.to_uppercase().replace('O', "W")).ok_or_else(|| {
            tr!("give one of {}", "choisissez parmi {}", (0..8).map(point).collect::<Vec<_>>().join(", "))
        })
    };
    [
        cli::option(
            "size",
            Text("WxH", "LxH").get(),
            tr!("By default the screen's, or 120x80 without one", "Par défaut celle de l'écran, ou 120x80 sans écran"),
        )
        .value_parser(size),
        cli::decimal(
            "density",
            "P",
            0.0..=1.0,
            tr!(
                "The share of cells with a tree (0.7 by default)",
                "La part des cases qui ont un arbre (0,7 par défaut)"
            ),
        ),
        cli::option(
            "wind-from",
            "N|NE|…",
            tr!("Where the wind comes from (W by default)", "D'où vient le vent (O par défaut)"),
        )
        .value_parser(direction),
        cli::decimal(
            "wind-speed",
            "M/S",
            0.0..=STRONGEST_WIND,
            tr!("In metres a second (0 by default)", "En mètres par seconde (0 par défaut)"),
        ),
        cli::decimal(
            "humidity",
            Text("PERCENT", "POURCENT").get(),
            0.0..=100.0,
            tr!("At 100 nothing catches fire (0 by default)", "À 100, rien ne prend feu (0 par défaut)"),
        ),
    ]
}

fn point(index: usize) -> String {
    COMPASS[index].replace('W', Text("W", "O").get())
}

pub fn command(matches: &ArgMatches) -> io::Result<String> {
    let number = |name, default| matches.get_one(name).copied().unwrap_or(default);
    let weather = Weather {
        wind_from: matches.get_one("wind-from").copied().unwrap_or(6),
        wind_speed: number("wind-speed", 0.0),
        humidity: number("humidity", 0.0),
    };
    let (out, density) = (matches.get_one::<PathBuf>("out"), number("density", DENSITY));
    let has_screen = out.is_none() && !matches.get_flag("json");
    let (width, height) = matches.get_one("size").copied().unwrap_or(if has_screen { player::room() } else { SIZE });
    let start = Forest::new(width, height, density, generator(matches));
    if has_screen {
        return player::play::<Fire>(Blaze { forest: start, weather, density }, "lab fire --json")
            .map(|()| String::new());
    }

    let (kind, fire) = (out.map(|path| pictures::extension(path, &["png", "gif"])).transpose()?, Fire::new(weather));
    let end = burn(start.clone(), &fire, |_| Ok(()))?;
    let (trees, burnt, steps) = (end.trees(), end.board.count(Plot::Burnt), end.board.steps);
    match out.zip(kind) {
        Some((path, "png")) => end.board.picture::<Fire>().write_png(path, &palette::<Fire>())?,
        Some((path, _)) => {
            // The same fire again, now that its length is known.
            let (mut film, stride) = (Film::new(&palette::<Fire>()), steps.div_ceil(MOST_FRAMES));
            burn(start, &fire, |Forest { board, .. }| {
                if board.steps % stride == 0 || board.steps == steps {
                    film.add(&board.picture::<Fire>())
                } else {
                    Ok(())
                }
            })?;
            film.write(path)?;
        }
        None => {}
    }
    Ok(if matches.get_flag("json") {
        json::object(&[("trees", &trees), ("burnt", &burnt), ("steps", &steps)])
    } else {
        summary(&end)
    } + "\n")
}

fn burn(mut forest: Forest, fire: &Fire, mut visit: impl FnMut(&Forest) -> io::Result<()>) -> io::Result<Forest> {
    let mut progress = Progress::new(None);
    visit(&forest)?;
    while forest.is_burning() {
        forest.board.step(fire);
        let _ = progress.show(forest.board.steps);
        visit(&forest)?;
    }
    Ok(forest)
}

fn summary(forest: &Forest) -> String {
    let (trees, burnt, steps) = (forest.trees(), forest.board.count(Plot::Burnt), forest.board.steps);
    tr!("Step {steps}: {burnt} of {trees} trees burnt", "Étape {steps} : {burnt} arbres brûlés sur {trees}")
}

/// The fire on the screen.
struct Blaze {
    forest: Forest,
    weather: Weather,
    density: f64,
}

impl Show for Blaze {
    const KEYS: &[(Text, Text)] = &[
        (Text("← →", "← →"), Text("turn the wind", "tourner le vent")),
        (Text("↑ ↓", "↑ ↓"), Text("wind speed", "force du vent")),
        (Text("h H", "h H"), Text("humidity", "humidité")),
        (Text("d D", "d D"), Text("density", "densité")),
        (Text("r", "r"), Text("new forest", "nouvelle forêt")),
    ];

    fn picture(&self) -> Picture {
        self.forest.board.picture::<Fire>()
    }

    fn status(&self) -> String {
        let Weather { wind_from, wind_speed, humidity } = self.weather;
        let (summary, from, arrow, density) = (
            summary(&self.forest),
            point(wind_from),
            ['↓', '↙', '←', '↖', '↑', '↗', '→', '↘'][wind_from],
            (100.0 * self.density).round(),
        );
        tr!(
            "{summary} | wind {from} {arrow} {wind_speed:.0} m/s | humidity {humidity:.0}% | density {density}%",
            "{summary} | vent {from} {arrow} {wind_speed:.0} m/s | humidité {humidity:.0} % | densité {density} %"
        )
    }

    fn step(&mut self) {
        if self.forest.is_burning() {
            self.forest.board.step(&Fire::new(self.weather));
        }
    }

    fn press(&mut self, key: KeyCode) {
        let (weather, board) = (&mut self.weather, &mut self.forest.board);
        let change = |value: &mut f64, by: f64, most: f64| *value = (*value + by).clamp(0.0, most);
        match key {
            KeyCode::Left => weather.wind_from = (weather.wind_from + 7) % 8,
            KeyCode::Right => weather.wind_from = (weather.wind_from + 1) % 8,
            KeyCode::Up => change(&mut weather.wind_speed, 2.0, STRONGEST_WIND),
            KeyCode::Down => change(&mut weather.wind_speed, -2.0, STRONGEST_WIND),
            KeyCode::Char(letter @ ('h' | 'H')) => {
                change(&mut weather.humidity, if letter == 'h' { -5.0 } else { 5.0 }, 100.0)
            }
            KeyCode::Char(letter @ ('d' | 'D')) => {
                change(&mut self.density, if letter == 'd' { -0.02 } else { 0.02 }, 1.0);
                self.forest.set_density(self.density);
            }
            KeyCode::Char('r') => {
                self.forest = Forest::new(board.width, board.height, self.density, Generator::from_rng(&mut board.rng))
            }
            _ => {}
        }
    }
}
