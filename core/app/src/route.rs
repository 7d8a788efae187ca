//! How one screen names another, without knowing its code.

use hoshi_coach::{Mistake, Plan};
use hoshi_engine::Analysis;
use hoshi_game::History;
use hoshi_protocol::calls::{Invite, Log, Summary};
use hoshi_record::{Address, Record};
use hoshi_rules::{Color, Game, Move, Preset};
use hoshi_store::{HouseRules, Setup};

use crate::api::{Lineup, NamedFile, Screen};
use crate::services::daily::DAILY;
use crate::services::fair_play::HelpPermit;

/// A screen, with all that it needs to open.
pub enum Route {
    Home,
    Statistics,
    /// Above a game, they lead to its page if it has one.
    Settings {
        game_page: Option<Box<Route>>,
    },
    About,
    Licences,
    Help,
    /// One of the screens that the help leads to.
    HelpTopic(Screen),

    /// With no lineup, that of the last game.
    NewGame(Option<Lineup>),
    StartGame(Setup, HouseRules),
    /// Likewise, from a position of the study board.
    NewGameFrom {
        lineup: Lineup,
        rules: Preset,
        start: Box<History>,
    },
    StartGameFrom(Setup, HouseRules, Box<History>),
    /// With no id, the last game.
    Game(Option<i64>),
    ClockSetup,
    /// The clock for a real board, as it was left.
    Clock,

    Library,
    FindGames {
        is_selecting: bool,
    },
    /// Of these games.
    Tags(Vec<i64>),
    ManageGames,
    /// Records, collections, ZIP files and backups. A lone game opens on the board.
    ImportFiles(Vec<NamedFile>),
    Backup,
    /// The study board. With no `moves`, at the start.
    Replay {
        id: i64,
        moves: Option<usize>,
    },
    /// Keeps a file with the saved games, and replays it.
    Import(Vec<u8>),

    Study {
        id: i64,
        node: Address,
    },
    NewStudy,
    /// It becomes an entry of the library when it is first edited.
    UnsavedStudy {
        record: Box<Record>,
        is_recording: bool,
    },

    Learn,
    Lesson(String),
    Problems,
    /// With no `index`, the set's most urgent problem.
    Problem {
        set: String,
        index: Option<usize>,
    },
    /// With `has_ended`, the student comes from its last problem.
    ProblemSet {
        set: String,
        has_ended: bool,
    },

    Review {
        id: i64,
        moves: Option<usize>,
    },
    Mistake(Box<ListedMistake>),
    Habits,
    Variation {
        from: Box<Branch>,
        moves: Vec<Move>,
    },

    Lobby(Arrival),
    LiveGame(Box<Log>),
    NewInvite {
        is_listed: bool,
    },
    Challenges,
    Invitation(Invite),
    Join,
    LogIn,
    Register,
    ForgotPassword {
        name: String,
    },
    ChangePassword,
    ChangeEmail,
    NewPassword {
        secret: String,
    },
    Account,
    DeleteAccount,
    PlayedGames,
    Archive,
    GamePage(Box<Summary>),
    Report {
        game: i64,
    },
    Privacy,
    Server,
}

/// What the user has come to the lobby for.
pub enum Arrival {
    Visit,
    /// To accept the invite with this code.
    Invite(String),
    Game(i64),
}

/// A position of a reviewed game, from which other moves can be tried.
#[derive(Clone)]
pub struct Branch {
    pub game: Game,
    /// If the review has had a close look at it.
    pub analysis: Option<Analysis>,
    /// A move is weighed as the review would weigh it.
    pub plan: Plan,
    pub near: Color,
    pub permit: HelpPermit,
}

/// As it was when it was opened. A review that is still running may yet drop it.
pub struct ListedMistake {
    pub mistake: Mistake,
    pub before: Branch,
    /// Its place in the list, from 1, and the list's length.
    pub place: (usize, usize),
    pub names: [String; 2],
}

/// Where the app comes back to after the system has ended the process.
#[derive(Clone, PartialEq, Eq)]
pub struct Place {
    /// As it is stored, less the move or the node that is shown.
    pub name: String,
    pub position: Option<String>,
}

impl Place {
    pub fn menus() -> Place {
        Place { name: "menus".to_owned(), position: None }
    }

    pub fn to_stored(&self) -> String {
        self.position.as_ref().map_or_else(|| self.name.clone(), |at| format!("{} {at}", self.name))
    }
}

