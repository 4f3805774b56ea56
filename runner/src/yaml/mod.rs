//! YAML, as case files need it: every scalar is the text that was typed, and every node has a line.
//!
//! `serde_yaml` has no lines, turns `1.50` into a number and expands aliases without bound, so it
//! only writes. Reading is an event walk with `saphyr-parser`.

mod deserialize;
mod tree;

use std::fmt;

use serde::Serialize;

pub(crate) use tree::{Node, parse};

/// A mistake in a document. The line is filled in by the innermost node that the error passes.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub(crate) struct Error {
    pub line: Option<usize>,
    pub message: String,
}

impl Error {
    pub fn at(line: usize, message: impl fmt::Display) -> Self {
        Self { line: Some(line), message: message.to_string() }
    }
}

pub(crate) fn write(value: &impl Serialize) -> String {
    serde_yaml::to_string(value).expect("a case is made of texts, lists and maps")
}
