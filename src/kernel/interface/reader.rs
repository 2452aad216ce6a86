//! Works out a kernel file's interface from its signatures and annotations.

use std::path::Path;

use super::{Binding, BoundKernel, DefineControl, FrameType, KernelInterface, Quantity, Role, WORK_GROUP};
use crate::compute::Source;
use crate::error::{Error, Result};
use crate::kernel::Numeric;
use crate::kernel::annotation::{Annotation, annotations, ends_here, resembles, split_identifier};
use crate::kernel::control::{Conformance, ControlText, Shape, plain_param};
use crate::kernel::signature::{Argument, Signature, Space, signatures};
use crate::media::Sample;
use crate::params::{Kind, Param, Value};
use crate::syntax::{Definition, Rewriter};

pub fn read(source: &Source) -> Result<KernelInterface> {
    let code = Rewriter::new(&source.text);
    let kernels = signatures(&source.text);
    let definitions = code.definitions();
    let mut annotations = annotations(&source.text);
    annotations.retain(|annotation| !documents_a_parameter(annotation, &definitions, &kernels));
    let mut reader = Reader { source, annotations, interface: KernelInterface::default() };
    for signature in reader.pass_order(&kernels)? {
        let bindings = reader.bind_arguments(signature)?;
        reader.interface.passes.push(BoundKernel { signature: signature.clone(), bindings });
    }
    reader.read_defines(&code, &kernels)?;
    reader.read_output_format()?;
    let fixes_group = |at: usize| {
        code.is_call(at) && !code.tokens[at].in_directive && matches!(code.text(at), "reqd_work_group_size" | "GROUP")
    };
    if !(0..code.tokens.len()).any(fixes_group) {
        let help = "The work-group that the tuner found. One that does not divide the frame is passed over.";
        reader.interface.params.push(Param::new(WORK_GROUP, Kind::Group, Value::Name("auto".to_owned()), help));
    }
    Ok(reader.interface)
}

fn is_kernel_argument(name: &str, kernels: &[Signature]) -> bool {
    kernels.iter().flat_map(|kernel| &kernel.arguments).any(|argument| argument.name == name)
}

/// Whether a `@param` comment is about a parameter of a helper or a macro, and so is not a control.
fn documents_a_parameter(annotation: &Annotation, definitions: &[Definition], kernels: &[Signature]) -> bool {
    let name = annotation.name();
    let is_helper = |definition: &&Definition| kernels.iter().all(|kernel| kernel.name != definition.name);
    let next = definitions.iter().find(|definition| definition.line >= annotation.line).filter(is_helper);
    let is_about_next = next.is_some_and(|definition| definition.has_parameter(name));
    let is_complete = ControlText::new(annotation.after_name()).conformance() == Conformance::Complete;
    match annotation.word {
        "param" if is_kernel_argument(name, kernels) => is_about_next && annotation.is_doc_comment && !is_complete,
        "param" => {
            let of_a_function = |definition: &Definition| !definition.is_macro && definition.has_parameter(name);
            (is_about_next && !is_complete) || definitions.iter().any(of_a_function)
        }
        _ => false,
    }
}

/// An annotation that may declare a control.
struct ControlComment<'a> {
    annotation: Annotation<'a>,
    text: ControlText<'a>,
}

impl ControlComment<'_> {
    /// Whether it gives a domain or a default.
    fn declares(&self) -> bool {
        self.text.conformance() >= if self.annotation.is_doc_comment { Conformance::Strict } else { Conformance::Loose }
    }

    /// Whether it can only be meant for clscope, so that a mistake in it is an error.
    fn is_certain(&self) -> bool {
        self.text.conformance()
            >= if self.annotation.is_doc_comment { Conformance::Complete } else { Conformance::Strict }
    }
}

struct Reader<'a> {
    source: &'a Source,
    annotations: Vec<Annotation<'a>>,
    interface: KernelInterface,
}

impl<'a> Reader<'a> {
    fn error(&self, line: usize, message: impl std::fmt::Display) -> Error {
        Error::at(self.source.location(line), message)
    }

    fn with_word(&self, word: &'static str) -> impl Iterator<Item = Annotation<'a>> {
        self.annotations.iter().copied().filter(move |annotation| annotation.word == word)
    }

    fn control_comments(&self) -> impl Iterator<Item = ControlComment<'a>> {
        let annotations = self.annotations.iter().filter(|annotation| matches!(annotation.word, "param" | "define"));
        annotations.map(|&annotation| ControlComment { annotation, text: ControlText::new(annotation.after_name()) })
    }

