//! What sets one bot apart from another. `cargo arena tune` found most of the numbers.

use std::ops::Index;

/// The bots that a hard lord is measured against.
pub const RIVALS: [&str; 3] = ["planner", "town-raider", "hoarder"];
pub const NAMES: [&str; 4] = ["planner", "town-raider", "hoarder", "newcomer"];

/// Lists each leaning once, with the planner's value for it.
macro_rules! leanings {
    ($($(#[$doc:meta])* $name:ident = $value:literal,)*) => {
        /// A bot's weight. Worth is counted in vacant squares.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Leaning {
            $($(#[$doc])* $name,)*
        }

        impl Leaning {
            pub const ALL: &[Leaning] = &[$(Leaning::$name,)*];
        }

        const PLANNER: &[u8] = &[$($value,)*];
    };
}

leanings! {
    /// What a rival's square is worth beyond a vacant one, in percent, shared among the rivals.
    Spite = 89,
    /// The same, added for a rival who is about to win.
    Alarm = 100,
    /// The percent added for each point of rough going, as such land is seldom taken back.
    Rough = 11,
    /// How much less a square is worth where rivals are at work.
    Shun = 24,
    /// The percent added to a square that lies wholly within the fief.
    Cohesion = 10,
    /// The worth of ending a walk in good country, in tenths of a square.
    Pull = 37,
    /// What a step of travel takes from that, in thousandths.
    Slope = 67,
    /// How much a piece avoids ending beside its friends.
    Elbow = 38,
    /// How much country loses its appeal when friends are already in it.
    Crowd = 60,
    /// The worth of a capture, in hundredths of a square for each ducat of the victim's price.
    Blood = 80,
    /// The same for a loss of its own.
    Fear = 18,
    /// How much more a rival's noble is worth to a chaser, in tenths.
    Regicide = 15,
    /// What a commoner's chase must promise, in tenths of a square.
    Pursuit = 50,
    /// The same for a knight, in squares,
    Charge = 8,
    /// and for a baron or a duke.
    Sally = 25,
    /// The worth to a noble of each of three squares beside him on which he could recruit, in tenths.
    Muster = 15,
    /// The nobles that it keeps, in tenths, once it has eight commoners.
    Heirs = 15,
    /// How much of its fear it feels for a step within bowshot, in percent.
    Wariness = 80,
    /// How much an archer is drawn to rivals' pieces, in hundredths of a square.
    Skirmish = 20,
    /// How much more a noble fears, in tenths.
    Caution = 29,
    /// How much a noble is drawn to where recruits are needed, in tenths of a square.
    Forward = 25,
    /// How much a knight is drawn to rivals' pieces, in tenths of a square.
    Hunt = 10,
    /// The percentage of commoners that are archers.
    Bowmen = 21,
    /// Knights for each 10,000 vacant squares to a lord.
    Riders = 17,
    /// But no more than this percentage of its commoners.
    Cavalry = 25,
    /// The turns of upkeep, in tenths, that the treasury must cover before it recruits.
    Horizon = 24,
    /// The percentage of last turn's rise in income that it expects again.
    Hope = 50,
    /// The squares that it expects of 100 ducats spent on its army. A town must pay better.
    Zeal = 250,
    /// The commoners that it wants before it saves for a building.
    Escort = 6,
    /// The villages that it must be able to afford along with its chateau.
    Stake = 3,
    /// It raises a duke this many turns, in tenths, before it expects to have the land.
    Crowning = 23,
    /// The percentage of its income that it hoards.
    Hoard = 0,
    /// It spends the hoard when some lord's fief reaches this percentage.
    Release = 75,
    /// The pieces that it sends against a town.
    Besiegers = 3,
    /// It raids a town that is within so many squares of one of its nobles.
    Reach = 6,
    /// It walls its town on the side of a rival's noble or tower within so many squares.
    Walls = 5,
    /// The pieces that it calls home for each such rival.
    Relief = 2,
    /// The worth of a rival's building.
    Plunder = 40,
    /// Wizards for each 100 commoners, in a duel on the smallest world.
    Wizards = 10,
    /// It burns a wood that would cost its rivals this many more squares than itself.
    Arson = 14,
    /// It plants a wood and fires it, if that would touch so many of a rival's settlements.
    Kindling = 2,
    /// It lays an ambush where this many rivals are about, in tenths.
    Prey = 255,
    /// It flanks to country that is better by this much, in hundredths.
    Flanking = 90,
    /// The towers that it sends by a flank march to a rival's wall.
    Sappers = 0,
    /// How many of its figures are informers.
    Informers = 1,
    /// The most allies that it wants.
    Allies = 4,
    /// It leaves an ally who is ahead of it, once his fief reaches this percentage.
    Treachery = 100,
    /// The ducats that it shares among its allies, if they send some back.
    Gift = 40,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Character {
    /// Whether it follows the manual's advice, and so has no use for most leanings.
    pub is_newcomer: bool,
    /// In the order of [`Leaning::ALL`].
    pub leanings: Vec<u8>,
}

impl Character {
    pub fn named(name: &str) -> Option<Character> {
        use Leaning::*;
        let differences: &[(Leaning, u8)] = match name {
            "planner" => &[],
            "town-raider" => &[(Besiegers, 4), (Reach, 100), (Sappers, 3)],
            "hoarder" => &[(Hoard, 10), (Release, 80)],
            "newcomer" => &[(Allies, 0)],
            _ => return None,
        };
        let mut leanings = PLANNER.to_vec();
        for &(leaning, value) in differences {
            leanings[leaning as usize] = value;
        }
        Some(Character { is_newcomer: name == "newcomer", leanings })
    }

    pub fn tenths(&self, leaning: Leaning) -> f32 {
        f32::from(self[leaning]) / 10.0
    }

    pub fn hundredths(&self, leaning: Leaning) -> f32 {
        f32::from(self[leaning]) / 100.0
    }
}

impl Index<Leaning> for Character {
    type Output = u8;

    fn index(&self, leaning: Leaning) -> &u8 {
        &self.leanings[leaning as usize]
    }
}
