//! Reaching a server's port: directly or through a proxy, and with or without TLS.

use hyper::Uri;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::client::legacy::connect::proxy::Tunnel;
use hyper_util::client::proxy::matcher::Matcher;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio_rustls::rustls::pki_types::{CertificateDer, ServerName};
use tower_service::Service;

use super::address::Address;
use super::error::unreachable;
use super::{Error, tls};

/// A TCP connection, or TLS over one.
pub(super) trait Transport: AsyncRead + AsyncWrite + Send + Unpin {}

impl<T: AsyncRead + AsyncWrite + Send + Unpin> Transport for T {}

pub(super) async fn dial(
    address: &Address,
    authorities: &[CertificateDer<'static>],
) -> Result<Box<dyn Transport>, Error> {
    let tcp = reach(address).await.map_err(|cause| unreachable(address, cause))?;
    if !address.is_tls() {
        return Ok(Box::new(tcp));
    }
    let name = ServerName::try_from(address.host().to_owned());
    let name = name.map_err(|cause| unreachable(address, cause))?;
    let connector = tls::connector(authorities).map_err(|cause| unreachable(address, cause))?;
    let stream = connector.connect(name, tcp).await;
    Ok(Box::new(stream.map_err(|cause| unreachable(address, tls::explain(&cause)))?))
}

/// The connector tries IPv4 as well if IPv6 has not answered within 300 ms.
async fn reach(address: &Address) -> Result<TcpStream, String> {
    let origin = address.origin().parse::<Uri>().map_err(|error| error.to_string())?;
    let mut direct = HttpConnector::new();
    direct.enforce_http(false);
    direct.set_nodelay(true);
    let proxy = Matcher::from_env().intercept(&origin).filter(|_| !address.is_loopback());
    let Some(proxy) = proxy else {
        let stream = direct.call(origin).await.map_err(|error| first_cause(&error))?;
        return Ok(stream.into_inner());
    };
    let name = proxy.uri().authority().map(ToString::to_string).unwrap_or_default();
    if proxy.uri().scheme_str() != Some("http") {
        return Err(format!("the proxy {name} is not an http:// one"));
    }
    // A WebSocket needs a tunnel even for plain HTTP.
    let mut tunnel = Tunnel::new(proxy.uri().clone(), direct);
    if let Some(credentials) = proxy.basic_auth() {
        tunnel = tunnel.with_auth(credentials.clone());
    }
    let stream = tunnel.call(origin).await;
    let stream = stream.map_err(|it| format!("the proxy {name} failed: {}", first_cause(&it)))?;
    Ok(stream.into_inner())
}

fn first_cause(error: &(dyn std::error::Error + 'static)) -> String {
    error.source().map_or_else(|| error.to_string(), first_cause)
}
