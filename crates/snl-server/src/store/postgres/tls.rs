//! Whom to trust, by `sslmode` and the certificates that an address names.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{
    WebPkiSupportedAlgorithms, ring, verify_tls12_signature, verify_tls13_signature,
};
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime, pem::PemObject};
use rustls::server::ParsedCertificate;
use rustls::{ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};

use super::parameters::Parameters;

/// Takes the parameters of TLS out of `given`, and leaves an `sslmode` that the driver knows.
/// `folder` is where psql looks for the files that are not named.
pub fn configure(given: &mut Parameters, folder: Option<&Path>) -> Result<ClientConfig, String> {
    let usual = |name: &str| Some(folder?.join(name)).filter(|path| path.exists());
    let mut file = |key, name| given.remove(key).map(PathBuf::from).or_else(|| usual(name));
    let authority = file("sslrootcert", "root.crt");
    let (certificate, key) = (file("sslcert", "postgresql.crt"), file("sslkey", "postgresql.key"));
    let is_system = authority.as_deref() == Some("system".as_ref());
    let mode = given.remove("sslmode");
    let mode = mode.as_deref().unwrap_or(if is_system { "verify-full" } else { "prefer" });

    // A socket file never has TLS.
    let is_file = !given.contains_key("hostaddr")
        && given.get("host").is_some_and(|hosts| hosts.split(',').all(|it| it.starts_with('/')));
    let driver_mode = match mode {
        "disable" | "prefer" => mode,
        "require" | "verify-ca" | "verify-full" => "require",
        _ => {
            return Err("sslmode must be disable, prefer, require, verify-ca or verify-full".into());
        }
    };
    let is_off = is_file || mode == "disable";
    given.insert("sslmode".into(), if is_off { "disable" } else { driver_mode }.into());

    let roots = match (authority.filter(|_| !is_system), mode) {
        _ if is_off => None,
        (Some(_), _) if usual("root.crl").is_some() => {
            return Err("snl cannot check certificates against the file root.crl".into());
        }
        (Some(path), _) => {
            let mut roots = RootCertStore::empty();
            roots.add_parsable_certificates(certificates(&path, "sslrootcert")?);
            Some(roots)
        }
        (None, "verify-full") => Some(webpki_roots::TLS_SERVER_ROOTS.iter().cloned().collect()),
        (None, _) if is_system || mode == "verify-ca" => {
            return Err("give sslrootcert a file, or use sslmode=verify-full".into());
        }
        (None, _) => None,
    };
    #[allow(deprecated, reason = "it lacks post-quantum key exchange, but builds much sooner")]
    let provider = ring::default_provider();
    let algorithms = provider.signature_verification_algorithms;
    let trust = Trust { roots, checks_name: mode == "verify-full", algorithms };
    let config = ClientConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .expect("ring has the default versions")
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(trust));
    let Some(certificate) = certificate.filter(|_| !is_off) else {
        return Ok(config.with_no_client_auth());
    };
    let key = key.and_then(|path| PrivateKeyDer::from_pem_file(path).ok());
    let key = key.ok_or("give sslkey a PEM file that holds a key with no passphrase")?;
    (config.with_client_auth_cert(certificates(&certificate, "sslcert")?, key))
        .map_err(|error| format!("sslcert and sslkey cannot be used: {error}"))
}

fn certificates(path: &Path, parameter: &str) -> Result<Vec<CertificateDer<'static>>, String> {
    let found =
        CertificateDer::pem_file_iter(path).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let found = found.ok().filter(|certificates| !certificates.is_empty());
    found.ok_or_else(|| format!("give {parameter} a PEM file that holds a certificate"))
}

/// As in psql, the signer is checked whenever there are roots, and the name only by `verify-full`.
#[derive(Debug)]
struct Trust {
    roots: Option<RootCertStore>,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Trust {
    fn verify_server_cert(
        &self,
        own: &CertificateDer,
        chain: &[CertificateDer],
        name: &ServerName,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if let Some(roots) = &self.roots {
            let own = ParsedCertificate::try_from(own)?;
            verify_server_cert_signed_by_trust_anchor(
                &own,
                roots,
                chain,
                now,
                self.algorithms.all,
            )?;
            if self.checks_name {
                verify_server_name(&own, name)?;
            }
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls12_signature(message, certificate, signed, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls13_signature(message, certificate, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
