//! `classroom review`, through its own server on loopback.

mod browser;
mod http;
mod jobs;
mod questions;

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use checks::{Exercise, Step};
use serde_json::{Value, json};

use self::http::{Reply, send};
use crate::fixtures::{Desk, final_marks as marks, kit_folder, record, right};
use crate::stored;

const OWN_COMMENTS: &str =
    "# Ask Groupe 3 about this.\nformat = 1\n\n['Groupe 3']\npenalty = 1 # agreed\n# The end.\n";
/// Pseudocode that nothing explains, with markup where a page will show it.
const UNEXPLAINED: &str = "Procédure DrawGame(g)
    // </pre><script>document.title = 'run'</script><img src=x onerror=\"document.title = 'run'\">
    Pour y de 0 à Hauteur(g) - 1
        Si g[y, 0] Alors Afficher \"<b>\", y
    FinPour
Fin";

/// A graded class, in which three groups make one mistake, one sends a photo, and one student is unknown.
fn graded_class() -> Desk {
    let desk = Desk::new();
    for group in 1..=3 {
        desk.write(&format!("class/Groupe {group}/a.txt"), UNEXPLAINED);
    }
    let photo = std::fs::read(kit_folder().join("docs/pictures/gun.gif")).unwrap();
    desk.write("class/Groupe 4/<photo>.gif", photo);
    desk.write(
        "class/Groupe 5/a.txt",
        right(Exercise::Neighbours, Step::Pseudocode),
    );
    desk.write(
        "class/Groupe 5/group.toml",
        record(&[
            ("<i>Moi", "neighbours"),
            ("Étudiant 6", "draw-game generate-grid"),
        ]),
    );
    let mut sheet = String::from("Identifier,Full name,Group,Grade,Maximum Grade\n");
    for number in 1..=6 {
        sheet += &format!(
            "Participant {number},Étudiant {number},Groupe {},,20\n",
            number.min(5)
        );
    }
    desk.write("sheet.csv", sheet);
    desk.write("out/overrides.toml", OWN_COMMENTS);
    desk.grade("class --worksheet sheet.csv");
    // A review needs nothing but the results.
    std::fs::rename(desk.path("class"), desk.path("moved")).unwrap();
    desk
}

/// A process of the test's own, which is killed with it.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Review {
    _server: Running,
    address: String,
    port: u16,
    token: String,
}

impl Review {
    fn start(desk: &Desk) -> Self {
        let mut command = desk.command("review out");
        let mut server = Running(
            command
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        let mut address = String::new();
        BufReader::new(server.0.stdout.take().unwrap())
            .read_line(&mut address)
            .unwrap();
        let (port, token) = address
            .trim()
            .strip_prefix("http://127.0.0.1:")
            .unwrap()
            .split_once('/')
            .unwrap();
        Self {
            _server: server,
            port: port.parse().unwrap(),
            token: token.trim_end_matches('/').to_owned(),
            address: address.trim().to_owned(),
        }
    }

    fn send(&self, method: &str, path: &str, body: &str) -> Reply {
        let host = format!("127.0.0.1:{}", self.port);
        let headers = format!("Host: {host}\nOrigin: http://{host}");
        send(
            self.port,
            &format!("{method} /{}/{path}", self.token),
            &headers,
            body,
        )
    }

    fn page(&self, path: &str) -> String {
        let reply = self.send("GET", path, "");
        assert_eq!(reply.status, 200, "{}", reply.body);
        reply.body
    }

    /// Posts as the script of `page` would.
    fn post(&self, page: &str, action: &str, mut decision: Value) -> Reply {
        decision["item"] = attribute(page, "data-item").into();
        let body = json!({ "version": attribute(page, "data-version"), "decision": decision });
        self.send("POST", action, &body.to_string())
    }

    #[track_caller]
    fn decide_first(&self, decision: Value) {
        let reply = self.post(&self.page(""), "decide", decision);
        assert_eq!(reply.status, 200, "{}", reply.body);
    }
}

fn attribute<'p>(page: &'p str, name: &str) -> &'p str {
    let (_, rest) = page.split_once(&format!("{name}=\"")).unwrap();
    rest.split('"').next().unwrap()
}

#[test]
fn only_its_own_page_is_served() {
    let desk = graded_class();
    let review = Review::start(&desk);
    let Review { port, token, .. } = &review;
    let page = review.page("");
    let decision = json!({ "item": attribute(&page, "data-item"), "points": "1" });
    let body =
        json!({ "version": attribute(&page, "data-version"), "decision": decision }).to_string();
    let host = format!("Host: 127.0.0.1:{port}");
    let refused = [
        ("GET /".to_owned(), host.clone()),
        (format!("GET /{}/", &token[1..]), host.clone()),
        (
            format!("GET /{token}/"),
            format!("Host: example.invalid:{port}"),
        ),
        (format!("POST /{token}/decide"), host.clone()),
        (
            format!("POST /{token}/decide"),
            format!("{host}\nOrigin: http://example.invalid"),
        ),
    ];
    for (request, headers) in refused {
        assert_eq!(
            send(*port, &request, &headers, &body).status,
            403,
            "{request} {headers}"
        );
    }
    assert_eq!(desk.read("out/overrides.toml"), OWN_COMMENTS);
    for path in [
        "attachments/../grades.json",
        "attachments/..%2fgrades.json",
        "grades.json",
    ] {
        assert_eq!(review.send("GET", path, "").status, 404, "{path}");
    }
    assert!(
        review
            .send("GET", "", "")
            .head
            .contains("default-src 'none'")
    );
    assert!(page.contains("&lt;script&gt;") && page.matches("<script").count() == 1);
    assert_ne!(Review::start(&desk).token, *token);
}

