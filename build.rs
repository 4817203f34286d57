//! Rebuilds the library when a built-in game changes.

fn main() {
    // The games are built into the library, so a new file must start a rebuild.
    println!("cargo::rerun-if-changed=games");
}
