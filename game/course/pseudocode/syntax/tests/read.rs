//! Reading a file. The dialects and the errors are tested in `pseudocode`, which can run them.

use syntax::program::Program;
use syntax::{ErrorKind, limits};
use text::Language;

fn refusal(bytes: &[u8]) -> String {
    let error = Language::English.apply(|| Program::read("algo.txt", bytes).err().unwrap());
    assert_eq!(error.kind, ErrorKind::Unreadable);
    error.to_string()
}

#[test]
fn a_file_from_an_old_windows_editor_defines_its_function() {
    let file = b"Proc\xe9dure Saluer()\r\n    Afficher 1\r\nFinProc\xe9dure\r\n";
    let program = Program::read("algo.txt", file).unwrap();
    assert!(program.defines("Saluer"));
    assert!(!program.defines("Grow"));
}

#[test]
fn what_is_not_plain_text_is_told_how_to_become_so() {
    let utf16_without_its_mark = b"x\0=\x001\0";
    for file in [&utf16_without_its_mark[..], b"{\\rtf1 x = 1}", b"%PDF-1.7"] {
        assert!(refusal(file).contains("as a .txt file, in UTF-8"));
    }
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let refusal = refusal(&vec![b' '; limits::FILE_BYTES + 1]);
    assert!(refusal.contains("larger than the limit"), "{refusal}");
}
