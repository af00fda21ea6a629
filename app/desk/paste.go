package desk

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"mainmatch/rules/match"
)

// Limits on one paste.
const (
	maxLines      = 1000
	maxLineLength = 2000
)

var errNameless = errors.New("it does not say who sent it: start it with the player's name")

// Line is one submission, and how it was read.
type Line struct {
	Text string
	// Entries is what it adds to the log, without any draw that the app made. It is empty if there is a Problem.
	Entries []match.Entry
	Problem error
	// Notes holds what the host should know before applying it.
	Notes []string
	// At is when it was sent, or 0 for now.
	At int64

	// context holds the heading and the table header that it stood under, if any.
	context [2]string
	speaker match.Seat
	tokens  []token
	// before is the index in the old log at which it goes.
	before int
}

// Timing says when the lines of a paste were sent.
type Timing struct {
	// At is the time of every line without a stamp of its own, or 0 for now.
	At int64
	// Stamps takes the times from the chat's stamps, which are otherwise ignored.
	Stamps bool
}

// reader goes through a paste, remembering whose message or which table it is in.
type reader struct {
	desk  *Desk
	lex   *lexer
	lines []*Line

	timing Timing
	stamp  *stamp
	// speaker is the author of a line without a name, or NoSeat. heading says that they were named on a line
	// of their own, stamped that a time came with it, and silent that nothing has followed yet.
	speaker                  match.Seat
	heading, stamped, silent bool
	// puzzled says that the last line could not be read, and so may have been a stranger's name.
	puzzled bool
	sheet   *sheet
	// headingText is the line that named the speaker.
	headingText string
}

// Read works out what a paste would add, and changes nothing. Lines with a problem are left out of the change.
func (d *Desk) Read(text string, timing Timing) *Change {
	lines := d.split(text, timing)
	for _, line := range lines {
		line.before = d.place(line.At)
	}
	return d.rewrite("the paste", noEntry, lines)
}

func (d *Desk) split(text string, timing Timing) []*Line {
	r := &reader{desk: d, lex: d.lexer(), timing: timing, speaker: match.NoSeat}
	rows := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n").Replace(text), "\n")
	if len(rows) > maxLines {
		return []*Line{{Text: "The whole paste", Problem: fmt.Errorf("it has %d lines, and the limit is %d", len(rows), maxLines)}}
	}
	for _, row := range rows {
		r.row(row)
	}
	return r.lines
}

func (r *reader) row(raw string) {
	line := &Line{Text: strings.TrimSpace(raw), At: r.timing.At}
	if r.sheet != nil && strings.Contains(raw, r.sheet.separator) {
		line.context[0] = r.sheet.text
	}
	switch {
	case line.Text == "":
		if !r.heading {
			r.speaker = match.NoSeat
		}
		return
	case len(raw) > maxLineLength:
		line.Text = fmt.Sprintf("%.80s…", line.Text)
		r.refuse(line, errors.New("the line is too long for a submission"), true)
		return
	case r.header(raw):
		r.speaker = match.NoSeat
		return
	}
	tokens, stamp, tabular, err := r.cut(raw)
	words := without(tokens, pause, colon)
	named := len(words) > 0 && words[0].seat != match.NoSeat
	marked := slices.ContainsFunc(tokens, func(t token) bool { return t.word == colon })
	if !named && !tabular && r.speaker != match.NoSeat && (err == nil || stamp == nil && !marked) {
		line.context[1] = r.headingText
	}
	switch {
	case err != nil:
		// A stranger's name must not pass for more of the last player's message.
		r.refuse(line, err, !r.stamped || stamp != nil || marked)
		return
	case len(words) == 0:
		if stamp != nil && r.puzzled {
			r.speaker = match.NoSeat
		}
		if stamp != nil {
			r.stamp, r.stamped = stamp, r.heading
		}
		return
	case named && len(words) == 1 && (words[0].word == "" || stamp != nil || marked):
		r.speaker, r.heading, r.stamped, r.silent, r.stamp, r.puzzled = words[0].seat, !tabular, stamp != nil, !tabular, stamp, false
		if r.headingText = line.Text; tabular {
			r.speaker = match.NoSeat
		}
		return
	case named:
		err = r.open(line, tokens, stamp, tabular)
	case r.speaker == match.NoSeat || tabular && len(r.lines) > 0 && !r.heading:
		err = errNameless
	default:
		line.speaker, line.tokens = r.speaker, tokens
	}
	if err != nil {
		r.refuse(line, err, true)
		return
	}
	if stamp != nil {
		r.stamp = stamp
	}
	if r.timing.Stamps && r.stamp != nil {
		line.At, line.Problem = r.stamp.time(r.desk.match.Created, r.desk.config.Now())
	}
	r.lines, r.silent, r.puzzled = append(r.lines, line), false, false
}

