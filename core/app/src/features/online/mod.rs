//! Online play: the lobby, invites, accounts, the archive, and a Hoshi server as a game's backend.

mod account;
mod account_form;
mod archive;
mod backend;
mod calls;
mod challenges;
mod game_page;
mod game_status;
mod invitation;
mod join;
mod live_game;
mod lobby;
mod lobby_page;
mod lobby_watch;
mod new_invite;
mod outbox;
mod phrases;
mod qr;
mod report;
mod server;
mod words;

pub use account::{AccountPage, Privacy, log_out};
pub use account_form::AccountForm;
pub use archive::GameList;
pub use backend::ServerBackend;
pub use challenges::ChallengeList;
pub use game_page::GamePage;
pub use invitation::Invitation;
pub use join::Join;
pub use lobby::LobbyScreen;
pub use new_invite::NewInvite;
pub use report::ReportForm;
pub use server::{ServerForm, follow_link, supply_server, use_server};
