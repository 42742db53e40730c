//! What the game is asking of the player.

/// For a machine with a small screen or no keyboard, which must offer the keys itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Focus {
    /// The cell of the map's cursor, while one is on the screen.
    pub cursor: Option<usize>,
    /// Whether a prompt is taking text.
    pub takes_text: bool,
    /// Whether the keys have the Commodore 64's layout.
    pub c64: bool,
}
