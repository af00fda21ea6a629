// Package jobs is both ends of the line between the page and its Web Worker. It is plain Go.
//
// The page's [Client] asks for a job of some kind, and the worker's [Server] does it in short steps. Each step but the
// last is reported as progress, and a job can be cancelled between two. Every message is one JSON object.
package jobs

import (
	"encoding/json"
	"strings"
)

// Kind names a job.
type Kind string

// request goes from the page to the worker. Without a kind, it cancels the job with that id.
type request struct {
	ID    int             `json:"id"`
	Kind  Kind            `json:"kind,omitempty"`
	Input json.RawMessage `json:"input,omitempty"`
}

// reply goes from the worker to the page. The first has the id 0, and says only that the worker listens.
type reply struct {
	ID     int             `json:"id"`
	Output json.RawMessage `json:"output,omitempty"`
	Done   bool            `json:"done,omitempty"`
	Error  string          `json:"error,omitempty"`
}

func encode(message any) string {
	data, err := json.Marshal(message)
	if err != nil {
		panic(err) // only a job that makes broken JSON gets here
	}
	return string(data)
}

// encodeWith adds a last field to a message that has others. As a json.RawMessage, its value would be parsed
// again at every level, which is most of the cost of a question.
func encodeWith(message any, field string, value []byte) string {
	return strings.TrimSuffix(encode(message), "}") + `,"` + field + `":` + string(value) + "}"
}

func (r request) encode() string {
	if len(r.Input) == 0 {
		return encode(r)
	}
	return encodeWith(request{ID: r.ID, Kind: r.Kind}, "input", r.Input)
}
