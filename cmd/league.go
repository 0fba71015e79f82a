package cmd

import "porthole/internal/play"

type leagueCommand struct {
	Status    leagueStatusCommand `cmd:"" help:"Print the season, the market and the standings."`
	NewSeason newSeasonCommand    `cmd:"" help:"End the season now, and deal a new galaxy."`
}

func (*leagueCommand) Help() string {
	return "The pace is set under [league] in the settings file.\n\nExamples:\n\n\tporthole league status\n\tporthole league new-season"
}

// inWorld is the shared game that a command is about.
type inWorld struct {
	Game string `default:"league" placeholder:"GAME" help:"The id of another shared game."`
}

type leagueStatusCommand struct{ inWorld }

func (*leagueStatusCommand) Help() string { return "Example:\n\n\tporthole league status" }

func (c *leagueStatusCommand) Run(g *globals) error { return c.survey(g, false) }

type newSeasonCommand struct{ inWorld }

func (*newSeasonCommand) Help() string {
	return "The standings enter the hall of fame as they are, and every colony starts afresh, at the pace now in the settings file.\n\n" +
		"Example:\n\n\tporthole league new-season"
}

func (c *newSeasonCommand) Run(g *globals) error { return c.survey(g, true) }

func (w inWorld) survey(g *globals, restart bool) error {
	return g.withHost(func(host *play.Host) error {
		game, err := findGame(host, w.Game)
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
