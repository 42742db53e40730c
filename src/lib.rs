//! By Fire & Sword, for any machine that can be a [`platform::Platform`].

#![no_std]
#![forbid(unsafe_code)]

#[cfg(test)]
extern crate std;

pub mod book;
pub mod options;
pub mod platform;
pub mod rules;
pub mod session;
pub mod text;
