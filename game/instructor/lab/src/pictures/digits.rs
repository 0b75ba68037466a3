//! Numbers drawn in dots, since a picture has no font.

use super::{BACKGROUND, Picture};

pub(super) const HEIGHT: usize = 5;
/// With the gap after it.
const WIDTH: usize = 4;
/// The ten digits, side by side.
const DIGITS: [&str; HEIGHT] = [
    "###  #  ### ### # # ### ### ### ### ### ",
    "# # ##    #   # # # #   #     # # # # # ",
    "# #  #  ### ### ### ### ###   # ### ### ",
    "# #  #  #     #   #   # # #   # # #   # ",
    "### ### ### ###   # ### ###   # ### ### ",
];

/// In dots.
pub(super) fn width_of(number: u64) -> usize {
    WIDTH * number.to_string().len() - 1
}

/// A dot takes `size` pixels each way.
pub(super) fn picture(number: u64, size: usize, ink: u8) -> Picture {
    let digits = number.to_string().into_bytes();
    Picture::drawn(width_of(number) * size, HEIGHT * size, |x, y| {
        let dot = x / size;
        let digit = usize::from(digits[dot / WIDTH] - b'0');
        match DIGITS[y / size].as_bytes()[digit * WIDTH + dot % WIDTH] {
            b'#' => ink,
            _ => BACKGROUND,
        }
    })
}
