//! The client of online play. It does no I/O: it hands calls to the shell as effects.

mod account;
mod archive;
mod form;
mod game;
mod game_scene;
mod invites;
mod link;
mod lobby;
mod post;
mod qr;
mod server;

use form::Form;
pub use game::Remote;
use hoshi_protocol::Action;
use hoshi_protocol::calls::{Games, Invite, Lobby, Summary};
use post::{Post, Slot};
use server::{Identity, Server};

use crate::failure::Step;
use crate::screens::{Choices, Menu};
use crate::state::State;
use crate::{Control, ControlStyle, Event, OnlineAction, RowGroup, Screen, Texts};

#[derive(Default)]
pub struct Online {
    /// `None` in a shell that cannot go online.
    server: Option<Server>,
    identity: Option<Identity>,
    post: Post,
    pub awaits_tick: bool,
    pub form: Form,
    pub choices: Choices,
    /// An index into the clocks that are offered.
    timing: usize,

    lobby: Option<Lobby>,
    /// A game with a higher id has only just begun.
    newest_game: i64,
    is_seeking: bool,
    invitation: Option<Invite>,
    /// The code of a link that was followed, until there is someone to accept it as.
    invited: Option<String>,
    /// The code that is being accepted, in case the server has forgotten the user meanwhile.
    accepting: Option<String>,
    reset_secret: Option<String>,
    listed: Option<Games>,
    /// The game whose page is showing.
    subject: Option<Summary>,
}

impl Online {
    pub fn is_offered(&self) -> bool {
        self.server.is_some()
    }

    /// Whether a screen has anything to show.
    pub fn has(&self, screen: Screen) -> bool {
        use Screen::*;
        match screen {
            Online | Join | Privacy | Server => self.is_offered(),
            LogIn | Register | ForgotPassword | Archive => self.address().is_some(),
            NewInvite | Account | DeleteAccount | PlayedGames => self.identity.is_some(),
            Invitation => self.invitation.is_some(),
            NewPassword => self.reset_secret.is_some(),
            OnlineGame | Report => self.subject.is_some(),
            _ => true,
        }
    }
}

impl State {
    /// Whether the forms and choices on the screen are those of online play.
    pub fn is_online(&self) -> bool {
        !matches!(self.screen(), Screen::Home | Screen::NewGame)
    }

    /// Runs after every event, so no handler has to remember to start or end a watch.
    pub fn direct_online(&mut self) -> Step {
        let has_left = self.remote().is_some() && !self.screens.contains(&Screen::Game);
        let reloaded = if has_left { self.load_last_game() } else { Ok(()) };
        // A hidden tab costs little, and its player is waiting to hear the opponent's stone.
        let is_awake = self.in_front || self.online.is_own_site();
        let is_in_lobby =
            is_awake && self.screens.contains(&Screen::Online) && self.remote().is_none();
        self.direct_lobby(is_in_lobby && self.online.identity.is_some());
        self.direct_game(is_awake);
        reloaded
    }

    pub fn act_online(&mut self, action: OnlineAction) -> Step {
        self.withdraw_question();
        match action {
            OnlineAction::BeGuest => self.be_guest(),
            OnlineAction::Submit => self.submit()?,
            OnlineAction::AskLogOut => self.ask_log_out(),
            OnlineAction::LogOut => self.log_out()?,
            OnlineAction::Export => self.export_account(),
            OnlineAction::UseServer { address } => self.use_server(&address)?,
            OnlineAction::OpenInApp => self.open_in_app(),
            OnlineAction::ChooseClock { name } => self.choose_clock(&name),
            OnlineAction::Seek { on } => self.seek_match(on),
            OnlineAction::ShowInvite { code } => self.show_invite(&code)?,
            OnlineAction::ShareInvite => self.share_invite(),
            OnlineAction::CancelInvite => self.cancel_invite(),
            OnlineAction::OpenGame { id } => self.open_online_game(id),
            OnlineAction::AnswerUndo { agree } => self.ask_referee(Action::AnswerUndo { agree })?,
            OnlineAction::Claim => self.ask_referee(Action::Claim)?,
            OnlineAction::ShowGame { id } => self.show_game(id)?,
            OnlineAction::ShowMore => self.list_more(),
            OnlineAction::Replay { id } => self.fetch_record(id, State::open_record),
            OnlineAction::Review { id } => self.fetch_record(id, State::review_file),
            OnlineAction::Download { id } => self.fetch_record(id, State::share_file),
            OnlineAction::Publish { on } => self.publish(on),
            OnlineAction::Block => self.block(),
            OnlineAction::Unblock { player } => self.unblock(player),
        }
        Ok(())
    }

    fn submit(&mut self) -> Step {
        match self.screen() {
            Screen::NewInvite => self.create_invite(),
            Screen::Join => self.join()?,
            Screen::Archive => self.list_games(None),
            Screen::Report => self.report_game(),
            Screen::Server => self.submit_server()?,
            account => self.submit_account(account),
        }
        Ok(())
    }

    pub fn online_menu(&self, screen: Screen) -> Menu {
        match screen {
            Screen::NewInvite => self.new_invite_menu(),
            Screen::Invitation => self.invitation_menu(),
            Screen::Join => self.join_menu(),
            Screen::PlayedGames | Screen::Archive => self.list_menu(),
            Screen::OnlineGame => self.game_menu(),
            Screen::Report => self.report_menu(),
            Screen::Server => self.server_menu(),
            Screen::Account => self.account_menu(),
            Screen::Privacy => Menu {
                title: "title-privacy",
                groups: self.essay("title-privacy"),
                footer: Vec::new(),
            },
            Screen::Online => self.lobby_menu(),
            form => self.account_form(form),
        }
    }

    /// A button that calls the server. It rests while another such call is on its way.
    fn caller(&self, message: &str, action: OnlineAction) -> Control {
        self.texts.online(message, action).enabled_if(!self.online.post.is_busy(Slot::Task))
    }

    fn submitter(&self, message: &str) -> Control {
        self.caller(message, OnlineAction::Submit).styled(ControlStyle::Primary)
    }
}

impl Texts {
    fn online(self, message: &str, action: OnlineAction) -> Control {
        self.control(message, Event::Online { action })
    }

    fn note(self, message: &str) -> RowGroup {
        RowGroup::paragraph(self.get(message))
    }
}
