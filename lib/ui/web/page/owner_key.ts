/** The owner's key. A page's storage belongs to its port, where a cookie would go to every port of the machine. */

const NAME = "key";

const address = new URL(location.href);
/** It is kept only once the server has taken it, so that a stale address does not cost the right key. */
let given = address.searchParams.get(NAME);
if (given !== null) {
  address.searchParams.delete(NAME);
  history.replaceState(history.state, "", address);
}

export function offeredKeys(): string[] {
  const keys = new Set([given, localStorage.getItem(NAME)]);
  return [...keys].filter((key): key is string => /^[\w-]{22}$/.test(key ?? ""));
}

export function keepKey(key: string): void {
  given = key;
  localStorage.setItem(NAME, key);
}
