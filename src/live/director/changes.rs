//! Turns the plan's settings and replacements into what runs in place of each of the program's kernels.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::builds::{BuildKey, Builds};
use super::replacement::Replacement;
use crate::capture::orders::{Attempt, Change, Choice, Override};
use crate::capture::record::{Built, Programs, Revision};
use crate::capture::wire::{self, Reply, Snapshot, Value};
use crate::check::guards::{Allowance, DetachedRun, Judgement};
use crate::compute::NdRange;
use crate::error::{Diagnostic, Error, KernelFailure, Result, Severity, unknown};
use crate::live::{Problem, Setting};
use crate::worker::WorkGroup;

const MOST_FAULTS: usize = 64;
const NO_SOURCE: &str = "its program was made from a binary, so there is no source to guard or to edit";
const MIXED_PERIODS: &str = "its settings count launches in different ways, so a launch that two of them name gets only \
                             one. Give all the same number after the slash";

/// The program's number, the device and the kernel.
type TargetKey = (Option<u64>, String, String);

/// A kernel of one program on one device.
struct Target {
    /// One of its launches, for its parameters.
    launch: Snapshot,
    /// The first that covers a launch counts.
    changes: Vec<Change>,
    errors: Vec<Error>,
    is_building: bool,
    /// The number of the edited text that runs, if one does.
    edited: Option<u64>,
}

/// What a revised program is made of.
#[derive(PartialEq)]
struct Recipe {
    original: u64,
    kernel: String,
    replacement: Option<Arc<Replacement>>,
    defines: Vec<(String, String)>,
}

#[derive(Default)]
pub struct Changes {
    pub settings: Vec<Setting>,
    pub replacements: Vec<Arc<Replacement>>,
    pub builds: Builds,
    /// Builds that no change uses yet, but that are likely to be needed.
    pub foreseen: Vec<u64>,
    /// It grows whenever some kernel's changes do.
    pub revision: u64,
    programs: Programs,
    targets: BTreeMap<TargetKey, Target>,
    /// Each with its program's number. The most recently used comes last.
    revised: Vec<(Recipe, u64)>,
    /// The changes that have been withdrawn, and why.
    faults: Vec<(Change, Diagnostic)>,
    /// What the guards and the layer have said of each kernel since its changes last changed.
    warnings: BTreeMap<String, Vec<Diagnostic>>,
}

fn key_of(launch: &Snapshot) -> TargetKey {
    (launch.program, launch.device.clone(), launch.kernel.clone())
}

fn diagnostics(error: &Error) -> Vec<Diagnostic> {
    let mut found = error.diagnostics();
    found.retain(|diagnostic| diagnostic.severity == Severity::Error);
    if found.is_empty() { vec![Diagnostic::without_location(error)] } else { found }
}

/// Sorts a kernel's `settings` into values of its arguments and macros of its program. Later ones count.
fn interpret(
    settings: &[&Setting],
    launch: &Snapshot,
    program: &Built,
) -> (Vec<Override>, Vec<(String, String)>, Vec<Error>) {
    let (declared, known_defines) = (Built::declared_in(Some(program), launch), program.defines_of(&launch.kernel));
    let (mut values, mut defines, mut errors) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
    for setting in settings {
        let (name, mut refuse) =
            (&setting.name, |cause: String| errors.push(Error::usage(format!("{setting}: {cause}"))));
        match (declared.iter().position(|argument| argument.name == *name), name.strip_prefix("-D")) {
            (Some(index), _) => match (&launch.arguments[index].value, declared[index].numeric) {
                (Value::Bytes { bytes: given }, Some(numeric)) if given.len() == numeric.size() => {
                    let mut bytes = Vec::new();
                    match setting.lanes(numeric) {
                        Ok(lanes) => {
                            lanes.into_iter().for_each(|lane| numeric.encode(lane, &mut bytes));
                            bytes.resize(given.len(), 0);
                            values.insert(index as u64, bytes);
                        }
                        Err(cause) => refuse(cause),
                    }
                }
                _ => refuse(format!("`{name}` is not a scalar or a vector")),
            },
            (None, Some(name)) => drop(defines.insert(name.to_owned(), setting.value.clone())),
            _ if known_defines.iter().any(|(known, _)| known == name) => {
                drop(defines.insert(name.clone(), setting.value.clone()))
            }
            _ => {
                let names =
                    declared.iter().map(|argument| &argument.name).chain(known_defines.iter().map(|(name, _)| name));
                refuse(unknown("argument", name, names).to_string());
            }
        }
    }
    (
        values.into_iter().map(|(index, bytes)| Override { index, bytes }).collect(),
        defines.into_iter().collect(),
        errors,
    )
}

impl Changes {
    pub fn new(programs: Programs) -> Self {
        Self { programs, revision: 1, ..Self::default() }
    }

