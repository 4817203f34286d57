// Keeping colours and underlines in step with the typing until the server has seen it.

/** @typedef {{from: number, to: number, length: number}} Change The range replaced, and the length put there. */

/** @param {ArrayLike<unknown>} old @param {ArrayLike<unknown>} now @returns {Change} */
export function changeBetween(old, now) {
  const most = Math.min(old.length, now.length);
  let from = 0;
  while (from < most && old[from] === now[from]) from += 1;
  let same = 0;
  while (same < most - from && old[old.length - 1 - same] === now[now.length - 1 - same]) same += 1;
  return { from, to: old.length - same, length: now.length - same - from };
}

/** @template {Api.Span} T @param {T[]} spans @param {Change} change @returns {T[]} */
export function shifted(spans, { from, to, length }) {
  const by = length - (to - from);
  return spans.flatMap((span) => {
    if (span.to < from) return span;
    if (span.from >= to) return { ...span, from: span.from + by, to: span.to + by };
    return span.from <= from && span.to >= to ? { ...span, to: span.to + by } : [];
  });
}
