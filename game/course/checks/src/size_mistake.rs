//! Mistakes about the grid's size, which look alike in every exercise.

use crate::Mistake;
use crate::failure::mistake;
use crate::picture::Size;
use crate::topic::LARGE_SIDE;

/// Small sizes to try. There are two of each kind, so that an answer that is written for one
/// size, or that works only on wide grids or only on tall ones, does not pass for the whole kind.
const SQUARES: [Size; 2] = [(5, 5), (6, 6)];
const OBLONGS: [Size; 2] = [(7, 5), (5, 7)];

/// The size of the game's grid, which is the one that a student is likely to write as a number.
const GAME_SIZE: Size = (20, 20);

/// Recognises an answer that is right only for some sizes. `passes` tries it on grids of one size.
pub(crate) fn size_mistake(failing_size: Size, passes: impl Fn(Size) -> bool) -> Option<Mistake> {
    let (width, height) = failing_size;
    let passes_squares = SQUARES.into_iter().all(&passes);
    let passes_oblongs = OBLONGS.into_iter().all(&passes);
    match (passes_squares, passes_oblongs) {
        (false, false) if passes(GAME_SIZE) => mistake!(
            "fixed-size",
            "The function is right on a 20 x 20 grid, but not on other sizes.\n\
             Is a size written as a number somewhere? Where can you read the real one?",
            "La fonction est juste sur une grille de 20 x 20, mais pas pour d'autres tailles.\n\
             Une taille est-elle écrite en dur quelque part ? Où pouvez-vous lire la vraie ?"
        ),
        (true, false) if width != height => mistake!(
            "only-square",
            "The function is right on square grids, but not when width and height differ.\n\
             Is the number of rows used where the number of columns is needed, or the reverse?",
            "La fonction est juste sur les grilles carrées, mais pas quand largeur et hauteur diffèrent.\n\
             Le nombre de lignes sert-il là où il faut le nombre de colonnes, ou l'inverse ?"
        ),
        (true, true) if width.max(height) >= LARGE_SIDE => mistake!(
            "only-small",
            "The function is right on small grids, but not on this larger one.\n\
             Is there a fixed size somewhere, or a number type too small, such as i8 or u8?",
            "La fonction est juste sur les petites grilles, mais pas sur celle-ci, plus grande.\n\
             Y a-t-il une taille fixe quelque part, ou un type trop petit, comme i8 ou u8 ?"
        ),
        _ => None,
    }
}
