package ledger_test

import (
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/pgtest"
	"github.com/feltwire/feltwire/services/ledger"
)

// conformance is what the ledger must do on either database. Each test gets empty books.
var conformance = map[string]func(*testing.T, ledger.Config){
	"rules":                   testRules,
	"rules in one batch":      testRulesInOneBatch,
	"amounts cannot overflow": testOverflow,
	"malformed operations":    testMalformed,
	"required mark":           testRequiredMark,
	"racing for a balance":    testRace,
	"random operations":       testAgainstModel,
	"open wagers count":       testOpenWagersCount,
	"failed write":            testFailedWrite,
	"entries":                 testEntries,
	"wagers":                  testWagers,
	"twin ids":                testTwinIDs,
	"feed":                    testFeed,
	"scopes":                  testScopes,
	"charges":                 testCharges,
	"names own their ids":     testNamespaces,
	"tampering":               testTampering,
	"pruning":                 testPruning,
	"listing balances":        testListingBalances,
	"pruning empty accounts":  testPruningEmptyAccounts,
	"groups":                  testGroups,
	"backup":                  testBackup,
}

func TestSQLite(t *testing.T) {
	for name, test := range conformance {
		t.Run(name, func(t *testing.T) { test(t, onSQLite(t)) })
	}
}

func TestPostgres(t *testing.T) {
	cluster := pgtest.Start(t)
	for name, test := range conformance {
		t.Run(name, func(t *testing.T) { test(t, onPostgres(t, cluster)) })
	}
	t.Run("two ledgers", func(t *testing.T) { testTwoLedgers(t, onPostgres(t, cluster)) })
	t.Run("frozen ledger", func(t *testing.T) { testFrozenLedger(t, onPostgres(t, cluster)) })
	t.Run("restart", func(t *testing.T) { testPostgresRestart(t, cluster) })
}
