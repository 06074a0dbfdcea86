//! Builds each game's lexicon from dictionary chunks or the player's lists, and keeps the last few.

use crate::lexicon::{Lexicon, Traits};
use crate::protocol::{Dictionary, Error, ErrorCode, Game, Request};
use crate::rules::Rules;
use crate::word::{LENGTHS, Word};
use std::collections::BTreeMap;
use std::sync::Arc;
use tilewise_dictionaries::{Entry, decode, flag};

const LEXICONS_KEPT: usize = 4;

/// Everything that decides which words a request uses.
#[derive(Clone, Copy, PartialEq)]
struct Choice {
    game: Game,
    dictionary: Dictionary,
    length: usize,
    short_guesses: bool,
}

impl Choice {
    fn of(request: &Request, rules: &Rules) -> Self {
        let dictionary = match request.dictionary {
            Dictionary::Game if rules.length != 5 => Dictionary::Both,
            chosen => chosen,
        };
        Self { game: request.game, dictionary, length: rules.length, short_guesses: rules.short_guesses }
    }

    /// The chunk of answers, then the chunk of shorter guesses if there is one.
    fn chunks(self) -> Vec<String> {
        let main = if self.dictionary == Dictionary::Game {
            "games".into()
        } else {
            format!("words-{}", self.length)
        };
        let short = self.short_guesses && LENGTHS.contains(&(self.length - 1));
        std::iter::once(main).chain(short.then(|| format!("words-{}", self.length - 1))).collect()
    }

    /// An entry's weight as an answer, or `None` if it is not accepted at all.
    fn weight(self, entry: &Entry) -> Option<u8> {
        match (self.dictionary, self.game) {
            (Dictionary::Game, Game::Wordle) => Some(entry.weights[0]),
            (Dictionary::Game, Game::Quordle) => Some(entry.weights[1]),
            (Dictionary::Game, Game::Absurdle) => (entry.has(flag::GUESS_2021)
                && !entry.has(flag::ABSURDLE_REFUSES))
            .then_some(u8::from(entry.has(flag::ANSWER_2021) && !entry.has(flag::ABSURDLE_SKIPS))),
            (Dictionary::Standard, _) => entry.has(flag::STANDARD).then_some(entry.weights[0]),
            (Dictionary::Expanded, _) => Some(entry.weights[0]),
            (Dictionary::Both, _) => Some(entry.weights[1]),
        }
    }
}

#[derive(Clone)]
struct Lists {
    answers: Arc<[Word]>,
    guesses: Arc<[Word]>,
    commonest_length: usize,
}

#[derive(Clone, Default)]
pub(crate) struct Library {
    chunks: BTreeMap<String, Arc<[Entry]>>,
    lists: Option<Lists>,
    built: Vec<(Choice, Arc<Lexicon>)>,
}

impl Library {
    pub fn load(&mut self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        let damaged = |cause: String| {
            Error::new(ErrorCode::Dictionary, format!("The word list \"{name}\" could not be read: {cause}."))
        };
        let (length, entries) = decode(bytes).map_err(|cause| damaged(cause.to_string()))?;
        if name != format!("words-{length}") && (name, length) != ("games", 5) {
            return Err(damaged(format!("it holds words of {length} letters")));
        }
        self.chunks.insert(name.into(), entries.into());
        self.built.clear();
        Ok(())
    }

    /// With no answers, every guess is one; with neither, the built-in dictionaries apply.
    pub fn set_lists(&mut self, answers: &[Word], guesses: &[Word]) {
        let answers = if answers.is_empty() { guesses } else { answers };
        let count =
            |length: &usize| (answers.iter().filter(|word| word.length() == *length).count(), *length == 5);
        self.lists = (!answers.is_empty()).then(|| Lists {
            answers: answers.into(),
            guesses: guesses.into(),
            commonest_length: LENGTHS.max_by_key(count).unwrap_or(5),
        });
        self.built.clear();
    }

    pub fn rules(&self, request: &Request) -> Result<Rules, Error> {
        Rules::of(request, self.lists.as_ref().map_or(5, |lists| lists.commonest_length))
    }

    pub fn missing(&self, request: &Request) -> Vec<String> {
        let rules = self.rules(request).ok().filter(|_| self.lists.is_none());
        let needed = rules.map(|rules| Choice::of(request, &rules).chunks()).unwrap_or_default();
        needed.into_iter().filter(|name| !self.chunks.contains_key(name)).collect()
    }

    pub fn lexicon(&mut self, request: &Request, rules: &Rules) -> Result<Arc<Lexicon>, Error> {
        let choice = Choice::of(request, rules);
        if let Some((_, lexicon)) = self.built.iter().find(|(built, _)| *built == choice) {
            return Ok(lexicon.clone());
        }
        #[cfg(feature = "bundled")]
        for name in self.missing(request) {
            self.load(&name, tilewise_dictionaries::bundled(&name).unwrap_or_default())?;
        }
        let entries = match &self.lists {
            Some(lists) => own_entries(lists, choice)?,
            None => self.packed_entries(choice)?,
        };
        let lexicon = Arc::new(Lexicon::new(choice.length, entries));
        self.built.insert(0, (choice, lexicon.clone()));
        self.built.truncate(LEXICONS_KEPT);
        Ok(lexicon)
    }

    fn packed_entries(&self, choice: Choice) -> Result<Vec<(Word, Traits)>, Error> {
        let short = match choice.dictionary {
            Dictionary::Game => Choice { dictionary: Dictionary::Standard, ..choice },
            _ => choice,
        };
        let mut entries = Vec::new();
        for (name, (choice, answers)) in choice.chunks().iter().zip([(choice, true), (short, false)]) {
            let missing =
                || Error::new(ErrorCode::Dictionary, format!("The word list \"{name}\" is not loaded."));
            entries.extend(self.chunks.get(name).ok_or_else(missing)?.iter().filter_map(|entry| {
                // Quordle has had an answer that its known list lacks and Wordle's has.
                let reserve = (choice.dictionary, choice.game) == (Dictionary::Game, Game::Quordle)
                    && !entry.has(flag::GUESS_2021);
                let weight = if reserve { 0 } else { choice.weight(entry)? * u8::from(answers) };
                let traits = Traits {
                    weight,
                    held_back: entry.has(flag::HELD_BACK),
                    past: entry.has(flag::PAST),
                    reserve,
                };
                Some((Word::from_ascii(entry.letters), traits))
            }));
        }
        Ok(entries)
    }
}

fn own_entries(lists: &Lists, choice: Choice) -> Result<Vec<(Word, Traits)>, Error> {
    let full = |word: Word| word.length() == choice.length;
    if !lists.answers.iter().any(|&word| full(word)) {
        return Err(Error::bad(format!("the answer list has no word of {} letters", choice.length)));
    }
    let answers = lists.answers.iter().map(|&word| (word, u8::from(full(word))));
    let words = answers.chain(lists.guesses.iter().map(|&word| (word, 0)));
    let playable =
        words.filter(|&(word, _)| full(word) || choice.short_guesses && word.length() < choice.length);
    Ok(playable.map(|(word, weight)| (word, Traits { weight, ..Traits::default() })).collect())
}
