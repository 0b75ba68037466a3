//! The forest fire on the screen.

use chance::Generator;
use rand::SeedableRng;
use ratatui::crossterm::event::KeyCode;
use text::{Text, tr};

use super::forest::{Fire, Forest};
use super::player::Show;
use super::weather::{SOAKED, STRONGEST_WIND, Weather};
use crate::pictures::Picture;
use crate::terminal::KeyHint;

/// What one press of a key changes.
const WIND_STEP: f64 = 2.0;
const HUMIDITY_STEP: f64 = 5.0;
const DENSITY_STEP: f64 = 0.02;

pub struct Blaze {
    pub forest: Forest,
    pub weather: Weather,
    pub density: f64,
}

impl Blaze {
    fn change_wind(&mut self, by: f64) {
        self.weather.wind_speed = (self.weather.wind_speed + by).clamp(0.0, STRONGEST_WIND);
    }

    fn change_humidity(&mut self, by: f64) {
        self.weather.humidity = (self.weather.humidity + by).clamp(0.0, SOAKED);
    }

    fn change_density(&mut self, by: f64) {
        self.density = (self.density + by).clamp(0.0, 1.0);
        self.forest.set_density(self.density);
    }

    fn replant(&mut self) {
        let board = &mut self.forest.board;
        let rng = Generator::from_rng(&mut board.rng);
        self.forest = Forest::new(board.size, self.density, rng);
    }
}

impl Show for Blaze {
    const KEYS: &[KeyHint] = &[
        (Text("← →", "← →"), Text("turn the wind", "tourner le vent")),
        (Text("↑ ↓", "↑ ↓"), Text("wind speed", "force du vent")),
        (Text("h H", "h H"), Text("humidity", "humidité")),
        (Text("d D", "d D"), Text("density", "densité")),
        (Text("r", "r"), Text("new forest", "nouvelle forêt")),
    ];

    fn picture(&self) -> Picture {
        self.forest.picture()
    }

    fn status(&self) -> String {
        let Weather {
            wind_from,
            wind_speed,
            humidity,
        } = self.weather;
        let toll = self.forest.toll().in_words();
        let from = wind_from.name();
        let arrow = wind_from.downwind_arrow();
        let density = (100.0 * self.density).round();
        tr!(
            "{toll}\nwind {from} {arrow} {wind_speed:.0} m/s | humidity {humidity:.0}% | density \
             {density}%",
            "{toll}\nvent {from} {arrow} {wind_speed:.0} m/s | humidité {humidity:.0} % | \
             densité {density} %"
        )
    }

    fn step(&mut self) {
        if !self.forest.front().is_empty() {
            self.forest.step(&Fire::new(self.weather));
        }
    }

    fn press(&mut self, key: KeyCode) {
        match key {
            KeyCode::Left => self.weather.wind_from = self.weather.wind_from.anticlockwise(),
            KeyCode::Right => self.weather.wind_from = self.weather.wind_from.clockwise(),
            KeyCode::Up => self.change_wind(WIND_STEP),
            KeyCode::Down => self.change_wind(-WIND_STEP),
            KeyCode::Char('H') => self.change_humidity(HUMIDITY_STEP),
            KeyCode::Char('h') => self.change_humidity(-HUMIDITY_STEP),
            KeyCode::Char('D') => self.change_density(DENSITY_STEP),
            KeyCode::Char('d') => self.change_density(-DENSITY_STEP),
            KeyCode::Char('r') => self.replant(),
            _ => {}
        }
    }
}
