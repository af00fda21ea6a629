package desk_test

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	dmerchat "mainmatch/app/games/dmer/host/chat"
	. "mainmatch/app/host/desk"
	"mainmatch/app/internal/apptest"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// post is a message of a channel.
type post struct {
	from, text   string
	sent, edited time.Time
}

// A format writes a whole channel as it would be copied or exported at some time.
type format func(channel []*post, now time.Time) string

func asCopied(channel []*post, now time.Time) string {
	var lines []string
	var head *post
	for _, p := range channel {
		if head == nil || head.from != p.from || p.sent.Sub(head.sent) >= 7*time.Minute {
			head = p
			layout := "1/2/2006 3:04 PM"
			switch p.sent.YearDay() {
			case now.YearDay():
				layout = "3:04 PM"
			case now.YearDay() - 1:
				layout = "Yesterday at 3:04 PM"
			}
			lines = append(lines, strings.Replace(p.from, "Genie", "Genie\nAPP\n", 1)+" — "+p.sent.Format(layout))
		}
		lines = append(lines, p.text)
		if !p.edited.IsZero() {
			lines[len(lines)-1] += " (edited)"
		}
	}
	return strings.Join(lines, "\n")
}

func asText(channel []*post, _ time.Time) string {
	banner := strings.Repeat("=", 62) + "\n"
	text := banner + "Guild: Season 4\nChannel: Submissions\n" + banner + "\n"
	for _, p := range channel {
		text += "[" + p.sent.Format("1/2/2006 3:04 PM") + "] " + p.from + "\n" + p.text + "\n\n\n"
	}
	return text + banner + "Exported " + strconv.Itoa(len(channel)) + " message(s)\n" + banner
}

func asCSV(channel []*post, _ time.Time) string {
	rows := [][]string{{"AuthorID", "Author", "Date", "Content"}}
	for _, p := range channel {
		rows = append(rows, []string{"id" + p.from, p.from, p.sent.Format(time.RFC3339), p.text})
	}
	var text strings.Builder
	_ = csv.NewWriter(&text).WriteAll(rows) // a builder takes everything
	return text.String()
}

func asJSONFile(channel []*post, _ time.Time) string {
	messages := []any{}
	for _, p := range channel {
		message := map[string]any{"timestamp": p.sent, "timestampEdited": nil, "content": p.text, "author": map[string]any{"name": p.from, "isBot": p.from == "Genie"}}
		if !p.edited.IsZero() {
			message["timestampEdited"] = p.edited
		}
		messages = append(messages, message)
	}
	return asJSON(map[string]any{"messages": messages})
}

var formats = [...]format{asCopied, asText, asCSV, asJSONFile}

// server is five players' private channels, the desk at which they are pasted, and the match that the players mean.
type server struct {
	*host
	rng      *rand.Rand
	channels [5][]*post
	meant    *match.Match
	// missed holds the throws that were sent after their phase, and are the only lines that may be refused.
	missed []string
}

// wait lets up to some seconds pass. Nobody writes at night, when an hour may come twice.
func (s *server) wait(seconds int) {
	s.time = s.time.Add(time.Duration(1+s.rng.IntN(seconds)) * time.Second)
	if s.time.Hour() < 4 {
		s.time = s.time.Add(6 * time.Hour)
	}
}

func (s *server) post(seat match.Seat, from, text string) *post {
	s.wait([...]int{20, 200, 2000}[s.rng.IntN(3)])
	p := &post{from: from, text: text, sent: s.time}
	s.channels[seat] = append(s.channels[seat], p)
	return p
}

func (s *server) say(seat match.Seat, text string) *post { return s.post(seat, players[seat], text) }

func (s *server) wordsOf(e match.Entry) string {
	_, words, _ := strings.Cut(s.Write(e), ": ")
	return words
}

// mean plays a move in the players' own match, and returns its words.
func (s *server) mean(seat match.Seat, move match.Move) string {
	apptest.Must(s.t, s.meant.Play(match.Entry{Seat: seat, Move: move}, s.rng))
	return s.wordsOf(s.meant.Log()[len(s.meant.Log())-1])
}

