//! The game itself. [`Game`] is opaque: commands go in, and [`View`]s and [`Fact`]s come out.
//!
//! Each line may use only those above it:
//!
//! | Part | Job |
//! |---|---|
//! | `tables`, `terms`, `reason` | The numbers, and the plain values in which the rules are stated. |
//! | `state` | What a game consists of, and the totals that it keeps. |
//! | `query` | Questions: sight, ways, prices, checks, and the [`View`] that asks them. |
//! | `effects` | Changes that more than one phase makes, and telling of them. |
//! | `seneschal`, `marshall`, `chamberlain` | The three phases. |
//! | `execute`, `turn` | Which phase's code a command runs, and whose part comes next. |
//! | `scenario`, `archive` | Beginning a game, and keeping one as bytes. |
//! | `game` | The face of all of these. |

mod archive;
mod chamberlain;
mod effects;
mod execute;
mod game;
mod marshall;
mod query;
mod reason;
mod scenario;
mod seneschal;
mod state;
pub mod tables;
mod terms;
mod turn;

pub use crate::base::archive::{Archive, Hasher};
pub use crate::released::events::{Event, What, Witness};
pub use archive::audit::Flaw;
pub use effects::context::{Observer, Unobserved};
pub use game::{Court, Game};
pub use query::economy::Budget;
pub use query::route::{Route, Survey};
pub use query::view::{View, Viewer};
pub use reason::Reason;
pub use scenario::Stage;
pub use state::{Accounts, Figure, LandChange, Piece, Standing};
pub(crate) use state::{Act, Area, Clause, Link, Measure, Origin, Plot, Status, Task, Verb};
pub(crate) use terms::Record;
pub use terms::{
    Command, Decree, Deed, Dice, Direction, Fact, Grid, Kind, Level, Lord, Lords, MAX_HEIGHT,
    MAX_LORDS, MAX_SQUARES, MAX_WIDTH, Mix, Name, NameError, Obstacles, Order, Outcome, Parley,
    Party, Path, Phase, Refusal, Role, Rule, Seat, Seen, Setup, Skill, Square, Terrain, Tile,
    Variants,
};
