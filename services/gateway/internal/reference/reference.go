// Package reference describes a service for people and for code generators: as a web page, and in OpenAPI.
//
// Both are made from the service's descriptor and the comments in its source, so neither can fall behind the contract.
package reference

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"
)

// Reference is a service, and every type that its methods use.
type Reference struct {
	Service protoreflect.ServiceDescriptor
	// Version is the program's.
	Version string
	// NeedsNoToken holds the methods that anybody may call.
	NeedsNoToken map[protoreflect.Name]bool

	types    []protoreflect.Descriptor // messages and enums, by name
	files    []string
	comments map[protoreflect.FullName]string
}

// Load finds the service's types, and reads their comments from the source of the contracts.
func (r *Reference) Load(sources fs.FS) error {
	r.comments = map[protoreflect.FullName]string{}
	for _, method := range all(r.Service.Methods()) {
		r.add(method.Input())
		r.add(method.Output())
	}
	slices.SortFunc(r.types, func(a, b protoreflect.Descriptor) int {
		return strings.Compare(string(a.FullName()), string(b.FullName()))
	})
	for _, declared := range append(slices.Clone(r.types), r.Service) {
		file := declared.ParentFile()
		if slices.Contains(r.files, file.Path()) {
			continue
		}
		source, err := fs.ReadFile(sources, file.Path())
		if err != nil {
			return fmt.Errorf("reading the contract: %w", err)
		}
		r.files = append(r.files, file.Path())
		readComments(string(source), file.Package(), r.comments)
	}
	slices.Sort(r.files)
	return nil
}

func (r *Reference) add(declared protoreflect.Descriptor) {
	if _, known := wellKnown[declared.FullName()]; known || slices.Contains(r.types, declared) {
		return
	}
	r.types = append(r.types, declared)
	if message, ok := declared.(protoreflect.MessageDescriptor); ok {
		for _, field := range all(message.Fields()) {
			if _, named := valueOf(field); named != nil {
				r.add(named)
			}
		}
	}
}

// all returns the items of one of protobuf's lists.
func all[T any](list interface {
	Len() int
	Get(int) T
},
) []T {
	items := make([]T, list.Len())
	for i := range items {
		items[i] = list.Get(i)
	}
	return items
}

// A scalar is how protobuf's JSON writes a value that has no fields.
type scalar struct{ label, jsonType, format string }

var scalars = map[protoreflect.Kind]scalar{
	protoreflect.BoolKind:    {"boolean", "boolean", ""},
	protoreflect.StringKind:  {"string", "string", ""},
	protoreflect.BytesKind:   {"bytes, in base64", "string", "byte"},
	protoreflect.DoubleKind:  {"number", "number", "double"},
	protoreflect.Int32Kind:   {"int32", "integer", "int32"},
	protoreflect.Uint32Kind:  {"uint32", "integer", "int64"},
	protoreflect.Int64Kind:   {"int64, quoted", "string", "int64"},
	protoreflect.Uint64Kind:  {"uint64, quoted", "string", "uint64"},
	protoreflect.Fixed64Kind: {"uint64, quoted", "string", "uint64"},
}

var wellKnown = map[protoreflect.FullName]scalar{
	"google.protobuf.Duration":  {`seconds, as "1.5s"`, "string", "google-duration"},
	"google.protobuf.Timestamp": {"time, in RFC 3339", "string", "date-time"},
}

// valueOf returns the type of a field, of its list's items or of its map's values: a scalar, or else a message or an enum.
func valueOf(field protoreflect.FieldDescriptor) (scalar, protoreflect.Descriptor) {
	if field.IsMap() {
		field = field.MapValue()
	}
	switch {
	case field.Enum() != nil:
		return scalar{}, field.Enum()
	case field.Message() == nil:
		return scalars[field.Kind()], nil
	}
	if plain, known := wellKnown[field.Message().FullName()]; known {
		return plain, nil
	}
	return scalar{}, field.Message()
}

// describeField adds to a field's comment what a oneof means for it, since JSON shows no trace of one.
func (r *Reference) describeField(field protoreflect.FieldDescriptor) string {
	text, oneof := r.comments[field.FullName()], field.ContainingOneof()
	if oneof == nil || oneof.IsSynthetic() {
		return text
	}
	return fmt.Sprintf("%s At most one field of the group `%s` is set.", text, oneof.Name())
}

func isStream(method protoreflect.MethodDescriptor) bool {
	return method.IsStreamingClient() || method.IsStreamingServer()
}

func pathOf(method protoreflect.MethodDescriptor) string {
	return "/" + string(method.Parent().FullName()) + "/" + string(method.Name())
}
