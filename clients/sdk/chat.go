package sdk

import dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"

// Say talks to a seat's table, and a Chat or a Refusal follows. It is never repeated after a broken connection. It
// reports false, and does nothing, unless the seat has had its Snapshot and has not been detached since.
func (s *Session) Say(number uint32, say *dealerv1.Say) bool {
	return s.sendSeated(&dealerv1.Command{Seat: number, Kind: &dealerv1.Command_Say{Say: say}})
}

// Back says that a seat's player is no longer away, and reports whether the seat was joined to send it.
func (s *Session) Back(number uint32) bool {
	return s.sendSeated(&dealerv1.Command{Seat: number, Kind: &dealerv1.Command_Back{Back: &dealerv1.Back{}}})
}

func (s *Session) sendSeated(command *dealerv1.Command) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if seat := s.seats[command.Seat]; seat == nil || seat.state != seated {
		return false
	}
	s.send(command)
	return true
}
