package desk

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"mainmatch/app/host/discord"
	"mainmatch/app/host/grammar"
	"mainmatch/app/host/letters"
	"mainmatch/rules/match"
)

// reader turns messages into lines, each with its speaker, its tokens and its phase.
type reader struct {
	desk     *Desk
	game     *Game
	lex      *grammar.Lexer
	headings grammar.Vocabulary
	paste    Paste
	clock    discord.Clock
	// senders holds the key of every name that heads a message.
	senders map[string]bool
	rows    map[rowKey]*row

	lines     []*Line
	stretches []*stretch
	// count counts the lines made so far, and earlier the messages from before the match.
	count, earlier int
	list

	rolls rolls
	// answered holds every roll that has a player. allRolls is the desk's list, and then those of them that are new.
	answered []*roll
	allRolls []match.Roll
	// strays holds each phase's first answer for which no throw was waiting.
	strays map[int]*roll
}

func (d *Desk) lexer() *grammar.Lexer {
	return grammar.NewLexer(d.config.Game.Words(), d.match.Setup().Seats, d.match.Desk.Accounts)
}

// split reads a paste as far as its tokens.
func (d *Desk) split(p Paste) *reader {
	game := d.config.Game
	r := &reader{
		desk: d, game: game, lex: d.lexer(), headings: letters.Meanings(sharedHeadings + game.Headings), paste: p,
		clock:   discord.Clock{Since: d.began(), Now: d.config.Now(), Copied: time.Unix(cmp.Or(p.PastedAt, d.now()), 0), Zone: d.config.Zone},
		senders: map[string]bool{}, rows: make(map[rowKey]*row, len(d.rows)), strays: map[int]*roll{},
	}
	messages, earlier, err := discord.Read(append([]string{p.Text}, p.Files...), r.lex, r.clock)
	if err != nil {
		r.lines = []*Line{{Text: "The whole paste", speaker: match.NoSeat, Problem: err, stage: d.match.Stage()}}
		return r
	}
	r.earlier = earlier
	r.lex.DoubtTwins(messages)
	for _, m := range messages {
		r.senders[discord.AccountKey(m.From.Name)] = m.Stamp != nil
	}
	for i, m := range messages {
		if i == 0 || m.Channel != messages[i-1].Channel {
			r.endRolls()
			r.stretches = append(r.stretches, &stretch{})
		}
		r.readMessage(m, i == len(messages)-1 || messages[i+1].Exported)
	}
	r.endRolls()
	r.holdForStray()
	d.rows = r.rows
	return r
}

// readMessage reads one message, which may be the last of some copied text.
func (r *reader) readMessage(m *discord.Message, last bool) {
	r.list = list{speaker: match.NoSeat, last: match.NoSeat}
	if m.Stamp == nil {
		r.readList(m)
		return
	}
	within := r.passTime(m.Sent)
	within.messages = append(within.messages, m)
	r.followPhase(m.Sent)
	who := r.lex.Identify(m.From)
	if !m.Exported && who.Role != match.RolePlayer && who.Role != discord.Stranger {
		r.refuseList(m, last)
	}
	switch {
	case who.Role == match.RolePlayer:
		r.readPlayer(m, who.Seat)
	case who.Role == match.RoleHost && r.game.Throws != nil:
		r.holdForHost(m)
	case who.Role == match.RoleDice && r.game.Throws != nil:
		r.readBot(m)
	case who.Role == match.RoleOther || who.Role == discord.Stranger:
		r.readStranger(m, who)
	}
}

// newLine begins the line that stands at an index of a message.
func (r *reader) newLine(m *discord.Message, index int, text string) *Line {
	r.count++
	line := &Line{
		Text: strings.TrimSpace(text), Row: m.Row(index), At: r.paste.SentAt,
		message: m, index: index, order: r.count, speaker: match.NoSeat, likelySender: match.NoSeat,
	}
	line.stage = r.desk.stageAt(line.At)
	if m.Stamp != nil {
		r.date(line, m.Sent)
	}
	if who := r.lex.Identify(m.From); m.Stamp != nil && who.Role == match.RolePlayer {
		line.unconfirmed = r.mayBeFaked(m, who.Seat)
	}
	return line
}

func (r *reader) mayBeFaked(m *discord.Message, seat match.Seat) bool {
	return m.FirstSender != nil && m.FirstSender.Seat != seat && !r.paste.Confirmed.Has(seat)
}

func (r *reader) date(line *Line, sent discord.Instant) {
	line.sent = sent
	line.stamped = true
	line.At = r.timeOf(sent)
	line.stage = r.desk.stageAt(line.At)
}

// timeOf returns the time that a stamp counts from. The host settles a doubt with "Sent at": the nearest reading counts, if there is any.
func (r *reader) timeOf(sent discord.Instant) int64 {
	given := r.paste.SentAt
	switch {
	case sent.Doubt == nil:
		return sent.Latest(r.clock.Now)
	case given == 0 || len(sent.Readings) == 0:
		return given
	}
	distance := func(at int64) int64 { return max(at-given, given-at) }
	sent.At = slices.MinFunc(sent.Readings, func(a, b int64) int { return cmp.Compare(distance(a), distance(b)) })
	return sent.Latest(r.clock.Now)
}

// add takes a line whose speaker and tokens are known, and its stamp if it has one.
func (r *reader) add(line *Line, stamp *discord.Stamp) {
	line.unconfirmed = r.mayBeFaked(line.message, line.speaker)
	if stamp != nil && !line.posted() {
		r.date(line, r.clock.Read(stamp))
		if r.clock.Precedes(line.sent) {
			r.earlier++
			return
		}
	}
	if stamp != nil {
		r.identify(line, stamp)
	}
	if line.sent.Doubt != nil && line.At == 0 {
		line.Problem = fmt.Errorf("%w: give its time under “Sent at”", line.sent.Doubt)
	}
	if !r.join(line) {
		r.lines = append(r.lines, line)
		r.noteThrow(line)
	}
}

// join adds a line to an earlier one of its sender's that it completes, if there is one in its phase.
func (r *reader) join(line *Line) bool {
	if r.game.Join == nil || line.Problem != nil {
		return false
	}
	for _, earlier := range slices.Backward(r.lines) {
		if !earlier.pending() || earlier.speaker != line.speaker || earlier.stage != line.stage || earlier.unconfirmed != line.unconfirmed {
			continue
		}
		tokens := r.game.Join(earlier.tokens, line.tokens)
		if tokens == nil {
			continue
		}
		earlier.tokens = tokens
		earlier.Text += "\n" + line.Text
		for _, s := range line.sayings {
			s.line = earlier
			earlier.sayings = append(earlier.sayings, s)
		}
		return true
	}
	return false
}

func (r *reader) refuse(line *Line, problem error) {
	line.Problem = problem
	r.lines = append(r.lines, line)
	r.maybeName = true
	r.block.silent = false
}

func (r *reader) refuseLong(line *Line) {
	line.Text = fmt.Sprintf("%.80s…", line.Text)
	r.refuse(line, errors.New("the line is too long for a submission"))
}
