from fastapi import FastAPI, Request
from pydantic_ai import Agent, DeferredToolRequests
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider
from pydantic_ai.ui.ag_ui import AGUIAdapter
from world import OPENAI, send_email, serve

model = OpenAIChatModel("scripted", provider=OpenAIProvider(**OPENAI))
agent = Agent(model, output_type=[str, DeferredToolRequests])
agent.tool_plain(requires_approval=True)(send_email)
app = FastAPI()


@app.post("/agent")
async def run(request: Request):
    return await AGUIAdapter.dispatch_request(request, agent=agent)


serve(app)
