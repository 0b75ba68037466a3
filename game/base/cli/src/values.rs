//! Readers for the values of flags, which refuse in the user's language. Each is a clap `value_parser`.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use text::{Language, tr};

/// A whole number in `range`.
pub fn whole_in<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |typed| match typed.trim().parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(tr!(
            "give a whole number from {} to {}",
            "donnez un nombre entier de {} à {}",
            range.start(),
            range.end()
        )),
    }
}

/// A number in `range` that may have decimals, after a dot or a comma.
pub fn decimal_in(range: RangeInclusive<f64>) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |typed| match typed.trim().replace(',', ".").parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(tr!(
            "give a number from {} to {}",
            "donnez un nombre de {} à {}",
            range.start(),
            range.end()
        )),
    }
}

/// A language, from `en` or `fr`.
pub fn language_code(typed: &str) -> Result<Language, String> {
    Language::from_code(typed).ok_or_else(|| tr!("give en or fr", "donnez en ou fr"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_as_people_type_it_and_kept_in_its_range() {
        assert_eq!(whole_in(1..=9)(" 9 "), Ok(9));
        assert_eq!(decimal_in(0.0..=1.0)("0,5"), Ok(0.5));
        assert!(whole_in(1..=9)("10").is_err() && decimal_in(0.0..=1.0)("NaN").is_err());
    }
}
