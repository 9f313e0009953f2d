export default import.meta.glob<string>('../../../../messages/en/{companion,evening}.ftl', {
  query: '?raw',
  import: 'default',
  eager: true,
});
