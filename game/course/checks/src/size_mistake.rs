//! Mistakes about the grid's size, which look alike in every exercise.
//!
//! The advice speaks of the cases that were tried, since the answer may have another mistake that
//! they do not show.

use crate::case::Case;
use crate::failure::mistake;
use crate::picture::Size;
use crate::topic::{Figure, LARGE_SIDE};
use crate::trial::Trial;
use crate::{Mistake, Outcome};

/// Small sizes to try. There are two of each kind, so that an answer that is written for one
/// size, or that works only on wide grids or only on tall ones, does not pass for the whole kind.
const SQUARES: [Size; 2] = [(5, 5), (6, 6)];
const OBLONGS: [Size; 2] = [(7, 5), (5, 7)];

/// The size of the game's grid, which is the one that a student is likely to write as a number.
const GAME_SIZE: Size = (20, 20);

/// Recognises a case that fails because of its size. `samples` makes cases of any other.
pub(crate) fn size_mistake_in<C: Case + Figure>(
    case: &C,
    outcome: &Outcome,
    trial: &Trial,
    samples: impl Fn(Size) -> Vec<C>,
) -> Option<Mistake> {
    // A case may have stayed large only to fit its title.
    let mut small_copies = case.smaller();
    small_copies.retain(|smaller| case.is_large() && !smaller.is_large());
    if trial.passes(&small_copies)
        && let Some(mistake) = size_mistake(case.size(), |size| trial.passes(&samples(size)))
    {
        return Some(mistake);
    }
    // Another mistake may spoil the results on squares, so this looks only at the crash.
    let crash = outcome.crash()?;
    let crashes = |size| {
        let outcomes = trial.outcomes(&samples(size));
        outcomes.iter().any(|other| other.crash() == Some(crash))
    };
    if !case.is_oblong() || SQUARES.into_iter().any(crashes) || !OBLONGS.into_iter().any(crashes) {
        return None;
    }
    mistake!(
        "only-square",
        "This error comes when width and height differ, and not on square grids.\n\
         Is the number of rows used where the number of columns is needed, or the reverse?",
        "Cette erreur survient quand largeur et hauteur diffèrent, et pas sur les grilles carrées.\n\
         Le nombre de lignes sert-il là où il faut le nombre de colonnes, ou l'inverse ?"
    )
}

/// Recognises an answer that is right only for some sizes. `passes` tries it on grids of one size.
pub(crate) fn size_mistake(failing_size: Size, passes: impl Fn(Size) -> bool) -> Option<Mistake> {
    let (width, height) = failing_size;
    let passes_squares = SQUARES.into_iter().all(&passes);
    let passes_oblongs = OBLONGS.into_iter().all(&passes);
    match (passes_squares, passes_oblongs) {
        (false, false) if passes(GAME_SIZE) => mistake!(
            "fixed-size",
            "Cases that pass on a 20 x 20 grid fail on other sizes.\n\
             Is a size written as a number somewhere? Where can you read the real one?",
            "Des cas qui passent sur une grille de 20 x 20 échouent pour d'autres tailles.\n\
             Une taille est-elle écrite en dur quelque part ? Où pouvez-vous lire la vraie ?"
        ),
        (true, false) if width != height => mistake!(
            "only-square",
            "Cases that pass on square grids fail when width and height differ.\n\
             Is the number of rows used where the number of columns is needed, or the reverse?",
            "Des cas qui passent sur une grille carrée échouent quand largeur et hauteur diffèrent.\n\
             Le nombre de lignes sert-il là où il faut le nombre de colonnes, ou l'inverse ?"
        ),
        (true, true) if width.max(height) >= LARGE_SIDE => mistake!(
            "only-small",
            "Cases that pass on small grids fail on this larger one.\n\
             Is there a fixed size somewhere, or a number type too small, such as i8 or u8?",
            "Des cas qui passent sur de petites grilles échouent sur celle-ci, plus grande.\n\
             Y a-t-il une taille fixe quelque part, ou un type trop petit, comme i8 ou u8 ?"
        ),
        _ => None,
    }
}
