//! Pricing a mistake once, putting right who is who, and saying why a mark is what it is.

use checks::{Exercise, Step};
use serde_json::{Value, json};

use super::{Review, attribute};
use crate::fixtures::{Desk, final_marks, record, right, right_answers, zip};

const GRADE: &str = "class --worksheet sheet.csv";
const NEIGHBOURS: &str = "pub fn get_number_of_neighbours_alive(grid: &[Vec<bool>], x: usize, y: usize) -> usize {
    let (w, h) = (grid[0].len() as i32, grid.len() as i32);
    let mut n = 0;
    for dy in -1..=1 {
        for dx in -1..=1 {
            let (nx, ny) = (x as i32 + dx, y as i32 + dy);
            if (dx != 0 || dy != 0) && nx >= 0 && ny >= 0 && nx < w && ny < h && grid[ny as usize][nx as usize] {
                n += 1;
            }
        }
    }
    n
}";

impl Review {
    /// The page of the first row of a view that has all these words.
    #[track_caller]
    fn card(&self, view: &str, words: &[&str]) -> String {
        let list = self.page(&format!("{view}/"));
        let mut rows = list.split("<a ").filter_map(|row| row.split("</a>").next());
        let row = rows
            .find(|row| row.contains("data-key") && words.iter().all(|word| row.contains(word)));
        let key = attribute(
            row.unwrap_or_else(|| panic!("{words:?}\n{list}")),
            "data-key",
        );
        self.page(&format!("{view}/{key}"))
    }

    #[track_caller]
    fn decide(&self, card: &str, decision: Value) {
        let reply = self.post(card, "decide", decision);
        assert_eq!(reply.status, 200, "{}", reply.body);
    }

    #[track_caller]
    fn choose(&self, card: &str, label: &str) {
        let (before, _) = card
            .split_once(label)
            .unwrap_or_else(|| panic!("{label}\n{card}"));
        let tag = &before[before
            .rfind("<button")
            .max(before.rfind("<option"))
            .unwrap()..];
        let position: usize = tag.split('"').nth(1).unwrap().parse().unwrap();
        self.decide(card, json!({ "choice": position }));
    }
}

fn points_of_neighbours(desk: &Desk) -> Vec<f64> {
    let grades: Value = desk.read("out/grades.json").parse().unwrap();
    let groups = grades["submissions"].as_array().unwrap().iter();
    let steps = groups
        .flat_map(|group| Step::ALL.map(|step| &group["exercises"]["neighbours"][step.name()]));
    steps
        .filter(|step| step["file"].is_string())
        .map(|step| step["points"].as_f64().unwrap())
        .collect()
}

#[test]
fn a_mistake_is_priced_for_all_who_make_it_and_for_nobody_else() {
    let desk = Desk::new();
    let first_column = NEIGHBOURS.replace("nx >= 0", "nx > 0");
    let answers = [
        first_column.clone(),
        first_column.replace("    n\n", "    n // the same\n"),
        first_column.replace("(dx != 0 || dy != 0) && ", ""),
        right(Exercise::Neighbours, Step::Pseudocode).replace("0 <= i", "0 < i"),
        NEIGHBOURS.replace("nx < w", "nx <= w"),
        NEIGHBOURS.replace("ny < h", "ny < h - 1"),
    ];
    for (group, answer) in answers.iter().enumerate() {
        let extension = if answer.contains("pub fn") {
            "rs"
        } else {
            "txt"
        };
        desk.write(&format!("class/Groupe {group}/a.{extension}"), answer);
    }
    desk.decide("['Groupe 1']\nneighbours.rust = 1\ncomments.neighbours.rust = 'Seen in class.'");
    desk.grade("class --lang fr");
    let before = points_of_neighbours(&desk);

    let review = Review::start(&desk);
    for (price, expected) in [("50", [1.5, 1.0, 1.05, 1.0]), ("10", [2.7, 1.0, 1.65, 1.8])] {
        let card = review.card(
            "mistakes",
            &["jamais les cellules vivantes de la première colonne", "× 4"],
        );
        review.decide(
            &card,
            json!({ "price": price, "comment": "Column 0 exists." }),
        );
        let points = points_of_neighbours(&desk);
        assert_eq!(points[..4], expected, "{price}");
        assert_eq!(points[4..], before[4..]);
    }
    let has = |group: usize, words| {
        desk.read(&format!("out/feedback/Groupe {group}.txt"))
            .contains(words)
    };
    assert_eq!(
        [0, 1, 2, 3, 4, 5].map(|group| has(group, "Column 0")),
        [true, true, true, true, false, false]
    );
    assert!(has(1, "Seen in class."));

    let priced = points_of_neighbours(&desk);
    desk.grade("class --lang en");
    assert_eq!(points_of_neighbours(&desk), priced);
    desk.decide("[mistakes]\nneighbours.no-such.price = 0.1");
    assert!(
        desk.refusal("class --out out --weights weights.toml")
            .contains("No mistake of neighbours")
    );
}

