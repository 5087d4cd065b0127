package wire

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"pratishat/app/engine"
)

func TestLongListsArriveWhole(t *testing.T) {
	const count = 2*itemsPerBatch + 1
	link := "https://a.example" + strings.Repeat("/a", count) + "?" + strings.Repeat("b=<&", count) + "#" + strings.Repeat("c=1&", count)
	result := engine.Run(engine.Request{Op: "inspect", Input: engine.Text(link)})
	var got, want any
	if err := json.Unmarshal(marshal(result), &want); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(marshalResult(&result), &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("the result differs in batches (%v)", err)
	}
}
