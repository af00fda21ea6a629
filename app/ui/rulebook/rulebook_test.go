package rulebook_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"mainmatch/app/games"
	"mainmatch/app/ui/rulebook"
)

func TestEveryGameHasAWholeRulebook(t *testing.T) {
	for _, front := range games.All() {
		b, game := front.Rulebook, front.Rules
		if !strings.Contains(b.Credit, game.Designer) {
			t.Errorf("%s has no book that credits %s", game.ID, game.Designer)
		}
		for _, name := range regexp.MustCompile(`!\[(\w+)\]`).FindAllStringSubmatch(b.Text, -1) {
			if b.Figures[name[1]] == nil {
				t.Errorf("%s: nothing draws %s", game.ID, name[0])
			}
		}
		if raw := regexp.MustCompile(`\*\*|\[[HR]\]|## `).FindString(app.HTMLString(rulebook.Body(front.Rulebook))); raw != "" {
			t.Errorf("%s shows the markup %q", game.ID, raw)
		}
	}
}
