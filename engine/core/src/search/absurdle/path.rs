//! The replies are known, so a forced win is a path: depth-first search, ever shorter and ever wider.

use super::reply::Host;
use crate::answer::{Answer, keep, mix, set_key};
use crate::clue::Clue;
use crate::kernel::{Reach, Splitter};
use crate::lexicon::Lexicon;
use crate::pattern::{PLACE, Pattern};
use crate::search::allowed::Allowed;
use crate::strategy::one_move::guess_work;
use crate::word::Word;
use crate::work::{Spent, Work};
use rustc_hash::FxHashMap;

/// A third-last guess is cheap to follow up, so this many times more of them are tried.
const LATE_BREADTH: usize = 40;
const MOST_FAILURES: usize = 400_000;

#[derive(Default)]
pub(super) struct Shortest {
    pub line: Option<Vec<Word>>,
    /// No shorter line exists; with no line, none exists at all.
    pub proven: bool,
}

pub(super) struct Finder<'a> {
    lexicon: &'a Lexicon,
    work: &'a Work,
    /// The word that must be the last one left, if any.
    target: Option<Word>,
    pub host: Host,
    splitter: Splitter<'a>,
    width: usize,
    /// The width has cut the search short.
    cut: bool,
    /// The widest search that failed at each node; `usize::MAX` if it was complete.
    failures: FxHashMap<u64, usize>,
}

impl<'a> Finder<'a> {
    pub fn new(lexicon: &'a Lexicon, target: Option<Word>, work: &'a Work) -> Self {
        let (host, splitter) = (Host::new(lexicon.length), Splitter::new(lexicon));
        Self { lexicon, work, target, host, splitter, width: 1, cut: false, failures: FxHashMap::default() }
    }

    /// The shortest line found within the work's allowance.
    pub async fn shortest(&mut self, answers: &[Answer], allowed: &Allowed<'_>) -> Shortest {
        if self.target.is_some_and(|target| answers.iter().all(|answer| answer.word != target)) {
            return Shortest { line: None, proven: true };
        }
        let mut line: Option<Vec<Word>> = None;
        self.width = 1;
        loop {
            self.cut = false;
            match self
                .line(answers, allowed, line.as_ref().map_or(answers.len(), |line| line.len() - 1))
                .await
            {
                Ok(Some(shorter)) => line = Some(shorter),
                Ok(None) if self.cut => self.width *= 3,
                finished => return Shortest { line, proven: finished.is_ok() },
            }
        }
    }

    /// Any line of at most `depth` guesses.
    async fn line(
        &mut self,
        answers: &[Answer],
        allowed: &Allowed<'_>,
        depth: usize,
    ) -> Result<Option<Vec<Word>>, Spent> {
        // Each useful guess removes an answer, so no line needs more guesses than there are answers.
        let depth = depth.min(answers.len());
        if answers.len() == 1 || depth <= 1 {
            return Ok((answers.len() == depth).then(|| vec![answers[0].word]));
        }
        let key = set_key(answers) ^ allowed.key() ^ mix(!(depth as u64));
        if let Some(&width) = self.failures.get(&key).filter(|&&width| width >= self.width) {
            self.cut |= width != usize::MAX;
            return Ok(None);
        }
        let cut_before = std::mem::take(&mut self.cut);
        let guesses = allowed.guesses(self.lexicon, self.work);
        let moves = self.moves(answers, guesses, depth).await?;
        let (mut tried, width) =
            (Vec::new(), self.width.saturating_mul(if depth == 3 { LATE_BREADTH } else { 1 }));
        for (_, _, guess, pattern) in moves {
            let kept = keep(answers, guess, pattern);
            let after = allowed.after(guesses, Clue { guess, pattern });
            let node = set_key(&kept) ^ after.key();
            self.work.charge(200 + 9 * answers.len() + tried.len() / 4);
            if tried.contains(&node) {
                continue;
            }
            if tried.len() == width {
                self.cut = true;
                break;
            }
            tried.push(node);
            if let Some(rest) = Box::pin(self.line(&kept, &after, depth - 1)).await? {
                return Ok(Some([vec![guess], rest].concat()));
            }
            self.work.proceed().await?;
        }
        if self.failures.len() < MOST_FAILURES {
            self.failures.insert(key, if self.cut { self.width } else { usize::MAX });
        }
        self.cut |= cut_before;
        Ok(None)
    }

    /// The guesses that may begin a line of `depth`, as (survivors, is a probe, guess, reply), fewest survivors first.
    pub async fn moves(
        &mut self,
        answers: &[Answer],
        guesses: &[u32],
        depth: usize,
    ) -> Result<Vec<(usize, bool, Word, Pattern)>, Spent> {
        let (size, won) = (answers.len(), Pattern::win(self.lexicon.length));
        if depth == 2 && size > PLACE[self.lexicon.length].into() {
            return Ok(Vec::new());
        }
        self.work.charge(self.splitter.load(answers));
        // The second-last guess must tell every answer apart.
        let needed = Reach::needed(size, if depth == 2 { size } else { 2 });
        let (mut moves, mut sifted, mut most_groups) = (Vec::new(), Vec::new(), 0);
        for batch in guesses.chunks(128) {
            sifted.clear();
            self.splitter.sift(batch, needed, &mut sifted);
            for &id in &sifted {
                let (mut best, mut groups, mut probe) = ((0, Pattern(0)), 0, true);
                self.splitter.groups(id, |reply, group| {
                    let preference = self.host.preference(reply, group.size());
                    best = if preference > best.0 { (preference, reply) } else { best };
                    groups += usize::from(group.size() > 0);
                    probe &= reply != won || group.size() == 0;
                });
                let (kept, guess) = ((best.0 >> 32) as usize, self.lexicon.word(id));
                most_groups = most_groups.max(groups);
                let on_course = self.target.is_none_or(|target| Pattern::of(guess, target) == best.1);
                if kept < size && on_course && (depth > 2 || kept == 1) {
                    moves.push((kept, probe, guess, best.1));
                }
            }
            self.work.charge(2 * batch.len() + sifted.len() * guess_work(self.lexicon.length, size) * 5 / 4);
            if depth == 2 && !moves.is_empty() {
                break;
            }
            self.work.proceed().await?;
        }
        // No guess splits a part of the answers into more groups than it splits them all.
        moves.retain(|&(kept, ..)| depth != 3 || kept <= most_groups);
        self.work.charge(60 * moves.len());
        moves.sort_unstable();
        Ok(moves)
    }
}
