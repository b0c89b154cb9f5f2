package reference

import (
	"encoding/json"
	"fmt"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"
)

type object = map[string]any

const failureSchema = "Failure"

// OpenAPI returns an OpenAPI 3.1 document. That format has no WebSockets, so a stream has only its messages there.
func (r *Reference) OpenAPI() ([]byte, error) {
	paths, schemas := object{}, object{failureSchema: failure}
	for _, method := range all(r.Service.Methods()) {
		if !isStream(method) {
			paths[pathOf(method)] = object{"post": r.operation(method)}
		}
	}
	for _, declared := range r.types {
		schemas[string(declared.FullName())] = r.schema(declared)
	}
	return json.MarshalIndent(object{
		"openapi":    "3.1.0",
		"info":       object{"title": "Feltwire", "version": r.Version, "description": r.comments[r.Service.FullName()]},
		"servers":    []object{{"url": "."}}, // This is relative to the document, which a proxy may have put in a folder.
		"security":   []object{{"token": []string{}}},
		"paths":      paths,
		"components": object{"schemas": schemas, "securitySchemes": object{"token": object{"type": "http", "scheme": "bearer"}}},
	}, "", " ")
}

func (r *Reference) operation(method protoreflect.MethodDescriptor) object {
	content := func(name protoreflect.FullName) object {
		return object{"application/json": object{"schema": refTo(name)}}
	}
	operation := object{
		"operationId": method.Name(),
		"description": r.comments[method.FullName()],
		"requestBody": object{"required": true, "content": content(method.Input().FullName())},
		"responses": object{
			"200":     object{"description": r.comments[method.Output().FullName()], "content": content(method.Output().FullName())},
			"default": object{"description": "The call failed.", "content": content(failureSchema)},
		},
	}
	if r.NeedsNoToken[method.Name()] {
		operation["security"] = []object{}
	}
	return operation
}

func refTo(name protoreflect.FullName) object {
	return object{"$ref": "#/components/schemas/" + string(name)}
}

func (r *Reference) schema(declared protoreflect.Descriptor) object {
	description := r.comments[declared.FullName()]
	if enum, ok := declared.(protoreflect.EnumDescriptor); ok {
		var names []protoreflect.Name
		lines := []string{description, ""}
		for _, value := range all(enum.Values()) {
			names = append(names, value.Name())
			if comment := r.comments[value.FullName()]; comment != "" {
				lines = append(lines, fmt.Sprintf("- `%s`: %s", value.Name(), comment))
			}
		}
		return object{"type": "string", "enum": names, "description": strings.Join(lines, "\n")}
	}
	properties := object{}
	for _, field := range all(declared.(protoreflect.MessageDescriptor).Fields()) {
		property := fieldSchema(field)
		property["description"] = r.describeField(field)
		properties[field.JSONName()] = property
	}
	return object{"type": "object", "description": description, "properties": properties}
}

func fieldSchema(field protoreflect.FieldDescriptor) object {
	plain, named := valueOf(field)
	value := object{"type": plain.jsonType}
	if named != nil {
		value = refTo(named.FullName())
	} else if plain.format != "" {
		value["format"] = plain.format
	}
	switch {
	case field.IsMap():
		return object{"type": "object", "additionalProperties": value}
	case field.IsList():
		return object{"type": "array", "items": value}
	default:
		return value
	}
}

// failure is the Connect protocol's error.
var failure = object{
	"type": "object", "required": []string{"code"},
	"properties": object{
		"code":    object{"type": "string", "description": "The gRPC status in lower case, such as `unauthenticated`."},
		"message": object{"type": "string", "description": "What went wrong, in English."},
		"details": object{"type": "array", "items": object{"type": "object", "properties": object{
			"type":  object{"type": "string", "description": "`google.rpc.ErrorInfo` or `google.rpc.RetryInfo`."},
			"value": object{"type": "string", "description": "The detail in protobuf, in base64 with no padding."},
			"debug": object{"type": "object", "description": "The detail in JSON.", "properties": object{
				"reason":     object{"type": "string", "description": "A Reason's name without `REASON_`, such as `BAD_TOKEN`."},
				"domain":     object{"type": "string"},
				"retryDelay": object{"type": "string", "format": "google-duration"},
			}},
		}}},
	},
}
