//! Rewrites a kernel so that it calls the hooks of `kernels/check`.
//!
//! Every access, barrier and call in Clang's syntax tree is a site. It gets a hook, is provably safe, or is listed in
//! [`Sites::skipped`] with a reason. `facts`, `origins`, `ranges` and `trip_counts` analyse, and the rest print.

mod accesses;
mod arithmetic;
mod assembly;
mod atomics;
mod barriers;
mod built_ins;
mod cache;
mod calls;
mod columns;
mod computation;
mod copies;
mod facts;
mod functions;
mod lints;
mod loops;
mod origins;
mod pointers;
mod printer;
mod ranges;
mod sites;
mod statements;
mod trip_counts;
mod undefined;
mod variables;

pub use computation::Computation;
pub use lints::finite_math_option;
pub use sites::{Insertion, SiteKind, SiteNumber, Sites, Variable, VariableRegion};

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::log::MOST_REGIONS;
use crate::compute::{BuildResult, Device, LOCKSTEP_OPTION, ProgramLoader, with_decided_conditionals};
use crate::error::{Diagnostic, Error, Location, Result, Severity};
use crate::lang::{Clang, Defines, Preprocessed, SEARCH_HOOK, Source};

/// Syntax trees are walked by recursion, and a long sum is as deep as it is long.
const STACK_BYTES: usize = 512 << 20;
/// As a statement expression, a `WATCH` by itself is not warned of as an unused result.
const QUIET_WATCH: &str = "#define WATCH(x) ({ x; })\n";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// Only the cycles of each work-item.
    Clock,
    /// Loops, barriers, buffers, arrays and image writes: what can hang or crash a device.
    Guards,
    /// The guards, with counts of statements and the addresses of accesses.
    Profile,
    /// The guards, with every check. The same text also builds with the steps and the values of variables in their place.
    Debug,
}

/// The text of the site of a typed expression that is watched.
pub const TYPED_WATCH: &str = "clscope_typed";

