### Every word that a player sees. docs/adding.md says how to add a language.

## This language, as the options name it in every language

language-name = English

## Names. Each place, boss, attack and claw has one, found by its own name in the code

place-shallows = The Shallows
    .heading = STAGE 1
    .motto = Small shrimp, big claw
place-kelp = The Kelp Forest
    .heading = STAGE 2
    .motto = The current bends bullets and bubbles alike
place-trench = The Trench
    .heading = STAGE 3
    .motto = Watch for eyes in the dark
place-aquarium = The Aquarium
boss-pufferfish = Bellows the Pufferfish
    .name = Bellows
    .kind = the Pufferfish
boss-hermit-crab = Old Tenant the Hermit Crab
    .name = Old Tenant
    .kind = the Hermit Crab
boss-urchin = Thistle the Urchin
    .name = Thistle
    .kind = the Urchin
boss-moray = Grin the Moray
    .name = Grin
    .kind = the Moray
boss-siphonophore = The Many, a Siphonophore
    .name = The Many
    .kind = a Siphonophore
boss-anglerfish = Lamplighter the Angler
    .name = Lamplighter
    .kind = the Angler
attack-puff = Huff and Puff
attack-hiccups = Hiccups
attack-pincers = Pincers
attack-whorl = Whorl
attack-sandcastle = Sandcastle
attack-moving-house = Moving House
attack-pincushion = Pincushion
attack-dandelion = Sea Dandelion
attack-slither = Slither
attack-second-jaw = Second Jaw
attack-undertow = Undertow
attack-lunge = Lunge
attack-colony = Colony
attack-stinging-net = Stinging Net
attack-lure = False Stars
attack-searchlight = Searchlight
attack-black-smokers = Black Smokers
attack-maelstrom = Maelstrom
attack-last-light = Last Light
claw-pistol = Pistol
    .help = A wide ring, and a shot that fans out.
claw-needle = Needle
    .help = A small ring, longer chains, and a straight shot.

## Words that several screens share

easy = Easy
normal = Normal
hard = Hard
difficulty-in-a-sentence = { $difficulty ->
        [easy] easy
        [hard] hard
       *[normal] normal
    }
difficulty = Difficulty
no-medal = No medal
bronze = Bronze
silver = Silver
gold = Gold
bronze-target = Bronze for beating it
silver-target = Silver at { $score }
gold-target = Gold at { $score }, unhit, with a chain of { $chain }
gold-needs-chain = Gold needs a chain of { $chain }, not { $made }
gold-needs-no-hit = Gold needs a go with no hit
not-practised = Not practised yet
clears = { $clears } { $clears ->
        [one] clear
       *[other] clears
    } in { $attempts } { $attempts ->
        [one] attempt
       *[other] attempts
    }
two-sentences = { $first }. { $second }.
tide-number = Tide { $tide }
twist-sinking = Sinking Bubbles
    .rule = Bubbles sink, so chase them down.
twist-blackout = Blackout
    .rule = Every sea is as dark as the trench.
twist-feast = Bubble Feast
    .rule = Chains charge twice as fast; grazes not at all.
twist-needle = Borrowed Needle
    .rule = Everyone plays with the needle claw.
twist-drift = Longshore Drift
    .rule = A current carries everything to the right.
twist-close-shave = Close Shave
    .rule = Grazes charge far faster; chains not at all.
twist-fizz = Fizz
    .rule = Bubbles race up, and you catch them from afar.
twist-spring = Spring Tide
    .rule = It begins at the third tide.
seed-number = seed { $seed }
done = Done
select = Select
change = Change
back = Back

## The title

play = Play
    .help = Three stages, from the sunlit sand to the trench.
riptide = Riptide
    .help = Ever faster, for ten minutes at most. A new tide every day.
trainer = Trainer
    .help = Practise any stage or attack, and go for its medal.
how-to-play = How to play
    .help = Graze, snap, and chase the bubbles.
scores = Scores
    .help = The top ten of each mode and difficulty.
options = Options
    .help = Sound, controls, comfort and speed.
