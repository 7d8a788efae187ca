//! Who will own each point, as the network sees it.

use hoshi_rules::{Color, Game, Grid, Rules};

use super::appraisal::Symmetry;
use super::course::Course;
use super::search::Guide;
use crate::Cancel;
use crate::pool::Pool;
use crate::survey::{Outlook, Ownership};

/// The stones alone, under area rules: by territory rules a seki would belong to nobody.
fn bare_course(game: &Game, first: Color) -> Course {
    let bare = Game::from_position(game.board().clone(), first, Rules::default(), game.komi);
    Course::new(&bare, first)
}

fn ownership(
    guide: &Guide,
    course: &Course,
    turns: u8,
    pool: &Pool,
    cancel: &Cancel,
) -> Option<Ownership> {
    let views = pool.on_each_thread(|thread| {
        let own = (thread..turns.into()).step_by(pool.threads());
        let look =
            |turn| cancel.check().map(|()| guide.appraise(thread, course, Symmetry(turn as u8)));
        own.map(look).collect::<Option<Vec<_>>>()
    });
    let views: Vec<_> = views.into_iter().collect::<Option<Vec<_>>>()?.concat();
    // In whole numbers, so that the sum does not depend on which thread had which view.
    let total =
        |point| views.iter().map(|view| (view.white_ownership[point] * 1e4) as i32).sum::<i32>();
    let size = course.position().layout.size;
    Some(Ownership::new(Grid::from_fn(size, |point| total(point) as f32 / -1e4 / f32::from(turns))))
}

/// A quick look, with each side to move.
pub fn outlook(guide: &Guide, game: &Game, cancel: &Cancel) -> Option<Outlook> {
    let alone = Pool::new(1);
    Outlook::from_fn(|first| ownership(guide, &bare_course(game, first), 1, &alone, cancel))
}

/// A careful look. The komi is set to make the game close, as a network that is sure to win or
/// lose cares less about single groups.
pub fn final_ownership(
    guide: &Guide,
    game: &Game,
    first: Color,
    views: u8,
    pool: &Pool,
    cancel: &Cancel,
) -> Option<Ownership> {
    let mut course = bare_course(game, first);
    for turn in 0..2 {
        cancel.check()?;
        course.komi -= guide.appraise(0, &course, Symmetry(turn)).white_lead.round();
    }
    ownership(guide, &course, views, pool, cancel)
}
