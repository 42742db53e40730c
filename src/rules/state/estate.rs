//! What a lord has besides land and pieces: money, ties and a place in the standings.

use crate::rules::terms::{Lord, Lords, MAX_LORDS, Parley, Square};

/// No sum of ducats passes this, so none overflows.
pub const MAX_DUCATS: i32 = 9_999_999;

/// One turn's dealings. Only `opening` can be negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accounts {
    pub opening: i32,
    pub produced: i32,
    pub received: i32,
    pub bought: i32,
    pub tolls: i32,
    pub sent: i32,
    pub upkeep: i32,
}

impl Accounts {
    pub(in crate::rules) const fn opening(opening: i32) -> Accounts {
        Accounts { opening, produced: 0, received: 0, bought: 0, tolls: 0, sent: 0, upkeep: 0 }
    }

    /// The treasury after these dealings.
    pub const fn balance(&self) -> i32 {
        let spent = self.bought + self.tolls + self.sent + self.upkeep;
        self.opening + self.produced + self.received - spent
    }
}

/// A lord's line in the status report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub ducats: i32,
    pub points: i32,
    pub squares: u16,
    pub duke: bool,
    pub chateau: bool,
}

#[derive(Clone, Copy)]
pub struct Estate {
    pub start: Square,
    pub accounts: Accounts,
    pub last_accounts: Accounts,
    /// As last reported. Rivals see this, so that it betrays no order.
    pub standing: Standing,
    pub allies: Lords,
    /// Which of the game's alliances each was, so that the newest can lapse.
    pub pacts: [u16; MAX_LORDS],
    /// The lords who have offered him an alliance.
    pub suitors: Lords,
    /// The lords who have offered to yield to him.
    pub suppliants: Lords,
    pub sending: [u16; MAX_LORDS],
    /// What he sends each ally every turn, until he changes it.
    pub standing_trade: [u16; MAX_LORDS],
    /// The offer or breach that he decided on during his orders.
    pub parley: Option<Parley>,
    /// What each ally sent him last turn, up to the cap.
    pub gifts: [u8; MAX_LORDS],
    /// The attacks on him by each lord in the last Marshall's phase.
    pub blows: [u8; MAX_LORDS],
    pub has_elevated: bool,
    /// Whether he has offered or broken an alliance this turn.
    pub has_parleyed: bool,
    /// Turns until he may offer to yield again.
    pub yield_pause: u8,
    /// Special figures not yet placed.
    pub figures: u8,
    pub betrayed: bool,
    /// Breaks ties in the order of placing informers.
    pub lot: u8,
}

impl Estate {
    pub const NONE: Estate = Estate {
        start: Square::new(0, 0),
        accounts: Accounts::opening(0),
        last_accounts: Accounts::opening(0),
        standing: Standing { ducats: 0, points: 0, squares: 0, duke: false, chateau: false },
        allies: Lords::NONE,
        pacts: [0; MAX_LORDS],
        suitors: Lords::NONE,
        suppliants: Lords::NONE,
        sending: [0; MAX_LORDS],
        standing_trade: [0; MAX_LORDS],
        parley: None,
        gifts: [0; MAX_LORDS],
        blows: [0; MAX_LORDS],
        has_elevated: false,
        has_parleyed: false,
        yield_pause: 0,
        figures: 0,
        betrayed: false,
        lot: 0,
    };

    /// The lords whom the estate's `owner` may fight: all but himself and his allies.
    pub fn rivals(&self, owner: Lord) -> Lords {
        Lords::ALL.without(owner).except(self.allies)
    }
}
