//! Facts from the Marshall and the Chamberlain, and who may learn them.

use super::{Dice, Game, Kind, Lord, Phase, Piece, Square, View, Viewer};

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

impl What {
    const fn is_secret(self) -> bool {
        self as u8 >= What::Toll as u8 && !self.is_public()
    }

    const fn is_public(self) -> bool {
        self as u8 >= What::Round as u8
    }

    /// Whether it is in every lord's report, and not only in those of the two.
    const fn concerns_all(self) -> bool {
        self as u8 >= What::Allied as u8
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

    #[inline(never)]
    pub(super) fn of(what: What, lord: Lord, other: Option<Lord>) -> Event {
        Event { lord: Some(lord), other, ..Event::new(what) }
    }

    #[inline(never)]
    pub(super) fn by(what: What, piece: &Piece) -> Event {
        Event { kind: Some(piece.kind), ..Event::of(what, piece.lord, None).at(piece.square) }
    }

    /// One piece's deed against another, on the other's square.
    #[inline(never)]
    pub(super) fn against(what: What, piece: &Piece, other: &Piece) -> Event {
        let event = Event::by(what, piece).at(other.square);
        Event { other: Some(other.lord), other_kind: Some(other.kind), ..event }
    }

    pub(super) fn at(self, square: Square) -> Event {
        Event { square: Some(square), ..self }
    }

    pub(super) fn worth(self, amount: u16) -> Event {
        Event { amount, ..self }
    }

    pub fn involves(&self, lord: Lord) -> bool {
        self.lord == Some(lord) || self.other == Some(lord)
    }

    /// The event as it stands in a lord's report, if it does.
    pub(super) fn reported_to(mut self, lord: Lord) -> Option<Event> {
        if self.what == What::Spell && self.lord != Some(lord) {
            self.square = None;
        }
        (self.involves(lord) || self.what.concerns_all()).then_some(self)
    }
}

/// Someone who watches a phase as it is carried out.
pub trait Witness {
    fn viewer(&self) -> Viewer;
    /// Told each event that his viewer may know, with the world as it then stands.
    fn witness(&mut self, view: &View, event: Event);
}

/// What a phase needs while it is carried out.
pub(super) struct Herald<'a> {
    pub dice: Dice,
    pub witness: Option<&'a mut dyn Witness>,
}

/// The events since the last Marshall's phase began that are in some human's report.
#[derive(Clone)]
pub(super) struct Log {
    pub events: [Event; Log::ROOM],
    pub length: u8,
}

impl Log {
    pub const ROOM: usize = 100;

    pub const fn new() -> Log {
        Log { events: [Event::new(What::Round); Log::ROOM], length: 0 }
    }

    pub fn clear(&mut self) {
        self.length = 0;
    }

    pub fn as_slice(&self) -> &[Event] {
        self.events.get(..usize::from(self.length)).unwrap_or(&[])
    }
}

impl Game {
    /// Keeps an event for the humans' reports.
    #[inline(never)]
    pub(super) fn record(&mut self, event: Event) {
        // In a great war, skirmishes leave room for losses, and losses for the Chamberlain's news.
        let room = match event.what {
            _ if self.phase != Phase::Marshall || event.what.concerns_all() => Log::ROOM,
            What::Captured | What::Shot | What::Stormed | What::TowerLost => Log::ROOM - 20,
            _ => Log::ROOM / 2,
        };
        let at = usize::from(self.log.length);
        if at < room && self.humans().any(|lord| event.reported_to(lord).is_some()) {
            self.log.events[at] = event;
            self.log.length += 1;
        }
    }

    #[inline(never)]
    pub(super) fn tell(&mut self, herald: &mut Herald, mut event: Event) {
        if event.what != What::Round {
            self.record(event);
        }
        let Some(witness) = &mut herald.witness else { return };
        let view = self.view(witness.viewer());
        let (party, in_sight) = match view.viewer() {
            Viewer::Spectator => (true, true),
            Viewer::Public => (false, false),
            Viewer::Lord(lord) => {
                let lurks = |at| self.id_at(at).is_some_and(|id| self.army[id].is_in_ambush());
                let in_sight = event.square.is_some_and(|at| !lurks(at) && self.sees_now(lord, at));
                (event.involves(lord), in_sight)
            }
        };
        if event.what == What::Spell && !in_sight {
            event.square = None;
        }
        if party || event.what.is_public() || in_sight && !event.what.is_secret() {
            witness.witness(&view, event);
        }
    }
}
