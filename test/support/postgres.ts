import { randomUUID } from 'node:crypto'
import pg from 'pg'
import { afterAll, beforeAll } from 'vitest'
import { postgresBinaries, startCluster } from './postgres-cluster.ts'
import { describeWith } from './requirements.ts'

export { freePort } from './postgres-cluster.ts'

const givenUrl = process.env.HOLDPOINT_TEST_POSTGRES_URL

export const describeWithPostgres = describeWith(
  'PostgreSQL (installed, or HOLDPOINT_TEST_POSTGRES_URL)',
  Boolean(givenUrl || postgresBinaries),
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
