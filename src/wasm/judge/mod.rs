//! The judge problems: checking an answer, drawing it, and writing ours.
//!
//! Large texts cross as `Blob`s, which pass between the page and its worker without being copied.

mod answer;
mod check;
mod paint;
