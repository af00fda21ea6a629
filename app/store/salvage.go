package store

import (
	"bytes"
	"encoding/json"
	"strconv"

	"mainmatch/rules/match"
)

// salvage returns the longest valid start of a match that cannot be read whole, or nil if not even
// its first entry is there. It tries a newer version's file by this version's rules.
func salvage(file []byte) *match.Match {
	fields, log := readableStart(file)
	fields["version"] = json.RawMessage(strconv.Itoa(match.Version))
	fields["log"] = mustJSON(log)
	content, _ := readFile(mustJSON(fields))
	if content.Match == nil || len(content.Match.Log()) == 0 {
		return nil
	}
	return content.Match
}

// readableStart returns the fields and entries that come before the first thing that is not JSON.
func readableStart(file []byte) (fields map[string]json.RawMessage, log []json.RawMessage) {
	fields = map[string]json.RawMessage{}
	in := json.NewDecoder(bytes.NewReader(file))
	if open, _ := in.Token(); open != json.Delim('{') {
		return fields, nil
	}
	for in.More() {
		token, _ := in.Token()
		key, isKey := token.(string)
		if !isKey {
			break
		}
		if key == "log" {
			var whole bool
			log, whole = readableItems(in)
			if !whole {
				break
			}
			continue
		}
		var value json.RawMessage
		if in.Decode(&value) != nil {
			break
		}
		fields[key] = value
	}
	return fields, log
}

func readableItems(in *json.Decoder) (items []json.RawMessage, whole bool) {
	if open, _ := in.Token(); open != json.Delim('[') {
		return nil, false
	}
	for in.More() {
		var item json.RawMessage
		if in.Decode(&item) != nil {
			return items, false
		}
		items = append(items, item)
	}
	_, err := in.Token()
	return items, err == nil
}
