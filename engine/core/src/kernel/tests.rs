use super::*;
use crate::game::{Answer, PLACE, Pattern, Scorer, Word, WordId, colours};
use proptest::{prelude::*, test_runner::RngSeed};

#[test]
fn repeated_letters() {
    let cases = [
        ("goose", "ghost", "g-gg-"),
        ("geese", "those", "---gg"),
        ("added", "dread", "yy-yg"),
        ("sease", "essay", "yyyy-"),
    ];
    for (guess, answer, expected) in cases {
        assert_eq!(colours(guess.parse().unwrap(), answer.parse().unwrap()), expected);
    }
}

#[test]
fn repeated_letters_coloured_generously() {
    for (guess, answer, expected) in
        [("again", "basic", "y-yg-"), ("geese", "those", "-yygg"), ("goose", "ghost", "gygg-")]
    {
        assert_eq!(Pattern::generous(guess.parse().unwrap(), answer.parse().unwrap()).text(5), expected);
    }
}

fn compare(scorer: Scorer, length: usize, guesses: &[Word], answers: &[Answer]) {
    let terms = Terms::new(length, guesses);
    let mut splitter = Splitter::new(&terms, scorer);
    splitter.load(answers);
    for (&guess, id) in guesses.iter().zip((0..).map(WordId)) {
        let expected: Vec<_> =
            answers.iter().map(|answer| plain::pattern(scorer, guess, answer.word)).collect();
        assert!(answers.iter().map(|answer| scorer.reply(guess, answer.word)).eq(expected.iter().copied()));
        let mut replies = Vec::new();
        splitter.replies(id, |pattern| replies.push(pattern));
        assert_eq!(replies, expected);

        let mut groups = vec![Tally::default(); PLACE[length].into()];
        splitter.tally(id, |pattern, group| groups[usize::from(pattern.0)] += group);
        assert_eq!(groups, plain::tallies(scorer, guess, answers, length));

        let mut seen = std::collections::HashSet::new();
        let firsts = answers.iter().zip(&expected).filter(|(_, pattern)| seen.insert(**pattern));
        assert_eq!(splitter.gain(id), firsts.map(|(answer, _)| u64::from(answer.weight)).sum::<u64>());
        let mut kept = Vec::new();
        splitter.sift(&[id], Fineness::needed(answers.len(), seen.len()), &mut kept);
        assert_eq!(kept, [id], "the bound ruled out a guess that reaches it");
    }
}

fn words(random: &mut fastrand::Rng, count: usize, length: usize, letters: usize) -> Vec<Word> {
    let alphabet: Vec<char> = "abcñdяefghijklmnopqrstuvwxyz".chars().take(letters).collect();
    let mut word =
        || (0..length).map(|_| alphabet[random.usize(..letters)]).collect::<String>().parse().unwrap();
    (0..count).map(|_| word()).collect()
}

fn weighted(random: &mut fastrand::Rng, words: Vec<Word>) -> Vec<Answer> {
    words.into_iter().map(|word| Answer { word, weight: random.u32(1..256), id: WordId(0) }).collect()
}

#[test]
fn terms_that_do_not_fit_in_memory_are_rebuilt() {
    let random = &mut fastrand::Rng::with_seed(1);
    let answers = words(random, 70_000, 8, 9);
    let (guesses, answers) = (words(random, 150, 8, 9), weighted(random, answers));
    compare(Scorer::Wordle, 8, &guesses, &answers);
    compare(Scorer::Generous, 8, &guesses, &answers);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]
    #[test]
    fn kernel_agrees_with_its_plain_twin(seed: u64, length in 4..=8usize, letters in 2..28usize, count in prop_oneof![1..40usize, 40..700usize]) {
        let random = &mut fastrand::Rng::with_seed(seed);
        let guesses = [words(random, 20, length, letters), words(random, 4, (length - 1).max(4), letters)].concat();
        let answers = words(random, count, length, letters);
        let answers = weighted(random, answers);
        compare(Scorer::Wordle, length, &guesses, &answers);
        compare(Scorer::Generous, length, &guesses, &answers);
    }
}
