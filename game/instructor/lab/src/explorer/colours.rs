//! Each has a contrast of at least 4 to 1 with both black and white. They are taken from the fixed
//! part of the 256, since themes change the first 16.

use ratatui::prelude::Color;

pub const GREEN: Color = Color::Indexed(28);
pub const BLUE: Color = Color::Indexed(27);
pub const BROWN: Color = Color::Indexed(130);
pub const RED: Color = Color::Indexed(161);
pub const PURPLE: Color = Color::Indexed(164);
/// For text on one of the others.
pub const WHITE: Color = Color::Indexed(231);
