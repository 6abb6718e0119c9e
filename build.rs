//! Tells Cargo when to rebuild the binary, and how to link it.

fn main() {
    // The catalogues are built into the binary.
    println!("cargo::rerun-if-changed=locales");

    // Linux maps code 64 KiB at a time. Segments that line up with that save an idle bot 0.8 MiB.
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,max-page-size=65536");
    }
}
