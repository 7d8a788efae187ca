//! The help pages. Each is one message, whose attributes are its parts in order.

use hoshi_rules::Board;

use super::{Menu, link};
use crate::draw::Marks;
use crate::state::State;
use crate::{Effect, Event, Row, RowGroup, Screen};

const TOPICS: [(Screen, &str); 4] = [
    (Screen::HowToPlay, "help-how-to-play"),
    (Screen::Rules, "help-rules"),
    (Screen::Tips, "help-tips"),
    (Screen::Questions, "help-questions"),
];

const SITES: [(&str, &str); 3] = [
    ("help-senseis", "https://senseis.xmp.net/"),
    ("help-federation", "https://www.intergofed.org/"),
    ("help-goproblems", "https://www.goproblems.com/"),
];

/// A part with one of these names describes the diagram, and is shown beneath it.
const DIAGRAMS: [(&str, &str); 4] = [
    ("atari-diagram", ".....\n..X..\n.XOX.\n.....\n....."),
    ("ko-diagram", "......\n..XO..\n.XO.O.\n..XO..\n......"),
    ("eyes-diagram", ".O.OX.\nOOOOX.\nXXXXX.\n......"),
    ("territory-diagram", "..XO.\n..XO.\n.XXO.\n.XOO.\n.XO.."),
];

impl State {
    pub fn help_menu(&self) -> Menu {
        let links = TOPICS.map(|(screen, title)| link(self.texts, title, screen));
        let wikipedia = self.texts.get("help-wikipedia-address");
        let site = |(message, url): (&str, &str)| {
            let control = self.texts.control(message, Event::Browse { url: url.to_owned() });
            Row::entry(control, url.split('/').nth(2).map(str::to_owned))
        };
        let sites = [("help-wikipedia", &wikipedia[..])].into_iter().chain(SITES).map(site);
        let sites = RowGroup::headed(self.texts.get("help-links"), sites.collect());
        let groups = vec![RowGroup::plain(links.into()), sites];
        Menu { title: "title-help", groups, footer: Vec::new() }
    }

    pub fn browse(&mut self, url: String) {
        self.effects.extend(url.starts_with("https://").then_some(Effect::OpenLink { url }));
    }

    pub fn topic_menu(&self, topic: Screen) -> Menu {
        let (_, title) = TOPICS.into_iter().find(|known| known.0 == topic).unwrap_or(TOPICS[0]);
        let mut groups = self.essay(title);
        let licence = self.networks.licence_rows();
        if topic == Screen::Questions && !licence.is_empty() {
            groups.push(RowGroup::headed(self.texts.get("network-licence"), licence));
        }
        Menu { title, groups, footer: Vec::new() }
    }

    pub fn essay(&self, title: &str) -> Vec<RowGroup> {
        let mut groups: Vec<RowGroup> = Vec::new();
        for (name, text) in self.texts.parts(title) {
            // Line ends in the catalogue are there for its own readers.
            let text = text.replace('\n', " ");
            if name.ends_with("-heading") {
                groups.push(RowGroup::headed(text, Vec::new()));
            } else if let Some(group) = groups.last_mut() {
                group.rows.extend(self.diagram(name, &text));
                group.rows.push(Row::Paragraph { text });
            }
        }
        groups
    }

    fn diagram(&self, name: &str, description: &str) -> Option<Row> {
        let board: Board = DIAGRAMS.iter().find(|known| known.0 == name)?.1.parse().ok()?;
        let picture = self.small_picture(&board, &Marks::default(), 168.0);
        Some(Row::Illustration { picture, description: description.to_owned() })
    }
}
