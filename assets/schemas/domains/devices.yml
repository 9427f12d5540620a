phone_photo_gallery:
  slots:
    media_kind: {descriptions: [item type, Sort of picture or clip meant], values: [photos, screenshots, selfies, videos, panoramas, slow-mo clips, pics, portraits, time lapses, burst shots]}
    album: {descriptions: [collection, Name of the album], list: nickname}
    person: {descriptions: [face, Who appears in the picture], list: person}
    city: {descriptions: [taken in, Town where it was shot], list: city}
    taken_on: {descriptions: [capture date, When it was shot], list: past_date}
    subject: {descriptions: [content, What the picture shows], values: [sunsets, a dog on the beach, receipts, snow, birthday cake, kids blowing bubbles in the garden, old churches, fireworks, my car, mountains at dawn]}
    action: {descriptions: [operation, What to do with the items], values: [delete, share, hide, export, duplicate, back up, print, rotate, unhide]}
    qualifier: {descriptions: [filter, Quality that narrows the selection], values: [blurry, newest, oldest, edited, overexposed, starred, sharpest, largest, black and white, untagged]}
    count: {descriptions: [how many, Number of items], list: count}
  templates:
    - "{action} the {count} {qualifier} {media_kind}"
    - "show {media_kind} of {person} in {city}"
    - "{city} {media_kind} {taken_on}"
    - "Can you dig out anything with {subject} that I shot {taken_on}?"
    - "move these {count} into {album}"
    - "I want to {action} everything in the {album} album"
    - "where did all my {qualifier} {media_kind} go after the update"
    - "make a slideshow of {subject} from our {city} trip"
    - "{person} {media_kind}"
    - "that's not {person}, the face tag is wrong"
    - "pls {action} {qualifier} ones, storage is nearly full"
    - "How many {media_kind} are there in {album}?"
    - "new album called {album} with {person} on the cover"
    - "pick {count} {media_kind} showing {subject} for a collage"
    - "search {subject}"
    - "we were in {city} {taken_on}, find those"
    - "{action} {album} {media_kind}"
    - why is the gallery so slow to open
    - "only the {qualifier} shots please"
    - "Could you {action} whatever I took {taken_on}?"
    - "set my wallpaper to one of {person} with {subject}"
    - "there should be {count} more from {city} somewhere"
    - "take {person} out of my memories feed"
    - "put {qualifier} {city} {media_kind} in {album}"

lighting_scenes:
  slots:
    room: {descriptions: [area, Room whose lights are meant], list: room}
    fixture: {descriptions: [light type, Kind of light fitting], values: [lamp, pendant, spotlights, LED strip, chandelier, sconces, downlights, fairy lights, ceiling light, bulb]}
    colour: {descriptions: [hue, Colour of the light], list: colour}
    level: {descriptions: [brightness, How bright it should be], list: percent}
    scene: {descriptions: [preset name, Saved lighting scene], values: [Movie Night, Arctic Aurora, Wind Down, Dinner for Two, Concentrate, End of the Day, Rise and Shine, Candlelit, Under the Sea, Homework]}
    effect: {descriptions: [animation, Moving light effect], values: [pulse, flicker, strobe, twinkle, breathe, shimmer, ripple]}
    fadeTime: {descriptions: [transition, How long the change takes], list: duration}
    position: {descriptions: [which one, Where the fitting is in the room], values: [left, far, by the window, nearest, middle, behind the sofa, corner, right-hand, above the sink]}
    start_time: {descriptions: [at, When the change starts], list: time}
  templates:
    - "{room} {fixture} {colour} {level}"
    - "fade the {fixture} down to {level} over {fadeTime}"
    - "activate {scene}"
    - "Make the {room} {fixture} {effect} when the doorbell goes."
    - "the {position} one is still {colour}, why"
    - "run the {scene} scene in the {room} at {start_time}"
    - "save this look as {scene}"
    - "can I get a soft {colour} {effect} for the party"
    - "{fixture} {position} keeps dropping off the network"
    - "at {start_time} start brightening, and take {fadeTime} about it"
    - "too harsh, try {level}"
    - "stop that {effect}, it's giving me a headache"
    - "{scene} at {level} please"
    - "I'd like the {room} to go {colour} from {start_time}"
    - "just the {position} {fixture}, leave the others"
    - "blend into {scene} across {fadeTime}"
    - which bulbs need a firmware update
    - "{colour} {effect} {room}"
    - "Is the {fixture} in the {room} dimmable?"
    - "add the {position} {fixture} to {scene}"
    - "slower transition, like {fadeTime}"
    - "{start_time} {room} {level} every school day"
    - "swap the {colour} for something calmer"
    - "let the {fixture} {effect} until our guests leave"

inbox_triage:
  slots:
    sender: {descriptions: [from, Who sent the mail], list: person}
    recipient: {descriptions: [to, Who the mail should go to], list: person}
    subject: {descriptions: [about, What the mail is about], values: [the Q3 budget, lease renewal, parking permits, your order has shipped, onboarding, minutes of the board meeting, a refund, school trip consent, contract changes, lunch]}
    label: {descriptions: [folder, Mail folder or label], list: nickname}
    status: {descriptions: [flag, State of the message], values: [unread, flagged, starred, unanswered, snoozed, important, muted, pinned]}
    attachment: {descriptions: [file kind, Kind of attached file], values: [PDF, spreadsheet, invoice, photo, slide deck, zip, Word doc, calendar invite, scan, CSV]}
    action: {descriptions: [command, What to do with the mail], values: [archive, delete, print, mute, report, trash, restore, download]}
    received: {descriptions: [date, When the mail arrived], list: past_date}
    company: {descriptions: [organisation, Firm the mail comes from], list: company}
    scope: {descriptions: [which, How many of the matches are meant], values: [all, every one, the latest, both, the first, the rest, the last few]}
  templates:
    - "{action} {scope} from {sender}"
    - "any {status} {company} emails?"
    - "forward the {attachment} {sender} sent {received} to {recipient}"
    - "find the thread re {subject}"
    - "Put anything from {company} under {label} in future."
    - "{sender} {attachment} {received}"
    - "did {recipient} ever get my reply about {subject}"
    - "{action} {status} mail in {label}"
    - "I can't open the {attachment} that {company} attached"
    - "mark {scope} as {status}"
    - "cc {recipient} and keep the rest of the draft as is"
    - "what came in {received}"
    - "unsubscribe me from {company} and {action} {scope}"
    - "send {recipient} the {attachment} with the subject line {subject}"
    - "Read me what {sender} wrote regarding {subject}."
    - how full is my mailbox
    - "{label} folder, {status} only"
    - "pass {scope} on to {recipient}, I'm off sick"
    - "why is {sender} going to junk"
    - "there was something from {company} {received} about {subject}"
    - "please {action} that one"
    - "create a label named {label}"
    - "{status} messages with a {attachment} attached"
    - "move {scope} to {label} thanks"

car_cabin_comfort:
  slots:
    seat: {descriptions: [zone, Which seat is meant], values: [driver, passenger, rear left, back, front, third row, rear right, middle]}
    feature: {descriptions: [component, Cabin equipment to control], values: [seat heater, fan, window, sunshade, massager, footwell vent, lumbar support, reading light, air con, headrest]}
    temperature: {descriptions: [target temp, Cabin temperature wanted], list: temperature}
    level: {descriptions: [step, Numbered strength setting], list: count}
    direction: {descriptions: [adjustment, Which way to adjust], values: [up, down, forward, higher, lower, backwards, stronger, gentler]}
    degree: {descriptions: [amount, By how much], values: [a little, a touch, all the way, slightly, halfway, a lot, one notch, a tiny bit]}
    profile: {descriptions: [driver name, Whose saved settings], list: first_name}
    departure: {descriptions: [leave time, When the car will set off], list: moment}
    scent: {descriptions: [fragrance, Cabin fragrance], values: [cedar, sea breeze, lemongrass, white tea, leather, fresh linen, bergamot, pine forest, vanilla, mint]}
  templates:
    - "{seat} {feature} {direction} {degree}"
    - "have it at {temperature}, we're leaving {departure}"
    - "load {profile}'s seat position"
    - "put the {feature} on level {level}"
    - "it smells of wet dog in here, use the {scent}"
    - "{degree} {direction} please"
    - "Set the {seat} side to {temperature}."
    - "save {feature} {level} for {profile}"
    - "defrost the windscreen {departure}"
    - "the {seat} {feature} is making a rattling noise"
    - "{scent} fragrance intensity {level}"
    - "{profile} is driving {departure} so get the mirrors ready"
    - "I'm freezing, {temperature} now"
    - "can the {feature} go {degree} {direction}"
    - "is the {scent} cartridge empty"
    - "baby's asleep, {feature} {direction}"
    - why do the windows keep steaming
    - "{seat} {temperature} {feature} {level}"
    - "{profile} hates {scent}, take it off that profile"
    - "precondition the cabin {departure}"
    - "move the {seat} seat {direction} {degree}"
    - "does the {seat} seat have a {feature}"
    - "What's warmer, my setting or {profile}'s?"
    - "open the roof {degree} and hold {temperature}"

ci_pipeline_bot:
  slots:
    repo: {descriptions: [repository, Code repository], values: [payments-api, web-frontend, infra, mobile-app, data-loader, auth-service, docs-site, monorepo, search_indexer, cli]}
    branch: {descriptions: [ref, Git branch], values: [main, develop, release/2.4, fix-login-redirect, feature/dark-mode, hotfix-881, master, next, spike/grpc, renovate/lodash]}
    job: {descriptions: [stage, Pipeline step], values: [lint, unit tests, e2e, docker build, security scan, typecheck, smoke tests, packaging, coverage, integration suite]}
    status: {descriptions: [result, Outcome of a run], values: [failed, green, queued, flaky, cancelled, running, timed out, skipped]}
    author: {descriptions: [committer, Who pushed the change], list: first_name}
    platform: {descriptions: [runner os, System the job runs on], values: [Ubuntu, Windows, macOS, arm64, Alpine, Debian 12, Android emulator, self-hosted GPU]}
    build_number: {descriptions: [run id, Number of the run], values: ["4412", "87", "1093", "20551", "306", "9", "7780", "512", "15002", "641"]}
    action: {descriptions: [verb, What to do with the run], values: [rerun, abort, trigger, retry, approve, pause, kick off, restart]}
    timeout: {descriptions: [time limit, Longest a job may take], list: duration}
  templates:
    - "{action} {job} on {branch}"
    - "why is {repo} {branch} {status}"
    - "logs for build {build_number}"
    - "{status} {platform} {job} this week"
    - "Ping {author} when run {build_number} finishes."
    - "bump the {job} timeout to {timeout}"
    - "can someone {action} {build_number}, the cache was corrupt"
    - "did {author} break {repo} again"
    - "list {status} runs by {author}"
    - "{job} passes locally but not on {platform}"
    - "{action} {repo} {job} with debug output"
    - "kill anything on the {platform} runners after {timeout}"
    - "what artifacts did {repo} {build_number} produce"
    - "add {platform} to the matrix for {repo}"
    - how many minutes have we got left on the plan
    - "make {job} required before merging into {branch}"
    - "{author}'s push to {branch} shows {status}"
    - "is {timeout} enough for {job} on {platform}?"
    - "Please {action} the nightly."
    - "compare {build_number} against the tip of {branch}"
    - "{repo} {status} builds"
    - "cap the whole workflow at {timeout}"
    - "who owns the {job} step in {repo}"
    - "{action} whatever {author} started"

