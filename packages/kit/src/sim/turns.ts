/** Runs a task once all that were given before it have settled. */
export type InTurn = <T>(task: () => Promise<T>) => Promise<T>;

/** An empty queue. */
export function createTurns(): InTurn {
  let queue: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = queue.then(task);
    queue = result.catch(() => undefined);
    return result;
  };
}
