//! The program under test.

use linker::pack::Exe;
use std::sync::LazyLock;
use xtask::compile;

/// YINIT.EXE, built once from the checkout as it is.
pub static GAME: LazyLock<Exe> = LazyLock::new(|| compile::build(compile::GAME).unwrap());
