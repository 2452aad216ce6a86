//! A user's copy of one of a built-in filter's files: its stamp, whether it still fits, and whether it is in use.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;

use super::{BuildContext, CompiledFilter, Implementation, Settings};
use crate::compute::{BuildError, BuildResult, Parameter, ParameterKind, Program, ProgramLoader, disk_cache};
use crate::error::{Diagnostic, Error, InFile, Location, Result};
use crate::files::{make_private_folder, state_folder, write_new, write_whole};
use crate::lang::annotation::Replacement;
use crate::lang::{Class, Defines, Numeric, Source, replacement, signatures, tokens};
use crate::media::{Channels, Layout, Sample};
use crate::stage::InputLayouts;

/// The folder beside a copy that holds its text before any edit, which is the base of a three-way merge.
const ORIGINALS: &str = ".originals";
const STAMP_DIGITS: usize = 12;
const MOST_ROUNDS: usize = 4;

/// A digest of a built-in file's code. Comments and spacing do not change it.
fn stamp(file: &str) -> String {
    let text = Source::built_in_copy(file).unwrap_or_default();
    let code: Vec<&str> =
        tokens(&text).iter().filter(|token| token.class != Class::Comment).map(|token| token.text).collect();
    disk_cache::key(&code)[..STAMP_DIGITS].to_owned()
}

fn stamped_text(filter: &str, file: &str) -> String {
    format!("// @replaces {filter} {file} from {}\n{}", stamp(file), Source::built_in_copy(file).unwrap_or_default())
}

fn original_path(copy: &Path, filter: &str, file: &str, stamp: &str) -> PathBuf {
    copy.with_file_name(ORIGINALS).join(format!("{filter}-{stamp}-{file}"))
}

/// Writes a stamped copy of one of `filter`'s files into `folder`, and keeps its original beside it.
pub fn write_copy(folder: &Path, filter: &str, file: &str) -> Result<PathBuf> {
    let text = stamped_text(filter, file);
    let copy = write_new(folder, file.as_ref(), &text)?;
    std::fs::create_dir_all(folder.join(ORIGINALS)).in_file(folder.join(ORIGINALS))?;
    write_whole(&original_path(&copy, filter, file, &stamp(file)), text.as_bytes())?;
    Ok(copy)
}

fn first_line(copy: &Source) -> Location {
    Location { file: copy.files[0].clone(), line: 1, column: None }
}

/// Refuses a copy, and says how its edits can be carried over to the present built-in file.
fn refusal(copy: &Source, cause: impl Display) -> Error {
    let Some(Replacement { filter, file, stamp: copied }) = replacement(&copy.text) else {
        return Error::at(first_line(copy), cause);
    };
    let path = &copy.files[0];
    let quoted = |path: &Path| shlex::try_quote(&path.to_string_lossy()).unwrap_or_default().into_owned();
    let present = state_folder().join(format!("{filter}-{file}"));
    let written = make_private_folder(&state_folder())
        .and_then(|()| write_whole(&present, stamped_text(filter, file).as_bytes()));
    let outdated = copied.filter(|copied| *copied != stamp(file));
    let original = outdated.map(|copied| original_path(path, filter, file, copied)).filter(|path| path.is_file());
    let advice = match (written, original) {
        (Err(_), _) => format!("Take a new copy with Code on the card of `{filter}`, and make your edits in it."),
        (Ok(()), Some(original)) => format!(
            "To carry your edits over to a new copy: diff3 -m {} {} {} > {}",
            quoted(path),
            quoted(&original),
            quoted(&present),
            quoted(&path.with_extension("merged.cl"))
        ),
        (Ok(()), None) => format!(
            "To carry your edits over, copy {1} and make them there. To see how the two differ: diff -u {0} {1}",
            quoted(path),
            quoted(&present)
        ),
    };
    let message = format!("this copy does not fit `{filter}`, and has been left as it is: {cause}");
    Error::Compile(vec![Diagnostic { details: vec![advice], ..Diagnostic::error(first_line(copy), message) }])
}

fn words(text: &str) -> HashSet<&str> {
    tokens(text).into_iter().filter(|token| token.class == Class::Word).map(|token| token.text).collect()
}

