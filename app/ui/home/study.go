package home

import (
	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
)

func studyLinks() h.Node {
	link := func(href string, icon kit.IconName, title, pitch string) h.Node {
		return h.A("card home-study", href, kit.Icon(icon), h.Div("grow", h.H2("", title), h.P("hint", pitch)), kit.Icon(kit.IconNext))
	}
	return h.Div("columns",
		link("#/results", kit.IconChart, "My solo results", "How you have fared against each level of bot."),
		link("#/lab", kit.IconFlask, "Balance lab", "Is a set-up fair? Let bots play it thousands of times."))
}
