//! `lab run`.

mod drawing;
mod sketch;
mod stride;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Args;
use engine::Universe;
use patterns::{Cells, Format, Pattern, Population};
use same_file::Handle;
use serde::Serialize;
use text::tr;

use crate::flags::{FILE, PATTERN, RuleFlag, json_help, pattern_help};
use crate::json;
use crate::output::{self, Kinds, Output};
use crate::pictures::{Colour, PictureFlags, Strip, Style};
use crate::progress::Progress;

const PALETTE: [Colour; 2] = [[246, 244, 238], [24, 44, 78]];
const MEGABYTE: usize = 1 << 20;
const MOST_MEGABYTES: usize = 6144;

#[derive(Clone, Copy)]
enum FileKind {
    Pattern(Format),
    Png,
    Gif,
}

const FILE_KINDS: Kinds<FileKind> = Kinds(&[
    ("rle", FileKind::Pattern(Format::Rle)),
    ("cells", FileKind::Pattern(Format::Cells)),
    ("mc", FileKind::Pattern(Format::Macrocell)),
    ("png", FileKind::Png),
    ("gif", FileKind::Gif),
]);

#[derive(Args)]
#[group(skip)]
pub struct Flags {
    #[arg(value_name = PATTERN.get(), help = pattern_help())]
    pattern: PathBuf,

    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = cli::whole_in(0..=u64::MAX))]
    #[arg(help = tr!("How many generations", "Le nombre de générations"))]
    steps: u64,

    #[command(flatten)]
    rule: RuleFlag,

    #[arg(long, value_name = FILE.get(), help = FILE_KINDS.help())]
    out: Option<PathBuf>,

    #[arg(long, help = tr!(
        "Let --out replace the pattern's own file",
        "Laisser --out remplacer le fichier du motif"
    ))]
    overwrite: bool,

    #[arg(long, help = tr!(
        "Draw the generations side by side in a PNG",
        "Dessiner les générations côte à côte dans un PNG"
    ))]
    strip: bool,

    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = cli::whole_in(1..=u64::MAX))]
    #[arg(help = tr!(
        "A strip of one generation in N",
        "Une bande d'une génération sur N"
    ))]
    every: Option<u64>,

    #[command(flatten)]
    picture: PictureFlags,

    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = cli::whole_in(1..=MOST_MEGABYTES))]
    #[arg(default_value_t = Universe::DEFAULT_MEMORY / MEGABYTE, hide_default_value = true)]
    #[arg(help = tr!(
        "The memory limit in MB (2048 by default)",
        "La limite de mémoire en Mo (2048 par défaut)"
    ))]
    memory: usize,

    #[arg(long, help = json_help())]
    json: bool,
}

impl Flags {
    /// The generations between two panels, if a strip is asked for.
    fn strip(&self, output: Option<&Output<FileKind>>) -> Result<Option<u64>> {
        let Some(every) = self.every.or(self.strip.then_some(1)) else {
            return Ok(None);
        };
        if !output.is_some_and(|output| matches!(output.kind, FileKind::Png)) {
            bail!(tr!(
                "A strip is a picture. Give --out a name that ends with .png.",
                "Une bande est une image. Donnez à --out un nom terminé par .png."
            ));
        }
        let most = Strip::MOST_PANELS;
        let enough = self.steps.div_ceil(most - 1);
        if every < enough {
            bail!(tr!(
                "A strip holds at most {most} generations. Lower --steps, or give --every {enough}.",
                "Une bande contient au plus {most} générations. Réduisez --steps, ou indiquez \
                 --every {enough}."
            ));
        }
        Ok(Some(every))
    }

    fn check_keeps_input(&self, out: &Path) -> Result<()> {
        if !self.overwrite && self.is_input(out) {
            let file = cli::show_path(out);
            bail!(tr!(
                "{file} is the pattern's own file. Give --out another name, or add --overwrite.",
                "{file} est le fichier du motif. Donnez un autre nom à --out, ou ajoutez \
                 --overwrite."
            ));
        }
        Ok(())
    }

