//! A turn's orders in each chapter. `heeds` says whether they follow the briefing.

use super::hand::{Hand, at};
use fire_and_sword::rules::Kind::{Archer, Baron, Duke, Knight, Tower, Wizard, Yeoman};
use fire_and_sword::rules::{Command, Decree, Lord, Parley, Role, Square, Terrain};

pub const PLANS: [fn(&mut Hand, bool); 12] =
    [land, pass, forest, relief, storm, trade, league, wizards, guide, ambush, ducat, duchy];

/// Yeomen who claim; or else knights who do.
fn land(hand: &mut Hand, heeds: bool) {
    let (kind, wanted) = if heeds { (Yeoman, 14) } else { (Knight, 3) };
    hand.muster(kind, wanted, at(20, 11));
    hand.claim(&[Yeoman, Knight]);
}

/// Archers on the ramparts and yeomen at the mouth; or else a stand in the open fields.
fn pass(hand: &mut Hand, heeds: bool) {
    let (post, front) = if heeds { (at(13, 12), 16) } else { (at(9, 12), 14) };
    if heeds {
        hand.muster(Archer, 4, at(17, 11));
        hand.man(&[Archer], &[at(16, 10), at(16, 13), at(15, 10), at(15, 13)]);
    }
    hand.muster(Yeoman, 14, post);
    if hand.foes().iter().any(|foe| foe.square.x < front) {
        for horseman in hand.foes().iter().filter(|foe| foe.kind == Knight && foe.square.x < front)
        {
            hand.mob(horseman.square, 3);
        }
        hand.strike(&[Knight, Yeoman], 2);
    }
    hand.march(&[Knight, Yeoman], post);
    hand.march(&[Baron], at(11, 10));
}

/// Fire beside each village; or else a hunt for Gorm's men.
fn forest(hand: &mut Hand, heeds: bool) {
    let stands = |square: &Square| hand.view().tile(*square).terrain() == Terrain::Village;
    let villages: Vec<_> = [at(15, 17), at(25, 4), at(28, 6), at(26, 16), at(30, 16)]
        .into_iter()
        .filter(stands)
        .collect();
    hand.muster(Knight, if heeds { 2 } else { 4 }, at(20, 11));
    for piece in hand.idle(&[Baron, Knight, Yeoman]) {
        let Some(village) = hand.nearest(piece.square, villages.clone()) else { return };
        let grid = hand.view().grid();
        let distance = hand.distance(piece.square, village);
        let is_alight = grid.within(village, 2).any(|square| hand.view().tile(square).is_burning());
        if heeds && distance <= 4 && !is_alight {
            let is_fuel =
                |hand: &Hand, square: Square| hand.view().check(Command::Fire(square)).is_ok();
            let is_bare = grid
                .around(village)
                .iter()
                .all(|&square| hand.view().tile(square).terrain() != Terrain::Forest);
            if is_bare && distance == 1 {
                hand.give(Command::Plant(piece.square));
            }
            for _ in 0..2 {
                let fuel: Vec<_> = grid
                    .around(piece.square)
                    .into_iter()
                    .filter(|&square| is_fuel(hand, square))
                    .collect();
                if let Some(square) = hand.nearest(village, fuel) {
                    hand.give(Command::Fire(square));
                }
            }
        }
    }
    hand.strike(&[Knight, Baron], 1);
    for (nth, piece) in hand.idle(&[Knight, Baron]).into_iter().enumerate() {
        hand.go(piece.square, villages[nth * 2 % villages.len()]);
    }
    hand.claim(&[Yeoman]);
}

/// The nobles ride ahead and recruit at the walls; or else an army is raised at home and marches.
fn relief(hand: &mut Hand, heeds: bool) {
    let town = at(28, 11);
    let has_come =
        hand.idle(&[Knight, Baron]).iter().any(|noble| hand.distance(noble.square, town) <= 5);
    if has_come || !heeds {
        hand.muster(Yeoman, 14, town);
    }
    hand.strike(&[Knight], 1);
    hand.man(&[Yeoman], &[town]);
    hand.strike(&[Yeoman], 2);
    hand.man(&[Yeoman], &[at(29, 10), at(28, 10), at(28, 12), at(27, 11)]);
    hand.march(&[Yeoman], at(29, 11));
    hand.man(&[Knight, Baron], &[at(26, 10), at(26, 12)]);
}

