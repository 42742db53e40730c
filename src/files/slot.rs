//! The eleven saves that a directory can hold.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// 0 to 9: `GAMEn.SAV`.
    Game(u8),
    /// `AUTO.SAV`.
    Auto,
}
