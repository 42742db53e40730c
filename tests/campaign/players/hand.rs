//! The things that a player does on the map, in the words that the plans use.

use fire_and_sword::ai::Mind;
use fire_and_sword::rules::{
    Command, Court, Decree, Dice, Kind, Outcome, Piece, Seen, Skill, Square, View,
};

pub struct Hand<'a> {
    court: Court<'a>,
    dice: &'a mut Dice,
    pub given: Vec<Decree>,
    /// The squares of the pieces that have been ordered in this turn.
    busy: Vec<Square>,
}

pub fn at(x: u8, y: u8) -> Square {
    Square::new(x, y)
}

impl<'a> Hand<'a> {
    pub fn new(court: Court<'a>, dice: &'a mut Dice) -> Hand<'a> {
        Hand { court, dice, given: Vec::new(), busy: Vec::new() }
    }

    pub fn view(&self) -> View<'_> {
        self.court.view()
    }

    pub fn turn(&self) -> u16 {
        self.view().turn()
    }

    pub fn distance(&self, one: Square, other: Square) -> u8 {
        self.view().grid().distance(one, other)
    }

    pub fn count(&self, kind: Kind) -> u8 {
        self.view().muster(self.court.lord())[kind as usize]
    }

    pub fn holds(&self, square: Square) -> bool {
        self.view().tile(square).is_held_by(self.court.lord())
    }

    /// Says whether it was carried out.
    pub fn give(&mut self, decree: impl Into<Decree>) -> bool {
        let decree = decree.into();
        let outcome = self.court.decree(decree);
        if outcome.is_ok() {
            self.given.push(decree);
        }
        matches!(outcome, Ok(Outcome::Done(_)))
    }

    /// Lets a computer lord do the rest of the part.
    pub fn leave_to(&mut self, mind: &mut Mind, skill: Skill) {
        let style = mind.style(skill);
        mind.act_as(&mut self.court, &style, &mut |command| self.given.push(command.into()));
    }

    /// Gives a piece its order for the turn.
    pub fn order(&mut self, command: Command) -> bool {
        let is_done = self.give(command);
        self.busy.extend(command.square().filter(|_| is_done));
        is_done
    }

    pub fn go(&mut self, from: Square, to: Square) -> bool {
        self.order(Command::GoTo(from, to))
    }

    /// His pieces of some kinds that have not been ordered in this turn.
    pub fn idle(&self, kinds: &[Kind]) -> Vec<Piece> {
        let is_idle =
            |piece: &&Piece| kinds.contains(&piece.kind) && !self.busy.contains(&piece.square);
        self.view().pieces().filter(is_idle).copied().collect()
    }

    pub fn foes(&self) -> Vec<Seen> {
        let view = self.view();
        view.rivals(self.court.lord()).flat_map(|rival| view.seen(rival)).collect()
    }

    /// The nearest of some squares. The dice choose among equals.
    pub fn nearest(
        &mut self,
        to: Square,
        squares: impl IntoIterator<Item = Square>,
    ) -> Option<Square> {
        let grid = self.view().grid();
        squares.into_iter().min_by_key(|&square| (grid.distance(to, square), self.dice.below(1000)))
    }

    /// Recruits a piece as near a square as any noble can.
    pub fn raise(&mut self, kind: Kind, toward: Square) -> Option<Square> {
        let view = self.view();
        let nobles = view.pieces().filter(|piece| piece.kind.is_noble());
        let around = nobles.flat_map(|noble| view.grid().around(noble.square));
        let sites: Vec<_> =
            around.filter(|&site| view.check(Command::Add(site, kind)).is_ok()).collect();
        let site = self.nearest(toward, sites)?;
        self.give(Command::Add(site, kind)).then_some(site)
    }

    /// Recruits until he has so many of a kind, or can have no more.
    pub fn muster(&mut self, kind: Kind, wanted: u8, toward: Square) {
        while self.count(kind) < wanted && self.raise(kind, toward).is_some() {}
    }

    /// Sends up to so many pieces of some kinds at each rival in the open whom they can reach
    /// with a fair chance.
    pub fn strike(&mut self, kinds: &[Kind], each: usize) {
        for _ in 0..each {
            for foe in self.foes() {
                let tile = self.view().tile(foe.square);
                if tile.terrain().is_urban() && tile.is_held_by(foe.lord) {
                    continue;
                }
                let can = |piece: &Piece| {
                    piece.kind.odds(foe.kind) >= 50
                        && self.distance(piece.square, foe.square) <= piece.kind.movement()
                };
                let able: Vec<_> =
                    self.idle(kinds).into_iter().filter(can).map(|piece| piece.square).collect();
                if let Some(striker) = self.nearest(foe.square, able) {
                    self.go(striker, foe.square);
                }
            }
        }
    }

    /// Sends the nearest yeomen at a rival, whatever the odds.
    pub fn mob(&mut self, foe: Square, count: usize) {
        for _ in 0..count {
            let idle = self.idle(&[Kind::Yeoman]).into_iter().map(|piece| piece.square);
            if let Some(yeoman) = self.nearest(foe, idle) {
                self.go(yeoman, foe);
            }
        }
    }

    /// Sends the nearest idle piece of some kinds to each post in turn, or keeps it there.
    pub fn man(&mut self, kinds: &[Kind], posts: &[Square]) {
        let (manned, empty): (Vec<Square>, Vec<Square>) = posts
            .iter()
            .partition(|&&post| self.idle(kinds).iter().any(|piece| piece.square == post));
        for post in manned.into_iter().chain(empty) {
            let idle = self.idle(kinds).into_iter().map(|piece| piece.square);
            if let Some(piece) = self.nearest(post, idle) {
                self.go(piece, post);
            }
        }
    }

    pub fn march(&mut self, kinds: &[Kind], to: Square) {
        for piece in self.idle(kinds) {
            self.go(piece.square, to);
        }
    }

    pub fn claim(&mut self, kinds: &[Kind]) {
        for piece in self.idle(kinds) {
            self.order(Command::Claim(piece.square));
        }
    }
}
