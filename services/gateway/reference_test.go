package gateway

import (
	"encoding/base64"
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

func TestGRPCWebTextCarriesAnAnswerAndAFailure(t *testing.T) {
	t.Parallel()
	r := start(t)
	const asText = "Content-Type: application/grpc-web-text"
	frame := func(message proto.Message) string { // Each message here is short enough for one byte of length.
		encoded := must(proto.Marshal(message))
		return base64.StdEncoding.EncodeToString(append([]byte{0, 0, 0, 0, byte(len(encoded))}, encoded...))
	}
	for _, name := range []string{"a", "an", "ann"} { // These need each length of padding.
		got := r.call("Register", "", frame(&dealerv1.RegisterRequest{Name: name}), asText)
		equal(t, "the answer's type", got.header.Get("Content-Type"), "application/grpc-web-text+proto")
		body := must(base64.StdEncoding.DecodeString(got.body))
		end, registered := 5+int(body[4]), &dealerv1.RegisterResponse{}
		must(0, proto.Unmarshal(body[5:end], registered))
		equal(t, "the name", registered.GetPlayer().GetName(), name)
		equal(t, "the trailers", strings.Contains(string(body[end:]), "grpc-status: 0"), true)
	}
	for want, got := range map[string]answer{
		"16": r.call("GetPlayer", "unknown", frame(&dealerv1.GetPlayerRequest{}), asText),
		"3":  r.call("Watch", r.register(), frame(&dealerv1.WatchRequest{}), asText),
	} {
		equal(t, "the status of "+got.header.Get("Grpc-Message"), got.header.Get("Grpc-Status"), want)
		equal(t, "its type", got.header.Get("Content-Type"), "application/grpc-web-text+proto")
	}
	if got := r.call("GetInfo", "", "not base64!", asText); !strings.Contains(got.header.Get("Grpc-Message"), "base64") {
		t.Errorf("a body that is not base64 gets %v", got)
	}
}

func TestRealAnswersFitTheOpenAPIDocument(t *testing.T) {
	t.Parallel()
	r := start(t)
	token, text := r.register(), r.do(http.MethodGet, "/openapi.json", "").body
	var document struct {
		Paths      map[string]struct{ Post struct{ Security *[]any } }
		Components struct{ Schemas map[string]*jsonschema.Schema }
	}
	must(0, json.Unmarshal([]byte(strings.ReplaceAll(text, "#/components/schemas/", "#/$defs/")), &document))
	equal(t, "paths", len(document.Paths), len(dealerv1.DealerService_ServiceDesc.Methods))
	for _, method := range dealerv1.DealerService_ServiceDesc.Methods {
		open := r.call(method.MethodName, "unknown", "{}").status != http.StatusUnauthorized
		equal(t, method.MethodName+" is described as needing no token", document.Paths[api+method.MethodName].Post.Security != nil, open)
	}
	for _, schema := range document.Components.Schemas {
		if schema.Type == "object" { // The document allows later fields, but today's answers must have none that it lacks.
			schema.AdditionalProperties = &jsonschema.Schema{Not: &jsonschema.Schema{}}
		}
	}
	for _, c := range []struct{ schema, method, request string }{
		{"feltwire.dealer.v1.ActResponse", "Act", bet},
		{"feltwire.dealer.v1.ActResponse", "Act", `{"join": {"table": "t", "settings": {"rules": {"summit": {}}, "turnClock": "9s"}}}`},
		{"feltwire.dealer.v1.DescribeRulesResponse", "DescribeRules", `{"rules": {}}`},
		{"feltwire.dealer.v1.ListDevicesResponse", "ListDevices", `{}`},
		{"Failure", "GetMatch", `{"name": "none"}`},
	} {
		var got any
		must(0, json.Unmarshal([]byte(r.call(c.method, token, c.request).body), &got))
		schema := must((&jsonschema.Schema{Ref: "#/$defs/" + c.schema, Defs: document.Components.Schemas}).Resolve(nil))
		if err := schema.Validate(got); err != nil {
			t.Errorf("%s: %.600v", c.method, err)
		}
	}
}

func TestEveryLinkOfTheReferenceLeadsSomewhereOnThisServer(t *testing.T) {
	t.Parallel()
	r := start(t)
	page := r.do(http.MethodGet, "/api/", "").body // It redirects to /api.
	for _, want := range []string{`id="Play"`, `id="feltwire.blackjack.v1.Rules"`, "Up to 4,096."} {
		equal(t, "the page has "+want, strings.Contains(page, want), true)
	}
	for _, link := range regexp.MustCompile(`(?:href|src)="([^"]*)"`).FindAllStringSubmatch(page, -1) {
		if id, within := strings.CutPrefix(link[1], "#"); within {
			equal(t, "elements with the id "+id, strings.Count(page, `id="`+id+`"`), 1)
		} else if link[1] != "data:," {
			equal(t, link[1], r.do(http.MethodGet, "/"+link[1], "").status, http.StatusOK)
		}
	}
}
