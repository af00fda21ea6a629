// Package jobs is both ends of the line between the page and its Web Worker. It is plain Go.
//
// The page's [Client] asks for jobs, and the worker's [Server] does them in order. A job is stopped by ending its worker.
// Every message is one JSON object.
package jobs

import (
	"encoding/json"
)

// Kind names a job.
type Kind string

// request goes from the page to the worker.
type request struct {
	ID    int             `json:"id"`
	Kind  Kind            `json:"kind"`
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
