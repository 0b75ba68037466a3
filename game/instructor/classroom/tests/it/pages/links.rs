//! Every link between the kit's files leads somewhere.

use std::path::Path;

use super::all_pages;
use crate::fixtures::kit_folder;

#[test]
fn every_link_leads_to_a_file() {
    let mut followed = 0;
    for page in all_pages() {
        let folder = kit_folder().join(Path::new(&page.file).parent().unwrap());
        for target in linked_files(&page.text) {
            assert!(folder.join(target).exists(), "{}: no {target}", page.file);
            followed += 1;
        }
    }
    assert!(followed > 0);
}

fn linked_files(markdown: &str) -> Vec<&str> {
    let outside_code = markdown.split('`').step_by(2);
    outside_code
        .flat_map(|prose| prose.split("](").skip(1))
        .filter_map(|link| link.split([')', '#']).next())
        .filter(|target| !target.contains("://"))
        .collect()
}
