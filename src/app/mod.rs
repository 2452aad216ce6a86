use crate::error::Result;
use std::path::PathBuf;
pub struct Options {
    pub setup: crate::chain::Setup,
    pub device: Option<String>,
    pub sharing: crate::interop::Sharing,
    pub api: crate::display::Api,
    pub window_size: Option<crate::media::Size>,
    pub start: u64,
    pub frames: Option<u64>,
    pub unpaced: bool,
    pub screenshot: Option<crate::media::sink::Target>,
    pub stats: Option<PathBuf>,
}
pub fn run(_: Options) -> Result<()> {
    Ok(())
}
pub fn survey(_: Option<&str>, _: bool) -> Vec<(String, Result<String>)> {
    vec![]
}
