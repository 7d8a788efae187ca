//! A stand-in for a shell.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use hoshi_app::*;
use hoshi_engine::{Config, Engine};
use hoshi_store::Store;

#[derive(Default)]
pub struct Heard {
    pub views: usize,
    pub effects: Vec<Effect>,
}

pub struct Phone {
    pub app: App,
    pub heard: Arc<Mutex<Heard>>,
    jobs: Arc<Mutex<Vec<Job>>>,
    offer_orders: Arc<Mutex<Vec<OfferOrder>>>,
}

/// Keeps jobs for the test to answer.
struct Held(Arc<Mutex<Vec<Job>>>, Arc<Mutex<Vec<OfferOrder>>>);

impl Runner for Held {
    fn start(&mut self, job: Job) {
        self.0.lock().unwrap().push(job);
    }

    fn serve_offer(&mut self, order: OfferOrder) {
        self.1.lock().unwrap().push(order);
    }
}

pub fn options() -> Options {
    let mut options = Options::default();
    options.engine = Config { threads: 1, seed: 1 };
    options.playouts = Some(100);
    options.pace = Duration::ZERO;
    options
}

fn listener() -> (Arc<Mutex<Heard>>, impl Observer) {
    let heard = Arc::new(Mutex::new(Heard::default()));
    (Arc::clone(&heard), move |_: View, effects: Vec<Effect>| {
        let mut heard = heard.lock().unwrap();
        heard.views += 1;
        heard.effects.extend(effects);
    })
}

impl Phone {
    /// With the real store and the real computer.
    pub fn open(folder: &Path) -> Phone {
        let (heard, observer) = listener();
        let app = App::open(folder, &options(), observer).unwrap();
        Phone { app, heard, jobs: Arc::default(), offer_orders: Arc::default() }
    }

    /// With nothing on disk, and the test in the computer's place.
    pub fn new() -> Phone {
        Phone::with(Store::in_memory().unwrap(), || 1_700_000_000)
    }

    pub fn with(store: Store, clock: impl Clock + 'static) -> Phone {
        Phone::with_options(store, clock, &options())
    }

    pub fn with_options(store: Store, clock: impl Clock + 'static, options: &Options) -> Phone {
        let ((heard, observer), jobs, offer_orders) = (listener(), Arc::default(), Arc::default());
        let runner = Box::new(Held(Arc::clone(&jobs), Arc::clone(&offer_orders)));
        let platform = Platform { store, runner, clock: Box::new(clock) };
        Phone { app: App::on(platform, options, observer), heard, jobs, offer_orders }
    }

    pub fn start(self, side: i32, [black, white]: [Option<&str>; 2]) -> Phone {
        self.send(Event::NewGame { setup: setup(side, [black, white]) });
        self
    }

    pub fn send(&self, event: Event) {
        self.app.dispatch(event);
    }

    pub fn board(&self) -> BoardScreen {
        self.app.view().board().expect("a board is showing").clone()
    }

    pub fn position(&self) -> Position {
        self.board().position
    }

    pub fn vertex(&self, name: &str) -> Vertex {
        self.position().size().unwrap().parse_vertex(name).unwrap().into()
    }

    pub fn spot(&self, name: &str) -> Spot {
        let (board, Vertex { x, y }) = (self.board(), self.vertex(name));
        let Spot { x: left, y: top } = board.origin;
        Spot::new(left + x as f32 * board.spacing, top + y as f32 * board.spacing)
    }

    pub fn finger(&self, id: i32, action: PointerAction, at: Spot) {
        self.send(Event::Pointer { id, kind: PointerKind::Finger, action, at });
    }

    pub fn stroke(&self, kind: PointerKind, from: Spot, to: Spot) {
        for (action, at) in
            [(PointerAction::Down, from), (PointerAction::Move, to), (PointerAction::Up, to)]
        {
            self.send(Event::Pointer { id: 0, kind, action, at });
        }
    }

    pub fn tap(&self, name: &str) {
        self.stroke(PointerKind::Finger, self.spot(name), self.spot(name));
    }

    /// Clicks each point, or passes.
    pub fn play(&self, moves: &str) {
        for name in moves.split(' ') {
            match name {
                "pass" => self.send(Event::Pass),
                _ => self.send(Event::Click { point: self.vertex(name) }),
            }
        }
    }

    pub fn control(&self, id: &str) -> Control {
        let view = self.app.view();
        let found = view.controls().into_iter().find(|control| control.id == id);
        found.unwrap_or_else(|| panic!("{:?} has no control {id}", view.screen)).clone()
    }

