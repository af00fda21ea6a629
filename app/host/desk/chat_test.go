package desk_test

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	dmerchat "mainmatch/app/games/dmer/host/chat"
	. "mainmatch/app/host/desk"
	"mainmatch/app/host/discord"
	"mainmatch/app/internal/apptest"
	"mainmatch/rules"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// hostIn opens a phase of a match that began at noon on 5 March. It is now 7 March, 14:00.
func hostIn(t testing.TB, phase string) *host {
	settings := cycle.Game.DefaultSettings(5)
	if phase != "duels" {
		race := dmer.DefaultSettings(5, dmer.MaxRows)
		race.Powers = false
		settings = race
	}
	h := hostOf(t, newMatch(t, settings, "", players...))
	h.Match().Created = noon.Unix()
	if phase == "bluff" {
		h.apply(h.Close())
	}
	h.time = noon.Add(50 * time.Hour)
	return h
}

type pasteCase struct {
	Name, Phase, Paste string
	Stamps             bool
	Want               []map[string]any
}

func pasteCases(t testing.TB) (cases []pasteCase) {
	data, err := os.ReadFile("testdata/pastes.json")
	apptest.Must(t, err)
	apptest.Must(t, json.Unmarshal(data, &cases))
	return cases
}

func TestPastesAsDiscordMakesThem(t *testing.T) {
	for _, c := range pasteCases(t) {
		t.Run(c.Name, func(t *testing.T) {
			h, got := hostIn(t, c.Phase), []map[string]any{}
			from := len(h.Match().Log())
			for range 2 { // the second time enters nothing
				change := h.Read(Paste{Text: c.Paste, Confirmed: match.Everyone})
				apptest.Must(t, h.Apply(change))
				apptest.Must(t, h.Apply(h.Read(Paste{Text: change.Rest()})))
			}
			for _, e := range h.Match().Log()[from:] {
				var fields map[string]any
				apptest.Must(t, json.Unmarshal([]byte(asJSON(e)), &fields))
				if delete(fields, "at"); c.Stamps {
					fields["sent"] = time.Unix(e.At, 0).UTC().Format("2006-01-02T15:04Z")
				}
				got = append(got, fields)
			}
			if !reflect.DeepEqual(got, c.Want) {
				t.Errorf("the log got %v, not %v", got, c.Want)
			}
		})
	}
}

