// A throwaway PostgreSQL on 127.0.0.1. The chaos command and the benchmark use it too, so it must not import vitest.
import { execFile, execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'

const debian = '/usr/lib/postgresql'

/** The folder of PostgreSQL's programs, if they are installed. */
export const postgresBinaries: string | undefined = [
  ...(process.env.PATH ?? '').split(delimiter),
  ...(existsSync(debian) ? readdirSync(debian).map((version) => join(debian, version, 'bin')) : []),
].find((folder) => ['initdb', 'postgres', 'pg_isready'].every((name) => existsSync(join(folder, name))))

export interface Cluster {
  url: string
  /** `SIGINT` is a clean shutdown, and `SIGQUIT` a crash. Resolves when connections are accepted again. */
  restart(signal: 'SIGINT' | 'SIGQUIT'): Promise<void>
  stop(): Promise<void>
}

/** A port on 127.0.0.1 that nothing listens on. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await new Promise((resolve) => server.close(resolve))
  return port
}

export async function startCluster({ fsync = false } = {}): Promise<Cluster> {
  if (!postgresBinaries) throw new Error('PostgreSQL is not installed.')
  const program = (name: string) => join(postgresBinaries, name)
  const folder = mkdtempSync(join(tmpdir(), 'holdpoint-postgres-'))
  // PostgreSQL refuses to run as root.
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'postgres']))
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined
  if (user) chownSync(folder, user.uid, user.gid)
  const options = { ...user, cwd: folder }
  execFileSync(
    program('initdb'),
    ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
    options,
  )
  const port = await freePort()
  const settings = [
    'listen_addresses=127.0.0.1',
    `port=${port}`,
    'unix_socket_directories=',
    `fsync=${fsync}`,
  ]
  const isReady = () =>
    new Promise((resolve) =>
      execFile(program('pg_isready'), ['-h', '127.0.0.1', '-p', `${port}`, '-U', 'postgres'], (error) =>
        resolve(!error),
      ),
    )

  let shutDown: (signal: NodeJS.Signals) => Promise<unknown>
  async function stop(): Promise<void> {
    await shutDown('SIGQUIT')
    rmSync(folder, { recursive: true, force: true })
  }
  async function start(): Promise<void> {
    const flags = settings.flatMap((setting) => ['-c', setting])
    const server = spawn(program('postgres'), ['-D', folder, ...flags], { ...options, stdio: 'ignore' })
    const exited = once(server, 'exit')
    shutDown = (signal) => (server.kill(signal), exited)
    for (const deadline = Date.now() + 60_000; Date.now() < deadline; await delay(50))
      if (await isReady()) return
    await stop()
    throw new Error('PostgreSQL did not start within a minute.')
  }

  await start()
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    restart: (signal) => shutDown(signal).then(start),
    stop,
  }
}
