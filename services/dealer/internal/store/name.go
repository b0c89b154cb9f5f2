package store

import "strings"

// Name names a table or a match within a namespace. Each app has its own, and everybody else shares the one with no AppID.
type Name struct {
	AppID, Name string
}

// Key returns the name as it is stored, and as the operator sees it: NAME, or NAME@APPID. No name holds an "@".
func (n Name) Key() string {
	if n.AppID == "" {
		return n.Name
	}
	return n.Name + "@" + n.AppID
}

// ParseName is the inverse of Key.
func ParseName(key string) Name {
	name, appID, _ := strings.Cut(key, "@")
	return Name{AppID: appID, Name: name}
}
