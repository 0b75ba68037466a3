//! Written here rather than taken from encoding_rs, which would add a fifth to the wait for a
//! student's first verdict.

/// What Windows-1252 has from 0x80 to 0x9f. Its other bytes are Unicode's first characters.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// The text of a file however an editor saved it, with `\n` for every kind of line end.
pub fn decode(bytes: &[u8]) -> String {
    let text = decode_exactly(bytes);
    if !text.contains('\r') {
        return text;
    }
    // Two carriage returns are what converting a file to Windows twice leaves.
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte order mark.
pub fn decode_exactly(bytes: &[u8]) -> String {
    // In UTF-16, every other byte of Latin text is zero.
    let start = &bytes[..bytes.len().min(1024)];
    let mostly_zero =
        |offset| 4 * start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count() > start.len();
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let mut text = match (bytes, mostly_zero(0), mostly_zero(1)) {
        ([0xff, 0xfe, ..], ..) | (_, false, true) => utf16(u16::from_le_bytes),
        ([0xfe, 0xff, ..], ..) | (_, true, false) => utf16(u16::from_be_bytes),
        _ => {
            let windows =
                |&byte: &u8| WINDOWS_1252.chars().nth(usize::from(byte.wrapping_sub(0x80))).unwrap_or(char::from(byte));
            let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
            String::from_utf8(bytes.to_vec()).unwrap_or_else(|_| bytes.iter().map(windows).collect())
        }
    };
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_save_reads_the_same() {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let files: [Vec<u8>; 7] = [
            "é – a\nb\n".into(),
            "\u{feff}é – a\r\nb\r".into(),
            b"\xe9 \x96 a\r\r\nb\r\n".into(),
            utf16("\u{feff}é – a\r\nb\r\n", u16::to_le_bytes),
            utf16("\u{feff}é – a\nb\n", u16::to_be_bytes),
            utf16("é – a\nb\n", u16::to_le_bytes),
            utf16("é – a\nb\n", u16::to_be_bytes),
        ];
        for file in files {
            assert_eq!(decode(&file), "é – a\nb\n", "{file:?}");
        }
    }
}
