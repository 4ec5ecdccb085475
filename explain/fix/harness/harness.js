// Put before a JavaScript program that holds many candidate fixes; see ../phrasebook.h.
const sharklabChosen = Number(globalThis.process.argv[2] || 0);
const sharklabAt = (() => {
  const {argv, exit} = globalThis.process;
  let fuel = Number(argv[3] || Infinity);
  return () => {
    if (--fuel < 0) exit(99);
    return sharklabChosen;
  };
})();
