//go:build unix

package cmd

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"porthole/games/catalogue"
	"porthole/internal/accounts"
	"porthole/internal/fame"
	"porthole/internal/saves"
	"porthole/internal/schema"
	"porthole/storage"
)

func emptyGoProgram(b *testing.B) string {
	source, program := filepath.Join(b.TempDir(), "main.go"), filepath.Join(b.TempDir(), "empty")
	if err := os.WriteFile(source, []byte("package main\n\nfunc main() {}\n"), 0o644); err != nil {
		b.Fatal(err)
	}
	sure(exec.Command("go", "build", "-o", program, source).Output())(b)
	return program
}

// folderOfPlayers makes a data folder in which Inkwell has a game saved, as each of the others has, with a score too.
func folderOfPlayers(b *testing.B, dropFile string, others int) string {
	const batch = 5000
	data := b.TempDir()
	succeed(b, data, "o\r", "door", dropFile, "--game", "business")
	store := sure(storage.Open(data, schema.Default(catalogue.All()...)))(b)
	defer store.Close()
	for first := 0; first < others; first += batch {
		err := store.Update(func(tx *storage.Tx) error {
			model, err := saves.Get(tx, 1, "business")
			for i := first; i < min(first+batch, others) && err == nil; i++ {
				account, save := accounts.Account{Handle: fmt.Sprintf("Caller %06d", i), Board: "bbs"}, model
				save.Revision, save.Run = 0, 0
				err = errors.Join(accounts.Add(tx, &account), saves.Put(tx, account.ID, "business", &save),
					fame.Add(tx, fame.Score{Run: saves.NewRun(tx), Player: account.ID, Deal: save.Deal, Score: int64(i * 7919 % 20011), Leaderboards: []string{"business"}}))
			}
			return err
		})
		if err != nil {
			b.Fatal(err)
		}
	}
	return data
}

func medianMilliseconds(times []time.Duration) float64 {
	slices.Sort(times)
	return times[len(times)/2].Seconds() * 1000
}

// BenchmarkDoorFirstPrompt times a door from its start to a saved game's prompt. It takes
// turns with an empty Go program's whole run, so that all meet the same noise, and reports medians.
func BenchmarkDoorFirstPrompt(b *testing.B) {
	empty, dropFile := emptyGoProgram(b), door32(b, "Inkwell")
	folders := []string{folderOfPlayers(b, dropFile, 0), folderOfPlayers(b, dropFile, 100_000)}
	var baseline []time.Duration
	var prompts [2][]time.Duration
	for b.Loop() {
		began := time.Now()
		if err := exec.Command(empty).Run(); err != nil {
			b.Fatal(err)
		}
		baseline = append(baseline, time.Since(began))
		for i, data := range folders {
			began := time.Now()
			n := onPipes(b, doorCommandLine(data, dropFile, "--game", "business"))
			n.Expect("February")
			n.Expect(doorMonth)
			prompts[i] = append(prompts[i], time.Since(began))
			n.HangUp()
			n.expectExit(b, 0)
		}
	}
	bare, alone, crowded := medianMilliseconds(baseline), medianMilliseconds(prompts[0]), medianMilliseconds(prompts[1])
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(bare, "empty-ms")
	b.ReportMetric(alone, "door-ms")
	b.ReportMetric(crowded, "100k-ms")
	b.ReportMetric(alone/bare, "door/empty")
	b.ReportMetric(crowded/alone, "100k/door")
}

// BenchmarkDoorHangUp times a door from each kind of hang-up to its exit.
func BenchmarkDoorHangUp(b *testing.B) {
	dropFile := door32(b, "Inkwell")
	data := folderOfPlayers(b, dropFile, 0)
	for _, kind := range doorHangUps {
		b.Run(kind.name, func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				n := boardWays[kind.way](b, doorCommandLine(data, dropFile, "--game", "business"))
				n.Expect(doorMonth)
				began := time.Now()
				kind.hangUp(n)
				n.expectExit(b, 0)
				times = append(times, time.Since(began))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(medianMilliseconds(times), "median-ms")
			b.ReportMetric(slices.Max(times).Seconds()*1000, "worst-ms")
		})
	}
}
