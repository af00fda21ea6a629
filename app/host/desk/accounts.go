package desk

import (
	"errors"
	"slices"

	"mainmatch/app/host/discord"
	"mainmatch/app/host/grammar"
	"mainmatch/rules/match"
)

// Strangers lists the names that the host is asked about.
func (c *Change) Strangers() (names []string) {
	for _, line := range c.Lines {
		var u grammar.UnknownAccount
		if errors.As(line.Problem, &u) && u.Name != "?" && (match.Account{Name: u.Name, Role: match.RoleOther, Seat: match.NoSeat}).Check(0) == nil && !slices.Contains(names, u.Name) {
			names = append(names, u.Name)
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
	return slices.DeleteFunc(slices.Clone(accounts), func(a match.Account) bool { return discord.AccountKey(a.Name) == discord.AccountKey(name) })
}
