//! The embedding macro cannot tell Cargo that a file was added to `web/`.

fn main() {
    println!("cargo::rerun-if-changed=web");
}
