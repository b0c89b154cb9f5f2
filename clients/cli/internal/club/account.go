package club

import (
	"cmp"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// Player is who somebody is at a dealer.
type Player struct {
	ID      string      `json:"player_id"`
	Name    string      `json:"name"`
	Tag     string      `json:"tag"`
	Balance chips.Chips `json:"balance"`
	Refills int64       `json:"refills"`
}

// NewPlayer reads a player.
func NewPlayer(response *dealerv1.GetPlayerResponse) Player {
	p := response.GetPlayer()
	return Player{p.GetId(), p.GetName(), p.GetTag(), chips.Chips(response.GetBalanceCents()), p.GetRefills()}
}

// Line tells who the player is.
func (p Player) Line(words *text.Printer) string {
	return words.T("account.you", "name", Tagged(p.Name, p.Tag), "balance", p.Balance)
}

// Device is one of a player's tokens.
type Device struct {
	ID       string    `json:"id"`
	Name     string    `json:"name"`
	Linked   time.Time `json:"linked_at,omitzero"`
	LastSeen time.Time `json:"last_seen_at,omitzero"`
	Current  bool      `json:"current"`
}

// NewDevices reads a list of devices.
func NewDevices(response *dealerv1.ListDevicesResponse) (devices []Device) {
	for _, d := range response.GetDevices() {
		devices = append(devices, Device{d.GetId(), d.GetName(), timeOf(d.GetLinkedAt()), timeOf(d.GetLastSeenAt()), d.GetCurrent()})
	}
	return devices
}

func timeOf(at *timestamppb.Timestamp) time.Time {
	if at == nil {
		return time.Time{}
	}
	return at.AsTime()
}

// DeviceLines lists devices under a heading.
func DeviceLines(words *text.Printer, devices []Device) []string {
	rows := [][]string{{words.T("account.device_id"), words.T("account.device"), words.T("account.last_seen")}}
	for _, d := range devices {
		seen := ""
		if d.Current {
			seen = words.T("account.this_device")
		} else if !d.LastSeen.IsZero() {
			seen = d.LastSeen.Local().Format("2006-01-02 15:04")
		}
		rows = append(rows, []string{text.Clean(d.ID), cmp.Or(text.Clean(d.Name), words.T("account.first_device")), seen})
	}
	return draw.Columns("lll", rows...)
}
