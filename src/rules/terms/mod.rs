//! The plain values in which the rules are stated. None of them knows the state of a game.

mod command;
mod decree;
mod dice;
mod fact;
mod grid;
mod kind;
mod lord;
mod name;
mod order;
mod phase;
mod record;
mod refusal;
mod setup;
mod terrain;

pub use crate::base::direction::Direction;
pub use command::{Command, Deed, Outcome};
pub use decree::{Decree, Parley};
pub use dice::Dice;
pub(super) use dice::stir;
pub use fact::{Audience, Fact, Party};
pub use grid::{Grid, MAX_HEIGHT, MAX_SQUARES, MAX_WIDTH, Square};
pub use kind::{Kind, Role, Seen};
pub use lord::{Lord, Lords, MAX_LORDS};
pub use name::{Name, NameError};
pub use order::{Order, Path};
pub use phase::Phase;
pub use record::Record;
pub use refusal::{Obstacles, Refusal, need};
pub use setup::{Level, Mix, Rule, Seat, Setup, Skill, Variants};
pub use terrain::{Terrain, Tile, bits};
