package plot

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// CheckPath finds a mistyped path before a long run, and keeps the page from replacing a chart.
func CheckPath(path string) error {
	if strings.EqualFold(filepath.Ext(path), ".csv") {
		return fmt.Errorf("%q looks like a chart, and the report is HTML", path)
	}
	_, missing := os.Lstat(path)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	if err := file.Close(); err != nil || missing == nil {
		return err
	}
	return os.Remove(path)
}
