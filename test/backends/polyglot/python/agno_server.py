from agno.agent import Agent
from agno.db.in_memory import InMemoryDb
from agno.models.openai import OpenAIChat
from agno.os.interfaces.agui import AGUI
from agno.tools import tool
from fastapi import FastAPI
from world import OPENAI, send_email, serve

agent = Agent(
    model=OpenAIChat(id="scripted", **OPENAI),
    tools=[tool(requires_confirmation=True)(send_email)],
    db=InMemoryDb(),
    add_history_to_context=True,
    telemetry=False,
)
app = FastAPI()
app.include_router(AGUI(agent=agent).get_router())
serve(app)