// paste enters a whole channel, and then again in any format, which must change nothing.
func (s *server) paste(seat match.Seat, skipLate bool) {
	s.wait(100)
	var before string
	for again := range 2 {
		text := formats[s.rng.IntN(len(formats))](s.channels[seat], s.time)
		c := s.Read(Paste{Text: text, SkipLate: skipLate && again == 0})
		for _, line := range c.Lines {
			if line.Problem != nil && !slices.Contains(s.missed, line.Text) {
				s.t.Fatalf("%s\nat %v, %q is refused: %v", text, s.time, line.Text, line.Problem)
			}
		}
		apptest.Must(s.t, s.Apply(c))
		after := asJSON(s.Match().Log())
		if again == 1 && after != before {
			s.t.Fatalf("%s\nchanged the log a second time, from\n%s\nto\n%s", text, before, after)
		}
		before = after
	}
}

func (s *server) mayPaste(seat match.Seat) {
	if s.rng.IntN(4) == 0 {
		s.paste(seat, false)
	}
}

// sayOrEdit sends some words, or at times others first, which are then edited.
func (s *server) sayOrEdit(seat match.Seat, first, words string) {
	if s.rng.IntN(3) > 0 || first == words {
		s.say(seat, words)
		return
	}
	p := s.say(seat, first)
	if s.rng.IntN(4) > 0 {
		s.paste(seat, false)
	}
	s.wait(600)
	p.text = words
	p.edited = s.time
}

func (s *server) gift(seat match.Seat, garnets int) match.Give {
	return match.Give{Target: (seat + 1) % 5, Garnets: garnets}
}

func (s *server) canGive(seat match.Seat) bool {
	return s.meant.View(seat).Check(s.gift(seat, 5)) == nil
}

// options lists a seat's legal moves of one kind.
func (s *server) options(seat match.Seat, do string) []match.Move {
	return slices.DeleteFunc(s.meant.View(seat).Options(), func(move match.Move) bool { return move.Do() != do })
}

func (s *server) pick(moves []match.Move) match.Move { return moves[s.rng.IntN(len(moves))] }

func (s *server) throw(seat match.Seat) {
	throws := s.options(seat, "throw")
	if len(throws) == 0 {
		return
	}
	throw, view := s.pick(throws).(dmer.Throw), s.meant.View(seat).(*dmer.View)
	command := "@Genie " + dmerchat.Command(view.Own.Pool(view.Me(), throw.Rollers[0]))
	words := s.mean(seat, throw)
	roller, face, _ := strings.Cut(words, " ")
	claims := s.options(seat, "claim")
	first, claim := s.wordsOf(match.Entry{Move: s.pick(claims)}), s.mean(seat, s.pick(claims))
	if s.rng.IntN(2) == 0 {
		s.sayOrEdit(seat, words+", "+first, words+", "+claim)
		return
	}
	s.say(seat, roller)
	s.say(seat, command)
	s.post(seat, "Genie", "("+face+")")
	s.mayPaste(seat)
	s.sayOrEdit(seat, first, claim)
}

func (s *server) duel(seat match.Seat) {
	for other := range match.Seat(5) {
		if other == seat || seat+other == 4 { // some duels are never played, so the host closes the phase
			continue
		}
		choice := cycle.Submit{Target: other, Choice: [...]cycle.Choice{cycle.Cooperate, cycle.Betray}[s.rng.IntN(2)]}
		s.sayOrEdit(seat, "betray "+players[other], s.mean(seat, choice))
		s.say(seat, s.mean(seat, cycle.Agree{Target: other}))
		s.mayPaste(seat)
	}
}

