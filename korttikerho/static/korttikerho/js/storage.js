// What this browser keeps for us, as JSON. If it refuses, a value lives only as long as the page.

const refused = new Map();

export const isLasting = () => !refused.size;

function attempt(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export const read = (key) => JSON.parse(refused.get(key) ?? attempt((storage) => storage.getItem(key)));

export const keys = () => [...new Set([...(attempt(Object.keys) ?? []), ...refused.keys()])];

export function write(key, value) {
  refused.set(key, JSON.stringify(value));
  attempt((storage) => {
    storage.setItem(key, refused.get(key));
    refused.delete(key);
  });
}

export function remove(key) {
  refused.delete(key);
  attempt((storage) => storage.removeItem(key));
}
