//! CSV as spreadsheets want it.

use anyhow::Result;
use csv::Terminator;
use text::printable;

/// The mark that says that a file is UTF-8. Without it, Excel reads accents as Windows-1252.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A CSV file that Excel opens rightly.
pub fn write(rows: &[Vec<String>], delimiter: u8, terminator: Terminator) -> Result<String> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .terminator(terminator)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer.write_record(row)?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// Makes a cell of `text`, with an apostrophe before it if a spreadsheet would take it for a
/// formula.
pub fn as_text(text: &str) -> String {
    let text = printable(text);
    let looks_like_a_formula = text
        .trim_start_matches(' ')
        .starts_with(['=', '+', '-', '@', '\n']);
    if looks_like_a_formula {
        format!("'{text}")
    } else {
        text
    }
}
