//! The weights by which a lord plays. Skills and temperaments differ in nothing else.

use crate::rules::{Command, Kind, Role, Skill};

macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident $by_skill:expr,)*) => {
        /// One number in a lord's style. Worths are on a scale where a vacant square is 16.
        ///
        /// This list was released, so it takes no new names.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Weight { $($(#[$doc])* $name,)* }

        impl Weight {
            pub const ALL: [Weight; [$(Weight::$name),*].len()] = [$(Weight::$name),*];
        }

        /// Each weight when easy, fair and hard.
        const BY_SKILL: [[u8; 3]; Weight::ALL.len()] = [$($by_skill),*];
    };
}

weights! {
    /// What a rival's square is worth beyond a vacant one, shared among the other lords.
    Plunder [8, 16, 30],
    /// What is added to that when he is about to win.
    Envy [0, 4, 6],
    /// What a point of movement is worth, so that hard going is shunned.
    Toil [4, 10, 5],
    /// How many paths are kept in mind at once: one, and another for every 3.
    Foresight [0, 0, 72],
    /// What the land beside a move's end is worth, in 64ths.
    Drift [0, 20, 46],
    /// How strongly a better region draws a piece.
    Urge [12, 8, 7],
    /// How much he prefers regions that join his fief, in 256ths.
    Homing [0, 0, 160],
    /// The most that chance adds to a direction.
    Whim [10, 3, 0],
    /// The chance in percent that a commoner dawdles for a turn.
    Sloth [14, 3, 0],
    /// How much rivals' archers and wizards are shunned.
    Wariness [0, 4, 14],
    /// How strongly rivals repel a noble.
    Caution [2, 8, 8],
    /// What ending a move under trees is worth to a noble with rivals near.
    Cover [0, 0, 17],
    /// What each step out of its way must promise an attacker, in quarters of a ducat.
    Restraint [12, 13, 11],
    /// What capturing a noble is worth, in percent of his cost.
    Regicide [100, 40, 26],
    /// What is added to that when his lord is about to win.
    Spite [0, 60, 45],
    /// The prize, in ducats, that is worth recruiting attackers for.
    Bounty [255, 70, 30],
    /// How many attackers are recruited for it. With none, he never chases either.
    Strikers [0, 1, 3],
    /// How near a rival noble must be for a titled one to plant a screen of trees.
    Screen [0, 0, 3],
    /// The eighths of his upkeep that go to knights while much land is vacant.
    Rangers [1, 1, 8],
    /// The knights kept after that, to fight and to raise recruits at the front.
    Hunters [1, 1, 1],
    /// Knights who ride for the rivals' nobles from the first turn, whatever they cost.
    Vanguard [0, 0, 0],
    /// Archers in percent of the commoners.
    Archers [15, 5, 0],
    /// The upkeep that goes to wizards, in 16ths of that of the rivals in sight.
    Wizards [2, 5, 7],
    /// The pieces raised before anything is saved for.
    Pioneers [6, 4, 3],

    /// The most of his income, in percent, that goes to upkeep. From 200 he borrows as well.
    Levy [75, 130, 200],
    /// The share of income, in percent, that he still spends while he fills his war chest.
    Biding [100, 100, 80],
    /// The squares that he expects from 100 points of new recruits' movement in a final push.
    Sprint [0, 30, 32],
    /// The turns over which a loss must be bearable.
    Horizon [8, 3, 2],
    /// The share of income, in percent, that is put by while there is a town to build.
    Thrift [30, 40, 70],
    /// What a town must return each turn for its risk, in percent of its cost.
    Founding [2, 2, 3],
    /// How much of what land would return it must match as well, in percent.
    Crowding [60, 120, 100],
    /// The fief in prospect, in percent of what wins, at which he seeks a duke and a chateau.
    Ambition [108, 100, 112],

    /// The most villages, a town counting as two.
    Villages [5, 12, 36],
    /// The villages that are worth a wall when a rival comes near.
    Walls [99, 7, 3],
    /// The yeomen sent against a rival's town.
    Besiegers [1, 1, 4],
    /// The ducats in hand that make a rampart worth a tower.
    Siegefund [30, 30, 20],
    /// The pieces called to hold his own town, or to win it back.
    Relief [1, 2, 3],
    /// From how far either are called.
    Call [5, 12, 10],
    /// The villages that are worth keeping a noble at home for.
    Warden [99, 6, 5],
    /// The commoners who claim land only around the town. With any, he walls it in peace too.
    Guards [0, 0, 0],
    /// The war chest that he gathers for the final push, in percent of a turn's income.
    Plenty [0, 0, 0],
    /// The further knights that he keeps for every 28 commoners.
    Retinue [0, 0, 1],
    /// The walk to work, in squares, that he spares a commoner by raising another in his stead.
    Redeploy [99, 24, 47],
    /// Archers in percent of the commoners when the army is nearly full.
    Bowmen [15, 50, 120],
    /// The yeomen for whom he keeps ducats in hand, against a raid on his town.
    Garrison [0, 1, 4],
    /// The least that a fire must stand to take from rivals, in squares.
    Arson [255, 30, 20],
    /// The most allies.
    Allies [1, 2, 4],
    /// The most that is sent to an ally.
    Largesse [15, 30, 40],
    /// He makes no alliance in which either lord is this strong, in percent of the strongest other.
    Alarm [200, 80, 74],
    /// The walk, in squares, that is worth a flank march.
    Flanking [99, 14, 11],
}