    /// The kernels that may be changed. `None` for any, and an empty list for none.
    pub fn kernels(&self) -> Option<Vec<String>> {
        self.replacements
            .is_empty()
            .then(|| self.settings.iter().map(|setting| setting.choice.kernel.clone()).collect())
    }

    /// Takes note of a launch. Gives its kernel's changes, and whether some are still being built.
    pub fn of(&mut self, launch: &Snapshot) -> (Vec<Change>, bool) {
        let key = key_of(launch);
        let group_items = |launch: &Snapshot| launch.group.iter().product::<u64>();
        if self.targets.get(&key).is_none_or(|known| group_items(&known.launch) < group_items(launch)) {
            let before = self.targets.remove(&key).map_or(Vec::new(), |known| known.changes);
            let target = self.resolve(launch.clone(), &before);
            self.targets.insert(key.clone(), target);
        }
        (self.targets[&key].changes.clone(), self.targets[&key].is_building)
    }

    /// Follows a change of the plan, of a file or of a build.
    pub fn refresh(&mut self) {
        self.builds.reconsider();
        for id in self.foreseen.clone() {
            self.builds.keep(id);
        }
        for (key, old) in std::mem::take(&mut self.targets) {
            let new = self.resolve(old.launch, &old.changes);
            if new.changes != old.changes {
                self.warnings.remove(&key.2);
            }
            self.targets.insert(key, new);
        }
        let running = self.targets.values().flat_map(|target| &target.changes).map(|change| change.program);
        let used: Vec<u64> = self.revised.iter().map(|(_, number)| *number).chain(running).collect();
        self.programs.keep_revisions(|number| used.contains(&number));
        self.revision += 1;
    }

    fn revise(
        &mut self,
        launch: &Snapshot,
        replacement: Option<&Arc<Replacement>>,
        defines: Vec<(String, String)>,
    ) -> Option<u64> {
        let original = launch.program?;
        if replacement.is_none() && defines.is_empty() {
            return Some(original);
        }
        let recipe = Recipe { original, kernel: launch.kernel.clone(), replacement: replacement.cloned(), defines };
        if let Some(at) = self.revised.iter().rposition(|(known, _)| *known == recipe) {
            let known = self.revised.remove(at);
            return Some(self.revised.push_mut(known).1);
        }
        let text = replacement.map(|file| (&file.text[..], file.headers()));
        let number =
            self.programs.revise(original, Revision { kernel: &launch.kernel, text, defines: &recipe.defines })?;
        self.revised.push((recipe, number));
        self.revised.drain(..self.revised.len().saturating_sub(4 * self.targets.len().max(MOST_FAULTS)));
        Some(number)
    }

    fn build_key(launch: &Snapshot, revised: u64) -> BuildKey {
        let local_bytes =
            |argument: &wire::Argument| if let Value::Local { bytes } = argument.value { bytes } else { 0 };
        let group = WorkGroup {
            items: Some(launch.group.iter().product::<u64>() as usize).filter(|_| !launch.group.is_empty()),
            local_bytes: launch.arguments.iter().map(local_bytes).sum::<u64>() as usize,
        };
        let (kernel, device) = (launch.kernel.clone(), launch.device.clone());
        BuildKey { original: launch.program.unwrap_or(revised), revised, kernel, device, group }
    }

    fn settings_for(&self, choice: &Choice) -> Vec<Setting> {
        let general = Choice { kernel: choice.kernel.clone(), ..Choice::default() };
        let of = |choice: Choice| self.settings.iter().filter(move |setting| setting.choice == choice);
        of(general.clone()).chain(of(choice.clone()).filter(|_| *choice != general)).cloned().collect()
    }

    /// Begins the build that a launch would need with this `replacement`, and gives its id.
    pub fn foresee(&mut self, launch: &Snapshot, replacement: Option<Arc<Replacement>>) -> Option<u64> {
        let program = self.programs.get(launch.program?)?;
        let replacement = replacement.or_else(|| self.replacement_for(launch));
        let settings = self.settings_for(&Choice { kernel: launch.kernel.clone(), ..Choice::default() });
        let (_, defines, _) = interpret(&settings.iter().collect::<Vec<_>>(), launch, &program);
        let revised = self.revise(launch, replacement.as_ref(), defines)?;
        Some(self.builds.want(Self::build_key(launch, revised), replacement).id)
    }

    pub fn replacement_for(&self, launch: &Snapshot) -> Option<Arc<Replacement>> {
        let program = launch.program.and_then(|number| self.programs.get(number));
        self.replacements.iter().rfind(|file| file.stands_in_for(&launch.kernel, program.as_deref())).cloned()
    }

