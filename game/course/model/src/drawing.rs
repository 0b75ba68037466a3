//! A picture, as six texts and a few changes of shape.

use crate::{Sides, size, turned};

#[derive(Clone, PartialEq)]
pub struct Texts {
    pub start: String,
    pub alive: String,
    pub dead: String,
    pub between_cells: String,
    pub between_rows: String,
    pub end: String,
}

/// Where the blanks at the start are taken away.
#[derive(Clone, Copy, PartialEq)]
pub enum Trim {
    Nowhere,
    EachLine,
    Picture,
}

#[derive(Clone)]
pub struct Drawing {
    pub texts: Texts,
    pub is_turned: bool,
    pub is_upside_down: bool,
    pub is_mirrored: bool,
    pub skipped: Sides,
    pub skips_dead_rows: bool,
    /// Whether each line starts with the one above.
    pub keeps_the_line: bool,
    pub trim: Trim,
}

impl Drawing {
    pub fn new(alive: char, dead: char) -> Self {
        Self {
            texts: Texts {
                start: String::new(),
                alive: alive.into(),
                dead: dead.into(),
                between_cells: ' '.into(),
                between_rows: '\n'.into(),
                end: '\n'.into(),
            },
            is_turned: false,
            is_upside_down: false,
            is_mirrored: false,
            skipped: Sides::NONE,
            skips_dead_rows: false,
            keeps_the_line: false,
            trim: Trim::Nowhere,
        }
    }

    pub fn draw(&self, grid: &[Vec<bool>]) -> String {
        let texts = &self.texts;
        let mut cells: Vec<&str> = Vec::new();
        let mut lines = Vec::new();
        for row in self.shaped(grid) {
            if !self.keeps_the_line {
                cells.clear();
            }
            let symbols = [texts.dead.as_str(), &texts.alive];
            cells.extend(row.iter().map(|&is_alive| symbols[usize::from(is_alive)]));
            let line = cells.join(&texts.between_cells);
            lines.push(match self.trim {
                Trim::EachLine => line.trim_start().to_owned(),
                _ => line,
            });
        }
        let picture = [
            texts.start.as_str(),
            &lines.join(&texts.between_rows),
            &texts.end,
        ]
        .concat();
        match self.trim {
            Trim::Picture => picture.trim_start().to_owned(),
            _ => picture,
        }
    }

    fn shaped(&self, grid: &[Vec<bool>]) -> Vec<Vec<bool>> {
        let (width, height) = size(grid);
        let skipped = |side| usize::from(self.skipped.meets(side));
        let columns = skipped(Sides::LEFT)..width.saturating_sub(skipped(Sides::RIGHT));
        let rows = skipped(Sides::TOP)..height.saturating_sub(skipped(Sides::BOTTOM));
        let row = |y: usize| grid[y].get(columns.clone()).unwrap_or_default().to_vec();
        let mut shaped: Vec<Vec<bool>> = rows.map(row).collect();
        if self.is_turned {
            shaped = turned(&shaped);
        }
        if self.is_upside_down {
            shaped.reverse();
        }
        if self.is_mirrored {
            shaped.iter_mut().for_each(|row| row.reverse());
        }
        shaped.retain(|row| !self.skips_dead_rows || row.contains(&true));
        shaped
    }
}