/// Refuses a copy of a file whose code has changed since, or one that lacks a kernel. Needs no compiler.
pub fn check_text(copy: &Source, replacement: &Replacement) -> Result<()> {
    let file = replacement.file;
    if replacement.stamp.is_some_and(|copied| copied != stamp(file)) {
        return Err(refusal(copy, format!("the built-in `{file}` has changed since it was copied")));
    }
    let words = words(&copy.text);
    let kernels = signatures(&Source::built_in(file)?.text);
    match kernels.iter().find(|kernel| !words.contains(kernel.name.as_str())) {
        Some(kernel) => Err(refusal(copy, format!("it has no kernel `{}`", kernel.name))),
        None => Ok(()),
    }
}

/// True if the host's argument for `expected` also suits `found`. A pointer may view its memory as any type.
fn takes_same_argument(expected: &Parameter, found: &Parameter) -> bool {
    let is_buffer = |kind| matches!(kind, ParameterKind::Global { .. } | ParameterKind::Constant);
    let numeric_types = Numeric::named(&expected.type_name).zip(Numeric::named(&found.type_name));
    match (expected.kind, found.kind) {
        (ParameterKind::Value, ParameterKind::Value) => numeric_types.is_none_or(|(one, other)| one == other),
        (one, other) => one == other || is_buffer(one) && is_buffer(other),
    }
}

fn have_same_arguments(expected: &[Parameter], found: &[Parameter]) -> bool {
    // An argument may be renamed, but one that has another's name has been moved.
    let is_moved = |expected_here: &Parameter, found: &Parameter| {
        expected_here.name != found.name && expected.iter().any(|other| other.name == found.name)
    };
    expected.len() == found.len()
        && expected.iter().zip(found).all(|(one, other)| takes_same_argument(one, other) && !is_moved(one, other))
}

/// Builds a copy of `file`, and refuses it unless each kernel of the built-in file is in it with the same arguments.
pub(super) fn build(loader: &ProgramLoader, file: &str, copy: &Source, defines: &Defines) -> BuildResult<Program> {
    let program = loader.load(&copy.clone().with_defines(defines))?;
    let built_in = loader.load_auxiliary(&Source::built_in(file)?.with_defines(defines))?;
    let list = |parameters: &[Parameter]| {
        let declared = parameters.iter().map(|parameter| format!("{} {}", parameter.type_name, parameter.name));
        declared.collect::<Vec<_>>().join(", ")
    };
    for (name, expected) in built_in.signatures() {
        let cause = match program.signatures().iter().find(|(found, _)| found == name) {
            Some((_, found)) if have_same_arguments(expected, found) => continue,
            Some((_, found)) => format!("`{name}` takes ({}), but is given ({})", list(found), list(expected)),
            None => format!("it has no kernel `{name}`"),
        };
        return Err(refusal(copy, cause).into());
    }
    Ok(program)
}

/// Builds a filter that has a copy, with the variant that it would take without one, and warns if the copy is not used.
pub(super) fn build_filter(
    settings: &Settings,
    loader: &ProgramLoader,
    layout: Layout,
    build: impl Fn(&Settings) -> BuildResult<CompiledFilter>,
) -> BuildResult<CompiledFilter> {
    let Some((file, text)) = settings.filter.copy() else { return build(settings) };
    text.error.clone().map_or(Ok(()), Err)?;
    let mut compiled = build(settings)?;
    // `auto` may have timed or rejected variants, and Code offers the files of the one that it then took.
    let built_in = settings.carried_to(Arc::new(settings.filter.without_copy()));
    match apart_from(loader, |loader| built_in.compile_with(loader, &layout.into())) {
        Ok(usual) if usual.variant != compiled.variant => compiled = build(&settings.with_variant(&usual.variant)?)?,
        Err(BuildError::WouldBlock) => return Err(BuildError::WouldBlock),
        _ => {}
    }
    let warning = if compiled.files.iter().any(|used| used == file) {
        let in_use = settings.with_variant(&compiled.variant).unwrap_or_else(|_| settings.clone());
        let defines =
            defines_for(&in_use, &ProgramLoader::non_blocking(loader.queue), layout, file, Some(&text.source));
        defines.and_then(|defines| check_defines(file, &text.source, &defines))
    } else {
        Some(apart_from(loader, |loader| {
            check_unused(settings, loader, layout, (file, &text.source), &compiled.files)
        })?)
    };
    compiled.warnings.extend(warning);
    Ok(compiled)
}

