package host

import (
	"fmt"

	"mainmatch/app/games/cycle/words"

	"mainmatch/app/host/discord"
	"mainmatch/app/host/outbox"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

func deskNews(view match.View, _ bool) []outbox.Item {
	v := view.(*cycle.View)
	n := &game.News{Basics: &v.Basics}
	offers := toldOffers{theirs: make([]int, len(v.Players))}
	for _, e := range v.History {
		if _, began := e.Fact.(match.Began); began {
			n.Stage++
		}
		if !n.Mine(e) {
			continue
		}
		switch f := e.Fact.(type) {
		case match.Began:
			tellBegan(n, v, f)
		case cycle.Targeted:
			n.Add(f, "Your target is **"+n.Name(f.Target)+"**: outscore them to win a Token of Life. You start with "+words.Garnets(v.StartingGarnets(v.Seat))+".")
		case cycle.Played:
			n.Add(f, "Your duel with "+n.Name(f.Pair[0]+f.Pair[1]-v.Seat)+" has been played.")
		case cycle.Reported:
			n.Add(f, "**Report:** "+words.Points(f.Score)+" after "+words.Duels(f.Duels)+".")
		case cycle.RoundEnded:
			n.Add(f, "**The round is over:** "+words.Duels(f.Duels)+", "+kit.Count(f.Betrayals, "betrayal", "betrayals")+".")
		case cycle.Revealed:
			tellRevealed(n, f)
		case cycle.Named:
			n.Add(f, "\n**The Elimination Candidate is "+n.Name(f.Candidate)+".**")
		case match.Acted:
			if said, ok := f.Move.(cycle.Announce); ok {
				n.Add(f, n.Name(f.Seat)+" tells the table: “"+discord.Escape(words.QuoteAloud(v, f.Seat, said))+"”").Stale = v.Phase == match.Over
			} else if talk, ok := f.Move.(cycle.Talk); ok && f.Seat != v.Seat {
				_, bargains := talk.(deal.Propose)
				n.Talk(f, discord.Escape(words.Quote(v, f.Seat, talk))).Stale = v.Result != nil || v.Own.Duels[f.Seat].Played && !bargains
			} else if text := tellActed(n, v, f); text != "" {
				// An offer or a remark is stale once the duel has been played.
				n.Add(f, text).Stale = n.Payment(f) == "" && (v.Result != nil || v.Own.Duels[f.Seat].Played)
			}
			offers.follow(n, f)
		}
	}
	if v.Own != nil && v.Result != nil {
		n.Stage = 0
		n.Add(v.Own.Garnets, "The duels are over. You now have "+words.Garnets(v.Own.Garnets)+".")
	}
	return n.Items
}

// toldOffers follows who has agreed, so that an offer that came and went between two messages is in neither.
type toldOffers struct {
	// theirs holds the item, counted from 1, that tells of each other player's standing offer.
	theirs []int
	mine   match.Group
}

func (o *toldOffers) follow(n *game.News, f match.Acted) {
	own := f.Seat == n.Basics.Seat
	switch move := f.Move.(type) {
	case cycle.Agree:
		if own {
			o.mine = o.mine.With(move.Target)
		} else {
			o.theirs[f.Seat] = len(n.Items)
		}
	case cycle.Decline:
		other := f.Seat + move.Target - n.Basics.Seat
		if offer := o.theirs[other]; offer > 0 {
			n.Items[offer-1].Stale = true
			if last := &n.Items[len(n.Items)-1]; !own && !o.mine.Has(other) {
				last.Cancels = offer
				last.Text = n.Name(other) + " takes back their offer of a duel."
			}
		}
		o.theirs[other], o.mine = 0, o.mine.Without(other)
	}
}

func tellBegan(n *game.News, v *cycle.View, f match.Began) {
	switch p := v.Settings.Payoff; f.Phase {
	case cycle.PhaseDuels:
		n.Add(f, "**Prisoner's Cycle: the duels are open**\nPlayers: "+n.Names(match.AllSeats(len(v.Players)))+
			fmt.Sprintf("\nBoth cooperate: %s each. Both betray: %s each. One betrays: %s for them, and %s for the other.",
				kit.Signed(p.BothCooperate), kit.Signed(p.BothBetray), kit.Signed(p.Betrayer), kit.Signed(p.Betrayed))+
			"\nA duel is played once both have agreed and chosen. Send me, in private: `agree NAME`, and one of `cooperate NAME`, "+
			"`betray NAME` or `insure NAME` ("+words.Garnets(cycle.InsuranceCost)+").")
	case cycle.PhaseVote:
		text := "\n**The lowest score is tied:** " + n.Names(v.Result.Lowest)
		if v.Result.Tokens != match.Nobody {
			text += "\nEach token winner sends me `vote NAME` in private: " + n.Names(v.Result.Tokens)
		}
		n.Add([...]match.Group{v.Result.Lowest, v.Result.Tokens}, text)
	}
}

func tellRevealed(n *game.News, f cycle.Revealed) {
	n.Add("revealed", "\n**The duels are over.** This is the ring. Each player's target is on the next line, and the last one's is the first:")
	for _, seat := range f.Ring {
		text := n.Name(seat) + ": " + words.Points(f.Scores[seat])
		if f.Earned[seat] > 0 {
			text += ", earning " + words.Garnets(f.Earned[seat])
		}
		if f.Tokens.Has(seat) {
			text += ", **Token of Life**"
		}
		n.Add([]any{seat, f.Scores[seat], f.Tokens.Has(seat)}, text)
	}
}

// tellActed words what another player did. The viewer's own submissions need no telling.
func tellActed(n *game.News, v *cycle.View, f match.Acted) string {
	if text := n.Payment(f); text != "" || f.Seat == v.Seat {
		return text
	}
	switch f.Move.(type) {
	case cycle.Agree:
		return n.Name(f.Seat) + " agrees to a duel with you."
	case cycle.Decline:
		return n.Name(f.Seat) + " declines your duel. You may both agree again later."
	}
	return ""
}
