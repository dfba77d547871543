/**
 * Remembers the last result of `compute` for each first argument, for as long as that object lives. The result is
 * reused while the other arguments are the same too, so what is derived from unchanged data keeps its identity.
 */
export function reuseResults<Key extends object, Rest extends unknown[], Result>(
  compute: (key: Key, ...rest: Rest) => Result,
): (key: Key, ...rest: Rest) => Result {
  const known = new WeakMap<Key, { rest: Rest; result: Result }>();
  return (key, ...rest) => {
    const last = known.get(key);
    if (last?.rest.length === rest.length && last.rest.every((one, at) => one === rest[at]))
      return last.result;
    const result = compute(key, ...rest);
    known.set(key, { rest, result });
    return result;
  };
}
