package desk

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"mainmatch/rules/match"
)

// reader turns messages into lines, each with its speaker and its tokens.
type reader struct {
	desk     *Desk
	game     *Game
	lex      *lexer
	headings Vocabulary
	timing   Timing
	lines    []*Line
	rows     map[rowKey]*row
	// count counts the lines made so far.
	count int
	rolls rolls
	// strayAnswer is the first answer for which no throw was waiting.
	strayAnswer *roll
	list
	seen
}

// split reads some texts as far as their tokens.
func (d *Desk) split(timing Timing, texts ...string) []*Line {
	s := &splitter{lex: d.lexer()}
	if err := s.splitAll(texts); err != nil {
		return []*Line{{Text: "The whole paste", speaker: match.NoSeat, Problem: err}}
	}
	game := d.config.Game
	r := &reader{
		desk: d, game: game, lex: s.lex, headings: parseVocabulary(sharedHeadings + game.Headings), timing: timing,
		rows: make(map[rowKey]*row, len(d.rows)), seen: newSeen(d.match.Desk.Entered),
	}
	r.lex.doubtTwins(s.messages)
	for i, m := range s.messages {
		if i == 0 || m.channel != s.messages[i-1].channel {
			r.endChannel()
			clear(r.equal)
		}
		r.list = list{speaker: match.NoSeat, last: match.NoSeat}
		who := r.lex.identify(m.from)
		if m.stamp != nil && !m.exported && who.role != player && who.role != stranger {
			r.refuseList(m, i == len(s.messages)-1 || s.messages[i+1].exported)
		}
		switch {
		case m.stamp == nil:
			r.readList(m)
		case who.role == player:
			r.readPlayer(m, who.seat)
		case who.role == match.RoleHost && game.Throws != nil:
			r.holdForHost(m)
		case who.role == match.RoleDice && game.Throws != nil:
			r.readBot(m)
		case who.role == match.RoleOther || who.role == stranger:
			r.readStranger(m, who)
		}
	}
	r.endChannel()
	r.holdForStray()
	d.rows = r.rows
	return r.lines
}

func (r *reader) newLine(m *message, text string) *Line {
	r.count++
	line := &Line{Text: strings.TrimSpace(text), At: r.timing.At, speaker: match.NoSeat, likelySender: match.NoSeat, order: r.count}
	if m.stamp != nil {
		line.context[1], line.posted = m.heading(), true
	}
	return line
}

// ownWords returns a message's lines without quotes and decoration. An empty one stands for each that is left out.
func ownWords(m *message) []string {
	lines, quoted := make([]string, len(m.lines)), false
	for i, line := range m.lines {
		line = strings.TrimSpace(line)
		quoted = quoted || strings.HasPrefix(line, ">>>") || !m.exported && line == "Forwarded"
		if !quoted && !strings.HasPrefix(line, ">") && undecorated(line).name != "" {
			lines[i] = strings.TrimSpace(withoutEmoji(withoutEditMark(line)))
		}
	}
	return lines
}

// readPlayer reads a player's message. Whatever it holds, its lines have no other speaker.
func (r *reader) readPlayer(m *message, seat match.Seat) {
	// stop is a line after which the words may be someone else's.
	stop, lines := "", ownWords(m)
	r.rolls.last = seat
	for i, text := range lines {
		if text == "" || r.lex.isThanks(text) {
			continue
		}
		line := r.newLine(m, text)
		line.likelySender, line.inMessage, line.grouped = seat, true, !m.exported && i > 0
		if withoutEditMark(m.lines[i]) != m.lines[i] {
			line.Notes = append(line.Notes, "It has been edited.")
		}
		if len(text) > maxLineLength {
			r.refuseLong(line)
			continue
		}
		var options []string
		if r.game.Throws != nil && stop == "" {
			text, options, _ = r.lex.cutCommand(text)
		}
		w := r.look(line, text)
		line.likelySender = seat
		name := w.named && (w.words[0].Word == "" || len(w.all) > 1 && w.all[1].Word == Colon)
		switch {
		case len(w.words) == 0 && w.err == nil && w.stamp == nil:
			if !m.exported && options == nil && strings.ContainsFunc(text, unicode.IsLetter) && !courteous(w.bare) {
				stop = line.Text
			}
		case name && len(w.words) == 1 && w.err == nil:
			if stop = line.Text; strings.Join(lines[i+1:], "") == "" && r.lex.named(text).role == player {
				r.refuse(line, errors.New("it names a player, but does not say what to do"))
			}
		case name && w.words[0].Seat != seat:
			stop = line.Text
			r.refuse(line, r.actsForAnother(seat, w.words[0].Seat))
		case stop != "":
			r.refuse(line, followsName(stop))
		case i >= len(lines)-m.unsure || name && w.mention:
			r.refuse(line, errPreview)
		case w.err != nil || w.stamp != nil:
			line.speaker, line.tokens = seat, w.all
			if r.refuse(line, cmp.Or(w.err, errors.New("it holds a time, which may be a condition"))); w.stamp != nil || !m.exported && r.lex.mayBeName(text) {
				stop = line.Text
			}
		default:
			if line.speaker, line.tokens = seat, w.all; name {
				line.tokens = w.all[1+slices.IndexFunc(w.all, func(t Token) bool { return t.Seat == seat }):]
			}
			r.add(line, m.stamp)
		}
		if options != nil {
			r.ask(seat, options, line)
		}
	}
}

