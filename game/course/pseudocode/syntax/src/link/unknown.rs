//! The names that stand for nothing, and those that nothing uses.

use std::collections::HashSet;
use std::mem;

use text::{closest, fold, tr};

use super::{Links, Ties};
use crate::error::{Problem, problem};
use crate::lab::{Lab, changed_header};
use crate::names::letters;
use crate::parser::{Binding, Flaw, Parsed, Written};
use crate::tree::Type;

/// Past so many, unknown names are not worth a suggestion each.
const MOST_FLAWS: usize = 100;

/// The parser's flaws, then the unknown names and calls that are not just their result.
pub(super) fn all_flaws(
    parsed: &mut Parsed,
    unknown_calls: Vec<Flaw>,
    links: &Links,
    lab: &Lab,
    source: &str,
) -> Vec<Flaw> {
    let mut flaws = mem::take(&mut parsed.flaws);
    if flaws.iter().any(Flaw::is_about_blocks) {
        // Lines may then have been put in the wrong function.
        return flaws;
    }
    // A line that was not understood may have given a value to any name on it.
    let lines: Vec<&str> = source.split('\n').collect();
    let is_boundary = |character: char| !character.is_alphanumeric() && character != '_';
    let excused: HashSet<String> = (flaws.iter())
        .flat_map(|flaw| lines[flaw.problem.span.line as usize].split(is_boundary))
        .map(fold)
        .collect();

    for (written, ties) in with_ties(parsed, links) {
        let mut unknown = own_entries(written, ties)
            .filter(|binding| !binding.is_known() && !excused.contains(&binding.folded))
            .peekable();
        let expected = lab.expects(&letters(&written.function.name));
        let header = expected.map(|expected| &expected.header);
        let span = written.function.span;
        if written.scope.is_incomplete {
            let on_header = flaws
                .iter_mut()
                .find(|flaw| flaw.problem.span.line >= span.line);
            if let Some((flaw, header)) = on_header.filter(|flaw| flaw.mend.is_none()).zip(header) {
                flaw.problem.message += &tr!(
                    "\nThe header is:\n    {header}",
                    "\nL'en-tête est :\n    {header}"
                );
            }
        } else if let Some(header) = header
            && ties.is_some_and(|ties| ties.role.is_none())
            && unknown.peek().is_some()
        {
            flaws.push(Flaw::new(changed_header(span, header)));
        } else {
            let room = MOST_FLAWS.saturating_sub(flaws.len());
            let unknown = unknown
                .take(room)
                .map(|binding| unknown_name(binding, written, lab));
            flaws.extend(unknown);
        }
    }
    flaws.extend(unknown_calls);
    flaws
}

/// The first variable that nothing reads, and whose name is close to another's.
pub(super) fn likely_slip(parsed: &Parsed, links: &Links) -> Option<Box<Problem>> {
    const MOST_TRIED: usize = 20;
    let is_global = |slot| {
        let mut globals = links.ties.iter().flat_map(|ties| &ties.globals);
        globals.any(|(_, global)| *global == slot)
    };
    let unread = with_ties(parsed, links).flat_map(|(written, ties)| {
        let bindings = own_entries(written, ties).enumerate();
        bindings
            .filter(|(_, binding)| !binding.is_declared && !binding.is_read && !binding.is_given)
            .filter(move |(slot, _)| ties.is_some() || !is_global(*slot))
            .map(move |(_, binding)| (written, &binding.variable.name, binding.first_seen))
    });
    unread.take(MOST_TRIED).find_map(|(written, name, span)| {
        let near = closest(name, other_names(written, name))?;
        let doubt = problem!(
            Mistake,
            span,
            "`{name}` is given a value, but is never used.",
            "`{name}` reçoit une valeur, mais ne sert jamais."
        );
        Some(doubt.suggesting(Some(near)))
    })
}

/// Each function, then the lines outside them, which have no ties.
fn with_ties<'a>(
    parsed: &'a Parsed,
    links: &'a Links,
) -> impl Iterator<Item = (&'a Written, Option<&'a Ties>)> {
    let functions = parsed.functions.iter().zip(links.ties.iter().map(Some));
    functions.chain([(&parsed.main, None)])
}

/// The variables of a function that are not globals.
fn own_entries<'a>(
    written: &'a Written,
    ties: Option<&'a Ties>,
) -> impl Iterator<Item = &'a Binding> {
    let globals = ties.map_or(&[][..], |ties| &ties.globals);
    let bindings = written.scope.bindings.iter().enumerate();
    let own = bindings.filter(move |(slot, _)| globals.iter().all(|(global, _)| global != slot));
    own.map(|(_, binding)| binding)
}

/// The names that `name` could be a slip for.
fn other_names<'a>(written: &'a Written, name: &'a str) -> impl Iterator<Item = &'a str> {
    let known = written
        .scope
        .bindings
        .iter()
        .filter(|binding| binding.is_known());
    let names = known.map(|binding| binding.variable.name.as_str());
    names.filter(move |other| *other != name && !other.is_empty())
}

fn unknown_name(binding: &Binding, written: &Written, lab: &Lab) -> Flaw {
    let name = &binding.variable.name;
    let mut problem = problem!(
        Unreadable,
        binding.first_seen,
        "The name `{name}` is unknown.",
        "Le nom `{name}` est inconnu."
    );
    let state = match &*fold(name) {
        "vivant" | "vivante" | "alive" => Some("Vrai"),
        "mort" | "morte" | "dead" => Some("Faux"),
        _ => None,
    };
    if state.is_some() {
        problem.message += &tr!(
            "\nA cell is Vrai if it is alive, and Faux if it is dead.",
            "\nUne cellule vaut Vrai si elle est vivante, et Faux si elle est morte."
        );
        return Flaw::new(problem).mended_by(state);
    }
    let parameters = &written.scope.bindings[..written
        .function
        .parameters
        .min(written.scope.bindings.len())];
    let matrix = parameters
        .iter()
        .find(|parameter| matches!(parameter.variable.declared, Type::Array(_)));
    if let Some(matrix) = matrix
        .filter(|_| name == "m")
        .map(|matrix| &matrix.variable.name)
    {
        problem.message += &tr!(
            " The sheet calls any matrix `m`: here it is `{matrix}`.",
            " L'énoncé appelle `m` une matrice quelconque : ici, c'est `{matrix}`."
        );
        return Flaw::new(problem).mended_by(Some(matrix));
    }
    let near = closest(
        name,
        other_names(written, name).chain(["Vrai", "Faux", "True", "False"]),
    );
    if near.is_none() && lab.may_give(name) && written.function.parameters > 0 {
        problem.message += &tr!(
            "\nUnder this header there is no global grid: use the parameters. \
             The size of a matrix m is Width(m) by Height(m).",
            "\nSous cet en-tête, il n'y a pas de grille globale : utilisez les paramètres. \
             La taille d'une matrice m est Largeur(m) sur Hauteur(m)."
        );
    } else if near.is_none() {
        problem.message += &tr!(
            "\nGive it a value first. A function does not see the variables of another.",
            "\nDonnez-lui d'abord une valeur. Une fonction ne voit pas les variables d'une autre."
        );
    }
    Flaw::new(problem.suggesting(near)).mended_by(near)
}
