//! Events in words and sounds, and how much each matters.

use super::message::{Gap, compose, sentence};
use crate::base::text::Line;
use crate::rules::{Fact, Kind, Lord, Obstacles, Party, Seen, View};
use crate::say;
use crate::ui::content::Page;
use crate::ui::toolkit::{Console, Tune};

fn party(party: Party) -> Gap {
    Gap::Piece(party.lord, party.kind)
}

fn seen(piece: Seen) -> Gap {
    Gap::Piece(piece.lord, piece.kind)
}

pub fn describe(console: &mut Console, view: &View, fact: &Fact) -> Line {
    use Fact::*;
    use Gap::{Number, Piece, Terrain, Who, Whose};
    let (sentence, gaps): (Page, &[Gap]) = match *fact {
        Captured { attacker, defender } => {
            (sentence!("captured"), &[party(attacker), seen(defender)])
        }
        Repelled { attacker, defender } if attacker.kind == Kind::Tower => {
            (sentence!("beaten off"), &[party(attacker), seen(defender)])
        }
        Repelled { attacker, defender } => {
            (sentence!("both stop"), &[party(attacker), seen(defender)])
        }
        Shot { archer, target } => (sentence!("shot"), &[party(archer), seen(target)]),
        Pinned { archer, target } => (sentence!("pinned"), &[party(archer), seen(target)]),
        Knighted { piece } => (sentence!("knighted"), &[seen(piece)]),
        WallHeld { tower, owner, terrain, .. } => {
            (sentence!("wall held"), &[Whose(owner), Terrain(terrain), party(tower)])
        }
        TowerLost { tower, .. } => (sentence!("tower lost"), &[party(tower)]),
        AmbushSprung { attacker, defender } => {
            (sentence!("ambush sprung"), &[party(attacker), seen(defender)])
        }
        Shaken { piece } => (sentence!("shaken"), &[seen(piece)]),
        Steady { piece } => (sentence!("steady"), &[seen(piece)]),
        FlankerArrived { piece } => (sentence!("flanker arrived"), &[seen(piece)]),
        Toll { piece, ducats } => (sentence!("toll"), &[seen(piece), Number(ducats)]),
        Wilful { piece } => (sentence!("wilful"), &[seen(piece)]),
        AmbushFailed { piece } => (sentence!("ambush failed"), &[seen(piece)]),
        FlankFailed { piece } => (sentence!("flank failed"), &[seen(piece)]),
        Forewarned { piece } => (sentence!("forewarned"), &[seen(piece)]),
        Alerted { piece } => (sentence!("alerted"), &[seen(piece)]),
        Finished { piece } => (sentence!("finished"), &[seen(piece)]),
        Blocked { piece, by } if by.contains(Obstacles::BUILDINGS) => {
            (sentence!("blocked by walls"), &[seen(piece)])
        }
        Blocked { piece, by } if by.contains(Obstacles::BORDER) => {
            (sentence!("blocked by border"), &[seen(piece)])
        }
        Blocked { piece, .. } => (sentence!("blocked by piece"), &[seen(piece)]),
        Missed { piece, quarry, follows: true } => {
            (sentence!("missed"), &[seen(piece), party(quarry)])
        }
        Missed { piece, quarry, follows: false } => {
            (sentence!("lost sight"), &[seen(piece), party(quarry)])
        }
        HomageWon { lord, squares } => (sentence!("homage won"), &[Number(squares), Whose(lord)]),
        HomageLost { lord, squares } => (sentence!("homage lost"), &[Number(squares), Whose(lord)]),
        OfferFailed { to, poor: Some(poor), .. } => {
            (sentence!("offer too poor"), &[Who(to), Who(poor)])
        }
        OfferFailed { to, poor: None, .. } => (sentence!("offer no room"), &[Who(to)]),
        TradeShort { to, ducats, .. } => {
            (sentence!("trade short"), &[Who(to), Number(ducats.into())])
        }
        Offered { by, to } => (sentence!("offered"), &[Who(by), Who(to)]),
        Refused { by, suitor } => (sentence!("refused"), &[Who(by), Who(suitor)]),
        Traded { from, to, ducats } => (sentence!("traded"), &[Who(from), Who(to), Number(ducats)]),
        InDebt { lord, ducats } => (sentence!("in debt"), &[Whose(lord), Number(ducats)]),
        NoQuarter { by, suppliant } => (sentence!("no quarter"), &[Who(by), Who(suppliant)]),
        Round => return say!("`SPACE` skips"),
        Spell { caster, victim: None, .. } => {
            (sentence!("idle spell"), &[Piece(caster, Kind::Wizard)])
        }
        Spell { caster, victim: Some(victim), slowed, stopped, .. } => {
            let wizard = Piece(caster, Kind::Wizard);
            (
                sentence!("spell"),
                &[wizard, Number(stopped.into()), Whose(victim), Number(slowed.into())],
            )
        }
        Stormed { by, from: None, terrain, .. } => {
            (sentence!("abandoned"), &[Who(by), Terrain(terrain)])
        }
        Stormed { by, from: Some(from), terrain, .. } => {
            (sentence!("stormed"), &[Who(by), Whose(from), Terrain(terrain)])
        }
        Scorched { lord, squares, .. } => (sentence!("scorched"), &[Number(squares), Whose(lord)]),
        Ablaze { lord, terrain, .. } => (sentence!("ablaze"), &[Whose(lord), Terrain(terrain)]),
        Allied { by, suitor } => (sentence!("allied"), &[Who(by), Who(suitor)]),
        Broke { by, with } => (sentence!("broke"), &[Who(by), Who(with)]),
        Lapsed { lord, ally } => (sentence!("lapsed"), &[Who(lord), Who(ally)]),
        Devalued { index } => (sentence!("devalued"), &[Number(index.into())]),
        Revalued { index } => (sentence!("revalued"), &[Number(index.into())]),
        Yielded { lord, to } => (sentence!("yielded"), &[Who(lord), Who(to)]),
        Fallen { lord } => (sentence!("fallen"), &[Whose(lord)]),
        GuideFled { lord, .. } => (sentence!("guide fled"), &[Whose(lord)]),
        InformerFaithful { lord, .. } => (sentence!("informer faithful"), &[Whose(lord)]),
        InformerWrong { lord, .. } => (sentence!("informer wrong"), &[Whose(lord)]),
        InformerTraitor { lord, .. } => {
            (sentence!("informer traitor"), &[Whose(lord), Whose(lord)])
        }
        InformerOutdone { lord, by, .. } => {
            (sentence!("informer outdone"), &[Whose(lord), Whose(by)])
        }
    };
    compose(console, view, sentence, gaps)
}

