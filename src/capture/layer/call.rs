//! One call of an OpenCL function, as the hooks see it.
//!
//! Every argument of every OpenCL function is an integer or a pointer, so a call is a list of words. A hook names the
//! words by their places in the specification. It may follow only those that the specification says are pointers, as
//! far as it says that they reach.
#![expect(unsafe_code, reason = "the program's pointers are followed here")]

use std::ffi::{CStr, c_char};

use crate::driver::{Handle, INVALID_VALUE, SUCCESS, Status};
use crate::stream::{Failure, HostCall};
use crate::{outbox, sites, system};

/// `clCommandCopyBufferRectKHR` has the most.
pub const MOST_WORDS: usize = 16;
pub type Words = [usize; MOST_WORDS];
pub type Hook = fn(&mut Call);

/// How a function gives its status.
#[derive(Clone, Copy, PartialEq)]
pub enum Returns {
    Status,
    /// An object, with the status behind the pointer in this word.
    Object(usize),
    Other,
}

#[derive(Clone, Copy)]
pub struct Function {
    pub name: &'static str,
    pub returns: Returns,
    pub hook: Hook,
    /// In the next layer or the driver.
    pub address: usize,
}

pub struct Call {
    pub function: Function,
    /// The upper half of a 32-bit argument is garbage, and so are the words after the last argument.
    pub words: Words,
    start: u64,
    pub status: Status,
    pub result: usize,
    /// What a hook knows about a call that has failed.
    pub failure: Option<Box<Failure>>,
}

impl Call {
    /// Runs the function's hook, and reports a failure.
    pub fn dispatch(function: Function, words: Words) -> usize {
        let mut call = Self { function, words, start: system::now(), status: SUCCESS, result: 0, failure: None };
        (function.hook)(&mut call);
        if call.status != SUCCESS {
            let known = call.failure.take().unwrap_or_default();
            outbox::post(Failure { call: call.host_call(), status: call.status, ..*known });
        }
        match function.returns {
            Returns::Status => return call.status as usize,
            Returns::Object(at) => call.store(at, call.status),
            Returns::Other => {}
        }
        call.result
    }

    /// Calls the driver with the words as they are now, and says whether it succeeded.
    pub fn forward(&mut self) -> bool {
        let (mut words, mut status) = (self.words, SUCCESS);
        if let Returns::Object(at) = self.function.returns {
            words[at] = (&raw mut status) as usize;
        }
        // SAFETY: the words are the program's arguments, or stand-ins of the same types that outlive the call.
        self.result = unsafe { crate::entry::call(self.function.address, words) };
        self.status = if self.function.returns == Returns::Status { self.result as Status } else { status };
        self.status == SUCCESS
    }

    /// From its start until now.
    pub fn host_call(&self) -> HostCall {
        let (function, end) = (self.function.name.into(), system::now());
        HostCall { function, thread: system::thread_id(), site: sites::current(), start: self.start, end }
    }

    pub fn explain(&mut self) -> &mut Failure {
        self.failure.get_or_insert_default()
    }

    pub fn handle(&self, at: usize) -> Handle {
        Handle(self.words[at])
    }

    pub fn uint(&self, at: usize) -> u32 {
        self.words[at] as u32
    }

    pub fn size(&self, at: usize) -> u64 {
        self.words[at] as u64
    }

    /// A copy of the items that a word points to. Empty for a null pointer.
    pub fn list<T: Copy>(&self, at: usize, count: usize) -> Vec<T> {
        items_at(self.words[at], count)
    }

    /// The same where the word before holds the count.
    pub fn counted<T: Copy>(&self, at: usize) -> Vec<T> {
        self.list(at, self.uint(at - 1) as usize)
    }

    /// An origin or a region. Zeros for a null pointer.
    pub fn triple(&self, at: usize) -> [u64; 3] {
        self.list::<[usize; 3]>(at, 1).first().map_or([0; 3], |sizes| sizes.map(|size| size as u64))
    }

    pub fn text(&self, at: usize) -> Vec<u8> {
        text_at(self.words[at])
    }

    /// The names and values of a list of properties, without its closing zero.
    pub fn properties(&self, at: usize) -> Vec<[u64; 2]> {
        let addresses = (self.words[at]..).step_by(size_of::<[u64; 2]>());
        let named = addresses.take_while(|address| items_at::<u64>(*address, 1).first().is_some_and(|name| *name != 0));
        named.flat_map(|address| items_at(address, 1)).collect()
    }

    /// Stores a result through the pointer in a word, unless that is null.
    pub fn store<T: Copy>(&self, at: usize, value: T) {
        self.store_all(at, &[value]);
    }

    pub fn store_all<T: Copy>(&self, at: usize, values: &[T]) {
        if self.words[at] != 0 {
            // SAFETY: the specification has the program give room for them.
            unsafe { (self.words[at] as *mut T).copy_from_nonoverlapping(values.as_ptr(), values.len()) };
        }
    }

    /// Answers a `clGet*Info` call, whose last three arguments begin at this word.
    pub fn answer(&mut self, at: usize, bytes: &[u8]) {
        if self.words[at + 1] != 0 && self.words[at] < bytes.len() {
            self.status = INVALID_VALUE;
            return;
        }
        self.store_all(at + 1, bytes);
        self.store(at + 2, bytes.len());
    }
}

/// For a pointer that the program gave inside a list.
pub fn items_at<T: Copy>(address: usize, count: usize) -> Vec<T> {
    let count = if address == 0 { 0 } else { count };
    // SAFETY: the specification has the program give so many items, though not always aligned.
    (0..count).map(|index| unsafe { (address as *const T).add(index).read_unaligned() }).collect()
}

pub fn text_at(address: usize) -> Vec<u8> {
    // SAFETY: the specification has the program give a C string.
    if address == 0 { Vec::new() } else { unsafe { CStr::from_ptr(address as *const c_char) }.to_bytes().to_vec() }
}

pub fn words_of(first: &[usize]) -> Words {
    std::array::from_fn(|at| first.get(at).copied().unwrap_or(0))
}
