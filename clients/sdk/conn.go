package sdk

import "google.golang.org/grpc"

// Conn returns the connection itself, for a proxy that carries other people's calls. It adds no token and repeats nothing.
func (c *Client) Conn() grpc.ClientConnInterface { return c.conn.grpc }