aquarium = Aquarium
    .detail = See how the game works inside
    .help = A calm tank, with dials for the pool that its bubbles come from.
credits = Credits
    .help = What Tidepool is made of.
quit = Quit
    .help = Back to dry land.
medals-won = { $won } of { $all } medals

## Beginning a run

descent = The descent
    .subtitle = Three stages, about ten minutes
easy-help = Fewer, slower bullets, and longer to undo a hit. Start here if bullet hell is new to you.
normal-help = A fair fight, where bold snaps pay.
hard-help = Dense, fast and unforgiving. Every attack has a twist of its own.
tide-of = The tide of { $day }
par = Par { $score }
todays-best = Today's best, to tide { $tide }
claw = Claw
second-claw = Second claw
    .locked = Locked
    .help = Clear the story, on any difficulty, to earn it.

## The trainer

trainer-medals = { $won } of { $all } medals on { $difficulty }, { $gold } gold
trainer-difficulty-help = Each difficulty has its own medals. Earn them here or in the story.
whole-stage = Whole stage
    .help = Its waves and both bosses
best-chain-of = Best chain { $chain }
begin = Begin
    .help = You can rewind 3 seconds or retry at any moment.
practice-difficulty-help = Each difficulty has its own targets and records.
shot-level = Shot level
    .usual = Usual ({ $level })
    .help = A weaker shot makes an attack last longer. Only the usual one earns medals.
invincible = Invincible
    .help = Hits cost nothing. It earns no medal, and only a go with no hit is a clear.
speed = Speed
    .help = Slow it down to learn it. A slowed go earns no clear or medal.
target-bronze = Beat it
    .condition = in time
target-points = points
target-gold-condition = no hit, chain { $chain }
target-won = ✓ won
target-won-earlier = ✓ earlier rules
medal-of-earlier-rules = Won under earlier rules: win it again
no-score-yet = No score yet
bests = Best score { $score } · best chain { $chain }

## Options

language = Language
    .help = Automatic follows your system or browser.
automatic = Automatic
music = Music
    .help = The volume of the music.
effects = Effects
    .help = The volume of all other sounds.
mute = Mute
    .help = No sound at all.
controls = Controls
    .help = Choose your own keys and gamepad buttons.
    .by-touch = How to play with your fingers.
automatic-fire = Automatic fire
    .help = Fire without holding a key. Touch always does.
game-speed = Game speed
    .help = Slows everything down. Scores made below 100% are marked.
dead-zone = Stick dead zone
    .help = Raise it if the shrimp drifts when you let go of the stick.
full-screen = Full screen
    .help = Fill the whole display.
quality = Quality
    .high = High
    .medium = Medium
    .low = Low
    .help = Plainer water and scenery keep a slow device smooth.
screen-shake = Screen shake
    .help = A brief jolt on hits and snaps.
reduce-flashes = Reduce flashes
    .help = Softens every flash and flicker.
dim-backdrop = Dim backdrop
    .help = Darker water, so that bullets stand out more.
colour-blind-palette = Colour-blind palette
    .help = Bullet colours that stay apart without telling red from green.
overlay = Overlay
    .help = Shows the game's pools and coroutines beside a run.
    .off = Off
    .compact = Compact
    .full = Full

## Controls

up = Up
down = Down
left = Left
right = Right
move = Move
fire = Fire
snap = Snap
focus = Focus
pause = Pause
restart = Restart
retry = Retry
rewind = Rewind
device = Device
    .keyboard = Keyboard
    .gamepad = Gamepad
    .help = Each action can have two keys and two buttons.
reset-to-defaults = Reset to defaults
    .help = Puts back every key and button.
    .done = The controls are back to their defaults
