package match

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strings"
)

// member is one field of a JSON object.
type member struct {
	key   string
	value json.RawMessage
	// newLine starts a line with it.
	newLine bool
}

// members is a JSON object that keeps its order. An entry or an event holds its own fields and those of
// any kind of move or fact side by side, which no one struct can describe.
type members []member

func (m members) with(key string, value any) members {
	return append(m, member{key: key, value: mustJSON(value)})
}

// withLine adds a field that starts a line, with a value that is encoded already.
func (m members) withLine(key string, value json.RawMessage) members {
	return append(m, member{key: key, value: value, newLine: true})
}

// withFieldsOf adds a struct's fields, by the same tags that the decoder reads.
func (m members) withFieldsOf(value any) members {
	for field, part := range reflect.ValueOf(value).Fields() {
		key, option, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case field.Anonymous && key == "":
			m = m.withFieldsOf(part.Interface())
		case key != "" && key != "-" && !isLeftOut(part, option):
			m = m.with(key, part.Interface())
		}
	}
	return m
}

func isLeftOut(part reflect.Value, option string) bool {
	if option == "omitempty" && part.Kind() == reflect.Slice {
		return part.Len() == 0
	}
	return option != "" && part.IsZero()
}

// encode writes the object. Its keys are the engine's own words, which need no escaping.
func (m members) encode() []byte {
	var out bytes.Buffer
	out.WriteByte('{')
	for i, field := range m {
		if i > 0 {
			out.WriteByte(',')
		}
		if field.newLine {
			out.WriteByte('\n')
		}
		out.WriteString(`"` + field.key + `":`)
		out.Write(field.value)
	}
	out.WriteByte('}')
	return out.Bytes()
}

// encodeLines writes a list with one item a line.
func encodeLines(items []json.RawMessage) json.RawMessage {
	var out bytes.Buffer
	out.WriteByte('[')
	for i, item := range items {
		if i > 0 {
			out.WriteByte(',')
		}
		out.WriteByte('\n')
		out.Write(item)
	}
	out.WriteString("\n]")
	return out.Bytes()
}

// mustJSON encodes one of the engine's own values, none of which holds anything that JSON can't.
func mustJSON(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
