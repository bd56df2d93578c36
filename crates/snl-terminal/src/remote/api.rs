//! Requests to one game on a server.

use std::path::{Path, PathBuf};
use std::{fs::File, io::Read, sync::Arc, thread, time::Duration};

use anyhow::{Context, Result, anyhow, ensure};
use rustls::pki_types::{CertificateDer, pem::PemObject};
use rustls::{ClientConfig, RootCertStore, crypto::ring};
use serde::{Serialize, de::DeserializeOwned};
use snl_core::Draft;
use snl_room::wire::{Action, Code, Created, Refusal};
use snl_words::{Language, message};
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::{Agent, Body, RequestBuilder, http::Response};

use super::{Link, bounded};

/// For a server to connect or answer.
pub const PATIENCE: Duration = Duration::from_secs(15);
/// A message on the socket.
pub const MAX_MESSAGE_BYTES: usize = 1 << 20;
/// A reply, which may be a whole record.
const MAX_REPLY_BYTES: u64 = 64 << 20;
/// Several times a bundle of all the public authorities.
const MAX_PEM_BYTES: u64 = 1 << 20;
const TRIES: u32 = 5;

/// A client of one game, or of the server that is to make it.
#[derive(Clone)]
pub struct Api {
    pub(super) link: Link,
    pub(super) language: Language,
    /// All that this device holds. The room takes whichever allows a request.
    pub(super) keys: Vec<String>,
    pub(super) authority: Option<PathBuf>,
    /// The same trust as `agent` has, for the socket.
    pub(super) tls: Arc<ClientConfig>,
    pub(super) agent: Agent,
}

impl Api {
    /// Trusts the authorities in the PEM file `authority`, or else the public ones.
    pub fn new(link: Link, authority: Option<&Path>, language: Language) -> Result<Self> {
        let (mut store, mut roots) = (RootCertStore::empty(), RootCerts::WebPki);
        if let Some(path) = authority {
            let unreadable = || message!("term-no-certificate", file = format!("{path:?}"));
            let pem = File::open(path).with_context(unreadable)?.take(MAX_PEM_BYTES);
            let certificates: Result<Vec<_>, _> = CertificateDer::pem_reader_iter(pem).collect();
            let certificates = certificates.with_context(unreadable)?;
            roots = certificates.iter().map(|der| Certificate::from_der(der).to_owned()).into();
            ensure!(store.add_parsable_certificates(certificates).0 > 0, unreadable());
        } else {
            store.extend(webpki_roots::TLS_SERVER_ROOTS.iter().cloned());
        }
        #[allow(deprecated, reason = "ring has no post-quantum keys, and builds far sooner")]
        let tls = ClientConfig::builder_with_provider(ring::default_provider().into())
            .with_safe_default_protocol_versions()?
            .with_root_certificates(store)
            .with_no_client_auth();
        let provider = Arc::clone(tls.crypto_provider());
        let trust =
            TlsConfig::builder().root_certs(roots).unversioned_rustls_crypto_provider(provider);
        // No redirect and no proxy: a key goes only where the link says, as the socket does.
        let config = Agent::config_builder()
            .max_redirects(0)
            .proxy(None)
            .http_status_as_error(false)
            .timeout_global(Some(PATIENCE))
            .tls_config(trust.build());
        let authority = authority.map(std::path::absolute).transpose()?;
        let (keys, tls, agent) = (Vec::new(), tls.into(), config.build().into());
        Ok(Self { link, language, keys, authority, tls, agent })
    }

    /// Another game on the same server.
    pub(super) fn sibling(&self, id: &str) -> Result<Self> {
        let link = self.link.sibling(id).ok_or_else(|| self.strange("200 OK"))?;
        Ok(Self { link, keys: Vec::new(), ..self.clone() })
    }

    pub(super) fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        self.parse(&self.download(path)?)
    }

    pub(super) fn download(&self, path: &str) -> Result<Vec<u8>> {
        self.read(self.signed(self.agent.get(self.link.api("http", path))).call())
    }

    pub(super) fn create(&self, setup: &Draft) -> Result<Created> {
        self.post(&format!("{}/api/games", self.link.origin("http")), setup, 1)
    }

    pub(super) fn act<T: DeserializeOwned>(&self, action: &Action) -> Result<T> {
        self.post(&self.link.api("http", &format!("/{}", action.name())), &action.body(), TRIES)
    }

    /// Tries again while the fault may pass. The server acts once, however often it hears it.
    fn post<T: DeserializeOwned>(&self, url: &str, body: &impl Serialize, tries: u32) -> Result<T> {
        let passing = |error: &anyhow::Error| {
            matches!(code(error), None | Some(Code::StoreFailed | Code::Busy | Code::RateLimited))
        };
        let (once, mut tried) = (random()?, 0);
        loop {
            tried += 1;
            let request = self.signed(self.agent.post(url)).header("Idempotency-Key", &once);
            match self.read(request.send_json(body)) {
                Err(error) if passing(&error) && tried < tries => thread::sleep(backoff(tried)),
                reply => return self.parse(&reply?),
            }
        }
    }

    fn signed<B>(&self, request: RequestBuilder<B>) -> RequestBuilder<B> {
        let request = request.query("language", self.language.code());
        match self.keys.join(".") {
            keys if keys.is_empty() => request,
            keys => request.header("Authorization", format!("Bearer {keys}")),
        }
    }

    fn read(&self, reply: Result<Response<Body>, ureq::Error>) -> Result<Vec<u8>> {
        let unreachable = |cause: ureq::Error| {
            let (server, cause) = (self.link.origin("http"), bounded(&cause.to_string()));
            anyhow!(match cause.contains("certificate") {
                true => message!("term-untrusted", server = server, cause = cause),
                false => message!("term-unreachable", server = server, cause = cause),
            })
        };
        let mut reply = reply.map_err(unreachable)?;
        let body = reply.body_mut().with_config().limit(MAX_REPLY_BYTES).read_to_vec();
        let (status, body) = (reply.status(), body.map_err(unreachable)?);
        if status.is_success() {
            return Ok(body);
        }
        let mut refusal: Refusal =
            serde_json::from_slice(&body).map_err(|_| self.strange(status))?;
        refusal.message = bounded(&refusal.message);
        Err(refusal.into())
    }

    fn parse<T: DeserializeOwned>(&self, body: &[u8]) -> Result<T> {
        serde_json::from_slice(body).map_err(|_| self.strange("200 OK"))
    }

    fn strange(&self, status: impl ToString) -> anyhow::Error {
        anyhow!(message!(
            "term-not-snl",
            server = self.link.origin("http"),
            status = status.to_string()
        ))
    }
}

/// The server's reason, if it was the server that refused.
pub fn code(error: &anyhow::Error) -> Option<Code> {
    Some(error.downcast_ref::<Refusal>()?.error)
}

/// How long to wait after so many failures in a row.
pub fn backoff(failures: u32) -> Duration {
    Duration::from_millis(125 << failures.min(5))
}

/// 32 hexadecimal digits that nobody can guess.
pub fn random() -> Result<String> {
    let mut random = [0; 16];
    getrandom::fill(&mut random).map_err(|cause| anyhow!(cause))?;
    Ok(format!("{:032x}", u128::from_be_bytes(random)))
}
