package sdk

import (
	"google.golang.org/grpc"
	"google.golang.org/grpc/connectivity"
)

// Conn returns the connection itself, for a proxy that carries other people's calls. It adds no token and repeats nothing.
func (c *Client) Conn() grpc.ClientConnInterface { return c.conn.grpc }

// Connected reports whether the connection is up just now. If it is not, the next call makes a new one.
func (c *Client) Connected() bool { return c.conn.grpc.GetState() == connectivity.Ready }
