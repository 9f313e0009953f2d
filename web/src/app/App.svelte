<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import AppStatus from './AppStatus.svelte';
  import DeviceNotices from './DeviceNotices.svelte';
  import Lazy from './Lazy.svelte';
  import { loadCode, PAGES } from './pages';
  import { settings } from '../store/settings.svelte';
  import Home from '../screens/home/Home.svelte';
  import { showLanguage, shownLanguage } from '../ui/words/language.svelte';
  import { route } from '../ui/router.svelte';
  import { announcements } from '../ui/announcer.svelte';
  import { attempt } from '../ui/attempt.svelte';
  import Failure from '../ui/Failure.svelte';

  const prefersDark = new MediaQuery('prefers-color-scheme: dark');
  const [page, subject = '', detail, last] = $derived(route.parts);

  $effect.pre(() => {
    const root = document.documentElement;
    root.lang = shownLanguage();
    root.dataset['theme'] =
      settings.theme === 'auto' ? (prefersDark.current ? 'dark' : 'light') : settings.theme;
    root.dataset['fourColours'] = String(settings.fourColours);
  });

  $effect(() => {
    const { language } = settings;
    if (language === shownLanguage()) return;
    void attempt(() => loadCode(() => showLanguage(language))).then((worked) => {
      if (!worked) settings.language = shownLanguage();
    });
  });
</script>

<DeviceNotices />
{#key route.parts}
  {#if page === 't' && subject && detail === 'seat' && last}
    <Lazy page={PAGES.claimSeat} props={{ id: subject, token: last }} />
  {:else if page === 't' && subject}
    <Lazy page={PAGES.table} props={{ id: subject }} />
  {:else if page === 'rules'}
    <Lazy page={PAGES.rules} props={{ game: subject }} />
  {:else if page === 'learn'}
    <Lazy
      page={PAGES.lesson}
      props={{ course: subject, detail: detail ?? '', then: route.parts.slice(4).join('/') }}
    />
  {:else if page === 'pass'}
    <Lazy page={PAGES.passAndPlay} props={{ game: subject }} />
  {:else if page === 'today' || page === 'daily'}
    <Lazy page={PAGES.today} props={{ date: subject }} />
  {:else if page === 'challenges'}
    <Lazy page={PAGES.challenges} props={{}} />
  {:else if page === 'deals'}
    <Lazy page={PAGES.deals} props={{ id: subject }} />
  {:else if page === 'challenge'}
    <Lazy page={PAGES.challenge} props={{ link: subject }} />
  {:else if page === 'puzzles'}
    <Lazy page={PAGES.puzzles} props={{ id: subject }} />
  {:else if (page === 'review' || page === 'record' || page === 'round') && subject}
    <Lazy
      page={PAGES.review}
      props={{ page, source: subject, hand: Number(detail) || 0, seat: last, extras: route.parts.slice(4) }}
    />
  {:else if page === 'cards'}
    <Lazy page={PAGES.realCards} props={{ section: subject, subject: detail }} />
  {:else if page === 'evenings'}
    <Lazy page={PAGES.evenings} props={{}} />
  {:else if page === 'e' && subject && detail === 'organiser' && last}
    <Lazy page={PAGES.organiserLink} props={{ id: subject, token: last }} />
  {:else if page === 'e' && subject}
    <Lazy page={PAGES.evening} props={{ id: subject, section: detail, subject: last }} />
  {:else if page === 'progress'}
    <Lazy page={PAGES.progress} props={{}} />
  {:else if page === 'practise'}
    <Lazy page={PAGES.practise} props={{ habit: subject }} />
  {:else if page === 'backup'}
    <Lazy page={PAGES.backup} props={{}} />
  {:else if page === 'open' || page === 'import'}
    <Lazy page={PAGES.open} props={{}} />
  {:else}
    <Home><AppStatus /></Home>
  {/if}
{/key}
<Failure />
<!-- Never removed: a screen reader ignores a live region that arrives together with its text. -->
<div class="unseen" role="log">
  {#each announcements as { id, text } (id)}<p>{text}</p>{/each}
</div>
