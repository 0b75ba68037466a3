//! A target folder that the tests' handouts take turns to use, so that the machinery, which is the
//! same in all of them, is built once.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use text::Language;
use walkdir::WalkDir;

use crate::fixtures::kit_folder;

/// The folders of a handout that no test edits.
const MACHINERY: [&str; 4] = ["game/base", "game/console", "game/course", "game/patterns"];

pub struct SharedTarget {
    pub folder: PathBuf,
    _turn: File,
}

impl SharedTarget {
    /// Make the handout after this, so that its files are newer than anything built here.
    pub fn wait_for_turn(language: Language) -> Self {
        // The language is compiled into the machinery.
        let name = format!("handout-{}", language.code());
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let turn = File::create(folder.with_extension("lock")).unwrap();
        turn.lock().unwrap();
        Self {
            folder,
            _turn: turn,
        }
    }
}

/// Cargo goes by dates. With those of its originals, the machinery is built again only if they change.
pub fn date_machinery_as_in_the_kit(handout: &Path) {
    let kit = kit_folder();
    for folder in MACHINERY {
        for entry in WalkDir::new(handout.join(folder)) {
            let copy = entry.unwrap().into_path();
            let original = kit.join(copy.strip_prefix(handout).unwrap());
            if original.is_file() {
                let date = fs::metadata(original).unwrap().modified().unwrap();
                let copy = File::options().write(true).open(copy).unwrap();
                copy.set_modified(date).unwrap();
            }
        }
    }
}
