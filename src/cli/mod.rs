//! The command line, which DOS and the terminal read alike.

mod launch;
mod options;
#[cfg(target_family = "wasm")]
mod reload;
mod request;
mod scanner;
mod switches;
#[cfg(test)]
mod tests;

pub use launch::{Launch, Scenario};
pub use options::Options;
pub use request::Request;

/// What `/VERSION` prints.
pub const VERSION: &str = concat!("By Fire & Sword ", env!("CARGO_PKG_VERSION"));

/// The length of [`USAGE`].
pub const USAGE_BYTES: usize = include_bytes!("usage.txt").len();

/// What `/?` prints, in lines ended by LF. The library never names it, so that DOS can keep it
/// outside the data segment.
pub const USAGE: [u8; USAGE_BYTES] = *include_bytes!("usage.txt");
