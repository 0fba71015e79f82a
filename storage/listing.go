package storage

// EachAccount hands over every player, oldest first. It reads a step at a time, so that a long list holds no caller up.
func (s *Store) EachAccount(visit func(Account)) error {
	for next := []byte{}; next != nil; {
		err := s.View(func(tx *Tx) error {
			var keys [][]byte
			keys, next = tx.someKeys(accountsBucket, nil, next)
			for _, key := range keys {
				account, err := getJSON[Account](tx, accountsBucket, key)
				if err != nil {
					return err
				}
				visit(account)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}
