//! Walks the tree. This file starts runs and makes calls.

mod arrays;
mod built_ins;
mod expressions;
mod statements;

use std::rc::Rc;

use text::{Text, tr};

use self::statements::Flow;
use crate::value::{Meter, Value};
use crate::{Data, Entry, Error, ErrorKind, Program, Trace, limits};
use syntax::error::{Fallible, Problem, Span, problem};
use syntax::program::Target;
use syntax::tree::{Call, Function, Scalar, Type};

/// Runs one program, as often as asked. Nothing carries over from one run to the next.
pub struct Machine<'p> {
    /// The file that `function` is in.
    program: &'p Program,
    function: &'p Function,
    /// The variables of all the calls in progress. Those of `function` start at `base`.
    stack: Vec<Value>,
    base: usize,
    calls: usize,
    nesting: usize,
    steps: u64,
    meter: Meter,
    output: String,
    random: Box<dyn FnMut() -> u64>,
    trace: Option<Trace>,
}

/// What one run gave.
pub struct Run {
    /// The value that was returned or, when none was asked for, the first argument as it was left.
    pub result: Result<Option<Data>, Error>,
    pub output: String,
    pub steps: u64,
    pub trace: Option<Trace>,
}

impl<'p> Machine<'p> {
    /// Lends `work` a machine for `program`, on a stack that is deep enough for its limits.
    pub fn lend<T: Send>(program: &'p Program, work: impl FnOnce(&mut Self) -> T + Send) -> T {
        syntax::program::on_deep_stack(|| work(&mut Self::new(program)))
    }

    fn new(program: &'p Program) -> Self {
        let (function, meter, random) = (&program.main, Meter::default(), Box::new(|| 0));
        Self {
            program,
            function,
            stack: Vec::new(),
            base: 0,
            calls: 0,
            nesting: 0,
            steps: 0,
            meter,
            output: String::new(),
            random,
            trace: None,
        }
    }

    /// Makes the next run keep a trace.
    pub fn trace_next_run(&mut self) {
        self.trace = Some(Trace::new(&self.program.source));
    }

    /// `wanted` is an example of the result's type. `random` gives the 64 random bits of each draw.
    pub fn run(
        &mut self,
        entry: Entry<'p>,
        arguments: &[Data],
        wanted: Option<&Data>,
        random: impl FnMut() -> u64 + 'static,
    ) -> Run {
        let program = self.program;
        *self = Self { random: Box::new(random), trace: self.trace.take(), ..Self::new(program) };
        let result = self.start(entry.0, arguments, wanted).map_err(|problem| {
            let culprit = program.library.as_deref().filter(|_| problem.in_library).unwrap_or(program);
            problem.in_source(&culprit.file, &culprit.source)
        });
        self.program = program;
        Run { result, output: std::mem::take(&mut self.output), steps: self.steps, trace: self.trace.take() }
    }

    fn start(&mut self, function: &'p Function, arguments: &[Data], wanted: Option<&Data>) -> Fallible<Option<Data>> {
        let type_of = |data: &Data| match data {
            Data::Integer(_) => Type::Scalar(Scalar::Integer),
            Data::Grid(_) => Type::Array(Some(Scalar::Boolean)),
        };
        for (argument, parameter) in arguments.iter().zip(&function.variables[..function.parameters]) {
            let value = match argument {
                Data::Integer(number) => Value::Integer(*number),
                Data::Grid(grid) => self.grid(grid, function.span)?,
            };
            self.stack.push(convert(value, parameter.declared, function.span)?);
        }
        let first = self.stack.first().cloned();
        let returned = self.enter(function, 0, function.span)?;
        let (value, span) = match (wanted, returned, first) {
            (Some(wanted), Some((value, span)), _) => (convert(value, type_of(wanted), span)?, span),
            (Some(_), None, _) => return Err(no_result(function)),
            (None, _, Some(first)) => (convert(first, type_of(&arguments[0]), function.span)?, function.span),
            (None, _, None) => return Ok(None),
        };
        let flat = || {
            problem!(
                Mistake,
                span,
                "The grid has one dimension instead of two.\nA matrix is made with Booléen[lignes, colonnes].",
                "La grille a une dimension au lieu de deux.\nUne matrice se crée avec Booléen[lignes, colonnes]."
            )
        };
        value.to_data().map(Some).ok_or_else(flat)
    }

