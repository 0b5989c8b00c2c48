BEGIN TRANSACTION;
CREATE TABLE holdpoint_agent_state (thread_id TEXT PRIMARY KEY, state TEXT NOT NULL);
CREATE TABLE holdpoint_decisions (
      id TEXT PRIMARY KEY,
      thread_id TEXT NOT NULL,
      owner_id TEXT NOT NULL,
      decided_at BIGINT NOT NULL,
      position INTEGER NOT NULL,
      interrupt TEXT NOT NULL
    );
CREATE TABLE holdpoint_due_pauses (thread_id TEXT PRIMARY KEY, due_at BIGINT NOT NULL);
CREATE TABLE holdpoint_events (
      thread_id TEXT NOT NULL,
      seq BIGINT NOT NULL,
      type TEXT NOT NULL,
      event TEXT NOT NULL,
      delta_lengths TEXT,
      PRIMARY KEY (thread_id, seq)
    );
INSERT INTO "holdpoint_events" VALUES('t',1,'RUN_STARTED','{"type":"RUN_STARTED","threadId":"t","runId":"r1","protocolVersion":"1.0","timestamp":1798321172654,"input":{"threadId":"t","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Refund"}],"tools":[],"context":[]}}',NULL);
INSERT INTO "holdpoint_events" VALUES('t',2,'TOOL_CALL_START','{"type":"TOOL_CALL_START","toolCallId":"c1","toolCallName":"refund"}',NULL);
INSERT INTO "holdpoint_events" VALUES('t',3,'TOOL_CALL_ARGS','{"type":"TOOL_CALL_ARGS","toolCallId":"c1","delta":"{\"amount\":5}"}',NULL);
INSERT INTO "holdpoint_events" VALUES('t',4,'TOOL_CALL_END','{"type":"TOOL_CALL_END","toolCallId":"c1"}',NULL);
INSERT INTO "holdpoint_events" VALUES('t',5,'RUN_FINISHED','{"type":"RUN_FINISHED","threadId":"t","runId":"r1","outcome":{"type":"interrupt","interrupts":[{"id":"c1","reason":"tool_call","toolCallId":"c1","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"}},"required":["approved"]}}]}}',NULL);
CREATE TABLE holdpoint_folds (
      thread_id TEXT NOT NULL,
      seq BIGINT NOT NULL,
      piece INTEGER NOT NULL,
      is_last INTEGER NOT NULL,
      version TEXT NOT NULL,
      checksum TEXT NOT NULL,
      data TEXT NOT NULL,
      PRIMARY KEY (thread_id, seq, piece)
    );
INSERT INTO "holdpoint_folds" VALUES('t',5,0,1,'of an earlier release','Htfv3D_yh1iY9oOC','{"shapes":[["id","order","details","continuations","runsShowing","raised","answered","calls","started","ending","lost","hasOutput","pendingToolCallIds","branch","stateBefore","index","view","touched","resent","startedAt","lastText"],[],["wire","calls","run","view","index","touched","given","unsent","createdAt"],["wire","calls","run","view","index","touched","createdAt"],["question","run","call","after","attempts","notes"],["progress","failure"],["id","name","args","message","run","streaming","textBefore","parser","occurrence"],["id","role","content"],["id","role"],["kind","id","reason","toolCallId","responseSchema","key","runId","source","toolName","input","canEdit"],["type","properties","required"],["amount"],["approved","reason"],["type"]],"kinds":[-2,-3,-1,0,-1,-1,1,-1,-2,-1,-3,-3,-3,-1,2,3,-1,4,-1,1,-1,5,-1,-1,6,7,-1,8,-1,9,-1,-1,10,11,12,-1,13,13],"slots":[21,"maxDepth",-258,"state",1,"runs",2,"transcript",4,"calls",6,"branches",7,"interrupts",8,"queue",25,"live",26,"diagnostics",27,"latest",28,"failure",-1,"errorsOutsideRuns",-2,"wakesAt",-1,"hasOlder",false,"needsOlder",false,"remembered",29,"rememberedHere",-1,"ownTurn",-1,"consented",-1,"earlyResults",30,1,"value",31,1,"listed",3,1,"drafts",32,2,"list",5,"calls",33,1,"drafts",34,0,1,"current",16,5,"open",35,"openInBrowser",36,"settled",9,"dismissed",37,"nextExpiry",["Infinity"],1,"drafts",38,1,"r1",28,1,28,2,"u1",39,"c1",40,2,39,40,0,0,2,"messages",41,"started",true,0,1,"r1/c1",42,0,1,"r1/c1",43,1,"c1",42,0,1,42,0,0,0,0,"r1",-2,44,45,46,47,45,48,true,"paused",-1,-1,-1,16,31,-2,-1,true,-1,["1798321172654"],-1,0,0,1,28,1,"c1",49,2,39,40,1,42,0,0,0,50,51,28,-1,-2,true,true,false,"2026-12-26T21:39:32.654Z",52,53,28,-1,-3,true,"2026-12-26T21:39:32.654Z",0,54,28,49,"c1",55,-1,1,42,0,56,45,1,42,1,49,"c1","refund","{\"amount\":5}",40,28,-1,-2,-1,42,"u1","user","Refund",0,"c1","assistant",1,49,"approval","c1","tool_call","c1",57,"r1/c1","r1","agent","refund",58,false,0,1,28,"object",59,60,-7,61,62,1,"approved","boolean","string"]}');
CREATE TABLE holdpoint_migrations (version INTEGER PRIMARY KEY);
INSERT INTO "holdpoint_migrations" VALUES(1);
INSERT INTO "holdpoint_migrations" VALUES(2);
INSERT INTO "holdpoint_migrations" VALUES(3);
CREATE TABLE holdpoint_notices (
      id TEXT PRIMARY KEY,
      thread_id TEXT NOT NULL,
      callback TEXT NOT NULL,
      item TEXT NOT NULL,
      held_until BIGINT NOT NULL
    );
