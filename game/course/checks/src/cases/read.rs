//! From the paragraphs of a file of cases to its checks.

use text::{Text, tr};

use super::paragraph::{Kind, Paragraph, paragraphs};
use super::parse_error::{ParseError, ParseErrorOnLine};
use super::read_film::read_film;
use super::{Cases, Check, Item};
use crate::code::Sweep;
use crate::rules::{rules, subject};
use crate::table::Description;
use crate::words::is_word;
use crate::{Exercise, FileError};

impl Cases {
    /// Reads an exercise's file of cases. Its texts are leaked to make them `'static`, which is
    /// harmless since each file is read only once.
    pub(crate) fn read(exercise: Exercise, bytes: &[u8]) -> Result<Self, FileError> {
        let file = exercise.cases_file();
        let text = text::decode(bytes);
        let cases = Self::parse(&text, exercise.description()).map_err(
            |ParseErrorOnLine { error, line_index }| {
                FileError::on_line(&file, &text, line_index, error.advice())
            },
        )?;
        if cases.checks.is_empty() {
            let problem = tr!(
                "there is no check. Write a title, and draw a case under it.",
                "il n'y a aucune vérification. Écrivez un titre, et dessinez un cas en dessous."
            );
            return Err(FileError::new(&file, problem));
        }
        Ok(cases)
    }

    fn parse(text: &str, description: &'static Description) -> Result<Self, ParseErrorOnLine> {
        let mut cases = Self {
            items: Vec::new(),
            checks: Vec::new(),
        };
        let mut title_lines = Vec::new();
        for paragraph in paragraphs(text)? {
            cases
                .add(&paragraph, description)
                .map_err(|error| error.on_line(paragraph.line_index))?;
            if paragraph.kind == Kind::Title {
                title_lines.push(paragraph.line_index);
            }
        }
        // A check with no case would pass for any answer and give its points away, so it is
        // refused.
        if let Some(empty) = cases.checks.iter().position(Check::is_empty) {
            return Err(ParseError::NoCase.on_line(title_lines[empty]));
        }
        cases.drop_narrow_grids();
        Ok(cases)
    }

    /// Leaves out the pictures that are too narrow for the subject, then the checks that have no other.
    fn drop_narrow_grids(&mut self) {
        if rules().least_side() == 1 {
            return;
        }
        let mut checks = self.checks.iter();
        let mut is_tried = true;
        self.items.retain(|item| match item {
            Item::Comment(_) => true,
            Item::Title(_) => {
                is_tried = checks.next().is_some_and(Check::tries_something);
                is_tried
            }
            Item::Film(film) => film.start.narrowest_side() >= rules().least_side(),
            Item::Sweep { .. } => is_tried,
        });
        self.checks.retain(Check::tries_something);
    }

    fn add(
        &mut self,
        paragraph: &Paragraph,
        description: &'static Description,
    ) -> Result<(), ParseError> {
        let item = read_item(paragraph, description)?;
        match &item {
            // It was about another subject.
            Item::Comment(Text("", "")) => return Ok(()),
            Item::Comment(_) => {}
            Item::Title(Text(english, french)) => {
                let title = Text(in_a_sentence(english), in_a_sentence(french));
                self.checks
                    .push(Check::new(title, description.code.is_some()));
            }
            Item::Film(film) => {
                let cases = film.cases(description.signature.takes);
                self.last_check()?.drawn.extend(cases);
            }
            Item::Sweep { sweep, .. } => self.last_check()?.sweeps.push(sweep),
        }
        self.items.push(item);
        Ok(())
    }

    fn last_check(&mut self) -> Result<&mut Check, ParseError> {
        self.checks.last_mut().ok_or(ParseError::NoTitle)
    }
}

fn read_item(paragraph: &Paragraph, description: &'static Description) -> Result<Item, ParseError> {
    let lines = &paragraph.lines;
    match paragraph.kind {
        Kind::Comment => Ok(Item::Comment(paragraph.text(lines))),
        Kind::Title => Ok(Item::Title(paragraph.text(lines))),
        Kind::Picture => {
            let mut film = read_film(lines, description.signature)?;
            if subject().changes(description.exercise) {
                film.take_results_from_the_model(description.signature.takes);
            }
            Ok(Item::Film(film))
        }
        Kind::Sweep => {
            let (label, words) = lines[0].split_once(':').unwrap_or((&lines[0], ""));
            let name = label.split_whitespace().nth(1).unwrap_or_default();
            Ok(Item::Sweep {
                sweep: sweep_named(name, description)?,
                words: paragraph.text(&[words.to_owned()]),
            })
        }
    }
}

fn sweep_named(
    name: &str,
    description: &'static Description,
) -> Result<&'static Sweep, ParseError> {
    let sweeps = match &description.code {
        Some(code) => code.sweeps,
        None => &[],
    };
    match sweeps.iter().find(|sweep| is_word(name, sweep.name)) {
        Some(sweep) => Ok(sweep),
        None => Err(ParseError::NoSuchSweep {
            known: sweeps.iter().map(|sweep| sweep.name).collect(),
        }),
    }
}

/// A title as it reads after the exercise's name: without its capital.
fn in_a_sentence(title: &str) -> &'static str {
    let mut characters = title.chars();
    let first = characters.next().into_iter().flat_map(char::to_lowercase);
    first.chain(characters).collect::<String>().leak()
}
