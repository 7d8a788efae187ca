//! The screen that each route opens.

use crate::context::Context;
use crate::controller::Controller;
use crate::features::{
    about, help, home, learn, library, online, play, review, settings, statistics, study,
};
use crate::route::Route;
use crate::services::records::StoredRecord;
use crate::ui::failure::Failure;

fn show(screen: impl Controller + 'static) -> Option<Box<dyn Controller>> {
    Some(Box::new(screen))
}

pub fn home() -> Box<dyn Controller> {
    Box::new(home::Home::default())
}

/// `None` if there is nothing to show.
pub fn build(route: Route, cx: &mut Context) -> Result<Option<Box<dyn Controller>>, Failure> {
    use online::{AccountForm, GameList, ServerBackend};
    use play::{GameScreen, LocalBackend};
    use study::StudyScreen;
    Ok(match route {
        // It is always open.
        Route::Home => None,
        Route::Statistics => show(statistics::StatisticsScreen::default()),
        Route::Settings { game_page } => {
            show(settings::SettingsScreen::new(game_page.map(|it| *it)))
        }
        Route::About => show(about::About::open(cx)),
        Route::Licences => show(about::Licences::open(cx)),
        Route::Help => show(help::HelpIndex),
        Route::HelpTopic(screen) => help::HelpTopic::of(screen).and_then(show),

        Route::NewGame(lineup) => show(play::NewGame::open(lineup, cx)?),
        Route::StartGame(setup, house) => {
            show(GameScreen::announced(LocalBackend::create(setup, house, None, cx)?, cx))
        }
        Route::NewGameFrom { lineup, rules, start } => {
            show(play::NewGame::open(Some(lineup), cx)?.from(start, rules))
        }
        Route::StartGameFrom(setup, house, start) => {
            show(GameScreen::announced(LocalBackend::create(setup, house, Some(&start), cx)?, cx))
        }
        Route::Game(id) => LocalBackend::open(id, cx)?.map(GameScreen::new).and_then(show),
        Route::ClockSetup => show(play::ClockSetup::open(cx)?),
        Route::Clock => play::TableClock::open(cx)?.and_then(show),

        Route::Library => show(library::SavedGames::default()),
        Route::FindGames { is_selecting } => show(library::FindGames::new(is_selecting)),
        Route::Tags(games) => show(library::Tags::new(games)),
        Route::ManageGames => show(library::ManageGames),
        Route::ImportFiles(files) => library::ImportScreen::open(files, cx)?.and_then(show),
        Route::Backup => show(library::BackupScreen::open(cx)?),
        Route::Replay { id, moves } => show(StudyScreen::open(id, cx)?.at_move(moves)),
        Route::Import(file) => {
            let id = StoredRecord::import(&mut cx.store, &file, cx.clock.now())?.id;
            show(StudyScreen::open(id, cx)?)
        }
        Route::Study { id, node } => show(StudyScreen::open(id, cx)?.at_node(&node)),
        Route::NewStudy => show(study::NewStudy::default()),
        Route::UnsavedStudy { record, is_recording } => {
            show(StudyScreen::unsaved(*record, is_recording))
        }

        Route::Learn => show(learn::LessonList::default()),
        Route::Lesson(name) => learn::LessonScreen::open(&name, cx)?.and_then(show),
        Route::Problems => show(learn::ProblemList::default()),
        Route::Problem { set, index } => {
            learn::ProblemScreen::open(&set, index, cx)?.and_then(show)
        }
        Route::ProblemSet { set, has_ended } => {
            learn::ProblemGrid::open(&set, has_ended, cx)?.and_then(show)
        }

        Route::Review { id, moves } => show(review::ReviewScreen::open(id, moves, cx)?),
        Route::Mistake(listed) => show(review::MistakeScreen::new(*listed)),
        Route::Habits => show(review::HabitsScreen::open(cx)?),
        Route::Variation { from, moves } => show(StudyScreen::trial(*from, &moves, cx)),

        Route::Lobby(arrival) => show(online::LobbyScreen::open(arrival, cx)),
        Route::LiveGame(log) => show(GameScreen::announced(ServerBackend::open(*log, cx)?, cx)),
        Route::NewInvite { is_listed } => show(online::NewInvite::new(is_listed, cx)),
        Route::Challenges => show(online::ChallengeList::default()),
        Route::Invitation(invite) => show(online::Invitation::new(invite)),
        Route::Join => show(online::Join::new()),
        Route::LogIn => show(AccountForm::log_in(cx)),
        Route::Register => show(AccountForm::register()),
        Route::ForgotPassword { name } => show(AccountForm::forgot_password(&name)),
        Route::ChangePassword => show(AccountForm::change_password()),
        Route::ChangeEmail => show(AccountForm::change_email()),
        Route::NewPassword { secret } => show(AccountForm::new_password(secret)),
        Route::DeleteAccount => show(AccountForm::delete_account()),
        Route::Account => show(online::AccountPage::default()),
        Route::PlayedGames => show(GameList::played()),
        Route::Archive => show(GameList::archive()),
        Route::GamePage(game) => show(online::GamePage::new(*game)),
        Route::Report { game } => show(online::ReportForm::new(game)),
        Route::Privacy => show(online::Privacy::default()),
        Route::Server => show(online::ServerForm::new()),
    })
}
