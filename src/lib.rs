//! By Fire & Sword, for any machine that can be a [`platform::Platform`].

#![no_std]
#![forbid(unsafe_code)]
#![allow(clippy::result_large_err, reason = "an error is a `Line`, and there is no heap to box it")]

#[cfg(not(target_os = "none"))]
extern crate std;

pub mod ai;
pub mod book;
pub mod files;
#[cfg(not(target_os = "none"))]
#[doc(hidden)]
pub mod host;
pub mod options;
pub mod platform;
pub mod rules;
pub mod session;
pub mod text;
mod ui;
