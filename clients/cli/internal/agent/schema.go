package agent

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

// schemaFor describes a struct with one plain type for each field, since some hosts refuse a tool whose schema has a
// list of types, or a field with none.
func schemaFor[T any]() *jsonschema.Schema {
	schema, err := jsonschema.For[T](nil)
	if err != nil {
		panic(err) // Only a type that JSON cannot hold fails.
	}
	for _, field := range schema.Properties {
		if types := slices.DeleteFunc(field.Types, func(name string) bool { return name == "null" }); len(types) > 0 {
			field.Type, field.Types = types[0], nil
		} else if field.Type == "" {
			field.Type = "object"
		}
	}
	return schema
}

var wholeNumber = regexp.MustCompile(`^(0|[1-9]\d*)(\.0+)?$`)

// mend rewrites arguments as the schema wants them, where hosts and models commonly stray: a null for an argument that
// is left out, and a number or a truth value in quotes or the reverse. Anything else is left for validation to explain.
func mend(arguments json.RawMessage, schema *jsonschema.Schema) json.RawMessage {
	var given map[string]json.RawMessage
	if json.Unmarshal(arguments, &given) != nil {
		return arguments
	}
	mended := map[string]json.RawMessage{}
	for name, value := range given {
		if string(value) == "null" {
			continue
		}
		mended[name] = value
		field := schema.Properties[name]
		if field == nil {
			continue
		}
		// The digits are never parsed, because a float64 would round a long seed.
		bare := strings.TrimSpace(strings.Trim(string(value), `"`))
		switch number := wholeNumber.FindStringSubmatch(bare); {
		case field.Type == "integer" && number != nil:
			mended[name] = json.RawMessage(number[1])
		case field.Type == "string" && number != nil && value[0] != '"':
			mended[name] = json.RawMessage(`"` + number[1] + `"`)
		case field.Type == "boolean" && (strings.EqualFold(bare, "true") || strings.EqualFold(bare, "false")):
			mended[name] = json.RawMessage(strings.ToLower(bare))
		}
	}
	text, _ := json.Marshal(mended) // Each value is valid JSON.
	return text
}
