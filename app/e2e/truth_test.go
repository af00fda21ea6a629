//go:build !js

package e2e

import (
	"bytes"
	"fmt"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mainmatch/app/games"
	"mainmatch/app/internal/apptest"
	"mainmatch/app/solo/cast"
	"mainmatch/app/store"
	"mainmatch/app/ui/recap"
	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// withEveryBeat returns the first seeded match whose truth has all four beats. Its first seats are then handed to humans.
func withEveryBeat(t *testing.T, settings match.Settings, seats, humans int) *match.Match {
	t.Helper()
	for seed := range uint64(200) {
		setup := match.NewSetup(settings, slices.Repeat([]string{bots.Normal}, seats)...)
		if settings.Game() == cycle.Game {
			setup.Seats[seats-1].Bot = bots.Expert // it betrays more than its target
		}
		played, err := match.New(setup)
		apptest.Must(t, err)
		apptest.Must(t, bots.Play(played, rand.New(rand.NewPCG(seed, 7))))
		for seat := range humans {
			setup.Seats[seat].Bot = ""
		}
		m, err := match.Replay(setup, played.Log())
		apptest.Must(t, err)
		m.ID = "played"
		if len(games.Find(m.Game().ID).Play.Truth(m, listenerOf(m)).Beats) == 4 {
			return m
		}
	}
	t.Fatal("no match had every beat")
	return nil
}

func listenerOf(m *match.Match) match.Seat {
	if m.Setup().Humans().Len() == 1 {
		return 0
	}
	return match.NoSeat
}

func expectNoScrolling(p *Page, name string) {
	p.T.Helper()
	p.Screenshot(name)
	if over := Eval[int](p, "document.documentElement.scrollHeight - innerHeight"); over > 0 {
		p.T.Errorf("%s is %d px too tall", name, over)
	}
}

func TestTheTruthIsShownBeatByBeat(t *testing.T) {
	short := dmer.Game.Tables[match.PartyTable].Settings(6)
	for name, c := range map[string]struct {
		settings      match.Settings
		seats, humans int
	}{
		"dmer-alone": {short, 6, 1}, "dmer-friends": {dmer.DefaultSettings(10, dmer.MaxRows), 10, 3},
		"cycle-alone": {cycle.Game.DefaultSettings(16), 16, 1}, "cycle-friends": {cycle.Game.DefaultSettings(6), 6, 3},
	} {
		t.Run(name, func(t *testing.T) {
			m := withEveryBeat(t, c.settings, c.seats, c.humans)
			p := openSaved(t, "match", m)
			p.Viewport(390, 844)
			p.WaitText("Show the truth")
			if c.humans == 1 {
				expectNoScrolling(p, name+"-result")
			}
			p.Audit(name + "-result")
			p.Click("Show the truth")
			if c.humans > 1 {
				p.WaitText("Open everyone's secrets?")
				expectCount(p, ".flip", 0)
				p.Audit(name + "-door")
				p.Click("Open all secrets")
			}
			for i, beat := range games.Find(m.Game().ID).Play.Truth(m, listenerOf(m)).Beats {
				p.WaitText(beat.Says)
				if beat.Deed != nil {
					basics := beat.Deed.View.Common()
					p.WaitText(cast.Find(basics.Name(basics.Seat)).OwnUp(beat.Deed.Why()))
				}
				expectNoScrolling(p, fmt.Sprint(name, "-", i))
				if i < 2 { // the later beats have these two's markup
					p.Audit(fmt.Sprint(name, "-", i))
				}
				p.Click("Next")
			}
			p.Wait(".truth-poster img")
			expectNoScrolling(p, name+"-ending")
			p.Audit(name + "-ending")
			_, data := p.Download("Share a picture")
			if size, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || size.Width != recap.Width {
				t.Errorf("the picture is %+v: %v", size, err)
			}
			p.Click("Back to the result")
			p.Click("Show the truth") // it does not ask again
			p.Click("Skip all")
			p.Click("Rematch")
			p.Wait("main.match:not([data-phase=over])")
		})
	}
}

func TestLookBackDoesNotAskAgainAfterTheTruth(t *testing.T) {
	p := openSaved(t, "truth", playedOut(t, cycle.Game, 5, 2))
	p.Click("Open all secrets")
	p.Click("Skip all")
	p.Click("Look back")
	p.Choose("Viewpoint", "All secrets")
	p.WaitFor(`document.querySelector("[aria-label=Viewpoint]").selectedOptions[0].text === "All secrets"`)
	expectCount(p, "dialog", 0)
}

func TestTheTruthPlaysByItselfUntilItIsPaused(t *testing.T) {
	m := withEveryBeat(t, cycle.Game.DefaultSettings(6), 6, 1)
	p := New(t, Options{Motion: true, Script: "localStorage[" + Quote(store.KeyPrefix+m.ID) + "] ??= " + Quote(string(m.Encode()))})
	p.Go("#/truth/" + m.ID)
	p.WaitText("Who hunted you?")
	const clock = `document.querySelector(".truth-progress .is-now").getAnimations()[0]`
	if seconds := Eval[int](p, clock+".effect.getTiming().duration") / 1000; 4*seconds >= 60 {
		t.Errorf("a beat lasts %d seconds", seconds)
	}
	p.Run(clock + ".finish()")
	p.WaitText("What they did to you")
	p.Click("Pause")
	p.WaitFor(clock + `.playState === "paused"`)
}

func TestTheTruthIsWithheldWhereItWouldSpoilAMatch(t *testing.T) {
	ended := playedOut(t, dmer.Game, 5, 1)
	p := openSaved(t, "truth", ended.Prefix(len(ended.Log())/2))
	p.WaitText("face down until the match is over")

	p.SetClock("2030-03-05T12:00:00Z")
	for date, want := range map[match.Date]string{"2030-03-05": "yet to finish", "2030-03-01": "Open everyone's secrets?"} {
		ended.Meta = match.Meta{ID: string(date), Kind: match.KindDaily, Date: date}
		importMatch(p, ended)
		p.Click("Show the truth")
		p.WaitText(want)
		expectCount(p, ".flip", 0)
		if date == "2030-03-01" {
			p.Click("Open all secrets")
			p.Click("Skip all")
			p.Wait(".truth-poster img")
			if alt := Eval[string](p, `document.querySelector(".truth-poster img").alt`); strings.Count(alt, ": ") != 1 {
				t.Errorf("a daily match's picture shows more than its player: %q", alt)
			}
		}
	}
}
