package games

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mainmatch/app/internal/apptest"
	"mainmatch/app/live"
	"mainmatch/app/party"
	"mainmatch/app/solo/cast"
	"mainmatch/app/table"
	"mainmatch/app/ui/game"
	"mainmatch/rules/bots"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func partyOf(front *game.Home, friends int) match.Setup {
	plan, seats := front.Setup.SeatParty(apptest.Setup(front.Rules, make([]string, friends)...).Seats)
	return match.Setup{Settings: plan.Settings, Seats: seats}
}

// playAsFriends plays a match by the screen's rules, with a yardstick's moves in every private turn. It returns the view
// with which each pass of the device began. With waive, everyone gives up their second looks.
func playAsFriends(t *testing.T, front *game.Home, setup match.Setup, head live.HeadStart, waive bool, seed uint64) (m *match.Match, passes []match.View) {
	t.Helper()
	m, err := cast.NewMatch(live.Plan{Settings: setup.Settings, HeadStart: head}, setup.Seats, match.Meta{})
	apptest.Must(t, err)
	rng := rand.New(rand.NewPCG(seed, 0))
	bot, err := bots.Find(front.Rules, map[*match.Game]string{dmer.Game: "plain", cycle.Game: "cooperator"}[front.Rules])
	apptest.Must(t, err)
	seated, err := table.Open(m, table.Config{Routine: front.Play.Routine, Config: live.Config{Thinker: apptest.AtOnce{}, Rand: rng}})
	apptest.Must(t, err)
	for m.Phase() != match.Over {
		switch now := seated.Screen(); {
		case now.Private() && now.Briefing:
			apptest.Must(t, seated.Ask(table.EndLook{}))
		case now.Private():
			plan := bot(now.View, rng)
			if len(plan) == 0 {
				plan = []match.Move{match.Pass{}}
			}
			apptest.Must(t, seated.Send(plan...))
		case now.Waivable && waive:
			apptest.Must(t, seated.Ask(table.Waive{Seat: now.Next}))
		case now.Next != match.NoSeat:
			seated.Uncover(now.Next)
			passes = append(passes, seated.Screen().View)
		default:
			seated.Close()
		}
	}
	return m, passes
}

func TestADMERPartyTakesOnePassEachATurnAndNoOther(t *testing.T) {
	front := Find(dmer.Game.ID)
	for _, friends := range []int{3, 6, 10} {
		for _, powers := range []bool{false, true} {
			setup := partyOf(front, friends)
			promised := front.Setup.Length(live.Plan{Settings: setup.Settings}, len(setup.Seats), friends).Passes
			var head live.HeadStart
			if settings := setup.Settings.(dmer.Settings); powers {
				settings.Powers = true
				setup.Settings = settings
				head.Closes = dmer.Columns + 1
			}
			_, passes := playAsFriends(t, front, setup, head, powers, 1)
			var had [dmer.MaxSeats]int
			for _, view := range passes {
				v := view.(*dmer.View)
				if had[v.Seat]++; v.Phase != dmer.PhaseRoll || v.Turn != had[v.Seat] {
					t.Fatalf("%d friends: seat %d's pass number %d is in %s of turn %d", friends, v.Seat, had[v.Seat], v.Phase, v.Turn)
				}
			}
			if len(passes) > promised || promised != 10*friends {
				t.Errorf("%d friends pass %d times, and were told %d", friends, len(passes), promised)
			}
		}
	}
}

