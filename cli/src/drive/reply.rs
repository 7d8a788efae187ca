use hoshi_app::{ClockReading, Phase, Refusal, Side, Vertex, View};
use hoshi_rules::Color;
use serde_json::{Map, Value, json};

pub fn describe(view: &View) -> Value {
    let wins: Map<_, _> = view.wins.iter().map(|won| (won.name.clone(), won.wins.into())).collect();
    let Some((board, size)) = view.board().and_then(|board| Some((board, board.position.size()?)))
    else {
        return json!({
            "phase": "idle", "to_move": null, "moves": 0, "thinking": false, "board": [],
            "ghost": null, "cursor": null, "ko": null, "last_move": null, "refusal": null,
            "captures": { "black": 0, "white": 0 }, "dead": [], "open_borders": [],
            "result": null, "status": null, "wins": wins, "clock": null,
        });
    };
    let position = &board.position;
    let name = |vertex: &Vertex| vertex.on(size).map(|point| size.vertex(point));
    let names = |vertices: &[Vertex]| vertices.iter().filter_map(name).collect::<Vec<_>>();
    let color = |side: Side| Color::from(side).name();
    let captures: Map<_, _> =
        board.players.iter().map(|p| (color(p.side).to_owned(), p.captures.into())).collect();
    json!({
        "phase": match position.phase {
            Phase::Playing => "playing",
            Phase::Scoring => "scoring",
            Phase::Finished | Phase::Replay => "finished",
        },
        "to_move": color(position.to_move),
        "moves": position.moves,
        "thinking": position.thinking,
        "board": position.stones,
        "ghost": position.ghost.as_ref().and_then(name),
        "cursor": position.cursor.as_ref().and_then(name),
        "ko": position.ko.as_ref().and_then(name),
        "last_move": position.last_move.as_ref().and_then(name),
        "refusal": position.refusal.map(|refusal| match refusal {
            Refusal::Occupied => "occupied",
            Refusal::Suicide => "suicide",
            Refusal::Ko => "ko",
            Refusal::Superko => "superko",
            Refusal::NotYourTurn => "not_your_turn",
        }),
        "captures": captures,
        "dead": names(&position.dead),
        "open_borders": names(&position.open_borders),
        "result": position.result,
        "status": board.status.text,
        "wins": wins,
        "clock": position.clock.map(|ClockReading { black, white, paused }| {
            json!({ "black": black, "white": white, "paused": paused })
        }),
    })
}
