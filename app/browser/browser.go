// Package browser is the app's only door to the browser's own interfaces.
//
// It does not import go-app, so the worker can use it too. Outside a browser
// everything compiles and does nothing, or fails with an error.
//
// Callbacks run on the browser's event loop and must not block. A component
// changes its state from one through ctx.Dispatch.
package browser

import "errors"

// Stop removes a listener.
type Stop func()

func document() value { return global().get("document") }

// loader is the object that web/loader.js shares with the app.
func loader() value { return global().get("mainmatch") }

func element(id string) value { return document().call("getElementById", id) }

func (v value) string() string {
	s, _ := v.text()
	return s
}

func (v value) on(event string, f func(event value)) Stop {
	fn, release := callback(f)
	v.call("addEventListener", event, fn)
	return func() {
		v.call("removeEventListener", event, fn)
		release()
	}
}

// await calls done once the promise v has settled.
func (v value) await(done func(result value, err error)) {
	if v.err != nil {
		done(v, v.err)
		return
	}
	var releaseKept, releaseBroken func()
	settle := func(result value, err error) {
		releaseKept()
		releaseBroken()
		done(result, err)
	}
	kept, releaseKept := callback(func(result value) { settle(result, nil) })
	broken, releaseBroken := callback(func(reason value) {
		settle(reason, errors.New(reason.get("message").string()))
	})
	v.call("then", kept, broken)
}
