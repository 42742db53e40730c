//! The screens that fill the display. Each shows plain records and returns what was chosen.

pub mod alliances;
pub mod chronicle;
pub mod demesne;
pub mod fame;
pub mod hand_over;
pub mod help;
pub mod ledger;
pub mod mail;
pub mod parley;
pub mod players;
pub mod settings;
pub mod setup;
pub mod slots;
pub mod standings;
pub mod title;
pub mod unsaved;
