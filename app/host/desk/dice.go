package desk

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"mainmatch/app/host/discord"
	"mainmatch/app/host/grammar"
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
	// stage is the phase that it counts for, and within the stretch of the paste that shows it.
	stage  int
	within *stretch
	// guessed says that nothing but the order of messages gives it to its player.
	guessed bool
	// index is its place among the desk's rolls and then the paste's new ones.
	index int
	// lent says that it comes from another paste or channel than the throw that is offered it.
	lent bool
}

// rolls pairs throws with what the dice bot answered, within one phase of one channel.
type rolls struct {
	stage int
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

// followPhase starts the pairing afresh when a message is from another phase than the last.
// In the very minute of a close, a throw that waits for its answer keeps the earlier phase open.
func (r *reader) followPhase(sent discord.Instant) {
	stage := r.desk.stageAt(r.timeOf(sent))
	onEdge := sent.At != 0 && r.desk.stageAt(sent.At-1) == r.rolls.stage && !sent.Exact
	if stage != r.rolls.stage && (!onEdge || r.waiting("") == nil) {
		r.endRolls()
		r.rolls.stage = stage
	}
}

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
	roll.stage = r.rolls.stage
	roll.within = r.stretches[len(r.stretches)-1]
	r.answered = append(r.answered, roll)
	if line := r.rolls.throws[roll.seat]; line != nil {
		line.answers = append(line.answers, roll)
	} else {
		r.rolls.early = append(r.rolls.early, roll)
	}
}

// noteThrow lets a line that needs a result take its sender's rolls.
func (r *reader) noteThrow(line *Line) {
	throws := r.game.Throws != nil && r.game.Throws(line.tokens)
	if throws && line.stage != r.rolls.stage {
		r.endRolls()
		r.rolls.stage = line.stage
	}
	r.rolls.last = line.speaker
	if !throws {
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
func (r *reader) readBot(m *discord.Message) {
	asker := m.To
	for _, said := range r.lex.Answers(m.Lines) {
		r.answer(m, asker, said)
		asker = discord.Account{}
	}
}

// answer gives an answer to its throw, or holds every throw that it may be for.
func (r *reader) answer(m *discord.Message, asker discord.Account, said grammar.Answer) {
	a := &roll{seat: said.Seat, options: said.Options, face: said.Face}
	text := said.Text
	elsewhere := said.Elsewhere
	if asker.Name != "" {
		to := r.lex.Identify(asker)
		a.seat = to.Seat
		elsewhere = to.Role != match.RolePlayer && to.Role != match.RoleHost
		if to.Role == match.RoleOther {
			return
		}
	}
	a.shown = []*Line{r.newLine(m, 0, text)}
	seats := []match.Seat{a.seat}
	if a.seat == match.NoSeat {
		seats = r.waiting(a.face)
	} else if asker.Name != "" {
		a.shown[0].Text = "@" + r.lex.Spell(a.seat) + "\n" + text
	}
	switch {
	case a.face == "":
		a.doubt = fmt.Errorf("the desk can't read the answer “%.60s” from %s", text, m.From.Name)
	case len(seats) > 1 || elsewhere:
		a.face = ""
		a.doubt = fmt.Errorf("it is unclear whose roll %s's “%.60s” is", m.From.Name, text)
	}
	if seats == nil {
		r.stray(cmp.Or(a.doubt, fmt.Errorf("it is unclear whose roll %s's “%.60s” is", m.From.Name, text)), a.shown[0])
		if a.face != "" && r.rolls.last != match.NoSeat {
			seats = append(seats, r.rolls.last)
			a.guessed = true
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
		asked.face = a.face
		asked.doubt = a.doubt
		asked.shown = append(asked.shown, a.shown...)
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
func (r *reader) holdForHost(m *discord.Message) {
	if r.lex.Answers(m.Lines)[0].Face != "" {
		line := r.newLine(m, 0, strings.Join(m.Lines, "\n"))
		line.Problem = fmt.Errorf("your “%.60s” may be its result", line.Text)
		r.hold(line)
	}
}

// stray notes what may be an answer, though no throw is waiting for one: it may be further down, or in another channel.
func (r *reader) stray(doubt error, line *Line) {
	if r.strays[r.rolls.stage] == nil {
		r.strays[r.rolls.stage] = &roll{doubt: doubt, shown: []*Line{line}}
	}
}

// holdForStray keeps the app from rolling in a phase with such an answer.
func (r *reader) holdForStray() {
	for _, line := range r.lines {
		stray := r.strays[line.stage]
		if stray != nil && line.posted() && line.pending() && line.answers == nil && r.game.Awaits(line.tokens) {
			line.answers = []*roll{stray}
		}
	}
}

// endRolls gives a line to each roll for which no throw was found, since none may be lost.
func (r *reader) endRolls() {
	for _, early := range r.rolls.early {
		if early.face == "" && early.options == nil {
			continue
		}
		line := *early.shown[len(early.shown)-1]
		line.likelySender = early.seat
		line.answers = []*roll{early}
		line.stage = early.stage
		name := r.lex.Name(early.seat)
		switch {
		case early.face == "" || early.guessed:
			r.refuse(&line, fmt.Errorf("it seems to be a roll of %s's, but the paste does not say what they throw", name))
		case early.shown[0].unconfirmed:
			r.refuse(&line, unconfirmedSender{early.seat, name})
		default:
			line.speaker = early.seat
			line.Fate = Noted
			line.note("The first valid roll of a phase stands, whenever its throw is pasted.")
			r.lines = append(r.lines, &line)
		}
	}
	for _, line := range r.rolls.throws {
		if line != nil && line.answers == nil && line.spare != nil {
			line.answers = []*roll{{doubt: errSpare, shown: line.spare.shown}}
		}
	}
	r.rolls = rolls{last: match.NoSeat}
}
