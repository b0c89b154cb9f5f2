package cli_test

import (
	"strings"
	"testing"
)

func TestMatchCommands(t *testing.T) {
	p := newPlayer(t)
	name := strings.ToLower(t.Name())
	contains(t, p.run("", "match", "create", name, "--players", "5", "--buy-in", "20"), "0 of 5", "prizes 70 / 30", "play --match "+name)
	expect(t, last(p.objects("", "match", "show", name)), object{"state": "open", "pool": 100})
	contains(t, p.run("", "match", "list", "--lang", "ko"), name, "모집 중")
	p.fails(2, "2 to 49 players", "match", "create", "other", "--players", "1")
	p.fails(2, "--buy-in", "match", "create", "other", "--buy-in", "lots")
	p.fails(2, "no match named", "play", "--match", "other")
	p.fails(2, "--practice cannot go with --match", "play", "--match", name, "--practice")
	expect(t, last(p.objects("", "match", "cancel", name)), object{"state": "cancelled"})
	p.fails(1, "was cancelled", "play", "--match", name)
}
