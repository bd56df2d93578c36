//! The server's API without a server. A worker holds an [`Engine`] and passes each call to it.
//!
//! The engine keeps nothing. The page's `site/games.js` does what a server does for each change: it
//! asks for a decision, stores the entry, and only then has it applied and told.

mod call;
mod game;

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use serde_json::{Value, json};
use snl_studio::Route;
use snl_words::Language;
use wasm_bindgen::prelude::wasm_bindgen;

use call::{Answer, Asked, Call, Refused, reply};
use game::OpenGame;

/// The games that are open, by the names that the caller gave them.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    games: HashMap<String, OpenGame>,
}

#[wasm_bindgen]
impl Engine {
    /// An engine with no games.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Answers a call, which is JSON, with JSON. `body` is that of the request, if it is for one.
    pub fn call(&mut self, call: &str, body: &[u8]) -> String {
        let call = serde_json::from_str(call).map_err(Refused::failure);
        let answer = call.and_then(|call| self.answer(call, body));
        answer.unwrap_or_else(|Refused(refusal)| reply(&refusal)).to_string()
    }
}

impl Engine {
    fn answer(&mut self, call: Call, body: &[u8]) -> Answer {
        match call {
            Call::Routes => Ok(routes()),
            Call::Language(wanted) => {
                Ok(json!(wanted.iter().find_map(|code| Language::find(code)).unwrap_or_default()))
            }
            Call::Words { language, source } => {
                Language::find(&language).inspect(|language| language.supply(source));
                Ok(json!({}))
            }
            Call::Studio(asked) => studio(&asked, body),
            Call::Create(asked) => game::create(&asked, body),
            Call::Open { name, head } => {
                self.games.insert(name, OpenGame::new(head)?);
                Ok(json!({}))
            }
            Call::Close { name } => Ok(json!({ "was_open": self.games.remove(&name).is_some() })),
            Call::Game { name, job } => {
                let game = self.games.get_mut(&name);
                game.ok_or_else(|| Refused::failure("no such game is open"))?.answer(job, body)
            }
        }
    }
}

/// Which worker each of the studio's paths is for, so that nothing slow holds up a game.
fn routes() -> Value {
    let worker = |route: &Route| match route.cost {
        _ if !route.is_for_making => "play",
        snl_studio::Cost::Heavy => "heavy",
        _ => "light",
    };
    snl_studio::ROUTES.iter().map(|route| (route.path, worker(route))).collect()
}

fn studio(asked: &Asked, body: &[u8]) -> Answer {
    let route = Route::find(&asked.path).ok_or_else(|| Refused::failure("no such path"))?;
    let seed = asked.random[..6].iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte));
    let (query, language, stop) = (&*asked.query, asked.language(), &AtomicBool::new(false));
    let body = route.answer(&snl_studio::Request { query, body, language, stop, seed })?;
    Ok(reply(&snl_room::Reply { body, ..snl_room::Reply::json(200, &()) }))
}
