package play

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mainmatch/app/games/cycle/words"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/live"
	"mainmatch/app/table"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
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
	offer := p.cards()[3]
	if offer.Seat != 4 || offer.Status.label != "Wants to duel" {
		t.Fatalf("the fourth card is %+v", offer)
	}
	p.act(4, offer.Answer.Keys[slices.Index(words.Choices, cycle.Insure)].Moves...)
	if a := p.cards()[3].Answer; a.Keys != nil || a.Chose != cycle.Insure || a.Focus == "" {
		t.Errorf("once played, its answer is %+v", a)
	}
	p.act(1, p.cards()[0].Answer.Keys[slices.Index(words.Choices, cycle.Betray)].Moves...)
	if p.sealAll(cycle.Cooperate); p.view.Own.Duels[1].Choice != cycle.Betray || p.unsealed() != nil {
		t.Errorf("cooperating with all left the duels %+v", p.view.Own.Duels)
	}
	for _, seat := range []match.Seat{2, 3, 5} {
		enter(seat, cycle.Submit{Target: 0, Choice: cycle.Cooperate}, cycle.Agree{Target: 0})
	}
	if r := p.reportScene().Reports[0]; r.Title != "Report: 5 points after 4 duels." || r.Proof != "Edda betrayed you." {
		t.Errorf("the report is %+v", r)
	}
	if p.letGo(); p.reportScene() != nil {
		t.Error("the report stays")
	}
}

func TestTwoReportsEachShowTheirOwnDuelsAndSuspectsAreConfrontedTogether(t *testing.T) {
	p, enter := handWithoutTable(t)
	p.sealAll(cycle.Cooperate)
	for seat := match.Seat(1); seat < 5; seat++ {
		choice := cycle.Cooperate
		if seat == 2 {
			choice = cycle.Betray
		}
		enter(seat, cycle.Submit{Target: 0, Choice: choice}, cycle.Agree{Target: 0})
	}
	enter(5, cycle.Submit{Target: 0, Choice: cycle.Cooperate}, cycle.Agree{Target: 0})
	reports := p.reportScene().Reports
	if len(reports) != 2 || len(reports[0].Faces) != 4 || reports[0].Proof != "One of Ben, Cleo, Dev and Edda betrayed you." ||
		len(reports[1].Faces) != 1 || reports[1].Proof != "Finn did not betray you." {
		t.Fatalf("the reports are %+v", reports)
	}
	p.confront()
	enter(2, cycle.Confess{Target: 0})
	s := p.reportScene()
	if s.Unasked != match.Nobody || len(s.Answers) != 4 || s.Answers[1].Words != "“I betrayed you.”" {
		t.Errorf("the scene is %+v", s)
	}
	var known []string
	for _, g := range p.room(match.GroupOf(1, 2, 5)) {
		known = append(known, g.Known.label)
	}
	if !slices.Equal(known, []string{"Suspect", "Confessed", "Cleared"}) {
		t.Errorf("the faces say %q", known)
	}
}

func TestRepliesAnswerWhatWasSaid(t *testing.T) {
	cooperate := deal.Side{Kind: deal.Cooperate}
	for _, c := range []struct {
		said match.Move
		want string
	}{
		{cycle.Agree{Target: 0}, "I'll cooperate if you do."},
		{cycle.AskChoice{Target: 0}, "I'll cooperate."},
		{cycle.AskTarget{Target: 0}, "My target is "},
		{cycle.AskBetrayal{Target: 0}, "I didn't betray you."},
		{cycle.Aloud(cycle.Accuse{About: 0}), "I didn't betray you."},
		{cycle.Accuse{Target: 0, About: 4}, "I'll keep an eye on Edda."},
		{deal.Propose{Target: 0, IWill: cooperate, YouWill: cooperate}, "It's a deal."},
	} {
		p, enter := handWithoutTable(t)
		with := match.AllSeats(4).Without(0).Without(p.view.Own.Target).First()
		enter(with, c.said)
		first := repliesTo(p.view, with)[0]
		if !strings.HasPrefix(first.Text, c.want) {
			t.Errorf("%+v is answered with %q, want %q", c.said, first.Text, c.want)
		}
		if enter(0, first.Moves...); repliesTo(p.view, with)[0].Text == first.Text {
			t.Errorf("%q is offered again", first.Text)
		}
	}
}

