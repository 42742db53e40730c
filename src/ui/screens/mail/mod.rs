//! The screens of a game by mail.

pub mod letters;
pub mod password;
pub mod posting;
