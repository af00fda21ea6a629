package grammar

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"mainmatch/app/host/discord"
	"mainmatch/app/host/letters"
	"mainmatch/rules/match"
)

// UnknownAccount stops a line until the host says who a name is.
type UnknownAccount struct{ Name string }

// Error implements error.
func (u UnknownAccount) Error() string { return "the desk does not know who “" + u.Name + "” is" }

// Exactly finds a name among the accounts that the host has named, and then among the players.
func (l *Lexer) Exactly(name string) discord.Sender {
	folded := letters.Tidy(name)
	if a, ok := l.accounts[discord.AccountKey(folded)]; ok {
		return discord.Sender{Role: a.Role, Seat: a.Seat}
	}
	if seats, n := l.NameAt(folded); n == len(folded) && seats.Len() == 1 {
		return discord.Sender{Role: match.RolePlayer, Seat: seats.First()}
	}
	return discord.Sender{Seat: match.NoSeat, Name: strings.TrimSpace(name)}
}

// Named is [Lexer.Exactly] for a name that may lack its accents or have decorations.
func (l *Lexer) Named(name string) discord.Sender {
	who := l.Exactly(name)
	plain := loosen(discord.WithoutTag(letters.Tidy(name)))
	switch seats, n := l.looseNameAt(plain); {
	case who.Role != discord.Stranger:
	case n == len(plain) && seats.Len() == 1:
		return discord.Sender{Role: match.RolePlayer, Seat: seats.First()}
	case plain == "host":
		return discord.Sender{Role: match.RoleHost, Seat: match.NoSeat}
	}
	return who
}

// Identify goes by an account's number before its name, and by its name before its nickname, which anyone can change.
func (l *Lexer) Identify(a discord.Account) discord.Sender {
	who, ok := l.identified[a]
	if ok {
		return who
	}
	_, told := l.accounts[discord.AccountKey(a.Name)]
	who = l.Exactly("<@" + a.ID + ">")
	switch {
	case who.Role != discord.Stranger:
	case a.Bot && !told:
		who = discord.Sender{Role: match.RoleDice, Seat: match.NoSeat}
	default:
		who = l.Named(cmp.Or(a.Name, "?"))
		if who.Role == discord.Stranger && l.Named(a.Nickname).Role != discord.Stranger {
			who = l.Named(a.Nickname)
		}
	}
	l.identified[a] = who
	return who
}

// DoubtTwins makes strangers of accounts that would pass for one player, except those that the host has named.
func (l *Lexer) DoubtTwins(messages []*discord.Message) {
	ids := map[match.Seat]string{}
	shared := match.Nobody
	for _, m := range messages {
		if who := l.Identify(m.From); m.From.ID != "" && who.Role == match.RolePlayer {
			ids[who.Seat] = cmp.Or(ids[who.Seat], m.From.ID)
			if ids[who.Seat] != m.From.ID {
				shared = shared.With(who.Seat)
			}
		}
	}
	for _, m := range messages {
		_, told := l.accounts[discord.AccountKey(m.From.Name)]
		if who := l.Identify(m.From); m.From.ID != "" && who.Role == match.RolePlayer && shared.Has(who.Seat) && !told {
			l.identified[m.From] = discord.Sender{Seat: match.NoSeat, Name: m.From.Name}
		}
	}
}

// HasVerb reports whether a text holds a word of the game.
func (l *Lexer) HasVerb(text string) bool {
	tokens, _ := l.Cut(letters.Tidy(text))
	return slices.ContainsFunc(tokens, func(t Token) bool {
		return t.Seat == match.NoSeat && t.Word != unknown && t.Word != Number && t.Word != Pause && t.Word != Colon
	})
}

// IsMove reports whether it holds nothing else.
func (l *Lexer) IsMove(text string) bool {
	_, err := l.Cut(letters.Tidy(text))
	return err == nil && l.HasVerb(text)
}

// MayBeName reports whether a text is a known name, or could be an unknown one.
func (l *Lexer) MayBeName(text string) bool {
	return l.Named(text).Role != discord.Stranger || utf8.RuneCountInString(text) <= discord.LongestName && !l.HasVerb(text)
}

// IsItem reports whether a line is like "Ada: dice".
func (l *Lexer) IsItem(line string) bool {
	name, _, ok := strings.Cut(line, ":")
	name, _ = discord.CutStamp(letters.Tidy(name))
	return ok && l.Named(name).Role == match.RolePlayer
}
