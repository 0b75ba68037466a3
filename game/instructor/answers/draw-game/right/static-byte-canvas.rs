use std::sync::Mutex;

// Kept between frames so that it is only allocated once.
static CANVAS: Mutex<Vec<u8>> = Mutex::new(Vec::new());

pub fn draw_game(grid: &[Vec<bool>]) -> String {
    let line = 2 * grid[0].len();
    let mut canvas = CANVAS.lock().unwrap();
    canvas.clear();
    canvas.resize(line * grid.len(), b' ');
    for (y, row) in grid.iter().enumerate() {
        for (x, &alive) in row.iter().enumerate() {
            if alive {
                canvas[y * line + 2 * x] = b'*';
            }
        }
        canvas[(y + 1) * line - 1] = b'\n';
    }
    String::from_utf8_lossy(&canvas).into_owned()
}
