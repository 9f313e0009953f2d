//! The addresses at which other devices can reach a server.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};

/// The URLs of a server that listens on `listening`, the likeliest to work first. None for loopback.
pub fn network_urls(listening: SocketAddr) -> Vec<String> {
    let addresses = match listening.ip() {
        address if address.is_loopback() => Vec::new(),
        address if address.is_unspecified() => {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
            let all = interfaces.iter().map(if_addrs::Interface::ip);
            best_first(all.filter(|&each| accepts(address, each)), routed_address())
        }
        address => vec![address],
    };
    addresses
        .into_iter()
        .map(|address| format!("http://{}/", SocketAddr::new(address, listening.port())))
        .collect()
}

/// Connecting a UDP socket sends nothing, but makes the system choose a route. The address that it names
/// is kept for documentation, so only the default route leads there.
fn routed_address() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// A socket on `[::]` takes IPv4 too, except on Windows.
fn accepts(listening: IpAddr, address: IpAddr) -> bool {
    listening.is_ipv4() == address.is_ipv4() || (listening.is_ipv6() && !cfg!(windows))
}

/// `routed` is the address by which this computer reaches the internet, and so most likely the phones.
fn best_first(addresses: impl Iterator<Item = IpAddr>, routed: Option<IpAddr>) -> Vec<IpAddr> {
    let mut usable: Vec<IpAddr> = addresses.filter(|&address| is_usable(address)).collect();
    usable.sort_by_key(|&address| (Some(address) != routed, preference(address), address));
    usable.dedup();
    usable
}

/// An adapter with no network gives itself a link-local address, which no phone can reach.
fn is_usable(address: IpAddr) -> bool {
    let is_link_local = match address {
        IpAddr::V4(address) => address.is_link_local(),
        IpAddr::V6(address) => address.is_unicast_link_local(),
    };
    !is_link_local && !address.is_loopback() && !address.is_unspecified()
}

/// Lower is better. Home routers hand out 192.168; the other private ranges are often a VPN's or Docker's.
fn preference(address: IpAddr) -> u8 {
    match address {
        IpAddr::V4(address) if matches!(address.octets(), [192, 168, ..]) => 0,
        IpAddr::V4(address) if address.is_private() => 1,
        IpAddr::V4(_) => 2,
        IpAddr::V6(_) => 3,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ordered(addresses: &str, routed: &str) -> String {
        let addresses = addresses.split(' ').map(|address| address.parse().unwrap());
        best_first(addresses, routed.parse().ok()).iter().map(IpAddr::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_routed_address_comes_first_and_then_a_home_networks() {
        let all = "127.0.0.1 fd00::5 172.17.0.1 100.64.0.9 192.168.1.5 10.0.0.7 192.168.1.5";
        assert_eq!(ordered(all, "10.0.0.7"), "10.0.0.7 192.168.1.5 172.17.0.1 100.64.0.9 fd00::5");
        assert_eq!(ordered(all, "none"), "192.168.1.5 10.0.0.7 172.17.0.1 100.64.0.9 fd00::5");
    }

    #[test]
    fn a_link_local_address_is_never_offered() {
        assert_eq!(ordered("169.254.7.7 fe80::1 192.168.1.5", "169.254.7.7"), "192.168.1.5");
        assert_eq!(ordered("169.254.7.7 fe80::1 ::1", "169.254.7.7"), "");
    }

    #[test]
    fn a_named_address_is_the_only_one_and_loopback_has_none() {
        assert_eq!(network_urls("[fd00::5]:7427".parse().unwrap()), ["http://[fd00::5]:7427/"]);
        assert!(network_urls("127.0.0.1:7427".parse().unwrap()).is_empty());
    }
}