    /// The value that the call returns. It is an error to return none when one `is_needed`.
    fn call(&mut self, call: &'p Call, span: Span, is_needed: bool) -> Fallible<Value> {
        let caller = self.program;
        let (program, index) = match (caller.targets[call.site], caller.library.as_deref()) {
            (Target::BuiltIn(built_in), _) => return self.built_in(built_in, &call.arguments, span),
            (Target::Library(index), Some(library)) => (library, index),
            (Target::Own(index) | Target::Library(index), _) => (caller, index),
        };
        let (function, base) = (&program.functions[index], self.stack.len());
        for (argument, parameter) in call.arguments.iter().zip(&function.variables) {
            let value = convert(self.evaluate(argument)?, parameter.declared, argument.span)?;
            self.stack.push(value);
        }
        // A trace steps over the other file.
        let is_library = !std::ptr::eq(program, caller);
        let trace = self.trace.take_if(|_| is_library);
        let began = self.steps;
        self.program = program;
        let result = self.enter(function, base, span).and_then(|returned| match returned {
            None if is_needed => Err(no_result(function)),
            _ => Ok(returned.map(|(value, _)| value).unwrap_or_default()),
        });
        self.program = caller;
        if is_library {
            self.trace = trace;
        }
        result.map_err(|mut problem| {
            match (is_library && program.is_sealed, problem.kind) {
                (false, _) => problem.in_library |= is_library,
                (true, ErrorKind::Limit) => (problem.span, problem.values) = (span, None),
                (true, _) => {
                    problem = problem!(
                        Mistake,
                        span,
                        "This call fails.\nIs (x, y) a cell of the grid that it is given?",
                        "Cet appel échoue.\n(x, y) est-elle une case de la grille qu'il reçoit ?"
                    );
                }
            }
            // So many calls inside one another are a recursion.
            if self.calls > 50 && self.takes_blame(&mut problem, began, span) {
                let what = problem.message.lines().next().unwrap_or_default();
                problem.message = tr!(
                    "{what}\nA function calls itself without end. What would make it stop?",
                    "{what}\nUne fonction s'appelle elle-même sans fin. Qu'est-ce qui l'arrêterait ?"
                );
            }
            problem
        })
    }

    /// Runs a function whose arguments are on the stack from `base`. Gives what it returns, and where.
    fn enter(&mut self, function: &'p Function, base: usize, span: Span) -> Fallible<Option<(Value, Span)>> {
        if function.body.is_empty() && function.result.is_some() {
            let name = &function.name;
            return Err(problem!(Mistake, function.span, "`{name}` is still empty.", "`{name}` est encore vide."));
        }
        if self.calls >= limits::CALLS || self.nesting > limits::TOTAL_NESTING {
            let calls = self.calls;
            return Err(problem!(
                Limit,
                span,
                "The limit on recursion is reached, with {calls} calls inside one another.",
                "La limite de récursion est atteinte, avec {calls} appels imbriqués."
            ));
        }
        self.within_steps(span)?;
        self.stack.resize(base + function.variables.len(), Value::Nothing);
        let caller = (self.function, self.base, self.calls, self.nesting);
        (self.function, self.base, self.calls, self.nesting) =
            (function, base, self.calls + 1, self.nesting + function.nesting);
        self.steps += function.variables.len() as u64 / 8;
        if let Some(trace) = self.trace.as_mut().and_then(Trace::if_not_full) {
            trace.enter(function, self.calls, self.stack[base..][..function.parameters].iter().map(Value::quoted));
        }
        let flow = self.block(&function.body);
        (self.function, self.base, self.calls, self.nesting) = caller;
        self.stack.truncate(base);
        match flow? {
            Flow::Return(Some((value, span))) => {
                Ok(Some((convert(value, function.result.unwrap_or(Type::Any), span)?, span)))
            }
            _ => Ok(None),
        }
    }

    /// Moves a limit's error to `span`, if most of a long run was spent there since step `began`.
    fn takes_blame(&self, problem: &mut Problem, began: u64, span: Span) -> bool {
        let is_to_blame = problem.is_adrift && began < self.steps / 2 && self.steps > 2000;
        if is_to_blame {
            (problem.span, problem.in_library, problem.is_adrift) = (span, false, false);
        }
        is_to_blame
    }

