package jobs

import (
	"encoding/json"
	"fmt"
	"slices"
)

// Step does the next part of a job, and returns its progress or, once done, its result.
// It should take well under a second, since nothing else is heard meanwhile.
type Step func() (output json.RawMessage, done bool, err error)

// Job reads the input for one kind of job, and returns the step to repeat.
type Job func(input json.RawMessage) (Step, error)

// Kinds returns every job that the worker does.
func Kinds() map[Kind]Job {
	return map[Kind]Job{kindPlan: new(planner).start, kindSim: startSim, kindReview: startReview, kindHint: startHint}
}

// Server is the worker's end. It is not safe for concurrent use.
type Server struct {
	kinds   map[Kind]Job
	post    func(message string)
	running []task
}

type task struct {
	id   int
	step Step
}

// NewServer returns a server, and tells the page that it listens.
func NewServer(kinds map[Kind]Job, post func(message string)) *Server {
	post(encode(reply{}))
	return &Server{kinds: kinds, post: post}
}

// Receive takes a message from the page. It fails only if that is not a request at all.
func (s *Server) Receive(message string) error {
	var r request
	if err := json.Unmarshal([]byte(message), &r); err != nil {
		return fmt.Errorf("the page sent something other than a request: %w", err)
	}
	job, known := s.kinds[r.Kind]
	switch {
	case r.Kind == "":
		s.running = slices.DeleteFunc(s.running, func(t task) bool { return t.id == r.ID })
	case !known:
		s.fail(r.ID, fmt.Errorf("there is no job called %q", r.Kind))
	default:
		if step, err := job(r.Input); err != nil {
			s.fail(r.ID, err)
		} else {
			// A new job goes first, so that a bot need not queue behind a long study.
			s.running = slices.Insert(s.running, 0, task{r.ID, step})
		}
	}
	return nil
}

// Work does one step of one job, taking the jobs in turn, and reports whether any is left.
func (s *Server) Work() (more bool) {
	if len(s.running) == 0 {
		return false
	}
	t := s.running[0]
	s.running = slices.Delete(s.running, 0, 1)
	if output, done, err := t.step(); err != nil {
		s.fail(t.id, err)
	} else {
		if !done {
			s.running = append(s.running, t)
		}
		s.post(encode(reply{ID: t.id, Output: output, Done: done}))
	}
	return len(s.running) > 0
}

func (s *Server) fail(id int, err error) {
	s.post(encode(reply{ID: id, Done: true, Error: err.Error()}))
}