#[test]
fn a_decision_is_saved_at_once_and_keeps_the_instructors_comments() {
    let desk = graded_class();
    let review = Review::start(&desk);
    let refusal = review.post(&review.page(""), "decide", json!({ "points": "2.5" }));
    assert_eq!(refusal.body, "Type a number from 0 to 2.");

    let second_tab = review.page("");
    review.decide_first(json!({ "points": "1,5", "comment": "Nearly \"it\".", "for_all": true }));
    assert_eq!(marks(&desk)[..3], [Some(1.5), Some(1.5), Some(0.5)]);
    assert!(
        desk.read("out/feedback/Groupe 2.txt")
            .contains("Nearly \"it\".")
    );
    let decided = desk.read("out/overrides.toml");
    assert!(
        OWN_COMMENTS.lines().all(|line| decided.contains(line)),
        "{decided}"
    );

    let overwrite = review.post(&second_tab, "decide", json!({ "points": "0" }));
    assert!(
        overwrite.status == 409 && overwrite.body.contains("another tab"),
        "{}",
        overwrite.body
    );
    assert_eq!(desk.read("out/overrides.toml"), decided);

    review.decide_first(json!({ "mark": "7" }));
    assert_eq!(marks(&desk)[3], Some(7.0));
    assert_eq!(review.post(&review.page(""), "undo", json!({})).status, 200);
    assert_eq!(desk.read("out/overrides.toml"), decided);
    assert_eq!(marks(&desk)[3], None);

    // To accept points that are final anyway writes nothing.
    let is_final = |row: &&str| row.contains("Groupe 5") && row.contains("neighbours, pseudocode");
    let listed = review.page("submissions/");
    let key = attribute(listed.split("<a ").find(is_final).unwrap(), "data-key");
    let card = review.page(&format!("submissions/{key}"));
    assert_eq!(
        review
            .post(&card, "decide", json!({ "points": "2" }))
            .status,
        200
    );
    assert_eq!(desk.read("out/overrides.toml"), decided);

    // The server is killed, and one group hands in something else.
    drop(review);
    desk.write(
        "moved/Groupe 2/a.txt",
        right(Exercise::DrawGame, Step::Pseudocode),
    );
    desk.grade("moved --worksheet sheet.csv");
    assert_eq!(marks(&desk)[..3], [Some(1.5), None, Some(0.5)]);
    assert!(
        Review::start(&desk)
            .page("")
            .contains("has changed since your decision (1.5)")
    );
}

#[test]
fn a_decision_is_kept_while_a_result_cannot_be_written() {
    let desk = graded_class();
    let review = Review::start(&desk);
    let page = review.page("");
    std::fs::remove_file(desk.path("out/grades.csv")).unwrap();
    desk.write("out/grades.csv/in the way", "");
    assert_eq!(
        review
            .post(&page, "decide", json!({ "points": "1" }))
            .status,
        200
    );
    assert!(review.page("").contains("the results are not up to date"));
    assert_eq!(marks(&desk)[0], None);

    std::fs::remove_dir_all(desk.path("out/grades.csv")).unwrap();
    assert!(!review.page("").contains("not up to date"));
    assert_eq!(marks(&desk)[0], Some(1.0));
}

#[test]
fn an_edited_result_stays_until_a_decision_changes_it_and_is_then_kept() {
    let desk = graded_class();
    for name in ["grades.csv", "feedback/Groupe 2.txt"] {
        desk.write(&format!("out/{name}"), "edited");
    }
    let review = Review::start(&desk);
    review.page("");
    assert_eq!(desk.read("out/grades.csv"), "edited");

    review.decide_first(json!({ "points": "1" }));
    assert_eq!(desk.read("out/kept/1/grades.csv"), "edited");
    assert_eq!(desk.read("out/feedback/Groupe 2.txt"), "edited");
    assert!(review.page("").contains("are kept in"));
}

#[test]
fn of_two_reviews_that_decide_at_once_one_is_refused() {
    let desk = graded_class();
    let reviews = [Review::start(&desk), Review::start(&desk)];
    for round in 0..10 {
        let pages = reviews.each_ref().map(|review| review.page("submissions/"));
        let decide = |which: usize| {
            let comment = format!("round {round}, review {which}");
            let reply = reviews[which].post(&pages[which], "decide", json!({ "comment": comment }));
            (reply.status == 200).then_some(comment)
        };
        let accepted: Vec<String> = std::thread::scope(|scope| {
            let threads = [0, 1].map(|which| scope.spawn(move || decide(which)));
            let replies = threads.into_iter();
            replies
                .filter_map(|thread| thread.join().unwrap())
                .collect()
        });
        assert_eq!(accepted.len(), 1);
        assert!(desk.read("out/overrides.toml").contains(&accepted[0]));
    }
}

#[test]
fn the_results_of_a_release_open_with_no_new_grading() {
    let desk = stored::desk_of("c6046c3");
    let then = stored::marks_then(&desk);
    let page = Review::start(&desk).page("");
    assert!(page.contains("Nothing is left to decide"), "{page}");
    assert_eq!(marks(&desk), then);
    assert!(
        desk.read("out/feedback/Groupe 1.txt")
            .contains("always gives 0")
    );
}
