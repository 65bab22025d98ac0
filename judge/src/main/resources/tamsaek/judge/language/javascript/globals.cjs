// @ts-check
// Gives each case the globals and the built-ins as the first one found them.
"use strict";

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;

const TYPES = [Object, Function, Array, String, Number, Boolean, BigInt, Map, Set, RegExp];
const BUILT_INS = [Math, JSON, console, ...TYPES, ...TYPES.map((type) => type.prototype)];

const NAME = `\\b(?:Math|JSON|console|${TYPES.map((type) => type.name).join("|")})\\b`;
/** Calling one, mapping with one and reading a constant change nothing. */
const MERE_USE = new RegExp(
  `${NAME}(?=(?:\\.\\w+)?\\()|\\.(?:map|filter)\\(${NAME}\\)|Number\\.M(?:AX|IN)_(?:SAFE_INTEGER|VALUE)\\b`,
  "g",
);
const NAMED = new RegExp(NAME);
const BACK_DOOR =
  /[Pp]roto|__define|\.constructor|["'`]constructor|global|\\u|\b(?:eval|Function|require|process|module)\b/;

/**
 * Looking through the built-ins takes longer than a small case, and few files can even reach one.
 * @param {string} source
 */
function mayChangeBuiltIns(source) {
  return BACK_DOOR.test(source) || NAMED.test(source.replace(MERE_USE, ""));
}

/**
 * Records the globals, and the built-ins that a file may change.
 * @param {string} source
 * @returns {() => boolean} undoes what a case did to them, and tells whether it could
 */
function snapshot(source) {
  const owners = [globalThis, ...(mayChangeBuiltIns(source) ? BUILT_INS : [])];
  // A property defined on a built-in is permanent by default, which would cost a process a case.
  const define = Object.defineProperty;
  Object.defineProperty = (/** @type {any} */ owner, key, descriptor) =>
    define(
      owner,
      key,
      owners.includes(owner) && !(key in owner)
        ? { ...descriptor, configurable: true }
        : descriptor,
    );
  const saved = owners.map((/** @type {any} */ owner) => {
    const keys = ownKeys(owner);
    const descriptors = keys.map((key) => getOwnPropertyDescriptor(owner, key) ?? {});
    const plain = descriptors.map((descriptor) => "value" in descriptor);
    return { owner, keys, descriptors, plain };
  });
  // Only plain loops below: the case may have replaced any method.
  return () => {
    let restored = true;
    for (let i = 0; i < saved.length; i++) {
      const { owner, keys, descriptors, plain } = saved[i];
      for (let k = 0; k < keys.length; k++) {
        const was = plain[k] ? descriptors[k].value : descriptors[k].get;
        const is = plain[k] ? owner[keys[k]] : getOwnPropertyDescriptor(owner, keys[k])?.get;
        if (was !== is && was === was)
          restored = defineProperty(owner, keys[k], descriptors[k]) && restored;
      }
      const now = ownKeys(owner);
      for (let k = 0; now.length > keys.length && k < now.length; k++) {
        let known = keys[k] === now[k];
        for (let j = 0; !known && j < keys.length; j++) known = keys[j] === now[k];
        if (!known) restored = deleteProperty(owner, now[k]) && restored;
      }
    }
    return restored;
  };
}

module.exports = { snapshot };
