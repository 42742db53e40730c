//! By Fire & Sword, for any machine that can be a [`platform::Platform`].

#![no_std]
#![forbid(unsafe_code)]
#![allow(clippy::result_large_err, reason = "an error is a `Line`, and there is no heap to box it")]

#[cfg(not(target_os = "none"))]
extern crate std;

pub mod ai;
mod base;
mod cli;
mod machine;
#[cfg(not(target_os = "none"))]
mod ports;
mod released;
pub mod rules;
pub mod session;
mod storage;
#[cfg(not(target_os = "none"))]
mod testkit;
mod ui;

pub use released::*;
