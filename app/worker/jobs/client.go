package jobs

import (
	"encoding/json"
	"errors"
	"slices"
	"time"
)

// How many seconds a worker may keep silent while there is work: at first, when it must be downloaded, and later.
const (
	startPatience = 20
	workPatience  = 10
)

// Line is the page's handle on a worker.
type Line interface {
	Post(message string)
	Terminate()
}

// Page is what a client needs of the page. Every callback must run on the client's goroutine, after the call has returned.
type Page interface {
	// StartWorker starts a worker whose messages and death go to the given functions.
	StartWorker(onMessage func(string), onError func(error)) (Line, error)
	// After calls f once the delay has passed.
	After(delay time.Duration, f func())
}

// Client is the page's end. It starts its worker with the first job. It is not safe for concurrent use.
type Client struct {
	// Patient lets a worker that has started keep silent for any time, as it may over one match between experts.
	Patient bool

	page      Page
	line      Line
	listening bool
	unsent    []string
	lastID    int
	open      []order
	watching  bool
	silence   int
	failure   error
}

// order is a job that has not ended.
type order struct {
	id       int
	progress func(output json.RawMessage)
	done     func(output json.RawMessage, err error)
}

// NewClient returns a client that has no worker yet.
func NewClient(page Page) *Client { return &Client{page: page} }

// Start asks for a job. Unless the client is closed, done is called once: with the result, the job's
// own error, or the reason why the worker is lost. A client that has lost its worker fails at once. progress may be nil.
func (c *Client) Start(kind Kind, input json.RawMessage, progress func(json.RawMessage), done func(json.RawMessage, error)) {
	if c.line == nil && c.failure == nil {
		c.line, c.failure = c.page.StartWorker(c.receive, c.lose)
	}
	if c.failure != nil {
		done(nil, c.failure)
		return
	}
	c.lastID++
	c.open = append(c.open, order{c.lastID, progress, done})
	c.unsent = append(c.unsent, encode(request{ID: c.lastID, Kind: kind, Input: input}))
	c.flush()
	c.watch()
}

// Close ends the worker and drops its jobs.
func (c *Client) Close() {
	c.open = nil
	c.lose(errors.New("the worker was closed"))
}

func (c *Client) flush() {
	if !c.listening {
		return
	}
	for _, message := range c.unsent {
		c.line.Post(message)
	}
	c.unsent = nil
}

func (c *Client) receive(message string) {
	var r reply
	if c.failure != nil {
		return
	}
	if json.Unmarshal([]byte(message), &r) != nil {
		c.lose(errors.New("the worker sent something other than a reply"))
		return
	}
	c.listening = true
	c.silence = 0
	c.flush()
	i := slices.IndexFunc(c.open, func(o order) bool { return o.id == r.ID })
	if i < 0 {
		return // the greeting
	}
	o := c.open[i]
	if !r.Done {
		if o.progress != nil {
			o.progress(r.Output)
		}
		return
	}
	c.open = slices.Delete(c.open, i, i+1)
	if r.Error != "" {
		o.done(nil, errors.New(r.Error))
	} else {
		o.done(r.Output, nil)
	}
}

// watch counts silent seconds one by one, so that a device waking from sleep does not blame its worker.
func (c *Client) watch() {
	if c.watching {
		return
	}
	c.watching = true
	c.page.After(time.Second, func() {
		c.watching = false
		c.silence++
		switch {
		case len(c.open) == 0, c.listening && c.Patient:
			c.silence = 0
		case c.listening && c.silence >= workPatience:
			c.lose(errors.New("the worker stopped answering"))
		case c.silence >= startPatience:
			c.lose(errors.New("the worker took too long to start"))
		default:
			c.watch()
		}
	})
}

func (c *Client) lose(cause error) {
	if c.failure != nil {
		return
	}
	c.failure = cause
	if c.line != nil {
		c.line.Terminate()
	}
	open := c.open
	c.open = nil
	c.unsent = nil
	for _, o := range open {
		o.done(nil, cause)
	}
}
