//! Kept for programs written against an earlier release.

use std::fs::File;
use std::io;
use std::ops::RangeInclusive;
use std::path::Path;

use clap::Arg;

use crate::staging::file_name;
use crate::{Staging, about, decimal_in, folder_of, language_code, option};

/// A file that is being written, and takes its name only once it is whole. New code uses [`Staging`].
pub struct Draft<'a> {
    file: File,
    staging: Staging,
    _path: &'a Path,
}

impl<'a> Draft<'a> {
    pub fn new(path: &'a Path) -> io::Result<Self> {
        let staging = Staging::new(folder_of(path))?;
        let mut options = File::options();
        let file = options
            .read(true)
            .write(true)
            .create_new(true)
            .open(staging.path(file_name(path)?));
        Ok(Self {
            file: file.map_err(about(path))?,
            staging,
            _path: path,
        })
    }

    pub fn file(&mut self) -> &mut File {
        &mut self.file
    }

    pub fn finish(self) -> io::Result<()> {
        drop(self.file);
        self.staging.commit()
    }
}

/// `--name VALUE`, read by [`decimal_in`].
pub fn decimal(
    name: &'static str,
    value: &'static str,
    range: RangeInclusive<f64>,
    help: String,
) -> Arg {
    option(name, value, help)
        .allow_negative_numbers(true)
        .value_parser(decimal_in(range))
}

/// `--lang en|fr`, read by [`language_code`].
pub fn language(help: String) -> Arg {
    option("lang", "en|fr", help).value_parser(language_code)
}
