//! The study board's state, and how it is opened.

use hoshi_game::{Outcome, Player};
use hoshi_record::{Address, Info, Record};
use hoshi_rules::{Color, Move};

use super::actions::MOVE_MILLIS;
use super::ask::Asker;
use super::document::Document;
use super::editor::Editor;
use super::guess::Guesser;
use super::pages::Page;
use super::scene;
use super::trial::Trial;
use crate::api::{Screen, StudyTab, StudyTool};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::{Branch, Route};
use crate::services::fair_play::{HelpPermit, Subject};
use crate::services::records::{self, StoredRecord};
use crate::services::scheduler::Work;
use crate::ui::Content;
use crate::ui::board::BoardInput;
use crate::ui::failure::{Failure, Step};
use crate::ui::texts::Texts;

const REST_MILLIS: i64 = 400;

/// A game that goes on, of which the board shows a copy.
#[derive(Clone, Copy)]
pub struct Unfinished {
    pub id: i64,
    is_unaided: bool,
}

pub struct StudyScreen {
    pub(super) document: Document,
    pub(super) unfinished: Option<Unfinished>,
    /// Of a game that was played here, until its details are edited.
    pub(super) players: Option<[Player; 2]>,
    pub(super) outcome: Option<Outcome>,
    pub(super) near: Color,
    /// As it was opened, so that the board keeps its size.
    pub(super) has_comments: bool,

    pub(super) tab: StudyTab,
    pub(super) page: Option<Page>,
    pub(super) editor: Editor,
    pub(super) asker: Asker,
    pub(super) guesser: Option<Guesser>,
    pub(super) trial: Option<Trial>,
    /// On the stopwatch, during autoplay.
    pub(super) next_step_at: Option<i64>,
    /// When the place is saved, unless another step comes first. A page that is reloaded gets no warning.
    pub(super) rests_at: Option<i64>,
    pub(super) input: BoardInput,
}

impl StudyScreen {
    fn new(mut document: Document) -> StudyScreen {
        let (root, size) = (document.record().tree.root(), document.record().info.size);
        let has_comments =
            document.record().tree.main_line().skip(1).any(|node| node.has_comment());
        // Some programs put the handicap stones in a node of their own.
        let is_bare = !(root.has_setup() || root.has_comment() || root.move_count() > 0);
        if is_bare
            && root.children().next().is_some_and(|it| it.has_setup() && it.played(size).is_none())
        {
            document.walk(|cursor, _| cursor.forward());
        }
        let is_blank = document.record().tree.node_count() == 1 && document.revision().is_none();
        StudyScreen {
            unfinished: None,
            players: None,
            outcome: None,
            near: Color::Black,
            has_comments,
            tab: if is_blank || document.awaits_result() { StudyTab::Edit } else { StudyTab::Read },
            page: None,
            editor: Editor::with(StudyTool::Play, document.cursor()),
            asker: Asker::default(),
            guesser: None,
            trial: None,
            next_step_at: None,
            rests_at: None,
            input: BoardInput::default(),
            document,
        }
    }

    pub fn unsaved(record: Record, is_recording: bool) -> StudyScreen {
        StudyScreen::new(Document::unsaved(record, is_recording))
    }

    /// At its start, unless it is being recorded.
    pub fn open(id: i64, cx: &mut Context) -> Result<StudyScreen, Failure> {
        let revision = cx.store.revision(id)?;
        let stored = StoredRecord::load(&cx.store, id, &cx.display)?;
        let saved = stored.saved.clone().filter(|_| stored.study.is_none());
        let mut screen = StudyScreen::new(Document::stored(stored, revision));
        screen.document.fold(cx);
        if screen.document.awaits_result() {
            screen.document.walk(|cursor, _| cursor.seek(usize::MAX));
        }
        if let Some(saved) = saved {
            let is_unaided = cx.store.house_rules(id)?.is_unaided;
            screen.unfinished = saved.outcome.is_none().then_some(Unfinished { id, is_unaided });
            (screen.players, screen.outcome) =
                (Some(saved.setup.players), saved.outcome.map(Into::into));
            screen.tab = StudyTab::Read;
        }
        Ok(screen)
    }

