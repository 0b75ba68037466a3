//! The checks of `draw_game`.

mod diagnose;
mod drawing;

use text::Text;

use self::drawing::Drawing;
use crate::Check;
use crate::picture::points;

/// The first seven judge a figure wherever it stands, on a square with a dead border. So a slip at
/// an edge, or a mix-up of width and height, costs only the later ones.
pub(crate) const CHECKS: &[Check] = &[
    Check {
        title: Text("a live cell is a star", "une cellule vivante est une étoile"),
        judge: |trial| trial.judge([Drawing::figure(&["*"])]),
    },
    Check {
        title: Text("a dead cell is a space", "une cellule morte est une espace"),
        judge: |trial| trial.judge([Drawing::figure(&["."]), Drawing::figure(&["*"])]),
    },
    Check {
        title: Text("one space between cells", "une espace entre les cellules"),
        judge: |trial| trial.judge([Drawing::figure(&["**"]), Drawing::figure(&["***", "***", "***"])]),
    },
    Check {
        title: Text("each row has its own line", "une ligne de texte par ligne de la grille"),
        judge: |trial| trial.judge([Drawing::figure(&["*", "*"]), Drawing::figure(&["**.", "*..", "***"])]),
    },
    Check {
        title: Text("dead cells keep their place", "les cellules mortes gardent leur place"),
        judge: |trial| trial.judge([Drawing::figure(&["*.", ".*"]), Drawing::figure(&["*.*", "..*", "***"])]),
    },
    Check {
        title: Text("dead rows keep their line", "les lignes mortes gardent leur place"),
        judge: |trial| trial.judge([Drawing::figure(&["*", ".", "*"]), Drawing::figure(&["*", ".", ".", "*"])]),
    },
    Check {
        title: Text("a glider is the right way round", "un planeur est dans le bon sens"),
        judge: |trial| trial.judge([Drawing::figure(&[".*.", "..*", "***"])]),
    },
    Check {
        title: Text("the picture starts in the corner", "le dessin commence dans le coin"),
        judge: |trial| trial.judge([Drawing::of(&["*.", ".."]), Drawing::of(&["...", ".*.", "..."])]),
    },
    Check {
        title: Text("every grid up to 3 by 3", "toutes les grilles jusqu'à 3 sur 3"),
        judge: |trial| {
            let sizes = [(1, 1), (2, 2), (3, 3), (2, 1), (1, 2), (3, 1), (1, 3), (3, 2), (2, 3)];
            let every = |size: (usize, usize)| {
                let chosen = move |bits: u32| points(size).enumerate().filter(move |(bit, _)| bits >> bit & 1 == 1);
                (0..1 << (size.0 * size.1)).map(move |bits| Drawing::new(size, chosen(bits).map(|(_, cell)| cell)))
            };
            trial.judge(sizes.into_iter().flat_map(every))
        },
    },
    Check {
        title: Text("wide and tall grids", "les grilles larges et hautes"),
        judge: |trial| {
            let sizes = [(5, 3), (3, 5), (8, 1), (1, 8), (9, 4), (4, 9)];
            trial.judge(sizes.into_iter().flat_map(|size| Drawing::samples(size, trial.seed)))
        },
    },
    Check {
        title: Text("large grids", "les grandes grilles"),
        judge: |trial| {
            let sizes = [(20, 20), (300, 3), (3, 300), (41, 35)];
            trial.judge(sizes.into_iter().flat_map(|size| Drawing::samples(size, trial.seed)))
        },
    },
];
