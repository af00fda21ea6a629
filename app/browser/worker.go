package browser

import (
	"cmp"
	"errors"
)

// Worker is the page's handle on a Web Worker that runs web/worker.js.
type Worker struct {
	js    value
	stops []Stop
}

// StartWorker starts a worker. What is posted before the worker listens is
// lost, so wait for its first message.
func StartWorker(onMessage func(string), onError func(error)) (*Worker, error) {
	js := global().get("Worker").construct(loader().get("workerURL"))
	if js.err != nil {
		return nil, js.err
	}
	return &Worker{js, []Stop{
		js.on("message", func(event value) { onMessage(event.get("data").string()) }),
		js.on("error", func(event value) {
			event.call("preventDefault")
			onError(errors.New(cmp.Or(event.get("message").string(), "the worker did not load")))
		}),
	}}, nil
}

// Post sends the worker a message.
func (w *Worker) Post(message string) { w.js.call("postMessage", message) }

// Terminate ends the worker at once. No callback runs after it.
func (w *Worker) Terminate() {
	w.js.call("terminate")
	for _, stop := range w.stops {
		stop()
	}
	w.stops = nil
}

// OnPageMessage is for use inside a worker, and calls f for each message from the page.
func OnPageMessage(f func(string)) Stop {
	return global().on("message", func(event value) { f(event.get("data").string()) })
}

// PostToPage is for use inside a worker, and sends the page a message.
func PostToPage(message string) { global().call("postMessage", message) }
