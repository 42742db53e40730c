//! Events as the first release told them: one flat struct. The rules now tell [`Fact`]s, and
//! those that the release did not have are left out here.

use crate::rules::{Fact, Game, Kind, Lord, Observer, Record, Square, Unobserved, View, Viewer};

/// Declares an enum and its `ALL`, so that the two cannot fall out of step.
macro_rules! listed {
    ($(#[$about:meta])* pub enum $name:ident { $($(#[$note:meta])* $variant:ident,)* }) => {
        $(#[$about])*
        pub enum $name { $($(#[$note])* $variant,)* }

        impl $name {
            pub const ALL: [$name; [$($name::$variant),*].len()] = [$($name::$variant),*];
        }
    };
}

listed! {
    /// What happened. `lord` did it and `other` suffered it, unless it says otherwise.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum What {
        // Known to the two lords, and to any who sees the square.
        Captured,
        Repelled,
        Shot,
        /// An arrow stopped a piece.
        Pinned,
        Knighted,
        /// The militia kept a tower out of the terrain `amount`.
        WallHeld,
        TowerLost,
        AmbushSprung,
        /// `lord`'s piece failed a morale test, or passed it.
        Shaken,
        Steady,
        FlankerArrived,

        // Known to the two lords alone.
        /// `lord` paid `amount` for walking through fire.
        Toll,
        /// `lord`'s wizard went its own way.
        Wilful,
        AmbushFailed,
        FlankFailed,
        /// `lord`'s informer spared a morale test.
        Forewarned,
        /// `lord`'s piece broke off its standing order for a rival, or for having nothing to do.
        Alerted,
        Finished,
        Offered,
        Refused,
        /// `other` received `amount`.
        Traded,
        InDebt,
        /// `lord` would not let `other` yield.
        NoQuarter,

        // Known to all.
        /// Every piece has had the chance of a step.
        Round,
        /// A spell slowed `amount % 256` of `other`'s pieces and stopped `amount / 256`.
        Spell,
        /// The terrain `amount` changed hands.
        Stormed,
        /// Fire took `amount` of `lord`'s squares.
        Scorched,
        /// `lord`'s terrain `amount` caught fire.
        Ablaze,
        Allied,
        Broke,
        Lapsed,
        /// The price index is now `amount`.
        Devalued,
        Revalued,
        Yielded,
        Fallen,
        GuideFled,
        InformerFaithful,
        InformerWrong,
        InformerTraitor,
        /// `lord`'s informer lost the roll against `other`'s.
        InformerOutdone,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub what: What,
    pub lord: Option<Lord>,
    pub kind: Option<Kind>,
    pub other: Option<Lord>,
    pub other_kind: Option<Kind>,
    pub square: Option<Square>,
    pub amount: u16,
}

impl Event {
    /// An event of no lord and no place.
    pub const fn new(what: What) -> Event {
        Event {
            what,
            lord: None,
            kind: None,
            other: None,
            other_kind: None,
            square: None,
            amount: 0,
        }
    }

    pub fn involves(&self, lord: Lord) -> bool {
        self.lord == Some(lord) || self.other == Some(lord)
    }

    /// The release's events are its save records, and `What` is in the order of their codes.
    fn of(fact: Fact) -> Option<Event> {
        let Record { code, lord, kind, other, other_kind, square, amount } = Record::of(&fact);
        let what = *What::ALL.get(usize::from(code))?;
        Some(Event { what, lord, kind, other, other_kind, square, amount })
    }
}

/// Someone who watches a phase as it is carried out.
pub trait Witness {
    fn viewer(&self) -> Viewer;
    /// Told each event that his viewer may know, with the world as it then stands.
    fn witness(&mut self, view: &View, event: Event);
}

struct Witnessed<'a>(&'a mut dyn Witness);

impl Observer for Witnessed<'_> {
    fn viewer(&self) -> Option<Viewer> {
        Some(self.0.viewer())
    }

    fn observe(&mut self, view: &View, fact: Fact) {
        if let Some(event) = Event::of(fact) {
            self.0.witness(view, event);
        }
    }
}

impl Game {
    /// Ends the acting lord's part, or carries out a phase in which nobody acts.
    pub fn advance(&mut self, witness: Option<&mut dyn Witness>) {
        match witness {
            Some(witness) => self.advance_observed(&mut Witnessed(witness)),
            None => self.advance_observed(&mut Unobserved),
        }
    }
}

impl View<'_> {
    /// One line of a human's report since the last Marshall's phase began.
    pub fn report(&self, nth: usize) -> Option<Event> {
        self.facts().filter_map(Event::of).nth(nth)
    }
}
