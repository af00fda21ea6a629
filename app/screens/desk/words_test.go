package desk

import (
	"math/rand/v2"
	"strings"
	"testing"

	"mainmatch/app/games"
	"mainmatch/app/host/desk"
	"mainmatch/app/internal/apptest"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

func freshDesk(t *testing.T, game *match.Game) *desk.Desk {
	return openDesk(t, randomMatch(t, game, 4, 0, match.Seat.DefaultName, rand.New(rand.NewPCG(1, 0))))
}

func TestTheClosePreviewTellsTheTotalFromEachPlayersShare(t *testing.T) {
	d := freshDesk(t, cycle.Game)
	apptest.Must(t, d.Apply(d.Read(desk.Paste{Text: "Ada coop vs Ben coop\nCleo coop vs Dev coop"})))
	if all, own := games.Find("cycle").Desk.Unplayed(d.Match()), d.Status(0).Default; !strings.Contains(all, "4 of the 6 duels") || !strings.Contains(own, "2 of their own 3 duels") {
		t.Errorf("the preview says %q and %q", all, own)
	}
}

func TestMessagesSayWhatToSend(t *testing.T) {
	d := freshDesk(t, dmer.Game)
	expect := func(to match.Seat, want string) {
		if got := strings.Join(messages(d, to), "\n"); !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
	expect(match.NoSeat, "an uncontested bid is free")
	for d.Match().Phase() != dmer.PhaseRoll {
		apptest.Must(t, d.Apply(d.Close()))
	}
	expect(match.NoSeat, "`dice 3, claim 5`")
	expect(0, "the command for the chat's dice bot")
}

func TestTheLogNamesWhatWasDrawn(t *testing.T) {
	for game, cases := range map[*match.Game]map[string][]match.Draw{
		dmer.Game:  {"One, Spinner Plus": {dmer.One.Draw(), dmer.SpinnerPlus.Draw()}, "Lotto, Bust, 3": {dmer.Lotto.Draw(), dmer.Bust.Draw(), {Number: 3}}},
		cycle.Game: {"Ben": {{Number: 1}}},
	} {
		d := freshDesk(t, game)
		s := &screen{match: d.Match(), desk: d, parts: games.Find(game.ID).Desk}
		for want, drawn := range cases {
			if got := s.Say(match.Entry{Move: match.Close{}, Drawn: drawn}); got != "close the phase → "+want {
				t.Errorf("the log says %q, not %q", got, want)
			}
		}
	}
}
