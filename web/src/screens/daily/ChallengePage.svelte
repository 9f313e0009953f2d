<!-- Where a friend's link leads. It shows nothing of the play to someone who has yet to play. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ChallengeOffer, Comparison } from '../../engine/types';
  import { callEngine } from '../../hosts/device/engine';
  import { settings } from '../../store/settings.svelte';
  import { t } from '../../ui/words';
  import { redirect } from '../../ui/router.svelte';
  import { attempt } from '../../ui/attempt.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../../ui/Page.svelte';
  import ForNewcomers from '../rules/ForNewcomers.svelte';
  import Scores from './Scores.svelte';
  import { keepSet, openLink } from './sets';
  import { friendName, setTitle } from './words';

  let { link }: { link: string } = $props();

  let inLink: Comparison | null = $state.raw(null);

  async function accept({ saved }: ChallengeOffer): Promise<void> {
    await keepSet(saved, link);
    redirect(`deals/${saved.id}`);
  }

  /** Someone who has already played these deals goes straight to the result. */
  async function open(): Promise<ChallengeOffer | null> {
    const { offer, isPlayed } = await openLink(link);
    if (!isPlayed) return offer;
    if (location.hash.includes(link)) redirect(`deals/${offer.saved.id}`);
    return null;
  }

  const showResult = (): Promise<boolean> =>
    attempt(async () => (inLink = await callEngine('compareInLink', { link })));
</script>

<Loading until={untrack(open)}>
  {#snippet children(invitation)}
    {#if inLink}
      <Page title={setTitle(inLink.setup.game, inLink.day)}><Scores comparison={inLink} /></Page>
    {:else if invitation}
      {const { game, day, sender, challenger } = $derived(invitation)}
      <!-- His own challenge, opened on another device, is known by his name alone. -->
      {const maker = $derived(challenger ?? (sender && sender === settings.name.trim() ? sender : null))}
      <Page title={t('challenge-received')}>
        <section class="panel stack">
          <h2>{setTitle(game, day)}</h2>
          <p>{t('challenge-received.note', { name: friendName(sender) })}</p>
          <p class="note">{t(`daily-scoring.${game}`)}</p>
          {#if invitation.bots_changed}<p>{t('challenge.bots-changed')}</p>{/if}
          <button class="button primary" onclick={() => accept(invitation)}>
            {t('challenge-received.play')}
          </button>
          {#if maker !== null}
            <button class="button" onclick={showResult}>
              {t('challenge-received.mine', { name: friendName(maker) })}
            </button>
          {/if}
        </section>
        <ForNewcomers rules={{ game, rules: {} }} />
      </Page>
    {/if}
  {/snippet}
</Loading>

<style>
  section {
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.25rem;
  }
</style>
