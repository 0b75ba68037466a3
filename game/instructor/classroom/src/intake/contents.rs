//! Reads one file that is no archive, within the allowance of the archives around it.

use std::collections::HashMap;
use std::env;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::sync::Arc;

use checks::{Subject, Weights};

use super::allowance::Allowances;
use super::attachment::{self, Staged};
use super::candidates::candidates;
use super::copy::{self, cannot_write_in};
use super::document::office::{self, Document};
use super::document::{html, markdown};
use super::found::{Candidate, FILE_BYTES, Unread, What};
use super::recognise::{self, Kind, Reading};

#[derive(Default)]
pub(super) struct Contents<'a> {
    pub allowances: Allowances,
    pub attachments: Option<&'a Path>,
    /// The texts read so far. Most files are in many submissions, and each is kept only once.
    pub texts: HashMap<(Arc<str>, Reading), Arc<[Candidate]>>,
}

impl Contents<'_> {
    pub fn read(
        &mut self,
        path: &[String],
        claimed_size: u64,
        reader: &mut dyn Read,
    ) -> io::Result<What> {
        let kind = Kind::of(path);
        if matches!(kind, Kind::Given) {
            return Ok(What::Other);
        }
        let mut start = Vec::new();
        reader
            .take(attachment::SIGNATURE_BYTES)
            .read_to_end(&mut start)?;
        let mut reader = start.chain(reader);
        if let Some(extension) = attachment::extension(&start) {
            return self.attachment(extension, claimed_size, reader);
        }
        match kind {
            Kind::Unknown => return Ok(What::Unread(Unread::OtherKind)),
            Kind::Office => return self.office(path, claimed_size, &mut reader),
            _ => {}
        }

        self.allowances.afford(FILE_BYTES + 1)?;
        let mut bytes = Vec::new();
        reader.take(FILE_BYTES + 1).read_to_end(&mut bytes)?;
        self.allowances.charge(bytes.len() as u64)?;
        if bytes.len() as u64 > FILE_BYTES {
            return Ok(What::Unread(Unread::TooLarge));
        }
        let text = match kind {
            Kind::Record => {
                self.allowances.charge_kept(bytes.len())?;
                return Ok(What::Record(bytes));
            }
            Kind::Weights => {
                return Ok(Weights::read(Weights::NAME, &bytes).map_or(What::Other, What::Weights));
            }
            Kind::Subject => {
                return Ok(Subject::read(Subject::NAME, &bytes).map_or(What::Other, What::Subject));
            }
            Kind::Html => html::text(&text::decode(&bytes)),
            Kind::Markdown => markdown::text(&text::decode(&bytes)),
            _ => text::decode(&bytes),
        };
        let what = self.text(path, text, false)?;
        if kind.is_document() {
            // It is shown as plain text, so that its markup does nothing.
            return self.with_copy(what, text::decode(&bytes).as_bytes(), "txt");
        }
        Ok(what)
    }

    /// Adds a copy of the document that answers were taken from.
    fn with_copy(&self, mut what: What, file: impl Read, extension: &str) -> io::Result<What> {
        if let (What::Answers { document, .. }, Some(folder)) = (&mut what, self.attachments) {
            *document = Some(Staged::copy(file, extension, folder)?);
        }
        Ok(what)
    }

    /// A copy that can be read in any order. An entry may lie about its size, so the size that it
    /// claims is charged, and no more than that is copied.
    pub fn unpack(&mut self, claimed_size: u64, reader: &mut dyn Read) -> io::Result<File> {
        self.allowances.charge(claimed_size)?;
        let folder = env::temp_dir();
        let mut copy = tempfile::tempfile_in(&folder).map_err(cannot_write_in(&folder))?;
        copy::copy(reader.take(claimed_size), &mut copy, &folder)?;
        copy.rewind()?;
        Ok(copy)
    }

    fn attachment(
        &mut self,
        extension: &str,
        claimed_size: u64,
        reader: impl Read,
    ) -> io::Result<What> {
        attachment::check_size(claimed_size)?;
        self.allowances.charge(claimed_size)?;
        let copy = |folder| Staged::copy(reader.take(claimed_size), extension, folder);
        Ok(What::Attachment(self.attachments.map(copy).transpose()?))
    }

    fn office(
        &mut self,
        path: &[String],
        claimed_size: u64,
        reader: &mut dyn Read,
    ) -> io::Result<What> {
        office::check_size(claimed_size, office::FILE_BYTES)?;
        let mut copy = self.unpack(claimed_size, reader)?;
        // Charged ahead, so that a document which fails halfway is paid for too.
        self.allowances.charge(office::XML_BYTES)?;
        let document = Document::open(&copy)?;
        self.allowances
            .refund(office::XML_BYTES.saturating_sub(document.xml.len() as u64));
        let what = self.text(path, document.text()?, document.has_pictures)?;
        copy.rewind()?;
        self.with_copy(what, copy, document.extension)
    }

    fn text(&mut self, path: &[String], text: String, has_pictures: bool) -> io::Result<What> {
        if let Some(advice) = text::why_not_text(&text) {
            return Ok(What::failed(advice));
        }
        if text.len() as u64 > FILE_BYTES {
            return Ok(What::Unread(Unread::TooLarge));
        }
        let key = (Arc::from(text), Reading::of(path));
        let (text, candidates) = match self.texts.get_key_value(&key) {
            Some(((text, _), candidates)) => (text.clone(), candidates.clone()),
            None => {
                let (text, reading) = key.clone();
                self.allowances.charge_kept(text.len())?;
                let candidates: Arc<[Candidate]> = candidates(&text, reading).into();
                self.texts.insert(key, candidates.clone());
                (text, candidates)
            }
        };
        if candidates.is_empty() {
            return Ok(recognise::without_answers(path, text));
        }
        Ok(What::Answers {
            text,
            candidates,
            has_pictures,
            document: None,
        })
    }
}
