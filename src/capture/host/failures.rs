//! Calls that have failed, with the rule of the specification that each has broken.

use opencl3::error_codes as code;

use super::{API_ERROR, Finding, Sites};
use crate::capture::stream::{CommandKind, Event, Failure, Frame};
use crate::error::{Location, Severity, status_name};

const MOST_LOG_LINES: usize = 40;
const LAUNCHES: [&str; 2] = ["clEnqueueNDRangeKernel", "clEnqueueTask"];
const BUILDS: [&str; 3] = ["clBuildProgram", "clCompileProgram", "clLinkProgram"];

/// A status, a part of a function's name, and the rule. The first that fits counts.
const RULES: &[(i32, &str, &str)] = &[
    (code::CL_DEVICE_NOT_FOUND, "", "the platform must have a device of that type"),
    (code::CL_MEM_OBJECT_ALLOCATION_FAILURE, "", "the device must have room for all the memory that a command uses"),
    (
        code::CL_OUT_OF_RESOURCES,
        "",
        "a kernel must fit the device's registers and local memory, and stay inside its buffers",
    ),
    (code::CL_OUT_OF_HOST_MEMORY, "", "the host must have memory left for the driver"),
    (
        code::CL_PROFILING_INFO_NOT_AVAILABLE,
        "",
        "the queue must have CL_QUEUE_PROFILING_ENABLE, and the command must have finished",
    ),
    (code::CL_MEM_COPY_OVERLAP, "", "the source and the destination of a copy must not overlap"),
    (code::CL_IMAGE_FORMAT_MISMATCH, "", "both images must have the same format"),
    (code::CL_IMAGE_FORMAT_NOT_SUPPORTED, "", "the format must be one that clGetSupportedImageFormats lists"),
    (code::CL_BUILD_PROGRAM_FAILURE, "", "the source must compile and link for the device"),
    (code::CL_COMPILE_PROGRAM_FAILURE, "", "the source must compile for the device"),
    (code::CL_LINK_PROGRAM_FAILURE, "", "every function that is called must be defined once among the linked programs"),
    (
        code::CL_MISALIGNED_SUB_BUFFER_OFFSET,
        "",
        "a sub-buffer must begin at a multiple of CL_DEVICE_MEM_BASE_ADDR_ALIGN",
    ),
    (code::CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, "", "every command that is waited for must succeed"),
    (code::CL_KERNEL_ARG_INFO_NOT_AVAILABLE, "", "the program must be built from source with -cl-kernel-arg-info"),
    (
        code::CL_INVALID_VALUE,
        "clEnqueueFill",
        "the region must lie inside the object, and be a multiple of a pattern of a valid size",
    ),
    (
        code::CL_INVALID_VALUE,
        "clEnqueue",
        "the region must lie inside the object and not be empty, and no pointer may be null",
    ),
    (
        code::CL_INVALID_VALUE,
        "Info",
        "the name must be one that the driver knows, and the answer must fit the given size",
    ),
    (code::CL_INVALID_VALUE, "clCreate", "the flags, sizes and pointers must be valid and agree with each other"),
    (code::CL_INVALID_DEVICE, "", "the device must be one of the context's"),
    (code::CL_INVALID_CONTEXT, "clEnqueue", "the queue, the objects and the events must all be of one context"),
    (code::CL_INVALID_CONTEXT, "", "the context must be valid, and not yet released"),
    (code::CL_INVALID_QUEUE_PROPERTIES, "", "the device must support the queue's properties"),
    (
        code::CL_INVALID_COMMAND_QUEUE,
        "",
        "the queue must be valid; some drivers also say this after a kernel has left its memory",
    ),
    (code::CL_INVALID_HOST_PTR, "", "a host pointer must be given exactly when the flags ask to use or copy one"),
    (code::CL_INVALID_MEM_OBJECT, "", "a memory object must be of the right kind, and not yet released"),
    (code::CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, "", "the channel order and the channel type must go together"),
    (code::CL_INVALID_IMAGE_SIZE, "", "an image must be within the device's limits"),
    (code::CL_INVALID_SAMPLER, "", "a sampler argument must be a sampler that is not yet released"),
    (code::CL_INVALID_BINARY, "", "a binary must come from the same device and driver"),
    (code::CL_INVALID_BUILD_OPTIONS, "", "the driver must know every build option"),
    (code::CL_INVALID_PROGRAM_EXECUTABLE, "", "the program must have been built successfully for the device"),
    (code::CL_INVALID_KERNEL_NAME, "", "the program must have a kernel of that name"),
    (code::CL_INVALID_KERNEL, "", "the kernel must have been created successfully, and not yet be released"),
    (code::CL_INVALID_ARG_INDEX, "", "the index must be below the number of the kernel's parameters"),
    (code::CL_INVALID_ARG_VALUE, "", "the value must be null for local memory, and point to the argument otherwise"),
    (code::CL_INVALID_ARG_SIZE, "", "the size must be that of the parameter's type, or that of a cl_mem for a buffer"),
    (code::CL_INVALID_KERNEL_ARGS, "", "every argument must be set before a launch"),
    (code::CL_INVALID_WORK_DIMENSION, "", "a range must have 1 to 3 dimensions"),
    (
        code::CL_INVALID_WORK_GROUP_SIZE,
        "",
        "the work-group must divide the range, be within the kernel's limit, and be the one that it requires",
    ),
    (code::CL_INVALID_WORK_ITEM_SIZE, "", "each side of the work-group must be within CL_DEVICE_MAX_WORK_ITEM_SIZES"),
    (code::CL_INVALID_GLOBAL_OFFSET, "", "the offset and the range together must fit the device's size_t"),
    (
        code::CL_INVALID_EVENT_WAIT_LIST,
        "",
        "the count must be 0 exactly when the list is null, and no event may have been released",
    ),
    (code::CL_INVALID_EVENT, "", "the event must be valid, and not yet released"),
    (code::CL_INVALID_OPERATION, "clEnqueue", "the object's CL_MEM_HOST_ flags and the device must allow this command"),
    (code::CL_INVALID_OPERATION, "Program", "a program must have a source, no kernels yet, and no build under way"),
    (code::CL_INVALID_GL_OBJECT, "", "the object must have been made from a complete GL object"),
    (code::CL_INVALID_BUFFER_SIZE, "", "a buffer must not be empty, nor larger than CL_DEVICE_MAX_MEM_ALLOC_SIZE"),
    (code::CL_INVALID_GLOBAL_WORK_SIZE, "", "a range must be given, and none of its sides may be 0"),
    (code::CL_INVALID_PROPERTY, "", "each property must be known to the driver, and be given once"),
];

