<script lang="ts">
  import { untrack } from 'svelte';
  import type { Game } from '../../engine/types';
  import { callEngine } from '../../hosts/device/engine';
  import { listedMatches } from '../../store/matches';
  import { t } from '../../ui/words';
  import Awaited from '../../ui/Awaited.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Page from '../../ui/Page.svelte';
  import Matches from '../matches/Matches.svelte';
  import GameProgress from './GameProgress.svelte';
  import { judgeEveryMatch } from './judge';
  import { readProgress } from './store';

  const matches = $derived(listedMatches());
  const summaries = untrack(() => matches.flatMap(({ summary }) => (summary?.outcome ? [summary] : [])));
  let chosen: Game | null = $state(null);

  // What is known is shown at once, and again when any waiting hands have been judged.
  const atFirst = readProgress();
  let known = $state.raw(atFirst);
  const afterJudging = judgeEveryMatch().then((hadWork) => (hadWork ? readProgress() : atFirst));
  void Promise.all([atFirst, afterJudging]).then(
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
