/** The file name that stack traces give to the owner's code. */
export const OWNER_FILE = 'owner-code.js';

/** What the engine gives the guest, under the global name `bridge`, for as long as the guest takes to set itself up. */
export interface Bridge {
  log(text: string): void;
  request(id: number, request: string): void;
  /** Leaves its answer in `intlAnswer`. */
  intl(request: string): void;
  intlAnswer: string;
  /** The run returned, with this JSON text. */
  succeed(returned: string): void;
  fail(message: string, stack: string): void;
  /** What the guest gives back. */
  entry?: GuestEntry;
}

export interface GuestEntry {
  start(handler: (argument: unknown, ctx: unknown) => Promise<unknown>, input: string): void;
  resume(id: number, answer: string): void;
  /** Whether any call or timer could still wake the code. */
  isWaiting(): boolean;
}