#[derive(Default)]
pub struct Failures {
    /// Builds and launches that the program may yet try again.
    open: Vec<(Failure, Finding)>,
}

fn finding(failure: &Failure, sites: &Sites) -> Finding {
    let function = &failure.call.function[..];
    let is_command =
        ["clEnqueue", "clSetKernelArg", "clFinish", "clWaitForEvents"].iter().any(|start| function.starts_with(start));
    // A binary that does not build is usually one from a stale cache, after which the program takes its source.
    let is_fault = is_command || (BUILDS.contains(&function) && failure.program.is_some());
    let mut message = format!("{function} failed with {}", status_name(failure.status));
    if let Some((.., rule)) =
        RULES.iter().find(|(status, part, _)| *status == failure.status && function.contains(part))
    {
        message += &format!(": {rule}");
    }
    let severity = if is_fault { Severity::Error } else { Severity::Warning };
    let mut finding = Finding::new(severity, API_ERROR, message, sites.of_call(&failure.call));
    let log = failure.build_log.lines().filter(|line| !line.trim().is_empty()).take(MOST_LOG_LINES);
    let facts = (!failure.facts.is_empty()).then(|| format!("Here {}", failure.facts));
    finding.diagnostic.details = facts.into_iter().chain(log.map(str::to_owned)).collect();
    finding.diagnostic.location =
        (failure.line > 0).then(|| Location { file: "program.cl".into(), line: failure.line as usize, column: None });
    Finding { kernel: failure.kernels.first().filter(|_| is_command).cloned(), program: failure.program, ..finding }
}

fn retried(mut finding: Finding) -> Finding {
    finding.diagnostic.severity = Severity::Warning;
    finding.diagnostic.details.push("The program tried again, and succeeded".to_owned());
    finding
}

impl Failures {
    pub fn take(&mut self, event: &Event, sites: &Sites) -> Vec<Finding> {
        match event {
            Event::Failure { failure } => {
                let (found, function) = (finding(failure, sites), &failure.call.function[..]);
                // A binding raises an exception for a script's own question, so these are the binding's probes.
                let is_script = |frame: &Frame| frame.file.ends_with(".py") || frame.file.starts_with('<');
                if function.ends_with("Info") && found.calls[0].stack.first().is_some_and(is_script) {
                    return Vec::new();
                }
                if !found.is_fault()
                    || failure.kernels.is_empty() && failure.program.is_none()
                    || !LAUNCHES.contains(&function) && !BUILDS.contains(&function)
                {
                    return vec![found];
                }
                if !self.open.iter().any(|(known, _)| {
                    (known.call.site, known.program, &known.kernels)
                        == (failure.call.site, failure.program, &failure.kernels)
                }) {
                    self.open.push((failure.clone(), found));
                }
                Vec::new()
            }
            // A launch is tried again by the thread's next one. A build is by any that gives one of its kernels.
            Event::Command { command } if let CommandKind::Launch { kernel, .. } = &command.kind => {
                let is_settled = |(failure, _): &mut (Failure, Finding)| match failure.program {
                    Some(_) => failure.kernels.contains(kernel),
                    None => failure.call.thread == command.call.thread,
                };
                let settled = self.open.extract_if(.., is_settled);
                settled
                    .map(|(failure, found)| if failure.kernels.contains(kernel) { retried(found) } else { found })
                    .collect()
            }
            Event::Build { kernels, .. } => {
                let is_rebuilt = |(failure, _): &mut (Failure, Finding)| {
                    failure.program.is_some() && failure.kernels.iter().any(|kernel| kernels.contains(kernel))
                };
                self.open.extract_if(.., is_rebuilt).map(|(_, found)| retried(found)).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn finish(self) -> Vec<Finding> {
        self.open.into_iter().map(|(_, finding)| finding).collect()
    }
}
