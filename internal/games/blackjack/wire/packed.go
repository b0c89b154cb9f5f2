package wire

import (
	"errors"
	"math"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/checkpoint"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// A packed step is a run of varints. The first holds the kind in its low bits, and above them a bit for each of the
// other parts that is not zero. Those parts follow. History stores this form, so new parts go only at the end.
const kindBits = 4

// This fails to compile if the last kind does not fit.
const _ = 1<<kindBits - 1 - blackjack.LastStepKind

// The commonest parts come first, which keeps most steps to three bytes.
const (
	cardPart = iota
	totalPart
	actionPart
	softPart
	outcomePart
	amountPart
	positionPart
	handPart
	freePart
	sidePart
	prizePart
	secondPrizePart
	parts
)

// AppendPacked appends steps in less than half the bytes of their messages.
func AppendPacked(out []byte, steps []blackjack.Step) []byte {
	for _, s := range steps {
		values := [parts]int64{
			cardPart: int64(s.Card), totalPart: int64(s.Total), actionPart: int64(s.Action), outcomePart: int64(s.Outcome),
			amountPart: int64(s.Amount), positionPart: int64(s.Position), handPart: int64(s.Hand), freePart: int64(s.Free),
			sidePart: int64(s.Side), prizePart: int64(s.Won[0]), secondPrizePart: int64(s.Won[1]),
		}
		if s.Soft {
			values[softPart] = 1
		}
		header, present := int(s.Kind), values[:0]
		for part, value := range values {
			if value != 0 {
				header, present = header|1<<(kindBits+part), append(present, value)
			}
		}
		out = checkpoint.Append(checkpoint.Append(out, header), present...)
	}
	return out
}

// AppendUnpacked appends the steps that AppendPacked wrote.
func AppendUnpacked(steps []blackjack.Step, packed []byte) ([]blackjack.Step, error) {
	r := checkpoint.NewReader(packed)
	for !r.Done() && !r.Failed() {
		header := r.UpTo(1<<(kindBits+parts) - 1)
		var v [parts]uint64
		for part := range v {
			if header&(1<<(kindBits+part)) != 0 {
				v[part] = r.Number(math.MaxInt64)
				r.Require(v[part] <= math.MaxUint8 || part == amountPart || part == freePart)
			}
		}
		r.Require(v[sidePart] < uint64(blackjack.Sides))
		steps = append(steps, blackjack.Step{
			Kind: blackjack.StepKind(header % (1 << kindBits)), Card: cards.Card(v[cardPart]), Total: uint8(v[totalPart]),
			Action: blackjack.Action(v[actionPart]), Soft: v[softPart] != 0, Outcome: blackjack.Outcome(v[outcomePart]),
			Amount: chips.Chips(v[amountPart]), Position: uint8(v[positionPart]), Hand: uint8(v[handPart]), Free: chips.Chips(v[freePart]),
			Side: blackjack.Side(v[sidePart]), Won: blackjack.Won{blackjack.Prize(v[prizePart]), blackjack.Prize(v[secondPrizePart])},
		})
	}
	if r.Failed() {
		return nil, errors.New("the packed steps are damaged")
	}
	return steps, nil
}
