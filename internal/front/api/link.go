package api

import (
	"cmp"
	"context"

	"example.com/pegsol/notation"
)

// LocalAddr is where pegsol serves the page. It is a fixed port, because a browser keeps saved games by port.
const LocalAddr = "127.0.0.1:7433"

// A LinkReply answers "link".
type LinkReply struct {
	Link string `json:"link"`
	Notes
}

// NewLinkReply links to a game on a site, which is by default the one that pegsol serves.
func NewLinkReply(read notation.Replay, site string) (*LinkReply, error) {
	link, err := notation.WriteLink(read.Game, cmp.Or(site, "http://"+LocalAddr))
	return &LinkReply{Link: link, Notes: Notes{Remarks: read.Remarks}}, err
}

func (Engine) link(_ context.Context, r Request) (Reply, error) {
	read, err := r.input().Read()
	if err != nil {
		return nil, err
	}
	return NewLinkReply(read, r.Site)
}
