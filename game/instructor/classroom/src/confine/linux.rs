//! Landlock says which files, seccomp which system calls, and resource limits how much.
//!
//! | | Compiler | Answer |
//! |---|---|---|
//! | Reads | system programs, the linker, Rust, the harness, its folder | system and linker libraries, itself |
//! | Writes | its folder | nothing |
//! | System calls | all but sockets | a short list: no sockets, no new process, no signal to another |

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, exit};
use std::{env, fs, io};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
    path_beneath_rules,
};
use rustix::process::{self, Pid, Resource, Rlimit, Signal};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};
use text::tr;

const AS_COMPILER: &str = "--become-confined-compiler";
const AS_ANSWER: &str = "--become-confined-answer";
const AS_PROBE: &str = "--probe-confinement";

const LIBRARIES: &[&str] = &[
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/etc/ld.so.cache",
    "/nix/store",
];
/// The linker and its helpers.
const PROGRAMS: &[&str] = &["/bin", "/usr/bin", "/usr/libexec"];

const COMPILER_SECONDS: u64 = 10;
const COMPILER_MEMORY: u64 = 2 << 30;
const COMPILER_FILE_BYTES: u64 = 64 << 20;
/// The limit on an answer's address space. The checks limit its heap; this also bounds shared and
/// reserved memory.
const ANSWER_ADDRESS_SPACE: u64 = 1 << 30;

pub fn can_confine(
    classroom: &Path,
    readable: &[PathBuf],
    secrets: &[&Path],
) -> Result<(), String> {
    let system = LIBRARIES.iter().chain(PROGRAMS).map(Path::new);
    let open_folders = system.chain(readable.iter().map(PathBuf::as_path));
    for folder in open_folders.filter_map(|folder| folder.canonicalize().ok()) {
        for secret in secrets {
            if secret
                .canonicalize()
                .is_ok_and(|secret| secret.starts_with(&folder))
            {
                let secret = secret.display();
                let folder = folder.display();
                return Err(tr!(
                    "{secret} is inside {folder}, which the compiler must read.",
                    "{secret} est dans {folder}, que le compilateur doit lire."
                ));
            }
        }
    }
    builder::output_of(&mut in_role(classroom, AS_PROBE)).map_err(|error| error.to_string())?;
    Ok(())
}

pub fn compiler(classroom: &Path, rustc: &Path, readable: &[PathBuf]) -> Command {
    let mut command = in_role(classroom, AS_COMPILER);
    command.args(readable).arg("--").arg(rustc).process_group(0);
    command
}

/// The file that rustc makes with these arguments, if it is a library.
fn library_made_by(arguments: &[OsString]) -> Option<String> {
    let name = arguments
        .iter()
        .skip_while(|&flag| flag != "--crate-name")
        .nth(1)?;
    let is_library = arguments.iter().any(|flag| flag == "--crate-type=rlib");
    is_library.then(|| format!("lib{}.rlib", name.display()))
}

/// Moves into place a library that [`leave_library_aside`] has kept rustc from moving.
pub fn finish_library(arguments: &[OsString], folder: &Path) -> io::Result<()> {
    let Some(library) = library_made_by(arguments) else {
        return Ok(());
    };
    for entry in fs::read_dir(folder)? {
        let aside = entry?.path();
        if aside.extension().is_some_and(|end| end == "temp-archive") {
            for archive in fs::read_dir(&aside)? {
                fs::rename(archive?.path(), folder.join(&library))?;
            }
        }
    }
    Ok(())
}

pub fn answer(classroom: &Path, program: &Path, libraries: &[&Path]) -> Command {
    let mut command = in_role(classroom, AS_ANSWER);
    command.args(libraries).arg("--").arg(program);
    // Keep malloc to one arena, since each would reserve 128 MB of the limited address space.
    command.env("MALLOC_ARENA_MAX", "1");
    command
}

pub fn kill_all(compiler: &mut Child) -> io::Result<()> {
    process::kill_process_group(Pid::from_child(compiler), Signal::KILL)
        .or_else(|_| compiler.kill())
}

