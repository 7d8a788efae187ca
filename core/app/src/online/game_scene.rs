//! What the game screen shows differently online.

use hoshi_protocol::calls::Summary;
use hoshi_protocol::{Action, DAY, MINUTE, Reading, SECOND, Timing};
use hoshi_rules::Color;

use super::Remote;
use crate::board::Scene;
use crate::screens::lead;
use crate::session::Session;
use crate::state::State;
use crate::words::{MAX_NAME_LENGTH, harmless};
use crate::{Control, ControlStyle, Event, OnlineAction, Phase};

const HOUR: i64 = 60 * MINUTE;

impl State {
    pub(super) fn name_or_guest(&self, name: &str) -> String {
        if name.is_empty() {
            self.texts.get("player-guest")
        } else {
            harmless(name, MAX_NAME_LENGTH)
        }
    }

    pub(super) fn names(&self, game: &Summary) -> [String; 2] {
        Color::BOTH.map(|color| match (game.names[color.index()].as_str(), game.yours) {
            (_, [true, true]) | ("", [false, false]) => self.texts.color(color),
            ("", yours) if yours[color.index()] => self.texts.get("player-you"),
            (name, _) => self.name_or_guest(name),
        })
    }

    pub fn online_scene<'a>(
        &self,
        mut scene: Scene<'a>,
        session: &Session,
        remote: &Remote,
    ) -> Scene<'a> {
        let (table, now) = (&remote.table, self.server_time(remote));
        if let Some(Action::Play { point }) = &remote.pending {
            let point = table
                .game
                .size()
                .parse_vertex(point)
                .ok()
                .filter(|&it| table.game.board()[it].is_none());
            (scene.marks.ghost, scene.marks.hover) =
                (point.map(|point| (point, table.game.to_move())), None);
        }
        scene.near = if remote.summary.yours[0] { Color::Black } else { Color::White };
        scene.alert |= self.online.post.is_cut_off() || remote.was_overtaken;
        scene.clocks =
            Color::BOTH.map(|color| table.clock(color, now).map(|time| self.clock_words(time)));
        if !session.stalled {
            scene.controls = self.online_controls(session, remote, now);
        }
        scene
    }

    fn online_controls(&self, session: &Session, remote: &Remote, now: i64) -> Vec<Control> {
        let texts = self.texts;
        let button = |message, event, action| {
            texts.control(message, event).enabled_if(remote.allows(&action, now))
        };
        let online = |message, action, asked| button(message, Event::Online { action }, asked);
        let answer = |message, agree| {
            online(message, OnlineAction::AnswerUndo { agree }, Action::AnswerUndo { agree })
        };
        let label = if remote.table.has_begun() { "action-claim" } else { "action-call-off" };
        let claim = Some(online(label, OnlineAction::Claim, Action::Claim)).filter(|it| it.enabled);
        let primary = |control: Control| control.styled(ControlStyle::Primary);
        let (resign, id) =
            (button("action-resign", Event::AskResign, Action::Resign), remote.summary.id);
        match session.phase() {
            Phase::Finished => vec![
                primary(button("action-rematch", Event::PlayAgain, Action::Rematch)),
                self.caller("action-review", OnlineAction::Review { id }),
                texts.online("action-details", OnlineAction::ShowGame { id }),
            ],
            Phase::Scoring => vec![
                button("action-resume", Event::Resume, Action::Resume),
                primary(
                    claim.unwrap_or_else(|| button("action-accept", Event::Accept, Action::Accept)),
                ),
            ],
            _ if remote.table.undo_asked == Some(remote.own_color().opponent()) => {
                vec![answer("action-refuse", false), primary(answer("action-allow", true)), resign]
            }
            _ => vec![
                button("action-undo", Event::Undo, Action::AskUndo),
                claim.map_or(
                    texts.control("action-pass", Event::Pass).enabled_if(session.is_persons_turn()),
                    primary,
                ),
                resign,
            ],
        }
    }

    /// `None` where any game's status will do.
    pub fn online_status(&self, session: &Session, remote: &Remote) -> Option<String> {
        let (texts, table, setup) = (self.texts, &remote.table, &session.saved().setup);
        let (own, other) = (remote.own_color(), remote.own_color().opponent());
        let is_live = matches!(table.timing, Timing::Fischer { .. } | Timing::ByoYomi { .. });
        let message = match () {
            () if self.online.post.is_cut_off() => "online-reconnecting",
            () if table.rematch_asked == Some(own) && table.rematch.is_none() => {
                "status-rematch-asked"
            }
            () if table.rematch_asked == Some(other) && table.rematch.is_none() => {
                "status-rematch-offered"
            }
            () if table.result.is_some() => return None,
            () if matches!(remote.pending, Some(Action::Play { .. })) => "status-sending",
            () if remote.was_overtaken => "status-overtaken",
            () if remote.allows(&Action::Claim, self.server_time(remote)) => "status-gone",
            () if table.accepted[own.index()] => "status-awaiting-acceptance",
            () if table.accepted[other.index()] && is_live => "status-has-accepted-live",
            () if table.accepted[other.index()] => "status-has-accepted",
            () if table.undo_asked == Some(own) => "status-undo-asked",
            () if table.undo_asked == Some(other) => "status-undo-wanted",
            () if session.pointing.ghost.is_some() || session.pointing.refusal.is_some() => {
                return None;
            }
            () if table.refused[own.index()] => "status-undo-refused",
            () if table.is_last_round() && session.is_persons_turn() => "status-last-round",
            () => return None,
        };
        let first = match (session.saved().outcome, session.count()) {
            (Some(outcome), _) => Some(texts.outcome(setup, outcome)),
            (None, count) => count.map(|count| lead(texts, count.table(table.game.rules.scoring))),
        };
        let second = texts.with(message, &[("name", texts.player(setup, other).into())]);
        Some(texts.lines(first.into_iter().chain([second])))
    }

    fn clock_words(&self, Reading { millis, periods }: Reading) -> String {
        let seconds = (millis + SECOND - 1) / SECOND;
        let (message, large, small) = match millis {
            DAY.. => ("clock-in-days", millis / DAY, (millis % DAY / HOUR).to_string()),
            HOUR.. => ("clock-in-hours", millis / HOUR, (millis % HOUR / MINUTE).to_string()),
            _ if periods.is_some() => {
                ("clock-in-period", seconds / 60, format!("{:02}", seconds % 60))
            }
            _ => ("clock-in-minutes", seconds / 60, format!("{:02}", seconds % 60)),
        };
        self.texts.with(
            message,
            &[
                ("large", large.into()),
                ("small", small.into()),
                ("count", periods.unwrap_or(0).into()),
            ],
        )
    }

    /// How long until the screen changes with time alone. Slower changes come with each watch's end.
    pub(super) fn next_tick(&self, remote: &Remote) -> Option<i64> {
        let (table, now) = (&remote.table, self.server_time(remote));
        let running = table.deadline().and(table.clock(table.game.to_move(), now));
        let second = running
            .filter(|time| (1..HOUR).contains(&time.millis))
            .map(|time| time.millis % SECOND + 10);
        second.or((now < remote.rests_until)
            .then(|| remote.rests_until.saturating_sub(now).clamp(10, SECOND)))
    }
}
