//! Cells on an edge that do not follow the rule that the answer follows inside.

use super::probe::Probe;
use super::rule::Rule;
use crate::failure::{Diagnosis, mistake};
use crate::picture::{Point, Size, is_on_edge};
use crate::topic::Figure;

/// `tight` has a probe for every grid of 3 x 3.
pub(super) fn diagnose(shown: &Probe, rule: &Rule, tight: &[Probe]) -> Option<Diagnosis> {
    let size = shown.scene.size();
    shown.diagnose_a_cell(|cell| {
        let twin = same_place_in_tight_grid(size, cell);
        let fits = is_on_edge(size, cell)
            && rule.is_broken_at(shown, cell)
            && tight.iter().any(|probe| rule.is_broken_at(probe, twin));
        if !fits {
            return None;
        }
        let always = |is_so: fn(&Probe, Point) -> bool| {
            is_so(shown, cell) && tight.iter().all(|probe| is_so(probe, twin))
        };
        let is_left_as_it_was = always(|probe, at| probe.ends_alive(at) == probe.was_alive(at));
        let is_left_dead = always(|probe, at| !probe.ends_alive(at));
        if is_left_as_it_was || is_left_dead {
            mistake!(
            "skips-border",
            "The rules are not applied to some cells on the edge of the grid.\nDo your loops reach the first and last rows, and the first and last columns?",
            "Les règles ne sont pas appliquées à certaines cellules du bord.\nVos boucles atteignent-elles la première et la dernière ligne, la première et la dernière colonne ?"
        )
        } else {
            mistake!(
                "wrong-on-edge",
                "The marked cell is on an edge. With the same neighbours, a cell inside the grid ends differently.\n\
                 What are the cells outside the grid worth when neighbours are counted?",
                "La cellule marquée est au bord. Avec les mêmes voisines, une cellule de l'intérieur a un autre sort.\n\
                 Que valent les cellules hors de la grille quand on compte les voisines ?"
            )
        }
    })
}

/// The cell of a grid of 3 x 3 that is on the same edges.
fn same_place_in_tight_grid((width, height): Size, (x, y): Point) -> Point {
    let along = |index: usize, length: usize| match index {
        0 => 0,
        _ if index + 1 == length => 2,
        _ => 1,
    };
    (along(x, width), along(y, height))
}
