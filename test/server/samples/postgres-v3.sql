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
CREATE TABLE public.holdpoint_folds (
    thread_id text NOT NULL,
    seq bigint NOT NULL,
    piece integer NOT NULL,
    is_last integer NOT NULL,
    version text NOT NULL,
    checksum text NOT NULL,
    data text NOT NULL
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
INSERT INTO public.holdpoint_events VALUES ('t', 1, 'RUN_STARTED', '{"type":"RUN_STARTED","threadId":"t","runId":"r1","protocolVersion":"1.0","timestamp":1798321174363,"input":{"threadId":"t","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Refund"}],"tools":[],"context":[]}}', NULL);
INSERT INTO public.holdpoint_events VALUES ('t', 2, 'TOOL_CALL_START', '{"type":"TOOL_CALL_START","toolCallId":"c1","toolCallName":"refund"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('t', 3, 'TOOL_CALL_ARGS', '{"type":"TOOL_CALL_ARGS","toolCallId":"c1","delta":"{\"amount\":5}"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('t', 4, 'TOOL_CALL_END', '{"type":"TOOL_CALL_END","toolCallId":"c1"}', NULL);
INSERT INTO public.holdpoint_events VALUES ('t', 5, 'RUN_FINISHED', '{"type":"RUN_FINISHED","threadId":"t","runId":"r1","outcome":{"type":"interrupt","interrupts":[{"id":"c1","reason":"tool_call","toolCallId":"c1","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"}},"required":["approved"]}}]}}', NULL);
INSERT INTO public.holdpoint_folds VALUES ('t', 5, 0, 1, 'of an earlier release', '9vw-6X5MDHUbOssD', '{"shapes":[["id","order","details","continuations","runsShowing","raised","answered","calls","started","ending","lost","hasOutput","pendingToolCallIds","branch","stateBefore","index","view","touched","resent","startedAt","lastText"],[],["wire","calls","run","view","index","touched","given","unsent","createdAt"],["wire","calls","run","view","index","touched","createdAt"],["question","run","call","after","attempts","notes"],["progress","failure"],["id","name","args","message","run","streaming","textBefore","parser","occurrence"],["id","role","content"],["id","role"],["kind","id","reason","toolCallId","responseSchema","key","runId","source","toolName","input","canEdit"],["type","properties","required"],["amount"],["approved","reason"],["type"]],"kinds":[-2,-3,-1,0,-1,-1,1,-1,-2,-1,-3,-3,-3,-1,2,3,-1,4,-1,1,-1,5,-1,-1,6,7,-1,8,-1,9,-1,-1,10,11,12,-1,13,13],"slots":[21,"maxDepth",-258,"state",1,"runs",2,"transcript",4,"calls",6,"branches",7,"interrupts",8,"queue",25,"live",26,"diagnostics",27,"latest",28,"failure",-1,"errorsOutsideRuns",-2,"wakesAt",-1,"hasOlder",false,"needsOlder",false,"remembered",29,"rememberedHere",-1,"ownTurn",-1,"consented",-1,"earlyResults",30,1,"value",31,1,"listed",3,1,"drafts",32,2,"list",5,"calls",33,1,"drafts",34,0,1,"current",16,5,"open",35,"openInBrowser",36,"settled",9,"dismissed",37,"nextExpiry",["Infinity"],1,"drafts",38,1,"r1",28,1,28,2,"u1",39,"c1",40,2,39,40,0,0,2,"messages",41,"started",true,0,1,"r1/c1",42,0,1,"r1/c1",43,1,"c1",42,0,1,42,0,0,0,0,"r1",-2,44,45,46,47,45,48,true,"paused",-1,-1,-1,16,31,-2,-1,true,-1,["1798321174363"],-1,0,0,1,28,1,"c1",49,2,39,40,1,42,0,0,0,50,51,28,-1,-2,true,true,false,"2026-12-26T21:39:34.363Z",52,53,28,-1,-3,true,"2026-12-26T21:39:34.363Z",0,54,28,49,"c1",55,-1,1,42,0,56,45,1,42,1,49,"c1","refund","{\"amount\":5}",40,28,-1,-2,-1,42,"u1","user","Refund",0,"c1","assistant",1,49,"approval","c1","tool_call","c1",57,"r1/c1","r1","agent","refund",58,false,0,1,28,"object",59,60,-7,61,62,1,"approved","boolean","string"]}');
INSERT INTO public.holdpoint_migrations VALUES (1);
INSERT INTO public.holdpoint_migrations VALUES (2);
INSERT INTO public.holdpoint_migrations VALUES (3);
INSERT INTO public.holdpoint_runs VALUES ('t', 'r1', 'ann', NULL, 'Qi-NAhW_XlKDQCq1zx5Gb8pvcUbkgdp66aJPTxacyes', '{"type":"RUN_STARTED","threadId":"t","runId":"r1","protocolVersion":"1.0","timestamp":1798321174363,"input":{"threadId":"t","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Refund"}],"tools":[],"context":[]}}', '{"tools":[],"context":[],"forwardedProps":{}}', 0, NULL, 1, 0, NULL, NULL, NULL);
INSERT INTO public.holdpoint_threads VALUES ('t', 'ann', 'Refund', 1798321174369, 5, 0, 1, NULL, 'r1', NULL, NULL, 0, 746);
ALTER TABLE ONLY public.holdpoint_agent_state
    ADD CONSTRAINT holdpoint_agent_state_pkey PRIMARY KEY (thread_id);
ALTER TABLE ONLY public.holdpoint_decisions
    ADD CONSTRAINT holdpoint_decisions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.holdpoint_due_pauses
    ADD CONSTRAINT holdpoint_due_pauses_pkey PRIMARY KEY (thread_id);
ALTER TABLE ONLY public.holdpoint_events
    ADD CONSTRAINT holdpoint_events_pkey PRIMARY KEY (thread_id, seq);
ALTER TABLE ONLY public.holdpoint_folds
    ADD CONSTRAINT holdpoint_folds_pkey PRIMARY KEY (thread_id, seq, piece);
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
