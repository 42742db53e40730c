//! What a game consists of. The map and the army keep their own totals, so their fields are
//! private and all writing goes through their methods.

mod army;
mod estate;
mod figures;
mod ledger;
mod log;
mod map;
mod patch;
mod piece;
mod plot;
mod stirred;
mod whole;

pub use army::{Id, NOBODY, ids};
pub use estate::{Accounts, Estate, MAX_DUCATS, Standing};
pub use figures::{Figure, Figures};
pub use ledger::LandChange;
pub use log::{Log, as_reported};
pub use piece::{Flags, Piece};
pub use plot::{Act, Area, Clause, Link, Measure, Origin, Plot, Status, Task, Verb};
pub use stirred::STRETCH;
pub use whole::State;
