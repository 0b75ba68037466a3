//! Every `pub` name of a release is still there, even one that the release itself never used.
//! The names are read from rustdoc's pages, where each item has a page and each member an anchor.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::{Release, cargo_in, target_folder};
use crate::fixtures::{kit_folder, stdout_of};

/// To add one of these breaks a program too: its `match`, its struct literal or its `impl`.
const CLOSED_LISTS: [&str; 3] = ["variant.", "structfield.", "tymethod."];
const OPEN_LISTS: [&str; 2] = ["method.", "associatedconstant."];

/// For the page of each item, such as `checks/enum.Step.html`, its members, such as `variant.Rust`.
type Items = BTreeMap<PathBuf, BTreeSet<String>>;

#[test]
#[ignore = "documents each release"]
fn every_public_name_of_a_release_is_still_there() {
    let today = public_items(&kit_folder());
    for release in Release::all() {
        let released = public_items(release.folder());
        let step = &released[Path::new("checks/enum.Step.html")];
        assert!(
            step.contains("variant.Rust") && step.contains("impl-Copy-for-Step"),
            "rustdoc has changed its anchors: {step:?}"
        );
        assert_eq!(breaks(&released, &today), [""; 0]);
    }
}

fn breaks(released: &Items, today: &Items) -> Vec<String> {
    let mut breaks = Vec::new();
    for (page, members) in released {
        let Some(members_today) = today.get(page) else {
            breaks.push(format!("{page:?} is gone"));
            continue;
        };
        for member in members.difference(members_today) {
            breaks.push(format!("{page:?} has lost {member}"));
        }
        for member in members_today.difference(members) {
            if CLOSED_LISTS.iter().any(|kind| member.starts_with(kind)) {
                breaks.push(format!("{page:?} has gained {member}"));
            }
        }
    }
    breaks
}

fn public_items(workspace: &Path) -> Items {
    stdout_of(cargo_in(workspace).args(["clean", "--doc"]));
    stdout_of(cargo_in(workspace).args(["doc", "--workspace", "--lib", "--no-deps"]));
    let pages = target_folder().join("doc");

    let mut items = Items::new();
    for entry in WalkDir::new(&pages).into_iter().map(Result::unwrap) {
        let page = entry.path().strip_prefix(&pages).unwrap();
        let file_name = entry.file_name().to_str().unwrap();
        let [_kind, name, "html"] = file_name.split('.').collect::<Vec<_>>()[..] else {
            continue;
        };
        let html = fs::read_to_string(entry.path()).unwrap();
        // An item of a private module has a page there too, which leads to its public one.
        let is_redirection = html.contains("http-equiv=\"refresh\"");
        if !is_redirection && !page.starts_with("src") {
            items.insert(page.to_owned(), members(name, &html));
        }
    }
    items
}

fn members(item: &str, html: &str) -> BTreeSet<String> {
    // Those that follow depend on which other crates are in use, not on ours.
    let own_part = html.split("id=\"blanket-implementations\"").next().unwrap();
    let is_member = |anchor: &&str| {
        let mut kinds = CLOSED_LISTS.iter().chain(&OPEN_LISTS);
        kinds.any(|kind| anchor.starts_with(kind)) || anchor.contains(&format!("-for-{item}"))
    };
    own_part
        .split(" id=\"")
        .filter_map(|rest| rest.split('"').next())
        .filter(is_member)
        .map(without_rank)
        .collect()
}

/// The second `method.fmt` of a page is `method.fmt-1`.
fn without_rank(anchor: &str) -> String {
    match anchor.rsplit_once('-') {
        Some((name, rank)) if rank.parse::<u32>().is_ok() => name.to_owned(),
        _ => anchor.to_owned(),
    }
}
