package desk

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"mainmatch/rules/match"
)

// Roles besides those that the host can give to an account.
const (
	stranger match.Role = ""
	player              = match.RolePlayer
)

// sender is who an account turns out to be. Only a player has a seat, and only a stranger a name.
type sender struct {
	role match.Role
	seat match.Seat
	name string
}

// unknownAccount stops a line until the host says who a name is.
type unknownAccount struct{ name string }

func (u unknownAccount) Error() string { return "the desk does not know who “" + u.name + "” is" }

// Strangers lists the names that the host is asked about.
func (c *Change) Strangers() (names []string) {
	for _, line := range c.Lines {
		var u unknownAccount
		if errors.As(line.Problem, &u) && u.name != "?" && (match.Account{Name: u.name, Role: match.RoleOther, Seat: match.NoSeat}).Check(0) == nil && !slices.Contains(names, u.name) {
			names = append(names, u.name)
		}
	}
	return names
}

// Remember notes who an account is, in place of whatever was said of it before.
func (d *Desk) Remember(a match.Account) error {
	err := a.Check(len(d.match.Setup().Seats))
	if err == nil {
		d.Adjust(func(options *match.Desk) { options.Accounts = append(without(options.Accounts, a.Name), a) })
	}
	return err
}

// Forget takes that back.
func (d *Desk) Forget(name string) {
	d.Adjust(func(options *match.Desk) { options.Accounts = without(options.Accounts, name) })
}

func without(accounts []match.Account, name string) []match.Account {
	return slices.DeleteFunc(slices.Clone(accounts), func(a match.Account) bool { return accountKey(a.Name) == accountKey(name) })
}

func accountKey(name string) string { return keyOfTidy(tidy(name)) }

func keyOfTidy(name string) string {
	return strings.TrimPrefix(strings.Replace(name, "<@!", "<@", 1), "@")
}

// exactly finds a name among the accounts that the host has named, and then among the players.
func (l *lexer) exactly(name string) sender {
	folded := tidy(name)
	if a, ok := l.accounts[keyOfTidy(folded)]; ok {
		return sender{role: a.Role, seat: a.Seat}
	}
	if seats, n := l.nameAt(folded); n == len(folded) && seats.Len() == 1 {
		return sender{role: player, seat: seats.First()}
	}
	return sender{seat: match.NoSeat, name: strings.TrimSpace(name)}
}

func (l *lexer) named(name string) sender {
	who, plain := l.exactly(name), loosen(withoutTag(tidy(name)))
	switch seats, n := l.looseNameAt(plain); {
	case who.role != stranger:
	case n == len(plain) && seats.Len() == 1:
		return sender{role: player, seat: seats.First()}
	case plain == "host":
		return sender{role: match.RoleHost, seat: match.NoSeat}
	}
	return who
}

// identify goes by an account's number before its name, and by its name before its nickname, which anyone can change.
func (l *lexer) identify(a account) sender {
	who, ok := l.identified[a]
	if ok {
		return who
	}
	_, told := l.accounts[accountKey(a.name)]
	switch who = l.exactly("<@" + a.id + ">"); {
	case who.role != stranger:
	case a.bot && !told:
		who = sender{role: match.RoleDice, seat: match.NoSeat}
	default:
		if who = l.named(cmp.Or(a.name, "?")); who.role == stranger && l.named(a.nickname).role != stranger {
			who = l.named(a.nickname)
		}
	}
	l.identified[a] = who
	return who
}

// doubtTwins makes strangers of accounts that would pass for one player, except those that the host has named.
func (l *lexer) doubtTwins(messages []*message) {
	ids, shared := map[match.Seat]string{}, match.Nobody
	for _, m := range messages {
		if who := l.identify(m.from); m.from.id != "" && who.role == player {
			if ids[who.seat] = cmp.Or(ids[who.seat], m.from.id); ids[who.seat] != m.from.id {
				shared = shared.With(who.seat)
			}
		}
	}
	for _, m := range messages {
		_, told := l.accounts[accountKey(m.from.name)]
		if who := l.identify(m.from); m.from.id != "" && who.role == player && shared.Has(who.seat) && !told {
			l.identified[m.from] = sender{seat: match.NoSeat, name: m.from.name}
		}
	}
}

// hasVerb reports whether a text holds a word of the game.
func (l *lexer) hasVerb(text string) bool {
	tokens, _ := l.cut(tidy(text))
	return slices.ContainsFunc(tokens, func(t Token) bool {
		return t.Seat == match.NoSeat && t.Word != unknown && t.Word != Number && t.Word != Pause && t.Word != Colon
	})
}

// isMove reports whether it holds nothing else.
func (l *lexer) isMove(text string) bool {
	_, err := l.cut(tidy(text))
	return err == nil && l.hasVerb(text)
}

func (l *lexer) mayBeName(text string) bool {
	return l.named(text).role != stranger || utf8.RuneCountInString(text) <= longestChatName && !l.hasVerb(text)
}

// isItem reports whether a line is like "Ada: dice".
func (l *lexer) isItem(line string) bool {
	name, _, ok := strings.Cut(line, ":")
	name, _ = cutStamp(tidy(name))
	return ok && l.named(name).role == player
}
