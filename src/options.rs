//! The command line, which DOS and the terminal read alike.

/// What the command line asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub snow: bool,
}
