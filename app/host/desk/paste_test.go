package desk_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	dmerchat "mainmatch/app/games/dmer/host/chat"
	. "mainmatch/app/host/desk"
	"mainmatch/rules"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// readAs writes a paste's reading back, with "!" for each refused line. The host confirms every sender.
func (h *host) readAs(text string) string {
	return h.written(h.Read(Paste{Text: text, Confirmed: match.Everyone}))
}

// restAs is readAs for what a paste leaves in the box, with nobody confirmed.
func (h *host) restAs(text string) string {
	return h.written(h.Read(Paste{Text: h.Read(Paste{Text: text}).Rest()}))
}

func (h *host) written(c *Change) string {
	var read []string
	for _, line := range c.Lines {
		if line.Problem != nil {
			read = append(read, "!")
		}
		for _, e := range line.Entries {
			if e.Move == (dmerchat.Truth{}) {
				read = append(read, "truth")
			} else {
				read = append(read, h.Write(e))
			}
		}
	}
	return strings.Join(read, "; ")
}

func (h *host) expect(cases map[string]string) {
	h.t.Helper()
	for text, want := range cases {
		if got := h.readAs(text); got != want {
			h.t.Errorf("%q\n  was read as %q\n       not as %q (%v)", text, got, want, h.Read(Paste{Text: text}).Problem())
		}
	}
}

const adaLies = "Ada: dice 3; Ada: claim 5"

var rollCases = map[string]string{
	"Ada: dice 3, claim 5":                                                        adaLies,
	"  @ADA   Dice3 claim:5!! 😈":                                                  adaLies,
	"[11:03] <Ada> I rolled a 3 on my dice and claim 5":                           adaLies,
	"**Ada** - claim 5, ||dice 3||":                                               adaLies,
	"[3/5/2030, 9:41:07 AM] Ada#1234: dice 3 claim 5 (edited)":                    adaLies,
	"1. Ada: dice 3\r\nclaim 5":                                                   adaLies,
	"Ada — Today at 11:04 AM\nDice, rolled 3\n\nI'll claim 5 please":              adaLies,
	"Ada\n — \n3/5/30, 11:04 AM\ndice 3\n[11:05 AM]\nclaim 5":                     adaLies,
	"AdaToday at 11:04 AM\ndice 3 claim 5":                                        adaLies,
	"Ada\tdice\t3\t5":                                                             adaLies,
	"3/5/2030 11:04:09\tAda\tdice\t3\t5":                                          adaLies,
	"Claim\tPlayer\tRoller\tRoll\tNotes\n5\tAda\tDice\t3\tlate?":                  adaLies,
	"name,roller,result,claim\nAda,dice,3,5\nBen,,,":                              adaLies,
	"| Name | Roller | Roll | Claim |\n|---|---|---|---|\n| Ada | Dice | 3 | 5 |": adaLies,
	"Ada\tdice\t\t5":                      "Ada: dice; Ada: claim 5",
	"ada lee lotto bust, claim bust":      "Ada Lee: lotto bust; Ada Lee: claim Bust",
	"Ada: coin, claim the truth":          "Ada: coin; truth",
	"Ada: buy a life, give Ben 2 garnets": "Ada: buy a life; Ada: give 2 to Ben",

	"Ada: 5": "!", "Ada: dice 3 5": "!", "Ada: dice 7": "!", "Ada: dice 3, claim 12": "!", "Ada: dice or coin": "!", "Ada: dice?": "!",
	"Ada: ~~dice~~ coin": "!", "Ada: dice, claim 4, claim 5": "!", "Adda: dice": "!", "Ada2: dice": "!", "dice 3": "!", "Ada: dice-3": "!",
	"Ada: skip": "!", "Ada: dice 3, claim 261": "!", "Ada: challenge Ben": "!",
	"Ada — 11:04 AM\ndice 3\nZed — 11:05 AM\nclaim 5":   "Ada: dice 3; !; !",
	"Ada — 11:04 AM\ndice 3\nZed\n — 11:05 AM\nclaim 5": "Ada: dice 3; !; !",
	"Ada — 11:04 AM\ngood morning\ndice 3":              "Ada: dice 3",
	"Ada\ndice 3\nZed\nclaim 5":                         "Ada: dice 3; !; !",
	"Ada — 11:04 AM\nBen: dice 3":                       "!",
	"Ada\tdice\t3\n\tcoin\t1":                           "Ada: dice 3; !",
}

func TestReadingARollPhase(t *testing.T) { hostDMER(t, false).expect(rollCases) }

func TestReadingABluffPhase(t *testing.T) {
	h := hostDMER(t, false)
	h.apply(h.Close())
	h.expect(map[string]string{
		"Ada\nI challenge Dev\nBen\nno challenge\n\ncleo: challenges @dev's claim": "Ada: challenge Dev; Ben: pass; Cleo: challenge Dev",
		"Player\tChallenge\nAda\tAda Lee\nBen\t-\nCleo\tnobody":                    "Ada: challenge Ada Lee; Cleo: pass",
		"Ada: I don't challenge Dev":                                               "!", "Ada: challenge Dev if he claims 5": "!",
		"Ada: challenge Dev and Ben": "!", "Ada: Dev": "!", "Ada: challenge me": "!",
	})
}

