//! How the race stands, and where it is heading.

use fire_and_sword::rules::{Lord, View};

/// Victory further off than this is not planned for.
const FAR: u16 = 12;

/// A lord's fief as a share of the one that wins.
pub fn progress(view: &View, lord: Lord) -> f32 {
    f32::from(view.fief(lord)) / f32::from(view.winning_fief(view.turn()))
}

/// The bot's own figures, and how they have been moving.
#[derive(Default)]
pub struct Outlook {
    fief: f32,
    land_income: f32,
    /// Squares gained in a turn, smoothed.
    growth: f32,
    /// The rise in the land's yield in a turn.
    pub rise: f32,
    pub turns_to_victory: f32,
}

impl Outlook {
    pub fn update(&mut self, view: &View, lord: Lord) {
        let fief = f32::from(view.fief(lord));
        let land_income = view.budget().map_or(0, |budget| budget.land) as f32;
        if view.turn() == 1 {
            // The first recruits will at least double the first fief.
            self.rise = land_income;
        } else {
            self.growth = (self.growth + fief - self.fief) / 2.0;
            self.rise = (self.rise + land_income - self.land_income) / 2.0;
        }
        self.fief = fief;
        self.land_income = land_income;
        let lacking = f32::from(view.winning_fief(view.turn())) - fief;
        let fall = view.winning_fief(view.turn()) - view.winning_fief(view.turn() + FAR);
        let pace = self.growth.max(0.0) + f32::from(fall) / f32::from(FAR);
        self.turns_to_victory = (lacking / pace.max(0.1)).min(FAR.into());
    }
}
