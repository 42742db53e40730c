//! The weights by which a lord plays. Skills and temperaments differ in nothing else.

use crate::rules::{Command, Kind, Role, Skill};

macro_rules! knobs {
    ($($(#[$doc:meta])* $name:ident $weights:expr,)*) => {
        /// One weight. Those of steps are on a scale where a vacant square is worth 16.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Knob { $($(#[$doc])* $name,)* }

        impl Knob {
            pub const ALL: [Knob; [$(Knob::$name),*].len()] = [$(Knob::$name),*];
        }

        /// Each knob when easy, fair and hard.
        const WEIGHTS: [[u8; 3]; Knob::ALL.len()] = [$($weights),*];
    };
}

knobs! {
    /// What a rival's square is worth beyond a vacant one, shared among the rivals.
    Plunder [0, 8, 22],
    /// What the leader's square is worth beyond that, as he nears victory.
    Envy [0, 6, 11],
    /// What a point of movement lost to hard going is worth.
    Toil [4, 10, 11],
    /// How much of the next square's worth counts toward a step, in sixteenths.
    Foresight [0, 0, 12],
    /// How strongly good land within a few squares draws a piece.
    Drift [8, 8, 14],
    /// How strongly a far goal draws it.
    Urge [20, 14, 18],
    /// How strongly home draws it back from nearer a rival's start.
    Homing [0, 0, 0],
    /// The most that chance adds to a step.
    Whim [30, 8, 1],
    /// The chance in percent that a commoner dawdles for a turn.
    Sloth [35, 6, 0],
    /// How much a square next to a rival's archer is shunned.
    Wariness [0, 4, 8],
    /// How strongly rivals repel a noble who cannot be spared.
    Caution [6, 8, 9],
    /// What ending a move under trees is worth to a noble.
    Cover [0, 0, 17],
    /// The least gain, in ducats, for which a piece leaves its way to attack.
    Restraint [8, 6, 4],
    /// What capturing a noble is worth, in percent of his cost.
    Regicide [100, 70, 50],
    /// What is added to that when his lord is about to win.
    Spite [0, 60, 110],
    /// The prize, in ducats, that is worth recruiting for.
    Bounty [255, 50, 70],
    /// How many attackers are recruited beside it.
    Strikers [0, 1, 2],
    /// How near a commoner must be to screen a threatened noble.
    Screen [0, 0, 2],
    /// The most knights kept to claim vacant land.
    Rangers [1, 2, 2],
    /// The knights kept to fight.
    Hunters [1, 0, 1],
    /// Knights who ride for the rivals' nobles from the first turn, whatever they cost.
    Vanguard [0, 0, 0],
    /// Archers in percent of the commoners.
    Archers [15, 10, 0],
    /// The wizards kept for every 32 pieces.
    Wizards [2, 2, 6],
    /// The commoners raised before anything is saved for.
    Pioneers [8, 6, 4],

    /// The most commoners, in percent of the army's limit.
    Levy [50, 80, 100],
    /// The share of income, in percent, that keeps commoners in a crowded game of many,
    Biding [100, 100, 42],
    /// until the leader has this percentage of what wins.
    Sprint [0, 0, 95],
    /// The turns over which a loss must be bearable.
    Horizon [6, 4, 3],
    /// The share of income, in percent, kept from upkeep while there is something to save for.
    Thrift [30, 50, 75],
    /// The income at which the chateau is built.
    Founding [100, 0, 0],
    /// Half of what is added to that on a crowded world, which is overrun before a town can pay.
    Crowding [30, 90, 180],
    /// The fief, in percent of what wins, at which a duke and a chateau are sought at any cost.
    Ambition [75, 90, 94],

    /// The most villages, a town counting as two.
    Villages [8, 12, 36],
    /// The villages that are worth a wall.
    Walls [99, 10, 15],
    /// The commoners sent against a rival's town.
    Besiegers [1, 1, 5],
    /// The ducats in hand that make a rampart worth a tower.
    Siegefund [30, 60, 66],
    /// The commoners sent to win back part of his own.
    Relief [1, 3, 4],
    /// From how far either are called.
    Call [10, 16, 30],
    /// The villages that are worth keeping a noble at home for.
    Warden [99, 4, 7],
    /// The commoners who claim land only around the town.
    Guards [0, 1, 2],
    /// The least income at which he counts himself rich.
    Plenty [150, 200, 200],
    /// The knights kept to fight when he is rich.
    Retinue [0, 1, 1],
    /// The walk, in squares, that a rich lord spares a commoner by raising another in his stead.
    Redeploy [99, 99, 7],
    /// Archers in percent of the commoners when he is rich.
    Bowmen [15, 30, 50],
    /// The archers posted in a threatened town.
    Garrison [0, 1, 1],
    /// The least that a fire must stand to take from rivals, in squares.
    Arson [99, 16, 12],
    /// The most allies.
    Allies [1, 2, 4],
    /// The most that is sent to an ally.
    Largesse [15, 30, 40],
    /// The fief, in percent of what wins, at which the leader has no more friends.
    Alarm [200, 90, 80],
    /// The walk, in squares, that is worth a flank march.
    Flanking [99, 14, 13],
}

bitflags::bitflags! {
    /// What a lord may use. The arena takes one away to see what it is worth.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Means: u32 {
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

impl Means {
    pub const fn of_kind(kind: Kind) -> Means {
        Means::from_bits_retain(1 << kind as u8)
    }

    /// What a command uses, if anything.
    #[inline(never)]
    pub fn of(command: Command) -> Means {
        match command {
            Command::Add(_, kind) => Means::of_kind(kind),
            Command::Chateau(_) => Means::CHATEAU,
            Command::Village => Means::VILLAGE,
            Command::Ramparts(_) => Means::RAMPART,
            Command::Siege(_) => Means::TOWER,
            Command::Fire(_) => Means::FIRE,
            Command::Plant(_) => Means::PLANT,
            Command::Trees(_) => Means::TREES,
            Command::Offer(_) | Command::Accept(_) => Means::ALLIANCE,
            Command::Place(Role::Guide, _) => Means::GUIDE,
            Command::Place(Role::Informer, _) => Means::INFORMER,
            Command::Ambush(_) => Means::AMBUSH,
            Command::Flank(..) => Means::FLANK,
            _ => Means::empty(),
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
const LEANINGS: [[(Knob, i8); 6]; 3] = {
    use Knob::*;
    [
        [(Founding, -30), (Villages, 6), (Walls, -4), (Garrison, 1), (Besiegers, -2), (Arson, 12)],
        [(Hunters, 1), (Besiegers, 2), (Arson, -6), (Restraint, -2), (Walls, 4), (Wizards, -1)],
        [(Allies, 1), (Alarm, -10), (Wizards, 3), (Envy, 6), (Flanking, -2), (Largesse, -5)],
    ]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub weights: [u8; Knob::ALL.len()],
    pub means: Means,
}

impl Style {
    /// A skill with no temperament.
    pub fn of(skill: Skill) -> Style {
        let mut style = Style { weights: [0; _], means: Means::all() };
        for (weight, by_skill) in style.weights.iter_mut().zip(&WEIGHTS) {
            *weight = by_skill[skill as usize];
        }
        style
    }

    pub fn tempered(mut self, temperament: Temperament) -> Style {
        for &(knob, leaning) in &LEANINGS[temperament as usize] {
            let weight = &mut self.weights[knob as usize];
            *weight = weight.saturating_add_signed(leaning);
        }
        self
    }
}
