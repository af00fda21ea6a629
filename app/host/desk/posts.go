package desk

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"mainmatch/app/host/discord"
	"mainmatch/app/host/grammar"
	"mainmatch/app/host/letters"
	"mainmatch/rules/match"
)

// This file reads the messages of the chat, by who sent them.

// readPlayer reads a player's message. Whatever it holds, its lines have no other speaker.
func (r *reader) readPlayer(m *discord.Message, seat match.Seat) {
	lines := m.OwnWords()
	struck := discord.StruckOut(lines)
	stop := "" // a line after which the words may be someone else's
	r.rolls.last = seat
	for i, text := range lines {
		if text == "" || r.lex.IsThanks(text) {
			continue
		}
		line := r.newLine(m, i, text)
		line.likelySender = seat
		line.inMessage = true
		if len(text) > discord.MaxLineLength {
			r.refuseLong(line)
			continue
		}
		if struck[i] {
			line.struckOut = true
			r.passOver(line, seat, "It is struck out.")
			continue
		}
		var options []string
		if r.game.Throws != nil && stop == "" {
			text, options, _ = r.lex.CutCommand(text)
		}
		w := r.look(line, text)
		line.likelySender = seat // whatever name the look has found in it
		name := w.named && (w.words[0].Word == "" || len(w.all) > 1 && w.all[1].Word == grammar.Colon)
		switch {
		case len(w.words) == 0 && w.err == nil && w.stamp == nil:
			if options == nil && strings.ContainsFunc(text, unicode.IsLetter) && !grammar.Courteous(w.bare) && r.mayBeSender(line, lines[:i]) {
				stop = line.Text
			}
		case name && len(w.words) == 1 && w.err == nil:
			stop = line.Text
			if strings.Join(lines[i+1:], "") == "" && r.lex.Named(text).Role == match.RolePlayer {
				r.refuse(line, errors.New("it names a player, but does not say what to do"))
			}
		case name && w.words[0].Seat != seat:
			stop = line.Text
			r.refuse(line, r.actsForAnother(seat, w.words[0].Seat))
		case stop != "":
			r.refuse(line, followsName(stop))
		case i >= len(lines)-m.Unsure || name && w.mention:
			r.refuse(line, errPreview)
		case w.err != nil || w.stamp != nil:
			if w.stamp != nil || r.mayBeSender(line, lines[:i]) {
				stop = line.Text
			} else if r.lex.IsRemark(text) && options == nil {
				r.passOver(line, seat, "It is a remark.")
				continue
			}
			line.speaker = seat
			line.tokens = w.all
			r.refuse(line, cmp.Or(w.err, errors.New("it holds a time, which may be a condition")))
		default:
			line.speaker = seat
			line.tokens = w.all
			if name {
				line.tokens = w.all[1+slices.IndexFunc(w.all, func(t grammar.Token) bool { return t.Seat == seat }):]
			}
			r.add(line, m.Stamp)
		}
		if options != nil {
			r.ask(seat, options, line)
		}
	}
}

// mayBeSender reports whether a line of copied text may be a name that has lost its stamp, given the lines above it.
// A message has words of its own, so its first line is a name only if the desk knows it for one.
func (r *reader) mayBeSender(line *Line, above []string) bool {
	if line.message.Exported {
		return false
	}
	known := r.lex.Named(line.Text).Role != discord.Stranger || r.senders[discord.AccountKey(line.Text)]
	pings := strings.HasPrefix(line.Text, "@") && r.lex.MayBeName(line.Text)
	return known || pings || strings.Join(above, "") != "" && r.lex.LooksLikeName(line.Text)
}

func (r *reader) passOver(line *Line, seat match.Seat, why string) {
	line.speaker = seat
	line.passOver(why)
	if line.stage < r.desk.match.Stage() {
		line.Fate = Old
	}
	r.lines = append(r.lines, line)
}

var errPreview = fmt.Errorf("it may be the preview above a reply. If it is new, put it at the top and %w", errNameless)

func followsName(name string) error {
	return fmt.Errorf("it follows “%.40s”, which may be someone else's name: %w", name, errNameless)
}

func (r *reader) actsForAnother(from, other match.Seat) error {
	return fmt.Errorf("it stands in a message from %s, who can't act for %s. If %[2]s sent it, put it at the top, as “%[2]s: …”", r.lex.Name(from), r.lex.Name(other))
}

// refuseList takes "Name: move" lines from a message that is no player's, if they may be the host's own list:
// they are all of the message, or end the paste. Anywhere else they are an announcement.
func (r *reader) refuseList(m *discord.Message, last bool) {
	lines := m.OwnWords()
	start := len(lines)
	for start > 0 && (lines[start-1] == "" || r.lex.IsItem(lines[start-1]) && r.lex.HasVerb(lines[start-1]) && grammar.DieIn(letters.Tidy(lines[start-1])) == nil) {
		start--
	}
	for i := start; i < len(lines) && (last || start == 0); i++ {
		if lines[i] != "" {
			line := r.newLine(m, i, lines[i])
			line.likelySender = r.look(line, lines[i]).likelySender
			m.Lines[i] = ""
			r.refuse(line, fmt.Errorf("it stands in a message from %s. If you typed it, put it at the top", m.From.Name))
		}
	}
}

// readStranger enters nothing, and asks about a sender whom the host has not named.
func (r *reader) readStranger(m *discord.Message, who discord.Sender) {
	asked := false
	for i, text := range m.OwnWords() {
		if text == "" || len(text) > discord.MaxLineLength || grammar.Courteous(letters.Tidy(text)) {
			continue
		}
		if _, options, found := r.lex.CutCommand(text); found {
			r.ask(match.NoSeat, options, r.newLine(m, i, text))
		}
		if who.Role != discord.Stranger {
			continue
		}
		if tokens, _ := r.lex.Cut(letters.Tidy(who.Name)); !asked && len(tokens) > 0 {
			r.refuse(r.newLine(m, 0, m.Heading(r.clock.Zone, false)), r.lex.UnknownHeading(who.Name))
		}
		line := r.newLine(m, i, text)
		r.refuse(line, r.lex.UnknownHeading(who.Name))
		if r.game.Throws != nil && !asked {
			r.hold(line)
		}
		asked = true
	}
	// A dice bot's answer may be all emoji, a quote or a picture.
	if text := strings.Join(m.Lines, " "); !asked && who.Role == discord.Stranger && r.game.Throws != nil && (!grammar.Courteous(letters.Tidy(text)) || !strings.ContainsFunc(text, unicode.IsLetter)) {
		line := r.newLine(m, 0, cmp.Or(strings.TrimSpace(text), m.Heading(r.clock.Zone, false)))
		r.refuse(line, r.lex.UnknownHeading(who.Name))
		r.hold(line)
	}
}
