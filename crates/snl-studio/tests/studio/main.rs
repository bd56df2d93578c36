//! The API as a shell sees it: bytes in, JSON out.

mod boards;
mod files;

use std::sync::atomic::AtomicBool;

use serde_json::Value;
use snl_studio::{Refusal, Request, Route};
use snl_words::Language;

fn send(address: &str, body: &[u8], stop: bool) -> Result<Value, Refusal> {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let stop = &AtomicBool::new(stop);
    let request = Request { query, body, language: Language::ENGLISH, stop, seed: 7 };
    Route::find(path).unwrap().answer(&request).map(|json| serde_json::from_str(&json).unwrap())
}

fn get(address: &str) -> Value {
    send(address, b"", false).unwrap()
}

fn post(address: &str, body: impl ToString) -> Value {
    send(address, body.to_string().as_bytes(), false).unwrap()
}

fn refused(address: &str, body: impl ToString) -> Refusal {
    send(address, body.to_string().as_bytes(), false).unwrap_err()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}
