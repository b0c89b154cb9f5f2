package episode

import (
	"encoding/binary"
	"math"

	trainv1 "github.com/feltwire/feltwire/gen/feltwire/train/v1"
)

// A Row is one observation being written. With a Layout, it also describes each field there.
type Row struct {
	Bytes  []byte
	Layout *trainv1.Layout
}

// Amounts writes a field, in bytes if they will hold it. Only stacked cards or odd rules can pass the bound.
func (r *Row) Amounts(name string, most int64, values ...int) {
	r.describe(name, most, len(values), nil)
	for _, value := range values {
		r.put(most, int64(value))
	}
}

// Amount writes a field of one number.
func (r *Row) Amount(name string, most, value int64) {
	r.describe(name, most, 1, nil)
	r.put(most, value)
}

// Choices writes a field of places in a list of names.
func (r *Row) Choices(name string, names []string, values ...int) {
	most := int64(len(names) - 1)
	r.describe(name, most, len(values), names)
	for _, value := range values {
		r.put(most, int64(value))
	}
}

// Counts writes a field of zeros, and returns it to be counted in.
func (r *Row) Counts(name string, length int) []byte {
	r.describe(name, math.MaxUint8, length, nil)
	r.Bytes = append(r.Bytes, make([]byte, length)...)
	return r.Bytes[len(r.Bytes)-length:]
}

func (r *Row) put(most, value int64) {
	if value = min(value, most); most <= math.MaxUint8 {
		r.Bytes = append(r.Bytes, byte(value))
	} else {
		r.Bytes = binary.LittleEndian.AppendUint64(r.Bytes, uint64(value))
	}
}

func (r *Row) describe(name string, most int64, length int, names []string) {
	if r.Layout != nil {
		r.addField(name, most, length, names)
	}
}

func (r *Row) addField(name string, most int64, length int, names []string) {
	field := &trainv1.Field{Name: name, Length: uint32(length), WidthBytes: 1, Most: max(most, 1), Names: names}
	if most > math.MaxUint8 {
		field.WidthBytes = 8
	}
	r.Layout.Fields = append(r.Layout.Fields, field)
}
