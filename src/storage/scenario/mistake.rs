//! What can be wrong in a scenario.

/// The cause of a mistake. `ui/content/mistakes.txt` has a line for each, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    LongFile,
    LongLine,
    Character,
    Statement,
    Surplus,
    Number,
    Choice,
    LordLine,
    Name,
    SameInitial,
    ManyLords,
    NoLords,
    NoMap,
    BeforeMap,
    AfterMap,
    BeforePassages,
    MapWidth,
    RowWidth,
    FewRows,
    MapSign,
    Initial,
    TwoChateaux,
    Lord,
    Square,
    Corners,
    Occupied,
    ManyPieces,
    NoPiece,
    Figures,
    Allies,
    Test,
    Thing,
    OutsideEvent,
    OutsidePassage,
    ManyClauses,
    ManyWords,
    LongText,
    LongLesson,
}

/// The first thing that is wrong in a scenario. Lines and columns are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub line: u16,
    pub column: u8,
    pub slip: Slip,
    pub hint: Hint,
}

/// What would have been right, for the causes whose words tell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub numbers: [u32; 2],
    /// With a space between each and the next.
    pub words: &'static str,
}

impl Hint {
    pub const NONE: Hint = Hint { numbers: [0; 2], words: "" };
}

pub(super) fn need(condition: bool, slip: Slip) -> Result<(), Slip> {
    if condition { Ok(()) } else { Err(slip) }
}
