//! What a filter is: its parameters, its variants, and the code or the kernel file behind it.

use std::path::Path;
use std::sync::Arc;

use super::algorithm::AnyAlgorithm;
use super::{Algorithm, Expected, Properties, Settings};
use crate::error::{Error, Result};
use crate::lang::replacement;
use crate::media::Image;
use crate::params::{Kind, Param, Params, Value, Values};
use crate::pipeline::{KernelFile, KernelText};

#[derive(Clone)]
pub struct Variant {
    pub name: &'static str,
    /// One sentence on how it works.
    pub how: &'static str,
}

pub type KernelReference = fn(Values, &Image) -> Result<Expected>;

#[derive(Clone)]
pub enum Implementation {
    HostCode {
        algorithm: Arc<dyn AnyAlgorithm>,
        /// The file of `kernels/` that the user's source stands in for.
        replaced_file: Option<String>,
    },
    KernelFile {
        file: Arc<KernelFile>,
        /// The CPU reference, which only built-in kernel files have.
        reference: Option<KernelReference>,
    },
}

#[derive(Clone)]
pub struct Filter {
    pub name: String,
    pub summary: String,
    /// A user's kernel, or their copy of one of a built-in filter's files.
    pub user_text: Option<Arc<KernelText>>,
    /// The variants, with `auto` first.
    pub variants: Vec<Variant>,
    /// The parameters, with `variant` first.
    pub params: Vec<Param>,
    pub properties: Properties,
    pub implementation: Implementation,
}

impl Filter {
    /// `variants` are each a name and a sentence.
    pub fn new<A: Algorithm>(
        name: &str,
        summary: &str,
        variants: &[(&'static str, &'static str)],
        algorithm: A,
    ) -> Self {
        let implementation = Implementation::HostCode { algorithm: Arc::new(algorithm), replaced_file: None };
        Self::with_implementation(name, summary, variants, A::Params::declarations(), A::PROPERTIES, implementation)
    }

    pub(super) fn with_implementation(
        name: &str,
        summary: &str,
        variants: &[(&'static str, &'static str)],
        mut params: Vec<Param>,
        properties: Properties,
        implementation: Implementation,
    ) -> Self {
        let auto = ("auto", "The fastest for this device and these settings.");
        let variants: Vec<Variant> =
            [&[auto], variants].concat().into_iter().map(|(name, how)| Variant { name, how }).collect();
        let names = variants.iter().map(|variant| variant.name.to_owned()).collect();
        params.insert(0, Param::new("variant", Kind::Choice(names), Value::Name("auto".to_owned()), "The algorithm."));
        Self {
            name: name.to_owned(),
            summary: summary.to_owned(),
            user_text: None,
            variants,
            params,
            properties,
            implementation,
        }
    }

    /// This filter with the user's `text` in place of one of its files. `None` if it is a kernel file itself.
    pub fn with_replaced_file(&self, file: &str, text: KernelText) -> Option<Self> {
        let Implementation::HostCode { algorithm, .. } = self.implementation.clone() else { return None };
        Some(Self {
            name: text.source.name(),
            user_text: Some(Arc::new(text)),
            implementation: Implementation::HostCode { algorithm, replaced_file: Some(file.to_owned()) },
            ..self.clone()
        })
    }

    /// For a copy: the built-in file's name, and the user's text that stands in for it.
    pub fn copy(&self) -> Option<(&str, &KernelText)> {
        let Implementation::HostCode { replaced_file, .. } = &self.implementation else { return None };
        replaced_file.as_deref().zip(self.user_text.as_deref())
    }

    /// The filter's name, or for a copy, that of the built-in filter.
    pub fn built_in_name(&self) -> &str {
        self.copy().and_then(|(_, text)| replacement(&text.source.text)).map_or(&self.name, |found| found.filter)
    }

    /// The filter as it is without the user's copy.
    pub(super) fn without_copy(&self) -> Self {
        let mut filter = Self { name: self.built_in_name().to_owned(), user_text: None, ..self.clone() };
        if let Implementation::HostCode { replaced_file, .. } = &mut filter.implementation {
            *replaced_file = None;
        }
        filter
    }

    /// The kernel file or the launch file that the user named.
    pub fn file(&self) -> Option<&Path> {
        Some(&self.user_text.as_ref()?.path)
    }

    pub fn is_kernel_file(&self) -> bool {
        matches!(self.implementation, Implementation::KernelFile { .. })
    }

    pub fn has_reference(&self) -> bool {
        !matches!(self.implementation, Implementation::KernelFile { reference: None, .. })
    }

    /// The user's kernel file. `None` for a built-in filter, and for a copy of one of its files.
    pub fn users_kernel(&self) -> Option<&Arc<KernelFile>> {
        match &self.implementation {
            Implementation::KernelFile { file, reference: None } => Some(file),
            _ => None,
        }
    }

    pub fn param(&self, key: &str) -> Option<&Param> {
        self.params.iter().find(|param| param.key == key)
    }

    /// The variants other than `auto`, or `auto` if there is no other.
    pub fn distinct_variants(&self) -> &[Variant] {
        &self.variants[usize::from(self.variants.len() > 1)..]
    }

    /// The choices that are timed side by side.
    pub fn benchmarked_choices(&self) -> Vec<String> {
        match self.param(self.properties.benchmarked_key).map(|param| &param.kind) {
            Some(Kind::Choice(names)) => names.iter().filter(|name| *name != "auto").cloned().collect(),
            _ => Vec::new(),
        }
    }

    /// Puts the filter's name before a usage error.
    pub fn name_in(&self, error: Error) -> Error {
        match error {
            Error::Usage(message) => Error::Usage(format!("{}: {message}", self.name)),
            other => other,
        }
    }

    pub fn settings(self: &Arc<Self>) -> Settings {
        Settings::new(self.clone())
    }
}
