package share

import (
	"net/netip"
	"strings"
	"testing"
)

func TestTheLinkNamesTheHomeNetwork(t *testing.T) {
	for list, want := range map[string]string{
		"127.0.0.1 172.17.0.1 100.64.0.3 10.8.0.2 192.168.1.20": "192.168.1.20",
		"172.17.0.1 10.0.0.7":                 "10.0.0.7",
		"169.254.3.3 fd00::1 172.20.10.2":     "172.20.10.2",
		"127.0.0.1 ::1 fe80::1 169.254.10.10": "127.0.0.1",
	} {
		var addresses []netip.Addr
		for text := range strings.FieldsSeq(list) {
			addresses = append(addresses, netip.MustParseAddr(text))
		}
		if got := likeliest(addresses); got != want {
			t.Errorf("of %s it picks %s, not %s", list, got, want)
		}
	}
}

func TestTheInviteIsInTheFragment(t *testing.T) {
	for _, c := range []struct{ publicURL, invite, want string }{
		{"", "", "http://192.168.1.20:2120/"},
		{"", "a b&c+d", "http://192.168.1.20:2120/#invite=a%20b%26c%2Bd"},
		{"https://cards.example/play/", "X", "https://cards.example/play/#invite=X"},
	} {
		if got := Link(c.publicURL, "192.168.1.20:2120", false, c.invite); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}
