//! Why a command was refused, and what one has done, in words.

use super::words::{self, Count};
use crate::base::text::Line;
use crate::rules::tables::*;
use crate::rules::{Command, Kind, Outcome, Refusal, Role, Rule, Terrain, View};
use crate::say;

pub const LEADERLESS: &str = "You have no noble to recruit. `E` on a yeoman or archer knights him.";

pub fn is_leaderless(view: &View) -> bool {
    view.lord().is_some_and(|lord| matches!(view.muster(lord), [0, 0, 0, ..]))
}

/// What a command buys or does.
#[inline(never)]
pub fn deed(command: Command) -> Line {
    say!(match command {
        Command::Add(_, Kind::Archer) => "an archer",
        Command::Add(_, kind) => return say!("a {}", kind),
        Command::Chateau(_) => "a chateau",
        Command::Village => "a village or town",
        Command::Ramparts(_) => "a rampart",
        Command::Fire(_) => "a fire",
        Command::Plant(_) => "planting",
        Command::Trees(_) => "felling",
        Command::Siege(_) => "that change",
        Command::Elevate(_) => "that elevation",
        Command::Dismiss(_) | Command::Raze(_) => "the dismissal",
        Command::Place(..) => "placing the figure",
        Command::Yield => "the offer to yield",
        Command::Send(..) => "that trade",
        _ => "this piece's order",
    })
}

#[inline(never)]
pub fn explain(view: &View, command: Command, refusal: Refusal) -> Line {
    use Refusal::*;
    let (template, number) = match refusal {
        TooDear(price) => {
            let price = Count(price.into(), "ducat");
            let mut line = say!("{} costs {}; you have {}.", &deed(command), price, view.ducats());
            line.capitalise();
            return line;
        }
        Unsupported(needed, kind) => {
            let have = view.lord().map_or(0, |lord| view.muster(lord)[kind as usize]);
            let title = if kind == Kind::Knight { Kind::Baron } else { Kind::Duke };
            return say!(
                "It takes {} {}s, this one among them, to make a {} now; you have {}.",
                needed,
                kind,
                title,
                have
            );
        }
        TooPoorToAlly(lord) => {
            return say!("{} needs more than 1 ducat to be an ally.", view.name(lord));
        }
        TooManyAllies(lord) => {
            return say!(
                "{} has all the allies that a lord may have: {}.",
                view.name(lord),
                view.max_allies()
            );
        }
        InDebt => {
            return say!(
                "A lord in debt can buy nothing; you owe {}.",
                Count(-view.ducats(), "ducat")
            );
        }
        NoNobleNear | Occupied if matches!(command, Command::Add(..)) && is_leaderless(view) => {
            return say!(LEADERLESS);
        }
        NotInPlay(Rule::Urban) => {
            ("Chateaux, villages, ramparts and sieges come with difficulty {}.", 2)
        }
        NotInPlay(Rule::Alliances) => ("Alliances and trade come with difficulty {}.", 3),
        NotInPlay(Rule::Wizards) => ("Wizards come with difficulty {}.", 4),
        ArmyFull => ("A lord can keep at most {} pieces.", MAX_PIECES as u8),
        ChateauTooNear => {
            ("A chateau must be {} squares from any other, or in your first fief.", CHATEAU_SPACING)
        }
        TooManySettlements => {
            ("A lord can build at most {} villages and towns.", MAX_SETTLEMENTS as u8)
        }
        TooFar => ("A flanker can go at most {} squares.", FLANK_RANGE),
        NearRivalStart => {
            ("An informer must be more than {} squares from a rival's start.", DEPLOYMENT_RADIUS)
        }
        YieldedLately => ("You can offer to yield only once in {} turns.", YIELD_PAUSE),
        _ => return say!(plain_reason(refusal)),
    };
    say!(template, number)
}

