package reference

import (
	"regexp"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"
)

var (
	blockStart = regexp.MustCompile(`^(message|enum|service|oneof) (\w+) \{(\}?)$`)
	member     = regexp.MustCompile(`^rpc (\w+)\(|(\w+) = -?\d+[; ]`)
)

// readComments adds the comment above each declaration in a file, by the declaration's full name. Generated Go keeps
// no comments in its descriptors. It relies on the layout that `buf format` gives: one declaration to a line.
func readComments(source string, pkg protoreflect.FullName, into map[protoreflect.FullName]string) {
	scopes := []protoreflect.FullName{pkg}
	var comment []string
	for line := range strings.Lines(source) {
		line = strings.TrimSpace(line)
		if text, ok := strings.CutPrefix(line, "//"); ok {
			comment = append(comment, strings.TrimSpace(text))
			continue
		}
		scope, name := scopes[len(scopes)-1], ""
		if block := blockStart.FindStringSubmatch(line); block != nil {
			name = block[2]
			switch {
			case block[3] != "": // The block is empty.
			case block[1] == "enum", block[1] == "oneof": // Protobuf names their members as if they stood beside them.
				scopes = append(scopes, scope)
			default:
				scopes = append(scopes, scope.Append(protoreflect.Name(name)))
			}
		} else if found := member.FindStringSubmatch(line); found != nil {
			name = found[1] + found[2]
		} else if line == "}" && len(scopes) > 1 {
			scopes = scopes[:len(scopes)-1]
		}
		if name != "" {
			into[scope.Append(protoreflect.Name(name))] = strings.Join(comment, " ")
		}
		comment = nil
	}
}