bind-key = Press the new key, or the old one to clear it. Esc cancels.
bind-button = Press the new button, or the old one to clear it. Start cancels.
bind-by-touch = Press it on your keyboard or gamepad. A tap cancels.
bind-no-pad = Plug in a gamepad to change its buttons.
bind-fixed-buttons = The stick always moves, and the D-pad, A and B always work in menus.
bind-fixed-keys = The arrows, Enter and Esc always work in menus.
bind-wants-button = Press a button on the gamepad. For keys, change Device.
bind-wants-key = Press a key. For gamepad buttons, change Device.
bind-unknown-key = That key can't be bound. Try another.
bind-ctrl = Ctrl belongs to the browser: with W, it closes the tab.
bind-pause = Esc and Start always pause
bind-taken = { $key } is no longer { $action }
bind-swapped = { $action } and { $other } swapped
bind-needed = { $action } can't do without { $key }
bind-listening = Press...
by-drag = Drag
by-stick = Stick
by-arrows = Arrows
by-itself = Auto
by-second-finger = Second finger
by-click = Click
by-right-click = Right click

## How to play

page = Page
    .number = { $page } of { $pages }
help-snap-topic = The snap
help-water-topic = In the water
help-graze = Graze
    .text = Pass close to bullets to charge your claw. It holds three snaps.
help-snap = Near bullets turn to bubbles, and each turns the next. Chains hurt what they reach.
help-chase = Chase
    .text = Catch the bubbles before they surface. The longer the chain, the more each is worth.
help-you = You
    .text = Only the bright dot in your middle can be hit. Focus to walk slowly through tight gaps.
help-bullets = Bullets
    .text = Warm and solid: these hurt. Snap just after a hit and it never happened.
help-bubbles = Bubbles
    .text = Cool and hollow: always safe. They score, and they charge your claw.
help-pearls = Pearls
    .text = Beaten creatures drop them. Gather them for a stronger shot.
help-touch-move = Drag anywhere. The shrimp moves as your finger does, so your finger needn't cover it.
help-touch-fire = You fire all the time.
help-touch-snap = Tap with a second finger, or tap the Snap button.
help-touch-focus = The Focus button switches to slow steps and a narrow shot, and back.
help-mouse = Or use the mouse: hold the left button to fire, drag to move, and right-click to snap.

## Credits

credits-version = Version { $version }
credits-own = Its code, creatures, music and sounds were made for this game. Use them under the MIT or the Apache 2.0 licence.
credits-built-on = Built on
    .text = Rust, with macroquad and miniquad for the window, hecs for entities, quad-rand for chance, resvg for the art and miniaudio for sound.
credits-typefaces = Typefaces
    .text = Inter, © The Inter Project Authors, and Noto Sans CJK, © Adobe, under the SIL Open Font License 1.1.
credits-notices = Notices
    .text = The full licence of everything inside the game is in NOTICES.txt, which comes with it.

## The top tens

top-ten = Top ten
mode = Mode
    .story = Story
rules = Rules
    .version = { $age } (v{ $version })
    .current = Current
    .earlier = Earlier
    .later = Later
rules-current = Scores from other rules are kept apart
rules-earlier = Earned under earlier rules
rules-later = Earned under a later release's rules
column-score = Score
column-chain = Chain
column-date = Date
column-reached = Reached
no-scores-yet = No scores yet
reached-tide = tide { $tide }
reached-home = ★ home
reached-stage = { $stage ->
        [shallows] shallows
        [kelp] kelp
        [trench] trench
       *[other] { $stage }
    }
short-date = { $day } { $month ->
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
    } { $year }

## Sharing a run

share = Share
    .short = The whole run travels in this message
    .long = Too long for a message: send the file with it
copy = Copy
    .done = ✓ Copied
    .failed = Not copied. { $advice }
save-file = Save as a file
    .done = ✓ Saved as { $location }
share-run = Tidepool, { $name }
share-riptide = Tidepool's Riptide of { $day } ({ $twist })
share-result = { $run }, on { $difficulty }: { $score } points{ $end ->
        [lasted] , lasted to the end in tide { $tide }
        [tide] , reached tide { $tide }
        [cleared] , cleared
        [stage] , reached { $stage }
       *[other] { "" }
    }, best chain { $chain }.
share-link = Watch it or race it: { $link }
share-code = To watch it or race it, paste this into Tidepool's Replays: { $code }
share-same-run = Play it: { $link }

## The HUD

