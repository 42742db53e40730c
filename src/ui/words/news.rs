//! Events in words and sounds.

use super::names::whose;
use crate::base::text::{Line, Word};
use crate::rules::{Event, Kind, Lord, Terrain, View, What};
use crate::say;
use crate::ui::toolkit::Tune;

/// After a `%`: `P` and `Q` are the two pieces, `L` and `O` the two lords, `l` and `o` the same
/// as owners, `n` the amount, `t` the amount as a terrain, `s` and `h` the slowed and the held.
fn template(event: &Event) -> &'static str {
    use What::*;
    let alone = event.other.is_none();
    match event.what {
        Captured => "%P captures %Q.",
        Repelled if event.kind == Some(Kind::Tower) => "%P attacks %Q and is beaten off.",
        Repelled => "%P attacks %Q and is beaten off; both stop.",
        Shot => "%P shoots down %Q.",
        Pinned => "%P stops %Q with an arrow.",
        Knighted => "%P is knighted for taking a noble!",
        WallHeld => "The militia of %o %t beat off %P.",
        TowerLost => "%P is destroyed by the defenders.",
        AmbushSprung => "%P springs an ambush on %Q!",
        Shaken => "%P fails a morale test and loses its next move.",
        Steady => "%P passes a morale test.",
        FlankerArrived => "%P arrives from the flank.",
        Toll => "%P walks through fire, at a cost of %n ducats.",
        Wilful => "%P goes his own way.",
        AmbushFailed => "%P could lay no ambush: a rival was near, or the cover gone.",
        FlankFailed => "%P could not flank: a rival was near the chosen square.",
        Forewarned => "%P was warned by the informer, and needs no morale test.",
        Alerted => "%P has sighted a rival and awaits new orders.",
        Finished => "%P finds no way on, or no land to claim, and awaits orders.",
        Offered => "%L offered %O an alliance.",
        Refused => "%L refused an alliance with %O.",
        Traded => "Trade from %L brought %O %n ducats.",
        InDebt => "%l treasury is %n ducats in debt; dismissing pieces saves upkeep.",
        NoQuarter => "%L would not let %O yield.",
        Round => "",
        Spell if alone => "%P casts a spell of holding, which holds nobody.",
        Spell => "%P casts a spell of holding: %h of %o pieces stop, %s slow.",
        Stormed if alone => "%L took an abandoned %t.",
        Stormed => "%L stormed %o %t!",
        Scorched => "Fire takes %n of %l squares.",
        Ablaze => "%l %t is on fire!",
        Allied => "%L accepted an alliance with %O.",
        Broke => "%L broke the alliance with %O.",
        Lapsed => "The alliance of %L and %O has lapsed, as few lords remain.",
        Devalued => "Too much money in the realm: the ducat is devalued. Prices are at %n%%.",
        Revalued => "Money is scarce and the ducat gains in worth. Prices are at %n%%.",
        Yielded => "%L yielded to %O and left the field.",
        Fallen => "%l last piece is gone, and the fief falls vacant.",
        GuideFled => "%l guide has fled.",
        InformerFaithful => "%l informer is a faithful man, and will stay another turn.",
        InformerWrong => "%l informer gave wrong information and is gone.",
        InformerTraitor => "%l informer was a traitor, and %l morale is 2 lower for good!",
        InformerOutdone => "%l informer is outdone by %o informer, and is gone.",
    }
}

fn party(line: &mut Line, view: &View, code: u8, lord: Option<Lord>, kind: Option<Kind>) {
    let Some(lord) = lord else { return };
    if matches!(code, b'L' | b'O') {
        line.text(if view.lord() == Some(lord) { b"you" } else { view.name(lord).as_bytes() });
        return;
    }
    line.text(&whose(view, lord));
    if let (b'P' | b'Q', Some(kind)) = (code, kind) {
        line.push(b' ');
        kind.fill(line);
    }
}

pub fn describe(view: &View, event: &Event) -> Line {
    let mut line = say!("");
    let mut bytes = template(event).bytes();
    while let Some(byte) = bytes.next() {
        match bytes.clone().next().filter(|_| byte == b'%') {
            Some(code @ (b'P' | b'L' | b'l')) => {
                party(&mut line, view, code, event.lord, event.kind)
            }
            Some(code @ (b'Q' | b'O' | b'o')) => {
                party(&mut line, view, code, event.other, event.other_kind)
            }
            Some(b'n') => event.amount.fill(&mut line),
            Some(b's') => (event.amount % 256).fill(&mut line),
            Some(b'h') => (event.amount / 256).fill(&mut line),
            Some(b't') => Terrain::ALL[usize::from(event.amount) % 8].fill(&mut line),
            _ => line.push(byte),
        }
        if byte == b'%' {
            bytes.next();
        }
    }
    // A name keeps the letters that its owner gave it.
    if event.lord == view.lord() {
        line.capitalise();
    }
    line
}

/// Whether an event cost the viewer something.
pub fn hurts(view: &View, event: &Event) -> bool {
    use What::*;
    let victim = match event.what {
        Captured | Shot | Stormed | AmbushSprung | Broke => event.other,
        TowerLost | Shaken | InDebt | Scorched | Ablaze | Fallen | InformerTraitor => event.lord,
        _ => None,
    };
    victim.is_some() && victim == view.lord()
}

pub fn sound(view: &View, event: &Event) -> Tune {
    use What::*;
    match event.what {
        Scorched | Ablaze | Toll => Tune::FIRE,
        _ if hurts(view, event) => Tune::LOSS,
        Captured | Repelled | WallHeld | AmbushSprung | TowerLost => Tune::CLASH,
        Shot | Pinned => Tune::ARROW,
        Spell => Tune::SPELL,
        Knighted | Stormed => Tune::FANFARE,
        _ => Tune::SILENCE,
    }
}