CREATE TABLE holdpoint_remembered (
      thread_id TEXT NOT NULL,
      tool_digest TEXT NOT NULL,
      given_at BIGINT NOT NULL,
      record TEXT NOT NULL,
      PRIMARY KEY (thread_id, tool_digest)
    );
CREATE TABLE holdpoint_runs (
      thread_id TEXT NOT NULL,
      id TEXT NOT NULL,
      user_id TEXT NOT NULL,
      answers_run_id TEXT,
      fingerprint TEXT NOT NULL,
      opening TEXT NOT NULL,
      extras TEXT NOT NULL,
      after_seq BIGINT NOT NULL, compact_after BIGINT, checkpoint_version INTEGER, checkpoint_messages INTEGER, checkpoint_sum TEXT, checkpoint TEXT, tools_digest TEXT,
      PRIMARY KEY (thread_id, id)
    );
INSERT INTO "holdpoint_runs" VALUES('t','r1','ann',NULL,'Qi-NAhW_XlKDQCq1zx5Gb8pvcUbkgdp66aJPTxacyes','{"type":"RUN_STARTED","threadId":"t","runId":"r1","protocolVersion":"1.0","timestamp":1798321172654,"input":{"threadId":"t","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Refund"}],"tools":[],"context":[]}}','{"tools":[],"context":[],"forwardedProps":{}}',0,NULL,1,0,NULL,NULL,NULL);
CREATE TABLE holdpoint_threads (
      id TEXT PRIMARY KEY,
      owner_id TEXT NOT NULL,
      title TEXT NOT NULL DEFAULT '',
      updated_at BIGINT NOT NULL DEFAULT 0,
      last_seq BIGINT NOT NULL DEFAULT 0,
      cleared_seq BIGINT NOT NULL DEFAULT 0,
      waiting INTEGER NOT NULL DEFAULT 0,
      wakes_at BIGINT,
      run_id TEXT,
      lease TEXT,
      lease_until BIGINT,
      cancelling INTEGER NOT NULL DEFAULT 0
    , bytes BIGINT NOT NULL DEFAULT 0);
INSERT INTO "holdpoint_threads" VALUES('t','ann','Refund',1798321172671,5,0,1,NULL,'r1',NULL,NULL,0,746);
CREATE TABLE holdpoint_tools (
      thread_id TEXT NOT NULL,
      digest TEXT NOT NULL,
      tools TEXT NOT NULL,
      PRIMARY KEY (thread_id, digest)
    );
CREATE TABLE holdpoint_unaudited_threads (thread_id TEXT PRIMARY KEY);
CREATE INDEX holdpoint_threads_owner ON holdpoint_threads (owner_id, updated_at, id);
CREATE INDEX holdpoint_threads_inbox ON holdpoint_threads (updated_at, id) WHERE waiting > 0;
CREATE INDEX holdpoint_threads_lease ON holdpoint_threads (lease) WHERE lease IS NOT NULL;
CREATE INDEX holdpoint_threads_wake ON holdpoint_threads (wakes_at) WHERE wakes_at IS NOT NULL;
CREATE INDEX holdpoint_runs_id ON holdpoint_runs (id);
CREATE INDEX holdpoint_runs_compact ON holdpoint_runs (compact_after) WHERE compact_after IS NOT NULL;
CREATE INDEX holdpoint_runs_order ON holdpoint_runs (thread_id, after_seq);
CREATE INDEX holdpoint_due_pauses_at ON holdpoint_due_pauses (due_at);
CREATE INDEX holdpoint_decisions_time ON holdpoint_decisions (decided_at, position, id);
CREATE INDEX holdpoint_decisions_owner ON holdpoint_decisions (owner_id, decided_at);
CREATE INDEX holdpoint_decisions_thread ON holdpoint_decisions (thread_id);
COMMIT;
