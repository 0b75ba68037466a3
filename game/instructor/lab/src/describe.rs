//! Patterns and their behaviour, in words.

use engine::{Behaviour, Census, Identity, Object};
use patterns::catalogue::{self, Family, NamedPattern};
use text::{Text, tr};

/// How the objects of a census are set out.
#[derive(Clone, Copy)]
pub enum Layout {
    Column,
    OneLine,
}

/// By family.
pub fn catalogue() -> String {
    let mut text = String::new();
    let same_heading =
        |one: &NamedPattern, next: &NamedPattern| one.family.heading() == next.family.heading();
    for entries in catalogue::ENTRIES.chunk_by(same_heading) {
        text += &cli::Style::Bold.paint(entries[0].family.heading().get());
        text.push('\n');
        for entry in entries {
            let line = format!(
                "  {:16}{:28}{}",
                entry.name,
                entry.title,
                detail(entry.family)
            );
            text += line.trim_end();
            text.push('\n');
        }
    }
    let names = catalogue::EXTENSIBLE
        .map(|(name, _)| format!("{name}-N"))
        .join(", ");
    let longest = catalogue::LONGEST;
    text + &tr!(
        "\nStill lifes of any length N, up to {longest}: {names}\n",
        "\nStructures stables de longueur N, jusqu'à {longest} : {names}\n"
    )
}

fn detail(family: Family) -> String {
    match family {
        Family::StillLife => String::new(),
        Family::Oscillator { period, .. } => tr!("period {period}", "période {period}"),
        Family::Spaceship { period, dx, dy } => tr!(
            "period {period}, moves by ({dx}, {dy})",
            "période {period}, avance de ({dx}, {dy})"
        ),
        Family::DiesOut(at) => tr!(
            "dies out at generation {at}",
            "s'éteint à la génération {at}"
        ),
        Family::Settles(at) => tr!(
            "settles at generation {at}",
            "se stabilise à la génération {at}"
        ),
        Family::Grows { period, cells } => tr!(
            "period {period}, gains {cells} cells",
            "période {period}, gagne {cells} cellules"
        ),
    }
}

pub fn identity(Identity { behaviour, after }: &Identity, layout: Layout) -> String {
    let from = if *after == 0 {
        String::new()
    } else {
        tr!(
            ", from generation {after}",
            ", à partir de la génération {after}"
        )
    };
    match behaviour {
        Behaviour::StillLife => tr!("A still life{from}.", "Une structure stable{from}."),
        Behaviour::Oscillator { period } => {
            tr!(
                "Oscillates with period {period}{from}.",
                "Oscille avec une période de {period}{from}."
            )
        }
        Behaviour::Spaceship { period, dx, dy } => {
            tr!(
                "A spaceship: it {}{from}.",
                "Un vaisseau : il {}{from}.",
                motion(*period, *dx, *dy)
            )
        }
        Behaviour::DiesOut => tr!(
            "Dies out at generation {after}.",
            "S'éteint à la génération {after}."
        ),
        Behaviour::Grows { period, cells } => tr!(
            "Grows without end: population +{cells} every {period} generations{from}.",
            "Croît sans fin : population +{cells} toutes les {period} générations{from}."
        ),
        Behaviour::Settles { census, .. } => {
            let objects = objects(census, layout);
            tr!(
                "Settles at generation {after}, into:{objects}",
                "Se stabilise à la génération {after}. Il reste :{objects}"
            )
        }
        Behaviour::Unknown if *after == 0 => tr!(
            "Unknown: it is past the limits of the search from the start.",
            "Inconnu : il dépasse d'emblée les limites de la recherche."
        ),
        Behaviour::Unknown => tr!(
            "Unknown: nothing regular up to generation {after}, where the search reached its \
             limit.",
            "Inconnu : rien de régulier jusqu'à la génération {after}, où la recherche a atteint \
             sa limite."
        ),
    }
}

/// With the space or the line break that goes before them.
fn objects(census: &Census, layout: Layout) -> String {
    let each = census.iter().map(|(found, count)| match layout {
        Layout::Column => format!("\n{count:5} x {}", object(found)),
        // A line is not broken between a count and its object.
        Layout::OneLine => format!(" {count}\u{a0}x\u{a0}{}", object(found)),
    });
    let separator = match layout {
        Layout::Column => "",
        Layout::OneLine => ",",
    };
    each.collect::<Vec<_>>().join(separator)
}

fn object(object: &Object) -> String {
    let mut entries = catalogue::ENTRIES.iter();
    if let Some(entry) = entries.find(|entry| Some(entry.name) == object.name) {
        return entry.title.to_string();
    }
    let cells = object.cells;
    match object.behaviour {
        Behaviour::Oscillator { period } => tr!(
            "oscillator of period {period} ({cells} cells)",
            "oscillateur de période {period} ({cells} cellules)"
        ),
        Behaviour::Spaceship { period, .. } => tr!(
            "spaceship of period {period} ({cells} cells)",
            "vaisseau de période {period} ({cells} cellules)"
        ),
        _ => tr!(
            "still life of {cells} cells",
            "structure stable de {cells} cellules"
        ),
    }
}

fn motion(period: u64, dx: i64, dy: i64) -> String {
    let mut parts = Vec::new();
    if dx < 0 {
        parts.push(tr!("{} left", "{} vers la gauche", -dx));
    } else if dx > 0 {
        parts.push(tr!("{dx} right", "{dx} vers la droite"));
    }
    if dy < 0 {
        parts.push(tr!("{} up", "{} vers le haut", -dy));
    } else if dy > 0 {
        parts.push(tr!("{dy} down", "{dy} vers le bas"));
    }
    let way = parts.join(Text(" and ", " et ").get());
    tr!(
        "moves {way} every {period} generations",
        "avance de {way} toutes les {period} générations"
    )
}

#[cfg(test)]
mod tests {
    use text::Language;

    use super::*;

    #[test]
    fn a_census_fits_on_one_line() {
        let still = |name, cells| Object {
            name,
            cells,
            behaviour: Behaviour::StillLife,
        };
        let census = vec![(still(Some("block"), 4), 3), (still(None, 14), 1)];
        let settled = Identity {
            behaviour: Behaviour::Settles { period: 1, census },
            after: 9,
        };
        assert_eq!(
            Language::English
                .apply(|| identity(&settled, Layout::OneLine))
                .replace('\u{a0}', " "),
            "Settles at generation 9, into: 3 x block, 1 x still life of 14 cells"
        );
        assert_eq!(
            Language::French
                .apply(|| identity(&settled, Layout::OneLine))
                .replace('\u{a0}', " "),
            "Se stabilise à la génération 9. Il reste : 3 x bloc, 1 x structure stable de 14 cellules"
        );
    }
}
