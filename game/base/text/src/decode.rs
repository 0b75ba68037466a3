use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text of a file however an editor saved it, with `\n` for every kind of line end.
pub fn decode(bytes: &[u8]) -> String {
    let text = decode_exactly(bytes).0;
    if !text.contains('\r') {
        return text;
    }
    // Two carriage returns are what converting a file to Windows twice leaves.
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte order mark, and the name
/// of its encoding.
pub fn decode_exactly(bytes: &[u8]) -> (String, &'static str) {
    let encoding = Encoding::for_bom(bytes).map_or_else(|| guess(bytes), |(encoding, _)| encoding);
    let text = encoding.decode_with_bom_removal(bytes).0;
    (text.trim_start_matches('\u{feff}').to_owned(), encoding.name())
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // In UTF-16, every other byte of Latin text is zero.
    let start = &bytes[..bytes.len().min(1024)];
    let mostly_zero =
        |offset| 4 * start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count() > start.len();
    match (mostly_zero(0), mostly_zero(1)) {
        (false, true) => UTF_16LE,
        (true, false) => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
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
