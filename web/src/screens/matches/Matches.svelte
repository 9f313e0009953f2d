<!-- The matches that this device has a seat in. -->
<script lang="ts">
  import { familyOf } from '../../engine/games';
  import type { Seat, Summary } from '../../engine/types';
  import { backendOf } from '../../hosts';
  import { hasServer } from '../../hosts/hosting';
  import { isDeviceTable } from '../../store/ids';
  import { forgetMatch, type ListedMatch } from '../../store/matches';
  import { list, shortDate, t } from '../../ui/words';
  import { attempt } from '../../ui/attempt.svelte';
  import Confirmation from '../../ui/Confirmation.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { server } from '../turns/server.svelte';
  import MatchList from './MatchList.svelte';

  let { title, matches }: { title: string; matches: ListedMatch[] } = $props();

  let forgetting: string | null = $state(null);

  /** In Treikort the tricks decide until somebody has a title. */
  function scoreText({ game, score, tricks }: Summary): string {
    if (!score.length) return '';
    if (familyOf(game) === 'alkort') return t('saved.points', { score: score.join('–') });
    const isByTricks = tricks.length > 0 && !score.some(Boolean);
    return isByTricks
      ? t('saved.tricks', { score: tricks.join('–') })
      : t('saved.titles', { score: score.join('–') });
  }

  function describe({ id, summary, isMissing }: ListedMatch): string {
    if (!summary) return t('gone-damaged-match');
    const { hand, others, outcome, practice, level, at, winners } = summary;
    const nameAt = (seat: Seat): string =>
      others.find((other) => other.seat === seat)?.name ?? t(`bird-${seat}`);
    const result =
      winners?.length && t('match-won', { names: list(winners.map(nameAt)), count: winners.length });
    const state = outcome
      ? result || t(`saved.${outcome}`)
      : hand
        ? t('saved.hand', { hand })
        : t('saved.waiting');
    const bots = practice ? t('saved.practice') : level ? t(`level-${level}`) : t('saved.bots');
    const when = new Date(at);
    const time = [when.getHours(), when.getMinutes()].map((part) => String(part).padStart(2, '0')).join(':');
    const parts = [
      (isMissing || (!hasServer && !isDeviceTable(id))) && t('saved.missing'),
      state,
      scoreText(summary),
      others.length ? list(others.map(({ name, seat }) => name || t(`seat-${seat}`))) : bots,
      `${shortDate(when)} ${time}`,
    ];
    return parts.filter(Boolean).join(' · ');
  }

  const isStale = $derived(
    server.answers === false && matches.some(({ id, summary }) => !isDeviceTable(id) && !summary?.outcome),
  );

  /** What the others are waiting for, if the server has just said so. */
  function callOf({ summary, isAwaited }: ListedMatch): string {
    if (!isAwaited || !server.answers) return '';
    const [asking] = summary?.applicants ?? [];
    return asking ? t('apply.notice', { name: asking.name || t(`seat-${asking.seat}`) }) : t('your-turn');
  }

  const confirm = (id: string): Promise<boolean> =>
    attempt(async () => {
      if (isDeviceTable(id)) await backendOf(id).table(id, null).delete();
      await forgetMatch(id);
    });
</script>

<MatchList
  {title}
  matches={matches.map((match) => ({ ...match, game: match.summary?.game, call: callOf(match) }))}
  note={isStale ? t('saved.no-answer') : ''}
  summary={describe}
>
  {#snippet action({ id })}
    <button class="button quiet" aria-label={t('forget')} onclick={() => (forgetting = id)}>
      <Icon name="bin" />
    </button>
  {/snippet}
</MatchList>

{#if forgetting}
  {const id = $derived(forgetting)}
  <Confirmation
    title={t('forget')}
    warning={t(isDeviceTable(id) ? 'forget-solo' : 'forget.warning')}
    action={t('forget.confirm')}
    onconfirm={() => confirm(id)}
    onclose={() => (forgetting = null)}
  />
{/if}

<style>
  .quiet {
    color: var(--muted);
  }
</style>
