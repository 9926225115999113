//! A database's URL, with `sslmode` and `sslrootcert` meaning what they do to `psql`.

use std::error::Error;
use std::sync::Arc;

use tokio_postgres::Config;
use tokio_postgres_rustls::MakeRustlsConnect;
use tokio_rustls::rustls::client::danger::{
    HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier,
};
use tokio_rustls::rustls::crypto::{self, WebPkiSupportedAlgorithms};
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use tokio_rustls::rustls::{
    self, ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme,
};
use url::form_urlencoded;

/// No error quotes the URL, as it may hold a password.
pub(super) fn settings(url: &str) -> Result<(Config, MakeRustlsConnect), Box<dyn Error>> {
    if !url.starts_with("postgres://") && !url.starts_with("postgresql://") {
        return Err("its URL is not like postgres://USER:PASSWORD@HOST/DATABASE".into());
    }
    // The driver knows neither of the two settings that call for a check.
    let (base, query) = url.rsplit_once('?').unwrap_or((url, ""));
    let (mut kept, mut authorities) = (Vec::new(), None);
    for (pair, (key, value)) in query.split('&').zip(form_urlencoded::parse(query.as_bytes())) {
        match (&*key, &*value) {
            ("sslrootcert", _) => authorities = Some(value.into_owned()),
            ("sslmode", "verify-ca" | "verify-full") => {
                authorities.get_or_insert_with(|| "system".into());
                kept.push("sslmode=require");
            }
            _ => kept.push(pair),
        }
    }
    let mut config: Config = format!("{base}?{}", kept.join("&")).parse()?;
    config.application_name("dicerace");

    let provider = Arc::new(crypto::aws_lc_rs::default_provider());
    let anybody = Arc::new(Anybody(provider.signature_verification_algorithms));
    let tls =
        ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions()?;
    let tls = match authorities {
        Some(file) => tls.with_root_certificates(roots(&file)?),
        None => tls.dangerous().with_custom_certificate_verifier(anybody),
    };
    Ok((config, MakeRustlsConnect::new(tls.with_no_client_auth())))
}

fn roots(file: &str) -> Result<RootCertStore, String> {
    let certificates = match file {
        "system" => Ok(rustls_native_certs::load_native_certs().certs),
        _ => CertificateDer::pem_file_iter(file).and_then(Iterator::collect),
    };
    let mut roots = RootCertStore::empty();
    roots
        .add_parsable_certificates(certificates.map_err(|it| format!("cannot read {file}: {it}"))?);
    Ok(roots)
}

/// Encrypts, without asking who is at the other end.
#[derive(Debug)]
struct Anybody(WebPkiSupportedAlgorithms);

impl ServerCertVerifier for Anybody {
    fn verify_server_cert(
        &self,
        _: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.0)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}