/// Does `work` with another loader of the same kind, so that its programs are not counted among the stage's.
fn apart_from<T>(loader: &ProgramLoader, work: impl FnOnce(&ProgramLoader) -> BuildResult<T>) -> BuildResult<T> {
    if loader.is_blocking() {
        Ok(ProgramLoader::blocking(loader.queue, |loader| work(loader))?)
    } else {
        work(&ProgramLoader::non_blocking(loader.queue))
    }
}

/// The defines that the filter builds `file` with, if it asks for that file before its build ends or fails.
fn defines_for(
    settings: &Settings,
    loader: &ProgramLoader,
    layout: Layout,
    file: &str,
    copy: Option<&Source>,
) -> Option<Defines> {
    let Implementation::HostCode { algorithm, .. } = &settings.filter.implementation else { return None };
    let layouts = InputLayouts::from(layout);
    let build = BuildContext::new(loader, loader.queue.device(), &layouts, copy.map(|copy| (file, copy)));
    let _ = algorithm.build(&build, settings.detached().values());
    build.defines_of(file)
}

/// Settings with which a filter builds a file.
#[derive(Clone)]
struct FileUse {
    /// The keys that must change, as they are typed after the file's name.
    keys: String,
    /// The input that is needed, or `None` if the present one will do.
    input: Option<Layout>,
    defines: Defines,
}

/// Looks among the filter's variants, its test options and the usual inputs for settings that build `file`.
fn search_for_use(
    settings: &Settings,
    loader: &ProgramLoader,
    layout: Layout,
    file: &str,
) -> BuildResult<Option<FileUse>> {
    let filter = &settings.filter;
    let variants = filter.distinct_variants().iter().map(|variant| format!("variant={}", variant.name));
    let variants: Vec<String> = variants.collect();
    let options = || filter.properties.test_options.iter().filter(|options| !options.is_empty());
    let single_changes: Vec<String> = variants.iter().cloned().chain(options().map(|keys| keys.to_string())).collect();
    let both = options().flat_map(|options| variants.iter().map(move |variant| format!("{options},{variant}")));
    let all_keys: Vec<String> = [String::new()].into_iter().chain(single_changes.clone()).chain(both).collect();
    let attempt = |loader: &ProgramLoader, keys: &str, input: Option<Layout>| {
        let changed = settings.clone().with(keys).ok().filter(|changed| changed.check().is_ok())?;
        let defines = defines_for(&changed, loader, input.unwrap_or(layout), file, None)?;
        Some(FileUse { keys: keys.to_owned(), input, defines })
    };
    // This loader compiles nothing, so a build ends at its first new program, and many can be tried.
    let cached = ProgramLoader::non_blocking(loader.queue);
    let formats = [(Channels::Rgba, Sample::U8), (Channels::Gray, Sample::U8), (Channels::Rgba, Sample::F32)];
    let other_inputs = formats.map(|(channels, sample)| Some(Layout::new(layout.size, channels, sample)));
    let with_input = |input| all_keys.iter().find_map(|keys| attempt(&cached, keys, input));
    if let Some(found) = with_input(None).or_else(|| other_inputs.into_iter().find_map(with_input)) {
        return Ok(Some(found));
    }
    if !loader.is_blocking() {
        return Err(BuildError::WouldBlock);
    }
    Ok(single_changes.iter().find_map(|keys| attempt(loader, keys, None)))
}

