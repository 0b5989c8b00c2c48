BEGIN TRANSACTION;
CREATE TABLE holdpoint_events (
      thread_id TEXT NOT NULL,
      seq BIGINT NOT NULL,
      type TEXT NOT NULL,
      event TEXT NOT NULL,
      delta_lengths TEXT,
      PRIMARY KEY (thread_id, seq)
    );
INSERT INTO "holdpoint_events" VALUES('words',1,'RUN_STARTED','{"type":"RUN_STARTED","threadId":"words","runId":"r1","protocolVersion":"1.0","timestamp":1798194917721,"input":{"threadId":"words","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Count"}],"tools":[],"context":[]}}',NULL);
INSERT INTO "holdpoint_events" VALUES('words',2,'TEXT_MESSAGE_START','{"type":"TEXT_MESSAGE_START","role":"assistant","messageId":"m"}',NULL);
INSERT INTO "holdpoint_events" VALUES('words',6,'TEXT_MESSAGE_END','{"type":"TEXT_MESSAGE_END","messageId":"m"}',NULL);
INSERT INTO "holdpoint_events" VALUES('words',7,'RUN_FINISHED','{"type":"RUN_FINISHED","threadId":"words","runId":"r1"}',NULL);
INSERT INTO "holdpoint_events" VALUES('words',5,'TEXT_MESSAGE_CONTENT','{"type":"TEXT_MESSAGE_CONTENT","messageId":"m","delta":"One two three."}','4,4,6');
INSERT INTO "holdpoint_events" VALUES('settled',1,'RUN_STARTED','{"type":"RUN_STARTED","threadId":"settled","runId":"r1","protocolVersion":"1.0","timestamp":1798194917824,"input":{"threadId":"settled","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Refund"}],"tools":[],"context":[]}}',NULL);
INSERT INTO "holdpoint_events" VALUES('settled',2,'TOOL_CALL_START','{"type":"TOOL_CALL_START","toolCallId":"c1","toolCallName":"refund"}',NULL);
INSERT INTO "holdpoint_events" VALUES('settled',3,'TOOL_CALL_ARGS','{"type":"TOOL_CALL_ARGS","toolCallId":"c1","delta":"{\"amount\":5}"}',NULL);
INSERT INTO "holdpoint_events" VALUES('settled',4,'TOOL_CALL_END','{"type":"TOOL_CALL_END","toolCallId":"c1"}',NULL);
INSERT INTO "holdpoint_events" VALUES('settled',5,'RUN_FINISHED','{"type":"RUN_FINISHED","threadId":"settled","runId":"r1","outcome":{"type":"interrupt","interrupts":[{"id":"c1","reason":"tool_call","toolCallId":"c1","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]}}]}}',NULL);
INSERT INTO "holdpoint_events" VALUES('settled',6,'RUN_STARTED','{"type":"RUN_STARTED","threadId":"settled","runId":"40b63fdb-49a4-4f18-84ee-3fef4ee39c1f","parentRunId":"r1","protocolVersion":"1.0","timestamp":1798194917899,"input":{"threadId":"settled","runId":"40b63fdb-49a4-4f18-84ee-3fef4ee39c1f","parentRunId":"r1","protocolVersion":"1.0","messages":[],"tools":[],"context":[],"resume":[{"interruptId":"c1","status":"resolved","payload":{"approved":true}}]},"metadata":{"holdpoint":{"answers":[{"interruptId":"c1","by":"ann","at":"2026-12-25T10:35:17.897Z"}]}}}',NULL);
INSERT INTO "holdpoint_events" VALUES('settled',7,'TOOL_CALL_RESULT','{"type":"TOOL_CALL_RESULT","messageId":"ad81ca55-7ac2-44fd-91d8-469a2296f775","toolCallId":"c1","content":"{\"refunded\":true}"}',NULL);
INSERT INTO "holdpoint_events" VALUES('settled',8,'TEXT_MESSAGE_START','{"type":"TEXT_MESSAGE_START","messageId":"c52b7c78-e2ce-4721-b307-7e3187ce53e1","role":"assistant"}',NULL);
INSERT INTO "holdpoint_events" VALUES('settled',9,'TEXT_MESSAGE_CONTENT','{"type":"TEXT_MESSAGE_CONTENT","messageId":"c52b7c78-e2ce-4721-b307-7e3187ce53e1","delta":"Done."}',NULL);
INSERT INTO "holdpoint_events" VALUES('settled',10,'TEXT_MESSAGE_END','{"type":"TEXT_MESSAGE_END","messageId":"c52b7c78-e2ce-4721-b307-7e3187ce53e1"}',NULL);
INSERT INTO "holdpoint_events" VALUES('settled',11,'RUN_FINISHED','{"type":"RUN_FINISHED","threadId":"settled","runId":"40b63fdb-49a4-4f18-84ee-3fef4ee39c1f"}',NULL);
INSERT INTO "holdpoint_events" VALUES('paused',1,'RUN_STARTED','{"type":"RUN_STARTED","threadId":"paused","runId":"r1","protocolVersion":"1.0","timestamp":1798194918046,"input":{"threadId":"paused","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Refund"}],"tools":[],"context":[]}}',NULL);
INSERT INTO "holdpoint_events" VALUES('paused',2,'TOOL_CALL_START','{"type":"TOOL_CALL_START","toolCallId":"c1","toolCallName":"refund"}',NULL);
INSERT INTO "holdpoint_events" VALUES('paused',3,'TOOL_CALL_ARGS','{"type":"TOOL_CALL_ARGS","toolCallId":"c1","delta":"{\"amount\":5}"}',NULL);
INSERT INTO "holdpoint_events" VALUES('paused',4,'TOOL_CALL_END','{"type":"TOOL_CALL_END","toolCallId":"c1"}',NULL);
INSERT INTO "holdpoint_events" VALUES('paused',5,'RUN_FINISHED','{"type":"RUN_FINISHED","threadId":"paused","runId":"r1","outcome":{"type":"interrupt","interrupts":[{"id":"c1","reason":"tool_call","toolCallId":"c1","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]}}]}}',NULL);
INSERT INTO "holdpoint_events" VALUES('sleeping',1,'RUN_STARTED','{"type":"RUN_STARTED","threadId":"sleeping","runId":"r1","protocolVersion":"1.0","timestamp":1798194918169,"input":{"threadId":"sleeping","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Wait"}],"tools":[],"context":[]}}',NULL);
INSERT INTO "holdpoint_events" VALUES('sleeping',2,'RUN_FINISHED','{"type":"RUN_FINISHED","threadId":"sleeping","runId":"r1","metadata":{"holdpoint":{"wakesAt":"2100-01-01T00:00:00.000Z"}}}',NULL);
INSERT INTO "holdpoint_events" VALUES('crashed',1,'RUN_STARTED','{"type":"RUN_STARTED","threadId":"crashed","runId":"r1","protocolVersion":"1.0","timestamp":1798194918216,"input":{"threadId":"crashed","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Go"}],"tools":[],"context":[]}}',NULL);
INSERT INTO "holdpoint_events" VALUES('crashed',2,'TEXT_MESSAGE_START','{"type":"TEXT_MESSAGE_START","role":"assistant","messageId":"m"}',NULL);
INSERT INTO "holdpoint_events" VALUES('crashed',3,'TEXT_MESSAGE_CONTENT','{"type":"TEXT_MESSAGE_CONTENT","messageId":"m","delta":"Half"}',NULL);
CREATE TABLE holdpoint_migrations (version INTEGER PRIMARY KEY);
INSERT INTO "holdpoint_migrations" VALUES(1);
CREATE TABLE holdpoint_runs (
      thread_id TEXT NOT NULL,
      id TEXT NOT NULL,
      user_id TEXT NOT NULL,
      answers_run_id TEXT,
      fingerprint TEXT NOT NULL,
      opening TEXT NOT NULL,
      extras TEXT NOT NULL,
      after_seq BIGINT NOT NULL,
      PRIMARY KEY (thread_id, id)
    );
