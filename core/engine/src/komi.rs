//! The area lead that the search plays for.

use hoshi_rules::{Color, Game, Scoring};

use crate::rave::LeadHistogram;

/// What White must add to its area to get the result by the game's rules.
pub fn area_komi(game: &Game) -> f32 {
    let komi = game.komi.to_f64() as f32;
    match game.rules.scoring {
        Scoring::Area => komi + game.rules.handicap_compensation(game.handicap).to_f64() as f32,
        // Area exceeds the territory score by one point for each stone played.
        Scoring::Territory => {
            let played = |side: Color| {
                let on_board = game.board().stones().filter(|&(_, stone)| stone == side).count();
                (on_board + game.captures(side.opponent())) as f32
            };
            komi + played(Color::Black) - played(Color::White)
        }
    }
}

/// The area lead at which `color`, who is to move, draws under the game's rules.
pub fn lead_needed(game: &Game, color: Color) -> f32 {
    let sign = if color == Color::Black { 1.0 } else { -1.0 };
    // From here the players alternate, so the one to move plays one stone more, or none.
    let extra_stone = if game.rules.scoring == Scoring::Territory { 0.5 } else { 0.0 };
    sign * area_komi(game) + extra_stone
}

/// Dynamic komi. When nearly every game is won, or lost, all moves look alike; so aim for a lead
/// that is still in doubt. Far ahead, that keeps the gains; far behind, it catches up patiently.
pub fn lead_to_aim_for(needed: f32, leads: &LeadHistogram, gives_handicap: bool) -> f32 {
    let nearly_sure = leads.quantile(0.1);
    let within_reach = leads.quantile(if gives_handicap { 0.65 } else { 0.85 });
    if nearly_sure > needed {
        needed + (0.7 * (nearly_sure - needed)).floor()
    } else if within_reach < needed {
        needed - (needed - within_reach).ceil()
    } else {
        needed
    }
}