    /// Counts `bytes` against the memory limit, and the time to fill them against the step limit.
    fn lease(&mut self, bytes: usize, span: Span) -> Fallible<crate::value::Lease> {
        let lease = self.meter.lease(bytes).ok_or_else(|| {
            let limit = limits::MEMORY_BYTES >> 20;
            problem!(
                Limit,
                span,
                "The memory limit of {limit} MB is reached.\nIs a matrix huge, or does a text grow in an endless loop?",
                "La limite de mémoire de {limit} Mo est atteinte.\nUne matrice est-elle énorme, ou un texte grandit-il dans une boucle infinie ?"
            )
        })?;
        self.steps += bytes as u64 / 64;
        self.within_steps(span)?;
        Ok(lease)
    }

    fn text(&mut self, text: String, span: Span) -> Fallible<Value> {
        let lease = self.lease(text.len(), span)?;
        Ok(Value::Text(Rc::new((text, lease))))
    }

    fn within_steps(&self, span: Span) -> Fallible<()> {
        if self.steps <= limits::STEPS {
            return Ok(());
        }
        let millions = limits::STEPS / 1_000_000;
        Err(problem!(
            Limit,
            span,
            "The limit of {millions} million steps is reached here.\nLook for an endless loop. Does each turn bring its condition closer to the end?",
            "La limite de {millions} millions d'opérations est atteinte ici.\nCherchez une boucle infinie. Chaque tour la rapproche-t-il de sa fin ?"
        ))
    }
}

fn convert(value: Value, wanted: Type, span: Span) -> Fallible<Value> {
    value.converted(wanted).map_err(|value| mix_up(&value, wanted, span))
}

#[cold]
fn mix_up(value: &Value, wanted: Type, span: Span) -> Box<Problem> {
    let advice = match (wanted, value) {
        (Type::Scalar(Scalar::Boolean), Value::Integer(_) | Value::Real(_)) => Text(
            "A comparison turns a number into Vrai or Faux, as in `n > 0`. Each side of ET and OU needs its own.",
            "Une comparaison change un nombre en Vrai ou Faux, comme dans `n > 0`. Il en faut une de chaque côté de ET et de OU.",
        ),
        (Type::Scalar(Scalar::Boolean), Value::Text(_)) => {
            Text("Vrai and Faux are written without quotes.", "Vrai et Faux s'écrivent sans guillemets.")
        }
        (Type::Scalar(Scalar::Integer | Scalar::Real), Value::Boolean(_)) => Text(
            "Vrai and Faux are not numbers. Test them with Si.",
            "Vrai et Faux ne sont pas des nombres. Testez-les avec Si.",
        ),
        (Type::Scalar(Scalar::Integer), Value::Real(_)) => {
            Text("`div` divides without decimals.", "`div` fait une division entière.")
        }
        (Type::Scalar(_), Value::Array(_)) => Text(
            "One cell is written m[y, x], and the type of a matrix Booléen[,].",
            "Une case s'écrit m[y, x], et le type d'une matrice Booléen[,].",
        ),
        _ => Text("", ""),
    };
    let (wanted, found) = (wanted.described(), value.described());
    problem!(
        Mistake,
        span,
        "Expected {wanted}, but this is {found}.\n{advice}",
        "Il faut ici {wanted}, mais c'est {found}.\n{advice}"
    )
}

#[cold]
fn no_result(function: &Function) -> Box<Problem> {
    let name = &function.name;
    if function.result.is_none() {
        return problem!(
            Mistake,
            function.span,
            "`{name}` is a Procédure, but its result is needed.\nMake it a Fonction that ends with Retourner.",
            "`{name}` est une procédure, mais on a besoin de son résultat.\nFaites-en une Fonction qui se termine par Retourner."
        );
    }
    problem!(
        Mistake,
        function.span,
        "`{name}` ends without returning a value.\nEvery way through it must reach `Retourner`, followed by the result.",
        "`{name}` se termine sans retourner de valeur.\nTous ses chemins doivent arriver à `Retourner`, suivi du résultat."
    )
}
