//go:build linux

package main

import (
	"fmt"
	"slices"
	"time"
)

func percentile(samples []time.Duration, percent int) time.Duration {
	slices.Sort(samples)
	return samples[(len(samples)-1)*percent/100]
}

func timed(step func()) func() time.Duration {
	return func() time.Duration {
		began := time.Now()
		step()
		return time.Since(began)
	}
}

// afterRest times a step that finds the data file closed, as a person's does, being seconds after their last.
func afterRest(step func()) func() time.Duration {
	return func() time.Duration {
		time.Sleep(10 * time.Millisecond)
		return timed(step)()
	}
}

// medians times two things turn about, so that both meet the same noise.
func medians(rounds int, one, other func() time.Duration) (oneMedian, otherMedian time.Duration) {
	var ones, others []time.Duration
	for range rounds {
		ones, others = append(ones, one()), append(others, other())
	}
	return percentile(ones, 50), percentile(others, 50)
}

func times(measured, baseline time.Duration) string {
	return fmt.Sprintf("%s (%.2f times)", short(measured), float64(measured)/float64(baseline))
}

func short(d time.Duration) string {
	if d < time.Millisecond {
		return fmt.Sprintf("%d µs", d.Microseconds())
	}
	return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
}