hud-tide = TIDE
hud-score = SCORE
hud-best = BEST
hud-best-of = Best { $score }
hud-race = RACE
hud-race-of = Race { $lead }
hud-lives = LIVES
hud-hits = ∞  hits { $hits }
hud-snaps = SNAPS
hud-would-chain = would chain { $chain }
hud-reaches-boss = ×{ $chain } → BOSS
hud-reaches-lure = ×{ $chain } → LURE
hud-shot = SHOT
hud-level = Level { $level }
hud-best-chain = BEST CHAIN
hud-grazes = GRAZES
hud-fire = FIRE
hud-snap = SNAP
hud-focus = FOCUS
hud-speed-bonus = SPEED
hud-chain = CHAIN

## In the field

banner-riptide = RIPTIDE
banner-midboss = SOMETHING STIRS
banner-boss = THE WATER GOES STILL
banner-clear = STAGE CLEAR
note-enraged = Enraged!
note-out-of-time = Out of time
note-got-away = It got away
note-shot-level = Shot level { $level }
note-extra-life = Extra life!
note-saved = Saved!
note-snap = SNAP!
note-no-score = NO SCORE
note-rewound = ◀◀ 3 s
note-speed = { $percent }% speed
note-no-medal = No medal: { $reason }
note-no-more-score = Not scoring: { $reason }
card-time-up = TIME UP
card-beaten = BEATEN
card-speed = Speed
card-no-hit = No hit
card-any-medal = Beat it in time for a medal
card-best-chain = Best chain ×{ $chain }
new-day = A new day has begun, so this is a new tide.
time-warning = After Step or Slow, this run earns no more score or medals. Press again to go on.
time-altered = Time was stepped or slowed, so this run saves no score from here on.

## Lessons. A key's name is drawn as a keycap

lesson-move = Move { $movement }  Fire { $fire }
lesson-graze = Brush past bullets to charge your claw
lesson-approach = Move closer: get bullets inside your ring
lesson-snap = Now snap! { $snap }
lesson-lure = Shots are useless. Chain a snap to the lure!
lesson-dazzled = The light has jammed your claw. Hold on!
lesson-chase = Catch the bubbles to recharge: { $caught }/{ $goal }
lesson-focus = { $focus } for small, careful steps

## The pause menu

paused = Paused
resume = Resume
    .help = Back into the water.
rewind-3-seconds = Rewind 3 seconds
    .help = A rewound attempt earns no clear or medal.
restart-help = Starts again, and keeps what this run has earned.
overlay-mode = Overlay: { $mode }
    .help = Shows the game's pools and coroutines.
overlay-to-come = It changes when you go back to the game.
end-run = End run
    .help = Stops here, and shows the results.
leave = Leave
    .help = Stops here, and keeps what this run has earned.

## After a run

out-of-lives = Out of lives
continue = Continue
    .help = From this stage's start, with the score at 0. It earns medals, but no place in the top ten.
try-again = Try again
    .help = A fresh run, from the start.
practise-this-attack = Practise this attack
practise-this-stage = Practise this stage
practise-help = { $name }, with rewind. You come back here afterwards.
results = Results
    .help = See how the run went, attack by attack.
ended-early = Run ended
ended-riptide-won = Tide ridden out
ended-riptide-lost = Swept away
ended-escape = The Angler got away
ended-home = Home again
ended-cleared = Cleared
ended-beaten = Beaten
timed-out = Timed out
best-chain = Best chain
bubbles-caught = Bubbles caught
hits = Hits
snaps = Snaps
grazes = Grazes
time = Time
new-medals = { $count ->
        [0] No new medals
        [one] { $count } new medal
       *[other] { $count } new medals
    }
