// Loaded into a server with --import. It prints each time that the event loop, and so every room, was held up.
let last = { at: performance.now(), cpu: process.cpuUsage() };
setInterval(() => {
  const now = { at: performance.now(), cpu: process.cpuUsage() };
  const cpuMs = (now.cpu.user + now.cpu.system - last.cpu.user - last.cpu.system) / 1000;
  if (now.at - last.at > 2) process.stderr.write(`stop ${now.at - last.at} ${cpuMs}\n`);
  last = now;
}, 1).unref();
