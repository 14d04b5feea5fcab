import { readlinkSync } from 'node:fs';
import { basename } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import type { Engine, ReserveMemory } from '../engine';
import { MemoryLedger } from '../memory-ledger';
import type { Task, ToWorker, WorkerData } from '../protocol';
import { TicketBoard } from '../ticket-board';
import { GuestRun, type RunListener } from './guest-run';

/** The body of a worker thread: runs the pool's tasks on the engine, one at a time and in order. */
export async function serveEngine(createEngine: (reserveMemory: ReserveMemory) => Promise<Engine>): Promise<void> {
  const port = parentPort;
  if (!port) throw new Error('An engine is served only in a worker thread.');
  const shared: WorkerData = workerData;
  const board = new TicketBoard(shared.board);
  const ledger = new MemoryLedger(shared.ledger, shared.ledgerLine);
  const backlog: { ticket: number; task: Task }[] = [];
  let current: GuestRun | undefined;
  let isSpent = false;
  let isDraining = false;

  const engine = await createEngine((addedBytes) => {
    const isGranted = ledger.reserve(addedBytes);
    if (!isGranted) current?.refuseMemory();
    return isGranted;
  });

  const listener: RunListener = {
    send: (message) => port.postMessage(message),
    onWaiting(isWaiting) {
      board.isWaiting = isWaiting;
    },
    onDone(message) {
      current = undefined;
      isSpent = message.isSpent;
      board.release();
      listener.send(message);
      drain();
    },
  };

  function drain(): void {
    if (isDraining) return;
    isDraining = true;
    while (!current && !isSpent) {
      const next = backlog.shift();
      if (!next) break;
      if (!board.claim(next.ticket)) continue;
      current = new GuestRun(next.ticket, next.task, engine, listener);
      current.start();
    }
    isDraining = false;
  }

  port.on('message', (message: ToWorker) => {
    if (message.type === 'tasks') {
      backlog.push(...message.tasks.map((task, index) => ({ ticket: message.firstTicket + index, task })));
      drain();
    } else if (message.ticket === current?.ticket) {
      if (message.type === 'answer') current.answerCall(message.id, message.answer);
      else current.stop(message.message);
    }
  });
  listener.send({ type: 'ready', systemThreadId: findSystemThreadId() });
}

/** Only Linux gives each thread an id and a priority of its own. */
function findSystemThreadId(): number | undefined {
  try {
    return Number(basename(readlinkSync('/proc/thread-self')));
  } catch {
    return undefined;
  }
}
