<script lang="ts">
  import Loading from '../ui/Loading.svelte';
  import Review from './Review.svelte';
  import { loadSubject } from './subject';

  let { page, source, hand, seat }: { page: string; source: string; hand: number; seat: string | undefined } =
    $props();
</script>

<Loading until={loadSubject(page, source, hand, seat)}>
  {#snippet children(subject)}<Review {subject} />{/snippet}
</Loading>
