// Put before a JavaScript program, which then aborts if it reads an item that an array or a string
// lacks. Such a read goes on to the prototype, and so reaches this trap.
for (const type of [globalThis.Array, globalThis.String]) {
  const {Error, Object, Proxy, Reflect, process} = globalThis;
  const get = (target, key, receiver) => {
    if (typeof key === 'string' && /^-?\d+$/.test(key)) {
      // Node's own code and the built-in functions may read so.
      const [, , reader] = new Error().stack.split('\n');
      if (/:\d+:\d+\)?$/.test(reader) && !/[( ]node:/.test(reader)) process.exit(1);
    }
    return Reflect.get(target, key, receiver);
  };
  Object.setPrototypeOf(type.prototype, new Proxy({}, {get}));
}
