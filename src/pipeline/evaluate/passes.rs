//! Each pass's range, work-group and arguments.

use clap::ValueEnum;

use super::Evaluator;
use super::scope::with_length;
use crate::compute::{Addressing, ImageKind, ParameterKind, SamplerState};
use crate::error::{Diagnostic, Error, Result, unknown};
use crate::files::extension;
use crate::lang::{self, Member, Numeric, Type};
use crate::media::Size;
use crate::pipeline::dispatch::{self, MOST_ITEMS};
use crate::pipeline::expression::{Expression, Number};
use crate::pipeline::graph::{Argument, Binding, Contents, MOST_REPEATS, Pass, Pipeline, ResourceId, Scalar, Shape};
use crate::pipeline::launch_file::{Field, Origin, PassKey, PassSpec, ResourceKey, Term};
use crate::pipeline::{Direction, WORK_GROUP};

impl Evaluator<'_> {
    /// The work-group that the launch file or the kernel fixes.
    pub(super) fn fixed_group(&self, spec: &PassSpec) -> Result<Option<Vec<usize>>> {
        let kernel = self.context.program.kernel(&spec.kernel)?;
        let required = kernel
            .required_group
            .map(|group| group[..1 + group.iter().rposition(|side| *side > 1).unwrap_or(0)].to_vec());
        let device = self.context.device;
        let limit = if device.quirks().understates_group_limit { device.group_limit() } else { kernel.group_limit };
        let too_large = |group: &[usize]| {
            format!(
                "a work-group of {group:?} is too large: `{}` can have {} work-items here, and {:?} along the axes",
                spec.kernel, limit.items, limit.sides
            )
        };
        let Some(field) = spec.fields.get(&PassKey::Group) else {
            return match required {
                Some(group) if !limit.allows(&group) => {
                    Err(Error::system(format!("{}. Lower its reqd_work_group_size", too_large(&group))))
                }
                required => Ok(required),
            };
        };
        let group = self.counts(field, None, [1, 3], [1, MOST_ITEMS])?;
        let padded = |group: &[usize]| [0, 1, 2].map(|axis| group.get(axis).copied().unwrap_or(1));
        if let Some(required) = required.filter(|required| padded(required) != padded(&group)) {
            return Err(field.error(format!("`{}` requires a work-group of {required:?}", spec.kernel)));
        }
        if limit.allows(&group) { Ok(Some(group)) } else { Err(field.error(too_large(&group))) }
    }

    pub(super) fn pass(&self, index: usize, pipeline: &mut Pipeline) -> Result<Pass> {
        let plan = self.context.plan;
        let spec = &plan.launch.passes[index];
        let signature = plan.reflection.kernel(&spec.kernel).ok_or_else(|| Error::internal("a pass has no kernel"))?;
        let group = self.fixed_group(spec)?;
        let expressions = |key: PassKey, most: usize, bounds: [usize; 2]| -> Result<Vec<Expression>> {
            let Some(field) = spec.fields.get(&key) else { return Ok(Vec::new()) };
            let resolve = |expression| match self.resolve(expression, field, group.as_deref())? {
                resolved
                    if resolved.constant().is_some()
                        || resolved.names().iter().any(|name| name.starts_with("group.")) =>
                {
                    let count = dispatch::count(self.constant(&resolved, field, None)?, bounds);
                    Ok(Expression::Number(
                        count.map_err(|cause| field.error(format!("in {}, {cause}", field.term)))?.into(),
                    ))
                }
                resolved => Ok(resolved),
            };
            with_length(field, [1, most])?.iter().map(resolve).collect()
        };
        let mut range = expressions(PassKey::Range, 3, [1, MOST_ITEMS])?;
        let dimensions = group
            .iter()
            .flat_map(|group| group.iter().rposition(|side| *side > 1))
            .fold(range.len(), |most, axis| most.max(axis + 1));
        if let Some(field) = spec.fields.get(&PassKey::Group).filter(|_| dimensions > range.len()) {
            return Err(
                field.error(format!("the work-group has {dimensions} dimensions, and the range has {}", range.len()))
            );
        }
        range.resize(dimensions, Expression::Number(Number::Integer(1)));

        let argument = |(at, argument): (usize, &lang::Argument)| {
            let field = spec.arg(&argument.name).ok_or_else(|| Error::internal("an argument was not guessed"))?;
            self.argument(argument, field, plan.directions[index][at], group.as_deref(), pipeline)
        };
        let mut args: Vec<Argument> = signature.arguments.iter().enumerate().map(argument).collect::<Result<_>>()?;
        if let Some(field) = spec.fields.get(&PassKey::SubBuffers) {
            self.narrow_to_sub_buffers(field, signature, &mut args, pipeline)?;
        }
        let picture = |is_written: bool| {
            let binding =
                |at: &usize| args[*at].binding().filter(|binding| (binding.direction != Direction::Read) == is_written);
            let pictures = (0..args.len()).filter(|at| {
                binding(at).is_some_and(|binding| {
                    binding.sub_buffer.is_none() && pipeline.resource(binding.id).shape.picture().is_some()
                })
            });
            pictures.min_by_key(|at| {
                binding(at).map(|binding| Some(binding.id) != self.id(crate::pipeline::launch_file::OUTPUT))
            })
        };
        let while_changed =
            spec.fields.get(&PassKey::While).map(|field| self.flag_resource(field, &args, pipeline)).transpose()?;
        let once = while_changed.is_none().then_some(Expression::Number(Number::Integer(1)));
        let mut pass = Pass {
            kernel: spec.kernel.clone(),
            location: if let Origin::File(location) = &spec.origin {
                location.clone()
            } else {
                pipeline.source.location(signature.line)
            },
            args_location: signature.arguments.iter().zip(&args).rev().find_map(|(argument, given)| {
                let field = spec.arg(&argument.name).filter(|_| given.binding().is_some())?;
                if let Origin::File(location) = &field.origin { Some(location.clone()) } else { None }
            }),
            range,
            offset: expressions(PassKey::Offset, 3, [0, MOST_ITEMS])?,
            preferred_group: None,
            repeat: expressions(PassKey::Repeat, 1, [0, MOST_REPEATS])?.pop().or(once),
            swap: spec.fields.get(&PassKey::Swap).map(|field| self.swap(field, pipeline)).transpose()?,
            while_changed,
            input: picture(false),
            output: picture(true),
            should_cover_output: false,
            group,
            args,
        };
        let sizes: Option<Vec<usize>> =
            pass.range.iter().map(|size| Some(size.constant()?.integer() as usize)).collect();
        if let Some((sizes, field)) = sizes.as_ref().zip(spec.fields.get(&PassKey::Range)) {
            dispatch::check_items(sizes, pass.group.as_deref()).map_err(|cause| field.error(cause))?;
        }
        self.prefer_tuned_group(&mut pass, sizes.as_deref(), &mut pipeline.warnings);
        pipeline.warnings.extend(aliased_image(&pass, pipeline));
        Ok(pass)
    }

    /// Uses the tuner's work-group where it divides the range. This kernel need not check its bounds, so its range must
    /// stay exact. A kernel whose result depends on its work-group gets the tuner's as its `group` instead.
    fn prefer_tuned_group(&self, pass: &mut Pass, range: Option<&[usize]>, warnings: &mut Vec<Diagnostic>) {
        let tuned = self.context.values.given.get(WORK_GROUP).and_then(|value| value.to_string().parse::<Size>().ok());
        let Some(tuned) = tuned.filter(|_| pass.group.is_none()) else { return };
        let group = if pass.range.len() == 1 { vec![tuned.area()] } else { vec![tuned.width, tuned.height] };
        if let Some(range) = range.filter(|range| !dispatch::divides(&group, range) && warnings.is_empty()) {
            let message = format!(
                "{WORK_GROUP}={tuned} does not divide the range {range:?} of `{}`, so another size is used. That changes no pixel",
                pass.kernel
            );
            let sides: Vec<String> = group.iter().map(usize::to_string).collect();
            warnings.push(Diagnostic::launch_warning(message, [format!("pass.group={}", sides.join(":"))]));
        }
        pass.preferred_group = Some(group);
    }

    fn narrow_to_sub_buffers(
        &self,
        field: &Field,
        signature: &lang::Signature,
        args: &mut [Argument],
        pipeline: &Pipeline,
    ) -> Result<()> {
        let Term::Table(entries) = &field.term else {
            return Err(field.error("`sub_buffers` should be like { name = [origin, bytes] }"));
        };
        for (name, term) in entries {
            let at = signature.arguments.iter().position(|argument| argument.name == *name);
            let Some(Argument::Resource(binding @ Binding { image: None, .. })) = at.map(|at| &mut args[at]) else {
                return Err(field.error(format!("`{name}` is not a pointer argument that is bound to a resource")));
            };
            let whole = pipeline.resource(binding.id).shape.bytes();
            let part = self.counts(&Field { term: term.clone(), ..field.clone() }, None, [2, 2], [0, whole])?;
            if part[1] == 0 || part[0] + part[1] > whole {
                return Err(field.error(format!("{term} is not an origin and a size inside {whole} bytes")));
            }
            binding.sub_buffer = Some([part[0], part[1]]);
        }
        Ok(())
    }

    fn resource_named(&self, name: &str, field: &Field) -> Result<ResourceId> {
        self.id(name).ok_or_else(|| field.error(unknown("resource", name, self.context.plan.launch.resource_names())))
    }

    fn swap(&self, field: &Field, pipeline: &Pipeline) -> Result<[ResourceId; 2]> {
        let [first, second] = field.texts("two resources")?[..] else {
            return Err(field.error("`swap` takes two resources"));
        };
        let ids = [self.resource_named(first, field)?, self.resource_named(second, field)?];
        let [one, other] = ids.map(|id| &pipeline.resource(id).shape);
        if first == second || one.extent() != other.extent() || one.element_bytes() != other.element_bytes() {
            return Err(field.error(format!(
                "`swap` takes two resources that are alike, but `{first}` is {one} and `{second}` is {other}"
            )));
        }
        Ok(ids)
    }

    fn flag_resource(&self, field: &Field, args: &[Argument], pipeline: &Pipeline) -> Result<ResourceId> {
        let name = field.text("a resource")?;
        let id = self.resource_named(name, field)?;
        match &pipeline.resource(id).shape {
            shape if shape.count() != 1 => {
                Err(field.error(format!("`while` takes a resource of one element, and `{name}` is {shape}")))
            }
            _ if !args.iter().filter_map(Argument::binding).any(|binding| binding.id == id && binding.may_write) => {
                Err(field.error(format!("no argument of this pass can write `{name}`, so it would never repeat")))
            }
            _ => Ok(id),
        }
    }

    fn argument(
        &self,
        argument: &lang::Argument,
        field: &Field,
        direction: Direction,
        group: Option<&[usize]>,
        pipeline: &Pipeline,
    ) -> Result<Argument> {
        let name = &argument.name;
        let is_resource =
            field.term.as_text().is_some_and(|text| self.id(text).is_some() && self.control(text).is_none());
        Ok(match argument.kind {
            ParameterKind::Sampler => Argument::Sampler(parse_sampler(field)?),
            ParameterKind::Local | ParameterKind::Value if is_resource => {
                return Err(field.error(format!(
                    "`{name}` is a {argument}, which takes a number and not the resource {}",
                    field.term
                )));
            }
            ParameterKind::Local => {
                let in_bytes = field.term.as_text().and_then(|text| text.strip_suffix(" bytes"));
                let size = in_bytes.map_or(field.clone(), |text| Field { term: Term::text(text), ..field.clone() });
                let count = self.resolve(&with_length(&size, [1, 1])?[0], field, group)?;
                // The `pixel` of `pixel.h` has at most 16 bytes.
                let declared = argument.data_type.bytes().unwrap_or(if argument.type_name == "void" { 1 } else { 16 });
                let element_bytes = if in_bytes.is_some() { 1 } else { declared };
                let most = self.context.device.local_bytes / element_bytes;
                if let Some(Err(cause)) = count.constant().map(|count| dispatch::count(count, [1, most])) {
                    return Err(field.error(format!("the elements of `{name}` in the device's local memory: {cause}")));
                }
                Argument::Local { element_bytes, count }
            }
            ParameterKind::Value
                if let Some(digits) = field.term.as_text().and_then(|text| text.strip_prefix("hex ")) =>
            {
                raw_value(argument, digits).map_err(|cause| field.error(format!("`{name}`: {cause}")))?
            }
            ParameterKind::Global { .. } | ParameterKind::Constant if field.term.is_null() => Argument::Null,
            ParameterKind::Value | ParameterKind::Unsupported => {
                let bytes = argument
                    .data_type
                    .bytes()
                    .ok_or_else(|| field.error(format!("the size of `{name}`, a {argument}, is not known")))?;
                Argument::Value { bytes, scalars: self.scalars(&field.term, &argument.data_type, field, group)? }
            }
            ParameterKind::Global { .. } | ParameterKind::Constant | ParameterKind::Image(_) => {
                let id = self.resource_named(field.text("a resource")?, field)?;
                let image = self
                    .check_memory(argument, &pipeline.resource(id).shape)
                    .map_err(|cause| field.error(format!("`{name}`: {cause}")))?;
                self.refuse_curves_as_volume(field, argument, &pipeline.resource(id).shape)?;
                Argument::Resource(Binding { id, image, may_write: argument.may_write(), direction, sub_buffer: None })
            }
        })
    }

    /// Looked up as a 3-D table, a 1-D one would give every channel the red one's value.
    fn refuse_curves_as_volume(&self, field: &Field, argument: &lang::Argument, shape: &Shape) -> Result<()> {
        let resource = self.context.plan.launch.resource(field.text("a resource")?);
        let from = resource.and_then(|resource| resource.text_of(ResourceKey::From)).unwrap_or_default();
        let image = ImageKind::named(&argument.type_name).and_then(|kind| shape.image(kind));
        let is_row = image.is_some_and(|image| image.extent[1..] == [1, 1]);
        if is_row && argument.type_name == "image3d_t" && extension(from.as_ref()) == "cube" {
            let cause = "takes a 3-D table, and this .cube holds three curves; the gallery's lut.cl applies both";
            return Err(field.error(format!("`{}` {cause}", argument.name)));
        }
        Ok(())
    }

    /// Checks that a resource suits an argument, and returns the kind of image that the argument is, if any.
    fn check_memory(&self, argument: &lang::Argument, shape: &Shape) -> Result<Option<ImageKind>, String> {
        let device = self.context.device;
        // A CPU has no separate constant memory, whatever limit its driver reports.
        if argument.kind == ParameterKind::Constant && shape.bytes() > device.constant_bytes && !device.is_cpu() {
            return Err(format!(
                "{shape} takes {} bytes, and the device's constant memory has {}",
                shape.bytes(),
                device.constant_bytes
            ));
        }
        if !argument.is_image() {
            return Ok(None);
        }
        if shape.tail() > 0 {
            return Err(format!("an image has no bytes after its last pixel, and this {shape} has {}", shape.tail()));
        }
        let kind = ImageKind::named(&argument.type_name)
            .ok_or(format!("clscope has no images of type {}", argument.type_name))?;
        let image = shape
            .image(kind)
            .ok_or(format!("OpenCL has no image of {shape}: an image is gray, rg, rgba or bgra8, and never planar"))?;
        let limits = kind.limits(device);
        if image.extent.iter().zip(limits).any(|(side, limit)| *side > limit) {
            return Err(format!(
                "{shape} does not fit an {}, which on this device is at most {limits:?}",
                kind.type_name()
            ));
        }
        Ok(Some(kind))
    }

    /// The scalars of one value of `data_type`.
    pub(super) fn scalars(
        &self,
        term: &Term,
        data_type: &Type,
        field: &Field,
        group: Option<&[usize]>,
    ) -> Result<Vec<Scalar>> {
        let slots = data_type.scalars();
        let values = match term {
            Term::Table(_) if data_type.is_record() => {
                let members = data_type.members();
                let entries = flattened(term, "");
                if let Some((name, _)) =
                    entries.iter().find(|(name, _)| members.iter().all(|member| member.name != *name))
                {
                    return Err(field.error(format!(
                        "{data_type}: {}",
                        unknown("member", name, members.iter().map(|member| &member.name))
                    )));
                }
                let of_member = |member: &Member| match entries.iter().find(|(name, _)| *name == member.name) {
                    Some((_, term)) => self.lanes(term, member.scalar_offsets().count(), field),
                    None => Err(field.error(format!("{data_type} also has the member `{}`", member.name))),
                };
                members.iter().map(of_member).collect::<Result<Vec<_>>>()?.concat()
            }
            _ => self.lanes(term, slots.len(), field)?,
        };
        let scalar = |(&(numeric, offset), value): (&(Numeric, usize), Expression)| {
            let value = self.resolve(&value, field, group)?;
            match value.constant().filter(|_| !numeric.float) {
                Some(number) if !(numeric.range()[0]..=numeric.range()[1]).contains(&number.integer().into()) => {
                    Err(field.error(format!("{term} is {number}, which does not fit {numeric}")))
                }
                _ => Ok(Scalar { numeric, offset, value }),
            }
        };
        slots.iter().zip(values).map(scalar).collect()
    }

    /// `count` expressions: from a list, from a control of several numbers, or one for them all.
    fn lanes(&self, term: &Term, count: usize, field: &Field) -> Result<Vec<Expression>> {
        let control = term.as_text().and_then(|name| self.control(name.trim())).filter(|lanes| lanes.len() > 1);
        match (term, control) {
            // A colour has an alpha, even for a `float3`.
            (_, Some(lanes)) if lanes.len() == count || (lanes.len(), count) == (4, 3) => {
                Ok(lanes[..count].iter().copied().map(Expression::Number).collect())
            }
            (Term::Text(name), None) if name == "mouse" && count == 2 => {
                Ok(["mouse.x", "mouse.y"].map(|name| Expression::Name(name.to_owned())).to_vec())
            }
            (Term::List(_), _) if term.leaves().len() != count => {
                Err(field.error(format!("expected {count} numbers, not {term}")))
            }
            (Term::List(_), _) => {
                term.leaves().iter().map(|leaf| leaf.to_expression().map_err(|cause| field.error(cause))).collect()
            }
            _ => Ok(vec![term.to_expression().map_err(|cause| field.error(cause))?; count]),
        }
    }
}

