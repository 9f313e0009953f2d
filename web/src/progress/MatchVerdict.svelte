<!-- A finished match's accuracy and luck, a line each. -->
<script lang="ts">
  import type { Game } from '../api/types';
  import { engine } from '../backend/device/engine';
  import { t } from '../i18n';
  import { averageFigure } from './figures';
  import { judgeMatch } from './judge';
  import { storedHands } from './store';
  import type { MatchReport } from './types';

  let { id, game }: { id: string; game: Game } = $props();

  async function load(): Promise<MatchReport | null> {
    await judgeMatch(id);
    const hands = await storedHands(id);
    return hands.length ? engine.coach('matchReport', { game, hands }) : null;
  }

  const report = load().catch(() => null);
</script>

<!-- Its room is kept from the start, so that the buttons under it never move. -->
<div class="note" role="status">
  {#await report}
    <p>{t('verdict.judging')}</p>
  {:then known}
    {#if known}
      {const { unit, choices, sound_choices: sound, worth, usual_worth: usual } = known}
      <p>
        {choices
          ? t('verdict.accuracy', { percent: Math.round((100 * sound) / choices), sound, choices })
          : t('verdict.all-aided')}
      </p>
      <p>
        {t(`verdict.luck-${unit}`, { worth: averageFigure(unit, worth), usual: averageFigure(unit, usual) })}
      </p>
    {/if}
  {/await}
</div>

<style>
  div {
    display: grid;
    align-content: center;
    min-height: 5.6em;
    line-height: 1.3;
  }
</style>
