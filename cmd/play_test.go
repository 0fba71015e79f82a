//go:build unix

package cmd

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"porthole/games/catalogue"
	"porthole/internal/accounts"
	"porthole/internal/calltest"
	"porthole/internal/play"
	"porthole/internal/saves"
	"porthole/storage"
)

// jsonReport is a line of JSON play, as a bot's author would declare it.
type jsonReport struct {
	Game, Screen string
	Turn         int
	Facts        map[string]any
	Prompt       *struct {
		ID, Kind, Text string
		Choices        []string
		Min, Max       *int64
		Default        *string
	}
	Error  *string
	Result *struct {
		Score int64
		Title string
	}
}

func decodeReports(t *testing.T, lines string) []jsonReport {
	t.Helper()
	var reports []jsonReport
	for line := range strings.Lines(lines) {
		var report jsonReport
		decoder := json.NewDecoder(strings.NewReader(line))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&report); err != nil {
			t.Fatalf("%v in %q", err, line)
		}
		reports = append(reports, report)
	}
	return reports
}

func TestEachLineGetsExactlyOneLineOfJSON(t *testing.T) {
	t.Parallel()
	input := "6 MAX\r\n?\n6 -1 6 999 2\n" + strings.Repeat("9", 1<<20) + "\nn\nretire\nnever read\n"
	reports := decodeReports(t, succeed(t, t.TempDir(), input, "play", "taipan", "--json", "--seed", "1", "--as", "bot"))
	var got []string
	for _, r := range reports {
		prompt := "none"
		if r.Prompt != nil {
			prompt = r.Prompt.ID
		}
		if got = append(got, fmt.Sprint(r.Turn, " ", prompt, " ", r.Error != nil)); r.Facts["day"] != 1.0 || r.Screen == "" {
			t.Errorf("a report lacks its facts or screen: %+v", r)
		}
	}
	if want := "0 port false, 2 port false, 2 port false, 5 trade true, 5 trade true, 5 trade true, 5 trade true, 5 trade true"; strings.Join(got, ", ") != want {
		t.Errorf("turn, prompt and refusal:\n got %s\nwant %s", strings.Join(got, ", "), want)
	}
}

// A bot that knows no game must be able to play each from its prompts alone.
func TestEveryGamePlaysAsJSON(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	writeSettings(t, data, "[league]\nallow_json = true")
	for _, game := range catalogue.All() {
		id := game.Info().ID
		command := exec.CommandContext(t.Context(), binary, "play", id, "--json", "--as", "bot", "--data", data)
		in, _ := command.StdinPipe()
		out, _ := command.StdoutPipe()
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		lines := bufio.NewReader(out)
		for turn := range 40 {
			line, _ := lines.ReadString('\n')
			reports := decodeReports(t, line)
			if len(reports) != 1 || reports[0].Game != id || reports[0].Error != nil {
				t.Fatalf("%s, line %d: %s", id, turn, line)
			}
			prompt, typed := reports[0].Prompt, ""
			if prompt == nil {
				break
			}
			if prompt.Kind == "number" {
				typed = fmt.Sprint((*prompt.Min + *prompt.Max) / 2)
			} else if prompt.Kind != "text" {
				typed = prompt.Choices[turn%len(prompt.Choices)]
			}
			fmt.Fprintln(in, typed)
		}
		in.Close()
		if _, _ = io.Copy(io.Discard, lines); command.Wait() != nil {
			t.Errorf("%s: %v", id, command.ProcessState)
		}
	}
}

func TestSavesOfPeopleBotsAndPracticeAreApart(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	turn := func(input string, args ...string) int {
		reports := decodeReports(t, succeed(t, data, input, append([]string{"play", "business", "--json", "--as", "ada"}, args...)...))
		return reports[len(reports)-1].Turn
	}
	year := strings.Repeat("o\n", 12)
	if got := fmt.Sprint(turn("o\no\n"), turn(year, "--seed", "5"), turn(""), turn("", "--new"), turn(year)); got != "2 12 2 0 12" {
		t.Errorf("the turns are %s", got)
	}
	var bots []play.Listing
	if err := json.Unmarshal([]byte(succeed(t, data, "", "scores", "--bots", "--format", "json")), &bots); err != nil || len(bots) != 1 || bots[0].Handle != "ada" || bots[0].Replay == nil {
		t.Errorf("the bots' board is %+v, %v", bots, err)
	}
	if people := succeed(t, data, "", "scores", "business", "--format", "json"); people != "[]\n" {
		t.Errorf("the people's board is %s", people)
	}
	if shown := succeed(t, data, year, "play", "business", "--as", "ADA"); !strings.Contains(shown, "ada stands at number 1") {
		t.Errorf("played from a file:\n%s", shown)
	}
}

func TestTheLobbyTakesAGameByAnyOfItsNames(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	for typed, id := range map[string]string{
		"Taipan": "taipan", "taipan 1982": "taipan-1982", "taipan routes": "taipan-routes", "Taipan! Trade routes": "taipan-routes",
		"kingdom remastered": "kingdom-remastered", "space mines": "mines", "colony league": "league",
	} {
		handle := strings.NewReplacer(" ", "", "!", "").Replace(typed)
		succeed(t, data, typed, "play", "--as", handle)
		inStore(t, data, func(tx *storage.Tx) error {
			account, err := accounts.Find(tx, handle, "")
			if saves := saves.Of(tx, account.ID); saves[id].Game != id {
				t.Errorf("%q opened %v, want %s", typed, slices.Collect(maps.Keys(saves)), id)
			}
			return err
		})
	}
}

func TestASeedIsReadAsAPersonMeansIt(t *testing.T) {
	for text, want := range map[string]seedNumber{"010": 10, "1,000": 1000, "-7": -7, "9223372036854775807": math.MaxInt64} {
		if got := seedNumber(0); got.UnmarshalText([]byte(text)) != nil || got != want {
			t.Errorf("%s is %d, want %d", text, got, want)
		}
	}
}

func TestPlayingInATerminal(t *testing.T) {
	t.Parallel()
	c := calltest.InTerminal(t, exec.Command(binary, "play", "taipan", "--as", "ada", "--data", t.TempDir()))
	c.Answer("Sail or trade?", "\x03")
	if c.Answer("Hall of fame", "\x04"); !strings.Contains(c.ExpectEnd(), "Goodbye") || !strings.Contains(c.Raw(), "│") {
		t.Errorf("the screen:\n%s", c.Text())
	}
}

func TestAHandleIsNeverAFormulaInASpreadsheet(t *testing.T) {
	for handle, want := range map[string]string{"=1+1@bbs": "'=1+1@bbs", "-2": "'-2", "@x@bbs": "'@x@bbs", "a-b": "a-b"} {
		if got := csvRecords([]play.Listing{{Handle: handle}})[1][2]; got != want {
			t.Errorf("%q is written %q, want %q", handle, got, want)
		}
	}
}
