//! Replaces files, and keeps a copy of any work that was there.

use std::{fs, io};

use checks::Workspace;
use group::Stubs;
use text::tr;

/// Files that are written once all is decided. A copy comes before the file that it keeps.
pub struct Replacement<'a> {
    workspace: &'a Workspace,
    files: Vec<(String, Vec<u8>)>,
    /// What to tell the student once it is done.
    report: String,
}

impl<'a> Replacement<'a> {
    pub fn new(workspace: &'a Workspace) -> Self {
        Self {
            workspace,
            files: Vec::new(),
            report: String::new(),
        }
    }

    pub fn say(&mut self, line: &str) {
        self.report += &format!("{line}\n");
    }

    pub fn put(&mut self, name: String, bytes: &[u8]) -> io::Result<()> {
        let stubs = Stubs::of(self.workspace);
        let stub = stubs.as_ref().and_then(|stubs| stubs.text_of(&name));
        let path = self.workspace.answers.join(&name);
        match fs::read(&path) {
            Ok(old) if old == bytes => return Ok(()),
            Ok(old) if stub.is_some_and(|stub| stub == text::decode(&old)) => {}
            Ok(old) => self.keep(&name, &old),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(cli::about(&path)(error)),
        }
        self.files.push((name, bytes.to_vec()));
        Ok(())
    }

    /// The copy's name ends with `~`, so that no tool takes it for an answer.
    fn keep(&mut self, name: &str, old: &[u8]) {
        let mut copies = (1_u64..).map(|number| format!("{name}.{number}~"));
        let is_free = |copy: &String| {
            self.workspace
                .answers
                .join(copy)
                .symlink_metadata()
                .is_err()
        };
        let copy = copies.find(is_free).unwrap_or_default();
        self.files.push((copy.clone(), old.to_vec()));
        self.say(&tr!(
            "    What was there is kept in {copy}",
            "    L'ancien contenu est gardé dans {copy}"
        ));
    }

    /// Writes it all, and gives the report.
    pub fn commit(self) -> io::Result<String> {
        for (name, bytes) in &self.files {
            cli::write_with_folders(&self.workspace.answers.join(name), bytes)?;
        }
        Ok(self.report)
    }
}