/// The executor reads from a copy, so the picture is right here and would not be in another host.
fn aliased_image(pass: &Pass, pipeline: &Pipeline) -> Option<Diagnostic> {
    let images = || pass.bindings().filter(|binding| binding.image.is_some());
    let aliased = images().find(|one| one.may_write && images().any(|other| other.id == one.id && !other.may_write))?;
    let message = format!(
        "`{}` both reads and writes the image `{}`, which OpenCL leaves undefined. Here it reads a copy",
        pass.kernel,
        pipeline.resource(aliased.id).name
    );
    Some(Diagnostic::warning(
        Diagnostic::ALIASED_IMAGE,
        pass.args_location.clone().unwrap_or(pass.location.clone()),
        message,
    ))
}

/// A value that is given byte by byte, in the order of memory.
fn raw_value(argument: &lang::Argument, digits: &str) -> Result<Argument, String> {
    let bytes = hex::decode(digits.replace(' ', "")).map_err(|_| "`hex` takes two digits for each byte")?;
    if let Some(size) = argument.data_type.bytes().filter(|size| *size != bytes.len()) {
        return Err(format!("a {argument} has {size} bytes, and not {}", bytes.len()));
    }
    let numeric = Numeric::BYTE;
    let scalar =
        |(offset, byte): (usize, &u8)| Scalar { numeric, offset, value: Expression::Number(usize::from(*byte).into()) };
    Ok(Argument::Value { bytes: bytes.len(), scalars: bytes.iter().enumerate().map(scalar).collect() })
}

