package discord

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"mainmatch/rules/match"
)

// Limits on what is read at once: the bytes, files included, the lines of messages, and the bytes of one line.
const (
	MaxPaste      = 2_000_000
	maxLines      = 2000
	MaxLineLength = 2000
)

// LongestName is Discord's limit. A longer line is nobody's name.
const LongestName = 32

// ErrTooLarge refuses more than [MaxPaste].
var ErrTooLarge = fmt.Errorf("it is over the limit of %d MB: export a shorter time, or fewer channels at once", MaxPaste/1_000_000)

var errTooLong = fmt.Errorf("it is over the limit of %d lines: paste it in parts", maxLines)

// Names knows a match's players and words, by which a heading is told from a remark.
type Names interface {
	Identify(a Account) Sender
	// Exactly finds a name as it is spelt, and NameAt the longest one that tidy text starts with.
	Exactly(name string) Sender
	NameAt(text string) (seats match.Group, length int)
	MayBeName(text string) bool
	// HasVerb reports whether a text holds a word of the game, and IsMove whether it holds nothing else.
	HasVerb(text string) bool
	IsMove(text string) bool
}

// Read cuts texts into messages. It leaves out those from before the match, and counts them.
func Read(texts []string, names Names, clock Clock) (messages []*Message, earlier int, err error) {
	if len(strings.Join(texts, "")) > MaxPaste {
		return nil, 0, ErrTooLarge
	}
	s := &splitter{names: names}
	for _, text := range texts {
		from := len(s.messages)
		if err := s.split(text); err != nil {
			return nil, 0, err
		}
		s.doubtSenders(s.messages[from:])
	}
	lines := 0
	for _, channel := range byChannel(s.messages) {
		clock.date(channel)
		if newestFirst(channel) {
			slices.Reverse(channel)
		}
		for _, m := range channel {
			if clock.Precedes(m.Sent) {
				earlier++
				continue
			}
			messages = append(messages, m)
			if names.Identify(m.From).Role != match.RoleHost {
				lines += len(slices.DeleteFunc(slices.Clone(m.Lines), func(line string) bool { return line == "" }))
			}
		}
	}
	if lines > maxLines {
		return nil, 0, errTooLong
	}
	return messages, earlier, nil
}

func byChannel(messages []*Message) (channels [][]*Message) {
	for i, m := range messages {
		if i == 0 || m.Channel != messages[i-1].Channel {
			channels = append(channels, nil)
		}
		channels[len(channels)-1] = append(channels[len(channels)-1], m)
	}
	return channels
}

// newestFirst reports whether a channel was exported in reverse.
func newestFirst(channel []*Message) bool {
	rises := 0
	for i, m := range channel[1:] {
		if before := channel[i].Sent.At; m.Exported && m.Sent.At != 0 && before != 0 {
			rises += cmp.Compare(m.Sent.At, before)
		}
	}
	return rises < 0
}

// splitter cuts pastes into messages.
type splitter struct {
	names    Names
	messages []*Message
	channel  int
	// row is the number of the line that is being read.
	row int
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\ufeff", "")

func linesOf(text string) []string { return strings.Split(lineEnds.Replace(text), "\n") }

// split picks the reader by how a text starts, so that nothing inside a message can change it.
func (s *splitter) split(whole string) (err error) {
	for text := whole; err == nil; {
		text = strings.TrimLeft(text, "\ufeff\r\n")
		s.channel++
		s.row = 1 + strings.Count(whole[:len(whole)-len(text)], "\n")
		switch start := strings.TrimLeftFunc(text, unicode.IsSpace); {
		case start == "":
			return nil
		case isJSON(start):
			text, err = s.exportedJSON(start)
		case isCSV(start):
			text, err = s.exportedCSV(start)
		case isExportedText(start):
			text = s.exportedText(start)
		case strings.Count(text, "\n") > 10*maxLines: // even select-all has no more clutter than that
			return errTooLong
		default:
			s.copied(linesOf(text))
			return nil
		}
	}
	return err
}

func (s *splitter) add(m *Message) *Message {
	m.Channel = s.channel
	s.messages = append(s.messages, m)
	return m
}

// doubtSenders marks all that follows the first message of plain text which neither the host nor a bot sent.
// Its sender is trusted only until someone else has spoken, who may have faked any heading after their own.
func (s *splitter) doubtSenders(messages []*Message) {
	nobody := &Sender{Seat: match.NoSeat}
	var first *Sender
	for _, m := range messages {
		m.FirstSender = first
		who := s.names.Identify(m.From)
		mayFake := m.Stamp != nil && !m.structured && who.Role != match.RoleHost && who.Role != match.RoleDice
		switch {
		case m.unconfirmed:
			m.FirstSender = nobody
		case mayFake && first == nil:
			first = &who
		case mayFake && who.Seat != first.Seat:
			first = nobody
		case first == nil && m.Stamp == nil && s.startsUnsigned(m):
			first = nobody // the copy began below a heading
		}
	}
}

// startsUnsigned reports whether a message starts with a move that has no name before it.
func (s *splitter) startsUnsigned(m *Message) bool {
	line, _, _ := strings.Cut(strings.TrimSpace(strings.Join(m.Lines, "\n")), "\n")
	seats, _ := s.names.NameAt(AccountKey(line))
	return seats == match.Nobody && s.names.IsMove(line)
}
