//! A window on the game that shows only what its viewer may know.

use super::piece::State;
use super::route::Stop;
use super::{
    Accounts, Budget, Command, Deed, Direction, Event, Figure, Game, Grid, Lord, Lords, Name, Path,
    Phase, Piece, Refusal, Route, Seen, Setup, Square, Standing, Survey, Terrain, Tile, What,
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
    game: &'a Game,
    viewer: Viewer,
}

impl Game {
    pub fn view(&self, viewer: Viewer) -> View<'_> {
        View { game: self, viewer }
    }
}

/// What everyone knows.
impl<'a> View<'a> {
    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    pub fn lord(&self) -> Option<Lord> {
        if let Viewer::Lord(lord) = self.viewer { Some(lord) } else { None }
    }

    pub fn setup(&self) -> &'a Setup {
        &self.game.setup
    }

    pub fn name(&self, lord: Lord) -> &'a Name {
        &self.game.setup.seats[lord].name
    }

    pub fn grid(&self) -> Grid {
        self.game.map.grid
    }

    pub fn turn(&self) -> u16 {
        self.game.turn
    }

    pub fn phase(&self) -> Phase {
        self.game.phase
    }

    pub fn seated(&self) -> Lords {
        self.game.seated()
    }

    pub fn living(&self) -> Lords {
        self.game.living
    }

    pub fn winner(&self) -> Option<Lord> {
        self.game.winner
    }

    #[inline(always)]
    pub fn tile(&self, square: Square) -> Tile {
        self.game.map.tile(square)
    }

    /// The tile at a [`Grid::index`]. Past the map's end it is vacant, clear land.
    #[inline(always)]
    pub fn tile_at(&self, index: usize) -> Tile {
        Tile::from_code(self.game.map.bytes.get(index).copied().unwrap_or(0))
    }

    /// A row of tiles from the west, for those who must read many.
    #[inline(always)]
    pub fn row(&self, y: u8) -> impl ExactSizeIterator<Item = Tile> + Clone + use<'a> {
        let (map, width) = (&self.game.map, usize::from(self.grid().width));
        let row = map.bytes.get(usize::from(y) * width..).and_then(|rest| rest.get(..width));
        row.unwrap_or(&[]).iter().map(|&code| Tile::from_code(code))
    }

    /// How many squares of a terrain a lord holds.
    pub fn held(&self, lord: Lord, terrain: Terrain) -> u16 {
        self.game.map.held(lord, terrain)
    }

    /// How many squares a lord holds.
    pub fn fief(&self, lord: Lord) -> u16 {
        self.game.map.fief(lord)
    }

    pub fn fires(&self) -> u16 {
        self.game.map.fires
    }

    pub fn chateau(&self, lord: Lord) -> Option<Square> {
        self.game.map.chateaux[lord]
    }

    /// The middle of a lord's first fief.
    pub fn start(&self, lord: Lord) -> Square {
        self.game.estates[lord].start
    }

    /// The squares that count as a fief of 100% on a turn.
    pub fn winning_fief(&self, turn: u16) -> u16 {
        self.game.winning_fief(turn)
    }

    pub fn price_index(&self) -> u8 {
        self.game.price_index
    }

    /// A cost or an upkeep from [`super::tables`] in today's ducats.
    pub fn price(&self, base: u8) -> i32 {
        self.game.price(base)
    }

    /// A lord's extra production in percent.
    pub fn bonus(&self, lord: Lord) -> u8 {
        self.game.bonus(lord)
    }

    pub fn allies(&self, lord: Lord) -> Lords {
        self.game.estates[lord].allies
    }

    /// The living lords who are not allied with one.
    pub fn rivals(&self, lord: Lord) -> Lords {
        self.game.rivals(lord).and(self.game.living)
    }

    pub fn max_allies(&self) -> u8 {
        self.game.max_allies()
    }

    pub fn figures(&self) -> &'a [Figure] {
        self.game.figures.as_slice()
    }

    /// Whether a lord's informer was a traitor.
    pub fn is_betrayed(&self, lord: Lord) -> bool {
        self.game.estates[lord].betrayed
    }

    /// The viewer's own as it stands; any other as it was last reported.
    #[inline(never)]
    pub fn standing(&self, lord: Lord) -> Standing {
        if self.is_privy(lord) { self.game.reckon(lord) } else { self.game.estates[lord].standing }
    }
}

/// What depends on the viewer.
impl<'a> View<'a> {
    fn is_privy(&self, lord: Lord) -> bool {
        self.viewer == Viewer::Spectator || self.viewer == Viewer::Lord(lord)
    }

    #[inline(never)]
    fn sees(&self, piece: &Piece) -> bool {
        match self.viewer {
            Viewer::Lord(lord) if matches!(self.phase(), Phase::Informers | Phase::Seneschal) => {
                piece.seen_by.has(lord)
            }
            Viewer::Lord(lord) if piece.lord != lord => {
                !piece.is(State::HIDDEN | State::RECRUIT) && self.game.sees_now(lord, piece.square)
            }
            viewer => viewer != Viewer::Public,
        }
    }

    /// The piece that the viewer sees on a square.
    #[inline]
    pub fn seen_at(&self, square: Square) -> Option<Seen> {
        let piece = &self.game.army[self.game.id_at(square)?];
        self.sees(piece).then(|| piece.seen())
    }

