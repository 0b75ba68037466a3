//! The explorer on the screen: the cells, then its status, the plot, what the pattern does, and the keys.

use patterns::catalogue::ENTRIES;
use ratatui::prelude::{Buffer, Color, Line, Modifier, Rect, StatefulWidget, Style, Stylize, Widget};
use ratatui::widgets::{Block, Clear, List, ListState};
use text::{Text, printable, tr};

use super::dialog::Dialog;
use super::input::{KEYS, STAMP_KEYS};
use super::{Explorer, teaching};
use crate::{describe, terminal};

/// The upper and the lower pixel of a character, as the two bits of an index.
const HALVES: [char; 4] = [' ', '▀', '▄', '█'];
/// From this zoom out, a dot with less than this share of the heaviest is drawn faintly.
const FAR: i32 = 6;
const FAINT: f32 = 0.55;
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

impl Explorer {
    pub(super) fn render(&mut self, area: Rect, buffer: &mut Buffer) {
        self.camera.area = terminal::footer(self.footer(area.width), area, buffer);
        if self.wants_fit && !self.camera.area.is_empty() {
            self.wants_fit = false;
            let shown = self
                .session
                .now
                .pattern
                .world
                .rect()
                .filter(|world| world.width.max(world.height) <= 4096)
                .or(self.session.now.bounds);
            shown.into_iter().for_each(|rect| self.camera.fit(rect));
            self.cursor = self.camera.centre;
        }
        if self.camera.view().dot(self.cursor).is_none() {
            self.cursor = self.camera.centre;
        }
        self.cells(buffer);
        if self.is_teaching && self.camera.zoom < 0 {
            teaching::draw(&self.session.now.pattern, self.camera, buffer);
        }
        self.pointer(buffer);
        if let Some(Dialog::Picking(index)) = self.dialog {
            let place = Rect { width: 32, height: ENTRIES.len() as u16 + 2, ..area }.intersection(self.camera.area);
            let list = List::new(ENTRIES.iter().map(|entry| entry.title.get()))
                .block(Block::bordered())
                .highlight_symbol("> ")
                .highlight_style(Modifier::REVERSED);
            Clear.render(place, buffer);
            StatefulWidget::render(list, place, buffer, &mut ListState::default().with_selected(Some(index)));
        }
    }

    fn cells(&self, buffer: &mut Buffer) {
        let (view, size, pattern) = (self.camera.view(), self.camera.dot_size(), &self.session.now.pattern);
        let weights = view.weights(&pattern.cells);
        // From far away nearly every dot holds something, and only their weights show a shape.
        let faint = if self.camera.zoom >= FAR { weights.iter().copied().fold(0.0, f32::max) * FAINT } else { 0.0 };
        let weight = |x: usize, y: usize| weights[y / size * view.width + x / size];
        for at in self.camera.area.positions() {
            let (x, y) = (usize::from(at.x), 2 * usize::from(at.y));
            let (upper, lower) = (weight(x, y), weight(x, y + 1));
            let halves = usize::from(upper > faint) + 2 * usize::from(lower > faint);
            if halves > 0 {
                buffer[at].set_char(HALVES[halves]);
            } else if upper + lower > 0.0 {
                buffer[at].set_char(':');
            } else if !pattern.world.is_plane()
                && !pattern.world.holds(patterns::Rect::cell(view.cell(x / size, y / size)))
            {
                buffer[at].set_char('░').set_style(Modifier::DIM);
            } else if size > 1 && x % size == 0 && y % size == 0 && !self.is_teaching {
                buffer[at].set_char('·').set_style(Modifier::DIM);
            }
        }
    }

    /// The pattern in hand, or else the cursor.
    fn pointer(&self, buffer: &mut Buffer) {
        let cursor = (!self.is_running && !self.is_teaching).then_some(self.cursor);
        for dot in self
            .stamp_cells()
            .unwrap_or(cursor.into_iter().collect())
            .into_iter()
            .filter_map(|cell| self.camera.view().dot(cell))
        {
            for at in self.camera.place(dot).positions() {
                let shade = if buffer[at].symbol() == "█" { '▓' } else { '▒' };
                buffer[at].set_char(shade).set_style(Style::new().fg(Color::Yellow).remove_modifier(Modifier::DIM));
            }
        }
    }

