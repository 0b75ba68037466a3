//! `lab identify`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use engine::{Behaviour, Identity, Object};
use serde::Serialize;
use text::tr;

use crate::describe::{self, Layout};
use crate::flags::{PATTERN, RuleFlag, json_help, pattern_help};
use crate::json;
use crate::progress::Progress;

const USUAL_LIMIT: u64 = 20_000;
const HIGHEST_LIMIT: u64 = 1_000_000;

#[derive(Args)]
#[group(skip)]
pub struct Flags {
    #[arg(value_name = PATTERN.get(), help = pattern_help())]
    pattern: PathBuf,

    #[command(flatten)]
    rule: RuleFlag,

    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = cli::whole_in(0..=HIGHEST_LIMIT))]
    #[arg(default_value_t = USUAL_LIMIT, hide_default_value = true)]
    #[arg(help = tr!(
        "Generations to look at ({USUAL_LIMIT} by default)",
        "Générations à observer ({USUAL_LIMIT} par défaut)"
    ))]
    limit: u64,

    #[arg(long, help = json_help())]
    json: bool,
}

pub fn command(flags: &Flags) -> Result<()> {
    let pattern = flags.rule.open(&flags.pattern)?;
    let mut progress = Progress::new(Some(flags.limit));
    let identity = engine::identify(&pattern, flags.limit, &mut |done| progress.watch(done))?;
    drop(progress);
    let result = if flags.json {
        json::line(&Report::of(&identity))?
    } else {
        describe::identity(&identity, Layout::Column)
    };
    cli::print(&(result + "\n"));
    Ok(())
}

#[derive(Serialize)]
struct Report {
    kind: Kind,
    after: u64,
    period: Option<u64>,
    dx: i64,
    dy: i64,
    growth: u64,
    census: Vec<Counted>,
}

#[derive(Serialize)]
struct Counted {
    name: Option<&'static str>,
    count: usize,
    kind: Kind,
    period: Option<u64>,
    cells: usize,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    StillLife,
    Oscillator,
    Spaceship,
    DiesOut,
    Settles,
    Grows,
    Unknown,
}

impl Report {
    fn of(identity: &Identity) -> Self {
        let mut report = Self {
            kind: Kind::of(&identity.behaviour),
            after: identity.after,
            period: period(&identity.behaviour),
            dx: 0,
            dy: 0,
            growth: 0,
            census: Vec::new(),
        };
        match &identity.behaviour {
            Behaviour::Spaceship { dx, dy, .. } => {
                report.dx = *dx;
                report.dy = *dy;
            }
            Behaviour::Grows { cells, .. } => report.growth = *cells,
            Behaviour::Settles { census, .. } => {
                for (object, count) in census {
                    report.census.push(Counted::of(object, *count));
                }
            }
            _ => {}
        }
        report
    }
}

impl Counted {
    fn of(object: &Object, count: usize) -> Self {
        Self {
            name: object.name,
            count,
            kind: Kind::of(&object.behaviour),
            period: period(&object.behaviour),
            cells: object.cells,
        }
    }
}

impl Kind {
    fn of(behaviour: &Behaviour) -> Self {
        match behaviour {
            Behaviour::StillLife => Self::StillLife,
            Behaviour::Oscillator { .. } => Self::Oscillator,
            Behaviour::Spaceship { .. } => Self::Spaceship,
            Behaviour::DiesOut => Self::DiesOut,
            Behaviour::Settles { .. } => Self::Settles,
            Behaviour::Grows { .. } => Self::Grows,
            Behaviour::Unknown => Self::Unknown,
        }
    }
}

fn period(behaviour: &Behaviour) -> Option<u64> {
    match *behaviour {
        Behaviour::StillLife => Some(1),
        Behaviour::Oscillator { period }
        | Behaviour::Spaceship { period, .. }
        | Behaviour::Settles { period, .. }
        | Behaviour::Grows { period, .. } => Some(period),
        Behaviour::DiesOut | Behaviour::Unknown => None,
    }
}
