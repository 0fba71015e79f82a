// Package api_test holds the exported Go names to those that have been released.
package api_test

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// exported lists every name that an outside program can use, a line for each thing that it could rely on.
func exported(t *testing.T) (lines []string) {
	t.Helper()
	listed, err := exec.Command("go", "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Name}} {{.Export}}", "porthole/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	// Looking at the sources keeps the go command from using an earlier result when they have changed.
	_ = filepath.WalkDir("../..", func(path string, _ fs.DirEntry, _ error) (err error) {
		if filepath.Ext(path) == ".go" {
			_, err = os.Stat(path)
		}
		return err
	})
	archives, public := map[string]string{}, []string{}
	for line := range strings.Lines(string(listed)) {
		fields := strings.SplitN(strings.TrimSuffix(line, "\n"), " ", 3)
		path := fields[0]
		if archives[path] = fields[2]; strings.HasPrefix(path, "porthole/") && !strings.Contains(path, "/internal/") && fields[1] != "main" {
			public = append(public, path)
		}
	}
	packages := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(archives[path]) })
	for _, path := range public {
		pkg, err := packages.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, describe(pkg)...)
	}
	slices.Sort(lines)
	return lines
}

func describe(pkg *types.Package) (lines []string) {
	for _, name := range pkg.Scope().Names() {
		add := func(format string, args ...any) {
			lines = append(lines, pkg.Path()+"."+name+fmt.Sprintf(format, args...))
		}
		if !token.IsExported(name) {
			continue
		}
		switch object := pkg.Scope().Lookup(name).(type) {
		case *types.Const:
			add(" const %s = %s", spell(object.Type()), object.Val())
		case *types.TypeName:
			describeType(object.Type(), add)
		default:
			add(" %s", spell(object.Type()))
		}
	}
	return lines
}

func describeType(named types.Type, add func(string, ...any)) {
	switch shape := named.Underlying().(type) {
	case *types.Struct:
		if add(" struct"); types.Comparable(named) {
			add(" comparable")
		}
		for field := range shape.Fields() {
			if field.Exported() {
				add(".%s field %s", field.Name(), spell(field.Type()))
			}
		}
	case *types.Interface:
		// A new method would break every outside type that is one, so they are all on one line.
		var methods []string
		for method := range shape.Methods() {
			methods = append(methods, method.Name()+" "+spell(method.Type()))
		}
		add(" interface { %s }", strings.Join(methods, "; "))
		return
	default:
		add(" type %s", spell(shape))
	}
	for receiver, kind := range map[types.Type]string{named: "method", types.NewPointer(named): "pointer method"} {
		for method := range types.NewMethodSet(receiver).Methods() {
			if method.Obj().Exported() {
				add(".%s %s %s", method.Obj().Name(), kind, spell(method.Type()))
			}
		}
	}
}

// spell leaves out the names of parameters, which no caller depends on.
func spell(kind types.Type) string {
	signature, ok := kind.(*types.Signature)
	if !ok {
		return types.TypeString(kind, (*types.Package).Name)
	}
	var parts [3][]string
	for parameter := range signature.TypeParams().TypeParams() {
		parts[0] = append(parts[0], parameter.String()+" "+spell(parameter.Constraint()))
	}
	for i, tuple := range []*types.Tuple{signature.Params(), signature.Results()} {
		for variable := range tuple.Variables() {
			parts[1+i] = append(parts[1+i], spell(variable.Type()))
		}
	}
	if signature.Variadic() {
		last := &parts[1][len(parts[1])-1]
		*last = "..." + strings.TrimPrefix(*last, "[]")
	}
	spelt := fmt.Sprintf("func[%s](%s) (%s)", strings.Join(parts[0], ", "), strings.Join(parts[1], ", "), strings.Join(parts[2], ", "))
	return strings.TrimSuffix(strings.Replace(spelt, "func[]", "func", 1), " ()")
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

func TestEveryReleasedNameIsStillThereAndEveryNewOneIsListed(t *testing.T) {
	read := func(path string) []string {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' })
	}
	now, released := exported(t), read("released.txt")
	for _, line := range without(released, now) {
		t.Errorf("this was released, and has changed or gone: %s", line)
	}
	added := without(now, released)
	if os.Getenv("PORTHOLE_UPDATE") != "" {
		if err := os.WriteFile("next.txt", []byte(strings.Join(append(added, ""), "\n")), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if next := read("next.txt"); !slices.Equal(added, next) {
		t.Errorf("next.txt lacks %q, and has %q too many; if that is meant, run this with PORTHOLE_UPDATE=1", without(added, next), without(next, added))
	}
}
