package rulebook

import (
	"regexp"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/rules"
)

func TestEveryGameHasAWholeRulebook(t *testing.T) {
	for _, game := range rules.Games() {
		b := find(game.ID)
		if b.game != game.ID || !strings.Contains(b.credit, game.Designer) {
			t.Errorf("%s has no book that credits %s", game.ID, game.Designer)
		}
		for _, name := range regexp.MustCompile(`!\[(\w+)\]`).FindAllStringSubmatch(b.text, -1) {
			if b.figures[name[1]] == nil {
				t.Errorf("%s: nothing draws %s", game.ID, name[0])
			}
		}
		if raw := regexp.MustCompile(`\*\*|\[[HR]\]|## `).FindString(app.HTMLString(b.body())); raw != "" {
			t.Errorf("%s shows the markup %q", game.ID, raw)
		}
	}
}
