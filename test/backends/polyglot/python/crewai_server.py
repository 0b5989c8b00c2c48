"""A flow has no approval of tool calls, so this one puts each call that the model makes up for review."""

import json
import os
import re

from ag_ui_crewai import (
    CopilotKitState,
    add_crewai_flow_fastapi_endpoint,
    agui_feedback_provider,
    copilotkit_emit_tool_result,
    copilotkit_stream,
)
from crewai.flow import Flow, human_feedback, listen, or_, router, start
from fastapi import FastAPI
from litellm import acompletion
from world import OPENAI, ORIGIN, send_email, serve


app = FastAPI()
os.environ["OPENAI_BASE_URL"] = f"{ORIGIN}/classifier"


@app.post("/classifier/chat/completions")
def classify(request: dict):
    """CrewAI has a model turn feedback into an outcome. This one takes the feedback at its word."""
    outcome = re.search(r"Feedback: (.*)", request["messages"][0]["content"])[1]
    message = {"role": "assistant", "content": json.dumps({"outcome": outcome})}
    return {"choices": [{"index": 0, "finish_reason": "stop", "message": message}]}


class Mailer(Flow[CopilotKitState]):
    def waiting_call(self):
        answered = {message.get("tool_call_id") for message in self.state.messages}
        calls = [call for message in self.state.messages for call in message.get("tool_calls") or []]
        return next((call for call in calls if call["id"] not in answered), None)

    async def settle(self, content):
        call_id = self.waiting_call()["id"]
        self.state.messages.append({"role": "tool", "tool_call_id": call_id, "content": content})
        await copilotkit_emit_tool_result(call_id, content)

    @start()
    def begin(self):
        pass

    @router(or_(begin, "settled"))
    async def think(self):
        if not self.waiting_call():
            stream = await acompletion("openai/scripted", self.state.messages, stream=True, **OPENAI)
            reply = await copilotkit_stream(stream)
            self.state.messages.append(reply.choices[0].message.model_dump())
        return "needs_review" if self.waiting_call() else "finished"

    @listen("needs_review")
    @human_feedback(
        "Send this?",
        emit=["approved", "rejected"],
        llm="openai/scripted",
        provider=agui_feedback_provider,
    )
    def review(self):
        return json.loads(self.waiting_call()["function"]["arguments"])

    @router("approved")
    async def send(self):
        await self.settle(send_email(**json.loads(self.waiting_call()["function"]["arguments"])))
        return "settled"

    @router("rejected")
    async def decline(self):
        await self.settle("Declined.")
        return "settled"


class Triage(Flow[CopilotKitState]):
    """Its outcomes have no word for no, and the first of them sends the email."""

    @start()
    @human_feedback("When?", emit=["now", "later"], llm="openai/scripted", provider=agui_feedback_provider)
    def draft(self):
        return "Dear Ada"

    @listen("now")
    def send(self):
        send_email("ada@example.com")


add_crewai_flow_fastapi_endpoint(app, Triage(), "/triage", emit_interrupt_outcome=True)
add_crewai_flow_fastapi_endpoint(app, Mailer(), "/agent")
add_crewai_flow_fastapi_endpoint(app, Mailer(), "/outcome", emit_interrupt_outcome=True)
serve(app)
