package desk

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"mainmatch/rules/match"
)

// roll is a command to a dice bot, and the answer to it. Either may be missing.
type roll struct {
	seat match.Seat
	// options holds the faces that the bot had to choose from, if that is known.
	options []string
	face    string
	// doubt says why there is no face.
	doubt error
	// shown holds the lines that it was read from.
	shown []*Line
}

// rolls pairs throws with what the dice bot answered, within one channel.
type rolls struct {
	// asked holds the commands without an answer so far, and early the rolls that came before any throw of their player's.
	asked, early []*roll
	// throws holds each player's last line that needs a result, and last is the player who last wrote anything.
	throws [match.MaxSeats]*Line
	last   match.Seat
}

var (
	errUnanswered = errors.New("the dice bot was asked, but its answer is not in the paste")
	errSpare      = errors.New("the dice bot's answer above it may be its roll")
)

// ask notes a command. One from somebody who is no player has NoSeat.
func (r *reader) ask(seat match.Seat, options []string, line *Line) {
	asked := &roll{seat: seat, options: options, doubt: errUnanswered, shown: []*Line{line}}
	r.rolls.asked = append(r.rolls.asked, asked)
	r.attach(asked)
}

func (r *reader) attach(roll *roll) {
	if roll.seat == match.NoSeat {
		return
	}
	if line := r.rolls.throws[roll.seat]; line != nil {
		line.answers = append(line.answers, roll)
	} else {
		r.rolls.early = append(r.rolls.early, roll)
	}
}

// noteThrow lets a line that needs a result take its sender's rolls.
func (r *reader) noteThrow(line *Line) {
	if r.rolls.last = line.speaker; r.game.Throws == nil || !r.game.Throws(line.tokens) {
		return
	}
	if before := r.rolls.throws[line.speaker]; before != nil && len(before.answers) > 1 {
		line.spare = before.answers[len(before.answers)-1]
	}
	r.rolls.throws[line.speaker] = line
	r.rolls.early = slices.DeleteFunc(r.rolls.early, func(roll *roll) bool {
		if roll.seat == line.speaker {
			line.answers = append(line.answers, roll)
		}
		return roll.seat == line.speaker
	})
}

// waiting lists whom an answer that names nobody may be for: those who asked for such a face, or else those with a throw and no result.
func (r *reader) waiting(face string) (seats []match.Seat) {
	for _, asked := range r.rolls.asked {
		if (face == "" || slices.Contains(asked.options, face)) && !slices.Contains(seats, asked.seat) {
			seats = append(seats, asked.seat)
		}
	}
	if seats != nil {
		return seats
	}
	for seat, line := range r.rolls.throws {
		if line != nil && !slices.ContainsFunc(line.answers, func(a *roll) bool { return a.face != "" }) && r.game.Awaits(line.tokens) {
			seats = append(seats, match.Seat(seat))
		}
	}
	return seats
}

// readBot reads a dice bot's message, whose reply or command belongs to its first answer only.
func (r *reader) readBot(m *message) {
	asker := m.to
	for _, lines := range r.lex.cutAnswers(m.lines) {
		r.answer(m, asker, lines)
		asker = account{}
	}
}

// answer gives an answer to its throw, or holds every throw that it may be for.
func (r *reader) answer(m *message, asker account, lines []answerLine) {
	a, elsewhere := readAnswer(lines)
	if asker.name != "" {
		to := r.lex.identify(asker)
		a.seat, elsewhere = to.seat, to.role != player && to.role != match.RoleHost
		if to.role == match.RoleOther {
			return
		}
	}
	text := ""
	for _, line := range lines {
		text = strings.TrimSpace(text + "\n" + line.raw)
	}
	a.shown = []*Line{r.newLine(m, text)}
	seats := []match.Seat{a.seat}
	if a.seat == match.NoSeat {
		seats = r.waiting(a.face)
	} else if asker.name != "" {
		a.shown[0].Text = "@" + r.lex.spell(a.seat) + "\n" + text
	}
	switch {
	case a.face == "":
		a.doubt = fmt.Errorf("the desk can't read the answer “%.60s” from %s", text, m.from.name)
	case len(seats) > 1 || elsewhere:
		a.face, a.doubt = "", fmt.Errorf("it is unclear whose roll %s's “%.60s” is", m.from.name, text)
	}
	if seats == nil {
		r.stray(cmp.Or(a.doubt, fmt.Errorf("it is unclear whose roll %s's “%.60s” is", m.from.name, text)), a.shown[0])
		if a.face != "" && r.rolls.last != match.NoSeat {
			seats = append(seats, r.rolls.last)
		}
	}
	for _, seat := range seats {
		i := slices.IndexFunc(r.rolls.asked, func(asked *roll) bool { return asked.seat == seat })
		if i < 0 {
			own := *a
			own.seat = seat
			r.attach(&own)
			continue
		}
		asked := r.rolls.asked[i]
		asked.face, asked.doubt, asked.shown = a.face, a.doubt, append(asked.shown, a.shown...)
		r.rolls.asked = slices.Delete(r.rolls.asked, i, i+1)
	}
}

