package fairness

import (
	"bytes"
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/clients/internal/pages"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/wire"
)

const (
	pageSize    = 1000
	maxFailures = 20 // that are described; all are counted
)

// Report counts shoes, except where it says otherwise.
type Report struct {
	Verified int `json:"verified"`
	Pending  int `json:"pending"`
	Failed   int `json:"failed"`
	// Unnoted counts the verified shoes that only the dealer's own copy of the commitment vouches for.
	Unnoted int `json:"unnoted"`
	Rounds  int `json:"rounds"`
	// MissingRounds counts the rounds that the notebook saw paid and the history lacks.
	MissingRounds int       `json:"missing_rounds"`
	DamagedNotes  int       `json:"damaged_notes"`
	Failures      []Failure `json:"failures"`
}

// Failure is the first thing found wrong with a shoe.
type Failure struct {
	Shoe   string `json:"shoe"`
	Table  string `json:"table"`
	Round  uint64 `json:"round"`
	Reason string `json:"reason"`
}

type shoeStatus struct{ noted, pending, failed bool }

// Inspection checks players' histories. It keeps a few bytes for each shoe, and a round for each table.
type Inspection struct {
	dataDir  string
	exporter *exporter // nil if nothing is exported
	report   Report
	shoes    map[string]*shoeStatus
	rules    *tableRules // of the last round taken, which the next is likely to share

	// These are of the player at hand, whose rounds come newest first.
	notes map[place]noted
	later map[string]*dealerv1.Round // by table: the last round taken, which was played after the next
}

// NewInspection reads the notebooks of a data folder. It writes the evidence to export, unless that is nil.
func NewInspection(dataDir string, export io.Writer) *Inspection {
	in := &Inspection{dataDir: dataDir, shoes: map[string]*shoeStatus{}, report: Report{Failures: []Failure{}}}
	if export != nil {
		in.exporter = newExporter(export)
	}
	return in
}

// Add checks the whole history of the player with this token, which the dealer's calls must carry.
func (in *Inspection) Add(ctx context.Context, dealer dealerv1.DealerServiceClient, token string) error {
	notes, damaged, err := notebookOf(in.dataDir, token).read()
	if err != nil {
		return err
	}
	in.notes, in.later = notes, map[string]*dealerv1.Round{}
	in.report.DamagedNotes += damaged
	history := pages.NewReader(func(token string) (historyPage, string, error) { return fetchPage(ctx, dealer, token) })
	for history.More() {
		page, err := history.Next()
		if err != nil {
			return err
		}
		if err := in.addPage(page); err != nil {
			return err
		}
	}
	for _, unmatched := range in.notes {
		if len(unmatched.Results) > 0 {
			in.report.MissingRounds++
		}
	}
	return nil
}

// A historyPage has some rounds, and those of their shoes that are revealed, by id.
type historyPage struct {
	rounds []*dealerv1.Round
	shoes  map[string]*dealerv1.Shoe
}

func fetchPage(ctx context.Context, dealer dealerv1.DealerServiceClient, token string) (_ historyPage, next string, _ error) {
	page, err := dealer.ListRounds(ctx, &dealerv1.ListRoundsRequest{PageSize: pageSize, PageToken: token})
	if err != nil {
		return historyPage{}, "", err
	}
	shoes, err := revealedShoes(ctx, dealer, page.GetRounds())
	return historyPage{page.GetRounds(), shoes}, page.GetNextPageToken(), err
}

func (in *Inspection) addPage(page historyPage) error {
	for _, round := range page.rounds {
		if err := wire.CheckKnown(round.GetRules()); err != nil { // which says nothing of the round's honesty
			return fmt.Errorf("round %d cannot be checked: %w", round.GetResult().GetRound(), err)
		}
		if taken := in.take(round, page.shoes[string(round.GetShoeId())]); in.exporter != nil {
			if err := in.exporter.add(taken); err != nil {
				return err
			}
		}
	}
	return nil
}

