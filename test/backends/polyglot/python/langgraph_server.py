from ag_ui_langgraph import LangGraphAgent, add_langgraph_fastapi_endpoint
from fastapi import FastAPI
from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from world import OPENAI, send_email, serve

graph = create_agent(
    ChatOpenAI(model="scripted", **OPENAI),
    [send_email],
    middleware=[HumanInTheLoopMiddleware({"send_email": True})],
    checkpointer=InMemorySaver(),
)
app = FastAPI()
for path, outcome in ("/agent", False), ("/outcome", True):
    agent = LangGraphAgent(name="mailer", graph=graph, emit_interrupt_outcome=outcome, emit_raw_events=not outcome)
    add_langgraph_fastapi_endpoint(app, agent, path)
serve(app)
