/** Finds what a built script uses that an old browser lacks. Built code has no types, so it goes by names. */
import { parseSync, Visitor } from 'vite';
import { data, isMissing, member } from './support';

const { api, javascript } = data;
const OWNERS = { ...api, ...javascript.builtins, WebAssembly: data.webassembly.api };

/** The interface behind each global that is an instance. */
const INSTANCES = {
  navigator: 'Navigator',
  document: 'Document',
  window: 'Window',
  self: 'Window',
  globalThis: 'Window',
  crypto: 'Crypto',
  location: 'Location',
  history: 'History',
  performance: 'Performance',
  screen: 'Screen',
  indexedDB: 'IDBFactory',
};

/** A method is refused if one of these has it, and the old browsers have none of that name on any type. */
const COMMON =
  /^(HTML\w*Element|Element|Node|Document|Event|Blob|Request|Response|AudioContext|IDB\w+|Storage\w*)$/;
const commonTypes = [
  ...Object.values(javascript.builtins),
  ...Object.entries(api).flatMap(([name, type]) => (COMMON.test(name) ? [type] : [])),
];

function isMissingMethod(name: string) {
  const namesakes = Object.values(OWNERS).flatMap(
    (type) => member(type, `${name}_static`) ?? member(type, name) ?? [],
  );
  return commonTypes.some((type) => member(type, name)) && namesakes.every(isMissing);
}

const globalNamed = (name: string) => member(OWNERS, name) ?? member(api, name) ?? member(api.Window, name);

function memberOf(owner: string, name: string) {
  const typeName = Object.hasOwn(INSTANCES, owner) ? INSTANCES[owner] : owner;
  if (typeName === 'Window') return globalNamed(name);
  const type = member(OWNERS, typeName);
  return member(type, `${name}_static`) ?? member(type, name);
}

export function missingFromScript(source: string) {
  const found = new Set<string>();
  const propertyNames = new Set<object>();
  const markKey = ({ computed, key }) => void (computed || propertyNames.add(key));
  const checkPattern = (text: unknown) => {
    if (typeof text === 'string' && /\(\?<[=!]/.test(text)) found.add('lookbehind');
  };
  new Visitor({
    Property: markKey,
    MethodDefinition: markKey,
    PropertyDefinition: markKey,
    MemberExpression({ object, property, computed }) {
      if (computed || property.type !== 'Identifier') return;
      propertyNames.add(property);
      if (object.type === 'Identifier' && isMissing(memberOf(object.name, property.name)))
        found.add(`${object.name}.${property.name}`);
    },
    CallExpression({ callee }) {
      if (callee.type !== 'MemberExpression' || callee.computed) return;
      if (isMissingMethod(callee.property.name)) found.add(`.${callee.property.name}()`);
    },
    // The minifier gives every local a short name, so a long one is a global.
    Identifier(node) {
      if (node.name.length > 3 && !propertyNames.has(node) && isMissing(globalNamed(node.name)))
        found.add(node.name);
    },
    // The build turns a regular expression that is too new into a string, which fails only when it runs.
    Literal: (node) => checkPattern('regex' in node ? node.regex.pattern : node.value),
    TemplateElement: ({ value }) => checkPattern(value.raw),
  }).visit(parseSync('built.js', source).program);
  return [...found];
}
