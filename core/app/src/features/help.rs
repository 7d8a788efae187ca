//! The help pages. Each is one message, whose attributes are its parts in order.

use crate::api::{Event, Row, RowGroup, Screen};
use crate::context::Context;
use crate::controller::Controller;
use crate::ui::Content;
use crate::ui::rows::{Menu, article, link};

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

pub struct HelpIndex;

impl Controller for HelpIndex {
    fn screen(&self) -> Screen {
        Screen::Help
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let links = TOPICS.map(|(screen, title)| link(texts, title, screen));
        let wikipedia = texts.get("help-wikipedia-address");
        let site = |(message, url): (&str, &str)| {
            let control = texts.control(message, Event::Browse { url: url.to_owned() });
            Row::entry(control, url.split('/').nth(2).map(str::to_owned))
        };
        let sites = [("help-wikipedia", &wikipedia[..])].into_iter().chain(SITES).map(site);
        let sites = RowGroup::headed(texts.get("help-links"), sites.collect());
        let groups = vec![RowGroup::plain(links.into()), sites];
        Menu { title: "title-help", groups, footer: Vec::new() }.into()
    }
}

pub struct HelpTopic {
    screen: Screen,
    message: &'static str,
}

impl HelpTopic {
    pub fn of(screen: Screen) -> Option<HelpTopic> {
        let (_, message) = TOPICS.into_iter().find(|known| known.0 == screen)?;
        Some(HelpTopic { screen, message })
    }
}

impl Controller for HelpTopic {
    fn screen(&self) -> Screen {
        self.screen
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let mut groups = article(&cx.display, self.message, &DIAGRAMS);
        let licence = cx.networks.licence();
        if self.screen == Screen::Questions && !licence.is_empty() {
            let rows = licence.into_iter().map(|text| Row::Paragraph { text }).collect();
            groups.push(RowGroup::headed(cx.texts().get("network-licence"), rows));
        }
        Menu { title: self.message, groups, footer: Vec::new() }.into()
    }
}
