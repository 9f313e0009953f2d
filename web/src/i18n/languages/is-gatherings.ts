export default import.meta.glob<string>('../../../../messages/is/{companion,evening}.ftl', {
  query: '?raw',
  import: 'default',
  eager: true,
});
