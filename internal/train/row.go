package train

import (
	"encoding/binary"
	"math"

	trainv1 "github.com/feltwire/feltwire/gen/feltwire/train/v1"
)

// A row is one observation being written. With a layout, it also describes each field there.
type row struct {
	bytes  []byte
	layout *trainv1.Layout
}

// amounts writes a field, in bytes if they will hold it. Only stacked cards or odd rules can pass the bound.
func (r *row) amounts(name string, most int64, values ...int) {
	r.describe(name, most, len(values), nil)
	for _, value := range values {
		r.put(most, int64(value))
	}
}

// amount writes a field of one number.
func (r *row) amount(name string, most, value int64) {
	r.describe(name, most, 1, nil)
	r.put(most, value)
}

// choices writes a field of places in a list of names.
func (r *row) choices(name string, names []string, values ...int) {
	most := int64(len(names) - 1)
	r.describe(name, most, len(values), names)
	for _, value := range values {
		r.put(most, int64(value))
	}
}

// counts writes a field of zeros, and returns it to be counted in.
func (r *row) counts(name string, length int) []byte {
	r.describe(name, math.MaxUint8, length, nil)
	r.bytes = append(r.bytes, make([]byte, length)...)
	return r.bytes[len(r.bytes)-length:]
}

func (r *row) put(most, value int64) {
	if value = min(value, most); most <= math.MaxUint8 {
		r.bytes = append(r.bytes, byte(value))
	} else {
		r.bytes = binary.LittleEndian.AppendUint64(r.bytes, uint64(value))
	}
}

func (r *row) describe(name string, most int64, length int, names []string) {
	if r.layout != nil {
		r.addField(name, most, length, names)
	}
}

func (r *row) addField(name string, most int64, length int, names []string) {
	field := &trainv1.Field{Name: name, Length: uint32(length), WidthBytes: 1, Most: max(most, 1), Names: names}
	if most > math.MaxUint8 {
		field.WidthBytes = 8
	}
	r.layout.Fields = append(r.layout.Fields, field)
}
