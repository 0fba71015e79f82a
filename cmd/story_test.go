//go:build unix

package cmd

import (
	"encoding/json"
	"fmt"
	"strings"
	"syscall"
	"testing"

	"porthole/games"
	"porthole/games/gametest"
	"porthole/games/taipan"
	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/internal/saves"
	"porthole/storage"
)

// voyage is a game of Taipan! worked out beforehand.
type voyage struct {
	seed  games.Seed
	lines []string
	// midFight is how many lines lead to a later round of a fight, and fight is its screen.
	midFight int
	fight    string
}

// tradingDay sells all, buys what lies furthest below its usual price, and sails on.
func tradingDay(t *testing.T, state games.State) []string {
	t.Helper()
	var seen struct {
		Port, Cash, Pirates int64
		Prices, Cargo       [4]int64
	}
	if facts, err := json.Marshal(state.Facts()); err != nil || json.Unmarshal(facts, &seen) != nil {
		t.Fatalf("the facts are %s, %v", facts, err)
	}
	if seen.Pirates > 0 {
		return []string{"fire"}
	}
	var lines, purchase []string
	for good, held := range seen.Cargo {
		if seen.Cash += held * seen.Prices[good]; held > 0 {
			lines = append(lines, fmt.Sprint(6+good), "min")
		}
	}
	best := int64(0)
	for good, usual := range [4]int64{30, 160, 870, 4700} {
		if gain := min(100, seen.Cash/seen.Prices[good]) * (usual - seen.Prices[good]); gain > best {
			best, purchase = gain, []string{fmt.Sprint(6 + good), "max"}
		}
	}
	return append(append(lines, purchase...), fmt.Sprint(seen.Port%5+1))
}

func winningVoyage(t *testing.T) voyage {
	t.Helper()
	for number := range int64(100) {
		v := voyage{seed: games.SeedOf(number)}
		state := taipan.Classic().New(games.Setup{Seed: v.seed})
		for orders := []string{}; !state.Result().Over && !state.Result().Scored; orders = orders[1:] {
			if len(orders) == 0 {
				orders = tradingDay(t, state)
			}
			state, v.lines = gametest.Play(t, state, orders[0]), append(v.lines, orders[0])
			if v.midFight == 0 && orders[0] == "fire" && !state.Result().Over && state.Prompt().ID == "fight" {
				v.midFight, v.fight = len(v.lines), gametest.Text(state.View()...)
			}
		}
		if state.Result().Title == "Master Trader" && v.midFight > 0 {
			return v
		}
	}
	t.Fatal("no seed makes a Master Trader")
	return voyage{}
}

// dealTaipan puts a ranked game of a known seed in one of Ada's slots, which no caller can do.
func dealTaipan(t *testing.T, data, slot string, seed games.Seed) {
	t.Helper()
	info := taipan.Classic().Info()
	snapshot, _ := taipan.Classic().New(games.Setup{Seed: seed}).Marshal()
	seedText, _ := seed.MarshalText()
	inStore(t, data, func(tx *storage.Tx) error {
		ada, err := accounts.Find(tx, "ada", "")
		tx.Fail(err)
		return saves.Put(tx, ada.ID, slot, &saves.Save{Deal: saves.Deal{Game: info.ID, Rules: info.Rules, Seed: string(seedText)}, Format: info.Format, Snapshot: snapshot})
	})
}

func TestAdaIsCutOffInASeaFightAndStillBecomesMasterTrader(t *testing.T) {
	t.Parallel()
	data, v := t.TempDir(), winningVoyage(t)
	s := startServer(t, data)
	ada := calltest.InTerminal(t, openSSH(t, s, newSSHKey(t), "ada"))
	ada.Expect("Hall of fame")
	ada.Type("s", "p", calltest.Password, calltest.Password, "q")
	ada.Expect("password is set")
	dealTaipan(t, data, "taipan", v.seed)
	ada.Type(append(append([]string{"taipan"}, v.lines[:v.midFight]...), "?")...)
	ada.Expect("At any prompt")
	ada.HangUp()
	s.stop(syscall.SIGKILL)

	ada = realTelnet(t, startServer(t, data)).LogIn("Ada")
	ada.Type("c")
	shown := ada.Expect("Fire or flee?")
	for row := range strings.Lines(v.fight) {
		// The rows with figures; the ships are drawn another way in colour.
		if strings.ContainsAny(row, "0123456789") && !strings.Contains(shown, row) {
			t.Fatalf("she came back to\n%s\nand not to\n%s", shown, v.fight)
		}
	}
	ada.Type(v.lines[v.midFight:]...)
	ada.Expect("ada stands at number 1 of 1 as Master Trader.")
	ada.Type("quit", "f")
	ada.Expect(calltest.Lobby)
	ada.Expect("Master Trader")
	if listed := succeed(t, data, "", "scores", "taipan", "--format", "csv"); !strings.Contains(listed, "\ntaipan,1,ada,") || !strings.Contains(listed, ",Master Trader,") {
		t.Errorf("the scores are\n%s", listed)
	}
}
