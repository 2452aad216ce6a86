//! The reserved words of OpenCL C, and the types of clscope's headers.

use super::Numeric;

pub const KEYWORDS: &str = "kernel global local constant private const restrict volatile read_only write_only read_write \
    static inline if else for while do switch case default break continue return goto struct typedef enum union sizeof true false";
pub const OTHER_TYPES: &str = "void bool unsigned signed size_t ptrdiff_t event_t sampler_t image1d_t image1d_array_t \
    image1d_buffer_t image2d_t image2d_array_t image3d_t pixel out_pixel";

/// True also with leading underscores, as in `__global`.
pub fn is_keyword(word: &str) -> bool {
    KEYWORDS.split(' ').any(|known| known == word.trim_start_matches('_'))
}

pub fn is_type(word: &str) -> bool {
    Numeric::named(word).is_some() || OTHER_TYPES.split_whitespace().any(|known| known == word)
}
