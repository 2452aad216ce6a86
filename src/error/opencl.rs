//! OpenCL's status codes, by name and likely cause.

use opencl3::error_codes::{self as code, ClError};

use super::Result;

#[derive(Clone, Debug, PartialEq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[error("OpenCL failed while {action}: {} ({})", status_name(*status), likely_cause(*status))]
pub struct OpenClError {
    pub status: i32,
    /// Such as "allocating a buffer".
    pub action: String,
}

fn likely_cause(status: i32) -> &'static str {
    match status {
        code::CL_MEM_OBJECT_ALLOCATION_FAILURE | code::CL_INVALID_BUFFER_SIZE => {
            "the device is out of memory; try a smaller frame or a shorter chain"
        }
        code::CL_OUT_OF_HOST_MEMORY => "the computer is out of memory",
        code::CL_OUT_OF_RESOURCES => {
            "a kernel needs too many registers or too much local memory, or used memory that is not its own"
        }
        code::CL_DEVICE_NOT_AVAILABLE
        | code::CL_INVALID_COMMAND_QUEUE
        | code::CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST => {
            "the device was lost, or another program holds it; a kernel that runs too long or stores out of bounds can do this"
        }
        code::CL_INVALID_WORK_GROUP_SIZE | code::CL_INVALID_WORK_ITEM_SIZE => {
            "the work-group is too large for this kernel or device"
        }
        code::CL_INVALID_ARG_SIZE
        | code::CL_INVALID_ARG_VALUE
        | code::CL_INVALID_KERNEL_ARGS
        | code::CL_INVALID_ARG_INDEX => "the kernel's arguments are not those that it was given",
        code::CL_INVALID_KERNEL_NAME => "the program has no kernel of that name",
        code::CL_INVALID_IMAGE_SIZE => "the frame is larger than the device's images may be",
        code::CL_IMAGE_FORMAT_NOT_SUPPORTED => "the device has no images of this format",
        code::CL_INVALID_BUILD_OPTIONS => "the driver does not know one of the build options",
        code::CL_COMPILER_NOT_AVAILABLE => "the driver has no compiler; reinstall it",
        code::CL_INVALID_GL_OBJECT => "the driver does not accept this GL object",
        code::CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR => "the window is not drawn by this device",
        code::CL_INVALID_OPERATION | code::CL_INVALID_PROPERTY => "the driver does not support this",
        -9999 => "the driver refused, or a kernel used memory that is not its own",
        _ => "probably a fault in the driver or in clscope",
    }
}

pub fn status_name(status: i32) -> String {
    let name = code::error_text(status);
    if name.starts_with("CL_") { name.to_owned() } else { format!("error {status}") }
}

/// Says what was being done when OpenCL failed.
pub trait ClContext<T> {
    fn doing(self, action: &str) -> Result<T>;
}

impl<T, E: Into<ClError>> ClContext<T> for Result<T, E> {
    fn doing(self, action: &str) -> Result<T> {
        self.map_err(|error| OpenClError { status: error.into().0, action: action.to_owned() }.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_have_a_name_and_a_cause() {
        let message = |status| Err::<(), _>(ClError(status)).doing("testing").unwrap_err().to_string();
        assert!(message(-4).contains("while testing: CL_MEM_OBJECT_ALLOCATION_FAILURE (the device is out of memory"));
        assert!(message(-9999).contains("error -9999 (the driver refused"));
    }
}