pub fn hit_a_limit(status: ExitStatus) -> bool {
    matches!(status.signal(), Some(libc::SIGXCPU | libc::SIGXFSZ))
}

fn in_role(classroom: &Path, role: &str) -> Command {
    let mut command = Command::new(classroom);
    command.arg(role).env_clear();
    command
}

/// If the command line is `ROLE READABLE… -- PROGRAM ARGUMENTS…`, confines this process and becomes
/// that program. Otherwise it does nothing.
pub fn become_child_if_asked() {
    let mut arguments = env::args_os().skip(1);
    let role = arguments.next().unwrap_or_default();
    let readable: Vec<OsString> = arguments
        .by_ref()
        .take_while(|argument| argument != "--")
        .collect();
    let program = arguments.next().unwrap_or_default();
    let arguments: Vec<OsString> = arguments.collect();
    let confined = match role.to_str() {
        Some(AS_COMPILER) => confine_compiler(&readable, &arguments),
        Some(AS_ANSWER | AS_PROBE) => confine_answer(&program, &readable),
        _ => return,
    };
    if let Err(error) = confined {
        cli::refuse(error);
    }
    if role == AS_PROBE {
        exit(0);
    }
    // `exec` returns only with an error.
    cli::refuse(Command::new(program).args(arguments).exec())
}

fn confine_compiler(readable: &[OsString], arguments: &[OsString]) -> anyhow::Result<()> {
    // The soft limit comes first because it sends `SIGXCPU`, which shows that time ran out. The
    // hard limit's `SIGKILL` could have any cause.
    limit(Resource::Cpu, COMPILER_SECONDS, COMPILER_SECONDS + 5)?;
    limit(Resource::Data, COMPILER_MEMORY, COMPILER_MEMORY)?;
    limit(Resource::Fsize, COMPILER_FILE_BYTES, COMPILER_FILE_BYTES)?;
    restrict(
        PROGRAMS
            .iter()
            .map(OsString::from)
            .chain(readable.iter().cloned()),
        &[".", "/dev/null"],
    )?;
    if library_made_by(arguments).is_some() && !can_rename_across_folders()? {
        leave_library_aside()?;
    }
    let denied = [
        libc::SYS_socket,
        libc::SYS_io_uring_setup,
        libc::SYS_setsid,
        libc::SYS_setpgid,
    ];
    filter(
        denied.map(|call| (call, Vec::new())).into(),
        SeccompAction::Allow,
        SeccompAction::Errno(libc::EPERM as u32),
    )
}

/// The first version of Landlock (Linux 5.13 to 5.18) refuses it, whatever the rules say.
fn can_rename_across_folders() -> io::Result<bool> {
    let folder = tempfile::tempdir_in(".")?;
    let file = tempfile::NamedTempFile::new_in(".")?;
    match fs::rename(file.path(), folder.path().join("moved")) {
        Err(error) if error.kind() == io::ErrorKind::CrossesDevices => Ok(false),
        moved => moved.map(|()| true),
    }
}

/// rustc writes a library in a folder of its own, renames it out of there and removes that folder.
/// No flag changes this. So those calls are made to succeed without doing anything, and the grader
/// moves the file in [`finish_library`].
fn leave_library_aside() -> anyhow::Result<()> {
    use libc::*;
    #[rustfmt::skip]
    let skipped = [
        SYS_renameat2, SYS_unlinkat,
        #[cfg(target_arch = "x86_64")] SYS_renameat,
        // `renameat`, which the libc crate does not name for every C library.
        #[cfg(target_arch = "aarch64")] 38,
        #[cfg(target_arch = "x86_64")] SYS_rename,
        #[cfg(target_arch = "x86_64")] SYS_unlink,
        #[cfg(target_arch = "x86_64")] SYS_rmdir,
    ];
    filter(
        skipped.map(|call| (call, Vec::new())).into(),
        SeccompAction::Allow,
        SeccompAction::Errno(0),
    )
}

