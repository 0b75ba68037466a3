//! From the bytes of a file to a program whose calls all lead somewhere.

use text::{closest, tr};

pub use crate::callee::Callee;
use crate::error::Error;
use crate::lab::{Lab, Loan, changed_header};
use crate::link::link;
pub use crate::link::{Links, Ties};
use crate::names::{letters, same_name};
use crate::parser::parse;
pub use crate::stack::on_deep_stack;
use crate::tree::{Action, Function, Statement};
use crate::{limits, report};

/// A file that was understood, and is ready to run.
#[derive(Clone, Debug)]
pub struct Program {
    pub file: String,
    pub source: String,
    pub functions: Vec<Function>,
    pub main: Function,
    pub is_sealed: bool,
    libraries: Vec<Program>,
    links: Links,
    /// For each function, whether the lab expects it under another header.
    misfits: Vec<bool>,
    has_statements: bool,
    convention: Option<Convention>,
    doubt: Option<Error>,
}

/// A meaning that some courses give to a notation, in place of the one that the manual gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    /// A cell is `m[x, y]`, in a matrix that is made with `Booléen[width, height]`.
    ColumnFirst,
    /// `Afficher` does not end the line, unless it has nothing to display.
    PrintStaysOnLine,
    /// `Entier[9]` has ten cells.
    SizeIsLastIndex,
}

/// Where a run starts.
#[derive(Clone, Copy)]
pub struct EntryPoint<'p>(pub &'p Function);

impl EntryPoint<'_> {
    pub fn is_empty(self) -> bool {
        self.0.body.is_empty()
    }
}

