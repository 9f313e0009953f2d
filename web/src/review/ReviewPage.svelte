<script lang="ts">
  import Loading from '../ui/Loading.svelte';
  import MatchOverview from './MatchOverview.svelte';
  import Review from './Review.svelte';
  import { loadSubject } from './subject';

  /** `hand` is 0 for the match as a whole. */
  let { page, source, hand, seat }: { page: string; source: string; hand: number; seat: string | undefined } =
    $props();
</script>

<Loading until={loadSubject(page, source, hand, seat)}>
  {#snippet children(subject)}
    {#if hand}<Review {subject} />{:else}<MatchOverview {subject} />{/if}
  {/snippet}
</Loading>
