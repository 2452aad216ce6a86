#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Api {
    #[default]
    Auto,
}
