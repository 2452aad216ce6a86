//! What a kernel's annotations and its launch file's `[params]` declare.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::KernelText;
use super::control::{Conformance, ControlText, Shape, plain_param};
use super::launch_file::{LaunchFile, Origin, Term};
use crate::error::{Error, Result};
use crate::lang::annotation::{
    Annotation, annotations, ends_here, is_space, resembles, split_identifier, with_plain_spaces,
};
use crate::lang::{Argument, Numeric, Rewriter, Signature, Source};
use crate::params::Param;

/// A comment or an entry of `[params]` that may declare a control.
struct ControlDeclaration {
    name: String,
    /// What follows the name.
    text: String,
    origin: Origin,
    form: Form,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    LaunchFile,
    Comment { is_define: bool, is_doc_comment: bool },
}

impl ControlDeclaration {
    fn conformance(&self) -> Conformance {
        ControlText::new(&self.text).conformance()
    }

    fn is_doc_comment(&self) -> bool {
        matches!(self.form, Form::Comment { is_doc_comment: true, .. })
    }

    /// Whether it gives a domain or a default.
    fn declares(&self) -> bool {
        self.conformance() >= if self.is_doc_comment() { Conformance::Strict } else { Conformance::Loose }
    }

    /// Whether it can only be meant for clscope, so that a mistake in it is an error.
    fn is_certain(&self) -> bool {
        self.form == Form::LaunchFile
            || self.conformance() >= if self.is_doc_comment() { Conformance::Complete } else { Conformance::Strict }
    }
}

/// A control that is a build-time define.
#[derive(Clone, Debug, PartialEq)]
pub struct DefineControl {
    pub name: String,
    pub param: Param,
}

/// What `@output` says.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct OutputStyle {
    pub is_gray: bool,
    pub is_float: bool,
}

pub struct Declarations<'a> {
    source: &'a Source,
    folder: &'a Path,
    code: Rewriter<'a>,
    /// The signatures in the text, since a define must be known before anything can be built.
    kernels: Vec<Signature>,
    annotations: Vec<Annotation<'a>>,
    /// The declarations, with the launch file's first.
    controls: Vec<ControlDeclaration>,
    /// For each name, the index of the declaration that counts.
    preferred: HashMap<String, usize>,
}

fn argument_names(kernels: &[Signature]) -> HashSet<String> {
    kernels.iter().flat_map(|kernel| &kernel.arguments).map(|argument| argument.name.clone()).collect()
}

/// The annotations, without each `@param` that documents a parameter of a helper or a macro, and so is no control.
fn relevant_annotations<'a>(text: &'a str, code: &Rewriter, kernels: &[Signature]) -> Vec<Annotation<'a>> {
    let mut definitions = code.definitions();
    definitions.sort_by_key(|definition| definition.line);
    let kernel_names: HashSet<&str> = kernels.iter().map(|kernel| kernel.name.as_str()).collect();
    let arguments = argument_names(kernels);
    let functions = definitions.iter().filter(|definition| !definition.is_macro);
    let parameters: HashSet<&str> =
        functions.flat_map(|function| function.parameters.iter().flatten()).copied().collect();
    let documents_a_parameter = |annotation: &Annotation| {
        let name = annotation.name();
        let next = definitions.get(definitions.partition_point(|definition| definition.line < annotation.line));
        let is_about_next = next.is_some_and(|next| !kernel_names.contains(next.name) && next.has_parameter(name));
        let is_complete = ControlText::new(annotation.after_name()).conformance() == Conformance::Complete;
        if arguments.contains(name) {
            is_about_next && annotation.is_doc_comment && !is_complete
        } else {
            (is_about_next && !is_complete) || parameters.contains(name)
        }
    };
    annotations(text).into_iter().filter(|found| found.word != "param" || !documents_a_parameter(found)).collect()
}

