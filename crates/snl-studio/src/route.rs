//! Every request, declared once.

use crate::{Refusal, Request, SETUP_BYTES, design, menus, preview};

/// How much processor time a request may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// Next to none.
    Free,
    /// About a tenth of a second. The maker sends one for every change.
    Light,
    /// About a second.
    Heavy,
}

type Handler = fn(&Request) -> Result<String, Refusal>;

/// One request of the API.
#[derive(Debug)]
pub struct Route {
    /// What follows `/api/`.
    pub path: &'static str,
    /// `GET` or `POST`.
    pub method: &'static str,
    /// The work that it takes.
    pub cost: Cost,
    /// The limit of its body.
    pub most_bytes: usize,
    /// Whether the same query, body and language always get the same reply.
    pub repeatable: bool,
    /// Whether playing does without it, so that only a build with the `files` feature answers it.
    pub is_for_making: bool,
    handler: Handler,
}

/// A route that is listed in every build, so that a worker knows to load the other one.
macro_rules! with_files {
    ($name:ident, $cost:expr, $most_bytes:expr) => {{
        #[cfg(feature = "files")]
        let handler: Handler = crate::files::$name;
        #[cfg(not(feature = "files"))]
        let handler: Handler = left_out;
        Route::post(stringify!($name), $cost, $most_bytes, handler).for_making()
    }};
}

fn left_out(request: &Request) -> Result<String, Refusal> {
    Err(request.malformed("this build has only what playing needs"))
}

/// All the requests.
pub const ROUTES: &[Route] = &[
    Route::get("words", menus::words),
    Route::get("boards", menus::boards),
    Route::get("choices", menus::choices),
    Route::post("preview", Cost::Light, SETUP_BYTES, preview::preview),
    Route::post("review", Cost::Light, SETUP_BYTES, preview::review).for_making(),
    Route::post("effects", Cost::Heavy, SETUP_BYTES, preview::effects).for_making(),
    Route::post("design", Cost::Heavy, 4096, design::design).seeded().for_making(),
    Route::post("fit", Cost::Heavy, SETUP_BYTES, design::fit).seeded().for_making(),
    with_files!(read, Cost::Heavy, snl_files::MAX_BYTES),
    with_files!(questions, Cost::Heavy, snl_files::MAX_BYTES),
    with_files!(labels, Cost::Heavy, snl_files::MAX_BYTES),
    with_files!(write, Cost::Light, SETUP_BYTES),
    with_files!(kit, Cost::Heavy, SETUP_BYTES),
];

impl Route {
    /// The route at `path`, which is what follows `/api/`.
    pub fn find(path: &str) -> Option<&'static Self> {
        ROUTES.iter().find(|route| route.path == path)
    }

    /// The reply, as JSON.
    pub fn answer(&self, request: &Request) -> Result<String, Refusal> {
        if request.body.len() > self.most_bytes {
            return Err(self.too_large(request.language));
        }
        let reply = (self.handler)(request);
        // Stopped work may have left figures out, and must not be taken for the reply.
        request.unless_stopped()?;
        reply
    }

    /// The refusal of a body past the limit, for a shell that stops receiving it.
    pub fn too_large(&self, language: snl_words::Language) -> Refusal {
        let message = snl_words::message!("studio-too-large", kilobytes = self.most_bytes / 1000);
        Refusal::new(crate::Code::TooLarge, language.say(&message))
    }

    const fn post(path: &'static str, cost: Cost, most_bytes: usize, handler: Handler) -> Self {
        let (method, repeatable, is_for_making) = ("POST", true, false);
        Self { path, method, cost, most_bytes, repeatable, is_for_making, handler }
    }

    const fn get(path: &'static str, handler: Handler) -> Self {
        Self { method: "GET", ..Self::post(path, Cost::Free, 0, handler) }
    }

    const fn for_making(self) -> Self {
        let handler = if cfg!(feature = "files") { self.handler } else { left_out };
        Self { is_for_making: true, handler, ..self }
    }

    const fn seeded(self) -> Self {
        Self { repeatable: false, ..self }
    }
}
