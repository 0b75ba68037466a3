//! Copies of what was handed in. A failure to read is the submission's, and one to write is this machine's.

use std::io::{self, Read, Write};
use std::path::Path;
use std::{error, fmt};

use text::tr;

/// An error that says nothing of the submission, and so stops the grading.
#[derive(Debug)]
struct MachineFault(String);

impl fmt::Display for MachineFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl error::Error for MachineFault {}

pub(super) fn is_machine_fault(error: &io::Error) -> bool {
    error
        .get_ref()
        .is_some_and(|cause| cause.is::<MachineFault>())
}

pub fn cannot_write_in(folder: &Path) -> impl Fn(io::Error) -> io::Error + '_ {
    move |error| {
        let folder = cli::show_path(folder);
        io::Error::other(MachineFault(tr!(
            "Nothing was graded, since {folder} cannot be written to. Make room there, and try again.\n{error}",
            "Rien n'a été noté, faute de pouvoir écrire dans {folder}. Faites-y de la place, puis réessayez.\n{error}"
        )))
    }
}

/// Copies `reader` to a file that is in `folder`.
pub(super) fn copy(mut reader: impl Read, file: &mut impl Write, folder: &Path) -> io::Result<()> {
    let mut buffer = vec![0; 64 << 10];
    loop {
        match reader.read(&mut buffer)? {
            0 => return Ok(()),
            count => file
                .write_all(&buffer[..count])
                .map_err(cannot_write_in(folder))?,
        }
    }
}