/// An expression in OpenCL C that the user has typed, to be evaluated at one statement.
#[derive(Clone, Debug, PartialEq)]
pub struct Typed {
    pub at: Insertion,
    pub text: String,
    /// Otherwise it is watched.
    pub is_condition: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct InstrumentRequest {
    /// The source, with its defines.
    pub source: Source,
    /// The kernels that will be launched.
    pub kernels: Vec<String>,
    pub mode: Mode,
    pub typed: Option<Typed>,
}

pub struct Instrumented {
    pub source: Source,
    /// The build that records steps and values, for [`Mode::Debug`]. It is compiled when it is first needed.
    pub trace_source: Source,
    pub sites: Sites,
    /// Why races cannot be found.
    pub no_races: Option<Cow<'static, str>>,
    pub features: Features,
}

#[derive(Serialize, Deserialize)]
struct Rewritten {
    text: String,
    sites: Sites,
    no_races: Option<Cow<'static, str>>,
    features: Features,
}

/// What the headers must know of a program. Not every device can build every hook.
#[derive(Default, Serialize, Deserialize)]
pub struct Features {
    pub has_atomics: bool,
    /// Sub-group barriers, or a release and an acquire, may order its work-items.
    pub synchronises: bool,
    pub has_sub_group_barriers: bool,
    pub has_copies: bool,
    makes_null_pointers: bool,
    /// A work-item may wait in a loop for another, which cannot run meanwhile if both are in lockstep.
    may_spin: bool,
    /// The length of the bits of the variables that have no value at first, and that pointers lead to.
    set_words: usize,
    has_generic_pointers: bool,
    has_half_images: bool,
    has_read_write_images: bool,
    has_other_images: bool,
    /// It has too many checks for each to be inlined.
    is_large: bool,
    /// A call of `apply` for each site of `clscope_hot_index`.
    hot_reads: Vec<String>,
}

impl Rewritten {
    fn defines(&self, request: &InstrumentRequest, device: &Device) -> Defines {
        let mode = request.mode;
        let Self { sites, no_races, features, .. } = self;
        Defines::default()
            .with("CLSCOPE_SYMBOL(name)", if device.quirks().loses_static_variables { "__asm__(#name)" } else { "" })
            .with("CLSCOPE_ARGUMENTS", sites.argument_regions)
            .with("CLSCOPE_REGIONS", sites.region_count().max(1))
            .with("CLSCOPE_SITES", if mode == Mode::Profile { sites.all.len() } else { 0 })
            .with("CLSCOPE_ELEMENT_SITES", sites::ELEMENT_SITES)
            .with("CLSCOPE_HOT_READS", features.hot_reads.len())
            .with("CLSCOPE_EACH_HOT_READ(apply)", features.hot_reads.join(" "))
            .with("CLSCOPE_SET_WORDS", features.set_words)
            .flag("CLSCOPE_ON_GPU", super::pacing::longest_submission(device).is_some())
            .flag("CLSCOPE_GUARDS", mode == Mode::Guards)
            .flag("CLSCOPE_PROFILE", mode == Mode::Profile)
            .flag("CLSCOPE_DEBUG", mode == Mode::Debug)
            .flag("CLSCOPE_CAN_FIND_RACES", no_races.is_none())
            .flag("CLSCOPE_FINITE_MATH", finite_math_option(&request.source).is_some())
            .flag("CLSCOPE_SYNCHRONISES", features.synchronises)
            .flag("CLSCOPE_COPIES", features.has_copies)
            .flag("CLSCOPE_MAKES_NULLS", features.makes_null_pointers)
            .flag("CLSCOPE_IS_LARGE", features.is_large)
            .flag("CLSCOPE_GENERIC_POINTERS", features.has_generic_pointers)
            .flag("CLSCOPE_HALF_IMAGES", features.has_half_images)
            .flag("CLSCOPE_READ_WRITE_IMAGES", features.has_read_write_images)
            .flag("CLSCOPE_OTHER_IMAGES", features.has_other_images)
    }
}

impl Instrumented {
    /// `clang` is an error where there is none. The driver has built the result.
    pub fn build(loader: &ProgramLoader, clang: &Result<Clang>, request: &InstrumentRequest) -> BuildResult<Self> {
        let (clang, device) = (clang.as_ref().map_err(Error::clone)?, loader.queue.device());
        let source = with_decided_conditionals(loader, &request.source)?;
        let rewrite = || {
            let preprocessed = preprocess(clang, source.clone(), request.typed.as_ref())?;
            let text = preprocessed.without_loop_pragmas();
            let declarations = clang.parse(&source.options, &text)?;
            printer::instrument(request, &preprocessed, &text, &declarations)
        };
        let mut rewritten = if request.mode == Mode::Debug && request.typed.is_none() {
            let what = format!("the debugger's build of {:?} in {}", request.kernels, request.source.text);
            cache::cached(
                (clang, &source, &what),
                |made: &mut Rewritten| made.sites.places.iter_mut().collect(),
                || on_large_stack(rewrite),
            )?
        } else {
            on_large_stack(rewrite)?
        };
        if rewritten.sites.region_count() > MOST_REGIONS || rewritten.sites.all.len() > sites::MOST_SITES {
            return Err(Error::system("it has too many arrays or statements to be checked").into());
        }
        rewritten.no_races = rewritten.no_races.or(device_limit(device).map(Cow::from));
        let (defines, header) = (rewritten.defines(request, device), super::header::for_mode(request.mode)?);
        let Rewritten { text, sites, no_races, features } = rewritten;
        let mut source = request.source.rewritten(text).with_preamble(&header).with_defines(&defines);
        // The hooks are OpenCL C 1.2, which holds all of 1.1. The driver has decided each `#if` for the older version.
        source.options.retain(|option| !matches!(option.as_str(), "-cl-std=CL1.0" | "-cl-std=CL1.1"));
        if matches!(request.mode, Mode::Debug | Mode::Profile) && device.ptx_generation() >= 7 && !features.may_spin {
            source.options.push(LOCKSTEP_OPTION.to_owned());
        }
        let [source, trace_source] =
            [false, true].map(|traces| source.clone().with_defines(&Defines::default().flag("CLSCOPE_TRACE", traces)));
        loader.load(if request.typed.is_some() { &trace_source } else { &source })?;
        Ok(Self { source, trace_source, sites, no_races, features })
    }
}

/// For work on a syntax tree.
pub(super) fn on_large_stack<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        thread.map_err(Error::system)?.join().unwrap_or_else(|_| Err(Error::internal("rewriting a kernel panicked")))
    })
}

