//! Cargo's files, as students get them.

use std::path::Path;

use anyhow::{Result, anyhow};
use toml_edit::{DocumentMut, Item, Table, TableLike, value};

use crate::course::Course;

pub(super) const VENDOR: &str = "vendor";
const INTERPRETER: [&str; 2] = ["pseudocode", "syntax"];
const STUDENTS_ALIASES: [&str; 2] = ["coach", "debug"];

/// Where a student's cargo finds other people's crates.
#[derive(Clone, Copy, PartialEq)]
pub enum Dependencies {
    Downloaded,
    Included,
}

pub(super) fn read(course: &Course, file: &str) -> Result<DocumentMut> {
    course
        .read(file)?
        .parse()
        .map_err(|error| anyhow!("{file}: {error}"))
}

/// The folder of each package of the lab.
pub(super) fn members(workspace: &DocumentMut) -> Vec<&str> {
    let listed = workspace["workspace"]["members"].as_array().into_iter();
    listed
        .flatten()
        .filter_map(|member| member.as_str())
        .collect()
}

/// Removes the interpreter's packages wherever a manifest names them.
pub(super) fn drop_interpreter(manifest: &mut Table) {
    for (_, item) in manifest.iter_mut() {
        if let Some(table) = item.as_table_mut() {
            table.retain(|name, _| !INTERPRETER.contains(&name));
            drop_interpreter(table);
        } else if let Some(folders) = item.as_array_mut() {
            let is_of_it = |folder: &str| {
                INTERPRETER
                    .iter()
                    .any(|name| Path::new(folder).ends_with(name))
            };
            folders.retain(|folder| !folder.as_str().is_some_and(is_of_it));
        }
    }
}

/// Its comments and its description are for contributors, and in English only.
pub(super) fn without_prose(manifest: &DocumentMut) -> String {
    let is_prose = |line: &str| line.starts_with('#') || line.starts_with("description =");
    let text = manifest.to_string();
    text.split_inclusive('\n')
        .filter(|line| !is_prose(line))
        .collect()
}

/// The names of the tests that a manifest declares.
pub(super) fn tests(manifest: &DocumentMut) -> Vec<&str> {
    let tests = manifest.get("test").and_then(Item::as_array_of_tables);
    let tests = tests.into_iter().flatten();
    tests
        .filter_map(|test| test.get("name")?.as_str())
        .collect()
}

/// Removes a package's tests, so that `cargo test --workspace` tests the students' work and nothing
/// that was given to them.
pub(super) fn drop_tests(manifest: &mut DocumentMut) {
    manifest.remove("dev-dependencies");
    manifest.remove("test");
    let targets = manifest.get_mut("target").and_then(Item::as_table_like_mut);
    for (_, target) in targets.into_iter().flat_map(TableLike::iter_mut) {
        if let Some(target) = target.as_table_like_mut() {
            target.remove("dev-dependencies");
        }
    }
}

/// Turns off a library's tests and documentation, so that neither `cargo test` nor `cargo doc`
/// shows the machinery, unless it asks to be shown.
pub(super) fn hide_library(manifest: &mut DocumentMut) {
    if manifest.contains_key("bin") && !manifest.contains_key("lib") {
        return;
    }
    let library = manifest.entry("lib").or_insert(Item::Table(Table::new()));
    for key in ["test", "doctest", "doc"] {
        library[key].or_insert(value(false));
    }
}

pub(super) fn config(course: &Course, dependencies: Dependencies) -> Result<String> {
    let mut config = read(course, ".cargo/config.toml")?;
    config.retain(|name, _| name == "alias");
    if let Some(aliases) = config["alias"].as_table_mut() {
        aliases.retain(|name, _| STUDENTS_ALIASES.contains(&name));
    }
    // insta must not offer to accept a wrong picture as the right one.
    let mut text = format!("{config}\n[env]\nINSTA_UPDATE = {{ value = \"no\", force = true }}\n");
    if dependencies == Dependencies::Included {
        text += &format!(
            "\n[source.crates-io]\nreplace-with = \"vendored\"\n\n[source.vendored]\ndirectory = \"{VENDOR}\"\n"
        );
    }
    Ok(text)
}
