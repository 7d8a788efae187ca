//! The coach's sentences. The command line uses those of a review too.

use hoshi_coach::{Mistake, Reason, Review, ReviewedMove};
use hoshi_game::Outcome;
use hoshi_rules::{Color, Move, Point, Size};

use super::texts::Texts;

impl Texts {
    /// In whole points, as no estimate is finer.
    pub fn rough_lead(self, black_lead: f32) -> String {
        let (color, points) =
            (if black_lead > 0.0 { Color::Black } else { Color::White }, black_lead.abs().round());
        if points == 0.0 {
            return self.get("advice-even");
        }
        self.with("advice-lead", &[("color", self.color(color).into()), ("points", points.into())])
    }

    /// Who leads in a position of a review, or who won by the count.
    pub(crate) fn standing(self, review: &Review, position: usize) -> Option<String> {
        match review.count_at(position) {
            Some(margin) => Some(self.outcome(&Default::default(), Outcome::Margin(margin))),
            None => review.black_lead(position).map(|lead| self.rough_lead(lead)),
        }
    }

    /// With its sign, and a tenth while it is small.
    pub(crate) fn signed(self, points: f32) -> String {
        let (sign, size) = (if points <= -0.05 { "−" } else { "+" }, points.abs());
        let size = if size < 9.95 { format!("{size:.1}") } else { format!("{size:.0}") };
        format!("{sign}{}", self.decimal(&size))
    }

    pub(crate) fn move_name(self, size: Size, played: Move) -> String {
        played.point().map_or_else(|| self.get("review-pass"), |at| size.vertex(at))
    }

    pub(crate) fn numbered_move(
        self,
        size: Size,
        number: usize,
        color: Color,
        played: Move,
    ) -> String {
        let (color, point) = (self.color(color), self.move_name(size, played));
        self.with(
            "spoken-node-move",
            &[("number", number.into()), ("color", color.into()), ("point", point.into())],
        )
    }

    pub(crate) fn hint(self, size: Size, best: Move) -> String {
        self.about_move(size, best, "advice-hint", "advice-hint-pass")
    }

    fn about_move(self, size: Size, played: Move, of_stone: &str, of_pass: &str) -> String {
        played.point().map_or_else(
            || self.get(of_pass),
            |at| self.with(of_stone, &[("point", size.vertex(at).into())]),
        )
    }

    /// A move, with what it cost.
    pub fn loss(self, size: Size, made: ReviewedMove) -> String {
        self.about_reviewed("review-loss", size, made)
    }

    /// Likewise, or that it was good.
    pub(crate) fn verdict(self, size: Size, made: ReviewedMove) -> String {
        self.graded(["review-best", "review-good", "review-loss"], size, made)
    }

    /// Short enough for a line of the status, beneath a title that has the move's number.
    pub(crate) fn brief_verdict(self, size: Size, made: ReviewedMove) -> String {
        self.graded(["status-best-move", "status-good-move", "status-costly-move"], size, made)
    }

    fn graded(self, [best, good, costly]: [&str; 3], size: Size, made: ReviewedMove) -> String {
        let message = match made.is_good() {
            true if made.played == made.best => best,
            true => good,
            false => costly,
        };
        self.about_reviewed(message, size, made)
    }

    pub(crate) fn about_reviewed(self, message: &str, size: Size, made: ReviewedMove) -> String {
        let facts = [
            ("number", made.number.into()),
            ("color", self.color(made.color).into()),
            ("move", self.move_name(size, made.played).into()),
            ("points", made.points_lost.round().max(1.0).into()),
        ];
        self.with(message, &facts)
    }

    pub(crate) fn reason(self, size: Size, reason: Reason) -> String {
        let of_stones = |message, stones: usize, at: Point| {
            self.with(message, &[("count", stones.into()), ("point", size.vertex(at).into())])
        };
        match reason {
            Reason::LeftInAtari { stones, at } => of_stones("reason-atari", stones, at),
            Reason::MissedCapture { stones, at } => of_stones("reason-missed-capture", stones, at),
            Reason::LostGroup { stones, at } => of_stones("reason-lost-group", stones, at),
            Reason::SparedGroup { stones, at } => of_stones("reason-spared-group", stones, at),
            Reason::Forestalled { reply } => of_stones("reason-forestalled", 1, reply),
            Reason::LostGround { around } => of_stones("reason-ground", 1, around),
            Reason::CaughtInLadder { stones, at } => of_stones("reason-laddered", stones, at),
            Reason::BrokenLadder { at } => of_stones("reason-broken-ladder", 1, at),
            Reason::CutAllowed { cut } => of_stones("reason-cut", 1, cut),
            Reason::LostRace { stones, at } => of_stones("reason-race", stones, at),
            Reason::WeakGroup { stones, at } => of_stones("reason-weak-group", stones, at),
            Reason::MissedAttack { stones, at } => of_stones("reason-missed-attack", stones, at),
            Reason::SmallMove { big } => of_stones("reason-small", 1, big),
            Reason::OnEdge => self.get("reason-edge"),
            Reason::Passed => self.get("reason-passed"),
            Reason::Doomed => self.get("reason-doomed"),
            Reason::Needless => self.get("reason-needless"),
            Reason::Nearby => self.get("reason-nearby"),
            Reason::ShouldPass => self.get("reason-should-pass"),
            _ => self.get("reason-elsewhere"),
        }
    }

    /// Why a move was a mistake, and which was better.
    pub fn explanation(self, size: Size, mistake: &Mistake) -> String {
        let better =
            self.about_move(size, mistake.made.best, "review-better", "review-better-pass");
        self.sentences([self.reason(size, mistake.reason), better])
    }
}