/// A table's entries, and those of the tables in it as `outer.inner`.
fn flattened<'a>(term: &'a Term, name: &str) -> Vec<(String, &'a Term)> {
    let Term::Table(entries) = term else { return vec![(name.to_owned(), term)] };
    entries.iter().flat_map(|(key, inner)| flattened(inner, format!("{name}.{key}").trim_start_matches('.'))).collect()
}

pub fn parse_sampler(field: &Field) -> Result<SamplerState> {
    let mut state = SamplerState { addressing: Addressing::ClampToEdge, is_linear: false, is_normalized: false };
    for word in field.texts("a sampler's words")?.join(" ").split([' ', '|', ',', '+']).filter(|word| !word.is_empty())
    {
        match word {
            "nearest" | "linear" => state.is_linear = word == "linear",
            "normalized" | "normalised" | "unnormalized" | "unnormalised" => {
                state.is_normalized = word.starts_with('n')
            }
            _ => {
                let known =
                    "none clamp_to_edge clamp repeat mirrored_repeat nearest linear normalized unnormalized".split(' ');
                state.addressing =
                    Addressing::from_str(word, false).map_err(|_| field.error(unknown("sampler word", word, known)))?;
            }
        }
    }
    if matches!(state.addressing, Addressing::Repeat | Addressing::MirroredRepeat) && !state.is_normalized {
        return Err(field.error("a sampler that repeats must also be `normalized`"));
    }
    Ok(state)
}

pub(super) fn mark_covered_outputs(pipeline: &mut Pipeline) {
    let should_cover = |pass: &Pass| {
        let Some(binding) = pass.output.and_then(|at| pass.args[at].binding()) else { return false };
        let resource = pipeline.resource(binding.id);
        let writers = pipeline.passes.iter().flat_map(Pass::changed).filter(|id| *id == binding.id).count();
        let runs_once = pass.repeat.as_ref().and_then(Expression::constant) == Some(Number::Integer(1));
        matches!(resource.contents, Contents::Unspecified)
            && !resource.is_kept
            && matches!(binding.direction, Direction::Write | Direction::Unknown)
            && pass.bindings().filter(|other| other.id == binding.id).count() == 1
            && writers == 1
            && runs_once
    };
    let marks: Vec<bool> = pipeline.passes.iter().map(should_cover).collect();
    for (pass, mark) in pipeline.passes.iter_mut().zip(marks) {
        pass.should_cover_output = mark;
    }
}
