package desk_test

import (
	"cmp"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	dmerchat "mainmatch/app/games/dmer/host/chat"
	. "mainmatch/app/host/desk"
	"mainmatch/app/internal/apptest"
	"mainmatch/app/store"
	"mainmatch/rules/cycle"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

const genie = "\nGenie\nAPP\n — "

// enter applies what it can of a paste.
func (h *host) enter(text string) *Change {
	h.t.Helper()
	c := h.Read(Paste{Text: text})
	apptest.Must(h.t, h.Apply(c))
	return c
}

// expectLog checks the players' entries, with "|" for each close.
func (h *host) expectLog(want string) {
	h.t.Helper()
	var got []string
	for _, e := range h.Match().Log()[1:] {
		got = append(got, cmp.Or(h.Write(e), "|"))
	}
	if strings.Join(got, "; ") != want {
		h.t.Errorf("the log is %q, not %q", strings.Join(got, "; "), want)
	}
}

// at sets the clock to a time in March 2030, such as "7 14:00:00".
func (h *host) at(moment string) *host {
	t, err := time.Parse("2006-01-2 15:04:05", "2030-03-"+moment)
	apptest.Must(h.t, err)
	h.time = t
	return h
}

func TestAnOldThrowTakesNoRollOfToday(t *testing.T) {
	const yesterday = "Kaz — Yesterday at 9:00 AM\ndice 3, claim 3\n"
	h := hostIn(t, "roll").at("6 09:30:00")
	h.enter(strings.Replace(yesterday, "Yesterday at ", "", 1))
	h.apply(h.Close())
	h.apply(h.at("7 08:00:00").Close())
	h.at("7 11:00:00").enter(yesterday + "Kaz — 10:00 AM\n@Genie choose (1) (3) (5)" + genie + "10:00 AM\n(5)\nKaz — 10:01 AM\nspinner, claim the truth")
	h.expectLog("Kaz: dice 3; Kaz: claim 3; |; |; Kaz: spinner 5; Kaz: claim 5")
}

func TestALateLineStaysInItsPhaseOrIsLeftOutForGood(t *testing.T) {
	const late = "Odile — Yesterday at 9:30 PM\nspinner 5, claim 5"
	h := hostIn(t, "roll")
	h.apply(h.at("7 07:00:00").Close())
	h.apply(h.at("7 08:00:00").Close())
	c := h.Read(Paste{Text: late})
	if !c.Lines[0].Late || c.Routine() || !c.Rewrites {
		t.Errorf("the line is %+v", c.Lines[0])
	}
	h.apply(c)
	h.expectLog("Odile: spinner 5; Odile: claim 5; |; |")
	h.apply(h.Undo())
	h.apply(h.Read(Paste{Text: late, SkipLate: true}))
	h = h.reload()
	h.enter(late)
	h.expectLog("|; |")
}

func TestARefusalFromAClosedPhaseIsShownOnce(t *testing.T) {
	const text = "Odile — 9:30 AM\nspinner 9"
	h := hostIn(t, "bluff")
	h.apply(h.Close())
	if c := h.enter(text); c.Problem() == nil || !strings.Contains(c.Problem().Error(), "late") {
		t.Errorf("it is refused with %v", c.Problem())
	}
	if c := h.enter(text); c.Lines[0].Fate != Old {
		t.Errorf("then it is %+v", c.Lines[0])
	}
}

func TestMessagesFromBeforeTheMatchAreCounted(t *testing.T) {
	m := newMatch(t, cycle.Game.DefaultSettings(5), "", players...)
	m.Created = noon.Unix() + 30
	h := hostAt(t, m, noon.Add(30*time.Second)).at("5 13:00:00")
	const channel = "Mira — 2/27/2030 9:00 AM\ngive 3 to Kaz\nGuest — 11:59 AM\nhello all\nMira — 12:00 PM\ngive 1 to Kaz"
	c := h.apply(h.Read(Paste{Text: channel, Confirmed: match.GroupOf(0)}))
	if h.expectLog("Mira: give 1 to Kaz"); c.Earlier != 2 || c.Problem() != nil {
		t.Errorf("%d were passed over, and the problem is %v", c.Earlier, c.Problem())
	}
}

func TestOneGiftAcrossDaysAndAChangeOfTheClocks(t *testing.T) {
	now := time.Date(2030, 11, 2, 21, 0, 0, 0, newYork(t))
	h := hostAt(t, newMatch(t, cycle.Game.DefaultSettings(5), "", players...), now.Add(-2*time.Hour))
	h.Match().Created = h.time.Unix()
	for days, stamp := range []string{"8:00 PM", "Yesterday at 8:00 PM", "11/2/2030 8:00 PM"} {
		h.time = now.AddDate(0, 0, days)
		h.enter("Mira — " + stamp + "\ngive 1 to Kaz")
	}
	const twice = "Mira — 11/3/2030 1:30 AM\ngive 2 to Kaz"
	h.expectWhy(map[string]string{twice: "came twice"})
	h.apply(h.Read(Paste{Text: twice, SentAt: now.Add(6 * time.Hour).Unix()}))
	h.apply(h.Read(Paste{Text: twice}))
	h.expectLog("Mira: give 1 to Kaz; Mira: give 2 to Kaz")
}

func TestTextLeftInTheBoxKeepsItsDay(t *testing.T) {
	h := hostIn(t, "duels")
	pasted, rest := h.time.Unix(), h.Read(Paste{Text: "Mira — Yesterday at 9:00 AM\ngive 11 to Kaz"}).Rest()
	h.at("8 14:00:00").enter(strings.Replace(rest, "11", "1", 1))
	h.apply(h.Read(Paste{Text: "Mira — Yesterday at 9:00 AM\ngive 1 to Kaz", PastedAt: pasted}))
	h.expectLog("Mira: give 1 to Kaz")
}

func TestAnEditReplacesItsEarlierSelf(t *testing.T) {
	const kaz, rolled = "Kaz — 9:00 AM\n", "\n@Genie choose (1) (2) (3) (4)" + genie + "9:00 AM\n(2)"
	for _, c := range []struct{ phase, first, then, want string }{
		{"roll", "dice 2, claim 2", "dice 2, claim 4 (edited)", "Kaz: dice 2; Kaz: claim 4"},
		{"roll", "dice 2, claim 2", "dice 2, claim 44 (edited)", "Kaz: dice 2; Kaz: claim 2"},
		{"roll", "dice 2\nclaim the truth", "dice 3 (edited)\nclaim the truth", "Kaz: dice 3; Kaz: claim 3"},
		{"roll", "dice, claim 2" + rolled, "dice, claim 4 (edited)" + rolled, "Kaz: dice 2; Kaz: claim 4"},
		{"roll", "dice" + rolled, "coin (edited)", "Kaz: dice 2"},
		{"duels", "give 1 to Mira", "give 2 to Mira\n(edited)\nThursday, March 7, 2030 at 9:30 AM", "Kaz: give 2 to Mira"},
		{"duels", "give 1 to Mira", "~~give 1 to Mira~~ (edited)", ""},
		{"duels", "agree Mira\nagree Wren", "agree Mira (edited)", "Kaz: agree Mira"},
		{"duels", "agree Mira", "agree Mira\nagree Wren (edited)", "Kaz: agree Mira; Kaz: agree Wren"},
		{"duels", "give 1 to Mira", "give 2 to Mira", "Kaz: give 1 to Mira; Kaz: give 2 to Mira"},
	} {
		h := hostIn(t, c.phase)
		for _, text := range []string{c.first, c.then, c.then, c.first} { // the last is a stale copy
			h = h.reload()
			h.enter(kaz + text)
		}
		h.expectLog(c.want)
	}
}

func TestAnEditCannotChangeADuelThatHasBeenPlayed(t *testing.T) {
	h := hostIn(t, "duels")
	h.enter("Kaz — 9:00 AM\nagree Mira, cooperate")
	h.enter("Mira — 9:05 AM\nagree Kaz, cooperate")
	h.expectWhy(map[string]string{"Kaz — 9:00 AM\nagree Mira, betray (edited)": "already played"})
}

func TestAnEditAfterTheDeadlineIsLate(t *testing.T) {
	h := hostIn(t, "roll")
	for hours, late := range map[int]bool{23: false, 25: true} {
		edited := noon.Add(time.Duration(hours) * time.Hour)
		line := h.Read(Paste{Text: asJSONFile([]*post{{"Kaz", "dice 2", noon.Add(time.Hour), edited}}, h.time)}).Lines[0]
		if line.Late != late || line.At != edited.Unix() {
			t.Errorf("an edit after %d hours is %+v", hours, line)
		}
	}
}

func TestRemarksAndStruckLinesEnterNothingAndStopNothing(t *testing.T) {
	const odile, throw = "Odile — 9:14 AM\n", "Odile: coin 1; Odile: claim 1"
	hostIn(t, "roll").expect(map[string]string{
		odile + "phew\ncoin 1, claim 1": throw, odile + "Finally\ncoin 1, claim 1": throw, odile + "coin 1\nso close\nclaim 1": throw,
		odile + "coin 1\nPhew\nclaim 1": throw, odile + "coin 1, claim 1\nwait no": throw + "; !", odile + "coin\none": "!; !",
	})
	const struck = "~~agree Kaz\nagree Wren\nagree Mira~~"
	hostIn(t, "duels").expect(map[string]string{odile + struck: "", odile + struck + "\nagree Tobin": "Odile: agree Tobin", "Odile\n" + struck: ""})
}

func TestExportsInOtherOrdersAndLanguages(t *testing.T) {
	h := hostIn(t, "duels")
	newestFirst := []*post{{from: "Mira", text: "cooperate Kaz", sent: noon.Add(2 * time.Hour)}, {from: "Mira", text: "betray Kaz", sent: noon.Add(time.Hour)}}
	for _, write := range formats[1:] {
		h.expect(map[string]string{write(newestFirst, h.time): "Mira: betray Kaz; Mira: cooperate Kaz"})
	}
	h.at("8 12:00:00").expectWhy(map[string]string{"[7/3/2030 9:00 CH] mira\nbetray Kaz": "before or after noon"})
	if line := h.Read(Paste{Text: "[7/3/2030 9:00 μ.μ.] mira\nbetray Kaz"}).Lines[0]; time.Unix(line.At, 0).UTC().Format("2 15:04") != "7 21:00" {
		t.Errorf("a Greek evening is %+v", line)
	}
	// The first date says that the month comes first, so the second is from July.
	h.time = time.Date(2031, 3, 8, 0, 0, 0, 0, time.UTC)
	if line := h.Read(Paste{Text: "Mira — 6/20/2030 9:00 AM\nhi\nMira — 7/8/2030 9:00 AM\nbetray Kaz"}).Lines[0]; time.Unix(line.At, 0).UTC().Month() != time.July {
		t.Errorf("7/8 after 6/20 is %+v", line)
	}
}

func TestASecondSendersSecretMovesWaitForTheHost(t *testing.T) {
	for _, text := range []string{
		"Tobin — 9:10 AM\nhi\nWren — 9:11 AM\ngive 3 to Tobin",
		"[9:10 AM] Tobin: hi\n[9:11 AM] Wren: give 3 to Tobin",
		"Tobin — 9:10 AM\nhi\n\n[9:11 AM] Wren give 3 to Tobin",
		asText([]*post{{from: "Tobin", text: "hi\n\n[3/7/2030 9:11 AM] Wren\ngive 3 to Tobin", sent: noon.Add(time.Hour)}}, noon),
		asText([]*post{{from: "Tobin", text: "hi\n\n[3/6/2030 9:11 AM] Wren\ngive 3 to Tobin", sent: noon.Add(40 * time.Hour)}}, noon),
	} {
		h := hostIn(t, "duels")
		c := h.enter(text)
		h.enter(h.enter(c.Rest()).Rest())
		if h.expectLog(""); c.Unconfirmed() != match.GroupOf(4) {
			t.Errorf("%q holds %v: %v", text, c.Unconfirmed(), c.Problem())
		}
		h.apply(h.Read(Paste{Text: text, Confirmed: c.Unconfirmed()}))
		h.apply(h.Read(Paste{Text: text}))
		h.expectLog("Wren: give 3 to Tobin")
	}
	if c := hostIn(t, "duels").enter("agree Kaz\nWren — 9:11 AM\ngive 3 to Tobin"); c.Unconfirmed() != match.GroupOf(4) {
		t.Errorf("a copy that begins below its heading holds %v", c.Unconfirmed())
	}
	two := []*post{{from: "Tobin", text: "give 1 to Kaz", sent: noon.Add(time.Hour)}, {from: "Wren", text: "give 1 to Kaz", sent: noon.Add(2 * time.Hour)}}
	h := hostIn(t, "bluff")
	for _, text := range []string{asCSV(two, noon), asJSONFile(two, noon), "Tobin: give 1 to Kaz\nWren: give 1 to Kaz", "Tobin — 9:10 AM\nchallenge Kaz\nWren — 9:11 AM\nchallenge Mira"} {
		if c := h.Read(Paste{Text: text}); c.Accepted() != 2 {
			t.Errorf("%q is refused with %v", text, c.Problem())
		}
	}
}

func TestTheFirstSenderIsTrustedOnlyUntilAnotherSpeaks(t *testing.T) {
	h := hostIn(t, "duels")
	c := h.enter("Mira — 9:00 AM\ngive 1 to Kaz\nTobin — 9:10 AM\ngl\nMira — 9:11 AM\ngive 3 to Tobin")
	h.expectLog("Mira: give 1 to Kaz")
	if c.Unconfirmed() != match.GroupOf(0) {
		t.Errorf("%v are held", c.Unconfirmed())
	}
}

func TestALineThatIsLeftOutStaysOut(t *testing.T) {
	const channel = "Tobin — 9:10 AM\nhurry up wren\nWren — 9:11 AM\ngive 3 to Tobin\nWren — 9:30 AM\ngive 1 to Kaz"
	h := hostIn(t, "duels")
	lines := h.Read(Paste{Text: channel}).Lines
	if lines[0].Problem == nil || !lines[1].Held() {
		t.Fatalf("the chat has the problem %v, and the faked gift %v", lines[0].Problem, lines[1].Problem)
	}
	apptest.Must(t, h.Apply(h.Read(Paste{Text: channel, LeftOut: []LineID{lines[0].ID(), lines[1].ID()}})))
	c := h.Read(Paste{Text: channel, Confirmed: match.GroupOf(4)})
	if c.Problem() != nil {
		t.Errorf("the channel is still refused with %v", c.Problem())
	}
	h.apply(c)
	h.expectLog("Wren: give 1 to Kaz")
}

func TestAChallengeAfterTheCloseIsCalledLate(t *testing.T) {
	h := hostIn(t, "bluff")
	h.apply(h.at("7 18:00:00").Close())
	c := h.at("7 19:00:00").Read(Paste{Text: "Odile — 6:30 PM\nI challenge Tobin"})
	if c.Problem() == nil || !strings.Contains(c.Problem().Error(), "too late for") {
		t.Errorf("its problem is %v", c.Problem())
	}
}

func TestTwoChannelsInOnePasteKeepTheirTimes(t *testing.T) {
	h := hostIn(t, "duels")
	h.enter("Kaz — 10:00 AM\ncooperate Mira\nKaz — 9:00 AM\nbetray Mira")
	h.expectLog("Kaz: betray Mira; Kaz: cooperate Mira")
}

func TestAGroupRunsOnPastAClose(t *testing.T) {
	h := hostIn(t, "roll").at("7 12:59:00")
	h.enter("Kaz — 12:58 PM\ndice 2, claim 2")
	h.apply(h.at("7 13:00:20").Close())
	h.at("7 13:10:00").enter("Kaz — 12:58 PM\ndice 2, claim 2\nchallenge Mira")
	h.expectLog("Kaz: dice 2; Kaz: claim 2; |; Kaz: challenge Mira")
}

func TestAnAnswerInTheMinuteOfTheCloseFindsItsThrow(t *testing.T) {
	h := hostIn(t, "roll")
	h.apply(h.at("7 13:00:40").Close())
	h.at("7 13:10:00").enter("Kaz — 12:59 PM\ndice\n@Genie choose (1) (2) (3) (4)" + genie + "1:00 PM\n(2)")
	h.expectLog("Kaz: dice 2; |")
}

func TestWhatTheHostEnteredByHandIsNotEnteredAgain(t *testing.T) {
	h := hostIn(t, "duels").at("7 10:00:00")
	h.enter("Mira: give 1 to Kaz")
	h.at("7 11:00:00").enter("Mira — 9:00 AM\ngive 1 to Kaz\nMira — 10:30 AM\ngive 1 to Kaz")
	h.expectLog("Mira: give 1 to Kaz; Mira: give 1 to Kaz")
}

func TestTheFirstValidRollStandsAcrossPastes(t *testing.T) {
	roll := func(at, face string) string {
		return "Kaz — " + at + "\n@Genie choose (1) (2) (3) (4)" + genie + at + "\n(" + face + ")\n"
	}
	for _, then := range []string{roll("9:05 AM", "4") + "Kaz — 9:06 AM\ndice", "Kaz: dice", roll("9:00 AM", "2") + "Kaz — 9:06 AM\ndice"} {
		h := hostIn(t, "roll")
		h.enter(roll("9:00 AM", "2"))
		h = h.reload()
		h.expectWhy(map[string]string{"Kaz — 9:06 AM\ndice 4": "first valid roll is [2]"})
		h.enter(then)
		h.expectLog("Kaz: dice 2")
	}
}

func TestARerollTakesTheDiceBotsAnswer(t *testing.T) {
	h := hostDMER(t, true)
	h.send("Ada: bid 0 for Insurance")
	for h.Match().Phase() != dmer.PhaseRoll {
		h.apply(h.Close())
	}
	h.send("Ada: spinner 3, claim 3")
	h.apply(h.Close())
	v := h.at("5 14:00:00").Match().View(0).(*dmer.View)
	told, whole := dmerchat.Command(v.Own.RerollPool(v.Me())), dmerchat.Command(v.Own.Pool(v.Me(), dmer.Spinner))
	if orders := dmerchat.BluffOrders(v, true); !strings.Contains(orders, told) {
		t.Errorf("%q lacks %q", orders, told)
	}
	const ada = "Ada — 1:00 PM\n"
	h.expect(map[string]string{
		ada + "reroll\n@Genie " + told + genie + "1:00 PM\n(5)":                                                       "Ada: Insurance 5",
		ada + "reroll\n@Genie " + whole + genie + "1:00 PM\n(3)\n" + ada + "@Genie " + whole + genie + "1:00 PM\n(5)": "Ada: Insurance 5",
	})
}

func TestTheTruthFollowsACorrectedRoll(t *testing.T) {
	for claim, want := range map[string]string{"claim the truth": "Ada: claim 2", "claim 3": "Ada: claim 3"} {
		for _, sender := range []string{"Ada: ", "Ada — 12:05 PM\n"} {
			h := hostDMER(t, false)
			h.send(sender + "dice 3, " + claim)
			h.apply(h.Close())
			h = h.reload()
			h.apply(h.Correct(1, "Ada: dice 4", 0))
			h.apply(h.Correct(1, "Ada: dice 2", 0))
			h.expectLog("Ada: dice 2; " + want + "; |")
		}
	}
}

func TestAReopenedPhaseKeepsItsDeadline(t *testing.T) {
	h := hostIn(t, "roll")
	deadline := h.Deadline()
	h.apply(h.Close())
	if h.apply(h.Remove(1)); h.Deadline() != deadline {
		t.Errorf("the deadline moved by %d seconds", h.Deadline()-deadline)
	}
}

func TestAnErrorNamesItsLineAndCause(t *testing.T) {
	h := hostIn(t, "duels")
	one := []*post{{from: "Mira", text: "hi\nbetray Kazz", sent: noon.Add(time.Hour)}}
	for text, row := range map[string]int{"\nMira: pass\nMira: betray Kazz": 3, "Mira\n — \n9:00 AM\nhi\n👍\n1\nbetray Kazz": 7, asCSV(one, noon): 3, asText(one, noon): 8} {
		if lines := h.Read(Paste{Text: text}).Lines; lines[len(lines)-1].Row != row {
			t.Errorf("%q is refused at line %d, not %d", text, lines[len(lines)-1].Row, row)
		}
	}
	h.expectWhy(map[string]string{
		"Mira: pass\nTobn: betray Kaz": "its sender, “Tobn”, is no player. Did you mean “Tobin”?", "Tobn betray Kaz": "its sender",
		"Tobn — 9:00 AM\nbetray Kaz": "Did you mean “Tobin”?", asCSV(one, noon) + "a,\"b": "at line 4", "{\"messages\": [\n{},\n{]}": "at line 3",
	})
	for text, waits := range map[string]bool{"Mira: betray Kaz": true, "Mira: betray Kaz\nMira: agree Kaz": false} {
		if notes := h.Read(Paste{Text: text}).Lines[0].Notes; strings.Contains(strings.Join(notes, ""), "still waits") != waits {
			t.Errorf("%q has the notes %q", text, notes)
		}
	}
}

func TestCarryingHoldingsOverAgainCorrectsThoseWhoseChanged(t *testing.T) {
	m := newMatch(t, cycle.Game.DefaultSettings(5), "", players...)
	m.Series = &match.Series{Members: []match.Member{{Name: "Tobin", Seat: 1}}}
	m.Desk = &match.Desk{Accounts: []match.Account{{Name: "frog_99", Role: match.RolePlayer}}}
	h := hostOf(t, m)
	if h.Mark(true, h.Outbox()...); h.BackupDue() || h.Deadline() == 0 {
		t.Errorf("a desk that held only accounts opens as %+v", m.Desk)
	}
	setup := m.Setup()
	setup.Seats[0].Garnets = 7
	carried, err := match.Replay(setup, m.Log())
	apptest.Must(t, err)
	carried.Meta = m.Meta
	carried.Series.Members[0].Tokens = 1
	h = hostOf(t, carried).reload()
	if !strings.Contains(h.due(0), "Garnets: 7, not 10") || !strings.Contains(h.due(1), "Tokens of Life: 1, not 0") || len(h.Outbox()) != 2 || !h.Outbox()[0].Correction {
		t.Errorf("%d messages are due: %q and %q", len(h.Outbox()), h.due(0), h.due(1))
	}
	if h.Mark(true, h.Outbox()...); len(h.reload().Outbox()) != 0 {
		t.Error("the corrections are due again")
	}
}

// Each storage was written by the release of its version, from testdata/channel.txt pasted a phase at a time, with
// the old switch for stamps off and on. In version 2 the host then removed the gift to Odile.
func TestDesksOfEarlierReleasesGoOn(t *testing.T) {
	channel, err := os.ReadFile("testdata/channel.txt")
	apptest.Must(t, err)
	for _, version := range []string{"v1", "v2"} {
		for _, id := range []string{"stamps-false", "stamps-true"} {
			data, err := os.ReadFile("testdata/" + version + "-storage.json")
			apptest.Must(t, err)
			var storage apptest.Storage
			apptest.Must(t, json.Unmarshal(data, &storage))
			content, err := store.New(storage).Load(id)
			apptest.Must(t, err)
			h, before := hostOf(t, content.Match).at("6 10:00:00"), content.Match.Log()
			for range 2 {
				h.apply(h.Read(Paste{Text: string(channel) + "Kaz — 9:00 AM\ngive 1 to Odile"}))
			}
			if log := h.Match().Log(); len(log) != len(before)+1 || !slices.EqualFunc(before, log[:len(before)], sameEntry) {
				t.Errorf("%s, %s: the log went from\n%s\nto\n%s", version, id, asJSON(before), asJSON(log))
			}
		}
	}
}
