// Package timeid makes 16-byte ids that begin with the time, as UUIDv7 does. They reach a database nearly in order,
// which makes its inserts far cheaper than random ids would, and they carry their own age for pruning.
package timeid

import (
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"
	"time"
)

// Size is the length of an id.
const Size = 16

const timeBytes = 6

// New returns a fresh id. It is unique, and no secret.
func New() []byte {
	id := Floor(time.Now())
	binary.BigEndian.PutUint16(id[timeBytes:], uint16(rand.Uint32()))
	binary.BigEndian.PutUint64(id[timeBytes+2:], rand.Uint64())
	return id
}

// Floor returns the lowest id of an instant.
func Floor(at time.Time) []byte {
	id := make([]byte, Size)
	binary.BigEndian.PutUint64(id, uint64(at.UnixMilli())<<16)
	return id
}

// Derive returns the id that belongs to another for one purpose. It has the same time, and is the same on every call.
func Derive(id []byte, purpose string) []byte {
	sum := sha256.Sum256(append([]byte(purpose), id...))
	return append(id[:timeBytes:timeBytes], sum[:Size-timeBytes]...)
}

// Twin returns an id with its last bit flipped. Each of the two gives the other, so only one need be stored.
func Twin(id []byte) []byte {
	twin := [Size]byte(id)
	twin[Size-1] ^= 1
	return twin[:]
}

// Time returns when an id of Size bytes was made.
func Time(id []byte) time.Time { return time.UnixMilli(int64(binary.BigEndian.Uint64(id) >> 16)) }
