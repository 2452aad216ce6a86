//! The system's file dialogs, which must not block the event loop.

use std::task::{Context, Poll, Wake, Waker};
use std::time::{Duration, Instant};

use super::{Event, Post};
use crate::ui::Purpose;

/// No one cancels a dialog faster than this, so it was never shown.
const QUICKEST_ANSWER: Duration = Duration::from_millis(400);

struct Unpark(std::thread::Thread);

impl Wake for Unpark {
    fn wake(self: std::sync::Arc<Self>) {
        self.0.unpark();
    }
}

fn wait_for<T>(future: impl Future<Output = T>) -> T {
    let mut future = std::pin::pin!(future);
    let waker = Waker::from(std::sync::Arc::new(Unpark(std::thread::current())));
    loop {
        match future.as_mut().poll(&mut Context::from_waker(&waker)) {
            Poll::Ready(answer) => return answer,
            Poll::Pending => std::thread::park(),
        }
    }
}

pub fn ask(purpose: Purpose, post: Post) {
    let mut dialog = rfd::AsyncFileDialog::new().set_title(purpose.title());
    if !purpose.extensions().is_empty() {
        dialog =
            dialog.add_filter(purpose.extensions().join(", "), purpose.extensions()).add_filter("All files", &["*"]);
    }
    // macOS wants the dialog made on this thread; any thread may wait for it.
    let answer: std::pin::Pin<Box<dyn Future<Output = _> + Send>> = match purpose.suggested_name() {
        Some(name) => Box::pin(dialog.set_file_name(name).save_file()),
        None if purpose == Purpose::Folder => Box::pin(dialog.pick_folder()),
        None => Box::pin(dialog.pick_file()),
    };
    std::thread::spawn(move || {
        let start = Instant::now();
        match wait_for(answer) {
            Some(file) => post.send(Event::Chosen(purpose, rfd::FileHandle::path(&file).to_owned())),
            None if start.elapsed() < QUICKEST_ANSWER => post.send(Event::NoDialog(purpose)),
            None => {}
        }
    });
}
