package play

import (
	"cmp"
	"slices"

	"mainmatch/app/games/dmer/words"
	"mainmatch/app/solo/cast"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// reaction is how a bot takes a turn. It rests on what is public, so it is no tell.
type reaction struct {
	Seat   match.Seat
	Moment cast.Moment
	// Other is the challenger, or whoever overtook.
	Other match.Seat
}

// reactionsTo lists what each racer has to react to in the turn between two views, the most stirring first.
// evidence is as it stood before.
func reactionsTo(before, after *dmer.View, evidence *trails) (all []reaction) {
	from, to, closed := words.LastTurn(after)
	if !closed || after.Stage != before.Stage+1 {
		return nil
	}
	var judged match.Group
	for _, s := range showdownsOf(after.History[from:to], true) {
		judged = judged.With(s.Seat)
		r := reaction{s.Seat, cast.Wronged, s.Challengers.First()}
		if s.Lied {
			r.Moment = cast.Caught
		}
		all = append(all, r)
	}
	order := after.Standings()
	last := order[len(order)-1]
	for seat := range (before.Racing() &^ judged).All() {
		passer := overtaker(before, after, seat)
		switch {
		case readOf(before, seat, &evidence[seat]).Finding == certainLie:
			all = append(all, reaction{seat, cast.Spared, match.NoSeat})
		case seat == last && after.Racers[seat].Square < after.Racers[order[len(order)-2]].Square:
			all = append(all, reaction{seat, cast.Last, match.NoSeat})
		case passer != match.NoSeat && slices.Index(order, seat) >= len(order)/2:
			all = append(all, reaction{seat, cast.Overtaken, passer}) // near the front, it would be good news
		}
	}
	stirring := []cast.Moment{cast.Caught, cast.Wronged, cast.Spared, cast.Last, cast.Overtaken}
	slices.SortStableFunc(all, func(a, b reaction) int { return slices.Index(stirring, a.Moment) - slices.Index(stirring, b.Moment) })
	return all
}

func overtaker(before, after *dmer.View, seat match.Seat) match.Seat {
	for other := range before.Racing().All() {
		if before.Racers[other].Square < before.Racers[seat].Square && after.Racers[other].Square > after.Racers[seat].Square {
			return other
		}
	}
	return match.NoSeat
}

func (r reaction) mood() kit.Mood {
	switch r.Moment {
	case cast.Wronged:
		return kit.Pleased
	case cast.Spared:
		return kit.Sly
	}
	return kit.Cross
}

// due returns the act from which the reaction gives nothing of the scene away.
func (r reaction) due() act {
	if r.Moment == cast.Caught || r.Moment == cast.Wronged {
		return verdicts
	}
	return walks
}

// reactions holds the bots' faces after the last turn, and at most two lines: one on the verdicts and one on the moves.
type reactions struct {
	all   []reaction
	lines [acts]*speech
	// spoken counts each seat's lines.
	spoken [dmer.MaxSeats]int
}

func (rs *reactions) toTurn(s situation, before *dmer.View, evidence *trails) {
	rs.all = slices.DeleteFunc(reactionsTo(before, s.view, evidence), func(r reaction) bool { return s.Bots[r.Seat] == "" })
	rs.lines = [acts]*speech{}
	for _, r := range rs.all {
		if rs.lines[r.due()] != nil {
			continue
		}
		cue := cast.Cue{Moment: r.Moment, Turn: rs.spoken[r.Seat]}
		if r.Other != match.NoSeat {
			cue.Other = s.name(r.Other)
		}
		rs.lines[r.due()] = &speech{Who: s.player(r.Seat), Text: cast.Find(s.view.Name(r.Seat)).Say(cue), Mood: r.mood(), Index: turnEnd(s.view) - 1}
		rs.spoken[r.Seat]++
	}
}

// show puts on a page what is due by an act of the scene. After the scene, the more stirring line stays until it is heard.
func (rs *reactions) show(p *page, now act, heard int) {
	for _, r := range rs.all {
		if now == noAct || now >= walks {
			p.Cards[r.Seat].Head.Mood = r.mood()
			p.Board.Pawns[r.Seat].Mood = r.mood()
		}
	}
	line := cmp.Or(rs.lines[verdicts], rs.lines[walks])
	switch {
	case now == challenges:
		line = nil
	case now == verdicts:
		line = rs.lines[verdicts]
	case now > verdicts:
		line = cmp.Or(rs.lines[walks], line)
	}
	if line != nil && line.Index >= heard && p.Speech == nil {
		p.Speech = line
	}
}
