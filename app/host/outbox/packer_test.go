package outbox

import (
	"strings"
	"testing"

	"mainmatch/app/host/discord"
)

func TestLongNewsIsSplitBetweenLinesOrNames(t *testing.T) {
	list := strings.Repeat("🎲🎲🎲 name, ", 400) + "end"
	p := packer{heading: "**For Ada**"}
	p.add(strings.Repeat("a line\n", 400) + list)
	p.add(strings.Repeat("🎲", 1500))
	var dice int
	for _, m := range p.parts {
		dice += strings.Count(m.Text, "🎲")
		whole := strings.HasSuffix(m.Text, "a line") || strings.HasSuffix(m.Text, "name,") || strings.HasSuffix(m.Text, "end") || strings.HasSuffix(m.Text, "🎲🎲🎲🎲")
		if length(m.Text) > discord.MaxMessage || !whole || !strings.HasPrefix(m.Text, p.heading) {
			t.Errorf("a part of %d characters ends in %q", length(m.Text), m.Text[len(m.Text)-20:])
		}
	}
	if dice != 2700 {
		t.Errorf("%d of 2700 dice are left", dice)
	}
}
