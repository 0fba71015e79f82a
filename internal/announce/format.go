package announce

import (
	"encoding/json"
	"regexp"
	"strings"

	"porthole/config"
	"porthole/internal/answer"
)

// longestText is far within what each service takes, even when escaped.
const longestText = 600

// Every service makes links of what looks like an address, and has no switch against it. So the marks that
// make mentions, links and emoji are changed for ones that only look like them, or are parted from what follows.
var (
	lookalikes = strings.NewReplacer("@", "＠", "<", "‹", ">", "›", "#", "＃", "。", "․", "．", "․", "｡", "․")
	withinWord = strings.NewReplacer(".", "․", ":", ": ")
	markdown   = regexp.MustCompile("[\\\\*_~`|\\[\\]()-]")
)

func defuse(text string) string {
	letters := []rune(answer.Tidy(text))
	words := strings.Fields(lookalikes.Replace(string(letters[:min(len(letters), longestText)])))
	for i, word := range words {
		last := len(word) - 1
		words[i] = withinWord.Replace(word[:last]) + word[last:]
	}
	return strings.Join(words, " ")
}

// body gives what is posted to a service, and its type.
func body(format config.WebhookFormat, message Message) (contentType string, data []byte) {
	const suppressEmbeds = 1 << 2
	text, link := defuse(message.Text), ""
	if message.Link != "" {
		link = " " + message.Link
	}
	var payload any
	switch format {
	case config.Ntfy:
		return "text/plain; charset=utf-8", []byte(text + link)
	case config.Slack:
		payload = map[string]any{"text": strings.ReplaceAll(text+link, "&", "&amp;"), "mrkdwn": false, "unfurl_links": false, "unfurl_media": false}
	case config.Discord:
		payload = map[string]any{"content": markdown.ReplaceAllString(text, `\$0`) + link, "allowed_mentions": map[string]any{"parse": []string{}}, "flags": suppressEmbeds}
	}
	data, _ = json.Marshal(payload)
	return "application/json", data
}
