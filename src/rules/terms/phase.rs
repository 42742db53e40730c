//! The phases of a turn.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Before the first turn, with the special figures.
    Informers,
    Seneschal,
    Marshall,
    /// The Chamberlain's phase, from here to `Status`.
    Offers,
    Answers,
    Trade,
    Production,
    Status,
    Over,
}

impl Phase {
    pub const ALL: [Phase; 9] = {
        use Phase::*;
        [Informers, Seneschal, Marshall, Offers, Answers, Trade, Production, Status, Over]
    };

    /// If the lords act in this phase, one after another, the phase that follows the last of them.
    pub(in crate::rules) const fn after_parts(self) -> Option<Phase> {
        match self {
            Phase::Informers => Some(Phase::Seneschal),
            Phase::Seneschal => Some(Phase::Marshall),
            Phase::Offers => Some(Phase::Answers),
            Phase::Answers => Some(Phase::Trade),
            Phase::Trade => Some(Phase::Production),
            Phase::Marshall | Phase::Production | Phase::Status | Phase::Over => None,
        }
    }
}
