package browser

import "errors"

// ErrFileTooLarge is the Err of a file that was left unread for its size.
var ErrFileTooLarge = errors.New("the file is too large")

// File is something that the user picked, dropped or pasted.
type File struct {
	Name string // "" for plain text
	Data []byte
	Err  error
}

// ErrNotSaved says that a download failed, or that its share sheet was closed.
var ErrNotSaved = errors.New("the file was not saved")

// Download hands the user a file, and tells them if it was not saved. Then it calls done, unless that is nil.
// No error means that the browser took the file: a page never learns whether its own "Save as" was cancelled.
func Download(name, mediaType string, data []byte, done func(error)) {
	loader().call("download", name, mediaType, byteArray(data)).await(func(answer value, _ error) {
		var err error
		if how := answer.string(); how != "downloaded" && how != "shared" {
			err = ErrNotSaved
			loader().call("sayNotSaved")
		}
		if done != nil {
			done(err)
		}
	})
}

// ReadPicked reads the file chosen in the input with this id, if there is one
// of at most limit bytes, and empties the input so that it can be chosen again.
func ReadPicked(id string, limit int, done func(File)) {
	input := element(id)
	if file := input.get("files").get("0"); file.truthy() {
		read(file, limit, done)
		input.set("value", "")
	}
}

// OnDrop calls f for a file or text dropped on the page outside a text field.
func OnDrop(limit int, f func(File)) Stop {
	stopOver := global().on("dragover", func(event value) { event.call("preventDefault") })
	stopDrop := onTransfer("drop", "dataTransfer", limit, f)
	return func() {
		stopOver()
		stopDrop()
	}
}

// OnPaste calls f for a file or text pasted outside a text field.
func OnPaste(limit int, f func(File)) Stop { return onTransfer("paste", "clipboardData", limit, f) }

func onTransfer(name, field string, limit int, f func(File)) Stop {
	return global().on(name, func(event value) {
		transfer := event.get(field)
		if file := transfer.get("files").get("0"); file.truthy() {
			event.call("preventDefault")
			read(file, limit, f)
			return
		}
		if event.get("target").call("matches", "textarea, input:not([type=file])").truthy() {
			return
		}
		event.call("preventDefault")
		if text := transfer.call("getData", "text/plain").string(); text != "" {
			f(File{Data: []byte(text)})
		}
	})
}

func read(file value, limit int, done func(File)) {
	name := file.get("name").string()
	if file.get("size").number() > limit {
		done(File{Name: name, Err: ErrFileTooLarge})
		return
	}
	file.call("arrayBuffer").await(func(buffer value, err error) {
		var data []byte
		if err == nil {
			data, err = buffer.bytes()
		}
		done(File{Name: name, Data: data, Err: err})
	})
}
