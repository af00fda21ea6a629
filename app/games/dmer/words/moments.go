package words

import (
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/kit"
	"mainmatch/app/ui/recap"
	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// Moments always tells how the race ended. The other two compete by drama, and the viewer's own count for more.
func Moments(final match.View) []game.Moment {
	v := final.(*dmer.View)
	var (
		list   recap.Shortlist
		claims [match.MaxSeats]dmer.Face
		end    int
		// turnEnds counts the events up to the end of each turn; the first is what came before the race.
		turnEnds = []int{0}
	)
	name := func(seat match.Seat) string { return kit.Isolate(v.Name(seat)) }
	offer := func(kind string, drama int, seat match.Seat, text string) {
		if seat == v.Seat {
			drama += 15
		}
		list.Offer(kind, drama, seat, end, "Turn "+Number(len(turnEnds)-1)+": "+text)
	}
	list.Offer("start", 0, match.NoSeat, 0, Number(len(v.Players))+" racers set off.")

	for i, e := range v.History {
		end = i + 1
		switch f := e.Fact.(type) {
		case match.Began:
			if f.Phase == dmer.PhaseRoll {
				turnEnds = append(turnEnds, end)
			}
		case dmer.Claimed:
			claims[f.Seat] = f.Value
		case dmer.Judged:
			drama, doubters := 3*f.Challengers.Len()+int(claims[f.Seat]), name(f.Challengers.First())
			if f.Challengers.Has(v.Seat) {
				drama, doubters = drama+15, name(v.Seat)
			}
			if others := f.Challengers.Len() - 1; others > 0 {
				doubters += " and " + kit.Count(others, "other", "others")
			}
			claim := name(f.Seat) + " claimed " + claims[f.Seat].String()
			if f.Lied {
				offer("showdown", 40+drama, f.Seat, claim+". "+doubters+" called it, and caught the lie.")
			} else {
				offer("showdown", 25+drama, f.Seat, claim+". "+doubters+" cried liar, but it was true.")
			}
		case dmer.Moved:
			rise, path := int(f.To)-int(f.From), " from "+Number(int(f.From))+" to "+Number(int(f.To))+"."
			switch {
			case f.How == dmer.Ride && rise > 0:
				offer("ride", 20+rise, f.Seat, name(f.Seat)+" rode an elevator up"+path)
			case f.How == dmer.Ride:
				offer("ride", 25-rise, f.Seat, name(f.Seat)+" fell down an elevator"+path)
			case f.How == dmer.Lift && f.From > 0: // square 0 is off the board
				offer("collapse", 20+len(turnEnds)/2, f.Seat, "the floor gave way under "+name(f.Seat)+".")
			}
		case dmer.Finished:
			ending := 0
			if f.Seat == v.Seat || v.Seat == match.NoSeat && int(f.Place) == len(v.Players) {
				ending = recap.Essential
			}
			switch {
			case f.Place == 1:
				offer("first", 45+ending, f.Seat, name(f.Seat)+" came in first, and first place loses.")
			case int(f.Place) == len(v.Players):
				offer("last", 20+ending, f.Seat, name(f.Seat)+" came last, and last place loses.")
			case f.Seat == v.Seat:
				offer("home", ending, f.Seat, name(f.Seat)+" got home safe, in place "+Number(f.Place)+" of "+Number(len(v.Players))+".")
			}
		}
		turnEnds[len(turnEnds)-1] = i
	}

	for _, p := range v.Deals().Between(match.NoSeat, match.NoSeat) {
		turn := min(max(p.Turn, 0), len(turnEnds)-1)
		if p.Fate == deal.Broken {
			list.Offer("deal", 75, p.By, turnEnds[turn], name(p.By)+" broke a deal with "+name(p.To)+".")
		} else if p.Fate == deal.Kept && p.Kind != deal.Nothing && p.To == v.Seat {
			list.Offer("deal", 42, p.By, turnEnds[turn], name(p.By)+" kept a deal with "+name(p.To)+".")
		}
	}
	return list.Three()
}
