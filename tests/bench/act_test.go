package bench

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
)

const actPlayers = 200

// BenchmarkAct plays staked blackjack in JSON over HTTP, as a chat bot does. Its baseline is GetInfo through the same
// gateway, which does no work.
func BenchmarkAct(b *testing.B) {
	server := serve(b, "--web", "127.0.0.1:0", "--starting-chips", "1000000")
	url := "http://" + webListening.FindStringSubmatch(server.Log())[1] + "/feltwire.dealer.v1.DealerService/"
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: actPlayers}}
	players := make([]*httpPlayer, actPlayers)
	for i := range players {
		players[i] = &httpPlayer{client: client, url: url}
		check(b, players[i].register())
	}
	var cpuMicros float64
	acts, infos := takeTurns(func(length time.Duration) float64 {
		before, err := used(server.Process)
		check(b, err)
		rate := callRate(b, players, (*httpPlayer).act, length)
		after, err := used(server.Process)
		check(b, err)
		cpuMicros = (after.cpuSeconds - before.cpuSeconds) * 1e6 / (rate * length.Seconds())
		return rate
	}, func(length time.Duration) float64 { return callRate(b, players, (*httpPlayer).getInfo, length) })
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(acts, "acts/s")
	b.ReportMetric(cpuMicros, "cpu-µs/act")
	b.ReportMetric(infos, "infos/s")
	b.ReportMetric(acts/infos, "of-info")
}

// callRate has every player repeat a call, and returns how many were answered in a second.
func callRate(b *testing.B, players []*httpPlayer, call func(*httpPlayer) error, length time.Duration) float64 {
	ctx, stop := context.WithTimeout(b.Context(), length)
	defer stop()
	var calls atomic.Int64
	var playing errgroup.Group
	began := time.Now()
	for _, player := range players {
		playing.Go(func() (err error) {
			for ; err == nil && ctx.Err() == nil; calls.Add(1) {
				err = call(player)
			}
			return err
		})
	}
	check(b, playing.Wait())
	return float64(calls.Load()) / time.Since(began).Seconds()
}

type httpPlayer struct {
	client      *http.Client
	url, token  string
	nextRequest string // of Act
}

func (p *httpPlayer) post(method, request string) ([]byte, error) {
	r, err := http.NewRequest(http.MethodPost, p.url+method, bytes.NewReader([]byte(request)))
	if err != nil {
		return nil, err
	}
	r.Header.Set("Content-Type", "application/json")
	if p.token != "" {
		r.Header.Set("Authorization", "Bearer "+p.token)
	}
	response, err := p.client.Do(r)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", method, answer)
	}
	return answer, err
}

func (p *httpPlayer) register() error {
	answer, err := p.post("Register", `{"name":"bot"}`)
	if err != nil {
		return err
	}
	p.nextRequest = "{}"
	return json.Unmarshal(answer, &struct{ Token *string }{&p.token})
}

func (p *httpPlayer) getInfo() error {
	_, err := p.post("GetInfo", "{}")
	return err
}

// act bets the least and hits to 17. It decodes only the prompt, which ends the answer, since the players share the
// server's cores.
func (p *httpPlayer) act() error {
	answer, err := p.post("Act", p.nextRequest)
	if err != nil {
		return err
	}
	var prompt struct {
		TurnID    string
		Blackjack *struct {
			Total   int
			Actions []string
		}
	}
	const key = `"prompt":`
	last := answer[bytes.LastIndex(answer, []byte(key))+len(key):]
	if json.NewDecoder(bytes.NewReader(last)).Decode(&prompt) != nil || prompt.TurnID == "" || bytes.Contains(answer, []byte(`"refusal"`)) {
		return fmt.Errorf("%s got %s", p.nextRequest, answer)
	}
	move := `"blackjack":{"action":"ACTION_STAND"}`
	switch question := prompt.Blackjack; {
	case question == nil:
		move = `"bet":{"amountCents":100}`
	case question.Actions[len(question.Actions)-1] == "ACTION_DECLINE":
		move = `"blackjack":{"action":"ACTION_DECLINE"}`
	case question.Total < 17:
		move = `"blackjack":{"action":"ACTION_HIT"}`
	}
	p.nextRequest = `{"command":{"turnId":` + prompt.TurnID + `,` + move + `}}`
	return nil
}
