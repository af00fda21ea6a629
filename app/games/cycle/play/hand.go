package play

import (
	"cmp"
	"slices"
	"strconv"

	"mainmatch/app/games/cycle/words"
	"mainmatch/app/solo/cast"
	"mainmatch/app/store"
	"mainmatch/app/table"
	"mainmatch/app/ui/game"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/cycle"
	"mainmatch/rules/deal"
	"mainmatch/rules/match"
)

// handState is one player's stay at the screen while the duels are open.
type handState struct {
	situation
	send    func(moves ...match.Move)
	ask     func(request table.Request)
	book    cycle.Notebook
	threads []thread
	ledger  deal.Ledger

	dossiers []cycle.Dossier

	// order is fixed for the stay, so that no card moves from under a finger.
	order   []match.Seat
	settled int        // how many of order's last seats had been played when it was fixed
	touched match.Seat // whose card was last used, and so takes the focus if its buttons go
	sheet   sheet

	talking  bool
	talk     talkState
	usedMore bool // its elements are kept from then on
	greeted  [match.MaxSeats]int
	// These count the conversations, the confrontations and the controls that went with the focus on them. Each moves the focus on.
	opened, confronted, refocus int

	marks       *store.Marks
	newsFrom    int  // the history's length before the viewer's last move
	reportsThen int  // how many reports there were before the viewer's last move
	waited      bool // whether that was Wait, whose button then stays while the bots think
}

// newHand treats as news whatever has happened since the viewer last passed the device on.
func newHand(v *cycle.View, frame game.Frame) handState {
	return handState{send: frame.Send, ask: frame.Ask, marks: cmp.Or(frame.Marks, &store.Marks{}), touched: match.NoSeat, newsFrom: v.Seen}
}

func (p *handState) mark(what string) string { return strconv.Itoa(int(p.view.Seat)) + " read " + what }

// read returns the history's length when the conversation with a player was last open.
func (p *handState) read(with match.Seat) int {
	return max(p.marks.Get(p.mark(strconv.Itoa(int(with)))), p.view.Seen)
}

func (p *handState) markRead(with match.Seat) {
	if p.threads[with].unread(p.read(with)) > 0 {
		p.marks.Set(p.mark(strconv.Itoa(int(with))), len(p.view.History))
	}
}

// reportsRead counts the reports that are no longer news.
func (p *handState) reportsRead() (n int) {
	for _, e := range p.view.History[:p.view.Seen] {
		if _, ok := e.Fact.(cycle.Reported); ok {
			n++
		}
	}
	return max(n, p.marks.Get(p.mark("reports")))
}

func (p *handState) readReports(n int) {
	if n > p.reportsRead() {
		p.marks.Set(p.mark("reports"), n)
	}
}

func (p *handState) follow(now situation) {
	p.situation = now
	p.threads = ThreadsOf(now.view)
	p.book = now.view.Notebook()
	p.ledger = now.view.Deals()
	p.dossiers = now.view.Dossiers()
	for seat := range p.threads {
		p.giveVoice(&p.threads[seat])
	}
	if p.order == nil {
		p.fixOrder()
	}
	if p.talking && p.talk.with != wholeTable {
		p.markRead(p.talk.with)
	}
}

// voiceOf returns a bot's character's, and a plain one for a human, whatever they are called.
func (p *handState) voiceOf(seat match.Seat) words.Voice {
	voice := words.Voice{View: p.view, Speaker: seat}
	if p.Bots[seat] != "" {
		voice.Character = cast.Find(p.view.Name(seat))
	}
	return voice
}

// giveVoice rewords a bot's lines. Each kind of line takes its wordings in turn, so that none comes twice in a row.
func (p *handState) giveVoice(t *thread) {
	if p.Bots[t.with] == "" {
		return
	}
	voice, said := p.voiceOf(t.with), map[string]int{}
	for i, l := range t.lines {
		if l.Move != nil && !l.Mine {
			// What the viewer knows already varies the first wording from match to match.
			voice.Turn = said[l.Move.Do()] + int(p.view.Seat+p.view.Own.Target)
			said[l.Move.Do()]++
			t.lines[i] = voice.Reword(l)
		}
	}
}

// waitsForMe reports whether a player has asked something of the viewer that has had no answer.
func (p *handState) waitsForMe(t *thread) bool {
	_, tone := t.status()
	return tone == kit.Warn || p.view.Own.Asking.Has(t.with) || t.asks(p.view)
}

func (p *handState) fixOrder() {
	p.order = match.AllSeats(len(p.threads)).Without(p.view.Seat).Where(p.view.Meets).Seats()
	slices.SortStableFunc(p.order, func(a, b match.Seat) int { return int(p.threads[a].Standing() - p.threads[b].Standing()) })
	p.settled = (match.GroupOf(p.order...) & match.GroupOf(p.view.Own.Opponents...)).Len()
}

// act sends moves. by is the opponent whose card was used, or NoSeat.
func (p *handState) act(by match.Seat, moves ...match.Move) {
	// A report that leaves no suspect stays for one further move in sight of it, and then makes room.
	if !p.talking && !slices.ContainsFunc(p.unreadFindings(), func(f cycle.Finding) bool { return suspectsOf(f) != match.Nobody }) {
		p.readReports(p.reportsThen)
		p.reportsThen = len(p.book.Pages)
	}
	p.touched = by
	p.newsFrom = len(p.view.History)
	p.waited = false
	p.send(moves...)
}

// unsealed returns the duels that have no choice and that nobody has declined.
func (p *handState) unsealed() (rest []match.Seat) {
	for _, seat := range p.order {
		if t := &p.threads[seat]; t.duel.Choice == cycle.NoChoice && t.refusal == nil {
			rest = append(rest, seat)
		}
	}
	return rest
}

func (p *handState) sealAll(choice cycle.Choice) {
	var moves []match.Move
	for _, seat := range p.unsealed() {
		moves = append(moves, p.threads[seat].seal(choice)...)
	}
	p.closeSheet()
	p.act(match.NoSeat, moves...)
}
