//! Questions about a game. Nothing here changes the state.

pub mod check;
mod check_land;
mod check_parley;
mod check_pieces;
pub mod claiming;
pub mod economy;
pub mod figures;
pub mod goals;
pub mod movement;
mod obstacles;
pub mod route;
mod search;
pub mod sight;
mod sites;
pub mod view;
