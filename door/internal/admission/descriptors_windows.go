package admission

// descriptorLimit stands in for a limit that Windows does not have.
func descriptorLimit() int { return 1 << 16 }
