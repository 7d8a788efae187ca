//! A game that a program asks for by its terms.

use std::error::Error;

use hoshi_game::{Player, Terms};
use hoshi_store::{HouseRules, Setup};

use crate::api::{GameSetup, TimeControl};
use crate::route::Route;
use crate::ui::failure::Failure;
use crate::ui::opponent::Opponent;

impl GameSetup {
    /// Says what is wrong with it, if anything is.
    pub fn check(&self) -> Result<(), String> {
        resolve(self).map(drop).map_err(|error| error.to_string())
    }
}

pub fn start(setup: &GameSetup, clock: TimeControl) -> Result<Route, Failure> {
    let setup = resolve(setup).map_err(|error| Failure::Setup(error.to_string()))?;
    clock.check().map_err(Failure::Setup)?;
    let mut house = HouseRules::default();
    house.timing = clock.timing().unwrap_or(house.timing);
    Ok(Route::StartGame(setup, house))
}

fn resolve(setup: &GameSetup) -> Result<Setup, Box<dyn Error>> {
    let sides = [setup.width, setup.height].map(|side| side.max(0) as usize);
    let terms =
        Terms::parse(sides, setup.rules.as_deref(), setup.handicap.try_into()?, setup.komi)?;
    let [black, white] = [&setup.black_level, &setup.white_level].map(|name| {
        let level = name.as_deref().map(str::parse::<Opponent>).transpose();
        level.map(|level| level.map(Player::computer).unwrap_or_default())
    });
    Ok(Setup::new(terms, [black?, white?]))
}
