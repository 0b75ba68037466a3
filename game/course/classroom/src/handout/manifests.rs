//! Cargo's files, cut down to the crates that students get.

use std::io;

use checks::Exercise;
use toml_edit::{DocumentMut, Item, value};

use super::contents::SUPPORT_CRATES;
use crate::course::Course;

pub(super) const VENDOR: &str = "vendor";

pub(super) fn document(course: &Course, file: &str) -> io::Result<DocumentMut> {
    course.read(file)?.parse().map_err(|error| io::Error::other(format!("{file}: {error}")))
}

pub(super) fn workspace(course: &Course) -> io::Result<String> {
    let members: Vec<&str> =
        Exercise::ALL.map(Exercise::name).into_iter().chain(["game"]).chain(SUPPORT_CRATES.iter().copied()).collect();
    let mut used = String::new();
    for member in &members {
        used += &if SUPPORT_CRATES.contains(member) {
            without_tests(course, member)?
        } else {
            course.read(&format!("{member}/Cargo.toml"))?
        };
    }
    let is_used = |name: &str| used.lines().any(|line| line.split(['.', ' ']).next() == Some(name));
    let is_member = |name: &str| members.iter().any(|member| member.rsplit('/').next() == Some(name));

    let mut manifest = document(course, "Cargo.toml")?;
    if let Some(listed) = manifest["workspace"]["members"].as_array_mut() {
        listed.retain(|member| member.as_str().is_some_and(|member| members.contains(&member)));
    }
    if let Some(dependencies) = manifest["workspace"]["dependencies"].as_table_mut() {
        dependencies.retain(|name, _| is_used(name));
    }
    if let Some(profiles) = manifest["profile"].as_table_mut() {
        profiles.retain(|name, _| name == "dev");
    }
    if let Some(packages) = manifest["profile"]["dev"]["package"].as_table_mut() {
        packages.retain(|name, _| name == "*" || is_member(name) || is_used(name));
    }
    Ok(manifest.to_string())
}

/// So that `cargo test --workspace` runs only the exercises' checks and the game's.
pub(super) fn without_tests(course: &Course, folder: &str) -> io::Result<String> {
    let mut manifest = document(course, &format!("{folder}/Cargo.toml"))?;
    manifest.remove("dev-dependencies");
    let library = manifest.entry("lib").or_insert(Item::Table(toml_edit::Table::new()));
    library["test"] = value(false);
    library["doctest"] = value(false);
    Ok(manifest.to_string())
}

pub(super) fn config(is_offline: bool) -> String {
    let vendored =
        format!("\n[source.crates-io]\nreplace-with = \"vendored\"\n\n[source.vendored]\ndirectory = \"{VENDOR}\"\n");
    format!(
        "[alias]\ncoach = \"run --package coach --\"\n\n[env]\nINSTA_UPDATE = {{ value = \"no\", force = true }}\n{}",
        if is_offline { &vendored } else { "" }
    )
}