bitflags::bitflags! {
    /// What a lord may use. The arena takes one away to see what it is worth.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Abilities: u32 {
        const KNIGHT = 1 << Kind::Knight as u8;
        const YEOMAN = 1 << Kind::Yeoman as u8;
        const ARCHER = 1 << Kind::Archer as u8;
        const TOWER = 1 << Kind::Tower as u8;
        const WIZARD = 1 << Kind::Wizard as u8;
        const CHATEAU = 1 << 7;
        const VILLAGE = 1 << 8;
        const RAMPART = 1 << 9;
        const FIRE = 1 << 10;
        const PLANT = 1 << 11;
        const TREES = 1 << 12;
        const ALLIANCE = 1 << 13;
        const GUIDE = 1 << 14;
        const INFORMER = 1 << 15;
        const AMBUSH = 1 << 16;
        const FLANK = 1 << 17;
        /// Setting out to attack a piece. Chance meetings happen without it.
        const ATTACK = 1 << 18;
    }
}

impl Abilities {
    pub(crate) const COMMONERS: Abilities = Abilities::YEOMAN.union(Abilities::ARCHER);
    pub(crate) const TITLED: Abilities =
        Abilities::of_kind(Kind::Duke).union(Abilities::of_kind(Kind::Baron));

    /// Whether a set of kinds has one. They are all in the lowest byte.
    #[inline(always)]
    pub(crate) const fn has_kind(self, kind: Kind) -> bool {
        self.bits() as u8 >> kind as u8 & 1 != 0
    }

    pub const fn of_kind(kind: Kind) -> Abilities {
        Abilities::from_bits_retain(1 << kind as u8)
    }

