BEGIN TRANSACTION;
CREATE TABLE holdpoint_agent_state (thread_id TEXT PRIMARY KEY, state TEXT NOT NULL);
INSERT INTO "holdpoint_agent_state" VALUES('votes','{"step":1}');
CREATE TABLE holdpoint_decisions (
      id TEXT PRIMARY KEY,
      thread_id TEXT NOT NULL,
      owner_id TEXT NOT NULL,
      decided_at BIGINT NOT NULL,
      position INTEGER NOT NULL,
      interrupt TEXT NOT NULL
    );
INSERT INTO "holdpoint_decisions" VALUES('3nAt14cLNgI01cuFiPb635vazY9OGT3gwG4lCniUOKk','deleted','ann',1798288220775,0,'{"id":"5@f986fdaf-9de6-496c-b306-53e681b76613","reason":"tool_call","toolCallId":"5@f986fdaf-9de6-496c-b306-53e681b76613","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]},"key":"r1/5@f986fdaf-9de6-496c-b306-53e681b76613","runId":"r1","source":"agent","toolName":"wire","input":{"amount":5},"kind":"approval","canEdit":true,"messageId":"5@f986fdaf-9de6-496c-b306-53e681b76613","status":"resolved","answer":{"status":"resolved","payload":{"approved":true},"by":"ann","at":"2026-12-26T12:30:20.775Z"},"settledBy":{"rule":"result","runId":"9f976e9f-0699-43ca-9dc4-0d655c396ff9"}}');
INSERT INTO "holdpoint_decisions" VALUES('VFcwftXUdwTC6PzfUjpKtObKyjCvPCmhlGVti0Kzt2Y','remembered','ann',1798288221025,0,'{"id":"10@34f1ddb8-f520-461f-aeb4-f0593b155d78","reason":"tool_call","toolCallId":"10@34f1ddb8-f520-461f-aeb4-f0593b155d78","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]},"key":"r1/10@34f1ddb8-f520-461f-aeb4-f0593b155d78","runId":"r1","source":"agent","toolName":"wire","input":{"amount":10},"kind":"approval","canEdit":true,"canRemember":true,"messageId":"10@34f1ddb8-f520-461f-aeb4-f0593b155d78","status":"resolved","answer":{"status":"resolved","payload":{"approved":true},"by":"ann","at":"2026-12-26T12:30:21.025Z"},"settledBy":{"rule":"result","runId":"cbe6cedd-e18c-4467-a425-14918c8a58e2"}}');
INSERT INTO "holdpoint_decisions" VALUES('fwf23-8uJe9bQIr4o6a_dEwF1IiOhnF74JtRGGnceQg','dismissed','ann',1798288221232,0,'{"id":"15@ab65e2b6-a85f-4996-b52b-fdb0ef6e41fe","reason":"tool_call","toolCallId":"15@ab65e2b6-a85f-4996-b52b-fdb0ef6e41fe","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]},"key":"r1/15@ab65e2b6-a85f-4996-b52b-fdb0ef6e41fe","runId":"r1","source":"agent","toolName":"wire","input":{"amount":15},"kind":"approval","canEdit":true,"dismissed":{"by":"ann","at":"2026-12-26T12:30:21.232Z"},"messageId":"15@ab65e2b6-a85f-4996-b52b-fdb0ef6e41fe","status":"superseded"}');
CREATE TABLE holdpoint_due_pauses (thread_id TEXT PRIMARY KEY, due_at BIGINT NOT NULL);
INSERT INTO "holdpoint_due_pauses" VALUES('deadline',1798291821527);
CREATE TABLE holdpoint_events (
      thread_id TEXT NOT NULL,
      seq BIGINT NOT NULL,
      type TEXT NOT NULL,
      event TEXT NOT NULL,
      delta_lengths TEXT,
      PRIMARY KEY (thread_id, seq)
    );