// A player who uses only the replies and the choices gets through a match among bots, and they always speak first.
func TestEveryConversationOpensWithTheirLineAndAFewLegalReplies(t *testing.T) {
	said := map[string]bool{}
	for seed := range uint64(6) {
		rng := rand.New(rand.NewPCG(seed, 0))
		m, err := match.New(apptest.Setup(cycle.Game, append([]string{""}, slices.Repeat([]string{bots.Normal}, 8)...)...))
		apptest.Must(t, err)
		var seated *table.Table
		c := NewScreen(game.Frame{Send: func(moves ...match.Move) { apptest.Must(t, seated.Send(moves...)) }}).(*screen)
		seated, err = table.Open(m, table.Config{Routine: Routine, Changed: c.Show, Config: live.Config{Thinker: apptest.AtOnce{}, Rand: rng}})
		apptest.Must(t, err)
		for turn, p := 0, &c.hand; turn < 24 && m.Phase() == cycle.PhaseDuels; turn++ {
			p.openTalk(match.Seat(1 + turn%8))
			talk := p.conversation()
			if !slices.ContainsFunc(talk.Bubbles, func(b kit.Bubble) bool { return b.Speaker == talk.Head.Name }) || len(talk.Replies.Replies) > mostReplies {
				t.Fatalf("seed %d: the conversation is %+v", seed, talk)
			}
			if n := len(talk.Replies.Replies); n > 0 {
				i := rng.IntN(n)
				said[talk.Replies.Replies[i].Moves[0].Do()] = true
				p.reply(i)
			}
			if keys := p.conversation().Answer.Keys; keys != nil && turn >= 4 && m.Phase() == cycle.PhaseDuels {
				p.act(p.talk.with, keys[rng.IntN(2)].Moves...)
			}
		}
	}
	for _, do := range []string{"propose", "accept", "give", "ask_betrayal", "accuse"} {
		if !said[do] {
			t.Errorf("no reply was a %q, of %v", do, said)
		}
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
		if c.Show(table.Alone(m.View(0))); c.hand.foot().Unchosen != step.want {
			t.Errorf("the warning is %q, want %q", c.hand.foot().Unchosen, step.want)
		}
	}
}

func TestABribeIsRaisedOnceAndDroppedWhenItComesTooLate(t *testing.T) {
	p, enter := handWithoutTable(t)
	others := match.AllSeats(len(p.threads)).Without(0).Without(p.view.Own.Target).Seats()
	bribe := func(with match.Seat) (offer deal.Propose) {
		for _, r := range repliesTo(p.view, with) {
			if proposal, ok := r.Moves[0].(deal.Propose); ok && proposal.YouWill.Kind == deal.Betray {
				offer = proposal
			}
		}
		return offer
	}
	for _, step := range []struct {
		with    match.Seat
		garnets int
		answer  deal.Reason
	}{{others[0], 2, deal.TooLittle}, {others[0], 3, deal.TooLittle}, {others[1], 2, deal.Cannot}, {others[2], 2, deal.Cannot}} {
		offer := bribe(step.with)
		if offer.IWill.Amount != step.garnets {
			t.Fatalf("seat %d is offered %+v, want %d garnets", step.with, offer, step.garnets)
		}
		enter(0, offer)
		enter(step.with, deal.Refuse{Target: 0, Why: step.answer})
	}
	for _, with := range others {
		if offer := bribe(with); offer != (deal.Propose{}) {
			t.Errorf("seat %d is still offered %+v", with, offer)
		}
	}
}
