package browser

import (
	"encoding/base64"
	"errors"
	"strings"
)

// Picture is an image that is being drawn off screen. Colours and fonts are written as in CSS.
type Picture struct{ canvas, pen value }

// NewPicture returns an empty picture of a size in pixels.
func NewPicture(width, height int) Picture {
	canvas := document().call("createElement", "canvas")
	canvas.set("width", width)
	canvas.set("height", height)
	return Picture{canvas, canvas.call("getContext", "2d")}
}

// Fill fills an outline that is written as an SVG path.
func (p Picture) Fill(path, colour string) {
	p.pen.set("fillStyle", colour)
	p.pen.call("fill", global().get("Path2D").construct(path))
}

// Write draws one line of text at most width wide. Its "left", "center" or "right" is at x, and its middle at y.
func (p Picture) Write(text, font, colour, align string, x, y, width int) {
	p.pen.set("font", font)
	p.pen.set("fillStyle", colour)
	p.pen.set("textAlign", align)
	p.pen.set("textBaseline", "middle")
	p.pen.call("fillText", text, x, y, width)
}

// PNG returns the picture as a file.
func (p Picture) PNG() ([]byte, error) {
	data, ok := strings.CutPrefix(p.canvas.call("toDataURL", "image/png").string(), "data:image/png;base64,")
	if !ok {
		return nil, errors.New("this browser can't draw pictures")
	}
	return base64.StdEncoding.DecodeString(data)
}

// CopyPNG puts a picture on the clipboard. Browsers allow that only just after a click or key press.
func CopyPNG(data []byte, done func(error)) {
	const png = "image/png"
	list := func(item value) value { return global().get("Array").call("of", item) }
	items := global().get("Object").construct()
	items.set(png, global().get("Blob").construct(list(byteArray(data)), map[string]any{"type": png}))
	item := global().get("ClipboardItem").construct(items)
	if item.err != nil {
		done(item.err)
		return
	}
	global().get("navigator").get("clipboard").call("write", list(item)).await(func(_ value, err error) { done(err) })
}

// StyleOf returns the value that the stylesheet gives a property of an element with a class.
func StyleOf(class, property string) string {
	probe := document().call("createElement", "span")
	probe.set("className", class)
	document().get("body").call("append", probe)
	defer probe.call("remove")
	return global().call("getComputedStyle", probe).call("getPropertyValue", property).string()
}