fn confine_answer(program: &OsString, libraries: &[OsString]) -> anyhow::Result<()> {
    use libc::*;
    limit(Resource::As, ANSWER_ADDRESS_SPACE, ANSWER_ADDRESS_SPACE)?;
    restrict(libraries.iter().chain([program]).cloned(), &[])?;

    #[rustfmt::skip]
    let free = [
        SYS_execve, SYS_exit, SYS_exit_group, SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_lseek, SYS_close,
        SYS_fstat, SYS_newfstatat, SYS_statx, SYS_ppoll, SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise,
        SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_restart_syscall, SYS_futex, SYS_rseq,
        SYS_set_robust_list, SYS_set_tid_address, SYS_sched_yield, SYS_sched_getaffinity, SYS_getpid, SYS_gettid,
        SYS_getrandom, SYS_clock_gettime, SYS_clock_nanosleep, SYS_nanosleep,
        #[cfg(target_arch = "x86_64")] SYS_arch_prctl,
        #[cfg(target_arch = "x86_64")] SYS_poll,
    ];
    let only_if = |call, index, test, value: u64| -> anyhow::Result<_> {
        Ok((
            call,
            vec![SeccompRule::new(vec![SeccompCondition::new(
                index,
                SeccompCmpArgLen::Qword,
                test,
                value,
            )?])?],
        ))
    };
    let guarded = [
        // Threads, but no process. `clone3` hides its flags, and is refused so that libc uses this one.
        only_if(
            SYS_clone,
            0,
            SeccompCmpOp::MaskedEq(CLONE_THREAD as u64),
            CLONE_THREAD as u64,
        )?,
        only_if(SYS_tgkill, 0, SeccompCmpOp::Eq, std::process::id().into())?,
        // Refuse `O_TRUNC`: early versions of Landlock let it empty a file that is only readable.
        only_if(SYS_openat, 2, SeccompCmpOp::MaskedEq(O_TRUNC as u64), 0)?,
        // Reading a limit, not setting one.
        only_if(SYS_prlimit64, 2, SeccompCmpOp::Eq, 0)?,
    ];
    let allowed = free
        .map(|call| (call, Vec::new()))
        .into_iter()
        .chain(guarded)
        .collect();
    filter(
        allowed,
        SeccompAction::Errno(ENOSYS as u32),
        SeccompAction::Allow,
    )
}

fn limit(resource: Resource, soft: u64, hard: u64) -> io::Result<()> {
    let most = process::getrlimit(resource).maximum.unwrap_or(hard);
    Ok(process::setrlimit(
        resource,
        Rlimit {
            current: Some(soft.min(most)),
            maximum: Some(hard.min(most)),
        },
    )?)
}

/// Restricts the process to these files, with Landlock. Also makes sure that it ends with the
/// grader, and leaves no core file.
fn restrict(readable: impl Iterator<Item = OsString>, writable: &[&str]) -> anyhow::Result<()> {
    process::set_parent_process_death_signal(Some(Signal::KILL))?;
    limit(Resource::Core, 0, 0)?;
    let abi = ABI::V5;
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(abi))?
        .create()?
        .add_rules(path_beneath_rules(
            LIBRARIES.iter().map(OsString::from).chain(readable),
            AccessFs::from_read(abi),
        ))?
        .add_rules(path_beneath_rules(writable, AccessFs::from_all(abi)))?
        .restrict_self()?;
    // Partly enforced means an older kernel, whose gaps seccomp closes for the answer.
    if status.ruleset == RulesetStatus::NotEnforced {
        anyhow::bail!(tr!(
            "this kernel has no Landlock",
            "ce noyau n'a pas Landlock"
        ));
    }
    Ok(())
}

fn filter(
    calls: BTreeMap<i64, Vec<SeccompRule>>,
    others: SeccompAction,
    listed: SeccompAction,
) -> anyhow::Result<()> {
    let program: BpfProgram =
        SeccompFilter::new(calls, others, listed, env::consts::ARCH.try_into()?)?.try_into()?;
    Ok(seccompiler::apply_filter(&program)?)
}
