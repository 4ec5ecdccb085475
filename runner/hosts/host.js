// The warm host for JavaScript: node host.js PROGRAM.
//
// One process calls the program's compiled module again and again. A case ends when node itself
// would, with nothing left in the event loop. The protocol is in protocol.h.
'use strict';

const fs = require('fs');
const vm = require('vm');
const { Console } = require('console');
const { createRequire } = require('module');
const { dirname } = require('path');
const { Readable, Writable } = require('stream');

const { closeSync, fstatSync, ftruncateSync, openSync, readSync, writeSync } = fs;
const REQUESTS = 3;
const REPLIES = 4;
const TIME_TO_TAKE_MEMORY = 500000; // in nanoseconds; a quicker case cannot have touched much
const EXIT = Symbol('exit');

const path = process.argv[2];
const source = fs.readFileSync(path, 'utf8');
const program = vm.compileFunction(
    source, ['exports', 'require', 'module', '__filename', '__dirname'], { filename: path });
const programsRequire = createRequire(path);
const inputFile = openSync('/proc/self/fd/0', 'r+');
const outputFile = openSync('/proc/self/fd/1', 'r+');
const clock = process.hrtime.bigint;
const cpuUsage = process.cpuUsage;
const schedule = setImmediate;
const quit = process.reallyExit;
let current = null;

function readFully(fd, bytes, position) {
  const buffer = Buffer.allocUnsafe(bytes);
  for (let done = 0; done < bytes;) {
    const count = readSync(fd, buffer, done, bytes - done, position === null ? null : done);
    if (count === 0) quit(2);
    done += count;
  }
  return buffer;
}

function writeFully(fd, buffer, position) {
  for (let done = 0; done < buffer.length;) {
    done += writeSync(fd, buffer, done, buffer.length - done, position === null ? null : done);
  }
}

function sink(fd) {
  return Object.assign(new Writable({
    write(chunk, encoding, next) {
      writeFully(fd, chunk, null);
      next();
    },
  }), { fd });
}

// Read only when it is asked for, and in blocks, as node reads a file.
function standardInput() {
  return Object.assign(new Readable({
    read() {
      schedule(() => {
        const block = Buffer.allocUnsafe(Math.min(65536, current.inputBytes + 1));
        const count = readSync(0, block);
        this.push(count > 0 ? block.subarray(0, count) : null);
      });
    },
  }), { fd: 0 });
}

// Fixes the case's result. What the program does while it unwinds does not count.
function end(status) {
  if (current.result) return;
  if (!current.ending) {
    current.ending = true;
    process.emit('exit', status);
  }
  const used = cpuUsage(current.cpu);
  // The compiler's threads count as CPU time, and a crowded machine as wall time.
  const elapsed = Math.min(Number(clock() - current.start), 1000 * (used.user + used.system));
  const output = readFully(outputFile, fstatSync(outputFile).size, 0);
  const header = Buffer.alloc(24);
  header.writeUInt32LE(status & 0xff, 0);
  header.writeUInt32LE(output.length, 4);
  header.writeBigUInt64LE(BigInt(elapsed), 8);
  header.writeBigUInt64LE(BigInt(elapsed > TIME_TO_TAKE_MEMORY ? process.memoryUsage.rss() : 0), 16);
  current.result = current.result || Buffer.concat([header, output]);
}

function standInForTheProcess() {
  const streams = { stdin: standardInput, stdout: () => sink(1), stderr: () => sink(2) };
  for (const [name, make] of Object.entries(streams)) {
    const get = () => current[name] || (current[name] = make());
    Object.defineProperty(process, name, { get, configurable: true });
  }
  const direct = (fd) => ({ write: (text) => writeFully(fd, Buffer.from(text), null) });
  globalThis.console = new Console({ stdout: direct(1), stderr: direct(2), ignoreErrors: false });
  process.exit = (status) => {
    end(Number(status ?? process.exitCode ?? 0));
    throw EXIT;
  };
  process.on('uncaughtException', () => {
    current.ending = true;
    end(1);
  });
}

// Returns a function that puts back the globals, and the built-in objects if the program may patch
// them.
function snapshot() {
  const globals = new Set(Object.keys(globalThis));
  const patches = /prototype|defineProperty|\b(console|process|fs|global\w*|[A-Z]\w+)\.\w+\s*=[^=]/;
  const types = [Object, Array, String, Number, BigInt, Map, Set, Function];
  const shared = [globalThis, console, Math, JSON, fs, ...types, ...types.map((t) => t.prototype)];
  const saved = (patches.test(source) ? shared : []).map(
      (object) => [object, new Map(Object.entries(Object.getOwnPropertyDescriptors(object)))]);
  const assigned = new Set(source.match(/\b\w+(?=\s*=[^=])/g));
  const replaced = [...assigned].filter((name) => name in globalThis).map(
      (name) => [name, globalThis[name]]);
  return () => {
    for (const [name, value] of replaced) Reflect.set(globalThis, name, value);
    for (const name of Object.keys(globalThis)) {
      if (!globals.has(name)) delete globalThis[name];
    }
    for (const [object, properties] of saved) {
      for (const name of Object.getOwnPropertyNames(object)) {
        if (!properties.has(name)) delete object[name];
      }
      for (const [name, property] of properties) {
        if (property.writable && object[name] !== property.value) object[name] = property.value;
      }
    }
    for (const name of Object.keys(require.cache)) delete require.cache[name];
    process.removeAllListeners('exit');
    process.exitCode = undefined;
  };
}

// Opening a file again is the only way that node has to rewind it.
function reopen(fd, file, mode) {
  try {
    closeSync(fd);
  } catch {
    // The program has closed it.
  }
  if (openSync(`/proc/self/fd/${file}`, mode) !== fd) quit(2);
}

function begin(words, input) {
  writeFully(inputFile, input, 0);
  ftruncateSync(inputFile, input.length);
  reopen(0, inputFile, 'r');
  reopen(1, outputFile, 'w');
  process.argv = [process.execPath, path, ...words];
  const module = { exports: {}, filename: path };
  programsRequire.main = module;
  current = { inputBytes: input.length, cpu: cpuUsage(), start: clock() };
  program.call(module.exports, module.exports, programsRequire, module, path, dirname(path));
}

// Yields each case, and is resumed when that has ended.
function* cases() {
  for (let results = []; ;) {
    const body = Buffer.concat(results);
    const reply = Buffer.alloc(8);
    reply.writeUInt32LE(body.length);
    writeFully(REPLIES, Buffer.concat([reply, body]), null);
    results = [];
    const header = readFully(REQUESTS, 16, null);
    const request = readFully(REQUESTS, header.readUInt32LE(0), null);
    const deadline = clock() + header.readBigUInt64LE(8);
    for (let at = 0; at < request.length && (at === 0 || clock() < deadline);) {
      const text = at + 8 + request.readUInt32LE(at);
      const words = request.toString('utf8', at + 8, text).split('\0').slice(0, -1);
      at = text + request.readUInt32LE(at + 4);
      yield [words, request.subarray(text, at)];
      results.push(current.result);
    }
  }
}

standInForTheProcess();
const restore = snapshot();
const waiting = cases();
process.on('beforeExit', () => {
  try {
    if (current) end(Number(process.exitCode ?? 0));
  } catch {
    end(1); // an exit handler threw
  }
  restore();
  const [words, input] = waiting.next().value;
  schedule(begin, words, input);
});
