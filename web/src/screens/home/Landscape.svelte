<!-- A fjord with a turf church: under the midnight sun by day, and the northern lights by night. -->
<script lang="ts"></script>

<svg viewBox="0 0 1200 160" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
  <circle class="sun" cx="700" cy="92" r="26" />
  <g class="lights">
    <path d="M0 60C200 0 330 80 520 40S820 20 940 45 1120 30 1200 10" />
    <path d="M0 84C160 40 380 100 560 62S800 50 960 70 1130 60 1200 44" />
  </g>
  <path
    class="far"
    d="M0 160V104l70-24 60 14 70-40h110l70 48 60-8 42-34h84l70 52 60 6 56-22 34-38 30 30 70 22 80-44h120l60 36 54-10v68z"
  />
  <path
    class="snow"
    d="M176 68l24-14h110l22 15-26-4-16 9-22-9-26 8-22-9-22 7zM465 74l17-14h84l20 15-22-5-14 9-18-9-18 8-16-8zM771 75l15-17 16 16-10-3-6 7-6-7z"
  />
  <path class="near" d="M0 160v-34c120-22 210 4 330 10s170-8 260 0 130 8 200-4 260-20 410 2v26z" />
  <g transform="translate(488 112)">
    <path d="M-22 24Q-10 6 0 0q10 6 22 24z" fill="#4c7046" />
    <path d="M-10 24V12L0 2l10 10v12z" fill="#1d2b31" />
    <path d="M-11 12 0 1l11 11M0 1v-9M-3-5h6" fill="none" stroke="#f6efe0" stroke-width="1.6" />
    <path d="M-2.5 24v-9h5v9z" fill="#d9704f" />
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: clamp(min(5.5rem, 16vh), min(13.4vw, 24vh), 15rem);
  }
  .far {
    fill: var(--far);
  }
  .near {
    fill: var(--near);
  }
  .snow {
    fill: #fffcf4;
  }
  .sun {
    fill: #f2b83c;
  }
  .lights {
    display: none;
    fill: none;
    stroke: #63e0b0;
    stroke-width: 16;
    opacity: 0.4;
    filter: blur(7px);
  }
  :global([data-theme='dark']) {
    .sun {
      display: none;
    }
    .lights {
      display: block;
    }
    .snow {
      fill: #5d8890;
    }
  }
</style>
