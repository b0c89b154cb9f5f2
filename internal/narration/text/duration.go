package text

import "time"

// Duration tells a length of time in the largest unit that divides it. Part of a second is rounded up.
func (p *Printer) Duration(length time.Duration) string {
	for _, unit := range []struct {
		id     string
		length time.Duration
	}{{"duration.days", 24 * time.Hour}, {"duration.hours", time.Hour}, {"duration.minutes", time.Minute}} {
		if length >= unit.length && length%unit.length == 0 {
			return p.T(unit.id, "count", int(length/unit.length))
		}
	}
	return p.T("duration.seconds", "count", int((length+time.Second-1)/time.Second))
}
