// Package bounded measures an encoded protobuf message before it is decoded.
//
// A limit on the encoded size is no limit on memory: an empty message in a list takes two bytes on the wire, and well
// over a hundred once it is decoded. A message's weight is an estimate of the bytes that it takes once decoded.
package bounded

import (
	"bytes"
	"errors"
	"fmt"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

const (
	// MaxWeight is the most that a request may decode to.
	MaxWeight = 4 << 20
	// Light is the weight up to which a request is too small to count against any budget.
	Light = 64 << 10
)

// These approximate the generated Go types on a 64-bit machine.
const (
	messageBytes = 56 // the header of a struct, and the pointer to it
	fieldBytes   = 8
	sliceBytes   = 24
	// JSON does not say which message an object is, so each counts as a typical one.
	objectBytes = 128

	maxDepth = 100
	// A message this short can neither reach MaxWeight nor nest too deeply, at two bytes or more for each part.
	neverHeavyBytes = 2 * (maxDepth - 1)
)

// ErrTooHeavy refuses a request that weighs more than MaxWeight.
var ErrTooHeavy = fmt.Errorf("the request has too many parts: it may take at most %d MiB once decoded", MaxWeight>>20)

// Unmarshal decodes a binary message, unless it is too heavy or admit refuses its weight. Admit may be nil.
func Unmarshal(encoded []byte, into proto.Message, admit func(weight int) error) error {
	if admit == nil && len(encoded) <= neverHeavyBytes {
		return decode(proto.Unmarshal, encoded, into, 0, nil)
	}
	return decode(proto.Unmarshal, encoded, into, weigh(into.ProtoReflect().Descriptor(), encoded, maxDepth), admit)
}

// UnmarshalJSON is Unmarshal for protobuf's JSON. It refuses an unknown field.
func UnmarshalJSON(text []byte, into proto.Message, admit func(weight int) error) error {
	// Braces and commas within strings count too. No field holds enough text for that to matter.
	weight := len(text) + objectBytes*bytes.Count(text, []byte("{")) + fieldBytes*bytes.Count(text, []byte(","))
	return decode(protojson.Unmarshal, text, into, weight, admit)
}

// MalformedError means that the bytes are not the message that was expected.
type MalformedError struct {
	Expected protoreflect.Name
	Cause    error
}

func (e *MalformedError) Error() string { return fmt.Sprintf("not a %s: %.300s", e.Expected, e.Cause) }

// IsMalformed reports whether err is a MalformedError.
func IsMalformed(err error) bool { return errors.As(err, new(*MalformedError)) }

func decode(unmarshal func([]byte, proto.Message) error, data []byte, into proto.Message, weight int, admit func(int) error) error {
	if weight > MaxWeight {
		return ErrTooHeavy
	}
	if admit != nil {
		if err := admit(weight); err != nil {
			return err
		}
	}
	if err := unmarshal(data, into); err != nil {
		return &MalformedError{into.ProtoReflect().Descriptor().Name(), err}
	}
	return nil
}

// Weight returns the weight of an encoded message. It stops counting soon after MaxWeight.
func Weight(message protoreflect.MessageDescriptor, encoded []byte) int {
	return weigh(message, encoded, maxDepth)
}

// WeightOf returns the weight of a message that has been decoded already.
func WeightOf(message proto.Message) int {
	encoded, _ := proto.Marshal(message) // Only invalid text fails, and decoding has refused that.
	return Weight(message.ProtoReflect().Descriptor(), encoded)
}

// weigh stops at a malformed field, since the decoder will stop there too.
func weigh(message protoreflect.MessageDescriptor, encoded []byte, depth int) int {
	if depth == 0 {
		return MaxWeight + 1
	}
	fields := message.Fields()
	weight := messageBytes + fieldBytes*fields.Len()
	for len(encoded) > 0 && weight <= MaxWeight {
		number, value, size := nextField(encoded)
		if size < 0 {
			break
		}
		encoded = encoded[size:]
		if value == nil {
			weight += fieldBytes + size
			continue
		}
		switch field := fields.ByNumber(number); {
		case field == nil:
			weight += size
		case field.Message() != nil:
			weight += weigh(field.Message(), value, depth-1)
		default:
			weight += sliceBytes + len(value)*bytesPerByte(field.Kind())
		}
	}
	return weight
}

// bytesPerByte is the most that one byte of a string or a packed list decodes to.
func bytesPerByte(kind protoreflect.Kind) int {
	switch kind {
	case protoreflect.EnumKind, protoreflect.Int32Kind, protoreflect.Uint32Kind, protoreflect.Sint32Kind:
		return 4
	case protoreflect.Int64Kind, protoreflect.Uint64Kind, protoreflect.Sint64Kind:
		return 8
	default:
		return 1
	}
}

// nextField reads the first field. The value is nil unless the field is length-delimited. The size includes the tag,
// and is negative if the field is malformed.
func nextField(encoded []byte) (number protowire.Number, value []byte, size int) {
	number, form, tagSize := protowire.ConsumeTag(encoded)
	if tagSize < 0 {
		return 0, nil, tagSize
	}
	if form == protowire.BytesType {
		value, size = protowire.ConsumeBytes(encoded[tagSize:])
	} else {
		size = protowire.ConsumeFieldValue(number, form, encoded[tagSize:])
	}
	if size < 0 {
		return 0, nil, size
	}
	return number, value, tagSize + size
}
