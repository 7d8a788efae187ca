//! How the online screens name players, terms and games.

use hoshi_game::{Player, SECOND};
use hoshi_protocol::calls::Summary;
use hoshi_protocol::{Rating, Terms};
use hoshi_rules::Color;

use crate::api::{Control, Event, OnlineAction, Row};
use crate::context::Context;
use crate::ui::texts::Texts;
use crate::ui::time;
use crate::ui::words::name_or_guest;

pub fn rank(texts: Texts, rank: i32) -> String {
    let (message, number) = if rank < 0 { ("level-kyu", -rank) } else { ("level-dan", rank + 1) };
    texts.with(message, &[("number", number.into())])
}

pub fn rank_of(texts: Texts, rating: Rating) -> String {
    let rank = rank(texts, rating.rank());
    if rating.is_provisional {
        texts.with("online-provisional", &[("rank", rank.into())])
    } else {
        rank
    }
}

pub fn rank_and_points(texts: Texts, rating: Rating) -> String {
    let points = texts.with("online-rating", &[("points", rating.points.into())]);
    texts.facts([rank_of(texts, rating), points])
}

pub fn with_rank(texts: Texts, name: String, rating: Option<Rating>) -> String {
    let Some(rating) = rating else { return name };
    texts
        .with("online-with-rank", &[("name", name.into()), ("rank", rank_of(texts, rating).into())])
}

/// Both players', in a rated game.
pub fn ranks(texts: Texts, game: &Summary) -> Option<String> {
    let both = players(texts, game).into_iter().zip(game.ratings?);
    Some(texts.facts(both.map(|(player, rating)| with_rank(texts, player.name, Some(rating)))))
}

pub fn players(texts: Texts, game: &Summary) -> [Player; 2] {
    let name = |color: Color| match (game.names[color.index()].as_str(), game.yours) {
        (_, [true, true]) | ("", [false, false]) => texts.color(color),
        ("", yours) if yours[color.index()] => texts.get("player-you"),
        _ if game.gone[color.index()] => texts.get("player-gone"),
        (name, _) => name_or_guest(texts, name),
    };
    Color::BOTH.map(|color| Player::person(name(color)))
}

pub fn pairing(texts: Texts, game: &Summary) -> String {
    texts.pairing(players(texts, game).map(|player| player.name))
}

pub fn square(texts: Texts, side: u8) -> String {
    texts.with("board-size", &[("width", side.into()), ("height", side.into())])
}

pub fn terms(texts: Texts, terms: &Terms, is_rated: bool) -> String {
    let mut facts = vec![square(texts, terms.size)];
    facts.extend(is_rated.then(|| texts.get("action-rated")));
    facts.extend(terms.preset().ok().map(|rules| texts.rules(rules)));
    if terms.handicap > 0 {
        facts.push(texts.with("new-handicap-stones", &[("count", terms.handicap.into())]));
    }
    facts.push(texts.with("player-komi", &[("komi", terms.komi.into())]));
    facts.push(time::timing(texts, terms.timing));
    texts.facts(facts)
}

/// Its result, or whose turn it is.
pub fn standing(texts: Texts, game: &Summary) -> String {
    match game.result.as_deref().and_then(|result| result.parse().ok()) {
        Some(outcome) => texts.outcome(&players(texts, game), outcome),
        None => texts.get(if game.your_turn { "online-your-turn" } else { "online-their-turn" }),
    }
}

pub fn game_row(game: &Summary, action: OnlineAction, cx: &Context) -> Row {
    let texts = cx.texts();
    let facts = [
        standing(texts, game),
        square(texts, game.terms.size),
        texts.move_count(game.moves as usize),
        texts.age(game.updated_at / SECOND, cx.clock.now()),
    ];
    let id = format!("game-{}", game.id);
    Row::Entry {
        control: Control::new(id, pairing(texts, game), Event::Online { action }),
        detail: Some(texts.facts(facts)),
        picture: game.board.parse().ok().map(|board| cx.display.thumbnail(&board)),
        actions: Vec::new(),
    }
}