/// The lord to whom an event cost something.
fn loser(fact: &Fact) -> Option<Lord> {
    use Fact::*;
    match *fact {
        Captured { defender: piece, .. }
        | Shot { target: piece, .. }
        | AmbushSprung { defender: piece, .. }
        | Shaken { piece } => Some(piece.lord),
        TowerLost { tower, .. } => Some(tower.lord),
        Stormed { from, .. } => from,
        Broke { with: lord, .. }
        | InDebt { lord, .. }
        | HomageLost { lord, .. }
        | Scorched { lord, .. }
        | Ablaze { lord, .. }
        | Fallen { lord }
        | InformerTraitor { lord, .. } => Some(lord),
        _ => None,
    }
}

/// Whether an event cost the viewer something.
pub fn hurts(view: &View, fact: &Fact) -> bool {
    view.lord().is_some() && loser(fact) == view.lord()
}

/// The piece that an event took off the map.
pub fn casualty(fact: &Fact) -> Option<Party> {
    match *fact {
        Fact::Captured { defender: piece, .. } | Fact::Shot { target: piece, .. } => {
            Some(Party { lord: piece.lord, kind: piece.kind })
        }
        Fact::TowerLost { tower, .. } => Some(tower),
        _ => None,
    }
}

pub fn sound(view: &View, fact: &Fact) -> Tune {
    use Fact::*;
    match fact {
        Scorched { .. } | Ablaze { .. } | Toll { .. } => Tune::FIRE,
        _ if hurts(view, fact) => Tune::LOSS,
        Captured { .. } | Repelled { .. } | AmbushSprung { .. } => Tune::CLASH,
        WallHeld { .. } | TowerLost { .. } => Tune::CLASH,
        Shot { .. } | Pinned { .. } => Tune::ARROW,
        Spell { .. } => Tune::SPELL,
        Knighted { .. } | Stormed { .. } => Tune::FANFARE,
        _ => Tune::SILENCE,
    }
}