    /// Under any name, or through standard input.
    fn is_input(&self, file: &Path) -> bool {
        let input = match fs::metadata(&self.pattern) {
            _ if self.pattern == Path::new("-") => Handle::stdin(),
            // Opening a pipe a second time would wait for its writer.
            Ok(found) if found.is_file() => Handle::from_path(&self.pattern),
            _ => return false,
        };
        matches!((input, Handle::from_path(file)), (Ok(input), Ok(file)) if input == file)
    }
}

pub fn command(flags: &Flags) -> Result<()> {
    let run = Run {
        start: flags.rule.open(&flags.pattern)?,
        steps: flags.steps,
        memory: flags.memory.saturating_mul(MEGABYTE),
    };
    let output = FILE_KINDS.optional(flags.out.as_deref())?;
    let style = flags.picture.style(&PALETTE, flags.out.as_deref())?;
    let strip = flags.strip(output.as_ref())?;
    let end = match output {
        Some(output) => {
            flags.check_keeps_input(output.path)?;
            run.write(&output, &style, strip)?
        }
        None => run.end()?,
    };
    let report = Report::of(&end, flags.steps);
    let result = if flags.json {
        json::line(&report)?
    } else {
        report.in_words()
    };
    cli::print(&(result + "\n"));
    Ok(())
}

#[derive(Serialize)]
struct Report {
    generation: u64,
    #[serde(serialize_with = "json::exact")]
    population: Population,
    width: i128,
    height: i128,
    rule: String,
}

impl Report {
    fn of(pattern: &Pattern, generation: u64) -> Self {
        let bounds = pattern.cells.bounds();
        Self {
            generation,
            population: pattern.cells.population(),
            width: bounds.map_or(0, |bounds| bounds.width),
            height: bounds.map_or(0, |bounds| bounds.height),
            rule: pattern.rule_text(),
        }
    }

    fn in_words(&self) -> String {
        let Self {
            generation,
            population,
            width,
            height,
            ..
        } = self;
        tr!(
            "Generation {generation}: population {population}, in {width} x {height}",
            "Génération {generation} : population de {population}, dans {width} x {height}"
        )
    }
}

struct Run {
    start: Pattern,
    steps: u64,
    /// In bytes.
    memory: usize,
}

impl Run {
    fn end(&self) -> Result<Pattern> {
        self.by_leaps(|_, _| self.steps)
    }

    /// Returns the pattern at the end.
    fn write(
        &self,
        output: &Output<FileKind>,
        style: &Style,
        strip: Option<u64>,
    ) -> Result<Pattern> {
        let (bytes, end) = match (output.kind, strip) {
            (FileKind::Pattern(format), _) => {
                let end = self.end()?;
                if let Some(warning) = output::save(&end, format, output)? {
                    cli::note(warning);
                }
                return Ok(end);
            }
            (FileKind::Png, None) => self.png(style)?,
            (FileKind::Png, Some(every)) => self.strip(style, every)?,
            (FileKind::Gif, _) => self.gif(style)?,
        };
        output.write(&bytes)?;
        Ok(end)
    }

    /// Shows `visit` the generation and the cells at the start and after each leap. It answers with
    /// the length of the next leap. Returns the pattern at the end.
    fn by_leaps(&self, mut visit: impl FnMut(u64, &Cells) -> u64) -> Result<Pattern> {
        let mut progress = Progress::new(Some(self.steps));
        let mut pattern = self.start.clone();
        let mut wanted = visit(0, &pattern.cells);
        // Converting a file needs no engine, and so is not held to its memory.
        if self.steps == 0 {
            return Ok(pattern);
        }
        let mut universe = Universe::new(&self.start, self.memory)?;
        let mut done = 0;
        while done < self.steps {
            let leap = wanted.min(self.steps - done);
            universe.advance_watched(leap, &mut |more| progress.watch(done + more))?;
            done += leap;
            pattern.cells = universe.cells()?;
            wanted = visit(done, &pattern.cells);
        }
        Ok(pattern)
    }
}
