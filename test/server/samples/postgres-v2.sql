CREATE TABLE public.holdpoint_agent_state (
    thread_id text NOT NULL,
    state text NOT NULL
);
CREATE TABLE public.holdpoint_decisions (
    id text NOT NULL,
    thread_id text NOT NULL,
    owner_id text NOT NULL,
    decided_at bigint NOT NULL,
    "position" integer NOT NULL,
    interrupt text NOT NULL
);
CREATE TABLE public.holdpoint_due_pauses (
    thread_id text NOT NULL,
    due_at bigint NOT NULL
);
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
CREATE TABLE public.holdpoint_notices (
    id text NOT NULL,
    thread_id text NOT NULL,
    callback text NOT NULL,
    item text NOT NULL,
    held_until bigint NOT NULL
);
CREATE TABLE public.holdpoint_remembered (
    thread_id text NOT NULL,
    tool_digest text NOT NULL,
    given_at bigint NOT NULL,
    record text NOT NULL
);
CREATE TABLE public.holdpoint_runs (
    thread_id text NOT NULL,
    id text NOT NULL,
    user_id text NOT NULL,
    answers_run_id text,
    fingerprint text NOT NULL,
    opening text NOT NULL,
    extras text NOT NULL,
    after_seq bigint NOT NULL,
    compact_after bigint,
    checkpoint_version integer,
    checkpoint_messages integer,
    checkpoint_sum text,
    checkpoint text,
    tools_digest text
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
    cancelling integer DEFAULT 0 NOT NULL,
    bytes bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.holdpoint_tools (
    thread_id text NOT NULL,
    digest text NOT NULL,
    tools text NOT NULL
);
CREATE TABLE public.holdpoint_unaudited_threads (
    thread_id text NOT NULL
);
INSERT INTO public.holdpoint_agent_state VALUES ('votes', '{"step":1}');
INSERT INTO public.holdpoint_decisions VALUES ('n8iyxbN-T3H7RQ1rc2KCqBrdcKD_k68vtOXxfStyfk8', 'deleted', 'ann', 1798288231671, 0, '{"id":"5@fac639ad-1441-4581-be44-2295f0886c2e","reason":"tool_call","toolCallId":"5@fac639ad-1441-4581-be44-2295f0886c2e","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]},"key":"r1/5@fac639ad-1441-4581-be44-2295f0886c2e","runId":"r1","source":"agent","toolName":"wire","input":{"amount":5},"kind":"approval","canEdit":true,"messageId":"5@fac639ad-1441-4581-be44-2295f0886c2e","status":"resolved","answer":{"status":"resolved","payload":{"approved":true},"by":"ann","at":"2026-12-26T12:30:31.671Z"},"settledBy":{"rule":"result","runId":"e70b1ccb-ab56-43f4-bdb5-3f213e772b5b"}}');
INSERT INTO public.holdpoint_decisions VALUES ('UqKCln0ltpHMp-Kjln469cItxII1IiviIzTiuovgS6Q', 'remembered', 'ann', 1798288232068, 0, '{"id":"10@db034be3-12a1-4545-83a3-14c6feb58fb7","reason":"tool_call","toolCallId":"10@db034be3-12a1-4545-83a3-14c6feb58fb7","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]},"key":"r1/10@db034be3-12a1-4545-83a3-14c6feb58fb7","runId":"r1","source":"agent","toolName":"wire","input":{"amount":10},"kind":"approval","canEdit":true,"canRemember":true,"messageId":"10@db034be3-12a1-4545-83a3-14c6feb58fb7","status":"resolved","answer":{"status":"resolved","payload":{"approved":true},"by":"ann","at":"2026-12-26T12:30:32.068Z"},"settledBy":{"rule":"result","runId":"b0251e43-a4b5-46dc-842a-1c306f1d176d"}}');
INSERT INTO public.holdpoint_decisions VALUES ('KLPOV8nwKMGohB3HP_UqMnOVLOk4KlNvqOv1fmEseXk', 'dismissed', 'ann', 1798288232304, 0, '{"id":"15@1e31b264-a5d0-45f6-98d2-ac8e32199675","reason":"tool_call","toolCallId":"15@1e31b264-a5d0-45f6-98d2-ac8e32199675","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]},"key":"r1/15@1e31b264-a5d0-45f6-98d2-ac8e32199675","runId":"r1","source":"agent","toolName":"wire","input":{"amount":15},"kind":"approval","canEdit":true,"dismissed":{"by":"ann","at":"2026-12-26T12:30:32.304Z"},"messageId":"15@1e31b264-a5d0-45f6-98d2-ac8e32199675","status":"superseded"}');
INSERT INTO public.holdpoint_due_pauses VALUES ('deadline', 1798291832852);
INSERT INTO public.holdpoint_events VALUES ('remembered', 1, 'RUN_STARTED', '{"type":"RUN_STARTED","threadId":"remembered","runId":"r1","protocolVersion":"1.0","timestamp":1798288231893,"input":{"threadId":"remembered","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"10"}],"tools":[],"context":[]}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('remembered', 2, 'TOOL_CALL_START', '{"type":"TOOL_CALL_START","toolCallId":"10@db034be3-12a1-4545-83a3-14c6feb58fb7","toolCallName":"wire"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('remembered', 3, 'TOOL_CALL_ARGS', '{"type":"TOOL_CALL_ARGS","toolCallId":"10@db034be3-12a1-4545-83a3-14c6feb58fb7","delta":"{\"amount\":10}"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('remembered', 4, 'TOOL_CALL_END', '{"type":"TOOL_CALL_END","toolCallId":"10@db034be3-12a1-4545-83a3-14c6feb58fb7"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('remembered', 5, 'CUSTOM', '{"type":"CUSTOM","name":"holdpoint.approval","value":{"kind":"approval","key":"r1/10@db034be3-12a1-4545-83a3-14c6feb58fb7","card":{"canRemember":true},"terms":{},"id":"f547696c-7b22-4936-a4cd-9198dc6b1528"}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('remembered', 6, 'RUN_FINISHED', '{"type":"RUN_FINISHED","threadId":"remembered","runId":"r1","outcome":{"type":"interrupt","interrupts":[{"id":"10@db034be3-12a1-4545-83a3-14c6feb58fb7","reason":"tool_call","toolCallId":"10@db034be3-12a1-4545-83a3-14c6feb58fb7","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]}}]}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('remembered', 7, 'CUSTOM', '{"type":"CUSTOM","name":"holdpoint.approval","value":{"kind":"approval","key":"r1/10@db034be3-12a1-4545-83a3-14c6feb58fb7","card":{"canRemember":true},"answer":{"status":"resolved","payload":{"approved":true},"by":"ann","at":"2026-12-26T12:30:32.068Z"},"terms":{},"id":"4bc3d6f6-d79c-44f8-a47e-35c108d7f0eb"}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('remembered', 8, 'CUSTOM', '{"type":"CUSTOM","name":"holdpoint.remembered","value":{"kind":"remembered","toolNames":["wire"],"id":"316d6446-7255-4306-a0c2-44208ab3fac8"}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('remembered', 9, 'RUN_STARTED', '{"type":"RUN_STARTED","threadId":"remembered","runId":"b0251e43-a4b5-46dc-842a-1c306f1d176d","parentRunId":"r1","protocolVersion":"1.0","timestamp":1798288232102,"input":{"threadId":"remembered","runId":"b0251e43-a4b5-46dc-842a-1c306f1d176d","parentRunId":"r1","protocolVersion":"1.0","messages":[],"tools":[],"context":[],"resume":[{"interruptId":"10@db034be3-12a1-4545-83a3-14c6feb58fb7","status":"resolved","payload":{"approved":true}}]},"metadata":{"holdpoint":{"answers":[{"interruptId":"10@db034be3-12a1-4545-83a3-14c6feb58fb7","by":"ann","at":"2026-12-26T12:30:32.068Z"}],"approvals":[{"key":"r1/10@db034be3-12a1-4545-83a3-14c6feb58fb7","card":{"canRemember":true},"terms":{}}],"delegated":true}}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('remembered', 10, 'TOOL_CALL_RESULT', '{"type":"TOOL_CALL_RESULT","messageId":"2379c66d-e099-436f-bd84-89f4c11b4712","toolCallId":"10@db034be3-12a1-4545-83a3-14c6feb58fb7","content":"{\"wired\":true}"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('remembered', 11, 'TEXT_MESSAGE_START', '{"type":"TEXT_MESSAGE_START","messageId":"05dafbd6-377c-414d-b612-24ecbb4e414b","role":"assistant"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('remembered', 12, 'TEXT_MESSAGE_CONTENT', '{"type":"TEXT_MESSAGE_CONTENT","messageId":"05dafbd6-377c-414d-b612-24ecbb4e414b","delta":"Done."}', NULL);
INSERT INTO public.holdpoint_events VALUES ('remembered', 13, 'TEXT_MESSAGE_END', '{"type":"TEXT_MESSAGE_END","messageId":"05dafbd6-377c-414d-b612-24ecbb4e414b"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('remembered', 14, 'RUN_FINISHED', '{"type":"RUN_FINISHED","threadId":"remembered","runId":"b0251e43-a4b5-46dc-842a-1c306f1d176d"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('dismissed', 1, 'RUN_STARTED', '{"type":"RUN_STARTED","threadId":"dismissed","runId":"r1","protocolVersion":"1.0","timestamp":1798288232186,"input":{"threadId":"dismissed","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"15"}],"tools":[],"context":[]}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('dismissed', 2, 'TOOL_CALL_START', '{"type":"TOOL_CALL_START","toolCallId":"15@1e31b264-a5d0-45f6-98d2-ac8e32199675","toolCallName":"wire"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('dismissed', 3, 'TOOL_CALL_ARGS', '{"type":"TOOL_CALL_ARGS","toolCallId":"15@1e31b264-a5d0-45f6-98d2-ac8e32199675","delta":"{\"amount\":15}"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('dismissed', 4, 'TOOL_CALL_END', '{"type":"TOOL_CALL_END","toolCallId":"15@1e31b264-a5d0-45f6-98d2-ac8e32199675"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('dismissed', 5, 'CUSTOM', '{"type":"CUSTOM","name":"holdpoint.approval","value":{"kind":"approval","key":"r1/15@1e31b264-a5d0-45f6-98d2-ac8e32199675","card":{},"terms":{},"id":"38b443ca-a15a-4bdb-a8d5-62c4c1a6ce78"}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('dismissed', 6, 'RUN_FINISHED', '{"type":"RUN_FINISHED","threadId":"dismissed","runId":"r1","outcome":{"type":"interrupt","interrupts":[{"id":"15@1e31b264-a5d0-45f6-98d2-ac8e32199675","reason":"tool_call","toolCallId":"15@1e31b264-a5d0-45f6-98d2-ac8e32199675","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]}}]}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('dismissed', 7, 'CUSTOM', '{"type":"CUSTOM","name":"holdpoint.approval","value":{"kind":"approval","key":"r1/15@1e31b264-a5d0-45f6-98d2-ac8e32199675","card":{"dismissed":{"by":"ann","at":"2026-12-26T12:30:32.304Z"}},"terms":{},"id":"b3e8f80b-b153-41d6-99e0-91cfaa0e2a3e"}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('dismissed', 8, 'CUSTOM', '{"type":"CUSTOM","name":"holdpoint.dismiss","value":{"kind":"dismiss","key":"r1/15@1e31b264-a5d0-45f6-98d2-ac8e32199675","id":"de41f70e-8d5b-4b1e-b1f7-4ac56f486249"}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('votes', 1, 'RUN_STARTED', '{"type":"RUN_STARTED","threadId":"votes","runId":"r1","protocolVersion":"1.0","timestamp":1798288232362,"input":{"threadId":"votes","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"20000"}],"tools":[],"context":[]}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('votes', 2, 'TOOL_CALL_START', '{"type":"TOOL_CALL_START","toolCallId":"20000@3190e5b4-51d1-4302-a787-23f6f522300d","toolCallName":"wire"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('votes', 3, 'TOOL_CALL_ARGS', '{"type":"TOOL_CALL_ARGS","toolCallId":"20000@3190e5b4-51d1-4302-a787-23f6f522300d","delta":"{\"amount\":20000}"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('votes', 4, 'TOOL_CALL_END', '{"type":"TOOL_CALL_END","toolCallId":"20000@3190e5b4-51d1-4302-a787-23f6f522300d"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('votes', 5, 'CUSTOM', '{"type":"CUSTOM","name":"holdpoint.approval","value":{"kind":"approval","key":"r1/20000@3190e5b4-51d1-4302-a787-23f6f522300d","card":{"required":2,"votes":[]},"terms":{},"id":"4cb463ff-73e3-475d-804e-c790acc39ebd"}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('votes', 6, 'RUN_FINISHED', '{"type":"RUN_FINISHED","threadId":"votes","runId":"r1","outcome":{"type":"interrupt","interrupts":[{"id":"20000@3190e5b4-51d1-4302-a787-23f6f522300d","reason":"tool_call","toolCallId":"20000@3190e5b4-51d1-4302-a787-23f6f522300d","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]}}]}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('votes', 7, 'CUSTOM', '{"type":"CUSTOM","name":"holdpoint.approval","value":{"kind":"approval","key":"r1/20000@3190e5b4-51d1-4302-a787-23f6f522300d","card":{"required":2,"votes":[{"by":"max","at":"2026-12-26T12:30:32.570Z"}]},"terms":{"votedFor":{"approved":true}},"id":"9afe4825-f9a0-41a0-abf3-7339dd8b5bdc"}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('votes', 8, 'CUSTOM', '{"type":"CUSTOM","name":"holdpoint.approval","value":{"kind":"approval","key":"r1/20000@3190e5b4-51d1-4302-a787-23f6f522300d","card":{"required":2,"votes":[{"by":"mia","at":"2026-12-26T12:30:32.625Z"}],"edits":[{"by":"mia","at":"2026-12-26T12:30:32.625Z","input":{"amount":15000},"clearedVotes":[{"by":"max","at":"2026-12-26T12:30:32.570Z"}]}]},"terms":{"votedFor":{"approved":true,"editedArgs":{"amount":15000}}},"id":"6fd42c0d-49a7-4327-8894-6ec77de76d48"}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('kept', 1, 'RUN_STARTED', '{"type":"RUN_STARTED","threadId":"kept","runId":"r1","protocolVersion":"1.0","timestamp":1798288232666,"input":{"threadId":"kept","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"20 30"}],"tools":[],"context":[]}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('kept', 2, 'TOOL_CALL_START', '{"type":"TOOL_CALL_START","toolCallId":"20@426ad054-df48-4a4d-b670-5f493b6212ed","toolCallName":"wire"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('kept', 3, 'TOOL_CALL_ARGS', '{"type":"TOOL_CALL_ARGS","toolCallId":"20@426ad054-df48-4a4d-b670-5f493b6212ed","delta":"{\"amount\":20}"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('kept', 4, 'TOOL_CALL_END', '{"type":"TOOL_CALL_END","toolCallId":"20@426ad054-df48-4a4d-b670-5f493b6212ed"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('kept', 5, 'TOOL_CALL_START', '{"type":"TOOL_CALL_START","toolCallId":"30@4688aa07-8754-48e5-b019-a4d00f798a5e","toolCallName":"wire"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('kept', 6, 'TOOL_CALL_ARGS', '{"type":"TOOL_CALL_ARGS","toolCallId":"30@4688aa07-8754-48e5-b019-a4d00f798a5e","delta":"{\"amount\":30}"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('kept', 7, 'TOOL_CALL_END', '{"type":"TOOL_CALL_END","toolCallId":"30@4688aa07-8754-48e5-b019-a4d00f798a5e"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('kept', 8, 'CUSTOM', '{"type":"CUSTOM","name":"holdpoint.approval","value":{"kind":"approval","key":"r1/20@426ad054-df48-4a4d-b670-5f493b6212ed","card":{},"terms":{},"id":"3ccd1e62-ea21-4a36-a57d-0098e5977061"}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('kept', 9, 'CUSTOM', '{"type":"CUSTOM","name":"holdpoint.approval","value":{"kind":"approval","key":"r1/30@4688aa07-8754-48e5-b019-a4d00f798a5e","card":{},"terms":{},"id":"89261afa-14d1-4bcd-a76e-04441719d121"}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('kept', 10, 'RUN_FINISHED', '{"type":"RUN_FINISHED","threadId":"kept","runId":"r1","outcome":{"type":"interrupt","interrupts":[{"id":"20@426ad054-df48-4a4d-b670-5f493b6212ed","reason":"tool_call","toolCallId":"20@426ad054-df48-4a4d-b670-5f493b6212ed","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]}},{"id":"30@4688aa07-8754-48e5-b019-a4d00f798a5e","reason":"tool_call","toolCallId":"30@4688aa07-8754-48e5-b019-a4d00f798a5e","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]}}]}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('kept', 11, 'CUSTOM', '{"type":"CUSTOM","name":"holdpoint.approval","value":{"kind":"approval","key":"r1/20@426ad054-df48-4a4d-b670-5f493b6212ed","card":{},"answer":{"status":"resolved","payload":{"approved":true},"by":"ann","at":"2026-12-26T12:30:32.788Z"},"terms":{},"id":"0f0505f8-bdee-45e7-8cfc-a3944d6aaecb"}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('deadline', 1, 'RUN_STARTED', '{"type":"RUN_STARTED","threadId":"deadline","runId":"r1","protocolVersion":"1.0","timestamp":1798288232832,"input":{"threadId":"deadline","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"40"}],"tools":[],"context":[]}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('deadline', 2, 'TOOL_CALL_START', '{"type":"TOOL_CALL_START","toolCallId":"40@05e0e10c-412f-4974-9b9e-d3f99bc248c1","toolCallName":"wire"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('deadline', 3, 'TOOL_CALL_ARGS', '{"type":"TOOL_CALL_ARGS","toolCallId":"40@05e0e10c-412f-4974-9b9e-d3f99bc248c1","delta":"{\"amount\":40}"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('deadline', 4, 'TOOL_CALL_END', '{"type":"TOOL_CALL_END","toolCallId":"40@05e0e10c-412f-4974-9b9e-d3f99bc248c1"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('deadline', 5, 'CUSTOM', '{"type":"CUSTOM","name":"holdpoint.approval","value":{"kind":"approval","key":"r1/40@05e0e10c-412f-4974-9b9e-d3f99bc248c1","card":{"expiresAt":"2026-12-26T13:30:32.852Z"},"terms":{"onExpiry":"reject"},"id":"67ab6c31-748c-443d-9399-c1b8a53c81a0"}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('deadline', 6, 'RUN_FINISHED', '{"type":"RUN_FINISHED","threadId":"deadline","runId":"r1","outcome":{"type":"interrupt","interrupts":[{"id":"40@05e0e10c-412f-4974-9b9e-d3f99bc248c1","reason":"tool_call","toolCallId":"40@05e0e10c-412f-4974-9b9e-d3f99bc248c1","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]}}]}}', NULL);
INSERT INTO public.holdpoint_migrations VALUES (1);
INSERT INTO public.holdpoint_migrations VALUES (2);
INSERT INTO public.holdpoint_notices VALUES ('fe100666-3afc-41a3-bc82-c54eb756dd66', 'kept', 'onInterrupt', '{"threadId":"kept","threadTitle":"20 30","ownerId":"ann","interrupt":{"id":"20@426ad054-df48-4a4d-b670-5f493b6212ed","reason":"tool_call","toolCallId":"20@426ad054-df48-4a4d-b670-5f493b6212ed","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]},"key":"r1/20@426ad054-df48-4a4d-b670-5f493b6212ed","runId":"r1","source":"agent","toolName":"wire","input":{"amount":20},"kind":"approval","canEdit":true,"messageId":"20@426ad054-df48-4a4d-b670-5f493b6212ed","status":"pending"}}', 1798288245938);
INSERT INTO public.holdpoint_notices VALUES ('60188dff-4712-4e2b-aee0-4eb2edf99e26', 'kept', 'onInterrupt', '{"threadId":"kept","threadTitle":"20 30","ownerId":"ann","interrupt":{"id":"30@4688aa07-8754-48e5-b019-a4d00f798a5e","reason":"tool_call","toolCallId":"30@4688aa07-8754-48e5-b019-a4d00f798a5e","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]},"key":"r1/30@4688aa07-8754-48e5-b019-a4d00f798a5e","runId":"r1","source":"agent","toolName":"wire","input":{"amount":30},"kind":"approval","canEdit":true,"messageId":"30@4688aa07-8754-48e5-b019-a4d00f798a5e","status":"pending"}}', 1798288245938);
INSERT INTO public.holdpoint_remembered VALUES ('remembered', '6xnOxSwQr3Xx0ugi1KSA1KEWvNWrzdFGJdG-b6Yac_w', 1798288232070, '{"toolName":"wire","by":"ann","interrupt":{"id":"10@db034be3-12a1-4545-83a3-14c6feb58fb7","reason":"tool_call","toolCallId":"10@db034be3-12a1-4545-83a3-14c6feb58fb7","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]},"key":"r1/10@db034be3-12a1-4545-83a3-14c6feb58fb7","runId":"r1","source":"agent","toolName":"wire","input":{"amount":10},"kind":"approval","canEdit":true,"canRemember":true,"messageId":"10@db034be3-12a1-4545-83a3-14c6feb58fb7","status":"pending"}}');
INSERT INTO public.holdpoint_runs VALUES ('kept', 'r1', 'ann', NULL, 'maY8ev_twwUEV0ZLO__ru3x09mQlVwo9QwqZ5k_Ul6k', '{"type":"RUN_STARTED","threadId":"kept","runId":"r1","protocolVersion":"1.0","timestamp":1798288232666,"input":{"threadId":"kept","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"20 30"}],"tools":[],"context":[]}}', '{"context":[],"forwardedProps":{}}', 0, NULL, 1, 0, NULL, NULL, 'XrZpfgoByaa65OMZewxeYIaGsNax2yyixHcTBqfDQLA');
INSERT INTO public.holdpoint_runs VALUES ('remembered', 'r1', 'ann', NULL, 'o2O05Bmj8RQ8r9ZZtcO9VaBlj34H8v2koInAQtv-CCA', '{"type":"RUN_STARTED","threadId":"remembered","runId":"r1","protocolVersion":"1.0","timestamp":1798288231893,"input":{"threadId":"remembered","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"10"}],"tools":[],"context":[]}}', '{"context":[],"forwardedProps":{}}', 0, NULL, 1, 0, NULL, NULL, 'XrZpfgoByaa65OMZewxeYIaGsNax2yyixHcTBqfDQLA');
INSERT INTO public.holdpoint_runs VALUES ('remembered', 'b0251e43-a4b5-46dc-842a-1c306f1d176d', 'ann', 'r1', '', '{"type":"RUN_STARTED","threadId":"remembered","runId":"b0251e43-a4b5-46dc-842a-1c306f1d176d","parentRunId":"r1","protocolVersion":"1.0","timestamp":1798288232102,"input":{"threadId":"remembered","runId":"b0251e43-a4b5-46dc-842a-1c306f1d176d","parentRunId":"r1","protocolVersion":"1.0","messages":[],"tools":[],"context":[],"resume":[{"interruptId":"10@db034be3-12a1-4545-83a3-14c6feb58fb7","status":"resolved","payload":{"approved":true}}]},"metadata":{"holdpoint":{"answers":[{"interruptId":"10@db034be3-12a1-4545-83a3-14c6feb58fb7","by":"ann","at":"2026-12-26T12:30:32.068Z"}],"approvals":[{"key":"r1/10@db034be3-12a1-4545-83a3-14c6feb58fb7","card":{"canRemember":true},"terms":{}}],"delegated":true}}}', '{"context":[],"forwardedProps":{}}', 8, NULL, 1, 2, 'Bt3w07PpUoUWqBp-', '{"remembered":["wire"]}', 'XrZpfgoByaa65OMZewxeYIaGsNax2yyixHcTBqfDQLA');
INSERT INTO public.holdpoint_runs VALUES ('dismissed', 'r1', 'ann', NULL, 'S_dbte0MZ5GYFbXqCQ_rkT-dq7tsYZjt_rKciEFei3Q', '{"type":"RUN_STARTED","threadId":"dismissed","runId":"r1","protocolVersion":"1.0","timestamp":1798288232186,"input":{"threadId":"dismissed","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"15"}],"tools":[],"context":[]}}', '{"context":[],"forwardedProps":{}}', 0, NULL, 1, 0, NULL, NULL, 'XrZpfgoByaa65OMZewxeYIaGsNax2yyixHcTBqfDQLA');
INSERT INTO public.holdpoint_runs VALUES ('votes', 'r1', 'ann', NULL, 'BbkMu8GKxXNX4sbDd0ztlWqFv2D-U3FWlEDsuACjCr8', '{"type":"RUN_STARTED","threadId":"votes","runId":"r1","protocolVersion":"1.0","timestamp":1798288232362,"input":{"threadId":"votes","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"20000"}],"tools":[],"context":[]}}', '{"context":[],"forwardedProps":{}}', 0, NULL, 1, 0, NULL, NULL, 'XrZpfgoByaa65OMZewxeYIaGsNax2yyixHcTBqfDQLA');
INSERT INTO public.holdpoint_runs VALUES ('deadline', 'r1', 'ann', NULL, '23Y3whS1MEdSBSPqDoZTGy_7qGFNhFJ_FiOSaKlKWGA', '{"type":"RUN_STARTED","threadId":"deadline","runId":"r1","protocolVersion":"1.0","timestamp":1798288232832,"input":{"threadId":"deadline","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"40"}],"tools":[],"context":[]}}', '{"context":[],"forwardedProps":{}}', 0, NULL, 1, 0, NULL, NULL, 'XrZpfgoByaa65OMZewxeYIaGsNax2yyixHcTBqfDQLA');
INSERT INTO public.holdpoint_threads VALUES ('deleted', 'ann', '', 1798288231750, 14, 14, 0, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO public.holdpoint_threads VALUES ('remembered', 'ann', '10', 1798288232122, 14, 0, 0, NULL, 'b0251e43-a4b5-46dc-842a-1c306f1d176d', NULL, NULL, 0, 2950);
INSERT INTO public.holdpoint_threads VALUES ('dismissed', 'ann', '15', 1798288232210, 8, 0, 0, NULL, 'r1', NULL, NULL, 0, 1620);
INSERT INTO public.holdpoint_threads VALUES ('votes', 'ann', '20000', 1798288232401, 8, 0, 1, NULL, 'r1', NULL, NULL, 0, 1990);
INSERT INTO public.holdpoint_threads VALUES ('kept', 'ann', '20 30', 1798288232694, 11, 0, 1, NULL, 'r1', NULL, NULL, 0, 2252);
INSERT INTO public.holdpoint_threads VALUES ('deadline', 'ann', '40', 1798288232852, 6, 0, 1, NULL, 'r1', NULL, NULL, 0, 1263);
INSERT INTO public.holdpoint_tools VALUES ('remembered', 'XrZpfgoByaa65OMZewxeYIaGsNax2yyixHcTBqfDQLA', '[{"name":"locate","description":"Finds the user"}]');
INSERT INTO public.holdpoint_tools VALUES ('dismissed', 'XrZpfgoByaa65OMZewxeYIaGsNax2yyixHcTBqfDQLA', '[{"name":"locate","description":"Finds the user"}]');
INSERT INTO public.holdpoint_tools VALUES ('votes', 'XrZpfgoByaa65OMZewxeYIaGsNax2yyixHcTBqfDQLA', '[{"name":"locate","description":"Finds the user"}]');
INSERT INTO public.holdpoint_tools VALUES ('kept', 'XrZpfgoByaa65OMZewxeYIaGsNax2yyixHcTBqfDQLA', '[{"name":"locate","description":"Finds the user"}]');
INSERT INTO public.holdpoint_tools VALUES ('deadline', 'XrZpfgoByaa65OMZewxeYIaGsNax2yyixHcTBqfDQLA', '[{"name":"locate","description":"Finds the user"}]');
ALTER TABLE ONLY public.holdpoint_agent_state
    ADD CONSTRAINT holdpoint_agent_state_pkey PRIMARY KEY (thread_id);
ALTER TABLE ONLY public.holdpoint_decisions
    ADD CONSTRAINT holdpoint_decisions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.holdpoint_due_pauses
    ADD CONSTRAINT holdpoint_due_pauses_pkey PRIMARY KEY (thread_id);
ALTER TABLE ONLY public.holdpoint_events
    ADD CONSTRAINT holdpoint_events_pkey PRIMARY KEY (thread_id, seq);
ALTER TABLE ONLY public.holdpoint_migrations
    ADD CONSTRAINT holdpoint_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.holdpoint_notices
    ADD CONSTRAINT holdpoint_notices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.holdpoint_remembered
    ADD CONSTRAINT holdpoint_remembered_pkey PRIMARY KEY (thread_id, tool_digest);
ALTER TABLE ONLY public.holdpoint_runs
    ADD CONSTRAINT holdpoint_runs_pkey PRIMARY KEY (thread_id, id);
ALTER TABLE ONLY public.holdpoint_threads
    ADD CONSTRAINT holdpoint_threads_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.holdpoint_tools
    ADD CONSTRAINT holdpoint_tools_pkey PRIMARY KEY (thread_id, digest);
ALTER TABLE ONLY public.holdpoint_unaudited_threads
    ADD CONSTRAINT holdpoint_unaudited_threads_pkey PRIMARY KEY (thread_id);
CREATE INDEX holdpoint_decisions_owner ON public.holdpoint_decisions USING btree (owner_id, decided_at);
CREATE INDEX holdpoint_decisions_thread ON public.holdpoint_decisions USING btree (thread_id);
CREATE INDEX holdpoint_decisions_time ON public.holdpoint_decisions USING btree (decided_at, "position", id);
CREATE INDEX holdpoint_due_pauses_at ON public.holdpoint_due_pauses USING btree (due_at);
CREATE INDEX holdpoint_runs_compact ON public.holdpoint_runs USING btree (compact_after) WHERE (compact_after IS NOT NULL);
CREATE INDEX holdpoint_runs_id ON public.holdpoint_runs USING btree (id);
CREATE INDEX holdpoint_runs_order ON public.holdpoint_runs USING btree (thread_id, after_seq);
CREATE INDEX holdpoint_threads_inbox ON public.holdpoint_threads USING btree (updated_at, id) WHERE (waiting > 0);
CREATE INDEX holdpoint_threads_lease ON public.holdpoint_threads USING btree (lease) WHERE (lease IS NOT NULL);
CREATE INDEX holdpoint_threads_owner ON public.holdpoint_threads USING btree (owner_id, updated_at, id);
CREATE INDEX holdpoint_threads_wake ON public.holdpoint_threads USING btree (wakes_at) WHERE (wakes_at IS NOT NULL);
