//go:build unix

package cmd

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"testing"
	"time"

	"porthole/internal/calltest"
)

type tableReport struct {
	Turn  int
	Facts struct {
		Table    string
		SeatCode string `json:"seat_code"`
		Voyage   int
		Captains []struct {
			Name         string
			Aboard, Bank int64
		}
	}
	Prompt *struct {
		ID, Kind string
		Choices  []string
	}
	Error  *string
	Result *struct{ Score int64 }
}

// program plays at a table as JSON.
type program struct {
	t     *testing.T
	input io.Writer
	lines *bufio.Scanner
	tableReport
}

func startProgram(t *testing.T, command *exec.Cmd) *program {
	t.Helper()
	p := &program{t: t, input: sure(command.StdinPipe())(t), lines: bufio.NewScanner(sure(command.StdoutPipe())(t))}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	limit := time.AfterFunc(2*calltest.Patience, func() { _ = command.Process.Kill() })
	t.Cleanup(func() { limit.Stop(); _ = command.Process.Kill(); _ = command.Wait() })
	return p.read()
}

func playSeas(t *testing.T, data string, args ...string) *program {
	t.Helper()
	return startProgram(t, exec.Command(binary, append([]string{"play", "seas", "--json", "--data", data}, args...)...))
}

func (p *program) send(line string) *program {
	fmt.Fprintln(p.input, line)
	return p
}

func (p *program) read() *program {
	p.t.Helper()
	if p.tableReport = (tableReport{}); !p.lines.Scan() || json.Unmarshal(p.lines.Bytes(), &p.tableReport) != nil {
		p.t.Fatalf("got %q, %v; want a line of JSON", p.lines.Text(), p.lines.Err())
	}
	return p
}

func TestProgramsPlayAtATableByTheCommandLineAndSSH(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := startServer(t, data)
	ann := playSeas(t, data, "--as", "ann", "--seats", "2")
	if ann.Prompt.ID != "waiting" || ann.send("2 run").read().Error == nil {
		t.Fatalf("while the table fills: %s", ann.lines.Text())
	}
	ann.send("wait")
	guest := startProgram(t, openSSH(t, server, newSSHKey(t), "guest", "json", "seas", "--table", ann.Facts.Table))
	if ann.read(); ann.Facts.Voyage != 1 || ann.Prompt.Kind != "command" || len(ann.Facts.Captains) != 4 || guest.Facts.Table != ann.Facts.Table {
		t.Fatalf("at the start: %s", ann.lines.Text())
	}
	full := porthole(t, data, "", "play", "seas", "--json", "--as", "cy", "--table", ann.Facts.Table)
	if full.status != 1 || !strings.Contains(full.errors, "That table is full.") {
		t.Errorf("a third program got %+v", full)
	}
	for voyage := 1; voyage <= 12; voyage++ {
		if voyage == 5 {
			guest = playSeas(t, data, "--as", "guest", "--table", guest.Facts.SeatCode)
		}
		ann.send(ann.Prompt.Choices[0])
		guest.send(guest.Prompt.Choices[1]).read()
		if ann.read(); ann.Turn != voyage || guest.Turn != voyage || ann.Error != nil || ann.Facts.Voyage != min(voyage+1, 12) {
			t.Fatalf("voyage %d: %s", voyage, ann.lines.Text())
		}
	}
	if own := ann.Facts.Captains[0]; ann.Prompt != nil || ann.Result.Score != own.Aboard+own.Bank {
		t.Errorf("at the end: %s", ann.lines.Text())
	}
}

func TestAProgramsOrderIsAnsweredAtTheDeadlineAndALateOneIsRefused(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	ann := playSeas(t, data, "--as", "ann", "--seats", "2", "--turn-time", "2s").send("wait")
	bob := playSeas(t, data, "--as", "bob", "--table", ann.Facts.Table)
	if ann.read().send("2 run").read().Facts.Voyage != 2 {
		t.Fatalf("Ann got %s", ann.lines.Text())
	}
	if bob.send("2 run").read(); bob.Error == nil || !strings.Contains(*bob.Error, "Too late") || bob.Facts.Voyage < 2 {
		t.Errorf("Bob got %s", bob.lines.Text())
	}
}

func TestAProgramAloneResumesItsGameUnlessItAsksForATable(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	first := playSeas(t, data, "--as", "ann").send("2 run").read()
	if again := playSeas(t, data, "--as", "ann"); again.Facts.Table != first.Facts.Table || again.Facts.Voyage != 2 {
		t.Errorf("coming back: %s", again.lines.Text())
	}
	if fresh := playSeas(t, data, "--as", "ann", "--seats", "1"); fresh.Facts.Voyage != 1 {
		t.Errorf("with --seats 1: %s", fresh.lines.Text())
	}
	for args, words := range map[string]string{
		"seas --seats 7": "seats 1 to 6", "seas --seats 0": "at least 1", "seas --seats 2 --turn-time 200h": "three days",
		"league --seats 2": "not played at a table", "seas --table AAAAA-AAAAA": "No table has that code", "seas --table x": "not a table's code",
	} {
		if got := porthole(t, data, "", append([]string{"play", "--json"}, strings.Fields(args)...)...); got.status == 0 || got.out != "" || !strings.Contains(got.errors, words) {
			t.Errorf("%s: got %+v, want %q", args, got, words)
		}
	}
}

func TestSSHJoinsATableByItsCommand(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server, ann := startServer(t, data), playSeas(t, data, "--as", "ann", "--seats", "3")
	printed(t, runToEnd(t, openSSH(t, server, newSSHKey(t), "bob", "join", ann.Facts.Table), "").out, "ann and bob")
}
