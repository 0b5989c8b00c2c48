/** The seed of every generated test. Set SEED to try others, or to repeat a failure. */
export const seed = Number(process.env.SEED ?? 20261225)
console.log(`seed ${seed}`)
