package schema

import (
	"porthole/internal/accounts"
	"porthole/internal/fame"
	"porthole/internal/records"
	"porthole/internal/saves"
	"porthole/storage"
)

// Report is what a check found in a file whose structure is sound.
type Report struct {
	Accounts, Saves, Scores int
	// Problems are records that cannot be read, or that disagree with others.
	Problems []string
	// Damaged are the saves that are kept for the sysop.
	Damaged []NamedDamage
	// LooseJournals counts those of no save or score.
	LooseJournals int
}

// NamedDamage is a damaged save with its player's name.
type NamedDamage struct {
	saves.Damaged
	Name string
}

// Check goes through a copy of the data. An error means that the file cannot be used at all.
func Check(data *storage.Copy) (report Report, err error) {
	report.Problems, err = data.Check(func(tx *storage.Tx) {
		count := func(b storage.Bucket) int { return len(records.Keys(tx, b, nil)) }
		report.Accounts, report.Saves, report.Scores = count(accounts.Bucket), count(saves.Bucket), count(fame.Bucket)
		report.LooseJournals = saves.LooseJournals(tx, func(run saves.RunID) bool { return tx.Get(fame.Bucket, records.Key(run, "")) != nil })
		for _, kept := range saves.AllDamaged(tx) {
			name, _ := accounts.Owner(tx, kept.Player)
			report.Damaged = append(report.Damaged, NamedDamage{kept, name})
		}
	})
	return report, err
}
