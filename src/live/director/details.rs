//! A launch's arguments, as the window shows them.

use std::path::PathBuf;
use std::sync::Arc;

use crate::capture::orders::Position;
use crate::capture::record::{Built, image_format};
use crate::capture::wire::{Snapshot, Value};
use crate::live::{Argument, Details, Given, KernelSource};
use crate::pipeline::Number;

/// `places` are where the program's own files are, beside those that its build names.
pub fn source_of(program: &Built, kernel: &str, places: &[PathBuf]) -> Arc<KernelSource> {
    let ((text, headers), places) = (program.texts_of(kernel), [places, program.folders()].concat());
    Arc::new(KernelSource { kernel: kernel.to_owned(), text, headers, places })
}

pub fn describe(
    launch: &Snapshot,
    position: Position,
    program: Option<&Built>,
    source: Option<Arc<KernelSource>>,
) -> Details {
    let declared = Built::declared_in(program, launch);
    let arguments = launch.arguments.iter().zip(declared.iter()).map(|(argument, declared)| {
        let given = match (&argument.value, declared.numeric) {
            (Value::Memory { index }, _) => {
                let memory = &launch.memory[*index as usize];
                let image = memory.image.map(|image| {
                    let format = image_format(&image).map(|format| format.nearest_format()).unwrap_or_default();
                    format!("{} × {} {format}", image.width, image.height * image.depth)
                });
                Given::Memory {
                    bytes: memory.bytes as usize,
                    image,
                    is_read: declared.reads,
                    is_written: declared.writes,
                }
            }
            (Value::Bytes { bytes }, Some(numeric)) if bytes.len() == numeric.size() => {
                let lane = |bytes: &[u8]| match numeric.bytes {
                    _ if !numeric.float => Number::Integer(numeric.decode_integer(bytes) as i64),
                    // The shortest decimal of a `float`: 0.1, and not 0.10000000149.
                    4 => Number::Real((numeric.decode(bytes) as f32).to_string().parse().unwrap_or(f64::NAN)),
                    _ => Number::Real(numeric.decode(bytes)),
                };
                Given::Numbers(numeric, bytes.chunks(numeric.bytes).take(numeric.lanes).map(lane).collect())
            }
            (Value::Bytes { bytes }, _) => Given::Other(format!("{} bytes", bytes.len())),
            (Value::Local { bytes }, _) => Given::Other(format!("{bytes} bytes of local memory")),
            (Value::Sampler { .. }, _) => Given::Other("a sampler".to_owned()),
            (Value::Null, _) => Given::Other("null".to_owned()),
        };
        Argument { name: declared.name.clone(), type_name: argument.parameter.type_name.clone(), given }
    });
    Details {
        kernel: launch.kernel.clone(),
        position,
        device: launch.device.clone(),
        range: launch.range.clone(),
        group: launch.group.clone(),
        arguments: arguments.collect(),
        defines: program.map_or(Vec::new(), |program| program.defines_of(&launch.kernel)),
        source,
    }
}
