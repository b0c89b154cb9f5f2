package share

import (
	"cmp"
	"net"
	"net/url"
	"strings"

	"github.com/skip2/go-qrcode"

	network "github.com/feltwire/feltwire/internal/platform/link"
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
func reachable(listening string) string { return orHost(listening, network.HomeAddress()) }

// orHost gives a host to a listener on every interface.
func orHost(listening, host string) string {
	if own, port, _ := net.SplitHostPort(listening); net.ParseIP(own).IsUnspecified() {
		return net.JoinHostPort(host, port)
	}
	return listening
}
