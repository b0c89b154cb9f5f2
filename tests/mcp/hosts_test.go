package mcp_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func TestArgumentsAreTakenAsHostsSendThem(t *testing.T) {
	m := start(t, "mcp", "--data", t.TempDir())
	const longSeed = "18446744073709551557"
	deal := func(arguments args, quote bool) string {
		m.call("sit", arguments).says()
		turn := any(m.TurnID)
		if quote {
			text, _ := json.Marshal(turn)
			turn = string(text)
		}
		m.call("act", args{"turn_id": turn, "move": "bet 10"}).says("You bet 10.")
		dealt, _, _ := strings.Cut(m.Text, "Total")
		m.call("leave", args{"unused": nil}).says()
		return dealt
	}
	want := deal(args{"seed": json.Number(longSeed)}, false)
	if got := deal(args{"seed": longSeed, "game": nil, "rules": nil, "practice": "True"}, true); got != want {
		t.Errorf("a quoted seed deals\n%s\nand a bare one\n%s", got, want)
	}
	if deal(args{"seed": "18446744073709551558"}, false) == want {
		t.Error("the next seed deals the same cards, so seeds are rounded")
	}
	for _, seed := range []string{"seven", "-1", "18446744073709551616"} {
		m.call("sit", args{"seed": seed}).refuses("seed: ", "whole number")
	}
	result, err := m.CallTool(t.Context(), &mcp.CallToolParams{Name: "act", Arguments: args{"turn_id": "next", "move": "hit"}})
	if err != nil || !result.IsError || !strings.Contains(result.Content[0].(*mcp.TextContent).Text, "turn_id") {
		t.Errorf("a turn_id that is no number gets %+v, %v", result, err)
	}
}

func TestToolsHavePlainSchemasAndEveryHint(t *testing.T) {
	for _, m := range []*model{start(t, "mcp", "--coach", "--data", t.TempDir()), start(t, "exam", "--mcp")} {
		for tool, err := range m.Tools(t.Context(), nil) {
			if err != nil {
				t.Fatal(err)
			}
			if hints := tool.Annotations; hints.DestructiveHint == nil || hints.OpenWorldHint == nil || *hints.DestructiveHint || *hints.OpenWorldHint {
				t.Errorf("%s has the hints %+v", tool.Name, hints)
			}
			for _, schema := range []any{tool.InputSchema, tool.OutputSchema} {
				fields, _ := schema.(args)["properties"].(args)
				for name, field := range fields {
					described, _ := field.(args)
					if _, plain := described["type"].(string); !plain {
						t.Errorf("in %s, %s is %v", tool.Name, name, field)
					}
				}
			}
		}
	}
}