dairy_herd_monitor:
  slots:
    cow_name: {descriptions: [animal, Name of the cow], values: [Buttercup, Daisy May, Clover, Old Maggie, Bramble, Duchess, Pip, Marigold, Queen of Hearts, Nettle]}
    tag: {descriptions: [ear tag, Ear tag number], list: code}
    breed: {descriptions: [stock, Cattle breed], values: [Holstein, Jersey, Ayrshire, Brown Swiss, Guernsey, Friesian, Dairy Shorthorn, Montbeliarde, Normande, Fleckvieh]}
    animal_class: {descriptions: [group, Kind of animal], values: [heifers, calves, dry cows, milkers, bulls, fresh cows, yearlings, steers]}
    metric: {descriptions: [reading, What is measured], values: [yield, butterfat, cell count, rumination, body condition, protein, step count, feed intake, lying time, conductivity]}
    condition: {descriptions: [ailment, Health problem], values: [mastitis, lameness, milk fever, ketosis, bloat, a swollen back left hock, scours, pink eye, ringworm, a cough that won't shift]}
    from_pen: {descriptions: [current pen, Where the animals are now], values: [top field, shed 2, the calving pen, river meadow, pen B, the straw yard, long paddock, isolation]}
    to_pen: {descriptions: [destination, Where the animals go], values: [top field, shed 4, the calving pen, river meadow, pen C, the collecting yard, home paddock, isolation]}
    rank: {descriptions: [extreme, Which end of the ranking], values: [highest, lowest, best, worst, poorest, most improved]}
    date: {descriptions: [day, Day of the record], list: past_date}
  templates:
    - "{rank} {metric} among the {breed} {animal_class}"
    - "log {condition} for {cow_name}"
    - "moved the {animal_class} from {from_pen} to {to_pen} {date}"
    - "{tag} {metric} {date}"
    - "Which girl in {from_pen} has the {rank} {metric}?"
    - "draft {tag} into {to_pen} after milking"
    - "{cow_name} was treated for {condition} {date}, is her milk ok for the tank"
    - "how many {breed} {animal_class} have we got"
    - "vet reckons tag {tag} has {condition}"
    - "graph {cow_name}'s {metric}"
    - "get {cow_name} out of {from_pen}"
    - "any {animal_class} showing signs of {condition}"
    - "register a new {breed}, number {tag}"
    - when's the tanker due
    - "open the gate through to {to_pen}"
    - "{breed} {metric} versus herd average"
    - "Who was {rank} {date}?"
    - "{cow_name} {tag} lost her collar in {from_pen}"
    - "is there room in {to_pen} for the {animal_class}"
    - "cases of {condition} in {from_pen} since spring"
    - "sell list: {rank} {breed} {animal_class}"
    - "robot rejected {cow_name} twice this morning"
    - "alert me if {metric} drops sharply"
    - "{from_pen} lot can go to {to_pen} once it's dried out"

shared_checklists:
  slots:
    list_name: {descriptions: [list, Name of the list], list: nickname}
    entry: {descriptions: [item, Thing written on the list], values: [bin bags, call the plumber, passport photos, oat milk, renew the car tax, AA batteries, return library books, sun cream, book a haircut for the boys, stamps]}
    owner: {descriptions: [whose, Whose list it is], values: [my, our, his, her, their, the family's, everyone's, Mum's]}
    list_kind: {descriptions: [container type, Sort of list], values: [checklist, to-do list, packing list, wish list, board, agenda, shopping list, bucket list]}
    assignee: {descriptions: [responsible, Who should do it], list: first_name}
    due: {descriptions: [deadline, When it is due], list: date}
    priority: {descriptions: [urgency, How pressing it is], values: [urgent, low, high, optional, critical, medium, someday]}
    placement: {descriptions: [position, Where in the list], values: [top, bottom, end, start, middle, very top]}
    action: {descriptions: [operation, What to do with the entry], values: [tick off, remove, uncheck, pin, cross out, copy, star, restore]}
  templates:
    - "stick {entry} on {owner} {list_name} {list_kind}"
    - "{action} {entry}"
    - "what's left on {owner} {list_kind}"
    - "give {entry} to {assignee}, due {due}"
    - "{entry} goes at the {placement} of {list_name}"
    - "Show {assignee}'s {priority} stuff."
    - "start a fresh {list_kind} and call it {list_name}"
    - "{action} the one at the {placement}"
    - "anything {priority} for {due}?"
    - "share {owner} {list_name} with {assignee}"
    - "who keeps deleting {entry} from the {list_kind}"
    - "mark {entry} {priority}"
    - "{list_name} {list_kind} read aloud"
    - "can you {action} everything {assignee} finished"
    - "shove the {priority} ones to the {placement}"
    - it isn't syncing between our phones
    - "{owner} {list_name} needs {entry} adding"
    - "push the deadline back to {due}"
    - "I'd like {list_name} cleared by {due}"
    - "nudge {assignee} about {entry}"
    - "new things should appear at the {placement} of {owner} {list_kind}"
    - "oops, {action} {entry} in {list_name}"
    - "{assignee} {due} {priority}"
    - "print {owner} {list_kind} in big letters"

robot_vacuum_runs:
  slots:
    room: {descriptions: [zone, Room to be cleaned], list: room}
    skip_room: {descriptions: [excluded area, Room to leave out], list: room}
    task: {descriptions: [job type, Kind of cleaning], values: [mop, vacuum, sweep, scrub, deep clean, spot clean, polish]}
    suction: {descriptions: [power, Suction strength], values: [quiet, max, turbo, standard, eco, gentle, strongest]}
    robot: {descriptions: [device name, What the robot is called], values: [Dusty, Sir Sweeps a Lot, Rosie, Crumb Goblin, Mr Bristles, Hoovie, Lord of the Floors, Gerald, Bot Two, Sweepy]}
    part: {descriptions: [consumable, Replaceable part], values: [side brush, filter, mop pad, dust bag, roller, water tank, battery, front wheel, cliff sensor]}
    obstacle: {descriptions: [object, Thing on the floor to avoid], values: [dog bowls, Christmas tree, shaggy rug, cables, drying rack, piano pedals, cat litter tray, toy train set, plant stand, bar stools]}
    passes: {descriptions: [repeats, Number of times over], list: count}
    schedule: {descriptions: [recurrence, How often to run], list: frequency}
    surface: {descriptions: [floor type, Flooring material], values: [carpet, tile, hardwood, laminate, vinyl, slate, cork, marble]}
  templates:
    - "{robot} {task} the {room}"
    - "do everywhere but the {skip_room}"
    - "{task} the {room} {schedule} on {suction}"
    - "How worn is {robot}'s {part}?"
    - "keep away from the {obstacle} in the {room}"
    - "{passes} passes on the {surface} please"
    - "use {suction} suction whenever you hit {surface}"
    - "it got tangled in the {obstacle} again and now the {part} squeaks"
    - "skip the {skip_room}, someone's napping"
    - "remind me to rinse the {part} {schedule}"
    - "{room} {passes} times {suction}"
    - "never {task} the {surface}"
    - "send {robot} back to the dock"
    - "clean the {room} instead of the {skip_room}"
    - "draw a no-go box round the {obstacle}"
    - "I want {robot} out {schedule}, avoiding the {skip_room}"
    - "order {passes} spares of the {part}"
    - the map has gone all wonky
    - "is {suction} mode safe for {surface}?"
    - "{task} under the {obstacle} too"
    - "go over it {passes} more times, there's flour everywhere"
    - "{schedule} {room} run, cancel that"
    - "the {room} floor is {surface} now, update the map"
    - "Where has {robot} got to?"

team_calendar_moves:
  slots:
    event_type: {descriptions: [meeting kind, Kind of calendar entry], values: [standup, one-to-one, retro, workshop, interview, lunch, review, offsite, demo, catch-up]}
    title: {descriptions: [event name, Name of the entry], values: [Roadmap for the New Year, Budget Sign-off, Ask Me Anything, Design Crit, State of the Product, Friday Wins, Meet the Interns, Vendor Kickoff, Lessons from the Outage, All Hands]}
    attendee: {descriptions: [guest, Person invited], list: person}
    old_date: {descriptions: [original day, Day it is currently on], list: date}
    new_date: {descriptions: [target day, Day to move it to], list: date}
    time: {descriptions: [start, Starting time], list: time}
    length: {descriptions: [duration, How long it runs], list: duration}
    repeat: {descriptions: [recurrence, How often it recurs], list: frequency}
    response: {descriptions: [rsvp, Answer to an invitation], values: [accept, decline, tentatively accept, ignore, turn down, confirm]}
    selector: {descriptions: [which, Which occurrence], values: [next, last, upcoming, earliest, following, final, second]}
  templates:
    - "move the {event_type} from {old_date} to {new_date}"
    - "{response} {title}"
    - "book a {repeat} {event_type} with {attendee} at {time}"
    - "When's my {selector} {event_type}?"
    - "{title} needs to be {length}, we always overrun"
    - "I'm out {old_date}, can we do {new_date} {time}"
    - "did {attendee} {response} the invite"
    - "cancel only the {selector} {title}"
    - "block {length} for focus work {repeat}"
    - "add {attendee} to the {title} {event_type}"
    - "whatever I've got {old_date}, shift it to {new_date}"
    - "{response} the {selector} {event_type} and say sorry"
    - "find {length} when {attendee} and I are both free"
    - my calendar is showing the wrong timezone
    - "Make {title} {repeat} from now on."
    - "{new_date} {time} works better for {attendee}"
    - "is there a video link for the {time} {event_type}"
    - "just {response} anything before {time}"
    - "{event_type} {old_date} clashes with the dentist"
    - "rename it {title}"
    - "trim the {selector} one to {length}"
    - "who set up this {repeat} {event_type} anyway"
    - "could {title} slip to {new_date}?"
    - "free up {old_date} for me"

cloud_drive_search:
  slots:
    file_type: {descriptions: [kind, Kind of file], values: [spreadsheet, doc, presentation, PDF, folder, drawing, form, recording, image, archive, text file]}
    file_name: {descriptions: [title, Name of the file], values: [Notes on the Merger, budget_final_v3, Plan for the Garden, CV 2026, House Inventory, Letter to the Council, untitled 14, Terms of Service, thesis draft, A Guide for New Starters]}
    source_folder: {descriptions: [from, Folder it is in now], values: [Downloads, Desktop, Shared with Me, Old Laptop, Scans, Clients, Tax Stuff, Inbox, Uni, Misc]}
    dest_folder: {descriptions: [to, Folder it should go in], values: [Archive, Documents, Clients, Tax Stuff, To Sort, Done and Dusted, Legal, Backups, Projects, Family]}
    collaborator: {descriptions: [shared with, Person with access], list: person}
    permission: {descriptions: [access level, What they may do], values: [view, edit, comment, download, read-only, full]}
    size: {descriptions: [file size, Size number], values: ["5", "20", "100", "250", "1.5", "700", two, fifty, "12", "64"]}
    size_unit: {descriptions: [unit, Unit of the size], values: [MB, GB, megs, kilobytes, gigs, megabytes, KB]}
    comparator: {descriptions: [operator, How the size is compared], values: [over, under, at least, bigger than, no more than, roughly, less than]}
    modified: {descriptions: [last changed, When it was last edited], list: past_date}
  templates:
    - "find the {file_type} {file_name}"
    - "anything {comparator} {size} {size_unit} in {source_folder}"
    - "give {collaborator} {permission} access to {file_name}"
    - "move {file_name} out of {source_folder} into {dest_folder}"
    - "Where's that {file_type} {collaborator} changed {modified}?"
    - "{file_type} {comparator} {size} {size_unit}"
    - "restore {file_name} to how it was {modified}"
    - "who has {permission} rights on {dest_folder}"
    - "copy all of {source_folder} to {dest_folder}"
    - "I'm looking for a {file_type} called {file_name}"
    - "it says I've only {size} {size_unit} left??"
    - "revoke {collaborator}'s {permission} permission"
    - "open {file_name}"
    - sync has been stuck for ages
    - "zip whatever is {comparator} {size} {size_unit} and drop it in {dest_folder}"
    - "{collaborator} {file_type} {modified}"
    - "create a {permission} link for this {file_type}"
    - "new blank {file_type} in {dest_folder}"
    - "I deleted something from {source_folder} {modified} by mistake"
    - "Is the {file_name} {file_type} available offline?"
    - "don't upload stuff {comparator} {size} {size_unit} on mobile data"
    - "sort {source_folder} alphabetically"
    - "transfer ownership of {file_name} to {collaborator}"
    - "what did I work on {modified}"

smartwatch_faces:
  slots:
    face: {descriptions: [watch face, Name of the watch face], values: [Solar Dial, Night and Day, Big Numerals, Pilot, Phases of the Moon, Chronograph Pro, Doodle, Retro LCD, Summit, Simple]}
    widget: {descriptions: [complication, Small item shown on the face], values: [heart rate, battery, sunrise, steps, compass, next appointment, UV index, stopwatch, tide, altitude]}
    position: {descriptions: [slot, Place on the dial], values: [top left, bottom, centre, upper right, lower left, top, outer ring, bottom right]}
    colour: {descriptions: [accent, Accent colour], list: colour}
    style: {descriptions: [look, Style of the face], values: [analogue, digital, minimal, sporty, classic, playful, dressy, high contrast]}
    app: {descriptions: [source app, App that sends alerts], list: app}
    haptic: {descriptions: [vibration, Strength of the buzz], values: [strong, light, subtle, prominent, double tap, silent]}
    city: {descriptions: [world clock, City for the second clock], list: city}
    switch_time: {descriptions: [at, When to change face], list: time}
  templates:
    - "put {widget} {position}"
    - "switch to {face} at {switch_time}"
    - "something {style} in {colour}"
    - "make {app} alerts {haptic}"
    - "Add a {city} clock to the {position} of {face}."
    - "{face} {colour}"
    - "the {widget} complication hasn't refreshed since {switch_time}"
    - "any free {style} faces with {widget}?"
    - "I keep missing calls, set the buzz to {haptic}"
    - "shortcut to {app} at the {position}"
    - "show {city} as my second zone"
    - "{colour} hands and {style} numbers"
    - "does {face} drain it faster"
    - "after {switch_time} go {haptic} on the wrist taps"
    - strap is giving me a rash
    - "replace {widget} with {city} time"
    - "stop {app} lighting up the screen"
    - "get me the {style} version of {face}"
    - "what's that icon {position} meant to be"
    - "I'm back from {city}, remove that dial"
    - "{app} {haptic} vibration"
    - "Turn the {widget} ring {colour}."
    - "dim to a {style} {colour} display from {switch_time}"
    - "delete the {face} face"

cnc_shop_floor:
  slots:
    machine: {descriptions: [asset, Machine on the floor], values: [Haas VF-2, lathe 3, the big Mazak, mill 7, Okuma 2, wire EDM, cell B, the Doosan, surface grinder, router 1]}
    work_order: {descriptions: [job number, Work order number], list: code}
    material: {descriptions: [stock, Metal or plastic being cut], values: ["6061 aluminium", brass, "316 stainless", titanium, mild steel, Delrin, cast iron, Inconel, tool steel, nylon]}
    part: {descriptions: [component, Part being made], values: [brackets, flanges, shafts, bushings, valve bodies, spacers, gear blanks, manifolds, end caps, dowel pins]}
    tool: {descriptions: [cutter, Cutting tool], values: [end mill, tap, reamer, boring bar, face mill, parting blade, spot drill, chamfer tool, thread mill]}
    quantity: {descriptions: [pieces, Number of parts], list: large_count}
    defect: {descriptions: [scrap reason, What is wrong with the parts], values: [chatter marks, burrs, undersize bore, poor finish, stripped threads, holes drifting out of position, taper, gouges on the sealing face, warping]}
    operator: {descriptions: [machinist, Person running the job], list: person}
    shift: {descriptions: [crew, Work shift], values: [days, nights, swing, earlies, lates, weekend crew]}
    state: {descriptions: [status, Machine state], values: [idle, in setup, down, running, alarmed out, warming up, waiting on inspection]}
  templates:
    - "start {work_order} on {machine}"
    - "{quantity} {material} {part} done"
    - "scrap {quantity} for {defect}"
    - "Why is {machine} {state}?"
    - "{tool} snapped on {machine}, cutting {material}"
    - "clock {operator} onto job {work_order}"
    - "how many {part} did {shift} make"
    - "feeds and speeds for a {tool} in {material}"
    - "{operator} is seeing {defect} on the {part}"
    - "list everything {state} right now"
    - "{machine} {state} since {shift} handed over"
    - "change {work_order} to {quantity} off"
    - "enough {material} bar for {quantity} {part}?"
    - coolant smells awful
    - "put {operator} on {shift} next rota"
    - "could a worn {tool} be causing {defect}"
    - "pull up the drawing for {work_order}"
    - "{shift} {machine} utilisation"
    - "Mark {machine} {state} and page {operator}."
    - "life left on the {tool}"
    - "quarantine {work_order}, {defect}"
    - "{material} {part} cycle time"
    - "who signed the first-off for these {part}"
    - "queue {part} next on {machine}"

tv_picture_sound:
  slots:
    input: {descriptions: [source, Input on the television], values: [HDMI 1, the PlayStation, aerial, USB, cable box, HDMI 3, Blu-ray, satellite, the Xbox, AV]}
    setting: {descriptions: [parameter, Picture or sound control], values: [contrast, backlight, sharpness, bass, motion smoothing, tint, treble, black level, dialogue boost, gamma]}
    value: {descriptions: [level, Number to set], values: ["10", "25", "50", zero, "72", "100", forty, "8", "35", sixty five]}
    preset: {descriptions: [picture mode, Named picture mode], values: [Cinema, Vivid, Game, Filmmaker, Sports, Standard, Dark Room, Eco]}
    subtitle_language: {descriptions: [captions, Language of the subtitles], list: language}
    audio_language: {descriptions: [dub, Language of the soundtrack], list: language}
    app: {descriptions: [streaming app, App on the television], values: [Netflix, YouTube, iPlayer, Disney Plus, Prime Video, Plex, Hulu, Twitch, Apple TV, Crunchyroll]}
    brand: {descriptions: [make, Maker of the set], values: [Samsung, LG, Sony, Hisense, TCL, Panasonic, Philips, Vizio, Toshiba, Sharp]}
    sleep_after: {descriptions: [sleep timer, Time until it switches off], list: duration}
    symptom: {descriptions: [problem, What is going wrong], values: [lips are out of sync, picture keeps flickering, faces look orange, screen goes black now and then, voices are too quiet, edges are cut off, there's a buzzing noise, everything looks washed out]}
  templates:
    - "{setting} {value}"
    - "flip over to {input}"
    - "{audio_language} audio with {subtitle_language} subs"
    - "On {app} the sound's odd and {symptom}."
    - "use {preset} mode for {input}"
    - "telly off in {sleep_after}"
    - "where's {setting} on a {brand}"
    - "{brand} tv {symptom}"
    - "does {app} have this dubbed in {audio_language}"
    - "knock the {setting} down to {value} in {preset}"
    - "captions in {subtitle_language} please"
    - "open {app} and shut down after {sleep_after}"
    - "whenever I use {input} {symptom}"
    - "is {preset} any good on the {brand}"
    - can't find the remote
    - "{input} {setting} {value}"
    - "why has it started speaking {audio_language}"
    - "make {subtitle_language} the default subtitles on {app}"
    - "Give me another {sleep_after} before standby."
    - "install {app} on the {brand} upstairs"
    - "reset {preset}, {symptom}"
    - "original {audio_language} track, {subtitle_language} text"
    - "try {value} for the {setting}"
    - "sleep timer {sleep_after}"

irrigation_zones:
  slots:
    field: {descriptions: [block, Named field or block], values: [North Forty, Top of the Hill, block 12, Creek Bottom, Miller's Piece, east orchard, Long Acre, pivot 3, Back of the Barn, lower terrace]}
    crop: {descriptions: [planting, What is growing], values: [almonds, maize, alfalfa, potatoes, onions, cotton, sugar beet, blueberries, lettuce, soybeans]}
    method: {descriptions: [system, Way of watering], values: [drip, sprinkler, flood, micro-spray, rain gun, furrow, subsurface]}
    amount: {descriptions: [volume, How much water], values: ["15", "2.5", "400", twenty, "0.75", "1200", "30", eight, "60", "5000"]}
    amount_unit: {descriptions: [unit, Unit of the water amount], values: [mm, inches, gallons, litres, cubic metres, acre-feet]}
    source: {descriptions: [supply, Where the water comes from], values: [borehole, reservoir, canal, river, holding pond, mains, rainwater tank]}
    runtime: {descriptions: [duration, How long to water], list: duration}
    moisture: {descriptions: [threshold, Soil moisture level], list: percent}
    start: {descriptions: [when, When watering begins], list: moment}
  templates:
    - "put {amount} {amount_unit} on {field} {start}"
    - "run the {crop} {method} for {runtime}"
    - "water {field} whenever it dips below {moisture}"
    - "How much is left in the {source}?"
    - "{field} {crop} look thirsty"
    - "switch {field} over to the {source}"
    - "is {moisture} too wet for {crop}"
    - "{method} line burst in {field}, shut it off"
    - "we pumped {amount} {amount_unit} from the {source}"
    - "hold off for {runtime}, storm coming"
    - "{start} {method} {runtime}"
    - "cap the {crop} at {amount} {amount_unit} a week"
    - "probe says {moisture} but the ground's bone dry"
    - pressure seems low today
    - "Start the {source} pump {start}."
    - "would {method} save water on the {crop}"
    - "{field} {amount} {amount_unit}"
    - "stop once the soil hits {moisture}"
    - "flush the {method} filters {start}"
    - "give {field} an extra {runtime}"
    - "salinity reading for the {source}"
    - "which blocks are in {crop} this season"
    - "how long to apply {amount} {amount_unit} by {method}"
    - "frost protection on the {crop} {start}"

phone_contacts_book:
  slots:
    first_name: {descriptions: [given name, Contact's first name], list: first_name}
    last_name: {descriptions: [surname, Contact's family name], list: last_name}
    company: {descriptions: [employer, Where the contact works], list: company}
    job: {descriptions: [role, Contact's occupation], list: occupation}
    number: {descriptions: [phone, Telephone number], list: phone}
    email: {descriptions: [address, Email address], list: email}
    label: {descriptions: [number type, Which of their numbers or addresses], values: [mobile, home, work, landline, office, personal, fax]}
    relation: {descriptions: [relationship, How they are related to the user], list: relative}
    group: {descriptions: [contact group, Named group of contacts], list: nickname}
    city: {descriptions: [town, Where the contact lives], list: city}
  templates:
    - "new contact {first_name} {last_name} {number}"
    - "ring {first_name} on the {label} line"
    - "{first_name} {last_name} is my {relation}"
    - "Who was that {job} from {city}?"
    - "save {email} as {first_name}'s {label} email"
    - "everyone I know at {company}"
    - "add {last_name} to {group}"
    - "whose number is {number}"
    - "my {relation} moved to {city}, update the card"
    - "{company} {job} {first_name}"
    - "block {number} and {email}"
    - "I've two entries for {first_name} {last_name}, merge them"
    - "take my {relation} out of the {group} group"
    - "Dr {last_name} {label} number"
    - half my contacts have vanished
    - "{first_name} left {company}, new address is {email}"
    - "export {group} to {email}"
    - "store {number} under {job}"
    - "contacts in {city} with the surname {last_name}"
    - "Give {group} their own ringtone."
    - "call my {relation}'s {label}"
    - "do I have a {job} saved"
    - "{company} {city} switchboard"
    - "the surname's spelt {last_name}, fix it"

heating_schedule_hub:
  slots:
    zone: {descriptions: [room, Heating zone], list: room}
    setpoint: {descriptions: [target, Temperature to aim for], list: temperature}
    setback: {descriptions: [minimum, Lowest temperature allowed], list: temperature}
    mode: {descriptions: [hvac mode, Operating mode], values: [heat, cool, auto, away, eco, frost protect, dry, fan only]}
    from_time: {descriptions: [start, When the period begins], list: time}
    until_time: {descriptions: [end, When the period ends], list: time}
    day: {descriptions: [weekday, Day of the schedule], list: weekday}
    equipment: {descriptions: [appliance, Piece of heating kit], values: [boiler, heat pump, radiator, underfloor loop, towel rail, furnace, immersion heater, mini split, storage heater]}
    boost: {descriptions: [override length, Length of a temporary boost], list: duration}
    feeling: {descriptions: [comfort, How it feels], values: [chilly, stuffy, boiling, freezing, a bit nippy, too warm, damp, draughty, like a sauna]}
  templates:
    - "{zone} {setpoint} from {from_time} to {until_time}"
    - "it's {feeling} in the {zone}"
    - "boost the {equipment} for {boost}"
    - "Never let it drop below {setback}."
    - "{mode} mode until {until_time}"
    - "on {day} come on at {from_time}"
    - "aim for {setpoint} when we're in and {setback} when we're out"
    - "why's the {zone} {equipment} cold"
    - "{day} {from_time} {setpoint}"
    - "bit {feeling}, give us {boost} at {setpoint}"
    - "copy {day}'s programme to the rest of the week"
    - "put the {equipment} in {mode}"
    - "overnight low of {setback} for the {zone}"
    - how much gas did we burn last winter
    - "I'm working from home {day} so keep it on till {until_time}"
    - "Still {feeling} even though it says {setpoint}!"
    - "{mode} for {boost} then back to normal"
    - "{equipment} was clanking at {from_time}"
    - "fall back to {setback} after {until_time}"
    - "is the {zone} on {mode}?"
    - "gran finds it {feeling} first thing, begin at {from_time}"
    - "{zone} {boost} boost"
    - "has the {equipment} fired up yet"
    - "skip {day}, we won't be here"

spreadsheet_copilot:
  slots:
    column: {descriptions: [field, Column header], values: [Revenue, Order Date, Unit Price, Region, Headcount, Cost of Goods Sold, SKU, Margin, Days to Close, Customer]}
    group_by: {descriptions: [breakdown, Column to group on], values: [Region, quarter, salesperson, product line, Customer, month, department, channel, country, warehouse]}
    sheet: {descriptions: [tab, Name of the worksheet], values: [Sheet1, Raw Data, Summary, Profit and Loss, Q2, Lookups, Forecast, Copy of Budget, Payroll, Scratch]}
    cell_range: {descriptions: [cells, Cell or range reference], values: [A1, "B2:B40", D7, C3 to F3, AA12, "E:E", "G5:K20", H100, "A2:A", M9]}
    aggregate: {descriptions: [function, Calculation to apply], values: [sum, average, median, count, max, minimum, standard deviation, running total]}
    chart: {descriptions: [graph type, Kind of chart], values: [bar, pie, line, scatter, waterfall, stacked column, doughnut, area]}
    order: {descriptions: [sort direction, Order of the sort], values: [ascending, descending, A to Z, largest first, oldest first, high to low]}
    comparison: {descriptions: [operator, Test applied to values], values: [above, below, equal to, greater than, at most, not equal to, at least]}
    threshold: {descriptions: [cutoff, Number to compare against], list: large_count}
    colour: {descriptions: [fill, Highlight colour], list: colour}
  templates:
    - "{aggregate} {column} by {group_by}"
    - "sort {sheet} on {column} {order}"
    - "shade {cell_range} {colour}"
    - "Highlight rows where {column} is {comparison} {threshold}."
    - "{chart} chart of {column} per {group_by}"
    - "put the {aggregate} in {cell_range}"
    - "why does {cell_range} on {sheet} say #REF"
    - "anything {comparison} {threshold} should go {colour}"
    - "pivot the {sheet} tab by {group_by}, {order}"
    - "make it a {colour} {chart} graph instead"
    - "{column} {order}"
    - "filter {column} {comparison} {threshold}"
    - freeze the header row
    - "What's the {aggregate} of {cell_range}?"
    - "copy {cell_range} across to {sheet}"
    - "I need a {chart} showing {aggregate} {column} for the board"
    - "one tab for each {group_by} please"
    - "hide lines with a {aggregate} {comparison} {threshold}"
    - "dedupe on {column}"
    - "move the {chart} plot onto {sheet}"
    - "can the bars be {order}"
    - "get rid of that horrible {colour} banding"
    - "format {column} as currency"
    - "subtotal every {group_by} and list them {order}"

door_lock_guests:
  slots:
    door: {descriptions: [entrance, Which door or gate], values: [front door, back door, side gate, garage, patio slider, shed, cellar hatch, porch, annexe, main gate]}
    guest: {descriptions: [visitor, Person given access], list: person}
    role: {descriptions: [visitor type, What the visitor does], values: [cleaner, dog walker, babysitter, plumber, lodger, carer, courier, gardener, neighbour, builder]}
    credential: {descriptions: [key type, Means of entry], values: [PIN, fob, fingerprint, phone key, keycard, passcode, QR pass]}
    valid_from: {descriptions: [start date, First day of access], list: date}
    valid_until: {descriptions: [expiry, Last day of access], list: date}
    action: {descriptions: [command, What the lock should do], values: [lock, unlock, bolt, open, latch, secure, release]}
    delay: {descriptions: [auto-lock, Wait before relocking], list: duration}
    log_date: {descriptions: [history day, Day to look up in the log], list: past_date}
  templates:
    - "{action} the {door}"
    - "make a {credential} for {guest} from {valid_from} to {valid_until}"
    - "did the {role} come {log_date}"
    - "{door} should relock after {delay}"
    - "Revoke {guest}'s {credential}."
    - "our new {role} {guest} starts {valid_from}"
    - "who used the {door} {log_date}"
    - "extend the {role} {credential} till {valid_until}"
    - "{action} everything in {delay}"
    - "{guest} says the {credential} won't work on the {door}"
    - "{role} access {valid_from} through {valid_until}"
    - the keypad is beeping at me
    - "I forgot to {action} the {door}, can you?"
    - "what time did {guest} leave {log_date}"
    - "hold the {door} for {delay} while we carry the sofa in"
    - "don't let it work before {valid_from}"
    - "{guest} {door} only"
    - "Tell me whenever the {role} arrives."
    - "failed {credential} tries {log_date}"
    - "expire all guest passes on {valid_until}"
    - "{role} is outside, {action} it"
    - "{delay} is too quick, I keep getting shut out"
    - "enrol my {credential} on the {door}"
    - "how's the {door} battery"

warehouse_amr_fleet:
  slots:
    robot_id: {descriptions: [unit, Which robot], values: [AMR-07, unit 12, tugger 3, R219, bot 44, Falcon 2, lifter B, cart 9, K-15, number six]}
    load: {descriptions: [payload, Kind of load carried], values: [pallet, tote, cage, roll container, carton, drum, rack, empty bin, gaylord]}
    goods: {descriptions: [contents, What the load holds], values: [bottled water, returns, printer paper, brake discs, pet food, shoes, cleaning chemicals, flat-pack desks, phone cases, tinned tomatoes]}
    pickup: {descriptions: [origin, Where to collect], values: [dock 4, aisle 17, goods in, mezzanine lift, cold store, bay C2, line side, the wrapper, quarantine, staging lane 2]}
    dropoff: {descriptions: [destination, Where to deliver], values: [dock 9, aisle 3, packing, dispatch, cold store, bay F1, line side, the baler, overflow, staging lane 5]}
    priority: {descriptions: [urgency, Priority of the mission], values: [rush, normal, low, top, routine, expedited]}
    weight: {descriptions: [mass, Weight of the load], list: weight}
    battery: {descriptions: [charge, Charge level], list: percent}
    fault: {descriptions: [error, What has gone wrong], values: [lost localisation, path blocked, e-stop pressed, lidar dirty, wheel slip, can't line up with the charger, lift jammed, no wifi]}
  templates:
    - "send {robot_id} to {pickup} for a {load}"
    - "{goods} {load} {pickup} to {dropoff}"
    - "{robot_id} {fault}"
    - "Can {robot_id} carry {weight}?"
    - "dock anything under {battery}"
    - "{priority} job: {goods} to {dropoff}"
    - "seeing {fault} near {pickup} all morning"
    - "where's my {load} of {goods}"
    - "bump the {dropoff} run to {priority}"
    - "got a {weight} {load} waiting at {pickup}"
    - "{robot_id} is on {battery}, will it make it to {dropoff}"
    - "how do I clear {fault}"
    - "pause the whole fleet, fire drill"
    - "reroute {robot_id} to {dropoff}"
    - "how many {priority} missions are queued"
    - "Nothing over {weight} goes up the ramp."
    - "collect the {goods} from {pickup}, {priority} priority"
    - "keep charging until {battery}"
    - "{robot_id} dropped a {load} and now says {fault}"
    - "{weight} {goods} for {dropoff}"
    - "bring me another {load}"
    - "only take {priority} tasks below {battery}"
    - "is {pickup} clear yet"
    - "slow down around {dropoff}, people working"

voice_memo_notebook:
  slots:
    notebook: {descriptions: [collection, Notebook the note is in], list: nickname}
    title: {descriptions: [heading, Title of the note], values: [Ideas for the Wedding Speech, Chapter Three, Things to Ask the Doctor, Wifi Details, Dream Last Night, Books to Read, Call with the Bank, Lecture 6, Recipe from Nan, Song in G]}
    body: {descriptions: [text, What the note should say], list: note}
    format: {descriptions: [note type, Kind of note], values: [memo, sketch, voice note, clipping, journal entry, scan, sticky, transcript, outline]}
    tag: {descriptions: [keyword, Tag on the note], values: [work, recipes, todo, travel, research, personal, receipts, poetry, health, someday]}
    topic: {descriptions: [about, What the note is about], list: topic}
    created: {descriptions: [written, When it was made], list: past_date}
    action: {descriptions: [operation, What to do with the note], values: [pin, lock, delete, duplicate, summarise, read out, export, archive]}
    selector: {descriptions: [which, Which note of several], values: [latest, first, longest, previous, oldest, most recent, shortest]}
  templates:
    - "jot down {body}"
    - "{action} my {selector} {format}"
    - "new {format} in {notebook} called {title}"
    - "What did I write about {topic} {created}?"
    - "tag {title} {tag}"
    - "append {body} to {title}"
    - "{tag} notes in {notebook}"
    - "I made a {format} {created} and can't find it anywhere"
    - "{action} {title}"
    - "file the {selector} one under {notebook}"
    - "anything on {topic} tagged {tag}"
    - "Take a {format}: {body}"
    - "rename the {selector} {format} to {title}"
    - dictation keeps cutting me off
    - "{topic} {format} {created}"
    - "could you {action} the {notebook} notebook"
    - "look for the {format} {title}"
    - "in {notebook} put {body}"
    - "drop the {tag} tag from stuff I saved {created}"
    - "gather my thoughts on {topic} into one page"
    - "{title} belongs in {notebook}"
    - "please {action} everything marked {tag}"
    - "bring up the {selector} thing mentioning {topic}"
    - "note to self {body}"

ev_home_charger:
  slots:
    make: {descriptions: [manufacturer, Maker of the car], values: [Tesla, Kia, Nissan, Hyundai, Polestar, BMW, Renault, Rivian, Skoda, BYD]}
    model: {descriptions: [car, Model of the car], values: [Model Y, Niro, Leaf, Ioniq 5, i4, Zoe, R1T, Enyaq, Dolphin, ID.3]}
    target_charge: {descriptions: [limit, Level to charge to], list: percent}
    current_charge: {descriptions: [battery now, Level it is at now], list: percent}
    ready_by: {descriptions: [deadline, When it must be ready], list: time}
    rate: {descriptions: [power, Charging rate number], values: ["7", "16", "32", "3.6", "11", "22", ten, "48", "6"]}
    rate_unit: {descriptions: [unit, Unit of the rate], values: [kW, amps, kilowatts, A]}
    energy_source: {descriptions: [strategy, Which electricity to use], values: [solar, off-peak, cheapest, greenest, grid, surplus, overnight]}
    range: {descriptions: [distance, Driving range needed], list: distance}
    budget: {descriptions: [max cost, Most to spend], list: money}
  templates:
    - "get the {model} to {target_charge} by {ready_by}"
    - "{energy_source} power only"
    - "throttle to {rate} {rate_unit}"
    - "I'm on {current_charge}, is that enough for {range}?"
    - "add a {make} {model} to the charger"
    - "from {current_charge} to {target_charge} how long"
    - "don't spend more than {budget} tonight"
    - "Need {range} in the {make} before {ready_by}."
    - "can the {make} {model} take {rate} {rate_unit}"
    - "why did it stop at {current_charge}"
    - "{target_charge} {ready_by} {energy_source}"
    - cable won't come out
    - "how far does {budget} of {energy_source} electricity get me"
    - "{model} first, then the van"
    - "the fuse trips above {rate} {rate_unit}"
    - "Cap the {make} at {target_charge} on weekdays."
    - "top up {range} worth"
    - "warn me when this month passes {budget}"
    - "plugged in with {current_charge}, leaving at {ready_by}"
    - "use the {energy_source} hours for the {model}"
    - "visitor's {make} wants a charge, bill them {budget}"
    - "{rate} {rate_unit} until {target_charge}"
    - "what would {range} cost me"
    - "is the {model} actually charging"

kubernetes_chatops:
  slots:
    resource_kind: {descriptions: [object type, Kind of cluster object], values: [pod, deployment, service, ingress, cronjob, configmap, statefulset, node, daemonset, volume]}
    resource_name: {descriptions: [name, Name of the object], values: [checkout, redis-master, nginx-edge, billing-worker, api-gateway, kafka-0, thumbnailer, coredns, nightly-report, session-store]}
    namespace: {descriptions: [ns, Namespace it lives in], values: [default, kube-system, monitoring, team-payments, sandbox, data, tenants, ml-jobs, web, tools]}
    environment: {descriptions: [cluster, Which environment], values: [prod, staging, dev, QA, preprod, canary, production, perf]}
    replicas: {descriptions: [instances, Number of copies], list: count}
    old_version: {descriptions: [from tag, Version running now], values: [v1.8.2, "2.0.0", "3.14", v0.9.7, "2026.11", "5.1-rc2", v12, "1.27.4"]}
    new_version: {descriptions: [to tag, Version to move to], values: [v1.9.0, "2.0.1", "3.15", v0.10.0, "2027.01", "5.1", v13, latest]}
    verb: {descriptions: [action, Operation to perform], values: [restart, describe, delete, drain, inspect, suspend, tail, recreate]}
    state: {descriptions: [phase, Condition of the object], values: [pending, crashlooping, evicted, unhealthy, terminating, OOMKilled, ready, stuck]}
    window: {descriptions: [lookback, How far back to look], list: duration}
  templates:
    - "{verb} {resource_kind} {resource_name}"
    - "scale {resource_name} to {replicas} in {environment}"
    - "upgrade {resource_name} from {old_version} to {new_version}"
    - "anything {state} in {namespace}?"
    - "{environment} {resource_name} logs for the past {window}"
    - "Why has that {resource_kind} been {state} for {window}?"
    - "ship {new_version} to {environment}"
    - "who's still running {old_version}"
    - "{verb} every {state} {resource_kind} under {namespace}"
    - "we need {replicas} more replicas before the sale"
    - "{namespace} namespace quota"
    - "diff {old_version} {new_version}"
    - "Could you {verb} the {resource_name} {resource_kind} on {environment}?"
    - who is on call
    - "{replicas} of them went {state} after {new_version} landed"
    - "events in {environment} {namespace}, last {window}"
    - "get {resource_name} off {old_version}, it leaks memory"
    - "what image is {resource_name} using"
    - "set the autoscaler floor at {replicas}"
    - "copy the {resource_kind} into {namespace}"
    - "bake {new_version} for {window} first"
    - "{resource_name} {state} again ugh"
    - "don't {verb} anything in {environment} during the freeze"
    - "is there a {resource_kind} named {resource_name}"

smart_oven_control:
  slots:
    food: {descriptions: [dish, What is being cooked], list: dish}
    function: {descriptions: [cooking mode, Oven function], values: [bake, grill, air fry, steam, roast, broil, proof, dehydrate, slow cook, reheat]}
    temperature: {descriptions: [heat, Oven temperature], values: ["180", "200 degrees", "425 F", gas mark 6, "160 C", "350", "220 celsius", "90 degrees", "475", two hundred]}
    cook_time: {descriptions: [duration, How long to cook], list: duration}
    finish_at: {descriptions: [ready time, When it should be done], list: time}
    weight: {descriptions: [size, Weight of the food], list: weight}
    doneness: {descriptions: [result, How well cooked], values: [medium rare, well done, golden, crispy, just set, lightly browned, falling off the bone, pink in the middle, bubbling]}
    cavity: {descriptions: [oven, Which oven compartment], values: [top, bottom, main, small, left, lower, upper]}
    cookware: {descriptions: [vessel, What it is cooked in], values: [cast iron pan, glass dish, baking sheet, pizza stone, Dutch oven, foil tray, loaf tin, ramekins, wire rack]}
    starting_state: {descriptions: [condition, State the food starts in], values: [frozen, chilled, thawed, fresh, leftover, homemade, raw]}
  templates:
    - "preheat the {cavity} oven to {temperature}"
    - "{function} {temperature} {cook_time}"
    - "I've got {weight} of {starting_state} {food}"
    - "have the {food} ready for {finish_at}"
    - "Can the {cookware} take {temperature}?"
    - "{function} it until {doneness}"
    - "how long for {starting_state} {food} in a {cookware}"
    - "another {cook_time}, it's not {doneness} yet"
    - "{cavity} oven off at {finish_at}"
    - "we like our {food} {doneness}"
    - "the joint weighs {weight} and we eat at {finish_at}"
    - "{function} the {food} in the {cavity} one for {cook_time}"
    - run the self clean
    - "it's {starting_state}, does that change anything"
    - "which shelf for the {cookware}"
    - "{weight} {food} {doneness}"
    - "Drop to {temperature} after {cook_time}."
    - "can I {function} {starting_state} {food}"
    - "{cavity} element isn't glowing"
    - "keep warm till {finish_at}, they're running late"
    - "save this as my {food} programme"
    - "is {weight} too much for the {cookware}"
    - "using a {cookware} so {function} a bit gentler"
    - door light stays on

issue_tracker_bot:
  slots:
    issue_type: {descriptions: [ticket kind, Kind of ticket], values: [bug, story, epic, task, spike, incident, chore, feature request, subtask]}
    ticket: {descriptions: [key, Ticket identifier], values: [APP-1204, OPS-77, "#4519", WEB-310, DATA-9, IOS-2288, "#86", SEC-41, CORE-5003, UX-162]}
    summary: {descriptions: [headline, One-line description], values: [login button does nothing on Safari, export drops the last row, add dark mode to settings, crash when rotating the tablet, emails go out twice, search ignores accents, slow dashboard for large accounts, typo on the pricing page]}
    assignee: {descriptions: [owner, Who works on it], list: person}
    reporter: {descriptions: [raised by, Who filed it], list: person}
    severity: {descriptions: [priority, How serious], values: [blocker, critical, major, minor, trivial, P1, P3, cosmetic]}
    from_status: {descriptions: [current column, State it is in], values: [backlog, to do, in progress, in review, blocked, triage]}
    to_status: {descriptions: [new column, State to move it to], values: [done, in progress, in review, won't fix, ready for QA, closed]}
    component: {descriptions: [area, Part of the product], values: [checkout, notifications, Android client, billing, admin panel, public API, onboarding, reports, sync engine]}
    points: {descriptions: [estimate, Story points], list: count}
  templates:
    - "file a {severity} {issue_type}: {summary}"
    - "{ticket} {to_status}"
    - "give {ticket} to {assignee}"
    - "What has {reporter} raised against {component}?"
    - "drag everything from {from_status} to {to_status}"
    - "{component} {issue_type} count by week"
    - "size {ticket} at {points}"
    - "{reporter} says {summary}, is that logged"
    - "how many points does {assignee} have in {from_status}"
    - "downgrade {ticket} to {severity}"
    - "open a {component} {issue_type} for {assignee} titled {summary}"
    - "{ticket} has sat in {from_status} forever"
    - "ask {reporter} for repro steps"
    - when does the sprint end
    - "any {issue_type} worth {points} points I could grab"
    - "{assignee} fixed it so mark as {to_status}"
    - "{severity} {component} tickets"
    - "Retitle {ticket} to {summary}."
    - "reported by {reporter}, assigned to {assignee}"
    - "split this {issue_type} into {points} point chunks"
    - "it shouldn't be {from_status}, it's {to_status}"
    - "why is a {severity} {issue_type} unowned"
    - "close {ticket} as a duplicate"
    - "{points} points {severity} {component}"

security_camera_clips:
  slots:
    camera: {descriptions: [feed, Which camera], values: [driveway, doorbell, back garden, nursery, side alley, garage, loading bay, porch, hallway, barn]}
    detected: {descriptions: [object, What was seen], values: [person, fox, package, van, cat, cyclist, deer, car, raccoon, stranger]}
    colour: {descriptions: [shade, Colour of the thing seen], list: colour}
    behaviour: {descriptions: [activity, What it was doing], values: [loitering, leaving, digging, parking, climbing the fence, running past, knocking, going through the bins, reversing]}
    day: {descriptions: [date, Day of the footage], list: past_date}
    after: {descriptions: [from time, Start of the time range], list: time}
    before: {descriptions: [to time, End of the time range], list: time}
    sensitivity: {descriptions: [level, Motion sensitivity], values: [low, medium, high, maximum, lowest, very high]}
    recipient: {descriptions: [send to, Who gets the clip], list: relative}
    retention: {descriptions: [keep for, How long clips are kept], values: ["7 days", a month, "48 hours", two weeks, "90 days", a year, three days, "60 days"]}
  templates:
    - "show the {camera} cam {day} between {after} and {before}"
    - "was there a {colour} {detected} outside {day}"
    - "{detected} {behaviour} {camera}"
    - "Send that clip to my {recipient}."
    - "{camera} sensitivity {sensitivity}"
    - "keep recordings for {retention}"
    - "alert me if you see a {detected} {behaviour} after {after}"
    - "anyone in a {colour} jacket before {before}?"
    - "let my {recipient} watch the {camera} feed"
    - "it's on {sensitivity} and still missed the {detected}"
    - "wipe {camera} footage older than {retention}"
    - "I heard someone {behaviour} {day}"
    - "no pings from {after} till {before}"
    - there's a spider on the lens
    - "{colour} {detected} {day}"
    - "Did my {recipient} get home by {before}?"
    - "hang on to the {detected} video for {retention}"
    - "go {sensitivity} once it's past {after}"
    - "which camera caught the {colour} {detected} {behaviour}"
    - "live view {camera}"
    - "what does {retention} of history cost"
    - "text my {recipient} when a {detected} shows up on the {camera}"
    - "every leaf sets it off, try {sensitivity}"
    - "download everything from {day} for the insurers"

sales_dashboard_queries:
  slots:
    metric: {descriptions: [measure, Figure being asked about], values: [revenue, churn, gross margin, bookings, win rate, average order value, refunds, pipeline, new logos, units sold]}
    dimension: {descriptions: [split, What to break it down by], values: [rep, product, channel, industry, plan, store, cohort, campaign, territory]}
    region: {descriptions: [state, State or province], list: region}
    country: {descriptions: [market, Country], list: country}
    period: {descriptions: [timeframe, Time span], list: period}
    baseline_year: {descriptions: [compare to, Year to compare against], list: year}
    segment: {descriptions: [customer type, Customer group], values: [enterprise, SMB, mid-market, education, self-serve, wholesale, public sector, startups]}
    sort_key: {descriptions: [ranking, How to rank the rows], values: [top, bottom, fastest growing, weakest, best, biggest, slowest]}
    limit: {descriptions: [row count, How many rows], list: count}
    account: {descriptions: [customer, Named customer], list: company}
    currency: {descriptions: [shown in, Currency to display], list: currency}
  templates:
    - "{country} {metric} {period}"
    - "{sort_key} {limit} accounts by {metric}"
    - "break {segment} {metric} down by {dimension}"
    - "How are we doing in {region} against {baseline_year}?"
    - "what did {account} spend {period} in {currency}"
    - "{metric} per {dimension}, {region} only"
    - "leave {account} out, it skews everything"
    - "which {dimension} was {sort_key} {period}"
    - "convert the {country} tile to {currency}"
    - "overlay {baseline_year} on this"
    - "just {limit} rows of {segment} customers"
    - these numbers don't match finance's
    - "{region} {segment} {metric}"
    - "Give me the {limit} {sort_key} cities in {country}."
    - "is {account} up or down on {baseline_year}"
    - "why did {metric} dip {period}"
    - "{metric} in {currency} vs {baseline_year}"
    - "drill into {region} {country}"
    - "does {account} count as {segment}"
    - "pin {metric} by {dimension} to my home page"
    - "I need {limit} slides on {country} for the board"
    - "everything in {currency} please"
    - "{sort_key} {dimension} for {segment} deals"
    - "email me {region} figures for {period}"

survey_drone_missions:
  slots:
    aircraft: {descriptions: [drone, Which drone], values: [Mavic 3, Matrice 350, Anafi, Skydio X10, eBee, the spare quad, WingtraOne, Phantom 4, Evo II, hex two]}
    site: {descriptions: [location, Place to survey], values: [Hollow Lane Quarry, the solar farm, north stockpile, Bridge of Earn, substation 8, Kestrel Wind Park, the east roof, landfill cell 3, Mill Road site, the rail cutting]}
    pattern: {descriptions: [flight path, Shape of the flight], values: [grid, orbit, crosshatch, corridor, spiral, perimeter, lawnmower, facade sweep]}
    altitude: {descriptions: [height, Flying height], values: ["40 metres", "120 m", "200 feet", "60m", "400 ft", fifty metres, "25 m", "90 metres", "150 feet"]}
    sensor: {descriptions: [payload, Camera or sensor], values: [thermal, RGB, lidar, multispectral, zoom, infrared, wide angle]}
    overlap: {descriptions: [sidelap, Photo overlap], list: percent}
    heading: {descriptions: [direction, Compass direction], values: [north, south west, east, north east, west, south, north west]}
    standoff: {descriptions: [distance, Distance to travel or keep], list: distance}
    deliverable: {descriptions: [output, What to produce], values: [orthomosaic, point cloud, "3D model", contour map, volume report, elevation model, hotspot map]}
    pilot: {descriptions: [operator, Pilot in command], list: person}
  templates:
    - "fly a {pattern} over {site} at {altitude}"
    - "{aircraft} {sensor} {pattern}"
    - "go {standoff} {heading} and hover"
    - "I need a {deliverable} of {site} for the client."
    - "is {overlap} overlap enough for a {deliverable}"
    - "log {pilot} as flying the {aircraft}"
    - "climb to {altitude}, face {heading}"
    - "swap to the {sensor} camera"
    - "stay {standoff} clear of {site}"
    - "{altitude} {overlap} {sensor}"
    - "Is {pilot} signed off for {site}?"
    - "bring the {aircraft} home, wind's picking up from the {heading}"
    - "redo the {pattern} with {overlap}"
    - land now
    - "how many batteries for a {standoff} {pattern}"
    - "send {pilot} the {sensor} {deliverable}"
    - "can the {aircraft} hold signal at {standoff}"
    - "ceiling is {altitude} near the airfield"
    - "start from the {heading} corner of {site}"
    - "the {deliverable} has holes in it, raise overlap to {overlap}"
    - "{pilot} {aircraft} hours"
    - "calibrate the compass on the {aircraft}"
    - "when did we last map {site} with {sensor}"
    - "export the {deliverable}"

phone_focus_modes:
  slots:
    mode: {descriptions: [focus name, Named focus or quiet mode], values: [Do Not Disturb, Deep Work, Driving, Bedtime, Gym, On Holiday, Reading, Out of Office, Family Time]}
    app: {descriptions: [application, App whose alerts are affected], list: app}
    allowed_contact: {descriptions: [exception, Person who may still get through], list: first_name}
    relation: {descriptions: [family member, Relative who may get through], list: relative}
    alert_kind: {descriptions: [notification type, Sort of interruption], values: [calls, texts, banners, badges, group chats, reminders, mentions, promos, voicemails]}
    action: {descriptions: [rule, What to do with alerts], values: [silence, allow, hide, batch, block, mute, let through, delay]}
    until: {descriptions: [end time, When it switches off], list: time}
    length: {descriptions: [duration, How long it lasts], list: duration}
    trigger_place: {descriptions: [location, Place that turns it on], list: venue}
  templates:
    - "{mode} until {until}"
    - "{action} {app} {alert_kind}"
    - "nobody but {allowed_contact} for {length}"
    - "Turn on {mode} whenever I get to {trigger_place}."
    - "my {relation} should always ring, even in {mode}"
    - "{action} all {alert_kind} for {length}"
    - "why didn't I get {allowed_contact}'s {alert_kind}"
    - "I'm at {trigger_place} till {until}, keep it quiet"
    - "{app} is still buzzing during {mode}"
    - "{action} {alert_kind} from my {relation}"
    - "tell {allowed_contact} I'm busy till {until}"
    - what did I miss
    - "{mode} {length}"
    - "when I leave {trigger_place} {action} {app}"
    - "Can my {relation} {allowed_contact} see that I'm unavailable?"
    - "digest of {alert_kind} at {until}"
    - "no {app} for {length}, I've got an exam"
    - "get rid of the {trigger_place} automation"
    - "add {allowed_contact} to {mode}"
    - "please {action} those wretched {alert_kind}"
    - "auto reply to my {relation} only"
    - what's the moon symbol up there
    - "copy {mode} to my laptop"
    - "take {app} off the exceptions"

laundry_appliance_chat:
  slots:
    appliance: {descriptions: [machine, Which appliance], values: [washer, dryer, washing machine, tumble dryer, washer-dryer, steam closet]}
    cycle: {descriptions: [programme, Named programme], values: [Quick Wash, Delicates, Eco 40-60, Heavy Duty, Rinse and Spin, Hand Wash, Sanitise, Easy Care, Drum Clean]}
    garment: {descriptions: [load, What is being washed], values: [towels, jeans, bedding, shirts, baby clothes, football kit, jumpers, curtains, trainers, a duvet]}
    fabric: {descriptions: [material, What it is made of], values: [cotton, wool, silk, linen, polyester, cashmere, fleece, viscose, nylon]}
    colour: {descriptions: [shade, Colour of the load], list: colour}
    stain: {descriptions: [soil, What is spilt on it], values: [red wine, grass, coffee, mud, curry, ink, candle wax, engine oil, ketchup, blood]}
    spin: {descriptions: [rpm, Spin speed], values: ["400", "800", "1000", "1200", "1400", "600", sixteen hundred]}
    water_temp: {descriptions: [temperature, Water temperature], values: [cold, "30", "40 degrees", warm, "60", hot, "90 C", thirty degrees]}
    finish: {descriptions: [done by, When it should finish], list: moment}
    error_code: {descriptions: [fault, Code on the display], values: [E21, F05, UE, "4C", dE, E18, OE, F8 E1, LE]}
  templates:
    - "which programme for {colour} {fabric} {garment}"
    - "start {cycle} at {water_temp}"
    - "{appliance} showing {error_code}"
    - "How do I get {stain} out of {fabric}?"
    - "{cycle} {water_temp} {spin}"
    - "have the {garment} done {finish}"
    - "is {spin} rpm too rough on {fabric}"
    - "there's {stain} all over my {colour} {garment}"
    - "run the {appliance} {finish} when power's cheap"
    - "got {error_code} halfway through {cycle}"
    - "will {colour} run at {water_temp}"
    - "drop the spin to {spin}, it's walking across the floor"
    - "can {fabric} {garment} go in the {appliance}"
    - "I forgot a sock, unlock the door"
    - "{stain} stain {cycle}"
    - "what does {error_code} mean"
    - "Delay {cycle} so it ends {finish}."
    - "how long left on the {appliance}"
    - "everything came out {colour}!!"
    - "would {water_temp} shift {stain}"
    - "{error_code} every time it tries {spin}"
    - "remind me to hang out the {garment} {finish}"
    - how much detergent do I use
    - "save {cycle} as the favourite"

git_review_helper:
  slots:
    repo: {descriptions: [project, Repository], values: [billing-core, design-system, ml-serving, terraform-modules, ios-client, handbook, edge-proxy, sdk-python, scheduler]}
    source_branch: {descriptions: [head, Branch with the changes], values: [fix/null-avatar, add-rate-limits, wip-cache, refactor-auth, bump-deps, feature/export-csv, try-new-parser, cleanup]}
    target_branch: {descriptions: [base, Branch to merge into], values: [main, master, develop, release-7, stable, trunk, v2, staging]}
    reviewer: {descriptions: [approver, Person asked to review], list: first_name}
    pr_number: {descriptions: [pull request, Number of the pull request], values: ["214", "1877", "36", "9021", "455", "7", "3308", "640", "1290"]}
    path: {descriptions: [file, File or directory], values: [src/app.ts, README.md, package.json, tests/, lib/utils.py, Dockerfile, config/routes.rb, go.mod, migrations, main.rs]}
    language: {descriptions: [lang, Programming language], values: [Python, TypeScript, Rust, Go, Kotlin, C++, Ruby, SQL, Swift, Java]}
    strategy: {descriptions: [merge method, How to combine the branches], values: [squash, rebase, fast-forward, cherry-pick, merge]}
    comment: {descriptions: [remark, Text of a review comment], values: [looks good to me, needs a test for the empty case, can we rename this, this will break older clients, nice cleanup, please split this up, why not reuse the helper, typo in the docstring]}
    age: {descriptions: [staleness, How long it has been open], list: duration}
  templates:
    - "{strategy} {source_branch} onto {target_branch}"
    - "ask {reviewer} to look at PR {pr_number}"
    - "who last touched {path} in {repo}"
    - "Comment {comment} on {pr_number}."
    - "open {language} PRs older than {age}"
    - "raise a PR from {source_branch} against {target_branch}"
    - "{repo} {pr_number} diff"
    - "{reviewer} has been sitting on this for {age}"
    - "conflicts in {path} when I {strategy}"
    - "is {source_branch} behind {target_branch}?"
    - "on {path} write {comment}"
    - "who knows {language} well enough to review {repo}"
    - "once {reviewer} approves, {strategy} {pr_number}"
    - what's waiting on me
    - "delete {source_branch}, it's been dead {age}"
    - "protect {target_branch} on {repo}"
    - "Approve with {comment}"
    - "run the {language} formatter over {path}"
    - "make {reviewer} the owner of {path}"
    - "tell {reviewer} {comment}"
    - "backport {pr_number} to {target_branch}"
    - "{repo} {language} line count"
    - "close drafts after {age} of silence"
    - "check out {source_branch}"

greenhouse_climate_control:
  slots:
    house: {descriptions: [bay, Which greenhouse or bay], values: [house 1, the propagation tunnel, bay C, the old glasshouse, poly 4, west range, trial bay, nursery block, zone 6]}
    crop: {descriptions: [plants, What is growing], values: [tomatoes, cucumbers, orchids, strawberries, peppers, poinsettias, microgreens, tulips, basil, chrysanthemums]}
    actuator: {descriptions: [equipment, Equipment to operate], values: [roof vents, shade screen, foggers, grow lamps, circulation fans, heating pipes, blackout curtain, side louvres]}
    action: {descriptions: [command, What to do with it], values: [open, close, start, stop, retract, pulse, override]}
    variable: {descriptions: [reading, Quantity measured], values: [humidity, CO2, leaf temperature, light sum, EC, pH, vapour deficit, dew point]}
    min_temp: {descriptions: [lower limit, Lowest temperature], list: temperature}
    max_temp: {descriptions: [upper limit, Highest temperature], list: temperature}
    opening: {descriptions: [position, How far open], list: percent}
    stage: {descriptions: [growth phase, Stage of growth], values: [seedling, flowering, fruiting, young, mature, newly grafted, dormant, rooting]}
    pest: {descriptions: [problem, Pest or disease], values: [whitefly, botrytis, thrips, powdery mildew, spider mite, aphids, blossom end rot, fungus gnats]}
  templates:
    - "{action} the {house} {actuator}"
    - "keep the {crop} between {min_temp} and {max_temp}"
    - "{actuator} to {opening}"
    - "What's the {variable} in {house}?"
    - "ideal {variable} for {stage} {crop}"
    - "found {pest} on the {crop} in {house}"
    - "above {max_temp} {action} the {actuator}"
    - "phone me if it falls under {min_temp}"
    - "is the {variable} encouraging {pest}"
    - "{house} {actuator} stuck at {opening}"
    - "the {stage} ones can't stand more than {max_temp}"
    - "{house} {variable} overnight graph"
    - "can {stage} {crop} survive {min_temp}"
    - is the backup generator on
    - "Limit them to {opening} while it's gusty."
    - "{action} {actuator} before we spray for {pest}"
    - "band is {min_temp} {max_temp}"
    - "load the {stage} recipe for {house}"
    - "{variable} sensor reads nonsense"
    - "{pest} trap counts"
    - "we've cleared the {crop}, {action} everything"
    - "why only {opening} when it's already {max_temp}"
    - "don't let {house} go colder than {min_temp}"
    - "when can I pick the {crop}"

text_message_dictation:
  slots:
    recipient: {descriptions: [to, Who the message is for], list: first_name}
    sender: {descriptions: [from, Who sent a message], list: person}
    relation: {descriptions: [family member, Relative to message], list: relative}
    body: {descriptions: [message, Text to send], values: [running ten minutes late, on my way, can you grab some bread, call me when you're free, happy birthday you old thing, the key is under the mat, sorry I missed you, we got here safely, don't wait up, see you outside]}
    channel: {descriptions: [app, Messaging service], values: [WhatsApp, Signal, iMessage, SMS, Telegram, Messenger, WeChat, Viber]}
    group: {descriptions: [chat name, Name of a group chat], values: [Five a Side, The Cousins, Book Club, Flat 3B, Year 4 Parents, Ladies Who Lunch, Road Trip, Band Stuff, Kings of the Quiz]}
    attachment: {descriptions: [payload, Thing sent along], values: [voice note, photo, sticker, GIF, location, contact card, link, video]}
    reaction: {descriptions: [emoji, Emoji reaction], values: [thumbs up, heart, laughing face, fire, sad face, party popper, eye roll, wink]}
    send_at: {descriptions: [schedule, When to send], list: moment}
    tone: {descriptions: [style, How it should sound], values: [politer, funnier, shorter, more formal, friendlier, less grumpy, warmer]}
  templates:
    - "{channel} {recipient} {body}"
    - "tell my {relation} {body}"
    - "read the last one from {sender}"
    - "Send {group} a {attachment} {send_at}."
    - "{reaction} on {sender}'s {attachment}"
    - "make it {tone} and send to {recipient}"
    - "{send_at} text {recipient} saying {body}"
    - "anything new in {group} on {channel}"
    - "reply {body} with a {reaction}"
    - "did my {relation} see the {attachment}"
    - "forward what {sender} said to {recipient}"
    - "a bit {tone}, it's for my {relation}"
    - no that's not what I said
    - "post {body} in the {group} chat"
    - "why won't {channel} play the {attachment} from {sender}"
    - "Add {recipient} to {group}."
    - "just put a {reaction}"
    - "hold that until {send_at}"
    - "{relation} {channel} {attachment}"
    - "can you word it {tone}"
    - "unsend the {reaction}, wrong person!"
    - "mute {sender} on {channel}"
    - "cancel the one going out {send_at}"
    - "{tone} version of {body}"

office_print_queue:
  slots:
    document: {descriptions: [job name, Name of the document], values: [Annual Report, boarding pass, Minutes of the AGM, floor plan rev C, Welcome to the Team, invoice 2291, Health and Safety Policy, menu draft, seating chart]}
    printer: {descriptions: [device, Which printer], values: [second floor Canon, reception, the big Xerox, HP-4E, mailroom, plotter, finance Ricoh, library kiosk, PRN-12]}
    copies: {descriptions: [quantity, Number of copies], list: count}
    paper_size: {descriptions: [format, Paper size], values: [A4, A3, letter, legal, tabloid, A5, "6x4"]}
    stock: {descriptions: [paper type, Kind of paper], values: [glossy, recycled, card, letterhead, plain, labels, matte, transparency]}
    sides: {descriptions: [duplex, One or both sides], values: [double sided, single sided, duplex, back to back, one sided]}
    finishing: {descriptions: [finish, How it is finished], values: [stapled, hole punched, folded, collated, bound, laminated]}
    first_page: {descriptions: [from page, First page to print], values: ["1", "2", "5", "10", three, "14", "21", "40"]}
    last_page: {descriptions: [to page, Last page to print], values: ["4", "9", "12", "18", twenty, "33", "56", the end]}
    department: {descriptions: [cost centre, Who is charged], values: [marketing, HR, legal affairs, facilities, research, sales, accounts, IT]}
  templates:
    - "print {copies} copies of {document} {sides}"
    - "{paper_size} {stock} {finishing}"
    - "just pages {first_page} to {last_page}"
    - "Send {document} to {printer} and bill {department}."
    - "is {printer} out of {paper_size}"
    - "{copies} {finishing} sets for the {department} meeting"
    - "it jammed, restart from page {first_page}"
    - "can {printer} do {sides} on {stock}"
    - "{document} {first_page} through {last_page} on {paper_size}"
    - "how many sheets has {department} used"
    - "I wanted them {finishing} not loose"
    - "stop after page {last_page}"
    - who's hogging the queue
    - "cancel {document}, I sent {copies} by accident"
    - "Default {department} to {sides}."
    - "which tray has the {stock}"
    - "{printer} toner level"
    - "blow it up to {paper_size}, {copies} please"
    - "{sides} {finishing} and release when I badge in"
    - "pages {first_page}-{last_page} came out streaky on {printer}"
    - "use the nice {stock} for {document}"
    - scan this to my email
    - "let {department} use {printer}"
    - "reprint {document}"

running_watch_workouts:
  slots:
    activity: {descriptions: [sport, Type of exercise], values: [run, ride, swim, hike, row, walk, trail run, ski tour, paddle, spin session]}
    distance: {descriptions: [target distance, How far], list: distance}
    work_time: {descriptions: [interval, Length of the hard effort], list: duration}
    rest_time: {descriptions: [recovery, Length of the rest], list: duration}
    repeats: {descriptions: [reps, Number of repetitions], list: count}
    intensity: {descriptions: [effort, How hard], values: [easy, tempo, threshold, all out, steady, zone 2, race pace, gentle]}
    stat: {descriptions: [data field, Figure shown or asked about], values: [cadence, pace, heart rate, elevation gain, calories, power, stride length, VO2 max, splits]}
    route: {descriptions: [course, Saved route], values: [Round the Reservoir, Canal Loop, Hill of Doom, Commute, Park and Back, Sunday Long, Three Bridges, Coast Path]}
    record: {descriptions: [superlative, Which best or worst effort], values: [fastest, longest, hardest, slowest, hilliest, best, shortest]}
    day: {descriptions: [date, Day of a past workout], list: past_date}
  templates:
    - "start a {distance} {intensity} {activity}"
    - "{repeats} times {work_time} with {rest_time} off"
    - "what was my {stat} {day}"
    - "Show my {record} {activity} on {route}."
    - "buzz me every {distance} with my {stat}"
    - "{work_time} {intensity} then {rest_time} recovery"
    - "navigate {route} in reverse"
    - "delete the {activity} from {day}, I left it on in the car"
    - "{record} {distance} ever?"
    - "make it {repeats} reps, legs are dead"
    - "put {stat} on the main screen for every {activity}"
    - "cut the breaks to {rest_time}"
    - can't get a GPS fix
    - "how did {route} {day} compare with my {record}"
    - "{activity} {repeats} x {work_time}"
    - "Am I recovered enough for something {intensity}?"
    - "average {stat} on {intensity} days"
    - "is {route} more than {distance}"
    - "efforts of {work_time}, jog {rest_time} in between"
    - "I actually did {distance} {day}, correct it"
    - "{repeats} laps of {route}"
    - pause
    - "{record} {activity} {stat}"
    - "upload this {activity} and keep it private"

dashboard_satnav_stops:
  slots:
    destination: {descriptions: [going to, Town being driven to], list: city}
    via: {descriptions: [waypoint, Town to pass through], list: city}
    street: {descriptions: [address, Street address], list: address}
    stop_kind: {descriptions: [poi category, Kind of place to stop at], values: [petrol station, car park, rest area, charger, pharmacy, car wash, cash machine, drive-through, lay-by, tyre shop]}
    stop_name: {descriptions: [place, Name of a particular place], list: venue}
    proximity: {descriptions: [where, Where the stop should be], values: [on the way, nearby, close to home, up ahead, near the exit, at the other end, around here, within walking distance]}
    avoid: {descriptions: [exclusion, What to keep off], values: [tolls, motorways, ferries, dirt roads, the ring road, low bridges, roadworks, the congestion zone, tunnels]}
    route_type: {descriptions: [preference, Sort of route], values: [fastest, shortest, scenic, most economical, simplest, quietest]}
    arrive_by: {descriptions: [eta, Time to arrive], list: time}
    detour: {descriptions: [max extra, Longest acceptable detour], list: duration}
  templates:
    - "{route_type} way to {destination} via {via}"
    - "any {stop_kind} {proximity}"
    - "take me to {street} {destination}"
    - "No {avoid}, I'm towing."
    - "will we make {stop_name} by {arrive_by}"
    - "add a {stop_kind} if it's under {detour} extra"
    - "is there a {stop_name} {proximity}"
    - "go through {via} and skip {avoid}"
    - "when do I leave to reach {destination} for {arrive_by}"
    - "save {street} as work"
    - "I don't mind another {detour} for the {route_type} route"
    - "{stop_kind} near {stop_name} in {destination}"
    - mute the voice
    - "why are you sending me round by {via}"
    - "{destination} {route_type} without {avoid}"
    - "Kids need the loo, what's {proximity}?"
    - "pick someone up at {street} then on to {stop_name}"
    - "{stop_kind} {proximity} still open at {arrive_by}"
    - "dodging {avoid} adds {detour}, really?"
    - "drop the {via} stop"
    - share my eta
    - "got to be at {street} before {arrive_by}"
    - "allow {detour} for lunch in {via}"
    - "always choose the {route_type}"

router_parental_controls:
  slots:
    child: {descriptions: [profile, Whose devices], list: first_name}
    device: {descriptions: [client, Kind of device], values: [tablet, Xbox, laptop, phone, Switch, Chromebook, smart TV, Kindle, gaming PC]}
    site: {descriptions: [service, Site or app to control], list: app}
    category: {descriptions: [content filter, Class of content], values: [gambling, social media, games, streaming, adult sites, shopping, chat rooms, adverts]}
    action: {descriptions: [rule, What to do], values: [block, unblock, pause, allow, throttle, prioritise, whitelist]}
    allowance: {descriptions: [daily limit, Time allowed], list: duration}
    curfew: {descriptions: [cutoff, When the internet goes off], list: time}
    day: {descriptions: [weekday, Day the rule applies], list: weekday}
    network: {descriptions: [ssid, Name of the wifi network], values: [Guest, Pretty Fly for a WiFi, HomeNet-5G, Upstairs, IoT, The Promised LAN, Attic_EXT, Cottage]}
  templates:
    - "{action} {child}'s {device}"
    - "{allowance} of {site} on {day}"
    - "wifi off at {curfew} for {child}"
    - "Please {action} {category} across {network}."
    - "how long was {child} on {site}"
    - "homework's done so give the {device} another {allowance}"
    - "there's an unknown {device} on {network}"
    - "{day} {curfew} bedtime"
    - "does {site} count as {category}"
    - "{child} {category} {allowance}"
    - "no {category} after {curfew}"
    - "what's the password for {network}"
    - internet's crawling tonight
    - "{action} {site} on the {device}"
    - "{child} has a sleepover {day}, push it to {curfew}"
    - "Move the {device} onto the {network} network."
    - "has anyone tried to get at {category}"
    - "the new {device} belongs to {child}"
    - "{action} everything until {day}"
    - "is {allowance} a day reasonable"
    - "why can {child} still reach {site}"
    - reboot the router
    - "hide {network} from the neighbours"
    - "{site} needed for school, {action} it"

slide_deck_editor:
  slots:
    deck: {descriptions: [presentation, Name of the presentation], values: [Series A Pitch, Year in Review, Intro to Statistics, Sales Kickoff, The Road to Net Zero, Town Hall, Product Tour, Safety Induction]}
    slide: {descriptions: [position, Which slide by order], list: ordinal}
    element: {descriptions: [object, Thing on the slide], values: [heading, logo, table, bullet list, chart, footer, photo, text box, arrow, caption]}
    font: {descriptions: [typeface, Typeface], values: [Helvetica, Georgia, Open Sans, Calibri, Futura, Times New Roman, Roboto, Garamond, Gill Sans]}
    font_size: {descriptions: [points, Text size], values: ["12", "18", "24", "32", "44", sixty, "10", "28"]}
    text_colour: {descriptions: [foreground, Colour of the text], list: colour}
    background: {descriptions: [fill, Colour behind], list: colour}
    alignment: {descriptions: [placement, Where to put it], values: [left, centre, top right, bottom, flush right, middle, lower left]}
    transition: {descriptions: [effect, Animation], values: [fade, wipe, zoom, dissolve, fly in, morph, push]}
    topic: {descriptions: [subject, What a slide is about], list: topic}
  templates:
    - "{text_colour} text on a {background} background"
    - "{element} {font} {font_size}"
    - "move the {element} {alignment} on the {slide} slide"
    - "Add a slide about {topic} to {deck}."
    - "{transition} between all of them"
    - "is {font_size} point readable from the back"
    - "make the {slide} one {background}"
    - "present {deck} from the {slide} slide"
    - "swap every font in {deck} for {font}"
    - "have the {element} {transition} when I click"
    - "{text_colour} {element} {alignment}"
    - "find me a picture for the {topic} section"
    - "too wordy, tighten it up"
    - "I can't read {text_colour} against {background}"
    - "Speaker notes on {topic}, please."
    - "{font} looks dated"
    - "the {transition} on the {slide} slide stutters"
    - "page numbers {alignment} in size {font_size}"
    - "export {deck} as a handout"
    - "new {element} with {background} fill"
    - "where do I mention {topic} in {deck}"
    - "{font_size} pt {text_colour} {font} throughout"
    - "line them up {alignment} and lose the {transition}"
    - undo that

wind_farm_scada:
  slots:
    turbine: {descriptions: [unit, Which turbine], values: [T14, WTG-03, number 22, A7, turbine nine, T02, row C end, E11, WTG-41]}
    farm: {descriptions: [site, Name of the wind farm], values: [Black Law, Gull Bank, Hill of Towie, Prairie Rose, Cold Ridge, North Shoal, Mesa Alta, Braes of Doune]}
    component: {descriptions: [subsystem, Part of the turbine], values: [gearbox, main bearing, yaw drive, pitch motor, converter, generator, blade B, transformer, anemometer]}
    signal: {descriptions: [measurement, What is measured], values: [vibration, oil pressure, rotor speed, output, availability, winding temperature, torque, voltage]}
    command: {descriptions: [action, Control action], values: [stop, reset, feather, restart, derate, isolate, release]}
    power: {descriptions: [setpoint, Power figure], values: ["2", "1.5", "800", "40", twelve, "3.2", "150", "500"]}
    power_unit: {descriptions: [unit, Unit of power], values: [MW, kW, megawatts, kilowatts]}
    reason: {descriptions: [cause, Why it is limited or stopped], values: [icing, bat activity, grid constraint, noise complaints, lightning, high winds, shadow flicker at the farmhouse, scheduled service, negative prices]}
    technician: {descriptions: [crew, Person sent out], list: person}
    period: {descriptions: [range, Time span], list: period}
  templates:
    - "{command} {turbine}"
    - "{turbine} {component} {signal} {period}"
    - "curtail {farm} to {power} {power_unit} for {reason}"
    - "Is {technician} still up {turbine}?"
    - "how much did we lose to {reason} {period}"
    - "{farm} {signal}"
    - "{component} alarm again, {command} it remotely"
    - "why's {turbine} only making {power} {power_unit}"
    - "book {technician} for the {component} swap at {farm}"
    - "{command} the whole string because of {reason}"
    - "rank {farm} by {signal} {period}"
    - "hold at {power} {power_unit}"
    - acknowledge all alarms
    - "don't {command} anything till {technician} radios in"
    - "Any {component} failures {period}?"
    - "tag the {turbine} downtime as {reason}"
    - "is that {signal} normal for a {component}"
    - "will {farm} top {power} {power_unit} tonight"
    - "{technician} reports {reason} on site"
    - "{farm} {turbine} status"
    - "spare {component} in stores?"
    - "trend {signal} on {turbine} against its neighbours"
    - can the boat go out in this swell
    - "safe to {command} now the {reason} is over?"

pet_feeder_app:
  slots:
    pet: {descriptions: [name, Name of the pet], values: [Biscuit, Mr Whiskers, Luna, Captain Jack, Noodle, Princess Fluff, Otis, Pickle, Bear, Mochi]}
    species: {descriptions: [animal, Kind of pet], values: [cat, dog, rabbit, kitten, puppy, guinea pig, ferret, tortoise]}
    portion: {descriptions: [amount, How much to give], values: ["40", two, half a, "25", one, "100", three, a quarter, "60"]}
    portion_unit: {descriptions: [measure, Unit of the portion], values: [grams, scoops, cups, ounces, g, portions]}
    food: {descriptions: [feed, Kind of food], values: [kibble, wet food, treats, pellets, senior formula, salmon bites, diet biscuits, hay cubes]}
    meal: {descriptions: [slot, Which meal], values: [breakfast, lunch, dinner, supper, midnight snack, tea]}
    old_time: {descriptions: [current time, Time it is set for now], list: time}
    new_time: {descriptions: [changed time, Time to change it to], list: time}
    weight: {descriptions: [body weight, Weight of the pet], list: weight}
    accessory: {descriptions: [gadget, Connected pet device], values: [hopper, water fountain, flap, litter box, collar tag, bowl, treat launcher]}
  templates:
    - "give {pet} {portion} {portion_unit} of {food}"
    - "move {meal} from {old_time} to {new_time}"
    - "has the {species} had {meal}"
    - "{pet} weighs {weight} now, is that too much?"
    - "the {accessory} is jammed"
    - "{meal} {portion} {portion_unit}"
    - "how much {food} for a {weight} {species}"
    - "{new_time} instead of {old_time}, the clocks changed"
    - "Did {pet} use the {accessory} overnight?"
    - "skip {pet}'s {meal}, vet in the morning"
    - "we're switching to {food}"
    - "add our new {species} {pet}"
    - "nothing came out at {old_time}"
    - "neighbour's {species} keeps getting at the {accessory}"
    - "cut the {food} by {portion} {portion_unit}"
    - "Goal weight {weight} for {pet}."
    - "she's yowling, do {meal} at {new_time} from now on"
    - play my voice recording
    - "how many days of {food} are left in the {accessory}"
    - "{pet} {weight}"
    - "scrap the {old_time} feed"
    - "is {portion} {portion_unit} enough for a {species}"
    - "reschedule it for {new_time}"
    - will it work in a power cut

video_call_host:
  slots:
    participant: {descriptions: [attendee, Person in the call], list: person}
    meeting: {descriptions: [call name, Name of the call], values: [Weekly Sync, Coffee and Questions, Board Prep, Spanish for Beginners, Client Onboarding, War Room, Parents Evening, Town Hall]}
    action: {descriptions: [moderation, What to do to a participant], values: [mute, admit, spotlight, remove, unmute, pin, promote, invite]}
    audience: {descriptions: [who, Which group of people], values: [everyone, the guests, all but me, panelists, latecomers, nobody, hosts only, the rest]}
    shared_item: {descriptions: [content, What is shown], values: [screen, whiteboard, browser tab, slides, second monitor, poll, document camera]}
    backdrop: {descriptions: [virtual background, Background picture], values: [blur, beach, bookshelf, company logo, outer space, tidy office, mountain cabin, plain grey]}
    hardware: {descriptions: [device, Audio or video device], values: [headset, webcam, AirPods, laptop mic, desk speaker, USB microphone, room bar]}
    room_count: {descriptions: [breakouts, Number of breakout rooms], list: count}
    length: {descriptions: [duration, How long], list: duration}
    language: {descriptions: [captions, Language of the captions], list: language}
  templates:
    - "{action} {participant}"
    - "{room_count} breakout rooms for {length}"
    - "share my {shared_item} with {audience}"
    - "Join {meeting} using the {hardware}."
    - "{backdrop} background quick, the house is a mess"
    - "{participant} needs {language} captions"
    - "{action} {audience} please"
    - "can {participant} see the {shared_item}"
    - "my {hardware} is echoing"
    - "extend {meeting} by {length}"
    - "split {audience} into {room_count} groups"
    - "{meeting} transcript in {language}"
    - are we recording
    - "always use {backdrop} for {meeting}"
    - "{participant} has been in the lobby {length}, {action} them"
    - "Let {audience} draw on the {shared_item}."
    - "the {backdrop} one flickers with this {hardware}"
    - "make it {room_count} rooms and put me with {participant}"
    - "{language} interpreter channel for {audience}"
    - "switch to {hardware}"
    - "how do I {action} someone in {meeting}"
    - "leave the {shared_item} up for {length}"
    - "get rid of the {backdrop}"
    - "we need {room_count} more, one of them in {language}"

tractor_cab_assistant:
  slots:
    implement: {descriptions: [attachment, Implement hitched on], values: [seed drill, sprayer, plough, baler, spreader, mower, cultivator, slurry tanker, planter, disc harrow]}
    make: {descriptions: [brand, Maker of the machine], values: [John Deere, Fendt, Case IH, Kubota, Massey Ferguson, New Holland, Claas, Valtra, Amazone]}
    field: {descriptions: [parcel, Name of the field], values: [Church Close, Big Meadow, the home quarter, Lane End, section 14, Far Moor, Bottom of the Wood, Twenty Acre, Gravel Pit]}
    operation: {descriptions: [task, Field job], values: [drilling, spraying, mowing, ploughing, spreading, rolling, baling, subsoiling]}
    product: {descriptions: [input, What is being applied], values: [urea, winter wheat, lime, glyphosate, potash, spring barley, liquid nitrogen fertiliser, canola, digestate]}
    rate: {descriptions: [dose, Application rate number], values: ["180", "2.5", "40", "125", three, "320", "75", "1.2"]}
    rate_unit: {descriptions: [unit, Unit of the rate], values: [kg per hectare, litres a hectare, pounds an acre, gallons per acre, tonnes per ha, seeds per square metre]}
    depth: {descriptions: [working depth, How deep to work], values: ["3 cm", two inches, "25 mm", "8 inches", "20 centimetres", an inch and a half, "12 cm"]}
    area: {descriptions: [coverage, Area of land], list: area}
    side: {descriptions: [section, Which side of the machine], values: [left, right, outer, inner, both, nearside, offside]}
  templates:
    - "start {operation} {field}"
    - "{product} at {rate} {rate_unit}"
    - "set the {implement} to {depth}"
    - "Shut off the {side} section."
    - "hitched the {make} {implement}, load its profile"
    - "enough {product} on board for {area}?"
    - "log {area} of {operation} in {field}"
    - "{field} {product} {rate} {rate_unit}"
    - "blockage on the {side} wing of the {implement}"
    - "is {depth} too deep for {product}"
    - "get the guidance lines for {field} off the {make}"
    - "how long will {area} take with the {implement}"
    - autosteer keeps dropping out
    - "knock it back to {rate} {rate_unit} on the headland"
    - "{operation} depth {depth}"
    - "When's the {make} due a service?"
    - "fold the {side} boom, pole coming up"
    - "who did the {operation} here last year"
    - "still {area} to go and it's starting to rain"
    - "mark a wet patch in {field}"
    - "calibrate the {implement} for {rate} {rate_unit}"
    - "{side} row is only going in {depth}"
    - "{make} fuel use while {operation}"
    - "order more {product}"

blinds_and_shades:
  slots:
    covering: {descriptions: [product, Kind of window covering], values: [blinds, curtains, shutters, awning, roller shade, sheers, skylight blind, drapes, louvres]}
    room: {descriptions: [location, Room it is in], list: room}
    facing: {descriptions: [orientation, Which side of the house], values: [south, street side, east, garden side, west, north, front]}
    action: {descriptions: [motion, What it should do], values: [open, close, raise, lower, tilt, draw, retract, shut]}
    position: {descriptions: [level, How far open], list: percent}
    sun_event: {descriptions: [trigger, Daylight event], values: [sunrise, sunset, dusk, dawn, noon, first light]}
    offset: {descriptions: [lead time, Time before or after the event], list: duration}
    relation: {descriptions: [before or after, Whether earlier or later], values: [before, after, ahead of, past]}
    weather: {descriptions: [condition, Weather that triggers it], values: [windy, sunny, raining, overcast, frosty, hot, stormy]}
  templates:
    - "{action} the {room} {covering}"
    - "{facing} {covering} {position}"
    - "{action} them {offset} {relation} {sun_event}"
    - "If it's {weather}, {action} the {covering}."
    - "glare on my screen, {room} to {position}"
    - "why did the {covering} move {relation} {sun_event}"
    - "everything {facing} should {action} at {sun_event}"
    - "only when it's {weather} outside"
    - "{room} {covering} stopped at {position} and is humming"
    - "make that {offset} {relation}"
    - "on {weather} days keep the {facing} ones at {position}"
    - recalibrate the motor
    - "{sun_event} {room} routine off"
    - "Are the {facing} {covering} down?"
    - "wait {offset} then {action}"
    - "could the {room} let the daylight in {offset} {relation} {sun_event}"
    - "favourite position is {position}"
    - "it's {weather}, is the {covering} safe"
    - "{action} {facing} {room} window"
    - pair a new remote
    - "how's the battery in the {covering}"
    - "group the {room} with the other {facing} windows"
    - "gradually over {offset} please"
    - "ignore {sun_event} when it's {weather}"

database_admin_chat:
  slots:
    database: {descriptions: [db, Name of the database], values: [orders_prod, analytics, crm, legacy_erp, inventory, users_eu, warehouse, staging_copy, ledger]}
    table: {descriptions: [relation, Name of the table], values: [customers, line_items, audit_log, sessions, invoices, events, shipments, user_roles, products]}
    column: {descriptions: [field, Name of the column], values: [created_at, email, customer_id, status, total_cents, sku, deleted, zip, updated_by]}
    engine: {descriptions: [server type, Database product], values: [Postgres, MySQL, SQL Server, MongoDB, Oracle, SQLite, MariaDB, Redshift]}
    data_type: {descriptions: [type, Type of a column], values: [integer, text, timestamp, boolean, JSON, uuid, decimal, varchar]}
    object_kind: {descriptions: [entity, Kind of database object], values: [index, view, trigger, constraint, sequence, partition, stored procedure, replica]}
    privilege: {descriptions: [grant, Permission], values: [select, insert, read only, update, admin, write, execute]}
    user: {descriptions: [account, Person getting access], list: first_name}
    row_count: {descriptions: [rows, Number of rows], list: large_count}
    snapshot_date: {descriptions: [backup date, Day of the backup], list: past_date}
  templates:
    - "add a {data_type} column {column} to {table}"
    - "grant {user} {privilege} on {database}"
    - "restore {database} as of {snapshot_date}"
    - "Is there any {object_kind} on {table} {column}?"
    - "sample {row_count} rows from {table}"
    - "which {engine} version is {database} on"
    - "convert {column} to {data_type}"
    - "{user} dropped the {object_kind} {snapshot_date} apparently"
    - "who has {privilege} rights to {table}"
    - "{database} {table} size"
    - "does {engine} support a {data_type} {object_kind}"
    - "delete in batches of {row_count}"
    - what's holding the lock
    - "{row_count} nulls in {column}, since {snapshot_date}"
    - "Take {privilege} away from {user}."
    - "migrate {database} to {engine}"
    - "rebuild every {object_kind} in {database}"
    - "why's {column} stored as {data_type}"
    - "kill {user}'s query on {table}"
    - "{engine} slow log {snapshot_date}"
    - "partition {table} once it passes {row_count}"
    - "I just need {privilege} for the afternoon"
    - are backups healthy
    - "rename {column}, nobody understands it"

smart_fridge_inventory:
  slots:
    item: {descriptions: [food, Food or drink in the fridge], values: [milk, cheddar, eggs, spinach, orange juice, chicken thighs, hummus, yoghurt, butter, strawberries, smoked salmon]}
    brand: {descriptions: [label, Brand of the product], values: [Heinz, Tropicana, Chobani, Lurpak, Oatly, Kraft, Ben and Jerry's, Danone, Birds Eye, Hellmann's]}
    quantity: {descriptions: [amount, How many], list: count}
    package: {descriptions: [container, What it comes in], values: [cartons, jars, tubs, bottles, packs, cans, bags, boxes]}
    compartment: {descriptions: [location, Part of the fridge], values: [door, crisper, top shelf, freezer, deli drawer, wine rack, bottom drawer, chiller]}
    state: {descriptions: [condition, Condition of the food], values: [opened, expired, cooked, frozen, unopened, nearly empty, mouldy, defrosted]}
    expiry: {descriptions: [use by, Date it goes off], list: date}
    leftover: {descriptions: [dish, Home-made dish stored], list: dish}
    temperature: {descriptions: [setting, Temperature to hold], values: ["3 degrees", "4 C", minus 18, "37 F", five degrees, "-20", "38", zero]}
  templates:
    - "add {quantity} {package} of {brand} {item}"
    - "is there any {item} in the {compartment}"
    - "leftover {leftover} good until {expiry}"
    - "Set the {compartment} to {temperature}."
    - "what's {state} in there"
    - "we're down to {quantity} {package}"
    - "{brand} {item} use by {expiry}"
    - "have I got what I need for {leftover}"
    - "chuck the {state} {item}"
    - "anything going off before {expiry}?"
    - "is {temperature} cold enough for {state} {item}"
    - "moved the {leftover} to the {compartment}"
    - ice maker's stopped
    - "reorder the {brand} one, {quantity} of them"
    - "How many {package} fit in the {compartment}?"
    - "{compartment} {temperature}"
    - "who ate my {leftover}"
    - "it scanned as {brand} but it's own label"
    - "{quantity} {state} {package} {compartment}"
    - "party on {expiry}, will the {item} last"
    - "why's it reading {temperature}"
    - show me inside
    - "how long does {state} {leftover} keep"
    - "ideas for using up {item}"

building_management_desk:
  slots:
    building: {descriptions: [site, Name of the building], values: [Riverside House, Tower B, the Annex, One Canal Square, Science Block, Old Mill, North Campus Library, Depot 2, Hall of Engineering]}
    floor: {descriptions: [level, Which floor], list: ordinal}
    space: {descriptions: [area, Kind of space], values: [lobby, server room, canteen, stairwell, boardroom, car park, open plan, washrooms, atrium, gym]}
    plant: {descriptions: [equipment, Building equipment], values: [chiller, air handler, lift, boiler, sump pump, fire damper, extractor, escalator, generator]}
    utility: {descriptions: [meter, What is metered], values: [electricity, water, gas, steam, chilled water, diesel]}
    issue: {descriptions: [complaint, What is wrong], values: [a burning smell, water dripping from the ceiling, a loud hum, no hot water, flickering lights, a draught, condensation on the glass, doors not closing]}
    contractor: {descriptions: [vendor, Firm that services it], list: company}
    setpoint: {descriptions: [temperature, Temperature target], list: temperature}
    occupancy: {descriptions: [headcount, Number of people], list: large_count}
    date: {descriptions: [day, Day concerned], list: date}
  templates:
    - "{building} {floor} floor {space} {setpoint}"
    - "there's {issue} in the {space}"
    - "call {contractor} out for the {plant}"
    - "How much {utility} is {building} using?"
    - "expecting {occupancy} people in the {space} {date}"
    - "{plant} on the {floor} floor has tripped"
    - "{utility} shutdown {date}, warn the tenants"
    - "{contractor} needs a pass for {building} {date}"
    - "hold the {space} at {setpoint} overnight"
    - "tenant on the {floor} reports {issue}"
    - "is {building} rated for {occupancy}"
    - "could the {plant} be causing {issue}"
    - when's the next fire alarm test
    - "{building} {plant} run hours"
    - "Why did {utility} spike with only {occupancy} in?"
    - "lights out on the {floor} floor {date}"
    - "{plant} can't reach {setpoint}"
    - "chase {contractor} about {issue}"
    - "{space} {utility} submeter"
    - "boost ventilation above {occupancy} occupants"
    - "who changed {building} to {setpoint}"
    - "is {contractor} still under contract"
    - put us on holiday hours
    - "isolate the {plant} before they start"

alarm_clock_bedside:
  slots:
    wake_time: {descriptions: [alarm time, Time the alarm should ring], list: time}
    old_time: {descriptions: [existing alarm, Time of an alarm already set], list: time}
    label: {descriptions: [name, What the alarm is for], values: [gym, school run, take tablets, early flight, bins, night shift, feed the baby, swimming, work, put the turkey in]}
    day: {descriptions: [weekday, Day it rings], list: weekday}
    tone: {descriptions: [sound, Alarm sound], values: [Birdsong, Radar, Gentle Harp, By the Seaside, Old Phone, Rooster, Morning in the Forest, Chimes, Foghorn]}
    sleep_sound: {descriptions: [ambient, Sound to fall asleep to], values: [rain, brown noise, ocean waves, a crackling fire, crickets, fan hum, distant thunder, a train at night]}
    snooze: {descriptions: [delay, Length of a snooze or timer], list: duration}
    loudness: {descriptions: [volume, How loud], values: [quiet, loud, gentle, full blast, barely audible, medium, louder]}
    scope: {descriptions: [which, Which alarms], values: [all, both, every, the other, the earliest, the remaining]}
    owner: {descriptions: [for whom, Whose alarm], values: [my, his, her, our, the kids', Dad's]}
  templates:
    - "wake me {day} {wake_time} with {tone}"
    - "change the {old_time} to {wake_time}"
    - "snooze {snooze}"
    - "Turn off {scope} alarms for {day}."
    - "{sleep_sound} for {snooze}, nice and {loudness}"
    - "when is {owner} {label} alarm"
    - "{label} {wake_time} {loudness}"
    - "I slept straight through {tone}, make it {loudness}"
    - "delete {owner} {old_time} one"
    - "use {tone} for {scope} of them"
    - "no {label} this {day} so skip it"
    - "fade the {sleep_sound} out before {wake_time}"
    - five more minutes ugh
    - "why didn't the {old_time} go off on {day}"
    - "Call that one {label}."
    - "push {scope} back by {snooze}"
    - "{owner} alarm should be {wake_time} not {old_time}"
    - "something like {sleep_sound} to drift off to"
    - "let me hear {tone}"
    - "keep {label} but cancel {scope}"
    - "start the sunrise lamp {snooze} before {owner} alarm"
    - "{loudness} {sleep_sound} all night"
    - dim the clock face
    - "{day} {label} alarm on"

lab_liquid_handler:
  slots:
    reagent: {descriptions: [liquid, Liquid to dispense], values: [PBS, master mix, ethanol, lysis buffer, DMSO, growth medium, trypsin, distilled water, primer stock, wash buffer]}
    volume: {descriptions: [amount, Volume number], values: ["5", "20", "200", "1.5", fifty, "750", "0.5", "100", ten]}
    volume_unit: {descriptions: [unit, Unit of volume], values: [microlitres, ul, mL, millilitres, nanolitres, microliters]}
    source_well: {descriptions: [from, Where to draw from], values: [A1, column 1, row B, trough 2, C7, tube 4, H12, the reservoir]}
    dest_well: {descriptions: [to, Where to dispense], values: [B1, column 12, row D, the waste, E5, tube 9, G3, every well]}
    labware: {descriptions: [vessel, Kind of labware], values: ["96 well plate", deep well block, PCR strip, tip rack, "384 plate", cryovial, petri dish, falcon tube]}
    protocol: {descriptions: [method, Saved protocol], values: [Serial Dilution, Bead Cleanup, ELISA Day Two, Library Prep, Plate to Plate Copy, Miniprep, Cell Passage, Normalisation v3]}
    step: {descriptions: [action, Handling step], values: [mix, shake, incubate, spin, aspirate, seal, chill]}
    time: {descriptions: [duration, How long the step takes], list: duration}
    temperature: {descriptions: [temp, Temperature for the step], values: ["37 C", "4 degrees", room temperature, "95", "65 C", minus twenty, "56 degrees"]}
  templates:
    - "transfer {volume} {volume_unit} from {source_well} to {dest_well}"
    - "{step} {time} at {temperature}"
    - "run {protocol} on the {labware}"
    - "Top up {dest_well} with {reagent}."
    - "{volume} {volume_unit} {reagent} {dest_well}"
    - "how much {reagent} does {protocol} need"
    - "{source_well} is empty, it's sucking air"
    - "{step} the {labware} for {time}"
    - "keep the {reagent} at {temperature}"
    - "pause {protocol} before the {step} step"
    - "pool {source_well} into {dest_well}"
    - "will a {labware} hold {volume} {volume_unit}"
    - home the pipette head
    - "the {reagent} is in {source_well} today"
    - "Can {protocol} finish within {time}?"
    - "preheat the block to {temperature}"
    - "fresh tips between {source_well} and {dest_well}"
    - "it crashed into the {labware}"
    - "change {protocol} to use {volume} {volume_unit}"
    - "gently {step}, the {reagent} foams"
    - "{labware} {temperature} {time}"
    - who's booked the robot after me
    - "bubbles in {dest_well}"
    - "log a new lot of {reagent}"

app_store_manager:
  slots:
    app: {descriptions: [name, Name of the app], list: app}
    developer: {descriptions: [publisher, Company that makes it], list: company}
    category: {descriptions: [genre, Kind of app], values: [puzzle, budgeting, meditation, photo editing, language learning, fitness, navigation, podcast, drawing, recipe]}
    action: {descriptions: [operation, What to do with the app], values: [install, update, uninstall, offload, force quit, reinstall, hide, open]}
    permission: {descriptions: [access, What the app may use], values: [location, microphone, contacts, camera, Bluetooth, photos, calendar, health data]}
    max_price: {descriptions: [budget, Most to pay], list: money}
    min_rating: {descriptions: [stars, Lowest star rating], values: ["4", four and a half, "3.5", five, three, "4.2"]}
    qualifier: {descriptions: [sort, Quality that picks apps out], values: [unused, biggest, most popular, free, ad-free, newest, best reviewed, outdated, offline]}
    device: {descriptions: [target, Device to act on], values: [iPad, work phone, Pixel, watch, old tablet, Galaxy, laptop, TV box]}
  templates:
    - "{action} {app} on my {device}"
    - "{qualifier} {category} apps under {max_price}"
    - "why does {app} want my {permission}"
    - "What else does {developer} make?"
    - "{category} app, {min_rating} stars or better"
    - "{action} the {qualifier} ones"
    - "deny {permission} to anything from {developer}"
    - "ask me before the kids spend over {max_price} on the {device}"
    - "{app} keeps crashing, {action} it"
    - "{developer} {category} {device}"
    - "nothing below {min_rating} please"
    - "which apps have {permission} access"
    - my download is stuck on waiting
    - "I'd pay {max_price} for a decent {category} thing"
    - "Is {app} really by {developer}?"
    - "show {qualifier} apps on the {device}"
    - "{min_rating} stars {max_price} tops"
    - "let {app} use {permission} just this once"
    - "can I {action} it without wifi"
    - "refund for {app}, bought by mistake"
    - "{qualifier} alternative to {app} rated {min_rating} and up"
    - "won't {action}, says my {device} is too old"
    - "put the {category} ones in a folder"
    - cancel my subscription

team_chat_workspace:
  slots:
    channel: {descriptions: [room, Chat channel], values: [general, "#random", eng-backend, design-crit, "#announcements", sales-emea, help-it, watercooler, proj-falcon, "#incidents"]}
    colleague: {descriptions: [user, Person in the workspace], list: person}
    team: {descriptions: [user group, Group of colleagues], values: [support, the designers, platform, leadership, new starters, QA, legal, field sales, data science]}
    status_text: {descriptions: [status, Status shown beside the name], values: [out for lunch, heads down, at the dentist, working from the train, on parental leave, back in a bit, in workshops all day, off sick]}
    keyword: {descriptions: [search term, Words to search for], values: [expenses, VPN, launch date, pricing deck, offsite, password reset, hiring freeze, office move, roadmap]}
    content_kind: {descriptions: [item, Kind of chat item], values: [thread, poll, canvas, huddle, file, link, message, recording]}
    action: {descriptions: [command, What to do with a channel], values: [join, leave, mute, archive, star, summarise, unmute]}
    until: {descriptions: [expiry, When it ends or comes back], list: moment}
    posted: {descriptions: [date, When it was posted], list: past_date}
    visibility: {descriptions: [privacy, Who can see it], values: [private, public, shared, read-only, invite only]}
  templates:
    - "{action} {channel}"
    - "set me to {status_text}, clear it {until}"
    - "{colleague} {keyword} {posted}"
    - "Create a {visibility} channel for {team}."
    - "where's that {content_kind} about {keyword} in {channel}"
    - "invite {team} to {channel}"
    - "start a {content_kind} with {colleague}"
    - "bring this {content_kind} back up {until}"
    - "{colleague} shows as {status_text}, who's covering"
    - "is {channel} {visibility}?"
    - "what did {team} decide {posted}"
    - "ping me whenever someone says {keyword}"
    - mark it all as read
    - "status {status_text}"
    - "{action} every {visibility} channel I'm in"
    - "Pin the {content_kind} {colleague} posted {posted}."
    - "let {team} know I'm {status_text}"
    - "post the {keyword} reminder to {channel} {until}"
    - "too noisy, {action} it"
    - "make the {content_kind} {visibility}"
    - "who's in {team} these days"
    - "catch me up on {channel} since {posted}"
    - "nudge {colleague} {until} if there's no answer"
    - "how do I {action} a channel"

solar_battery_home:
  slots:
    flow: {descriptions: [energy metric, Energy figure meant], values: [generation, export, import, consumption, self use, savings, discharge, peak output]}
    equipment: {descriptions: [device, Part of the system], values: [inverter, battery, east array, diverter, garage panels, gateway, optimiser, smart meter]}
    load: {descriptions: [appliance, Thing that uses power], values: [dishwasher, hot water, pool pump, heat pump, car charger, dryer, kiln, dehumidifier, hot tub]}
    reserve: {descriptions: [backup level, Charge to keep in reserve], list: percent}
    mode: {descriptions: [operating mode, How the system runs], values: [self powered, storm watch, time of use, backup only, force charge, feed in first]}
    tariff: {descriptions: [plan, Electricity tariff], values: [Agile, Economy 7, Flux, Free Nights, Standard Variable, Time of Day Saver, Go, Solar Buyback Plus]}
    period: {descriptions: [range, Time span], list: period}
    month: {descriptions: [compare month, Month to look at], list: month}
    energy: {descriptions: [amount, Amount of energy], values: ["3", "10", "4.5", twelve, "500", "25", "0.8", "150"]}
    energy_unit: {descriptions: [unit, Unit of energy or power], values: [kWh, kilowatt hours, watts, kW, units]}
  templates:
    - "{flow} {period}"
    - "keep {reserve} back for power cuts"
    - "run the {load} once we've {energy} {energy_unit} spare"
    - "Would {tariff} have been cheaper {period}?"
    - "{equipment} has a red light"
    - "switch to {mode} and hold {reserve}"
    - "{month} {flow} versus last year"
    - "how much did the {load} eat in {month}"
    - "only {energy} {energy_unit} from the {equipment}, is it dirty"
    - "we move to {tariff} in {month}"
    - "best mode for {tariff}, is it {mode}"
    - "stop the {load} draining the {equipment}"
    - are we off grid right now
    - "limit {flow} to {energy} {energy_unit}"
    - "Why did it go under {reserve} in {mode}?"
    - "{equipment} {flow} {period}"
    - "cut the {load} at {reserve}"
    - "what does {tariff} pay per unit"
    - "{mode} till the wind dies down"
    - "is {energy} {energy_unit} good for {month}"
    - "restart the {equipment}"
    - "{load} running cost {period}"
    - "download my {flow} figures"
    - when will the panels have paid for themselves

code_editor_voice:
  slots:
    symbol_kind: {descriptions: [construct, Kind of code element], values: [function, class, variable, method, interface, constant, enum, module, test, parameter]}
    symbol: {descriptions: [old name, Current name of the element], values: [parseConfig, UserService, retry_count, handleClick, MAX_SIZE, fetchOrders, tmp, HttpClient, is_valid, render]}
    new_name: {descriptions: [rename to, Name it should get], values: [loadSettings, AccountService, attempts, onSubmit, LIMIT, listOrders, buffer, ApiClient, has_errors, draw]}
    file: {descriptions: [filename, Source file], values: [index.js, models.py, Main.java, styles.css, server.go, utils.ts, lib.rs, App.vue, schema.sql]}
    line: {descriptions: [line number, Line in the file], values: ["12", "88", "140", one, "305", forty two, "1024", "67", "9"]}
    action: {descriptions: [command, Editing action], values: [select, delete, comment out, fold, duplicate, indent, copy, inline]}
    pane: {descriptions: [panel, Part of the editor], values: [terminal, sidebar, minimap, debugger, outline, problems view, diff view, file tree]}
    direction: {descriptions: [relative position, Which way from the cursor], values: [next, previous, above, below, enclosing, last]}
    theme: {descriptions: [colour scheme, Editor theme], values: [Solarized Light, Monokai, Dracula, One Dark, Gruvbox, Nord, Night Owl, High Contrast]}
  templates:
    - "rename {symbol_kind} {symbol} to {new_name}"
    - "{file} line {line}"
    - "{action} the {direction} {symbol_kind}"
    - "Who calls {symbol}?"
    - "hide the {pane}"
    - "pull this out into a {symbol_kind} named {new_name}"
    - "{theme} theme please, my eyes hurt"
    - "breakpoint on {line} and show the {pane}"
    - "move {symbol} into {file}"
    - "{action} line {line}"
    - "jump to the {direction} error in {file}"
    - "replace {symbol} with {new_name} everywhere"
    - save everything
    - "the {pane} is unreadable in {theme}"
    - "Write a docstring for the {symbol} {symbol_kind}."
    - "is {new_name} already taken in {file}"
    - "{action} {symbol}"
    - "use {theme} when I'm presenting"
    - "what's wrong with line {line}"
    - "put the {pane} {direction}"
    - "no, call it {new_name}"
    - "{direction} {symbol_kind}"
    - "install {theme}"
    - "open {file} and {action} the imports"

poultry_house_controller:
  slots:
    shed: {descriptions: [house, Which poultry house], values: [house 2, shed A, the north barn, brooder 1, mobile unit 3, house seven, the new build, range shed]}
    bird: {descriptions: [stock type, Kind of bird], values: [broilers, layers, pullets, turkeys, ducks, chicks, breeders, quail]}
    strain: {descriptions: [breed, Breed or strain], values: [Ross 308, Cobb 500, Lohmann Brown, Hy-Line, ISA Brown, Pekin, Hubbard, Rhode Island Red]}
    flock_age: {descriptions: [age, Age of the flock], values: [day 3, "21 days", week 18, five weeks, day 35, "60 weeks", ten days]}
    head_count: {descriptions: [birds, Number of birds], list: large_count}
    system: {descriptions: [equipment, House equipment], values: [tunnel fans, feed auger, drinker line, egg belt, brooders, cool cells, pop holes, inlets]}
    reading: {descriptions: [metric, What is measured], values: [ammonia, water intake, lay rate, mortality, feed conversion, static pressure, average weight, litter moisture]}
    temperature: {descriptions: [setpoint, Target temperature], list: temperature}
    ration: {descriptions: [feed, Feed type], values: [starter crumb, grower pellets, finisher, layer mash, whole wheat, pre-lay, withdrawal feed]}
    date: {descriptions: [day, Day planned], list: date}
  templates:
    - "{shed} {reading}"
    - "placing {head_count} {strain} {bird} {date}"
    - "is {temperature} right for {flock_age}"
    - "The {system} in {shed} stopped."
    - "move the {bird} onto {ration} at {flock_age}"
    - "target {reading} for {strain} at {flock_age}"
    - "warm {shed} to {temperature} ready for {date}"
    - "enough {ration} for {head_count} through the weekend?"
    - "catchers are taking {head_count} out of {shed} {date}"
    - "{bird} are panting, kick the {system} on"
    - "{reading} jumped since we changed to {ration}"
    - "{strain} {flock_age} lighting programme"
    - test the alarm dialler
    - "start the {system} above {temperature}"
    - "How do the {strain} compare on {reading}?"
    - "book {ration} delivery {date}"
    - "{shed} {temperature} now"
    - "counted {head_count} this morning"
    - "flush the {system} before the {bird} arrive"
    - "they're huddling at {flock_age}, why"
    - "fox seen near {shed}"
    - "{bird} {reading} chart"
    - "how long does the {system} run each day"
    - what's in the silo

smart_glasses_capture:
  slots:
    capture: {descriptions: [media, What to record], values: [photo, video, clip, livestream, panorama, voice note, timelapse]}
    target: {descriptions: [object in view, What the wearer is looking at], values: [sign, menu, painting, plant, label, building, receipt, timetable, statue, bird]}
    demonstrative: {descriptions: [pointer, Word pointing at the thing], values: [this, that, these, those, that other, the nearest]}
    source_language: {descriptions: [from, Language it is in], list: language}
    target_language: {descriptions: [into, Language wanted], list: language}
    length: {descriptions: [duration, How long to record], list: duration}
    contact: {descriptions: [share with, Who to send it to], list: first_name}
    landmark: {descriptions: [place, Well-known place], list: landmark}
    overlay: {descriptions: [display, What is shown in the lens], values: [arrows, subtitles, teleprompter, clock, compass, notifications, lyrics, pace]}
  templates:
    - "take a {capture} of {demonstrative} {target}"
    - "{source_language} to {target_language}"
    - "what does {demonstrative} {target} say in {target_language}"
    - "Record a {length} {capture} and send it to {contact}."
    - "walk me to {landmark} with {overlay} on"
    - "is {demonstrative} {landmark}?"
    - "{contact} is speaking {source_language}, give me {overlay}"
    - "hide the {overlay} for {length}"
    - "show {contact} what I'm seeing"
    - "the {target} is all in {source_language}, help"
    - "find my {capture} from {landmark}"
    - "how do I answer in {target_language}"
    - remember where I parked
    - "zoom in on {demonstrative} {target}"
    - "{overlay} too bright"
    - "Tell me the story of {landmark} in {target_language}."
    - "keep filming another {length}"
    - "{capture} {contact} now"
    - "download {source_language} for offline"
    - "how old is {demonstrative} {target}"
    - "will the battery last a {length} {capture}"
    - "tell {contact} I'm outside {landmark}"
    - "move the {overlay} lower down"
    - "describe the {target} to me"

cloud_cost_console:
  slots:
    provider: {descriptions: [cloud, Cloud provider], values: [AWS, Azure, Google Cloud, DigitalOcean, Hetzner, Oracle Cloud, Linode, OVH]}
    resource_type: {descriptions: [service, Kind of cloud resource], values: [instances, buckets, disks, load balancers, snapshots, GPUs, databases, functions, NAT gateways]}
    region: {descriptions: [location, Cloud region], values: [us-east-1, Frankfurt, eu-west-2, Singapore, westus2, Sao Paulo, ap-south-1, Oregon, Tokyo]}
    project: {descriptions: [account, Project the spend belongs to], values: [data-platform, Marketing Site, sandbox-42, Project Atlas, ml-research, shared-services, mobile-backend, Customer Demo]}
    current_size: {descriptions: [from type, Present machine size], values: [m5.4xlarge, n2-standard-16, D8s v5, c6i.8xlarge, r5.2xlarge, "32 core"]}
    target_size: {descriptions: [to type, Machine size to change to], values: [t3.medium, e2-small, B2s, m6g.large, c7g.xlarge, "4 core"]}
    budget: {descriptions: [limit, Spending limit], list: large_money}
    threshold: {descriptions: [alert level, Share of budget that raises an alert], list: percent}
    condition: {descriptions: [state, State of the resources], values: [idle, unattached, untagged, oversized, orphaned, priciest, reserved, stopped]}
    period: {descriptions: [billing period, Time span], list: period}
  templates:
    - "{provider} bill {period}"
    - "list {condition} {resource_type} in {region}"
    - "downsize from {current_size} to {target_size}"
    - "Give {project} a {budget} budget and warn at {threshold}."
    - "why did {resource_type} go up {threshold} {period}"
    - "{project} {provider} {region} spend"
    - "who launched a {current_size} in {project}"
    - "is {target_size} cheaper in {region}"
    - "will we blow through {budget} {period}"
    - "delete the {condition} {resource_type}"
    - "what would we save swapping {current_size} for {target_size}"
    - "{provider} {resource_type} pricing"
    - download the invoice
    - "anything under {threshold} utilised can go to {target_size}"
    - "Is {project} past {budget} yet?"
    - "we shouldn't have anything in {region} at all"
    - "{condition} {current_size} boxes over the weekend"
    - "commit {budget} to {provider} for a discount"
    - "tag these {resource_type} as {project}"
    - "tell finance once we reach {threshold}"
    - "{condition} stuff {period}"
    - "when do our {provider} credits run out"
    - "move {project} to {region}"
    - "reserve a {target_size} for the year"

printer_3d_farm:
  slots:
    model: {descriptions: [file, Name of the model], values: [Benchy, phone stand, Dragon on a Rock, hinge_v4, cable clip, Vase of Waves, gearbox lid, chess knight, Planter with Feet, bracket.stl]}
    printer: {descriptions: [machine, Which printer], values: [Prusa MK4, the Ender, Bambu X1, Voron, printer 6, Ultimaker, the resin one, Neptune 4]}
    filament: {descriptions: [material, Printing material], values: [PLA, PETG, ABS, TPU, nylon, ASA, carbon fibre, wood fill]}
    colour: {descriptions: [spool colour, Colour of the filament], list: colour}
    infill: {descriptions: [density, Infill density], list: percent}
    layer_height: {descriptions: [resolution, Layer thickness], values: ["0.2 mm", "0.12", "100 microns", "0.28mm", point three, "50 micron", "0.16"]}
    nozzle_temp: {descriptions: [hotend, Nozzle temperature], values: ["210", "240 degrees", "195 C", "260", two twenty, "230C"]}
    bed_temp: {descriptions: [plate, Bed temperature], values: ["60", "85 degrees", "100 C", "55", seventy, "110C"]}
    copies: {descriptions: [quantity, How many to print], list: count}
    flaw: {descriptions: [failure, What went wrong], values: [stringing, warped corners, a layer shift, spaghetti everywhere, elephant foot, a clog, gaps in the top surface, poor adhesion]}
  templates:
    - "print {copies} of {model} in {colour} {filament}"
    - "nozzle {nozzle_temp} bed {bed_temp}"
    - "{printer} has {flaw}"
    - "Slice {model} at {layer_height} with {infill} infill."
    - "how much {colour} {filament} is left"
    - "getting {flaw} with {filament} at {nozzle_temp}"
    - "send {model} to {printer}"
    - "would {bed_temp} on the plate stop {flaw}"
    - "{layer_height} {infill} no supports"
    - "can {copies} fit on {printer} at once"
    - "load {colour} into {printer}"
    - "is {infill} strong enough for {model}"
    - show me the webcam
    - "preheat {printer} {nozzle_temp} {bed_temp}"
    - "How long for {copies} at {layer_height}?"
    - "pause halfway so I can swap to {colour}"
    - "{filament} won't stick at {bed_temp}"
    - "abort {model}, there's {flaw}"
    - "go down to {infill} to save plastic"
    - "raise the hotend to {nozzle_temp}"
    - "{model} {layer_height} {filament}"
    - "customer wants {copies} more"
    - level the bed
    - "dry the {filament} first"

tv_recorder_box:
  slots:
    programme: {descriptions: [show, Name of the programme], values: [Match of the Day, Antiques Roadshow, Jeopardy, Call the Midwife, The Great British Bake Off, "60 Minutes", Only Connect, Wheel of Fortune, Gardeners' World, Law and Order, Saturday Night Live]}
    channel: {descriptions: [station, Television channel], values: [BBC Two, ITV, Channel 4, PBS, ESPN, Film4, CBS, Dave, Discovery, Sky Arts]}
    genre: {descriptions: [category, Kind of programme], values: [documentary, quiz, sitcom, crime, cookery, sports, wildlife, cartoon, soap, sci-fi]}
    broadcast_kind: {descriptions: [item type, What unit of viewing], values: [episode, series, film, special, repeat, highlights, finale, trailer, box set]}
    season: {descriptions: [series number, Which season], list: ordinal}
    air_day: {descriptions: [date, Day it is on], list: date}
    air_time: {descriptions: [time, Time it is on], list: time}
    presenter: {descriptions: [star, Person appearing], values: [David Attenborough, Graham Norton, Mary Berry, Michael Palin, Oprah Winfrey, Stephen Fry, Gordon Ramsay, Olivia Colman, Trevor Noah]}
    padding: {descriptions: [extra time, Extra recording time], list: duration}
    watch_state: {descriptions: [status, Whether it was watched], values: [unwatched, half watched, watched, protected, failed, deleted]}
  templates:
    - "record {programme} {air_day}"
    - "what's on {channel} at {air_time}"
    - "tape any {genre} {broadcast_kind} with {presenter}"
    - "Add {padding} in case it overruns."
    - "{programme} {season} season"
    - "clear out the {watch_state} {genre} stuff"
    - "{channel} {air_day} {air_time}"
    - "did the {programme} {broadcast_kind} record"
    - "is {presenter} on anything {air_day}"
    - "I've got the {season} season {watch_state} somewhere"
    - "rewind {padding}"
    - "two things clash at {air_time}, keep {channel}"
    - how full is the box
    - "Start from the {season} {broadcast_kind}."
    - "{presenter} {genre} on {channel}"
    - "it chopped the end off {programme}, pad it by {padding}"
    - "list {watch_state} recordings"
    - "look for the {broadcast_kind} {programme}"
    - "any good {genre} {air_day} around {air_time}"
    - "when does the {season} season of {programme} begin"
    - "that thing where {presenter} goes to India"
    - "always run {padding} over on {channel}"
    - "play my oldest {watch_state} {broadcast_kind}"
    - skip the ads

hearing_aid_companion:
  slots:
    ear: {descriptions: [side, Which ear], values: [left, right, both, my good, my bad]}
    programme: {descriptions: [preset, Listening programme], values: [Restaurant, Speech in Noise, Music, Outdoors, Lecture Hall, Telecoil, Everyday, In the Car]}
    band: {descriptions: [frequency range, Part of the sound], values: [treble, bass, mids, high notes, low end, consonants]}
    change: {descriptions: [direction, Which way to change], values: [louder, softer, sharper, clearer, fuller, quieter, less tinny]}
    steps: {descriptions: [clicks, How many steps], list: count}
    noise: {descriptions: [unwanted sound, Sound that bothers], values: [wind, clattering plates, whistling, traffic, my own chewing, air conditioning hum, rustling paper, people talking behind me]}
    stream_source: {descriptions: [input, Device to stream from], values: [telly, mobile, tablet, table mic, laptop, landline, remote microphone]}
    talker: {descriptions: [speaker, Who the user wants to hear], list: relative}
    venue: {descriptions: [place, Place where the setting is used], list: venue}
  templates:
    - "{ear} ear {steps} clicks {change}"
    - "{programme} programme"
    - "I can't hear my {talker} over the {noise}"
    - "Use {programme} whenever I'm at {venue}."
    - "stream the {stream_source} to {ear} side"
    - "make the {band} {change}"
    - "{noise} is dreadful in {venue}"
    - "{band} down {steps}"
    - "could the {stream_source} be a bit {change}"
    - "battery in the {ear} aid?"
    - "my {talker} sounds muffled, more {band}"
    - "does {programme} cut out {noise}"
    - I've dropped one and can't find it
    - "meeting my {talker} at {venue}, what do you suggest"
    - "{stream_source} keeps disconnecting from the {ear} one"
    - "Go {steps} steps {change} in {programme}."
    - "save this as {venue}"
    - "less {noise} please"
    - "give my {talker} the {stream_source}"
    - "{ear} {band} {change}"
    - "back off by {steps}, that's too much"
    - how many hours have I worn them
    - "reset {programme} to what the audiologist set"
    - "mute {ear}"

crm_voice_updates:
  slots:
    account: {descriptions: [company, Customer company], list: company}
    contact: {descriptions: [lead, Person at the customer], list: person}
    job_title: {descriptions: [role, Their job], list: occupation}
    owner: {descriptions: [rep, Salesperson responsible], list: first_name}
    stage: {descriptions: [pipeline step, Stage of the deal], values: [prospecting, qualified, proposal, negotiation, closed won, closed lost, discovery, legal review]}
    amount: {descriptions: [deal value, Value of the deal], list: large_money}
    close_date: {descriptions: [expected close, When it should close], list: date}
    activity: {descriptions: [touchpoint, Kind of interaction], values: [call, demo, site visit, email, coffee, webinar, voicemail, trade show chat]}
    record_type: {descriptions: [object, Kind of record], values: [opportunity, lead, quote, case, renewal, task, contract]}
    remark: {descriptions: [note, Note to keep], values: [wants a discount for three years, worried about data migration, budget frozen until spring, also talking to a competitor, loved the reporting, needs sign-off from the board, prefers mornings]}
  templates:
    - "log a {activity} with {contact} at {account}"
    - "move {account} to {stage}"
    - "new {amount} {record_type} closing {close_date}"
    - "Note on {contact}: {remark}"
    - "{owner}'s {stage} deals over {amount}"
    - "who's the {job_title} at {account}"
    - "{account} {record_type} slipped to {close_date}"
    - "hand the {record_type} to {owner}"
    - "just out of the {activity}, {remark}"
    - "met {contact}, {job_title}, add them"
    - "{stage} {amount} {close_date}"
    - "when was {owner}'s last {activity} with {account}"
    - am I going to hit quota
    - "{contact} is now {job_title} so update the card"
    - "Anything still in {stage} after {close_date}?"
    - "put {remark} on the {account} {record_type}"
    - "revise it to {amount}"
    - "set up a {activity} with their {job_title}"
    - "why does {owner} own {account}"
    - "{contact} {activity} went well, {stage} now"
    - "duplicate {record_type} for {contact}, merge"
    - "tell {owner} {remark}"
    - which customers have gone quiet
    - "is the {account} one really worth {amount}"

robot_mower_garden:
  slots:
    lawn: {descriptions: [zone, Part of the garden], values: [front lawn, back garden, orchard, verge, side strip, paddock, play area, bit behind the shed, croquet lawn]}
    cut_height: {descriptions: [blade height, Height of the cut], values: ["30 mm", two inches, "4 cm", "45mm", an inch and a half, "6 centimetres", "25 millimetres"]}
    pattern: {descriptions: [style, Mowing pattern], values: [stripes, checkerboard, diagonal, random, spiral, edges only, diamonds]}
    keep_out: {descriptions: [no-go, Thing to stay away from], values: [pond, trampoline, daffodils, veg patch, paddling pool, wildflower corner, hedgehog house, new turf, swing set]}
    clearance: {descriptions: [margin, Gap to leave], list: length}
    day: {descriptions: [weekday, Day of the week], list: weekday}
    start_time: {descriptions: [from, Start time], list: time}
    end_time: {descriptions: [until, Finish time], list: time}
    frequency: {descriptions: [how often, How often to mow], list: frequency}
  templates:
    - "mow the {lawn} at {cut_height}"
    - "{day} {start_time} to {end_time}"
    - "stay {clearance} away from the {keep_out}"
    - "I'd like {pattern} on the {lawn} for the barbecue."
    - "do the {lawn} {frequency}"
    - "it's wedged under the {keep_out} again"
    - "never before {start_time} on a {day}, the neighbours moan"
    - "be back on the dock by {end_time}"
    - "{lawn} {pattern} {cut_height}"
    - "is {cut_height} too short in a drought"
    - "leave a {clearance} border for the bees"
    - "{frequency} is plenty in autumn"
    - "go home, it's pouring"
    - "Can it finish the {lawn} between {start_time} and {end_time}?"
    - "we've moved the {keep_out} about {clearance}"
    - "change the pattern to {pattern} {frequency}"
    - "skip {day}"
    - "raise the blades to {cut_height} near the {keep_out}"
    - "why was it still out at {end_time}"
    - "it misses {clearance} along the fence"
    - "{frequency} from {start_time} please"
    - do the blades need changing
    - "{pattern} next {day}"
    - "map the {lawn} again"

log_alert_oncall:
  slots:
    service: {descriptions: [application, Service being watched], values: [checkout, search, login, payments gateway, image resizer, notifications, CDN, scheduler, recommendation engine]}
    host: {descriptions: [server, Machine name], values: [web-03, db-primary, cache2, worker-17, lb-east, bastion, queue-a, build01]}
    metric: {descriptions: [signal, What is measured], values: [latency, error rate, CPU, disk usage, memory, queue depth, throughput, p99]}
    level: {descriptions: [severity, Log or alert level], values: [error, warning, critical, debug, info, fatal]}
    phrase: {descriptions: [query, Text to look for in the logs], values: [connection refused, out of memory, token expired, deadlock detected, no such file or directory, timeout, permission denied, too many open files]}
    comparator: {descriptions: [condition, How the value is compared], values: [above, below, over, exceeds, drops under, at least]}
    threshold: {descriptions: [limit, Level that triggers the alert], list: percent}
    window: {descriptions: [duration, Length of time], list: duration}
    responder: {descriptions: [on-call, Person to page], list: person}
    action: {descriptions: [response, What to do with the alert], values: [acknowledge, snooze, resolve, escalate, silence, reopen]}
  templates:
    - "{service} {level} logs last {window}"
    - "page {responder} if {metric} {comparator} {threshold}"
    - "grep {host} for {phrase}"
    - "{action} the {host} alert"
    - "When did {phrase} first show up in {service}?"
    - "{host} {metric} is at {threshold}"
    - "{action} everything {level} for {window}"
    - "graph {service} {metric}"
    - "swap my shift with {responder}"
    - "only fire when it's {comparator} {threshold} for {window}"
    - "loads of {phrase} since the deploy"
    - "did {responder} {action} it"
    - is anything on fire
    - "turn {service} down to {level}"
    - "Which hosts have {metric} {comparator} {threshold}?"
    - "{host} has been unreachable {window}"
    - "count {phrase} by hour"
    - "add {responder} to the {service} rota"
    - "{metric} {comparator} normal on {host}"
    - "why was I woken for a {level}"
    - "false alarm, {action}"
    - "put {service} in maintenance for {window}"
    - "ignore lines containing {phrase}"
    - start a postmortem doc

connected_car_remote:
  slots:
    vehicle: {descriptions: [car name, What the owner calls the car], values: [the Volvo, Bessie, my truck, the Golf, Blue Thunder, work van, the Outback, Mum's Mini, the camper]}
    command: {descriptions: [remote action, What the car should do], values: [lock, unlock, start, honk, flash, locate, immobilise, vent]}
    part: {descriptions: [opening, Part of the car], values: [boot, sunroof, tailgate, bonnet, fuel flap, rear doors, trunk, windows]}
    gauge: {descriptions: [reading, Status figure], values: [fuel level, tyre pressure, oil life, mileage, washer fluid, range, brake wear, AdBlue]}
    wheel: {descriptions: [corner, Which wheel], values: [front left, rear right, front right, back left, spare, nearside rear]}
    driver: {descriptions: [key holder, Person driving], list: first_name}
    speed_limit: {descriptions: [max speed, Highest speed allowed], values: ["60 mph", "100 km/h", seventy, "55", "80 kph", "45 miles an hour", "120"]}
    radius: {descriptions: [geofence, How far it may go], list: distance}
    town: {descriptions: [place, Town], list: city}
    trip_date: {descriptions: [date, Day of a trip], list: past_date}
  templates:
    - "{command} {vehicle}"
    - "did I leave the {part} open on {vehicle}"
    - "{wheel} {gauge}"
    - "Tell me if {driver} goes over {speed_limit}."
    - "alert when it's more than {radius} from {town}"
    - "where did {driver} drive {trip_date}"
    - "{vehicle} {gauge} please"
    - "mark the {town} trip {trip_date} as business"
    - "{command} the {part}, the courier's there"
    - "is the {wheel} tyre going flat"
    - "valet mode, {speed_limit} and {radius} max"
    - "check {gauge} before we set off for {town}"
    - the app says asleep and won't connect
    - "send {driver} a key for {vehicle}"
    - "Why is {vehicle} in {town}?!"
    - "I tried to {command} it {trip_date} and nothing happened"
    - "{driver} {speed_limit} {radius}"
    - "warning light for the {wheel} sensor"
    - "can you close the {part} from here"
    - "who did {speed_limit} {trip_date}"
    - "widen the boundary to {radius}"
    - "kerbed the {wheel} and now the {part} rattles"
    - "can't find it in the car park, {command} it"
    - "{gauge} history"

bean_to_cup_machine:
  slots:
    drink: {descriptions: [beverage, Drink to make], values: [flat white, espresso, cappuccino, americano, latte, hot chocolate, cortado, macchiato, green tea, long black]}
    size: {descriptions: [cup size, Size of the drink], values: [small, large, regular, double, tall, mug-sized, tiny]}
    strength: {descriptions: [intensity, How strong], values: [strong, mild, extra strong, weak, medium, decaf, half caff]}
    milk: {descriptions: [dairy, Kind of milk], values: [oat, skimmed, whole, almond, soy, lactose free, coconut, semi]}
    bean: {descriptions: [coffee, Which beans], values: [Ethiopian Yirgacheffe, House Blend, Monsoon Malabar, Kenya AA, French Roast, Colombian Supremo, Heart of Darkness, Sumatra]}
    quantity: {descriptions: [cups, Number of drinks], list: count}
    profile: {descriptions: [user, Whose saved drink], list: first_name}
    brew_at: {descriptions: [time, When to make it], list: moment}
    maintenance: {descriptions: [care task, Upkeep task], values: [descale, rinse, backflush, degrease, purge, deep clean]}
  templates:
    - "{quantity} {size} {milk} {drink}"
    - "make {profile}'s usual {brew_at}"
    - "a {strength} {drink} with the {bean}"
    - "When do I next need to {maintenance}?"
    - "{profile} takes {milk} milk now"
    - "have a {size} {drink} waiting {brew_at}"
    - "just filled the hopper with {bean}"
    - "that was like dishwater, go {strength}"
    - "{maintenance} it {brew_at} when nobody's about"
    - "enough beans for {quantity} more?"
    - "save {size} {strength} {drink} for {profile}"
    - "{milk} won't froth properly"
    - drip tray says full but it isn't
    - "what grind suits {bean}"
    - "Visitors! {quantity} coffees, all {strength}."
    - "how do I {maintenance} the milk pipe"
    - "same again but {size}"
    - "{bean} {drink} please"
    - "cut {profile} off after {quantity} cups lol"
    - "warm up {brew_at}"
    - "can you do a {drink} with {milk}"
    - "stop nagging me to {maintenance}"
    - "reorder {bean}"
    - hotter next time

word_processor_dictation:
  slots:
    old_text: {descriptions: [find, Words to be replaced], values: [colour, the client, Mr Harris, in order to, utilise, last quarter, very unique, ASAP, per cent]}
    new_text: {descriptions: [replacement, Words to put in], values: [color, the customer, Dr Harris, so as to, use, this quarter, unusual, as soon as possible, percent]}
    text_unit: {descriptions: [span, Piece of text], values: [word, sentence, paragraph, line, heading, page, section, bullet]}
    selector: {descriptions: [which, Which piece], values: [this, the last, the next, every, the previous, the first, that]}
    format: {descriptions: [style, Formatting to apply], values: [bold, italic, underlined, all caps, centred, struck through, justified, superscript]}
    insert_kind: {descriptions: [element, Thing to insert], values: [footnote, page break, table of contents, citation, comment, signature block, hyperlink, watermark]}
    template: {descriptions: [layout, Document template], values: [Cover Letter, Meeting Minutes, Modern CV, Letter of Complaint, Lab Report, Newsletter, Statement of Work, Press Release]}
    language: {descriptions: [proofing, Language for spelling], list: language}
    reviewer: {descriptions: [editor, Person who made changes], list: person}
    word_limit: {descriptions: [length, Number of words], list: large_count}
  templates:
    - "replace {old_text} with {new_text}"
    - "make {selector} {text_unit} {format}"
    - "insert a {insert_kind} after {selector} {text_unit}"
    - "New document from the {template} template."
    - "accept all of {reviewer}'s changes"
    - "get this under {word_limit} words"
    - "spellcheck in {language}"
    - "I said {new_text}, not {old_text}"
    - "how many times have I written {old_text}"
    - "put {new_text} in {format}"
    - "what did {reviewer} do to {selector} {text_unit}"
    - "is there a {language} {template}"
    - scratch that
    - "the {insert_kind} has jumped to the wrong {text_unit}"
    - "Is {word_limit} words too long for a {template}?"
    - "wherever it says {old_text} it should be {new_text}"
    - "translate {selector} {text_unit} to {language}"
    - "remove the {insert_kind} {reviewer} added"
    - "why's everything gone {format}"
    - "pad it out to {word_limit}"
    - "send {reviewer} the {language} version"
    - "{format} {insert_kind} here"
    - "{template} {word_limit} words, draft it for me"
    - read it back

bottling_line_hmi:
  slots:
    line: {descriptions: [production line, Which line], values: [line 1, the can line, PET 2, glass line, line four, keg plant, the pilot line, L6]}
    station: {descriptions: [machine, Machine on the line], values: [filler, capper, labeller, palletiser, rinser, shrink wrapper, pasteuriser, date coder, depalletiser]}
    product: {descriptions: [sku, What is being packed], values: [cloudy lemonade, sparkling water, pale ale, cola zero, apple juice, iced tea, tonic, ginger beer, cold brew]}
    next_product: {descriptions: [changeover to, What runs next], values: [orangeade, still water, lager, cherry cola, mango smoothie, root beer, soda water, dry cider]}
    pack_size: {descriptions: [format, Container size], values: ["330 ml", "2 litre", "12 oz", "500ml", "750 ml", one litre, "16 ounce", "250"]}
    speed: {descriptions: [rate, Units per hour], list: large_count}
    batch: {descriptions: [lot, Batch code], list: code}
    stop_reason: {descriptions: [downtime cause, Why it stopped], values: [fallen bottles, low fill, skewed labels, cap shortage, glue too cold, a guard door left open, foaming, waiting for syrup]}
    downtime: {descriptions: [duration, How long it was stopped], list: duration}
    kpi: {descriptions: [metric, Performance figure], values: [OEE, reject rate, yield, uptime, giveaway, case count]}
  templates:
    - "{line} {station} down {downtime} for {stop_reason}"
    - "changeover from {product} to {next_product}"
    - "run {pack_size} {product} at {speed} an hour"
    - "What's the {kpi} on {line}?"
    - "hold batch {batch}, {stop_reason}"
    - "the {station} can't keep up at {speed}"
    - "{next_product} is up next in {pack_size}"
    - "{batch} {kpi}"
    - "do we need a full wash between {product} and {next_product}"
    - "lost {downtime} on the {station}"
    - "ramp {line} to {speed}"
    - "print pallet tickets for {batch}"
    - call maintenance
    - "{stop_reason} again, only on the {pack_size}"
    - "Bring {next_product} forward by {downtime}."
    - "{product} {pack_size} {kpi} this shift"
    - "set the {station} up for {pack_size}"
    - "which line packed lot {batch}"
    - "book that {downtime} as {stop_reason}"
    - "is the tank ready for {next_product}"
    - "does {kpi} suffer above {speed}"
    - "how much {product} is left to run on {line}"
    - "reset the {station}"
    - "release {batch} to the warehouse"

item_finder_tags:
  slots:
    item: {descriptions: [belonging, Thing with a tag on], values: [keys, wallet, backpack, bike, suitcase, earbuds, umbrella, passport holder, camera bag, glasses case]}
    owner: {descriptions: [whose, Whose thing it is], values: [my, our, his, her, Grandad's, the kids', my wife's, their]}
    action: {descriptions: [command, What to do], values: [ring, locate, track, ping, light up, unpair]}
    place: {descriptions: [safe location, Place where it may be left], list: venue}
    city: {descriptions: [last seen, City where it was], list: city}
    last_seen: {descriptions: [date, When it was last seen], list: past_date}
    phone: {descriptions: [contact number, Number for a finder to call], list: phone}
    reward: {descriptions: [offer, Reward offered], list: money}
    friend: {descriptions: [share with, Person who can also see it], list: first_name}
  templates:
    - "{action} {owner} {item}"
    - "did I leave the {item} at {place}"
    - "mark it lost and show {phone}"
    - "Offer {reward} for {owner} {item}."
    - "why is {owner} {item} in {city}"
    - "where was the {item} {last_seen}"
    - "let {friend} {action} it too"
    - "don't warn me about things left at {place}"
    - "lost in {city} {last_seen}, {reward} reward, call {phone}"
    - "{friend} borrowed the {item}, stop the alerts"
    - "it's under the sofa somewhere, {action} it again"
    - "last ping was {place} {last_seen}"
    - there's an unknown tag following me
    - "change the callback number to {phone}"
    - "Has {owner} {item} landed in {city} yet?"
    - "up the reward to {reward}"
    - "use {friend}'s number {phone}"
    - "{item} {place} {city}"
    - "can't {action} anything since {last_seen}"
    - "found it! cancel the {reward}"
    - "take {friend} off {owner} {item}"
    - "name this new tag {item}"
    - which battery does it take
    - directions to it

pool_spa_controller:
  slots:
    body: {descriptions: [water feature, Which body of water], values: [pool, hot tub, spa, plunge pool, swim spa, lap pool, kids' pool]}
    equipment: {descriptions: [device, Pool equipment], values: [pump, heater, jets, cover, waterfall, salt cell, cleaner, blower, skimmer]}
    temperature: {descriptions: [target, Water temperature], values: ["28 degrees", "102", "38 C", "84 F", thirty, "104 degrees", "26", ninety eight]}
    reading: {descriptions: [chemistry, What is tested], values: [pH, free chlorine, alkalinity, salinity, hardness, ORP, stabiliser]}
    chemical: {descriptions: [product, What is added], values: [shock, muriatic acid, soda ash, algaecide, bromine, clarifier, baking soda, pool salt]}
    dose: {descriptions: [amount, How much is added], values: ["2", half a, "500", three, "1.5", "250", ten]}
    dose_unit: {descriptions: [unit, Unit of the dose], values: [cups, grams, pounds, litres, tablets, ml, ounces]}
    runtime: {descriptions: [duration, How long to run], list: duration}
    ready_at: {descriptions: [when, When it should be ready], list: moment}
    appearance: {descriptions: [water state, How the water looks], values: [cloudy, green, foamy, milky, a bit slimy, rusty brown, full of leaves, crystal clear]}
  templates:
    - "heat the {body} to {temperature} {ready_at}"
    - "{equipment} on for {runtime}"
    - "added {dose} {dose_unit} {chemical}"
    - "The {body} has gone {appearance}."
    - "how much {chemical} to fix the {reading}"
    - "{body} {reading}?"
    - "can we swim {runtime} after {chemical}"
    - "is {dose} {dose_unit} too much for the {body}"
    - "start the {equipment} {ready_at}"
    - "water's {appearance} even though {reading} is fine"
    - "hold {temperature} for {runtime}"
    - "{body} {equipment} is making a grinding noise"
    - winterise everything
    - "will {chemical} help if it's {appearance}"
    - "What does it cost to keep it at {temperature}?"
    - "remind me to retest {reading} {ready_at}"
    - "dose {dose} {dose_unit} and run the {equipment} {runtime}"
    - "guests are coming {ready_at} and it's {appearance}"
    - "{body} {temperature}"
    - "we've only {dose} {dose_unit} of {chemical} left"
    - "graph the {reading}"
    - "lock the {equipment} so the kids can't touch it"
    - "time to backwash?"
    - "why is the {equipment} running at night"

screen_reader_settings:
  slots:
    voice: {descriptions: [speaker, Name of the synthetic voice], values: [Samantha, Daniel, Karen, Eloquence Reed, Moira, Alex, Zira, Rishi, Fiona]}
    accent: {descriptions: [locale, Accent of the voice], list: nationality}
    rate: {descriptions: [speed, Speaking rate], list: percent}
    element: {descriptions: [control type, Kind of thing on screen], values: [heading, link, button, table, form field, landmark, image, checkbox, list]}
    direction: {descriptions: [move, Which one to go to], values: [next, previous, first, last, nearest, top]}
    feature: {descriptions: [aid, Accessibility feature], values: [magnifier, braille display, colour inversion, live captions, switch control, sticky keys, mono audio, large cursor]}
    state: {descriptions: [on or off, Whether to switch it on or off], values: ["on", "off", enable, disable, toggle]}
    gesture: {descriptions: [shortcut, Gesture that triggers it], values: [triple click, two finger tap, swipe up, long press, shake, double tap on the back, three finger swipe]}
    app: {descriptions: [application, App concerned], list: app}
    verbosity: {descriptions: [detail, How much is spoken], values: [brief, verbose, minimal, full, terse, chatty]}
  templates:
    - "{direction} {element}"
    - "{feature} {state}"
    - "use {voice} at {rate}"
    - "Is there a {accent} voice?"
    - "make {gesture} open the {feature}"
    - "in {app} keep it {verbosity}"
    - "there's an unlabelled {element} in {app}"
    - "{accent} {voice} please"
    - "slow down to {rate} for {app}"
    - "{gesture} should jump to the {direction} {element}"
    - "{state} {feature} when I launch {app}"
    - "{verbosity} punctuation"
    - where am I
    - "{voice} mispronounces my name"
    - "Read the {direction} {element}, {verbosity} detail."
    - "I keep doing {gesture} by accident, turn it {state}"
    - "download the {accent} one, I'm tired of {voice}"
    - "can't follow a {accent} accent at {rate}"
    - "does the {feature} work with {app}"
    - "hints {state}"
    - "what does {gesture} do"
    - "{verbosity} mode {rate}"
    - "activate the {direction} {element}"
    - stop talking

desk_room_booking_panel:
  slots:
    resource_kind: {descriptions: [space type, Kind of space to book], values: [desk, meeting room, phone booth, locker, parking bay, pod, training room, studio]}
    resource_name: {descriptions: [room name, Name of the space], values: [Everest, The Fishbowl, Ada Lovelace, "4.12", Room of Requirement, Kilimanjaro, Blue Lagoon, D-117, The Snug, Turing]}
    office: {descriptions: [site, City of the office], list: city}
    floor: {descriptions: [level, Which floor], list: ordinal}
    capacity: {descriptions: [seats, Number of people], list: count}
    amenity: {descriptions: [equipment, What it must have], values: [whiteboard, dual monitors, standing desk riser, video kit, natural light, projector, step-free access, docking station]}
    date: {descriptions: [day, Day of the booking], list: date}
    start: {descriptions: [from, Start time], list: time}
    end: {descriptions: [to, End time], list: time}
    colleague: {descriptions: [near, Colleague concerned], list: first_name}
    proximity: {descriptions: [relative location, Where relative to them], values: [next to, near, opposite, away from, close to, behind]}
  templates:
    - "{resource_kind} for {capacity} {date} {start} to {end}"
    - "is {resource_name} free at {start}"
    - "get me a {resource_kind} {proximity} {colleague}"
    - "Anything on the {floor} floor with {amenity}?"
    - "I'm visiting {office} {date} and need a {resource_kind}"
    - "keep {resource_name} until {end}"
    - "does the {resource_name} {resource_kind} seat {capacity}"
    - "{office} {floor} floor map"
    - "where's {colleague} sitting {date}"
    - "somewhere {proximity} the kitchen please"
    - "the {amenity} in {resource_name} is broken"
    - "{capacity} people {amenity} {office}"
    - check me in
    - "nobody's in {resource_name}, can I have it till {end}"
    - "Book {colleague} in too, {proximity} me."
    - "shift my {resource_kind} to {start}"
    - "how busy is {office} on {date}"
    - "not the {floor} floor, it's too noisy"
    - "{start}-{end} {resource_name}"
    - "we're {capacity} now so need something bigger on the {floor}"
    - "release {resource_name}, {colleague} cancelled"
    - "{amenity} {proximity} the lifts"
    - my badge won't open the door
    - "make that {resource_kind} my favourite"

password_vault_helper:
  slots:
    site: {descriptions: [login for, Service the login is for], list: app}
    company: {descriptions: [provider, Firm the account is with], list: company}
    entry_type: {descriptions: [item kind, Kind of vault item], values: [password, passkey, secure note, card, licence key, recovery code, identity, SSH key]}
    vault: {descriptions: [folder, Name of the vault], values: [Personal, Work, Family Shared, Old Job, Bills and Banking, Side Project, Travel, Emergency Kit]}
    username: {descriptions: [account email, Email used to sign in], list: email}
    length: {descriptions: [characters, Number of characters], values: ["12", "16", twenty, "24", "32", eight, "64", fourteen]}
    charset: {descriptions: [include, Kind of characters], values: [symbols, digits, capitals, hyphens, whole words, lowercase letters]}
    health: {descriptions: [audit flag, Weakness found], values: [weak, reused, breached, old, duplicate, expiring, compromised]}
    trustee: {descriptions: [share with, Relative to share with], list: relative}
    expiry: {descriptions: [link lifetime, How long a share lasts], list: duration}
  templates:
    - "fill my {site} {entry_type}"
    - "generate {length} characters with {charset}"
    - "any {health} ones in {vault}"
    - "Share the {company} {entry_type} with my {trustee} for {expiry}."
    - "save this as {username} for {site}"
    - "{company} won't accept {charset}"
    - "move {site} to the {vault} vault"
    - "which accounts use {username}"
    - "{site} is flagged {health}, make a new {length} long one"
    - "lock after {expiry}"
    - "add my {trustee} to {vault}"
    - "{health} {entry_type} report"
    - autofill isn't popping up
    - "max is {length} on the {company} site"
    - "Change the username to {username}."
    - "no {charset} please, I have to type it on the telly"
    - "{vault} {entry_type} list"
    - "make my {trustee} the emergency contact with a {expiry} wait"
    - "is {username} in any {health} logins"
    - "I closed my {company} account so bin it"
    - "{length} {charset}"
    - "clear the clipboard after {expiry}"
    - "my {trustee} forgot our {site} login"
    - print the recovery sheet

aquarium_reef_controller:
  slots:
    tank: {descriptions: [aquarium, Which tank], values: [main reef, the nano, quarantine, frag tank, shrimp cube, sump, office tank, the big Juwel]}
    livestock: {descriptions: [species, Animal or coral kept], values: [clownfish, neon tetras, cherry shrimp, acropora, discus, corydoras, hammer coral, betta, yellow tang, snails]}
    parameter: {descriptions: [test, Water measurement], values: [nitrate, calcium, salinity, phosphate, KH, magnesium, ammonia, pH]}
    value: {descriptions: [reading, Measured number], values: ["8.2", "420", "0.03", "1.025", ten, "35", "7", "1350", "0.25"]}
    value_unit: {descriptions: [unit, Unit of the reading], values: [ppm, dKH, mg per litre, ppt, ppb]}
    gear: {descriptions: [equipment, Piece of kit], values: [skimmer, return pump, wavemaker, doser, chiller, UV, auto feeder, top-off]}
    channel: {descriptions: [light colour, Colour channel of the lamp], values: [royal blue, violet, cool white, red, green, moonlight, amber]}
    intensity: {descriptions: [level, Power level], list: percent}
    pause: {descriptions: [duration, How long], list: duration}
  templates:
    - "log {parameter} {value} {value_unit}"
    - "{gear} off for {pause}"
    - "{tank} {channel} {intensity}"
    - "Is {value} {value_unit} safe for {livestock}?"
    - "the {livestock} in {tank} look unhappy"
    - "ramp the {channel} up over {pause}"
    - "{tank} {parameter} trend"
    - "run the {gear} at {intensity} overnight"
    - "alert when {parameter} passes {value}"
    - "moved the {livestock} to {tank} for {pause}"
    - "do {livestock} like more {channel}"
    - "{gear} is overflowing"
    - feed mode
    - "show {parameter} in {value_unit}"
    - "Algae everywhere, cut the lights to {intensity}."
    - "{tank} tested at {value} {value_unit}"
    - "when did I last clean the {gear}"
    - "{channel} only for photos"
    - "did a {intensity} water change on {tank}"
    - "we're away {pause}, will the {livestock} cope"
    - "why's {parameter} swinging when the {gear} runs"
    - "target {value}"
    - calibrate the probe
    - "add a pair of {livestock}"

lorry_telematics_dispatch:
  slots:
    vehicle: {descriptions: [unit, Which vehicle], values: [truck 14, the Scania, van 208, unit 55, the Sprinter, tractor 9, reefer 3, the Volvo FH]}
    driver: {descriptions: [operator, Who is driving], list: person}
    trailer: {descriptions: [trailer type, Kind of trailer], values: [curtainsider, flatbed, tanker, box, low loader, tipper, double deck, skeletal]}
    origin: {descriptions: [from, Town it leaves], list: city}
    destination: {descriptions: [to, Town it goes to], list: city}
    state: {descriptions: [region, State or province], list: region}
    event: {descriptions: [incident, Driving event], values: [harsh braking, speeding, idling, tailgating, lane drift, seatbelt off, missed break, sharp cornering]}
    distance: {descriptions: [radius, How far], list: distance}
    hours_left: {descriptions: [drive time, Driving time remaining], list: duration}
    period: {descriptions: [range, Time span], list: period}
  templates:
    - "where's {vehicle}"
    - "{driver} {event} {period}"
    - "any empty {trailer} within {distance} of {origin}"
    - "Can {driver} do {origin} to {destination} on {hours_left}?"
    - "miles in {state} {period} for the fuel tax"
    - "{vehicle} eta {destination}"
    - "who's worst for {event}"
    - "hook the {trailer} to {vehicle} in {origin}"
    - "warn me when anyone's down to {hours_left}"
    - "{vehicle} broke down {distance} outside {destination} {state}"
    - "dashcam clip of the {event} on {vehicle}"
    - "do we need a permit for a {trailer} in {state}"
    - download the tachos
    - "{origin} {destination} {trailer} backload"
    - "Tell {driver} to park up in {hours_left}."
    - "why did {vehicle} go {distance} off route"
    - "diesel spend {period}"
    - "has {driver} crossed into {state}"
    - "coach {driver} on {event}"
    - "text the customer when we're {distance} from {destination}"
    - "still loading in {origin} with only {hours_left}"
    - "{trailer} utilisation {period}"
    - whose licence is up for renewal
    - "put {driver} in {vehicle}"

photo_editor_commands:
  slots:
    adjustment: {descriptions: [slider, What to adjust], values: [exposure, saturation, contrast, shadows, warmth, grain, clarity, vignette, highlights]}
    amount: {descriptions: [strength, By how much], list: percent}
    direction: {descriptions: [change, Up or down], values: [increase, reduce, boost, lower, lift, drop]}
    region: {descriptions: [area, Part of the picture], values: [sky, background, face, foreground, left edge, water, hair, corners]}
    unwanted: {descriptions: [remove, Thing to take out], values: [power lines, man in the red hat, lamp post, parked cars, glare on her glasses, wheelie bin, photobomber, date stamp, crumbs]}
    filter: {descriptions: [look, Named look], values: [Golden Hour, Noir, Faded Film, Teal and Orange, Sepia, Portra 400, Dramatic Cool, Matte]}
    aspect: {descriptions: [crop ratio, Shape of the crop], values: [square, "16:9", "4 by 5", portrait, widescreen, "3:2", passport]}
    colour: {descriptions: [tint, Colour to apply], list: colour}
    format: {descriptions: [file type, Export format], values: [JPEG, PNG, TIFF, WebP, HEIC, raw, GIF]}
  templates:
    - "{direction} {adjustment} {amount}"
    - "get rid of the {unwanted}"
    - "crop {aspect} and export {format}"
    - "Make the {region} {colour}."
    - "{filter} at {amount}"
    - "{direction} the {adjustment} on just the {region}"
    - "can you lose the {unwanted} in the {region}"
    - "a {colour} border, {aspect}"
    - "copy {filter} to the whole shoot"
    - "does {format} keep transparency"
    - "{region} {adjustment} looks overdone"
    - "crop to {aspect} so the {unwanted} won't show"
    - before and after
    - "{filter} but less {colour}"
    - "Blur the {region} by {amount}."
    - "save a {format} copy at {amount} quality"
    - "there's a smudge where you took out the {unwanted}"
    - "{direction} {adjustment} a smidge"
    - "try {filter}"
    - "{aspect} {format} for the print shop"
    - "skin has a {colour} cast"
    - "reset {adjustment}"
    - straighten the horizon
    - "{direction} it another {amount}"

care_home_pendant_hub:
  slots:
    resident: {descriptions: [wearer, Person wearing the device], list: person}
    relation: {descriptions: [next of kin, Relative to contact], list: relative}
    carer: {descriptions: [staff, Carer's name], list: first_name}
    sensor: {descriptions: [device, Monitoring device], values: [pendant, bed mat, door contact, wristband, pill dispenser, chair pad, kettle plug, pull cord]}
    event: {descriptions: [alert type, What was detected], values: [fall, wandering, missed dose, no movement, low battery, night waking, button press]}
    room: {descriptions: [location, Room concerned], list: room}
    phone: {descriptions: [number, Number to call], list: phone}
    check_time: {descriptions: [check-in, Time of the check], list: time}
    inactivity: {descriptions: [threshold, How long before raising an alert], list: duration}
    date: {descriptions: [day, Day in the log], list: past_date}
  templates:
    - "any {event} alerts for {resident} {date}"
    - "ring my {relation} on {phone} if there's a {event}"
    - "{room} {sensor} offline"
    - "Ask {carer} to look in at {check_time}."
    - "raise it after {inactivity} in the {room}"
    - "{resident} has taken the {sensor} off again"
    - "did {carer} visit {date}"
    - "{carer}'s new number is {phone}"
    - "was my {relation} up by {check_time}"
    - "the {event} {date} was a false alarm"
    - "{resident} {sensor} test"
    - "{inactivity} is too short, she naps"
    - "I'm alright, I pressed it by mistake"
    - "try {carer} first, then my {relation}"
    - "How long was {resident} in the {room} {date}?"
    - "daily call to {phone} at {check_time}"
    - "fit a {sensor} in the {room}"
    - "{event} {resident} {room}"
    - "nothing from the {sensor} for {inactivity}"
    - "take {phone} off the responder list"
    - "let my {relation} see the weekly summary"
    - "it took {carer} {inactivity} to answer"
    - "say good morning at {check_time}"
    - is it waterproof

survey_form_builder:
  slots:
    form: {descriptions: [survey name, Name of the form], values: [Staff Pulse, How Did We Do, Summer Party RSVP, Exit Interview, Volunteer Sign Up, Course Feedback, Request for Leave, Beta Waitlist]}
    field_type: {descriptions: [question kind, Kind of question], values: [dropdown, checkbox, star rating, short answer, date picker, slider, file upload, multiple choice]}
    question: {descriptions: [prompt, Wording of a question], values: [how did you hear about us, any dietary needs, what could we do better, which session did you attend, would you recommend us, your shirt size, when can you start]}
    position: {descriptions: [index, Which question by order], list: ordinal}
    constraint: {descriptions: [rule, Rule on the answer], values: [required, optional, hidden, anonymous, numeric only, randomised]}
    min_value: {descriptions: [lowest, Bottom of the scale], values: ["0", "1", zero, one, "18", minus five]}
    max_value: {descriptions: [highest, Top of the scale], values: ["5", "10", seven, "100", ten, "99"]}
    closes: {descriptions: [deadline, When it stops taking answers], list: date}
    notify: {descriptions: [email, Address to notify], list: email}
    response_cap: {descriptions: [quota, Most responses allowed], list: large_count}
  templates:
    - "add a {constraint} {field_type} asking {question}"
    - "scale from {min_value} to {max_value}"
    - "close {form} {closes} or at {response_cap} replies"
    - "Send new answers to {notify}."
    - "make the {position} question {constraint}"
    - "{field_type} {min_value} {max_value}"
    - "what did people put for {question}"
    - "have we got {response_cap} on {form} yet"
    - "turn the {position} one into a {field_type}"
    - "{notify} should get the {form} results {closes}"
    - "don't accept anything under {min_value}"
    - "move {question} up to {position}"
    - preview on mobile
    - "label {max_value} as excellent and {min_value} as awful"
    - "Is {form} really {constraint}?"
    - "limit {response_cap}"
    - "remove {notify}, she's left"
    - "reopen it until {closes}"
    - "if they pick {max_value} skip the {position} page"
    - "reword it to {question}"
    - "duplicate {form} and give it to {notify}"
    - "the {field_type} shouldn't be {constraint}"
    - "we need {response_cap} before {closes}"
    - make a QR code for it

boat_helm_autopilot:
  slots:
    waypoint: {descriptions: [mark, Place to steer for], values: [Needles Fairway, Block Island, the fuel dock, Point of Ayre, Catalina, home mooring, Old Harry, Smugglers Cove, Isle of May]}
    heading: {descriptions: [course, Compass course], values: ["270", zero four five, "180", "315 degrees", one two zero, "090", due north]}
    side: {descriptions: [turn, Which way to turn], values: [port, starboard, windward, leeward]}
    speed: {descriptions: [knots, Speed number], values: ["5", six, "7.5", "12", eighteen, "3", "22"]}
    instrument: {descriptions: [readout, Reading wanted], values: [depth, apparent wind, speed over ground, barometer, engine temperature, battery voltage, cross track error, tide height]}
    system: {descriptions: [equipment, Equipment aboard], values: [bilge pump, anchor light, windlass, radar, watermaker, bow thruster, AIS, inverter]}
    vessel_type: {descriptions: [traffic, Kind of other vessel], values: [tanker, ferry, trawler, yacht, tug, cruise ship, dinghy, container ship]}
    range: {descriptions: [distance, Distance at sea], values: [half a mile, "2 nautical miles", "30 metres", five cables, "100 feet", "12 nm", three miles]}
    arrival: {descriptions: [eta, Time to arrive], list: time}
  templates:
    - "steer {heading} at {speed} knots"
    - "take us to {waypoint}"
    - "what's that {vessel_type} {range} off to {side}"
    - "Can we make {waypoint} by {arrival} at {speed} knots?"
    - "{instrument} please"
    - "come {side} to {heading}"
    - "{system} on until {arrival}"
    - "alarm if any {vessel_type} gets inside {range}"
    - "{instrument} at {waypoint} around {arrival}"
    - "why does the {system} keep cycling"
    - "stay {range} off {waypoint}"
    - "hold {heading}, we'll pass behind the {vessel_type}"
    - man overboard
    - "leave {waypoint} to {side}"
    - "Put {instrument} on the big display."
    - "fuel burn at {speed} knots"
    - "{system} range {range}"
    - "is the {vessel_type} on our {side} bow closing"
    - "{heading} {speed} knots"
    - "wake me at {arrival} for my watch"
    - "log the {instrument} hourly"
    - "test the {system} before we cast off"
    - "standby, I have the helm"
    - "does {heading} clear {waypoint}"

expense_receipt_scanner:
  slots:
    merchant: {descriptions: [vendor, Where the money was spent], list: venue}
    amount: {descriptions: [total, How much], list: money}
    currency: {descriptions: [paid in, Currency of the receipt], list: currency}
    category: {descriptions: [expense type, Kind of expense], values: [meals, taxi, lodging, stationery, client entertainment, parking, software, training, postage]}
    spent_on: {descriptions: [date, When it was spent], list: past_date}
    payment: {descriptions: [method, How it was paid], list: payment}
    client: {descriptions: [bill to, Client to recharge], list: company}
    report: {descriptions: [claim name, Name of the expense claim], values: [Berlin Trip, March Bits and Bobs, Trade Show, Q4 Travel, Team Day Out, Visit to the Plant, Home Office, Roadshow West]}
    status: {descriptions: [state, State of the claim], values: [draft, submitted, approved, rejected, reimbursed, overdue]}
    approver: {descriptions: [manager, Who signs it off], list: person}
  templates:
    - "{amount} {merchant} {spent_on}"
    - "that receipt is {category}, bill it to {client}"
    - "send {report} to {approver}"
    - "It read the total wrong, should be {amount}."
    - "paid in {currency} by {payment}"
    - "why's {report} still {status}"
    - "lost the receipt for {merchant}, about {amount}"
    - "{status} {category} claims"
    - "what rate did you use for {currency} {spent_on}"
    - "put the {merchant} one in {report}"
    - "has {approver} looked at the {client} expenses"
    - "is {amount} over the {category} limit"
    - scan another
    - "match it to the {payment} charge from {spent_on}"
    - "{approver} marked it {status} with no reason!"
    - "Total {client} {category} in {currency}."
    - "took {client} to {merchant} {spent_on}"
    - "anything {status} that I paid with {payment}"
    - "start a claim named {report}"
    - "reimburse me in {currency}"
    - "{approver} is away, who else can sign"
    - "{category} {amount} {payment}"
    - when do I get my money
    - "split the {merchant} bill with a colleague"

home_automation_rules:
  slots:
    trigger_device: {descriptions: [sensor, Device that starts the rule], values: [motion sensor, doorbell, leak detector, smoke alarm, window contact, button, mailbox sensor, presence sensor]}
    trigger_room: {descriptions: [where detected, Room where it is detected], list: room}
    target_device: {descriptions: [actuator, Device that is controlled], values: [fan, lamp, plug, siren, water valve, heater, radio, kettle, dehumidifier]}
    target_room: {descriptions: [where acted, Room where something happens], list: room}
    desired_state: {descriptions: [action, What should happen to it], values: ["on", "off", toggle, open, closed, flash, dim]}
    routine: {descriptions: [automation name, Name of the automation], values: [Good Morning, Leaving the House, Bath Time, Nobody Home, Welcome Back, Lights Out, Pretend We're In, Cat Mode]}
    member: {descriptions: [person, Household member], list: first_name}
    presence: {descriptions: [arrival state, Where that person is], values: [arrives, leaves, is home, is away, gets close, is asleep]}
    delay: {descriptions: [wait, Time to wait], list: duration}
    protocol: {descriptions: [radio, How the device connects], values: [Zigbee, Matter, Z-Wave, Thread, wifi, Bluetooth]}
  templates:
    - "when the {trigger_room} {trigger_device} fires, {target_room} {target_device} {desired_state}"
    - "run {routine} when {member} {presence}"
    - "wait {delay} then {target_device} {desired_state}"
    - "Pair a new {protocol} {trigger_device} in the {trigger_room}."
    - "why didn't {routine} run"
    - "only if {member} {presence}"
    - "no movement in the {trigger_room} for {delay} should kill the {target_device}"
    - "add the {target_room} {target_device} to {routine}"
    - "is the {target_device} {protocol}?"
    - "the dog keeps setting off the {trigger_room} {trigger_device}"
    - "{target_room} {desired_state} once {member} {presence}"
    - "disable {routine} for {delay}"
    - back up the hub
    - "half my {protocol} things are unavailable"
    - "What turned the {target_room} {target_device} {desired_state}?"
    - "link the {trigger_device} to {routine}"
    - "tell me if it triggers while {member} {presence}"
    - "mirror the {trigger_room} switch to the {target_room}"
    - "{trigger_device} battery"
    - "{delay} is too long, shorten it"
    - "let {member} edit {routine}"
    - "{protocol} signal in the {target_room}"
    - "everything {desired_state}"
    - list rules that never fire

vineyard_sensor_scout:
  slots:
    block: {descriptions: [parcel, Vineyard block], values: [Hillside, block 9, Old Vines, Clos de la Tour, River Terrace, the home block, Windy Ridge, lower east]}
    variety: {descriptions: [grape, Grape variety], values: [Pinot Noir, Chardonnay, Syrah, Riesling, Cabernet Franc, Tempranillo, Sauvignon Blanc, Zinfandel, Gamay]}
    row: {descriptions: [row number, Row of vines], values: ["4", "17", twenty two, "63", "8", "101", thirty, "45"]}
    measure: {descriptions: [metric, What is measured], values: [Brix, acidity, bunch weight, leaf wetness, degree days, vigour, berry size, water stress]}
    phase: {descriptions: [growth stage, Stage of the season], values: [bud break, flowering, fruit set, veraison, harvest, dormancy, leaf fall]}
    threat: {descriptions: [issue, "Pest, disease or damage"], values: [downy mildew, frost damage, leafroll, bird pecking, sunburn, mealybug, a broken trellis wire, bunch rot]}
    job: {descriptions: [task, Work to be done], values: [pruning, leaf plucking, netting, picking, shoot thinning, spraying, tying down]}
    crew_size: {descriptions: [workers, Number of workers], list: count}
    vintage: {descriptions: [year, Year of the crop], list: year}
    date: {descriptions: [day, Planned day], list: date}
  templates:
    - "{block} {variety} {measure}"
    - "{threat} in row {row}"
    - "need {crew_size} people for {job} {date}"
    - "When did the {variety} reach {phase} in {vintage}?"
    - "flag {block} row {row} for {job}"
    - "{measure} at {phase} compared with {vintage}"
    - "risk of {threat} {date}"
    - "we finished {job} up to row {row}"
    - "{variety} is at {phase} in {block}"
    - "{vintage} {variety} tonnage"
    - "can {crew_size} get through {block} in a day"
    - "was {threat} this bad in {vintage}"
    - start the wind machines
    - "will the {measure} be there by {date}"
    - "Is {job} ok during {phase}?"
    - "send {crew_size} over to row {row}"
    - "map {threat} across {block}"
    - "push {variety} {job} to {date}"
    - "sampled row {row}, {measure} looks low"
    - "predicted {phase} for {block}"
    - "only {crew_size} turned up"
    - which weather station is offline
    - "{vintage} spray diary"
    - "photo of {threat} on the {variety}"

game_console_assistant:
  slots:
    game: {descriptions: [title, Name of the game], values: [Elden Ring, Mario Kart 8, The Last of Us, Stardew Valley, Call of Duty, Sea of Thieves, Forza Horizon 5, Minecraft, Ghost of Tsushima, It Takes Two]}
    friend: {descriptions: [gamertag, Friend's online name], values: [xXShadowXx, TacoKnight, pixelpip, NoobMaster88, LadyLag, sir_respawn, MoonMoth, Grumble42]}
    content: {descriptions: [item type, Kind of content], values: [save, DLC, update, demo, screenshot, clip, trophy, mod, season pass]}
    action: {descriptions: [command, What to do], values: [launch, install, delete, quit, resume, preload, upload]}
    storage: {descriptions: [drive, Where it is stored], values: [internal drive, SD card, external SSD, cloud, expansion card, USB stick]}
    online_status: {descriptions: [presence, Status shown to friends], values: [offline, busy, invisible, online, away]}
    clip_length: {descriptions: [duration, Length of a recording], values: ["30 seconds", two minutes, "15 secs", five minutes, minute and a half, "45 seconds", ten minutes]}
    accessory: {descriptions: [peripheral, Attached hardware], values: [controller, headset, racing wheel, VR visor, second pad, arcade stick, camera]}
    player: {descriptions: [profile, Whose profile], list: first_name}
  templates:
    - "{action} {game}"
    - "invite {friend} to {game}"
    - "clip the last {clip_length} and send it to {friend}"
    - "Move the {game} {content} to the {storage}."
    - "show me as {online_status}"
    - "give {player} the {accessory}"
    - "is {friend} {online_status}?"
    - "{storage} is full, {action} the oldest {content}"
    - "{player} overwrote my {content}!!"
    - "does {game} support the {accessory}"
    - "always sign {player} in as {online_status}"
    - "default recording {clip_length}"
    - rest mode
    - "{accessory} keeps drifting"
    - "What's {friend} playing?"
    - "{action} the {content} on the {storage}"
    - "warn {player} {clip_length} before time's up"
    - "{game} {content} size"
    - "can't hear {friend} through the {accessory}"
    - "stay {online_status} while I play {game}"
    - "trim it to {clip_length}"
    - "format the {storage}"
    - "let {player} {action} {game}"
    - why is the fan so loud

ml_experiment_tracker:
  slots:
    run: {descriptions: [experiment, Name of the run], values: [brisk-otter-12, baseline, sweep-7, big-batch, no-dropout, run 3391, ablation-b, final-final, warm-start]}
    architecture: {descriptions: [model, Kind of model], values: [ResNet, transformer, LSTM, XGBoost, U-Net, ViT, logistic regression, diffusion model]}
    dataset: {descriptions: [data, Data it trains on], values: [support tickets, shelf photos, clicks v4, call audio, the cleaned set, sensor logs, invoices 2025, holdout]}
    hyperparam: {descriptions: [setting, Training setting], values: [learning rate, batch size, weight decay, dropout, warmup, seed, epochs, hidden size]}
    value: {descriptions: [new value, Value for the setting], values: ["0.001", "64", "3e-4", "0.1", "512", "42", ten, "1e-5"]}
    metric: {descriptions: [score, What is tracked], values: [loss, accuracy, F1, AUC, perplexity, recall, throughput]}
    extreme: {descriptions: [rank, Which end], values: [best, lowest, highest, worst, most stable]}
    hardware: {descriptions: [accelerator, What it runs on], values: [A100, H100, T4, TPU, CPU, L4, spot GPU]}
    step: {descriptions: [checkpoint, Training step], list: large_count}
    owner: {descriptions: [launched by, Who started it], list: first_name}
  templates:
    - "rerun {run} with {hyperparam} {value}"
    - "{extreme} {metric} on {dataset}"
    - "train a {architecture} on {dataset} using one {hardware}"
    - "Why did {metric} blow up at step {step}?"
    - "is {owner} still using the {hardware}"
    - "plot {metric} against {hyperparam}"
    - "resume {run} from {step}"
    - "{owner}'s {extreme} {architecture} run"
    - "{hyperparam} {value} ran out of memory on the {hardware}"
    - "did {run} use {dataset}"
    - "keep only the {extreme} checkpoint"
    - "evaluate every {step} steps"
    - what's in the queue
    - "{architecture} {dataset} {metric}"
    - "Ask {owner} before killing {run}."
    - "has anyone tried {value} for {hyperparam}"
    - "{run} {hardware} cost so far"
    - "stop early if {metric} is flat by {step}"
    - "promote the {extreme} {architecture} to staging"
    - "{owner} changed {dataset} without telling us"
    - "sweep {hyperparam} up to {value}"
    - "tag {run} as the one for the paper"
    - share this chart
    - "compare {run} with what {owner} got"

smart_shower_bath:
  slots:
    outlet: {descriptions: [spray, Where the water comes out], values: [rain head, handheld, body jets, bath filler, waterfall, steam, kitchen tap]}
    temperature: {descriptions: [water temp, Water temperature], values: ["38 degrees", "101", "40 C", thirty seven, "104 F", "36", "99 degrees", forty one]}
    max_temperature: {descriptions: [scald limit, Hottest allowed], values: ["42 degrees", "110", "39 C", forty three, "108 F", "45", "100 degrees"]}
    flow: {descriptions: [pressure, Strength of the flow], values: [gentle, full, eco, pulsing, misty, medium, powerful]}
    fill_level: {descriptions: [depth, How full the bath is], values: [halfway, a third, to the brim, ankle deep, three quarters, shallow, nice and deep]}
    user: {descriptions: [profile, Whose setting], list: first_name}
    limit: {descriptions: [timer, How long it runs], list: duration}
    when: {descriptions: [start, When to start], list: moment}
    bathroom: {descriptions: [location, Which bathroom], values: [ensuite, upstairs, guest, family, downstairs, loft, master]}
  templates:
    - "{outlet} {temperature} {flow}"
    - "run {user} a bath {when}, {fill_level}"
    - "never above {max_temperature} in the {bathroom} bathroom"
    - "Cut {user} off after {limit}."
    - "fill it {fill_level} at {temperature}"
    - "warm up the {bathroom} shower {when}"
    - "{user} likes the {outlet} on {flow}"
    - "it's set to {temperature} but feels lukewarm"
    - "raise the cap to {max_temperature}"
    - "{flow} for {limit} then a cold blast"
    - "{bathroom} {outlet} is dripping"
    - "baby's bath, {fill_level}, no hotter than {max_temperature}"
    - pause while I shampoo
    - "is there enough hot water for {limit} {when}"
    - "Start at {temperature} but don't let {user} go past {max_temperature}."
    - "how much water does {flow} use"
    - "I said {fill_level} and it nearly overflowed"
    - "switch to the {outlet}"
    - "who's in the {bathroom} one"
    - "keep it at {temperature} for {limit}"
    - "{when} {bathroom} {user}"
    - "descale the {outlet}"
    - drain the tub
    - "save that for {user}"

cobot_arm_teaching:
  slots:
    joint: {descriptions: [axis, Which joint of the arm], values: [wrist, elbow, shoulder, base, joint 5, J2, flange]}
    direction: {descriptions: [way, Direction of the move], values: [up, down, left, clockwise, forward, anticlockwise, towards me, right]}
    amount: {descriptions: [step, How far to move], values: ["5", ten, "0.5", "90", "25", forty five, "120", "2"]}
    amount_unit: {descriptions: [unit, Unit of the move], values: [mm, degrees, centimetres, inches, radians]}
    gripper: {descriptions: [end effector, Tool on the arm], values: [suction cup, two finger gripper, magnet, screwdriver, welding torch, sander, glue gun]}
    object: {descriptions: [workpiece, Thing handled], values: [bolt, circuit board, box, bottle, gear, glass panel, washer, cube, battery pack]}
    colour: {descriptions: [object colour, Colour of the thing], list: colour}
    spatial: {descriptions: [relation, Where relative to the fixture], values: [on top of, beside, inside, behind, in front of, under, to the left of]}
    fixture: {descriptions: [reference, Fixed thing in the cell], values: [conveyor, jig, tray, vice, reject bin, pallet, turntable, scale]}
    program: {descriptions: [routine, Saved robot program], values: [Pick and Place, Palletise A, Deburr, Tend the Lathe, Screw Cycle 2, Glue Bead, End of Shift, Demo Wave]}
    speed: {descriptions: [override, Speed override], list: percent}
  templates:
    - "{joint} {direction} {amount} {amount_unit}"
    - "put the {colour} {object} {spatial} the {fixture}"
    - "run {program} at {speed}"
    - "Swap to the {gripper}."
    - "nudge {direction} by {amount} {amount_unit}"
    - "the {gripper} keeps dropping the {object}"
    - "save this point in {program}"
    - "grab the {colour} one {spatial} the {fixture}"
    - "{joint} hit its limit during {program}"
    - "slow to {speed} near the {fixture}"
    - "hover {amount} {amount_unit} {spatial} the {object}"
    - "can the {gripper} lift a {object}"
    - freedrive on
    - "ignore anything {colour}"
    - "Rotate the {joint} {direction}, slowly."
    - "{program} {gripper} {speed}"
    - "why is the {joint} so hot"
    - "there's a {object} stuck {spatial} the {fixture}"
    - "a bit more {direction}"
    - "camera can't see {colour} parts on the {fixture}"
    - "is {speed} safe with people around"
    - "offset {program} by {amount} {amount_unit}"
    - go home
    - "count each {object} as you go"

sleep_ring_insights:
  slots:
    metric: {descriptions: [measure, What is tracked], values: [deep sleep, HRV, resting pulse, REM, readiness, skin temperature, blood oxygen, time awake, breathing rate]}
    night: {descriptions: [date, Night in question], list: past_date}
    period: {descriptions: [range, Time span], list: period}
    bedtime: {descriptions: [went to bed, Time of going to bed], values: ["10pm", half ten, "11:15", midnight, "1 am", quarter to eleven, "9.30"]}
    wake_time: {descriptions: [got up, Time of waking], values: ["6am", half seven, "5:45", eight, "7.10", ten past six, "9 o'clock"]}
    factor: {descriptions: [tag, Thing that may affect sleep], values: [wine, late coffee, a heavy meal, jet lag, magnesium, screen time in bed, a cold, the baby crying, sauna]}
    statistic: {descriptions: [aggregate, Summary wanted], values: [average, best, worst, lowest, typical, highest]}
    goal: {descriptions: [target, Sleep length aimed for], values: [eight hours, "7 hours", seven and a half hours, "9 hrs", six hours, "450 minutes"]}
    weekday: {descriptions: [day, Day of the week], list: weekday}
  templates:
    - "{statistic} {metric} {period}"
    - "I actually slept {bedtime} to {wake_time} {night}"
    - "does {factor} hurt my {metric}"
    - "Set my goal to {goal}."
    - "tag {night} with {factor}"
    - "to get {goal} before {wake_time} when should I turn in"
    - "why's my {metric} always off on a {weekday}"
    - "how often did I manage {goal} {period}"
    - "wind down reminder before {bedtime}, except {weekday}"
    - "{metric} {night}"
    - "my {statistic} night after {factor}"
    - "it thought I was up at {wake_time} but I wasn't"
    - "ring battery?"
    - "{statistic} {weekday} score"
    - "Is {bedtime} too late for me?"
    - "nights with {factor} {period}"
    - "no data for {night}, I wore it though"
    - "smart alarm by {wake_time} on {weekday}"
    - "had {goal} and still feel wrecked"
    - "export {metric} {period} for my doctor"
    - "in bed {bedtime} after {factor}"
    - "what's {statistic} for someone my age"
    - log a nap
    - "explain {metric}"

esignature_envelopes:
  slots:
    doc_type: {descriptions: [agreement, Kind of document], values: [NDA, lease, offer letter, purchase order, waiver, contract, consent form, amendment, deed]}
    signer: {descriptions: [recipient, Who must sign], list: person}
    witness: {descriptions: [countersigner, Who signs after them], list: person}
    email: {descriptions: [address, Where to send it], list: email}
    company: {descriptions: [counterparty, The other firm], list: company}
    field: {descriptions: [tag, Field placed on the page], values: [signature, initials, date box, tick box, stamp, printed name, title line]}
    page: {descriptions: [page position, Which page], list: ordinal}
    status: {descriptions: [state, State of the envelope], values: [pending, completed, declined, voided, viewed, expired, bounced]}
    expires: {descriptions: [deadline, Last day to sign], list: date}
    reminder: {descriptions: [nudge interval, How often to remind], list: frequency}
  templates:
    - "send the {company} {doc_type} to {signer}"
    - "{signer} first, then {witness}"
    - "{field} on the {page} page"
    - "Remind them {reminder} until {expires}."
    - "any {status} {doc_type} envelopes"
    - "wrong address, use {email}"
    - "{witness} needs a {field} too"
    - "why does the {company} one say {status}"
    - "{doc_type} {signer} {email}"
    - "has {witness} countersigned"
    - "give {company} till {expires}"
    - "there's a typo on the {page} page of the {doc_type}"
    - download the audit trail
    - "stop emailing {signer} {reminder}, it's annoying them"
    - "Copy {email} once it's {status}."
    - "{signer} missed the {field} on the {page} sheet"
    - "what lapses {expires}"
    - "swap the witness to {witness}"
    - "chase {status} ones {reminder}"
    - "make the {field} optional"
    - "resend to {email}, valid to {expires}"
    - "everything we've signed with {company}"
    - "{reminder} nudges for the {doc_type}"
    - "drop the {page} page altogether"

air_quality_purifier:
  slots:
    room: {descriptions: [location, Room being monitored], list: room}
    pollutant: {descriptions: [reading, What is measured], values: [PM2.5, pollen, VOCs, carbon dioxide, radon, dust, formaldehyde, humidity]}
    appliance: {descriptions: [device, Air appliance], values: [purifier, humidifier, extractor, tower fan, ventilation unit, diffuser]}
    fan_mode: {descriptions: [speed, Fan setting], values: [sleep, auto, turbo, whisper, low, high, allergen]}
    quality: {descriptions: [air grade, Grade of the air], values: [poor, fair, good, hazardous, moderate, excellent, unhealthy]}
    cause: {descriptions: [source, What is spoiling the air], values: [burnt toast, wildfire smoke, fresh paint, the wood burner, next door's bonfire, cat litter, frying, hairspray]}
    filter_type: {descriptions: [cartridge, Kind of filter], values: [HEPA, carbon, pre-filter, washable mesh, wick, charcoal]}
    runtime: {descriptions: [timer, How long to run], list: duration}
    city: {descriptions: [outdoors, Town for the outdoor reading], list: city}
  templates:
    - "{room} {pollutant}"
    - "{appliance} {fan_mode} for {runtime}"
    - "the {room} stinks of {cause}"
    - "If it gets {quality}, go to {fan_mode}."
    - "life left in the {filter_type} filter"
    - "is the air {quality} in {city} today"
    - "does {filter_type} deal with {cause}"
    - "compare {pollutant} indoors with {city}"
    - "why's it been {quality} for {runtime}"
    - "could {cause} spike the {pollutant}"
    - "{room} {appliance} is too loud on {fan_mode}"
    - "order a {filter_type} for the {appliance}"
    - should I open a window
    - "we've moved to {city}, update the forecast"
    - "Give it {runtime} to clear the {cause}."
    - "ping me when {pollutant} turns {quality}"
    - "{city} {pollutant} forecast"
    - "just changed the {filter_type}, reset the counter"
    - "which is worse, outside or the {room}"
    - "{fan_mode} overnight"
    - "swing the {appliance} round"
    - "light off but keep running {runtime}"
    - child lock
    - "what counts as {quality}"

grain_store_dryer:
  slots:
    bin: {descriptions: [silo, Which store], values: [bin 4, silo B, the flat store, wet pit, hopper 2, bin eleven, north shed, the old tower]}
    grain: {descriptions: [commodity, What is stored], values: [wheat, corn, barley, oats, rapeseed, soybeans, sorghum, rice, sunflower seed]}
    inlet_moisture: {descriptions: [incoming, Moisture going in], values: ["18%", "22 percent", nineteen percent, "24.5%", "17", twenty one]}
    target_moisture: {descriptions: [dried to, Moisture wanted], values: ["14%", "15 percent", thirteen percent, "14.5%", "9", twelve]}
    quantity: {descriptions: [amount, How much grain], list: large_count}
    quantity_unit: {descriptions: [unit, Unit of grain], values: [tonnes, bushels, tons, hundredweight]}
    equipment: {descriptions: [machine, Handling equipment], values: [aeration fan, burner, elevator, sweep auger, conveyor, cleaner, stirrer]}
    grade: {descriptions: [quality, Quality class], values: [milling, feed, malting, seed, organic, number two]}
    buyer: {descriptions: [merchant, Who is buying], list: company}
    collection: {descriptions: [pickup date, When it is collected], list: date}
  templates:
    - "{grain} coming in at {inlet_moisture}, dry to {target_moisture}"
    - "{quantity} {quantity_unit} {grade} {grain} into {bin}"
    - "start the {bin} {equipment}"
    - "{buyer} is collecting {quantity} {quantity_unit} {collection}."
    - "how long from {inlet_moisture} down to {target_moisture}"
    - "hot spot in {bin}"
    - "will the {grain} still make {grade}"
    - "{buyer} wants it under {target_moisture}"
    - "is {inlet_moisture} safe to hold until {collection}"
    - "{equipment} tripped again"
    - "how many {quantity_unit} left in {bin}"
    - "what have we sold to {buyer}"
    - gas used so far
    - "stop the {equipment} at {target_moisture}"
    - "Keep the {grade} separate from the rest."
    - "shrink on {quantity} {quantity_unit} at {inlet_moisture}"
    - "need {bin} empty by {collection}"
    - "{buyer} {grade} {grain} contract"
    - "room for another {quantity}?"
    - "weevils in the {grain}"
    - "service the {equipment} before {collection}"
    - "{bin} {grain} temperature"
    - print the weighbridge ticket
    - "last trailer tested {inlet_moisture}"

browser_tabs_voice:
  slots:
    target_kind: {descriptions: [object, Browser thing meant], values: [tab, window, bookmark, download, extension, cookie, tab group, history entry]}
    selector: {descriptions: [which, Which of them], values: [this, the other, every, the last, the leftmost, that noisy, the duplicate]}
    site: {descriptions: [website, Website], values: [Wikipedia, bbc.co.uk, GitHub, Reddit, Etsy, nytimes.com, Stack Overflow, Gmail, eBay, my bank]}
    page_title: {descriptions: [heading, Title of a page], values: [How to Bleed a Radiator, Ten Days in Portugal, A History of the Bicycle, Getting Started, Best Budget Laptops, Terms and Conditions, The Case for Naps, Order Confirmation]}
    query: {descriptions: [search text, What to search for], values: [cheap flights in May, why is my basil wilting, opening hours, returns policy, symptoms of a flat battery, pasta without eggs, tide times, how tall is a giraffe]}
    engine: {descriptions: [search provider, Search engine], values: [Google, DuckDuckGo, Bing, Ecosia, Brave, Kagi]}
    action: {descriptions: [command, What to do], values: [close, reopen, pin, mute, reload, remove, detach]}
    folder: {descriptions: [bookmarks folder, Where bookmarks are filed], list: nickname}
    visited: {descriptions: [date, When it was visited], list: past_date}
    zoom: {descriptions: [magnification, Zoom level], list: percent}
  templates:
    - "{action} {selector} {target_kind}"
    - "{engine} {query}"
    - "find the page {page_title} that I read {visited}"
    - "Bookmark {page_title} in {folder}."
    - "always show {site} at {zoom}"
    - "search {site} for {query}"
    - "{action} the {site} {target_kind}"
    - "make {engine} my default"
    - "open everything in {folder}"
    - "wipe my history from {visited}"
    - "switch to {page_title}"
    - "zoom {zoom}"
    - scroll down
    - "look up {query} on {engine} in a private {target_kind}"
    - "Why has my search changed to {engine}?"
    - "save {selector} {target_kind} to {folder}"
    - "what was I doing on {site} {visited}"
    - "{page_title} is unreadable at {zoom}"
    - "can you {action} {selector} one"
    - "{site} {page_title}"
    - "I searched {query} {visited}, where's the result"
    - "print it at {zoom}"
    - "rename the {folder} folder"
    - reader mode please

theatre_lighting_desk:
  slots:
    cue: {descriptions: [cue number, Number of the cue], values: ["1", "12", "47.5", "103", twenty, "8", "66", "210"]}
    fixture_group: {descriptions: [lanterns, Group of lights], values: [front wash, backlight, cyc, movers, follow spot, house lights, side booms, practicals, footlights]}
    intensity: {descriptions: [level, Brightness], list: percent}
    gel: {descriptions: [colour, Colour of the light], list: colour}
    gobo: {descriptions: [pattern, Projected pattern], values: [leaves, window frame, stars, prison bars, clouds, breakup, ripples, city skyline]}
    stage_area: {descriptions: [position, Part of the stage], values: [downstage left, centre, upstage, the apron, stage right, the balcony, the trap, prompt side]}
    fade_in: {descriptions: [up time, Time to fade up], values: ["3 seconds", five, "10 secs", half a second, a count of eight, "20 seconds"]}
    fade_out: {descriptions: [down time, Time to fade down], values: ["2 seconds", seven, "15 secs", one second, a count of four, "30 seconds"]}
    show: {descriptions: [production, Name of the production], values: [The Tempest, Guys and Dolls, A View from the Bridge, Cinderella, Into the Woods, Swan Lake, The Importance of Being Earnest, Our Town]}
    character: {descriptions: [role, Character being lit], values: [Prospero, the narrator, Lady Bracknell, the Witch, Odette, Buttons, the ghost, Miss Adelaide]}
  templates:
    - "{fixture_group} {intensity} {gel}"
    - "cue {cue} up {fade_in} down {fade_out}"
    - "load {show}"
    - "Pick up {character} {stage_area}."
    - "{gel} {gobo} {stage_area}"
    - "record that as {cue}"
    - "{character} is in the dark in cue {cue}"
    - "bring the {fixture_group} in over {fade_in}"
    - "lose the {gobo} across {fade_out}"
    - "what did we use for {character} in {show}"
    - "{stage_area} needs to be {intensity}"
    - "put {gobo} in the {fixture_group}"
    - blackout
    - "in on {fade_in}, out on {fade_out}"
    - "Jump to {cue} in {show}."
    - "{gel} makes {character} look ill"
    - "the {fixture_group} spill onto {stage_area}"
    - "is {fade_in} too snappy"
    - "soften the {gobo} and take it to {intensity}"
    - "print the cue sheet for {show}"
    - "{fixture_group} out, {fade_out}"
    - "try {gel} at {intensity}"
    - workers on for the interval
    - "delete {cue}"

package_manager_shell:
  slots:
    package: {descriptions: [library, Name of the package], values: [requests, lodash, numpy, openssl, react-router, ffmpeg, serde, pandas, left-pad, postgresql-client]}
    version: {descriptions: [release, Version wanted], values: ["2.31", "4.17.21", latest, "1.x", "3.0.0-beta", LTS, "0.14", nightly]}
    manager: {descriptions: [tool, Package manager], values: [pip, npm, apt, Homebrew, cargo, yarn, conda, winget, pacman]}
    action: {descriptions: [command, What to do], values: [install, remove, upgrade, pin, downgrade, reinstall, audit]}
    scope: {descriptions: [where, Where it applies], values: [globally, locally, for this user, system wide, in this project, everywhere]}
    dependency_kind: {descriptions: [group, Kind of dependency], values: [dev, optional, peer, runtime, transitive, build]}
    os: {descriptions: [platform, Operating system], values: [Ubuntu, Fedora, macOS, Windows 11, Arch, Raspberry Pi OS, WSL, Alpine]}
    licence: {descriptions: [license, Software licence], values: [MIT, GPL, Apache 2, BSD, AGPL, MPL, proprietary]}
    error: {descriptions: [failure, Error seen], values: [checksum mismatch, no matching distribution, a missing header file, conflicting requirements, certificate verify failed, disk quota exceeded, command not found]}
  templates:
    - "{manager} {action} {package} {version}"
    - "{action} {package} {scope}"
    - "add it as a {dependency_kind} dependency"
    - "I get {error} on {os}."
    - "anything under {licence} in our {dependency_kind} deps"
    - "does {package} {version} run on {os}"
    - "{manager} says {error}"
    - "is {package} {licence}?"
    - "set up {manager} on {os}"
    - "what pulls in {package}"
    - "I want {version} {scope}"
    - "{action} all {dependency_kind} packages"
    - clear the cache
    - "{package} {os} {error}"
    - "Find a {licence} replacement for {package}."
    - "what changed in {version}"
    - "don't {action} it {scope}, I've no admin rights"
    - "list what {manager} put {scope}"
    - "tried to {action} and hit {error}"
    - "skip the {dependency_kind} ones"
    - "fail the build on {licence}"
    - "lock {package} to {version}"
    - regenerate the lockfile
    - "why is {manager} so slow today"

bike_computer_ebike:
  slots:
    assist: {descriptions: [power mode, Level of motor help], values: [eco, tour, turbo, trail, boost, walk assist, sport]}
    bike: {descriptions: [cycle, Which bike], values: [cargo bike, gravel bike, Brompton, commuter, tandem, hardtail, the Gazelle, road bike]}
    component: {descriptions: [part, Part of the bike], values: [chain, brake pads, rear tyre, cassette, derailleur, fork, saddle, motor]}
    sensor: {descriptions: [accessory, Paired accessory], values: [chest strap, power meter, rear radar, headlight, cadence pod, helmet]}
    distance: {descriptions: [range, How far], list: distance}
    battery: {descriptions: [charge, Battery level], list: percent}
    terrain: {descriptions: [surface, Kind of ground], values: [hilly, flat, gravel, muddy, cobbled, tarmac, singletrack, towpath]}
    destination: {descriptions: [area, Neighbourhood to ride to], list: neighbourhood}
    rider_weight: {descriptions: [load, Weight carried], list: weight}
  templates:
    - "{assist} mode"
    - "can I do {distance} {terrain} on {battery}"
    - "ride to {destination}, keep it {terrain}"
    - "Pair the {sensor} with the {bike}."
    - "new {component} on the {bike} today"
    - "drop to {assist} below {battery}"
    - "tyre pressure for {rider_weight} on {terrain}"
    - "will {assist} get me to {destination}"
    - "remind me about the {component} in {distance}"
    - "{sensor} is on {battery}"
    - "carrying {rider_weight} of kids and shopping in the {bike}"
    - "{distance} loop from {destination}"
    - arm the alarm
    - "{component} squeals in {assist}"
    - "I left the {bike} in {destination}, has it moved?"
    - "is the {component} rated for {rider_weight}"
    - "{terrain} {assist} range"
    - "the {sensor} keeps dropping out on {terrain} bits"
    - "stop charging at {battery}"
    - "update my weight to {rider_weight}"
    - "{bike} {component} mileage"
    - "turn the {sensor} on automatically"
    - end ride
    - "lap every {distance}"

video_edit_timeline:
  slots:
    clip: {descriptions: [shot, Name of the clip], values: [drone opener, interview take 3, B-roll kitchen, IMG_4410, Walk on the Beach, outro, wide shot, cake cutting]}
    track: {descriptions: [layer, Timeline track], values: [V1, audio 2, the music bed, titles, voiceover, V3, ambience]}
    in_point: {descriptions: [from, Where it starts], values: ["0:12", "1:05", ten seconds, "00:03:20", the playhead, "45 seconds", "2:30"]}
    out_point: {descriptions: [to, Where it ends], values: ["0:48", "1:40", thirty seconds, "00:04:02", the end, "90 seconds", "5:15"]}
    effect: {descriptions: [filter, Effect to apply], values: [cross dissolve, stabiliser, noise reduction, slow motion, green screen, dip to black, Ken Burns, reverb]}
    caption: {descriptions: [title text, Words on screen], values: [Three Years Later, thanks for watching, Day One, Filmed in Cornwall, like and subscribe, Meet the Team, Part Two, In Memory of Rex]}
    resolution: {descriptions: [quality, Output resolution], values: ["4K", "1080p", "720p", vertical HD, "8K", "480p"]}
    platform: {descriptions: [destination, Where it will be posted], values: [YouTube, TikTok, Instagram, Vimeo, LinkedIn, Facebook]}
    action: {descriptions: [edit, Editing action], values: [trim, cut, mute, loop, reverse, split, freeze]}
  templates:
    - "{action} {clip} from {in_point} to {out_point}"
    - "{resolution} {platform} export"
    - "put {effect} on {clip}"
    - "Title at {in_point} reading {caption}."
    - "{action} everything on {track}"
    - "hold {caption} until {out_point}"
    - "drag {clip} onto {track}"
    - "is {resolution} overkill for {platform}"
    - "{effect} {in_point} to {out_point}"
    - "{track} is out of sync after {in_point}"
    - "{platform} version should stop at {out_point}"
    - "{clip} is only {resolution}, upscale it"
    - render a preview
    - "have {caption} come in with a {effect}"
    - "Could you {action} the boring middle bit?"
    - "duck {track} under the talking"
    - "change the wording to {caption}"
    - "captions sized for {platform}"
    - "the {effect} stutters in {resolution}"
    - "{clip} says media offline"
    - "{action} at {in_point}"
    - "lock {track}"
    - "thumbnail with {caption} in big letters"
    - remove all the ums

cold_chain_loggers:
  slots:
    unit: {descriptions: [asset, Which cold unit], values: [walk-in 2, vaccine fridge, reefer 118, blast chiller, freezer C, dairy cabinet, ULT 4, prep counter]}
    product: {descriptions: [goods, What is kept cold], values: [insulin, ice cream, fresh fish, flu jabs, blood plasma, cut flowers, raw chicken, berries, reagents]}
    low_limit: {descriptions: [minimum, Lowest allowed temperature], values: ["2 C", minus 25, "35 F", zero, "-80", "1 degree", minus thirty]}
    high_limit: {descriptions: [maximum, Highest allowed temperature], values: ["8 C", minus 18, "41 F", five degrees, "-60", "4 degrees", minus fifteen]}
    excursion: {descriptions: [duration, Time out of range], list: duration}
    site: {descriptions: [branch, Town of the site], list: city}
    shipment: {descriptions: [consignment, Shipment reference], list: code}
    cause: {descriptions: [reason, Why it went out of range], values: [door left ajar, power cut, defrost cycle, restocking, iced up coil, compressor fault, someone unplugged it]}
    period: {descriptions: [range, Time span], list: period}
    contact: {descriptions: [notify, Who is told], list: person}
  templates:
    - "{unit} range {low_limit} to {high_limit}"
    - "{product} was above {high_limit} for {excursion}"
    - "{site} {unit} log {period}"
    - "Did {shipment} stay cold all the way?"
    - "note it as {cause}"
    - "call {contact} if anything goes under {low_limit}"
    - "where's {shipment} of {product}"
    - "{cause} at {site}, lasted {excursion}"
    - "inspector wants the records {period}"
    - "is {low_limit} too cold for {product}"
    - "have {contact} sign off {shipment}"
    - "only alarm after {excursion} over {high_limit}"
    - which probes need calibrating
    - "move the {product} out of {unit}, {cause}"
    - "{contact} manages {site} now"
    - "How many alarms were {cause} {period}?"
    - "{shipment} {low_limit} {high_limit}"
    - "{unit} hasn't reported for {excursion}"
    - "can we still use the {product}"
    - "worst unit in {site} {period}"
    - "why wasn't {contact} told about {unit}"
    - "reject {shipment}, it hit {high_limit}"
    - silence the buzzer
    - "add a logger to {unit}"

kids_story_speaker:
  slots:
    child: {descriptions: [listener, Name of the child], list: first_name}
    age: {descriptions: [years, Age of the child], list: age}
    content_kind: {descriptions: [format, Kind of thing to hear], values: [story, lullaby, riddle, joke, nursery rhyme, quiz, poem, fairy tale, tongue twister]}
    title: {descriptions: [name, Name of the story or song], values: [The Three Little Pigs, Jack and the Beanstalk, Peter Rabbit, Wheels on the Bus, The Gruffalo, Puss in Boots, Twinkle Twinkle, The Wind in the Willows, Goodnight Moon]}
    character: {descriptions: [hero, Who it is about], values: [dinosaur, pirate, unicorn, digger, mermaid, brave little mouse, robot, dragon who hates fire, astronaut]}
    setting: {descriptions: [place, Where it is set], values: [jungle, castle, moon, seaside, farm, sweet shop, North Pole, haunted house]}
    tone: {descriptions: [mood, What it should be like], values: [silly, spooky, calm, exciting, sleepy, funny, gentle]}
    length: {descriptions: [duration, How long], list: duration}
    language: {descriptions: [in, Language to use], list: language}
  templates:
    - "{tone} {character} {content_kind} please"
    - "play {title} in {language}"
    - "make one up where {child} meets a {character} at the {setting}"
    - "What's good for someone who's {age}?"
    - "i want the {content_kind} {title}"
    - "just {length} then lights out"
    - "nothing too {tone}, {child} is only {age}"
    - "a {language} {content_kind} about the {setting}"
    - "is {title} suitable at {age}"
    - again again again
    - "can the {character} go to the {setting} next"
    - "{child} gets {length} a day"
    - "{title} {length} version"
    - "teach {child} to count in {language}"
    - "Do the {character} voice!"
    - "{setting} sounds for {length}"
    - "that {content_kind} wasn't {tone} at all"
    - "{child} just turned {age}, update the profile"
    - "who wrote {title}"
    - "no more {language}, I don't understand"
    - "tell me a {content_kind}"
    - "something {tone} set in a {setting}"
    - night light on
    - "what did {child} listen to"

dns_domain_console:
  slots:
    domain: {descriptions: [zone, Domain name], values: [example.com, mybakery.example, shop.example.org, acme.test, example.net, photos.example, club.example.co.uk]}
    subdomain: {descriptions: [host, Name in front of the domain], values: [www, mail, api, blog, staging, vpn, cdn, status, app]}
    record_type: {descriptions: [type, Kind of DNS record], values: [CNAME, MX, TXT, AAAA, SRV, NS, CAA, SPF]}
    old_target: {descriptions: [current value, Where it points now], values: ["192.0.2.10", old-lb.example.net, "198.51.100.7", legacy.example.com, "203.0.113.5", the old host]}
    new_target: {descriptions: [new value, Where it should point], values: ["192.0.2.44", edge.example.net, "198.51.100.90", pages.example.org, "203.0.113.81", the new cluster]}
    ttl: {descriptions: [cache time, Time to live], values: ["300", an hour, "60 seconds", "86400", five minutes, one day, "3600"]}
    registrar: {descriptions: [provider, Where the domain is registered], values: [Namecheap, GoDaddy, Gandi, Cloudflare, Porkbun, IONOS, Route 53]}
    feature: {descriptions: [option, Option on the domain], values: [auto renew, DNSSEC, WHOIS privacy, transfer lock, forwarding, wildcard certificate]}
    term: {descriptions: [renewal, How long to renew for], values: [a year, two years, "5 years", ten years, "12 months", three years]}
  templates:
    - "point {subdomain} at {new_target}"
    - "{domain} {record_type} records"
    - "change {old_target} to {new_target} with a ttl of {ttl}"
    - "Renew {domain} for {term}."
    - "is {feature} on at {registrar}"
    - "add a {subdomain} {record_type}"
    - "why does {subdomain} still resolve to {old_target}"
    - "transfer {domain} to {registrar}"
    - "drop the ttl to {ttl} before the cutover"
    - "what does {registrar} charge for {term}"
    - "turn off {feature} for {domain}"
    - "anything left using {old_target}?"
    - has it propagated yet
    - "{record_type} {subdomain} {new_target} {ttl}"
    - "Does {term} include {feature}?"
    - "I set {ttl} but {registrar} shows something else"
    - "delete the {subdomain} record on {domain}"
    - "mail's bouncing, check the {record_type}"
    - "{new_target} is live so retire {old_target}"
    - "{feature} broke the site"
    - "is {domain} available"
    - "just {term} for now"
    - export the zone file
    - "who edited {subdomain}"

glucose_monitor_wearable:
  slots:
    reading: {descriptions: [level, Glucose number], values: ["5.6", "110", "3.9", "180", twelve, "72", "8.4", "250"]}
    reading_unit: {descriptions: [unit, Unit of the reading], values: [mmol, mg/dL, millimoles, mmol per litre]}
    alert_kind: {descriptions: [alarm, Kind of alert], values: [high, low, urgent low, rising fast, signal loss, falling]}
    meal: {descriptions: [food, What was eaten], list: dish}
    carbs: {descriptions: [grams, Carbohydrate eaten], values: ["30 grams", "45g", sixty grams, "15 g", "80 grams", twenty grams]}
    activity: {descriptions: [exercise, Activity done], values: [walk, swim, gym session, jog, gardening, yoga, football]}
    site: {descriptions: [placement, Where the sensor is worn], values: [left arm, belly, right arm, thigh, lower back, upper arm]}
    follower: {descriptions: [share with, Who can see the readings], list: relative}
    time: {descriptions: [at, Time of day], list: time}
    period: {descriptions: [range, Time span], list: period}
  templates:
    - "set the {alert_kind} alert to {reading} {reading_unit}"
    - "had {meal} at {time}, about {carbs}"
    - "new sensor on my {site}"
    - "Let my {follower} get {alert_kind} alerts."
    - "time in range {period}"
    - "finger prick says {reading} {reading_unit}"
    - "what did {meal} do to me last time"
    - "log a {activity} at {time}"
    - "{carbs} before my {activity}"
    - "how many {alert_kind} alarms {period}"
    - "the {site} one came off during my {activity}"
    - "show it in {reading_unit}"
    - when does this sensor run out
    - "my {follower} can't see anything since {time}"
    - "{meal} {carbs}"
    - "Was I over {reading} at {time}?"
    - "is the {site} less accurate"
    - "send my {follower} the chart {period}"
    - "quiet the {alert_kind} one during {activity}"
    - "make that {carbs}, I had seconds of {meal}"
    - "how often above {reading} {reading_unit} {period}"
    - "last one was {site}, where next"
    - "stop sharing with my {follower}"
    - report for the clinic

hotel_delivery_robot:
  slots:
    item: {descriptions: [cargo, What the robot brings], values: [towels, toothbrush, ice, pillows, phone charger, coffee pods, slippers, takeaway bag, blanket, sewing kit]}
    quantity: {descriptions: [count, How many], list: count}
    room_number: {descriptions: [room, Guest room number], values: ["412", "1108", "27", "903", two fourteen, "1560", "305", "66"]}
    guest: {descriptions: [surname, Guest's family name], list: last_name}
    pickup_point: {descriptions: [from, Where it loads], values: [front desk, housekeeping, the kitchen, the bar, concierge, linen store, the gift shop]}
    robot: {descriptions: [unit, Name of the robot], values: [Jeeves, Wally, Relay 2, Botler, Aura, Little Leo, Pepper, Dash]}
    floor: {descriptions: [level, Which floor], list: ordinal}
    wait: {descriptions: [hold time, How long to wait at the door], list: duration}
    greeting: {descriptions: [message, What the robot says], values: [enjoy your stay, happy anniversary, with our compliments, sorry for the wait, welcome back, sleep well, congratulations to you both]}
  templates:
    - "{quantity} {item} to {room_number}"
    - "send {robot} to {pickup_point}"
    - "Mrs {guest} in {room_number} wants {item}"
    - "Have it say {greeting}."
    - "{robot} is stuck in the lift on the {floor} floor"
    - "wait {wait} then bring it back to {pickup_point}"
    - "did {guest} get the {item}"
    - "{room_number} {guest} {greeting}"
    - "keep off the {floor} floor, it's being recarpeted"
    - "load {quantity} more at {pickup_point}"
    - "nobody answered at {room_number} for {wait}"
    - "can {robot} carry {quantity} {item}"
    - open the lid
    - "put {greeting} on the screen for the {guest} party"
    - "Collect trays along the {floor} floor."
    - "{pickup_point} is out of {item}"
    - "how long till {robot} reaches {room_number}"
    - "they're in the shower, give it {wait}"
    - "{guest} has moved up to the {floor} floor"
    - "kids keep riding on {robot}"
    - "{item} plus a card saying {greeting}"
    - "only {quantity} deliveries tonight?"
    - "charge for {wait}"
    - return to base

photo_backup_nas:
  slots:
    share: {descriptions: [folder, Shared folder on the storage box], values: [Photos, Time Machine, Media, Home Videos, Accounts, Public, Surveillance, Music Library, Scans]}
    source: {descriptions: [device, Device being backed up], values: [MacBook, office PC, my iPhone, the studio Mac, SD card, Linux box, family tablet]}
    destination: {descriptions: [target, Where the copy goes], values: [Backblaze, the USB drive, Glacier, the offsite box, Dropbox, Wasabi, tape]}
    task: {descriptions: [job, Maintenance job], values: [scrub, snapshot, sync, SMART test, reindex, virus scan, defrag]}
    schedule: {descriptions: [frequency, How often], list: frequency}
    start: {descriptions: [at, Time it starts], list: time}
    versions: {descriptions: [keep, Number of copies kept], list: count}
    bay: {descriptions: [disk, Which disk by order], list: ordinal}
    capacity: {descriptions: [size, Disk or quota size], values: ["4 TB", "500 gigs", "12TB", two terabytes, "250 GB", "18 TB", "1 terabyte"]}
    user: {descriptions: [account, Whose account], list: first_name}
  templates:
    - "back up {source} to {share} {schedule}"
    - "{task} {schedule} at {start}"
    - "keep {versions} versions of {share}"
    - "The {bay} disk is clicking."
    - "give {user} a {capacity} quota"
    - "copy {share} to {destination} after {start}"
    - "when did {user}'s {source} last back up"
    - "put a {capacity} drive in the {bay} bay"
    - "what would {capacity} cost on {destination}"
    - "run a {task} on the {bay} drive"
    - "let {user} into {share}"
    - "{destination} {task} failed"
    - how much room is left
    - "only {versions} on {destination}, it's getting pricey"
    - "Power down at {start}."
    - "restore {source} from {destination}"
    - "is {schedule} overkill for a {task}"
    - "{user} deleted half of {share}, go back {versions} snapshots"
    - "{source} needs {capacity}?!"
    - "how hot is the {bay} one"
    - "why does it wake up at {start}"
    - "{versions} copies {schedule}"
    - "encrypt {share}"
    - update the firmware

classroom_smartboard:
  slots:
    class_name: {descriptions: [group, Which class], values: [Year 7, "4B", period three, Oak Class, AP Biology, set 2, Grade 5, Reception]}
    subject: {descriptions: [lesson, School subject], values: [maths, geography, French, chemistry, history, music, art, English]}
    resource: {descriptions: [material, Kind of teaching material], values: [worksheet, video, flashcards, map, seating plan, quiz, diagram, starter]}
    topic: {descriptions: [theme, What it covers], values: [fractions, the water cycle, volcanoes, the Romans, photosynthesis, irregular verbs, long division, causes of the First World War, rhythm]}
    tool: {descriptions: [pen, Drawing tool], values: [highlighter, ruler, protractor, eraser, laser pointer, marker, compass]}
    ink: {descriptions: [colour, Colour of the ink], list: colour}
    paper: {descriptions: [background, Board background], values: [graph paper, lined, blank, music staves, number line, dotted, handwriting guides]}
    timer: {descriptions: [countdown, Length of the timer], list: duration}
    group_size: {descriptions: [per team, Pupils in each group], list: count}
    pupil: {descriptions: [student, Name of a pupil], list: first_name}
  templates:
    - "bring up the {class_name} {subject} {resource}"
    - "{ink} {tool}"
    - "groups of {group_size}, {timer} on the clock"
    - "Find a {resource} on {topic}."
    - "new page, {paper}"
    - "show {pupil}'s screen"
    - "where did {class_name} get to with {topic}"
    - "{paper} background and a {tool} for {subject}"
    - "give {pupil} a house point"
    - "split {class_name} into teams of {group_size} without {pupil}"
    - "they can't see {ink} on {paper} from the back"
    - "{timer} {topic} {resource}"
    - freeze the display
    - "the {tool} is drawing an inch off"
    - "Send today's {subject} notes to {pupil}."
    - "pick {group_size} names at random"
    - "add {timer}, they're not finished"
    - "rub out everything in {ink}"
    - "{subject} homework on {topic} for {class_name}"
    - "always open with {paper}"
    - "let {pupil} use the {tool}"
    - "{group_size} to a table for the {resource}"
    - take the register
    - "big {ink} countdown, {timer}"

water_treatment_scada:
  slots:
    asset: {descriptions: [plant item, Piece of plant], values: [pump 3, the intake screen, clarifier B, filter 6, blower 2, the UV bank, valve V-104, the centrifuge]}
    site: {descriptions: [works, Name of the works], values: [Mill Lane, Northfield, Eastbrook Works, Kings Weir, Lake Road lift station, Upper Dam, Three Oaks, Harbour Outfall]}
    analyte: {descriptions: [parameter, What is measured], values: [turbidity, chlorine residual, dissolved oxygen, ammonia, conductivity, fluoride, suspended solids, pH]}
    sample_point: {descriptions: [location, Where it is measured], values: [inlet, outlet, contact tank, final effluent, raw water, post filter, service reservoir]}
    flow: {descriptions: [rate, Flow number], values: ["40", "120", "2.5", "800", fifteen, "65", "1500"]}
    flow_unit: {descriptions: [unit, Unit of flow], values: [litres a second, MGD, cubic metres an hour, gpm, megalitres a day]}
    duty: {descriptions: [role, Role of the equipment], values: [duty, standby, assist, manual, auto, out of service]}
    tank_level: {descriptions: [level, How full the tank is], list: percent}
    operator: {descriptions: [on shift, Operator concerned], list: person}
    date: {descriptions: [day, Day of the record], list: past_date}
  templates:
    - "{site} {sample_point} {analyte}"
    - "put {asset} in {duty}"
    - "we're taking {flow} {flow_unit} at the {sample_point}"
    - "Start {asset} when the well reaches {tank_level}."
    - "who logged {analyte} {date}, was it {operator}"
    - "{site} is down to {tank_level}"
    - "why was {asset} left on {duty} {date}"
    - "can {asset} manage {flow} {flow_unit}"
    - "ask {operator} for a grab sample from the {sample_point}"
    - "{analyte} breach at {site} {date}"
    - "storm tanks {tank_level} and climbing"
    - "peak flow {date} in {flow_unit}"
    - shift handover notes
    - "{operator} has locked off {asset}"
    - "Which one's {duty} at {site}?"
    - "trend {sample_point} {analyte} against rainfall"
    - "throttle to {flow} {flow_unit}"
    - "high alarm at {tank_level}"
    - "{asset} {duty} hours"
    - "hand {site} over to {operator}"
    - "the {sample_point} analyser is drifting"
    - "{flow} seems low for this time of morning"
    - monthly compliance report
    - "backwash {asset}"

phone_camera_voice:
  slots:
    mode: {descriptions: [shooting mode, Camera mode], values: [portrait, night, macro, panorama, cinematic, pro, burst, slow motion]}
    lens: {descriptions: [camera, Which camera], values: [front, ultrawide, telephoto, main, selfie, rear]}
    zoom: {descriptions: [magnification, Zoom factor], values: ["2x", five times, "0.5", "10x", three x, "1.5x", "30x"]}
    timer: {descriptions: [delay, Self-timer length], values: ["3 seconds", ten seconds, "5 secs", two seconds, "15 seconds", half a minute]}
    setting: {descriptions: [option, Camera option], values: [flash, grid, HDR, shutter sound, geotagging, stabilisation, level, watermark]}
    state: {descriptions: [on or off, How the option is set], values: ["on", "off", auto, automatic, disabled]}
    subject: {descriptions: [focus on, What to focus on], values: [flower, baby, moon, dog, bride, horizon, document, cake, person on the left]}
    shots: {descriptions: [count, Number of pictures], list: count}
    frame_rate: {descriptions: [fps, Video frame rate], values: ["24 fps", "60", thirty frames, "120fps", "240", "25 fps"]}
  templates:
    - "{lens} camera {mode} mode"
    - "take {shots} in {timer}"
    - "{setting} {state}"
    - "Zoom {zoom} on the {subject}."
    - "film at {frame_rate} with {setting} {state}"
    - "best mode for the {subject}, is it {mode}"
    - "why's the {lens} lens blurry at {zoom}"
    - "give us {timer} to get in the picture"
    - "keep the {subject} sharp"
    - "can the {lens} do {frame_rate}"
    - "{mode} {zoom} {timer}"
    - "why does {setting} keep going back to {state}"
    - cheese
    - "{shots} of the {subject}, one every {timer}"
    - "Does {setting} work in {mode}?"
    - "back out to {zoom}"
    - "it flickers indoors at {frame_rate}"
    - "only keep the best {shots}"
    - "flip to {lens}"
    - "leave {setting} {state}, we're in a museum"
    - "{frame_rate} {mode}"
    - "another {shots}, I blinked"
    - scan this QR code
    - "expose for the {subject}"

gantt_project_planner:
  slots:
    task: {descriptions: [activity, Name of the task], values: [pour foundations, user testing, write the brief, first fix electrics, vendor selection, data migration, print run, sign off designs, staff training]}
    predecessor: {descriptions: [depends on, Task that must come first], values: [site survey, budget approval, requirements, order materials, legal review, prototype, demolition, kickoff]}
    project: {descriptions: [plan, Name of the project], values: [Office Move, Apollo, Website Relaunch, Phase Two, Bridge Street Refit, ERP Rollout, Festival of Light, Northern Expansion]}
    milestone: {descriptions: [gate, Named milestone], values: [go live, beta, handover, design freeze, topping out, soft launch, final audit]}
    resource: {descriptions: [assignee, Person doing the work], list: person}
    allocation: {descriptions: [load, Share of their time], list: percent}
    start_date: {descriptions: [start, When it begins], list: date}
    end_date: {descriptions: [finish, When it ends], list: date}
    slip: {descriptions: [delay, How much later], values: [three days, a week, "2 weeks", a fortnight, one month, ten working days, "48 hours"]}
    health: {descriptions: [rag status, How it is going], values: [on track, at risk, late, blocked, ahead, red, amber]}
  templates:
    - "{task} runs {start_date} to {end_date}"
    - "{task} can't start until {predecessor} is done"
    - "put {resource} on {project} at {allocation}"
    - "If {predecessor} slips {slip}, what happens to {milestone}?"
    - "{project} {health} items"
    - "{milestone} is now {end_date}"
    - "{resource} is off for {slip} from {start_date}"
    - "why is {task} {health}"
    - "unlink it from {predecessor}"
    - "who's booked above {allocation}"
    - "new plan {project} starting {start_date}"
    - "mark {milestone} {health}"
    - show the critical path
    - "leave {slip} between {predecessor} and {task}"
    - "Can we still finish {project} by {end_date}?"
    - "{task} {resource} {allocation}"
    - "what's left before {milestone}"
    - "shift everything after {start_date} by {slip}"
    - "{resource} says it's {health}"
    - "{allocation} isn't enough to hit {end_date}"
    - "baseline {project}"
    - "{project} {milestone} owner"
    - print it on one page
    - "split {task} in two"

beehive_monitor_app:
  slots:
    hive: {descriptions: [colony, Name of the hive], values: [hive 3, Queen Beatrix, the blue nuc, Top Bar, number twelve, Buzz Aldrin, the swarm box, Left of the Gate]}
    apiary: {descriptions: [yard, Where the hives stand], values: [the allotment, Heather Moor, rooftop, home yard, Orchard End, school garden, almond block]}
    signal: {descriptions: [sensor, What is measured], values: [brood temperature, hum, humidity, flight activity, weight gain, entrance count]}
    observation: {descriptions: [finding, What was seen], values: [queen cells, eggs, chalkbrood, wax moth, robbing, drone brood, lots of dead bees on the board, wasps]}
    hardware: {descriptions: [box part, Hive part], values: [super, brood box, queen excluder, feeder, mouse guard, frames, entrance reducer]}
    treatment: {descriptions: [medicine, Treatment or feed given], values: [oxalic acid, syrup, fondant, thymol, formic pads, pollen patty, Apivar]}
    harvest: {descriptions: [weight, Weight of honey], list: weight}
    forage: {descriptions: [nectar source, What the bees work], values: [heather, clover, lime, oilseed rape, ivy, goldenrod, blackberry, lavender]}
    temper: {descriptions: [behaviour, Mood of the colony], values: [calm, grumpy, defensive, runny, gentle, very feisty]}
    date: {descriptions: [day, Day of the visit], list: past_date}
  templates:
    - "{hive} {signal}"
    - "saw {observation} in {hive} {date}"
    - "took {harvest} of {forage} honey off {apiary}"
    - "Gave them {treatment} {date}."
    - "added a {hardware}, bees {temper}"
    - "is the {forage} out near {apiary}"
    - "{hive} dropped {harvest} in an hour, did they swarm"
    - "can I use {treatment} with the {hardware} on"
    - "does {observation} change the {signal}"
    - "{hive} {temper} {observation}"
    - "which at {apiary} still need {treatment}"
    - "moving {hive} to the {forage}"
    - something's knocked one over
    - "they were {temper} {date}"
    - "Compare {signal} across {apiary}."
    - "{observation} under the {hardware}"
    - "a full {hardware} is about {harvest}"
    - "why do they get {temper} on {forage}"
    - "what was the {signal} {date}"
    - "log {harvest} for {hive}"
    - "order {treatment} before winter"
    - "{apiary} inspection list"
    - is it warm enough to open up
    - "requeen the {temper} one"

location_reminder_watch:
  slots:
    todo: {descriptions: [reminder text, What to be reminded of], values: [pick up the dry cleaning, ask about the warranty, post the parcel, buy a birthday card, water the tomatoes, take the chicken out, hand in the form, pay the window cleaner, get cash out]}
    place: {descriptions: [location, Place that triggers it], list: venue}
    address: {descriptions: [street, Address that triggers it], list: address}
    trigger: {descriptions: [event, Movement that sets it off], values: [arrive, leave, get near, pass, walk into, drive past]}
    person: {descriptions: [with, Person it concerns], list: first_name}
    when: {descriptions: [time, When to remind], list: moment}
    repeat: {descriptions: [recurrence, How often], list: frequency}
    radius: {descriptions: [distance, Size of the area], values: ["100 metres", half a mile, "50 yards", "1 km", two blocks, "300 feet"]}
    state: {descriptions: [status, State of the reminder], values: [overdue, done, snoozed, upcoming, flagged, missed]}
  templates:
    - "remind me to {todo} when I {trigger} {place}"
    - "{todo} {when}"
    - "next time I talk to {person}, {todo}"
    - "Within {radius} of {address}, buzz me."
    - "what's {state}"
    - "make it {repeat} starting {when}"
    - "it didn't go off at {place}, try {radius}"
    - "tell {person} to {todo} {repeat}"
    - "when I {trigger} {address} show my list"
    - "mark {todo} {state}"
    - "not now, {when}"
    - "{place} is at {address} by the way"
    - clear them all
    - "change it to when I {trigger}"
    - "Anything {state} for {place}?"
    - "{todo} {repeat} please"
    - "{person} lives at {address}"
    - "{radius} is too wide, it fires on the bus"
    - "either {when} or as I {trigger} {place}"
    - "stop asking me {repeat}"
    - "{person}'s {state} reminders"
    - "shrink the circle to {radius}"
    - "don't let me forget to {todo}"
    - what was I meant to do here

laptop_system_settings:
  slots:
    setting: {descriptions: [control, System setting], values: [brightness, night light, keyboard backlight, trackpad speed, volume, scaling, fan curve]}
    level: {descriptions: [value, Level to set], list: percent}
    peripheral: {descriptions: [device, Attached device], values: [mouse, external monitor, dock, earbuds, webcam, graphics tablet, projector, printer]}
    brand: {descriptions: [maker, Maker of the device], values: [Logitech, Dell, Bose, Anker, Wacom, Razer, Lenovo, Jabra, Epson]}
    process: {descriptions: [program, Running program], values: [Chrome, Photoshop, Teams, Docker, Excel, Steam, Zoom, Slack, antivirus]}
    resource: {descriptions: [usage, What is being used up], values: [memory, CPU, battery, disk, bandwidth, GPU]}
    power_action: {descriptions: [command, Power command], values: [sleep, restart, shut down, hibernate, lock, log out]}
    idle: {descriptions: [timeout, Idle time], list: duration}
    layout: {descriptions: [keyboard language, Keyboard language], list: language}
    side: {descriptions: [position, Where on screen], values: [left, right, above, below, top half, full screen]}
  templates:
    - "{setting} {level}"
    - "connect my {brand} {peripheral}"
    - "why is {process} using so much {resource}"
    - "{power_action} after {idle}"
    - "Switch the keyboard to {layout}."
    - "snap {process} {side}"
    - "the {peripheral} sits {side}, fix the arrangement"
    - "when {resource} hits {level}, {power_action}"
    - "{brand} {peripheral} driver"
    - "it keeps typing in {layout} in {process}"
    - "drop the {setting} if I'm away {idle}"
    - "what's hogging the {resource}"
    - take a screenshot
    - "don't {power_action} while {process} is exporting"
    - "The {brand} one disconnects after {idle}."
    - "add {layout} and give me a shortcut for it"
    - "{process} {side} please"
    - "is {level} {resource} normal"
    - "{setting} resets whenever I plug in the {peripheral}"
    - "forget the {brand}"
    - "{layout} accents, how"
    - "put the taskbar {side}"
    - "{power_action} in {idle}"
    - "{setting} down to {level} on the {peripheral}"

newsletter_campaign_tool:
  slots:
    campaign: {descriptions: [name, Name of the mailing], values: [Spring Sale, We Miss You, Back to School, Issue 42, Black Friday Early Access, A Note from the Founder, Welcome Series, Last Chance]}
    audience: {descriptions: [list, Subscriber list], list: nickname}
    subject_line: {descriptions: [subject, Subject of the email], values: [Your basket is waiting, Big news inside, Only hours left, A little thank you, What's new this month, Don't miss out on free delivery, You're invited]}
    engagement: {descriptions: [segment, Kind of subscriber], values: [inactive, new, loyal, bounced, unsubscribed, most engaged, lapsed]}
    country: {descriptions: [location, Where subscribers live], list: country}
    metric: {descriptions: [stat, Result figure], values: [open rate, clicks, spam complaints, conversions, revenue, forwards]}
    block: {descriptions: [section, Part of the email], values: [hero image, button, footer, countdown, product grid, divider, social icons]}
    send_at: {descriptions: [schedule, When to send], list: moment}
    sample: {descriptions: [test share, Share of the list for a test], list: percent}
    test_email: {descriptions: [preview to, Address for a test send], list: email}
  templates:
    - "send {campaign} to {audience} {send_at}"
    - "{campaign} {metric}"
    - "try {subject_line} on {sample} of the list"
    - "Test it to {test_email} first."
    - "how many {engagement} subscribers in {country}"
    - "the {block} looks broken for {test_email}"
    - "subject {subject_line}"
    - "leave out the {engagement} ones on {audience}"
    - "{country} should get it {send_at} their time"
    - "did moving the {block} help {metric}"
    - "add {test_email} to {audience}"
    - "only {sample} opened {campaign}?"
    - why are we landing in junk
    - "resend to {engagement} readers with {subject_line}"
    - "Hide the {block} for {country}."
    - "pick the winner on {metric} {send_at}"
    - "{audience} {country} {metric}"
    - "hold back {sample} as a control"
    - "copy the {block} from {campaign}"
    - "is {subject_line} too pushy"
    - "{test_email} shows as {engagement}"
    - "warm up with {sample} {send_at}"
    - "stop the send!"
    - "archive {campaign}"

salmon_farm_pens:
  slots:
    pen: {descriptions: [cage, Which pen], values: [pen 6, cage 12, the outer ring, P3, nursery raceway, tank 9, north grid, pen two]}
    site: {descriptions: [farm, Name of the site], values: [Loch Ewe, Seal Point, Bay of Islands, Outer Sound, Kelp Reach, Storvika, Sound of Mull, Long Inlet]}
    species: {descriptions: [fish, Fish farmed], values: [salmon, trout, sea bass, halibut, char, bream, tilapia, wrasse]}
    reading: {descriptions: [sensor, What is measured], values: [oxygen, salinity, current, lice count, biomass, appetite, algae, water temperature]}
    depth: {descriptions: [level, Depth in the water], values: ["5 metres", ten metres, "2 m", "30 feet", "15m", the surface, twenty metres]}
    feed_amount: {descriptions: [ration, Amount of feed], values: ["200 kg", half a tonne, "80 kilos", "1.2 tonnes", "500 pounds", "350kg"]}
    avg_weight: {descriptions: [size, Average fish weight], list: weight}
    hazard: {descriptions: [threat, Threat to the stock], values: [jellyfish, a seal, a hole in the net, storm swell, gill disease, cormorants, a plankton bloom]}
    equipment: {descriptions: [gear, Equipment on the pen], values: [feed blower, aerator, camera, net washer, mort lift, underwater lights]}
    harvest_date: {descriptions: [date, Day of harvest], list: date}
  templates:
    - "{pen} {reading} at {depth}"
    - "give {pen} {feed_amount}"
    - "will the {species} be {avg_weight} by {harvest_date}"
    - "Spotted {hazard} at {site}."
    - "lower the {equipment} to {depth}"
    - "{site} {species} {reading}"
    - "stop feeding {pen} ahead of {harvest_date}"
    - "is {feed_amount} right for {avg_weight} fish"
    - "start the {equipment} if {reading} falls"
    - "diver found {hazard} around {depth}"
    - "book the wellboat for {site} {harvest_date}"
    - "{equipment} blocked on {pen}"
    - pellets are sinking uneaten
    - "{species} sampled at {avg_weight}"
    - "How many did we lose to {hazard}?"
    - "{site} barge has only {feed_amount} left"
    - "why are the {species} sitting at {depth}"
    - "grade out anything under {avg_weight}"
    - "{pen} {feed_amount} so far"
    - "{hazard} near {pen}, check the {equipment}"
    - "buyer wants {species} {harvest_date}"
    - "highest {reading} this cycle"
    - weather window for the workboat
    - "mooring check due?"

sewing_embroidery_machine:
  slots:
    stitch: {descriptions: [stitch type, Kind of stitch], values: [zigzag, straight, blind hem, overlock, satin, buttonhole, basting, triple stretch]}
    fabric: {descriptions: [material, Cloth being sewn], values: [denim, chiffon, jersey, leather, canvas, corduroy, felt, velvet, towelling]}
    foot: {descriptions: [presser foot, Foot fitted], values: [walking, zipper, darning, rolled hem, quarter inch, Teflon, piping]}
    stitch_length: {descriptions: [length, Length of each stitch], values: ["2.5 mm", "3", four millimetres, "1.8", "5mm", two]}
    stitch_width: {descriptions: [width, Width of each stitch], values: ["1.5 mm", "7", six millimetres, "3.5", "4mm", one]}
    thread_colour: {descriptions: [thread, Colour of the thread], list: colour}
    design: {descriptions: [motif, Embroidery design], values: [Rose of Sharon, little fox, Anchor and Rope, snowflake, Tree of Life, club crest, daisy chain, Bee Happy]}
    text: {descriptions: [lettering, Name to embroider], list: first_name}
    item: {descriptions: [project, Thing being made], values: [apron, tote bag, baby blanket, cap, cushion cover, polo shirt, napkin, dressing gown]}
  templates:
    - "{stitch} length {stitch_length} width {stitch_width}"
    - "embroider {text} in {thread_colour} on the {item}"
    - "which needle for {fabric}"
    - "Can I do a {stitch} with the {foot} foot?"
    - "load {design}"
    - "it puckers on {fabric} at {stitch_length}"
    - "put {text} under the {design}"
    - "widen it to {stitch_width}"
    - "hemming a {fabric} {item}, set me up"
    - "out of {thread_colour}, skip that part"
    - "{foot} foot is on"
    - "will {design} fit on a {item}"
    - wind a bobbin
    - "{stitch_width} wide and {stitch_length} long"
    - "Spell it {text}, in script."
    - "is the {foot} foot better for {fabric}"
    - "{thread_colour} {design} mirrored"
    - "needle hits the {foot} foot at {stitch_width}"
    - "{fabric} {stitch} tension"
    - "shorter, {stitch_length}"
    - "same {item} again for {text}"
    - "the {thread_colour} keeps snapping on the {stitch}"
    - needle down when I stop
    - "how many stitches in {design}"

api_client_workbench:
  slots:
    method: {descriptions: [verb, HTTP method], values: [GET, POST, PUT, DELETE, PATCH, HEAD]}
    endpoint: {descriptions: [path, Path being called], values: ["/users", "/v2/orders", "/health", "/cart/items", "/search", "/invoices/42", "/auth/refresh", "/webhooks"]}
    environment: {descriptions: [env, Which environment], values: [local, sandbox, staging, mock, production, UAT]}
    header: {descriptions: [header name, Request header], values: [Accept, Content-Type, If-Match, X-Request-Id, User-Agent, Cache-Control]}
    param: {descriptions: [query key, Query parameter], values: [limit, page, sort, status, since, locale, expand]}
    param_value: {descriptions: [value, Value of the parameter], values: ["50", "2", newest, active, yesterday, en-GB, "true", all]}
    status_code: {descriptions: [response code, HTTP status], values: ["200", "404", "500", "401", "429", "201", "503", "422"]}
    format: {descriptions: [body type, Format of the body], values: [JSON, XML, form data, multipart, plain text, protobuf]}
    collection: {descriptions: [suite, Saved set of requests], values: [Smoke Checks, Billing API, Sign Up Flow, Partner Sandbox, Regression, Scratch Pad, Orders and Returns]}
    snippet_language: {descriptions: [code, Language for a code sample], values: [curl, Python, JavaScript, Go, Ruby, PHP, "C#"]}
  templates:
    - "{method} {endpoint} on {environment}"
    - "set {param} to {param_value}"
    - "why's {endpoint} giving {status_code}"
    - "Run {collection} against {environment}."
    - "give me this as {snippet_language}"
    - "add the {header} header for {format}"
    - "{endpoint} {param} {param_value}"
    - "assert {status_code} for every {method} in {collection}"
    - "{snippet_language} sample that sends {format}"
    - "without {header} I get a {status_code}"
    - "save to {collection}"
    - "mock a {status_code} with a {format} body"
    - pretty print it
    - "same again but {method}"
    - "Is {environment} stripping {header}?"
    - "it ignores {param} when it's {param_value}"
    - "export {collection} as {snippet_language}"
    - "does {endpoint} take {format}"
    - "try {param_value} for {param} instead"
    - "works in {snippet_language} but not here"
    - "never {method} on {environment} without asking me"
    - "copy the {header} value"
    - how long did that take
    - "document {endpoint}"

camper_van_panel:
  slots:
    system: {descriptions: [equipment, Van equipment], values: [diesel heater, water pump, fridge, inverter, awning, step, roof fan, boiler]}
    state: {descriptions: [switch, How to set it], values: ["on", "off", out, in, auto, low]}
    tank: {descriptions: [reservoir, Which tank], values: [fresh water, grey water, toilet cassette, propane, black tank, LPG]}
    level: {descriptions: [percent, How full], list: percent}
    power_source: {descriptions: [supply, Where power comes from], values: [hookup, solar, generator, alternator, leisure battery, shore power]}
    corner: {descriptions: [jack, Which corner or side], values: [front left, rear, driver's side, back right, nose, passenger side]}
    height: {descriptions: [lift, How much to raise], list: length}
    nights: {descriptions: [stay, Number of nights], list: count}
    campsite: {descriptions: [site, Where the van is parked], values: [Lakeside Pines, Red Squirrel, Three Cliffs Bay, Valley of Fire, Sandy Acres, Camping de la Plage, Bear Creek, Top of the Woods]}
  templates:
    - "{system} {state}"
    - "how's the {tank}"
    - "can we last {nights} nights on {power_source}"
    - "Raise the {corner} by {height}."
    - "tell me when {tank} gets to {level}"
    - "does {campsite} have {power_source}"
    - "run the {system} off {power_source}"
    - "we're at {campsite} for {nights} nights"
    - "{corner} is sinking"
    - "is {level} {tank} enough for {nights} showers"
    - "leave the {system} {state} while we drive"
    - "save the levelling for {campsite}"
    - "ready to drive off?"
    - "still {height} out, everything's rolling off the table"
    - "{power_source} only got us to {level}"
    - "Where can I deal with the {tank} near {campsite}?"
    - "{corner} {height} ramp"
    - "below {level} switch the {system} {state}"
    - "the {system} trips on {power_source}"
    - "staying {nights} more"
    - "retract the {corner} leg"
    - "will we clear the barrier with an extra {height} on the roof"
    - "why's the {system} {state}"
    - "it's freezing tonight, protect the pipes"

telescope_goto_mount:
  slots:
    target: {descriptions: [object name, What to point at], values: [Andromeda, Saturn, M42, the Pleiades, Vega, NGC 7000, Ring Nebula, Jupiter, Heart and Soul, Albireo]}
    object_kind: {descriptions: [category, Kind of sky object], values: [galaxy, nebula, planet, double star, comet, globular cluster, asteroid, satellite]}
    constellation: {descriptions: [sky area, Constellation it lies in], values: [Orion, Cygnus, Ursa Major, Leo, Cassiopeia, Sagittarius, Canis Minor, Lyra, Southern Cross]}
    filter: {descriptions: [glass, Filter in the light path], values: [H-alpha, luminance, oxygen three, dual band, red, light pollution, lunar]}
    exposure: {descriptions: [sub length, Length of one exposure], values: ["30 seconds", two minutes, "300s", ten seconds, "5 minutes", "90 secs"]}
    frames: {descriptions: [subs, Number of exposures], list: count}
    direction: {descriptions: [horizon, Compass direction], values: [north, east, south west, overhead, west, south east]}
    qualifier: {descriptions: [pick, Quality to choose by], values: [brightest, easiest, highest, closest, faintest, prettiest]}
    start: {descriptions: [time, When to begin], list: time}
  templates:
    - "slew to {target}"
    - "{qualifier} {object_kind} in {constellation}"
    - "{frames} x {exposure} {filter} on {target}"
    - "Will {target} be up by {start}?"
    - "trees block the {direction} so skip that side"
    - "show the kids the {qualifier} {object_kind}"
    - "stars trail at {exposure}"
    - "what's that {object_kind} low in the {direction}"
    - "change to the {filter} filter at {start}"
    - "tour {constellation}"
    - "take {frames} darks of {exposure}"
    - "is {target} in {constellation}"
    - park the scope
    - "{qualifier} thing {direction} around {start}"
    - "Which filter for a {object_kind}, {filter}?"
    - "cloud ruined {frames} of them"
    - "align on the {qualifier} star in {constellation}"
    - "{target} {exposure} test shot"
    - "nudge {direction}"
    - "refocus every {frames} frames with {filter}"
    - "stop at {start} and warm the camera"
    - "is {constellation} worth it with this moon"
    - dew heater on
    - "stack what we have of {target}"

shop_till_backoffice:
  slots:
    product: {descriptions: [item, Product on sale], values: [sourdough loaf, flat cap, gift wrap, house red, scented candle, dog biscuits, phone case, birthday card, tote bag, lip balm]}
    department: {descriptions: [category, Section of the shop], values: [bakery, homeware, drinks, accessories, stationery, clearance, toys, deli]}
    old_price: {descriptions: [was, Price before], list: money}
    new_price: {descriptions: [now, Price after], list: money}
    discount: {descriptions: [markdown, Discount to apply], list: percent}
    register: {descriptions: [till, Which till], values: [till 2, front counter, the kiosk, lane 5, self checkout, upstairs, the pop-up]}
    cashier: {descriptions: [staff, Who is on the till], list: first_name}
    tender: {descriptions: [payment, Way of paying], list: payment}
    transaction_kind: {descriptions: [entry, Kind of transaction], values: [refunds, voids, sales, exchanges, no-sales, payouts, tips]}
    day: {descriptions: [date, Trading day], list: past_date}
  templates:
    - "change {product} from {old_price} to {new_price}"
    - "{discount} off all {department}"
    - "{cashier} {transaction_kind} {day}"
    - "Why is {register} short?"
    - "how much came in by {tender} {day}"
    - "{product} still scans at {old_price}"
    - "add {product} to {department} at {new_price}"
    - "sign {cashier} in on {register}"
    - "{register} won't take {tender}"
    - "was {old_price} now {new_price}, print the labels"
    - "can {cashier} give {discount} without a manager"
    - "{department} {transaction_kind} by hour"
    - open the drawer
    - "margin on {product} at {new_price}?"
    - "No {transaction_kind} to {tender} without a receipt."
    - "is {discount} off {old_price} still profitable"
    - "cash up {register} for {day}"
    - "staff get {discount} except on {department}"
    - "who sold the last {product}"
    - "everything at {old_price} goes up to {new_price}"
    - "{cashier} rang it as {tender} by mistake"
    - "how many {transaction_kind} {day}"
    - receipt roll's run out
    - "put a {product} button on {register}"

treadmill_console_voice:
  slots:
    speed: {descriptions: [pace, Belt speed number], values: ["6", "8.5", ten, "12", four, "3.2", "15"]}
    speed_unit: {descriptions: [unit, Unit of speed], values: [mph, km/h, kph, miles an hour]}
    incline: {descriptions: [gradient, Slope of the deck], values: ["2 percent", "5%", ten percent, flat, "1.5%", level 8, twelve]}
    program: {descriptions: [workout, Named workout], values: [Rolling Hills, Couch to 5K, Fat Burn, Sprint Ladder, Walk in the Alps, Fitness Test, Pyramid]}
    phase: {descriptions: [segment, Part of the session], values: [warm up, cool down, recovery, main set, final push]}
    duration: {descriptions: [time, How long], list: duration}
    distance: {descriptions: [goal, How far], list: distance}
    scenery: {descriptions: [virtual route, Place shown on screen], list: landmark}
    user: {descriptions: [profile, Who is exercising], list: first_name}
  templates:
    - "{speed} {speed_unit} incline {incline}"
    - "start {program} for {user}"
    - "{duration} {phase}"
    - "Take me round {scenery} for {distance}."
    - "skip the {phase} in {program}"
    - "never let {user} go over {speed} {speed_unit}"
    - "hill {incline} for {duration}"
    - "how long is {distance} at {speed} {speed_unit}"
    - "does {program} go steeper than {incline}"
    - "{scenery} video keeps buffering"
    - "{user} did {distance} but it saved to me"
    - "{phase} at {speed}"
    - stop stop stop
    - "show pace in {speed_unit}"
    - "Is there a {duration} version of {program}?"
    - "the belt slips above {speed}"
    - "{incline} for the {phase}"
    - "race {user} past {scenery}"
    - "end after {distance}"
    - "anything new near {scenery}"
    - "add {duration}, I feel good"
    - "{program} {distance} {incline}"
    - fan on
    - when was the deck last oiled

translation_memory_desk:
  slots:
    source_language: {descriptions: [from, Language of the original], list: language}
    target_language: {descriptions: [into, Language of the translation], list: language}
    asset: {descriptions: [content type, Kind of thing translated], values: [strings, manual, subtitles, help articles, store listing, release notes, emails, packaging copy]}
    term: {descriptions: [glossary entry, Term in the glossary], values: [checkout, dashboard, free trial, sign in, workspace, loyalty points, terms of use, basket]}
    translator: {descriptions: [linguist, Who translates], list: person}
    status: {descriptions: [stage, State of the work], values: [untranslated, fuzzy, reviewed, approved, outdated, locked, machine translated]}
    formality: {descriptions: [register, Level of formality], values: [formal, informal, neutral, playful, honorific]}
    market: {descriptions: [country, Country it is for], list: country}
    due: {descriptions: [deadline, When it is due], list: date}
    word_count: {descriptions: [words, Number of words], list: large_count}
  templates:
    - "{source_language} to {target_language} {asset} by {due}"
    - "how do we say {term} in {target_language}"
    - "give {translator} the {status} {asset}"
    - "Keep it {formality} for {market}."
    - "quote for {word_count} words out of {source_language}"
    - "never translate {term}"
    - "can {translator} do {word_count} before {due}"
    - "{target_language} {status} count"
    - "the {source_language} changed, flag the rest {status}"
    - "we launch in {market} {due}"
    - "{translator} keeps making the {asset} too {formality}"
    - "does {term} mean something rude in {market}"
    - export everything
    - "{word_count} words still {status}"
    - "Who handles {source_language} {target_language}?"
    - "{formality} version of {term}"
    - "{market} {asset} overflow the buttons"
    - "ask {translator} about {term}"
    - "split {word_count} between two people"
    - "is our {target_language} {formality} or not"
    - "extend the {asset} to {due}"
    - "add {market} as a locale"
    - check for missing placeholders
    - "treat {source_language} as the master"

ev_scooter_fleet_ops:
  slots:
    vehicle_type: {descriptions: [kind, Kind of shared vehicle], values: [scooters, e-bikes, mopeds, cargo trikes, seated scooters, pedal bikes]}
    vehicle_id: {descriptions: [code, Code on the vehicle], list: code}
    from_area: {descriptions: [collect in, Area to collect from], list: neighbourhood}
    to_area: {descriptions: [drop in, Area to drop in], list: neighbourhood}
    landmark: {descriptions: [hotspot, Well-known place], list: landmark}
    quantity: {descriptions: [number, How many vehicles], list: count}
    battery: {descriptions: [charge, Charge level], list: percent}
    condition: {descriptions: [status, State of the vehicle], values: [toppled, offline, vandalised, badly parked, flat, missing, submerged, idle]}
    zone_rule: {descriptions: [geofence, Rule for an area], values: [slow, no parking, no ride, preferred parking, curfew]}
    technician: {descriptions: [field staff, Who goes out], list: first_name}
  templates:
    - "move {quantity} {vehicle_type} from {from_area} to {to_area}"
    - "{vehicle_id} is {condition} near {landmark}"
    - "swap batteries under {battery} in {from_area}"
    - "Draw a {zone_rule} zone round {landmark}."
    - "send {technician} to fetch {vehicle_id}"
    - "how many {condition} {vehicle_type}"
    - "{to_area} needs {quantity} before rush hour"
    - "{technician} has {quantity} on the van for {to_area}"
    - "{vehicle_id} {battery} and not moving"
    - "council wants {zone_rule} for {vehicle_type}"
    - "clear {from_area} ahead of the marathon"
    - "only deploy above {battery} at {landmark}"
    - rides today so far
    - "beep {vehicle_id}"
    - "Why are people ending trips in the {zone_rule} area?"
    - "{technician} found {quantity} {condition}"
    - "{from_area} {to_area} rebalancing run"
    - "hide {vehicle_type} below {battery} from riders"
    - "lift the {zone_rule} rule at {landmark}"
    - "mark {vehicle_id} {condition}"
    - "what's left on {technician}'s list"
    - "too many piling up in {from_area}"
    - "pause rentals, it's icy"
    - "demand in {to_area} tonight"

voicemail_call_screening:
  slots:
    caller: {descriptions: [from, Who rang], list: person}
    business: {descriptions: [company, Firm that rang], list: company}
    number: {descriptions: [caller id, Number that rang], list: phone}
    forward_to: {descriptions: [divert number, Number to divert calls to], list: phone}
    call_kind: {descriptions: [type, Kind of call], values: [missed, withheld, international, spam, outgoing, unknown, blocked]}
    day: {descriptions: [date, When the call came], list: past_date}
    action: {descriptions: [command, What to do with the message], values: [play, delete, transcribe, save, return, skip]}
    selector: {descriptions: [which, Which message], values: [latest, first, next, oldest, previous, second]}
    greeting: {descriptions: [outgoing message, What callers hear], values: [sorry I can't get to the phone, back in the office next week, please text instead, leave your name and number, I'm driving at the moment, we are closed for the holidays]}
    rings: {descriptions: [delay, Rings before voicemail], list: count}
  templates:
    - "{action} the {selector} voicemail"
    - "did {caller} ring {day}"
    - "divert to {forward_to} after {rings} rings"
    - "Change my greeting to {greeting}."
    - "{call_kind} calls {day}"
    - "is {number} really {business}"
    - "{action} what {caller} left"
    - "send {business} straight to {forward_to}"
    - "{call_kind} callers should hear {greeting}"
    - "{number} has rung {rings} times and hung up"
    - "what did {business} want {day}"
    - "if {number} calls put it through to {forward_to}"
    - mailbox is full apparently
    - "{selector} {call_kind} call"
    - "For {caller} only, say {greeting}."
    - "let it ring {rings} times"
    - "{action} everything from {number}"
    - "{business} isn't {call_kind}, stop filtering them"
    - "stop forwarding to {forward_to}"
    - "{selector} one from {caller}, {action} it"
    - "why does it still say {greeting}"
    - "{rings} rings is too few, I can't get there"
    - screen this call
    - "who was the {selector} caller {day}"

mine_haulage_dispatch:
  slots:
    truck: {descriptions: [hauler, Which haul truck], values: [HT-12, truck 207, the 793, dumper 4, AH-31, number sixty, water cart 2]}
    loader: {descriptions: [digger, Which loading machine], values: [shovel 3, EX-05, the Liebherr, loader 8, rope shovel, digger two]}
    material: {descriptions: [load, What is hauled], values: [high grade, waste, overburden, topsoil, low grade ore, coal, limestone, tailings]}
    bench: {descriptions: [face, Where it is dug], values: [bench 420, the north wall, pit floor, cut 7, east cutback, level 12]}
    dump: {descriptions: [tip, Where it is tipped], values: [primary crusher, ROM pad, west dump, leach pad, stockpile C, backfill]}
    tonnage: {descriptions: [tonnes, Number of tonnes], list: large_count}
    delay: {descriptions: [reason, Reason for a delay], values: [refuelling, blasting, dust, tyre change, shift change, rocks on the ramp, lightning, crib break]}
    duration: {descriptions: [minutes lost, How long], list: duration}
    operator: {descriptions: [driver, Who is driving], list: last_name}
  templates:
    - "send {truck} to {loader} on {bench}"
    - "{material} goes to the {dump}"
    - "{truck} down {duration} for {delay}"
    - "Are we going to make {tonnage} tonnes of {material}?"
    - "{operator} has been queuing at the {dump} for {duration}"
    - "clear {bench} for {delay}"
    - "{loader} {material} rate"
    - "put {operator} on {truck}"
    - "{tonnage} moved off {bench}"
    - "{truck} tipped {material} at the {dump} by mistake"
    - "{loader} waiting on trucks {duration}"
    - "fatigue alert for {operator}"
    - grade the haul road
    - "{dump} closed, {delay}"
    - "Walk {loader} over to {bench}."
    - "cap the {dump} at {tonnage}"
    - "how much did {delay} cost us"
    - "{operator} {truck} cycle times"
    - "what's left of the {material} at {bench}"
    - "{loader} target {tonnage}"
    - "stand everyone down {duration}"
    - "is {operator} ticketed for {loader}"
    - end of shift summary
    - "where's {truck}"

digital_art_frame:
  slots:
    artwork: {descriptions: [title, Name of the work], values: [The Starry Night, Girl with a Pearl Earring, Water Lilies, The Great Wave, Nighthawks, The Kiss, American Gothic, The Hay Wain, Birth of Venus]}
    artist: {descriptions: [painter, Who made it], values: [Monet, Frida Kahlo, Hokusai, Van Gogh, Georgia O'Keeffe, Klimt, Edward Hopper, Vermeer, Turner]}
    medium: {descriptions: [kind, Kind of picture], values: [painting, photograph, sketch, woodcut, poster, watercolour, etching, collage]}
    movement: {descriptions: [style, Art style], values: [impressionist, cubist, baroque, abstract, art deco, surrealist, minimalist, pop art]}
    mat: {descriptions: [border colour, Colour of the mount], list: colour}
    interval: {descriptions: [rotation, How often it changes], list: frequency}
    room: {descriptions: [frame, Room the frame hangs in], list: room}
    gallery: {descriptions: [playlist, User's own set of pictures], list: nickname}
  templates:
    - "show {artwork} by {artist}"
    - "{movement} {medium} for the {room}"
    - "{mat} mount"
    - "Rotate through {gallery} {interval}."
    - "add this {medium} to {gallery}"
    - "is {artist} considered {movement}"
    - "find the {medium} {artwork}"
    - "a different {artist} {interval} in the {room}"
    - "{artwork} looks odd with a {mat} border"
    - "put {gallery} on the {room} frame"
    - "nothing {movement}, it unsettles the dog"
    - "change it {interval} instead"
    - who painted this
    - "{artist} {medium} {mat} surround"
    - "Take {artwork} out of {gallery}."
    - "something to match the {mat} sofa"
    - "{room} screen is too glary"
    - "tell me about {artwork}"
    - "{movement} stuff {interval}"
    - "more like this but by {artist}"
    - "shuffle {gallery}"
    - go dark when nobody's there
    - "only landscape {medium} in the {room}"
    - next

helpdesk_device_management:
  slots:
    employee: {descriptions: [user, Whose device it is], list: person}
    device_kind: {descriptions: [hardware, Kind of device], values: [laptop, phone, tablet, desktop, kiosk, thin client, scanner]}
    model: {descriptions: [type, Model of the device], values: [ThinkPad T14, MacBook Air, Surface Pro, Pixel 8, Latitude 5440, iPad mini, EliteBook, Galaxy Tab]}
    serial: {descriptions: [asset tag, Asset tag], list: code}
    software: {descriptions: [app, Software package], list: app}
    action: {descriptions: [remote command, What to do remotely], values: [lock, restart, enrol, retire, locate, reimage, update]}
    compliance: {descriptions: [state, Compliance state], values: [unencrypted, out of date, compliant, inactive, unmanaged, lost]}
    department: {descriptions: [group, Team the devices belong to], values: [finance, warehouse, design, field engineers, reception, executives, interns]}
    office: {descriptions: [location, City of the office], list: city}
    date: {descriptions: [when, Day planned], list: date}
  templates:
    - "{action} {employee}'s {device_kind}"
    - "push {software} to {department} {date}"
    - "{compliance} {model} in {office}"
    - "Who has {serial}?"
    - "{employee} starts {date} and needs a {model}"
    - "{serial} shows {compliance}, {action} it"
    - "how many in {office} {department} have {software}"
    - "is the {model} {serial} under warranty"
    - "ship a spare {device_kind} to {office}"
    - "{software} won't install on the {model}"
    - "email everyone with a {compliance} {device_kind}"
    - "reassign {serial} to {employee}"
    - how many licences are unused
    - "{action} the {department} ones {date}"
    - "{employee} moved to {department}, change the profile."
    - "{office} {device_kind} inventory"
    - "take {software} off anything {compliance}"
    - "lease on the {model} ends {date}"
    - "left my {device_kind} on a train in {office}"
    - "can I {action} it while it's offline"
    - "approve {software} for {employee}"
    - "{serial} last check-in"
    - order more chargers
    - "replace every {device_kind} in {department}"

smart_mirror_wardrobe:
  slots:
    garment: {descriptions: [item, Piece of clothing], values: [blazer, jeans, dress, cardigan, raincoat, trainers, skirt, tie, boots, shirt]}
    pair_with: {descriptions: [second item, Piece it is worn with], values: [chinos, scarf, loafers, belt, turtleneck, heels, waistcoat, denim jacket]}
    colour: {descriptions: [shade, Colour of the piece], list: colour}
    pattern: {descriptions: [print, Pattern on it], values: [striped, floral, plain, checked, polka dot, paisley, herringbone]}
    brand: {descriptions: [label, Who makes it], list: brand}
    occasion: {descriptions: [event, What it is for], values: [job interview, wedding, first date, funeral, school run, night out, garden party, long flight]}
    dress_code: {descriptions: [formality, How smart], values: [casual, smart, black tie, business casual, dressy, relaxed]}
    worn: {descriptions: [last worn, When it was worn], list: past_date}
    lighting: {descriptions: [light mode, Mirror light setting], values: [daylight, office, evening, candlelight, makeup, cool]}
  templates:
    - "does the {colour} {garment} go with the {pair_with}"
    - "something {dress_code} for a {occasion}"
    - "what did I wear {worn}"
    - "Switch to {lighting} light."
    - "add this {pattern} {brand} {garment}"
    - "is {pattern} too much for a {occasion}"
    - "how does {colour} look in {lighting}"
    - "I wore the {brand} {garment} {worn}"
    - "swap in the {pair_with}, more {dress_code}"
    - "{colour} {pattern} {garment} where is it"
    - "show the outfit from the {occasion} {worn}"
    - "what size am I in {brand}"
    - show me from behind
    - "{lighting} mode for the {occasion}"
    - "Are the {pair_with} {dress_code} enough?"
    - "donate the {pattern} {garment}"
    - "three looks around the {pair_with}"
    - "anything by {brand} in {colour}"
    - "{lighting} washes me out"
    - "put what I had on {worn} in the laundry list"
    - "invite says {dress_code}, help"
    - "{garment} {pair_with} side by side"
    - do I need a coat
    - "pack for a {occasion}"

feature_flag_console:
  slots:
    flag: {descriptions: [toggle, Name of the flag], values: [new-checkout, dark_mode, fastSearch, beta-reports, promo_banner, v2-onboarding, lazy-images, inline-replies]}
    environment: {descriptions: [env, Which environment], values: [production, staging, dev, preview, QA]}
    state: {descriptions: [value, On or off], values: ["on", "off", enabled, disabled, paused]}
    from_share: {descriptions: [current rollout, Share that has it now], list: percent}
    to_share: {descriptions: [target rollout, Share that should have it], list: percent}
    segment: {descriptions: [audience, Who is targeted], values: [staff, beta testers, free users, new signups, paying accounts, power users]}
    platform: {descriptions: [client, Platform], values: [iOS, Android, web, desktop, smart TV]}
    country: {descriptions: [geo, Country targeted], list: country}
    variant: {descriptions: [arm, Version in a test], values: [control, variant B, treatment, short copy, holdout, option three]}
    when: {descriptions: [schedule, When to change it], list: moment}
  templates:
    - "{flag} {state} in {environment}"
    - "ramp {flag} from {from_share} to {to_share}"
    - "give {platform} {segment} the {variant}"
    - "Go to {to_share} {when}."
    - "is it {state} for {segment} in {country}"
    - "why's {environment} still at {from_share}"
    - "{country} {platform} only"
    - "is {variant} winning on {platform}"
    - "switch {flag} {state} {when}"
    - "force me into {variant} on {environment}"
    - "errors doubled at {from_share}, back to {to_share}"
    - "exclude {country} from {flag}"
    - which flags are stale
    - "{segment} {to_share} {when}"
    - "Copy the {flag} rules to {environment}."
    - "we've sat on {from_share} all week"
    - "ship {variant} to everybody {when}"
    - "who turned it {state}"
    - "crash on {platform}, kill {flag}"
    - "legal says not in {country} yet"
    - "how many {segment} saw {variant}"
    - "{flag} history"
    - "needs approval for {environment}?"
    - clean up the dead ones

baby_monitor_nursery:
  slots:
    baby: {descriptions: [child, Name of the baby], list: first_name}
    event: {descriptions: [log entry, What happened], values: [nap, feed, nappy change, wake-up, bath, tummy time, crying spell]}
    time: {descriptions: [at, When it happened], list: time}
    duration: {descriptions: [length, How long], list: duration}
    amount: {descriptions: [volume, How much milk], values: ["120", four, "90", "6", "150", two and a half, "200"]}
    amount_unit: {descriptions: [unit, Unit of milk], values: [ml, ounces, oz, mls]}
    sound: {descriptions: [soother, Soothing sound], values: [white noise, heartbeat, Brahms, shushing, womb sounds, music box, rainfall]}
    glow: {descriptions: [night light, Colour of the night light], list: colour}
    caregiver: {descriptions: [viewer, Relative looking after the baby], list: relative}
  templates:
    - "{baby} had {amount} {amount_unit} at {time}"
    - "{sound} for {duration}"
    - "when was the last {event}"
    - "Let my {caregiver} see the camera until {time}."
    - "{glow} light and {sound}"
    - "{event} {time} {duration}"
    - "go {glow} when it's ok to get up"
    - "my {caregiver} gave {amount} {amount_unit}"
    - "if {baby} stirs play {sound}"
    - "how many {amount_unit} so far today"
    - "tell my {caregiver} about the {event}"
    - "has {baby} really slept {duration}"
    - is it too warm in there
    - "make that {amount}, some came back up"
    - "Turn {glow} at {time}."
    - "delete that {event}, wrong twin"
    - "{baby} {event} pattern"
    - "fade {sound} out slowly"
    - "only alert my {caregiver} tonight"
    - "{amount} {amount_unit} bottle"
    - "the {glow} is too bright"
    - "start a {event} timer"
    - let me talk to her
    - "no alerts for {duration}"

forestry_harvester_cab:
  slots:
    species: {descriptions: [tree, Tree species], values: [spruce, Scots pine, larch, birch, Douglas fir, oak, aspen, hemlock, eucalyptus]}
    assortment: {descriptions: [log grade, Product cut from the stem], values: [sawlog, pulp, fencing, pallet wood, veneer, firewood, chip]}
    log_length: {descriptions: [cut length, Length of each log], values: ["3.7 metres", "16 foot", "4.9", "2.5 m", eight feet, "6 metres"]}
    min_diameter: {descriptions: [top size, Smallest diameter], values: ["14 cm", six inches, "80 mm", "18 centimetres", "10 inches", "7 cm"]}
    stand: {descriptions: [compartment, Part of the forest], values: [compartment 12, Raven Crag, the west coupe, block 7B, Wood of Cree, lower glen, stand 440]}
    operation: {descriptions: [job, Kind of felling], values: [thinning, clearfell, windblow, selective cut, edge clearing]}
    volume: {descriptions: [cubic, Timber volume], values: ["40 cubes", "200 cubic metres", "12 cords", "85 m3", "600 cubes", thirty cords]}
    feature: {descriptions: [keep clear, Thing to protect], values: [badger sett, stream, power line, footpath, old stone wall, osprey nest]}
    mill: {descriptions: [buyer, Who takes the timber], list: company}
  templates:
    - "{species} {assortment} {log_length} down to {min_diameter}"
    - "start {operation} in {stand}"
    - "{mill} wants {volume} of {assortment}"
    - "Mark a {feature} here."
    - "how much {species} off {stand}"
    - "anything under {min_diameter} goes to {assortment}"
    - "{mill} has changed to {log_length}"
    - "how close is the {feature} in {stand}"
    - "{volume} stacked at roadside"
    - "no {operation} near the {feature}"
    - "head's measuring short on {log_length}"
    - "{species} {operation} rate per hour"
    - chain's off
    - "send {mill} the tally"
    - "Can we get {volume} from this {operation}?"
    - "top size {min_diameter}"
    - "lots of rot in the {species}"
    - "{stand} {assortment} total"
    - "buzz when I'm near a {feature}"
    - "will {mill} take {min_diameter} tops"
    - "{log_length} only from now"
    - "tell the forwarder there's {volume} waiting"
    - calibrate the calipers
    - "that one was {species}, correct it"

podcast_studio_mixer:
  slots:
    channel: {descriptions: [input, Mixer channel], values: [mic 1, guest mic, the phone line, USB, music, channel four, host, room mic]}
    processor: {descriptions: [effect, Audio processing], values: [compressor, noise gate, de-esser, limiter, high pass, reverb, phantom power]}
    gain: {descriptions: [level, Amount in decibels], values: ["3 dB", six, minus 12, "10 decibels", "1.5 dB", "-6"]}
    direction: {descriptions: [change, Which way], values: [up, down, louder, quieter]}
    pad: {descriptions: [sting, Sound on a pad], values: [applause, intro theme, rimshot, sad trombone, sponsor read, airhorn, crickets]}
    episode: {descriptions: [title, Name of the episode], values: [The One About Bees, Listener Questions, Live from Leeds, Episode 88, Money and Marriage, Season Finale, A Year in Review]}
    guest: {descriptions: [speaker, Name of the guest], list: person}
    marker: {descriptions: [note, Note put at this point], values: [cut this bit, good quote for the trailer, dog barking, ad break goes here, check that fact, retake, long pause]}
  templates:
    - "{channel} {direction} {gain}"
    - "start recording {episode} with {guest}"
    - "hit the {pad}"
    - "Drop a marker, {marker}."
    - "{processor} on {channel}"
    - "{guest} needs to be {direction} in my headphones"
    - "the {pad} is deafening, {direction} by {gain}"
    - "find {marker} in {episode}"
    - "put {guest} on {channel}"
    - "set the {processor} to {gain}"
    - "loop the {pad} under {channel}"
    - "export {episode} as separate tracks"
    - am I clipping
    - "flag {marker} where {guest} coughed"
    - "Is the {processor} making me sound thin?"
    - "{episode} has a hum on {channel}"
    - "another {gain} {direction}"
    - "open {episode} with the {pad}"
    - "note {marker}"
    - "bypass the {processor}"
    - "solo {channel}"
    - "send {guest} the join link"
    - how much space is on the card
    - "remove every {marker} tag"

car_radio_presets:
  slots:
    station: {descriptions: [name, Radio station], values: [Radio 4, Classic FM, NPR, Kiss, Jazz FM, talkSPORT, KEXP, Heart, World Service, Voice of the Valley]}
    frequency: {descriptions: [dial, Frequency on the dial], values: ["98.8", "101.1", ninety three five, "909", "88.6", "1053", one oh four]}
    waveband: {descriptions: [band, Radio band], values: [FM, AM, DAB, satellite, medium wave, internet]}
    preset: {descriptions: [button, Preset button by order], list: ordinal}
    genre: {descriptions: [format, Kind of station], values: [country, talk, classical, oldies, hip hop, rock, gospel, comedy]}
    bulletin: {descriptions: [announcement, Kind of interruption], values: [traffic, news, weather, sport, emergency]}
    city: {descriptions: [local to, Town the station serves], list: city}
    balance: {descriptions: [speakers, Where the sound goes], values: [front, back, left, centre, driver only, all round]}
  templates:
    - "tune to {frequency} {waveband}"
    - "save {station} on the {preset} button"
    - "any {genre} stations around {city}"
    - "Stop cutting in with {bulletin}."
    - "is {station} on {waveband}"
    - "sound to the {balance}, they're asleep"
    - "{city} {bulletin} please"
    - "what's the {preset} preset"
    - "{waveband} {genre} scan"
    - "{frequency} is all crackle since {city}"
    - "{station} in the {balance} speakers"
    - "put {frequency} as the {preset}"
    - what's this song
    - "play {bulletin} through the {balance}"
    - "Is {frequency} still {station} in {city}?"
    - "I fancy some {genre}"
    - "fall back to {waveband} when it drops out"
    - "wipe the {preset} one"
    - "let {bulletin} alerts interrupt {station}"
    - "fader {balance}"
    - "next {genre} station"
    - rewind live radio
    - "{station} {frequency}"
    - back to what we had before

wiki_knowledge_base:
  slots:
    page: {descriptions: [title, Title of the page], values: [How We Hire, Expenses Policy, Runbook for Outages, Team Directory, First Week Checklist, Brand and Voice, Q3 Goals, Guide to Remote Work]}
    parent: {descriptions: [under, Page it sits beneath], values: [Handbook, Engineering Home, Archive, People and Culture, Meeting Notes, Projects, Start Here]}
    space: {descriptions: [workspace, Area of the wiki], values: [product, HR, support, legal, design, operations, sales]}
    page_kind: {descriptions: [template, Kind of page], values: [how-to, FAQ, decision record, spec, glossary, postmortem, policy, agenda]}
    author: {descriptions: [editor, Who wrote or edited it], list: person}
    topic: {descriptions: [about, What it is about], list: topic}
    freshness: {descriptions: [state, State of the page], values: [stale, verified, draft, orphaned, popular, archived]}
    edited: {descriptions: [date, When it was changed], list: past_date}
  templates:
    - "move {page} under {parent}"
    - "is there a {page_kind} on {topic}"
    - "{freshness} pages in {space}"
    - "What did {author} change {edited}?"
    - "new {page_kind} in {parent} called {page}"
    - "{space} {topic} {page_kind}"
    - "roll {page} back to {edited}"
    - "everything {author} owned is now {freshness}"
    - "lock {parent} to the {space} team"
    - "who knows about {topic}, {author}?"
    - "mark the {page_kind} {page} {freshness}"
    - "list the children of {parent}"
    - search is useless today
    - "I saw something on {topic} {edited}"
    - "Ask {author} to review {page}."
    - "copy {parent} to the {space} space"
    - "why's this {freshness} when I updated it {edited}"
    - "watch {page}"
    - "{author} {page_kind} {space}"
    - "summarise what we have on {topic}"
    - "broken links under {parent}"
    - "export {page}"
    - turn on comments
    - "blank {page_kind}"

ring_main_smart_plugs:
  slots:
    appliance: {descriptions: [load, What is plugged in], values: [iron, hair straighteners, slow cooker, fish tank, electric blanket, printer, Christmas lights, fan heater, toaster]}
    socket: {descriptions: [outlet, Which socket], values: [first, second, left, end, USB, middle, bottom]}
    room: {descriptions: [location, Room it is in], list: room}
    state: {descriptions: [switch, On or off], values: ["on", "off", back on, standby]}
    on_time: {descriptions: [from, When it comes on], list: time}
    off_time: {descriptions: [until, When it goes off], list: time}
    wattage: {descriptions: [power, Power drawn], values: ["5 watts", "2 kW", "800 W", sixty watts, "1500 watts", "10W"]}
    countdown: {descriptions: [timer, Time until it switches], list: duration}
    period: {descriptions: [range, Time span], list: period}
  templates:
    - "did I leave the {appliance} {state}"
    - "{appliance} from {on_time} to {off_time}"
    - "{room} {socket} socket {state}"
    - "Cut it in {countdown}."
    - "what did the {appliance} cost {period}"
    - "tell me when it drops below {wattage}"
    - "what's pulling {wattage} in the {room}"
    - "the {socket} one is the {appliance} now"
    - "everything in the {room} dead by {off_time}"
    - "{appliance} {state} after {countdown}"
    - "it didn't start at {on_time}"
    - "{room} usage {period}"
    - the plug feels warm
    - "over {wattage} for {countdown} should trip it"
    - "Randomise between {on_time} and {off_time} while we're away."
    - "lock the {socket} outlet {state}"
    - "did it ever reach {wattage} {period}"
    - "give the {appliance} another {countdown}"
    - "{on_time} start on the {socket} one"
    - "keep going till {off_time}"
    - "biggest hog {period}"
    - "rename the {room} plug"
    - turn off the little blue light
    - "how much does the {appliance} draw"

orchard_picking_robot:
  slots:
    fruit: {descriptions: [crop, Fruit being picked], values: [apples, pears, peaches, cherries, plums, oranges, apricots, kiwis]}
    cultivar: {descriptions: [variety, Variety of the fruit], values: [Gala, Pink Lady, Conference, Honeycrisp, Granny Smith, Victoria, Bramley, Golden Delicious]}
    ripeness: {descriptions: [maturity, How ripe], values: [ripe, fully coloured, firm, slightly green, overripe, blushed]}
    min_size: {descriptions: [diameter, Smallest size to pick], values: ["60 mm", three inches, "70 millimetres", "25 mm", "2.5 inches", "8 cm"]}
    first_row: {descriptions: [from row, Row to start at], values: ["1", "8", twelve, "20", "33", five]}
    last_row: {descriptions: [to row, Row to end at], values: ["7", "15", nineteen, "30", "48", ten]}
    canopy: {descriptions: [height, Part of the tree], values: [top, lower branches, sunny side, inside, middle, shaded side]}
    blemish: {descriptions: [defect, Damage on the fruit], values: [scab, hail marks, bruising, split skin, russet, wasp holes, sunscald]}
    bins: {descriptions: [count, Number of bins], list: count}
  templates:
    - "pick {ripeness} {cultivar} rows {first_row} to {last_row}"
    - "nothing under {min_size}"
    - "{bins} bins of {fruit} so far?"
    - "Reject anything with {blemish}."
    - "just the {canopy}, the rest isn't {ripeness}"
    - "{cultivar} {fruit} {min_size} plus"
    - "lots of {blemish} from row {first_row} on"
    - "stop at row {last_row} or {bins} bins"
    - "is it missing {fruit} on the {canopy}"
    - "drop {bins} empties at row {first_row}"
    - "what share of the {cultivar} is over {min_size}"
    - "{blemish} mostly on the {canopy}?"
    - "too wet, come in"
    - "are the {fruit} {ripeness} by row {last_row}"
    - "Packhouse wants {bins} of {cultivar}."
    - "{first_row} through {last_row} second pass"
    - "gentler grip, we're seeing {blemish}"
    - "leave the {ripeness} ones for juice"
    - "lower the cutoff to {min_size}"
    - "count {fruit} per tree"
    - "start with the {canopy}"
    - "switch to {cultivar}"
    - clean the cameras
    - "how long to reach row {last_row}"

timesheet_tracker_bot:
  slots:
    client: {descriptions: [customer, Who the work is for], list: company}
    project: {descriptions: [job, Name of the project], values: [Rebrand, Year End Audit, App Redesign, Smith v Jones, Kitchen Extension, Retainer, Pitch for Spring, Internal]}
    activity: {descriptions: [task, Kind of work], values: [research, meetings, drafting, travel, coding, admin, proofreading, site visit]}
    hours: {descriptions: [duration, Time spent], list: duration}
    day: {descriptions: [date, Day worked], list: past_date}
    start: {descriptions: [from, When it began], list: time}
    end: {descriptions: [to, When it ended], list: time}
    billing: {descriptions: [chargeable, Whether it is billed], values: [billable, non-billable, pro bono, overtime, written off]}
    rate: {descriptions: [hourly, Hourly rate], list: money}
  templates:
    - "{hours} {activity} {project} {day}"
    - "start a timer for {client}"
    - "I was on {project} from {start} to {end}"
    - "Make that {billing}."
    - "{client} {activity} is {rate} an hour"
    - "forgot to stop it, I finished at {end}"
    - "how much {billing} time on {project}"
    - "what did I log {day}"
    - "move {hours} from {client} to overheads"
    - "{billing} goes at {rate}"
    - "{start} {end} {activity}"
    - "add {project} under {client} at {rate}"
    - submit my week
    - "there's a gap after {start} {day}"
    - "Is {activity} {billing} for {client}?"
    - "round it up to {hours}"
    - "{project} budget left"
    - "actually began at {start}"
    - "same as {day} please"
    - "why is it charging {rate}"
    - "lunch until {end}"
    - "only {hours} on {project}?"
    - what's running
    - "switch to {activity}"

smart_grill_probe:
  slots:
    meat: {descriptions: [cut, What is cooking], values: [brisket, pork shoulder, ribs, whole chicken, salmon, ribeye, turkey breast, sausages, leg of lamb]}
    pit_temp: {descriptions: [grill temperature, Temperature of the grill], values: ["225", "250 degrees", "120 C", "450 F", two seventy five, "180"]}
    core_temp: {descriptions: [internal, Temperature inside the food], values: ["203", "165 degrees", "54 C", "145 F", one ninety five, "74"]}
    probe: {descriptions: [thermometer, Which probe], values: [probe 1, the red probe, number two, the wireless one, probe four, ambient]}
    wood: {descriptions: [pellets, Wood used for smoke], values: [hickory, apple, mesquite, cherry, oak, pecan, maple]}
    step: {descriptions: [action, What to do to the food], values: [wrap, flip, baste, rest, sear, spritz, pull]}
    weight: {descriptions: [size, Weight of the food], list: weight}
    serve_time: {descriptions: [dinner, When to eat], list: time}
  templates:
    - "grill to {pit_temp}"
    - "tell me to {step} at {core_temp}"
    - "{weight} {meat} for {serve_time}, when do I start"
    - "Does {wood} suit {meat}?"
    - "{probe} is in the {meat}"
    - "{pit_temp} until {probe} reads {core_temp}"
    - "it's stalled at {core_temp} and people arrive at {serve_time}"
    - "how much {wood} will I burn at {pit_temp}"
    - "when should I {step} the {meat}"
    - "{probe} target {core_temp}"
    - "{weight} at {pit_temp} how long"
    - "loaded {wood} this time"
    - fire's gone out
    - "keep warm till {serve_time}"
    - "Crank it so I can {step}."
    - "{probe} looks way off"
    - "{wood} {meat} {pit_temp}"
    - "second one is {weight}"
    - "will it be done by {serve_time}"
    - "remind me to {step} every so often"
    - "is {weight} enough for everyone"
    - more smoke
    - shut down
    - save this cook

pdf_toolbox_assistant:
  slots:
    file: {descriptions: [document, Name of the file], values: [lease.pdf, Scan 0042, Report to the Trustees, payslip March, Owner's Manual, visa application, Menu for Saturday, statement_2026]}
    other_file: {descriptions: [second document, File to combine or compare with], values: [appendix.pdf, cover page, Scan 0043, signed copy, Notes on the Accounts, old version, receipts]}
    operation: {descriptions: [action, What to do], values: [rotate, extract, delete, crop, flatten, number, duplicate]}
    pages: {descriptions: [range, Which pages], values: ["1 to 3", the last page, odd pages, "7", "10-15", every page, the first two]}
    output_format: {descriptions: [convert to, Format wanted], values: [Word, Excel, JPG, plain text, PowerPoint, PDF/A, EPUB]}
    max_size: {descriptions: [limit, Largest file size], values: ["2 MB", "500 KB", ten megs, "25MB", one megabyte]}
    sensitive: {descriptions: [redact, What to black out], values: [names, account numbers, addresses, signatures, dates of birth, prices]}
    stamp: {descriptions: [watermark, Words stamped on], values: [Draft, Confidential, Paid, Do Not Copy, For Review Only, Approved]}
    language: {descriptions: [ocr, Language of the text], list: language}
  templates:
    - "{operation} {pages} of {file}"
    - "merge {file} with {other_file}"
    - "get it under {max_size}"
    - "Black out the {sensitive} on {pages}."
    - "{file} to {output_format}"
    - "stamp {stamp} across {pages}"
    - "it's a {language} scan, make it searchable"
    - "what's different in {other_file}"
    - "{output_format} {max_size} max"
    - "hide {sensitive} and mark it {stamp}"
    - "put {other_file} after {pages}"
    - "{language} text came out garbled in {output_format}"
    - is it fillable
    - "portal only takes {max_size} and {file} is huge"
    - "Did you miss any {sensitive} in {other_file}?"
    - "remove the {stamp} watermark"
    - "can you {operation} just {pages}"
    - "read {file} as {language}"
    - "{operation} then save as {output_format}"
    - "split into chunks of {max_size}"
    - "{stamp} in {language}"
    - "list all {sensitive}"
    - "{operation} {other_file} too"
    - add my signature

golf_watch_caddie:
  slots:
    club: {descriptions: [stick, Club used], values: [driver, seven iron, pitching wedge, "3 wood", putter, hybrid, sand wedge, "5 iron"]}
    hole: {descriptions: [number, Which hole], list: ordinal}
    course: {descriptions: [venue, Name of the course], values: [Pebble Beach, St Andrews, Royal Birkdale, Torrey Pines, the municipal, Bethpage Black, Mill Green, Isle of Purbeck]}
    feature: {descriptions: [target, Thing on the hole], values: [bunker, pin, water, front of the green, dogleg, ditch, layup]}
    lie: {descriptions: [surface, Where the ball lies], values: [rough, fairway, sand, fringe, trees, tee]}
    score: {descriptions: [result, Score on a hole], values: [birdie, par, bogey, double, eagle, triple]}
    yardage: {descriptions: [distance, Length of the shot], values: ["150 yards", "90 metres", two ten, "65 yards", "180", "240 yards"]}
    partner: {descriptions: [player, Playing partner], list: first_name}
  templates:
    - "how far to the {feature}"
    - "{score} on the {hole} for {partner}"
    - "{yardage} out of the {lie}, what do I hit"
    - "Start a round at {course} with {partner}."
    - "that was a {club} from the {lie}"
    - "can I carry the {feature} with a {club}"
    - "{course} {hole} hole map"
    - "my {club} goes about {yardage}"
    - "put me down for {score}"
    - "{partner} is in the {lie} near the {feature}"
    - "ever had a {score} at {course}"
    - "skip to the {hole}"
    - what's the wind doing
    - "{club} {yardage} {lie}"
    - "Is the {feature} really {yardage}?"
    - "change the {hole} to a {score}"
    - "download {course}"
    - "how's {partner} doing"
    - "take the {club} out of my bag"
    - "move the {feature} marker"
    - "best round at {course}"
    - "I always miss right with the {club}"
    - finish round
    - "{partner} {score}"

data_pipeline_scheduler:
  slots:
    pipeline: {descriptions: [dag, Name of the pipeline], values: [daily_sales, crm-sync, clickstream_rollup, nightly export, ledger_load, churn_features, stock-levels]}
    source: {descriptions: [from, System data comes from], values: [Salesforce, Stripe, the SFTP drop, Kafka, Shopify, Postgres, Google Ads]}
    sink: {descriptions: [to, System data goes to], values: [Snowflake, BigQuery, the lake, Redshift, Elasticsearch, S3, Databricks]}
    load_mode: {descriptions: [sync type, How it loads], values: [incremental, full refresh, append, upsert, snapshot]}
    from_date: {descriptions: [backfill start, First day to reprocess], list: past_date}
    to_date: {descriptions: [backfill end, Last day to reprocess], list: past_date}
    cadence: {descriptions: [schedule, How often it runs], list: frequency}
    check: {descriptions: [test, Data quality check], values: [freshness, uniqueness, null rate, row count, schema drift, referential]}
    owner: {descriptions: [maintainer, Who looks after it], list: first_name}
  templates:
    - "backfill {pipeline} from {from_date} to {to_date}"
    - "{source} to {sink} {load_mode} {cadence}"
    - "{check} failed on {pipeline}"
    - "Tell {owner} if {source} is late."
    - "gap in {sink} between {from_date} and {to_date}"
    - "make {pipeline} {load_mode}"
    - "run the {check} test {cadence}"
    - "does {owner} still own {pipeline}"
    - "{source} has sent dupes since {from_date}"
    - "is {sink} good up to {to_date}"
    - "how long does a {load_mode} of {source} take"
    - "{cadence} is too often for {sink}"
    - what's downstream of this
    - "{owner} muted the {check} alert"
    - "Pause {pipeline} while {source} is down."
    - "replay {from_date} {load_mode}"
    - "stop at {to_date}"
    - "add {check} to everything in {sink}"
    - "{pipeline} {cadence} from now"
    - "hand it to {owner}"
    - "{pipeline} lineage"
    - clear the failed tasks
    - why's it still queued
    - "new connector for {source}"

e_piano_practice:
  slots:
    piece: {descriptions: [song, Name of the piece], values: [Clair de Lune, Fur Elise, Let It Be, Prelude in C, The Entertainer, River Flows in You, Moonlight Sonata, Fly Me to the Moon]}
    composer: {descriptions: [writer, Who wrote it], values: [Debussy, Chopin, Bach, Scott Joplin, Einaudi, Elton John, Clara Schumann, Satie]}
    voice: {descriptions: [instrument sound, Sound of the keyboard], values: [grand piano, harpsichord, strings, Rhodes, church organ, vibraphone, upright bass]}
    tempo: {descriptions: [bpm, Beats per minute], values: ["60", "120", eighty, "96", "144", seventy two]}
    key: {descriptions: [tonality, Musical key], values: [C major, F sharp minor, B flat, A minor, E flat major, G]}
    hand: {descriptions: [part, Which hand], values: [left, right, both]}
    first_bar: {descriptions: [from bar, Bar to start at], values: ["1", "9", seventeen, "24", "33", "40"]}
    last_bar: {descriptions: [to bar, Bar to end at], values: ["8", "16", twenty, "32", "48", "64"]}
    difficulty: {descriptions: [level, How hard], values: [easy, beginner, intermediate, advanced, simplified, grade 5]}
  templates:
    - "loop bars {first_bar} to {last_bar} {hand} hand"
    - "metronome {tempo}"
    - "{difficulty} {composer} in {key}"
    - "Play me {piece} on {voice}."
    - "is there a {difficulty} {piece}"
    - "from bar {first_bar} at {tempo}"
    - "{voice} in the {hand} hand"
    - "transpose {piece} to {key}"
    - "I keep fluffing bar {last_bar}"
    - "{key} scale {hand} hand {tempo}"
    - "{piece} {composer} sheet music"
    - "what would {composer} have used, {voice}?"
    - record this
    - "{first_bar} through {last_bar} slowly"
    - "Something {difficulty} by {composer}."
    - "layer {voice} underneath"
    - "work up to {tempo} by bar {last_bar}"
    - "you take the {hand} hand"
    - "light up the chords in {key}"
    - "count me in at {first_bar}"
    - "too hard, go {difficulty}"
    - "how did I do on {piece}"
    - headphones only
    - lighter touch

parking_barrier_admin:
  slots:
    plate: {descriptions: [registration, Number plate], values: [AB12 CDE, "7XYZ123", KL55 MNO, GHT 4821, YR70 PLM, "1ABC234"]}
    make: {descriptions: [car, Make of the vehicle], values: [Ford, Toyota, Audi, Vauxhall, Honda, Tesla, Peugeot, Jeep]}
    colour: {descriptions: [paint, Colour of the vehicle], list: colour}
    gate: {descriptions: [barrier, Which barrier], values: [north entry, exit 2, the service gate, ramp B, main entrance, basement shutter]}
    permit: {descriptions: [pass type, Kind of permit], values: [staff, visitor, resident, contractor, disabled, monthly, overnight]}
    tenant: {descriptions: [company, Firm the driver belongs to], list: company}
    level: {descriptions: [deck, Which level], list: ordinal}
    stay: {descriptions: [duration, Length of stay], list: duration}
    fee: {descriptions: [charge, Amount charged], list: money}
  templates:
    - "raise {gate} for the {colour} {make}"
    - "give {plate} a {permit} permit"
    - "{tenant} visitors get {stay} free"
    - "Waive the {fee} on {plate}."
    - "spaces on the {level} level"
    - "{colour} {make} abandoned on the {level} deck for {stay}"
    - "camera at {gate} misread {plate}"
    - "how many {permit} passes has {tenant} got"
    - "{fee} for {stay} seems wrong"
    - "{plate} {make} {tenant}"
    - "{gate} {permit} holders only"
    - "reserve the {level} for {tenant}"
    - arm's stuck halfway
    - "lost ticket, {colour} van, charge {fee}"
    - "When did {plate} come in?"
    - "hold {gate} open {stay}"
    - "put {permit} up to {fee}"
    - "customer can't find their {make}, thinks it's {colour}"
    - "close the {level} for cleaning"
    - "cancel {plate}"
    - "queue at {gate}"
    - turn on the full sign
    - takings today
    - "invoice {tenant}"

smart_scale_family:
  slots:
    member: {descriptions: [user, Who is weighed], list: first_name}
    measure: {descriptions: [metric, What is measured], values: [body fat, muscle mass, BMI, water, bone mass, pulse, visceral fat]}
    current_weight: {descriptions: [reading, Weight measured], list: weight}
    goal_weight: {descriptions: [target, Weight aimed for], list: weight}
    unit: {descriptions: [display unit, Unit shown], values: [kilos, pounds, stone, kg, lbs]}
    mode: {descriptions: [weighing mode, Special mode], values: [athlete, baby, pregnancy, luggage, pet, eyes closed]}
    deadline: {descriptions: [by, Date to reach the goal], list: date}
    period: {descriptions: [range, Time span], list: period}
    app: {descriptions: [sync to, App to send data to], values: [Apple Health, Fitbit, Strava, Garmin Connect, MyFitnessPal, Samsung Health]}
  templates:
    - "{member} {measure} {period}"
    - "from {current_weight} to {goal_weight} by {deadline}"
    - "show {unit} for {member}"
    - "Turn on {mode} mode."
    - "that {current_weight} was {member}, not me"
    - "send {measure} to {app}"
    - "am I on course for {goal_weight}"
    - "change in {unit} {period}"
    - "does {mode} mode affect {measure}"
    - "{app} shows {current_weight}, which is wrong"
    - "move my goal to {deadline}"
    - "{member} target {goal_weight}"
    - it reads differently on carpet
    - "{mode} mode in {unit}"
    - "Nothing reached {app} {period}."
    - "log {current_weight} manually"
    - "is {goal_weight} by {deadline} realistic"
    - "hide {measure}"
    - "put {member} in {mode} mode until {deadline}"
    - "{app} wants {unit}"
    - "average {period}"
    - "what counts as healthy {measure}"
    - recalibrate
    - add a guest

signage_screen_network:
  slots:
    screen: {descriptions: [display, Which screen], values: [lobby wall, window left, drive-through board, lift screen, platform 2, canteen TV, totem 4]}
    branch: {descriptions: [store, Town of the branch], list: city}
    content: {descriptions: [asset, Name of what is shown], values: [Summer Menu, Two for One, Welcome Visitors, Safety First, Meet the Team, Deal of the Day, Holiday Hours]}
    content_kind: {descriptions: [media, Kind of content], values: [video, poster, ticker, slideshow, web page, live feed, countdown]}
    orientation: {descriptions: [layout, Screen layout], values: [portrait, landscape, split screen, full screen, picture in picture]}
    daypart: {descriptions: [slot, Part of the day], values: [breakfast, lunchtime, evenings, overnight, rush hour, happy hour]}
    dwell: {descriptions: [duration, How long each item shows], values: ["10 seconds", half a minute, "15 secs", a minute, eight seconds, "45 seconds"]}
    start_date: {descriptions: [from, First day], list: date}
    end_date: {descriptions: [until, Last day], list: date}
  templates:
    - "run {content} from {start_date} to {end_date}"
    - "{branch} {screen} is blank"
    - "{content_kind} {orientation} for {dwell}"
    - "Show the {content} {content_kind} at {daypart} only."
    - "flip {screen} to {orientation}"
    - "{branch} opens {start_date}, copy our loop"
    - "pull {content} after {end_date}"
    - "{dwell} each during {daypart}"
    - "is there a {orientation} version of {content}"
    - "what's on {screen} in {branch} at {daypart}"
    - "new {content_kind} goes live {start_date}"
    - "extend it to {end_date}"
    - reboot the player
    - "nobody can read that in {dwell}"
    - "Why is {branch} still showing {content}?"
    - "mute the {content_kind} on {screen}"
    - "{daypart} {orientation} layout"
    - "nothing's scheduled between {start_date} and {end_date}"
    - "make it {dwell}"
    - "{screen} screenshot"
    - "how many plays did {content} get"
    - "dim {branch} when closed"
    - upload a logo
    - sync them all

houseplant_sensor_pots:
  slots:
    plant: {descriptions: [species, Kind of plant], values: [monstera, fiddle leaf fig, peace lily, aloe, spider plant, orchid, pothos, bird of paradise, string of pearls]}
    pet_name: {descriptions: [nickname, What the owner calls it], values: [Fernando, Spike, Big Green, Audrey Two, Leafy, Sir Droops, Planty, Morticia]}
    room: {descriptions: [location, Room it is in], list: room}
    new_room: {descriptions: [move to, Room it is moving to], list: room}
    care: {descriptions: [task, Care task], values: [water, mist, feed, repot, prune, rotate, dust]}
    symptom: {descriptions: [problem, What looks wrong], values: [yellow leaves, brown tips, drooping, little flies in the soil, white fuzz on the stems, curling, leggy growth]}
    reading: {descriptions: [sensor, What is measured], values: [moisture, light, nutrients, humidity, reservoir level]}
    frequency: {descriptions: [how often, How often], list: frequency}
  templates:
    - "do I need to {care} {pet_name}"
    - "my {plant} has {symptom}"
    - "moved {pet_name} from the {room} to the {new_room}"
    - "Remind me to {care} the {plant} {frequency}."
    - "{room} {plant} {reading}"
    - "would the {new_room} be better for {reading}"
    - "could low {reading} cause {symptom}"
    - "call the {plant} {pet_name}"
    - "I {care} it {frequency} and still get {symptom}"
    - "check {reading} {frequency}"
    - "{symptom} ever since it went in the {new_room}"
    - "who's thirsty in the {room}"
    - we're away next week
    - "how's {pet_name} doing"
    - "Is a {plant} safe for cats?"
    - "{room} or {new_room} for the winter"
    - "is {frequency} too much"
    - "{pet_name} {reading} graph"
    - "just did the {care} round"
    - "grow light on in the {room}"
    - "{plant} {symptom} help"
    - put the sensor in the new pot
    - what is this plant
    - "{pet_name} died, remove it"
