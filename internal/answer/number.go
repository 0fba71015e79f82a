package answer

import (
	"errors"
	"regexp"
	"strings"

	"porthole/ansi"
	"porthole/games"
)

var (
	// looseSign and looseSuffix match "- 5", "$ 500" and "2 k".
	looseSign   = regexp.MustCompile(`^([-+$]+) `)
	looseSuffix = regexp.MustCompile(`(?i)^(\S*\d) (k)( |$)`)
	// spacedThousands matches "1 000", which could as well be two answers.
	spacedThousands = regexp.MustCompile(`^\S*\d,? 0\d\d\b`)
)

func number(prompt games.Prompt, line string) (n int64, rest string, err error) {
	if line == "" {
		return 0, "", games.Refuse("%s", numberAdvice(prompt))
	}
	if strings.Contains(line, " ") {
		if line = withSign(prompt, line); spacedThousands.MatchString(line) {
			return 0, "", games.Refuse("Is that one number or two? Type thousands without a space, as in 1,000.")
		}
	}
	word, rest, _ := strings.Cut(line, " ")
	if rest != "" {
		word = strings.TrimSuffix(word, ",")
	}
	switch strings.ToLower(word) {
	case "min":
		return prompt.Min, rest, nil
	case "-all", "-max", "-a":
		if prompt.Min <= 0 {
			return prompt.Min, rest, nil
		}
	}
	n, err = games.ParseAmount(word, prompt.Max)
	if refusal, ok := errors.AsType[*games.Refusal](err); ok {
		return 0, "", games.Refuse("%s %s", refusal.Reason, numberAdvice(prompt))
	}
	switch {
	case err != nil:
		return 0, "", err
	case n > prompt.Max:
		return 0, "", games.Refuse("%d is too many. %s", n, numberAdvice(prompt))
	case n < prompt.Min:
		return 0, "", games.Refuse("%d is too low. %s", n, numberAdvice(prompt))
	}
	return n, rest, nil
}

// withSign joins a number to what belongs to it. Where a prompt goes below zero, "sell" is a minus sign;
// otherwise the prompt's own "buy" or "sell" may be said back to it.
func withSign(prompt games.Prompt, line string) string {
	if verb, amount, _ := strings.Cut(line, " "); prompt.Min < 0 && strings.EqualFold(verb, "sell") {
		line = "-" + amount
	} else if startsWith(prompt.Text, verb+" ") && (strings.EqualFold(verb, "buy") || strings.EqualFold(verb, "sell")) {
		line = amount
	}
	return looseSuffix.ReplaceAllString(looseSign.ReplaceAllString(line, "$1"), "$1$2$3")
}

func numberAdvice(prompt games.Prompt) ansi.Text {
	switch {
	case prompt.Min == prompt.Max:
		return ansi.Say("Only {key:%d} will do now.", prompt.Min)
	case prompt.Min < 0:
		return ansi.Say("Type a number from {key:%d} to {key:%d}, or {key:min} or {key:max}.", prompt.Min, prompt.Max)
	}
	return ansi.Say("Type a number from {key:%d} to {key:%d}, or {key:max}.", prompt.Min, prompt.Max)
}
