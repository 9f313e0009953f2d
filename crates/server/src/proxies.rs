//! Who is asking, when a request may have come through proxies.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use axum::http::HeaderMap;
use ipnet::IpNet;

/// The address of a proxy, or a network of them.
#[derive(Debug, Clone, Copy)]
pub struct Proxy(IpNet);

impl FromStr for Proxy {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Proxy, Self::Err> {
        let text = text.trim();
        let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(|one| one.to_canonical().into()));
        network.map(Proxy).map_err(|_| "write an address or a network, such as 127.0.0.1 or 10.0.0.0/8")
    }
}

pub fn is_trusted(trusted: &[Proxy], address: IpAddr) -> bool {
    trusted.iter().any(|Proxy(network)| network.contains(&address.to_canonical()))
}

/// The address that a client's limits are counted under. One household or school has a whole IPv6 /64.
pub fn limited_as(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// The nearest sender that is not a trusted proxy.
///
/// Each proxy appends its own peer to `X-Forwarded-For`, so the list is read from the right, and only
/// for as long as the writer is trusted. What lies further left is the client's own invention.
pub fn client_address(trusted: &[Proxy], peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    let mut client = peer.to_canonical();
    while is_trusted(trusted, client)
        && let Some(sender) = hops.next().and_then(address)
    {
        client = sender.to_canonical();
    }
    client
}

/// Some proxies add the port.
fn address(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|socket: SocketAddr| socket.ip())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_trusted_proxies_are_believed() {
        let trusted = ["127.0.0.1", "10.0.0.0/8"].map(|proxy| proxy.parse().unwrap());
        for (peer, lines, client) in [
            ("192.0.2.9", &["192.0.2.1"][..], "192.0.2.9"),
            ("127.0.0.1", &[], "127.0.0.1"),
            ("127.0.0.1", &["192.0.2.1"], "192.0.2.1"),
            ("::ffff:127.0.0.1", &["[2001:db8::1]:443"], "2001:db8::1"),
            ("127.0.0.1", &["192.0.2.7, 192.0.2.1, 10.1.1.1"], "192.0.2.1"),
            ("127.0.0.1", &["192.0.2.7", "192.0.2.1:5000"], "192.0.2.1"),
            ("127.0.0.1", &["þ, 192.0.2.1"], "192.0.2.1"),
            ("127.0.0.1", &["192.0.2.7, unknown"], "127.0.0.1"),
        ] {
            let header =
                |line: &&str| ("x-forwarded-for".parse().unwrap(), line.as_bytes().try_into().unwrap());
            let headers: HeaderMap = lines.iter().map(header).collect();
            assert_eq!(client_address(&trusted, peer.parse().unwrap(), &headers).to_string(), client);
            assert_eq!(client_address(&[], "127.0.0.1".parse().unwrap(), &headers).to_string(), "127.0.0.1");
        }
    }
}
