//go:build !js

package e2e

import (
	"strconv"
	"testing"

	"mainmatch/rules/dmer"
)

func TestNoStepOfARaceScrollsOnAPhone(t *testing.T) {
	for _, c := range []struct {
		name          string
		width, height int
		start         func(p *Page)
	}{
		{"ten with powers", 390, 844, func(p *Page) {
			importMatch(p, newDMER(p.T, dmer.DefaultSettings(10, dmer.MaxRows), 1))
		}},
		{"six with advice", 360, 740, func(p *Page) { p.Go("#/learn/dmer") }},
		{"six friends", 360, 740, func(p *Page) { importMatch(p, newDMER(p.T, plainDMER(6), 2)) }},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := New(t, Options{Width: c.width, Height: c.height, Script: `localStorage["mainmatch/warned-of-erasure"] = 1`})
			c.start(p)
			const steps = 15
			for measured := 0; measured < steps; {
				step := nextDMERStep(p)
				if step == "Rematch" || step == "Skip to the result" {
					break
				}
				if len(p.Texts(".racing")) > 0 {
					measured++
					p.Screenshot("fit-" + c.name + "-" + strconv.Itoa(measured))
					if over := Eval[int](p, "document.documentElement.scrollHeight - innerHeight"); over > 0 {
						t.Errorf("before %q the page is %d px too tall:\n%s", step, over, p.Text())
					}
					if cut := Eval[[]string](p, `[...document.querySelectorAll(".racer-card .name")].filter(e => e.scrollWidth > e.clientWidth).map(e => e.textContent)`); len(cut) > 0 {
						t.Errorf("before %q the names %q are cut", step, cut)
					}
				}
				p.Click(step)
			}
		})
	}
}
