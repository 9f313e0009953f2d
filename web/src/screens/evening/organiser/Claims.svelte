<!-- The requests for places that await the organiser. -->
<script lang="ts">
  import { t } from '../../../ui/words';
  import Notice from '../../table/Notice.svelte';
  import type { Evening } from '../evening.svelte';

  /** `most` is how many there is room for. */
  let { evening, most }: { evening: Evening; most?: number } = $props();

  const answer = (number: number, grant: boolean): Promise<boolean> =>
    evening.ask({ type: 'answer-claim', number, grant });
</script>

{#each evening.brief?.claims.slice(0, most) ?? [] as { number, guest } (number)}
  <Notice tone="urgent" text={t('evening-claim.notice', { name: evening.guestName(guest), number })}>
    <button class="button primary" onclick={() => answer(number, true)}>{t('my-seat.grant')}</button>
    <button class="button" onclick={() => answer(number, false)}>{t('apply.decline')}</button>
  </Notice>
{/each}