claw-earned = ★ You have earned the { $claw } claw
play-again = Play again
attack-by-attack = Attack by attack
watch-replay = Watch replay
choose-leave = To leave, choose Leave.
verdict-best = ★ A new best score
verdict-placed = ★ Number { $place } in the top ten
verdict-placed-slowed = ★ Number { $place } in the top ten, at { $speed }% speed
verdict-outside = Not in the top ten this time
verdict-nothing = No points this time
verdict-partly = Only the first { $score } count: { $reason }
verdict-aided = Not recorded: { $reason }
verdict-no-clear = Not a clear: { $reason }
verdict-unsaved = Not saved: scores can't be stored just now
aid-bot = a bot played
aid-inputs-file = an inputs file played
aid-speed = it was slowed to { $percent }% speed
aid-invincible = hits cost nothing
aid-later-start = it began at a later stage
aid-continued = it was continued
aid-time = the overlay bent time
aid-pools = the pools file changed the game
aid-rewound = it was rewound
aid-slowed = it was slowed down
aid-shot-level = the shot level was changed
aid-riptide = Riptide has no medals
attacks = Attacks
    .subtitle = Choose one to practise it
    .by-touch = Tap one for advice, and again to practise it
report-new-medal = { $medal ->
        [gold] A new gold medal
        [silver] A new silver medal
       *[bronze] A new bronze medal
    }
report-new-best = { $medal }, and a new best score
report-not-kept = { $medal }, not kept
report-timed-out = Reach the boss with a chain to beat it in time
report-aided = It doesn't count: { $reason }
report-perfect = There is no better
report-unfinished = Unfinished
report-hits = { $count ->
        [0] Unhit
        [one] { $count } hit
       *[other] { $count } hits
    }
report-no-chain = no chain
report-chain = chain { $chain } · { $caught } caught
report-no-medals = Medals are earned in the story and the trainer.

## Replays

replay = Replay
    .play = Play
    .pause = Pause
    .seek = Seek
    .speed = Speed
    .seeking = Seeking… { $percent }%
    .cancel = Cancel
    .close = Close
replays = Replays
    .help = Your last run, or one that a friend has sent.
    .on-a-page = Or drop a .tidepool file on the game
    .on-a-desktop = To open a file, run: tidepool replay FILE
    .choose = Choose a run
last-run = Last run
    .help = Your best runs are in Scores and in the Trainer.
paste = Paste a link or code
    .help = Copy a friend's message first. All of it will do.
    .refused = the browser won't hand over the clipboard. Press Ctrl+V, or open the link itself
    .failed = the clipboard holds no text, or can't be read
choose-file = Open a file
    .help = A replay's name ends in .tidepool.
watch-race-share = Watch, race or share
    .practice = The replay of your best go here. It has to be finished, and unaided.
    .today = Your best on { $difficulty } in this tide.
replays-kept = { $count ->
        [0] no replays
        [one] { $count } replay
       *[other] { $count } replays
    }
watch = Watch
race = Race
race-again = Race again
race-new-best = Race your new best
send-it-back = Send it back
race-won = ★ You won the race by { $margin }
race-tied = The race was a dead heat
race-lost = The ghost won by { $margin }
brief = Brush past bullets to charge your claw, then snap: they turn to bubbles in a chain. Catch the bubbles. Only your bright dot can be hit.
by-button = Button
replay-figures = { $time } · best chain { $chain }
replay-checking = Playing it through… { $percent }%
replay-checked = ✓ Checked: its inputs make this score
replay-altered = It has been altered, and claims { $score }
replay-unchecked = As recorded
replay-aided = Aided: { $reasons }.
replay-refused = This can't be played: { $cause }.
replay-cannot-save = Can't save the replay: { $cause }
replays-full = the kept replays have reached their limit of { $megabytes } MB
refused-not-a-replay = it holds no Tidepool replay
refused-too-big = it is over the limit of 1 MB, packed or unpacked
refused-too-long = it is over the limit of an hour
refused-cut-short = it has been cut short. Ask for it again, or for the file
refused-damaged = it is damaged, or part of it is missing
refused-newer-format = it is from a newer Tidepool (replay format { $format })
refused-other-rules = it was played under version { $theirs } of the rules, and this game has version { $ours }, where the same inputs make another run

## The endings