    fn footer(&self, width: u16) -> Vec<Line<'static>> {
        let keys = match (&self.dialog, &self.stamp) {
            (Some(dialog), _) => dialog.keys().to_vec(),
            (None, Some(_)) => [STAMP_KEYS, &KEYS[..7]].concat(),
            (None, None) => KEYS.to_vec(),
        };
        let mut lines = vec![Line::raw(format!("{:1$}", self.status(), usize::from(width))).reversed()];
        match self.dialog.as_ref().map(Dialog::prompt) {
            // The end of what is being typed stays in sight.
            Some(prompt) => lines.push(
                Line::raw(printable(
                    &prompt.chars().skip(prompt.chars().count().saturating_sub(width.into())).collect::<String>(),
                ))
                .bold(),
            ),
            None if !self.message.is_empty() => {
                lines.extend(wrapped(&self.message, width).into_iter().take(3).map(|line| Line::raw(line).bold()))
            }
            None if self.is_teaching && self.camera.zoom < 0 => lines.push(teaching::legend()),
            None => lines.push(Line::raw(text::shortened(&self.identity(), width.into()))),
        }
        lines.push(self.plot(width));
        lines.extend(terminal::key_lines(&keys, width));
        // Always as tall, so that the cells stay put.
        lines.resize(lines.len().max(3 + terminal::key_lines(KEYS, width).len()), Line::default());
        lines
    }

    fn status(&self) -> String {
        let (now, (rate, leap)) = (&self.session.now, self.pace());
        let state = if self.is_running { '▶' } else { '‖' };
        let pace = if leap == 1 { format!("{rate}/s") } else { format!("2^{} × {rate}/s", leap.ilog2()) };

        let edges = match now.pattern.world {
            world if world.is_plane() => Text("plane", "plan"),
            world if world.wraps => Text("edges wrap", "bords reliés"),
            _ => Text("dead edges", "bords morts"),
        };
        let (generation, population, rule) = (now.generation, now.population, now.pattern.rule_text());
        tr!(
            " {state} Generation {generation} | population {population} | {pace} | {rule}, {edges}",
            " {state} Génération {generation} | population {population} | {pace} | {rule}, {edges}"
        )
    }

    fn identity(&self) -> String {
        match &self.session.identity {
            _ if self.session.now.bounds.is_none() && self.session.now.generation == 0 => {
                tr!(
                    "Draw with the mouse (the right button erases), or press p or a.",
                    "Dessinez à la souris (le bouton droit efface), ou tapez p ou a."
                )
            }
            None => tr!("Working out what it does…", "Analyse du motif…"),
            Some(identity) => {
                describe::identity(identity).lines().map(str::trim).collect::<Vec<_>>().join(", ").replace(":,", ":")
            }
        }
    }

    /// The latest populations, between the least and the greatest of them.
    fn plot(&self, width: u16) -> Line<'static> {
        let shown = self
            .session
            .populations
            .iter()
            .skip(self.session.populations.len().saturating_sub(usize::from(width).saturating_sub(34)));
        let (least, most) = shown
            .clone()
            .fold((f64::MAX, 0.0_f64), |(least, most), &population| (least.min(population), most.max(population)));
        let bars: String = shown
            .map(|population| BARS[(7.0 * (population - least) / (most - least).max(1.0)).round() as usize])
            .collect();
        let scale =
            if self.camera.zoom > 0 { format!("  zoom 1:{}", self.camera.cells_per_dot()) } else { String::new() };
        Line::from(vec![bars.fg(Color::Cyan), format!(" {}–{most}", least.min(most)).dim(), scale.into()])
    }
}

fn wrapped(message: &str, width: u16) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in printable(message).split_whitespace() {
        match lines.last_mut().filter(|line| line.chars().count() + word.chars().count() < usize::from(width)) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}
