//! Pursuing a scenario's quest: marching on a place, guarding one, or hunting a lord.

use super::commander::Commander;
use crate::ai::assess::quest::{Quest, favours, quest};
use crate::rules::tables::MAX_PIECES;
use crate::rules::{Command, Kind, Lord, Path, Phase, Piece, Square, Task, View};

/// The least chance, in percent, at which a piece attacks; and the least for a baron or a duke.
const FAIR_ODDS: u8 = 50;
const SAFE_ODDS: u8 = 80;
/// A marching piece turns aside this far for a fight.
const DETOUR: u8 = 3;
/// A baron or a duke follows his host to this distance from its goal.
const REAR: u8 = 3;
/// Walls this near the goal are stormed, and any others gone round.
const SIEGE_RANGE: u8 = 4;
const RECRUITS_A_TURN: u8 = 2;
/// The ducats that he keeps for towers.
const RESERVE: i32 = 20;
/// The steps of work that finding one piece's way takes.
const ROUTING: i16 = 60;

/// Accepts the offers that the scenario has him favour.
pub fn favour(commander: &mut Commander) {
    for suitor in commander.view().suitors() {
        if favours(&commander.view(), commander.lord(), suitor) {
            commander.give(Command::Accept(suitor));
        }
    }
}

/// A sworn lord's whole part of any phase. He makes no ties, breaks none, and repays gifts.
pub fn serve(commander: &mut Commander, quest: &Quest) {
    match commander.view().phase() {
        Phase::Seneschal => {
            if quest.task != Task::Wait {
                recruit(commander);
            }
            pursue(commander, quest);
        }
        Phase::Answers => {
            for suppliant in commander.view().suppliants() {
                commander.give(Command::AcceptYield(suppliant));
            }
        }
        Phase::Trade => {
            for ally in commander.view().allies(commander.lord()) {
                let gift = commander.view().gift_from(ally);
                commander.give(Command::Send(ally, gift.into()));
            }
        }
        Phase::Informers | Phase::Offers => {}
        Phase::Marshall | Phase::Production | Phase::Status | Phase::Over => {}
    }
}

/// Raises what his income will bear: a knight for every three yeomen.
fn recruit(commander: &mut Commander) {
    let mut left = RECRUITS_A_TURN;
    for place in 0..MAX_PIECES {
        let Some(noble) = commander.view().piece(place).map(Piece::seen) else { continue };
        for square in commander.view().grid().around(noble.square) {
            if left == 0 || !noble.kind.is_noble() {
                break;
            }
            let view = commander.view();
            let muster = view.muster(noble.lord);
            let needs_knight = muster[Kind::Yeoman as usize] / 3 > muster[Kind::Knight as usize];
            let kind = if needs_knight { Kind::Knight } else { Kind::Yeoman };
            let net = view.budget().map_or(0, |budget| budget.net());
            if net < view.price(kind.upkeep()) || view.ducats() < view.price(kind.cost()) + RESERVE
            {
                return;
            }
            left -= u8::from(commander.give(Command::Add(square, kind)));
        }
    }
}

/// Whether the piece in each place of the army serves a quest.
pub type Party = [bool; MAX_PIECES];

/// Sends a part of the army on the quest that a scenario's goals imply, if they imply one.
pub fn detach_party(commander: &mut Commander) -> Party {
    let quest = quest(&commander.view(), commander.lord());
    quest.map_or([false; _], |quest| pursue(commander, &quest))
}

/// Orders the pieces that serve the quest, and says which they are. A lord who has a realm to
/// rule as well sends every second one, and keeps his titled nobles.
fn pursue(commander: &mut Commander, quest: &Quest) -> Party {
    let mut party = [false; MAX_PIECES];
    let mut is_ordered = [false; MAX_PIECES];
    while let Some((place, piece)) = foremost(&commander.view(), quest, &is_ordered) {
        is_ordered[place] = true;
        let view = commander.view();
        if !quest.is_sworn && (place % 2 == 0 || is_titled(&piece)) {
            continue;
        }
        let at = piece.square;
        let goal = goal(&view, quest, &piece);
        let foe = foe(&view, quest, &piece);
        let wall = goal.and_then(|goal| wall(&view, &piece, goal));
        let is_garrison = view.tile(at).terrain().is_urban()
            && view.tile(at).is_held_by(piece.lord)
            && quest.is_sworn
            && wall.is_none();
        let target = foe.or(goal).filter(|_| quest.task != Task::Wait && !is_garrison);
        commander.count_work(ROUTING);
        match (target, wall) {
            (None, _) if quest.is_sworn => commander.give(Command::Cancel(at)),
            (None, _) => false,
            (Some(_), Some(wall)) if foe.is_none() => storm(commander, &piece, wall),
            (Some(target), _) if foe.is_none() && leads_from_behind(quest, &piece) => {
                follow(commander, &piece, target)
            }
            (Some(target), _) => {
                if piece.kind == Kind::Tower {
                    commander.give(Command::Siege(at));
                }
                commander.give(Command::GoTo(at, target))
            }
        };
        party[place] = target.is_some();
    }
    party
}

