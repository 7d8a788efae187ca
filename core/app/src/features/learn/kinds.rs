//! The words for each kind of problem.

use hoshi_coach::Kind;

/// The id of its name.
pub fn title(kind: Kind) -> &'static str {
    match kind {
        Kind::Capture => "kind-capture",
        Kind::Escape => "kind-escape",
        Kind::Ladder => "kind-ladder",
        Kind::Net => "kind-net",
        Kind::Snapback => "kind-snapback",
        Kind::Connect => "kind-connect",
        Kind::Cut => "kind-cut",
        Kind::Race => "kind-race",
        Kind::Live => "kind-live",
        Kind::Kill => "kind-kill",
        Kind::Ko => "kind-ko",
        Kind::Seki => "kind-seki",
        Kind::Endgame => "kind-endgame",
        _ => "kind-whole-board",
    }
}

/// The id of its question, which fits either colour and does not give the technique away.
pub fn question(kind: Kind) -> &'static str {
    match kind {
        Kind::Capture | Kind::Ladder | Kind::Net | Kind::Snapback => "drill-capture",
        Kind::Escape => "drill-escape",
        Kind::Race => "drill-race",
        Kind::Live | Kind::Seki => "drill-live",
        Kind::Kill => "drill-kill",
        Kind::Ko => "drill-get-ko",
        _ => "drill-best",
    }
}

/// The id of what is said once it is solved, if the question has left the technique open.
pub fn technique(kind: Kind) -> Option<&'static str> {
    Some(match kind {
        Kind::Ladder => "drill-was-ladder",
        Kind::Net => "drill-was-net",
        Kind::Snapback => "drill-was-snapback",
        Kind::Seki => "drill-was-seki",
        Kind::Connect => "drill-was-connection",
        Kind::Cut => "drill-was-cut",
        _ => return None,
    })
}
