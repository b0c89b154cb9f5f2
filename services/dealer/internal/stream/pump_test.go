package stream

import (
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
)

func TestLargeEventsAreSplitAndQueuedByTheirBytes(t *testing.T) {
	text := strings.Repeat("x", 8<<10)
	view := &summitv1.View{Boss: &summitv1.Boss{Name: text}}
	for _, event := range []*dealerv1.Event{
		{Kind: &dealerv1.Event_Snapshot{Snapshot: &dealerv1.Snapshot{View: &dealerv1.Snapshot_Summit{Summit: view}}}},
		{Kind: &dealerv1.Event_Prompt{Prompt: &dealerv1.Prompt{Question: &dealerv1.Prompt_Summit{Summit: &summitv1.Question{Run: view}}}}},
		{Kind: &dealerv1.Event_Steps{Steps: &dealerv1.Steps{Game: &dealerv1.Steps_Summit{Summit: &summitv1.Steps{Run: view}}}}},
		{Kind: &dealerv1.Event_Match{Match: &dealerv1.Match{Name: text}}},
	} {
		sent, largest, overflowed := 0, 0, false
		p := pump[*dealerv1.Event]{weigh: weighEvent, overflow: func() { overflowed = true }, send: func(events []*dealerv1.Event) error {
			sent, largest = sent+len(events), max(largest, proto.Size(&dealerv1.PlayResponse{Events: events}))
			return nil
		}}
		for _, count := range []int{maxSeatsPerStream, maxSeatsPerStream, 4 * maxSeatsPerStream} {
			p.hold()
			p.push(slices.Repeat([]*dealerv1.Event{event}, count)...)
			p.drain()
		}
		if sent != 2*maxSeatsPerStream || largest > 3<<20 || !overflowed {
			t.Errorf("%T: %d were sent, in messages of up to %d bytes, and the overflow was %v", event.Kind, sent, largest, overflowed)
		}
	}
}
