package words

import (
	"encoding/xml"
	"os"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/solo/cast"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func TestEveryPowerAndCharacterHasItsOwnDrawing(t *testing.T) {
	drawn := map[string]string{}
	check := func(name, viewBox string) {
		data, err := os.ReadFile("../../../../web/" + name + ".svg")
		apptest.Must(t, err)
		var svg struct {
			ViewBox string `xml:"viewBox,attr"`
		}
		if err := xml.Unmarshal(data, &svg); err != nil || svg.ViewBox != viewBox {
			t.Errorf("%s: viewBox %q, want %q; error %v", name, svg.ViewBox, viewBox, err)
		}
		if twin, found := drawn[string(data)]; found {
			t.Errorf("%s is the same as %s", name, twin)
		}
		drawn[string(data)] = name
	}
	for p := range dmer.AllPowers.All() {
		check("powers/"+p.String(), "0 0 24 24")
	}
	for _, c := range cast.All {
		check("cast/"+cast.Portrait(match.Profile{Name: c.Name}), "0 0 400 100")
	}
}
