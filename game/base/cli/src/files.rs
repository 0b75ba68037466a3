use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;
use text::tr;

/// Names the file in an error, which the standard library does not.
pub fn about(path: &Path) -> impl Fn(io::Error) -> io::Error + '_ {
    move |error| {
        let cause = match error.kind() {
            io::ErrorKind::NotFound => tr!("not found. Check the path.", "introuvable. Vérifiez le chemin."),
            io::ErrorKind::PermissionDenied => tr!(
                "access is denied. Check its permissions, and close any program that has it open.",
                "accès refusé. Vérifiez ses droits, et fermez tout programme qui l'a ouvert."
            ),
            io::ErrorKind::IsADirectory => {
                tr!("this is a folder. Give a file.", "c'est un dossier. Indiquez un fichier.")
            }
            _ => error.to_string(),
        };
        io::Error::new(error.kind(), tr!("{}: {cause}", "{} : {cause}", path.display()))
    }
}

/// A file that is being written, and takes its name only once it is whole.
pub struct Draft<'a> {
    path: &'a Path,
    file: NamedTempFile,
}

impl<'a> Draft<'a> {
    pub fn new(path: &'a Path) -> io::Result<Self> {
        let folder = folder_of(path);
        let mut builder = tempfile::Builder::new();
        // As for any new file, the umask then applies.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        Ok(Self { path, file: builder.prefix(".draft-").tempfile_in(folder).map_err(about(folder))? })
    }

    pub fn file(&mut self) -> &mut std::fs::File {
        self.file.as_file_mut()
    }

    pub fn finish(self) -> io::Result<()> {
        self.file.persist(self.path).map(drop).map_err(|failure| about(self.path)(failure.error))
    }
}

/// Writes a file whole, or leaves it as it was.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = Draft::new(path)?;
    draft.file().write_all(bytes).map_err(about(path))?;
    draft.finish()
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