    /// The viewer's own piece on a square.
    #[inline(never)]
    pub fn own_at(&self, square: Square) -> Option<&'a Piece> {
        let piece = &self.game.army[self.game.id_at(square)?];
        self.is_privy(piece.lord).then_some(piece)
    }

    /// Those of a lord's pieces that the viewer sees.
    pub fn seen(&self, lord: Lord) -> impl Iterator<Item = Seen> + use<'a> {
        let view = *self;
        let pieces = self.game.army.ranks(lord).iter();
        pieces.filter(move |piece| piece.is_on_map() && view.sees(piece)).map(Piece::seen)
    }

    /// The viewer's piece in one of his `MAX_PIECES` places, which it keeps for life.
    /// It may be away, flanking.
    #[inline]
    pub fn piece(&self, place: usize) -> Option<&'a Piece> {
        self.game.army.ranks(self.lord()?).get(place).filter(|piece| piece.is(State::ALIVE))
    }

    /// The viewer's own pieces on the map.
    pub fn pieces(&self) -> impl Iterator<Item = &'a Piece> + use<'a> {
        let ranks = self.lord().map_or(&[][..], |lord| self.game.army.ranks(lord));
        ranks.iter().filter(|piece| piece.is_on_map())
    }

    /// How many pieces of each kind a lord has; none, unless the viewer may know.
    pub fn muster(&self, lord: Lord) -> [u8; 7] {
        if self.is_privy(lord) { self.game.army.muster(lord) } else { [0; 7] }
    }

    /// Whether the viewer is shown pieces wherever they are.
    pub fn sees_all(&self) -> bool {
        self.lord().map_or(self.viewer == Viewer::Spectator, |lord| self.game.is_novice(lord))
    }

    fn estate(&self) -> &'a super::estate::Estate {
        self.lord().map_or(&super::estate::Estate::NONE, |lord| &self.game.estates[lord])
    }

    pub fn ducats(&self) -> i32 {
        self.estate().accounts.balance()
    }

    /// This turn's dealings so far, and the whole of the last turn's.
    pub fn accounts(&self) -> (&'a Accounts, &'a Accounts) {
        (&self.estate().accounts, &self.estate().last_accounts)
    }

    pub fn budget(&self) -> Option<Budget> {
        self.lord().map(|lord| self.game.budget(lord))
    }

    /// The lords who offer the viewer an alliance.
    pub fn suitors(&self) -> Lords {
        if self.phase() == Phase::Answers { self.estate().suitors } else { Lords::NONE }
    }

    /// The lords who offer to yield to him.
    pub fn suppliants(&self) -> Lords {
        if self.phase() == Phase::Answers { self.estate().suppliants } else { Lords::NONE }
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

    /// One line of a human's report since the last Marshall's phase began.
    #[inline(never)]
    pub fn report(&self, nth: usize) -> Option<Event> {
        let lord = self.lord()?;
        // Nobody learns of an offer until all have made theirs.
        let sealed = |event: &Event| event.what == What::Offered && self.phase() == Phase::Offers;
        let events = self.game.log.as_slice().iter().filter(|event| !sealed(event));
        events.filter_map(|event| event.reported_to(lord)).nth(nth)
    }

    /// What a command would cost and where it would act, or why it would be refused.
    /// Giving a standing order can still find that there is no way or nothing to claim.
    pub fn check(&self, command: Command) -> Result<Deed, Refusal> {
        self.game.check(self.lord().ok_or(Refusal::WrongPhase)?, command)
    }

    /// A piece as the viewer's, so that asking about a made-up one tells nothing of a rival's sight.
    fn as_own(&self, piece: &Piece) -> Piece {
        Piece { lord: self.lord().unwrap_or(piece.lord), ..*piece }
    }

    /// The movement that one step would take, zones of control and guides counted.
    /// `None` if walls, an ally's border or a friend who stays would stop it.
    #[inline(never)]
    pub fn step_cost(&self, piece: &Piece, from: Square, direction: Direction) -> Option<u8> {
        self.game.known_cost(&self.as_own(piece), from, self.grid().step(from, direction))
    }

    /// The grades by which guides make a square harder for the viewer: -1, 0 or 1.
    pub fn guidance(&self, square: Square) -> i8 {
        self.lord().map_or(0, |lord| self.game.guidance(lord, square))
    }

    /// How many steps of a path the piece should manage this turn.
    pub fn steps_within_reach(&self, piece: &Piece, mut path: Path) -> u8 {
        self.game.pace(&self.as_own(piece), &mut path).1
    }

    pub fn survey(&self, piece: &Piece) -> Survey {
        self.survey_until(piece, &mut || false)
    }

    pub fn route(&self, piece: &Piece, goal: Square) -> Route {
        self.route_until(piece, goal, &mut || false)
    }

    /// For a screen, which must not be deaf to keys while it searches.
    pub(crate) fn survey_until(&self, piece: &Piece, stop: Stop) -> Survey {
        self.game.survey(&self.as_own(piece), stop)
    }

    pub(crate) fn route_until(&self, piece: &Piece, goal: Square, stop: Stop) -> Route {
        self.game.route(&self.as_own(piece), goal, stop)
    }
}
