//! A stage's keys: its controls, its defines, and where its resources come from.

use super::{Guesser, PassKernel, WORK_GROUP};
use crate::compute::ParameterKind;
use crate::error::{Error, Result};
use crate::params::{Kind, Param, Value};
use crate::pipeline::control::{Shape, plain_param};
use crate::pipeline::launch_file::{INPUT, PREVIOUS, PassKey, ResourceKey, ResourceSpec, Term};

impl Guesser<'_> {
    fn add_param(&mut self, param: Param) -> Result<()> {
        let key = &param.key;
        let refuse = |message| Err(Error::at(self.text.source.location(1), message));
        match self.plan.params.iter_mut().find(|known| known.key == *key) {
            _ if key == "variant" || key == WORK_GROUP => {
                return refuse(format!("`{key}` is one of clscope's own keys; give it a value with arg.{key}="));
            }
            Some(known) if known.kind == param.kind => {}
            // Kernels may declare one control as different integer types.
            Some(Param { kind: Kind::Integer { min, max, .. }, .. })
                if let Kind::Integer { min: least, max: most, .. } = param.kind =>
            {
                *min = least.max(*min);
                *max = most.min(*max);
            }
            Some(_) => return refuse(format!("`{key}` has different types in different places")),
            None => self.plan.params.push(param),
        }
        Ok(())
    }

    pub(super) fn add_control(&mut self, key: &str, shape: Shape, kernel: &PassKernel) -> Result<()> {
        let mut param = self.declarations.param(key, key, shape)?;
        let is_transition =
            key == "progress" && kernel.signature.arguments.iter().filter(|argument| argument.is_image()).count() == 3;
        let is_declared = self.declarations.declares(key);
        if !is_declared && is_transition && shape == Shape::Real {
            let help = "How far the transition is. FFmpeg runs it from 1 to 0.";
            param = Param::new(key, Kind::Real { min: 0.0, max: 1.0 }, Value::Number(0.5), help);
        } else if !is_declared && !self.plan.undeclared.iter().any(|known| known == key) {
            self.plan.undeclared.push(key.to_owned());
        }
        self.add_param(param)
    }

    /// Adds the keys that no argument has brought.
    pub(super) fn list_controls(&mut self, kernels: &[PassKernel]) -> Result<()> {
        let named = self
            .plan
            .launch
            .fields()
            .flat_map(|field| field.term.names())
            .map(|name| name.split('.').next().unwrap_or_default().to_owned());
        let names: Vec<String> = self.plan.launch.params.iter().map(|(name, _)| name.clone()).chain(named).collect();
        for name in names {
            let is_known = self.plan.params.iter().any(|param| param.key == name)
                || self.plan.defines.iter().any(|define| define.name == name);
            let is_in_launch_file = self.plan.launch.params.iter().any(|(known, _)| *known == name);
            let is_built_in = matches!(&name[..], "width" | "height" | "frame" | "time" | "mouse")
                || self.plan.launch.resource(&name).is_some();
            if !is_known
                && (is_in_launch_file || (self.declarations.declares(&name) && !is_built_in))
                && self.plan.launch.resource(&name).is_none()
            {
                self.add_param(self.declarations.param(&name, &name, self.shape_of(&name, kernels))?)?;
            }
        }
        for resource in self.plan.launch.resources.clone() {
            self.source_key(&resource, kernels)?.map_or(Ok(()), |param| self.add_param(param))?;
        }
        let position = |key: &str| {
            kernels.iter().flat_map(|kernel| &kernel.signature.arguments).position(|argument| argument.name == key)
        };
        self.plan.params.sort_by_key(|param| position(&param.key).unwrap_or(usize::MAX));
        self.plan.defines.clone().into_iter().try_for_each(|define| self.add_param(define.param))?;

        let is_free = |kernel: &PassKernel| {
            let is_given = |group: &super::Field| group.origin != super::Origin::Key(WORK_GROUP.to_owned());
            !self.fixes_group(kernel) && !self.pass(kernel).fields.get(&PassKey::Group).is_some_and(is_given)
        };
        if kernels.iter().any(is_free) {
            let help = "The work-group size of the passes that have none of their own. The tuner sets it.";
            self.plan.params.push(Param::new(WORK_GROUP, Kind::Group, Value::Name("auto".to_owned()), help));
        }
        Ok(())
    }

    /// Lists the keys that must be known before anything is built. Used after a failure, which the compiler's
    /// signatures may yet fix.
    pub(super) fn list_declared_keys(&mut self) {
        let resources = self.plan.launch.resources.clone();
        let sources: Vec<Param> =
            resources.iter().filter_map(|resource| self.source_key(resource, &[]).ok()?).collect();
        for param in sources.into_iter().chain(self.plan.defines.iter().map(|define| define.param.clone())) {
            if self.plan.params.iter().all(|known| known.key != param.key) {
                self.plan.params.push(param);
            }
        }
    }

    /// A control's shape: that of an argument or a member which is bound directly to it. Otherwise it is real if only
    /// real arguments use it.
    fn shape_of(&self, name: &str, kernels: &[PassKernel]) -> Shape {
        let mut reals = 0;
        for (kernel, argument) in
            kernels.iter().flat_map(|kernel| kernel.signature.arguments.iter().map(move |argument| (kernel, argument)))
        {
            if let Some(Term::Table(entries)) = self.pass(kernel).arg(&argument.name).map(|field| &field.term) {
                let members = argument.data_type.members();
                let entry = entries.iter().find(|(_, term)| term.as_text() == Some(name));
                if let Some(member) = entry.and_then(|(key, _)| members.iter().find(|member| member.name == *key)) {
                    return member.numeric.into();
                }
            }
            let numeric = argument.data_type.numeric().filter(|_| argument.kind == ParameterKind::Value);
            match self.pass(kernel).arg(&argument.name).zip(numeric) {
                Some((field, numeric)) if field.term.as_text() == Some(name) => return numeric.into(),
                Some((field, numeric)) => {
                    reals += usize::from(numeric.float && field.term.names().iter().any(|used| used == name))
                }
                None => {}
            }
        }
        let uses = self.plan.launch.fields().filter(|field| field.term.names().iter().any(|used| used == name)).count();
        if reals > 0 && reals == uses { Shape::Real } else { Shape::Any }
    }

    /// A resource that comes from outside the stage is also a key.
    fn source_key(&mut self, resource: &ResourceSpec, kernels: &[PassKernel]) -> Result<Option<Param>> {
        let Some(field) = resource.get(ResourceKey::From) else { return Ok(None) };
        let name = &resource.name;
        let from = field.text("a file, a stage such as \"@0\", or a resource")?;
        let arguments = || kernels.iter().flat_map(|kernel| &kernel.signature.arguments);
        let is_further_input = from == INPUT
            && (!field.is_guess() || arguments().any(|argument| argument.name == *name && name != "output"));
        if (from == INPUT && !is_further_input)
            || from == PREVIOUS
            || (from != INPUT && self.plan.launch.resource(from).is_some())
        {
            return Ok(None);
        }
        let is_table = arguments().any(|argument| {
            argument.name == *name && (argument.kind == ParameterKind::Constant || argument.type_name == "float")
        });
        let is_guessed_data = field.is_guess() && from != INPUT;
        if field.is_guess() && !self.declarations.declares(name) {
            self.plan.undeclared.push(name.clone());
        }
        let mut param = if is_guessed_data {
            return self.declarations.param(name, name, Shape::Table).map(Some);
        } else if resource.get(ResourceKey::Type).is_some() && (is_table || from.starts_with('[')) {
            plain_param(name, Shape::Table)
        } else {
            Param::new(name, Kind::Input, Value::Name(INPUT.to_owned()), "")
        };
        param.help = format!("Where `{name}` comes from.");
        let folder = if matches!(field.origin, super::Origin::Key(_)) { "".as_ref() } else { self.text.folder() };
        param.default = param.parse(from, folder).map_err(|error| field.error(error))?;
        Ok(Some(param))
    }
}
