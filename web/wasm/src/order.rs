use hoshi_app::Task;
use hoshi_game::History;
use serde::{Deserialize, Serialize};

/// One solver's share of a job, as it passes between workers. An `Answer` comes back.
#[derive(Serialize, Deserialize)]
pub struct Order {
    pub task: Task,
    pub games: Vec<History>,
    pub reports_progress: bool,
}
