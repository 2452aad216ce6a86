//! The filters: each with its parameters, its variants and its plain Rust twin. Knows neither GL nor egui.
//!
//! Start with [`Filter`].

mod border;
mod convolve;
mod exact;
mod filter;
pub mod kernel_file;
mod lines;
mod median;
mod memory;
mod param;
mod recursive;
mod run;
pub mod sat;
mod settings;
mod simple;
mod smooth;
mod table;

pub use border::Border;
pub use exact::Exact;
pub use filter::{Algorithm, Case, Filter, Job, Pass};
pub use memory::Memory;
pub use param::{Kind, Param, Value};
pub use run::{Chart, Findings, Focus, Insight, Legend, Mark, Moment, Object, Run, Score, Tone};
pub use settings::{Settings, split_options};
pub use simple::luma;
pub use table::Table;

/// In the order in which they are listed.
pub fn built_in() -> Vec<Filter> {
    let families = [
        sat::threshold::filter(),
        median::filter(),
        convolve::filter(),
        convolve::separable::filter(),
        recursive::gaussian::filter(),
        sat::box_mean::filter(),
        recursive::unsharp::filter(),
        recursive::zoom::filter(),
        recursive::bspline::filter(),
        recursive::filter(),
        smooth::filter(),
        sat::filter(),
    ];
    simple::filters().into_iter().chain(families).collect()
}
