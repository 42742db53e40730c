//! Turns the compiler's output into a DOS executable.

#![forbid(unsafe_code)]

pub mod pack;