    /// A declaration is preferred to prose about the same name.
    fn control_comment(&self, name: &str) -> Option<ControlComment<'a>> {
        let comments = self.control_comments().filter(|comment| comment.annotation.name() == name);
        comments.min_by_key(|comment| (!comment.is_certain(), !comment.declares()))
    }

    fn pass_order<'k>(&self, kernels: &'k [Signature]) -> Result<Vec<&'k Signature>> {
        if kernels.is_empty() {
            return Err(self.error(1, "there is no `kernel void` function to run"));
        }
        let find = |name: &str| kernels.iter().find(|kernel| kernel.name == name);
        let is_like_a_kernel = |name: &&str| kernels.iter().any(|kernel| resembles(name, &kernel.name));
        for annotation in self.with_word("passes") {
            let names: Vec<&str> = annotation.rest.split([' ', ',', '\t']).filter(|name| !name.is_empty()).collect();
            let is_a_list =
                names.len() == 1 || 2 * names.iter().copied().filter(is_like_a_kernel).count() >= names.len();
            match names.iter().find(|name| find(name).is_none()) {
                None if !names.is_empty() => return Ok(names.into_iter().filter_map(find).collect()),
                Some(name) if is_a_list && !annotation.is_doc_comment => {
                    return Err(self.error(annotation.line, format!("@passes: there is no kernel `{name}`")));
                }
                _ => {}
            }
        }
        Ok(kernels.iter().collect())
    }

    fn read_output_format(&mut self) -> Result<()> {
        for annotation in self.with_word("output").collect::<Vec<_>>() {
            let stands_alone = ends_here(annotation.after_name());
            let is_near_miss = |name| ["gray", "grey", "float"].iter().any(|known| resembles(name, known));
            match annotation.name() {
                _ if annotation.is_doc_comment && !stands_alone => {}
                "gray" | "grey" => self.interface.gray_output = true,
                "float" => self.interface.float_output = true,
                other if stands_alone && is_near_miss(other) => {
                    return Err(self.error(annotation.line, format!("@output takes `gray` or `float`, not `{other}`")));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn bind_arguments(&mut self, signature: &Signature) -> Result<Vec<Binding>> {
        let arguments = &signature.arguments;
        let types: Vec<Option<FrameType>> = arguments
            .iter()
            .map(|argument| self.frame_type(argument).filter(|_| !self.is_declared_table(argument, arguments)))
            .collect();
        let unnamed: Vec<usize> =
            (0..arguments.len()).filter(|&at| types[at].is_some() && named_role(&arguments[at]).is_none()).collect();
        // Where no frame is marked as read only, the first of two is the input.
        let input =
            unnamed.iter().find(|&&at| arguments[at].read_only).or(unnamed.first().filter(|_| unnamed.len() > 1));
        let output = *unnamed.iter().find(|&at| !arguments[*at].read_only && Some(at) != input).ok_or_else(|| {
            let advice = "add a write_only image2d_t, or a global pointer that is not const";
            self.error(signature.line, format!("`{}` has no output: {advice}", signature.name))
        })?;
        let is_ffmpeg_form =
            output == 0 && input == Some(&2) && types[0] == Some(FrameType::Image) && arguments[1].type_name == "uint";

        let mut bindings = Vec::new();
        for (at, argument) in arguments.iter().enumerate() {
            let role = named_role(argument)
                .or((Some(&at) == input).then_some(Role::Input))
                .or((at == output).then_some(Role::Output));
            bindings.push(match (types[at], role) {
                (Some(frame_type), Some(role)) => Binding::Frame(role, frame_type),
                _ => self.bind_other(argument, arguments, is_ffmpeg_form && at == 1)?,
            });
        }
        Ok(bindings)
    }

    fn frame_type(&self, argument: &Argument) -> Option<FrameType> {
        let sample = match argument.type_name.trim_end_matches('4') {
            "image2d_t" => return Some(FrameType::Image),
            _ if argument.space != Space::Global => return None,
            "pixel" | "out_pixel" => return Some(FrameType::Native),
            "uchar" => Sample::U8,
            "ushort" => Sample::U16,
            "float" => Sample::F32,
            _ => return None,
        };
        let is_interleaved = self.with_word("interleaved").any(|found| !found.is_doc_comment || found.rest.is_empty());
        Some(FrameType::Buffer { sample, colour: is_interleaved || argument.type_name.ends_with('4') })
    }

    /// A `global const float *` could be a grey frame or a table, and an annotation makes it a table.
    fn is_declared_table(&self, argument: &Argument, all: &[Argument]) -> bool {
        let is_plain_input = |other: &Argument| {
            other.read_only
                && named_role(other).is_none()
                && self.frame_type(other).is_some()
                && self.control_comment(&other.name).is_none()
        };
        let makes_table = |comment: ControlComment| match comment.text.conformance() {
            Conformance::Prose => !comment.annotation.is_doc_comment && all.iter().any(is_plain_input),
            _ => comment.text.has_default(),
        };
        argument.type_name == "float"
            && argument.read_only
            && self.control_comment(&argument.name).is_some_and(makes_table)
    }

    fn bind_other(&mut self, argument: &Argument, all: &[Argument], is_frame_index: bool) -> Result<Binding> {
        let Argument { name, type_name, space, read_only, line } = argument;
        match (space, Numeric::named(type_name)) {
            (Space::Private, Some(numeric)) => {
                let is_declared = self.control_comment(name).is_some_and(|comment| comment.declares());
                let built_in =
                    if is_frame_index && !is_declared { Some(Quantity::FrameIndex) } else { named_quantity(name, all) };
                if built_in.is_none() {
                    self.add_control(name, name, numeric.into())?;
                }
                Ok(Binding::Number(built_in.unwrap_or_else(|| Quantity::Param(name.clone())), numeric))
            }
            (Space::Constant | Space::Global, _) if type_name == "float" && *read_only => {
                self.add_control(name, name, Shape::Table).map(|()| Binding::Table(name.clone()))
            }
            (Space::Local, numeric) => {
                // The size of a user's own type is not known, so it gets that of the largest pixel.
                Ok(Binding::Local { element_bytes: numeric.map_or(16, Numeric::size), count: self.local_count(name)? })
            }
            _ => {
                let known = "A kernel takes one input and one output (image2d_t, or global uchar4, float4, uchar or float), \
                    `previous`, `original`, `constant float *`, local pointers and numbers";
                Err(self.error(*line, format!("nothing can be bound to `{name}`, of type {type_name}. {known}")))
            }
        }
    }

    fn local_count(&self, name: &str) -> Result<Option<usize>> {
        let Some(annotation) = self.with_word("local").find(|annotation| annotation.name() == name) else {
            return Ok(None);
        };
        let (count, rest) = split_identifier(annotation.after_name().trim_start());
        match count.parse::<u32>() {
            Ok(count @ 1..) => Ok(Some(count as usize)),
            _ if annotation.is_doc_comment || rest.contains(' ') => Ok(None),
            _ => Err(self.error(annotation.line, format!("@local {name} needs a number of elements"))),
        }
    }

    fn declared_param(&self, name: &str, key: &str, shape: Shape) -> Result<Option<Param>> {
        let Some(comment) = self.control_comment(name) else { return Ok(None) };
        let folder = self.source.files[0].parent().unwrap_or(Path::new(""));
        match comment.text.to_param(key, shape, folder) {
            Ok(param) if comment.declares() => Ok(Some(param)),
            Err(cause) if comment.is_certain() => {
                Err(self.error(comment.annotation.line, format!("`{name}`: {cause}")))
            }
            _ => Ok(Some(Param { help: comment.annotation.after_name().trim().to_owned(), ..plain_param(key, shape) })),
        }
    }

    fn add_control(&mut self, name: &str, key: &str, shape: Shape) -> Result<()> {
        let param = self.declared_param(name, key, shape)?.unwrap_or_else(|| plain_param(key, shape));
        match self.interface.params.iter().find(|known| known.key == key) {
            _ if key == "variant" || key == WORK_GROUP => {
                return Err(self.error(1, format!("`{key}` is one of clscope's own keys; choose another name")));
            }
            Some(known) if known.kind != param.kind => {
                return Err(self.error(1, format!("`{key}` has different types in different places")));
            }
            Some(_) => {}
            None => self.interface.params.push(param),
        }
        Ok(())
    }

    /// A control that is no kernel's argument is a define.
    fn read_defines(&mut self, code: &Rewriter, kernels: &[Signature]) -> Result<()> {
        for comment in self.control_comments().collect::<Vec<_>>() {
            let Annotation { line, word, is_doc_comment, .. } = comment.annotation;
            let name = comment.annotation.name();
            if is_kernel_argument(name, kernels) || self.interface.defines.iter().any(|define| define.name == name) {
                continue;
            }
            let is_used = code.tokens.iter().any(|token| token.text == name);
            if !is_used && comment.is_certain() {
                return Err(
                    self.error(line, format!("`{name}` is neither an argument nor a define that the code uses"))
                );
            }
            // `@define` is no Doxygen command, and a name in capitals is seldom a parameter's.
            let is_like_a_macro = word == "define" || (!is_doc_comment && name == name.to_uppercase());
            let is_valid = comment.declares() && comment.text.to_param(name, Shape::Any, Path::new("")).is_ok();
            if is_used && (comment.is_certain() || is_like_a_macro || is_valid) {
                let key = name.to_lowercase();
                self.add_control(name, &key, Shape::Any)?;
                self.interface.defines.push(DefineControl { name: name.to_owned(), key });
            }
        }
        Ok(())
    }
}

fn named_role(argument: &Argument) -> Option<Role> {
    match argument.name.as_str() {
        "previous" => Some(Role::Previous),
        "original" => Some(Role::Original),
        _ => None,
    }
}

fn named_quantity(name: &str, all: &[Argument]) -> Option<Quantity> {
    let of_table = || {
        let is_table = |table| all.iter().any(|argument| argument.name == table && argument.space == Space::Constant);
        match name.rsplit_once('_').filter(|(table, _)| is_table(*table))? {
            (table, "width") => Some(Quantity::Columns(table.to_owned())),
            (table, "height") => Some(Quantity::Rows(table.to_owned())),
            (table, "count") => Some(Quantity::Count(table.to_owned())),
            _ => None,
        }
    };
    match name {
        "width" => Some(Quantity::Width),
        "height" => Some(Quantity::Height),
        "frame" => Some(Quantity::FrameIndex),
        "time" => Some(Quantity::Time),
        "mouse" => Some(Quantity::Mouse),
        _ => of_table(),
    }
}
