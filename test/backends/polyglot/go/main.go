// An agent written with the AG-UI Go SDK's own types and SSE writer. The SDK has no agent loop, so this
// is the smallest one: ask the model, pause on its calls, and run those that the resume approves.
package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"slices"
	"strings"

	"github.com/ag-ui-protocol/ag-ui/sdks/community/go/pkg/core/events"
	"github.com/ag-ui-protocol/ag-ui/sdks/community/go/pkg/core/types"
	"github.com/ag-ui-protocol/ag-ui/sdks/community/go/pkg/encoding/sse"
)

type object = map[string]any

var answerSchema = object{
	"type": "object",
	"properties": object{
		"approved":   object{"type": "boolean"},
		"reason":     object{"type": "string"},
		"editedArgs": object{"type": "object"},
	},
	"required": []string{"approved"},
}

func main() {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("http://%s\n", listener.Addr())
	http.HandleFunc("POST /agent", run)
	go http.Serve(listener, nil)
	// The test closes standard input when it ends.
	io.Copy(io.Discard, os.Stdin)
}

func run(response http.ResponseWriter, request *http.Request) {
	var input types.RunAgentInput
	if err := json.NewDecoder(request.Body).Decode(&input); err != nil {
		http.Error(response, err.Error(), http.StatusBadRequest)
		return
	}
	response.Header().Set("content-type", "text/event-stream")
	writer := sse.NewSSEWriter()
	emit := func(event events.Event) { writer.WriteEvent(request.Context(), response, event) }

	emit(events.NewRunStartedEvent(input.ThreadID, input.RunID))
	prompt, err := settleCalls(input, emit)
	if err != nil {
		// Without this code, a client would take the error for a refusal of the answer.
		emit(events.NewRunErrorEvent(err.Error(), events.WithErrorCode("outcome-unknown")))
		return
	}
	interrupts, err := streamReply(prompt, emit)
	if err != nil {
		emit(events.NewRunErrorEvent(err.Error()))
		return
	}
	outcome := events.WithSuccessOutcome()
	if len(interrupts) > 0 {
		outcome = events.WithInterruptOutcome(interrupts)
	}
	emit(events.NewRunFinishedEventWithOptions(input.ThreadID, input.RunID, outcome))
}

// settleCalls gives each call that the resume answers its result, and returns the model's prompt.
func settleCalls(input types.RunAgentInput, emit func(events.Event)) ([]object, error) {
	var prompt []object
	for _, message := range input.Messages {
		prompt = append(prompt, object{
			"role": message.Role, "content": message.Content,
			"tool_calls": message.ToolCalls, "tool_call_id": message.ToolCallID,
		})
		for _, call := range message.ToolCalls {
			at := slices.IndexFunc(input.Resume, func(entry types.ResumeEntry) bool { return entry.InterruptID == call.ID })
			hasResult := slices.ContainsFunc(input.Messages, func(other types.Message) bool { return other.ToolCallID == call.ID })
			if at < 0 || hasResult {
				continue
			}
			result, err := resultOf(call, input.Resume[at])
			if err != nil {
				return nil, err
			}
			emit(events.NewToolCallResultEvent(events.GenerateMessageID(), call.ID, result))
			prompt = append(prompt, object{"role": "tool", "tool_call_id": call.ID, "content": result})
		}
	}
	return prompt, nil
}

func resultOf(call types.ToolCall, entry types.ResumeEntry) (string, error) {
	answer, _ := entry.Payload.(object)
	if entry.Status != types.ResumeStatusResolved || answer["approved"] != true {
		reason, _ := answer["reason"].(string)
		return "Declined. " + reason, nil
	}
	var arguments any = json.RawMessage(call.Function.Arguments)
	if edited, ok := answer["editedArgs"]; ok {
		arguments = edited
	}
	body, err := post("/send", arguments)
	return string(body), err
}

// streamReply passes on each piece that the model sends, so several events share a millisecond and an SSE id.
func streamReply(prompt []object, emit func(events.Event)) ([]types.Interrupt, error) {
	body, err := post("/chat/completions", object{"messages": prompt})
	if err != nil {
		return nil, err
	}
	messageID := events.GenerateMessageID()
	var interrupts []types.Interrupt
	emit(events.NewTextMessageStartEvent(messageID, events.WithRole("assistant")))
	for lines := bufio.NewScanner(bytes.NewReader(body)); lines.Scan(); {
		var chunk struct {
			Choices [1]struct {
				Delta struct {
					Content   string
					ToolCalls []types.ToolCall `json:"tool_calls"`
				}
			}
		}
		if json.Unmarshal([]byte(strings.TrimPrefix(lines.Text(), "data: ")), &chunk) != nil {
			continue
		}
		delta := chunk.Choices[0].Delta
		if delta.Content != "" {
			emit(events.NewTextMessageContentEvent(messageID, delta.Content))
		}
		for _, call := range delta.ToolCalls {
			if call.ID == "" {
				emit(events.NewToolCallArgsEvent(interrupts[len(interrupts)-1].ID, call.Function.Arguments))
				continue
			}
			emit(events.NewToolCallStartEvent(call.ID, call.Function.Name, events.WithParentMessageID(messageID)))
			interrupts = append(interrupts, types.Interrupt{
				ID: call.ID, Reason: "tool_call", ToolCallID: call.ID, ResponseSchema: answerSchema,
			})
		}
	}
	for _, interrupt := range interrupts {
		emit(events.NewToolCallEndEvent(interrupt.ID))
	}
	emit(events.NewTextMessageEndEvent(messageID))
	return interrupts, nil
}

func post(path string, value any) ([]byte, error) {
	request, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	response, err := http.Post(os.Getenv("SCRIPTED_WORLD_URL")+path, "application/json", bytes.NewReader(request))
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = errors.New(string(body))
	}
	return body, err
}
