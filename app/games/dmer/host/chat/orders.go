package chat

import (
	"mainmatch/app/host/discord"
	"mainmatch/rules/dmer"
	"mainmatch/rules/match"
)

// BluffOrders lists, a line each, how to use the powers that the viewer can use in this bluff phase.
// commands asks for the dice bot's command for a reroll too.
func BluffOrders(v *dmer.View, commands bool) (text string) {
	for p := range v.Me().Powers.All() {
		if orders, _ := v.Orders(p); len(orders) > 0 {
			example := write(orders[0], func(match.Seat) string { return "NAME" })
			text += "\n- `" + example + "` for " + p.Name() + ": " + discord.Escape(p.Text())
			if p == dmer.Insurance && commands {
				text += " Then run `" + Command(v.Own.RerollPool(v.Me())) + "` for the dice bot."
			}
		}
	}
	return text
}
