use std::fmt::Write;

pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let mut text = String::new();
    for row in grid {
        for &alive in row {
            write!(text, "{:<2}", if alive { "*" } else { "" }).unwrap();
        }
        text.push_str("\r\n");
    }
    // Leave some room before the next frame.
    text + "\r\n\r\n"
}

fn main() {
    print!("{}", draw_game(&[vec![true, false], vec![false, true]]));
}
