// Loaded into a server with --import. It prints each time that the event loop, and so every room, was held up.
import { readFileSync } from 'node:fs';

/** @returns {number} This thread's CPU time in ms. Only Linux says, and only to its scheduler's tick. */
function busyMs() {
  if (process.platform !== 'linux') return performance.now();
  return Number.parseInt(readFileSync('/proc/thread-self/schedstat', 'latin1')) / 1e6;
}

let last = { at: performance.now(), busy: busyMs() };
setInterval(() => {
  const now = { at: performance.now(), busy: busyMs() };
  if (now.at - last.at > 2) process.stderr.write(`stop ${now.at - last.at} ${now.busy - last.busy}\n`);
  last = now;
}, 1).unref();
