//! The version, the report of the last failure, and the licences.

use std::io;

use crate::api::{Effect, Event, Row, RowGroup, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::services::last_failure;
use crate::ui::failure::Step;
use crate::ui::rows::{Menu, link, note};
use crate::ui::{Content, parts};

pub struct About {
    report: Option<String>,
}

impl About {
    pub fn open(cx: &Context) -> About {
        let stored = || cx.store.settings().ok()?.remove(last_failure::SETTING);
        About { report: cx.last_failure.clone().or_else(stored) }
    }
}

impl Controller for About {
    fn screen(&self) -> Screen {
        Screen::About
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        if let (Message::Event(Event::ShareFailureReport), Some(text)) = (message, &self.report) {
            cx.effects.push(Effect::Share {
                file_name: "hoshi-failure.txt".to_owned(),
                media_type: "text/plain".to_owned(),
                text: text.clone(),
            });
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let version = texts.with("setting-about", &[("version", env!("CARGO_PKG_VERSION").into())]);
        let failure = match &self.report {
            None => note(texts, "setting-no-failure").rows,
            Some(report) => vec![
                Row::Paragraph { text: report.clone() },
                Row::Paragraph { text: texts.get("setting-failure-note") },
                Row::Button {
                    control: texts.control("action-share-failure", Event::ShareFailureReport),
                },
            ],
        };
        let groups = vec![
            RowGroup::paragraph(texts.lines([version, texts.get("setting-free")])),
            RowGroup::plain(vec![link(texts, "title-licences", Screen::Licences)]),
            RowGroup::headed(texts.get("setting-failure-heading"), failure),
        ];
        Menu { title: "title-about", groups, footer: Vec::new() }.into()
    }
}

pub struct Licences(Vec<RowGroup>);

impl Licences {
    /// In the list, a line that begins with `# ` is a heading, and an empty line ends a paragraph.
    pub fn open(cx: &Context) -> Licences {
        let packed =
            cx.licences.as_ref().and_then(|file| file.open().and_then(io::read_to_string).ok());
        let list = packed.or_else(|| parts::fetch("licences")).unwrap_or_default();
        let paragraph = |text: &str| Row::Paragraph { text: text.trim().to_owned() };
        let group = |section: &str| {
            let (heading, text) = section.split_once("\n\n")?;
            Some(RowGroup::headed(
                heading.to_owned(),
                text.trim().split("\n\n").map(paragraph).collect(),
            ))
        };
        let mut groups = Vec::from_iter(format!("\n{list}").split("\n# ").filter_map(group));
        if groups.is_empty() {
            groups.push(note(cx.texts(), "setting-no-licences"));
        }
        let network = Vec::from_iter(cx.networks.licence().iter().map(|text| paragraph(text)));
        if !network.is_empty() {
            groups.insert(1, RowGroup::headed(cx.texts().get("network-licence"), network));
        }
        Licences(groups)
    }
}

impl Controller for Licences {
    fn screen(&self) -> Screen {
        Screen::Licences
    }

    fn view(&self, _: &Context) -> Content<'_> {
        Menu { title: "title-licences", groups: self.0.clone(), footer: Vec::new() }.into()
    }
}