    /// The known launches of the kernels that a file stands in for.
    pub fn launches_of(&self, file: &Replacement) -> impl Iterator<Item = &Snapshot> {
        let program = |launch: &Snapshot| launch.program.and_then(|number| self.programs.get(number));
        let launches = self.targets.values().map(|target| &target.launch);
        launches.filter(move |launch| file.stands_in_for(&launch.kernel, program(launch).as_deref()))
    }

    /// Where a new version does not build, or has yet to, that of the changes `before` stays.
    fn resolve(&mut self, launch: Snapshot, before: &[Change]) -> Target {
        let mut target = Target { launch, changes: Vec::new(), errors: Vec::new(), is_building: false, edited: None };
        let launch = &target.launch;
        let program = launch.program.and_then(|number| self.programs.get(number));
        let replacement = self.replacement_for(launch);
        let mut choices: Vec<Choice> = Vec::new();
        for Setting { choice, .. } in self.settings.iter().filter(|setting| setting.choice.kernel == launch.kernel) {
            choices.extend(Some(choice.clone()).filter(|choice| !choices.contains(choice)));
        }
        let general = Choice { kernel: launch.kernel.clone(), ..Choice::default() };
        choices.extend(Some(general).filter(|general| replacement.is_some() && !choices.contains(general)));
        choices.sort_by_key(|choice| choice.turn.is_none());
        let Some(program) = program else {
            target.errors.extend(choices.first().map(|_| Error::system(NO_SOURCE)));
            return target;
        };
        let periods: Vec<_> =
            choices.iter().filter(|choice| choice.turn.is_some()).map(|choice| choice.period).collect();
        if periods.iter().any(|period| *period != periods[0]) {
            target.errors.push(Error::usage(MIXED_PERIODS));
        }
        for choice in choices {
            let settings = self.settings_for(&choice);
            let (values, defines, errors) = interpret(&settings.iter().collect::<Vec<_>>(), launch, &program);
            target.errors.extend(errors);
            let Some(revised) = self.revise(launch, replacement.as_ref(), defines.clone()) else { continue };
            let is_revised = Some(revised) != launch.program;
            if values.is_empty() && !is_revised {
                continue;
            }
            let build = self.builds.want(Self::build_key(launch, revised), replacement.clone());
            target.is_building |= build.result.is_none();
            target.errors.extend(build.result.clone().and_then(Result::err));
            let earlier = before
                .iter()
                .find(|change| change.choice == choice)
                .or(before.last().filter(|last| last.choice.turn.is_none()));
            let usable = match &build.result {
                Some(Ok(_)) => Some((build.id, revised)),
                _ => earlier.map(|change| (change.build, change.program)),
            };
            let Some((build, program)) = usable else { continue };
            self.builds.keep(build);
            let mut change = Change { choice, values, build, program, is_withdrawn: false };
            change.is_withdrawn = self.faults.iter().any(|(faulty, _)| *faulty == change);
            if replacement.is_some()
                && self.revise(launch, None, defines) != Some(program)
                && Some(program) != launch.program
            {
                target.edited = Some(program);
            }
            target.changes.push(change);
        }
        target
    }

    /// The program's own version runs from now on, until the change is another.
    pub fn withdraw(&mut self, change: Change, cause: Diagnostic) {
        let change = Change { is_withdrawn: false, ..change };
        if self.faults.iter().all(|(known, _)| *known != change) {
            self.faults.push((change, cause));
            self.faults.drain(..self.faults.len().saturating_sub(MOST_FAULTS));
            self.refresh();
        }
    }

    pub fn retry(&mut self) {
        self.faults.clear();
        self.refresh();
    }

    /// Only the first warning of a line is kept, since each launch has its own example.
    pub fn warn(&mut self, kernel: &str, warning: Diagnostic) {
        let known = self.warnings.entry(kernel.to_owned()).or_default();
        if known.iter().all(|known| (&known.code, &known.location) != (&warning.code, &warning.location)) {
            known.push(warning);
        }
    }

    /// `limit` is how long a changed launch may take.
    pub fn judge(&mut self, attempt: Attempt, limit: Duration) -> Reply {
        let Some(guards) = self.builds.guards(attempt.change.build) else { return Reply::Undo };
        let sizes = |list: &[u64]| list.iter().map(|size| *size as usize).collect::<Vec<_>>();
        let mut range = NdRange::covering(&sizes(&attempt.range), &[]);
        range.offset.iter_mut().zip(sizes(&attempt.offset)).for_each(|(to, offset)| *to = offset);
        let run = DetachedRun {
            flags: &attempt.flags,
            range,
            sizes: &attempt.sizes,
            allowance: Allowance(attempt.allowance.map(|strides| strides as u32)),
            took: attempt.nanoseconds.map(Duration::from_nanos),
            replaced_took: Duration::from_nanos(attempt.own_nanoseconds),
        };
        match guards.judge(&run, limit) {
            Ok(Judgement::Retry(Allowance(strides))) => Reply::Retry { allowance: strides.map(u64::from) },
            Ok(Judgement::Passed(warnings)) => {
                warnings.into_iter().for_each(|warning| self.warn(&attempt.change.choice.kernel, warning));
                Reply::Continue
            }
            Err(error) => {
                let mut cause = match error {
                    Error::Kernel(KernelFailure::Unsafe { location, description }) => {
                        Diagnostic::error(location, description)
                    }
                    other => diagnostics(&other).remove(0),
                };
                cause.message += &format!(". Launch {} was undone, and the program's own version runs", attempt.number);
                self.withdraw(attempt.change, cause);
                Reply::Undo
            }
        }
    }

