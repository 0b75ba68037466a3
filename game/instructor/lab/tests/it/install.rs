//! Both ways to install give a `game` and a `lab` that work away from the repository.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;

fn kit() -> &'static Path {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    package.ancestors().nth(3).unwrap()
}

fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir(&folder).unwrap();
    folder
}

#[track_caller]
fn stdout_of(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

fn check_programs_in(folder: &Path) {
    let run = |program: &str, arguments: &str| {
        stdout_of(
            Command::new(folder.join(program))
                .args(arguments.split(' '))
                .env_clear()
                .current_dir("/"),
        )
    };
    let frames = run("game", "--pattern glider --steps 2 --framerate 0");
    assert_eq!(frames.matches("Step : ").count(), 3, "{frames}");
    let identity = run("lab", "identify die-hard --json");
    assert!(identity.contains(r#""after": 130"#), "{identity}");
}

#[test]
#[ignore = "makes release builds"]
fn game_and_lab_work_from_the_archive_and_from_cargo_install() {
    // One after the other, since both write to `target/release`.
    check_programs_in(&unpack_the_archive());
    check_programs_in(&install_from_git());
}

fn unpack_the_archive() -> PathBuf {
    let archive = stdout_of(&mut Command::new(kit().join("game/scripts/release")));
    let folder = empty_folder("archive");
    stdout_of(
        Command::new("tar")
            .args(["-xzf", archive.trim_end(), "--strip-components", "1"])
            .current_dir(&folder),
    );
    folder
}

fn install_from_git() -> PathBuf {
    let folder = empty_folder("installed");
    let repository = format!("file://{}", kit().display());
    stdout_of(
        Command::new(env!("CARGO"))
            .args(["install", "--locked", "--git", &repository, "game", "lab"])
            .arg("--root")
            .arg(&folder)
            // Sharing the folder spares a second build of the libraries.
            .arg("--target-dir")
            .arg(Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()),
    );
    folder.join("bin")
}
