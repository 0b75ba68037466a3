use checks::Exercise;
use clap::Args;
use group::Student;
use text::Text;

#[derive(Args)]
pub struct Choice {
    #[arg(value_name = Text("EXERCISE", "EXERCICE").get(), value_parser = Student::exercise)]
    #[arg(help = Exercise::ALL.map(Exercise::name).join(", "))]
    pub exercise: Option<Exercise>,
}
