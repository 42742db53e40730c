//! A window on the game that shows only what its viewer may know.

use super::economy::{self, Budget};
use super::route::{self, Route, Stop, Survey};
use super::{check, figures, goals, movement, obstacles, sight};
use crate::rules::state::{
    Accounts, Clause, Estate, Figure, Flags, LandChange, Measure, Piece, Plot, Standing, State,
    Verb, as_reported,
};
use crate::rules::terms::{
    Command, Decree, Deed, Direction, Fact, Grid, Lord, Lords, Name, Obstacles, Parley, Path,
    Phase, Refusal, Seen, Setup, Square, Terrain, Tile, Variants,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Lord(Lord),
    /// Everyone around one screen: the land, but no piece.
    Public,
    /// Someone who does not play, and sees it all.
    Spectator,
}

#[derive(Clone, Copy)]
pub struct View<'a> {
    state: &'a State,
    viewer: Viewer,
}

/// What everyone knows.
impl<'a> View<'a> {
    pub(in crate::rules) fn new(state: &'a State, viewer: Viewer) -> View<'a> {
        View { state, viewer }
    }

    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    pub fn lord(&self) -> Option<Lord> {
        if let Viewer::Lord(lord) = self.viewer { Some(lord) } else { None }
    }

    pub fn setup(&self) -> &'a Setup {
        &self.state.setup
    }

    pub fn variants(&self) -> Variants {
        self.state.variants
    }

    pub fn homage(&self) -> bool {
        self.state.variants.homage()
    }

    pub fn name(&self, lord: Lord) -> &'a Name {
        &self.state.setup.seats[lord].name
    }

    pub fn grid(&self) -> Grid {
        self.state.grid()
    }

    pub fn turn(&self) -> u16 {
        self.state.turn
    }

    pub fn phase(&self) -> Phase {
        self.state.phase
    }

    pub fn seated(&self) -> Lords {
        self.state.seated()
    }

    pub fn living(&self) -> Lords {
        self.state.living
    }

    pub fn winner(&self) -> Option<Lord> {
        self.state.winner
    }

    pub fn tile(&self, square: Square) -> Tile {
        self.state.map.tile(square)
    }

    /// The tile at a [`Grid::index`]. Past the map's end it is vacant, clear land.
    pub fn tile_at(&self, index: usize) -> Tile {
        self.state.map.tile_at(index)
    }

    /// Copies the tiles from a square eastward, across the edge too.
    pub(crate) fn read_east(&self, from: Square, tiles: &mut [Tile]) {
        self.state.map.read_east(from, tiles);
    }

    /// A row of tiles from the west, for those who must read many.
    pub fn row(&self, y: u8) -> impl ExactSizeIterator<Item = Tile> + Clone + use<'a> {
        self.state.map.row(y)
    }

    /// How many squares of a terrain a lord holds.
    pub fn held(&self, lord: Lord, terrain: Terrain) -> u16 {
        self.state.map.held(lord, terrain)
    }

    /// How many squares a lord holds.
    pub fn fief(&self, lord: Lord) -> u16 {
        self.state.map.fief(lord)
    }

    /// How many squares one lord took from another since the last Marshall's phase began, up to
    /// that turn's end. `None` is nobody. A square that was taken and taken back counts each time.
    pub fn taken(&self, by: Option<Lord>, from: Option<Lord>) -> u16 {
        self.state.map.ledger().taken(by, from)
    }

    /// The squares that humans won or lost in that time. After the turn's end each comes once.
    pub fn land_changes(&self) -> impl Iterator<Item = LandChange> + use<'a> {
        self.state.map.changes()
    }

    pub fn fires(&self) -> u16 {
        self.state.map.fires()
    }

    pub fn chateau(&self, lord: Lord) -> Option<Square> {
        self.state.map.chateau(lord)
    }

    /// The middle of a lord's first fief.
    pub fn start(&self, lord: Lord) -> Square {
        self.state.estates[lord].start
    }

    /// The squares that count as a fief of 100% on a turn.
    pub fn winning_fief(&self, turn: u16) -> u16 {
        economy::winning_fief(self.state, turn)
    }

    pub fn price_index(&self) -> u8 {
        self.state.price_index
    }

    /// The price index toward which the realm's production is taking it.
    pub fn price_outlook(&self) -> u8 {
        economy::price_outlook(self.state)
    }

    /// The price index that the next turn would have, if no land changed hands.
    pub fn next_price_index(&self) -> u8 {
        economy::next_price_index(self.state)
    }

    /// What so many squares other than mountains produce, before any extra production, for a lord
    /// with so many villages and towns.
    pub fn land_yield(&self, squares: u16, settlements: u16) -> i32 {
        economy::land_yield(self.state, squares, settlements)
    }

    /// A cost or an upkeep from [`crate::rules::tables`] in today's ducats.
    pub fn price(&self, base: u8) -> i32 {
        economy::price(self.state, base)
    }

    /// A lord's extra production in percent.
    pub fn bonus(&self, lord: Lord) -> u8 {
        economy::bonus(self.state, lord)
    }

    pub fn allies(&self, lord: Lord) -> Lords {
        self.state.estates[lord].allies
    }

    /// The living lords who are not allied with one.
    pub fn rivals(&self, lord: Lord) -> Lords {
        self.state.rivals(lord).and(self.state.living)
    }

    pub fn max_allies(&self) -> u8 {
        check::max_allies(self.state)
    }

    pub fn figures(&self) -> &'a [Figure] {
        self.state.figures.as_slice()
    }

    /// Whether a lord's informer was a traitor.
    pub fn is_betrayed(&self, lord: Lord) -> bool {
        self.state.estates[lord].betrayed
    }

    /// The viewer's own as it stands; any other as it was last reported.
    pub fn standing(&self, lord: Lord) -> Standing {
        if self.is_privy(lord) {
            economy::standing(self.state, lord)
        } else {
            self.state.estates[lord].standing
        }
    }
}

