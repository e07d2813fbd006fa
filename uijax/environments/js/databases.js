// Restores an origin's IndexedDB databases from what Playwright's `storage_state` saved.

import { Map, Promise, Set } from './runtime.js';

/**
 * @typedef {{ keyPath?: string, keyPathArray?: string[] }} Keyed
 * @typedef {Keyed & { name: string, unique: boolean, multiEntry: boolean }} Index
 * @typedef {{ key?: any, keyEncoded?: any, value?: any, valueEncoded?: any }} StoredRecord
 * @typedef {Keyed & { name: string, autoIncrement: boolean }} StoreOptions
 * @typedef {StoreOptions & { indexes: Index[], records: StoredRecord[] }} Store
 * @typedef {{ name: string, version: number, stores: Store[] }} Database
 */

/** @type {Record<string, unknown>} */
const CONSTANTS = { null: null, NaN: Number.NaN, Infinity, '-Infinity': -Infinity, '-0': -0 };
/** @type {Record<string, new (buffer: ArrayBuffer) => unknown>} */
const TYPED_ARRAYS = {
  i8: Int8Array,
  ui8: Uint8Array,
  ui8c: Uint8ClampedArray,
  i16: Int16Array,
  ui16: Uint16Array,
  i32: Int32Array,
  ui32: Uint32Array,
  f32: Float32Array,
  f64: Float64Array,
  bi64: BigInt64Array,
  bui64: BigUint64Array,
};

const bufferOf = (/** @type {string} */ base64) =>
  Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)).buffer;

/**
 * A value that JSON cannot hold, from Playwright's encoding of it. Depending on its version, a
 * container is a list that starts with its kind, or an object whose key is its kind.
 *
 * @param {any} saved
 * @param {unknown[]} containers Those so far, which a later value may refer to by number.
 * @returns {unknown}
 */
function decoded(saved, containers = []) {
  if (typeof saved !== 'object' || saved === null) return saved;
  if (Array.isArray(saved)) return decodedContainer(saved[0], saved.slice(1), containers);
  if ('a' in saved) return decodedContainer('a', saved.a, containers);
  if ('o' in saved) {
    const items = saved.o.flatMap((/** @type {any} */ entry) => [entry.k, entry.v]);
    return decodedContainer('o', items, containers);
  }
  if ('ref' in saved) return containers[saved.ref - 1];
  if ('v' in saved) return CONSTANTS[saved.v];
  if ('d' in saved) return new Date(saved.d);
  if ('bi' in saved) return BigInt(saved.bi);
  if ('r' in saved) return new RegExp(saved.r.p, saved.r.f);
  if ('ab' in saved) return bufferOf(saved.ab.b);
  if ('ta' in saved) return new TYPED_ARRAYS[saved.ta.k](bufferOf(saved.ta.b));
  if ('e' in saved) return new Error(saved.e.m);
  throw new TypeError('A value is of an unknown kind');
}

/**
 * @param {string} kind `a` for an array, `s` for a set, `m` for a map and `o` for an object.
 * @param {any[]} items For a map or an object, keys and values in turn.
 * @param {unknown[]} containers
 */
function decodedContainer(kind, items, containers) {
  /** @type {any} */
  const container = { a: [], s: new Set(), m: new Map(), o: {} }[kind];
  containers.push(container);
  const values = items.map((item) => decoded(item, containers));
  if (kind === 'a') return Object.assign(container, values);
  if (kind === 's') for (const value of values) container.add(value);
  for (let i = 0; kind !== 's' && i < values.length; i += 2) {
    if (kind === 'm') container.set(values[i], values[i + 1]);
    else container[String(values[i])] = values[i + 1];
  }
  return container;
}

/**
 * @param {IDBDatabase} database It is being upgraded.
 * @param {Store} store
 */
function addStore(database, store) {
  const keyPath = store.keyPathArray ?? store.keyPath;
  const made = database.createObjectStore(store.name, {
    keyPath,
    autoIncrement: store.autoIncrement,
  });
  for (const { name, unique, multiEntry, ...index } of store.indexes) {
    made.createIndex(name, index.keyPathArray ?? index.keyPath ?? '', { unique, multiEntry });
  }
  for (const record of store.records) {
    const value = 'value' in record ? record.value : decoded(record.valueEncoded);
    made.add(value, 'key' in record ? record.key : decoded(record.keyEncoded));
  }
}

/** @param {Database[]} databases */
export async function storeDatabases(databases) {
  for (const { name, version, stores } of databases) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const store of stores) addStore(opening.result, store);
    };
    await new Promise((/** @type {any} */ resolve, /** @type {any} */ reject) => {
      opening.onsuccess = resolve;
      opening.onerror = () => reject(opening.error);
    });
    opening.result.close();
  }
}
