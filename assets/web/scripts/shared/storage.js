// The browser's storage, which may be full or switched off.

export function attempt(use, otherwise) {
  try {
    return use() ?? otherwise;
  } catch {
    return otherwise;
  }
}

// `kind` is "localStorage", or "sessionStorage" for what belongs to this tab alone.
export function read(key, otherwise, kind = "localStorage") {
  return attempt(() => JSON.parse(window[kind].getItem(key)), otherwise);
}

export function write(key, value, kind = "localStorage") {
  return attempt(() => {
    window[kind].setItem(key, JSON.stringify(value));
    return true;
  }, false);
}

export function remove(key, kind = "localStorage") {
  attempt(() => window[kind].removeItem(key));
}
