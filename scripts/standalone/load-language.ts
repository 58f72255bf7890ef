// Part of a game's standalone script. It runs before the rest, while `currentScript` is known.

/** There is none in a module. */
const script = document.currentScript as HTMLScriptElement | null;

/** The cabinet and the game both ask for a file, which holds the messages of both. */
const underWay = new Map<string, Promise<unknown>>();

/** Runs a language's file that lies beside the script, and gives the translations that it left. */
export async function loadLanguage(file: string): Promise<unknown> {
  if (!(file in globalThis) && !underWay.has(file))
    underWay.set(
      file,
      run(`./${file}`).finally(() => underWay.delete(file)),
    );
  await underWay.get(file);
  const catalog: unknown = Reflect.get(globalThis, file);
  // Some hosts answer for a missing file with another.
  if (!catalog) throw new Error(`${file} holds no translations.`);
  return catalog;
}

async function run(path: string): Promise<unknown> {
  return script?.src && !canImport(script.src)
    ? addScript(new URL(path, script.src).href)
    : import(/* @vite-ignore */ path);
}

/**
 * `import()` comes first, since Trusted Types refuse a new tag. But a classic script cannot use it
 * from `file:`, in a sandbox, or from another origin.
 */
function canImport(address: string): boolean {
  return address.startsWith('http') && address.startsWith(`${origin}/`);
}

function addScript(address: string): Promise<unknown> {
  const tag = Object.assign(document.createElement('script'), {
    src: address,
    nonce: script?.nonce,
  });
  return new Promise((resolve, reject) => {
    tag.onload = resolve;
    tag.onerror = () => reject(new Error(`${address} did not load.`));
    document.head.append(tag);
  }).finally(() => tag.remove());
}
