//! No game is lost, whatever is pressed and whatever befalls the disk.

mod cases;
mod never_lost;
mod slots;
mod stray_keys;
