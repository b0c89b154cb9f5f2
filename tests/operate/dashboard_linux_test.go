package operate

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

// symptoms has, for each alert, a series that the binary exports, and values for it in promtool's notation.
var symptoms = map[string]struct{ series, values string }{
	"FeltwireDown":               {`up{`, "0x20"},
	"FeltwireDealerUnhealthy":    {`feltwire_dealer_healthy{`, "0x20"},
	"FeltwireTableStopped":       {`feltwire_dealer_stopped_tables{`, "1x20"},
	"FeltwireLedgerSilent":       {`feltwire_dealer_ledger_unanswered_seconds{`, "6x20"},
	"FeltwireLedgerCannotCommit": {`feltwire_ledger_failed_batches_total{`, "0+1x20"},
	"FeltwireGatewayCutOff":      {"feltwire_gateway_dealer_failures_total{", "0+1x20"},
	"FeltwireCommandsSlow":       {`feltwire_dealer_command_seconds_bucket{chips="staked",le="+Inf"`, "1000+1x20"},
	"FeltwireLimitsReached":      {`feltwire_dealer_refusals_total{reason="limit_reached"`, "0+1x20"},
}

type object = map[string]any

// Prometheus's own engine runs the alerts and the dashboard's queries on a scrape of the real binary, held for 20 minutes.
func TestTheAlertsAndTheDashboardReadRealMetrics(t *testing.T) {
	t.Parallel()
	promtool, folder := testbin.Need(t, "promtool"), filepath.Join(testbin.Root(), "packaging", "monitoring")
	rules, dashboard := filepath.Join(folder, "alerts.yaml"), must(os.ReadFile(filepath.Join(folder, "dashboard.json")))
	scrape := scrapeAfterPlay(t)
	scene := func(name, series, values string, checks ...object) object {
		var input []object
		for _, sample := range scrape {
			input = append(input, object{"series": sample[0], "values": sample[1] + "x20"})
			if series != "" && strings.HasPrefix(sample[0], series) {
				input[len(input)-1]["values"] = values
			}
		}
		return object{"name": name, "interval": "1m", "input_series": input, "promql_expr_test": checks}
	}
	finds := func(expr string, labels ...string) object {
		samples := []object{}
		for _, set := range labels {
			samples = append(samples, object{"labels": set, "value": 1})
		}
		return object{"expr": expr, "eval_time": "20m", "exp_samples": samples}
	}
	const firing = `count by (alertname) (ALERTS{alertstate="firing"})`

	var parsed struct {
		Panels []struct{ Targets []struct{ Expr string } }
	}
	if err := json.Unmarshal(dashboard, &parsed); err != nil {
		t.Fatal(err)
	}
	calm := []object{finds(firing)}
	for _, panel := range parsed.Panels {
		for _, target := range panel.Targets {
			calm = append(calm, finds("group("+strings.ReplaceAll(target.Expr, "$__rate_interval", "5m")+")", "{}"))
		}
	}
	scenes := []object{scene("all is well", "", "", calm...)}
	alerts := regexp.MustCompile(`- alert: (\w+)`).FindAllStringSubmatch(string(must(os.ReadFile(rules))), -1)
	if len(alerts) != len(symptoms) {
		t.Errorf("there are %d alerts and %d symptoms", len(alerts), len(symptoms))
	}
	for name, symptom := range symptoms {
		scenes = append(scenes, scene(name, symptom.series, symptom.values, finds(firing, fmt.Sprintf("{alertname=%q}", name))))
	}
	file := filepath.Join(t.TempDir(), "tests.json")
	if err := os.WriteFile(file, must(json.Marshal(object{"rule_files": []string{rules}, "tests": scenes})), 0o600); err != nil {
		t.Fatal(err)
	}
	if out, err := exec.CommandContext(t.Context(), promtool, "test", "rules", file).CombinedOutput(); err != nil {
		t.Errorf("promtool: %v\n%s", err, out)
	}

	for _, sample := range scrape {
		name := regexp.MustCompile(`^(feltwire_\w+?)(_bucket|_sum|_count)?\{`).FindStringSubmatch(sample[0])
		if name != nil && !strings.Contains(string(dashboard), name[1]) {
			t.Fatalf("the dashboard lacks %s", name[1])
		}
	}
}

// scrapeAfterPlay returns each series, with the labels that Prometheus adds, and its value.
func scrapeAfterPlay(t *testing.T) (samples [][2]string) {
	data := t.TempDir()
	server := start(t, "serve", data, "--web", "127.0.0.1:0", "--no-house-bots", "--metrics", "127.0.0.1:0", "--log-format", "json")
	visit(t, server)
	run(t, data, "bot", "--rounds", "7")
	passALimit(t, server.Addr)
	var metrics string
	eventually(t, "the dealer was at rest", func() bool {
		_, metrics = get(t, httpAddress(t, server)+"/metrics")
		return strings.Contains(metrics, "dealer_healthy 1\n") && strings.Contains(metrics, "unanswered_seconds 0\n")
	})
	for _, line := range regexp.MustCompile(`(?m)^(\w+)(?:\{(.*)\})? (\S+)$`).FindAllStringSubmatch("up 1\n"+metrics, -1) {
		labels := strings.TrimPrefix(line[2]+`,job="feltwire",instance="here"`, ",")
		samples = append(samples, [2]string{line[1] + "{" + labels + "}", line[3]})
	}
	return samples
}

// passALimit makes one table too many, since a reason has no series until somebody is refused for it.
func passALimit(t *testing.T, address string) {
	connection := must(sdk.Dial(address))
	defer connection.Close() //nolint:errcheck // it fails only if closed already
	player := must(connection.Register(t.Context(), "ann"))
	var err error
	for table := 0; err == nil; table++ {
		_, err = player.Dealer().CreateTable(t.Context(), &dealerv1.CreateTableRequest{Name: fmt.Sprint("table-", table)})
	}
}
