//! The rules, through their public face. 1985's numbers are written out; ours come from `tables`.

mod alliance;
mod archive;
mod battle;
mod building;
mod chamberlain;
mod chaos;
mod duty;
mod fire;
mod guide;
mod informer;
mod movement;
mod page;
mod properties;
mod scene;
mod seneschal;
mod sight;
mod stratagem;
mod wizard;
mod world;
