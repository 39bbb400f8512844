// Seeded chance, so that a failure comes back.

export function chance(seed) {
  let state = seed + 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return Math.floor(state / 7) % limit;
  };
  const pick = (items) => items[below(items.length)];
  const shuffled = (items) => items.map((item) => [below(1e6), item]).sort(([a], [b]) => a - b).map(([, item]) => item);
  return { below, pick, shuffled };
}
