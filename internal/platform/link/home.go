package link

import (
	"net"
	"net/netip"
	"slices"
)

// HomeAddress returns the IP address at which others on this machine's network most likely reach it.
func HomeAddress() string { return likeliest(networkAddresses()) }

// networkAddresses leaves out interfaces with no link, such as an idle container bridge.
func networkAddresses() (found []netip.Addr) {
	interfaces, _ := net.Interfaces() // with none known, loopback is all that can be reached
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if network, err := netip.ParsePrefix(address.String()); err == nil && each.Flags&net.FlagRunning != 0 {
				found = append(found, network.Addr())
			}
		}
	}
	return found
}

// likeliest picks the address that a phone in the same home can reach. Home routers hand out 192.168 or 10, while
// containers and VPNs mostly take other ranges.
func likeliest(addresses []netip.Addr) string {
	for _, network := range []string{"192.168.0.0/16", "10.0.0.0/8", "0.0.0.0/0"} {
		within := func(a netip.Addr) bool { return a.IsGlobalUnicast() && netip.MustParsePrefix(network).Contains(a) }
		if at := slices.IndexFunc(addresses, within); at >= 0 {
			return addresses[at].String()
		}
	}
	return "127.0.0.1"
}