    pub fn press(&self, id: &str) {
        let control = self.control(id);
        assert!(control.enabled, "{id} is disabled");
        self.send(control.event);
    }

    pub fn press_all(&self, ids: &str) {
        ids.split(' ').for_each(|id| self.press(id));
    }

    /// Presses it as a person does, and then lets time pass.
    pub fn touch(&self, id: &str, millis: i32) {
        assert!(self.control(id).enabled, "{id} is disabled");
        self.send(Event::Press { id: id.to_owned() });
        self.elapse(millis);
    }

    pub fn elapse(&self, millis: i32) {
        self.send(Event::Elapse { millis });
    }

    pub fn take_jobs(&self) -> Vec<Job> {
        std::mem::take(&mut self.jobs.lock().unwrap())
    }

    pub fn take_offer_orders(&self) -> Vec<OfferOrder> {
        std::mem::take(&mut self.offer_orders.lock().unwrap())
    }

    /// The one job that was started since the last look.
    pub fn job(&self) -> Job {
        let mut jobs = self.take_jobs();
        assert_eq!(jobs.len(), 1);
        jobs.remove(0)
    }

    /// Does each job with playouts, until none is left.
    pub fn work(&self) {
        let mut engine = Engine::new(options().engine);
        while let Some(job) = self.take_jobs().pop() {
            if let Some(answer) = job.solve(&mut engine) {
                job.finish(answer);
            }
        }
    }

    pub fn has(&self, id: &str) -> bool {
        self.app.view().controls().iter().any(|control| control.id == id && control.enabled)
    }

    /// The points that bear this sign.
    pub fn signed(&self, symbol: &str) -> Vec<String> {
        let (position, size) = (self.position(), self.position().size().unwrap());
        let signs = position.signs.iter().filter(|sign| sign.symbol == symbol);
        signs.map(|sign| size.vertex(sign.point.on(size).unwrap())).collect()
    }

    /// Asks for a hint, plays it, and waits for the reply.
    pub fn follow_hint(&self) {
        self.press("hint");
        self.play(&self.signed("★")[0]);
        self.work();
    }

    pub fn speak(&self, locale: &str) {
        let environment = Environment { locale: locale.to_owned(), ..Environment::default() };
        self.send(Event::Configure { environment });
    }

    pub fn take_effects(&self) -> Vec<Effect> {
        std::mem::take(&mut self.heard.lock().unwrap().effects)
    }

    /// All the words on the screen.
    pub fn text(&self) -> String {
        let view = self.app.view();
        let mut words = vec![view.title.clone()];
        words.extend(view.controls().iter().map(|control| control.label.clone()));
        words.extend(view.prompt.iter().flat_map(|p| [p.title.clone(), p.text.clone()]));
        let groups = match &view.content {
            ScreenContent::Menu { page } => page.groups.clone(),
            ScreenContent::Board { board } => {
                words.push(board.status.text.clone());
                words.extend(board.players.iter().map(|player| player.description.clone()));
                words.extend(board.strips.iter().map(|strip| strip.description.clone()));
                board.details.iter().flat_map(|details| details.groups.clone()).collect()
            }
        };
        words.extend(groups.into_iter().filter_map(|group| group.heading));
        for row in view.rows() {
            match row {
                Row::Paragraph { text } | Row::Stepper { value: text, .. } => {
                    words.push(text.clone())
                }
                Row::Entry { detail, .. } => words.extend(detail.clone()),
                Row::Tiles { tiles } => words.extend(tiles.iter().flat_map(|it| it.detail.clone())),
                Row::Table { lines, .. } => words.extend(lines.iter().map(|l| l.cells.join(" "))),
                _ => {}
            }
        }
        words.join("\n")
    }

    /// The SGF of the first game.
    pub fn shared(&self) -> String {
        self.send(Event::Share { id: 1 });
        let Some(Effect::Share { text, .. }) = self.take_effects().pop() else { panic!("no file") };
        text
    }

    #[track_caller]
    pub fn assert_shows(&self, words: &str) {
        assert!(self.text().contains(words), "{words:?} is not in:\n{}", self.text());
    }
}

pub const PEOPLE: [Option<&str>; 2] = [None, None];
pub const AGAINST_EASY: [Option<&str>; 2] = [None, Some("easy")];

pub fn setup(side: i32, [black, white]: [Option<&str>; 2]) -> GameSetup {
    GameSetup {
        width: side,
        height: side,
        black_level: black.map(str::to_owned),
        white_level: white.map(str::to_owned),
        handicap: 0,
        komi: None,
        rules: None,
    }
}