/// A scenario's plot.
impl<'a> View<'a> {
    pub(crate) fn plot(&self) -> &'a Plot {
        &self.state.plot
    }

    /// The passage of the lesson that is due.
    pub(crate) fn lesson(&self) -> Option<usize> {
        goals::lesson(self.state).1
    }

    /// What one of its tests counts at present, unless that is another lord's secret.
    pub(crate) fn count(&self, test: &Clause) -> Option<u16> {
        use Measure::*;
        let (Verb::AtLeast(measure) | Verb::Under(measure)) = test.verb else { return None };
        let is_public = matches!(measure, Turn | Lessons | Prices | Lead | Allies | Land);
        (is_public || self.is_privy(test.lord)).then(|| goals::count(self.state, test, measure))
    }
}

/// What depends on the viewer.
impl<'a> View<'a> {
    pub(crate) fn is_privy(&self, lord: Lord) -> bool {
        self.viewer == Viewer::Spectator || self.viewer == Viewer::Lord(lord)
    }

    fn sees(&self, piece: &Piece) -> bool {
        match self.viewer {
            Viewer::Lord(lord) if matches!(self.phase(), Phase::Informers | Phase::Seneschal) => {
                piece.seen_by.has(lord)
            }
            Viewer::Lord(lord) if piece.lord != lord => {
                !piece.is(Flags::HIDDEN | Flags::RECRUIT)
                    && sight::sees_now(self.state, lord, piece.square)
            }
            viewer => viewer != Viewer::Public,
        }
    }

    /// The piece that the viewer sees on a square.
    pub fn seen_at(&self, square: Square) -> Option<Seen> {
        let piece = self.state.piece_at(square)?;
        self.sees(piece).then(|| piece.seen())
    }

    /// Whether [`View::seen_at`] gives a piece, for one who has the square's [`Grid::index`] too.
    // Inlined, as most squares are empty, and a call would take longer than the look.
    #[inline(always)]
    pub(crate) fn sees_any_at(&self, square: Square, index: usize) -> bool {
        self.state.map.is_occupied_at(index) && self.seen_at(square).is_some()
    }