    /// The errors of a build, once it has been made.
    pub fn errors_of(&self, build: u64) -> Option<Vec<Diagnostic>> {
        let result = self
            .builds
            .get(build)
            .map_or(Some(&Err(Error::system("it was not compiled"))).cloned(), |build| build.result.clone());
        Some(result?.err().map_or(Vec::new(), |error| diagnostics(&error)))
    }

    /// A kernel that several programs have gives each of its problems once.
    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        for ((.., kernel), target) in &self.targets {
            let is_current =
                |faulty: &Change| target.changes.contains(&Change { is_withdrawn: true, ..faulty.clone() });
            let faults =
                self.faults.iter().filter(|(faulty, _)| is_current(faulty)).map(|(_, cause)| (cause.clone(), true));
            let warnings = self.warnings.get(kernel).into_iter().flatten().cloned();
            let others = target.errors.iter().flat_map(diagnostics).chain(warnings).map(|found| (found, false));
            for (diagnostic, is_fault) in faults.chain(others) {
                let problem = Problem { kernel: Some(kernel.clone()), diagnostic, is_fault };
                problems.extend(Some(problem).filter(|problem| !problems.contains(problem)));
            }
        }
        problems
    }

    /// The kernels whose changes are being built.
    pub fn building(&self) -> Vec<String> {
        self.targets.iter().filter(|(_, target)| target.is_building).map(|((.., kernel), _)| kernel.clone()).collect()
    }

    /// The kernels that have an edited text, each with the number of that version.
    pub fn edited(&self) -> Vec<(String, u64)> {
        self.targets.iter().filter_map(|((.., kernel), target)| Some((kernel.clone(), target.edited?))).collect()
    }

    /// What has changed nothing, since the kernels that it names are not among those that were `launched`.
    pub fn unused(&self, launched: &[&str]) -> Vec<Error> {
        let settings = self.settings.iter().filter(|setting| !launched.contains(&&setting.choice.kernel[..]));
        let of_setting = |setting: &Setting| {
            Error::usage(format!("{setting} was not used: {}", unknown("kernel", &setting.choice.kernel, launched)))
        };
        let files = self.replacements.iter().filter(|file| self.launches_of(file).next().is_none());
        settings
            .map(of_setting)
            .chain(files.map(|file| match file.original {
                Some(_) => Error::file(&file.path, "the program launched no kernel of the text that it is a copy of"),
                None => Error::file(&file.path, "the program launched none of its kernels"),
            }))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Changes that know one launch, of a kernel `k` with a macro `N`.
    fn with_launch() -> (Changes, Snapshot) {
        let source = b"kernel void k() { int n = N; }".to_vec();
        let unit = wire::Unit { source, options: "-DN=0".to_owned(), folder: Vec::new(), headers: Vec::new() };
        let programs = Programs::default();
        let launch = Snapshot { kernel: "k".to_owned(), program: Some(programs.compile(&unit)), ..Snapshot::default() };
        let mut changes = Changes::new(programs);
        changes.of(&launch);
        (changes, launch)
    }

    #[test]
    fn one_turns_build_does_not_stand_in_for_another_turns() {
        let (mut changes, launch) = with_launch();
        changes.settings = ["k@1/2.N=1", "k@2/2.N=2", "k.N=3"].map(|text| text.parse().unwrap()).into();
        let choice = changes.settings[0].choice.clone();
        let running = [Change { choice, values: Vec::new(), build: 99, program: 99, is_withdrawn: false }];
        let target = changes.resolve(launch, &running);
        assert!(target.is_building && target.changes == running);
    }

    #[test]
    fn dragging_a_macro_keeps_the_program_and_only_the_latest_revisions() {
        let (mut changes, _) = with_launch();
        for value in 1..=1000 {
            changes.settings = vec![format!("k.N={value}").parse().unwrap()];
            changes.refresh();
        }
        let kept = (0..=1000).filter_map(|number| changes.programs.get(number));
        let values: Vec<u32> = kept.map(|program| program.defines_of("k")[0].1.parse().unwrap()).collect();
        assert_eq!(values, [0].into_iter().chain(745..=1000).collect::<Vec<_>>());
    }
}
