//! The built-in filters, each with its variants and its CPU reference, and what all filters share. Knows neither GL nor egui.
//!
//! Start with [`Filter`].

mod algorithm;
mod auto_choice;
mod blend;
mod border;
mod build;
mod compiled;
mod convolve;
pub mod copy;
mod expected;
mod filter;
mod from_kernel;
mod geometry;
mod lines;
mod median;
mod proof;
mod recursive;
pub mod sat;
mod settings;
mod simple;
mod smooth;
mod strips;
#[cfg(test)]
mod tests;
pub mod verify;

pub use algorithm::{Algorithm, Proof, Properties};
pub use auto_choice::AutoChoice;
pub use border::Border;
pub use build::BuildContext;
pub use compiled::{CompiledFilter, FrameContext, Visibility};
pub use expected::Expected;
pub use filter::{Filter, Implementation};
pub use settings::{Settings, SettingsText, split_options};
pub use simple::luma;

/// The filters, in the order in which they are listed.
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
        geometry::resize(),
        geometry::crop(),
        blend::filter(),
    ];
    simple::filters().into_iter().chain(families).collect()
}
