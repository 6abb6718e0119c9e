//! The catalogues are built into the binary, so Cargo has to know when they change.

fn main() {
    println!("cargo::rerun-if-changed=locales");
}
