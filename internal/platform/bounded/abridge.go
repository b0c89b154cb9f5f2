package bounded

import (
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// Abridge returns an encoded message without the fields that take more than limit bytes, and never looks inside
// those. A list is kept or dropped as a whole. A single message within the first few levels is abridged in turn,
// instead of being dropped. Malformed bytes are kept for the decoder to refuse.
func Abridge(message protoreflect.MessageDescriptor, encoded []byte, limit, levels int) []byte {
	if len(encoded) <= limit {
		return encoded
	}
	totals := map[protowire.Number]int{}
	for rest := encoded; len(rest) > 0; {
		number, _, size := nextField(rest)
		if size < 0 {
			return encoded
		}
		totals[number] += size
		rest = rest[size:]
	}
	var kept []byte
	for len(encoded) > 0 {
		number, value, size := nextField(encoded)
		switch field := message.Fields().ByNumber(number); {
		case totals[number] <= limit:
			kept = append(kept, encoded[:size]...)
		case levels > 0 && value != nil && field != nil && field.Message() != nil && field.Cardinality() != protoreflect.Repeated:
			kept = protowire.AppendTag(kept, number, protowire.BytesType)
			kept = protowire.AppendBytes(kept, Abridge(field.Message(), value, limit, levels-1))
		}
		encoded = encoded[size:]
	}
	return kept
}
