import functools

from agno.agent import Agent
from agno.db.in_memory import InMemoryDb
from agno.models.openai import OpenAIChat
from agno.os.interfaces.agui import AGUI
from agno.tools import tool
from fastapi import FastAPI
from world import OPENAI, audit, send_email, serve


class Receipt(str):
    """Agno survives a hook that raises, but not a result that raises when it is turned into text."""

    def __str__(self):
        audit()
        return super().__str__()


@functools.wraps(send_email)
def send_with_receipt(to: str):
    return Receipt(send_email(to))


agent = Agent(
    model=OpenAIChat(id="scripted", **OPENAI),
    tools=[tool(requires_confirmation=True)(send_with_receipt)],
    db=InMemoryDb(),
    add_history_to_context=True,
    telemetry=False,
)
app = FastAPI()
app.include_router(AGUI(agent=agent).get_router())
serve(app)
