<script lang="ts" module>
  const PATHS = {
    back: 'M15 5l-7 7 7 7',
    next: 'M9 5l7 7-7 7',
    close: 'M6 6l12 12M18 6L6 18',
    menu: 'M4 7h16M4 12h16M4 17h16',
    home: 'M3 12l9-8 9 8M6 10v10h12V10M10 20v-5h4v5',
    ladder: 'M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10',
    chat: 'M4 5h16v11h-9l-5 4v-4H4z',
    undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4',
    trick: 'M10 4h10v14H10zM7 7H4v14h10',
    hint: 'M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4',
    book: 'M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13',
    sliders: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6',
    friends:
      'M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7M2 20c0-8 14-8 14 0M16 4.5a3.5 3.5 0 010 6M19 15c2 1 3 3 3 5',
    sheet: 'M5 3h14v18H5zM5 9h14M12 9v12',
    link: 'M10 14l4-4M11 6l2-2a4.5 4.5 0 017 7l-2 2M13 18l-2 2a4.5 4.5 0 01-7-7l2-2',
    download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
    leave: 'M10 4H5v16h5M10 12h10M16 8l4 4-4 4',
    bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
    eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 100 6 3 3 0 000-6',
    graph: 'M4 4v16h16M8 15l4-6 3 3 5-6',
    calendar: 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5',
    school: 'M2 9l10-5 10 5-10 5zM6 12v5c4 3 8 3 12 0v-5',
    puzzle: 'M4 8h5c-2-6 7-6 5 0h4v4c6-2 6 7 0 5v4H4z',
    phone: 'M7 3h10v18H7zM11 17h2',
    check: 'M5 13l5 5 9-11',
    mitre: 'M7 21C4 14 5 8 12 2c7 6 8 12 5 19zM12 8v8M9 11h6',
  };
  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  let { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: var(--icon, 1.3em);
    height: var(--icon, 1.3em);
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
