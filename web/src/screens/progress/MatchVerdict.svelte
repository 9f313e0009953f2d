<!-- A finished match's rating, accuracy and luck, a line each, and the next level if the player is ready for it. -->
<script lang="ts">
  import { familyOf } from '../../engine/games';
  import type { Game, MatchReport } from '../../engine/types';
  import { callEngine } from '../../hosts/device/engine';
  import { isEngineAtHand } from '../../hosts/device/files';
  import { summaryOf } from '../../store/matches';
  import { change, settings } from '../../store/settings.svelte';
  import { t } from '../../ui/words';
  import { startTable } from '../new-table/start';
  import { chosenRules } from '../rules/house-rules';
  import { averageFigure } from './figures';
  import { judgeMatch } from './judge';
  import { handsBefore } from './store';

  let { id, game }: { id: string; game: Game } = $props();

  async function load(): Promise<MatchReport | null> {
    const hands = (await judgeMatch(id)).map(({ judged }) => judged);
    if (!hands.length) return null;
    const { level = null, others = [] } = summaryOf(id) ?? {};
    const earlier = (await handsBefore(id)).flatMap((hand) => (hand.game === game ? hand.judged : []));
    return callEngine('matchReport', { game, hands, earlier, opponents: others.length ? null : level });
  }

  const judge = (): Promise<MatchReport | null> => load().catch(() => null);

  function ratingText({ rating, rating_before: before }: MatchReport): string {
    if (!rating) return '';
    const by = rating.value - (before?.value ?? rating.value);
    const form = !before ? 'first' : by > 0 ? 'up' : by < 0 ? 'down' : 'same';
    const text = t(`rating-moved.${form}`, { rating: String(rating.value), by: String(Math.abs(by)) });
    return rating.is_provisional ? `${text} ${t('rating-moved.provisional')}` : text;
  }

  function moveUp(opponents: string): Promise<void> {
    const family = familyOf(game);
    change({ levels: { ...settings.levels, [family]: { ...settings.levels[family], opponents } } });
    return startTable(chosenRules(game), 'bots');
  }

  /** A guest downloads the engine only if he asks. */
  let report = $state.raw(isEngineAtHand().then(async (isAtHand) => (isAtHand ? judge() : 'unasked')));
</script>

<!-- Its room is kept from the start, so that the buttons under it never move. -->
<div class="note" role="status">
  {#await report}
    <p>{t('verdict.judging')}</p>
  {:then known}
    {#if known === 'unasked'}
      <button class="button" onclick={() => (report = judge())}>{t('verdict.ask')}</button>
    {:else if known}
      {const { unit, choices, sound_choices: sound, worth, usual_worth: usual, next_level: next } = known}
      {#if known.rating}<p><b>{ratingText(known)}</b></p>{/if}
      <p>
        {choices
          ? t('verdict.accuracy', { percent: Math.round((100 * sound) / choices), sound, choices })
          : t('verdict.all-aided')}
      </p>
      <p>
        {t(`verdict.luck-${unit}`, { worth: averageFigure(unit, worth), usual: averageFigure(unit, usual) })}
      </p>
      {#if next}
        <button class="button" onclick={() => moveUp(next)}>
          {t('next-level', { level: t(`level-${next}`) })}
        </button>
      {/if}
    {/if}
  {/await}
</div>

<style>
  div {
    display: grid;
    align-content: center;
    min-height: 7em;
    line-height: 1.3;
  }
  p + button {
    margin-top: 0.5em;
  }
</style>