/// Towers in several places; or else one at a time.
fn storm(hand: &mut Hand, heeds: bool) {
    let chateau = at(27, 11);
    let has_come =
        hand.idle(&[Knight, Baron]).iter().any(|noble| hand.distance(noble.square, chateau) <= 7);
    if has_come && hand.count(Tower) + hand.count(Yeoman) < if heeds { 6 } else { 1 } {
        hand.muster(Yeoman, if heeds { 6 - hand.count(Tower) } else { 1 }, chateau);
    }
    hand.strike(&[Knight, Baron], 1);
    besiege(hand, chateau);
    hand.man(&[Knight, Baron], &[at(21, 11), at(20, 12)]);
}

/// Yeomen make for a square, and turn into towers at whatever wall is in their way.
fn besiege(hand: &mut Hand, goal: Square) {
    for piece in hand.idle(&[Yeoman, Tower]) {
        let view = hand.view();
        let is_wall = |square: &Square| {
            let tile = view.tile(*square);
            let is_nearer = hand.distance(*square, goal) < hand.distance(piece.square, goal);
            is_nearer && tile.terrain().is_urban() && !tile.is_vacant() && !hand.holds(*square)
        };
        let walls: Vec<_> = view.grid().around(piece.square).into_iter().filter(is_wall).collect();
        let has_way = piece.kind == Yeoman && view.route(&piece, goal).arrives;
        match hand.nearest(goal, walls).filter(|_| !has_way) {
            Some(wall) => {
                if piece.kind == Yeoman {
                    hand.give(Command::Siege(piece.square));
                }
                hand.go(piece.square, wall)
            }
            None => {
                if piece.kind == Tower {
                    hand.give(Command::Siege(piece.square));
                }
                hand.go(piece.square, goal)
            }
        };
    }
}

/// Alliances and trade; or else the neighbours' land.
fn trade(hand: &mut Hand, heeds: bool) {
    let (isolde, suger) = (Lord::Third, Lord::Fourth);
    if heeds {
        let partner = if hand.turn() < 6 { isolde } else { suger };
        hand.give(Decree::Parley(Some(Parley::Offer(partner))));
        if let Some(ally) = hand.view().allies(Lord::First).last() {
            hand.give(Decree::Trade(isolde, 0));
            hand.give(Decree::Trade(ally, 40));
        }
    } else if hand.turn() < 8 {
        hand.muster(Yeoman, 5, at(17, 9));
    }
    if hand.foes().iter().any(|foe| hand.distance(foe.square, at(20, 10)) <= 4) {
        hand.muster(Yeoman, 4, at(20, 12));
    }
    hand.man(&[Yeoman], &[at(20, 10)]);
    hand.strike(&[Yeoman], 1);
    hand.man(&[Baron], &[at(21, 10)]);
    if !heeds {
        hand.claim(&[Yeoman]);
    }
}

/// A raid on the keep, and then offers; or else offers from behind the walls.
fn league(hand: &mut Hand, heeds: bool) {
    let (keep, chateau) = (at(34, 2), at(19, 11));
    let osric = Lord::Fourth;
    let wanted = if hand.view().allies(Lord::First).has(osric) { Lord::Third } else { osric };
    hand.give(Decree::Parley(Some(Parley::Offer(wanted))));
    hand.man(&[Yeoman], &[chateau, at(19, 10), at(20, 10), at(20, 11)]);
    if heeds && !hand.holds(keep) {
        hand.muster(Knight, 1, keep);
        let riders = hand.idle(&[Knight]);
        if riders.iter().any(|knight| hand.distance(knight.square, keep) <= 4) {
            hand.muster(Yeoman, 7 - hand.count(Tower).min(3), keep);
        }
        hand.march(&[Knight], at(31, 3));
        hand.strike(&[Yeoman], 1);
        besiege(hand, keep);
    }
    if hand.foes().iter().any(|foe| hand.distance(foe.square, chateau) <= 5) {
        hand.muster(Yeoman, 9, chateau);
    }
    hand.strike(&[Yeoman, Knight], 1);
    hand.man(&[Baron], &[at(21, 11)]);
}