func TestACyclePartyHasThreeRoundsWithNewsBeforeEach(t *testing.T) {
	front := Find(cycle.Game.ID)
	for _, friends := range []int{3, 6, 10} {
		setup := partyOf(front, friends)
		_, passes := playAsFriends(t, front, setup, live.HeadStart{}, false, 1)
		inRounds := 0
		for _, view := range passes {
			v := view.(*cycle.View)
			if v.Phase != cycle.PhaseDuels {
				continue
			}
			inRounds++
			reported := slices.ContainsFunc(v.History[v.Seen:], func(e match.Event) bool { return e.Fact.Kind() == cycle.Reported{}.Kind() })
			if v.Stage > 1 && !reported && friends >= front.Setup.PartySeats() { // a bot may turn a duel down
				t.Errorf("%d friends: seat %d has no report before round %d", friends, v.Seat, v.Stage)
			}
		}
		if promised := front.Setup.Length(live.Plan{Settings: setup.Settings}, len(setup.Seats), friends).Passes; inRounds != 4*friends || promised != inRounds || len(passes) > 5*friends {
			t.Errorf("%d friends pass %d times, %d of them in the rounds, and were told %d", friends, len(passes), inRounds, promised)
		}
	}
}

func TestTheEveningsScoreFollowsFriendsFromGameToGame(t *testing.T) {
	first, second := Find(dmer.Game.ID), Find(cycle.Game.ID)
	m, _ := playAsFriends(t, first, partyOf(first, 6), live.HeadStart{}, false, 1)
	next, _ := playAsFriends(t, second, partyOf(second, 6), live.HeadStart{}, false, 1)
	next.Party = party.Carry(first.Play.Series, m, next.Setup())
	dmerPoints, final := map[int8]int{1: 0, 2: 2, 3: 1, 4: 1, 5: 2, 6: 0}, m.View(match.NoSeat).(*dmer.View)
	for _, s := range party.Scores(second.Play.Series, next) {
		want := dmerPoints[final.Racers[s.Seat].Place] + 1 // all cooperated, so there is no token
		if next.View(match.NoSeat).(*cycle.View).Result.Candidate == s.Seat {
			want--
		}
		if s.Points != want {
			t.Errorf("seat %d has %d points, want %d", s.Seat, s.Points, want)
		}
	}
}

func TestASecondScreenIsSentTheSameForTwinsThatDifferInASecret(t *testing.T) {
	for id, twins := range map[string][2][]match.Move{
		dmer.Game.ID:  {{dmer.Coin.Throw(), dmer.Claim{Value: 8}, match.Give{Target: 2, Garnets: 1}, match.Pass{}}, {dmer.Lotto.Throw()}},
		cycle.Game.ID: {{cycle.Submit{Target: 1, Choice: cycle.Betray}, cycle.Agree{Target: 1}, cycle.Accuse{Target: 1, About: 2}}, nil},
	} {
		var sent []string
		for i, moves := range twins {
			m, err := match.New(partyOf(Find(id), 6))
			apptest.Must(t, err)
			rng := rand.New(rand.NewPCG(1, 0))
			if id == cycle.Game.ID {
				rng = rand.New(rand.NewPCG(uint64(i), 0)) // the ring is a secret too
			}
			apptest.Must(t, m.Play(match.Entry{Seat: match.NoSeat, Move: match.Start{}}, rng))
			for _, move := range moves {
				apptest.Must(t, m.Play(match.Entry{Seat: 0, Move: move}, rng))
			}
			sent = append(sent, party.EncodePicture(m, party.NoRoom))
		}
		if _, screen, err := party.DecodePicture(sent[0]); sent[0] != sent[1] || err != nil || screen.Private() {
			t.Errorf("%s: %v\n%s\n%s", id, err, sent[0], sent[1])
		}
	}
}

func TestSixFriendsAreToldTheMinutesOfBothWays(t *testing.T) {
	for id, want := range map[string][2]int{dmer.Game.ID: {21, 14}, cycle.Game.ID: {15, 10}} {
		front := Find(id)
		length := front.Setup.Length(live.Plan{Settings: partyOf(front, 6).Settings}, 6, 6)
		if got := [2]int{length.Minutes(), length.MinutesOnPhones(6)}; got != want {
			t.Errorf("%s takes %v minutes on one device and on phones, and docs/party.md says %v", id, got, want)
		}
	}
}