/// A column is ordered from its head, since a way is found only past friends who are leaving.
fn foremost(view: &View, quest: &Quest, is_ordered: &[bool; MAX_PIECES]) -> Option<(usize, Piece)> {
    let mut foremost = None;
    let mut least = u8::MAX;
    for (place, _) in is_ordered.iter().enumerate().filter(|(_, is_ordered)| !**is_ordered) {
        let Some(piece) = view.piece(place).filter(|piece| !piece.is_away()) else { continue };
        let distance = view.grid().distance(piece.square, quest.area.nearest(piece.square));
        if distance < least {
            (foremost, least) = (Some((place, *piece)), distance);
        }
    }
    foremost
}

fn is_titled(piece: &Piece) -> bool {
    matches!(piece.kind, Kind::Duke | Kind::Baron)
}

fn leads_from_behind(quest: &Quest, piece: &Piece) -> bool {
    is_titled(piece) && quest.task != Task::Guard
}

/// Takes the way to a goal, but not its last steps.
fn follow(commander: &mut Commander, piece: &Piece, goal: Square) -> bool {
    let view = commander.view();
    let steps = view.grid().distance(piece.square, goal).saturating_sub(REAR);
    let path = view.route(piece, goal).path().take(steps.into()).fold(Path::STAY, Path::then);
    commander.give(Command::Move(piece.square, path))
}

fn is_walled(view: &View, me: Lord, square: Square) -> bool {
    let tile = view.tile(square);
    tile.terrain().is_urban() && tile.owner().is_some_and(|owner| view.rivals(me).has(owner))
}

/// Where the quest wants a piece, unless it is there.
fn goal(view: &View, quest: &Quest, piece: &Piece) -> Option<Square> {
    let grid = view.grid();
    let mut nearest = None;
    let mut least = u8::MAX;
    let mut weigh = |square: Square| {
        let distance = grid.distance(piece.square, square);
        if distance < least {
            (nearest, least) = (Some(square), distance);
        }
    };
    let mut fallback = quest.area.nearest(piece.square);
    match quest.task {
        Task::Take => quest.area.each(&mut |square| {
            if !view.tile(square).is_held_by(piece.lord) {
                weigh(square);
            }
        }),
        Task::Hunt => {
            fallback = piece.square;
            for lord in quest.quarry.and(view.rivals(piece.lord)) {
                fallback = view.start(lord);
                for seen in view.seen(lord) {
                    if quest.kinds >> seen.kind as u8 & 1 != 0 {
                        weigh(seen.square);
                    }
                }
            }
        }
        Task::Guard => {}
        Task::Wait | Task::Rule => return None,
    }
    let goal = nearest.unwrap_or(fallback);
    let near_enough = if leads_from_behind(quest, piece) { REAR } else { 0 };
    (grid.distance(piece.square, goal) > near_enough).then_some(goal)
}

/// The nearest rival whom a piece should attack.
fn foe(view: &View, quest: &Quest, piece: &Piece) -> Option<Square> {
    let is_guard = quest.task == Task::Guard;
    let mut least = if is_guard { piece.kind.movement() } else { DETOUR } + 1;
    let needed = if is_titled(piece) { SAFE_ODDS } else { FAIR_ODDS };
    let mut foe = None;
    if matches!(piece.kind, Kind::Wizard | Kind::Tower) {
        return None;
    }
    for rival in view.rivals(piece.lord) {
        for seen in view.seen(rival) {
            let distance = view.grid().distance(piece.square, seen.square);
            if distance < least
                && piece.kind.odds(seen.kind) >= needed
                && (!is_guard || quest.area.contains(seen.square))
                && !is_walled(view, piece.lord, seen.square)
            {
                (foe, least) = (Some(seen.square), distance);
            }
        }
    }
    foe
}

/// The wall beside a yeoman or a tower that lies between it and its goal.
fn wall(view: &View, piece: &Piece, goal: Square) -> Option<Square> {
    let grid = view.grid();
    let mut least = grid.distance(piece.square, goal);
    let mut wall = None;
    if least > SIEGE_RANGE || !matches!(piece.kind, Kind::Yeoman | Kind::Tower) {
        return None;
    }
    for square in grid.around(piece.square) {
        let distance = grid.distance(square, goal);
        if distance < least && is_walled(view, piece.lord, square) {
            (wall, least) = (Some(square), distance);
        }
    }
    wall
}

/// A yeoman who cannot simply walk in builds a tower, and a tower sets about the wall.
fn storm(commander: &mut Commander, piece: &Piece, wall: Square) -> bool {
    let at = piece.square;
    let view = commander.view();
    let Some(way) = view.grid().toward(at, wall) else { return false };
    if view.step_cost(piece, at, way).is_none() && piece.kind == Kind::Yeoman {
        commander.give(Command::Siege(at));
    }
    commander.give(Command::Move(at, Path::straight(way, 1)))
}
