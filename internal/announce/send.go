package announce

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"slices"
	"strconv"
	"time"

	"porthole/config"
	"porthole/storage"
)

const (
	sendTime = 10 * time.Second
	// gap is Slack's pace, and within the others'.
	gap       = time.Second
	mostTries = 4
)

// client follows no redirect, which would turn the post into a get.
var client = &http.Client{Timeout: sendTime, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// SendNext sends one message, if one waits and the service's pace allows. It gives when to call it again, or zero if nothing waits.
func SendNext(ctx context.Context, store *storage.Store, to config.Announce, log *slog.Logger) (again time.Time, err error) {
	var message *Message
	err = store.Update(func(tx *storage.Tx) error {
		message, again = take(tx, time.Now())
		return nil
	})
	if message == nil || err != nil {
		return again, err
	}
	got := post(ctx, to, *message)
	message.Tries++
	retry := got.refused && message.Tries < mostTries
	if retry {
		got.wait = max(got.wait, gap<<(message.Tries-1))
	} else if got.trouble != "" {
		log.Warn("announcement not sent", "cause", got.trouble, "cure", "check webhook and format under [announce]")
	}
	again = time.Now().Add(min(max(got.wait, gap), staleAfter))
	return again, store.Update(func(tx *storage.Tx) error {
		change(tx, func(box *outbox) {
			if box.NotBefore = again.UTC(); retry {
				box.Messages = slices.Insert(box.Messages, 0, *message)
			}
		})
		return nil
	})
}

// outcome is what came of a post.
type outcome struct {
	// trouble never holds the address or the reply, which may repeat it.
	trouble string
	// refused says that the message surely did not arrive, and may if it is sent again.
	refused bool
	wait    time.Duration
}

func post(ctx context.Context, to config.Announce, message Message) outcome {
	contentType, data := body(to.Format, message)
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, string(to.Webhook), bytes.NewReader(data))
	if err != nil {
		return outcome{trouble: "the address cannot be used"}
	}
	request.Header.Set("Content-Type", contentType)
	response, err := client.Do(request)
	if failed, ok := errors.AsType[*net.OpError](err); ok && failed.Op == "dial" {
		return outcome{trouble: "the service cannot be reached", refused: true}
	} else if err != nil {
		return outcome{trouble: "the service gave no answer in time, or its certificate is not trusted"}
	}
	defer response.Body.Close()
	got := outcome{wait: askedWait(response)}
	if status := response.StatusCode; status/100 != 2 {
		// A gateway that timed out may have passed the message on.
		got.trouble, got.refused = "the service answered "+strconv.Itoa(status), status == http.StatusTooManyRequests || (status/100 == 5 && status != http.StatusGatewayTimeout)
	}
	return got
}

// askedWait is how long the service wants to be left alone, in whichever way it says so.
func askedWait(response *http.Response) time.Duration {
	const longestReply = 4 << 10
	seconds := func(header string) float64 {
		count, _ := strconv.ParseFloat(response.Header.Get(header), 64)
		return count
	}
	var reply struct {
		RetryAfter float64 `json:"retry_after"`
	}
	_ = json.NewDecoder(io.LimitReader(response.Body, longestReply)).Decode(&reply)
	wait := max(seconds("Retry-After"), reply.RetryAfter)
	if date, err := http.ParseTime(response.Header.Get("Retry-After")); err == nil {
		wait = max(wait, time.Until(date).Seconds())
	}
	if response.Header.Get("X-RateLimit-Remaining") == "0" {
		wait = max(wait, seconds("X-RateLimit-Reset-After"))
	}
	return time.Duration(min(wait, staleAfter.Seconds()) * float64(time.Second))
}
