//! What `--json` prints: one line, with a space after each comma and colon.

use std::io::{self, Write};

use anyhow::Result;
use patterns::Population;
use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;
use serde_json::value::RawValue;

pub fn line(report: &impl Serialize) -> Result<String> {
    let mut bytes = Vec::new();
    report.serialize(&mut serde_json::Serializer::with_formatter(
        &mut bytes, Spaced,
    ))?;
    Ok(String::from_utf8(bytes)?)
}

/// For `serialize_with`: a population can be larger than any number that serde knows.
pub fn exact<S: Serializer>(population: &Population, serializer: S) -> Result<S::Ok, S::Error> {
    let digits = RawValue::from_string(population.to_string()).map_err(S::Error::custom)?;
    digits.serialize(serializer)
}

struct Spaced;

impl Formatter for Spaced {
    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        if first { Ok(()) } else { out.write_all(b", ") }
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.begin_array_value(out, first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }
}
