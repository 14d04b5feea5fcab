/** Makes each name throw when it is read. Reading `undefined` could let the code reach a wrong answer. */
export function markMissing(target: object, owner: string, names: string[]): void {
  for (const name of names) {
    Object.defineProperty(target, name, {
      configurable: true,
      get() {
        throw new TypeError(`${owner}.${name} is not available in the sandbox`);
      },
    });
  }
}