/// Compiles a copy that the present settings do not use, and gives the warning that says so.
fn check_unused(
    settings: &Settings,
    loader: &ProgramLoader,
    layout: Layout,
    (file, copy): (&str, &Source),
    files_in_use: &[String],
) -> BuildResult<Diagnostic> {
    static USES: Mutex<BTreeMap<String, Option<FileUse>>> = Mutex::new(BTreeMap::new());
    let device = loader.queue.device();
    let case = format!("{file} {} {layout} {}", settings.to_argument(), device.name);
    let known = USES.lock().get(&case).cloned();
    let found = known.map_or_else(|| search_for_use(settings, loader, layout, file), Ok)?;
    USES.lock().insert(case, found.clone());
    let unused = format!("this copy of `{file}` is not in use: with these settings on this device, the filter runs");
    let mut warning =
        Diagnostic::warning(Diagnostic::LAUNCH, first_line(copy), format!("{unused} `{}`", files_in_use.join("`, `")));
    if let Some(FileUse { keys, input, defines }) = found {
        build(loader, file, copy, &defines)?;
        warning.message.extend(input.map(|input| format!(". The copy needs an input such as {input}")));
        warning.fixes.extend(Some(keys).filter(|keys| !keys.is_empty()).map(crate::error::Fix::Keys));
        return Ok(warning);
    }
    match stand_in_defines(loader, layout, file)? {
        Some(defines) => drop(build(loader, file, copy, &defines)?),
        None => warning.message += ". No settings were found that use it, so it was not compiled",
    }
    Ok(warning)
}

/// Defines with which the built-in `file` compiles, although no filter gave them. With others, an error in a copy
/// would prove nothing.
fn stand_in_defines(loader: &ProgramLoader, layout: Layout, file: &str) -> BuildResult<Option<Defines>> {
    let mut defines = super::Border::Clamp.define(Defines::pixels(layout, layout)).for_device(loader.queue.device());
    // A compiler stops after some errors, so the missing names come in rounds.
    for _ in 0..MOST_ROUNDS {
        let errors = match loader.load_auxiliary(&Source::built_in(file)?.with_defines(&defines)) {
            Ok(_) => return Ok(Some(defines)),
            Err(BuildError::Failed(error)) => error.diagnostics(),
            Err(BuildError::WouldBlock) => return Err(BuildError::WouldBlock),
        };
        let missing =
            errors.iter().filter_map(|error| error.message.split_once("undeclared identifier '")?.1.split('\'').next());
        let missing: BTreeSet<&str> = missing.filter(|name| *name == name.to_uppercase()).collect();
        if missing.is_empty() {
            break;
        }
        defines = missing.into_iter().fold(defines, |defines, name| defines.with(name, 4));
    }
    Ok(None)
}

/// A warning for a copy with no stamp that ignores one of the host's `defines`, which the built-in file heeds.
fn check_defines(file: &str, copy: &Source, defines: &Defines) -> Option<Diagnostic> {
    let built_in = Source::built_in(file).ok()?;
    let (heeded, in_copy) = (words(&built_in.text), words(&copy.text));
    let ignored = defines.names().find(|name| heeded.contains(name) && !in_copy.contains(name))?;
    let message = format!(
        "this copy has no stamp and does not use `{ignored}`, as the built-in `{file}` does. If it is from another \
        release its result may be wrong: take a new copy"
    );
    let is_stamped = replacement(&copy.text)?.stamp.is_some();
    (!is_stamped).then(|| Diagnostic::warning(Diagnostic::LAUNCH, first_line(copy), message))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue;
    use crate::media::Size;
    use crate::testing::queue;

    #[test]
    fn a_copy_of_any_file_that_a_filter_runs_is_in_use_and_has_its_original_beside_it() {
        let (queue, folder) = (queue(), tempfile::tempdir().unwrap());
        let layout = Layout::new(Size::new(40, 30), Channels::Rgba, Sample::U8);
        for name in ["median", "unsharp", "zoom"] {
            let settings = catalogue::parse(name).unwrap();
            let files = settings.compile(&queue, layout).unwrap().files;
            assert!(!files.is_empty());
            for file in files {
                let path = write_copy(folder.path(), name, &file).unwrap();
                let original = original_path(&path, name, &file, &stamp(&file));
                assert_eq!(std::fs::read(&path).unwrap(), std::fs::read(original).unwrap());
                let compiled = settings.carried_to(catalogue::load(&path).unwrap()).compile(&queue, layout).unwrap();
                assert!(compiled.files.contains(&file) && compiled.warnings.is_empty(), "{:?}", compiled.warnings);
            }
        }
    }
}
