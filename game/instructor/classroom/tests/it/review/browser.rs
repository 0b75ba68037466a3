//! The review in Chromium, from the keyboard alone.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::http::send;
use super::{Review, Running, graded_class, marks};

const ENTER: &str = "\u{e007}";
const ESCAPE: &str = "\u{e00c}";
/// Only a page that never comes takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A session of chromedriver.
struct Browser {
    port: u16,
    session: String,
    _driver: Running,
}

impl Browser {
    fn start() -> Self {
        let driver = Command::new("chromedriver")
            .arg("--port=0")
            .stdout(Stdio::piped())
            .spawn();
        let mut driver = Running(driver.expect("install chromium and chromium-driver"));
        let mut lines = BufReader::new(driver.0.stdout.as_mut().unwrap())
            .lines()
            .map(Result::unwrap);
        let port = lines.find_map(|line| {
            line.split_once("successfully on port ")?
                .1
                .trim_end_matches('.')
                .parse()
                .ok()
        });
        let mut flags = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
        ];
        // Chromium's sandbox does not start for root.
        if rustix::process::geteuid().is_root() {
            flags.push("--no-sandbox");
        }
        let mut browser = Self {
            port: port.unwrap(),
            session: "/session".to_owned(),
            _driver: driver,
        };
        let wanted = json!({ "goog:chromeOptions": { "args": flags }, "goog:loggingPrefs": { "browser": "ALL" } });
        let session = browser.command("", json!({ "capabilities": { "alwaysMatch": wanted } }));
        browser.session += &format!("/{}", session["sessionId"].as_str().unwrap());
        browser
    }

    fn request(&self, method: &str, path: &str, body: &str) -> (u16, Value) {
        let host = format!("Host: 127.0.0.1:{}", self.port);
        let reply = send(
            self.port,
            &format!("{method} {}{path}", self.session),
            &host,
            body,
        );
        (
            reply.status,
            reply.body.parse::<Value>().unwrap()["value"].take(),
        )
    }

    #[track_caller]
    fn command(&self, path: &str, body: Value) -> Value {
        let (status, value) = self.request("POST", path, &body.to_string());
        assert_eq!(status, 200, "{value}");
        value
    }

    fn press(&self, keys: &str) {
        let strokes = keys
            .chars()
            .flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key })));
        let keyboard =
            json!({ "type": "key", "id": "keyboard", "actions": Vec::from_iter(strokes) });
        self.command("/actions", json!({ "actions": [keyboard] }));
    }

    /// Waits until the page's script has started, and an expression is true there.
    #[track_caller]
    fn wait_until(&self, expression: &str) {
        let script = json!({ "script": format!("return document.body.dataset.ready && ({expression})"), "args": [] });
        let start = Instant::now();
        while self.request("POST", "/execute/sync", &script.to_string()).1 != true {
            assert!(
                start.elapsed() < PATIENCE,
                "{expression}\n{}",
                self.request("GET", "/source", "").1
            );
            std::thread::sleep(Duration::from_millis(30));
        }
    }

    #[track_caller]
    fn wait_for_card(&self, title: &str) {
        self.wait_until(&format!(
            "document.querySelector('h1').textContent.startsWith({title:?})"
        ));
    }

    /// Lets a card be on the screen for as long as it takes to be seen.
    fn read_the_card(&self) {
        std::thread::sleep(Duration::from_secs(1));
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        self.request("DELETE", "", "");
    }
}

#[test]
#[ignore = "needs chromium and chromium-driver"]
fn a_class_is_reviewed_from_the_keyboard() {
    let desk = graded_class();
    let review = Review::start(&desk);
    let browser = Browser::start();
    browser.command("/url", json!({ "url": review.address }));
    browser.wait_for_card("Groupe 1 · draw-game");
    browser.wait_until("document.title !== 'run' && !document.querySelector('main img, main b:not(.pair > div > b)')");

    browser.press(&format!("p9{ENTER}"));
    browser.wait_until("document.getElementById('alert').textContent.includes('from 0 to 2')");
    browser.press(&format!("{ESCAPE}p1.5{ESCAPE}cjust about{ENTER}"));
    browser.wait_for_card("Groupe 2 · draw-game");
    assert!(
        desk.read("out/feedback/Groupe 1.txt")
            .contains("just about")
    );
    browser.press("u");
    browser.wait_for_card("Groupe 1 · draw-game");
    assert_eq!(marks(&desk)[0], None);

    browser.press(&format!("p2{ESCAPE}a"));
    browser.wait_for_card("Groupe 4 · the whole");
    browser.wait_until("document.querySelector('main img').naturalWidth > 0");
    browser.press(&format!("p12{ENTER}"));
    browser.wait_for_card("Étudiant 5 · their work");
    browser.read_the_card();
    browser.press("1");
    browser.wait_for_card("Nothing is left to decide");
    assert_eq!(marks(&desk), [2.0, 2.0, 1.0, 12.0, 6.0, 0.0].map(Some));

    browser.press("s");
    browser.wait_for_card("Groupe 1 · the whole");
    browser.press(&format!("/etudiant 6{ENTER}"));
    browser.wait_for_card("Groupe 5 · the whole");
    browser.press("j");
    browser.wait_for_card("Groupe 5 · generate-grid, pseudocode");

    // An answer about who is who can be changed.
    browser.press("w");
    browser.wait_for_card("Étudiant 1 · their work");
    browser.press("/nobody");
    browser.wait_until("!document.getElementById('no-match').hidden");
    browser.press(&format!("{ESCAPE}/5 etudiant{ENTER}"));
    browser.wait_for_card("Étudiant 5 · their work");
    browser.read_the_card();
    browser.press("4");
    browser.wait_until(
        "document.querySelector('main').textContent.includes('No submission is known')",
    );
    assert_eq!(marks(&desk)[4], None);

    // A request that the page's policy blocks, or an error in its script, would be logged.
    let log = browser.command("/se/log", json!({ "type": "browser" }));
    let is_expected = |entry: &Value| entry["message"].as_str().unwrap().contains("/decide ");
    assert!(log.as_array().unwrap().iter().all(is_expected), "{log}");
}

#[test]
#[ignore = "needs chromium and chromium-driver"]
fn nothing_is_decided_unseen_and_nothing_typed_is_lost() {
    let desk = graded_class();
    let review = Review::start(&desk);
    let browser = Browser::start();
    browser.command("/url", json!({ "url": review.address }));
    browser.wait_for_card("Groupe 1 · draw-game");
    browser.press(&format!("p1.25{ESCAPE}clater{ESCAPE}j"));
    browser.wait_for_card("Groupe 2 · draw-game");
    browser.wait_until("document.querySelectorAll('nav a.unsaved').length === 1");
    browser.press("k");
    browser.wait_until(
        "document.forms[0].points.value === '1.25' && !document.getElementById('unsaved').hidden",
    );

    // The page's clock stands still from here on, so that the second click is always soon after the first.
    browser.read_the_card();
    let frozen = json!({ "source": "performance.now = () => 0" });
    browser.command(
        "/goog/cdp/execute",
        json!({ "cmd": "Page.addScriptToEvaluateOnNewDocument", "params": frozen }),
    );
    browser.press(ENTER);
    browser.wait_for_card("Groupe 2 · draw-game");
    browser.wait_until("document.getElementById('done').textContent.includes('Groupe 1')");
    browser.wait_until("(document.getElementById('save').click(), !document.body.ariaBusy)");
    browser.read_the_card();
    assert_eq!(marks(&desk)[..2], [Some(1.25), None]);
}
