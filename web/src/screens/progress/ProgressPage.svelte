<script lang="ts">
  import { untrack } from 'svelte';
  import type { Game, KeptHand } from '../../engine/types';
  import { callEngine } from '../../hosts/device/engine';
  import { listedMatches } from '../../store/matches';
  import { t } from '../../ui/words';
  import Awaited from '../../ui/Awaited.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Page from '../../ui/Page.svelte';
  import Matches from '../matches/Matches.svelte';
  import GameProgress from './GameProgress.svelte';
  import { judgeEveryMatch } from './judge';
  import { dueDrills, storedHands } from './store';

  const matches = $derived(listedMatches());
  const summaries = untrack(() => matches.flatMap(({ summary }) => (summary?.outcome ? [summary] : [])));
  let chosen: Game | null = $state(null);

  async function load(): Promise<{ hands: KeptHand[]; due: number }> {
    const [hands, drills] = await Promise.all([storedHands(), dueDrills()]);
    return { hands, due: drills.length };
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
      {const games = $derived([...new Set([...hands, ...summaries].map(({ game }) => game))].sort())}
      {const game = $derived(chosen ?? hands.at(-1)?.game ?? summaries[0]?.game ?? 'alkort')}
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
        load={() =>
          callEngine('progress', {
            game,
            hands: hands.flatMap((hand) => (hand.game === game ? hand.judged : [])),
            matches: summaries,
          })}
      >
        {#snippet children(report)}<GameProgress {game} {report} />{/snippet}
      </Awaited>
      {#if due}<a class="button" href="#/practise">{t('practise.due', { due })}</a>{/if}
    {/snippet}
  </Awaited>
  <Matches
    title={t('saved.finished')}
    matches={matches.filter(({ summary }) => summary?.outcome && !summary.practice)}
  />
  <Matches
    title={t('saved.practice')}
    matches={matches.filter(({ summary }) => summary?.outcome && summary.practice)}
  />
</Page>