INSERT INTO "holdpoint_events" VALUES('remembered',1,'RUN_STARTED','{"type":"RUN_STARTED","threadId":"remembered","runId":"r1","protocolVersion":"1.0","timestamp":1798288220879,"input":{"threadId":"remembered","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"10"}],"tools":[],"context":[]}}',NULL);
INSERT INTO "holdpoint_events" VALUES('remembered',2,'TOOL_CALL_START','{"type":"TOOL_CALL_START","toolCallId":"10@34f1ddb8-f520-461f-aeb4-f0593b155d78","toolCallName":"wire"}',NULL);
INSERT INTO "holdpoint_events" VALUES('remembered',3,'TOOL_CALL_ARGS','{"type":"TOOL_CALL_ARGS","toolCallId":"10@34f1ddb8-f520-461f-aeb4-f0593b155d78","delta":"{\"amount\":10}"}',NULL);
INSERT INTO "holdpoint_events" VALUES('remembered',4,'TOOL_CALL_END','{"type":"TOOL_CALL_END","toolCallId":"10@34f1ddb8-f520-461f-aeb4-f0593b155d78"}',NULL);
INSERT INTO "holdpoint_events" VALUES('remembered',5,'CUSTOM','{"type":"CUSTOM","name":"holdpoint.approval","value":{"kind":"approval","key":"r1/10@34f1ddb8-f520-461f-aeb4-f0593b155d78","card":{"canRemember":true},"terms":{},"id":"e59a5282-795b-41f5-a9ad-016a939fe429"}}',NULL);
INSERT INTO "holdpoint_events" VALUES('remembered',6,'RUN_FINISHED','{"type":"RUN_FINISHED","threadId":"remembered","runId":"r1","outcome":{"type":"interrupt","interrupts":[{"id":"10@34f1ddb8-f520-461f-aeb4-f0593b155d78","reason":"tool_call","toolCallId":"10@34f1ddb8-f520-461f-aeb4-f0593b155d78","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]}}]}}',NULL);
INSERT INTO "holdpoint_events" VALUES('remembered',7,'CUSTOM','{"type":"CUSTOM","name":"holdpoint.approval","value":{"kind":"approval","key":"r1/10@34f1ddb8-f520-461f-aeb4-f0593b155d78","card":{"canRemember":true},"answer":{"status":"resolved","payload":{"approved":true},"by":"ann","at":"2026-12-26T12:30:21.025Z"},"terms":{},"id":"58e323db-4283-4bf7-a35f-ff4ecfb1ab08"}}',NULL);
INSERT INTO "holdpoint_events" VALUES('remembered',8,'CUSTOM','{"type":"CUSTOM","name":"holdpoint.remembered","value":{"kind":"remembered","toolNames":["wire"],"id":"ed4f2952-2ed9-414c-8652-80b7f18c8295"}}',NULL);
INSERT INTO "holdpoint_events" VALUES('remembered',9,'RUN_STARTED','{"type":"RUN_STARTED","threadId":"remembered","runId":"cbe6cedd-e18c-4467-a425-14918c8a58e2","parentRunId":"r1","protocolVersion":"1.0","timestamp":1798288221027,"input":{"threadId":"remembered","runId":"cbe6cedd-e18c-4467-a425-14918c8a58e2","parentRunId":"r1","protocolVersion":"1.0","messages":[],"tools":[],"context":[],"resume":[{"interruptId":"10@34f1ddb8-f520-461f-aeb4-f0593b155d78","status":"resolved","payload":{"approved":true}}]},"metadata":{"holdpoint":{"answers":[{"interruptId":"10@34f1ddb8-f520-461f-aeb4-f0593b155d78","by":"ann","at":"2026-12-26T12:30:21.025Z"}],"approvals":[{"key":"r1/10@34f1ddb8-f520-461f-aeb4-f0593b155d78","card":{"canRemember":true},"terms":{}}],"delegated":true}}}',NULL);
INSERT INTO "holdpoint_events" VALUES('remembered',10,'TOOL_CALL_RESULT','{"type":"TOOL_CALL_RESULT","messageId":"430aeee9-6b3e-4af1-96f2-3cc0624ad7e5","toolCallId":"10@34f1ddb8-f520-461f-aeb4-f0593b155d78","content":"{\"wired\":true}"}',NULL);
INSERT INTO "holdpoint_events" VALUES('remembered',11,'TEXT_MESSAGE_START','{"type":"TEXT_MESSAGE_START","messageId":"0b383072-0635-492c-85a1-c29e3a38093d","role":"assistant"}',NULL);
INSERT INTO "holdpoint_events" VALUES('remembered',12,'TEXT_MESSAGE_CONTENT','{"type":"TEXT_MESSAGE_CONTENT","messageId":"0b383072-0635-492c-85a1-c29e3a38093d","delta":"Done."}',NULL);
INSERT INTO "holdpoint_events" VALUES('remembered',13,'TEXT_MESSAGE_END','{"type":"TEXT_MESSAGE_END","messageId":"0b383072-0635-492c-85a1-c29e3a38093d"}',NULL);
INSERT INTO "holdpoint_events" VALUES('remembered',14,'RUN_FINISHED','{"type":"RUN_FINISHED","threadId":"remembered","runId":"cbe6cedd-e18c-4467-a425-14918c8a58e2"}',NULL);
INSERT INTO "holdpoint_events" VALUES('dismissed',1,'RUN_STARTED','{"type":"RUN_STARTED","threadId":"dismissed","runId":"r1","protocolVersion":"1.0","timestamp":1798288221165,"input":{"threadId":"dismissed","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"15"}],"tools":[],"context":[]}}',NULL);
INSERT INTO "holdpoint_events" VALUES('dismissed',2,'TOOL_CALL_START','{"type":"TOOL_CALL_START","toolCallId":"15@ab65e2b6-a85f-4996-b52b-fdb0ef6e41fe","toolCallName":"wire"}',NULL);
INSERT INTO "holdpoint_events" VALUES('dismissed',3,'TOOL_CALL_ARGS','{"type":"TOOL_CALL_ARGS","toolCallId":"15@ab65e2b6-a85f-4996-b52b-fdb0ef6e41fe","delta":"{\"amount\":15}"}',NULL);
INSERT INTO "holdpoint_events" VALUES('dismissed',4,'TOOL_CALL_END','{"type":"TOOL_CALL_END","toolCallId":"15@ab65e2b6-a85f-4996-b52b-fdb0ef6e41fe"}',NULL);
INSERT INTO "holdpoint_events" VALUES('dismissed',5,'CUSTOM','{"type":"CUSTOM","name":"holdpoint.approval","value":{"kind":"approval","key":"r1/15@ab65e2b6-a85f-4996-b52b-fdb0ef6e41fe","card":{},"terms":{},"id":"26ef763c-e21f-4500-b578-7aa9f1389c7b"}}',NULL);
INSERT INTO "holdpoint_events" VALUES('dismissed',6,'RUN_FINISHED','{"type":"RUN_FINISHED","threadId":"dismissed","runId":"r1","outcome":{"type":"interrupt","interrupts":[{"id":"15@ab65e2b6-a85f-4996-b52b-fdb0ef6e41fe","reason":"tool_call","toolCallId":"15@ab65e2b6-a85f-4996-b52b-fdb0ef6e41fe","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]}}]}}',NULL);
INSERT INTO "holdpoint_events" VALUES('dismissed',7,'CUSTOM','{"type":"CUSTOM","name":"holdpoint.approval","value":{"kind":"approval","key":"r1/15@ab65e2b6-a85f-4996-b52b-fdb0ef6e41fe","card":{"dismissed":{"by":"ann","at":"2026-12-26T12:30:21.232Z"}},"terms":{},"id":"8f82e8c0-fa52-4333-9a1d-f4a6d050d7ca"}}',NULL);
INSERT INTO "holdpoint_events" VALUES('dismissed',8,'CUSTOM','{"type":"CUSTOM","name":"holdpoint.dismiss","value":{"kind":"dismiss","key":"r1/15@ab65e2b6-a85f-4996-b52b-fdb0ef6e41fe","id":"33e6f0be-514d-40bf-abda-7cc344088f71"}}',NULL);
INSERT INTO "holdpoint_events" VALUES('votes',1,'RUN_STARTED','{"type":"RUN_STARTED","threadId":"votes","runId":"r1","protocolVersion":"1.0","timestamp":1798288221246,"input":{"threadId":"votes","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"20000"}],"tools":[],"context":[]}}',NULL);
INSERT INTO "holdpoint_events" VALUES('votes',2,'TOOL_CALL_START','{"type":"TOOL_CALL_START","toolCallId":"20000@e7c525f8-6b0c-4e6e-b2c7-d4627c105086","toolCallName":"wire"}',NULL);
INSERT INTO "holdpoint_events" VALUES('votes',3,'TOOL_CALL_ARGS','{"type":"TOOL_CALL_ARGS","toolCallId":"20000@e7c525f8-6b0c-4e6e-b2c7-d4627c105086","delta":"{\"amount\":20000}"}',NULL);
INSERT INTO "holdpoint_events" VALUES('votes',4,'TOOL_CALL_END','{"type":"TOOL_CALL_END","toolCallId":"20000@e7c525f8-6b0c-4e6e-b2c7-d4627c105086"}',NULL);
INSERT INTO "holdpoint_events" VALUES('votes',5,'CUSTOM','{"type":"CUSTOM","name":"holdpoint.approval","value":{"kind":"approval","key":"r1/20000@e7c525f8-6b0c-4e6e-b2c7-d4627c105086","card":{"required":2,"votes":[]},"terms":{},"id":"30d34bd2-bf4e-4dbc-bbb3-3e644153798d"}}',NULL);
INSERT INTO "holdpoint_events" VALUES('votes',6,'RUN_FINISHED','{"type":"RUN_FINISHED","threadId":"votes","runId":"r1","outcome":{"type":"interrupt","interrupts":[{"id":"20000@e7c525f8-6b0c-4e6e-b2c7-d4627c105086","reason":"tool_call","toolCallId":"20000@e7c525f8-6b0c-4e6e-b2c7-d4627c105086","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]}}]}}',NULL);
INSERT INTO "holdpoint_events" VALUES('votes',7,'CUSTOM','{"type":"CUSTOM","name":"holdpoint.approval","value":{"kind":"approval","key":"r1/20000@e7c525f8-6b0c-4e6e-b2c7-d4627c105086","card":{"required":2,"votes":[{"by":"max","at":"2026-12-26T12:30:21.328Z"}]},"terms":{"votedFor":{"approved":true}},"id":"55177950-b2f9-4b45-be45-5ee2b84d4972"}}',NULL);
INSERT INTO "holdpoint_events" VALUES('votes',8,'CUSTOM','{"type":"CUSTOM","name":"holdpoint.approval","value":{"kind":"approval","key":"r1/20000@e7c525f8-6b0c-4e6e-b2c7-d4627c105086","card":{"required":2,"votes":[{"by":"mia","at":"2026-12-26T12:30:21.344Z"}],"edits":[{"by":"mia","at":"2026-12-26T12:30:21.344Z","input":{"amount":15000},"clearedVotes":[{"by":"max","at":"2026-12-26T12:30:21.328Z"}]}]},"terms":{"votedFor":{"approved":true,"editedArgs":{"amount":15000}}},"id":"d21d01fa-ba9b-4db8-aa78-02f459ac9087"}}',NULL);
INSERT INTO "holdpoint_events" VALUES('kept',1,'RUN_STARTED','{"type":"RUN_STARTED","threadId":"kept","runId":"r1","protocolVersion":"1.0","timestamp":1798288221365,"input":{"threadId":"kept","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"20 30"}],"tools":[],"context":[]}}',NULL);
INSERT INTO "holdpoint_events" VALUES('kept',2,'TOOL_CALL_START','{"type":"TOOL_CALL_START","toolCallId":"20@8c2d27b9-49c9-44f8-935b-a94cf1b62345","toolCallName":"wire"}',NULL);
INSERT INTO "holdpoint_events" VALUES('kept',3,'TOOL_CALL_ARGS','{"type":"TOOL_CALL_ARGS","toolCallId":"20@8c2d27b9-49c9-44f8-935b-a94cf1b62345","delta":"{\"amount\":20}"}',NULL);
INSERT INTO "holdpoint_events" VALUES('kept',4,'TOOL_CALL_END','{"type":"TOOL_CALL_END","toolCallId":"20@8c2d27b9-49c9-44f8-935b-a94cf1b62345"}',NULL);
INSERT INTO "holdpoint_events" VALUES('kept',5,'TOOL_CALL_START','{"type":"TOOL_CALL_START","toolCallId":"30@8125bd19-15c4-485b-9065-98a2fab66172","toolCallName":"wire"}',NULL);
INSERT INTO "holdpoint_events" VALUES('kept',6,'TOOL_CALL_ARGS','{"type":"TOOL_CALL_ARGS","toolCallId":"30@8125bd19-15c4-485b-9065-98a2fab66172","delta":"{\"amount\":30}"}',NULL);
INSERT INTO "holdpoint_events" VALUES('kept',7,'TOOL_CALL_END','{"type":"TOOL_CALL_END","toolCallId":"30@8125bd19-15c4-485b-9065-98a2fab66172"}',NULL);
INSERT INTO "holdpoint_events" VALUES('kept',8,'CUSTOM','{"type":"CUSTOM","name":"holdpoint.approval","value":{"kind":"approval","key":"r1/20@8c2d27b9-49c9-44f8-935b-a94cf1b62345","card":{},"terms":{},"id":"ffb6bb6d-e47c-4341-b317-692aa87e7a15"}}',NULL);
INSERT INTO "holdpoint_events" VALUES('kept',9,'CUSTOM','{"type":"CUSTOM","name":"holdpoint.approval","value":{"kind":"approval","key":"r1/30@8125bd19-15c4-485b-9065-98a2fab66172","card":{},"terms":{},"id":"ccd21323-3e61-40cf-b0b4-bff381a8195b"}}',NULL);
INSERT INTO "holdpoint_events" VALUES('kept',10,'RUN_FINISHED','{"type":"RUN_FINISHED","threadId":"kept","runId":"r1","outcome":{"type":"interrupt","interrupts":[{"id":"20@8c2d27b9-49c9-44f8-935b-a94cf1b62345","reason":"tool_call","toolCallId":"20@8c2d27b9-49c9-44f8-935b-a94cf1b62345","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]}},{"id":"30@8125bd19-15c4-485b-9065-98a2fab66172","reason":"tool_call","toolCallId":"30@8125bd19-15c4-485b-9065-98a2fab66172","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]}}]}}',NULL);
INSERT INTO "holdpoint_events" VALUES('kept',11,'CUSTOM','{"type":"CUSTOM","name":"holdpoint.approval","value":{"kind":"approval","key":"r1/20@8c2d27b9-49c9-44f8-935b-a94cf1b62345","card":{},"answer":{"status":"resolved","payload":{"approved":true},"by":"ann","at":"2026-12-26T12:30:21.498Z"},"terms":{},"id":"d1b4aa66-36d3-45d1-a7ce-22d856f29897"}}',NULL);
INSERT INTO "holdpoint_events" VALUES('deadline',1,'RUN_STARTED','{"type":"RUN_STARTED","threadId":"deadline","runId":"r1","protocolVersion":"1.0","timestamp":1798288221514,"input":{"threadId":"deadline","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"40"}],"tools":[],"context":[]}}',NULL);
INSERT INTO "holdpoint_events" VALUES('deadline',2,'TOOL_CALL_START','{"type":"TOOL_CALL_START","toolCallId":"40@1e3ae3d4-a61e-4bcc-810e-c6633375c045","toolCallName":"wire"}',NULL);
INSERT INTO "holdpoint_events" VALUES('deadline',3,'TOOL_CALL_ARGS','{"type":"TOOL_CALL_ARGS","toolCallId":"40@1e3ae3d4-a61e-4bcc-810e-c6633375c045","delta":"{\"amount\":40}"}',NULL);
INSERT INTO "holdpoint_events" VALUES('deadline',4,'TOOL_CALL_END','{"type":"TOOL_CALL_END","toolCallId":"40@1e3ae3d4-a61e-4bcc-810e-c6633375c045"}',NULL);
INSERT INTO "holdpoint_events" VALUES('deadline',5,'CUSTOM','{"type":"CUSTOM","name":"holdpoint.approval","value":{"kind":"approval","key":"r1/40@1e3ae3d4-a61e-4bcc-810e-c6633375c045","card":{"expiresAt":"2026-12-26T13:30:21.527Z"},"terms":{"onExpiry":"reject"},"id":"ffc9ccba-4e3d-4aa6-9223-04166ace5738"}}',NULL);
INSERT INTO "holdpoint_events" VALUES('deadline',6,'RUN_FINISHED','{"type":"RUN_FINISHED","threadId":"deadline","runId":"r1","outcome":{"type":"interrupt","interrupts":[{"id":"40@1e3ae3d4-a61e-4bcc-810e-c6633375c045","reason":"tool_call","toolCallId":"40@1e3ae3d4-a61e-4bcc-810e-c6633375c045","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]}}]}}',NULL);
CREATE TABLE holdpoint_migrations (version INTEGER PRIMARY KEY);
INSERT INTO "holdpoint_migrations" VALUES(1);
INSERT INTO "holdpoint_migrations" VALUES(2);
CREATE TABLE holdpoint_notices (
      id TEXT PRIMARY KEY,
      thread_id TEXT NOT NULL,
      callback TEXT NOT NULL,
      item TEXT NOT NULL,
      held_until BIGINT NOT NULL
    );
