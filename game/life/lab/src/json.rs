//! Written here because a population can be larger than any number that serde_json writes. Every
//! text is one of our own ASCII names, so none needs escaping.

use std::fmt::Display;

use engine::{Behaviour, Identity};

pub fn object(fields: &[(&str, &dyn Display)]) -> String {
    format!("{{{}}}", fields.iter().map(|(key, value)| format!("\"{key}\": {value}")).collect::<Vec<_>>().join(", "))
}

pub fn text(name: &str) -> String {
    format!("\"{name}\"")
}

pub fn identity(Identity { behaviour, after }: &Identity) -> String {
    let (kind, period, (dx, dy)) = fields(behaviour);
    let growth = if let Behaviour::Grows { cells, .. } = behaviour { *cells } else { 0 };
    let census = if let Behaviour::Settles { census, .. } = behaviour { &census[..] } else { &[] };
    let objects = census.iter().map(|(found, count)| {
        let ((kind, period, _), name) = (fields(&found.behaviour), found.name.map_or("null".to_owned(), text));
        object(&[("name", &name), ("count", count), ("kind", &kind), ("period", &period), ("cells", &found.cells)])
    });
    let census = format!("[{}]", objects.collect::<Vec<_>>().join(", "));
    object(&[
        ("kind", &kind),
        ("after", after),
        ("period", &period),
        ("dx", &dx),
        ("dy", &dy),
        ("growth", &growth),
        ("census", &census),
    ])
}

/// Its kind, its period and its motion.
fn fields(behaviour: &Behaviour) -> (String, String, (i64, i64)) {
    let (kind, period, motion) = match *behaviour {
        Behaviour::StillLife => ("still-life", Some(1), (0, 0)),
        Behaviour::Oscillator { period } => ("oscillator", Some(period), (0, 0)),
        Behaviour::Spaceship { period, dx, dy } => ("spaceship", Some(period), (dx, dy)),
        Behaviour::DiesOut => ("dies-out", None, (0, 0)),
        Behaviour::Settles { period, .. } => ("settles", Some(period), (0, 0)),
        Behaviour::Grows { period, .. } => ("grows", Some(period), (0, 0)),
        Behaviour::Unknown => ("unknown", None, (0, 0)),
    };
    (text(kind), period.map_or("null".to_owned(), |period| period.to_string()), motion)
}
