//! What passes between a client and the Worker. TypeScript declares the same `Ask` and `Update`
//! beside the engine's client.

use crate::lists::ReadList;
use serde::Serialize;
use std::rc::Rc;
use tilewise_core::{Error, ErrorCode, Request, Response};

/// Whom a task's updates are for.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Address {
    pub channel: String,
    pub serial: u32,
}

/// A newer ask on a channel cancels the older. One with no task only cancels.
pub struct Ask {
    pub address: Address,
    pub task: Option<Task>,
}

pub enum Task {
    Advise(Question),
    /// The bytes of a saved word list, and the column that the player chose.
    ReadList(Vec<u8>, Option<String>),
    /// A request that could not be read.
    Refuse(Fault),
}

pub struct Question {
    pub request: Box<Request>,
    pub lists: Option<Rc<Lists>>,
}

/// A player's own lists, with spaces between the words. `id` changes whenever they do.
#[derive(Default)]
pub struct Lists {
    pub id: String,
    pub answers: String,
    pub guesses: String,
}

/// Why a task has no result. Both kinds have the form of the protocol's error.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Fault {
    Engine(Error),
    Worker { code: ErrorCode, message: String },
}

impl Fault {
    pub fn bad_request(message: String) -> Self {
        Self::Worker { code: ErrorCode::BadRequest, message }
    }

    pub fn not_fetched(chunk: &str) -> Self {
        let message = format!("The word list \"{chunk}\" could not be loaded.");
        Self::Worker { code: ErrorCode::Dictionary, message }
    }
}

#[derive(Debug, Serialize)]
pub struct Update {
    #[serde(flatten)]
    pub address: Address,
    /// From 0 to 1.
    pub progress: f64,
    pub done: bool,
    #[serde(flatten)]
    pub news: Option<News>,
}

/// An update's one further field.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum News {
    /// The name of the chunk being fetched.
    Loading(String),
    Response(Box<Response>),
    List(ReadList),
    Error(Fault),
}

impl Update {
    pub fn working(address: &Address, progress: f64, news: Option<News>) -> Self {
        Self { address: address.clone(), progress, done: false, news }
    }

    pub fn loading(address: &Address, chunk: &str) -> Self {
        Self::working(address, 0.0, Some(News::Loading(chunk.into())))
    }

    pub fn done(address: Address, news: News) -> Self {
        Self { address, progress: 1.0, done: true, news: Some(news) }
    }
}
