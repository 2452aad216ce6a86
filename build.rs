//! Embedded folders are not tracked by the compiler, so Cargo is told about them.

fn main() {
    println!("cargo::rerun-if-changed=kernels");
}
