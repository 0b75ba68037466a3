//! Notes the linker of cargo's settings, which only a build script is told.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if let Ok(linker) = std::env::var("RUSTC_LINKER") {
        println!("cargo::rustc-env=CARGOS_LINKER={linker}");
    }
}