fn plain_reason(refusal: Refusal) -> &'static str {
    use Refusal::*;
    match refusal {
        NotOwnPiece => "Put the cursor on one of your pieces first; `N` finds the next.",
        Shaken => "That piece is shaken, and loses this move.",
        Recruit => "A recruit cannot do that until next turn; use a piece that you had before.",
        NotForSale => "Barons and dukes come only by elevation.",
        Occupied => "A piece stands there; choose a free square.",
        NoNobleNear => "That must be done next to one of your nobles.",
        NoPieceNear => "That must be done on or next to one of your pieces.",
        BadGroundToAdd => "Recruits muster only on clear land, stumps or forest.",
        NotOpenGround => "Building needs clear land or stumps.",
        NotForest => "That needs a forest square.",
        NothingToBurn => "Only forest, or a village or town of yours, can be set on fire.",
        Burning => "That square is on fire.",
        NothingToPlant => "There is no clear land or stumps around that noble.",
        AllysLand => "That is an ally's land, and closed to you.",
        RivalsLand => "That land is another lord's.",
        NotOwnFief => "A chateau must stand in your own fief.",
        HasChateau => "A lord may have only one chateau.",
        NoChateau => "Villages grow beside a chateau; build that first with `C`.",
        NoRoomForVillage => {
            "No free clear land touches your chateau or its villages; fell some trees."
        }
        NoSettlementNear => "Ramparts go on a square next to one of your villages or towns.",
        CannotRise => "Only a knight or a baron can be elevated while you have a noble.",
        ElevatedAlready => "Only one noble can be elevated in a turn.",
        NotYeomanOrTower => "Only a yeoman can become a siege tower, or a tower a yeoman.",
        LastPiece => "You cannot dismiss your last piece.",
        NothingToRaze => "There is no piece, rampart or chateau of yours here.",
        NothingToClaim => {
            "That piece finds no land to claim. Only yeomen and archers take a rival's."
        }
        NoWay => "That piece can get no nearer. Only a siege tower enters a rival's walls.",
        WizardsDoNotAttack => "Wizards never set out to attack.",
        Walled => "A flanker cannot arrive within a rival's walls.",
        NoFiguresLeft => {
            "You have no figure left to place; they are placed in the first turn only."
        }
        GuideNeedsCountry => "A guide stands in open country, forest or mountains.",
        NobodyToYieldTo => "There is nobody to yield to.",
        NoSuchLord => "No other lord in the game has that initial.",
        ParleyedAlready => "A lord may offer or break one alliance a turn.",
        AlliedAlready => "You are allies already.",
        NotAllied => "You are not allies.",
        NoOffer => "That lord has made no offer.",
        _ => "That cannot be done now.",
    }
}

/// What a command has done, as the view now shows it.
#[inline(never)]
pub fn confirm(view: &View, command: Command, outcome: Outcome) -> Line {
    let deed = match outcome {
        Outcome::Done(deed) => deed,
        Outcome::Revealed(seen) => {
            return say!(
                "You find {} on {}! Nothing is spent, and undo stops here.",
                &words::piece(view, seen),
                seen.square
            );
        }
    };
    let piece = view.own_at(deed.square);
    let kind = piece.map_or(Kind::Yeoman, |piece| piece.kind);
    let mut line = match command {
        Command::Add(..) => say!("Your new {} musters; it may move at once", kind),
        Command::Elevate(_) => say!("Arise, {}", kind),
        Command::Siege(_) => say!("It is now a {}", kind),
        Command::Village if view.tile(deed.square).terrain() == Terrain::Town => {
            say!("A village grows into a town")
        }
        Command::Village | Command::Chateau(_) | Command::Ramparts(_) => {
            say!("A {} is built", view.tile(deed.square).terrain())
        }
        Command::Fire(_) => say!("The fire is lit, and nobody can put it out"),
        Command::Plant(_) => say!("A wood is planted"),
        Command::Trees(_) => say!("The trees are felled"),
        Command::Dismiss(_) | Command::Raze(_) => say!("It is given up, and its upkeep with it"),
        Command::Place(..) if view.figures().last().is_some_and(|figure| figure.cancelled) => {
            say!("He is placed, but he and a rival's figure cancel each other")
        }
        Command::Place(Role::Guide, _) => say!("Your guide takes up his post"),
        Command::Place(..) => say!("Your informer is placed"),
        Command::Yield => say!("Your offer to yield goes to the strongest lord"),
        _ => say!(
            "Your {} {}",
            kind,
            &piece.map_or(say!(""), |piece| super::status::orders(view, piece))
        ),
    };
    if deed.cost > 0 {
        line.then(" ({})").text(&say!("{}", Count(deed.cost, "ducat")));
    }
    line.then(".  `N`ext  `U`ndo");
    line
}
