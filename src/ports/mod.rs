//! The machines that the game runs on. The DOS and terminal ports are binaries of their own.

pub mod hosted;
