//! Requests to one game on a server.

use std::{fs::File, io::Read, path::Path, sync::Arc, thread, time::Duration};

use anyhow::{Context, Result, anyhow, ensure};
use rustls::pki_types::{CertificateDer, pem::PemObject};
use rustls::{ClientConfig, RootCertStore, crypto::ring};
use serde::{Serialize, de::DeserializeOwned};
use snl_room::wire::{Code, Refusal};
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::{Agent, Body, http::Response};

use super::Link;

/// For a server to connect or answer.
pub const PATIENCE: Duration = Duration::from_secs(15);
/// A reply, or a message on the socket. The largest set-up takes a fifth of it.
pub const MAX_MESSAGE_BYTES: usize = 1 << 20;
/// Several times a bundle of all the public authorities.
const MAX_PEM_BYTES: u64 = 1 << 20;
const TRIES: u32 = 5;

#[derive(Clone)]
pub struct Api {
    pub link: Link,
    /// The same trust as `agent` has, for the socket.
    pub tls: Arc<ClientConfig>,
    agent: Agent,
}

impl Api {
    /// Trusts the authorities in the PEM file `authority`, or else the public ones.
    pub fn new(link: Link, authority: Option<&Path>) -> Result<Self> {
        let (mut store, mut roots) = (RootCertStore::empty(), RootCerts::WebPki);
        if let Some(path) = authority {
            let unreadable = || format!("cannot read a certificate from {path:?}; give a PEM file");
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
        // No redirect and no proxy: a key goes only where the link says, as the socket does.
        let config = Agent::config_builder()
            .max_redirects(0)
            .proxy(None)
            .http_status_as_error(false)
            .timeout_global(Some(PATIENCE))
            .tls_config(TlsConfig::builder().root_certs(roots).build());
        Ok(Self { link, tls: tls.into(), agent: config.build().into() })
    }

    /// Another game on the same server.
    pub fn sibling(&self, id: &str) -> Result<Self> {
        let link = self.link.sibling(id).context("the server named a game that cannot exist")?;
        Ok(Self { link, ..self.clone() })
    }

    pub fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        self.read(self.agent.get(self.link.api("http", path)).call())
    }

    pub fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        key: Option<&str>,
        body: &impl Serialize,
    ) -> Result<T> {
        let mut request = self.agent.post(self.link.api("http", path));
        if let Some(key) = key {
            request = request.header("Authorization", format!("Bearer {key}"));
        }
        self.read(request.send_json(body))
    }

    /// Posts what is safe to send twice, and tries again while the fault may pass.
    pub fn insist(&self, path: &str, key: &str, body: &impl Serialize) -> Result<()> {
        let passing = |error: &anyhow::Error| {
            matches!(code(error), None | Some(Code::StoreFailed | Code::Busy | Code::RateLimited))
        };
        for tried in 1.. {
            match self.post::<serde::de::IgnoredAny>(path, Some(key), body) {
                Err(error) if passing(&error) && tried < TRIES => thread::sleep(backoff(tried)),
                Err(error) => return Err(error),
                Ok(_) => break,
            }
        }
        Ok(())
    }

    fn read<T: DeserializeOwned>(&self, reply: Result<Response<Body>, ureq::Error>) -> Result<T> {
        let origin = self.link.origin("http");
        let mut reply = reply.map_err(|cause| {
            let fix = match cause.to_string().contains("certificate") {
                true => "if the server has its own authority, name its certificate with --ca",
                false => "check the link, and that the server is running",
            };
            anyhow!("cannot reach {origin}: {cause}; {fix}")
        })?;
        let status = reply.status();
        let body = reply.body_mut().with_config().limit(MAX_MESSAGE_BYTES as u64);
        let strange = |_| anyhow!("{origin} did not answer as snl does ({status}); check the link");
        if status.is_success() {
            return body.read_json().map_err(strange);
        }
        Err(body.read_json::<Refusal>().map_or_else(strange, Into::into))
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