// open reads a line that starts with its author's name.
func (r *reader) open(line *Line, tokens []token, stamp *stamp, tabular bool) error {
	tokens = tokens[slices.IndexFunc(tokens, func(t token) bool { return t.seat != match.NoSeat }):]
	author, marked := tokens[0], len(tokens) > 1 && tokens[1].word == colon
	line.speaker, line.tokens = author.seat, tokens[1:]
	switch other := r.speaker != match.NoSeat && r.speaker != author.seat; {
	case len(tokens) > 2 && tokens[1].word == number && tokens[2].word == colon:
		return fmt.Errorf("nobody is called “%s %s”", author.text, tokens[1].text)
	case other && author.word != "" && !marked && !tabular, len(line.tokens) == 0:
		return fmt.Errorf("“%s” is both a player and a word of the game: put the sender's name and a colon first", author.text)
	case other && r.silent && stamp == nil:
		return fmt.Errorf("it stands under the name of %s, but starts with that of %s", r.lex.names[r.speaker], r.lex.names[author.seat])
	case other && r.stamped && stamp == nil:
		// The heading stays, since the chat says that this is still the same message.
		line.Notes = append(line.Notes, "It stands in a message from "+r.lex.names[r.speaker]+".")
		if !marked {
			return nil
		}
	case r.heading && !other && stamp == nil:
		return nil
	}
	r.speaker, r.heading, r.stamped, r.stamp = match.NoSeat, false, false, nil
	if marked && !tabular {
		r.speaker, r.headingText = author.seat, r.lex.spell(author.seat)
	}
	return nil
}

func (r *reader) refuse(line *Line, problem error, forget bool) {
	line.Problem = problem
	r.lines, r.puzzled, r.silent = append(r.lines, line), true, false
	if forget {
		r.speaker, r.heading, r.stamped, r.stamp = match.NoSeat, false, false, nil
	}
}

// understand turns a line's tokens into entries, for the phase that it falls in.
func (d *Desk) understand(line *Line, phase match.Phase) ([]match.Entry, error) {
	s := &sentence{speaker: line.speaker, phase: phase, options: d.match.Desk, tokens: without(line.tokens, colon)}
	for i, t := range s.tokens {
		if t.word == self && t.seat == match.NoSeat {
			s.tokens[i] = token{text: t.text, seat: line.speaker}
		}
	}
	entries, err := d.config.Game.read(s)
	if err == nil && len(entries) == 0 {
		err = errors.New("it holds no submission")
	}
	return entries, err
}

// Rest returns the lines that have a problem, each under its heading or header, to be mended and read again.
func (c *Change) Rest() string {
	var rest []string
	var context [2]string
	for _, line := range c.Lines {
		if line.Problem == nil {
			continue
		}
		for i, above := range line.context {
			if above != "" && above != context[i] {
				rest = append(rest, above)
			}
		}
		text := line.Text
		if errors.Is(line.Problem, errNameless) {
			text = "WHO?: " + text // or it would pass for more of the line that is now above it
		}
		rest, context = append(rest, text), line.context
	}
	return strings.Join(rest, "\n")
}