impl<'a> Declarations<'a> {
    pub fn new(text: &'a KernelText, launch: &LaunchFile) -> Self {
        let source = &text.source;
        let code = Rewriter::new(&source.text);
        let kernels = code.signatures();
        let annotations = relevant_annotations(&source.text, &code, &kernels);
        let of_launch = launch.params.iter().map(|(name, field)| ControlDeclaration {
            name: name.clone(),
            text: match &field.term {
                Term::Text(text) if text.trim().parse::<f64>().is_err() => format!(" {text}"),
                Term::Switch(on) => format!(" bool = {on}"),
                value => format!(" = {}", value.to_typed().trim_matches('"')),
            },
            origin: field.origin.clone(),
            form: Form::LaunchFile,
        });
        let comments = annotations.iter().filter(|annotation| matches!(annotation.word, "param" | "define"));
        let of_comments = comments.map(|annotation| ControlDeclaration {
            name: annotation.name().to_owned(),
            text: with_plain_spaces(annotation.after_name()),
            origin: Origin::File(source.location(annotation.line)),
            form: Form::Comment { is_define: annotation.word == "define", is_doc_comment: annotation.is_doc_comment },
        });
        let controls: Vec<ControlDeclaration> = of_launch.chain(of_comments).collect();
        // A declaration is preferred to prose about the same name.
        let mut ranked: Vec<(usize, &ControlDeclaration)> = controls.iter().enumerate().collect();
        ranked
            .sort_by_cached_key(|(_, found)| (found.form != Form::LaunchFile, !found.is_certain(), !found.declares()));
        let preferred = ranked.into_iter().rev().map(|(index, control)| (control.name.clone(), index)).collect();
        Self { source, folder: text.folder(), code, kernels, annotations, controls, preferred }
    }

    fn error(&self, line: usize, message: impl std::fmt::Display) -> Error {
        Error::at(self.source.location(line), message)
    }