var errPreview = fmt.Errorf("it may be the preview above a reply. If it is new, put it at the top and %w", errNameless)

func followsName(name string) error {
	return fmt.Errorf("it follows “%.40s”, which may be someone else's name: %w", name, errNameless)
}

func (r *reader) actsForAnother(from, other match.Seat) error {
	return fmt.Errorf("it stands in a message from %s, who can't act for %s. If %[2]s sent it, put it at the top, as “%[2]s: …”", r.lex.names[from], r.lex.names[other])
}

// refuseList takes "Name: move" lines from a message that is no player's, if they may be the host's own list:
// they are all of the message, or end the paste. Anywhere else they are an announcement.
func (r *reader) refuseList(m *message, last bool) {
	lines := ownWords(m)
	start := len(lines)
	for start > 0 && (lines[start-1] == "" || r.lex.isItem(lines[start-1]) && r.lex.hasVerb(lines[start-1]) && dieIn(tidy(lines[start-1])) == nil) {
		start--
	}
	for i := start; i < len(lines) && (last || start == 0); i++ {
		if lines[i] != "" {
			line := r.newLine(m, lines[i])
			line.likelySender, m.lines[i] = r.look(line, lines[i]).likelySender, ""
			r.refuse(line, fmt.Errorf("it stands in a message from %s. If you typed it, put it at the top", m.from.name))
		}
	}
}

// readStranger enters nothing, and asks about a sender whom the host has not named.
func (r *reader) readStranger(m *message, who sender) {
	asked := false
	for _, text := range ownWords(m) {
		if text == "" || len(text) > maxLineLength || courteous(tidy(text)) {
			continue
		}
		if _, options, found := r.lex.cutCommand(text); found {
			r.ask(match.NoSeat, options, r.newLine(m, text))
		}
		if who.role != stranger {
			continue
		}
		if tokens, _ := r.lex.cut(tidy(who.name)); !asked && len(tokens) > 0 {
			r.refuse(r.newLine(m, m.heading()), unknownAccount{who.name})
		}
		line := r.newLine(m, text)
		if r.refuse(line, unknownAccount{who.name}); r.game.Throws != nil && !asked {
			r.hold(line)
		}
		asked = true
	}
	// A dice bot's answer may be all emoji, a quote or a picture.
	if text := strings.Join(m.lines, " "); !asked && who.role == stranger && r.game.Throws != nil && (!courteous(tidy(text)) || !strings.ContainsFunc(text, unicode.IsLetter)) {
		line := r.newLine(m, cmp.Or(strings.TrimSpace(text), m.heading()))
		r.refuse(line, unknownAccount{who.name})
		r.hold(line)
	}
}

// add takes a line whose speaker and tokens are known.
func (r *reader) add(line *Line, at *stamp) {
	if at != nil {
		sent, err := at.time(r.desk.match.Created, r.desk.config.Now(), r.desk.config.Zone)
		if r.timing.Stamps {
			line.At, line.Problem, line.exact = sent, err, at.exact != 0
		}
		r.recognise(line, at, sent)
		if !r.timing.Stamps && err == nil && !line.known && sent/60 < r.lastSent[line.speaker]/60 {
			line.Notes = append(line.Notes, "It was sent before a line above it. Turn on the chat's time stamps to keep their order.")
		}
		r.lastSent[line.speaker] = max(r.lastSent[line.speaker], sent)
	}
	if !r.join(line) {
		r.lines = append(r.lines, line)
		r.noteThrow(line)
	}
}

// join adds a line to an earlier one of its sender's that it completes, if there is one.
func (r *reader) join(line *Line) bool {
	if r.game.Join == nil || line.Problem != nil {
		return false
	}
	for _, earlier := range slices.Backward(r.lines) {
		if earlier.Problem != nil || earlier.known != line.known || earlier.speaker != line.speaker || r.desk.place(earlier.At) != r.desk.place(line.At) {
			continue
		}
		if tokens := r.game.Join(earlier.tokens, line.tokens); tokens != nil {
			earlier.tokens, earlier.Text = tokens, earlier.Text+"\n"+line.Text
			earlier.keys = append(earlier.keys, line.keys...)
			return true
		}
	}
	return false
}

func (r *reader) refuse(line *Line, problem error) {
	line.Problem = problem
	r.lines, r.maybeName, r.block.silent = append(r.lines, line), true, false
}

func (r *reader) refuseLong(line *Line) {
	line.Text = fmt.Sprintf("%.80s…", line.Text)
	r.refuse(line, errors.New("the line is too long for a submission"))
}
