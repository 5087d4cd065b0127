import { setTimeout as sleep } from "node:timers/promises";

/** Only bounds a failure: no test passes or fails by its speed. */
export const PATIENCE_MS = 60000;

/**
 * Tries until an attempt does not throw.
 * @template T
 * @param {() => Promise<T>} attempt
 */
export async function eventually(attempt) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
