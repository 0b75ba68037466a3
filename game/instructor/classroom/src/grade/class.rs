//! A class as it was judged. The results folder keeps it, so that a review needs neither the submissions
//! nor a compiler.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};
use checks::{Subject, Weights};
use serde::{Deserialize, Serialize};
use text::{Language, tr};

use super::judge::Judgements;
use super::worksheet::Sheet;
use crate::intake::Submission;
use crate::roster::Directory;

#[derive(Serialize, Deserialize)]
pub struct Class {
    format: u32,
    language: String,
    /// The text of its `weights.toml`, and that of its worksheet.
    weights: String,
    worksheet: Option<String>,
    /// The text of its subject's file. The first releases had only the default one.
    #[serde(default)]
    subject: Option<String>,
    /// When the worksheet was downloaded. The first releases did not keep that.
    #[serde(default)]
    pub downloaded: Option<String>,
    pub submissions: Vec<Submission>,
    /// What was passed over among the files of the class.
    pub remarks: Vec<String>,
    pub judgements: Judgements,
}

impl Class {
    pub const FILE: &str = ".class.json";
    const FORMAT: u32 = 1;

    /// A class that is still to be judged, in the current language.
    pub fn new(
        weights: String,
        worksheet: Option<String>,
        submissions: Vec<Submission>,
        remarks: Vec<String>,
    ) -> Self {
        Self {
            format: Self::FORMAT,
            language: Language::current().code().to_owned(),
            weights,
            worksheet,
            subject: None,
            downloaded: None,
            submissions,
            remarks,
            judgements: Judgements::default(),
        }
    }

    /// Opens a stored class, and has all that follows go by its subject.
    pub fn open(out: &Path) -> Result<Self> {
        let bytes = fs::read(out.join(Self::FILE)).unwrap_or_default();
        let class = serde_json::from_slice::<Self>(&bytes).ok();
        let class = class.filter(|class| class.format == Self::FORMAT).ok_or_else(|| {
            let out = cli::show_path(out);
            anyhow!(tr!(
                "{out} holds no class that this version has graded. Run first: cargo classroom grade SUBMISSIONS --out {out}",
                "{out} ne contient aucune classe notée par cette version. Lancez d'abord : cargo classroom grade \
                 RENDUS --out {out}"
            ))
        })?;
        let subject = class.subject.as_deref().unwrap_or_default();
        Subject::read(Subject::NAME, subject.as_bytes())?.follow()?;
        Ok(class)
    }

    /// Records the subject, and sends to review the work that was done on another.
    pub fn set_subject(&mut self, subject: &Subject) {
        self.subject = Some(subject.to_toml());
        let mut count = 0;
        for submission in &mut self.submissions {
            count += usize::from(submission.doubt_other_subject(subject));
        }
        if count > 0 {
            let all = self.submissions.len();
            self.remarks.push(tr!(
                "Done on another subject than this one, and so provisional: {count} of {all}. \
                 If theirs is the right one, grade again with its file as --subject.",
                "Rendus faits sur un autre sujet que celui-ci, et donc provisoires : {count} sur {all}. \
                 Si le leur est le bon, relancez la notation en donnant son fichier à --subject."
            ));
        }
    }

    pub fn weights(&self) -> Result<Weights> {
        Ok(Weights::read(Weights::NAME, self.weights.as_bytes())?)
    }

    pub fn sheet(&self) -> Result<Option<Sheet>> {
        self.worksheet.as_deref().map(Sheet::of_text).transpose()
    }

    pub fn directory(&self) -> Result<Directory> {
        let participants = self.sheet()?.as_ref().map(Sheet::participants);
        Ok(Directory::new(participants.unwrap_or_default()))
    }

    pub fn language(&self) -> Language {
        Language::from_code(&self.language).unwrap_or_else(Language::current)
    }
}
