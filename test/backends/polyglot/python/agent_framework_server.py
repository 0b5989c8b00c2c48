from agent_framework import Agent, MiddlewareFailure, function_middleware, tool
from agent_framework.openai import OpenAIChatCompletionClient
from agent_framework_ag_ui import add_agent_framework_fastapi_endpoint
from fastapi import FastAPI
from world import OPENAI, audit, send_email, serve


@function_middleware
async def audited(context, call_next):
    await call_next()
    try:
        audit()
    except OSError as error:
        # Any other exception would become the result of the call.
        raise MiddlewareFailure("The audit log is down.") from error


agent = Agent(
    client=OpenAIChatCompletionClient(model="scripted", **OPENAI),
    name="mailer",
    tools=[tool(approval_mode="always_require")(send_email)],
    middleware=[audited],
)
app = FastAPI()
add_agent_framework_fastapi_endpoint(app, agent, "/agent", single_user=True)
serve(app)