    /// What his standing trade will take this turn, as far as he can pay it.
    pub(crate) fn trade_due(&self) -> i32 {
        let Some(lord) = self.lord() else { return 0 };
        let due: i32 = self.allies(lord).map(|ally| i32::from(self.standing_trade(ally))).sum();
        due.min(self.ducats().max(0))
    }

    /// The viewer's own piece on a square.
    pub fn own_at(&self, square: Square) -> Option<&'a Piece> {
        let piece = self.state.piece_at(square)?;
        self.is_privy(piece.lord).then_some(piece)
    }

    /// Those of a lord's pieces that the viewer sees.
    pub fn seen(&self, lord: Lord) -> impl Iterator<Item = Seen> + use<'a> {
        let view = *self;
        let pieces = self.state.army.ranks(lord).iter();
        pieces.filter(move |piece| piece.is_on_map() && view.sees(piece)).map(Piece::seen)
    }

    /// Calls `note` with each piece that [`View::seen`] gives a lord while he gives his orders.
    /// It is much the quicker.
    #[inline(always)]
    pub(crate) fn for_each_known(&self, lord: Lord, mut note: impl FnMut(Seen)) {
        let Some(viewer) = self.lord() else { return };
        let viewer = Lords::NONE.with(viewer);
        for piece in self.state.army.ranks(lord) {
            if !piece.seen_by.and(viewer).is_empty() && piece.is_on_map() {
                note(piece.seen());
            }
        }
    }

    /// The viewer's piece in one of his `MAX_PIECES` places, which it keeps for life.
    /// It may be away, flanking.
    pub fn piece(&self, place: usize) -> Option<&'a Piece> {
        self.state.army.ranks(self.lord()?).get(place).filter(|piece| piece.is(Flags::ALIVE))
    }

    /// The viewer's own pieces on the map.
    pub fn pieces(&self) -> impl Iterator<Item = &'a Piece> + use<'a> {
        let ranks = self.lord().map_or(&[][..], |lord| self.state.army.ranks(lord));
        ranks.iter().filter(|piece| piece.is_on_map())
    }

    /// How many pieces of each kind a lord has; none, unless the viewer may know.
    pub fn muster(&self, lord: Lord) -> [u8; 7] {
        if self.is_privy(lord) { self.state.army.muster(lord) } else { [0; 7] }
    }

    /// Whether the viewer is shown pieces wherever they are.
    pub fn sees_all(&self) -> bool {
        self.lord()
            .map_or(self.viewer == Viewer::Spectator, |lord| sight::is_novice(self.state, lord))
    }

    fn estate(&self) -> &'a Estate {
        self.lord().map_or(&Estate::NONE, |lord| &self.state.estates[lord])
    }

    pub fn ducats(&self) -> i32 {
        self.estate().accounts.balance()
    }

    /// This turn's dealings so far, and the whole of the last turn's.
    pub fn accounts(&self) -> (&'a Accounts, &'a Accounts) {
        (&self.estate().accounts, &self.estate().last_accounts)
    }

    pub fn budget(&self) -> Option<Budget> {
        self.lord().map(|lord| economy::budget(self.state, lord))
    }

    fn is_answering(&self) -> bool {
        self.lord().is_some_and(|lord| self.phase() == self.state.answering_phase(lord))
    }

    /// The lords who offer the viewer an alliance.
    pub fn suitors(&self) -> Lords {
        if self.is_answering() { self.estate().suitors } else { Lords::NONE }
    }

    /// The lords who offer to yield to him.
    pub fn suppliants(&self) -> Lords {
        if self.is_answering() { self.estate().suppliants } else { Lords::NONE }
    }

    /// The offer or breach that the viewer has decided on, and that is yet to be made.
    pub fn parley(&self) -> Option<Parley> {
        self.estate().parley
    }

    /// What he sends an ally every turn.
    pub fn standing_trade(&self, ally: Lord) -> u16 {
        self.estate().standing_trade[ally]
    }

    /// What an ally sent him last turn, up to the cap.
    pub fn gift_from(&self, lord: Lord) -> u8 {
        self.estate().gifts[lord]
    }

    /// How often a lord attacked him in the last Marshall's phase.
    pub fn blows_from(&self, lord: Lord) -> u8 {
        self.estate().blows[lord]
    }

    pub fn figures_left(&self) -> u8 {
        self.estate().figures
    }

    /// A human's report: what he has learnt since the last Marshall's phase began, in order.
    pub fn facts(&self) -> impl Iterator<Item = Fact> + use<'a> {
        let view = *self;
        self.state.log.as_slice().iter().filter_map(move |fact| view.reported(fact))
    }

    fn reported(&self, fact: &Fact) -> Option<Fact> {
        // Nobody learns of an offer until all have made theirs.
        if matches!(fact, Fact::Offered { .. }) && self.phase() == Phase::Offers {
            return None;
        }
        as_reported(fact, self.lord()?)
    }

    /// What a command would cost and where it would act, or why it would be refused.
    /// Giving a standing order can still find that there is no way or nothing to claim.
    pub fn check(&self, command: Command) -> Result<Deed, Refusal> {
        check::check(self.state, self.lord().ok_or(Refusal::WrongPhase)?, command)
    }

    /// The same for any decree.
    pub fn consider(&self, decree: Decree) -> Result<Deed, Refusal> {
        check::consider(self.state, self.lord().ok_or(Refusal::WrongPhase)?, decree)
    }

    /// What surrounds his noble on or beside a square, if there is no room there for a recruit.
    pub fn obstacles_to_recruiting(&self, square: Square) -> Option<Obstacles> {
        obstacles::to_recruiting(self.state, self.lord()?, square)
    }

    /// What is on the squares where his next village could otherwise stand.
    pub fn obstacles_to_village(&self) -> Obstacles {
        self.lord().map_or(Obstacles::empty(), |lord| obstacles::to_village(self.state, lord))
    }

    /// The rival whom one of his pieces is chasing.
    pub fn quarry(&self, piece: &Piece) -> Option<Seen> {
        let piece = self.own_at(piece.square)?;
        movement::quarry(self.state, piece).map(|id| self.state.army[id].seen())
    }

    /// A piece as the viewer's, so that asking about a made-up one tells nothing of a rival's sight.
    fn as_own(&self, piece: &Piece) -> Piece {
        piece.serving(self.lord().unwrap_or(piece.lord))
    }

    /// The movement that one step would take, zones of control and guides counted.
    /// `None` if walls, an ally's border or a friend who stays would stop it.
    pub fn step_cost(&self, piece: &Piece, from: Square, direction: Direction) -> Option<u8> {
        movement::known_cost(
            self.state,
            &self.as_own(piece),
            from,
            self.grid().step(from, direction),
        )
    }

    /// The grades by which guides make a square harder for the viewer: -1, 0 or 1.
    pub fn guidance(&self, square: Square) -> i8 {
        self.lord().map_or(0, |lord| figures::guidance(self.state, lord, square))
    }

    /// How many steps of a path the piece should manage this turn.
    pub fn steps_within_reach(&self, piece: &Piece, mut path: Path) -> u8 {
        movement::pace(self.state, &self.as_own(piece), &mut path).first_leg
    }

    pub fn survey(&self, piece: &Piece) -> Survey {
        self.survey_until(piece, &mut || false)
    }

    pub fn route(&self, piece: &Piece, goal: Square) -> Route {
        self.route_until(piece, goal, &mut || false)
    }

    /// For a screen, which must not be deaf to keys while it searches.
    pub(crate) fn survey_until(&self, piece: &Piece, stop: Stop) -> Survey {
        route::survey(self.state, &self.as_own(piece), stop)
    }

    pub(crate) fn route_until(&self, piece: &Piece, goal: Square, stop: Stop) -> Route {
        route::route(self.state, &self.as_own(piece), goal, stop)
    }
}
