const NEXT = 0;
const RUNNING = 1;
const WAITING = 2;

/** Tickets are 64-bit so that they never wrap round. */
const BOARD_BYTES = 3 * BigInt64Array.BYTES_PER_ELEMENT;
const NONE = -1n;

/**
 * Memory that the pool shares with one worker. Through it the pool sees what the worker is doing, and takes back the
 * tasks it has not begun, even while it spins. A ticket is either claimed or withdrawn, so no task runs twice.
 */
export class TicketBoard {
  readonly #cells: BigInt64Array;

  constructor(readonly memory = new SharedArrayBuffer(BOARD_BYTES)) {
    this.#cells = new BigInt64Array(memory);
    this.release();
  }

  /** False when the ticket was withdrawn. */
  claim(ticket: number): boolean {
    const wanted = BigInt(ticket);
    if (Atomics.compareExchange(this.#cells, NEXT, wanted, wanted + 1n) !== wanted) return false;
    Atomics.store(this.#cells, RUNNING, wanted);
    return true;
  }

  release(): void {
    Atomics.store(this.#cells, RUNNING, NONE);
  }

  unclaimedBefore(end: number): number {
    return end - Number(Atomics.load(this.#cells, NEXT));
  }

  /** Withdraws every unclaimed ticket before `end`, and says how many there were. */
  withdrawBefore(end: number): number {
    return end - Number(Atomics.exchange(this.#cells, NEXT, BigInt(end)));
  }

  get running(): number | undefined {
    const ticket = Atomics.load(this.#cells, RUNNING);
    return ticket === NONE ? undefined : Number(ticket);
  }

  /** Whether the running task awaits a call or a timer. */
  get isWaiting(): boolean {
    return Atomics.load(this.#cells, WAITING) === 1n;
  }

  set isWaiting(isWaiting: boolean) {
    Atomics.store(this.#cells, WAITING, isWaiting ? 1n : 0n);
  }
}