INSERT INTO "holdpoint_runs" VALUES('words','r1','ann',NULL,'-SqkZjGtrmkTBLX-Uhc0ZTMt_zLD1lM1Fp6KI7NUHc4','{"type":"RUN_STARTED","threadId":"words","runId":"r1","protocolVersion":"1.0","timestamp":1798194917721,"input":{"threadId":"words","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Count"}],"tools":[],"context":[]}}','{"tools":[],"context":[],"forwardedProps":{}}',0);
INSERT INTO "holdpoint_runs" VALUES('settled','r1','ann',NULL,'t9_Xup7qMZWU7Ze9y6RwDNroZqglTwVdeIrnRrWgAMo','{"type":"RUN_STARTED","threadId":"settled","runId":"r1","protocolVersion":"1.0","timestamp":1798194917824,"input":{"threadId":"settled","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Refund"}],"tools":[],"context":[]}}','{"tools":[],"context":[],"forwardedProps":{}}',0);
INSERT INTO "holdpoint_runs" VALUES('settled','40b63fdb-49a4-4f18-84ee-3fef4ee39c1f','ann','r1','_T8WFNfRPMgMcTWSf77IZV7K_mEcWA0J3K4pZAB0z6g','{"type":"RUN_STARTED","threadId":"settled","runId":"40b63fdb-49a4-4f18-84ee-3fef4ee39c1f","parentRunId":"r1","protocolVersion":"1.0","timestamp":1798194917899,"input":{"threadId":"settled","runId":"40b63fdb-49a4-4f18-84ee-3fef4ee39c1f","parentRunId":"r1","protocolVersion":"1.0","messages":[],"tools":[],"context":[],"resume":[{"interruptId":"c1","status":"resolved","payload":{"approved":true}}]},"metadata":{"holdpoint":{"answers":[{"interruptId":"c1","by":"ann","at":"2026-12-25T10:35:17.897Z"}]}}}','{"tools":[],"context":[],"forwardedProps":{}}',5);
INSERT INTO "holdpoint_runs" VALUES('paused','r1','ann',NULL,'-g4Zl5g418n4UAgBeV9f0s9yFXB0sbChtnape-ie3dg','{"type":"RUN_STARTED","threadId":"paused","runId":"r1","protocolVersion":"1.0","timestamp":1798194918046,"input":{"threadId":"paused","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Refund"}],"tools":[],"context":[]}}','{"tools":[],"context":[],"forwardedProps":{"tenant":"acme"}}',0);
INSERT INTO "holdpoint_runs" VALUES('sleeping','r1','ann',NULL,'4kLTnd_rIhXptG1rnXGkWjXTf6mX6BTilaANCLjgf-s','{"type":"RUN_STARTED","threadId":"sleeping","runId":"r1","protocolVersion":"1.0","timestamp":1798194918169,"input":{"threadId":"sleeping","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Wait"}],"tools":[],"context":[]}}','{"tools":[],"context":[],"forwardedProps":{}}',0);
INSERT INTO "holdpoint_runs" VALUES('crashed','r1','ann',NULL,'zQpePRM-ggP2hG6cZMCmXm9JRNEuayP-kLgDBNxX8pE','{"type":"RUN_STARTED","threadId":"crashed","runId":"r1","protocolVersion":"1.0","timestamp":1798194918216,"input":{"threadId":"crashed","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"Go"}],"tools":[],"context":[]}}','{"tools":[],"context":[],"forwardedProps":{}}',0);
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
    );