func TestReadingTheDraftAndTheChoices(t *testing.T) {
	h := hostDMER(t, true)
	h.expect(map[string]string{
		"Ada: bid 2 for Spy\nben dice+ 0\nCleo: COIN_EDIT, 3 garnets": "Ada: bid 2 for Spy; Ben: bid 0 for Dice Plus; Cleo: bid 3 for Coin Edit",
		"Name\tPower\tBid\nAda\tOne\t1":                               "Ada: bid 1 for One",
		"Ada: Spy":                                                    "!", "Ada: Spy 11": "!", "Ada: Spy 1, Slow 2": "!", "Ada 2: bid Spy": "!",
	})
	for _, bids := range []string{"Ada negative 0\nBen dash 0\nCleo lotto edit 0\nDev less 0\nAda Lee more 0", "Ada edit 0", ""} {
		h.send(bids)
		h.apply(h.Close())
	}
	h.expect(map[string]string{
		"Ada: Edit: Dice Edit 7":            "Ada: Edit: Dice Edit; Ada: Dice Edit: 7",
		"Ada: negative coin 1, dice 2, 3":   "Ada: Negative: coin 1; Ada: Negative: dice 2 3",
		"Ben: dash on coin, dice and lotto": "Ben: Dash: coin dice lotto",
		"Cleo: lotto edit, remove bust 2 6": "Cleo: Lotto Edit: Bust 2 6",
		"Ada: negative 1 coin 2 dice":       "!", "Ben: dash coin": "!",
	})
}

var duelCases = map[string]string{
	"ben betray cleo":                            "Ben: betray Cleo",
	"Ada: duel Ben, cooperate with insurance":    "Ada: insure Ben; Ada: agree Ben",
	"Ada: cooperate with Ben, insure Cleo":       "Ada: cooperate Ben; Ada: insure Cleo",
	"Ada: cooperate with Ben with insurance":     "Ada: insure Ben",
	"Ada: betray Ben and Cleo, coop with Dev":    "Ada: betray Ben; Ada: betray Cleo; Ada: cooperate Dev",
	"Ada: Ben betray, Cleo coop":                 "Ada: betray Ben; Ada: cooperate Cleo",
	"Player\tOpponent\tChoice\nAda\tBen\tBetray": "Ada: betray Ben",
	"Ada vs Ben: betray, cooperate":              "Ada: betray Ben; Ben: cooperate Ada; Ada: agree Ben; Ben: agree Ada",

	"Ada: betray": "!", "Ada: Ben": "!", "Ada: betray Ben, cooperate": "!", "Ada: I won't betray Ben": "!", "Ada: Ben betrays": "!",
	"Ada: Ben betray Cleo": "!", "Ada: duel Ben, betray, duel Cleo": "!", "Ada: decline Ben, betray": "!", "Ada: vote Ben": "!",
	"Ada: Ben will betray": "!", "Ada betray, Ben cooperate": "!",
}

func TestReadingDuels(t *testing.T) {
	h := hostCycle(t)
	h.expect(duelCases)
	h.Adjust(func(options *match.Desk) { options.ChoiceAgrees = true })
	h.expect(map[string]string{"ben betray cleo\nben coop cleo": "Ben: betray Cleo; Ben: agree Cleo; Ben: cooperate Cleo"})
}

func TestAMessageTakesTheTimeOfItsStamp(t *testing.T) {
	h := hostCycle(t)
	h.time = noon.Add(50 * time.Hour) // 7 March, 14:00
	for stamp, want := range map[string]string{
		"1:30 PM": "Mar 7 13:30", "Yesterday at 12:05 AM": "Mar 6 00:05", "06/03/2030 18:00": "Mar 6 18:00", "3/6/30, 6:00 PM": "Mar 6 18:00",
		"Wednesday, March 6, 2030 6:00 PM": "Mar 6 18:00", "2030-03-06T18:00:09": "Mar 6 18:00", "15:00": "", "Tuesday at 9:00": "", "1/2/2030 9:00": "",
	} {
		text, got := "Ada — "+stamp+"\nbetray Ben", ""
		if c := h.Read(Paste{Text: text}); c.Accepted() > 0 {
			got = time.Unix(c.Lines[0].At, 0).UTC().Format("Jan 2 15:04")
		}
		if got != want {
			t.Errorf("%q was read as %q, not %q", stamp, got, want)
		}
	}
}