func revealedShoes(ctx context.Context, dealer dealerv1.DealerServiceClient, rounds []*dealerv1.Round) (map[string]*dealerv1.Shoe, error) {
	shoes, request := map[string]*dealerv1.Shoe{}, &dealerv1.GetShoesRequest{}
	for _, round := range rounds {
		if _, asked := shoes[string(round.GetShoeId())]; !asked {
			shoes[string(round.GetShoeId())] = nil
			request.Ids = append(request.Ids, round.GetShoeId())
		}
	}
	if len(request.Ids) == 0 {
		return shoes, nil
	}
	response, err := dealer.GetShoes(ctx, request)
	for _, shoe := range response.GetShoes() {
		shoes[string(shoe.GetId())] = shoe
	}
	return shoes, err
}

func (in *Inspection) take(round *dealerv1.Round, shoe *dealerv1.Shoe) evidence {
	at := place{Table: round.GetTableId(), Round: round.GetResult().GetRound(), Position: round.GetResult().GetPosition()}
	if in.rules == nil || !proto.Equal(in.rules.message, round.GetRules()) {
		in.rules = readRules(round.GetRules())
	}
	taken := evidence{round: round, rules: in.rules, shoe: shoe, noted: in.notes[at]}
	delete(in.notes, at)
	in.report.Rounds++

	status := in.shoes[string(round.GetShoeId())]
	if status == nil {
		status = &shoeStatus{}
		in.shoes[string(round.GetShoeId())] = status
	}
	status.noted, status.pending = status.noted || len(taken.noted.Bets) > 0, status.pending || shoe == nil
	in.blame(round, taken.check())
	if later := in.later[at.Table]; later != nil {
		in.blame(later, checkOrder(round, later))
		if shoe == nil && !bytes.Equal(round.GetShoeId(), later.GetShoeId()) && !stillSecret(round) {
			in.blame(round, errors.New("the table has moved on to another shoe, and the dealer withholds the secret of this one"))
		}
	}
	in.later[at.Table] = round
	return taken
}

// stillSecret reports whether a round dealt the cards of a day that is not over, so that its shoe must not be revealed yet.
func stillSecret(round *dealerv1.Round) bool {
	kind, err := all.Resolve(round.GetRules())
	return err == nil && time.Now().Before(games.SecretUntil(kind.Day))
}

// checkOrder finds cards that were skipped or dealt again between two rounds of one table.
func checkOrder(earlier, later *dealerv1.Round) error {
	start, end := later.GetCardsBefore(), int32(0)
	if bytes.Equal(earlier.GetShoeId(), later.GetShoeId()) {
		end = earlier.GetCardsBefore() + drawnBy(earlier.GetSteps())
	}
	from, to := earlier.GetResult().GetRound(), later.GetResult().GetRound()
	if to == from+1 && start != end || to > from && start < end {
		return fmt.Errorf("it starts after %d cards of the shoe, but round %d left off after %d", start, from, end)
	}
	return nil
}

// blame fails a round's shoe, if err is not nil.
func (in *Inspection) blame(round *dealerv1.Round, err error) {
	status := in.shoes[string(round.GetShoeId())]
	if err == nil || status.failed {
		return
	}
	status.failed = true
	if len(in.report.Failures) < maxFailures {
		in.report.Failures = append(in.report.Failures, Failure{
			Shoe: hex.EncodeToString(round.GetShoeId()), Table: round.GetTableId(),
			Round: round.GetResult().GetRound(), Reason: err.Error(),
		})
	}
}

// Finish counts the shoes, and ends the export. Until then the export is no valid JSON, so that a history which broke
// off cannot pass for a whole one.
func (in *Inspection) Finish() (Report, error) {
	report := in.report
	for _, status := range in.shoes {
		switch {
		case status.failed:
			report.Failed++
		case status.pending:
			report.Pending++
		default:
			report.Verified++
			if !status.noted {
				report.Unnoted++
			}
		}
	}
	if in.exporter != nil {
		return report, in.exporter.finish()
	}
	return report, nil
}
