//! Names mistakes: the fewest deviations with which the model gives an answer's values.

use model::{Model, Sides};
use text::Text;

use crate::input::{GAME_SIZE, Input};
use crate::mistake::{FIXED_SIZE, Mistake, ONLY_SMALL, ONLY_SQUARE, ONLY_THICK, Row};
use crate::rules::{look_alike, right_model, value_of};
use crate::{Call, Value};

/// The fewest values on which an account must say something.
const LEAST_EVIDENCE: usize = 4;

/// A call, and its value unless it crashed.
pub(crate) type Seen<'a> = (&'a Call, Option<&'a Value>);

pub(crate) struct Deviation {
    mistakes: Vec<Mistake>,
    apply: Box<dyn Fn(&mut Model)>,
    /// The calls on which the answers that have it do not all behave alike.
    unknown: Option<fn(&Call) -> bool>,
    is_vague: bool,
}

/// The deviations to choose from.
#[derive(Default)]
pub(crate) struct Deviations {
    /// Settings that were read off the answer. One at most is taken.
    pub read_off: Vec<Deviation>,
    pub listed: Vec<Deviation>,
    /// Those that say where an answer goes wrong, and not how, from the narrowest place to the widest.
    pub vague: Vec<Deviation>,
}

/// How hard to look.
#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// One listed deviation at most, besides what is read off.
    Quick,
    /// Two.
    Exact,
    /// Two, of which one may be vague.
    Full,
}

impl Deviation {
    pub fn new(mistake: Mistake, apply: impl Fn(&mut Model) + 'static) -> Self {
        Self::of_several(vec![mistake], apply)
    }

    pub fn of_several(mistakes: Vec<Mistake>, apply: impl Fn(&mut Model) + 'static) -> Self {
        Self {
            mistakes,
            apply: Box::new(apply),
            unknown: None,
            is_vague: false,
        }
    }

    pub fn vague(row: &'static Row, place: fn(&Call) -> bool) -> Self {
        Self {
            is_vague: true,
            ..Self::new(row.found(), |_| {}).unknown_on(place)
        }
    }

    pub fn unknown_on(self, place: fn(&Call) -> bool) -> Self {
        Self {
            unknown: Some(place),
            ..self
        }
    }

    /// Those about the size of the grid, which every exercise has. `narrower` come before the widest.
    pub fn of_sizes(narrower: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut vague = vec![
            Self::vague(ONLY_THICK, is_thin),
            Self::vague(ONLY_SMALL, Call::is_large),
            Self::vague(ONLY_SQUARE, Call::is_oblong),
        ];
        vague.extend(narrower);
        vague.push(Self::vague(FIXED_SIZE, |call| call.size() != GAME_SIZE));
        vague
    }

    fn is_named_as(&self, other: &Self) -> bool {
        self.mistakes[0].row.name == other.mistakes[0].row.name
    }
}

pub(crate) fn is_thin(call: &Call) -> bool {
    call.narrowest_side() < 3
}

/// The mistakes that account for all that was seen, if some do. There are none if it is all right.
pub(crate) fn fit(deviations: &Deviations, seen: &[Seen], effort: Effort) -> Option<Vec<Mistake>> {
    let Deviations {
        read_off,
        listed,
        vague,
    } = deviations;
    let mut exact: Vec<Vec<&Deviation>> = vec![Vec::new()];
    exact.extend(listed.iter().map(|one| vec![one]));
    let mut with_a_vague_one = Vec::new();
    if effort == Effort::Full {
        for place in vague {
            with_a_vague_one.extend(exact.iter().map(|others| [others, &[place][..]].concat()));
        }
    }
    if effort != Effort::Quick {
        for (index, one) in listed.iter().enumerate() {
            let others = listed[index + 1..]
                .iter()
                .filter(|other| !other.is_named_as(one));
            exact.extend(others.map(|other| vec![one, other]));
        }
    }

    let mut refuting = Vec::new();
    [exact, with_a_vague_one]
        .into_iter()
        .find_map(|mut accounts| {
            let plain = accounts.clone();
            for settings in read_off {
                accounts.extend(
                    plain
                        .iter()
                        .map(|others| [&[settings][..], others].concat()),
                );
            }
            accounts.sort_by_cached_key(|account| {
                account.iter().map(|one| one.mistakes.len()).sum::<usize>()
            });
            let account = accounts.iter().find(|account| {
                // One that is unknown somewhere must show elsewhere, or it would be a vague one in disguise.
                let mut to_show = account
                    .iter()
                    .filter(|one| one.unknown.is_some() && !one.is_vague);
                holds(account, None, seen, &mut refuting)
                    && !to_show.any(|one| holds(account, Some(one), seen, &mut refuting))
            })?;
            let named = |one: &&Deviation| {
                let mistakes = one.mistakes.iter().cloned();
                Vec::from_iter(
                    mistakes
                        .map(|mistake| mistake.besides_others(one.is_vague && account.len() > 1)),
                )
            };
            Some(account.iter().flat_map(named).collect())
        })
}

/// The deviation that is `left_out` changes nothing, but is still unknown where it is.
/// `refuting` has the indexes of the values that have refuted other accounts, and so are tried first.
fn holds(
    account: &[&Deviation],
    left_out: Option<&Deviation>,
    seen: &[Seen],
    refuting: &mut Vec<usize>,
) -> bool {
    let mut model = right_model().clone();
    for deviation in account
        .iter()
        .filter(|one| left_out.is_none_or(|out| !std::ptr::eq(out, **one)))
    {
        (deviation.apply)(&mut model);
    }
    let is_known = |call: &Call| {
        !account
            .iter()
            .filter_map(|one| one.unknown)
            .any(|place| place(call))
    };
    let refutes = |&index: &usize| {
        let (call, value) = seen[index];
        is_known(call)
            && match (value_of(&model, call), value) {
                (Some(predicted), Some(value)) => !look_alike(&predicted, value),
                (predicted, value) => predicted.is_some() != value.is_some(),
            }
    };
    if let Some(rank) = refuting.iter().position(refutes) {
        refuting[..=rank].rotate_right(1);
        return false;
    }
    if let Some(index) = (0..seen.len()).find(refutes) {
        refuting.insert(0, index);
        return false;
    }
    let evidence = seen
        .iter()
        .filter(|(call, value)| value.is_some() && is_known(call));
    evidence.count() >= LEAST_EVIDENCE
}

/// The value that was seen for this very call.
pub(crate) fn value_for<'a>(seen: &[Seen<'a>], wanted: &Call) -> Option<&'a Value> {
    seen.iter().find(|(call, _)| *call == wanted)?.1
}

/// "the first row and the last column".
pub(crate) fn name_sides(sides: Sides) -> String {
    const NAMES: [(Sides, Text); 4] = [
        (Sides::TOP, Text("the first row", "la première ligne")),
        (Sides::BOTTOM, Text("the last row", "la dernière ligne")),
        (Sides::LEFT, Text("the first column", "la première colonne")),
        (Sides::RIGHT, Text("the last column", "la dernière colonne")),
    ];
    if sides == Sides::ALL {
        return Text("the whole edge", "la bordure").to_string();
    }
    let named = NAMES.iter().filter(|(side, _)| sides.meets(*side));
    Vec::from_iter(named.map(|(_, name)| name.get())).join(Text(" and ", " et ").get())
}
