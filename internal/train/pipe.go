package train

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"slices"

	"google.golang.org/protobuf/proto"

	trainv1 "github.com/feltwire/feltwire/gen/feltwire/train/v1"
)

const (
	maxRequestBytes = 1 << 20
	lengthBytes     = 4
)

// Pipe returns a stream of messages that each follow their length.
func Pipe(in io.Reader, out io.Writer) Stream {
	return &pipe{in: bufio.NewReaderSize(in, 64<<10), out: out}
}

type pipe struct {
	in     *bufio.Reader
	out    io.Writer
	buffer []byte
}

func (p *pipe) Recv() (*trainv1.TrainRequest, error) {
	if err := p.read(lengthBytes); err != nil {
		return nil, err
	}
	length := binary.LittleEndian.Uint32(p.buffer)
	if length > maxRequestBytes {
		return nil, fmt.Errorf("a request is at most %d bytes, but the input's next four give a length of %d", maxRequestBytes, length)
	}
	if p.read(int(length)) != nil {
		return nil, fmt.Errorf("the input ends within a request of %d bytes", length)
	}
	request := new(trainv1.TrainRequest)
	if err := proto.Unmarshal(p.buffer, request); err != nil {
		return nil, fmt.Errorf("the input is no TrainRequest: %w", err)
	}
	return request, nil
}

func (p *pipe) read(n int) error {
	p.buffer = slices.Grow(p.buffer[:0], n)[:n]
	_, err := io.ReadFull(p.in, p.buffer)
	return err
}

func (p *pipe) Send(response *trainv1.TrainResponse) (err error) {
	if p.buffer, err = (proto.MarshalOptions{}).MarshalAppend(append(p.buffer[:0], make([]byte, lengthBytes)...), response); err != nil {
		return err
	}
	binary.LittleEndian.PutUint32(p.buffer, uint32(len(p.buffer)-lengthBytes))
	_, err = p.out.Write(p.buffer)
	return err
}
