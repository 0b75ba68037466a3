//! A release is itself the largest program written against it. So each of its crates is built here
//! on today's libraries, in place of its own.

use std::fs;

use toml_edit::{DocumentMut, Item, value};

use super::Release;
use crate::fixtures::kit_folder;

#[test]
#[ignore = "builds each release"]
fn every_crate_of_a_release_builds_on_the_libraries_of_today() {
    for release in Release::all() {
        use_todays_libraries(&release);
        release.cargo("check --workspace --all-targets --all-features");
        // Its exercises with their own tests, and its `main.rs`.
        let tested = release.cargo("test");
        assert!(
            tested.contains("rust_01_a_lonely_cell_dies ... ok"),
            "{tested}"
        );
    }
}

fn use_todays_libraries(release: &Release) {
    let mut workspace = Manifest::open(release, "Cargo.toml");
    // A lock file cannot hold two packages of the same name and version.
    workspace.document["workspace"]["package"]["version"] = value("0.0.0");
    let dependencies = workspace.document["workspace"]["dependencies"]
        .as_table_mut()
        .unwrap();
    for (_, dependency) in dependencies.iter_mut() {
        point_at_todays(dependency, "");
    }
    workspace.save();

    let mut pseudocode = Manifest::open(release, "game/course/pseudocode/Cargo.toml");
    point_at_todays(
        &mut pseudocode.document["dependencies"]["syntax"],
        "game/course/pseudocode",
    );
    pseudocode.save();
}

/// Does nothing to a dependency that has no path. `folder` is that of the manifest that names it.
fn point_at_todays(dependency: &mut Item, folder: &str) {
    if let Some(path) = dependency.get("path").and_then(Item::as_str) {
        let todays = kit_folder().join(folder).join(path);
        dependency["path"] = value(todays.to_str().unwrap());
    }
}

struct Manifest {
    path: std::path::PathBuf,
    document: DocumentMut,
}

impl Manifest {
    fn open(release: &Release, file: &str) -> Self {
        let path = release.folder().join(file);
        let document = fs::read_to_string(&path).unwrap().parse().unwrap();
        Self { path, document }
    }

    fn save(&self) {
        fs::write(&self.path, self.document.to_string()).unwrap();
    }
}