INSERT INTO "holdpoint_notices" VALUES('0f5e94e2-0316-4204-b063-9ce45df4160b','kept','onInterrupt','{"threadId":"kept","threadTitle":"20 30","ownerId":"ann","interrupt":{"id":"20@8c2d27b9-49c9-44f8-935b-a94cf1b62345","reason":"tool_call","toolCallId":"20@8c2d27b9-49c9-44f8-935b-a94cf1b62345","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]},"key":"r1/20@8c2d27b9-49c9-44f8-935b-a94cf1b62345","runId":"r1","source":"agent","toolName":"wire","input":{"amount":20},"kind":"approval","canEdit":true,"messageId":"20@8c2d27b9-49c9-44f8-935b-a94cf1b62345","status":"pending"}}',1798288234603);
INSERT INTO "holdpoint_notices" VALUES('8579dfb6-1a29-441a-a754-fe2aaee1bcfd','kept','onInterrupt','{"threadId":"kept","threadTitle":"20 30","ownerId":"ann","interrupt":{"id":"30@8125bd19-15c4-485b-9065-98a2fab66172","reason":"tool_call","toolCallId":"30@8125bd19-15c4-485b-9065-98a2fab66172","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]},"key":"r1/30@8125bd19-15c4-485b-9065-98a2fab66172","runId":"r1","source":"agent","toolName":"wire","input":{"amount":30},"kind":"approval","canEdit":true,"messageId":"30@8125bd19-15c4-485b-9065-98a2fab66172","status":"pending"}}',1798288234603);
CREATE TABLE holdpoint_remembered (
      thread_id TEXT NOT NULL,
      tool_digest TEXT NOT NULL,
      given_at BIGINT NOT NULL,
      record TEXT NOT NULL,
      PRIMARY KEY (thread_id, tool_digest)
    );
