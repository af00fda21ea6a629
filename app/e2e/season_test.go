//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/internal/solotest"
	"mainmatch/app/solo/season"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// playClimax takes the last answer to each question, up to the verdict.
func playClimax(p *Page) {
	p.T.Helper()
	p.WaitFor(`document.querySelector(".show-verdict") ||
		["Hear the pleas", "Make your plea", "See the count", "css:.show-answer:last-child", "css:.show-pair > .btn"].map(e2e.find).find(Boolean)?.click()`)
}

// expectToFit fails unless a scene and its strong button are in the window.
func expectToFit(p *Page, scene string) {
	p.T.Helper()
	over := Eval[int](p, `Math.ceil(document.querySelector(".show-stage").getBoundingClientRect().bottom + scrollY +
		(document.querySelector(".dock > .btn")?.offsetHeight ?? 0) - innerHeight)`)
	if over > 0 {
		p.T.Errorf("%s is %d px too high", scene, over)
	}
}

func TestASeasonIsPlayedToItsEndAcrossReloads(t *testing.T) {
	p := New(t, Options{Width: 390, Height: 844})
	p.Go("#/season")
	p.Click("Easy")
	p.Click("Start the season")
	p.WaitText("Meet the cast")
	expectCount(p, ".show-quote", 7)
	expectToFit(p, "the opening")
	p.Click("More")
	p.Click("Start another season")
	p.Click("Start the season")
	p.Click("Keep my season")
	p.Click("Back to your season")
	p.WaitText("8 are left")
	p.Reload()
	p.WaitText("Meet the cast")
	for episode := 1; p.Has("Play episode"); episode++ {
		p.Click("Play episode")
		onward := "Who leaves?"
		if episode == season.Episodes {
			onward = "Who wins?"
		}
		playSoloOut(p, onward)
		if m := openMatch(p); season.Number(m) != episode || len(m.Setup().Seats) != season.Episodes+3-episode {
			t.Fatalf("episode %d is %q, with %d seats", episode, m.Title, len(m.Setup().Seats))
		}
		p.Click(onward)
		playClimax(p)
		verdict := p.Texts(".show-verdict")
		p.Reload()
		playClimax(p) // a plea that asked nothing opens at its start
		if again := p.Texts(".show-verdict"); !slices.Equal(again, verdict) {
			t.Errorf("the verdict was %q, and after a reload is %q", verdict, again)
		}
		expectToFit(p, "the verdict")
		p.Click("Continue")
		expectToFit(p, "what follows the verdict")
	}
	p.WaitText("The story of your season")
	if p.Has("See how it ends") {
		p.Click("See how it ends")
		p.WaitText("wins the season")
	}
	expectToFit(p, "the finale")
}

// candidatesEpisode returns an ended episode in which the human is betrayed by Dev, and nobody else duels.
func candidatesEpisode(t *testing.T) *match.Match {
	t.Helper()
	m := soloCycle(t, []match.Seat{4, 2, 0, 1, 3},
		match.Entry{Seat: 3, Move: cycle.Submit{Target: 0, Choice: cycle.Betray}}, match.Entry{Seat: 3, Move: cycle.Agree{Target: 0}},
		match.Entry{Seat: 0, Move: cycle.Submit{Target: 3, Choice: cycle.Cooperate}}, match.Entry{Seat: 0, Move: cycle.Agree{Target: 3}})
	apptest.Must(t, m.Apply(match.Entry{Seat: match.NoSeat, Move: match.Close{}}))
	m.ID = "season-s-1"
	m.Series = &match.Series{Season: "s", Episodes: []match.Episode{{Game: "cycle"}}, Plea: &match.Plea{},
		Deeds: []match.Deed{{Kind: match.KeptWord, By: 0, To: 4, Episode: 1}, {Kind: match.BrokeWord, By: 0, To: 3, Episode: 1}}}
	for seat, player := range m.Setup().Seats {
		m.Series.Members = append(m.Series.Members, match.Member{Name: player.Name, Seat: match.Seat(seat)})
	}
	return m
}

func TestAKeptPromiseSavesMeAndNoReloadUndoesAChoice(t *testing.T) {
	p := openSaved(t, "season", candidatesEpisode(t))
	p.WaitText("On a tie, you leave")
	p.Audit("season-pick")
	p.Click("Pick Ben")
	p.Reload()
	p.WaitText("You scored lowest, and picked Ben")
	p.Audit("season-at-risk")
	p.Click("Make your plea")
	p.Click("Apologise to Dev")
	p.Reload()
	if controls := strings.Join(p.Controls(), ", "); strings.Contains(controls, "Apologise to Dev") {
		t.Errorf("the appeal is asked again: %s", controls)
	}
	p.Click("Put up 1 garnet")
	p.WaitText("You kept a promise to Edda in episode 1. That saved you.")
	p.Audit("season-verdict")
	p.Click("Continue")
	p.WaitText("4 are left")
	p.Audit("season")
}

func TestPlayersKeepTheirColoursAndADeletedEpisodeStaysPlayed(t *testing.T) {
	d := solotest.NewWorld(t, 1).Open(apptest.Storage{})
	first := d.Survive(d.BeginSeason())
	second := d.NextEpisode(first)
	p := openSaved(t, "match", second)
	last := len(second.Setup().Seats) - 1
	who := slices.IndexFunc(second.Series.Members, func(m match.Member) bool { return int(m.Seat) == last })
	if who == last {
		t.Fatal("the last seat has not shifted")
	}
	p.WaitFor(fmt.Sprintf(`[...document.querySelectorAll(".seat-%d")].map(e => getComputedStyle(e))
		.some(style => style.getPropertyValue("--seat") === style.getPropertyValue("--seat-%d"))`, last, who))

	p = openSaved(t, "season", first)
	p.Run(fmt.Sprintf(`localStorage["mainmatch/result/%s"] = '{"game":"dmer","lost":true}'`, second.ID))
	playClimax(p)
	p.Click("Continue")
	p.WaitText("You have played episode 2")
	if p.Has("Play episode") {
		t.Errorf("the season offers %q", p.Controls())
	}
}
