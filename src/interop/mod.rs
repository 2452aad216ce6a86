#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Sharing {
    #[default]
    Auto,
}
