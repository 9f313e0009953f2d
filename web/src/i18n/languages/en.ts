export default import.meta.glob<string>(
  ['../../../../messages/en/*.ftl', '!**/{terminal,companion,evening}.ftl'],
  { query: '?raw', import: 'default', eager: true },
);