/// Many hunters; or else the two nobles alone.
fn wizards(hand: &mut Hand, heeds: bool) {
    let stones = at(27, 11);
    let quarry: Vec<_> =
        hand.foes().iter().filter(|foe| foe.kind == Wizard).map(|foe| foe.square).collect();
    if heeds {
        hand.muster(Knight, 4, stones);
        if !quarry.is_empty() {
            hand.muster(Yeoman, 6, stones);
        }
    }
    for piece in hand.idle(&[Knight, Baron, Yeoman]) {
        let target = hand.nearest(piece.square, quarry.clone()).unwrap_or(stones);
        hand.go(piece.square, target);
    }
}

/// Guides along the way; or else the same ride without them.
fn guide(hand: &mut Hand, heeds: bool) {
    let town = at(36, 16);
    if heeds && hand.turn() == 1 {
        hand.give(Command::Place(Role::Guide, at(16, 16)));
        hand.give(Command::Place(Role::Guide, at(27, 16)));
    }
    if hand.holds(town) {
        hand.muster(Yeoman, 9, town);
        let villages = [at(36, 15), at(36, 17), at(35, 16), at(35, 15), at(35, 17)];
        hand.man(&[Yeoman], &villages);
        hand.strike(&[Yeoman], 2);
    }
    hand.march(&[Baron], town);
}

/// Yeomen hidden beside the road; or else standing there, to attack what comes.
fn ambush(hand: &mut Hand, heeds: bool) {
    let posts =
        [(22, 9), (21, 11), (20, 9), (19, 12), (18, 10), (17, 11), (16, 13), (15, 10), (14, 12)];
    let posts = posts.map(|(x, y)| at(x, y));
    hand.muster(Yeoman, 9, at(19, 10));
    for piece in hand.idle(&[Yeoman, Knight]) {
        if heeds && (piece.is_in_ambush() || piece.kind == Yeoman && posts.contains(&piece.square))
        {
            hand.order(Command::Ambush(piece.square));
        }
    }
    hand.strike(&[Knight], 2);
    let free: Vec<_> =
        posts.into_iter().filter(|&post| hand.view().own_at(post).is_none() || !heeds).collect();
    if !heeds {
        for piece in hand.idle(&[Yeoman]) {
            let foes: Vec<_> = hand.foes().iter().map(|foe| foe.square).collect();
            if let Some(foe) = hand
                .nearest(piece.square, foes)
                .filter(|&foe| hand.distance(piece.square, foe) <= 4)
            {
                hand.go(piece.square, foe);
            }
        }
    }
    hand.man(&[Yeoman], &free);
    hand.man(&[Knight], &[at(13, 10), at(13, 12), at(12, 10), at(12, 12), at(14, 9)]);
}

/// Dismissals and early building; or else building with the army kept.
fn ducat(hand: &mut Hand, heeds: bool) {
    if heeds {
        for piece in hand.idle(&[Knight, Archer]) {
            hand.give(Command::Dismiss(piece.square));
        }
    }
    while hand.view().held(Lord::First, Terrain::Town) == 0 && hand.give(Command::Village) {}
    if hand.turn() < 8 {
        hand.muster(Yeoman, 4, at(12, 11));
    }
    hand.strike(&[Yeoman, Baron], 1);
    hand.claim(&[Yeoman, Knight, Archer]);
}

/// The duke and the chateau, once the land is in sight.
fn duchy(hand: &mut Hand, _heeds: bool) {
    if hand.view().fief(Lord::First) < 750 {
        return;
    }
    if hand.count(Duke) == 0 {
        let candidate = if hand.count(Baron) > 1 { Baron } else { Knight };
        for piece in hand.idle(&[candidate]) {
            hand.give(Command::Elevate(piece.square));
        }
        if hand.count(Baron) + hand.count(Duke) < 2 {
            // A full army has no room for knights.
            for piece in
                hand.idle(&[Yeoman]).iter().take(4usize.saturating_sub(hand.count(Knight).into()))
            {
                hand.give(Command::Dismiss(piece.square));
            }
            hand.muster(Knight, 4, at(11, 17));
        }
    }
    for noble in hand.idle(&[Duke, Baron, Knight]) {
        hand.give(Command::Chateau(noble.square));
    }
}
