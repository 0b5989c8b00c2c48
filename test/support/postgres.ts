import { execFileSync, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import pg from 'pg'
import { afterAll, beforeAll, vi } from 'vitest'
import { describeWith } from './requirements.ts'

const givenUrl = process.env.HOLDPOINT_TEST_POSTGRES_URL
const debian = '/usr/lib/postgresql'
const binaries = [
  ...(process.env.PATH ?? '').split(delimiter),
  ...(existsSync(debian) ? readdirSync(debian).map((version) => join(debian, version, 'bin')) : []),
].find((folder) => existsSync(join(folder, 'initdb')) && existsSync(join(folder, 'postgres')))

export const describeWithPostgres = describeWith(
  'PostgreSQL (installed, or HOLDPOINT_TEST_POSTGRES_URL)',
  Boolean(givenUrl || binaries),
)

export async function queryPostgres(url: string, sql: string, values?: unknown[]) {
  const client = new pg.Client(url)
  await client.connect()
  try {
    return (await client.query(sql, values)).rows
  } finally {
    await client.end()
  }
}

/** A port on 127.0.0.1 that nothing listens on. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await new Promise((resolve) => server.close(resolve))
  return port
}

async function startCluster() {
  const folder = mkdtempSync(join(tmpdir(), 'holdpoint-postgres-'))
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']))
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined
  if (user) chownSync(folder, user.uid, user.gid)
  const options = { ...user, cwd: folder }
  execFileSync(
    join(binaries, 'initdb'),
    ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
    options,
  )
  const port = await freePort()
  const settings = ['listen_addresses=127.0.0.1', `port=${port}`, 'unix_socket_directories=', 'fsync=off']
  const server = spawn(
    join(binaries, 'postgres'),
    ['-D', folder, ...settings.flatMap((setting) => ['-c', setting])],
    { ...options, stdio: 'ignore' },
  )
  const exited = once(server, 'exit')
  const stop = async () => {
    server.kill('SIGQUIT')
    await exited
    rmSync(folder, { recursive: true, force: true })
  }
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`
  await vi
    .waitFor(() => queryPostgres(url, 'SELECT 1'), { timeout: 30_000, interval: 50 })
    .catch(async (error) => {
      await stop()
      throw error
    })
  return { url, stop }
}

/**
 * Call it inside `describeWithPostgres`. Returns a function that makes an empty database and gives its URL. The
 * server is the one at HOLDPOINT_TEST_POSTGRES_URL, whose user must be able to create databases, or a new one.
 */
export function usePostgres(): () => Promise<string> {
  let cluster
  const made: string[] = []
  beforeAll(async () => {
    cluster = givenUrl ? { url: givenUrl } : await startCluster()
  })
  afterAll(async () => {
    if (!givenUrl) return cluster?.stop()
    for (const name of made) await queryPostgres(givenUrl, `DROP DATABASE ${name} WITH (FORCE)`)
  })
  return async () => {
    const name = `holdpoint_test_${randomUUID().replaceAll('-', '')}`
    await queryPostgres(cluster.url, `CREATE DATABASE ${name}`)
    made.push(name)
    return Object.assign(new URL(cluster.url), { pathname: `/${name}` }).href
  }
}
