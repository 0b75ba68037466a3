//! The table that a student would draw on paper: a row for each line run, a column for each variable.

use std::fmt;

use text::{shortened, tr};

use crate::error::Span;
use crate::limits::TRACE_ROWS;
use crate::tree::{Function, Slot};

/// Displays as one table for each stretch of the run spent in one call. With a width, as in
/// `{trace:80}`, the source beside each row is cut to fit.
#[derive(Debug)]
pub struct Trace {
    source: Vec<String>,
    stretches: Vec<Stretch>,
    rows: usize,
    is_cut: bool,
}

#[derive(Debug)]
struct Stretch {
    function: String,
    /// As `name = value`, when the stretch starts the call.
    arguments: Vec<String>,
    depth: usize,
    variables: Vec<String>,
    rows: Vec<Row>,
}

#[derive(Debug)]
struct Row {
    line: usize,
    changes: Vec<(Slot, String)>,
    /// The value of a condition, or what is displayed or returned.
    remark: String,
}

impl Trace {
    pub fn new(source: &str) -> Self {
        let source = source.split('\n').map(|line| shortened(line.replace('\t', " ").trim(), 60)).collect();
        Self { source, stretches: Vec::new(), rows: 0, is_cut: false }
    }

    pub fn if_not_full(&mut self) -> Option<&mut Self> {
        self.is_cut |= self.rows >= TRACE_ROWS;
        (!self.is_cut).then_some(self)
    }

    pub fn record(
        &mut self,
        function: &Function,
        depth: usize,
        span: Span,
        changes: Vec<(Slot, String)>,
        remark: String,
    ) {
        if self.if_not_full().is_none() {
            return;
        }
        self.rows += 1;
        if self.stretches.last().is_none_or(|last| last.depth != depth) {
            self.enter(function, depth, std::iter::empty());
        }
        if let Some(stretch) = self.stretches.last_mut() {
            stretch.rows.push(Row { line: span.line as usize, changes, remark });
        }
    }

    pub fn enter(&mut self, function: &Function, depth: usize, arguments: impl Iterator<Item = String>) {
        let variables: Vec<String> = function.variables.iter().map(|variable| variable.name.clone()).collect();
        let arguments = variables.iter().zip(arguments).map(|(name, value)| format!("{name} = {value}")).collect();
        // A call counts as a row, or a recursion could fill the trace with empty tables.
        self.rows += usize::from(depth > 1);
        self.stretches.push(Stretch { function: function.name.clone(), arguments, depth, variables, rows: Vec::new() });
    }

    /// The heading, then the rows. Variables that do not change in the stretch get no column.
    fn cells(&self, stretch: &Stretch) -> Vec<Vec<String>> {
        let change =
            |row: &Row, slot| row.changes.iter().find(|change| change.0 == slot).map(|change| change.1.clone());
        let slots: Vec<Slot> = (0..stretch.variables.len())
            .filter(|&slot| stretch.rows.iter().any(|row| change(row, slot).is_some()))
            .collect();
        let names = slots.iter().map(|&slot| stretch.variables[slot].clone());
        let heading = [tr!("line", "ligne")].into_iter().chain(names).chain([tr!("result", "résultat"), String::new()]);
        let rows = stretch.rows.iter().map(|row| {
            let values = slots.iter().map(|&slot| change(row, slot).unwrap_or_default());
            [(row.line + 1).to_string()]
                .into_iter()
                .chain(values)
                .chain([row.remark.clone(), self.source[row.line].clone()])
                .collect()
        });
        [heading.collect()].into_iter().chain(rows).collect()
    }
}

impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stretches =
            self.stretches.iter().filter(|stretch| !stretch.rows.is_empty() || !stretch.arguments.is_empty());
        for (index, stretch) in stretches.enumerate() {
            if index > 0 {
                writeln!(f)?;
            }
            match (&stretch.function, stretch.arguments.join(", ")) {
                (name, _) if name.is_empty() => {}
                (name, arguments) if arguments.is_empty() => writeln!(f, "{name}")?,
                (name, arguments) => writeln!(f, "{name}({arguments})")?,
            }
            let mut cells = self.cells(stretch);
            let width = |column: usize| cells.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
            let widths: Vec<usize> = (0..cells[0].len() - 1).map(width).chain([0]).collect();
            let room =
                f.width().unwrap_or(usize::MAX).saturating_sub(widths.iter().map(|width| width + 3).sum::<usize>() - 3);
            for (number, row) in cells.iter_mut().enumerate() {
                row[widths.len() - 1] =
                    if room < 12 { String::new() } else { shortened(&row[widths.len() - 1], room.min(60)) };
                let padded: Vec<String> =
                    row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}")).collect();
                writeln!(f, "{}", padded.join(" | ").trim_end())?;
                if number == 0 {
                    writeln!(f, "{}", widths.iter().map(|&width| "-".repeat(width)).collect::<Vec<_>>().join("-+-"))?;
                }
            }
        }
        if self.is_cut {
            writeln!(
                f,
                "{}",
                tr!(
                    "… The trace stops at its limit of {TRACE_ROWS} rows.",
                    "… La trace s'arrête à sa limite de {TRACE_ROWS} lignes."
                )
            )?;
        }
        Ok(())
    }
}
