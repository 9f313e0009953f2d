offline-ready = Ready for offline use
install = Install the app
    .ios-share = Tap Share, the square with an arrow. It may be in the browser’s menu.
    .ios-add = Choose “Add to Home Screen”.
    .ios-open = Open Alkort from there once while you are online.
    .ios-note = The app keeps its own matches, apart from the browser’s.
error-not-downloaded = This part of Alkort is not on your device yet, and it could not be downloaded. Check your connection.

short-date =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $day }