INSERT INTO "holdpoint_remembered" VALUES('remembered','6xnOxSwQr3Xx0ugi1KSA1KEWvNWrzdFGJdG-b6Yac_w',1798288221026,'{"toolName":"wire","by":"ann","interrupt":{"id":"10@34f1ddb8-f520-461f-aeb4-f0593b155d78","reason":"tool_call","toolCallId":"10@34f1ddb8-f520-461f-aeb4-f0593b155d78","responseSchema":{"type":"object","properties":{"approved":{"type":"boolean"},"reason":{"type":"string"},"editedArgs":{"type":"object"}},"required":["approved"]},"key":"r1/10@34f1ddb8-f520-461f-aeb4-f0593b155d78","runId":"r1","source":"agent","toolName":"wire","input":{"amount":10},"kind":"approval","canEdit":true,"canRemember":true,"messageId":"10@34f1ddb8-f520-461f-aeb4-f0593b155d78","status":"pending"}}');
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
INSERT INTO "holdpoint_runs" VALUES('remembered','r1','ann',NULL,'o2O05Bmj8RQ8r9ZZtcO9VaBlj34H8v2koInAQtv-CCA','{"type":"RUN_STARTED","threadId":"remembered","runId":"r1","protocolVersion":"1.0","timestamp":1798288220879,"input":{"threadId":"remembered","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"10"}],"tools":[],"context":[]}}','{"context":[],"forwardedProps":{}}',0,NULL,1,0,NULL,NULL,'XrZpfgoByaa65OMZewxeYIaGsNax2yyixHcTBqfDQLA');
INSERT INTO "holdpoint_runs" VALUES('remembered','cbe6cedd-e18c-4467-a425-14918c8a58e2','ann','r1','','{"type":"RUN_STARTED","threadId":"remembered","runId":"cbe6cedd-e18c-4467-a425-14918c8a58e2","parentRunId":"r1","protocolVersion":"1.0","timestamp":1798288221027,"input":{"threadId":"remembered","runId":"cbe6cedd-e18c-4467-a425-14918c8a58e2","parentRunId":"r1","protocolVersion":"1.0","messages":[],"tools":[],"context":[],"resume":[{"interruptId":"10@34f1ddb8-f520-461f-aeb4-f0593b155d78","status":"resolved","payload":{"approved":true}}]},"metadata":{"holdpoint":{"answers":[{"interruptId":"10@34f1ddb8-f520-461f-aeb4-f0593b155d78","by":"ann","at":"2026-12-26T12:30:21.025Z"}],"approvals":[{"key":"r1/10@34f1ddb8-f520-461f-aeb4-f0593b155d78","card":{"canRemember":true},"terms":{}}],"delegated":true}}}','{"context":[],"forwardedProps":{}}',8,NULL,1,2,'VttoW6T6aq3_JPcL','{"remembered":["wire"]}','XrZpfgoByaa65OMZewxeYIaGsNax2yyixHcTBqfDQLA');
INSERT INTO "holdpoint_runs" VALUES('dismissed','r1','ann',NULL,'S_dbte0MZ5GYFbXqCQ_rkT-dq7tsYZjt_rKciEFei3Q','{"type":"RUN_STARTED","threadId":"dismissed","runId":"r1","protocolVersion":"1.0","timestamp":1798288221165,"input":{"threadId":"dismissed","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"15"}],"tools":[],"context":[]}}','{"context":[],"forwardedProps":{}}',0,NULL,1,0,NULL,NULL,'XrZpfgoByaa65OMZewxeYIaGsNax2yyixHcTBqfDQLA');
INSERT INTO "holdpoint_runs" VALUES('votes','r1','ann',NULL,'BbkMu8GKxXNX4sbDd0ztlWqFv2D-U3FWlEDsuACjCr8','{"type":"RUN_STARTED","threadId":"votes","runId":"r1","protocolVersion":"1.0","timestamp":1798288221246,"input":{"threadId":"votes","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"20000"}],"tools":[],"context":[]}}','{"context":[],"forwardedProps":{}}',0,NULL,1,0,NULL,NULL,'XrZpfgoByaa65OMZewxeYIaGsNax2yyixHcTBqfDQLA');
INSERT INTO "holdpoint_runs" VALUES('kept','r1','ann',NULL,'maY8ev_twwUEV0ZLO__ru3x09mQlVwo9QwqZ5k_Ul6k','{"type":"RUN_STARTED","threadId":"kept","runId":"r1","protocolVersion":"1.0","timestamp":1798288221365,"input":{"threadId":"kept","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"20 30"}],"tools":[],"context":[]}}','{"context":[],"forwardedProps":{}}',0,NULL,1,0,NULL,NULL,'XrZpfgoByaa65OMZewxeYIaGsNax2yyixHcTBqfDQLA');
INSERT INTO "holdpoint_runs" VALUES('deadline','r1','ann',NULL,'23Y3whS1MEdSBSPqDoZTGy_7qGFNhFJ_FiOSaKlKWGA','{"type":"RUN_STARTED","threadId":"deadline","runId":"r1","protocolVersion":"1.0","timestamp":1798288221514,"input":{"threadId":"deadline","runId":"r1","protocolVersion":"1.0","messages":[{"id":"u1","role":"user","content":"40"}],"tools":[],"context":[]}}','{"context":[],"forwardedProps":{}}',0,NULL,1,0,NULL,NULL,'XrZpfgoByaa65OMZewxeYIaGsNax2yyixHcTBqfDQLA');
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
INSERT INTO "holdpoint_threads" VALUES('deleted','ann','',1798288220806,14,14,0,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "holdpoint_threads" VALUES('remembered','ann','10',1798288221077,14,0,0,NULL,'cbe6cedd-e18c-4467-a425-14918c8a58e2',NULL,NULL,0,2950);
INSERT INTO "holdpoint_threads" VALUES('dismissed','ann','15',1798288221187,8,0,0,NULL,'r1',NULL,NULL,0,1620);
INSERT INTO "holdpoint_threads" VALUES('votes','ann','20000',1798288221282,8,0,1,NULL,'r1',NULL,NULL,0,1990);
INSERT INTO "holdpoint_threads" VALUES('kept','ann','20 30',1798288221387,11,0,1,NULL,'r1',NULL,NULL,0,2252);
INSERT INTO "holdpoint_threads" VALUES('deadline','ann','40',1798288221527,6,0,1,NULL,'r1',NULL,NULL,0,1263);
CREATE TABLE holdpoint_tools (
      thread_id TEXT NOT NULL,
      digest TEXT NOT NULL,
      tools TEXT NOT NULL,
      PRIMARY KEY (thread_id, digest)
    );
INSERT INTO "holdpoint_tools" VALUES('remembered','XrZpfgoByaa65OMZewxeYIaGsNax2yyixHcTBqfDQLA','[{"name":"locate","description":"Finds the user"}]');
INSERT INTO "holdpoint_tools" VALUES('dismissed','XrZpfgoByaa65OMZewxeYIaGsNax2yyixHcTBqfDQLA','[{"name":"locate","description":"Finds the user"}]');
INSERT INTO "holdpoint_tools" VALUES('votes','XrZpfgoByaa65OMZewxeYIaGsNax2yyixHcTBqfDQLA','[{"name":"locate","description":"Finds the user"}]');
INSERT INTO "holdpoint_tools" VALUES('kept','XrZpfgoByaa65OMZewxeYIaGsNax2yyixHcTBqfDQLA','[{"name":"locate","description":"Finds the user"}]');
INSERT INTO "holdpoint_tools" VALUES('deadline','XrZpfgoByaa65OMZewxeYIaGsNax2yyixHcTBqfDQLA','[{"name":"locate","description":"Finds the user"}]');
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
