//! Colours as the terminal can show them.

use anstyle::RgbColor;
use ratatui::style::Color;

use crate::pictures::Colour;

/// Among the 256, the greys start here.
const FIRST_GREY: u8 = 232;
/// A colour whose channels are further apart than this must not turn grey.
const PLAINLY_COLOURED: u8 = 64;

#[derive(Clone, Copy)]
pub enum Depth {
    Rgb,
    /// The 256 colours of xterm.
    Indexed,
}

impl Depth {
    pub fn of_terminal() -> Self {
        // Windows has RGB, and does not say so.
        if anstyle_query::truecolor() || cfg!(windows) {
            Self::Rgb
        } else {
            Self::Indexed
        }
    }

    pub fn nearest(self, colour: Colour) -> Color {
        match self {
            Self::Rgb => Color::from(colour),
            Self::Indexed => Color::Indexed(index_keeping_hue(colour)),
        }
    }
}

/// The greys are so close together that one is the nearest even to the green of a tree, which would
/// then look burnt. Such a colour is looked up again without the grey that it holds.
fn index_keeping_hue(colour: Colour) -> u8 {
    let [red, green, blue] = colour;
    let weakest = red.min(green).min(blue);
    let strongest = red.max(green).max(blue);
    let index = nearest_index(colour);
    if index >= FIRST_GREY && strongest - weakest > PLAINLY_COLOURED {
        return nearest_index(colour.map(|channel| channel - weakest));
    }
    index
}

fn nearest_index([red, green, blue]: Colour) -> u8 {
    anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).index()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flame_is_exact_in_rgb_and_orange_among_256() {
        let flame = [255, 96, 16];
        assert_eq!(Depth::Rgb.nearest(flame), Color::Rgb(255, 96, 16));
        assert_eq!(Depth::Indexed.nearest(flame), Color::Indexed(202));
    }

    #[test]
    fn among_256_a_tree_stays_green_and_ash_is_grey() {
        assert_eq!(Depth::Indexed.nearest([46, 125, 60]), Color::Indexed(22));
        assert_eq!(Depth::Indexed.nearest([52, 46, 44]), Color::Indexed(236));
    }
}
