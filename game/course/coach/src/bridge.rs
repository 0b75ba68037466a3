//! Plays a `grow` in Rust on a `neighbours` in pseudocode.
//!
//! Before each step, the pseudocode counts around every cell. The Rust is linked with a stand-in that
//! looks those counts up in a file.

use std::{fs, io};

use builder::Compiler;
use checks::{
    Call, Callee, Exercise, Fault, Grid, Outcome, Pseudocode, Runner, Source, Step, Work, Workspace,
};
use group::Game;
use tempfile::TempPath;
use text::tr;

pub struct Bridge {
    neighbours: Pseudocode,
    grow: Box<dyn Callee>,
    /// A line for each row, and a letter for each cell: `a` to `i` for its count, as a capital if it is alive.
    counts: TempPath,
}

impl Bridge {
    pub fn build(workspace: &Workspace, compiler: &Compiler, work: &Work) -> io::Result<Self> {
        let counts = tempfile::NamedTempFile::new_in(workspace.target())?.into_temp_path();
        let stand_in = stand_in(&counts.to_string_lossy());
        let linked = work.clone().with(
            Exercise::Neighbours,
            Step::Rust,
            Source::new(stand_in.into_bytes()),
        );
        Ok(Self {
            neighbours: work.pseudocode(Exercise::Neighbours),
            grow: compiler.start(&linked, Exercise::Grow)?,
            counts,
        })
    }

    fn write_counts(&self, grid: &Grid) -> Result<(), Fault> {
        let mut letters = Vec::new();
        for (cells, counts) in grid.iter().zip(Game::all_counts(&self.neighbours, grid)?) {
            let letter = |(&is_alive, count): (&bool, usize)| {
                let zero = if is_alive { b'A' } else { b'a' };
                zero + count.min(8) as u8
            };
            letters.extend(cells.iter().zip(counts).map(letter).chain([b'\n']));
        }
        fs::write(&self.counts, letters).map_err(|error| Fault::Tool(error.to_string()))
    }
}

impl Callee for Bridge {
    fn call_all(&self, calls: &[Call]) -> Vec<Outcome> {
        let outcome = |call: &Call| {
            if let Call::Grow(grid) = call
                && let Err(fault) = self.write_counts(grid)
            {
                return fault.into();
            }
            self.grow.call(call)
        };
        calls.iter().map(outcome).collect()
    }
}

/// The counts hold only for the grid that they were made on, so it refuses one that has changed.
fn stand_in(file: &str) -> String {
    let header = Exercise::Neighbours.rust_header();
    let refusal = tr!(
        "the neighbours are counted on a grid that is no longer the one of this step",
        "les voisines sont comptées sur une grille qui n'est plus celle de cette étape"
    );
    format!(
        "static ROWS: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(|| {{
            std::fs::read_to_string({file:?}).unwrap().lines().map(String::from).collect()
        }});
        #[track_caller]
        {header} {{
            let is_as_it_was = |row: usize| {{
                ROWS[row].bytes().map(|letter| letter.is_ascii_uppercase()).eq(grid[row].iter().copied())
            }};
            assert!(is_as_it_was(y) && is_as_it_was(y.max(1) - 1), {refusal:?});
            usize::from(ROWS[y].as_bytes()[x].to_ascii_lowercase() - b'a')
        }}"
    )
}