ending-lure = The last cascade reaches the lure, and it goes out. The dark is full of bubbles. The shrimp steps into the biggest.
ending-forest = Up through the forest, where the current has gone slack. The eel decides that it was never hungry.
ending-sunlight = Sunlight. Word has got about, and everyone is very polite.
ending-pool = The tide goes out and leaves one warm pool, where a small shrimp rests a large claw.
ending-escape = The Angler got away. Its lure bobs off into the dark, still lit.
ending-walk = The shrimp walks home the long way. Next time, a cascade that reaches the lure will put it out.
ending-thanks = Thank you for playing
ending-next = Next
ending-skip = Skip
ending-tap = Tap to go on

## The Aquarium

tank-subtitle = One vent, and one pool of bubbles
rate = Rate
    .every = every { $seconds } s
    .per-second = { $count } / s
    .help = How often the vent’s coroutine takes a bubble. Each lives for 2.5 s.
prewarm = Prewarm
    .help = Entities made before any is needed. Changing it starts the tank afresh.
cap = Cap
    .none = none
    .help = The most bubbles that may be live at once. The overlay marks it in red.
at-the-cap = At the cap
    .recycle = recycle oldest
    .refuse = refuse
    .help = What a take does at the cap: fail, or end the oldest life.
reuse = Reuse
    .on = on
    .off = off
    .help = Off is life without a pool: spawn every bubble, and despawn it.
vent-time = Vent’s time
    .help = Slows or pauses the vent’s scope alone. See it among the overlay’s coroutines.
tank-menu = Menu
tank-happening = WHAT IS HAPPENING
tank-measured = MEASURED HERE
tank-tick = Tick, { $live } live
tank-tick-without-reuse = Tick, reuse off
tank-tick-with-reuse = Tick, reuse on
tank-drawing = Drawing a frame
tank-prewarming = Prewarming
tank-choose = Choose
tank-walk = Walk
tank-afresh = Afresh
tank-restart-help = Empties the tank, and keeps the dials as they are.
tank-leave-help = Back to the title.
tank-recycling = At the cap of { $cap }, each new bubble takes the place of the oldest, which never reaches the surface. Recycled so far: { $count }.
tank-refusing = At the cap of { $cap } the pool refuses, so the vent stalls until there is room. Refused so far: { $count }.
tank-not-reusing = Reuse is off, so every bubble is a new entity, despawned at the surface. Made so far: { $count }.
tank-growing = No entity was idle, so the pool grew in mid-game. Grown so far: { $count }.
tank-growing-avoidably = No entity was idle, so the pool grew in mid-game, which a larger prewarm could avoid. Grown so far: { $count }.
tank-reusing = Bubbles that surface go back to the pool and come out again, so nothing is made: { $entities } entities have served { $bubbles } bubbles.
tank-idle = The vent takes each bubble from the pool’s idle entities. At the surface it goes back, to wait its turn.
tank-none-idle = No entity is idle, so the next take will have to make one, unless a bubble surfaces first.
tank-empty = The pool is empty, so its next take will have to make an entity.

## Notices

sound-on = Sound on
sound-off = Sound off. { $key } brings it back.
mode-for-runs = Overlay during a run: { $mode }
pad-works-overlay = ← → and A work the overlay. B goes back.
unknown-language = There is no language { $name }, so this is in English. Try one of: { $known }.
unknown-link-name = The link's { $name } is unknown, and is ignored.
more-problems = There are { $count } more problems with the saved files.

## Problems with saved files. The command line prints these too, always in English

