from ag_ui_strands import StrandsAgent, StrandsAgentConfig, ToolBehavior, add_strands_fastapi_endpoint
from fastapi import FastAPI
from strands import Agent, ToolContext, tool
from strands.hooks import AfterToolCallEvent, HookProvider
from strands.models.openai import OpenAIModel
from strands.vended_interventions.hitl import HumanInTheLoop
from world import OPENAI, audit, send_email, serve


class Audit(HookProvider):
    def register_hooks(self, registry, **_):
        registry.add_callback(AfterToolCallEvent, lambda _event: audit())


model = OpenAIModel(client_args=OPENAI, model_id="scripted")
agent = Agent(model, tools=[tool(send_email)], callback_handler=None)
config = StrandsAgentConfig(tool_behaviors={"send_email": ToolBehavior(interrupt_on_call=True)})
app = FastAPI()
add_strands_fastapi_endpoint(app, StrandsAgent(agent, name="mailer", config=config, hooks=[Audit()]), "/agent")

# The adapter wraps each answer in `{"response": ...}`, which the default check reads as a no.
for path, evaluate in ("/intervention", lambda answer: answer.get("response") is True), ("/default-check", None):
    interventions = [HumanInTheLoop(evaluate=evaluate)]
    guarded = Agent(model, tools=[tool(send_email)], interventions=interventions, callback_handler=None)
    add_strands_fastapi_endpoint(app, StrandsAgent(guarded, name="mailer", hooks=[Audit()]), path)


@tool(name="send_email", context=True)
def ask_then_send(to: str, tool_context: ToolContext) -> str:
    """Sends an email. It tests the answer for truth, as the adapter's documentation does."""
    answer = tool_context.interrupt("confirm_email", reason={"to": to})
    return send_email(to) if answer.get("response") else "Declined."


asking = Agent(model, tools=[ask_then_send], callback_handler=None)
add_strands_fastapi_endpoint(app, StrandsAgent(asking, name="mailer"), "/interrupt")
serve(app)
