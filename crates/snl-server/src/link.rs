//! The address at which other people can reach this server.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use axum::http::uri::Authority;
use fast_qr::{ECL, QRBuilder, QRCode};

use snl_room::wire::Share;

pub struct Links {
    pub listening: SocketAddr,
    /// The operator's word for it, without a closing slash.
    pub public_url: Option<String>,
}

impl Links {
    /// The start page as others would reach it, given the origin that a client used, if any.
    pub fn origin(&self, used: Option<(&str, Authority)>) -> Share {
        let shared = |url| Share { url, loopback: false };
        if let Some(url) = &self.public_url {
            return shared(url.clone());
        }
        match (used, self.outer_addresses().first()) {
            (Some((scheme, host)), _) if !is_local(&host) => shared(format!("{scheme}://{host}")),
            (_, Some(address)) => shared(format!("http://{address}")),
            (Some((scheme, host)), _) => {
                Share { url: format!("{scheme}://{host}"), loopback: true }
            }
            (None, None) => {
                Share { url: format!("http://{}", self.local_address()), loopback: true }
            }
        }
    }

    /// Where a browser on this machine finds the server.
    pub fn local_address(&self) -> SocketAddr {
        match self.listening.ip() {
            any if any.is_unspecified() => (Ipv4Addr::LOCALHOST, self.listening.port()).into(),
            _ => self.listening,
        }
    }

    /// Where other devices find it, the likeliest first.
    pub fn outer_addresses(&self) -> Vec<SocketAddr> {
        let mut addresses = vec![self.listening.ip()];
        if self.listening.ip().is_unspecified() {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
            let usable = interfaces.filter(|it| it.is_oper_up() && !it.is_link_local());
            addresses = usable.map(|it| it.ip()).filter(IpAddr::is_ipv4).collect();
        }
        addresses.retain(|address| !address.is_loopback());
        // Homes use 192.168 and offices 10; 172.16 is most often a bridge to containers.
        addresses.sort_by_key(|address| match address {
            IpAddr::V4(four) if four.is_private() => {
                [192, 10, 172].iter().position(|&first| first == four.octets()[0])
            }
            _ => Some(3),
        });
        addresses.into_iter().map(|address| (address, self.listening.port()).into()).collect()
    }
}

fn is_local(authority: &Authority) -> bool {
    let host = authority.host().trim_matches(['[', ']']).to_ascii_lowercase();
    host.rsplit('.').next() == Some("localhost")
        || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback() || ip.is_unspecified())
}

/// `None` if the link is too long for a QR code.
pub fn qr_code(url: &str) -> Option<QRCode> {
    QRBuilder::new(url).ecl(ECL::M).build().ok()
}
