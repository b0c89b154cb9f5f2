package bounded

import (
	"bytes"
	"errors"
	"runtime"
	"testing"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/apipb"
	"google.golang.org/protobuf/types/known/fieldmaskpb"
	"google.golang.org/protobuf/types/known/sourcecontextpb"
)

var apiType = new(apipb.Api).ProtoReflect().Descriptor()

func encode(message proto.Message) []byte {
	encoded, _ := proto.Marshal(message)
	return encoded
}

func liveBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestWeightIsWithinHalfOfWhatDecodingKeeps(t *testing.T) {
	for _, item := range []proto.Message{&apipb.Api{Methods: []*apipb.Method{{}}}, &fieldmaskpb.FieldMask{Paths: []string{""}}} {
		encoded, decoded := bytes.Repeat(encode(item), 20_000), item.ProtoReflect().New().Interface()
		before, weight := liveBytes(), 0
		err := Unmarshal(encoded, decoded, func(w int) error { weight = w; return nil })
		if kept := liveBytes() - before; err != nil || weight < kept*2/3 || weight > kept*3/2 {
			t.Errorf("a list of %v weighs %d, and keeps %d: %v", item, weight, kept, err)
		}
		runtime.KeepAlive(decoded)
		runtime.KeepAlive(encoded)
	}
}

func TestARefusedRequestIsNotDecoded(t *testing.T) {
	var api apipb.Api
	one, full := encode(&apipb.Api{Methods: []*apipb.Method{{}}}), errors.New("full")
	for want, err := range map[error]error{
		ErrTooHeavy: Unmarshal(bytes.Repeat(one, 500_000), &api, nil),
		full:        Unmarshal(one, &api, func(int) error { return full }),
	} {
		if !errors.Is(err, want) || len(api.Methods) > 0 {
			t.Errorf("got %v and %d methods, want %v and none", err, len(api.Methods), want)
		}
	}
	if err := UnmarshalJSON([]byte(`{"methods":[`+string(bytes.Repeat([]byte("{},"), 300_000))+`{}]}`), &api, nil); !errors.Is(err, ErrTooHeavy) {
		t.Errorf("JSON gets %v", err)
	}
}

func TestAbridgeDropsOnlyWhatIsLarge(t *testing.T) {
	long := string(make([]byte, 100))
	whole := &apipb.Api{
		Name: "kept", Version: long, Methods: make([]*apipb.Method, 60), Mixins: []*apipb.Mixin{{Name: "kept"}},
		SourceContext: &sourcecontextpb.SourceContext{FileName: long},
	}
	for levels, context := range []*sourcecontextpb.SourceContext{nil, {}} {
		got, want := &apipb.Api{}, &apipb.Api{Name: "kept", Mixins: whole.Mixins, SourceContext: context}
		if err := proto.Unmarshal(Abridge(apiType, encode(whole), 50, levels), got); err != nil || !proto.Equal(got, want) {
			t.Errorf("with %d levels: got %v, %v", levels, got, err)
		}
	}
}

// FuzzWeigh checks that the weight covers all that the decoder makes, and that abridging keeps a message well formed.
func FuzzWeigh(f *testing.F) {
	f.Add(encode(&apipb.Api{Name: "name", Methods: []*apipb.Method{{Name: "a"}, {}}, SourceContext: &sourcecontextpb.SourceContext{FileName: "a long name"}}))
	f.Add([]byte{0x12, 0, 0x12, 0xff})
	f.Add([]byte{0x13, 0x12, 0, 0x14, 0x12, 0})
	f.Fuzz(func(t *testing.T, encoded []byte) {
		var api apipb.Api
		weight, err := Weight(apiType, encoded), proto.Unmarshal(encoded, &api)
		if made := len(api.Methods) + len(api.Options) + len(api.Mixins); weight < (made-1)*messageBytes {
			t.Errorf("%d messages weigh %d", made, weight)
		}
		if abridged := Abridge(apiType, encoded, 8, 1); err == nil && proto.Unmarshal(abridged, &api) != nil {
			t.Errorf("%x is malformed", abridged)
		}
	})
}
