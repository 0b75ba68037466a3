mod dialects;
mod errors;
mod robustness;
mod rules;

use pseudocode::moment::Wanted;
use pseudocode::{Error, Machine, Program, Run};
use text::Language;

fn traced(source: &str) -> Result<Run, Error> {
    let program = Program::read("essai.txt", source.as_bytes())?;
    Ok(Machine::lend(&program, |machine| {
        machine.record_next_run(Wanted::Last);
        machine.run(program.main(), &[], None, || u64::MAX)
    }))
}

/// What a file displays, or its error.
fn run(source: &str) -> Result<String, Error> {
    Language::English.apply(|| {
        let run = traced(source)?;
        run.result?;
        Ok(run.output)
    })
}

#[test]
fn a_trace_is_the_table_drawn_on_paper() {
    let source = "\
Fonction Double(Entier n) : Entier
    Retourner 2 * n
FinFonction
m = Entier[1, 2]
Pour x de 0 à 1
    Si x > 0 Alors
        m[0, x] = Double(x)
    FinSi
FinPour
Afficher \"fini\"";
    let trace =
        Language::French.apply(|| traced(source).unwrap().recording.unwrap().trace.to_string());
    insta::assert_snapshot!("trace", trace);
}

#[test]
fn a_long_trace_is_cut_but_the_run_goes_on() {
    let run = traced("Pour i de 1 à 1000\n n = i\nFinPour\nAfficher n").unwrap();
    assert_eq!(run.output, "1000\n");
    assert_eq!(
        run.recording.unwrap().trace.to_string().lines().count(),
        2 + pseudocode::limits::TRACE_ROWS + 1
    );
}
