//! Why a request is not carried out, until it is put into the client's language.

use snl_room::Damaged;
use snl_room::wire::{Code, Refusal};
use snl_words::{Language, Message, message};

use crate::store::StoreError;

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Clone, Debug)]
pub enum Failure {
    /// The server's own reason.
    Server(Code, Message),
    /// The game's.
    Room(Refusal),
    /// What is wrong with a board.
    Studio(Box<snl_studio::Refusal>),
}

impl Failure {
    /// A mistake that only a program can make, and so is told in English.
    pub fn mistake(code: Code, text: impl ToString) -> Self {
        Self::Room(code.because(text))
    }

    pub fn busy() -> Self {
        Self::Server(Code::Busy, message!("server-busy"))
    }

    pub fn store_failed() -> Self {
        Self::Server(Code::StoreFailed, message!("server-store-failed"))
    }

    pub fn code(&self) -> Code {
        match self {
            Self::Server(code, _) => *code,
            Self::Room(refusal) => refusal.error,
            Self::Studio(refusal) => match refusal.error {
                snl_studio::Code::BadRequest => Code::BadRequest,
                snl_studio::Code::BadSetup => Code::BadSetup,
                snl_studio::Code::TooLarge => Code::TooLarge,
                snl_studio::Code::Busy => Code::Busy,
            },
        }
    }

    pub fn refusal(self, language: Language) -> Refusal {
        match self {
            Self::Server(code, message) => code.because(language.say(&message)),
            Self::Room(refusal) => refusal,
            Self::Studio(ref refusal) => self.code().because(refusal),
        }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Room(refusal)
    }
}

impl From<snl_studio::Refusal> for Failure {
    fn from(refusal: snl_studio::Refusal) -> Self {
        Self::Studio(refusal.into())
    }
}

impl From<StoreError> for Failure {
    /// The cause may name the operator's files and hosts, so it goes to the log alone.
    fn from(error: StoreError) -> Self {
        tracing::warn!(%error, "the database failed");
        Self::store_failed()
    }
}

impl From<Damaged> for Failure {
    fn from(damage: Damaged) -> Self {
        StoreError::from(damage).into()
    }
}
