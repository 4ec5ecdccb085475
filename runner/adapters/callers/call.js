// Loaded before a JavaScript function, with what LeetCode supplies. See ../calls.h.
'use strict';

const { readFileSync } = require('fs');

const MOST_NODES = 5e6; // any more are taken for a cycle

globalThis.ListNode = function ListNode(val = 0, next = null) {
  Object.assign(this, { val, next });
};
globalThis.TreeNode = function TreeNode(val = 0, left = null, right = null) {
  Object.assign(this, { val, left, right });
};

function treeOf(values) {
  const nodes = values.map((value) => (value === null ? null : new TreeNode(value)));
  let child = 1;
  for (const node of nodes.filter(Boolean)) {
    node.left = nodes[child++] ?? null;
    node.right = nodes[child++] ?? null;
  }
  return nodes[0] ?? null;
}

function argumentOf(value, [kind, depth]) {
  if (kind !== 'list' && kind !== 'tree') return value;
  if (depth > 0) return value.map((inner) => argumentOf(inner, [kind, depth - 1]));
  if (kind === 'tree') return treeOf(value);
  return value.reduceRight((next, val) => new ListNode(val, next), null);
}

// Level by level for a tree, with null for a missing child.
function valuesOfNodes(first) {
  const nodes = [first];
  for (const node of nodes) {
    if (node) nodes.push(...('left' in first ? [node.left, node.right] : [node.next]));
    if (nodes.length > MOST_NODES) throw new Error('the nodes that were returned have a cycle');
  }
  while (!nodes[nodes.length - 1]) nodes.pop();
  return nodes.map((node) => (node ? node.val : null));
}

function textOf(thing, [kind, depth]) {
  if (depth === 0 && kind === 'truth') return String(Boolean(thing));
  if (thing === null || thing === undefined) {
    return depth === 0 && (kind === 'list' || kind === 'tree') ? '[]' : 'null';
  }
  if (typeof thing === 'string') return JSON.stringify(thing);
  if (typeof thing !== 'object') return String(thing);
  if ('val' in thing) return textOf(valuesOfNodes(thing), ['any', 1]);
  if (!(Symbol.iterator in thing)) return JSON.stringify(thing);
  return `[${Array.from(thing, (inner) => textOf(inner, [kind, depth - 1])).join(',')}]`;
}

globalThis.$sharklabCall = (entry, plan) => {
  let nanoseconds = 0n;
  const call = (name, values, invoke) => {
    const { takes } = plan.functions[name];
    if (values.length !== takes.length) {
      throw new Error(`${name} takes ${takes.length} arguments, but got ${values.length}`);
    }
    const given = values.map((value, index) => argumentOf(value, takes[index]));
    const start = process.hrtime.bigint();
    const result = invoke(given);
    nanoseconds += process.hrtime.bigint() - start;
    return { given, result };
  };
  const callOnce = (values) => {
    const { takes, gives } = plan.functions[plan.entry];
    const { given, result } = call(plan.entry, values,
        (all) => (plan.class ? new entry()[plan.entry](...all) : entry(...all)));
    return gives[0] === 'nothing' ? textOf(given[0], takes[0]) : textOf(result, gives);
  };
  const drive = ([methods, values]) => {
    const driven = call(plan.entry, values[0], (all) => new entry(...all)).result;
    const results = methods.slice(1).map((name, index) => textOf(
        call(name, values[index + 1], (all) => driven[name](...all)).result,
        plan.functions[name].gives));
    return `[${['null', ...results].join(',')}]`;
  };

  const values = readFileSync(0, 'utf8').split('\n').filter((line) => line.trim()).map(
      (line) => JSON.parse(line));
  const result = plan.driven ? drive(values) : callOnce(values);
  process.stdout.write(`\n@sharklab-returned ${nanoseconds} ${result}\n`);
};
