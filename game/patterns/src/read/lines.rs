//! The lines of a file, and the numbers on them.

/// Keeps sums of coordinates in range.
const TOO_FAR: u128 = 1 << 90;

/// With its number, from 1.
pub(super) type Line<'a> = (usize, &'a str);

pub(super) fn numbered(text: &str) -> impl Iterator<Item = Line<'_>> {
    (1..).zip(text.lines())
}

/// Trimmed, and without the blank ones.
pub(super) fn filled(text: &str) -> impl Iterator<Item = Line<'_>> {
    numbered(text)
        .map(|(number, line)| (number, line.trim()))
        .filter(|(_, line)| !line.is_empty())
}

pub(super) fn coordinate(text: &str) -> Option<i128> {
    let number: i128 = text.trim().replace('−', "-").parse().ok()?;
    if number.unsigned_abs() >= TOO_FAR {
        return None;
    }
    Some(number)
}

/// Two numbers, apart by spaces or a comma.
pub(super) fn pair(text: &str) -> Option<(i128, i128)> {
    let mut numbers = text
        .split(|c: char| c.is_whitespace() || c == ',' || c == ';')
        .filter(|number| !number.is_empty());
    let x = coordinate(numbers.next()?)?;
    let y = coordinate(numbers.next()?)?;
    if numbers.next().is_some() {
        return None;
    }
    Some((x, y))
}

/// Whether a word is written as a number is: `10`, `-3` or `1.0e+00`, but not `010` or `.1`, which
/// are rows of a picture.
pub(super) fn is_number(word: &str) -> bool {
    let unsigned = word.strip_prefix(['-', '−']).unwrap_or(word);
    let is_padded = matches!(unsigned.as_bytes(), [b'0', b'0'..=b'9', ..]);
    let is_digit = |c: char| c.is_ascii_digit();
    unsigned.starts_with(is_digit)
        && unsigned.ends_with(is_digit)
        && !is_padded
        && unsigned.parse::<f64>().is_ok()
}
