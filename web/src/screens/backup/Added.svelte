<!-- How the adding of a backup goes, and what came of it. -->
<script lang="ts">
  import type { Kept } from '../../engine/types';
  import { isSame } from '../../store/items';
  import { change, settings } from '../../store/settings.svelte';
  import { list, t } from '../../ui/words';
  import type { Adding } from './adding.svelte';

  let { adding }: { adding: Adding } = $props();
  const { share, added, theirSettings } = $derived(adding);

  function news({ matches, seats, evenings, pads, deal_sets, hands, lessons, puzzles }: Kept): string {
    const listed = Object.keys(matches).filter((id) => matches[id]?.summary);
    const ids = {
      matches: [...new Set([...listed, ...Object.keys(seats)])],
      evenings: Object.keys(evenings).filter((id) => evenings[id]?.joined),
      pads: Object.keys(pads),
      deals: Object.keys(deal_sets),
      hands: Object.keys(hands),
      lessons: Object.keys(lessons),
      puzzles: Object.keys(puzzles),
    };
    const kinds = Object.entries(ids).flatMap(([kind, { length: count }]) =>
      count ? t(`backup-added.${kind}`, { count }) : [],
    );
    return kinds.length ? t('backup-added', { kinds: list(kinds) }) : t('backup-added.nothing');
  }
</script>

{#if share !== null}<label class="stack">{t('backup.working')}<progress value={share}></progress></label>{/if}
<p role="status"><b>{added ? news(added) : ''}</b></p>
{#if theirSettings && !isSame(theirSettings, settings)}
  <button class="button" onclick={() => change(theirSettings ?? {})}>{t('backup.take-settings')}</button>
{/if}
