import { setImmediate as nextTurn } from 'node:timers/promises';

interface Waiting<Item> {
  items: Item[];
  resolve(): void;
  reject(error: unknown): void;
}

/** Lets commits that arrive together share one transaction, and so one sync to disk. Each still fails alone. */
export function groupCommits<Item>(transact: (items: Item[]) => Promise<void>): (items: Item[]) => Promise<void> {
  const queue: Waiting<Item>[] = [];
  let isDraining = false;

  async function settle(group: Waiting<Item>[]): Promise<void> {
    try {
      await transact(group.flatMap(({ items }) => items));
      for (const { resolve } of group) resolve();
    } catch (error) {
      if (group.length === 1) return group[0]?.reject(error);
      for (const commit of group) await settle([commit]);
    }
  }

  async function drain(): Promise<void> {
    isDraining = true;
    while (queue.length > 0) {
      await nextTurn();
      await settle(queue.splice(0));
    }
    isDraining = false;
  }

  return (items) =>
    new Promise((resolve, reject) => {
      queue.push({ items, resolve, reject });
      if (!isDraining) void drain();
    });
}
