use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};

/// A thread that handles messages in order and sleeps between them. Dropping it lets it finish
/// those that were sent, and waits for that.
pub struct Worker<M> {
    running: Option<(Sender<M>, JoinHandle<()>)>,
}

impl<M: Send + 'static> Worker<M> {
    pub fn spawn(name: &str, handle: impl FnMut(M) + Send + 'static) -> std::io::Result<Self> {
        let (sender, messages) = channel();
        let builder = thread::Builder::new().name(name.to_owned());
        let thread = builder.spawn(move || messages.into_iter().for_each(handle))?;
        Ok(Worker { running: Some((sender, thread)) })
    }

    pub fn send(&self, message: M) {
        if let Some((sender, _)) = &self.running {
            sender.send(message).ok();
        }
    }
}

impl<M> Drop for Worker<M> {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.running.take() {
            drop(sender);
            // An observer may close the app from this very thread.
            if thread.thread().id() != thread::current().id() {
                thread.join().ok();
            }
        }
    }
}
