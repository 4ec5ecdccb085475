// Put before a JavaScript program that holds many candidate fixes; see ../grammar.h.
const sharklabChosen = Number(globalThis.process.argv[2] || 0);
const sharklabAt = (() => {
  const {argv, exit, stdout} = globalThis.process;
  const fuel = Number(argv[3] || Infinity);
  const seen = [];
  let steps = 0;
  return (line) => {
    if (++steps > fuel) exit(99);
    if (sharklabChosen >= 0) return sharklabChosen;
    if ((steps & (steps - 1)) === 0) stdout.write(`\x01${-steps}\x02`);
    if (!seen[line]) stdout.write(`\x01${line}\x02`);
    seen[line] = true;
    return sharklabChosen;
  };
})();
