package desk

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"mainmatch/app/host/letters"
	"mainmatch/rules/match"
	"mainmatch/rules/prose"
)

// This file finds a throw's result: the first valid roll of its phase, in whichever paste that came.

// Pool is what one draw of a move can show.
type Pool struct {
	Faces []match.Draw
	// Void is a face that the dice bot may be offered too, but that calls for another roll if it falls. It may be nil.
	Void *match.Draw
}

func (r *roll) sent() int64 { return r.shown[len(r.shown)-1].sent.At }

func (r *roll) counts() bool {
	return !r.lent && r.face != "" && r.doubt == nil && !r.guessed && !r.shown[0].unconfirmed && r.sent() != 0
}

// lendRolls offers each new throw the rolls of its player and phase that stand elsewhere.
func (r *reader) lendRolls() {
	r.numberRolls()
	for _, line := range r.lines {
		if line.Fate == Noted && line.answers[0].index < len(r.desk.match.Desk.Rolls) && line.answers[0].counts() {
			line.know()
		}
		if len(r.allRolls) == 0 || !line.pending() || r.game.Throws == nil || !r.game.Throws(line.tokens) || !line.posted() && !r.game.Awaits(line.tokens) {
			continue
		}
		for i, kept := range r.allRolls {
			own := slices.ContainsFunc(line.answers, func(a *roll) bool { return a.counts() && a.index == i })
			if own || kept.Seat != line.speaker || r.desk.stageAt(kept.At) != line.stage {
				continue
			}
			k := slices.IndexFunc(line.answers, func(a *roll) bool {
				return !a.lent && a.sent()/60 >= kept.Sent/60 && (!a.counts() || a.index > i || a.sent() > kept.Sent)
			})
			if k < 0 {
				k = len(line.answers)
			}
			line.answers = slices.Insert(line.answers, k, &roll{seat: kept.Seat, options: kept.Options, face: kept.Face, lent: true})
		}
	}
}

// numberRolls finds each of the paste's rolls among those that the desk has kept, or else adds it.
func (r *reader) numberRolls() {
	r.allRolls = slices.Clone(r.desk.match.Desk.Rolls)
	met := map[int]*stretch{}
	for _, a := range r.answered {
		if !a.counts() {
			continue
		}
		a.index = len(r.allRolls)
		for i, kept := range r.allRolls {
			apart := max(kept.Sent/60-a.sent()/60, a.sent()/60-kept.Sent/60)
			sameTime := apart == 0 || apart <= groupMinutes && r.desk.stageAt(kept.At) == a.stage
			if met[i] != a.within && sameTime && kept.Seat == a.seat && kept.Face == a.face && slices.Equal(kept.Options, a.options) {
				a.index = i
				break
			}
		}
		met[a.index] = a.within
		if a.index < len(r.allRolls) {
			continue
		}
		at := a.shown[len(a.shown)-1].At
		if r.desk.stageAt(at) > a.stage {
			at = r.desk.timeline().lastMoment(a.stage)
		}
		r.allRolls = append(r.allRolls, match.Roll{Seat: a.seat, Sent: a.sent(), At: at, Options: a.options, Face: a.face})
	}
}

// newRolls returns those that the desk has yet to keep. One whose throw has been moved to an earlier phase goes with it.
func (r *reader) newRolls() []match.Roll {
	kept := len(r.desk.match.Desk.Rolls)
	for _, line := range r.lines {
		for _, a := range line.answers {
			if a.counts() && a.index >= kept && line.stage < a.stage {
				r.allRolls[a.index].At = line.At
			}
		}
	}
	return r.allRolls[kept:]
}

func faceText(d match.Draw) string { return letters.Tidy(d.String()) }

// fits reports whether the bot chose among just the faces of a pool.
func (r *roll) fits(pool Pool) bool {
	faces := prose.Each(pool.Faces, faceText)
	options := slices.DeleteFunc(slices.Clone(r.options), func(option string) bool { return pool.Void != nil && option == faceText(*pool.Void) })
	slices.SortStableFunc(faces, cmp.Compare)
	slices.SortStableFunc(options, cmp.Compare)
	if len(faces) == 1 {
		options = slices.Compact(options)
	}
	return r.options == nil || slices.Equal(options, faces)
}

// placeIn returns the index of the roll's face in a pool, or -1.
func (r *roll) placeIn(pool Pool) int {
	return slices.IndexFunc(pool.Faces, func(d match.Draw) bool { return faceText(d) == r.face })
}

// results returns the draws of a move from its line's rolls: the first valid one for each pool.
func (l *Line) results(pools []Pool, given []match.Draw) ([]match.Draw, error) {
	left := slices.DeleteFunc(slices.Clone(l.answers), func(r *roll) bool {
		return r.lent && !slices.ContainsFunc(pools, func(pool Pool) bool { return r.fits(pool) && r.placeIn(pool) >= 0 })
	})
	if len(left) == 0 {
		return given, nil
	}
	var drawn []match.Draw
	for _, pool := range pools {
		i := slices.IndexFunc(left, func(r *roll) bool { return r.fits(pool) && (r.doubt != nil || r.placeIn(pool) >= 0) })
		switch {
		case i >= 0 && left[i].doubt == nil:
			drawn = append(drawn, pool.Faces[left[i].placeIn(pool)])
			left = slices.Delete(left, i, i+1)
		case i >= 0 && given != nil:
			return given, nil
		case i >= 0:
			return nil, fmt.Errorf("the app will not roll, as %w. Write the result after the roller, or delete the answer", left[i].doubt)
		default:
			return nil, errors.New("the dice bot gave no valid roll for it, from just the roller's faces: it needs a new roll")
		}
	}
	if given != nil && !slices.Equal(given, drawn) {
		return nil, fmt.Errorf("it gives %v, but the dice bot's first valid roll is %v", given, drawn)
	}
	l.rolled = true
	l.note("The result is the dice bot's first valid roll.")
	return drawn, nil
}
