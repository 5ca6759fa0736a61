// What this browser keeps for us, as JSON. If it refuses, a value lives only as long as the page.

function storeIn(name) {
  const refused = new Map();

  function attempt(use) {
    try {
      return use(window[name]);
    } catch {
      return null;
    }
  }

  const keys = () => [...new Set([...(attempt(Object.keys) ?? []), ...refused.keys()])];
  const read = (key) => (refused.has(key) ? JSON.parse(refused.get(key)) : attempt((area) => JSON.parse(area.getItem(key))));

  function write(key, value) {
    refused.set(key, JSON.stringify(value));
    attempt((area) => {
      area.setItem(key, refused.get(key));
      refused.delete(key);
    });
  }

  function remove(key) {
    refused.delete(key);
    attempt((area) => area.removeItem(key));
  }

  return {
    keys,
    read,
    write,
    remove,
    readAll: (prefix) => keys().filter((key) => key.startsWith(prefix)).map(read).filter(Boolean),
    clear: () => keys().forEach(remove),
    isLasting: () => !refused.size,
  };
}

export const storage = storeIn("localStorage");
export const tabStorage = storeIn("sessionStorage");
