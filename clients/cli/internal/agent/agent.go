// Package agent lets a language model play, or sit an exam, over the Model Context Protocol on standard input and
// output. It reads moves and tells the table in line mode's words.
package agent

import (
	"context"
	"errors"
	"io"
	"strings"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/feltwire/feltwire/internal/narration/text"
	"github.com/feltwire/feltwire/internal/platform/version"
)

const (
	maxMessageBytes = 1 << 20
	maxMoveBytes    = 1024
)

// answer is what every tool returns. Some hosts show a model only the text and some only the structure, so each is whole.
type answer struct {
	Text    string         `json:"text"`
	TurnID  uint64         `json:"turn_id" jsonschema:"quote this in act; 0 while no move is awaited"`
	Legal   []string       `json:"legal" jsonschema:"the first word of each move that is open now"`
	Balance float64        `json:"balance" jsonschema:"in chips, less what is staked"`
	Chips   string         `json:"chips,omitempty" jsonschema:"at a table, whose chips the balance is: own, table or practice"`
	State   map[string]any `json:"state,omitempty" jsonschema:"the open question, as fields"`
	Advice  map[string]any `json:"advice,omitempty" jsonschema:"from advise; best is a move"`
	Marks   any            `json:"marks,omitempty" jsonschema:"of a finished exam"`

	failed bool
}

func (a answer) refused() answer {
	a.failed = true
	return a
}

type nothing struct{}

type move struct {
	TurnID uint64 `json:"turn_id" jsonschema:"from the latest answer"`
	Move   string `json:"move" jsonschema:"one move, such as: bet 10, hit, play As Ad, buy 2"`
}

// server takes one call at a time, although a client may send several at once.
type server struct {
	*mcp.Server
	calling sync.Mutex
	inputs  map[string]*jsonschema.Schema // by tool
}

func newServer(instructions string) *server {
	about := &mcp.Implementation{Name: "feltwire", Version: version.String()}
	s := &server{Server: mcp.NewServer(about, &mcp.ServerOptions{Instructions: instructions}), inputs: map[string]*jsonschema.Schema{}}
	s.AddReceivingMiddleware(s.mendArguments)
	return s
}

// mendArguments runs before the SDK validates a call.
func (s *server) mendArguments(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
		if call, ok := request.(*mcp.CallToolRequest); ok && call.Params != nil && s.inputs[call.Params.Name] != nil {
			call.Params.Arguments = mend(call.Params.Arguments, s.inputs[call.Params.Name])
		}
		return next(ctx, method, request)
	}
}

const reads, changes = true, false

func addTool[In any](s *server, name string, readOnly bool, description string, call func(context.Context, In) answer) {
	s.inputs[name] = schemaFor[In]()
	tool := &mcp.Tool{
		Name: name, Description: description, InputSchema: s.inputs[name], OutputSchema: schemaFor[answer](),
		// A host assumes the worst of a hint that is left out. These tools reach one dealer, and risk only play money.
		Annotations: &mcp.ToolAnnotations{ReadOnlyHint: readOnly, DestructiveHint: new(false), OpenWorldHint: new(false)},
	}
	mcp.AddTool(s.Server, tool, func(ctx context.Context, _ *mcp.CallToolRequest, in In) (*mcp.CallToolResult, answer, error) {
		s.calling.Lock()
		defer s.calling.Unlock()
		if ctx.Err() != nil {
			return nil, answer{}, ctx.Err() // it was withdrawn while it waited
		}
		a := call(ctx, in)
		a.Legal = append([]string{}, a.Legal...)
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: a.Text}}, IsError: a.failed}, a, nil
	})
}

// run returns once the client hangs up or ctx ends, and no call is running.
func (s *server) run(ctx context.Context) error {
	err := s.Run(ctx, &mcp.StdioTransport{MaxLineLength: maxMessageBytes})
	if ctx.Err() != nil || errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func modelWords() (*text.Printer, error) {
	words, err := text.New("en")
	if err == nil {
		words.ForModel = true
	}
	return words, err
}

func lines(parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, "\n")
}