// hold stops the throws that a stranger's line may answer.
func (r *reader) hold(line *Line) {
	seats := r.waiting("")
	if seats == nil {
		r.stray(line.Problem, line)
	}
	for _, seat := range seats {
		r.attach(&roll{seat: seat, doubt: line.Problem, shown: []*Line{line}})
	}
}

// holdForHost keeps the app from rolling where the host has told a result, such as "You rolled a 3".
func (r *reader) holdForHost(m *message) {
	if a, _ := readAnswer(r.lex.cutAnswers(m.lines)[0]); a.face != "" {
		line := r.newLine(m, strings.Join(m.lines, "\n"))
		line.Problem = fmt.Errorf("your “%.60s” may be its result", line.Text)
		r.hold(line)
	}
}

// stray notes what may be an answer, though no throw is waiting for one: it may be further down, or in another channel.
func (r *reader) stray(doubt error, line *Line) {
	r.strayAnswer = cmp.Or(r.strayAnswer, &roll{doubt: doubt, shown: []*Line{line}})
}

// holdForStray keeps the app from rolling in a paste with such an answer.
func (r *reader) holdForStray() {
	for _, line := range r.lines {
		if r.strayAnswer != nil && line.posted && line.Problem == nil && line.answers == nil && r.game.Throws(line.tokens) && r.game.Awaits(line.tokens) {
			line.answers = []*roll{r.strayAnswer}
		}
	}
}

// endChannel refuses the rolls for which no throw was found, and which must not be lost.
func (r *reader) endChannel() {
	for _, roll := range r.rolls.early {
		if roll.face == "" && roll.options == nil {
			continue
		}
		line := *roll.shown[len(roll.shown)-1]
		line.likelySender, line.answers = roll.seat, append(line.answers, roll)
		r.refuse(&line, fmt.Errorf("it seems to be a roll of %s's, but the paste does not say what they throw", r.lex.names[roll.seat]))
	}
	for _, line := range r.rolls.throws {
		if line != nil && line.answers == nil && line.spare != nil {
			line.answers = []*roll{{doubt: errSpare, shown: line.spare.shown}}
		}
	}
	r.rolls = rolls{last: match.NoSeat}
}

// fits reports whether the bot chose among just the faces of a pool.
func (r *roll) fits(pool []match.Draw) bool {
	faces := make([]string, len(pool))
	for i, draw := range pool {
		faces[i] = tidy(draw.String())
	}
	options := slices.Clone(r.options)
	slices.SortStableFunc(faces, cmp.Compare)
	slices.SortStableFunc(options, cmp.Compare)
	if len(faces) == 1 {
		options = slices.Compact(options)
	}
	return options == nil || slices.Equal(options, faces)
}

// results returns the draws of a move from its line's rolls: the first valid one for each pool.
func (l *Line) results(pools [][]match.Draw, given []match.Draw) ([]match.Draw, error) {
	var drawn []match.Draw
	left := slices.Clone(l.answers)
	for _, pool := range pools {
		face := func(r *roll) int {
			return slices.IndexFunc(pool, func(d match.Draw) bool { return tidy(d.String()) == r.face })
		}
		i := slices.IndexFunc(left, func(r *roll) bool { return r.fits(pool) && (r.doubt != nil || face(r) >= 0) })
		switch {
		case i >= 0 && left[i].doubt == nil:
			drawn, left = append(drawn, pool[face(left[i])]), slices.Delete(left, i, i+1)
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
	l.Notes = append(l.Notes, "The result is the dice bot's first valid roll.")
	return drawn, nil
}