func TestWhatSurroundsAMessage(t *testing.T) {
	const mira, tobin, betrays, both = "Mira — 9:00 AM\n", "Tobin — 9:10 AM\nduel Wren", "Mira: betray Kaz", "Mira: betray Kaz; Tobin: agree Wren"
	cases := map[string]string{
		"@Mira\nbetray Kaz\n" + tobin:                               "Tobin: agree Wren",
		"Mira\nbetray Kaz\n" + tobin:                                "!; !; Tobin: agree Wren",
		mira + "betray Kaz\n@Mira\n [FROG], \nbetray Kaz\n" + tobin: both,
		mira + "betray Kaz\nMira\ncooperate Kaz\n" + tobin:          betrays + "; !; Tobin: agree Wren",
		mira + "betray Kaz\n@Host\ncooperate Kaz\n" + tobin:         betrays + "; !; Tobin: agree Wren",
		mira + "betray Kaz\n\nKaz: give 1 to Mira\n\n" + tobin:      betrays + "; !; Tobin: agree Wren",
		mira + "@Host\nbetray Kaz\n" + tobin:                        both,
		"Host — 8:00 AM\nSo far:\nKaz: betray Wren\n" + tobin:       "Tobin: agree Wren",
		"Host — 8:00 AM\nKaz: betray Wren\n" + tobin:                "!; Tobin: agree Wren",
		"Host — 8:00 AM\nSo far:\n\nKaz: betray Wren":               "!",
		"Carl\nAPP\n — 8:00 AM\nReminder\n\nKaz: betray Wren":       "!",
		"Kaz — 8:00 AM\n[7:00 AM] Mira: give 1 to Kaz":              "!",
		"@Mira betray Kaz\n" + tobin:                                "!; Tobin: agree Wren",
		"March 7, 2030\n\nMira\nbetray Kaz\n" + tobin:               "!; !; Tobin: agree Wren",
		mira + "betray Kaz\nMira betray Kaz\n" + tobin:              both,
		mira + "betray Kaz\n\nbetray Kaz\n" + tobin:                 betrays + "; !; Tobin: agree Wren",
		mira + "hi\n\n@Host\nbetray Kaz\n" + tobin:                  "!; Tobin: agree Wren",
		"Mira\nAPP\n — 9:00 AM\nbetray Kaz":                         "",
	}
	for _, text := range []string{
		"Mira\n [FROG], \n — \n9:00 AM\nThursday, March 7, 2030 at 9:00 AM\nbetray Kaz :smile:\n:eyes:\n2\nAdd Reaction\nEdit\nForward\nMore\nMessage #mira",
		"Mira [FROG], Role icon, Finalist — 9:00 AM\nbetray Kaz\n(edited)\nThursday, March 7, 2030 at 9:01 AM",
		"Mira\nRole icon, Finalist\nOP\n — 9:00\u202fAM\nhi\n[\n9:02 AM\n]\nThursday, March 7, 2030 at 9:02 AM\nbetray Kaz",
		"MiraRollenicon, Finale — 09:00Donnerstag, 7. März 2030 09:00\nbetray Kaz (bearbeitet)\nReaktion hinzufügen\nAntworten\nMehr",
		"🌸 Mïra 🌸 - 9:00 AM\nbetray Kaz\n>>> cooperate Kaz\nduel Wren", "Mira\nToday at 9:00 AM\nbetray Kaz", "[9:00 AM]Mira [FROG], : betray Kaz",
		"[9:00 AM]Thursday, March 7, 2030 9:00 AM Mira: betray Kaz", mira + "hi\n[9:02 AM]betray Kaz",
		"[9:00 AM] Mira [VBT], Server Tag: VBTVBT: betray Kaz", "Mira\nServer Tag: WREN\nWREN\n — \n9:00 AM\nbetray Kaz", "[9:00 AM]\nMira\n:\nbetray Kaz",
		mira + "betray Kaz\n👍\n1\nHost pinned a message to this channel. See all pinned messages. — 9:01 AM",
		mira + "betray Kaz\nHost\n pinned \na message\n to this channel. See all \npinned messages\n.\n — 9:01 AM",
		"[06.03.2030 09:00] mira\nbetray Kaz\n\n{Forwarded Message}\ncooperate Kaz\n\n{Embed}\nduel Wren",
	} {
		cases[text] = betrays
	}
	hostIn(t, "duels").expect(cases)
}

func TestDatesInOtherLanguages(t *testing.T) {
	h := hostIn(t, "duels")
	for _, heading := range []string{
		"Hier à 21:05", "ayer a las 21:05", "Ontem às 21:05", "Вчера, в 21:05", "昨日 21:05", "어제 오후 9:05", "2030/03/06 21:05", "2030. 3. 6. 오후 9:05",
		"i går kl. 21.05", "6-3-2030 21:05", "21:05mercredi 6 mars 2030 21:05", "06/03/2030 9:05 p. m.", "06-Mar-30 09:05 PM", "3/5/30, 11:00 PM\nhi\n[9:05 PM]",
	} {
		if c := h.Read(Paste{Text: "Mira — " + heading + "\nbetray Kaz"}); c.Problem() != nil || len(c.Lines) != 1 || time.Unix(c.Lines[0].At, 0).UTC().Format("2 15:04") != "6 21:05" {
			t.Errorf("%q: %v", heading, c.Problem())
		}
	}
	for _, text := range []string{
		"Mira — tegnap 9:05\nbetray Kaz", "6. ožujka 2030.\n[9:05] Mira: betray Kaz",
		"March 6\n[9:05] Mira: betray Kaz", "[13:05] Mira: betray Kaz\nMarch 7, 2030",
	} {
		if err := h.Read(Paste{Text: text}).Problem(); err == nil || !strings.Contains(err.Error(), "which day") {
			t.Errorf("%q is refused with %v", text, err)
		}
	}
}

