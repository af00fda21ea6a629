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
	maxLines      = 2000
	maxLineLength = 2000
)

// nobodysMark starts a line that is left in the box without a sender.
const nobodysMark = "WHO?: "

var errNameless = errors.New("start it with its sender's name")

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
	// likelySender is the speaker, or for a line without one, the player whose message it may continue.
	speaker, likelySender match.Seat
	tokens                []Token
	inMessage             bool // it stands under its speaker's heading
	exact                 bool // At is known to the second
	rolls                 bool // the app draws for it
	posted                bool // it comes from a message, and not from typed text
	known                 bool // it has been entered before
	grouped               bool // it may be a later message than the one whose time it has
	// keys names it among all that is ever pasted, and order places it in this paste.
	keys  []string
	order int
	// answers holds what the dice bot may have rolled for it.
	answers []*roll
	// spare is a roll too many for its sender's last throw, and so perhaps made ahead of this one.
	spare *roll
	// phase is the one in which it was tried.
	phase match.Phase
	// before is the index in the old log at which it goes.
	before int
}

// Sender returns the player whose line it is, or NoSeat if that is in doubt.
func (l *Line) Sender() match.Seat { return l.speaker }

// Timing says when the lines of a paste were sent.
type Timing struct {
	// At is the time of every line without a stamp of its own, or 0 for now.
	At int64
	// Stamps takes the times from the chat's stamps, which are otherwise ignored.
	Stamps bool
}

// Read works out what a paste and any files would add, and changes nothing. Lines with a problem are left out of the change.
func (d *Desk) Read(text string, timing Timing, files ...string) *Change {
	lines := d.split(timing, append([]string{text}, files...)...)
	for _, line := range lines {
		line.before = d.place(line.At)
	}
	c := d.try(lines)
	late := d.placeLate(lines, c)
	if late.moved {
		c = d.try(lines)
	}
	for holdRolls(lines, c.Lines) {
		c = d.try(lines)
	}
	for i, line := range c.Lines {
		if line.Problem == nil {
			continue
		}
		advice := late.advice[i]
		if advise := d.config.Game.Advise; advice == "" && advise != nil && line.speaker != match.NoSeat {
			advice = advise(d.match.View(line.speaker), line.tokens)
		}
		if advice != "" {
			line.Problem = followedBy(line.Problem, advice)
		}
	}
	return c
}

// try plays copies of some lines, so that they can be tried again.
func (d *Desk) try(lines []*Line) *Change {
	copies := make([]*Line, len(lines))
	for i, line := range lines {
		again := *line
		again.Notes, copies[i] = slices.Clip(line.Notes), &again
	}
	return d.rewrite("the paste", noEntry, copies)
}

// holdRolls refuses the lines for which the app would roll while one that may hold the result is refused.
// It reports whether there were any.
func holdRolls(lines, tried []*Line) (held bool) {
	for i, line := range tried {
		if !line.rolls || line.Problem != nil {
			continue
		}
		if k := slices.IndexFunc(tried, func(l *Line) bool { return l.Problem != nil && l.likelySender == line.speaker }); k >= 0 {
			held, lines[i].Problem = true, fmt.Errorf("the app will not roll while “%.60s” may hold the result: mend or delete that line", tried[k].Text)
		}
	}
	return held
}

// followedBy adds a sentence to an error.
func followedBy(err error, sentence string) error {
	if strings.HasSuffix(err.Error(), "?") {
		return fmt.Errorf("%w %s", err, sentence)
	}
	return fmt.Errorf("%w. %s", err, sentence)
}

// understand turns a line's tokens into entries, for the phase that it falls in.
func (d *Desk) understand(line *Line, phase match.Phase) ([]match.Entry, error) {
	s := &Sentence{Speaker: line.speaker, Phase: phase, Options: d.match.Desk, Tokens: Without(line.tokens, Colon)}
	for i, t := range s.Tokens {
		if t.Word == self && t.Seat == match.NoSeat {
			s.Tokens[i] = Token{Text: t.Text, Seat: line.speaker}
		}
	}
	entries, err := d.readPolitely(s, line.Text)
	if err == nil && len(entries) == 0 {
		err = errors.New("it holds no submission")
	}
	if line.inMessage && slices.ContainsFunc(entries, func(e match.Entry) bool { return e.Seat != line.speaker }) {
		return nil, errors.New("one player's message can't choose for another: " + d.config.Game.Joint)
	}
	return entries, err
}

// readPolitely reads a sentence that may end in a player called Ty, or in "ty" for thanks. It asks if both make sense.
func (d *Desk) readPolitely(s *Sentence, text string) ([]match.Entry, error) {
	game, tokens, n := d.config.Game, s.Tokens, len(s.Tokens)
	for n > 0 && tokens[n-1].Word == Pause {
		n--
	}
	if n == 0 || tokens[n-1].Seat == match.NoSeat || game.Words()[tokens[n-1].Text] != Filler || strings.Contains(tidy(text), "@"+tokens[n-1].Text) {
		return game.Read(s)
	}
	s.Tokens = slices.Clone(tokens)
	entries, err := game.Read(s)
	s.Tokens = tokens[:n-1]
	shorter, wrong := game.Read(s)
	if wrong != nil {
		return entries, err
	}
	if err == nil && len(shorter) != len(entries) {
		wrong = fmt.Errorf("“%s” may be a player or just a word: write “@%[1]s” for the player, or delete it", tokens[n-1].Text)
		shorter = nil
	}
	return shorter, wrong
}

// Rest returns the lines that have a problem, each under its heading or header and with the rolls that it depends on,
// to be mended and read again.
func (c *Change) Rest() string {
	var left []*Line
	for _, line := range c.Lines {
		if line.Problem != nil {
			left = append(left, line)
			for _, roll := range line.answers {
				left = append(left, roll.shown...)
			}
		}
	}
	slices.SortStableFunc(left, func(a, b *Line) int { return a.order - b.order })
	var rest []string
	var context [2]string
	for k, line := range left {
		if k > 0 && left[k-1].order == line.order {
			continue
		}
		nameless := errors.Is(line.Problem, errNameless)
		if context[1] != "" && line.context[1] == "" && (!nameless || left[k-1].posted) {
			rest = append(rest, "") // it ends the message above
		}
		for i, above := range line.context {
			if above != "" && above != context[i] {
				rest = append(rest, above)
			}
		}
		if context = line.context; line.Text == context[1] {
			continue
		}
		for text := range strings.SplitSeq(line.Text, "\n") {
			if nameless || line.posted && (strings.Contains(text, "—") || readStamp(text) != nil || hasClock(text)) {
				text = nobodysMark + text // or it would pass for a heading, or for more of the line that is now above it
			}
			rest = append(rest, text)
		}
	}
	return strings.Join(rest, "\n")
}
