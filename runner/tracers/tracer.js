// The tracer's runtime for JavaScript, which node loads before the program. See report.h.
'use strict';

const fs = require('fs');

const EVENTS_OF_A_PLACE = 300;
const EVENTS = 4000;
const BYTES = 4e6;
const LIST_CELLS = 128;
const GRID_SIDE = 24;
const INNER_CELLS = 8;
const LONGEST_TEXT = 40;
const DEEPEST = 2; // so that a structure that holds itself ends

const ofPlaces = [];
let events = 0;
let bytes = 0;

function say(record) {
  bytes += fs.writeSync(1, `\x01${record}\x02`);
}

function step(place, kind, line) {
  if (events > EVENTS || ofPlaces[place] > EVENTS_OF_A_PLACE) return false;
  if (++events > EVENTS || bytes > BYTES) {
    events = EVENTS + 1;
    say('!');
    return false;
  }
  ofPlaces[place] = (ofPlaces[place] ?? 0) + 1;
  say(`${ofPlaces[place] > EVENTS_OF_A_PLACE ? 'U' : kind} ${line}`);
  return true;
}

// One more than `most` if it has more; null if it has no items.
function itemsOf(value, most) {
  const isList = Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Set || value instanceof Map;
  if (!isList) return null;
  const items = [];
  for (const item of value) {
    if (items.push(item) > most) break;
  }
  return items;
}

function cell(value, depth = 0) {
  if (typeof value === 'string') return value.length === 1 && value > ' ' ? value : JSON.stringify(value.slice(0, LONGEST_TEXT));
  if (typeof value !== 'object' || value === null) return typeof value === 'function' ? '?' : String(value);
  if (depth === DEEPEST) return '?';
  const items = itemsOf(value, INNER_CELLS);
  const cells = items?.map((item) => cell(item, depth + 1))
    ?? Object.entries(value).slice(0, INNER_CELLS + 1).map(([key, item]) => `${key}: ${cell(item, depth + 1)}`);
  const text = cells.fill('...', INNER_CELLS).join(', ');
  return items ? `[${text}]` : `{${text}}`;
}

function see(name, value) {
  const items = itemsOf(value, LIST_CELLS);
  const isData = typeof value !== 'object' || value === null || items || Object.getPrototypeOf(value) === Object.prototype;
  if (typeof value === 'function' || !isData) return;
  const isGrid = items?.length > 0 && !(value instanceof Map) && items.every((row) => itemsOf(row, 0));
  const most = isGrid ? GRID_SIDE : LIST_CELLS;
  const rows = isGrid ? items.map((row) => itemsOf(row, most)) : [items ?? [value]];
  const goesOn = rows.length > GRID_SIDE || rows.some((row) => row.length > most);
  const cells = rows.slice(0, GRID_SIDE).map((row) => `\x1e${row.slice(0, most).map((item) => `\x1f${cell(item)}`).join('')}`);
  const shape = isGrid ? 'g' : items ? 'l' : 'v';
  say(`= ${name} ${shape}${goesOn ? '+' : '-'}${cells.join('')}`);
}

globalThis.$sharklab = { step, see };
