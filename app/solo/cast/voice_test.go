package cast

import (
	"strings"
	"testing"
)

func TestEveryCharacterHasLinesOfTheirOwnForEveryMoment(t *testing.T) {
	saidBy := map[string]string{}
	for _, c := range append([]Character{{}}, All...) {
		for _, plain := range voices()[plainVoice] {
			if len(plain.needs) > 0 {
				continue
			}
			for turn := range 2 {
				line := c.Say(Cue{Moment: plain.moment, Other: "Zed", Turn: turn})
				if other, taken := saidBy[line]; taken || line == "" {
					t.Errorf("%q says %q at %s, and so does %q", c.Name, line, plain.moment, other)
				}
				saidBy[line] = c.Name
				if named := strings.Contains(plain.wordings[0], "_"); strings.Contains(line, "Zed") != named {
					t.Errorf("%q says %q at %s", c.Name, line, plain.moment)
				}
			}
		}
	}
}

func TestNoLineComesTwiceInARow(t *testing.T) {
	for speaker, rows := range voices() {
		for _, r := range rows {
			for turn := range 4 {
				cue := Cue{Moment: r.moment, Facts: r.needs, Turn: turn}
				first := Find(speaker).Say(cue)
				cue.Turn++
				if Find(speaker).Say(cue) == first {
					t.Errorf("%s repeats %q", speaker, first)
				}
			}
		}
	}
}

func TestTheMostSpecificLineIsSaid(t *testing.T) {
	for want, got := range map[string]string{
		"What.":                      Find("Gus").Say(Cue{Moment: Hello}),
		"You.":                       Find("Gus").Say(Cue{Moment: Hello, Facts: []Fact{Grudge}}),
		"Zed. Rat.":                  Find("Gus").Say(Cue{Moment: Accuse, Facts: []Fact{Aloud}, Other: "Zed"}),
		"Everyone: don't trust Zed.": Find("Zoë").Say(Cue{Moment: Accuse, Facts: []Fact{Aloud}, Other: "Zed"}),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
