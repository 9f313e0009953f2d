<script lang="ts">
  import Loading from '../../ui/Loading.svelte';
  import MatchOverview from './MatchOverview.svelte';
  import Review from './Review.svelte';
  import { loadSubject } from './subject';

  interface Props {
    page: string;
    source: string;
    /** 0 for the match as a whole. */
    hand: number;
    seat: string | undefined;
    extras: string[];
  }
  let { page, source, hand, seat, extras }: Props = $props();
</script>

<Loading until={loadSubject(page, source, hand, seat, extras)}>
  {#snippet children(subject)}
    {#if hand}<Review {subject} />{:else}<MatchOverview {subject} />{/if}
  {/snippet}
</Loading>
