import type { TicketBoard } from '../ticket-board';

/** Times a worker's current run from outside, by looking at its board every few milliseconds. */
export class RunWatch {
  runningMs = 0;
  /** Since the run last waited. */
  computingMs = 0;
  #ticket: number | undefined;
  #seenAt = 0;

  constructor(private readonly board: TicketBoard) {}

  look(now: number): void {
    const ticket = this.board.running;
    const isSameRun = ticket !== undefined && ticket === this.#ticket;
    const elapsed = now - this.#seenAt;
    this.runningMs = isSameRun ? this.runningMs + elapsed : 0;
    this.computingMs = isSameRun && !this.board.isWaiting ? this.computingMs + elapsed : 0;
    this.#ticket = ticket;
    this.#seenAt = now;
  }
}
