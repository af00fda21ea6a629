package seatlink

import (
	"math/rand/v2"
	"strings"
	"testing"

	"mainmatch/app/games"
	"mainmatch/app/host/desk"
	"mainmatch/app/host/discord"
	"mainmatch/app/internal/apptest"
	"mainmatch/app/store/link"
	"mainmatch/app/table"
	"mainmatch/app/ui/game"
	"mainmatch/rules/bots"
	"mainmatch/rules/match"
)

// Every move that a link's screen can offer is put into lines that the desk of the real match takes.
func TestTheDeskReadsTheLinesOfALink(t *testing.T) {
	for _, parts := range games.All() {
		played, rng := apptest.Played(t, parts.Rules, bots.Easy, 6, 1, 1), rand.New(rand.NewPCG(1, 1))
		setup := played.Setup()
		for i := range setup.Seats {
			setup.Seats[i].Bot = ""
		}
		for n := 1; n < len(played.Log()); n += 11 {
			m, err := match.Replay(setup, played.Log()[:n])
			apptest.Must(t, err)
			view, err := link.UnpackView(strings.TrimPrefix(link.ViewFragment(m.View(0)), "#/view/"))
			apptest.Must(t, err)
			screen := parts.Play.Screen(game.Frame{Send: func(...match.Move) {}})
			screen.Show(table.Alone(view))
			screen.Draw()
			options := view.Options()
			if len(options) == 0 {
				continue
			}
			e := match.Entry{Seat: 0, Move: options[rng.IntN(len(options))]}
			if parts.Desk.Outcomes != nil {
				if outcomes := parts.Desk.Outcomes(view, e.Move); outcomes != nil {
					e.Drawn = outcomes[rng.IntN(len(outcomes))].Drawn
				} else if e.Move.Do() == "throw" {
					t.Errorf("%+v can't fall", e.Move)
				}
			}
			d, err := desk.Open(m, desk.Config{Thinker: apptest.AtOnce{}, Game: parts.Desk.Chat, Teller: parts.Desk.Teller})
			apptest.Must(t, err)
			line := Lines(parts.Desk, view, []match.Entry{e})
			if change := d.Read(desk.Paste{Text: "Ada: " + line}); change.Accepted() != 1 || change.Lines[0].Entries[0].Move.Do() != e.Move.Do() {
				t.Errorf("%q for %+v: %v", line, e.Move, change.Problem())
			}
		}
	}
}

func TestANameInALineStaysTextAndIsReadBack(t *testing.T) {
	parts := games.Find("cycle")
	for _, name := range []string{"@everyone", "x @here", "**Bo**", "Mary-Jane", "_a_b_", "~~Cy~~", ":smile:", `a\b`, "`x`", "[a](b)", "#one", "<@&", "ليلى"} {
		setup := match.Setup{Settings: parts.Rules.DefaultSettings(3), Seats: []match.Player{{Name: "Ada", Garnets: 5}, {Name: name}, {Name: "Dev"}}}
		m, err := apptest.Started(setup, match.Meta{})
		apptest.Must(t, err)
		gift := match.Give{Target: 1, Garnets: 2}
		line := Lines(parts.Desk, m.View(0), []match.Entry{{Seat: 0, Move: gift}})
		if line != "give 2 to "+discord.Escape(name) && line != "give 2 to seat 1" {
			t.Errorf("%q is written as %q", name, line)
		}
		d, err := desk.Open(m, desk.Config{Thinker: apptest.AtOnce{}, Game: parts.Desk.Chat, Teller: parts.Desk.Teller})
		apptest.Must(t, err)
		for _, sent := range []string{line, discord.Plain(line)} { // as exported, and as shown
			if change := d.Read(desk.Paste{Text: "Ada: " + sent}); change.Accepted() != 1 || change.Lines[0].Entries[0].Move != gift {
				t.Errorf("%q is not read back: %v", sent, change.Problem())
			}
		}
	}
}
