//! What a scenario sets a lord to do: the aim that it gives him, or else what its goals imply.

use crate::rules::{Act, Area, Clause, Link, Lord, Lords, Measure, Status, Task, Verb, View};

#[derive(Clone, Copy)]
pub struct Quest {
    pub task: Task,
    pub area: Area,
    /// For a hunt: whose pieces, and a bit for each kind of them.
    pub quarry: Lords,
    pub kinds: u8,
    /// Whether the scenario gave it to him in so many words. He then does nothing else.
    pub is_sworn: bool,
}

fn has_come_about(clause: &Clause, lord: Lord) -> bool {
    clause.lord == lord && clause.status != Status::Waiting
}

/// Whether the scenario has him accept a lord's offer of alliance. Its own breach ends a favour.
pub fn favours(view: &View, me: Lord, suitor: Lord) -> bool {
    let mut favours = false;
    for clause in view.plot().clauses() {
        if has_come_about(clause, me) && clause.lords().has(suitor) {
            favours |= clause.verb == Verb::Do(Act::Favour);
            favours &= clause.verb != Verb::Do(Act::Break);
        }
    }
    favours
}

pub fn quest(view: &View, me: Lord) -> Option<Quest> {
    let mut sworn = None;
    let mut implied = None;
    let mut passage = Link::When;
    for clause in view.plot().clauses() {
        if clause.link.opens() {
            passage = clause.link;
        }
        if let Verb::Aim(task) = clause.verb {
            if has_come_about(clause, me) {
                let (area, quarry) = (clause.area, clause.lords());
                sworn = Some(Quest { task, area, quarry, kinds: u8::MAX, is_sworn: true });
            }
        } else if implied.is_none() && matches!(passage, Link::Win | Link::Lose) {
            implied = implied_by(view, me, clause, passage == Link::Win);
        }
    }
    sworn.filter(|quest| quest.task != Task::Rule).or(implied)
}

/// The first lord wants a winning test to pass and a losing one to fail, and his rivals the reverse.
fn implied_by(view: &View, me: Lord, test: &Clause, wins: bool) -> Option<Quest> {
    let hero = Lord::First;
    let (measure, wants_more) = match test.verb {
        Verb::AtLeast(measure) => (measure, wins == (me == hero)),
        Verb::Under(measure) => (measure, wins != (me == hero)),
        Verb::Do(_) | Verb::Aim(_) => return None,
    };
    let is_mine = test.lord == me;
    let is_rivals = view.rivals(me).has(test.lord);
    let has_place = test.area != Area::EVERYWHERE;
    let task = match measure {
        _ if view.allies(hero).has(me) => return None,
        Measure::Land | Measure::Pieces if has_place && is_mine && wants_more => Task::Take,
        Measure::Land if has_place && is_rivals && !wants_more => Task::Take,
        Measure::Pieces if has_place && is_rivals && !wants_more => Task::Guard,
        Measure::Pieces if is_rivals && !wants_more => Task::Hunt,
        _ => return None,
    };
    let quarry = Lords::NONE.with(test.lord);
    Some(Quest { task, area: test.area, quarry, kinds: test.set, is_sworn: false })
}
