//! Compiles the capture layer, which the executable embeds. `cargo install` would not install a library of its own.

use std::env;
use std::path::PathBuf;
use std::process::Command;

fn main() {
    // Embedded folders are not tracked by the compiler.
    for path in ["kernels", "assets/gallery", "src/capture/layer"] {
        println!("cargo::rerun-if-changed={path}");
    }
    for name in ["capture/codec", "capture/orders", "capture/stream", "capture/wire", "check/guards/description"] {
        println!("cargo::rerun-if-changed=src/{name}.rs");
    }
    // The layer is compiled without serde.
    println!("cargo::rustc-check-cfg=cfg(standalone)");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux") {
        compile_layer();
    }
}

fn compile_layer() {
    let variable = |name: &str| env::var(name).unwrap_or_else(|_| panic!("Cargo sets {name}"));
    let mut rustc = Command::new(variable("RUSTC"));
    rustc.args(["src/capture/layer/lib.rs", "--crate-name=clscope_layer", "--crate-type=cdylib", "--edition=2024"]);
    rustc.args([
        "--target",
        &variable("TARGET"),
        "--cfg=standalone",
        "-O",
        "-Cpanic=abort",
        "-Cforce-unwind-tables",
        "-Clto",
        "-Cstrip=symbols",
        "--cap-lints=allow",
    ]);
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    // Loaders unload their layers at exit, while the layer's threads may still run.
    rustc.arg("-Clink-arg=-Wl,-z,nodelete");
    let status = rustc.arg("-o").arg(PathBuf::from(variable("OUT_DIR")).join("layer")).status();
    assert!(status.is_ok_and(|status| status.success()), "the capture layer does not compile");
}
