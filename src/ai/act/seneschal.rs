//! A lord's part of the Seneschal's phase: he assesses, reviews his plan, and gives orders.

use super::commander::Commander;
use super::quest::{self, Party};
use super::turn::{Chases, Turn};
use super::{build, fight, march, recruit, siege, titles, woods};
use crate::ai::assess::situation::Situation;
use crate::ai::memory::{Aim, Memory};
use crate::ai::plan::effort::{ASSESSING, Effort};
use crate::ai::plan::search::Nodes;
use crate::ai::plan::{aim, army, budget, diplomacy, figures};
use crate::ai::style::{Abilities, Style};
use crate::rules::{Command, Dice, Kind, Role};

/// The turns within which he means to be out of debt.
const PATIENCE: i16 = 4;

/// The rules take much stack to find a way, so orders that need one come before or after the rest.
pub fn give_orders(commander: &mut Commander, style: &Style, memory: &mut Memory, dice: &mut Dice) {
    let party = quest::detach_party(commander);
    let chases = think(commander, style, memory, dice, &party);
    for (chaser, rival) in chases.into_iter().flatten() {
        commander.give(Command::GoTo(chaser, rival));
    }
}

/// Orders all the pieces but those of a quest's party, and returns the chases that are left to give.
// Not inlined, so that his situation is on the stack only while he needs it.
#[inline(never)]
fn think(
    commander: &mut Commander,
    style: &Style,
    memory: &mut Memory,
    dice: &mut Dice,
    party: &Party,
) -> Chases {
    let mut situation = Situation::blank(commander.lord(), commander.view().grid(), style);
    situation.assess(&commander.view(), memory);
    commander.count_work(ASSESSING);
    let effort = Effort::allowed(&commander.view(), &situation);
    let mut nodes = Nodes::BLANK;
    let nodes = &mut nodes;
    let situation = &mut situation;
    let turn = &mut Turn { commander, situation, memory, dice, nodes, effort, chases: [None; _] };

    place_guides(turn);
    set_aside(turn, party);
    if let Some(reason) = diplomacy::despair(&turn.view(), turn.situation) {
        turn.memory.dossiers[turn.situation.me].told = Some(reason);
        turn.commander.give(Command::Yield);
    }
    let ambition = aim::ambition(&turn.view(), turn.situation);
    let plan = aim::review(turn.situation, &ambition, turn.memory.plan);
    turn.memory.plan = plan;

    // What cannot wait has the first call on the treasury.
    titles::seek_titles(turn, &ambition);
    for nth in 0..turn.men() {
        siege::storm(turn, nth);
    }
    fight::fight(turn);
    build::build_walls(turn);
    woods::set_fires(turn);
    woods::burn_town(turn);
    let cash = budget::cash(&turn.view(), turn.situation);
    let mut saving_for = 0;
    if !ambition.is_in_reach {
        build::raze(turn);
    }
    if ambition.wants_chateau || !matches!(plan.aim, Aim::Push | Aim::Relieve) {
        saving_for = build::build_town(turn, &ambition, cash);
    }

    let is_leaderless = turn.situation.roster.nobles() == 0;
    let owed = if is_leaderless {
        turn.situation.books.price(Kind::Knight).cost
    } else if ambition.is_in_reach {
        aim::cost_of_victory(&turn.view(), turn.situation)
    } else {
        0
    };
    let budget = budget::draw_up(&turn.view(), turn.situation, &plan, cash, owed, saving_for);
    let wanted =
        army::wanted(&turn.view(), turn.situation, ambition.supporters, budget.keep, budget.credit);

    woods::plant_cover(turn, &budget);
    let patience = if ambition.is_in_reach || is_leaderless { 1 } else { PATIENCE };
    let keeps_nobles = ambition.is_in_reach;
    recruit::retrench(turn, &wanted, owed - budget.credit, patience, keeps_nobles);

    recruit::refit(turn, &budget);

    siege::send_party(turn, &plan);
    // Nobles first, as their claims are the larger. But only commoners lay their paths for homage.
    let has_homage = turn.view().homage();
    for &nobles in &[!has_homage, has_homage] {
        for nth in 0..turn.men() {
            let man = turn.man(nth);
            if !man.is_idle() || man.kind.is_noble() != nobles {
                continue;
            }
            let hunts = nobles && fight::attack_within(turn, nth, man.kind.movement());
            if !hunts {
                march::march(turn, nth);
            }
        }
    }
    recruit::levy(turn, &budget, &wanted);
    turn.chases
}

/// They are found by their squares, as the roster knows no place for a tower that is being built.
fn set_aside(turn: &mut Turn, party: &Party) {
    for place in (0..party.len()).filter(|&place| party[place]) {
        let at = turn.view().piece(place).map(|piece| piece.square);
        let roster = &mut turn.situation.roster;
        if let Some(nth) = roster.men().iter().position(|man| Some(man.at) == at) {
            roster.occupy(nth);
        }
    }
}

fn place_guides(turn: &mut Turn) {
    for nth in 0..turn.view().figures_left() {
        let post = figures::guides_post(&turn.view(), turn.situation, nth);
        turn.commander.give(Command::Place(Role::Guide, post));
    }
}

/// With figures to spare, one is an informer.
pub fn place_informer(commander: &mut Commander, style: &Style) {
    const GUIDES: u8 = 2;
    let (view, me) = (commander.view(), commander.lord());
    let has_spare = view.figures_left() > GUIDES || !style.means.contains(Abilities::GUIDE);
    let home = view.start(me);
    if has_spare
        && let Some(post) = figures::informers_post(&view, me)
        && !commander.give(Command::Place(Role::Informer, post))
    {
        commander.give(Command::Place(Role::Informer, home));
    }
}
