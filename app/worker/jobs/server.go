package jobs

import (
	"encoding/json"
	"fmt"
)

// Job does one kind of work, and returns its result. A long one reports progress every few seconds at least.
type Job func(input json.RawMessage, progress func(output json.RawMessage)) (json.RawMessage, error)

// Kinds returns every job that the worker does.
func Kinds() map[Kind]Job {
	return map[Kind]Job{kindPlan: new(planner).plan, kindSim: simulate, kindReview: review, kindHint: hint, kindWhy: why, kindFinish: finish}
}

// Server is the worker's end. It is not safe for concurrent use.
type Server struct {
	kinds map[Kind]Job
	post  func(message string)
}

// NewServer returns a server, and tells the page that it listens.
func NewServer(kinds map[Kind]Job, post func(message string)) *Server {
	post(encode(reply{}))
	return &Server{kinds: kinds, post: post}
}

// Serve does the job that a message from the page asks for. It fails only if that is not a request at all.
func (s *Server) Serve(message string) error {
	var r request
	if err := json.Unmarshal([]byte(message), &r); err != nil {
		return fmt.Errorf("the page sent something other than a request: %w", err)
	}
	last := reply{ID: r.ID, Done: true}
	if job, known := s.kinds[r.Kind]; !known {
		last.Error = fmt.Sprintf("there is no job called %q", r.Kind)
	} else if output, err := job(r.Input, func(output json.RawMessage) { s.post(encode(reply{ID: r.ID, Output: output})) }); err != nil {
		last.Error = err.Error()
	} else {
		last.Output = output
	}
	s.post(encode(last))
	return nil
}