impl Program {
    /// Reads a file as any editor saved it. `file` is its name in errors.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Error> {
        Self::read_in(Lab::default(), file, bytes, Vec::new())
    }

    /// The same, for a file that may define the functions of a lab, and call one of each library.
    pub fn read_in(
        mut lab: Lab,
        file: &str,
        bytes: &[u8],
        libraries: Vec<(&str, Self)>,
    ) -> Result<Self, Error> {
        let source = plain_text(file, bytes)?;
        for (index, (name, library)) in libraries.iter().enumerate() {
            lab.loans.extend(library.lend(name, index));
        }
        let mut program = on_deep_stack(|| Self::understand(&lab, file, source))?;
        program.libraries = libraries.into_iter().map(|(_, library)| library).collect();
        Ok(program)
    }

    fn lend(&self, name: &str, library: usize) -> Option<Loan> {
        let index = self.find(name)?;
        let (function, ties) = (&self.functions[index], &self.links.ties[index]);
        let parameters = function.variables[..function.parameters].iter();
        let grid = ties.omits_grid().then(|| "grid".to_owned());
        let names = parameters.map(|parameter| parameter.name.clone());
        Some(Loan {
            name: name.to_owned(),
            library,
            function: index,
            parameters: grid.into_iter().chain(names).collect(),
            role: ties.role,
        })
    }

    fn understand(lab: &Lab, file: &str, source: String) -> Result<Self, Error> {
        let parsed = parse(&source, lab);
        let has_statements = parsed.has_statements;
        let linked = link(parsed, lab, &source);
        if let Some(error) = report::of(linked.flaws, file, &source) {
            return Err(error);
        }
        let is_misfit = |(function, ties): (&Function, &Ties)| {
            ties.role.is_none() && lab.expects(&letters(&function.name)).is_some()
        };
        let misfits = linked
            .functions
            .iter()
            .zip(&linked.links.ties)
            .map(is_misfit);
        Ok(Self {
            file: file.to_owned(),
            misfits: misfits.collect(),
            functions: linked.functions,
            main: linked.main,
            is_sealed: false,
            libraries: Vec::new(),
            links: linked.links,
            has_statements,
            convention: None,
            doubt: linked.doubt.map(|doubt| doubt.in_source(file, &source)),
            source,
        })
    }

    #[inline]
    pub fn links(&self) -> &Links {
        &self.links
    }

    /// The library that a [`Callee::Lent`] names.
    #[inline]
    pub fn library_at(&self, index: usize) -> Option<&Self> {
        self.libraries.get(index)
    }

    /// The program as another course would read it. Its libraries keep their own reading.
    pub fn under(self, convention: Convention) -> Self {
        Self {
            convention: Some(convention),
            ..self
        }
    }

    #[inline]
    pub fn follows(&self, convention: Convention) -> bool {
        self.convention == Some(convention)
    }

    /// Whether one of its functions has a header of the lab sheet, with the grid as a global.
    pub fn has_global_grid(&self) -> bool {
        self.links.ties.iter().any(|ties| ties.has_global_grid)
    }

    /// Whether the lines outside its functions, if any, only set their globals up.
    pub fn only_sets_up(&self) -> bool {
        let is_setting = |(rank, statement): (usize, &Statement)| {
            matches!(statement.action, Action::Forget(_)) || self.links.prelude.contains(&rank)
        };
        !self.has_statements || self.main.body.iter().enumerate().all(is_setting)
    }

    /// Whether the lines outside its functions do more than declare things.
    pub fn has_statements(&self) -> bool {
        self.has_statements
    }

    /// Keeps the program's text out of errors when it is used as a library: they point at the call
    /// instead.
    pub fn sealed(self) -> Self {
        Self {
            is_sealed: true,
            ..self
        }
    }

    /// The statements outside any function.
    pub fn main(&self) -> EntryPoint<'_> {
        EntryPoint(&self.main)
    }

    pub fn is_empty(&self) -> bool {
        self.functions.is_empty() && self.main().is_empty()
    }

    pub fn defines(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// The function that `header` describes: it has this name and so many parameters.
    pub fn function(
        &self,
        name: &str,
        parameters: usize,
        header: &str,
    ) -> Result<EntryPoint<'_>, Error> {
        let Some(index) = self.find(name).or_else(|| self.find_misspelt(name)) else {
            let message = tr!(
                "{name} is missing. Its header is:\n    {header}",
                "il manque {name}. Son en-tête est :\n    {header}"
            );
            return Err(Error::about_file(&self.file, &message));
        };
        let function = &self.functions[index];
        let omits_grid = self.links.ties[index].omits_grid();
        let fits =
            !self.misfits[index] && function.parameters + usize::from(omits_grid) == parameters;
        if !same_name(&function.name, name) || !fits {
            return Err(changed_header(function.span, header).in_source(&self.file, &self.source));
        }
        Ok(EntryPoint(function))
    }

    /// A likely slip that does not stop the program, and is worth showing only if it goes wrong.
    pub fn doubt(&self) -> Option<&Error> {
        self.doubt.as_ref()
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.functions
            .iter()
            .position(|function| same_name(&function.name, name))
    }

    fn find_misspelt(&self, name: &str) -> Option<usize> {
        let names = self.functions.iter().map(|function| function.name.as_str());
        self.find(closest(name, names)?)
    }
}

fn plain_text(file: &str, bytes: &[u8]) -> Result<String, Error> {
    if bytes.len() > limits::FILE_BYTES {
        let limit = limits::FILE_BYTES >> 10;
        let message = tr!(
            "the file is larger than the limit of {limit} kB.",
            "le fichier dépasse la limite de {limit} ko."
        );
        return Err(Error::about_file(file, &message));
    }
    let source = text::decode(bytes);
    if source.contains('\0') || source.starts_with("{\\rtf") || source.starts_with("%PDF") {
        let message = tr!(
            "this is not plain text. Save it again as a .txt file, in UTF-8.",
            "ce n'est pas du texte brut. Enregistrez-le de nouveau au format .txt, en UTF-8."
        );
        return Err(Error::about_file(file, &message));
    }
    Ok(source)
}