/// Groupe 1 has a slip in what Étudiant 2 signed. The work of Groupe 2 came under another name.
fn class_of_two_groups() -> Desk {
    let desk = Desk::new();
    let signed = record(&[
        ("Étudiant 1", "generate-grid draw-game"),
        ("Étudiant 2", "neighbours"),
    ]);
    desk.write_right_answers("class/Groupe 1");
    desk.write("class/Groupe 1/group.toml", signed);
    desk.write(
        "class/Groupe 1/neighbours/src/lib.rs",
        NEIGHBOURS.replace("nx >= 0", "nx > 0"),
    );
    desk.write("class/Les castors.zip", zip(right_answers("")));
    desk.write("class/Perdu/photo.pdf", "%PDF-1.4");
    let mut sheet = String::from("Identifier,Full name,Email address,Group,Grade,Maximum Grade\n");
    for number in 1_usize..=5 {
        let group = number.div_ceil(2);
        sheet += &format!(
            "Participant {number},Étudiant {number},e{number}@example.org,Groupe {group},,20\n"
        );
    }
    desk.write("sheet.csv", sheet);
    desk.decide("alone = false\n['Groupe 1']\npenalty = 1");
    desk.grade(GRADE);
    desk
}

#[test]
fn who_is_who_can_always_be_put_right() {
    let desk = class_of_two_groups();
    let review = Review::start(&desk);
    let is = |participant: &str, signer: &str| {
        review.choose(
            &review.card("participants", &[participant]),
            &format!("is &quot;{signer}&quot;"),
        );
    };
    let right = [Some(19.0), Some(17.06)];
    assert_eq!(final_marks(&desk)[..2], right);
    is("e1@", "Étudiant 2");
    is("e2@", "Étudiant 1");
    assert_eq!(final_marks(&desk)[..2], [right[1], right[0]]);
    is("e1@", "Étudiant 1");
    assert_eq!(final_marks(&desk)[..2], right);

    review.choose(
        &review.card("queue", &["Les castors"]),
        "Groupe 2: Étudiant 3, Étudiant 4",
    );
    review.choose(&review.card("queue", &["Perdu"]), "in this class");
    assert_eq!(final_marks(&desk)[2..], [Some(20.0), Some(20.0), None]);
    let ending = review.page("queue/");
    assert!(
        ending.contains("Nothing is left") && ending.contains("worksheet.csv</code>"),
        "{ending}"
    );
    assert!(
        ending.contains("Étudiant 5</a><td>no submission"),
        "{ending}"
    );

    review.choose(
        &review.card("participants", &["e4@"]),
        "Groupe 1: gets its mark",
    );
    review.choose(&review.card("participants", &["e3@"]), "Handed in nothing");
    review.choose(
        &review.card("participants", &["e5@"]),
        "Les castors: gets its mark",
    );
    assert_eq!(final_marks(&desk)[2..], [None, Some(18.35), Some(20.0)]);
}

/// The amounts of the first sum of a card, and then its mark.
fn sum_of(card: &str) -> Vec<f64> {
    let table = card
        .split("class=\"sum\">")
        .nth(1)
        .unwrap()
        .split("</table>")
        .next()
        .unwrap();
    let cells = table.split("class=\"number\">").skip(1);
    cells
        .map(|cell| cell.split(['<', '\n']).next().unwrap().parse().unwrap())
        .collect()
}

#[test]
fn a_students_card_has_a_sum_that_ends_at_their_mark() {
    let desk = class_of_two_groups();
    let review = Review::start(&desk);
    let card = || review.card("participants", &["e2@example.org"]);
    assert!(card().contains("who signed neighbours"));
    assert_eq!(sum_of(&card()), [13.06, 5.0, -1.0, 17.06]);

    let step = || review.card("submissions", &["Groupe 1", "neighbours, Rust"]);
    review.decide(&step(), json!({ "points": "0" }));
    assert!(step().contains("set by the instructor, -2.35"));
    assert_eq!(sum_of(&card()), [6.0, 5.0, -1.0, 10.0]);
    review.decide(
        &review.card("submissions", &["Groupe 1"]),
        json!({ "penalty": "1", "own_marks": ["", "12"] }),
    );
    assert_eq!(sum_of(&card()), [6.0, 5.0, 1.0, 12.0]);
}

#[test]
fn a_photo_proposes_nothing_and_a_decided_step_reads_so_everywhere() {
    let desk = class_of_two_groups();
    let review = Review::start(&desk);
    let whole = review.card("submissions", &["Perdu"]);
    assert!(
        review
            .post(&whole, "decide", json!({ "accepts": true }))
            .body
            .contains("Type the mark")
    );
    let step = || review.card("submissions", &["Perdu", "grow, Rust"]);
    assert!(step().contains("value=\"\" aria-label=\"Points\""));
    review.decide(&step(), json!({ "points": "0" }));
    assert!(review.page("").contains("Saved: Perdu"));
    assert!(step().contains("<span class=\"decided\">"));
    assert!(
        desk.read("out/report.html")
            .contains("<td class=\"number decided\">0")
    );

    // An Enter that changes nothing is not what Undo takes back.
    review.decide(&step(), json!({ "points": "0" }));
    let page = review.page("");
    assert!(page.contains("Nothing changed: Perdu"), "{page}");
    review.post(&page, "undo", json!({}));
    assert!(!desk.read("out/overrides.toml").contains("grow"));
}
