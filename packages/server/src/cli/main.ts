import { isObject, messageOf } from '@holdpoint/client/internal'
import { plain, UsageError } from './terminal.ts'

const usage = `Usage:
  holdpoint serve --agent <url> [options]   Keep history and admit approvals for an AG-UI endpoint
    --db <file or postgres url>   Default: $HOLDPOINT_DB, or holdpoint.db
    --port <number>               Default: 4180
    --host <address>              Default: 127.0.0.1. Any but loopback needs authentication
    --dialect <name>              tanStack, langGraph, mastra, copilotKit, aiSdk, agentFramework, adk,
                                  strands, agno, crewAi or dotnet. May be repeated
    --header <name: value>        Sent to the agent. May be repeated
    --cors <origin>               Lets pages of this origin call. May be repeated
    --auth <module>               A file that exports authenticate, and perhaps authorize, inboxOwners,
                                  approvalRule, onInterrupt, onDecision and retainDecisions
    $HOLDPOINT_TOKEN              Instead of --auth: one user, who sends it as a bearer token

  holdpoint inspect <file> [options]        Show a history's runs, and why each interrupt is open or settled
    --json                        For programs. The file may be - for standard input
    --dialect <name>              For a history as a backend sent it

  holdpoint decisions [options]             Print the audit trail, oldest first
    --db <file or postgres url>   Default: $HOLDPOINT_DB, or holdpoint.db
    --format <jsonl or csv>       Default: jsonl
    --from <time>, --to <time>    Such as 2027-01-31 or 2027-01-31T09:00:00Z. --to is not included`

/** Returns the exit code: 1 for a failure, 2 for a mistake in the arguments. */
export async function main([command, ...args]: string[]): Promise<number> {
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', () => {})
  try {
    if ([command, ...args].some((word) => word === '--help' || word === '-h') || command === 'help')
      console.log(usage)
    else if (command === 'serve') await (await import('./serve.ts')).serve(args)
    else if (command === 'inspect') await (await import('./inspect.ts')).inspect(args)
    else if (command === 'decisions') await (await import('./decisions.ts')).decisions(args)
    else throw new UsageError(command ? `There is no command "${command}".` : 'Name a command.')
    return 0
  } catch (error) {
    const misused =
      error instanceof UsageError || (isObject(error) && String(error.code).startsWith('ERR_PARSE_ARGS'))
    console.error(`holdpoint: ${plain(messageOf(error))}${misused ? `\n\n${usage}` : ''}`)
    return misused ? 2 : 1
  }
}