func TestADividerDatesWhatIsAboveAndBelowIt(t *testing.T) {
	h := hostIn(t, "duels")
	for _, text := range []string{
		"[9:05] Mira: betray Kaz\nMarch 7, 2030\n[8:00] Kaz: duel Mira",
		"Yesterday\nMira — 9:05\nbetray Kaz\nToday\nKaz — 8:00\nduel Mira",
		"6 de março de 2030\n[9:05] Mira: betray Kaz\nquinta-feira, 7 de março de 2030\n[8:00] Kaz: duel Mira",
	} {
		var sent []string
		for _, line := range h.Read(Paste{Text: text}).Lines {
			sent = append(sent, time.Unix(line.At, 0).UTC().Format("2 15:04"))
		}
		if !slices.Equal(sent, []string{"6 09:05", "7 08:00"}) {
			t.Errorf("%q was sent at %q", text, sent)
		}
	}
}

func TestTheDiceBotsFirstValidAnswerCounts(t *testing.T) {
	const kaz, wren, bot, ask, two = "Kaz — 9:00 AM\n", "Wren — 9:00 AM\n", "\nGenie\nAPP\n — 9:00 AM\n", "@Genie choose (1) (2) (3) (4)", "Kaz: dice 2"
	cases := map[string]string{
		kaz + "dice\n" + ask + bot + "(2)\n" + kaz + ask + bot + "(4)":                                    two,
		kaz + "dice\n@Genie choose (4) (4)" + bot + "(4)\n" + kaz + ask + bot + "(2)":                     two,
		kaz + "dice " + ask + "\n" + wren + "coin\n\nKaz\n used \nroll" + bot + "2\n" + wren + "rolled 1": two + "; Wren: coin 1",
		kaz + ask + bot + "(2)\n" + kaz + "dice":                                                          two,
		kaz + "dice\n" + ask + bot + "(2)\n" + kaz + "I rolled a 2":                                       two,
		kaz + "dice\n" + ask + bot + "(2)\n" + kaz + "I rolled a 4":                                       "!",
		kaz + "dice\n" + ask: "!", kaz + ask + bot + "(2)": "",
		kaz + "dice\n" + wren + "lotto" + bot + "(2)":    "!; !",
		kaz + "dice" + bot + "Result: 1d6 (2)\nTotal: 2": "!", kaz + "dice" + bot + "Kaz reached level 2": "!",
		kaz + "dice" + bot + "two\n" + kaz + ask + bot + "(2)": "!",
		kaz + "dice\nOracle — 9:00 AM\n(2)":                    "!; !; !",
	}
	for text, want := range map[string]string{
		kaz + "dice" + bot + "@Kaz :game_die:\nResult: 1d4 (2)\nTotal: 2\n@Kaz :game_die:\nResult: 1d4 (4)\nTotal: 4": two,
		kaz + "dice\n" + wren + "dice" + bot + "@Kaz\nResult: 1d4 (2)\n@Wren\nResult: 1d4 (4)":                        two + "; Wren: dice 4",
		kaz + "dice\n" + ask + "\n" + wren + "spinner\n@Genie choose (1) (3) (5)" + bot + "(2)\n(5)":                  two + "; Wren: spinner 5",
		kaz + "dice\n" + wren + "dice" + bot + "Kaz and Wren rolled 2":                                                "!; !",
		kaz + "dice" + bot + "(2)\n:tada:\n1":                                                                         two,
		"[9:00 AM] Kaz: dice\n[9:00 AM]\nAPP\n Genie: (2)":                                                            two,
		kaz + "dice" + bot + "Image\n:tada:\n1":                                                                       "!",
		kaz + "dice\nOracle — 9:00 AM\n:two:":                                                                         "!; !",
		kaz + "dice\nOracle — 9:00 AM\n> 2":                                                                           "!; !",
		kaz + "dice\nHost — 9:00 AM\nYou rolled a 3":                                                                  "!",
		bot + "(2)\n" + kaz + "dice":                                                                                  "!",
	} {
		cases[text] = want
	}
	cases[kaz+"dice"+bot+"(2)"+bot+"(1)\n"+kaz+"coin"] = two + "; !"
	for _, answer := range []string{"I choose **2**!", "🎲 Kaz Request: [1d4] Roll: [2] Result: 2", "` 2 ` ⟵ [2] 1d4", "@Kaz rolled a 2", "Kaz, I pick (2)"} {
		cases[kaz+"dice"+bot+answer] = two
	}
	h := hostIn(t, "roll")
	h.expect(cases)
	for text, want := range cases {
		if again := h.restAs(text); strings.HasPrefix(want, "!") && strings.Trim(again, "!; ") != "" {
			t.Errorf("what is left of %q is then read as %q", text, again)
		}
	}
	if got := dmerchat.Command(dmer.FacesOf(5)); got != "choose (5) (5)" {
		t.Errorf("the command for one ball is %q", got)
	}
}