func (s *server) takeTurn(seat match.Seat) {
	if s.rng.IntN(3) == 0 {
		s.say(seat, [...]string{"phew", "what a turn", "good luck everyone", "when is the deadline?"}[s.rng.IntN(4)])
	}
	switch roll := s.rng.IntN(8); {
	case !s.canGive(seat):
	case roll == 0:
		s.sayOrEdit(seat, s.wordsOf(match.Entry{Move: s.gift(seat, 1)}), s.mean(seat, s.gift(seat, 2)))
	case roll == 1: // the same words twice, on purpose
		s.say(seat, s.mean(seat, s.gift(seat, 1)))
		s.mayPaste(seat)
		s.say(seat, s.mean(seat, s.gift(seat, 1)))
	}
	switch s.meant.Phase() {
	case cycle.PhaseDuels:
		s.duel(seat)
	case dmer.PhaseRoll:
		s.throw(seat)
	default:
		if moves := append(s.options(seat, "challenge"), s.options(seat, "vote")...); len(moves) > 0 && s.rng.IntN(2) == 0 {
			s.say(seat, s.mean(seat, s.pick(moves)))
		}
	}
	s.paste(seat, false)
}

// playPhase ends with something late: a gift that the host finds after the close, an edit after it, or a throw that missed it.
func (s *server) playPhase() {
	stage, phase := s.meant.Stage(), s.meant.Phase()
	for _, seat := range s.rng.Perm(5) {
		if s.meant.Stage() == stage {
			s.takeTurn(match.Seat(seat))
		}
	}
	if s.meant.Stage() != stage {
		return
	}
	seat, lateness := match.Seat(s.rng.IntN(5)), s.rng.IntN(3)
	var gift *post
	if s.canGive(seat) && lateness < 2 {
		gift = s.say(seat, s.mean(seat, s.gift(seat, 1)))
	}
	if lateness == 1 {
		s.paste(seat, false)
	}
	s.time = s.time.Add(time.Minute)
	s.wait(40_000)
	s.apply(s.Close())
	apptest.Must(s.t, s.meant.Apply(s.Match().Log()[len(s.Match().Log())-1]))
	s.time = s.time.Add(time.Minute)
	for seat := range match.Seat(5) {
		s.post(seat, "Host", "The next phase is open.")
	}
	switch {
	case lateness == 1 && gift != nil:
		gift.text = s.wordsOf(match.Entry{Move: s.gift(seat, 3)})
		gift.edited = s.time
	case lateness == 2 && phase == dmer.PhaseRoll:
		s.missed = append(s.missed, s.say(seat, "coin 1, claim 1").text)
	}
	s.paste(seat, lateness == 1)
}

// movesByPhase lists a log's entries without their times, in an order that no copy's vaguer stamps can change.
func movesByPhase(m *match.Match) (moves []string) {
	closes := 0
	for _, e := range m.Log() {
		e.At = 0
		moves = append(moves, fmt.Sprintf("%02d %s\n", closes, asJSON(e)))
		if e.Move.Do() == "close" {
			closes++
		}
	}
	slices.Sort(moves)
	return moves
}

func TestTwoMatchesPlayedAsAChat(t *testing.T) {
	for seed := range uint64(4) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			s := &server{rng: rand.New(rand.NewPCG(seed, 0))}
			race := dmer.DefaultSettings(5, 4)
			race.Powers = false
			series := []match.Settings{cycle.Game.DefaultSettings(5), race}
			if seed%2 == 1 {
				slices.Reverse(series)
			}
			now := time.Date(2030, 11, 1, 9, 0, 0, 0, newYork(t))
			for _, settings := range series {
				m := newMatch(t, settings, "", players...)
				m.Created = now.Unix()
				s.host = hostAt(t, m, now)
				apptest.Must(t, s.Remember(match.Account{Name: "Genie", Role: match.RoleDice, Seat: match.NoSeat}))
				s.meant = m.Prefix(1)
				for s.meant.Phase() != match.Over {
					s.playPhase()
				}
				if got, want := movesByPhase(m), movesByPhase(s.meant); !slices.Equal(got, want) {
					t.Fatalf("the log is\n%s\nbut the players meant\n%s", got, want)
				}
				now = s.time.Add(time.Hour)
			}
			if now.IsDST() {
				t.Errorf("the clocks had not gone back by %v", now)
			}
		})
	}
}
