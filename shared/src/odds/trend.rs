//! A short cut for value iteration. Once each sweep only repeats the last one's changes on a
//! smaller scale, all the sweeps to come are a geometric series, which can be added at once.

/// How one figure of each position in a group has been changing.
pub(super) struct Trend {
    changes: Vec<f64>,
    /// Sums over the positions: of this sweep's change squared, of the last one's, and of the two
    /// multiplied.
    now: f64,
    before: f64,
    both: f64,
}

impl Trend {
    pub(super) fn new(positions: usize) -> Self {
        Self { changes: vec![0.0; positions], now: 0.0, before: 0.0, both: 0.0 }
    }

    #[inline(always)]
    pub(super) fn note(&mut self, index: usize, change: f64) {
        self.now += change * change;
        self.both += change * std::mem::replace(&mut self.changes[index], change);
    }

    /// Ends a sweep. If it followed the trend, gives what is still to be added at each position.
    pub(super) fn rest(&mut self) -> Option<impl Iterator<Item = f64>> {
        let Self { now, before, both, .. } = *self;
        let ratio = both / before;
        // What the trend does not explain is magnified too, and must still come out smaller.
        let is_steady = ratio.abs() < 1.0 && now - ratio * both < now * (1.0 - ratio).powi(2) / 4.0;
        (self.now, self.both, self.before) = (0.0, 0.0, if is_steady { 0.0 } else { now });
        is_steady.then(|| self.changes.iter().map(move |change| change * ratio / (1.0 - ratio)))
    }
}
