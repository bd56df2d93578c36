//! The embedding macro cannot tell Cargo that a file was added to `page/`.

fn main() {
    println!("cargo::rerun-if-changed=page");
}
