//! Finds the linker that `cargo test` uses, and the little that must be readable for it to run.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const SYSTEM_FOLDERS: [&str; 2] = ["/usr/bin", "/bin"];
/// The parts of an installation that hold programs and libraries, and nobody's documents.
const INSTALLED_FOLDERS: [&str; 4] = ["bin", "lib", "lib64", "libexec"];

pub struct Linker {
    pub(super) program: &'static str,
    /// The compiler's `PATH`.
    pub(super) path: OsString,
    /// Its files and folders. None holds a secret.
    pub(super) readable: Vec<PathBuf>,
}

impl Linker {
    /// The linkers to try, in order: cargo's, then the system's. The first may be a
    /// wrapper that cannot work confined, such as a cache.
    pub fn candidates(secrets: &[&Path]) -> Vec<Self> {
        let system = Self {
            program: "cc",
            path: SYSTEM_FOLDERS.join(":").into(),
            readable: Vec::new(),
        };
        Self::on_path(secrets).into_iter().chain([system]).collect()
    }

    /// `None` if it is the system's, or if there is none.
    fn on_path(secrets: &[&Path]) -> Option<Self> {
        let program = builder::LINKER.unwrap_or("cc");
        let cc = find(Path::new(program)).filter(|_| cfg!(target_os = "linux"))?;
        let mut programs = vec![cc.clone()];
        programs.extend(find(Path::new("ld")));
        if builder::LINKER.is_none() && programs.iter().all(|program| is_systems(program)) {
            return None;
        }
        programs.extend(driver_behind(&cc));

        let secrets: Vec<PathBuf> = secrets
            .iter()
            .filter_map(|secret| secret.canonicalize().ok())
            .collect();
        let holds_secret = |folder: &Path| secrets.iter().any(|secret| secret.starts_with(folder));
        let mut wanted = search_folders(&cc);
        for program in programs.iter().filter_map(|file| file.canonicalize().ok()) {
            // A script in `~/bin` does not make an installation of the home folder.
            let prefix = program.ancestors().nth(2);
            if let Some(prefix) = prefix.filter(|prefix| !holds_secret(prefix)) {
                wanted.extend(INSTALLED_FOLDERS.map(|folder| prefix.join(folder)));
            }
            wanted.push(program);
        }
        let mut readable: Vec<PathBuf> = wanted
            .iter()
            .filter_map(|path| path.canonicalize().ok())
            .filter(|path| !holds_secret(path))
            .collect();
        readable.sort();
        readable.dedup();

        let folders = programs.iter().filter_map(|program| program.parent());
        let path = env::join_paths(folders.chain(SYSTEM_FOLDERS.map(Path::new))).ok()?;
        Some(Self {
            program,
            path,
            readable,
        })
    }

    /// The folders from which a program that it has linked may load libraries.
    pub(super) fn libraries(&self) -> Vec<&Path> {
        let readable = self.readable.iter().map(PathBuf::as_path);
        readable
            .filter(|folder| folder.ends_with("lib") || folder.ends_with("lib64"))
            .collect()
    }
}

/// The first file of that name on `PATH`. An absolute name is its own answer.
fn find(program: &Path) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(program))
        .find(|file| file.is_absolute() && file.is_file())
}

fn is_systems(program: &Path) -> bool {
    let is_there = |file: &Path| SYSTEM_FOLDERS.iter().any(|folder| file.starts_with(folder));
    is_there(program) && program.canonicalize().is_ok_and(|real| is_there(&real))
}

/// The real gcc or clang, since `cc` may be a script that calls it.
fn driver_behind(cc: &Path) -> Option<PathBuf> {
    ask(cc, "-v").lines().find_map(|line| {
        if let Some(folder) = line.strip_prefix("InstalledDir: ") {
            return find(&Path::new(folder).join("clang"));
        }
        find(Path::new(line.strip_prefix("COLLECT_GCC=")?))
    })
}

/// Where it says that its helpers and libraries are.
fn search_folders(cc: &Path) -> Vec<PathBuf> {
    ask(cc, "-print-search-dirs")
        .lines()
        .filter_map(|line| line.split_once(": ="))
        .flat_map(|(_, list)| env::split_paths(list))
        .filter(|folder| folder.is_absolute())
        .collect()
}

/// All that `cc` prints for a flag. It has no variable but `PATH`, as when it is confined.
fn ask(cc: &Path, flag: &str) -> String {
    let output = Command::new(cc)
        .arg(flag)
        .env_clear()
        .env("PATH", env::var_os("PATH").unwrap_or_default())
        .stdin(Stdio::null())
        .output();
    let printed = output.map(|output| [output.stdout, output.stderr].concat());
    String::from_utf8_lossy(&printed.unwrap_or_default()).into_owned()
}
