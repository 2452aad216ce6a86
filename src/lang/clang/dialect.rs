//! The arguments with which Clang reads the same language as a device.

use std::collections::BTreeSet;

use super::unreadable;
use crate::error::Result;

const COMMON: [&str; 8] = [
    "-x",
    "cl",
    "-target",
    "spir64",
    "-cl-no-stdinc",
    "-fgnu-keywords",
    "-fno-caret-diagnostics",
    "-fno-crash-diagnostics",
];
/// These admit what some drivers accept, and change the meaning of nothing. The prelude enables them.
pub const PERMISSIONS: [&str; 4] = [
    "__cl_clang_variadic_functions",
    "__cl_clang_bitfields",
    "__cl_clang_non_portable_kernel_param_types",
    "cl_clang_storage_class_specifiers",
];
const DOUBLES: [&str; 4] = ["cl_khr_fp64", "__opencl_c_fp64", "cl_amd_fp64", "cl_APPLE_fp64_basic_ops"];
/// Clang refuses an extension without its feature, and devices before OpenCL 3.0 list no features.
const SYNONYMS: [&[&str]; 2] = [&DOUBLES, &["cl_khr_3d_image_writes", "__opencl_c_3d_image_writes"]];

/// `features` are the device's, and `options` the driver's.
pub fn arguments(features: Option<&[String]>, options: &[String], text: &str) -> Result<Vec<String>> {
    let mut arguments = COMMON.map(str::to_owned).to_vec();
    let version = options.iter().rev().find_map(|option| option.strip_prefix("-cl-std=")).unwrap_or("CL1.2");
    arguments.push(match version.to_uppercase().as_str() {
        version if version.contains("++") => return Err(unreadable("C++ for OpenCL is not supported")),
        // Few Clangs know 3.1. It has the grammar of 3.0.
        "CL3.1" => "-cl-std=CL3.0".to_owned(),
        version => format!("-cl-std={version}"),
    });
    arguments.extend(options.iter().filter(|option| *option == "-cl-single-precision-constant").cloned());
    if let Some(features) = features {
        let enabled: String = enabled(features, text).iter().map(|name| format!(",+{name}")).collect();
        arguments.extend(["-Xclang".to_owned(), format!("-cl-ext=-all{enabled}")]);
    }
    Ok(arguments)
}

fn enabled<'a>(features: &'a [String], text: &'a str) -> BTreeSet<&'a str> {
    // Drivers accept some extensions that they do not list. Asking for doubles does not give them, though.
    let pragmas = text.lines().filter_map(|line| line.split_once("OPENCL EXTENSION")?.1.split_once(':'));
    let is_name = |name: &&str| name.starts_with("cl_") && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let requested = pragmas.map(|(name, _)| name.trim()).filter(is_name).filter(|name| !DOUBLES.contains(name));
    let mut names: BTreeSet<&str> = features.iter().map(String::as_str).chain(requested).chain(PERMISSIONS).collect();
    for group in SYNONYMS {
        if group.iter().any(|name| names.contains(name)) {
            names.extend(group);
        }
    }
    if names.contains("__opencl_c_3d_image_writes") {
        names.insert("__opencl_c_images");
    }
    names
}
