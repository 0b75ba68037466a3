//! The build script of every exercise. It has cargo compile the answer each time.
//!
//! Cargo goes by dates, so it would keep what it built before when a file is unzipped, copied or put
//! back with an old one. But it never trusts a build that depends on a file that is not there.

fn main() {
    println!("cargo::rerun-if-changed=this-file-is-never-there");
}
