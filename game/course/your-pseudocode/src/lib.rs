// Only rustdoc reads these files, so one that is lost or is not UTF-8 breaks no build.
// <!-- if pseudocode -->
#![cfg_attr(doc, doc = concat!("# generate-grid\n```text\n", include_str!("../../../../generate-grid/pseudocode.txt"), "\n```"))]
#![cfg_attr(doc, doc = concat!("# neighbours\n```text\n", include_str!("../../../../neighbours/pseudocode.txt"), "\n```"))]
#![cfg_attr(doc, doc = concat!("# draw-game\n```text\n", include_str!("../../../../draw-game/pseudocode.txt"), "\n```"))]
#![cfg_attr(doc, doc = concat!("# grow\n```text\n", include_str!("../../../../grow/pseudocode.txt"), "\n```"))]
// <!-- end -->
