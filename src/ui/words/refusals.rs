//! Why a command was refused.

use super::commands::deed;
use super::message::{Gap, compose, sentence};
use super::names::Count;
use crate::base::text::Line;
use crate::rules::tables::*;
use crate::rules::{Command, Kind, Obstacles, Refusal, Rule, Terrain, View};
use crate::say;
use crate::ui::content::Page;
use crate::ui::toolkit::Console;

pub const LEADERLESS: Page = sentence!("leaderless");

pub fn is_leaderless(view: &View) -> bool {
    view.lord().is_some_and(|lord| matches!(view.muster(lord), [0, 0, 0, ..]))
}

fn is_by_a_noble(view: &View, command: Command) -> bool {
    let is_near = |square| command.square().is_some_and(|at| view.grid().distance(at, square) <= 1);
    view.pieces().any(|piece| piece.kind.is_noble() && is_near(piece.square))
}

/// Ends a sentence with all that is in the way.
fn list(mut line: Line, obstacles: Obstacles) -> Line {
    const WORDS: [(Obstacles, &str); 6] = [
        (Obstacles::PIECES, " pieces,"),
        (Obstacles::FOREST, " forest,"),
        (Obstacles::MOUNTAINS, " mountains,"),
        (Obstacles::BUILDINGS, " buildings,"),
        (Obstacles::FIRE, " fire,"),
        (Obstacles::BORDER, " others' land,"),
    ];
    for &(obstacle, word) in &WORDS {
        if obstacles.contains(obstacle) {
            line.then(word);
        }
    }
    line.pop();
    line.push(b'.');
    line
}

/// Why there is no site at all, so that the player is not sent to look for a better one.
fn no_room(console: &mut Console, view: &View, command: Command, refusal: Refusal) -> Option<Line> {
    use Refusal::*;
    if let Command::Add(square, _) = command
        && matches!(refusal, Occupied | BadGroundToAdd | Burning | AllysLand | RivalsLand)
    {
        let obstacles = view.obstacles_to_recruiting(square)?;
        return Some(list(compose(console, view, sentence!("no room to muster"), &[]), obstacles));
    }
    let villages = view.held(view.lord()?, Terrain::Village);
    if refusal != NoRoomForVillage || villages >= VILLAGES_TO_A_TOWN {
        return None;
    }
    let obstacles = view.obstacles_to_village();
    if obstacles.contains(Obstacles::FOREST) {
        return Some(compose(console, view, sentence!("village in forest"), &[]));
    }
    Some(list(compose(console, view, sentence!("no room for village"), &[]), obstacles))
}

/// The sentence for a refusal that means something special with this command, if it does.
fn particular(view: &View, command: Command, refusal: Refusal) -> Option<Page> {
    use Refusal::*;
    let piece = command.square().and_then(|square| view.own_at(square));
    let adds = matches!(command, Command::Add(..));
    let seeks_walls =
        matches!(command, Command::GoTo(_, goal) if view.tile(goal).terrain().is_urban());
    if adds && matches!(refusal, NoNobleNear | Occupied) && is_leaderless(view) {
        Some(LEADERLESS)
    } else if adds && refusal == Occupied && !is_by_a_noble(view, command) {
        Some(sentence!("no noble near"))
    } else if adds && refusal == RivalsLand {
        Some(sentence!("muster at home"))
    } else if refusal == HasChateau && matches!(command, Command::Raze(_)) {
        Some(sentence!("chateau is needed"))
    } else if refusal == NoSettlementNear && command == Command::Village {
        Some(sentence!("village apart"))
    } else if refusal == Recruit && piece.is_some_and(|piece| piece.is_being_built()) {
        Some(sentence!("tower unbuilt"))
    } else if refusal == NoWay && seeks_walls {
        let is_tower = piece.is_some_and(|piece| piece.kind == Kind::Tower);
        Some(if is_tower { sentence!("outer wall") } else { sentence!("no way in") })
    } else if refusal == NothingToClaim && piece.is_some_and(|piece| piece.kind.is_commoner()) {
        Some(sentence!("no land in reach"))
    } else {
        None
    }
}

pub fn explain(console: &mut Console, view: &View, command: Command, refusal: Refusal) -> Line {
    use Gap::{Number, Who};
    use Refusal::*;
    if let Some(line) = no_room(console, view, command, refusal) {
        return line;
    }
    if let Some(sentence) = particular(view, command, refusal) {
        return compose(console, view, sentence, &[]);
    }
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
        Unsupported(_, kind) if matches!(command, Command::Dismiss(_)) => {
            let title = if kind == Kind::Knight { Kind::Baron } else { Kind::Duke };
            (
                sentence!("supporter"),
                &[Gap::Kind(kind), Gap::Kind(title), Number(SUPPORTERS.into())],
            )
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
        NoRoomForVillage => (sentence!("town from village"), &[]),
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
