<!-- Where a friend's link leads. It shows nothing of the play to someone who has yet to play. -->
<script lang="ts">
  import { t } from '../i18n';
  import { redirect } from '../router.svelte';
  import { attempt } from '../ui/attempt.svelte';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import { ask, type Comparison, HANDS, type Invitation } from './calls';
  import { today } from './days';
  import Scores from './Scores.svelte';
  import { calendar, keepLink, keepNew } from './sets';
  import { friendName, setTitle } from './words';

  let { link }: { link: string } = $props();

  let inLink: Comparison | null = $state.raw(null);

  function accept({ saved }: Invitation): void {
    keepNew(saved);
    keepLink(saved.id, link);
    redirect(`deals/${saved.id}`);
  }

  /** Someone who has already played these deals goes straight to the result. */
  async function open(): Promise<Invitation | null> {
    const invitation = await ask('openLink', { link, today: today() });
    const { sets } = await calendar(today());
    if (!sets.some(({ id, finished_hands }) => id === invitation.saved.id && finished_hands === HANDS)) {
      return invitation;
    }
    if (location.hash.includes(link)) accept(invitation);
    return null;
  }

  const showResult = (): Promise<boolean> => attempt(async () => (inLink = await ask('compareInLink', link)));
</script>

<Loading until={open()}>
  {#snippet children(invitation)}
    {#if inLink}
      <Page title={setTitle(inLink.setup.game, inLink.day)}><Scores comparison={inLink} /></Page>
    {:else if invitation}
      {const { game, day, sender, challenger } = $derived(invitation)}
      <Page title={t('challenge-received')}>
        <section class="panel stack">
          <h2>{setTitle(game, day)}</h2>
          <p>{t('challenge-received.note', { name: friendName(sender) })}</p>
          <p class="note">{t(`daily-scoring.${game}`)}</p>
          {#if invitation.bots_changed}<p>{t('challenge.bots-changed')}</p>{/if}
          <button class="button primary" onclick={() => accept(invitation)}>
            {t('challenge-received.play')}
          </button>
          {#if challenger !== null}
            <button class="button" onclick={showResult}>
              {t('challenge-received.mine', { name: friendName(challenger) })}
            </button>
          {/if}
        </section>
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
