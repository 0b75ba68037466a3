//! Below the cells: the status, what there is to say, a legend or the plot, and the keys.

use ratatui::prelude::{Line, Stylize};
use text::{Text, tr};

use super::colours::BLUE;
use super::dialog::Dialog;
use super::hints::{KEYS, Key, STAMP_KEYS};
use super::state::{Explorer, Framing};
use super::{cells, teaching};
use crate::describe::{self, Layout};
use crate::terminal::{KeyHint, excerpt, key_lines, wrapped};

const KEY_LINES: usize = 2;
const MOST_NOTICE_LINES: usize = 5;
const MOST_LABEL_LINES: usize = 2;
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// The columns beside the plot, for its range.
const PLOT_LABEL: usize = 16;

pub(super) struct Footer {
    pub lines: Vec<Line<'static>>,
    /// Left blank for the legend, which speaks of the camera. That cannot be aimed before the
    /// footer's height is known.
    pub legend_row: Option<usize>,
}

impl Explorer {
    pub(super) fn footer(&self, width: u16) -> Footer {
        let notice = self.notice(width);
        if !self.shows_footer && self.dialog.is_none() {
            return Footer {
                lines: notice.unwrap_or_default(),
                legend_row: None,
            };
        }
        let columns = usize::from(width);
        let mut lines = Vec::new();
        for line in wrapped(&self.status(), width) {
            lines.push(Line::raw(format!("{:columns$}", line.to_string())).reversed());
        }
        lines.extend(notice.unwrap_or_else(|| self.caption(width)));
        let legend_row = Some(lines.len());
        lines.push(Line::default());
        // Always as many, so that the cells stay put.
        let mut keys = key_lines(&self.keys(), width);
        keys.resize(KEY_LINES, Line::default());
        lines.extend(keys);
        Footer { lines, legend_row }
    }

    fn status(&self) -> String {
        let now = &self.session.now;
        let state = if self.is_running { '▶' } else { '‖' };
        let generation = now.generation;
        let population = now.population;
        let speed = self.speed;
        let rule = now.pattern.rule_text();
        let edges = match now.pattern.world {
            world if world.is_plane() => Text("plane", "plan"),
            world if world.wraps => Text("edges wrap", "bords reliés"),
            _ => Text("dead edges", "bords morts"),
        };
        tr!(
            " {state} Generation {generation} | population {population} | {speed} | {rule}, \
             {edges}",
            " {state} Génération {generation} | population {population} | {speed} | {rule}, {edges}"
        )
    }

    /// What shows even when the footer is put away.
    fn notice(&self, width: u16) -> Option<Vec<Line<'static>>> {
        let in_bold = |text: &str| -> Vec<Line> {
            let lines = excerpt(text, width, MOST_NOTICE_LINES, "…");
            lines.into_iter().map(Line::bold).collect()
        };
        let message = (!self.message.is_empty()).then(|| in_bold(&self.message));
        if let Some(dialog) = &self.dialog {
            let mut lines = message.unwrap_or_default();
            lines.extend(dialog.lines(width));
            return Some(lines);
        }
        if message.is_none() && self.session.is_revealed {
            return Some(in_bold(&self.revelation()));
        }
        message
    }

    fn revelation(&self) -> String {
        if let Some(answer) = self.stop_answer() {
            return answer.to_string();
        }
        match &self.session.identity {
            Some(identity) => describe::identity(identity, Layout::OneLine),
            None => tr!("Working out what it does…", "Analyse du motif…"),
        }
    }

    /// The pattern's name and comment, or else what to do next.
    fn caption(&self, width: u16) -> Vec<Line<'static>> {
        let now = &self.session.now;
        let label = &now.drawing.label;
        let caption = match (label.name.as_str(), label.comment.as_str()) {
            ("", "") if now.bounds.is_none() && now.generation == 0 => tr!(
                "Draw with the mouse, pick a pattern with p, or start the tour with Tab.",
                "Dessinez à la souris, choisissez un motif (p), ou lancez la visite (Tab)."
            ),
            ("", "") => tr!(
                "Predict what it does, run it, then press w for the answer.",
                "Faites une prédiction, lancez (Espace), puis tapez w pour la réponse."
            ),
            (only, "") | ("", only) => only.to_owned(),
            (name, comment) => tr!("{name}: {comment}", "{name} : {comment}"),
        };
        let more = Text("… (y: more)", "… (y : la suite)");
        excerpt(&caption, width, MOST_LABEL_LINES, more.get())
    }

    pub(super) fn legend_and_plot(&self, columns: usize) -> Line<'static> {
        if let Some(Dialog::Picking(_) | Dialog::Reading(_)) = self.dialog {
            return Line::default();
        }
        if self.shows_fates() {
            return teaching::legend();
        }
        let mut line = Line::default();
        if self.marked_generation().is_some() {
            line = cells::legend_of_changes(self.camera);
        }
        if self.framing == Framing::Fixed {
            line.push_span(tr!("fixed view  ", "vue fixe  "));
        }
        if !self.camera.shows_single_cells() {
            line.push_span(format!("zoom 1:{}  ", self.camera.cells_per_dot()));
        }
        let plot = self.plot(columns.saturating_sub(line.width() + PLOT_LABEL));
        if line.width() + plot.width() <= columns {
            line.extend(plot.spans);
        }
        line
    }

    /// The latest populations, between the least and the greatest of them.
    fn plot(&self, room: usize) -> Line<'static> {
        let populations = &self.session.populations;
        let shown = populations
            .range(populations.len().saturating_sub(room)..)
            .copied();
        if shown.len() < 2 {
            return Line::default();
        }
        let most = shown.clone().fold(0.0, f64::max);
        let least = shown.clone().fold(most, f64::min);
        let bars: String = shown
            .map(|population| bar(population, least, most))
            .collect();
        let range = format!(" {}–{}", rounded(least), rounded(most));
        Line::from(vec![bars.fg(BLUE), range.into()])
    }

    fn keys(&self) -> Vec<KeyHint> {
        let usual = KEYS.iter().map(Key::in_short);
        match &self.dialog {
            Some(dialog) => dialog.keys().to_vec(),
            None if self.stamp.is_some() => STAMP_KEYS.iter().copied().chain(usual).collect(),
            None => usual.collect(),
        }
    }
}

fn bar(population: f64, least: f64, most: f64) -> char {
    let tallest = (BARS.len() - 1) as f64;
    let height = tallest * (population - least) / (most - least).max(1.0);
    BARS[height.round() as usize]
}

/// In at most seven characters.
fn rounded(population: f64) -> String {
    if population < 1e7 {
        population.to_string()
    } else {
        format!("{population:.1e}")
    }
}
