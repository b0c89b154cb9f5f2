package sim

import "math/bits"

// source is Wang Yi's wyrand generator: quick, well tested, and of no use for keeping a secret.
// Each shoe starts one afresh and each card takes one word, so the kernel and the engine deal the same cards
// although the kernel shuffles ahead.
type source uint64

func (s source) next() source { return s + 0xa0761d6478bd642f }

// below favours no number by more than n in 2^64.
func (s source) below(n int) int {
	high, low := bits.Mul64(uint64(s), uint64(s)^0xe7037ed1a0b428db)
	scaled, _ := bits.Mul64(high^low, uint64(n))
	return int(scaled)
}

// Below makes it a shoe.Source.
func (s *source) Below(n int) int {
	*s = s.next()
	return s.below(n)
}
