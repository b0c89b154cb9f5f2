package cli_test

import (
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

func TestPlayersAreToldOfTableChips(t *testing.T) {
	t.Parallel()
	dealer := testbin.Start(t, "serve", "--listen", "127.0.0.1:0", "--data", t.TempDir(), "--house-edge-only")
	p := player{t, []string{"--data", t.TempDir(), "--server", dealer.Addr}}
	contains(t, p.run("bet 10\nstand\n", "play", "--rules", "low-ace", "--table", "friday"), "This table plays for table chips.", ", stack ")
	lines := p.objects("", "play", "--rules", "low-ace")
	expect(t, named(lines, "joined")[0], object{"table_chips": true})
	expect(t, last(lines), object{"table_chips": true})
	expect(t, named(p.objects("", "play"), "joined")[0], object{"table_chips": false})
	contains(t, p.run("", "tables"), "table chips")
	contains(t, p.run("", "history", "--json"), `"table_chips":true`, `"chips":"table"`, `],"net":0}`)
	contains(t, p.run("", "bot", "--rules", "low-ace", "--rounds", "5", "--seats", "2", "--json"), `"table_chips":true`, `"errors":0`)
	contains(t, p.run("", "account"), "with 1,000 chips")
}