file-line = { $file }, line { $line }: { $cause }
file-at-line = line { $line }: { $cause }
file-not-utf8-text = { $text } (which is not UTF-8)
file-cannot-save = Can't save { $file }: { $cause }
file-cannot-use = Can't use or save { $file }: { $cause }
file-set-aside = { $file } was damaged and is set aside as { $name } ({ $cause })
file-cannot-set-aside = it is damaged ({ $damage }) and can't be set aside: { $error }
file-kept-original = { $file } was not UTF-8; the original is kept as { $name }
file-kept-damaged = { $file } had lines that couldn't be read; the original is kept as { $name }
file-restored = { $file } had lost records while the game ran, and they have been written back
file-cannot-copy = its original can't be copied first: { $error }
file-newer = it is from a newer Tidepool (format version { $version })
file-would-be-too-big = it would pass the limit of 1 MB
file-not-text = it is UTF-16 with no byte-order mark, UTF-32, or not text; save it as UTF-8
file-too-many-slips = over { $count } lines up to here are not TOML
file-not-a-setting = { $text } is not of the form name = value
file-twice = { $name } is given twice
file-missing = { $name } is missing
file-mismatch = { $name } must be { $expected }, not { $found }
file-not-a-table = { $name } must be a table, headed [{ $name }]
file-unknown-setting = unknown setting { $name }; it is kept, and has no effect
file-unknown-record = unknown name { $name }; it is kept, and has no effect
file-unknown-action = unknown action { $name }; it is kept, and has no effect. Settings go above the first [table]
found-table = a table
expected-number = a whole number from { $least } to { $most }
expected-boolean = true or false
expected-name = a name in quotes
expected-either = { $first } or { $second }
expected-keys = key names such as ["Z", "Space"]
expected-buttons = button names such as ["A", "RT"]
expected-date = a date such as 2026-03-21
storage-too-big = it is over the limit of 1 MB
storage-full = the browser's storage is full
storage-blocked = the browser blocks storage for this page
storage-no-home = there is no home folder; name one with --data-dir
storage-link-loop = it is a link that leads back to itself
storage-not-a-file = it is not a file
storage-read-only = the file is read-only
storage-held = another copy of the game is holding { $path }
storage-in-folder = { $error }, in the folder { $folder }
binding-clash = { $key } is also bound to { $action }
binding-pause = { $key } always pauses
binding-too-many = an action takes { $count } { $kind ->
        [button] buttons
       *[key] keys
    } at most
binding-essential = the game can't be played without a { $kind ->
        [button] button
       *[key] key
    } for it
binding-replaced = another action has its { $kind ->
        [button] button
       *[key] key
    }; using { $key }

## The system and the browser

no-sound = This build of Tidepool has no sound.
full-screen-refused = The browser has refused full screen.
storage-until-closed = On this site, your browser forgets scores and settings when you close it.
storage-for-a-week = Your browser forgets scores after a week away. On the Home Screen or Dock the game starts empty, but keeps new ones.
copy-advice-web = Try the browser's own Copy, such as Ctrl+C.
copy-advice-native = It is printed in the terminal too.
expected-one-of = one of: { $choices }

## The web page, which reads these before the game has loaded. Each is one line, with no plurals

page-description = Tidepool, a game
page-loading = Loading…
page-stalled = The download has stalled. You can wait, or try again.
page-reload = Reload
page-play = Play Tidepool
page-no-script = A script of the game's is missing.
page-no-wasm-file = The game's wasm file is missing or didn't arrive whole.
page-needs-webgl = Tidepool needs WebGL, which this browser lacks or has turned off.
page-needs-wasm = Tidepool needs WebAssembly, which this browser lacks or has turned off.
page-needs-a-server = Browsers won't run Tidepool from a file on disk. Serve this folder and open that address:
page-graphics-lost = The browser has taken the graphics away. Your scores have been saved, a run in progress too.
page-graphics-lost-unsaved = The browser has taken the graphics away. Your latest scores couldn't be saved.
page-crashed = Tidepool has crashed. Only what it had already saved is kept.
page-cannot-start = Tidepool can't start.
page-wrong-value = The address has a wrong value for “{ $name }”.
page-must-be = It must be { $expected }.
page-simulated = The simulation has ended.

## The overlay. Its columns are narrow, and it has this English built in, for other games

