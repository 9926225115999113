//! Work that needs a solved game, done on other threads so that the session keeps answering.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use dicerace_shared::{Choice, Game, Record, Review, Rules};
use futures::FutureExt;
use tokio::task::{JoinHandle, spawn_blocking};

use super::Driver;
use crate::model::Input;
use crate::session::ending::Ending;
use crate::session::plan::usual_pace;
use crate::session::{Command, Update};

type LazyGame = LazyLock<Game, Box<dyn FnOnce() -> Game + Send>>;

pub(super) enum Thought {
    /// The best choice for a participant, after this turn of this race.
    Best {
        index: usize,
        progress: Option<(u32, u32)>,
        choice: Option<Choice>,
        is_hint: bool,
    },
    Review(Option<Box<Review>>),
    Pace(Duration),
}

/// It has at most one job of each kind. Dropping a job drops its answer.
#[derive(Default)]
pub(super) struct Thinker {
    /// The last game, which is solved by the first job that needs it.
    game: Option<(Rules, Arc<LazyGame>)>,
    best: Option<JoinHandle<Thought>>,
    review: Option<JoinHandle<Thought>>,
    pace: Option<JoinHandle<Thought>>,
}

impl Thinker {
    /// Waits for a job to end, unless there is none. It is cancel-safe.
    pub(super) async fn next(&mut self) -> Option<Thought> {
        let jobs = [&mut self.best, &mut self.review, &mut self.pace].into_iter();
        let jobs: Vec<_> =
            jobs.filter(|job| job.is_some()).map(|job| finish(job).boxed()).collect();
        if jobs.is_empty() { None } else { futures::future::select_all(jobs).await.0 }
    }

    pub(super) fn is_choosing(&self) -> bool {
        self.best.is_some()
    }

    pub(super) fn review(&mut self, record: &Record) {
        let (game, record) = (self.game(&record.rules), record.clone());
        let review = move || Thought::Review(game.review(&record).ok().map(Box::new));
        self.review = Some(spawn_blocking(review));
    }

    pub(super) fn forget_review(&mut self) {
        self.review = None;
    }

    fn game(&mut self, rules: &Rules) -> Arc<LazyGame> {
        self.game.take_if(|(solved, _)| solved != rules);
        let owned = rules.clone();
        let unsolved =
            || (rules.clone(), Arc::new(LazyGame::new(Box::new(move || Game::new(&owned)))));
        self.game.get_or_insert_with(unsolved).1.clone()
    }
}

async fn finish(job: &mut Option<JoinHandle<Thought>>) -> Option<Thought> {
    let thought = job.as_mut()?.await;
    *job = None;
    Some(thought.unwrap_or_else(|stopped| std::panic::resume_unwind(stopped.into_panic())))
}

impl Driver {
    /// Works out the pace that suits a game, unless the user has set one.
    pub(super) fn take_up(&mut self, rules: &Rules) {
        self.show(Update::Pace(self.pace()));
        if self.settings.pace.is_none() {
            let game = self.thinker.game(rules);
            self.thinker.pace =
                Some(spawn_blocking(move || Thought::Pace(usual_pace(game.mean_turns()))));
        }
    }

    pub(super) fn ask_best(&mut self, index: usize, is_hint: bool) {
        let model = &self.participants[index].model;
        let Some((rules, board)) = model.question().filter(|_| !self.thinker.is_choosing()) else {
            return;
        };
        let (game, offered) = (self.thinker.game(rules), board.choices.clone());
        let (position, progress) = (model.position(), model.progress());
        self.thinker.best = Some(spawn_blocking(move || {
            // A board that the rules cannot give has no best choice, and will fail the check.
            let best = position.and_then(|position| game.best_choice(&position));
            let choice = best.filter(|best| offered.contains(best)).or(offered.first().copied());
            Thought::Best { index, progress, choice, is_hint }
        }));
    }

    pub(super) async fn use_thought(&mut self, thought: Thought) -> Result<(), Ending> {
        match thought {
            Thought::Best { index, progress, choice: Some(choice), is_hint }
                if progress == self.participants[index].model.progress() =>
            {
                if is_hint {
                    self.show(Update::Hint(choice));
                } else if self.settings.auto {
                    self.feed(index, Input::Command(Command::Choose(choice))).await?;
                }
            }
            Thought::Review(Some(review)) => self.show(Update::Review(review)),
            Thought::Pace(pace) => {
                self.usual_pace = pace;
                self.show(Update::Pace(self.pace()));
            }
            Thought::Best { .. } | Thought::Review(None) => {}
        }
        Ok(())
    }

    pub(super) async fn await_review(&mut self) {
        if let Some(Thought::Review(Some(review))) = finish(&mut self.thinker.review).await {
            self.show(Update::Review(review));
        }
    }
}
