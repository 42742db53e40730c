//! How a game begins: on a world made from a seed, or on a scene set by hand.

mod noise;
mod stage;
mod starts;
mod world;

pub use stage::Stage;
pub use world::make_world;