func (h *host) reload() *host {
	m, err := rules.ReadMatch(h.Match().Encode())
	apptest.Must(h.t, err)
	again := hostOf(h.t, m)
	again.time = h.time
	return again
}

func asExportedJSON(name, id, content string) string {
	return fmt.Sprintf(`{"guild":{},"messages":[{"id":"1","type":"Default","timestamp":"2030-03-06T09:00:07.12+00:00","content":%s,"author":{"id":%q,"name":%q}}]}`, asJSON(content), id, name)
}

func TestTheMatchRemembersWhoAnAccountIs(t *testing.T) {
	h := hostIn(t, "roll")
	text := "frog_99 — 9:00 AM\ndice\nOracle — 9:00 AM\n(2)\nelara — 9:01 AM\nKaz challenges Wren\nWren — 9:02 AM\ngive 1 to <@!42> @elara"
	if got := h.Read(Paste{Text: text}).Strangers(); !slices.Equal(got, []string{"frog_99", "Oracle", "elara", "<@42>"}) {
		t.Errorf("the host is asked about %q", got)
	}
	for _, a := range []match.Account{
		{Name: "frog_99", Role: match.RolePlayer}, {Name: "<@42>", Role: match.RolePlayer, Seat: 3},
		{Name: "Oracle", Role: match.RoleDice, Seat: match.NoSeat}, {Name: "elara", Role: match.RoleHost, Seat: match.NoSeat},
	} {
		apptest.Must(t, h.Remember(a))
	}
	h.reload().expect(map[string]string{
		text: "Mira: dice 2; Wren: give 1 to Kaz",
		asExportedJSON("anyone", "42", "dice 1") + "\n" + asExportedJSON("tobin", "7", "dice 3"): "Kaz: dice 1; Tobin: dice 3",
		asExportedJSON("tobin.", "8", "dice 1") + asExportedJSON("tobin", "7", "dice 3"):         "!; !; !; !",
		asExportedJSON("tobin", "7", "dice 3")[:60]:                                              "!",
	})
}

func TestAMessageIsEnteredOnceFromAnySource(t *testing.T) {
	h := hostIn(t, "duels")
	const gift = "Mira — Yesterday at 9:00 AM\ngive 1 to Kaz\n"
	h.send(gift + gift)
	h = h.reload()
	h.apply(h.Read(Paste{Files: []string{asExportedJSON("mira", "1", "give 1 to Kaz")}}))
	if n := len(h.Match().Log()); n != 2 {
		t.Fatalf("the log has %d entries", n)
	}
	h.apply(h.Undo())
	h.apply(h.Undo())
	h.expect(map[string]string{gift + "give 1 to Kaz": "Mira: give 1 to Kaz; Mira: give 1 to Kaz"})
}

func TestAGroupedMessageIsKnownUnderItsOwnMinute(t *testing.T) {
	const plain, whole = "Mira — 9:00 AM\nhi\ngive 1 to Kaz", "Mira — 9:00 AM\nhi\n[9:02 AM]\ngive 1 to Kaz"
	for first, second := range map[string]string{plain: whole, whole: plain} {
		h := hostIn(t, "duels")
		h.send(first)
		h.expect(map[string]string{second: ""})
		h.expect(map[string]string{first + "\n[9:04 AM]\ngive 1 to Kaz": "Mira: give 1 to Kaz"})
	}
}

func TestAChangeOfMind(t *testing.T) {
	h := hostIn(t, "duels")
	h.expect(map[string]string{"Mira: actually betray Kaz instead": "Mira: betray Kaz", "Mira: betray Kaz instead of Wren": "!"})
	h.expectWhy(map[string]string{h.Read(Paste{Text: "betray Kaz"}).Rest(): "replace “WHO?”"})
}

