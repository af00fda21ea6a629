package desk

import (
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/match"
)

// roles lists all that an account can be, and the words for each.
func (s *screen) roles() (roles []match.Account, labels []string) {
	for seat, p := range s.match.Setup().Seats {
		roles = append(roles, match.Account{Role: match.RolePlayer, Seat: match.Seat(seat)})
		labels = append(labels, "This is "+p.Name)
	}
	for _, role := range [...]match.Role{match.RoleHost, match.RoleDice, match.RoleOther} {
		roles = append(roles, match.Account{Role: role, Seat: match.NoSeat})
	}
	return roles, append(labels, "This is me", "This is the dice bot", "Someone else: ignore them")
}

// strangers asks about the first name that the desk doesn't know, so that the list never shifts under a choice.
func (s *screen) strangers(names []string) h.Node {
	return h.When(len(names) > 0, func() h.Node {
		roles, labels := s.roles()
		question := "Who is “" + kit.Isolate(names[0]) + "”?"
		return h.Div("desk-default", h.P("label", question), h.Div("row", h.Range(len(roles), func(i int) h.Node {
			return kit.Button(labels[i], func() {
				roles[i].Name = names[0]
				s.problem = s.desk.Remember(roles[i])
			})
		})), h.If(len(names) > 1, h.P("hint", kit.Count(len(names)-1, "more name follows.", "more names follow."))))
	})
}

// accounts lists the names that the host has explained.
func (s *screen) accounts() h.Node {
	accounts := s.match.Desk.Accounts
	roles, labels := s.roles()
	return h.If(len(accounts) > 0, h.H3("", "Names in the chat"), h.Ul("desk-log", h.Range(len(accounts), func(i int) h.Node {
		a := accounts[i]
		text := kit.Isolate(accounts[i].Name)
		for k, role := range roles {
			if role.Role == a.Role && role.Seat == a.Seat {
				text += ": " + labels[k]
			}
		}
		return h.Li("desk-entry", h.P("grow", text), kit.IconButton(kit.IconTrash, "Forget "+kit.Isolate(a.Name), func() { s.desk.Forget(a.Name) }))
	})))
}
