//! The ways in which drivers depart from the specification, or from each other.

#[derive(Clone, Copy, Debug)]
pub struct Quirks {
    /// Added to every build.
    pub build_options: &'static str,
    /// The driver makes a kernel's machine code only at its first launch with each work-group size.
    pub compiles_at_first_launch: bool,
    /// Binaries from the driver are not worth keeping on disk.
    pub skips_disk_cache: bool,
    /// The driver reports a work-group limit of 256 for every kernel, and runs larger groups that have the registers.
    pub understates_group_limit: bool,
    /// The compiler may use so many registers that a large work-group no longer fits. This option limits them.
    pub register_limit_option: Option<&'static str>,
    /// With this option the build log has registers and spills, and the binary is readable code.
    pub verbose_option: Option<&'static str>,
    /// The driver writes no log for code that it finds in its cache.
    pub caches_without_log: bool,
    /// A kernel can read the device's cycle counter.
    pub has_clock: bool,
    /// A helper that takes an image crashes or reads wrong pixels unless it is inlined.
    pub needs_inlined_image_helpers: bool,
    /// Commands run on whichever thread waits for them, and only one thread may.
    pub runs_on_waiting_thread: bool,
    /// The driver shares GL objects, but does not list `cl_khr_gl_sharing`.
    pub shares_unlisted: bool,
    /// A kernel's `static` variable is taken for local memory, by its symbol, unless the optimiser has removed it.
    pub loses_static_variables: bool,
    /// The compiler has these features of OpenCL C 3.0, though the device does not list them.
    pub unlisted_features: &'static [&'static str],
}

const NONE: Quirks = Quirks {
    build_options: "",
    compiles_at_first_launch: false,
    skips_disk_cache: false,
    understates_group_limit: false,
    register_limit_option: None,
    verbose_option: None,
    caches_without_log: false,
    has_clock: false,
    needs_inlined_image_helpers: false,
    runs_on_waiting_thread: false,
    shares_unlisted: false,
    loses_static_variables: false,
    unlisted_features: &[],
};

/// By a part of the platform's name.
const DRIVERS: [(&str, Quirks); 4] = [
    (
        "NVIDIA",
        Quirks {
            understates_group_limit: true,
            register_limit_option: Some("-cl-nv-maxrregcount"),
            verbose_option: Some("-cl-nv-verbose"),
            caches_without_log: true,
            has_clock: true,
            shares_unlisted: true,
            unlisted_features: &[
                "__opencl_c_generic_address_space",
                "__opencl_c_program_scope_global_variables",
                "__opencl_c_read_write_images",
            ],
            ..NONE
        },
    ),
    (
        "Portable Computing Language",
        Quirks {
            // PoCL 7 declares the image functions only if this OpenCL C 3.0 macro is defined, also for version 1.2.
            build_options: " -D__opencl_c_images=1",
            compiles_at_first_launch: true,
            loses_static_variables: true,
            // PoCL has a cache, and asking it for a binary makes it compile every kernel twice.
            skips_disk_cache: true,
            ..NONE
        },
    ),
    ("rusticl", Quirks { needs_inlined_image_helpers: true, ..NONE }),
    (
        "Oclgrind",
        Quirks {
            // Oclgrind cannot run what LLVM makes of `restrict` in an inlined function.
            build_options: " -Drestrict=",
            skips_disk_cache: true,
            runs_on_waiting_thread: true,
            ..NONE
        },
    ),
];

impl super::Device {
    pub fn quirks(&self) -> Quirks {
        DRIVERS.iter().find(|(name, _)| self.platform.contains(name)).map_or(NONE, |(_, quirks)| *quirks)
    }
}
