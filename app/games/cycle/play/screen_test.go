package play

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mainmatch/app/games/cycle/words"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/table"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// handWithoutTable returns seat 0's hand at a table of six, and a way to enter anyone's moves.
func handWithoutTable(t *testing.T) (p *handState, enter func(match.Seat, ...match.Move)) {
	m := started(t, 6, "", rand.New(rand.NewPCG(1, 1)))
	c := NewScreen(game.Frame{Send: func(moves ...match.Move) { enter(0, moves...) }}).(*screen)
	enter = func(seat match.Seat, moves ...match.Move) {
		for _, move := range moves {
			if err := m.Apply(match.Entry{Seat: seat, Move: move}); err != nil {
				t.Fatal(err)
			}
		}
		c.Show(table.Alone(m.View(0)))
	}
	enter(0)
	return &c.hand, enter
}

func TestCardsKeepTheirPlacesAndAReportIsBroughtUp(t *testing.T) {
	p, enter := handWithoutTable(t)
	enter(4, cycle.Submit{Target: 0, Choice: cycle.Betray}, cycle.Agree{Target: 0})
	offer := p.duelList().Open[3]
	if offer.Seat != 4 || offer.Status.label != "Wants to duel" {
		t.Fatalf("the fourth card is %+v", offer)
	}
	p.act(4, offer.Answer.Keys[slices.Index(words.Choices, cycle.Insure)].Moves...)
	if a := p.duelList().Open[3].Answer; a.Keys != nil || a.Chose != cycle.Insure || a.Focus == "" {
		t.Errorf("once played, its answer is %+v", a)
	}
	p.act(1, p.duelList().Open[0].Answer.Keys[slices.Index(words.Choices, cycle.Betray)].Moves...)
	if p.sealAll(cycle.Cooperate); p.view.Own.Duels[1].Choice != cycle.Betray || p.duelList().Unsealed != 0 {
		t.Errorf("cooperating with all left the duels %+v", p.view.Own.Duels)
	}
	for _, seat := range []match.Seat{2, 3, 5} {
		enter(seat, cycle.Submit{Target: 0, Choice: cycle.Cooperate}, cycle.Agree{Target: 0})
	}
	if a := p.dock().Alert; a.Title != "Report: 5 points after 4 duels." || a.Text != "Edda betrayed you." {
		t.Errorf("the alert is %+v", a)
	}
	if p.showTab(notebookTab); p.dock().Alert.Title != "" || len(p.duelList().Played) != 4 {
		t.Errorf("after a look at the notebook the dock is %+v, and %d cards are put away", p.dock(), len(p.duelList().Played))
	}
}

func TestAQuestionChoosesTheTopicAndOpeningATalkReadsIt(t *testing.T) {
	p, enter := handWithoutTable(t)
	enter(2, cycle.AskChoice{Target: 0})
	before := p.duelList().Open[1].Unread
	p.openTalk(2)
	if after := p.duelList().Open[1].Unread; before != 1 || after != 0 || p.composer().Topic != promising {
		t.Errorf("%d unread became %d, with the topic %d", before, after, p.composer().Topic)
	}
	p.say(0)
	if c := p.conversation(); c.Composer.Topic != noTopic || c.Bubbles[1] != (kit.Bubble{Speaker: "You", Text: "I'll cooperate.", Mine: true}) {
		t.Errorf("the conversation is %+v", c)
	}
}

func TestARoundWarnsOfDuelsWithoutAChoice(t *testing.T) {
	setup := started(t, 3, "", rand.New(rand.NewPCG(1, 1))).Setup()
	setup.Settings = cycle.Settings{Payoff: cycle.DefaultPayoff(), ReportEvery: 2, Rounds: 1}
	m, err := match.New(setup)
	apptest.Must(t, err)
	c := NewScreen(game.Frame{Send: func(...match.Move) {}}).(*screen)
	for _, step := range []struct {
		match.Entry
		want string
	}{
		{match.Entry{Seat: match.NoSeat, Move: match.Start{}}, "No choice yet for Ben or Cleo, so no duel."},
		{match.Entry{Move: cycle.Submit{Target: 1, Choice: cycle.Betray}}, "No choice yet for Cleo, so no duel."},
		{match.Entry{Move: cycle.Submit{Target: 2, Choice: cycle.Betray}}, ""},
	} {
		apptest.Must(t, m.Play(step.Entry, rand.New(rand.NewPCG(1, 1))))
		if c.Show(table.Alone(m.View(0))); c.hand.dock().Unchosen != step.want {
			t.Errorf("the warning is %q, want %q", c.hand.dock().Unchosen, step.want)
		}
	}
}