    pub fn at_move(mut self, moves: Option<usize>) -> StudyScreen {
        moves.into_iter().for_each(|moves| self.document.walk(|cursor, _| cursor.seek(moves)));
        self
    }

    /// A recording stays at its end, which may be later than the place that was last saved.
    pub fn at_node(mut self, address: &Address) -> StudyScreen {
        let node = self.document.record().tree.find(address).map(|node| node.id());
        if let Some(id) = node.filter(|_| !self.document.awaits_result()) {
            self.document.walk(|cursor, _| cursor.go_to(id));
        }
        self
    }

    /// A line ends before any move that cannot be made.
    pub fn trial(from: Branch, line: &[Move], cx: &mut Context) -> StudyScreen {
        let mut screen =
            StudyScreen::unsaved(Record::from_game(&from.game, Info::default()), false)
                .at_move(Some(usize::MAX));
        screen.trial = Some(Trial::new(&from.game, from.analysis, from.plan, from.permit));
        (screen.tab, screen.near) = (StudyTab::Read, from.near);
        line.iter().try_for_each(|&played| screen.add_moves(&[played], cx)).ok();
        screen
    }

    /// Of the entry that it shows.
    pub(super) fn id(&self) -> Option<i64> {
        self.document.revision().map(|it| it.id()).or(self.unfinished.map(|it| it.id))
    }

    pub(super) fn names(&self, texts: Texts) -> [String; 2] {
        records::names(texts, self.document.record(), self.players.as_ref())
    }

    /// Or else the id of a message that says why not.
    pub(super) fn permit(&self, cx: &Context) -> Result<HelpPermit, &'static str> {
        let (subject, reason) = match self.unfinished {
            _ if self.document.awaits_result() => (Subject::UnaidedGame, "locked-recording"),
            Some(Unfinished { is_unaided: true, .. }) => (Subject::UnaidedGame, "locked-unaided"),
            _ if self.players.is_some() => (Subject::OwnGame, "locked-live"),
            _ => (Subject::Study(self.document.cursor()), "locked-live"),
        };
        self.trial
            .as_ref()
            .map(|it| it.permit)
            .or_else(|| cx.fair_play.permit(subject))
            .ok_or(reason)
    }
}

impl Controller for StudyScreen {
    fn screen(&self) -> Screen {
        if self.trial.is_some() { Screen::Variation } else { Screen::Replay }
    }

    fn page(&self) -> Option<Screen> {
        self.page.as_ref().map(Page::screen)
    }

    fn close_page(&mut self) {
        self.page = None;
        self.document.end_typing();
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        let version = self.document.version();
        let done = self.hear(message, cx);
        if self.document.version() != version {
            let cursor = self.document.cursor();
            self.rests_at = Some(cx.stopwatch() + REST_MILLIS);
            self.input.follow(cursor.game());
            self.editor = Editor::with(self.editor.tool, cursor);
            self.asker.findings = Default::default();
            self.trial.iter_mut().for_each(|it| (it.shows_hint, it.is_stalled) = (false, false));
        }
        done
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        match &self.page {
            Some(page) => page.view(&self.document, self.permit(cx).is_ok(), cx).into(),
            None => scene::scene(self, cx).into(),
        }
    }

    fn job(&self, cx: &Context) -> Option<Work<'_>> {
        match self.tab {
            _ if self.page.is_some() => None,
            StudyTab::Ask => {
                let (game, version) = (self.document.cursor().game(), self.document.version());
                self.asker.job(self.permit(cx).ok()?, game, version, cx)
            }
            StudyTab::Read => self.trial.as_ref()?.job(&self.document),
            _ => None,
        }
    }

    fn sync(&mut self, cx: &mut Context) {
        if !(cx.in_front && cx.is_showing()) {
            (self.next_step_at, self.rests_at) = (None, None);
            self.document.fold(cx);
        }
        if let Some(at) = self.next_step_at.or(self.rests_at) {
            cx.wake_in((at - cx.stopwatch()).clamp(1, MOVE_MILLIS) as i32);
        }
    }

    fn keeps_awake(&self, _: &Context) -> bool {
        self.next_step_at.is_some() || self.document.awaits_result()
    }

    fn input(&mut self) -> Option<&mut BoardInput> {
        Some(&mut self.input)
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Study { id: self.id()?, node: self.document.cursor().node().address() })
    }
}
