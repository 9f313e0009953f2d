export default import.meta.glob<string>(
  ['../../../../messages/is/*.ftl', '!**/{terminal,companion,evening}.ftl'],
  { query: '?raw', import: 'default', eager: true },
);