INSERT INTO "holdpoint_threads" VALUES('words','ann','Count',1798194917743,7,0,0,NULL,'r1',NULL,NULL,0);
INSERT INTO "holdpoint_threads" VALUES('settled','ann','Refund',1798194917915,11,0,0,NULL,'40b63fdb-49a4-4f18-84ee-3fef4ee39c1f',NULL,NULL,0);
INSERT INTO "holdpoint_threads" VALUES('paused','ann','Lamp',1798194918067,5,0,1,NULL,'r1',NULL,NULL,0);
INSERT INTO "holdpoint_threads" VALUES('deleted','ann','',1798194918130,6,6,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "holdpoint_threads" VALUES('sleeping','ann','Wait',1798194918189,2,0,0,4102444800000,'r1',NULL,NULL,0);
INSERT INTO "holdpoint_threads" VALUES('crashed','ann','Go',1798194918232,3,0,0,NULL,'r1','466829e4-3375-4099-9dc4-849c2ee8484e',1798194928216,0);
CREATE INDEX holdpoint_threads_owner ON holdpoint_threads (owner_id, updated_at, id);
CREATE INDEX holdpoint_threads_inbox ON holdpoint_threads (updated_at, id) WHERE waiting > 0;
CREATE INDEX holdpoint_threads_lease ON holdpoint_threads (lease) WHERE lease IS NOT NULL;
CREATE INDEX holdpoint_threads_wake ON holdpoint_threads (wakes_at) WHERE wakes_at IS NOT NULL;
CREATE INDEX holdpoint_runs_id ON holdpoint_runs (id);
COMMIT;
