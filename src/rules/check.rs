//! Whether a lord may give a command, judged only by what he can see.

use super::Refusal::*;
use super::tables::*;
use super::{Command, Deed, Game, Kind, Lord, Phase, Piece, Refusal, Role, Rule, Square, Terrain};

type Verdict<T = ()> = Result<T, Refusal>;

#[inline(always)]
pub(super) fn need(condition: bool, otherwise: Refusal) -> Verdict {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl Command {
    /// The square that it names first.
    pub fn square(self) -> Option<Square> {
        use Command::*;
        match self {
            Move(at, _)
            | GoTo(at, _)
            | Claim(at)
            | Guard(at)
            | Ambush(at)
            | Flank(at, _)
            | Cancel(at)
            | Add(at, _)
            | Chateau(at)
            | Elevate(at)
            | Fire(at)
            | Plant(at)
            | Ramparts(at)
            | Siege(at)
            | Trees(at)
            | Dismiss(at)
            | Raze(at)
            | Place(_, at) => Some(at),
            _ => None,
        }
    }

    fn phase(self) -> Phase {
        match self {
            Command::Place(Role::Informer, _) => Phase::Informers,
            Command::Offer(_) | Command::Break(_) => Phase::Offers,
            Command::Accept(_) | Command::AcceptYield(_) => Phase::Answers,
            Command::Send(..) => Phase::Trade,
            _ => Phase::Seneschal,
        }
    }

    fn rule(self) -> Option<Rule> {
        use Command::*;
        match self {
            Add(_, Kind::Tower) | Chateau(_) | Ramparts(_) | Siege(_) | Village => {
                Some(Rule::Urban)
            }
            Add(_, Kind::Wizard) => Some(Rule::Wizards),
            Offer(_) | Break(_) | Accept(_) | Send(..) => Some(Rule::Alliances),
            Ambush(_) | Flank(..) | Place(..) => Some(Rule::Figures),
            _ => None,
        }
    }
}

impl Game {
    #[inline(never)]
    pub(super) fn check(&self, lord: Lord, command: Command) -> Verdict<Deed> {
        if let Some(rule) = command.rule() {
            need(self.setup.has(rule), NotInPlay(rule))?;
        }
        need(self.acting == Some(lord) && self.phase == command.phase(), WrongPhase)?;
        let mut square = command.square().unwrap_or_default();
        need(self.map.grid.contains(square), OffMap)?;
        let cost = match command {
            Command::Send(ally, ducats) => {
                need(self.estates[lord].allies.has(ally), NotAllied)?;
                i32::from(ducats) - i32::from(self.estates[lord].sending[ally])
            }
            _ if self.phase != Phase::Seneschal && command.square().is_none() => {
                self.check_parley(lord, command).map(|()| 0)?
            }
            _ => self.check_at(lord, command, &mut square)?,
        };
        if cost > 0 {
            need(self.ducats(lord) >= 0, InDebt)?;
            need(self.ducats(lord) >= cost, TooDear(cost as u16))?;
        }
        Ok(Deed { cost, square })
    }

    /// The cost of a command on the map. It may move `at` to where the deed would be done.
    fn check_at(&self, lord: Lord, command: Command, at: &mut Square) -> Verdict<i32> {
        let square = *at;
        let tile = self.map.tile(square);
        let terrain = tile.terrain();
        let base = match command {
            Command::Add(_, kind) => {
                need(!matches!(kind, Kind::Duke | Kind::Baron), NotForSale)?;
                need(self.known_piece(lord, square).is_none(), Occupied)?;
                self.helper(lord, square, true)?;
                need(terrain.is_open() || terrain == Terrain::Forest, BadGroundToAdd)?;
                need(!tile.is_burning(), Burning)?;
                need(!self.is_allys(lord, tile), AllysLand)?;
                need(usize::from(self.army.size(lord)) < MAX_PIECES, ArmyFull)?;
                kind.cost()
            }
            Command::Chateau(_) => {
                need(self.map.chateaux[lord].is_none(), HasChateau)?;
                need(tile.is_held_by(lord), NotOwnFief)?;
                self.site(lord, square)?;
                self.helper(lord, square, true)?;
                let grid = self.map.grid;
                let is_chateau = |at: Square| self.map.tile(at).terrain() == Terrain::Chateau;
                let at_home = grid.distance(square, self.estates[lord].start) <= START_RADIUS;
                let clear = at_home || !grid.within(square, CHATEAU_SPACING - 1).any(is_chateau);
                need(clear, ChateauTooNear)?;
                CHATEAU_COST
            }
            Command::Village => {
                *at = self.village_site(lord)?;
                VILLAGE_COST
            }
            Command::Ramparts(_) => {
                need(self.touches(lord, square, false), NoSettlementNear)?;
                self.site(lord, square)?;
                RAMPART_COST
            }
            Command::Fire(_) => {
                need(!tile.is_burning(), Burning)?;
                if !(terrain.is_settlement() && tile.is_held_by(lord)) {
                    need(terrain == Terrain::Forest, NothingToBurn)?;
                    self.helper(lord, square, false)?;
                }
                FIRE_COST
            }
            Command::Trees(_) => {
                need(terrain == Terrain::Forest, NotForest)?;
                need(!tile.is_burning(), Burning)?;
                self.helper(lord, square, false)?;
                TREES_COST
            }
            Command::Plant(_) => {
                *at = self.helper(lord, square, true)?;
                let around = self.map.grid.around(*at);
                need(
                    around.iter().any(|&at| self.map.tile(at).terrain().is_open()),
                    NothingToPlant,
                )?;
                PLANT_COST
            }
            Command::Elevate(_) => self.check_elevation(self.own(lord, square)?)?,
            Command::Siege(_) => match self.own(lord, square)?.kind {
                Kind::Yeoman => {
                    return Ok(self.price(Kind::Tower.cost()) - self.price(Kind::Yeoman.cost()));
                }
                kind => need(kind == Kind::Tower, NotYeomanOrTower).map(|()| 0)?,
            },
            _ => self.check_free(lord, command, square).map(|()| 0)?,
        };
        Ok(self.price(base))
    }

    /// The commands that cost nothing.
    fn check_free(&self, lord: Lord, command: Command, square: Square) -> Verdict {
        let tile = self.map.tile(square);
        match command {
            Command::Raze(_) => {
                let walls = matches!(tile.terrain(), Terrain::Rampart | Terrain::Chateau);
                return need(walls && tile.is_held_by(lord), NothingToRaze);
            }
            Command::Place(role, _) => return self.check_figure(lord, role, square),
            Command::Yield => {
                need(self.living.len() > 1, NobodyToYieldTo)?;
                return need(self.estates[lord].yield_pause == 0, YieldedLately);
            }
            _ => {}
        }
        let piece = self.own(lord, square)?;
        match command {
            Command::Dismiss(_) => need(self.army.size(lord) > 1, LastPiece),
            Command::Cancel(_) => Ok(()),
            _ if piece.is_shaken() => Err(Shaken),
            Command::Ambush(_) => {
                need(piece.kind != Kind::Wizard, WizardsDoNotAttack)?;
                need(tile.terrain() == Terrain::Forest, NotForest)?;
                need(!tile.is_burning(), Burning)
            }
            Command::GoTo(_, goal) | Command::Flank(_, goal) => {
                need(self.map.grid.contains(goal), OffMap)?;
                let tile = self.map.tile(goal);
                need(goal == square || !self.is_allys(lord, tile), AllysLand)?;
                if let Command::Flank(..) = command {
                    need(self.map.grid.distance(square, goal) <= FLANK_RANGE, TooFar)?;
                    need(!self.is_walled(lord, tile), Walled)?;
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    #[inline(never)]
    fn own(&self, lord: Lord, square: Square) -> Verdict<&Piece> {
        self.known_piece(lord, square).filter(|piece| piece.lord == lord).ok_or(NotOwnPiece)
    }

    /// The square of a piece, on or next to this one, that can do work there.
    #[inline(never)]
    fn helper(&self, lord: Lord, square: Square, noble: bool) -> Verdict<Square> {
        let mut lack = if noble { NoNobleNear } else { NoPieceNear };
        let around = self.map.grid.around(square);
        for step in 0..=around.len() {
            let at = around.get(step.wrapping_sub(1)).copied().unwrap_or(square);
            match self.own(lord, at) {
                Ok(piece) if noble && !piece.kind.is_noble() => {}
                Ok(piece) if piece.is_recruit() => lack = Recruit,
                Ok(_) => return Ok(at),
                Err(_) => {}
            }
        }
        Err(lack)
    }

    /// Whether a lord could build on a square.
    #[inline(never)]
    fn site(&self, lord: Lord, square: Square) -> Verdict {
        let tile = self.map.tile(square);
        need(tile.terrain().is_open(), NotOpenGround)?;
        need(tile.is_vacant() || tile.is_held_by(lord), RivalsLand)?;
        need(self.known_piece(lord, square).is_none_or(|piece| piece.lord == lord), Occupied)
    }

    /// Whether a square touches one of the lord's villages or towns, or his chateau if that counts.
    #[inline(never)]
    pub(super) fn touches(&self, lord: Lord, square: Square, or_chateau: bool) -> bool {
        self.map.grid.around(square).iter().any(|&at| {
            let tile = self.map.tile(at);
            let terrain = tile.terrain();
            tile.is_held_by(lord)
                && (terrain.is_settlement() || or_chateau && terrain == Terrain::Chateau)
        })
    }

    /// Where the next village would stand, or the village that would become a town.
    fn village_site(&self, lord: Lord) -> Verdict<Square> {
        let chateau = self.map.chateaux[lord].ok_or(NoChateau)?;
        let villages = self.map.held(lord, Terrain::Village);
        let settlements = villages + self.map.held(lord, Terrain::Town);
        let growing = villages >= VILLAGES_TO_A_TOWN;
        need(growing || settlements < MAX_SETTLEMENTS, TooManySettlements)?;
        let grid = self.map.grid;
        let mut best: Option<(i32, Square)> = None;
        for radius in 1..=10 {
            for square in grid.within(chateau, radius) {
                if grid.distance(chateau, square) != radius {
                    continue;
                }
                let tile = self.map.tile(square);
                let fits = if growing {
                    tile.terrain() == Terrain::Village
                        && tile.is_held_by(lord)
                        && !tile.is_burning()
                } else {
                    self.site(lord, square).is_ok() && self.touches(lord, square, true)
                };
                let (dx, dy) = grid.offset(chateau, square);
                if fits && best.is_none_or(|(nearest, _)| dx * dx + dy * dy < nearest) {
                    best = Some((dx * dx + dy * dy, square));
                }
            }
            if best.is_some() || !growing && u16::from(radius) > settlements.min(4) {
                break;
            }
        }
        // Captured villages can be anywhere.
        let mut index = 0;
        while best.is_none() && growing {
            let far =
                self.map.next_held(&mut index, lord, Some(Terrain::Village)).ok_or(Burning)?;
            best = (!self.map.tile(far).is_burning()).then_some((0, far));
        }
        best.map(|(_, square)| square).ok_or(NoRoomForVillage)
    }

    /// The price of an elevation before the ducat's worth is counted.
    fn check_elevation(&self, piece: &Piece) -> Verdict<u8> {
        let muster = self.army.muster(piece.lord);
        let [dukes, barons, knights, ..] = muster;
        let (supported, cost) = match piece.kind {
            Kind::Knight => (Some(barons), 0),
            Kind::Baron => (Some(dukes), 0),
            kind if kind.is_commoner() && dukes + barons + knights == 0 => {
                (None, Kind::Knight.cost())
            }
            _ => return Err(CannotRise),
        };
        need(!piece.is_recruit(), Recruit)?;
        need(!self.estates[piece.lord].has_elevated, ElevatedAlready)?;
        let needed = supported.map_or(0, |titles| SUPPORTERS * (titles + 1));
        need(muster[piece.kind as usize] >= needed, Unsupported(needed, piece.kind))?;
        Ok(cost)
    }
}
