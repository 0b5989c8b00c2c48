from agent_framework import Agent, tool
from agent_framework.openai import OpenAIChatCompletionClient
from agent_framework_ag_ui import add_agent_framework_fastapi_endpoint
from fastapi import FastAPI
from world import OPENAI, send_email, serve

agent = Agent(
    client=OpenAIChatCompletionClient(model="scripted", **OPENAI),
    name="mailer",
    tools=[tool(approval_mode="always_require")(send_email)],
)
app = FastAPI()
add_agent_framework_fastapi_endpoint(app, agent, "/agent", single_user=True)
serve(app)
