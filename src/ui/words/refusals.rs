//! Why a command was refused.

use super::commands::deed;
use super::message::{Gap, compose, sentence};
use super::names::Count;
use crate::base::text::Line;
use crate::rules::tables::*;
use crate::rules::{Command, Kind, Refusal, Rule, View};
use crate::say;
use crate::ui::content::Page;
use crate::ui::toolkit::Console;

pub const LEADERLESS: Page = sentence!("leaderless");

pub fn is_leaderless(view: &View) -> bool {
    view.lord().is_some_and(|lord| matches!(view.muster(lord), [0, 0, 0, ..]))
}

/// Whether a recruit was asked for on a noble, for whom a free square is found if there is one.
fn is_on_noble(view: &View, command: Command) -> bool {
    let Command::Add(square, _) = command else { return false };
    view.own_at(square).is_some_and(|piece| piece.kind.is_noble() && !piece.is_recruit())
}

pub fn explain(console: &mut Console, view: &View, command: Command, refusal: Refusal) -> Line {
    use Gap::{Number, Who};
    use Refusal::*;
    let (sentence, gaps): (Page, &[Gap]) = match refusal {
        TooDear(price) => {
            let price = Count(price.into(), "ducat");
            let mut line = say!("{} costs {}; you have {}.", &deed(command), price, view.ducats());
            line.capitalise();
            return line;
        }
        InDebt => {
            let debt = Count(-view.ducats(), "ducat");
            return say!("A lord in debt can buy nothing; you owe {}.", debt);
        }
        Unsupported(needed, kind) => {
            let have = view.lord().map_or(0, |lord| view.muster(lord)[kind as usize]);
            let title = if kind == Kind::Knight { Kind::Baron } else { Kind::Duke };
            (
                sentence!("unsupported"),
                &[Number(needed.into()), Gap::Kind(kind), Gap::Kind(title), Number(have.into())],
            )
        }
        TooPoorToAlly(lord) => (sentence!("too poor to ally"), &[Who(lord)]),
        TooManyAllies(lord) => {
            (sentence!("too many allies"), &[Who(lord), Number(view.max_allies().into())])
        }
        NoNobleNear | Occupied if matches!(command, Command::Add(..)) && is_leaderless(view) => {
            (LEADERLESS, &[])
        }
        Occupied if is_on_noble(view, command) => (sentence!("no room to muster"), &[]),
        ArmyFull => (sentence!("army full"), &[Number(MAX_PIECES as u16)]),
        ChateauTooNear => (sentence!("chateau too near"), &[Number(CHATEAU_SPACING.into())]),
        TooManySettlements => (sentence!("too many settlements"), &[Number(MAX_SETTLEMENTS)]),
        TooFar => (sentence!("too far"), &[Number(FLANK_RANGE.into())]),
        NearRivalStart => (sentence!("near rival start"), &[Number(DEPLOYMENT_RADIUS.into())]),
        YieldedLately => (sentence!("yielded lately"), &[Number(YIELD_PAUSE.into())]),
        NotInPlay(Rule::Urban) => (sentence!("not urban"), &[]),
        NotInPlay(Rule::Alliances) => (sentence!("no alliances"), &[]),
        NotInPlay(Rule::Wizards) => (sentence!("no wizards"), &[]),
        NotInPlay(Rule::Figures) | WrongPhase | OffMap => (sentence!("not now"), &[]),
        NotOwnPiece => (sentence!("not own piece"), &[]),
        Shaken => (sentence!("is shaken"), &[]),
        Recruit => (sentence!("recruit"), &[]),
        NotForSale => (sentence!("not for sale"), &[]),
        Occupied => (sentence!("occupied"), &[]),
        NoNobleNear => (sentence!("no noble near"), &[]),
        NoPieceNear => (sentence!("no piece near"), &[]),
        BadGroundToAdd => (sentence!("bad ground to add"), &[]),
        NotOpenGround => (sentence!("not open ground"), &[]),
        NotForest => (sentence!("not forest"), &[]),
        NothingToBurn => (sentence!("nothing to burn"), &[]),
        Burning => (sentence!("burning"), &[]),
        NothingToPlant => (sentence!("nothing to plant"), &[]),
        AllysLand => (sentence!("allys land"), &[]),
        RivalsLand => (sentence!("rivals land"), &[]),
        NotOwnFief => (sentence!("not own fief"), &[]),
        HasChateau => (sentence!("has chateau"), &[]),
        NoChateau => (sentence!("no chateau"), &[]),
        NoRoomForVillage => (sentence!("no room for village"), &[]),
        NoSettlementNear => (sentence!("no settlement near"), &[]),
        CannotRise => (sentence!("cannot rise"), &[]),
        ElevatedAlready => (sentence!("elevated already"), &[]),
        NotYeomanOrTower => (sentence!("not yeoman or tower"), &[]),
        LastPiece => (sentence!("last piece"), &[]),
        NothingToRaze => (sentence!("nothing to raze"), &[]),
        NothingToClaim => (sentence!("nothing to claim"), &[]),
        NoWay => (sentence!("no way"), &[]),
        WizardsDoNotAttack => (sentence!("wizards do not attack"), &[]),
        Walled => (sentence!("walled"), &[]),
        NoFiguresLeft => (sentence!("no figures left"), &[]),
        GuideNeedsCountry => (sentence!("guide needs country"), &[]),
        NobodyToYieldTo => (sentence!("nobody to yield to"), &[]),
        NoSuchLord => (sentence!("no such lord"), &[]),
        ParleyedAlready => (sentence!("parleyed already"), &[]),
        AlliedAlready => (sentence!("allied already"), &[]),
        NotAllied => (sentence!("not allied"), &[]),
        NoOffer => (sentence!("no offer"), &[]),
    };
    compose(console, view, sentence, gaps)
}
