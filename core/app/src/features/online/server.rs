//! Choosing a server, and following links that lead to one.

use super::calls::submitter;
use crate::api::{
    ControlStyle, Event, NameField, OnlineAction, Prompt, RowGroup, Screen, TextKind,
};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::{Arrival, Route};
use crate::services::account::Server;
use crate::services::address::{self, Purpose};
use crate::ui::Content;
use crate::ui::failure::{Failure, Step};
use crate::ui::rows::{Field, Menu, note};

pub fn supply_server(built_in: &str, is_own_site: bool, cx: &mut Context) -> Step {
    let server = if is_own_site {
        Server { address: Some(built_in.to_owned()), is_own_site }
    } else {
        Server::of_app(built_in, &cx.store.settings()?)
    };
    turn_to(server, cx)
}

fn turn_to(server: Server, cx: &mut Context) -> Step {
    cx.account.turn_to(server, &cx.store.settings()?);
    cx.http.hang_up();
    Ok(())
}

/// If it is given a link, it follows that too.
pub fn use_server(text: &str, cx: &mut Context) -> Step {
    let server = address::server_of(text).filter(|_| !cx.account.is_own_site());
    let server = server.ok_or(Failure::Online("refused-bad-server"))?;
    cx.store.save_settings(&[(Server::CHOSEN, server.clone())])?;
    turn_to(Server { address: Some(server), is_own_site: false }, cx)?;
    arrive(address::purpose_of(text), cx);
    Ok(())
}

/// The user is asked before a link leads them to another server.
pub fn follow_link(link: &str, cx: &mut Context) -> Step {
    let purpose = address::purpose_of(link).ok_or(Failure::Online("refused-bad-link"))?;
    if !cx.account.address().is_some_and(|server| address::leads_to(link, server)) {
        return ask_to_switch(link, cx);
    }
    arrive(Some(purpose), cx);
    Ok(())
}

fn arrive(purpose: Option<Purpose>, cx: &mut Context) {
    match purpose {
        None => cx.start(Route::Lobby(Arrival::Visit)),
        Some(Purpose::Join(code)) => cx.start(Route::Lobby(Arrival::Invite(code))),
        Some(Purpose::Game(id)) => cx.start(Route::Lobby(Arrival::Game(id))),
        Some(Purpose::Reset(secret)) => {
            cx.start(Route::Lobby(Arrival::Visit));
            cx.open(Route::NewPassword { secret });
        }
    }
}

fn ask_to_switch(link: &str, cx: &mut Context) -> Step {
    if cx.account.is_own_site() {
        return Err(Failure::Online("refused-other-site"));
    }
    let server = address::server_of(link).ok_or(Failure::Online("refused-bad-link"))?;
    let (texts, action) = (cx.texts(), OnlineAction::UseServer { address: link.to_owned() });
    let text = texts.with("ask-server", &[("host", address::host(&server).into())]);
    let confirm = texts.online("action-use-server", action);
    let mut prompt = Prompt::question(texts, "ask-server-title", text, confirm);
    prompt.controls[1].style = ControlStyle::Primary;
    cx.prompt = Some(prompt);
    Ok(())
}

pub struct ServerForm(Field);

impl ServerForm {
    pub fn new() -> ServerForm {
        ServerForm(Field::new(
            NameField::Server,
            "field-address",
            TextKind::Verbatim,
            address::MAX_LINK_LENGTH,
        ))
    }
}

impl Controller for ServerForm {
    fn screen(&self) -> Screen {
        Screen::Server
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match message {
            Message::Event(Event::Edit { field, text }) => self.0.edit(field, &text),
            Message::Online(OnlineAction::Submit) => use_server(&self.0.text, cx)?,
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let groups =
            vec![RowGroup::plain(vec![self.0.row(texts)]), note(texts, "online-server-note")];
        Menu { title: "title-server", groups, footer: vec![submitter("action-use-server", cx)] }
            .into()
    }

    fn can_stay(&self, cx: &Context) -> bool {
        cx.account.can_go_online()
    }
}
