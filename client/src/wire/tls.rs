//! Which servers are trusted.

use std::io;
use std::sync::Arc;

use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::client::danger::{
    HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier,
};
use tokio_rustls::rustls::client::{WebPkiServerVerifier, verify_server_name};
use tokio_rustls::rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use tokio_rustls::rustls::server::ParsedCertificate;
use tokio_rustls::rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
    crypto,
};

/// Trusts the system's certificate authorities and these certificates.
pub(super) fn connector(
    added: &[CertificateDer<'static>],
) -> Result<TlsConnector, Box<dyn std::error::Error + Send + Sync>> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    roots.add_parsable_certificates(added.iter().cloned());
    // The provider is named, as the default one panics in a program that links two.
    let provider = Arc::new(crypto::aws_lc_rs::default_provider());
    let usual = WebPkiServerVerifier::builder_with_provider(roots.into(), provider.clone()).build();
    let usual = usual.map_err(|_| format!("this system trusts no certificate. {ADVICE}"))?;
    let config = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(Verifier { usual, added: added.to_vec() }))
        .with_no_client_auth();
    Ok(Arc::new(config).into())
}

const ADVICE: &str = "To trust the server's certificate or its authority, name that file with --ca";

/// Why a handshake failed, with advice where trusting a certificate would help.
pub(super) fn explain(error: &io::Error) -> String {
    match error.get_ref().and_then(|cause| cause.downcast_ref()) {
        Some(Error::InvalidCertificate(why))
            if *why == CertificateError::UnknownIssuer || is_an_authority(why) =>
        {
            format!("its certificate is not trusted. {ADVICE}")
        }
        _ => error.to_string(),
    }
}

/// The usual checks, except that a server may show the very certificate that was added.
///
/// `openssl req -x509` marks its certificates as authorities, which the usual checks refuse as a
/// server's own. Whoever holds the key of a trusted authority could sign any certificate anyway.
#[derive(Debug)]
struct Verifier {
    usual: Arc<WebPkiServerVerifier>,
    added: Vec<CertificateDer<'static>>,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        shown: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        match self.usual.verify_server_cert(shown, intermediates, name, ocsp, now) {
            // The dates have been checked by then, and the name has not.
            Err(Error::InvalidCertificate(why))
                if is_an_authority(&why) && self.added.iter().any(|added| added == shown) =>
            {
                check_name(shown, name).map(|()| ServerCertVerified::assertion())
            }
            verdict => verdict,
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.usual.verify_tls12_signature(message, certificate, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.usual.verify_tls13_signature(message, certificate, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.usual.supported_verify_schemes()
    }
}

fn is_an_authority(why: &CertificateError) -> bool {
    let CertificateError::Other(other) = why else { return false };
    matches!(other.0.downcast_ref(), Some(webpki::Error::CaUsedAsEndEntity))
}

/// A certificate that lists hosts must list this one. Without `-addext`, OpenSSL lists none.
fn check_name(certificate: &CertificateDer<'_>, name: &ServerName<'_>) -> Result<(), Error> {
    match verify_server_name(&ParsedCertificate::try_from(certificate)?, name) {
        Err(Error::InvalidCertificate(CertificateError::NotValidForNameContext {
            presented,
            ..
        })) if presented.is_empty() => Ok(()),
        verdict => verdict,
    }
}
