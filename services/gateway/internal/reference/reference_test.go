package reference

import (
	"maps"
	"testing"

	"google.golang.org/protobuf/reflect/protoreflect"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/proto"
)

const sample = `// The package.
package p;

// Two
// lines.
message Outer {
  // An enum.
  enum Kind {
    // A value.
    KIND_ONE = 1;
  }
  // Empty.
  message Inner {}
  reserved 2;
  // A group.
  oneof choice {
    // Within it, a = 5;
    Inner first = 3;
  }
  // A map.
  map<string, int32> counts = 4 [deprecated = true];
}

service S {
  // A method.
  rpc Do(Outer) returns (Outer);
}
`

func TestCommentsGoToTheirDeclarations(t *testing.T) {
	got := map[protoreflect.FullName]string{}
	readComments(sample, "p", got)
	want := map[protoreflect.FullName]string{
		"p.Outer": "Two lines.", "p.Outer.Kind": "An enum.", "p.Outer.KIND_ONE": "A value.", "p.Outer.Inner": "Empty.",
		"p.Outer.choice": "A group.", "p.Outer.first": "Within it, a = 5;", "p.Outer.counts": "A map.", "p.S": "", "p.S.Do": "A method.",
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func FuzzReadComments(f *testing.F) {
	f.Add(sample)
	f.Add("}\n}\nrpc X(")
	f.Fuzz(func(t *testing.T, source string) {
		found := map[protoreflect.FullName]string{}
		readComments(source, "p", found)
		for name := range found {
			if name[:2] != "p." {
				t.Errorf("%q is outside the package", name)
			}
		}
	})
}

func TestEveryMethodAndFieldOfTheDealerHasItsCommentAndAType(t *testing.T) {
	r := &Reference{Service: dealerv1.File_feltwire_dealer_v1_dealer_proto.Services().Get(0)}
	if err := r.Load(proto.Files); err != nil {
		t.Fatal(err)
	}
	described := append([]protoreflect.Descriptor{r.Service}, r.types...)
	for _, method := range all(r.Service.Methods()) {
		described = append(described, method)
	}
	for _, declared := range r.types {
		if message, ok := declared.(protoreflect.MessageDescriptor); ok {
			for _, field := range all(message.Fields()) {
				described = append(described, field)
				if plain, named := valueOf(field); named == nil && plain.jsonType == "" {
					t.Errorf("%s is a %v, which needs a line in scalars", field.FullName(), field.Kind())
				}
			}
		}
	}
	for _, declared := range described {
		if r.comments[declared.FullName()] == "" {
			t.Errorf("%s has no comment", declared.FullName())
		}
	}
}
