//! The program as users run it. These need PoCL, FFmpeg, Xvfb, xdotool and Oclgrind, and fail without them.
#![cfg(target_os = "linux")]

mod authoring;
mod capture;
mod commands;
mod compatibility;
mod copies;
mod coverage;
mod debugging;
mod drivers;
mod encoding;
mod export;
mod faces;
mod faults;
mod fidelity;
mod formats;
mod gallery;
mod generated;
mod guards;
mod kernels;
mod launch;
mod losses;
mod pictures;
mod profiling;
mod races;
mod replacing;
mod resources;
mod sharing;
mod soak;
mod stepping;
mod streams;
mod support;
mod tracks;
mod video;
mod window;
mod workbench;
mod xvfb;
