package cmd

import (
	"encoding/csv"
	"encoding/json"
	"math"
	"os"
	"strconv"
	"strings"

	"golang.org/x/term"

	"porthole/ansi"
	"porthole/games"
	"porthole/internal/play"
	"porthole/internal/render"
)

type scoresCommand struct {
	Game   string `arg:"" optional:"" help:"A game's id. Without one, every game."`
	Bots   bool   `help:"The hall of fame of JSON play."`
	Month  bool   `help:"This month's, and not that of all time."`
	Top    int    `placeholder:"N" help:"List only the first N of each game."`
	Format string `default:"text" enum:"text,ansi,json,csv" help:"One of text, ansi, json and csv."`
}

func (*scoresCommand) Help() string {
	return "Examples:\n\n\tporthole scores\n\tporthole scores taipan --top 10 --format csv"
}

func (c *scoresCommand) Run(g *globals) error {
	return g.withHost(func(host *play.Host) error {
		listed := host.Games
		if c.Game != "" {
			game, err := findGame(host, c.Game)
			if err != nil {
				return err
			}
			listed = []*play.Game{game}
		}
		listings, blocks := []play.Listing{}, []ansi.Block{}
		for _, game := range listed {
			for _, board := range c.leaderboards(host, game) {
				entries, err := host.Standings(board.Leaderboard, c.most(), 0)
				if err != nil {
					return err
				}
				for _, entry := range entries {
					listings = append(listings, host.Listing(entry))
				}
				if len(entries) > 0 || c.Game != "" {
					blocks = append(append(blocks, host.FameBlocks(game, board.Name, entries, 0)...), ansi.Gap{})
				}
			}
		}
		return c.print(listings, blocks)
	})
}

func (c *scoresCommand) leaderboards(host *play.Host, game *play.Game) []play.Division {
	one := func(leaderboard, name string) []play.Division {
		return []play.Division{{Division: games.Division{Name: name}, Leaderboard: leaderboard}}
	}
	switch {
	case c.Bots:
		return one(game.Leaderboard(play.Bot), "Bots")
	case c.Month:
		return one(game.MonthLeaderboard(host.Now()), host.Now().Format("January 2006"))
	}
	return host.Divisions(game)
}

func (c *scoresCommand) most() int {
	if c.Top > 0 {
		return c.Top
	}
	return math.MaxInt
}

func (c *scoresCommand) print(listings []play.Listing, blocks []ansi.Block) (err error) {
	if len(blocks) == 0 {
		blocks = append(blocks, ansi.Say("The hall of fame is empty so far."))
	}
	switch c.Format {
	case "json":
		return json.NewEncoder(os.Stdout).Encode(listings)
	case "csv":
		return csv.NewWriter(os.Stdout).WriteAll(csvRecords(listings))
	case "ansi":
		// ANSI art in a file is CP437, as boards expect.
		screen := render.Screen{Charset: render.CP437, Colour: true, Width: render.Wide}
		if term.IsTerminal(int(os.Stdout.Fd())) {
			screen.Charset = render.UTF8
		}
		_, err = os.Stdout.Write(screen.Bytes(blocks...))
		return err
	}
	return printBlocks(blocks...)
}

func printBlocks(blocks ...ansi.Block) error {
	_, err := os.Stdout.WriteString(render.Screen{Charset: render.UTF8, Width: render.Wide}.Text(blocks...))
	return err
}

func csvRecords(listings []play.Listing) [][]string {
	records := [][]string{{"game", "rank", "handle", "score", "title", "date", "replay"}}
	for _, l := range listings {
		var replay string
		if l.Replay != nil {
			replay = *l.Replay
		}
		// A spreadsheet would run a handle that starts like a formula.
		if strings.IndexAny(l.Handle, "=+-@") == 0 {
			l.Handle = "'" + l.Handle
		}
		records = append(records, []string{l.Game, strconv.Itoa(l.Rank), l.Handle, strconv.FormatInt(l.Score, 10), l.Title, l.Date, replay})
	}
	return records
}