    /// What a command uses, if anything.
    pub fn of(command: Command) -> Abilities {
        match command {
            Command::Add(_, kind) => Abilities::of_kind(kind),
            Command::Chateau(_) => Abilities::CHATEAU,
            Command::Village => Abilities::VILLAGE,
            Command::Ramparts(_) => Abilities::RAMPART,
            Command::Siege(_) => Abilities::TOWER,
            Command::Fire(_) => Abilities::FIRE,
            Command::Plant(_) => Abilities::PLANT,
            Command::Trees(_) => Abilities::TREES,
            Command::Offer(_) | Command::Accept(_) => Abilities::ALLIANCE,
            Command::Place(Role::Guide, _) => Abilities::GUIDE,
            Command::Place(Role::Informer, _) => Abilities::INFORMER,
            Command::Ambush(_) => Abilities::AMBUSH,
            Command::Flank(..) => Abilities::FLANK,
            _ => Abilities::empty(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temperament {
    Builder,
    Raider,
    Schemer,
}

impl Temperament {
    pub const ALL: [Temperament; 3] =
        [Temperament::Builder, Temperament::Raider, Temperament::Schemer];
    pub const NAMES: [&str; 3] = ["builder", "raider", "schemer"];
}

/// What each temperament adds to the weights of its skill.
const LEANINGS: [[(Weight, i8); 7]; 3] = {
    use Weight::*;
    [
        // A compact fief round an early, walled town. He burns only the greatest woods.
        [
            (Crowding, -36),
            (Thrift, 15),
            (Homing, 24),
            (Plunder, -6),
            (Walls, -4),
            (Guards, 1),
            (Arson, 24),
        ],
        // Trails through his rivals' land, fires, and towers at their walls.
        [
            (Plunder, 12),
            (Arson, -6),
            (Call, 4),
            (Besiegers, 1),
            (Crowding, 24),
            (Walls, 4),
            (Wizards, -2),
        ],
        // Archers, wizards and thickets, in place of walls. He is quick to ally, and gives
        // short measure.
        [
            (Archers, 12),
            (Wizards, 3),
            (Screen, 1),
            (Walls, 30),
            (Alarm, 5),
            (Largesse, -5),
            (Arson, 10),
        ],
    ]
};

/// What is added again for an easy or a fair lord. He indulges his nature past what would pay, so
/// that it shows even in a short game on a small world.
const FOIBLES: [[(Weight, i8); 2]; 3] = {
    use Weight::*;
    [
        [(Crowding, -70), (Archers, -15)],
        [(Hunters, 2), (Archers, -15)],
        [(Archers, 45), (Screen, 1)],
    ]
};

/// The weights are those for so many other lords or more. For each one fewer, these are added.
const A_CROWD: u8 = 3;
const BOLDNESS: [(Weight, i8); 7] = {
    use Weight::*;
    [
        (Homing, -80),
        (Call, 15),
        (Besiegers, 1),
        (Restraint, -2),
        // Plunder is shared among the others, which alone would make too much of it in a duel.
        (Plunder, -3),
        (Urge, -1),
        (Crowding, 12),
    ]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub weights: [u8; Weight::ALL.len()],
    pub means: Abilities,
}

impl Style {
    /// A skill with no temperament.
    pub fn of(skill: Skill) -> Style {
        let mut style = Style { weights: [0; _], means: Abilities::all() };
        for (weight, by_skill) in style.weights.iter_mut().zip(&BY_SKILL) {
            *weight = by_skill[skill as usize];
        }
        style
    }

    #[inline(always)]
    pub(crate) fn weight(&self, weight: Weight) -> u8 {
        self.weights[weight as usize]
    }

    /// Fits a style that was made for a crowd to so many other lords. With fewer, a rival's loss
    /// is more nearly his own gain, so he fights sooner, raids farther and keeps less to his front.
    pub(crate) fn face(&mut self, others: u8) {
        if self.weight(Weight::Foresight) == 0 {
            return;
        }
        for _ in others.max(1)..A_CROWD {
            for &(weight, change) in &BOLDNESS {
                // What he never does, he does not begin.
                if self.weight(weight) > 0 {
                    self.add(weight, change);
                }
            }
        }
    }

    fn add(&mut self, weight: Weight, change: i8) {
        let weight = &mut self.weights[weight as usize];
        *weight = weight.saturating_add_signed(change);
    }

    pub fn tempered(mut self, temperament: Temperament) -> Style {
        for &(weight, leaning) in &LEANINGS[temperament as usize] {
            self.add(weight, leaning);
        }
        if self.weight(Weight::Foresight) == 0 {
            for &(weight, foible) in &FOIBLES[temperament as usize] {
                self.add(weight, foible);
            }
        }
        self
    }
}
