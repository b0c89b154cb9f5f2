package share

import (
	"cmp"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/skip2/go-qrcode"
)

// Link returns the address of the web page, which is publicURL if there is one. The invite is in its fragment, which a
// browser sends to nobody.
func Link(publicURL, listening string, secure bool, invite string) string {
	link := "http://" + reachable(listening)
	if secure {
		link = "https://" + reachable(listening)
	}
	link = strings.TrimSuffix(cmp.Or(strings.TrimSpace(publicURL), link), "/") + "/"
	if invite != "" {
		link += "#invite=" + strings.ReplaceAll(url.QueryEscape(invite), "+", "%20")
	}
	return link
}

// QRCode draws a link in lines of half blocks, or returns "" for one that no code can hold. In colour it is dark on
// light, as cameras expect, whatever the terminal's theme.
func QRCode(link string, colour bool) string {
	code, err := qrcode.New(link, qrcode.Low) // a screen does not smudge, and a smaller code fits 24 lines
	if err != nil {
		return ""
	}
	if !colour {
		return code.ToSmallString(false)
	}
	var drawn strings.Builder
	for line := range strings.Lines(code.ToSmallString(true)) {
		drawn.WriteString("\x1b[38;5;16;48;5;231m" + strings.TrimSuffix(line, "\n") + "\x1b[0m\n")
	}
	return drawn.String()
}

// Here returns the address at which this machine reaches one of its own listeners.
func Here(listening string) string { return orHost(listening, "127.0.0.1") }

// reachable returns the address at which others do.
func reachable(listening string) string { return orHost(listening, likeliest(networkAddresses())) }

// orHost gives a host to a listener on every interface.
func orHost(listening, host string) string {
	if own, port, _ := net.SplitHostPort(listening); net.ParseIP(own).IsUnspecified() {
		return net.JoinHostPort(host, port)
	}
	return listening
}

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
