// What each option belongs to. Python declares that, as `Reach`, and the page passes it on as it starts.

const reaches = new Map([["sheet", "host"], ["locale", "host"]]);

/**
 * @param {string} name
 * @param {string} reach
 */
export function declareReach(name, reach) {
  reaches.set(name, reach);
}

/** @param {string} name */
export const reachOf = (name) => reaches.get(name);
