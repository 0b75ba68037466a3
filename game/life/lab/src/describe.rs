//! Patterns and their behaviour, in words.

use engine::{Behaviour, Identity, Object};
use patterns::catalogue::{self, Family};
use text::{Text, tr};

/// By family.
pub fn catalogue() -> String {
    let (mut text, mut last) = (String::new(), None);
    for entry in catalogue::ENTRIES {
        let (family, detail) = match entry.family {
            Family::StillLife => (Text("Still lifes", "Structures stables"), String::new()),
            Family::Oscillator { period, .. } => {
                (Text("Oscillators", "Oscillateurs"), tr!("period {period}", "période {period}"))
            }
            Family::Spaceship { period, dx, dy } => (Text("Spaceships", "Vaisseaux"), motion(period, dx, dy)),
            Family::DiesOut(at) => (Text("Long lives", "Mathusalems"), tr!("dies out at {at}", "s'éteint à {at}")),
            Family::Settles(at) => (Text("Long lives", "Mathusalems"), tr!("settles at {at}", "se stabilise à {at}")),
            Family::Gun { period, .. } => (
                Text("Guns", "Canons"),
                tr!("a glider every {period} generations", "un planeur toutes les {period} générations"),
            ),
        };
        if last.replace(family) != Some(family) {
            text += &format!("{}\n", cli::Style::Bold.paint(family.get()));
        }
        text += format!("  {:16}{:28}{detail}", entry.name, entry.title).trim_end();
        text.push('\n');
    }
    let (names, longest) = (catalogue::EXTENSIBLE.map(|(name, _)| format!("{name}-N")).join(", "), catalogue::LONGEST);
    text + &tr!(
        "\nStill lifes of any length N, up to {longest}: {names}\n",
        "\nStructures stables de toute longueur N, jusqu'à {longest} : {names}\n"
    )
}

pub fn identity(Identity { behaviour, after }: &Identity) -> String {
    let from = if *after == 0 {
        String::new()
    } else {
        tr!(", from generation {after}", ", à partir de la génération {after}")
    };
    match behaviour {
        Behaviour::StillLife => tr!("A still life{from}.", "Une structure stable{from}."),
        Behaviour::Oscillator { period } => {
            tr!("Oscillates with period {period}{from}.", "Oscille avec une période de {period}{from}.")
        }
        Behaviour::Spaceship { period, dx, dy } => {
            tr!("A spaceship: it {}{from}.", "Un vaisseau : il {}{from}.", motion(*period, *dx, *dy))
        }
        Behaviour::DiesOut => tr!("Dies out at generation {after}.", "S'éteint à la génération {after}."),
        Behaviour::Grows { period, cells } => tr!(
            "Grows without end: population +{cells} every {period} generations{from}.",
            "Croît sans fin : population +{cells} toutes les {period} générations{from}."
        ),
        Behaviour::Settles { census, .. } => {
            let objects: String =
                census.iter().map(|(found, count)| format!("\n{count:5} x {}", object(found))).collect();
            tr!("Settles at generation {after}, into:{objects}", "Se stabilise à la génération {after}, en :{objects}")
        }
        Behaviour::Unknown if *after == 0 => tr!(
            "Unknown: it is past the limits of the search from the start.",
            "Inconnu : il dépasse d'emblée les limites de la recherche."
        ),
        Behaviour::Unknown => tr!(
            "Unknown: nothing regular up to generation {after}, where the search reached its limit.",
            "Inconnu : rien de régulier jusqu'à la génération {after}, où la recherche a atteint sa limite."
        ),
    }
}

fn object(Object { name, cells, behaviour }: &Object) -> String {
    match (catalogue::ENTRIES.iter().find(|entry| Some(entry.name) == *name), behaviour) {
        (Some(entry), _) => entry.title.to_string(),
        (_, Behaviour::Oscillator { period }) => {
            tr!("oscillator of period {period} ({cells} cells)", "oscillateur de période {period} ({cells} cellules)")
        }
        (_, Behaviour::Spaceship { period, .. }) => {
            tr!("spaceship of period {period} ({cells} cells)", "vaisseau de période {period} ({cells} cellules)")
        }
        _ => tr!("still life of {cells} cells", "structure stable de {cells} cellules"),
    }
}

fn motion(period: u64, dx: i64, dy: i64) -> String {
    let across = if dx < 0 { Text("left", "vers la gauche") } else { Text("right", "vers la droite") };
    let down = if dy < 0 { Text("up", "vers le haut") } else { Text("down", "vers le bas") };
    let parts = [(dx.abs(), across), (dy.abs(), down)].into_iter().filter(|&(cells, _)| cells > 0);
    let way = parts.map(|(cells, way)| format!("{cells} {way}")).collect::<Vec<_>>().join(Text(" and ", " et ").get());
    tr!("moves {way} every {period} generations", "avance de {way} toutes les {period} générations")
}
