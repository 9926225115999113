//! The addresses under which guests can reach this machine.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

/// How the names of VPN tunnels, container bridges and virtual machines' networks start.
const VIRTUAL: [&str; 24] = [
    "br-",
    "bridge",
    "cali",
    "cni",
    "docker",
    "flannel",
    "ham",
    "incus",
    "lxc",
    "lxd",
    "nordlynx",
    "podman",
    "ppp",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "virtualbox",
    "vm",
    "wg",
    "zt",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Interface {
    pub(super) name: String,
    pub(super) ip: IpAddr,
    point_to_point: bool,
}

/// The interfaces on which a server on `listen` is reached from outside, the likeliest first.
///
/// It is empty if `listen` names a single address.
pub(super) fn interfaces(listen: SocketAddr) -> Vec<Interface> {
    if !listen.ip().is_unspecified() {
        return Vec::new();
    }
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(|interface| {
        use if_addrs::IfOperStatus::{Unknown, Up};
        matches!(interface.oper_status, Up | Unknown)
    });
    let all = all.map(|it| Interface { ip: it.ip(), point_to_point: it.is_p2p(), name: it.name });
    rank(all.collect(), listen.is_ipv6())
}

/// Where this machine itself reaches a server on `listen`.
pub(super) fn local(listen: SocketAddr) -> SocketAddr {
    let ip = match listen.ip() {
        IpAddr::V4(ip) if ip.is_unspecified() => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(ip) if ip.is_unspecified() => Ipv6Addr::LOCALHOST.into(),
        ip => ip,
    };
    SocketAddr::new(ip, listen.port())
}

fn rank(mut interfaces: Vec<Interface>, with_ipv6: bool) -> Vec<Interface> {
    interfaces.retain(|Interface { ip, .. }| {
        // A browser cannot open a link-local IPv6 address.
        let usable = !matches!(ip, IpAddr::V6(ip) if !with_ipv6 || ip.is_unicast_link_local());
        usable && !ip.is_loopback() && !ip.is_unspecified()
    });
    interfaces.sort_by_key(|Interface { name, ip, point_to_point }| {
        let name = name.to_ascii_lowercase();
        let is_virtual = *point_to_point || VIRTUAL.iter().any(|start| name.starts_with(start));
        let (self_assigned, kind) = match ip {
            IpAddr::V4(ip) if ip.octets().starts_with(&[192, 168]) => (false, 0),
            IpAddr::V4(ip) if ip.is_private() => (false, 1),
            IpAddr::V4(ip) => (ip.is_link_local(), 2),
            IpAddr::V6(_) => (false, 3),
        };
        (self_assigned, is_virtual, kind)
    });
    interfaces
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked(with_ipv6: bool) -> Vec<String> {
        let interfaces = [
            ("lo", "127.0.0.1", false),
            ("eth1", "169.254.3.3", false),
            ("docker0", "172.17.0.1", false),
            ("office", "10.8.0.2", true),
            ("virbr0", "192.168.122.1", false),
            ("wlan0", "fe80::1", false),
            ("wlan0", "2001:db8::5", false),
            ("wlan0", "10.0.0.5", false),
            ("eth2", "0.0.0.0", false),
        ]
        .map(|(name, ip, point_to_point)| Interface {
            name: name.into(),
            ip: ip.parse().unwrap(),
            point_to_point,
        });
        rank(interfaces.into(), with_ipv6).iter().map(|it| it.ip.to_string()).collect()
    }

    #[test]
    fn the_lan_comes_before_tunnels_and_bridges() {
        let others = ["192.168.122.1", "172.17.0.1", "10.8.0.2", "169.254.3.3"];
        assert_eq!(ranked(false), [&["10.0.0.5"][..], &others].concat());
        assert_eq!(ranked(true), [&["10.0.0.5", "2001:db8::5"][..], &others].concat());
    }

    #[test]
    fn the_unspecified_address_is_never_given_out() {
        assert_eq!(local("0.0.0.0:7420".parse().unwrap()).to_string(), "127.0.0.1:7420");
        assert_eq!(local("[::]:7420".parse().unwrap()).to_string(), "[::1]:7420");
    }
}
