package play

import (
	"slices"

	"mainmatch/app/games/dmer/words"

	"mainmatch/app/solo/cast"
	"mainmatch/app/ui/deals"
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/deal"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// speech is the latest thing that a rival has said to the table, or said or given to the viewer, until it is read or the turn after is over.
type speech struct {
	Who          player
	Text, Action string
	Mood         kit.Mood
	// Index is its place in the history.
	Index int
}

func speechOf(s situation, read int) *speech {
	v := s.view
	if v.Turn == 1 && v.Phase == dmer.PhaseRoll && v.Own != nil && !v.Own.Turn.Acted() {
		return nil // the board comes first
	}
	var latest *speech
	for i := max(words.PhaseStart(v.History, 2), read); i < len(v.History); i++ {
		acted, _ := v.History[i].Fact.(match.Acted)
		if _, toAll := acted.Move.(dmer.Announce); !toAll && (acted.Seat == v.Seat || v.Own == nil) {
			continue
		}
		said := speech{Who: s.player(acted.Seat), Index: i}
		switch move := acted.Move.(type) {
		case match.Give:
			said.Text, said.Mood = "Here: "+words.Garnets(move.Garnets)+" for you.", kit.Pleased
		case deal.Propose:
			if !v.Own.Asking.Has(acted.Seat) {
				continue
			}
			said.Text, said.Action, said.Mood = s.say(i, acted.Seat, move), "Answer", kit.Sly
		case dmer.Announce:
			if i < words.PhaseStart(v.History, 0) {
				continue // it was about claims that are settled
			}
			said.Text = s.say(i, acted.Seat, move.To(match.NoSeat))
			said.Mood = moodOf(move.To(match.NoSeat))
		case dmer.Remark, deal.Move:
			said.Text, said.Mood = s.say(i, acted.Seat, move), moodOf(move)
		default:
			continue
		}
		if latest == nil || latest.Action == "" || said.Action != "" {
			latest = &said
		}
	}
	return latest
}

var remarkMoments = map[dmer.Saying]cast.Moment{
	dmer.ClaimTrue: cast.ClaimTrue, dmer.LeaveIt: cast.LeaveIt, dmer.Dare: cast.Dare,
	dmer.Suspect: cast.Suspect, dmer.Thanks: cast.Thanks, dmer.Reproach: cast.Reproach,
}

// say words the talk at an index of the history, in a bot's own voice.
func (s situation) say(index int, speaker match.Seat, move match.Move) string {
	narrator := words.NarratorAt(s.view, index)
	remark, remarks := move.(dmer.Remark)
	if !remarks {
		wording := narrator.DealWords()
		wording.Turn = linesOf(speaker, s.view.History[:index])
		return wording.Quote(speaker, move.(deal.Move))
	}
	moment, voiced := remarkMoments[remark.Says]
	if !voiced || s.Bots[speaker] == "" {
		return narrator.Say(speaker, move)
	}
	cue := cast.Cue{Moment: moment, Turn: linesOf(speaker, s.view.History[:index])}
	if remark.About != match.NoSeat {
		cue.Other = s.name(remark.About)
	}
	return cast.Find(s.view.Name(speaker)).Say(cue)
}

func linesOf(speaker match.Seat, history []match.Event) (lines int) {
	for _, e := range history {
		acted, _ := e.Fact.(match.Acted)
		if _, toAll := acted.Move.(dmer.Announce); acted.Seat == speaker && (toAll || words.Listener(acted.Move) != match.NoSeat) {
			lines++
		}
	}
	return lines
}

func moodOf(move match.Move) kit.Mood {
	switch move := move.(type) {
	case deal.Accept:
		return kit.Pleased
	case deal.Refuse:
		return kit.Cross
	case dmer.Remark:
		return map[dmer.Saying]kit.Mood{dmer.Thanks: kit.Pleased, dmer.Reproach: kit.Cross, dmer.Dare: kit.Sly, dmer.LeaveIt: kit.Sly}[move.Says]
	}
	return kit.Calm
}

// wordySpeech is the length from which a speech needs smaller type.
const wordySpeech = 40

func (c *screen) drawSpeech(s speech) h.Node {
	return h.Div("speech", h.ClassIf(len(s.Text) > wordySpeech, "wordy"),
		h.Button("grow", c.does(open(racerSheet{s.Who.Seat})), kit.Piece(int(s.Who.Seat), s.Mood.Face()),
			h.Span("speech-words", "", h.Strong("", kit.Isolate(s.Who.Name)+": "), h.Text(s.Text+" ")), h.El("u", "", h.Text(s.Action))),
		kit.IconButton(kit.IconClose, "Dismiss", c.hearAll))
}

// mayAnnounce reports whether the viewer has listeners whom they can't simply talk to.
func (s situation) mayAnnounce() bool {
	return s.deciding() && s.Solo() && s.view.Phase == dmer.PhaseBluff
}

// announceSheet offers the remarks to the whole table.
type announceSheet struct{}

func (announceSheet) menu(s situation) menu {
	v, m := s.view, menu{Title: "Speak to the table", Hint: "Everyone hears it, and it need not be true."}
	for _, said := range remarksOn(v.Racing().Without(v.Seat)) {
		m.Options = append(m.Options, option{Label: words.NarratorOf(v).Say(v.Seat, said.To(match.NoSeat)), Does: play(said)})
	}
	return m
}

// remarksOn lists what a player can say of their own claim, and of the suspects'.
func remarksOn(suspects match.Group) []dmer.Announce {
	all := []dmer.Announce{{Says: dmer.ClaimTrue, About: match.NoSeat}, {Says: dmer.LeaveIt, About: match.NoSeat}, {Says: dmer.Dare, About: match.NoSeat}}
	for seat := range suspects.All() {
		all = append(all, dmer.Announce{Says: dmer.Suspect, About: seat})
	}
	return all
}

func heardMark(seat match.Seat) string { return "heard " + words.Number(seat) }

func (c *screen) hearAll() {
	c.heard = len(c.now.view.History)
	c.frame.Marks.Set(heardMark(c.now.view.Seat), c.heard)
}

// conversation is everything between the viewer and one rival, and what the viewer can say.
type conversation struct {
	Bubbles  []kit.Bubble
	Mood     kit.Mood
	Standing deals.Standing
	// Menu has no likely deals unless both are racing.
	Menu    deals.Menu
	Remarks []deals.Option
}

func conversationWith(s situation, with match.Seat) (c conversation) {
	v := s.view
	if hello := cast.Find(v.Name(with)).Say(cast.Cue{Moment: cast.Hello}); s.Bots[with] != "" {
		c.Bubbles = []kit.Bubble{{Speaker: v.Name(with), Text: hello}}
	}
	for i, e := range v.History {
		acted, _ := e.Fact.(match.Acted)
		if e.Audience != match.GroupOf(v.Seat, with) {
			continue
		}
		if words.Listener(acted.Move) == match.NoSeat {
			line, _ := words.NarratorOf(v).Tell(e)
			c.Bubbles = append(c.Bubbles, kit.Bubble{Text: line.Text})
			continue
		}
		c.Bubbles = append(c.Bubbles, kit.Bubble{Speaker: v.Name(acted.Seat), Text: s.say(i, acted.Seat, acted.Move), Mine: acted.Seat == v.Seat})
		if acted.Seat == with {
			c.Mood = moodOf(acted.Move)
		}
	}
	wording := words.NarratorOf(v).DealWords()
	c.Standing, wording.BrokeIn = wording.StandingWith(v, v.Deals(), with), nil
	if !s.live() || v.Check(deal.Propose{Target: with, IWill: deal.Side{Kind: deal.Spare}}) != nil {
		c.Standing.Due = nil
		return c
	}
	c.Menu = menuFor(v, wording, with)
	for _, said := range remarksOn(v.Racing() &^ match.GroupOf(v.Seat, with)) {
		r := said.To(with)
		c.Remarks = append(c.Remarks, deals.Option{Label: words.NarratorOf(v).Say(v.Seat, r), Moves: []match.Move{r}})
	}
	return c
}

// aimedPowers holds the powers that can be aimed at a rival to their harm.
var aimedPowers = dmer.PowersOf(dmer.Return, dmer.CoinPlus, dmer.Sniper, dmer.Silence)

func menuFor(v *dmer.View, wording deals.Words, with match.Seat) deals.Menu {
	others := slices.DeleteFunc(v.Standings(), func(seat match.Seat) bool { return seat == v.Seat || seat == with || !v.Racers[seat].Racing() })
	sides := func(seat match.Seat, garnets int) (all []deal.Side) {
		for turns := 1; turns <= deal.MaxTruce; turns++ {
			all = append(all, deal.Side{Kind: deal.Truce, Amount: turns})
		}
		if v.Racers[seat].Powers&aimedPowers != 0 {
			all = append(all, deal.Side{Kind: deal.Spare})
		}
		if v.Racers[seat].Powers.Has(dmer.Climber) {
			all = append(all, deal.Side{Kind: deal.GiveLife})
		}
		for _, other := range others {
			all = append(all, deal.Side{Kind: deal.Challenge, About: other})
		}
		return append(all, deals.Payments(garnets)...)
	}
	truce, pay := deal.Side{Kind: deal.Truce, Amount: 2}, deal.Side{Kind: deal.PayNow, Amount: 2}
	if v.Own.Garnets < pay.Amount {
		pay.Kind = deal.PayLater
	}
	m := deals.Menu{Words: wording, With: with, Mine: sides(v.Seat, v.Own.Garnets), Theirs: sides(with, dmer.LifeCost), Likely: [][2]deal.Side{{truce, truce}}}
	switch theirs, short := v.Racers[with].Powers, dmer.LifeCost-v.Own.Garnets; {
	case v.Me().Lives == 0 && theirs.Has(dmer.Climber):
		m.Likely = append(m.Likely, [2]deal.Side{pay, {Kind: deal.GiveLife}})
	case v.Me().Lives == 0 && short > 0 && short <= 3:
		m.Likely = append(m.Likely, [2]deal.Side{{Kind: deal.Truce, Amount: deal.MaxTruce}, {Kind: deal.PayNow, Amount: short}})
	case theirs&aimedPowers != 0:
		m.Likely = append(m.Likely, [2]deal.Side{pay, {Kind: deal.Spare}})
	default:
		m.Likely = append(m.Likely, [2]deal.Side{pay, truce})
	}
	if len(others) > 0 && v.Phase == dmer.PhaseBluff && v.Racers[with].Challenging == match.NoSeat {
		m.Likely = append(m.Likely, [2]deal.Side{pay, {Kind: deal.Challenge, About: others[len(others)-1]}})
	}
	return m
}

func (c *screen) drawConversation(talk conversation, sh racerSheet) h.Node {
	send := func(moves ...match.Move) { c.do(action{Moves: moves, Opens: sh}) }
	return h.Div("stack", h.If(talk.Bubbles != nil, kit.Chat(talk.Bubbles)), talk.Standing.Draw(send),
		h.When(talk.Menu.Likely != nil, func() h.Node { return talk.Menu.Draw(send) }),
		h.If(talk.Remarks != nil, kit.Disclosure("Say something", h.Div("row", h.Range(len(talk.Remarks), func(i int) h.Node {
			return h.Button("chip", func() { send(talk.Remarks[i].Moves...) }, h.Text(talk.Remarks[i].Label))
		})))))
}

// pledgeOn says what the viewer has promised about challenging a rival, or "".
func pledgeOn(promises []deal.Promise, rival match.Seat) string {
	for _, p := range promises {
		switch {
		case p.Fate != deal.Open:
		case p.Kind == deal.Truce && p.To == rival:
			return "truce"
		case p.Kind == deal.Challenge && p.About == rival:
			return "promised"
		}
	}
	return ""
}
