//! What a planner buys: titles first, then its town, then as many pieces as it can keep.

use crate::bots::board::{Board, Cell};
use crate::bots::character::{Character, Leaning::*};
use crate::bots::hand::Hand;
use crate::bots::influence::Influence;
use crate::bots::outlook::{Outlook, progress};
use fire_and_sword::rules::{Command, Kind, Refusal, Square, tables};

/// A second baron takes this many knights.
const COURT: u8 = 2 * tables::SUPPORTERS;
/// It starts to save for its duke this many turns before it needs him.
const SAVING_TURNS: f32 = 2.0;

/// A raid that goes further than this needs a knight.
const FAR_RAID: u8 = 20;

pub struct Purse<'a> {
    pub board: &'a Board,
    pub influence: &'a Influence,
    pub character: &'a Character,
    pub outlook: &'a Outlook,
    /// Whether a new village would only fall to a rival.
    pub is_besieged: bool,
    /// Ducats that are not for recruits.
    pub reserve: i32,
}

impl Purse<'_> {
    pub fn spend(&mut self, hand: &mut Hand) {
        self.keep_a_noble(hand);
        let lead = self.character.tenths(Crowning);
        let is_near = self.outlook.turns_to_victory <= lead;
        if is_near {
            self.raise_duke(hand);
        }
        if hand.view().setup().urban() {
            self.build_town(hand, is_near);
        }
        if self.outlook.turns_to_victory <= lead + SAVING_TURNS {
            self.reserve += self.cost_of_crown(hand);
        }
        self.shed_debt(hand);
        while self.recruit_one(hand) {}
    }

    fn keep_a_noble(&mut self, hand: &mut Hand) {
        if !hand.pieces(Kind::is_noble).is_empty() {
            return;
        }
        if !self.elevate_safest(hand, Kind::is_commoner) {
            self.reserve += hand.view().price(Kind::Knight.cost());
        }
    }

    fn elevate_safest(&self, hand: &mut Hand, wanted: impl Fn(Kind) -> bool) -> bool {
        let mut pieces = hand.pieces(wanted);
        let risk = |square| self.influence.presence[self.board.cell(square)];
        pieces.sort_by(|a, b| risk(a.square).total_cmp(&risk(b.square)));
        pieces.iter().any(|piece| hand.give(Command::Elevate(piece.square)))
    }

    fn knights_lacking(&self, hand: &Hand) -> u8 {
        let has_titles =
            hand.count(Kind::Duke) > 0 || hand.count(Kind::Baron) >= tables::SUPPORTERS;
        if has_titles { 0 } else { COURT.saturating_sub(hand.count(Kind::Knight)) }
    }

    fn raise_duke(&self, hand: &mut Hand) {
        if hand.count(Kind::Duke) > 0 || self.elevate_safest(hand, |kind| kind == Kind::Baron) {
            return;
        }
        for _ in 0..self.knights_lacking(hand) {
            if hand.view().pieces().count() >= tables::MAX_PIECES {
                self.dismiss_idlest(hand);
            }
            self.add(hand, Kind::Knight);
        }
        self.elevate_safest(hand, |kind| kind == Kind::Knight);
    }

    /// What it must still buy before it can win.
    fn cost_of_crown(&self, hand: &Hand) -> i32 {
        let view = hand.view();
        let knight = view.price(Kind::Knight.cost()) + view.price(Kind::Knight.upkeep());
        let mut cost = i32::from(self.knights_lacking(hand)) * knight;
        if view.setup().urban() && view.chateau(hand.lord()).is_none() {
            cost += view.price(tables::CHATEAU_COST) + view.price(tables::CHATEAU_UPKEEP);
        }
        cost
    }

    fn build_town(&mut self, hand: &mut Hand, is_near_victory: bool) {
        let escort = usize::from(self.character[Escort]);
        let has_escort = |hand: &Hand| hand.pieces(Kind::is_commoner).len() >= escort;
        let is_needed = self.outlook.turns_to_victory <= 1.5;
        while !is_needed && !has_escort(hand) && self.recruit_one(hand) {}
        let is_wanted = has_escort(hand) && !is_near_victory && self.town_pays(hand);
        if hand.view().chateau(hand.lord()).is_none() && (is_needed || is_wanted) {
            self.found_town(hand, is_needed);
        }
        if is_near_victory || self.is_besieged {
            return;
        }
        while hand.give(Command::Village) {}
        if let Err(Refusal::TooDear(price)) = hand.view().check(Command::Village) {
            self.reserve += i32::from(price);
        }
    }

    /// Whether a whole town would add more to its income than the same ducats spent on the army.
    fn town_pays(&self, hand: &Hand) -> bool {
        let view = hand.view();
        let (fief, most) = (view.fief(hand.lord()), tables::MAX_SETTLEMENTS);
        let cost =
            view.price(tables::CHATEAU_COST) + i32::from(most) * view.price(tables::VILLAGE_COST);
        let markets = view.land_yield(fief, most) - view.land_yield(fief, 0);
        let produce = markets + i32::from(most) * i32::from(tables::VILLAGE_YIELD);
        let upkeep = view.price(tables::CHATEAU_UPKEEP);
        let town = produce - upkeep * 100 / (100 + i32::from(view.bonus(hand.lord())));
        let squares = (cost * i32::from(self.character[Zeal]) / 100) as u16;
        let army = view.land_yield(fief + squares, 0) - view.land_yield(fief, 0);
        // A full army has no use for more money.
        town > army || view.pieces().count() + 2 > tables::MAX_PIECES
    }

    /// A chateau alone is only a burden, so it waits until it can afford some villages too.
    fn found_town(&mut self, hand: &mut Hand, is_needed: bool) {
        let view = hand.view();
        let villages = if is_needed { 0 } else { i32::from(self.character[Stake]) };
        let cost = view.price(tables::CHATEAU_COST) + villages * view.price(tables::VILLAGE_COST);
        let site = self.chateau_site(hand).filter(|_| view.ducats() >= cost);
        if !site.is_some_and(|site| hand.give(Command::Chateau(site))) {
            self.reserve += cost;
        }
    }

    /// The quietest square, with the most room for villages, on which it may build.
    fn chateau_site(&self, hand: &Hand) -> Option<Square> {
        let merit = |cell: Cell| {
            let is_room = |&next: &Cell| {
                self.board.tiles[next].terrain().is_open() && !self.board.is_rivals(next)
            };
            self.board.around(cell).into_iter().filter(is_room).count() as f32
                - self.influence.presence[cell]
        };
        self.best_beside_nobles(hand, Command::Chateau, merit)
    }

    fn best_beside_nobles(
        &self,
        hand: &Hand,
        command: impl Fn(Square) -> Command,
        merit: impl Fn(Cell) -> f32,
    ) -> Option<Square> {
        let nobles = hand.pieces(Kind::is_noble);
        let cells =
            nobles.iter().flat_map(|noble| self.board.around(self.board.cell(noble.square)));
        let mut sites: Vec<(f32, Square)> =
            cells.map(|cell| (merit(cell), self.board.grid.square(cell))).collect();
        sites.sort_by(|a, b| b.0.total_cmp(&a.0));
        sites.into_iter().map(|(_, square)| square).find(|&square| hand.may(command(square)))
    }

    fn add(&self, hand: &mut Hand, kind: Kind) -> bool {
        let merit = |cell: Cell| self.influence.work[cell];
        let site = self.best_beside_nobles(hand, |square| Command::Add(square, kind), merit);
        site.is_some_and(|site| hand.give(Command::Add(site, kind)))
    }

    fn dismiss_idlest(&self, hand: &mut Hand) -> bool {
        let work = |square| self.influence.work[self.board.cell(square)];
        let commoners = hand.pieces(Kind::is_commoner);
        let idlest = commoners.iter().min_by(|a, b| work(a.square).total_cmp(&work(b.square)));
        idlest.is_some_and(|piece| hand.give(Command::Dismiss(piece.square)))
    }

    /// A debt bars buying and victory, so it lets pieces go before it falls into one for long.
    fn shed_debt(&self, hand: &mut Hand) {
        let is_winning = self.outlook.turns_to_victory <= 1.0 && hand.count(Kind::Duke) > 0;
        let turns = if is_winning { 1 } else { 3 };
        let rise = self.outlook.rise.max(0.0) as i32;
        while hand.view().ducats() + turns * (hand.net_income() + rise) < 0 {
            if hand.view().pieces().count() <= 6 || !self.dismiss_idlest(hand) {
                return;
            }
        }
    }

    fn next_kind(&self, hand: &Hand) -> Kind {
        let view = hand.view();
        let archers = f32::from(hand.count(Kind::Archer));
        let commoners = archers + f32::from(hand.count(Kind::Yeoman));
        let vacant = self.influence.vacant as f32 / f32::from(view.living().len());
        let riders = vacant * f32::from(self.character[Riders]) / 10_000.0;
        let raiders = f32::from(self.character[Reach] > FAR_RAID);
        // A spell covers less of a larger world, and helps every other rival of its victim.
        let thinning = view.setup().size * (view.living().len().max(2) - 1);
        let wizards = commoners * self.character.hundredths(Wizards) / f32::from(thinning);
        let knights = f32::from(hand.count(Kind::Knight));
        let nobles = knights + f32::from(hand.count(Kind::Baron) + hand.count(Kind::Duke));
        // With the army nearly full, what counts is the land that each piece takes.
        let is_crowded = view.pieces().count() + 8 > tables::MAX_PIECES;
        if view.setup().wizards()
            && view.turn() > 3
            && f32::from(hand.count(Kind::Wizard)) + 1.0 <= wizards
        {
            Kind::Wizard
        } else if knights + 0.5 < riders.min(commoners * self.character.hundredths(Cavalry))
            || (commoners > 8.0
                && (knights < raiders || nobles + 0.5 < self.character.tenths(Heirs)))
        {
            Kind::Knight
        } else if is_crowded || archers + 0.5 < commoners * self.character.hundredths(Bowmen) {
            Kind::Archer
        } else {
            Kind::Yeoman
        }
    }

    fn recruit_one(&self, hand: &mut Hand) -> bool {
        let kind = self.next_kind(hand);
        let view = hand.view();
        let spare = view.ducats() - self.reserve - view.price(kind.cost());
        let turns = self.character.tenths(Horizon).min(self.outlook.turns_to_victory + 2.0);
        let rise =
            self.outlook.rise.max(0.0) * self.character.hundredths(Hope) * (turns + 1.0) / 2.0;
        let net = (hand.net_income() - view.price(kind.upkeep())) as f32 + rise;
        if spare < 0 || spare as f32 + turns * net < 0.0 {
            return false;
        }
        if view.pieces().count() >= tables::MAX_PIECES && !self.make_room(hand) {
            return false;
        }
        self.add(hand, kind)
    }

    /// Lets a yeoman go, so that a better piece can have his place.
    fn make_room(&self, hand: &mut Hand) -> bool {
        let work = |square| self.influence.work[self.board.cell(square)];
        let mut yeomen = hand.pieces(|kind| kind == Kind::Yeoman);
        yeomen.retain(|piece| !piece.is_recruit());
        let idlest = yeomen.iter().min_by(|a, b| work(a.square).total_cmp(&work(b.square)));
        let recruits = hand.view().pieces().filter(|piece| piece.is_recruit()).count();
        recruits < 3 && idlest.is_some_and(|piece| hand.give(Command::Dismiss(piece.square)))
    }
}

/// The ducats that a hoarder keeps back this turn, given what it kept back before.
pub fn hoard(hand: &Hand, character: &Character, before: i32) -> i32 {
    let view = hand.view();
    let release = character.hundredths(Release);
    // Lying low turns a crowd on someone else, but a single rival only presses harder.
    let is_losing_duel = view.living().len() == 2
        && view.living().any(|lord| view.fief(lord) > view.fief(hand.lord()));
    if is_losing_duel || view.living().any(|lord| progress(&view, lord) >= release) {
        return 0;
    }
    let income = view.budget().map_or(0, |budget| budget.income());
    (before + income * i32::from(character[Hoard]) / 100).min(view.ducats().max(0))
}
