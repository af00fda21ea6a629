package play

import (
	"cmp"
	"slices"
	"strconv"

	"mainmatch/app/browser"
	"mainmatch/app/store"
	"mainmatch/app/table"
	"mainmatch/app/ui/game"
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

	// order is fixed between changes of tab, so that no card moves from under a finger.
	order   []match.Seat
	settled int // how many of order's last seats had been played when it was fixed
	tab     int
	touched match.Seat // whose card was last used, and so takes the focus if its buttons go

	talking bool
	talk    talkState
	left    *conversation // the last one, as it was when it closed

	marks       *store.Marks
	newsFrom    int  // the history's length before the viewer's last move
	reportsThen int  // how many reports there were before the viewer's last move
	waited      bool // whether that was Wait, whose button then stays while the bots think
}

const (
	duelsTab = iota
	notebookTab
)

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
	p.situation, p.threads, p.book, p.ledger = now, ThreadsOf(now.view), now.view.Notebook(), now.view.Deals()
	if p.order == nil {
		p.fixOrder()
	}
	if p.talking {
		p.hear()
	}
}

func (p *handState) fixOrder() {
	p.order = match.AllSeats(len(p.threads)).Without(p.view.Seat).Where(p.view.Meets).Seats()
	slices.SortStableFunc(p.order, func(a, b match.Seat) int { return int(p.threads[a].Standing() - p.threads[b].Standing()) })
	p.settled = len(p.view.Own.Opponents)
}

// act sends moves. by is the opponent whose card was used, or NoSeat.
func (p *handState) act(by match.Seat, moves ...match.Move) {
	// A report stays for one further move in sight of it, and then makes room for other news.
	if !p.talking {
		p.readReports(p.reportsThen)
		p.reportsThen = len(p.book.Pages)
	}
	p.touched, p.newsFrom, p.waited = by, len(p.view.History), false
	p.send(moves...)
}

func (p *handState) showTab(tab int) {
	p.tab, p.touched = tab, match.NoSeat
	p.fixOrder()
	browser.ScrollToFirst(".hand .tab-list")
	if tab == notebookTab {
		p.readReports(len(p.book.Pages))
	}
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
	browser.FocusFirst(".hand [aria-selected=true]") // the button is about to go
	p.act(match.NoSeat, moves...)
}
