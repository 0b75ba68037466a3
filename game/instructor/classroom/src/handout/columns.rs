//! A fenced block that shows one program in several languages, side by side.
//!
//! ```text
//! C#         │ Rust
//! ───────────┼───────────
//! int n = 1; │ let n = 1;
//! ```

use std::fmt;

/// The word after the opening fence.
pub(super) const KIND: &str = "columns";

pub(super) struct Columns(pub Vec<Column>);

pub(super) struct Column {
    pub title: String,
    pub lines: Vec<String>,
}

impl Columns {
    /// `block` is what stands between the fences.
    pub fn read(block: &str) -> Self {
        let mut rows = block.lines().filter(|line| !line.starts_with('─'));
        let titles = rows.next().unwrap_or_default().split('│');
        let mut columns: Vec<Column> = titles
            .map(|title| Column {
                title: title.trim().to_owned(),
                lines: Vec::new(),
            })
            .collect();
        for row in rows {
            let mut cells = row.split('│').map(|cell| cell.trim_end());
            for (index, column) in columns.iter_mut().enumerate() {
                let cell = cells.next().unwrap_or_default();
                // One space follows each bar. Any other is the code's own indent.
                let padding = if index == 0 { "" } else { " " };
                column
                    .lines
                    .push(cell.strip_prefix(padding).unwrap_or(cell).to_owned());
            }
        }
        Self(columns)
    }
}

impl Column {
    fn width(&self) -> usize {
        let lines = self.lines.iter().chain([&self.title]);
        lines.map(|line| line.chars().count()).max().unwrap_or(0)
    }

    /// The title, a rule and the lines, all of the same width.
    fn cells(&self) -> Vec<String> {
        let width = self.width();
        let rule = "─".repeat(width);
        let cells = [&self.title, &rule].into_iter().chain(&self.lines);
        cells.map(|cell| format!("{cell:width$}")).collect()
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns: Vec<Vec<String>> = self.0.iter().map(Column::cells).collect();
        for row in 0..columns.first().map_or(0, Vec::len) {
            let cells: Vec<&str> = columns.iter().map(|cells| cells[row].as_str()).collect();
            let bar = if row == 1 { "─┼─" } else { " │ " };
            writeln!(f, "{}", cells.join(bar).trim_end())?;
        }
        Ok(())
    }
}

/// `page`, less the column that has this title in each of its blocks.
pub(super) fn without_column(page: &str, title: &str) -> String {
    let opening = format!("{KIND}\n");
    let rewrite = |part: &str| {
        let Some(block) = part.strip_prefix(&opening) else {
            return part.to_owned();
        };
        let mut columns = Columns::read(block);
        columns.0.retain(|column| column.title != title);
        format!("{opening}{columns}")
    };
    let parts: Vec<String> = page.split("```").map(rewrite).collect();
    parts.join("```")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_other_columns_keep_their_indents() {
        let page = "\
```columns
A   │ B   │ C
────┼─────┼────
été │ b   │ c
    │   b │
  a │     │   c
```";
        let without_a = "\
```columns
B   │ C
────┼────
b   │ c
  b │
    │   c
```";
        assert_eq!(without_column(page, "A"), without_a);
        assert_eq!(without_column(page, "D"), page);
    }
}
