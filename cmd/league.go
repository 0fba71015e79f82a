package cmd

import "porthole/internal/play"

type leagueCommand struct {
	Status    leagueStatusCommand `cmd:"" help:"Print the season, the market and the standings."`
	NewSeason newSeasonCommand    `cmd:"" help:"End the season now, and deal a new galaxy."`
}

func (*leagueCommand) Help() string {
	return "The pace is set under [league] in the settings file.\n\nExamples:\n\n\tporthole league status\n\tporthole league new-season"
}

type leagueStatusCommand struct{}

func (*leagueStatusCommand) Help() string { return "Example:\n\n\tporthole league status" }

func (*leagueStatusCommand) Run(g *globals) error { return surveyLeague(g, false) }

type newSeasonCommand struct{}

func (*newSeasonCommand) Help() string {
	return "The standings enter the hall of fame as they are, and every colony starts afresh, at the pace now in the settings file.\n\n" +
		"Example:\n\n\tporthole league new-season"
}

func (*newSeasonCommand) Run(g *globals) error { return surveyLeague(g, true) }

func surveyLeague(g *globals, restart bool) error {
	return g.withHost(func(host *play.Host) error {
		game, err := host.Find("league")
		if err != nil {
			return err
		}
		blocks, err := host.Survey(game, restart)
		if err != nil {
			return err
		}
		return printBlocks(blocks...)
	})
}
