//! Opens a ledger, of any format. Format 1 knew only the work: the weights and the students are those of the
//! class that is stored beside it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::Deserialize;

use super::ledger::{Ledger, Line};
use super::scope::Scope;
use crate::grade::class::Class;
use crate::roster;

#[derive(Deserialize)]
struct Format1 {
    /// By the id of a submission, then by the key of a scope.
    submissions: BTreeMap<String, BTreeMap<String, Line>>,
}

impl Ledger {
    /// The ledger in a folder of results. Without one, decisions are about the class as it is now.
    pub fn open(out: &Path) -> Self {
        let bytes = fs::read(out.join(Self::FILE)).unwrap_or_default();
        let ledger = serde_json::from_slice(&bytes).ok();
        ledger
            .or_else(|| from_format_1(&bytes, out))
            .unwrap_or_default()
    }
}

fn from_format_1(bytes: &[u8], out: &Path) -> Option<Ledger> {
    let Format1 { submissions } = serde_json::from_slice(bytes).ok()?;
    let class = Class::open(out).ok()?;
    let weights = class.weights().ok()?;
    let directory = class.directory().ok()?;
    let entries = roster::entries(class.submissions, &directory);

    let mut ledger = Ledger::default();
    ledger.meet(&entries, roster::teams(&entries, &directory));
    for (id, lines) in submissions {
        for scope in Scope::all() {
            let on_same_work = match scope {
                Scope::StepComment(exercise, step) => Scope::Step(exercise, step),
                Scope::Comment | Scope::Penalty | Scope::People => Scope::Whole,
                known => known,
            };
            let Some(mut line) = lines.get(&on_same_work.key()).cloned() else {
                continue;
            };
            line.shown.scale = scope.scale(&weights);
            match &mut line.decided {
                Some((_, made_on)) if scope == on_same_work => made_on.scale = line.shown.scale,
                of_another_scope => *of_another_scope = None,
            }
            ledger.history(&id).lines.insert(scope.key(), line);
        }
    }
    Some(ledger)
}
