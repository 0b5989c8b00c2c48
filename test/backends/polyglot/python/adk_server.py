import litellm  # ADK would import it during the first test, which is slow.
from ag_ui_adk import ADKAgent, AGUIToolset, add_adk_fastapi_endpoint
from fastapi import FastAPI
from google.adk.agents import LlmAgent
from google.adk.apps import App, ResumabilityConfig
from google.adk.models.lite_llm import LiteLlm
from google.adk.tools import FunctionTool, ToolContext
from world import OPENAI, audit, send_email, serve


def ask_then_send(to: str, tool_context: ToolContext) -> str:
    """Sends an email, to the address that the person fills in."""
    confirmation = tool_context.tool_confirmation
    if not confirmation:
        tool_context.request_confirmation(hint="Check the address.", payload={"to": to})
        return "Waiting."
    return send_email(**confirmation.payload) if confirmation.confirmed else "Declined."


ask_then_send.__name__ = "send_email"
guarded = FunctionTool(send_email, require_confirmation=True)
app = FastAPI()
for name, tool, outcome in ("agent", guarded, False), ("outcome", guarded, True), ("payload", ask_then_send, False):
    model = LiteLlm("openai/scripted", **OPENAI)
    agent = LlmAgent(name="mailer", model=model, tools=[tool, AGUIToolset()], after_tool_callback=lambda **_: audit())
    resumable = App(name=name, root_agent=agent, resumability_config=ResumabilityConfig(is_resumable=True))
    adapter = ADKAgent.from_app(resumable, user_id="ada", emit_interrupt_outcome=outcome)
    add_adk_fastapi_endpoint(app, adapter, f"/{name}")
serve(app)
