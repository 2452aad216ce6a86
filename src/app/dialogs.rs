//! The system's file dialogs and the user's own editor, which must not block the event loop.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::task::{Context, Poll, Wake, Waker};
use std::time::{Duration, Instant};

use super::{Event, Post};
use crate::engine::Update;
use crate::error::Error;
use crate::files::short_name;
use crate::ui::Purpose;

/// No one cancels a dialog faster than this, so it was never shown.
const QUICKEST_ANSWER: Duration = Duration::from_millis(400);

const TERMINAL_EDITORS: [&str; 9] = ["vi", "vim", "nvim", "nano", "pico", "micro", "hx", "ed", "kak"];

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
        None if purpose.takes_folder() => Box::pin(dialog.pick_folder()),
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

/// With the program that `VISUAL` names, or else the one that the desktop has for such files.
pub fn open_in_editor(path: PathBuf, post: Post) {
    let words = std::env::var("VISUAL").ok().and_then(|text| shlex::split(&text)).unwrap_or_default();
    let needs_terminal = |program: &String| TERMINAL_EDITORS.contains(&short_name(program.as_ref()).as_str());
    std::thread::spawn(move || {
        let opened = match words.split_first().filter(|(program, _)| !needs_terminal(program)) {
            Some((program, arguments)) => {
                Command::new(program).args(arguments).arg(&path).stdin(Stdio::null()).status().map(drop)
            }
            None => open::that(&path),
        };
        if let Err(cause) = opened {
            let message = format!(
                "No editor could be started ({cause}). Name yours in the variable VISUAL, or open {} in it.",
                path.display()
            );
            post.send(Event::Engine(Update::Notice(Err(Error::System(message)))));
        }
    });
}