overlay-pause = Pause
overlay-step = Step
overlay-slow = Slow
overlay-hitboxes = Hitboxes
overlay-pools-tab = Pools
overlay-coroutines-tab = Coroutines
overlay-warnings-tab = Warnings
overlay-prewarms-tab = Prewarms
overlay-copy = Copy
overlay-fold = Fold
overlay-to-compact = Compact
overlay-close = Close
overlay-tick = tick { $count }
overlay-entities = { $count ->
    [one] { $count } entity
   *[other] { $count } entities
}
overlay-resumes = { $value } resumes per tick
overlay-resumes-short = { $value } resumes/tick
overlay-graph-range = 0 to { $value } ms
overlay-no-frames = no frame has been timed yet
overlay-simulation = simulation { $value } ms
overlay-drawing = drawing { $value } ms
overlay-frame = frame { $value } ms
overlay-more = { $count } more
overlay-warnings = { $count ->
    [one] { $count } warning
   *[other] { $count } warnings
}
overlay-coroutines = { $count ->
    [one] { $count } coroutine
   *[other] { $count } coroutines
}
overlay-scopes = { $count ->
    [one] { $count } scope
   *[other] { $count } scopes
}
overlay-paused-scopes = { $count } paused
overlay-slowed-scopes = { $count } slowed
overlay-no-keys = The pool has no keys yet.
overlay-key = key
overlay-live = live
overlay-idle = idle
overlay-peak = peak
overlay-cap = cap
overlay-no-cap = none
overlay-takes = takes/s
overlay-reused-share = reused
overlay-percent-reused = { $value }% reused
overlay-per-second = { $value }/s
overlay-history = live, last 10 s
overlay-slots = slots:
overlay-first-life = first life
overlay-reused = reused
overlay-grown = { $count } grown
overlay-refused = { $count } refused
overlay-recycled = { $count } recycled
overlay-stale = { $count } stale
overlay-grows = grows as needed
overlay-no-reuse = no reuse
overlay-refuses = refuses at cap
overlay-refuses-no-reuse = refuses, no reuse
overlay-recycles = recycles oldest
overlay-recycles-no-reuse = recycles, no reuse
overlay-no-coroutines = No coroutine is running.
overlay-running = { $count } running
overlay-owner = owner
overlay-waits = waits
overlay-age = age
overlay-started-at = started at
overlay-scope = scope
overlay-paused = paused
overlay-scales = { $lowest } to { $highest }%
overlay-holds = holds { $count }
overlay-seconds = { $value } s
overlay-minutes = { $value } m
overlay-hours = { $value } h
overlay-waits-real = { $value } real
overlay-waits-ticks = { $count ->
    [one] { $count } tick
   *[other] { $count } ticks
}
overlay-waits-forever = forever
overlay-waits-nothing = nothing
overlay-waits-condition = condition
overlay-waits-event = event
overlay-waits-coroutine = coroutine
overlay-waits-future = future
overlay-prewarms-help = TOML for prewarms a quarter above the peaks seen so far.
overlay-prewarm-was = # was { $count }
overlay-copied = Copied, and written to the log.
overlay-copied-by-key = Copied, and written to the log. A browser may need Ctrl+C too.
overlay-no-warnings = Nothing is amiss.
overlay-foreign = { $count ->
    [one] { $count } release was given another pool’s handle.
   *[other] { $count } releases were given another pool’s handle.
}
overlay-leak = { $key } had { $count } still live at the end of { $place }.
# These two make a sentence of each warning that follows them.
overlay-warning = { $value }.
overlay-warning-since = { $value }, since its settings changed.
overlay-had-stale = { $count ->
    [one] { $key } had { $count } stale release: that life had already ended
   *[other] { $key } had { $count } stale releases: that life had already ended
}
overlay-has-refused = { $count ->
    [one] { $key } hit its cap of { $cap } and refused { $count } take
   *[other] { $key } hit its cap of { $cap } and refused { $count } takes
}
overlay-has-recycled = { $count ->
    [one] { $key } hit its cap of { $cap } and cut { $count } life short
   *[other] { $key } hit its cap of { $cap } and cut { $count } lives short
}
overlay-near-cap = { $key } is near its cap: { $count } of { $cap } live
overlay-not-reused = { $key } isn’t reused, and has made { $count } in mid-game
overlay-no-prewarm = { $key } has no prewarm, and grew by { $count } in mid-game
overlay-has-grown = { $key } grew by { $count } after its prewarm of { $prewarm }

## Fonts

font-missing = The font for { $language } didn't download, so the game is in English. Choose the language again to retry.
font-loading = Downloading its font. The language changes when that is here.
