package storage

import (
	"fmt"
	"runtime/debug"
	"strings"

	"go.etcd.io/bbolt"
)

// Check verifies the copy's structure, upgrades it if it is of an older format, and lists the records that
// are wrong. Then it runs a look at the data. An error means that the file cannot be used at all.
func (c *Copy) Check(look func(*Tx)) (problems []string, err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if fault := recover(); fault != nil {
			err = damaged(c.source, fault)
		}
	}()
	if err := c.checkStructure(); err != nil {
		return nil, err
	}
	db, format, err := c.schema.openFile(c.path(dataFile), true)
	if err != nil {
		return nil, renamed{err, c.path(dataFile), c.source}
	}
	defer db.Close()
	if format < c.schema.Format() {
		if err := c.schema.migrate(db, format); err != nil {
			return nil, fmt.Errorf("upgrade a copy of %s from format %d: %w", c.source, format, err)
		}
	}
	err = db.View(func(bolt *bbolt.Tx) error {
		tx := newTx(bolt, &c.schema)
		problems = tx.problems()
		look(tx)
		return nil
	})
	return problems, err
}

// renamed is an error that names the file that was copied, and not the copy.
type renamed struct {
	error
	copy, source string
}

func (r renamed) Error() string { return strings.ReplaceAll(r.error.Error(), r.copy, r.source) }
func (r renamed) Unwrap() error { return r.error }

func (tx *Tx) problems() (problems []string) {
	if len(tx.Secret()) == 0 {
		problems = append(problems, "the secret is missing")
	}
	for _, kind := range tx.schema.kinds() {
		if kind.Check == nil {
			continue
		}
		for key, value := range tx.Scan(kind.Bucket, nil) {
			if err := kind.check(tx, key, value); err != nil {
				problems = append(problems, err.Error())
			}
		}
	}
	return problems
}

func (k Kind) check(tx *Tx, key, value []byte) (err error) {
	defer func() {
		if recover() != nil { // a key or value too short for its kind
			err = fmt.Errorf("the record %x in %s is malformed", key, k.Bucket)
		}
	}()
	return k.Check(tx, key, value)
}
