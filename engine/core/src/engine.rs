//! The engine: word lists, and the jobs that answer requests.

use crate::library::Library;
use crate::position::Position;
use crate::protocol::{Error, Failure, Request, Response, limit};
use crate::respond::respond;
use crate::word::Word;
use crate::work::Work;
use crate::{book, coach, grids, strategy};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Answers requests. It keeps word lists and nothing about any game, so the same request always
/// gets the same response. Clones share their lists, and can work on other threads.
#[derive(Clone, Default)]
pub struct Engine {
    library: Library,
}

impl Engine {
    /// An engine with the built-in dictionaries.
    pub fn new() -> Self {
        Self::default()
    }

    /// Replaces the dictionaries with exactly these lists: every answer equally likely, no word held
    /// back. Answers can always be guessed. With no answers, every guess is one; with two empty
    /// lists, the built-in dictionaries return.
    ///
    /// ```
    /// use tilewise_core::{Engine, Game, Request, WordList};
    ///
    /// let mut engine = Engine::new();
    /// let answers = WordList::read(b"light, might, night, sight")?;
    /// engine.set_lists(&answers.words, &["melon".parse()?]);
    /// let response = engine.suggest(&Request::new(Game::Wordle))?;
    /// assert_eq!(response.suggestions[0].word, "melon");
    /// assert!(response.proven);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_lists(&mut self, answers: &[Word], guesses: &[Word]) {
        self.library.set_lists(answers, guesses);
    }

    /// The chunks to [`load`](Self::load) before `request` can be answered. With the `bundled`
    /// feature the engine loads them itself.
    pub fn missing(&self, request: &Request) -> Vec<String> {
        self.library.missing(request)
    }

    /// Adds a packed dictionary chunk.
    pub fn load(&mut self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        self.library.load(name, bytes)
    }

    /// Answers a request, however long that takes.
    pub fn suggest(&mut self, request: &Request) -> Result<Response, Error> {
        finish(advise(Rc::new(self.position(request)?), Rc::default()))
    }

    /// Answers one JSON request with a JSON [`Response`] or [`Failure`].
    pub fn suggest_json(&mut self, json: &[u8]) -> String {
        let outcome = Request::from_json(json).and_then(|request| {
            self.suggest(&request).map_err(|error| Failure::new(request.id, error).into())
        });
        outcome
            .map_or_else(
                |failure| serde_json::to_string(&failure),
                |response| serde_json::to_string(&response),
            )
            .unwrap_or_default()
    }

    /// Begins a request that the caller drives a slice at a time, and cancels by dropping.
    ///
    /// ```
    /// use tilewise_core::{Engine, Game, Request, Step};
    ///
    /// let mut request = Request::new(Game::Wordle);
    /// request.rows.push("crane:-g-y-".parse()?);
    /// let mut job = Engine::new().start(&request)?;
    /// let mut drafts = 0;
    /// let response = loop {
    ///     match job.step()? {
    ///         Step::Done(response) => break response,
    ///         Step::Draft(_) => drafts += 1,
    ///         _ => {}
    ///     }
    /// };
    /// assert!(drafts > 0);
    /// assert_eq!(response, Engine::new().suggest(&request)?);
    /// # Ok::<(), tilewise_core::Error>(())
    /// ```
    pub fn start(&mut self, request: &Request) -> Result<Job, Error> {
        let (position, work) = (Rc::new(self.position(request)?), Rc::new(Work::default()));
        work.drafting.set(true);
        Ok(Job { task: Some(Box::pin(advise(position.clone(), work.clone()))), position, work })
    }

    /// The opening book's line for a new game, from about `seconds` of search.
    #[doc(hidden)]
    pub fn book_line(&mut self, request: &Request, seconds: u64) -> Result<String, Error> {
        Ok(finish(book::line(&self.position(request)?, seconds, &Work::default())))
    }

    pub(crate) fn position(&mut self, request: &Request) -> Result<Position, Error> {
        request.check_limits()?;
        let rules = self.library.rules(request)?;
        let position = Position::new(request.clone(), rules, self.library.lexicon(request, &rules)?)?;
        let answers: usize = position.boards.iter().map(|board| board.likely.len()).sum();
        let figures = answers.saturating_mul(request.top().min(position.pool.len()));
        Error::at_most("top times the answers left", figures, limit::TOP_TIMES_ANSWERS as usize)?;
        let listed = |word| {
            position.lexicon.id(word).is_some_and(|id| position.lexicon.traits[id as usize].weight > 0)
        };
        match position.target {
            Some(_) if !rules.adversarial => Err(Error::bad("only Absurdle has a target")),
            Some(target) if !listed(target) => Err(Error::bad(format!(
                "{} is not one of Absurdle's answers, so it cannot be the target.",
                target.upper()
            ))),
            _ => Ok(position),
        }
    }
}

async fn advise(position: Rc<Position>, work: Rc<Work>) -> Result<Response, Error> {
    let request = &position.request;
    let grids = match &request.grids {
        Some(paste) => Some(grids::estimate(&position, paste, &work).await?),
        None => None,
    };
    let wanted = request.top() > 0 || position.check.is_some();
    let plan = if wanted {
        strategy::plan(&position, strategy::allowance(&position), &work).await
    } else {
        Default::default()
    };
    work.drafting.set(false);
    let review = if request.review { Some(coach::review(&position, &work).await?) } else { None };
    Ok(Response { grids, review, ..respond(&position, plan) })
}

pub(crate) fn finish<T>(task: impl Future<Output = T>) -> T {
    let mut task = std::pin::pin!(task);
    loop {
        if let Poll::Ready(result) = task.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

type Task = Pin<Box<dyn Future<Output = Result<Response, Error>>>>;

/// A request being worked on. See [`Engine::start`].
pub struct Job {
    task: Option<Task>,
    position: Rc<Position>,
    work: Rc<Work>,
}

/// What one slice of a [`Job`] gave.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Step {
    /// Nothing new.
    Working,
    /// The best advice so far.
    Draft(Response),
    /// The response that [`Engine::suggest`] gives.
    Done(Response),
}

impl Job {
    /// Works for a few milliseconds. A job that is done, or has failed, refuses further steps.
    pub fn step(&mut self) -> Result<Step, Error> {
        let mut task = self.task.take().ok_or_else(|| Error::bad("the job has already ended"))?;
        if let Poll::Ready(result) = task.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result.map(Step::Done);
        }
        self.task = Some(task);
        Ok(self.work.take_draft().map_or(Step::Working, |plan| Step::Draft(respond(&self.position, plan))))
    }

    /// The share of its allowed work that the job has done, from 0 to 1. A proof may end it early.
    pub fn progress(&self) -> f64 {
        self.work.progress()
    }
}
