// Package kingdom is Yellow River Kingdom: rule a few villages between a river that
// floods and mountains full of thieves. The same seed and the same orders always
// give the same reign.
package kingdom

import (
	"errors"
	"fmt"

	"porthole/games"
)

const saveFormat = 1

var scoring = games.Scoring{Label: "People", Unit: "person", Units: "people"}

// edition is a set of rules. The classic has no almanac.
type edition struct {
	info    games.Info
	almanac *almanac
}

// Classic is the game of 1981.
func Classic() games.Game {
	titles := titlesAt(1250, 900, 500)
	return &edition{info: games.Info{
		ID: "kingdom", Name: "Yellow River Kingdom", Edition: "Classic",
		Tagline: "Hold back the river and the thieves",
		Credits: "After the 1981 BBC Micro game by Tom Hartley, Jerry Temple-Fry and Richard G Warner.",
		Cover:   cover(coverPixels), Help: help(titles),
		Scoring: scoring, Titles: titles, Format: saveFormat, Rules: 1,
	}}
}

// Remastered is the classic with events. It panics if one is badly declared, so
// that the mistake stops the program as it starts and not a player's game.
func Remastered() games.Game {
	almanac, err := newAlmanac(remasteredEvents)
	if err != nil {
		panic(fmt.Errorf("kingdom-remastered: %w", err))
	}
	info := Classic().Info()
	info.ID, info.Edition, info.Tagline = "kingdom-remastered", "Remastered", "Floods, thieves, plagues and locusts"
	info.Credits = "After kwoolter's 2019 remake of the game by Tom Hartley, Jerry Temple-Fry and Richard G Warner."
	info.Titles, info.Rules = titlesAt(700, 600, 400), 1
	info.Cover, info.Help = cover(dusk.Replace(coverPixels)), help(info.Titles, eventHelp(remasteredEvents))
	return &edition{info, almanac}
}

func titlesAt(heaven, governor, elder int64) []games.Title {
	return []games.Title{{Name: "Son of Heaven", Score: heaven}, {Name: "Governor of the River", Score: governor}, {Name: "Village Elder", Score: elder}}
}

func (e *edition) title(score int64) string { return games.TitleFor(e.info.Titles, scoring, score) }

func (e *edition) Info() games.Info { return e.info }

func (e *edition) New(setup games.Setup) games.State {
	r := reign{edition: e, Seed: setup.Seed, realm: newRealm(setup.Seed.Dice(0, "start")), Phase: askDyke}
	r.keepRecords()
	return r
}

func (e *edition) Load(format int, data []byte) (games.State, error) {
	r := reign{edition: e}
	if err := games.Decode(format, saveFormat, data, &r); err != nil {
		return nil, err
	}
	if !r.figuresPossible() || !r.momentPossible() {
		return nil, errors.New("the save holds a kingdom that no game could reach")
	}
	return r, nil
}

// mostOfAnything is far beyond any reign, and far below any overflow.
const mostOfAnything = 1_000_000_000

func (r reign) figuresPossible() bool {
	const worstCrop = mostSeed * (1 - idleTenders)
	return games.Within(1, mostOfAnything, r.Turn, r.MostPeople, r.MostRice) &&
		games.Within(0, r.MostPeople, r.People, r.Honoured) &&
		games.Within(-mostOfAnything, r.MostRice, r.Rice) &&
		games.Within(0, r.People, r.Orders.Dyke, r.Orders.Fields, r.Orders.Dyke+r.Orders.Fields) &&
		games.Within(fewestVillages, mostVillages, r.Villages) && (r.edition.almanac != nil || r.Villages == firstVillages) &&
		r.Crop >= worstCrop && r.Crop <= mostSeed && (r.Crop == 0 || r.season() == harvest || r.End != "")
}

func (r reign) momentPossible() bool {
	if r.End != r.downfall() && (r.End != resigned || r.downfall() != "" || r.Phase != askRitual) {
		return false
	}
	switch r.Phase {
	case askDyke:
		return r.Orders == orders{}
	case askFields:
		return r.Orders.Dyke < r.People && r.Orders.Fields == 0
	case askPlant:
		return r.season() == growing
	case askRitual:
		return r.ritualDue() && r.Honoured == r.People && r.Orders == orders{}
	}
	return false
}