    fn with_word(&self, word: &'static str) -> impl Iterator<Item = Annotation<'a>> {
        self.annotations.iter().copied().filter(move |annotation| annotation.word == word)
    }

    fn control(&self, name: &str) -> Option<&ControlDeclaration> {
        Some(&self.controls[*self.preferred.get(name)?])
    }

    /// Whether the control has a domain or a default.
    pub fn declares(&self, name: &str) -> bool {
        self.control(name).is_some_and(ControlDeclaration::declares)
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.control(name).is_some()
    }

    /// A `global const float *` could be a grey frame or a table, and a declaration makes it a table.
    pub fn makes_table(&self, name: &str, has_other_input: bool) -> bool {
        self.control(name).is_some_and(|control| match control.conformance() {
            Conformance::Prose => !control.is_doc_comment() && has_other_input,
            _ => ControlText::new(&control.text).has_default(),
        })
    }

    /// The kernels that `@passes` lists, and its line.
    pub fn passes(&self, kernels: &[Signature]) -> Result<Option<(Vec<&'a str>, usize)>> {
        let known: HashSet<&str> = kernels.iter().map(|kernel| kernel.name.as_str()).collect();
        let is_like_a_kernel = |name: &&str| kernels.iter().any(|kernel| resembles(name, &kernel.name));
        for annotation in self.with_word("passes") {
            let names: Vec<&str> = annotation
                .rest
                .split(|letter| letter == ',' || is_space(letter))
                .filter(|name| !name.is_empty())
                .collect();
            let sample = &names[..names.len().min(64)];
            let is_a_list =
                || sample.len() == 1 || 2 * sample.iter().copied().filter(is_like_a_kernel).count() >= sample.len();
            match names.iter().find(|name| !known.contains(*name)) {
                None if !names.is_empty() => return Ok(Some((names, annotation.line))),
                Some(name) if is_a_list() && !annotation.is_doc_comment => {
                    return Err(self.error(annotation.line, format!("@passes: there is no kernel `{name}`")));
                }
                _ => {}
            }
        }
        Ok(None)
    }

    pub fn output_style(&self) -> Result<OutputStyle> {
        let mut style = OutputStyle::default();
        for annotation in self.with_word("output") {
            let stands_alone = ends_here(annotation.after_name());
            let is_near_miss = |name| ["gray", "grey", "float"].iter().any(|known| resembles(name, known));
            match annotation.name() {
                _ if annotation.is_doc_comment && !stands_alone => {}
                "gray" | "grey" => style.is_gray = true,
                "float" => style.is_float = true,
                other if stands_alone && is_near_miss(other) => {
                    return Err(self.error(annotation.line, format!("@output takes `gray` or `float`, not `{other}`")));
                }
                _ => {}
            }
        }
        Ok(style)
    }

    pub fn is_interleaved(&self) -> bool {
        self.with_word("interleaved").any(|found| !found.is_doc_comment || found.rest.is_empty())
    }

    /// The elements that `@local` gives an argument, and its line.
    pub fn local_count(&self, name: &str) -> Result<Option<(usize, usize)>> {
        let Some(annotation) = self.with_word("local").find(|annotation| annotation.name() == name) else {
            return Ok(None);
        };
        let (count, rest) = split_identifier(annotation.after_name().trim_start());
        match count.parse::<u32>() {
            Ok(count @ 1..) => Ok(Some((count as usize, annotation.line))),
            _ if annotation.is_doc_comment || rest.contains(is_space) => Ok(None),
            _ => Err(self.error(annotation.line, format!("@local {name} needs a number of elements"))),
        }
    }

    /// The control for `name`, whether or not it is declared.
    pub fn param(&self, name: &str, key: &str, shape: Shape) -> Result<Param> {
        let Some(control) = self.control(name) else { return Ok(plain_param(key, shape)) };
        let text = ControlText::new(&control.text);
        let mut param = text.to_param(key, shape, self.folder);
        // An entry of `[params]` that only expressions use has no argument to give it a type.
        for other in [Shape::Real, Shape::Vector(4), Shape::Vector(2)]
            .into_iter()
            .filter(|_| control.form == Form::LaunchFile && shape == Shape::Any)
        {
            param = param.or_else(|cause| text.to_param(key, other, self.folder).map_err(|_| cause));
        }
        match param {
            Ok(param) if control.declares() => Ok(param),
            Err(cause) if control.is_certain() => Err(control.origin.error(format!("`{name}`: {cause}"))),
            _ if control.form == Form::LaunchFile => {
                Err(control.origin.error(format!("`{name}` needs a range or a default, as in \"0 .. 4 = 1\"")))
            }
            _ => Ok(Param { help: control.text.trim().to_owned(), ..plain_param(key, shape) }),
        }
    }

    /// Whether a macro declares a number of this name, which is then probably a kernel's argument.
    fn is_declared_in_macro(&self, name: &str) -> bool {
        let code = &self.code;
        code.occurrences(name).iter().any(|&at| {
            code.is_in_directive(at) && Numeric::named(code.before(at, 1)).is_some() && code.text(at + 1) != "="
        })
    }

    /// A control that the code uses, and that is no kernel's argument, is a define.
    pub fn defines(&self, launch: &LaunchFile) -> Result<Vec<DefineControl>> {
        let in_expressions: Vec<String> = launch.fields().flat_map(|field| field.term.names()).collect();
        let mut defines: Vec<DefineControl> = Vec::new();
        let mut settled = argument_names(&self.kernels);
        for control in &self.controls {
            let name = &control.name;
            if settled.contains(name) || self.is_declared_in_macro(name) {
                continue;
            }
            let is_used = !self.code.occurrences(name).is_empty();
            let is_in_expression = in_expressions.iter().any(|used| used.split('.').next() == Some(name));
            let is_capitals = *name == name.to_uppercase();
            let is_define = match control.form {
                _ if !is_used && !is_in_expression && control.is_certain() => {
                    return Err(control
                        .origin
                        .error(format!("`{name}` is neither an argument nor a define that the code uses")));
                }
                // `@define` is no Doxygen command.
                Form::Comment { is_define: true, .. } => true,
                _ if is_in_expression => is_capitals,
                // A name in capitals is seldom a parameter's.
                _ => {
                    let is_valid = control.declares()
                        && ControlText::new(&control.text).to_param(name, Shape::Any, self.folder).is_ok();
                    control.is_certain() || is_valid || (is_capitals && !control.is_doc_comment())
                }
            };
            if is_used && is_define {
                settled.insert(name.clone());
                defines.push(DefineControl {
                    name: name.clone(),
                    param: self.param(name, &name.to_lowercase(), Shape::Any)?,
                });
            }
        }
        Ok(defines)
    }

    /// Whether the text alone gives each kernel's signature, so that a key which it does not list must be wrong.
    pub fn has_plain_signatures(&self) -> bool {
        let code = &self.code;
        let macros = code.macros();
        let is_plain_argument = |argument: &Argument| {
            !macros.contains(&argument.name[..])
                && (argument.data_type.bytes().is_some()
                    || argument.is_image()
                    || matches!(&argument.type_name[..], "pixel" | "out_pixel" | "sampler_t"))
        };
        let is_kernel = |at: &usize| code.is_kernel_keyword(*at);
        let has_plain_list = |at: usize| {
            let head = || (at..code.tokens.len()).take_while(|&at| code.text(at) != "{");
            !head().any(|at| {
                code.tokens[at].in_directive
                    || (macros.contains(code.text(at)) && matches!(code.before(at, 1), "," | "(" | "void"))
            })
        };
        let mut starts = (0..code.tokens.len()).filter(is_kernel);
        let first = starts.clone().next().unwrap_or(0);
        let depth =
            |word: &str| (0..first).filter(|&at| code.before(at, 1) == "#" && code.text(at).starts_with(word)).count();
        let has_later_condition =
            (first..code.tokens.len()).any(|at| code.before(at, 1) == "#" && code.text(at).starts_with("if"));
        self.kernels.iter().flat_map(|kernel| &kernel.arguments).all(is_plain_argument)
            && starts.clone().count() == self.kernels.len()
            && depth("if") == depth("endif")
            && (self.kernels.len() == 1 || !has_later_condition)
            && starts.all(has_plain_list)
    }
}
