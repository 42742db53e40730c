//! A game as bytes. One walk over the fields saves, loads and hashes, so the three cannot differ.

use super::army::ids;
use super::audit::MAX_SIGHT;
use super::estate::{Estate, MAX_DUCATS};
use super::event::Log;
use super::figures::Figures;
use super::piece::State;
use super::tables::PRICE_RANGE;
use super::{
    Accounts, Archive, Event, Game, Grid, Hasher, Kind, Level, Lord, Lords, Mix, Name, Order,
    Phase, Piece, Role, Skill, Square, Terrain, What,
};

/// Each of these leaves a value within its limits, whatever was read.
impl dyn Archive + '_ {
    #[inline(never)]
    pub fn square(&mut self, square: &mut Square, grid: Grid) {
        self.byte(&mut square.x, 0, grid.width - 1);
        self.byte(&mut square.y, 0, grid.height - 1);
    }

    /// One of the first `lords` lords, or nobody.
    #[inline(never)]
    pub fn lord(&mut self, lord: &mut Option<Lord>, lords: u8) {
        let place = self.choice(lord.map_or(0, |lord| lord as u8 + 1), usize::from(lords) + 1);
        *lord = Lord::at((place as u8).wrapping_sub(1));
    }

    #[inline(never)]
    fn lords(&mut self, set: &mut Lords, lords: u8) {
        self.byte(&mut set.0, 0, Lords::first(lords).0);
    }

    #[inline(never)]
    fn kind(&mut self, kind: &mut Option<Kind>) {
        let place = self.choice(kind.map_or(0, |kind| kind as u8 + 1), Kind::ALL.len() + 1);
        *kind = Kind::ALL.get(place.wrapping_sub(1)).copied();
    }

    #[inline(never)]
    fn ducats(&mut self, value: &mut i32) {
        let mut bits = *value as u32;
        self.long(&mut bits);
        *value = bits as i32;
        if value.unsigned_abs() > 8 * MAX_DUCATS as u32 {
            self.reject();
            *value = 0;
        }
    }

    #[inline(never)]
    fn accounts(&mut self, accounts: &mut Accounts) {
        let Accounts { opening, produced, received, bought, tolls, sent, upkeep } = accounts;
        for sum in [opening, produced, received, bought, tolls, sent, upkeep] {
            self.ducats(sum);
        }
    }
}

impl Game {
    /// Writes the game out. It changes nothing, though the shared walk needs it mutable.
    pub fn save(&mut self, archive: &mut dyn Archive) {
        self.walk(archive);
    }

    /// Reads a game in place of this one. If `archive` is told to reject it, it must not be played.
    pub fn load(&mut self, archive: &mut dyn Archive) {
        self.wipe();
        self.walk(archive);
        self.map.recount();
        for id in self.ids() {
            let piece = self.army[id];
            if piece.is_on_map() && self.map.is_occupied(piece.square) {
                return archive.reject();
            } else if piece.is_on_map() {
                self.put(id, piece.square);
            }
        }
        self.chart_patches();
        if self.flaw().is_some() {
            archive.reject();
        }
    }

    pub fn hash(&mut self) -> u32 {
        let mut hasher = Hasher::default();
        self.walk(&mut hasher);
        hasher.0
    }

    #[inline(never)]
    fn walk(&mut self, archive: &mut dyn Archive) {
        self.walk_setup(archive);
        let (lords, grid) = (self.setup.lords, Grid::of_size(self.setup.size));
        self.map.grid = grid;
        archive.long(&mut self.luck);
        archive.word(&mut self.turn);
        self.phase = Phase::ALL[archive.choice(self.phase as u8, Phase::ALL.len())];
        archive.lord(&mut self.acting, lords);
        archive.lords(&mut self.done, lords);
        archive.lords(&mut self.living, lords);
        archive.lord(&mut self.winner, lords);
        archive.byte(&mut self.price_index, PRICE_RANGE.0, PRICE_RANGE.1);
        archive.word(&mut self.pacts);
        archive.bytes(&mut self.map.bytes[..grid.area()]);
        for lord in self.seated() {
            walk_estate(archive, &mut self.estates[lord], lords, grid);
            for id in ids(lord) {
                walk_piece(archive, &mut self.army[id], lord, grid);
            }
        }
        archive.byte(&mut self.figures.count, 0, Figures::ROOM as u8);
        for figure in self.figures.all.iter_mut().take(usize::from(self.figures.count)) {
            figure.lord = Lord::ALL[archive.choice(figure.lord as u8, usize::from(lords))];
            let role = [Role::Guide, Role::Informer][archive.choice(figure.role as u8, 2)];
            figure.role = role;
            archive.square(&mut figure.square, grid);
            archive.flag(&mut figure.faithful);
        }
        archive.byte(&mut self.log.length, 0, Log::ROOM as u8);
        for event in self.log.events.iter_mut().take(usize::from(self.log.length)) {
            walk_event(archive, event, lords, grid);
        }
    }

