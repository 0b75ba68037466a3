//! Below the cells: the status, what the pattern does or a message, the plot, and the keys.

use ratatui::prelude::{Color, Line, Stylize};
use text::{Text, printable, tr};
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

use super::keyboard::{KEYS, MOVING_KEYS, STAMP_KEYS};
use super::state::Explorer;
use super::teaching;
use crate::describe::{self, Layout};
use crate::terminal::{KeyHint, key_lines};

const LINES_ABOVE_THE_KEYS: usize = 3;
const MOST_MESSAGE_LINES: usize = 3;
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// The columns beside the plot, for its range and the zoom.
const PLOT_LABELS: usize = 34;

impl Explorer {
    pub(super) fn footer(&self, width: u16) -> Vec<Line<'static>> {
        let columns = usize::from(width);
        let mut lines = vec![Line::raw(format!("{:columns$}", self.status())).reversed()];
        lines.extend(self.notice(columns));
        lines.push(self.plot(columns));
        lines.extend(key_lines(&self.keys(), width));
        // Always as tall, so that the cells stay put.
        let usual = LINES_ABOVE_THE_KEYS + key_lines(KEYS, width).len();
        if lines.len() < usual {
            lines.resize(usual, Line::default());
        }
        lines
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

    /// The most pressing thing that there is to say.
    fn notice(&self, columns: usize) -> Vec<Line<'static>> {
        if let Some(dialog) = &self.dialog {
            // The end of what is being typed stays in sight.
            vec![Line::raw(printable(&ending(&dialog.prompt(), columns))).bold()]
        } else if !self.message.is_empty() {
            let lines = wrapped(&self.message, columns)
                .into_iter()
                .take(MOST_MESSAGE_LINES);
            lines.map(|line| Line::raw(line).bold()).collect()
        } else if self.shows_fates() {
            vec![teaching::legend()]
        } else {
            vec![Line::raw(text::shortened(&self.identity(), columns))]
        }
    }

    fn identity(&self) -> String {
        let now = &self.session.now;
        if now.bounds.is_none() && now.generation == 0 {
            return tr!(
                "Draw with the mouse (the right button erases), or press p or a.",
                "Dessinez à la souris (le bouton droit efface), ou tapez p ou a."
            );
        }
        match &self.session.identity {
            Some(identity) => describe::identity(identity, Layout::OneLine),
            None => tr!("Working out what it does…", "Analyse du motif…"),
        }
    }

    /// The latest populations, between the least and the greatest of them.
    fn plot(&self, columns: usize) -> Line<'static> {
        let populations = &self.session.populations;
        let room = columns.saturating_sub(PLOT_LABELS);
        let shown = populations
            .range(populations.len().saturating_sub(room)..)
            .copied();
        let most = shown.clone().fold(0.0, f64::max);
        let least = shown.clone().fold(most, f64::min);
        let bars: String = shown
            .map(|population| bar(population, least, most))
            .collect();
        let scale = if self.camera.shows_single_cells() {
            String::new()
        } else {
            format!("  zoom 1:{}", self.camera.cells_per_dot())
        };
        Line::from(vec![
            bars.fg(Color::Cyan),
            format!(" {least}–{most}").dim(),
            scale.into(),
        ])
    }

    fn keys(&self) -> Vec<KeyHint> {
        match &self.dialog {
            Some(dialog) => dialog.keys().to_vec(),
            None if self.stamp.is_some() => [STAMP_KEYS, MOVING_KEYS].concat(),
            None => KEYS.to_vec(),
        }
    }
}

fn bar(population: f64, least: f64, most: f64) -> char {
    let tallest = (BARS.len() - 1) as f64;
    let height = tallest * (population - least) / (most - least).max(1.0);
    BARS[height.round() as usize]
}

/// The last `count` characters.
fn ending(text: &str, count: usize) -> String {
    let skipped = text.chars().count().saturating_sub(count);
    text.chars().skip(skipped).collect()
}

/// As one paragraph, broken only between words.
fn wrapped(message: &str, columns: usize) -> Vec<String> {
    let message = printable(message);
    let paragraph = message.split_whitespace().collect::<Vec<_>>().join(" ");
    let options = Options::new(columns)
        .break_words(false)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .wrap_algorithm(WrapAlgorithm::FirstFit);
    textwrap::wrap(&paragraph, options)
        .into_iter()
        .map(String::from)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_flows_as_one_paragraph_and_keeps_its_words_whole() {
        assert_eq!(
            wrapped("No été.\nTry gosper-gun or pentadecathlon ", 11),
            ["No été. Try", "gosper-gun", "or", "pentadecathlon"]
        );
    }
}
