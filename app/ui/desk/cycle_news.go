package desk

import (
	"fmt"

	"mainmatch/app/desk"
	"mainmatch/app/ui/duels"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

func points(n int) string { return kit.Count(n, "point", "points") }

func cycleNews(view match.View, _ bool) []desk.Item {
	v := view.(*cycle.View)
	n := &news{basics: &v.Basics}
	for _, e := range v.History {
		if _, began := e.Fact.(match.Began); began {
			n.stage++
		}
		if !n.mine(e) {
			continue
		}
		switch f := e.Fact.(type) {
		case match.Began:
			cycleBegan(n, v, f)
		case cycle.Targeted:
			n.add(f, "Your target is **"+n.name(f.Target)+"**: outscore them to win a Token of Life. You start with "+garnets(v.StartingGarnets(v.Seat))+".")
		case cycle.Played:
			n.add(f, "Your duel with "+n.name(f.Pair[0]+f.Pair[1]-v.Seat)+" has been played.")
		case cycle.Reported:
			n.add(f, "**Report:** "+points(f.Score)+" after "+kit.Count(f.Duels, "duel", "duels")+".")
		case cycle.Revealed:
			cycleRevealed(n, f)
		case cycle.Named:
			n.add(f, "\n**The Elimination Candidate is "+n.name(f.Candidate)+".**")
		case match.Acted:
			if text := cycleActed(n, v, f); text != "" {
				// An offer or a remark is stale once the duel has been played.
				n.add(f, text).Stale = n.payment(f) == "" && (v.Result != nil || v.Own.Duels[f.Seat].Played)
			}
		}
	}
	if v.Own != nil && v.Result != nil {
		n.stage = 0
		n.add(v.Own.Garnets, "The duels are over. You now have "+garnets(v.Own.Garnets)+".")
	}
	return n.items
}

func cycleBegan(n *news, v *cycle.View, f match.Began) {
	switch p := v.Settings.Payoff; f.Phase {
	case cycle.PhaseDuels:
		n.add(f, "**Prisoner's Cycle: the duels are open**\nPlayers: "+n.names(match.AllSeats(len(v.Players)))+
			fmt.Sprintf("\nBoth cooperate: %s each. Both betray: %s each. One betrays: %s for them, and %s for the other.",
				kit.Signed(p.BothCooperate), kit.Signed(p.BothBetray), kit.Signed(p.Betrayer), kit.Signed(p.Betrayed))+
			"\nA duel is played once both have agreed and chosen. Send me, in private: `agree NAME`, and one of `cooperate NAME`, "+
			"`betray NAME` or `insure NAME` ("+garnets(cycle.InsuranceCost)+").")
	case cycle.PhaseVote:
		text := "\n**The lowest score is tied:** " + n.names(v.Result.Lowest)
		if v.Result.Tokens != match.Nobody {
			text += "\nEach token winner sends me `vote NAME` in private: " + n.names(v.Result.Tokens)
		}
		n.add([...]match.Group{v.Result.Lowest, v.Result.Tokens}, text)
	}
}

func cycleRevealed(n *news, f cycle.Revealed) {
	n.add("revealed", "\n**The duels are over.** This is the ring, each player above their target:")
	for _, seat := range f.Ring {
		text := n.name(seat) + ": " + points(f.Scores[seat])
		if f.Earned[seat] > 0 {
			text += ", earning " + garnets(f.Earned[seat])
		}
		if f.Tokens.Has(seat) {
			text += ", **Token of Life**"
		}
		n.add([]any{seat, f.Scores[seat], f.Tokens.Has(seat)}, text)
	}
}

// cycleActed words what another player did. The viewer's own submissions need no telling.
func cycleActed(n *news, v *cycle.View, f match.Acted) string {
	if text := n.payment(f); text != "" || f.Seat == v.Seat {
		return text
	}
	switch move := f.Move.(type) {
	case cycle.Agree:
		return n.name(f.Seat) + " agrees to a duel with you."
	case cycle.Decline:
		return n.name(f.Seat) + " calls off your duel, for now."
	case cycle.Talk:
		return n.name(f.Seat) + " says: “" + desk.Escape(duels.Quote(v, f.Seat, move)) + "”"
	}
	return ""
}
