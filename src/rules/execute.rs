//! Carrying out a command that has passed its check.

use super::piece::State;
use super::tables::YIELD_PAUSE;
use super::{Command, Game, Kind, Lord, Order, Outcome, Path, Refusal, Square, Terrain};

impl Game {
    /// Gives a command for the acting lord. A refusal changes nothing.
    #[inline(never)]
    pub fn command(&mut self, command: Command) -> Result<Outcome, Refusal> {
        let lord = self.acting.ok_or(Refusal::WrongPhase)?;
        let deed = self.check(lord, command)?;
        let square = deed.square;
        let id = self.id_at(square).unwrap_or(0);
        // Fire too, as a burning square that stays held would betray the piece, and could be undone.
        let uses_square = matches!(
            command,
            Command::Add(..)
                | Command::Chateau(_)
                | Command::Ramparts(_)
                | Command::Village
                | Command::Fire(_)
        );
        if uses_square && id != 0 && !self.army[id].seen_by.has(lord) {
            let piece = &mut self.army[id];
            piece.seen_by = piece.seen_by.with(lord);
            return Ok(Outcome::Revealed(piece.seen()));
        }
        match command {
            Command::Move(_, path) => self.instruct(id, Order::Move, path)?,
            Command::GoTo(_, goal) if goal == square => {
                self.instruct(id, Order::Move, Path::STAY)?
            }
            Command::GoTo(_, goal) => self.instruct(id, Order::GoTo(goal), Path::STAY)?,
            Command::Claim(_) => self.instruct(id, Order::Claim, Path::STAY)?,
            Command::Guard(_) => self.instruct(id, Order::Guard, Path::STAY)?,
            Command::Ambush(_) => self.instruct(id, Order::Ambush, Path::STAY)?,
            Command::Flank(_, goal) => self.instruct(id, Order::Flank(goal), Path::STAY)?,
            Command::Cancel(_) => self.instruct(id, Order::Idle, Path::STAY)?,
            Command::Add(_, kind) => {
                let id = self.enlist(lord, kind, square).ok_or(Refusal::ArmyFull)?;
                self.army[id].state.insert(State::RECRUIT);
            }
            Command::Elevate(_) => {
                self.estates[lord].has_elevated = true;
                self.army[id].kind = match self.army[id].kind {
                    Kind::Baron => Kind::Duke,
                    Kind::Knight => Kind::Baron,
                    _ => Kind::Knight,
                };
                self.replan(id);
            }
            Command::Siege(_) => {
                let kind = &mut self.army[id].kind;
                *kind = if *kind == Kind::Tower { Kind::Yeoman } else { Kind::Tower };
                self.replan(id);
            }
            Command::Dismiss(_) => self.discharge(id),
            Command::Place(role, _) => self.place_figure(lord, role, square),
            Command::Yield => self.offer_to_yield(lord),
            Command::Offer(_)
            | Command::Break(_)
            | Command::Accept(_)
            | Command::AcceptYield(_) => {
                self.parley(lord, command);
            }
            Command::Send(ally, ducats) => {
                self.estates[lord].sending[ally] = ducats;
                self.estates[lord].accounts.sent += deed.cost;
                return Ok(Outcome::Done(deed));
            }
            _ => self.work(lord, command, square),
        }
        self.estates[lord].accounts.bought += deed.cost;
        Ok(Outcome::Done(deed))
    }

    /// The commands that change the land.
    fn work(&mut self, lord: Lord, command: Command, square: Square) {
        let tile = self.map.tile(square);
        let built = |terrain: Terrain| tile.with_terrain(terrain).with_owner(Some(lord));
        match command {
            Command::Chateau(_) => self.map.set(square, built(Terrain::Chateau)),
            Command::Ramparts(_) => self.map.set(square, built(Terrain::Rampart)),
            Command::Village if tile.terrain() == Terrain::Village => {
                self.map.set(square, built(Terrain::Town));
            }
            Command::Village => self.map.set(square, built(Terrain::Village)),
            Command::Raze(_) => self.map.set(square, built(Terrain::Clear)),
            Command::Trees(_) => self.map.set(square, tile.with_terrain(Terrain::Stumps)),
            Command::Fire(_) => self.ignite(square),
            _ => {
                for at in self.map.grid.around(square) {
                    let tile = self.map.tile(at);
                    if tile.terrain().is_open() {
                        self.map.set(at, tile.with_terrain(Terrain::Forest));
                    }
                }
            }
        }
        self.chart_patches_near(square);
    }

    fn offer_to_yield(&mut self, lord: Lord) {
        self.estates[lord].yield_pause = YIELD_PAUSE;
        let others = self.living.without(lord);
        if let Some(victor) = others.max_by_key(|&other| self.estates[other].standing.points) {
            self.estates[victor].suppliants = self.estates[victor].suppliants.with(lord);
        }
    }
}
