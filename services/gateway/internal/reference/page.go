package reference

import (
	"bytes"
	_ "embed"
	"html/template"
	"regexp"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"
)

//go:embed page.html
var pageTemplate string

// Style is the page's style sheet. The page looks for it beside itself, as api.css.
//
//go:embed page.css
var Style []byte

// A section is a method, a message or an enum on the page.
type section struct {
	ID, Title, Comment string
	Rows               []row
}

// A row is a field, or a value of an enum. Type is the ID of another section, if TypeName links to one.
type row struct{ Name, Shape, TypeName, Type, Comment string }

type methodSection struct {
	section
	Path              string
	Stream, NoToken   bool
	Request, Response section
}

// Page returns a web page that needs no script. It links to each file of the contract under api/.
func (r *Reference) Page() ([]byte, error) {
	var methods []methodSection
	inMethod := map[protoreflect.FullName]bool{}
	for _, method := range all(r.Service.Methods()) {
		inMethod[method.Input().FullName()], inMethod[method.Output().FullName()] = true, true
		methods = append(methods, methodSection{
			section: section{ID: string(method.Name()), Title: string(method.Name()), Comment: r.comments[method.FullName()]},
			Path:    pathOf(method), Stream: isStream(method), NoToken: r.NeedsNoToken[method.Name()],
			Request: r.section(method.Input()), Response: r.section(method.Output()),
		})
	}
	var types []section
	for _, declared := range r.types {
		if !inMethod[declared.FullName()] {
			types = append(types, r.section(declared))
		}
	}
	page, err := template.New("").Funcs(template.FuncMap{"prose": prose}).Parse(pageTemplate)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = page.Execute(&text, map[string]any{
		"Version": r.Version, "Comment": r.comments[r.Service.FullName()], "Methods": methods, "Types": types, "Files": r.files,
	})
	return text.Bytes(), err
}

func (r *Reference) section(declared protoreflect.Descriptor) section {
	s := section{ID: string(declared.FullName()), Title: r.shortName(declared), Comment: r.comments[declared.FullName()]}
	if enum, ok := declared.(protoreflect.EnumDescriptor); ok {
		for _, value := range all(enum.Values()) {
			s.Rows = append(s.Rows, row{Name: string(value.Name()), Comment: r.comments[value.FullName()]})
		}
		return s
	}
	for _, field := range all(declared.(protoreflect.MessageDescriptor).Fields()) {
		plain, named := valueOf(field)
		line := row{Name: field.JSONName(), TypeName: plain.label, Comment: r.describeField(field)}
		if named != nil {
			line.TypeName, line.Type = r.shortName(named), string(named.FullName())
		}
		if field.IsMap() {
			line.Shape = "map of"
		} else if field.IsList() {
			line.Shape = "list of"
		}
		s.Rows = append(s.Rows, line)
	}
	return s
}

// shortName is Table for one of the service's own types, and blackjack.Rules for feltwire.blackjack.v1.Rules.
func (r *Reference) shortName(declared protoreflect.Descriptor) string {
	pkg := declared.ParentFile().Package()
	name := strings.TrimPrefix(string(declared.FullName()), string(pkg)+".")
	if pkg == r.Service.ParentFile().Package() {
		return name
	}
	return string(pkg.Parent().Name()) + "." + name
}

var inBackticks = regexp.MustCompile("`([^`]+)`")

// prose shows a comment, with what it has in backticks as code.
func prose(comment string) template.HTML {
	return template.HTML(inBackticks.ReplaceAllString(template.HTMLEscapeString(comment), "<code>$1</code>"))
}
