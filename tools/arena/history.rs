//! The course of a game, as a spectator would note it at each turn's end.

use fire_and_sword::rules::{Game, Lord, MAX_LORDS, View, Viewer};

/// A square is ragged with fewer neighbours of its own colour than this.
const SNUG: usize = 4;
/// Raggedness is counted on every so many turns, as it takes the whole map.
const SURVEY_TURNS: u16 = 5;

#[derive(Default)]
pub struct History {
    /// Each lord's squares, for each turn.
    pub fiefs: Vec<[u16; MAX_LORDS]>,
    /// All the lords' income over the game, in ducats, by where it came from.
    pub land: f64,
    pub settlements: f64,
    pub trade: f64,
    /// Of the held squares that were looked at, how many were ragged.
    pub ragged: u32,
    pub held: u32,
}

impl History {
    pub fn note_turn(&mut self, game: &Game) {
        let view = game.view(Viewer::Spectator);
        self.fiefs.push(Lord::ALL.map(|lord| view.fief(lord)));
        for lord in game.living() {
            let own = game.view(Viewer::Lord(lord));
            let Some(budget) = own.budget() else { continue };
            // The extra production is shared between the two things that it is reckoned on.
            let raised =
                f64::from(budget.income()) / f64::from((budget.land + budget.settlements).max(1));
            self.land += f64::from(budget.land) * raised;
            self.settlements += f64::from(budget.settlements) * raised;
            self.trade += f64::from(own.accounts().0.received);
        }
        if game.turn().is_multiple_of(SURVEY_TURNS) {
            self.count_ragged(&view);
        }
    }

    fn count_ragged(&mut self, view: &View) {
        let grid = view.grid();
        for square in (0..grid.area()).map(|index| grid.square(index)) {
            let Some(owner) = view.tile(square).owner() else { continue };
            let alike =
                grid.around(square).into_iter().filter(|&at| view.tile(at).is_held_by(owner));
            self.held += 1;
            self.ragged += u32::from(alike.count() < SNUG);
        }
    }

    /// Whether no fief was larger than a lord's at the end of a turn, counted from 0.
    fn leads(&self, lord: Lord, turn: usize) -> bool {
        self.fiefs[turn].iter().all(|&fief| fief <= self.fiefs[turn][lord])
    }

    pub fn led_at_half_time(&self, lord: Lord) -> bool {
        self.leads(lord, (self.fiefs.len() - 1) / 2)
    }

    /// Whether a lord was behind at the start of any of the last so many turns.
    pub fn took_lead_within(&self, lord: Lord, turns: usize) -> bool {
        let last = self.fiefs.len() - 1;
        (last.saturating_sub(turns)..last).any(|turn| !self.leads(lord, turn))
    }

    /// A lord's last fief as a multiple of the one that he had so many turns before.
    pub fn growth(&self, lord: Lord, turns: usize) -> f64 {
        let last = self.fiefs.len() - 1;
        f64::from(self.fiefs[last][lord])
            / f64::from(self.fiefs[last.saturating_sub(turns)][lord].max(1))
    }
}

#[test]
fn leads_and_growth_are_read_from_the_fiefs() {
    let duel = [(10, 20), (30, 40), (50, 45), (40, 45), (60, 45), (80, 45)];
    let fiefs = duel.iter().map(|&(first, second)| [first, second, 0, 0, 0, 0]).collect();
    let history = History { fiefs, ..History::default() };
    assert!(history.led_at_half_time(Lord::First) && !history.led_at_half_time(Lord::Second));
    assert!(history.took_lead_within(Lord::First, 2) && !history.took_lead_within(Lord::First, 1));
    assert_eq!(history.growth(Lord::First, 2), 2.0);
}
