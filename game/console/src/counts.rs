/// With one space more, the default grid would not fit in 80 columns.
pub(crate) const DIVIDER: &str = " |";

/// The picture, and to its right the count of each cell.
pub(crate) fn beside(picture: &str, counts: &[Vec<usize>]) -> String {
    let lines: Vec<&str> = picture.trim_end().lines().map(str::trim_end).collect();
    let width = (2 * counts[0].len()).saturating_sub(1);
    let line = |y: usize| {
        let counts: Vec<String> = counts.get(y).into_iter().flatten().map(usize::to_string).collect();
        format!("{:width$}{DIVIDER}{}\n", lines.get(y).unwrap_or(&""), counts.join(" "))
    };
    (0..lines.len().max(counts.len())).map(line).collect()
}
