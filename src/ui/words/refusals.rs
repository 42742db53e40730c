//! Why a command was refused.

use super::commands::deed;
use super::names::Count;
use crate::base::text::Line;
use crate::rules::tables::*;
use crate::rules::{Command, Kind, Refusal, Rule, View};
use crate::say;

pub const LEADERLESS: &str = "You have no noble to recruit. `E` on a yeoman or archer knights him.";

pub fn is_leaderless(view: &View) -> bool {
    view.lord().is_some_and(|lord| matches!(view.muster(lord), [0, 0, 0, ..]))
}

pub fn explain(view: &View, command: Command, refusal: Refusal) -> Line {
    use Refusal::*;
    let limit = |template: &'static str, number: u8| say!(template, number);
    say!(match refusal {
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
        ArmyFull => return limit("A lord can keep at most {} pieces.", MAX_PIECES as u8),
        ChateauTooNear => {
            let rule = "A chateau must be {} squares from any other, or in your first fief.";
            return limit(rule, CHATEAU_SPACING);
        }
        TooManySettlements => {
            let rule = "A lord can build at most {} villages and towns.";
            return limit(rule, MAX_SETTLEMENTS as u8);
        }
        TooFar => return limit("A flanker can go at most {} squares.", FLANK_RANGE),
        NearRivalStart => {
            let rule = "An informer must be more than {} squares from a rival's start.";
            return limit(rule, DEPLOYMENT_RADIUS);
        }
        YieldedLately =>
            return limit("You can offer to yield only once in {} turns.", YIELD_PAUSE),
        NotInPlay(Rule::Urban) => "Chateaux, villages, ramparts and sieges come with difficulty 2.",
        NotInPlay(Rule::Alliances) => "Alliances and trade come with difficulty 3.",
        NotInPlay(Rule::Wizards) => "Wizards come with difficulty 4.",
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
        NotInPlay(Rule::Figures) | WrongPhase | OffMap => "That cannot be done now.",
    })
}