    fn walk_setup(&mut self, archive: &mut dyn Archive) {
        let setup = &mut self.setup;
        archive.long(&mut setup.seed);
        archive.byte(&mut setup.lords, 1, 6);
        archive.byte(&mut setup.size, 1, 5);
        setup.mix = Mix::ALL[archive.choice(setup.mix as u8, Mix::ALL.len())];
        archive.byte(&mut setup.difficulty, 1, 5);
        setup.skill = Skill::ALL[archive.choice(setup.skill as u8, Skill::ALL.len())];
        archive.flag(&mut setup.figures);
        for seat in setup.seats.iter_mut().take(usize::from(setup.lords)) {
            archive.bytes(&mut seat.name.0);
            if Name::new(seat.name.as_bytes()) != Ok(seat.name) {
                archive.reject();
            }
            archive.flag(&mut seat.human);
            seat.level = Level::ALL[archive.choice(seat.level as u8, Level::ALL.len())];
        }
    }
}

fn walk_estate(archive: &mut dyn Archive, estate: &mut Estate, lords: u8, grid: Grid) {
    archive.square(&mut estate.start, grid);
    archive.accounts(&mut estate.accounts);
    archive.accounts(&mut estate.last_accounts);
    archive.ducats(&mut estate.standing.ducats);
    archive.ducats(&mut estate.standing.points);
    archive.word(&mut estate.standing.squares);
    let Estate { standing, has_elevated, has_parleyed, betrayed, .. } = estate;
    for flag in [&mut standing.duke, &mut standing.chateau, has_elevated, has_parleyed, betrayed] {
        archive.flag(flag);
    }
    archive.lords(&mut estate.allies, lords);
    archive.lords(&mut estate.suitors, lords);
    archive.lords(&mut estate.suppliants, lords);
    for other in Lord::ALL {
        archive.word(&mut estate.pacts[other]);
        archive.word(&mut estate.sending[other]);
    }
    archive.bytes(&mut estate.gifts);
    archive.bytes(&mut estate.blows);
    archive.byte(&mut estate.yield_pause, 0, u8::MAX);
    archive.byte(&mut estate.figures, 0, 4);
    archive.byte(&mut estate.lot, 0, 5);
}

fn walk_piece(archive: &mut dyn Archive, piece: &mut Piece, lord: Lord, grid: Grid) {
    let state = archive.choice(piece.state.bits(), usize::from(State::all().bits()) + 1);
    piece.state = State::from_bits_retain(state as u8);
    if !piece.is(State::ALIVE) {
        return *piece = Piece::NONE;
    }
    let (order, goal) = match piece.order {
        Order::Idle => (0, Square::default()),
        Order::Move => (1, Square::default()),
        Order::GoTo(goal) => (2, goal),
        Order::Claim => (3, Square::default()),
        Order::Guard => (4, Square::default()),
        Order::Ambush => (5, Square::default()),
        Order::Flank(goal) => (6, goal),
    };
    // One block, as a field at a time is slow for 240 pieces.
    let Piece { kind, square, seen_by, sight, rivals_near, .. } = *piece;
    let mut bytes =
        [kind as u8, square.x, square.y, order, goal.x, goal.y, seen_by.0, sight, rivals_near];
    archive.bytes(&mut bytes);
    archive.long(&mut piece.path.0);
    let [kind, x, y, order, goal_x, goal_y, seen_by, sight, rivals_near] = bytes;
    let (square, goal) = (Square::new(x, y), Square::new(goal_x, goal_y));
    let orders = [
        Order::Idle,
        Order::Move,
        Order::GoTo(goal),
        Order::Claim,
        Order::Guard,
        Order::Ambush,
        Order::Flank(goal),
    ];
    let sound =
        grid.contains(square) && grid.contains(goal) && sight <= MAX_SIGHT && piece.path.is_sound();
    match (Kind::ALL.get(usize::from(kind)), orders.get(usize::from(order))) {
        (Some(&kind), Some(&order)) if sound => {
            *piece = Piece {
                lord,
                kind,
                square,
                order,
                seen_by: Lords(seen_by),
                sight,
                rivals_near,
                ..*piece
            };
        }
        _ => {
            archive.reject();
            *piece = Piece::NONE;
        }
    }
}

fn walk_event(archive: &mut dyn Archive, event: &mut Event, lords: u8, grid: Grid) {
    event.what = What::ALL[archive.choice(event.what as u8, What::ALL.len())];
    archive.lord(&mut event.lord, lords);
    archive.kind(&mut event.kind);
    archive.lord(&mut event.other, lords);
    archive.kind(&mut event.other_kind);
    let (mut placed, mut square) = (event.square.is_some(), event.square.unwrap_or_default());
    archive.flag(&mut placed);
    archive.square(&mut square, grid);
    event.square = placed.then_some(square);
    archive.word(&mut event.amount);
    let names_terrain = matches!(event.what, What::WallHeld | What::Stormed | What::Ablaze);
    if names_terrain && usize::from(event.amount) >= Terrain::ALL.len() {
        archive.reject();
    }
}
