//! What happens to a job whose network cannot be loaded, and when the network comes after all.

use hoshi_rules::Size;

use super::stack::Stack;
use crate::api::{Event, Prompt, Screen};
use crate::context::Context;
use crate::controller::Message;
use crate::services::jobs::Task;
use crate::services::networks::Download;
use crate::services::offer::OfferNews;
use crate::services::owner::Owner;
use crate::services::scheduler::JobScheduler;
use crate::ui::Content;
use crate::ui::failure::{Failure, Step};
use crate::ui::scale::stand_in;

/// Unless the job is failed here, its screen asks for it again.
pub fn lost(owner: Owner, task: Task, cause: String, stack: &mut Stack, cx: &mut Context) -> Step {
    // A build need not have it, so this is no news.
    if cx.networks.drop_large(task) {
        return Ok(());
    }
    let texts = cx.texts();
    if let Some(offer) = cx.networks.drop_download(task) {
        cx.prompt = Some(Prompt::notice(texts, "offer-heading", offer.status(texts)));
        return Ok(());
    }
    if cx.networks.fall_back() {
        return Err(Failure::ChosenNetworkLost(cause));
    }
    cx.networks.lose(task);
    if task == Task::MeasureSpeed {
        stack.deliver(owner, Message::JobFailed, cx)?;
        return Err(Failure::NetworkFile(cause));
    }
    let Some(level) = task.networked_level() else {
        // The players check the dead stones anyway, so they need not hear how those were found.
        return if task == Task::FindDead { Ok(()) } else { Err(Failure::NetworkLost(cause)) };
    };
    // Nothing else may play under this level's name, so the game waits.
    stack.deliver(owner, Message::JobFailed, cx)?;
    let size = match stack.top(cx).view(cx) {
        Content::Board(scene) => scene.game.size(),
        _ => Size::NINE,
    };
    cx.prompt = Some(Prompt::stand_in(texts, [level, stand_in(level, size)], &cause));
    Ok(())
}

pub fn hear(news: Download, stack: &mut Stack, jobs: &mut JobScheduler, cx: &mut Context) -> Step {
    if let Download::Percent(percent) = news {
        jobs.set_download(Some(percent.min(100)));
        return Ok(());
    }
    jobs.set_download(None);
    if !cx.networks.recover() {
        return Ok(());
    }
    // What playouts have begun must not pass for the network's work.
    if jobs.running().is_some_and(|(_, task)| task.is_advice()) {
        jobs.want(None);
    }
    if stack.top(cx).screen() != Screen::Game {
        return Ok(());
    }
    cx.prompt.take_if(|prompt| prompt.offers_stand_in());
    stack.deliver(stack.top_owner(), Message::Event(Event::Retry), cx)
}

pub fn hear_of_offer(news: OfferNews, stack: &mut Stack, cx: &mut Context) {
    let (texts, screen) = (cx.texts(), stack.top(cx).screen());
    let Some(offer) = &mut cx.networks.offer else { return };
    if !offer.hear(news) {
        return;
    }
    if news == OfferNews::Kept || matches!(screen, Screen::Settings | Screen::NewGame) {
        cx.effects.announce(offer.status(texts));
    } else {
        cx.prompt.get_or_insert_with(|| offer.prompt(texts));
    }
}
