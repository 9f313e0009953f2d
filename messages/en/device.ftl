downloading = Getting the game ready
not-saved = Nothing is being saved: this browser’s storage is full or blocked. You can play on until you close the page.
gone-damaged-match = This match is damaged
    .note = It could not be read from this device’s storage. Your other matches are not affected.
forget-solo = The match is only on this device, and will be gone for good.

backup = Back up or move
    .about = Your matches, progress, settings and seats are kept on this device alone. A browser may delete them if you stay away for long, so keep a copy.
    .export = Save everything to a file
    .export-note = The file holds your seats at friends’ tables, so keep it to yourself.
    .import = Add from a file
    .import-note = This adds to what is here, and removes nothing. It is also how a match moves to another device.
    .working = Working on the file…
    .take-settings = Use the file’s settings too
backup-added = Done. Added or brought up to date: { $kinds }.
    .nothing = Done. The file had nothing that is new to this device.
    .matches =
        { $count ->
            [one] 1 match
           *[other] { $count } matches
        }
    .evenings =
        { $count ->
            [one] 1 card evening
           *[other] { $count } card evenings
        }
    .pads =
        { $count ->
            [one] 1 score pad
           *[other] { $count } score pads
        }
    .deals =
        { $count ->
            [one] 1 set of five deals
           *[other] { $count } sets of five deals
        }
    .hands =
        { $count ->
            [one] 1 judged hand
           *[other] { $count } judged hands
        }
    .lessons =
        { $count ->
            [one] 1 lesson
           *[other] { $count } lessons
        }
    .puzzles =
        { $count ->
            [one] 1 puzzle
           *[other] { $count } puzzles
        }
continue-as = Go on as { $name }

error-no-webassembly = The game needs WebAssembly with SIMD, which this browser lacks or has switched off. On an iPhone, Lockdown Mode does that.
error-engine-stopped = The game stopped and could not be started again. Nothing is lost: reload the page.
error-damaged-match = This match could not be read from this device’s storage.
error-not-a-backup = That is not a file that “Save everything to a file” made.
error-backup-too-large = That file is larger than { $mebibytes } MiB, the most that can be added.
error-backup-cut-short = That file is cut short or damaged, so nothing was added.
error-backup-damaged = That file is damaged at “{ $part }”, so nothing was added.
error-backup-not-utf-8 = That file has been saved again in another encoding than UTF-8, which would spoil letters such as þ, so nothing was added. Use the file as it was first saved.
error-backup-not-stored = This browser’s storage is full or blocked, so nothing was added.
error-backup-overtaken = Another tab changed a match meanwhile, so nothing was added. Try again.
error-backup-newer = That file comes from a newer version of Alkort. Open Alkort while you are online so that it updates, and try again.
