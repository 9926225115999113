//! What is wrong with a rule set, and where.

use std::fmt;

use crate::text::complaint;

/// Why a rule set was refused. For a file, the message begins with the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesError {
    /// The keys and indices that lead to the faulty value, such as `racers.1.dice`.
    pub(super) field: String,
    line: Option<usize>,
    cause: String,
}

impl RulesError {
    pub(super) fn new(cause: impl ToString) -> Self {
        Self { field: String::new(), line: None, cause: complaint(&cause) }
    }

    /// Says that the fault lies inside this key or index.
    pub(super) fn within(self, field: impl fmt::Display) -> Self {
        Self { field: format!("{field}.{}", self.field), ..self }
    }

    /// Says that the fault follows this much of the file's text.
    pub(super) fn after(self, text: &[u8]) -> Self {
        Self { line: Some(1 + text.iter().filter(|&&byte| byte == b'\n').count()), ..self }
    }

    /// What is wrong, without the line.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The line of the file on which the fault lies, counted from 1, if it lies on one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for RulesError {}