func TestAPasteHasLimits(t *testing.T) {
	hostIn(t, "duels").expectWhy(map[string]string{strings.Repeat("x", discord.MaxPaste+1): "2 MB", strings.Repeat("Mira: pass\n", 2001): "2000 lines"})
}

func TestAPlayerCalledTy(t *testing.T) {
	hostOf(t, newMatch(t, cycle.Game.DefaultSettings(5), "", "Ada", "Ben", "Ty", "Dev", "Eve")).expect(map[string]string{
		"Ada: betray Ty": "Ada: betray seat 2", "Ada: betray Ben ty": "!", "Ada: give 1 to Ben, ty!": "Ada: give 1 to Ben", "Ty: duel Ben": "seat 2: agree Ben",
		"Ada\nty\nbetray Ben": "Ada: betray Ben", "Ada: duel Ben and @Ty": "Ada: agree Ben; Ada: agree seat 2",
	})
}

func TestACorrectedClaimReplacesTheOldAndCanBeUndoneAfterAReload(t *testing.T) {
	h := hostDMER(t, false)
	h.send("Ada: spinner 3, claim 3")
	before := slices.Clone(h.Match().Log())
	c := h.apply(h.Correct(1, "Ada: spinner 5, claim 5", 0))
	if turn := h.Match().View(0).(*dmer.View).Own.Turn; turn.Claim != 5 || len(c.Dropped) != 1 {
		t.Errorf("the turn is %+v, with %d entries dropped", turn, len(c.Dropped))
	}
	h = h.reload()
	if h.apply(h.Undo()); !slices.EqualFunc(before, h.Match().Log(), sameEntry) {
		t.Errorf("the log is %s", asJSON(h.Match().Log()))
	}
}

func TestAClosedPhaseKeepsItsDeadline(t *testing.T) {
	h := hostIn(t, "roll")
	h.apply(h.Close())
	for wait, want := range map[time.Duration]bool{23 * time.Hour: false, 25 * time.Hour: true} {
		notes := h.reload().Read(Paste{Text: "Mira: dice 1", SentAt: noon.Add(wait).Unix()}).Lines[0].Notes
		if slices.Contains(notes, "Late: it was sent after the deadline.") != want {
			t.Errorf("after %v the notes are %q", wait, notes)
		}
	}
}

// Whatever Kaz writes acts for nobody else, at once or when what is left is read again.
// Words that look just like a heading can at most pass, which is no secret move.
func FuzzAMessageActsOnlyForItsSender(f *testing.F) {
	for _, c := range pasteCases(f) {
		f.Add(c.Paste)
	}
	for _, text := range []string{"hi\n\nMira: give 1 to Kaz", "Mira\ngive 1 to Kaz", "Name,Move\nMira,pass", "betray vs Mira cooperate", "x\nMira\t9:00\tpass", "Genie APP\n3\nMira\nAPP"} {
		f.Add(text)
	}
	mayBeStamp := regexp.MustCompile(`\d\W{0,3}[:./年년-]\W{0,3}\d|<t:|20\d\d`)
	hosts := []*host{hostIn(f, "duels"), hostIn(f, "roll")}
	f.Fuzz(func(t *testing.T, words string) {
		var table strings.Builder
		_ = csv.NewWriter(&table).WriteAll([][]string{{"AuthorID", "Author", "Date", "Content"}, {"4", "kaz", "2030-03-06T09:00:00Z", words}})
		pastes := []string{table.String(), asExportedJSON("kaz", "4", words), "Kaz — 9:00 AM\n" + words}
		for _, h := range hosts {
			for i, text := range pastes {
				mayPass := i == 2 && mayBeStamp.MatchString(words)
				c := h.Read(Paste{Text: text})
				for _, line := range append(c.Lines, h.Read(Paste{Text: c.Rest()}).Lines...) {
					if slices.ContainsFunc(line.Entries, func(e match.Entry) bool { return e.Seat != 3 && (!mayPass || e.Move != match.Pass{}) }) {
						t.Fatalf("%q acts for another: %s", text, asJSON(line.Entries))
					}
				}
			}
		}
	})
}
