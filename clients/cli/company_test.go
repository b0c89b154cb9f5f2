package cli_test

import (
	"testing"

	"github.com/feltwire/feltwire/clients/cli/internal/termtest"
)

func TestAHostRunsTheirTableOnTheScreen(t *testing.T) {
	t.Parallel()
	dealer := serve(t)
	sit := func(name string, more ...string) *termtest.Terminal {
		args := []string{"play", "--table", "friday", "--clock", "10m", "--rules", "low-ace", "--server", dealer, "--name", name}
		return visit(t, t.TempDir(), append(args, more...)...)
	}
	ada := sit("ada")
	ada.Wait("@  People")
	bo := sit("bo", "--plain")
	bo.Wait("To talk: say TEXT")
	answer(bo, "host close\r", "Only the table's host can do that.")

	cy := visit(t, t.TempDir(), "--server", dealer, "--name", "cy")
	cy.Wait("Balance 1,000")
	pick(cy, "Shared tables", "friday")
	answer(cy, "nfriday"+enter, "Choose the rules")
	answer(cy, enter, "already open")

	answer(ada, "@", "No round has been played yet.", "w  Wait for friends")
	answer(ada, "w", "Paused")
	bo.Wait("The host is waiting for friends")
	answer(ada, "o", "b  I'm back")
	answer(ada, "b", "Your bet")
	answer(ada, enter, "No cards are dealt until you say so.", "Balance 990")
	answer(ada, "@d", "Stand")
	bo.Wait("The host dealt before you had bet.")
	answer(ada, "s", "Your bet")
	answer(bo, "evening\r", "This evening: ada ")

	answer(ada, "@r", "2  Remove bo")
	ada.Type("2")
	bo.Wait("has removed you")
	answer(ada, "@", "This evening")
	answer(ada, "c", "y  Close it for everybody")
	answer(ada, "y", "closed")
}
