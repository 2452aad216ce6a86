//! A capture from someone else stays inside its folder, and its kernels inside their memory.

use super::{captured, edit, launches, quoted};

const LAUNCH: &str = "cap/launches/0000-scale.launch.toml";
const SOURCE: &str = "cap/programs/0/program.cl";
const OUTSIDE: &str = "only files inside its folder";

#[test]
fn nothing_outside_the_folder_is_read() {
    let files = captured("chain");
    files.write("secret.bin", [0; 4 * 61 * 47]);
    files.write("secret.h", "#error the secret was read\n");
    let data = format!("../data/{}.planes", launches(&files)[0]["resources"][0]["before"].as_str().unwrap());
    let kernel = "kernel void scale";
    let before_kernel = |text: &str| format!("{text}\n{kernel}");
    let secret = files.path("secret.h").display().to_string();
    for (file, old, new, cause) in [
        (LAUNCH, &data[..], "../../secret.bin".to_owned(), OUTSIDE),
        (LAUNCH, &data, "../../picture.png".to_owned(), "not from the capture's data"),
        (LAUNCH, "../programs/0/program.cl", "../../secret.h".to_owned(), OUTSIDE),
        (LAUNCH, "-DFIRST=1", "-include../../secret.h".to_owned(), "not one of OpenCL's standard options"),
        (SOURCE, kernel, before_kernel("#include \"../../../secret.h\""), OUTSIDE),
        (SOURCE, kernel, before_kernel(&format!("#define NAME \"{secret}\"\n#include NAME")), OUTSIDE),
        (SOURCE, kernel, before_kernel(&format!("%:/**/inc\\\nlude \"{secret}\"")), OUTSIDE),
    ] {
        edit(&files, file, old, &new);
        for command in ["render cap --launch 0 -o out.npy", "check cap --launch 0"] {
            files.run(command).refused(1, cause);
        }
        assert!(files.run("replay cap --launch 0").stdout.contains(cause));
        edit(&files, file, &new, old);
    }
    let inside = files.path("cap/launches").join(data);
    std::fs::remove_file(&inside).unwrap();
    std::os::unix::fs::symlink(files.path("secret.bin"), inside).unwrap();
    files.run("render cap --launch 0 -o out.npy").refused(1, OUTSIDE);
    assert!(!files.path("out.npy").exists());
}

#[test]
fn sizes_and_versions_are_checked() {
    let files = captured("chain");
    let index = "cap/capture.jsonl";
    for (file, old, new, cause) in [
        (LAUNCH, "size = [61, 47]", "size = [61, 4700]", "has 11468 bytes, and 61x4700"),
        (LAUNCH, "bytes = 11468", "bytes = 114680", "its file has 11468 bytes"),
        (LAUNCH, "range = [61, 47]", "range = [61000, 470000]", "more work-items than the limit"),
        (index, "\"version\":2", "\"version\":3", "it needs a newer clscope"),
        (index, "\"to\":0", "\"to\":9", "a source of `src` is impossible"),
        (index, "\"before\":\"", "\"before\":\"../", "is not a SHA-256"),
        (index, "\"program.cl\"", "\"../../../program.cl\"", "outside its folder"),
    ] {
        edit(&files, file, old, new);
        files.run("render cap --launch 0 -o out.npy").refused(1, cause);
        edit(&files, file, new, old);
    }
    // A result that has been damaged must not pass for a difference between devices.
    let resource = launches(&files)[0]["resources"][1].clone();
    let [before, after] = ["before", "after"].map(|key| resource[key].as_str().unwrap());
    let result = format!("cap/data/{after}.planes");
    files.write(&result, files.read(&result.replace(after, before)));
    assert!(files.run("replay cap --launch 1").stdout.contains("it has changed since it was captured"));
}

#[test]
fn a_wild_store_and_an_endless_loop_meet_the_guards() {
    let files =
        captured(&format!("kernel {}", quoted("kernel void k(global float *src, global float *dst) { dst[0] = 1; }")));
    let source = "cap/programs/1/program.cl";
    edit(&files, source, "dst[0] = 1;", "dst[0] = 1; dst[1L << 40] = 2;");
    let replayed = files.run("replay cap --launch 1 --json").succeeded().json();
    assert!(replayed["notes"][0].as_str().unwrap().contains("guards only"), "{replayed}");
    files.run("render cap --launch 1 -o out.npy").refused(1, "That could crash the device");
    edit(&files, source, "dst[1L << 40] = 2;", "while (src[0] > 0) dst[1]++;");
    assert!(files.run("replay cap --launch 1 --time-limit 0.3").stdout.contains("is still in this loop"));

    // Without Clang there are no guards.
    files.write(source, "#define K(name) kernel void name(global float *src, global float *dst)\nK(k) { dst[0] = 1; }");
    files.run("replay cap --launch 1").succeeded();
    assert!(files.run_without_clang("replay cap --launch 1").stdout.contains("never runs without guards"));
}
