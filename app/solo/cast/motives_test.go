package cast

import (
	"testing"

	"mainmatch/rules/bots/motive"
)

func TestEveryCharacterOwnsUpToEveryMotiveInWordsOfTheirOwn(t *testing.T) {
	said := map[string]bool{"": true}
	for _, c := range append([]Character{{}}, All...) {
		for _, why := range motive.All {
			line := c.OwnUp(why)
			if said[line] {
				t.Errorf("%q says %q for %s", c.Name, line, why)
			}
			said[line] = true
		}
		if line := c.OwnUp(motive.None); line != "" {
			t.Errorf("%q makes up %q", c.Name, line)
		}
	}
}
