//! From the bytes of a file to a program whose calls all lead somewhere.

use text::{closest, tr};

use crate::error::{Error, Fallible, problem};
pub use crate::link::Target;
use crate::link::{self, Lent};
use crate::names::same_name;
use crate::parser::{Parsed, parse};
pub use crate::stack::on_deep_stack;
use crate::tree::Function;
use crate::{lexer, limits};

/// A file that was understood, and is ready to run.
#[derive(Clone, Debug)]
pub struct Program {
    pub file: String,
    pub source: String,
    pub functions: Vec<Function>,
    pub main: Function,
    /// What each call in the tree calls.
    pub targets: Vec<Target>,
    pub library: Option<Box<Program>>,
    pub is_sealed: bool,
    doubt: Option<Error>,
}

/// Where a run starts.
#[derive(Clone, Copy)]
pub struct Entry<'p>(pub &'p Function);

impl Entry<'_> {
    pub fn is_empty(self) -> bool {
        self.0.body.is_empty()
    }
}

impl Program {
    /// Reads a file as any editor saved it. `file` is its name in errors. It may call the one
    /// function of `library` that is named with it.
    pub fn read(file: &str, bytes: &[u8], library: Option<(&str, Self)>) -> Result<Self, Error> {
        let source = plain_text(file, bytes)?;
        let lent = match &library {
            Some((name, library)) => library.lend(name),
            None => None,
        };
        let (parsed, targets) = on_deep_stack(|| understand(&source, lent))
            .map_err(|problem| problem.in_source(file, &source))?;
        let doubt = parsed.doubt.map(|doubt| doubt.in_source(file, &source));
        let library = library.map(|(_, library)| Box::new(library));
        Ok(Self {
            file: file.to_owned(),
            source,
            functions: parsed.functions,
            main: parsed.main,
            targets,
            library,
            is_sealed: false,
            doubt,
        })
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
    pub fn main(&self) -> Entry<'_> {
        Entry(&self.main)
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
    ) -> Result<Entry<'_>, Error> {
        let Some(index) = self.find(name).or_else(|| self.find_misspelt(name)) else {
            let message = tr!(
                "{name} is missing. Its header is:\n    {header}",
                "il manque {name}. Son en-tête est :\n    {header}"
            );
            return Err(Error::about_file(&self.file, &message));
        };
        let function = &self.functions[index];
        if !same_name(&function.name, name) || function.parameters != parameters {
            let problem = problem!(
                Unreadable,
                function.span,
                "The header has changed. It must be:\n    {header}",
                "L'en-tête a changé. Il doit être :\n    {header}"
            );
            return Err(problem.in_source(&self.file, &self.source));
        }
        Ok(Entry(function))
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

    fn lend(&self, name: &str) -> Option<Lent<'_>> {
        let index = self.find(name)?;
        Some(Lent {
            index,
            function: &self.functions[index],
        })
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

fn understand(source: &str, lent: Option<Lent>) -> Fallible<(Parsed, Vec<Target>)> {
    let tokens = lexer::tokens(source)?;
    let parsed = parse(&tokens)?;
    let targets = link::targets(&parsed, lent)?;
    Ok((parsed, targets))
}
