<script lang="ts">
  import type { Game } from '../api/types';
  import { engine } from '../backend/device/engine';
  import { t } from '../i18n';
  import Awaited from '../ui/Awaited.svelte';
  import Choice from '../ui/Choice.svelte';
  import Page from '../ui/Page.svelte';
  import GameProgress from './GameProgress.svelte';
  import { judgeEveryMatch } from './judge';
  import { openDrills, type StoredHand, storedHands } from './store';

  let chosen: Game | null = $state(null);

  async function load(): Promise<{ hands: StoredHand[]; due: number }> {
    const [hands, drills] = await Promise.all([storedHands(), openDrills()]);
    return { hands, due: drills.filter(({ due }) => due <= Date.now()).length };
  }

  // What is known is shown at once, and again when any waiting hands have been judged.
  const atFirst = load();
  let known = $state.raw(atFirst);
  void Promise.all([atFirst, judgeEveryMatch().then(load)]).then(
    ([before, after]) => {
      if (after.hands.length > before.hands.length) known = Promise.resolve(after);
    },
    () => undefined,
  );
</script>

<Page title={t('progress')}>
  <Awaited load={() => known}>
    {#snippet children({ hands, due })}
      {const games = $derived([...new Set(hands.map(({ game }) => game))].sort())}
      {const game = $derived(chosen ?? hands.at(-1)?.game ?? 'alkort')}
      {#if due}
        <a class="button primary" href="#/practise">{t('practise.due', { due })}</a>
      {/if}
      {#if games.length > 1}
        <Choice
          legend={t('rule-set')}
          values={games}
          value={game}
          label={(each) => t(`game-${each}`)}
          onchange={(each) => (chosen = each)}
        />
      {/if}
      <Awaited
        load={() => engine.coach('progress', { game, hands: hands.filter((hand) => hand.game === game) })}
      >
        {#snippet children(report)}<GameProgress {report} />{/snippet}
      </Awaited>
      <p class="note">{t('progress.note')}</p>
    {/snippet}
  </Awaited>
</Page>