impl Route {
    /// `None` for a screen that needs to be told what to show.
    pub fn to(screen: Screen) -> Option<Route> {
        Some(match screen {
            Screen::Home => Route::Home,
            Screen::Statistics => Route::Statistics,
            Screen::Settings => Route::Settings { game_page: None },
            Screen::About => Route::About,
            Screen::Licences => Route::Licences,
            Screen::Help => Route::Help,
            Screen::HowToPlay | Screen::Rules | Screen::Tips | Screen::Questions => {
                Route::HelpTopic(screen)
            }
            Screen::NewGame => Route::NewGame(None),
            Screen::ClockSetup => Route::ClockSetup,
            Screen::Clock => Route::Clock,
            Screen::Game => Route::Game(None),
            Screen::SavedGames => Route::Library,
            Screen::FindGames => Route::FindGames { is_selecting: false },
            Screen::Tags => Route::Tags(Vec::new()),
            Screen::ManageGames => Route::ManageGames,
            Screen::Import => Route::ImportFiles(Vec::new()),
            Screen::Backup => Route::Backup,
            Screen::NewStudy => Route::NewStudy,
            Screen::Learn => Route::Learn,
            Screen::Problems => Route::Problems,
            Screen::Habits => Route::Habits,
            Screen::ProblemSet => Route::ProblemSet { set: DAILY.to_owned(), has_ended: false },
            Screen::Online => Route::Lobby(Arrival::Visit),
            Screen::NewInvite => Route::NewInvite { is_listed: false },
            Screen::Challenges => Route::Challenges,
            Screen::Join => Route::Join,
            Screen::LogIn => Route::LogIn,
            Screen::Register => Route::Register,
            Screen::ForgotPassword => Route::ForgotPassword { name: String::new() },
            Screen::Account => Route::Account,
            Screen::DeleteAccount => Route::DeleteAccount,
            Screen::PlayedGames => Route::PlayedGames,
            Screen::Archive => Route::Archive,
            Screen::Privacy => Route::Privacy,
            Screen::Server => Route::Server,
            Screen::Replay
            | Screen::StudyMenu
            | Screen::GameDetails
            | Screen::Comment
            | Screen::Lesson
            | Screen::Problem
            | Screen::Review
            | Screen::ReviewReport
            | Screen::Mistake
            | Screen::Variation
            | Screen::Invitation
            | Screen::NewPassword
            | Screen::OnlineGame
            | Screen::Report => return None,
        })
    }

    /// `None` for a screen that is not come back to.
    pub fn place(&self) -> Option<Place> {
        let (name, position) = match self {
            Route::Game(Some(id)) => (format!("game {id}"), None),
            Route::Study { id, node } => (format!("study {id}"), Some(node.to_string())),
            Route::Review { id, moves } => (format!("review {id}"), moves.map(|it| it.to_string())),
            Route::Clock => ("clock".to_owned(), None),
            Route::Lesson(name) => (format!("lesson {name}"), None),
            Route::Problem { set, index: Some(index) } => (format!("problem {set} {index}"), None),
            Route::Lobby(Arrival::Game(id)) => (format!("online {id}"), None),
            Route::Lobby(_) => ("online 0".to_owned(), None),
            _ => return None,
        };
        Some(Place { name, position })
    }

    /// The screens above home that a stored place stands for, the visible one last.
    pub fn from_place(stored: &str) -> Option<Vec<Route>> {
        Some(match stored.split(' ').collect::<Vec<_>>()[..] {
            ["clock"] => vec![Route::ClockSetup, Route::Clock],
            ["game"] => vec![Route::Game(None)],
            ["game", id] => vec![Route::Game(Some(id.parse().ok()?))],
            ["replay", id, moves] => {
                vec![Route::Replay { id: id.parse().ok()?, moves: moves.parse().ok() }]
            }
            ["study", id, node] => {
                vec![Route::Study { id: id.parse().ok()?, node: node.parse().unwrap_or_default() }]
            }
            ["review", id, moves] => {
                vec![Route::Review { id: id.parse().ok()?, moves: moves.parse().ok() }]
            }
            ["lesson", name, ..] => vec![Route::Learn, Route::Lesson(name.to_owned())],
            ["problem", set, index, ..] => {
                // By now the daily set may be another day's.
                let index = index.parse().ok().filter(|_| set != DAILY);
                let list = if set.starts_with("after-") { Route::Learn } else { Route::Problems };
                vec![list, Route::Problem { set: set.to_owned(), index }]
            }
            ["online", game] => {
                let game = game.parse().ok().filter(|&id| id > 0);
                vec![Route::Lobby(game.map_or(Arrival::Visit, Arrival::Game))]
            }
            _ => return None,
        })
    }
}
