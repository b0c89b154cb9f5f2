package share

import "testing"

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
