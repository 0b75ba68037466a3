use text::{Language, closest, fold, tr};

use crate::error::{Fallible, problem};
use crate::parser::{CallSite, parse};
use crate::tree::Function;
use crate::words::{BUILT_INS, BuiltIn};
use crate::{Error, lexer, limits};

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

#[derive(Clone, Copy, Debug)]
pub enum Target {
    Own(usize),
    Library(usize),
    BuiltIn(BuiltIn),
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
        if bytes.len() > limits::FILE_BYTES {
            let limit = limits::FILE_BYTES >> 10;
            return Err(Error::about_file(
                file,
                &tr!("the file is larger than the limit of {limit} kB.", "le fichier dépasse la limite de {limit} ko."),
            ));
        }
        let source = text::decode(bytes);
        if source.contains('\0') || source.starts_with("{\\rtf") || source.starts_with("%PDF") {
            return Err(Error::about_file(
                file,
                &tr!(
                    "this is not plain text. Save it again as a .txt file.",
                    "ce n'est pas du texte brut. Enregistrez-le de nouveau au format .txt."
                ),
            ));
        }
        let understood = on_deep_stack(|| {
            let parsed = parse(&lexer::tokens(&source)?)?;
            let lent = library.as_ref().and_then(|(name, library)| Some((library.find(name)?, &library.functions)));
            let lent = lent.map(|(index, functions)| (index, &functions[index]));
            let targets: Fallible<Vec<Target>> =
                parsed.calls.iter().map(|call| target(call, &parsed.functions, lent)).collect();
            Ok((targets?, parsed))
        });
        let (targets, parsed) =
            understood.map_err(|problem: Box<crate::error::Problem>| problem.in_source(file, &source))?;
        let doubt = parsed.doubts.first().map(|doubt| doubt.in_source(file, &source));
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

    /// As a library, keeps its text out of errors: they point at the call instead.
    pub fn sealed(self) -> Self {
        Self { is_sealed: true, ..self }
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
    pub fn function(&self, name: &str, parameters: usize, header: &str) -> Result<Entry<'_>, Error> {
        let near = || {
            closest(name, self.functions.iter().map(|function| function.name.as_str())).and_then(|near| self.find(near))
        };
        match self.find(name).or_else(near).map(|index| &self.functions[index]) {
            Some(function) if same_name(&function.name, name) && function.parameters == parameters => {
                Ok(Entry(function))
            }
            Some(function) => {
                let problem = problem!(
                    Unreadable,
                    function.span,
                    "The header has changed. It must be:\n    {header}",
                    "L'en-tête a changé. Il doit être :\n    {header}"
                );
                Err(problem.in_source(&self.file, &self.source))
            }
            None => Err(Error::about_file(
                &self.file,
                &tr!(
                    "{name} is missing. Its header is:\n    {header}",
                    "il manque {name}. Son en-tête est :\n    {header}"
                ),
            )),
        }
    }

    /// A likely slip that does not stop the program, and is worth showing only if it goes wrong.
    pub fn doubt(&self) -> Option<&Error> {
        self.doubt.as_ref()
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.functions.iter().position(|function| same_name(&function.name, name))
    }
}

/// Case, accents and underscores do not matter in the name of a function or a constant.
pub(crate) fn same_name(one: &str, other: &str) -> bool {
    let letters = |name| fold(name).replace('_', "");
    one == other || (one.len().abs_diff(other.len()) < 20 && letters(one) == letters(other))
}

fn target(call: &CallSite, functions: &[Function], lent: Option<(usize, &Function)>) -> Fallible<Target> {
    let CallSite { name, span, arguments, .. } = call;
    let own = functions.iter().enumerate().map(|(index, function)| (Target::Own(index), function));
    let visible = own.chain(lent.map(|(index, function)| (Target::Library(index), function)));
    let written =
        visible.map(|(target, function)| (target, std::slice::from_ref(&function.parameters), function.name.as_str()));
    let built_in = BUILT_INS
        .iter()
        .flat_map(|&(which, counts, names)| names.iter().map(move |&name| (Target::BuiltIn(which), counts, name)));
    let callable = written.chain(built_in);
    match callable.clone().find(|(_, _, known)| same_name(known, name)) {
        Some((target, counts, _)) if counts.contains(arguments) => Ok(target),
        Some((target, counts, _)) => {
            let function = match target {
                Target::Own(index) => Some(&functions[index]),
                Target::Library(_) => lent.map(|(_, function)| function),
                Target::BuiltIn(_) => None,
            };
            let parameters = function.into_iter().flat_map(|function| &function.variables[..function.parameters]);
            let names: Vec<&str> = parameters.map(|parameter| parameter.name.as_str()).collect();
            let wanted =
                if names.is_empty() { counts[0].to_string() } else { format!("{} ({})", counts[0], names.join(", ")) };
            Err(problem!(
                Unreadable,
                *span,
                "This call has the wrong number of arguments: {arguments}, where `{name}` takes {wanted}.",
                "Cet appel n'a pas le bon nombre d'arguments : {arguments}, alors que `{name}` en prend {wanted}."
            ))
        }
        None if call.names_a_variable => Err(problem!(
            Unreadable,
            *span,
            "`{name}` is a variable, not a function.\nA cell takes square brackets: {name}[y, x]",
            "`{name}` est une variable, pas une fonction.\nUne case s'écrit avec des crochets : {name}[y, x]"
        )),
        None => {
            let near =
                closest(name, callable.map(|(_, _, known)| known).chain(crate::words::SUGGESTED.iter().copied()));
            Err(problem!(
                Unreadable,
                *span,
                "There is no function named `{name}`.",
                "Aucune fonction ne s'appelle `{name}`."
            )
            .suggesting(near))
        }
    }
}

/// Both the parser and the machine recurse, further than the caller's stack may allow.
pub fn on_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let language = Language::current();
    std::thread::scope(|scope| {
        let thread =
            std::thread::Builder::new().stack_size(limits::STACK_BYTES).spawn_scoped(scope, || language.apply(work));
        thread.expect("the system refuses a thread").join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
