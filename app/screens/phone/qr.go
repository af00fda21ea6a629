package phone

import (
	"fmt"
	"strings"

	"rsc.io/qr/coding"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

// quietZone is the white margin that a scanner needs, in modules.
const quietZone = 4

// encodeQR picks the smallest size that holds a text. Package qr would do that too, but brings image to the download.
func encodeQR(text string) (*coding.Code, error) {
	data, version := coding.String(text), coding.Version(coding.MinVersion)
	for version < coding.MaxVersion && data.Bits(version) > 8*version.DataBytes(coding.L) {
		version++
	}
	plan, err := coding.NewPlan(version, coding.L, 0)
	if err != nil {
		return nil, err
	}
	return plan.Encode(data)
}

// drawQR is black on white in either theme.
func drawQR(address string) h.Node {
	code, err := encodeQR(address)
	if err != nil {
		return kit.Notice(kit.Warn, "This link is too long for a QR code. Copy it instead.")
	}
	var path strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
			}
		}
	}
	side := code.Size + 2*quietZone
	return h.SVG("svg", "qr", h.Role("img"), h.Aria("label", "QR code"), h.Attr("viewBox", fmt.Sprintf("0 0 %d %d", side, side)),
		h.SVG("path", "", h.Attr("d", path.String())))
}