/// The reason, in one line, for an error from [`Instrumented::build`].
pub fn why_not_instrumented(cause: &Error) -> String {
    match cause.diagnostics().iter().find(|diagnostic| diagnostic.severity == Severity::Error) {
        Some(first) => format!("it builds, but not with clscope's checks added ({})", first.message),
        None => cause.to_string(),
    }
}

fn device_limit(device: &Device) -> Option<&'static str> {
    (!device.lists("cl_khr_int64_base_atomics")).then_some("the device has no 64-bit atomics")
}

/// A typed expression is preprocessed after the source, so that it can use its macros, and then moved to its place.
fn preprocess(clang: &Clang, mut source: Source, typed: Option<&Typed>) -> Result<Preprocessed> {
    let Some(Typed { at, text, is_condition }) = typed else { return clang.preprocess(&source) };
    source.text += &format!("\n{SEARCH_HOOK}(({}))\n", text.replace(['\n', '\r'], " "));
    let mut preprocessed = clang.preprocess(&source)?;
    let start = preprocessed.text.rfind(SEARCH_HOOK).ok_or_else(|| Error::usage("the expression is not complete"))?;
    let mut call = preprocessed.text.split_off(start).replace('\n', " ");
    if !is_condition {
        call = format!("((void)\"{TYPED_WATCH}\", {})", &call[SEARCH_HOOK.len()..]);
    }
    let (offset, text) = match *at {
        Insertion::BeforeExpression(offset) => (offset, format!("{call}, ")),
        Insertion::AfterExpression(offset) => (offset, format!(", {call}")),
        Insertion::Statement(offset) => (offset, format!(" {call};")),
    };
    if !preprocessed.text.is_char_boundary(offset) {
        return Err(Error::usage("the kernel has changed since the statement was chosen"));
    }
    preprocessed.insert(offset, &text);
    Ok(preprocessed)
}

/// Clang's warnings if it can read the source, and otherwise the driver's. `meanwhile` runs while Clang does.
pub fn compiler_warnings<T>(
    loader: &ProgramLoader,
    clang: &Result<Clang>,
    source: &Source,
    meanwhile: impl FnOnce() -> T,
) -> BuildResult<(Vec<Diagnostic>, T)> {
    let decided = with_decided_conditionals(loader, source)?.with_preamble(QUIET_WATCH);
    let (of_clang, result) = std::thread::scope(|scope| {
        let reader = scope.spawn(|| {
            let clang = clang.as_ref().ok()?;
            let locations: fn(&mut Vec<Diagnostic>) -> Vec<&mut Location> =
                |all| all.iter_mut().filter_map(|one| one.location.as_mut()).collect();
            cache::cached((clang, &decided, "warnings"), locations, || clang.warnings(&decided)).ok()
        });
        let result = meanwhile();
        (reader.join(), result)
    });
    let mut warnings = match of_clang {
        Ok(Some(warnings)) => warnings,
        _ => loader.queue.context.warnings(&source.clone().with_preamble(QUIET_WATCH)).unwrap_or_default(),
    };
    let own_files: Vec<_> = source.files_on_disk().collect();
    warnings.retain(|warning| warning.location.as_ref().is_some_and(|location| own_files.contains(&&location.file)));
    Ok((warnings, result))
}
