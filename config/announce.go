package config

import (
	"errors"
	"net/url"
	"strings"
)

// Announce is where news for those who are not on is sent.
type Announce struct {
	Webhook Webhook       `toml:"webhook"`
	Format  WebhookFormat `toml:"format"`
}

// Webhook is an address that is also a secret, or empty for none.
type Webhook string

// UnmarshalText never repeats the address, as its error may be logged.
func (w *Webhook) UnmarshalText(text []byte) error {
	*w = Webhook(strings.TrimSpace(string(text)))
	if address, err := url.Parse(string(*w)); *w != "" && (err != nil || (address.Scheme != "http" && address.Scheme != "https") || address.Host == "") {
		return errors.New("this is not a webhook's address; copy the whole of it, from https://")
	}
	return nil
}

// WebhookFormat is the service that a [Webhook] belongs to.
type WebhookFormat string

// The services.
const (
	Discord WebhookFormat = "discord"
	Slack   WebhookFormat = "slack"
	Ntfy    WebhookFormat = "ntfy"
)

// UnmarshalText reads "discord", "slack" or "ntfy".
func (f *WebhookFormat) UnmarshalText(text []byte) error {
	return oneOf(f, text, string(Discord), string(Slack), string(Ntfy))
}