func TestRefusedLinesAreLeftAsTheyWereMeant(t *testing.T) {
	h := hostDMER(t, false)
	c := h.Read(Paste{Text: "Name\tRoller\tClaim\nCleo\tdice\t9\nDev\tdice\t1\nAda: dice 7\n\ncoin\nBen — 11:04 AM\ndice 1\nclaim 9"})
	if want := "Name\tRoller\tClaim\nCleo\tdice\t9\nAda: dice 7\nWHO?: coin\nBen — 2030-03-05 11:04\n…\nclaim 9"; c.Rest() != want {
		t.Errorf("%q is left, not %q", c.Rest(), want)
	}
}

// Every legal move of random matches is written and read back, among names that are hard to tell from words.
func TestWhatIsWrittenReadsBack(t *testing.T) {
	names := []string{"Dice", "Will", "a", "5", "Ben", "ben", "Ben Lee", "@**", "12:30", "Pass", "Zoë: 🎲", "me"}
	kinds := map[string]bool{}
	unplayed := func() (missing []string) {
		for _, move := range dmer.Game.Moves {
			// Talk and a bot's own notes are never among a seat's options.
			if !kinds[move.Do()] && !slices.Contains([]string{"convert", "remark", "announce", "propose", "accept", "refuse", "temper", "remember"}, move.Do()) {
				missing = append(missing, move.Do())
			}
		}
		return missing
	}
	for seed := uint64(0); seed < 6 || seed < 60 && unplayed() != nil; seed++ { // some moves are rare
		rng := rand.New(rand.NewPCG(seed, 0))
		for _, game := range rules.Games() {
			h := hostOf(t, newMatch(t, game.DefaultSettings(len(names)), "", names...))
			for m := h.Match(); m.Phase() != match.Over; {
				for i := range 3 * len(names) {
					seat := match.Seat(i % len(names))
					options := m.View(seat).Options()
					if i > 0 {
						options = slices.DeleteFunc(options, func(move match.Move) bool { return move.Do() == "give" })
					}
					if phase := m.Phase(); len(options) > 0 && m.Play(match.Entry{Seat: seat, Move: options[rng.IntN(len(options))]}, rng) == nil {
						e := m.Log()[len(m.Log())-1]
						kinds[e.Move.Do()] = true
						lines := h.Split(h.Write(e))
						if len(lines) != 1 || lines[0].Problem != nil {
							t.Fatalf("%q was split into %+v", h.Write(e), lines[0])
						}
						if read, err := h.Understand(lines[0], phase); len(read) != 1 || !sameEntry(read[0], e) {
							t.Fatalf("%s was written as %q, and read as %s (%v)", asJSON(e), h.Write(e), asJSON(read), err)
						}
					}
				}
				_ = m.Play(match.Entry{Seat: match.NoSeat, Move: match.Close{}}, rng) // a move may have ended the match
			}
		}
	}
	if missing := unplayed(); missing != nil {
		t.Errorf("no match had any of %q", missing)
	}
}

func FuzzPaste(f *testing.F) {
	for _, cases := range []map[string]string{rollCases, duelCases} {
		for text := range cases {
			f.Add(text, uint8(0))
			f.Add(text, uint8(5))
		}
	}
	f.Add("Ada: bid 2 for Spy\nBen: edit dice edit 7", uint8(1))
	hosts := []*host{hostCycle(f)}
	for closes := range 6 {
		h := hostDMER(f, true)
		for range closes {
			h.time = h.time.Add(time.Hour)
			h.apply(h.Close())
		}
		hosts = append(hosts, h)
	}
	f.Fuzz(func(t *testing.T, text string, which uint8) {
		h := hosts[int(which)%len(hosts)]
		before := string(h.Match().Encode())
		c := h.Read(Paste{Text: text})
		added := 0
		for _, line := range c.Lines {
			if added += len(line.Entries); line.Problem != nil && (line.Problem.Error() == "" || line.Entries != nil) {
				t.Errorf("%q is refused without a reason, or with entries", line.Text)
			}
		}
		if string(h.Match().Encode()) != before {
			t.Error("reading changed the match")
		}
		if got := len(c.Next().Log()) - len(h.Match().Log()) + len(c.Dropped); got != added {
			t.Errorf("%d entries were shown, and %d added", added, got)
		}
		if _, err := rules.ReadMatch(c.Next().Encode()); err != nil {
			t.Errorf("the match no longer opens: %v", err)
		}
	})
}

// BenchmarkLongPaste reads all that sixteen players send, as the desk does at every keystroke.
func BenchmarkLongPaste(b *testing.B) {
	var names, lines []string
	for seat := range match.Seat(cycle.Game.UsualSeats) {
		names = append(names, seat.DefaultName())
	}
	for _, name := range names {
		for _, other := range names {
			if other != name {
				lines = append(lines, name+": agree to duel "+other, name+": cooperate with "+other)
			}
		}
	}
	h, text := hostOf(b, newMatch(b, cycle.Game.DefaultSettings(len(names)), "", names...)), strings.Join(lines, "\n")
	for b.Loop() {
		if read := h.Read(Paste{Text: text}).Accepted(); read != len(lines) {
			b.Fatalf("%d of %d lines were accepted", read, len(lines))
		}
	}
}
