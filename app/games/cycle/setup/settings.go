package setup

import (
	"slices"

	"mainmatch/app/games/cycle/board"

	"mainmatch/app/ui/h"
	"mainmatch/app/ui/kit"
	"mainmatch/rules/cycle"
	"mainmatch/rules/match"
)

// settingsEditor edits the payoff table, from a preset or figure by figure.
func settingsEditor(settings cycle.Settings, onChange func(match.Settings)) h.Node {
	presets := []cycle.Payoff{cycle.DefaultPayoff(), cycle.AmbidexPayoff()}
	selected := slices.Index(presets, settings.Payoff)
	edited := settings
	figure := func(label string, figure *int) h.Node {
		return kit.Setting(label, kit.Stepper(label, *figure, -cycle.MaxPayoff, cycle.MaxPayoff, func(n int) {
			*figure = n
			onChange(edited)
		}))
	}
	return h.Div("stack",
		kit.Setting("Payoff table",
			kit.Segmented("Payoff table", []string{"House", "Ambidex"}, selected, func(i int) {
				edited.Payoff = presets[i]
				onChange(edited)
			}),
			kit.HouseRuling()),
		h.P("hint", "The designer's table is lost. Ambidex is the one that other online matches use."),
		board.PayoffTable(settings.Payoff),
		kit.Setting("Duels between reports", kit.Stepper("duels between reports", settings.ReportDuels(), 1, cycle.DuelsPerReport, func(n int) {
			edited.ReportEvery = n % cycle.DuelsPerReport
			onChange(edited)
		}), h.If(settings.ReportEvery != 0, kit.HouseRuling())),
		kit.Disclosure("Change the figures",
			figure("Both cooperate", &edited.Payoff.BothCooperate),
			figure("Both betray", &edited.Payoff.BothBetray),
			figure("The betrayer", &edited.Payoff.Betrayer),
			figure("The betrayed", &edited.Payoff.Betrayed)))
}
