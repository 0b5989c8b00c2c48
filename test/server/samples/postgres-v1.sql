CREATE TABLE public.holdpoint_events (
    thread_id text NOT NULL,
    seq bigint NOT NULL,
    type text NOT NULL,
    event text NOT NULL,
    delta_lengths text
);
CREATE TABLE public.holdpoint_migrations (
    version integer NOT NULL
);
CREATE TABLE public.holdpoint_runs (
    thread_id text NOT NULL,
    id text NOT NULL,
    user_id text NOT NULL,
    answers_run_id text,
    fingerprint text NOT NULL,
    opening text NOT NULL,
    extras text NOT NULL,
    after_seq bigint NOT NULL
);
CREATE TABLE public.holdpoint_threads (
    id text NOT NULL,
    owner_id text NOT NULL,
    title text DEFAULT ''::text NOT NULL,
    updated_at bigint DEFAULT 0 NOT NULL,
    last_seq bigint DEFAULT 0 NOT NULL,
    cleared_seq bigint DEFAULT 0 NOT NULL,
    waiting integer DEFAULT 0 NOT NULL,
    wakes_at bigint,
    run_id text,
    lease text,
    lease_until bigint,
    cancelling integer DEFAULT 0 NOT NULL
);
INSERT INTO public.holdpoint_events VALUES ('words', 1, 'RUN_STARTED', '{"type":"RUN_STARTED","threadId":"words","runId":"r1","protocolVersion":"1.0","timestamp":1798194921958,"input":{"threadId":"words","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Count"}],"tools":[],"context":[]}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('words', 2, 'TEXT_MESSAGE_START', '{"type":"TEXT_MESSAGE_START","role":"assistant","messageId":"m"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('words', 6, 'TEXT_MESSAGE_END', '{"type":"TEXT_MESSAGE_END","messageId":"m"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('words', 7, 'RUN_FINISHED', '{"type":"RUN_FINISHED","threadId":"words","runId":"r1"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('words', 5, 'TEXT_MESSAGE_CONTENT', '{"type":"TEXT_MESSAGE_CONTENT","messageId":"m","delta":"One two three."}', '4,4,6');
INSERT INTO public.holdpoint_events VALUES ('settled', 1, 'RUN_STARTED', '{"type":"RUN_STARTED","threadId":"settled","runId":"r1","protocolVersion":"1.0","timestamp":1798194922039,"input":{"threadId":"settled","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Refund"}],"tools":[],"context":[]}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('settled', 2, 'TOOL_CALL_START', '{"type":"TOOL_CALL_START","toolCallId":"c1","toolCallName":"refund"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('settled', 3, 'TOOL_CALL_ARGS', '{"type":"TOOL_CALL_ARGS","toolCallId":"c1","delta":"{\"amount\":5}"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('settled', 4, 'TOOL_CALL_END', '{"type":"TOOL_CALL_END","toolCallId":"c1"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('settled', 5, 'RUN_FINISHED', '{"type":"RUN_FINISHED","threadId":"settled","runId":"r1","outcome":{"type":"interrupt","interrupts":[{"id":"c1","reason":"tool_call","toolCallId":"c1","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]}}]}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('settled', 6, 'RUN_STARTED', '{"type":"RUN_STARTED","threadId":"settled","runId":"063c9921-3d81-4726-876a-1409cfb06474","parentRunId":"r1","protocolVersion":"1.0","timestamp":1798194922097,"input":{"threadId":"settled","runId":"063c9921-3d81-4726-876a-1409cfb06474","parentRunId":"r1","protocolVersion":"1.0","messages":[],"tools":[],"context":[],"resume":[{"interruptId":"c1","status":"resolved","payload":{"approved":true}}]},"metadata":{"holdpoint":{"answers":[{"interruptId":"c1","by":"ann","at":"2026-12-25T10:35:22.097Z"}]}}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('settled', 7, 'TOOL_CALL_RESULT', '{"type":"TOOL_CALL_RESULT","messageId":"6f15ed41-fa04-41be-a605-8fe0e47d8551","toolCallId":"c1","content":"{\"refunded\":true}"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('settled', 8, 'TEXT_MESSAGE_START', '{"type":"TEXT_MESSAGE_START","messageId":"5a625780-6c4e-47c4-8c32-cc5ee5669300","role":"assistant"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('settled', 9, 'TEXT_MESSAGE_CONTENT', '{"type":"TEXT_MESSAGE_CONTENT","messageId":"5a625780-6c4e-47c4-8c32-cc5ee5669300","delta":"Done."}', NULL);
INSERT INTO public.holdpoint_events VALUES ('settled', 10, 'TEXT_MESSAGE_END', '{"type":"TEXT_MESSAGE_END","messageId":"5a625780-6c4e-47c4-8c32-cc5ee5669300"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('settled', 11, 'RUN_FINISHED', '{"type":"RUN_FINISHED","threadId":"settled","runId":"063c9921-3d81-4726-876a-1409cfb06474"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('paused', 1, 'RUN_STARTED', '{"type":"RUN_STARTED","threadId":"paused","runId":"r1","protocolVersion":"1.0","timestamp":1798194922142,"input":{"threadId":"paused","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Refund"}],"tools":[],"context":[]}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('paused', 2, 'TOOL_CALL_START', '{"type":"TOOL_CALL_START","toolCallId":"c1","toolCallName":"refund"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('paused', 3, 'TOOL_CALL_ARGS', '{"type":"TOOL_CALL_ARGS","toolCallId":"c1","delta":"{\"amount\":5}"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('paused', 4, 'TOOL_CALL_END', '{"type":"TOOL_CALL_END","toolCallId":"c1"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('paused', 5, 'RUN_FINISHED', '{"type":"RUN_FINISHED","threadId":"paused","runId":"r1","outcome":{"type":"interrupt","interrupts":[{"id":"c1","reason":"tool_call","toolCallId":"c1","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]}}]}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('sleeping', 1, 'RUN_STARTED', '{"type":"RUN_STARTED","threadId":"sleeping","runId":"r1","protocolVersion":"1.0","timestamp":1798194922269,"input":{"threadId":"sleeping","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Wait"}],"tools":[],"context":[]}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('sleeping', 2, 'RUN_FINISHED', '{"type":"RUN_FINISHED","threadId":"sleeping","runId":"r1","metadata":{"holdpoint":{"wakesAt":"2100-01-01T00:00:00.000Z"}}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('crashed', 1, 'RUN_STARTED', '{"type":"RUN_STARTED","threadId":"crashed","runId":"r1","protocolVersion":"1.0","timestamp":1798194922317,"input":{"threadId":"crashed","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Go"}],"tools":[],"context":[]}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('crashed', 2, 'TEXT_MESSAGE_START', '{"type":"TEXT_MESSAGE_START","role":"assistant","messageId":"m"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('crashed', 3, 'TEXT_MESSAGE_CONTENT', '{"type":"TEXT_MESSAGE_CONTENT","messageId":"m","delta":"Half"}', NULL);
INSERT INTO public.holdpoint_migrations VALUES (1);
INSERT INTO public.holdpoint_runs VALUES ('words', 'r1', 'ann', NULL, '-SqkZjGtrmkTBLX-Uhc0ZTMt_zLD1lM1Fp6KI7NUHc4', '{"type":"RUN_STARTED","threadId":"words","runId":"r1","protocolVersion":"1.0","timestamp":1798194921958,"input":{"threadId":"words","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Count"}],"tools":[],"context":[]}}', '{"tools":[],"context":[],"forwardedProps":{}}', 0);
INSERT INTO public.holdpoint_runs VALUES ('settled', 'r1', 'ann', NULL, 't9_Xup7qMZWU7Ze9y6RwDNroZqglTwVdeIrnRrWgAMo', '{"type":"RUN_STARTED","threadId":"settled","runId":"r1","protocolVersion":"1.0","timestamp":1798194922039,"input":{"threadId":"settled","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Refund"}],"tools":[],"context":[]}}', '{"tools":[],"context":[],"forwardedProps":{}}', 0);
INSERT INTO public.holdpoint_runs VALUES ('settled', '063c9921-3d81-4726-876a-1409cfb06474', 'ann', 'r1', 't6JMyJ_O7N-qq0ouAyKa18___5odY44nvYffDP0L8CQ', '{"type":"RUN_STARTED","threadId":"settled","runId":"063c9921-3d81-4726-876a-1409cfb06474","parentRunId":"r1","protocolVersion":"1.0","timestamp":1798194922097,"input":{"threadId":"settled","runId":"063c9921-3d81-4726-876a-1409cfb06474","parentRunId":"r1","protocolVersion":"1.0","messages":[],"tools":[],"context":[],"resume":[{"interruptId":"c1","status":"resolved","payload":{"approved":true}}]},"metadata":{"holdpoint":{"answers":[{"interruptId":"c1","by":"ann","at":"2026-12-25T10:35:22.097Z"}]}}}', '{"tools":[],"context":[],"forwardedProps":{}}', 5);
INSERT INTO public.holdpoint_runs VALUES ('paused', 'r1', 'ann', NULL, '-g4Zl5g418n4UAgBeV9f0s9yFXB0sbChtnape-ie3dg', '{"type":"RUN_STARTED","threadId":"paused","runId":"r1","protocolVersion":"1.0","timestamp":1798194922142,"input":{"threadId":"paused","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Refund"}],"tools":[],"context":[]}}', '{"tools":[],"context":[],"forwardedProps":{"tenant":"acme"}}', 0);
INSERT INTO public.holdpoint_runs VALUES ('sleeping', 'r1', 'ann', NULL, '4kLTnd_rIhXptG1rnXGkWjXTf6mX6BTilaANCLjgf-s', '{"type":"RUN_STARTED","threadId":"sleeping","runId":"r1","protocolVersion":"1.0","timestamp":1798194922269,"input":{"threadId":"sleeping","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Wait"}],"tools":[],"context":[]}}', '{"tools":[],"context":[],"forwardedProps":{}}', 0);
INSERT INTO public.holdpoint_runs VALUES ('crashed', 'r1', 'ann', NULL, 'zQpePRM-ggP2hG6cZMCmXm9JRNEuayP-kLgDBNxX8pE', '{"type":"RUN_STARTED","threadId":"crashed","runId":"r1","protocolVersion":"1.0","timestamp":1798194922317,"input":{"threadId":"crashed","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Go"}],"tools":[],"context":[]}}', '{"tools":[],"context":[],"forwardedProps":{}}', 0);
INSERT INTO public.holdpoint_threads VALUES ('words', 'ann', 'Count', 1798194921968, 7, 0, 0, NULL, 'r1', NULL, NULL, 0);
INSERT INTO public.holdpoint_threads VALUES ('settled', 'ann', 'Refund', 1798194922108, 11, 0, 0, NULL, '063c9921-3d81-4726-876a-1409cfb06474', NULL, NULL, 0);
INSERT INTO public.holdpoint_threads VALUES ('paused', 'ann', 'Lamp', 1798194922170, 5, 0, 1, NULL, 'r1', NULL, NULL, 0);
INSERT INTO public.holdpoint_threads VALUES ('deleted', 'ann', '', 1798194922220, 6, 6, 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.holdpoint_threads VALUES ('sleeping', 'ann', 'Wait', 1798194922277, 2, 0, 0, 4102444800000, 'r1', NULL, NULL, 0);
INSERT INTO public.holdpoint_threads VALUES ('crashed', 'ann', 'Go', 1798194922320, 3, 0, 0, NULL, 'r1', 'b3d254c5-1c0c-4a4d-97a6-5d5b2f9e9e11', 1798194932319, 0);
ALTER TABLE ONLY public.holdpoint_events
    ADD CONSTRAINT holdpoint_events_pkey PRIMARY KEY (thread_id, seq);
ALTER TABLE ONLY public.holdpoint_migrations
    ADD CONSTRAINT holdpoint_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.holdpoint_runs
    ADD CONSTRAINT holdpoint_runs_pkey PRIMARY KEY (thread_id, id);
ALTER TABLE ONLY public.holdpoint_threads
    ADD CONSTRAINT holdpoint_threads_pkey PRIMARY KEY (id);
CREATE INDEX holdpoint_runs_id ON public.holdpoint_runs USING btree (id);
CREATE INDEX holdpoint_threads_inbox ON public.holdpoint_threads USING btree (updated_at, id) WHERE (waiting > 0);
CREATE INDEX holdpoint_threads_lease ON public.holdpoint_threads USING btree (lease) WHERE (lease IS NOT NULL);
CREATE INDEX holdpoint_threads_owner ON public.holdpoint_threads USING btree (owner_id, updated_at, id);
CREATE INDEX holdpoint_threads_wake ON public.holdpoint_threads USING btree (wakes_at) WHERE (wakes_at IS NOT NULL);
