package cycle

import "mainmatch/rules/match"

const usualSeats = 16

var tables = map[match.TableName]match.Table{
	match.FirstTable:    {Seats: 6, Settings: atAnySize(Settings{Payoff: DefaultPayoff(), ReportEvery: 2, Rounds: 3})},
	match.PartyTable:    {Seats: 6, Settings: atAnySize(Settings{Payoff: DefaultPayoff(), ReportEvery: 2, Rounds: 3})},
	match.EpisodeTable:  {Seats: 8, Settings: atAnySize(Settings{Payoff: DefaultPayoff(), ReportEvery: 2})},
	match.OriginalTable: {Seats: usualSeats, Settings: atAnySize(Settings{Payoff: DefaultPayoff()})},
}

func atAnySize(s Settings) func(int) match.Settings { return func(int) match.Settings { return s } }
