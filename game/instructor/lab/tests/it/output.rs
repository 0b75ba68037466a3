//! What `--out` does to a file that is already there.

use std::fs::{self, File};
use std::process::Command;

use assert_cmd::assert::{Assert, OutputAssertExt};
use tempfile::TempDir;

use crate::program::{REFUSED, lab, words};

const BLINKER: &str = "#N mine\nx = 3, y = 1\n3o!";

/// With a pattern in `mine.rle`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("mine.rle"), BLINKER).unwrap();
        Self(folder)
    }

    fn lab(&self, command: &str) -> Assert {
        lab(&words(command)).current_dir(&self.0).assert()
    }

    #[track_caller]
    fn refuses(&self, command: &str, advice: &str) {
        let refusal = self.lab(command).code(REFUSED);
        let message = String::from_utf8_lossy(&refusal.get_output().stderr);
        assert!(message.contains(advice), "{command}: {message}");
        assert_eq!(self.mine(), BLINKER);
    }

    fn mine(&self) -> String {
        fs::read_to_string(self.0.path().join("mine.rle")).unwrap()
    }
}

#[test]
fn the_input_is_replaced_only_when_that_is_asked_for() {
    let folder = Folder::new();
    folder.refuses("run mine.rle --steps 1 --out ./mine.rle", "--overwrite");
    Command::new(env!("CARGO_BIN_EXE_lab"))
        .args(words("run - --steps 1 --out mine.rle"))
        .current_dir(&folder.0)
        .stdin(File::open(folder.0.path().join("mine.rle")).unwrap())
        .assert()
        .code(REFUSED);
    folder
        .lab("run mine.rle --steps 1 --out mine.rle --overwrite")
        .success();
    assert!(folder.mine().ends_with("o$o$o!\n"));
}

#[test]
fn a_read_only_file_stays() {
    let folder = Folder::new();
    let file = folder.0.path().join("mine.rle");
    let mut permissions = fs::metadata(&file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(file, permissions).unwrap();
    folder.refuses("run block --steps 1 --out mine.rle", "read-only");
}

#[test]
fn too_long_a_strip_is_told_what_would_fit() {
    Folder::new().refuses("run glider --steps 200 --strip --out a.png", "--every 4");
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_and_the_file_keeps_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::os::unix::net::UnixListener;

    let folder = Folder::new();
    let path = |name| folder.0.path().join(name);
    fs::set_permissions(path("mine.rle"), PermissionsExt::from_mode(0o600)).unwrap();
    let _not_a_file = UnixListener::bind(path("socket")).unwrap();
    for (link, target) in [
        ("link.rle", "mine.rle"),
        ("ahead.rle", "new.rle"),
        ("circle.rle", "circle.rle"),
        ("special.rle", "socket"),
    ] {
        symlink(target, path(link)).unwrap();
    }
    folder.refuses("run mine.rle --steps 1 --out link.rle", "--overwrite");
    folder.refuses("run block --steps 1 --out circle.rle", "ordinary file");
    folder.refuses("run block --steps 1 --out special.rle", "ordinary file");

    folder.lab("run block --steps 1 --out link.rle").success();
    folder.lab("run block --steps 1 --out ahead.rle").success();
    assert!(path("link.rle").is_symlink());
    assert!(folder.mine().ends_with("2o$2o!\n"));
    assert_eq!(fs::read_to_string(path("new.rle")).unwrap(), folder.mine());
    let mode = fs::metadata(path("mine.rle")).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o600);
}
