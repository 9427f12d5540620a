knitting_project_helper:
  slots:
    garment: {descriptions: [item, Thing being knitted], values: [cardigan, socks, baby blanket, bobble hat, cowl, fingerless mitts, shawl, jumper, tea cosy, scarf, sweater vest]}
    fibre: {descriptions: [material, What the yarn is made of], values: [merino, alpaca, cotton, mohair, acrylic, wool and silk, linen, cashmere blend, yak, bamboo]}
    yarnWeight: {descriptions: [thickness, How thick the yarn is], values: [DK, aran, chunky, "4 ply", lace weight, worsted, super bulky, fingering]}
    colour: {descriptions: [shade, Colour of the yarn], list: colour}
    stitch: {descriptions: [texture, Stitch pattern used], values: [garter, moss, stockinette, twisted rib, brioche, honeycomb cable, feather and fan, seed, basketweave, Fair Isle]}
    quantity: {descriptions: [how many, Amount of yarn], list: count}
    amount_unit: {descriptions: [put-up, Unit the yarn comes in], values: [balls, skeins, hanks, cones, cakes, minis]}
    recipient: {descriptions: [made for, Who will get the finished piece], list: relative}
    needle_size: {descriptions: [needles, Size of the needles], values: ["4mm", "3.25 mm", US 7, "6.5mm", US 10, "2.5 mm", size 8, "12mm", "5 mm", US 2]}
  templates:
    - "add {quantity} {amount_unit} of {colour} {fibre} to my stash"
    - "{yarnWeight} {garment} patterns"
    - "Can I get a {garment} out of {quantity} {amount_unit}?"
    - "I'm casting on a {stitch} {garment} for my {recipient}"
    - "what needles for {yarnWeight} {fibre}"
    - "my {stitch} keeps curling at the edges on {needle_size} needles"
    - "is {fibre} too itchy for my {recipient}"
    - "swap the {colour} yarn for something in {yarnWeight}"
    - "{needle_size} circulars, do I own any"
    - "show me how to decrease in {stitch} stitch"
    - "Dropped a loop six rows back, help!"
    - "new project: {colour} {garment}, {needle_size} needles"
    - "how many {amount_unit} does the {garment} take"
    - "what did I knit my {recipient} last winter"
    - "used up {quantity} {colour} {amount_unit} today"
    - "does {fibre} grow after blocking"
    - "My {recipient} hates {colour}, so frog the whole thing."
    - "gauge is way off with {yarnWeight} on {needle_size}"
    - "easy {stitch} ideas for leftover {fibre}"
    - "mark the {garment} as finished"
    - "only {quantity} left and I still have a sleeve to go"
    - "would {stitch} look muddy in {yarnWeight} {fibre}"
    - reset the row counter
    - "got gifted some {colour} {yarnWeight}, what now"

strength_training_log:
  slots:
    exercise: {descriptions: [lift, Movement performed], values: [bench press, back squat, Romanian deadlift, lat pulldown, dips, hip thrust, overhead press, curls, bent over row, lunges, face pulls]}
    sets: {descriptions: [rounds, Number of sets], list: count}
    reps: {descriptions: [repetitions, Repetitions in each set], list: count}
    load: {descriptions: [weight, Weight lifted], values: ["60kg", "135 lbs", "22.5 kilos", two plates, "315", "40 pounds", "100 kg", "12kg", "225lb", "85"]}
    equipment: {descriptions: [kit, Gear used for the lift], values: [barbell, dumbbell, cable, kettlebell, Smith machine, resistance band, trap bar, EZ bar]}
    muscle: {descriptions: [body part, Muscle group to train], values: [chest, glutes, hamstrings, upper back, triceps, quads, rear delts, core, calves, shoulders]}
    rest: {descriptions: [break, Rest between sets], list: duration}
    routine_name: {descriptions: [programme, Name of a saved workout], values: [Push Day A, Legs of Doom, Full Body 2, hotel workout, Upper Heavy, Starting Strength, winter bulk, Quick and Dirty, PPL, Back to Basics]}
    qualifier: {descriptions: [which one, Picks out a logged entry], values: [heaviest, latest, best, first, lightest, previous, most recent]}
  templates:
    - "{exercise} {sets} x {reps} {load}"
    - "log {reps} reps of {equipment} {exercise} at {load}"
    - "what's my {qualifier} {exercise}"
    - "Give me something for {muscle} with just a {equipment}."
    - "start {routine_name}"
    - "rest {rest} between sets on {exercise}"
    - "put {sets} sets of {exercise} into {routine_name}"
    - "failed at {load}, only got {reps}"
    - "{equipment} {muscle} exercises"
    - "my {muscle} got wrecked by {routine_name} and I can barely move"
    - "delete the {qualifier} set, typo"
    - "is {rest} enough recovery for sets of {reps}"
    - "somebody's hogging the {equipment}, alternative to {exercise}?"
    - "did {sets} sets with {rest} breaks"
    - "show my {qualifier} {routine_name} session"
    - "New PR!! {load} {exercise}"
    - "does {routine_name} hit {muscle} enough"
    - I'm taking a deload week
    - "bump it to {load} next time"
    - "timer {rest} please"
    - "are {sets} sets a week plenty for {muscle}"
    - "{qualifier} {equipment} {exercise} this year"
    - "estimate my max from {reps} at {load}"
    - finish workout and save

wedding_seating_plan:
  slots:
    guest: {descriptions: [name, Guest being seated], list: person}
    neighbour: {descriptions: [other guest, Guest they are placed in relation to], list: person}
    position: {descriptions: [placement, Where one guest sits relative to another], values: [next to, opposite, far away from, near, back to back with, on the left of, within earshot of, two seats from]}
    from_table: {descriptions: [current table, Table a guest leaves], values: [Oak, table 4, Paris, top table, Bluebell, table twelve, Isle of Skye, Rivendell, table 9, The Lake District]}
    to_table: {descriptions: [new table, Table a guest goes to], values: [Willow, table 7, Rome, top table, Bluebell, table two, Isle of Skye, Hogwarts, table 15, Abbey Road]}
    shape: {descriptions: [table shape, Shape of the table], values: [round, long, oval, square, horseshoe, rectangular]}
    seats: {descriptions: [capacity, Chairs at a table], list: count}
    side: {descriptions: [whose guests, Which half of the couple invited them], values: [bride's, groom's, my, our, her, his]}
    guest_group: {descriptions: [circle, Set of guests], values: [cousins, uni friends, workmates, bridesmaids, grandparents, rugby lot, neighbours, teenagers, ushers, in-laws]}
  templates:
    - "put {guest} {position} {neighbour}"
    - "move {guest} from {from_table} to {to_table}"
    - "where are {side} {guest_group} sitting"
    - "add a {shape} table for {seats}"
    - "{guest} has to be {position} {neighbour} or there will be a scene"
    - "Can the {guest_group} all fit on {to_table}?"
    - "take {guest} off {from_table}, they've cancelled"
    - "make {to_table} {shape} with {seats} chairs"
    - "keep {side} {guest_group} {position} the dance floor"
    - who hasn't got a place yet
    - "swap {guest} and {neighbour}"
    - "{seats} seater {shape} tables, how many would we need"
    - "shift everyone on {from_table} over to {to_table}"
    - "list {side} side only"
    - "who did I put {position} {neighbour}"
    - "the venue says {shape} ones hold {seats} max"
    - "{guest_group} to {to_table} pls"
    - "Mum thinks {from_table} is too cramped, move the {guest_group} somewhere else"
    - print the place cards
    - "{guest} is one of {side} {guest_group}"
    - "is {guest} {position} anyone chatty"
    - "split {from_table} into two {shape} ones"
    - "squeeze {guest} onto {to_table} beside {neighbour}"
    - "we need {seats} more chairs for {side} family"

baby_care_tracker:
  slots:
    baby: {descriptions: [child, Name of the baby], list: first_name}
    event_type: {descriptions: [entry kind, What is being recorded], values: [feed, nap, nappy change, bath, tummy time, diaper, pumping session, night waking, bottle, burp]}
    amount: {descriptions: [volume, How much was drunk], values: ["120", "4", "90", two, "5.5", "150", "60", three and a half, "210", "7"]}
    unit: {descriptions: [measure, Unit of the volume], values: [ml, oz, ounces, mls, millilitres]}
    milk: {descriptions: [drink, What was in the bottle], values: [formula, breast milk, expressed milk, cow's milk, soy formula, cooled boiled water]}
    start_time: {descriptions: [began, When it began], list: time}
    end_time: {descriptions: [ended, When it finished], list: time}
    duration: {descriptions: [length, How long it lasted], list: duration}
    mood: {descriptions: [temper, How the baby seemed], values: [fussy, content, sleepy, inconsolable, giggly, a bit grizzly, wide awake, clingy, calm, overtired]}
    carer: {descriptions: [logged by, Family member looking after the baby], list: relative}
  templates:
    - "{baby} had {amount} {unit} {milk} at {start_time}"
    - "{event_type} {start_time} to {end_time}"
    - "when was {baby}'s last {event_type}"
    - "log a {event_type}, {duration}, very {mood}"
    - "She woke at {end_time} and was {mood} for {duration}."
    - "my {carer} gave him {amount} {unit}"
    - "is {amount} {unit} of {milk} normal"
    - "let my {carer} see {baby}'s log"
    - "went down at {start_time} finally"
    - "how long does {milk} keep in the fridge"
    - "{baby} {event_type} {duration}"
    - "oops the {event_type} actually ended at {end_time}"
    - "always {mood} after {milk}, is there a pattern"
    - "show totals in {unit}"
    - "did my {carer} record the {start_time} {event_type}"
    - "first tooth came through!"
    - "{baby} slept {duration} straight, I could cry"
    - "spat up most of the {milk}, maybe kept {amount}"
    - "stop the timer, we finished at {end_time}"
    - "tell my {carer} that {baby} is {mood} today"
    - make a summary for the health visitor
    - "{amount}{unit} at {start_time}"
    - "{baby} seemed {mood} right up until {end_time}"
    - "nudge me if there's no {event_type} for {duration}"

dating_match_filters:
  slots:
    min_age: {descriptions: [youngest, Lowest age to show], values: ["25", "30", "21", forty, "34", "52", twenty eight, "45", "60", "37"]}
    max_age: {descriptions: [oldest, Highest age to show], values: ["35", "40", "29", fifty, "44", "65", thirty two, "58", "70", "47"]}
    radius: {descriptions: [distance, How far away matches may be], list: distance}
    city: {descriptions: [location, Where to look], list: city}
    gender: {descriptions: [looking for, Who to be shown], values: [men, women, guys, non-binary people, ladies, everyone]}
    interest: {descriptions: [hobby, Pastime a match should share], values: [hiking, live music, board games, salsa dancing, cooking, wild swimming, old films, poetry, climbing, travel]}
    trait: {descriptions: [quality, Desired personal quality], values: [funny, tall, outdoorsy, kind, ambitious, nerdy, laid-back, well read, sporty, family oriented]}
    goal: {descriptions: [relationship type, What the user wants from dating], values: [something casual, marriage, a long term relationship, friendship, a summer fling, companionship, nothing serious]}
    match_name: {descriptions: [match, A person matched with], list: first_name}
    action: {descriptions: [what to do, What to do with a match], values: [unmatch, block, like, message, hide, report, favourite]}
  templates:
    - "show me {trait} {gender} in {city}"
    - "{gender} {min_age} to {max_age} within {radius}"
    - "{action} {match_name}"
    - "I'm after {goal}, ideally with someone into {interest}"
    - "nobody over {max_age} please"
    - "Does {match_name} want {goal}?"
    - "why am I seeing people outside {radius}"
    - "I'll be in {city} for work so switch my location"
    - "any {trait} {interest} fans nearby"
    - "at least {min_age} and {trait}"
    - "can you {action} the one from {city}"
    - "change my profile to say {goal}"
    - "pause my account, I met someone"
    - "{city} {gender} under {max_age}"
    - "didn't mean to {action} {match_name}, undo"
    - "opening line for {match_name} about {interest}"
    - "widen it to {radius} and drop the lower limit to {min_age}"
    - "tired of {gender} who only want {goal}"
    - "ages {min_age}-{max_age}, must love {interest}"
    - "if I {action} someone do they get told"
    - "is {match_name} less than {radius} from me"
    - "Honestly I just want somebody {trait} who replies."
    - which of my photos does best
    - "{trait} {gender} {min_age}+"

birdwatching_sightings:
  slots:
    species: {descriptions: [bird, Bird that was seen], values: [kingfisher, great spotted woodpecker, curlew, barn owl, cedar waxwing, goldfinch, red kite, little egret, wren, black-capped chickadee, osprey]}
    count: {descriptions: [number seen, How many birds], list: count}
    plumage: {descriptions: [age or sex, Sex or age of the bird], values: [male, female, juvenile, first winter, adult, immature, fledgling]}
    behaviour: {descriptions: [activity, What the bird was doing], values: [singing, feeding, flying over, nesting, preening, roosting, diving for fish, mobbing a crow, hovering, carrying twigs]}
    habitat: {descriptions: [terrain, Kind of place], values: [reedbed, estuary, hedgerow, pine forest, garden, salt marsh, cliffs, meadow, gravel pit, moor]}
    site: {descriptions: [reserve, Named birding place], values: [Minsmere, Cape May, Point Pelee, Rutland Water, Bosque del Apache, Spurn Point, Central Park, Cley Marshes, Bempton, Loch of the Lowes]}
    seen_on: {descriptions: [date, Day of the sighting], list: past_date}
    marking: {descriptions: [field mark, Feature noticed on the bird], values: [a white stripe over the eye, long orange legs, a forked tail, yellow bars on the wings, a black cap, a thin curved bill, a speckled chest, a bright red rump]}
    list_scope: {descriptions: [list, Which personal list], values: [life, year, county, patch, trip, all-time]}
  templates:
    - "{count} {plumage} {species} at {site}"
    - "saw a {species} {behaviour} by the {habitat} {seen_on}"
    - "what's small and brown with {marking}"
    - "add {species} to my {list_scope} list"
    - "Anything rare reported at {site} {seen_on}?"
    - "{habitat} bird, had {marking}, kept {behaviour}"
    - "does the {plumage} {species} have {marking}"
    - "how long is my {list_scope} list now"
    - "make that {count}, more came in"
    - "{species} {behaviour} {site} {seen_on}"
    - "which hide overlooks the {habitat} at {site}"
    - "play the call of a {species}"
    - "I think it was a {plumage} because of {marking}"
    - "what's missing from my {list_scope} list that lives in {habitat}"
    - "flock of about {count} {behaviour}"
    - "delete the record from {seen_on}, misidentified"
    - my binoculars keep fogging up
    - "picture of {plumage} {species} please"
    - "{list_scope} tick! {species}!"
    - "Is {site} best at high tide?"
    - "we counted {count} along the {habitat} {seen_on}"
    - "noticed {marking} but the light was awful"
    - start a new checklist here
    - "lone {plumage} {behaviour}, no photo"

pub_quiz_scoring:
  slots:
    team: {descriptions: [team name, Team being scored], values: [Quiz Team Aguilera, Les Quizerables, The Know Nothings, Table Six, Agatha Quiztie, Let's Get Quizzical, Norfolk and Chance, Smarty Pints, Tequila Mockingbird, Here for the Beer]}
    rival: {descriptions: [other team, Team compared against], values: [The Usual Suspects, Smarty Pints, Dad's Army, Risky Quizness, Table Six, Universally Challenged, The Brainy Bunch, Three Men and a Lady, "E=MC Hammer", Last Orders]}
    points: {descriptions: [score, Points involved], list: count}
    round_no: {descriptions: [round, Position of the round], list: ordinal}
    category: {descriptions: [subject, Theme of the questions], values: [geography, eighties pop, sport, picture, general knowledge, kings and queens, science, film quotes, food and drink, anagrams]}
    operation: {descriptions: [change, What to do with points], values: [add, deduct, award, knock off, restore, take away]}
    pub: {descriptions: [venue, Where the quiz is held], list: venue}
    difficulty: {descriptions: [level, How hard the questions are], values: [easy, fiendish, medium, really tough, kid friendly, tricky]}
    prize: {descriptions: [reward, What the winners get], values: [bar tab, bottle of prosecco, cash pot, meal voucher, wooden spoon, box of chocolates, trophy, free pitcher]}
  templates:
    - "{team} {points}"
    - "{operation} {points} points for {team} in the {round_no} round"
    - "is {team} ahead of {rival}"
    - "need some {difficulty} {category} questions"
    - "{team} are playing their joker on {category}"
    - "Who won the {prize} at {pub} last time?"
    - "tiebreak between {team} and {rival} for the {prize}"
    - "make the {round_no} round {category}"
    - "caught {team} on their phones so {operation} {points}"
    - "start a new quiz at {pub}"
    - read out the standings
    - "the {pub} crowd found it too {difficulty}"
    - "{rival} marked the sheet for {team} wrong"
    - "{round_no} round scores please"
    - "tonight's prize is a {prize}"
    - "can I still {operation} marks once a round is locked"
    - "average on {category} was only {points}"
    - "{pub} {category} round, have we used it before"
    - "gap from {team} to {rival}?"
    - "keep the {round_no} one {difficulty}, people are still arriving"
    - "pls {operation} {points} {team}"
    - "anyone under {points} gets a {prize}"
    - "give me a {difficulty} bonus question"
    - we're breaking for drinks

homework_planner:
  slots:
    subject: {descriptions: [class, School subject], values: [maths, chemistry, French, history, English lit, biology, art, computer science, geography, drama, algebra 2]}
    task_kind: {descriptions: [assignment type, Kind of homework], values: [essay, worksheet, lab report, presentation, reading, poster, problem set, project, vocab list, book review]}
    topic: {descriptions: [about, What the work is about], values: [the causes of the Cold War, photosynthesis, quadratic equations, Of Mice and Men, volcanoes, irregular verbs, the water cycle, ancient Egypt, acids and bases, ambition in Macbeth]}
    due: {descriptions: [deadline, When it must be handed in], list: date}
    teacher: {descriptions: [set by, Surname of the teacher], list: last_name}
    status: {descriptions: [progress, State of the work], values: [done, overdue, half finished, not started, handed in, in progress, marked]}
    effort: {descriptions: [time needed, Time to spend on it], list: duration}
    partner: {descriptions: [classmate, Classmate working on it too], list: first_name}
  templates:
    - "{subject} {task_kind} due {due}"
    - "Mr {teacher} set us a {task_kind} on {topic}"
    - "what's still {status} for {subject}"
    - "block out {effort} for {topic}"
    - "me and {partner} are doing the {subject} {task_kind} together"
    - "mark the {task_kind} {status}"
    - "Miss {teacher} gave me an extension till {due}"
    - "ugh do I have anything for {due}"
    - "{status} {subject} homework"
    - "share my notes on {topic} with {partner}"
    - "spent {effort} and it's still {status}"
    - "when does Mrs {teacher} want the {task_kind}"
    - "what can I knock out in {effort}"
    - "I lost my planner, what did I miss"
    - "remind {partner} that slides are needed by {due}"
    - "{topic} {task_kind}, about {effort}"
    - "we've got Dr {teacher} for {subject} now"
    - "I don't get {topic} at all"
    - "Is {partner}'s half {status}?"
    - "move {subject} to {due} because I have practice"
    - "hide everything that's {status}"
    - "how many words was the {topic} one meant to be"
    - clear my weekend
    - "add {teacher} {subject} {task_kind} {due}"

dog_training_diary:
  slots:
    dog: {descriptions: [pet name, Name of the dog], values: [Biscuit, Luna, Mr Pickles, Rolo, Ziggy, Bear, Poppy, Captain, Waffles, Nala, Sir Barksalot]}
    breed: {descriptions: [type of dog, Breed of the dog], values: [border collie, cockapoo, beagle, German shepherd, whippet, staffie, golden retriever, dachshund, Jack Russell, husky mix]}
    cue: {descriptions: [command, Command being taught], values: [sit, stay, leave it, heel, roll over, drop, come, go to bed, paw, wait, spin]}
    problem: {descriptions: [bad habit, Unwanted behaviour], values: [barking, pulling on the lead, jumping up, chewing shoes, lunging, whining, digging, stealing food, nipping, growling]}
    trigger: {descriptions: [sets off, What sets the dog off], values: [cyclists, the doorbell, other dogs, fireworks, the vacuum, squirrels, delivery drivers, skateboards, men in hats, traffic]}
    reward: {descriptions: [treat, What the dog is rewarded with], values: [cheese, chicken, a tennis ball, liver paste, kibble, praise, a tug toy, hot dog slices, peanut butter]}
    age: {descriptions: [how old, Age of the dog], list: age}
    session_length: {descriptions: [duration, Time spent training], list: duration}
    successRate: {descriptions: [accuracy, Share of tries that went right], list: percent}
  templates:
    - "teach {dog} {cue}"
    - "my {breed} won't stop {problem}"
    - "{dog} did {cue} for {session_length}, {successRate} right"
    - "{problem} around {trigger}, what do I do"
    - "is {reward} a good motivator for a {breed}"
    - "new profile {dog} {breed} {age}"
    - "She ignores {reward} the second she notices {trigger}."
    - "at {age} should he know {cue} already"
    - "log {session_length} {cue} practice"
    - "which commands are below {successRate}"
    - "{breed} {problem} tips"
    - "how do I phase out {reward}"
    - "{dog} stayed calm near {trigger} for {session_length}!"
    - "Is {problem} normal at {age}?"
    - "hand signal for {cue}"
    - "we hit {successRate} using {reward}"
    - "clicker or marker word, which is better"
    - "rescue {breed}, {age}, terrified of {trigger}"
    - "give me a game that takes {session_length}"
    - "{dog}'s {problem} has got worse since we moved"
    - "goal is {successRate} on {cue} outdoors"
    - no accidents indoors today
    - "does {dog} work harder for {reward}"
    - "plan to desensitise {dog} to {trigger}"

sourdough_bake_journal:
  slots:
    starter_name: {descriptions: [starter, What the user calls their starter], values: [Bready Mercury, Doughlene, Herman, Clint Yeastwood, Bubbles, The Beast, Jane Dough, old faithful, Gerald, Rye Ryan]}
    flour: {descriptions: [grain, Type of flour], values: [strong white, rye, spelt, wholemeal, einkorn, all purpose, semolina, malted, khorasan, stoneground wheat]}
    flour_weight: {descriptions: [amount, Weight of flour], values: ["500g", "1 kg", "350 grams", "50g", a pound, "750 g", "100 grams", "12 oz", half a kilo, "425g"]}
    hydration: {descriptions: [water ratio, Water as a share of flour], list: percent}
    stage: {descriptions: [step, Step in the process], values: [autolyse, bulk ferment, cold proof, bench rest, final rise, preheat, shaping, stretch and fold]}
    duration: {descriptions: [how long, Length of the step], list: duration}
    loaf: {descriptions: [bread, Kind of bread being made], values: [boule, batard, focaccia, baguette, tin loaf, ciabatta, pizza base, miche, bagel]}
    result: {descriptions: [outcome, How the bake came out], values: [dense, gummy, flat, perfect, too sour, pale, burnt underneath, light and airy, overproofed]}
    ready_by: {descriptions: [finish time, When the bread is wanted], list: moment}
  templates:
    - "fed {starter_name} {flour_weight} {flour}"
    - "{hydration} {flour} {loaf} recipe"
    - "start a timer for {stage}, {duration}"
    - "why is my {loaf} {result}"
    - "I want a {loaf} out of the oven {ready_by}"
    - "how much water for {flour_weight} at {hydration}"
    - "{starter_name} has been neglected for {duration}, is it dead"
    - "skipped the {stage} and it came out {result}"
    - "Can I swap in {flour_weight} of {flour}?"
    - "when do I begin {stage} to eat {ready_by}"
    - "log today's: {loaf} {hydration} {result}"
    - "will {starter_name} peak {ready_by}"
    - "is {duration} too long for {stage} with {flour}"
    - there's grey liquid on top of the jar
    - "scale the {loaf} to {flour_weight}"
    - "every {flour} bake ends up {result}"
    - "dough at {hydration} is soup, can't handle it"
    - "put {starter_name} in the fridge"
    - "guests coming so it has to be sliceable {ready_by}"
    - "{duration} {stage} done"
    - "which bakes with {starter_name} were {result}"
    - things to make with discard
    - "convert {starter_name} to {flour}"
    - "show scoring patterns for a {loaf}"

amateur_football_team:
  slots:
    player: {descriptions: [squad member, Player in question], list: person}
    substitute: {descriptions: [replacement, Player who comes on], list: first_name}
    position: {descriptions: [role, Place on the pitch], values: [left back, keeper, striker, centre mid, right wing, sweeper, holding midfield, centre half, number ten]}
    opponent: {descriptions: [against, The other club], values: [Red Lion Rovers, AFC Hackney, St Mary's Old Boys, Dynamo Chicken, Northside United, Real Ale Madrid, Park Rangers, Athletic Bilbo, Mill Lane Reserves, Inter Yermam]}
    match_date: {descriptions: [date, Day of the match], list: date}
    kickoff: {descriptions: [start time, Kick-off time], list: time}
    availability: {descriptions: [status, Whether a player can play], values: [available, injured, suspended, on holiday, doubtful, running late, fit again]}
    formation: {descriptions: [shape, Team formation], values: ["4-4-2", "3-5-2", diamond, back three, "4-3-3", "2-3-1", four two three one, "5-4-1"]}
    incident: {descriptions: [match event, Thing that happened in the game], values: [goal, assist, yellow card, own goal, penalty save, straight red, hat-trick, clean sheet]}
  templates:
    - "{player} is {availability} for {match_date}"
    - "we've got {opponent} {match_date} {kickoff}"
    - "bring {substitute} on for {player}"
    - "{incident} {player}"
    - "who's {availability} that can play {position}"
    - "Set us up in a {formation} against {opponent}."
    - "tell the lads kick off moved to {kickoff}"
    - "stick {substitute} at {position} second half"
    - "who got the {incident} v {opponent}"
    - "does {formation} even need a {position}"
    - whose turn is it to wash the kit
    - "{player} {availability} so {substitute} starts"
    - "is the pitch booked for {kickoff} on {match_date}"
    - "ref gave {player} a {incident}, put it in the report"
    - "our record when playing {formation}"
    - "{opponent} want to rearrange to {match_date}"
    - "our {position} is {availability} again"
    - "{substitute} came off the bench and got a {incident}"
    - chase everyone who owes subs
    - "lineup {formation} with {player} {position}"
    - "can we get eleven out by {kickoff}"
    - "what colours do {opponent} wear"
    - "remove that {incident}, wrong person"
    - "ask {substitute} to cover {position} on {match_date}"

bible_study_group:
  slots:
    book: {descriptions: [scripture, Book of the Bible], values: [Genesis, Psalms, Romans, "1 Corinthians", Song of Solomon, Luke, Acts, Isaiah, Second Kings, James, Ruth]}
    chapter: {descriptions: [chapter number, Chapter to read], list: count}
    verse: {descriptions: [verses, Verse or verse range], values: ["16", "1-11", "4 to 7", "28", twelve, "3-5", "22 and 23", "9", "14 onwards", "31"]}
    translation: {descriptions: [version, Bible translation], values: [NIV, King James, ESV, New Living, NRSV, Good News, Douay-Rheims, The Message]}
    theme: {descriptions: [topic, Subject of the study], values: [forgiveness, grief, hope, generosity, loving your enemies, patience, doubt, the Holy Spirit, justice, rest]}
    leader: {descriptions: [facilitator, Who leads the evening], list: person}
    host: {descriptions: [hosted by, Whose home the group meets in], list: first_name}
    day: {descriptions: [weekday, Day the group meets], list: weekday}
    resource_type: {descriptions: [material, Kind of study material], values: [commentary, discussion questions, devotional, map, reading plan, sermon, handout, word study]}
  templates:
    - "read {book} {chapter}:{verse}"
    - "{book} {chapter} {translation}"
    - "passages about {theme} in {book}"
    - "{leader} is leading on {day} at {host}'s"
    - "{theme} {resource_type} for beginners"
    - "How does the {translation} put verse {verse}?"
    - "send everyone the {resource_type} before {day}"
    - "can {host} have us this week"
    - "we stopped at chapter {chapter} verse {verse}"
    - "ask {leader} to prepare something on {theme}"
    - "{book} {resource_type} please"
    - "I find the {translation} hard going, anything plainer"
    - who's bringing snacks
    - "highlight {verse} and tag it {theme}"
    - "{host} has builders in so {day} is off"
    - "what did {leader} say about {book} {chapter}"
    - "make {translation} my default"
    - "Could we switch to {day} evenings and do a series on {theme}?"
    - "directions to {host}'s house"
    - "where's the {resource_type} {leader} shared"
    - "help me memorise {book} {chapter} {verse} {translation}"
    - add a prayer request
    - "who wrote {book} and when"
    - "put {leader} on the rota"

home_paint_job:
  slots:
    room: {descriptions: [space, Room being decorated], list: room}
    surface: {descriptions: [what to paint, Surface to be painted], values: [ceiling, skirting boards, walls, door frames, radiator, cabinets, floorboards, chimney breast, tiles, window sills]}
    old_colour: {descriptions: [current colour, Colour it is now], list: colour}
    new_colour: {descriptions: [target colour, Colour it will become], list: colour}
    finish: {descriptions: [sheen, Paint finish], values: [matt, eggshell, satin, gloss, chalky, semi-gloss, silk, flat]}
    area: {descriptions: [size, Area to cover], list: area}
    coats: {descriptions: [layers, Number of coats], values: [two, "3", one, "2", three, four]}
    tool: {descriptions: [applicator, Tool for applying paint], values: [roller, angled brush, sprayer, paint pad, mini roller, sponge, extension pole]}
    defect: {descriptions: [problem, Fault in the paintwork], values: [peeling, streaks, bubbles, drips, hairline cracks, mould spots, patchiness, yellowing, orange peel texture]}
    brand: {descriptions: [maker, Paint maker], values: [Dulux, Farrow & Ball, Behr, Little Greene, Benjamin Moore, Crown, Valspar, Sherwin-Williams]}
  templates:
    - "how much paint for {area}, {coats} coats"
    - "going from {old_colour} to {new_colour} in the {room}"
    - "{brand} {new_colour} {finish}"
    - "getting {defect} on the {room} {surface}"
    - "best {tool} for {finish}"
    - "Will {coats} coats hide {old_colour}?"
    - "I did the {surface} with a {tool} and now there's {defect}"
    - "is {finish} ok on {surface}"
    - "note that the {room} is {brand} {new_colour}"
    - "does one tin of {brand} stretch to {area}"
    - "preview the {surface} in {new_colour}"
    - "previous owners did everything {old_colour}, do I need primer"
    - "how do I clean my {tool}"
    - "{room} {surface} measure {area}"
    - "sand out {defect} or just paint over"
    - what masking tape won't lift the paper
    - "{coats} coats of {finish} and still {defect}"
    - "time to do {area} by {tool}"
    - "match the {old_colour} on the {surface} for touch ups"
    - "Would {new_colour} make the {room} feel smaller?"
    - "drying time {brand} {finish}"
    - "got {coats} coats on the {surface} so far"
    - where do I take leftover tins
    - "shopping list for a {new_colour} {room}"

angling_catch_book:
  slots:
    fish: {descriptions: [species, Fish caught or targeted], values: [carp, pike, brown trout, largemouth bass, perch, tench, mackerel, walleye, barbel, catfish, sea bass]}
    weight: {descriptions: [size, Weight of the fish], list: weight}
    bait: {descriptions: [lure, Bait or lure used], values: [sweetcorn, maggots, spinner, worms, boilies, soft plastic, dry fly, luncheon meat, crankbait, squid strip]}
    method: {descriptions: [technique, Way of fishing], values: [trolling, float fishing, ledgering, jigging, drop shotting, surfcasting, nymphing, freelining]}
    water: {descriptions: [venue, Named lake or river], values: [River Wye, Lake Erie, Loch Lomond, Chesil Beach, Grafham Water, Lake of the Woods, Grand Union Canal, Mill Pond, Snake River, Lough Corrib]}
    spot: {descriptions: [swim, Place within the water], values: [under the bridge, by the reeds, off the pier, below the weir, in the margins, near the dam, along the far bank, behind the island]}
    conditions: {descriptions: [weather, Weather while fishing], values: [overcast, windy, bright, drizzly, flat calm, freezing, muggy, foggy]}
    caught_on: {descriptions: [date, Day of the catch], list: past_date}
    sort_key: {descriptions: [order, How to order the catches], values: [biggest, longest, newest, heaviest, smallest, earliest]}
  templates:
    - "{weight} {fish} on {bait}"
    - "landed a {fish} {spot} at {water} {caught_on}"
    - "my {sort_key} {fish} ever"
    - "what works for {fish} when it's {conditions}"
    - "Is {method} allowed on {water}?"
    - "blanked {caught_on}, {conditions} all day"
    - "{method} {bait} {spot}, three bites"
    - "list {water} catches {sort_key} first"
    - "anything over {weight} on {bait}?"
    - "lost a monster {spot}, had to be {weight}"
    - "{fish} {method} rig"
    - do I need a rod licence
    - "what was I using {caught_on}"
    - "{conditions} morning at {water}, where should I set up"
    - "do I catch more {spot} or in open water"
    - "show the {sort_key} one I got {method}"
    - "the scales were off, change it to {weight}"
    - "ran out of {bait}, what else will {fish} take"
    - "attach this photo to the {fish} from {caught_on}"
    - "Tried {method} but it was far too {conditions}."
    - "{water} {fish} season dates"
    - how to tie a palomar knot
    - "share my {sort_key} catch with the club"
    - "they were rising {spot} and ignoring my {bait}"

pottery_studio_notes:
  slots:
    form: {descriptions: [piece, Thing being made], values: [mug, serving bowl, vase, teapot, planter, butter dish, jug, dinner plate, lidded jar, spoon rest]}
    clay: {descriptions: [body, Type of clay], values: [stoneware, porcelain, terracotta, speckled buff, paper clay, earthenware, grogged black, B-Mix]}
    base_glaze: {descriptions: [first glaze, Glaze put on first], values: [tenmoku, celadon, shino, Obsidian, satin white, oatmeal, Ancient Jasper, clear, tin white, Honey Flux]}
    top_glaze: {descriptions: [second glaze, Glaze layered over another], values: [Blue Rutile, Seaweed, copper red, celadon, wood ash, Smokey Merlot, oatmeal, floating blue, Iron Lustre, chun]}
    cone: {descriptions: [firing level, Cone the kiln is fired to], values: ["6", "04", "10", "06", five, "9", "8", six]}
    state: {descriptions: [stage, How far along the piece is], values: [leather hard, bone dry, bisqued, still wet, trimmed, glazed, ready to collect]}
    technique: {descriptions: [method, How the piece was formed], values: [wheel thrown, slab built, coiled, pinched, slip cast, press moulded]}
    clay_weight: {descriptions: [weight, Amount of clay used], list: weight}
    flaw: {descriptions: [fault, What went wrong], values: [crazing, an S crack, pinholes, warping, crawling, a chipped foot, blisters, bloating]}
  templates:
    - "new {technique} {clay} {form}"
    - "{top_glaze} over {base_glaze} at cone {cone}"
    - "my {form} is {state}"
    - "is {clay_weight} enough for a {form}"
    - "Why do I get {flaw} with {base_glaze}?"
    - "can {clay} go to cone {cone}"
    - "list everything that's {state}"
    - "dipped in {base_glaze} then brushed {top_glaze} on the rim"
    - "the {technique} one came out with {flaw}"
    - "wedged {clay_weight} of {clay}"
    - "is {top_glaze} food safe"
    - "when's the next cone {cone} firing"
    - "can I attach a handle once it's {state}"
    - "{technique} {form} ideas for a craft fair"
    - someone moved my stuff off the shelf
    - "how much does {clay} shrink"
    - "{form}, {clay_weight}, {technique}"
    - "photos of {base_glaze} {clay} test tiles"
    - "spotted {flaw} when it was {state}, fixable?"
    - "{top_glaze} ran everywhere and stuck to the kiln shelf"
    - "reclaim the {form}, it has {flaw}"
    - "what do I owe for {clay_weight} at cone {cone}"
    - I still can't centre
    - "what happens if {top_glaze} goes on top of {base_glaze}"

running_training_plan:
  slots:
    distance: {descriptions: [how far, Distance of the run], list: distance}
    run_type: {descriptions: [workout, Kind of run], values: [tempo, recovery, hill repeats, fartlek, intervals, long, easy, progression, threshold]}
    pace: {descriptions: [speed, Pace of the run], values: ["5:30", "8:15", six flat, "4:45", "9:00", ten and a half, "7:20", "6:10", "11:30", "5:05"]}
    pace_unit: {descriptions: [per, Unit the pace is given in], values: [per km, per mile, min/km, a mile, min/mi, a k]}
    race: {descriptions: [event, Race being trained for], values: [London Marathon, Great North Run, Peachtree Road Race, Bay to Breakers, Brighton Half, Comrades, Race to the Stones, Turkey Trot, Cardiff 10K, City2Surf]}
    shoe: {descriptions: [trainers, Shoes worn], values: [Pegasus, Hoka Clifton, Brooks Ghost, Vaporfly, Gel Kayano, Speedgoat, Saucony Ride, Novablast, Lone Peak, Adios Pro]}
    from_day: {descriptions: [planned day, Day the run was planned for], list: weekday}
    to_day: {descriptions: [new day, Day to move the run to], list: weekday}
    niggle: {descriptions: [sore spot, Body part that hurts], values: [left knee, shins, achilles, right hip, heel, IT band, calf, arch, lower back, big toe]}
    terrain: {descriptions: [surface, What the run was on], values: [trail, road, treadmill, track, sand, grass, towpath]}
  templates:
    - "{distance} {run_type} at {pace} {pace_unit}"
    - "move {from_day}'s {run_type} session to {to_day}"
    - "build me a plan for the {race}"
    - "ran {distance} in the {shoe} pair"
    - "{niggle} hurting after {terrain} running"
    - "Could I hold {pace} {pace_unit} for the whole {race}?"
    - "swap {from_day} and {to_day}"
    - "log {terrain} {distance} {pace}"
    - "is the {shoe} any good on {terrain}"
    - "skipping {from_day} because of my {niggle}"
    - "show splits {pace_unit}"
    - "how many weeks till the {race}"
    - "retire my {shoe}, it's killing my {niggle}"
    - "can't do {from_day}, can the {distance} go on {to_day}"
    - "what pace should {run_type} days be"
    - "I've got a cold, should I still go out"
    - "{race} taper advice"
    - "find a {terrain} loop of about {distance}"
    - "averaged {pace} and felt great"
    - "put a {terrain} {run_type} run on {to_day}"
    - "stretches for {niggle}"
    - "wearing the {shoe} for the {race}, good idea?"
    - "what's {pace} {pace_unit} over {distance}"
    - weekly mileage so far

kids_birthday_party:
  slots:
    child: {descriptions: [birthday kid, Child whose birthday it is], list: first_name}
    turning: {descriptions: [new age, Age the child will be], values: ["5", six, "3", ten, "8", four, "7", twelve, "2", nine]}
    theme: {descriptions: [motif, Party theme], values: [dinosaur, pirate, Frozen, outer space, unicorn, Minecraft, under the sea, superhero, Paw Patrol, mad science, jungle]}
    headcount: {descriptions: [guests, Number of children coming], list: count}
    entertainer: {descriptions: [act, Hired entertainment], values: [magician, face painter, bouncy castle, balloon modeller, clown, reptile handler, DJ, puppet show, storyteller]}
    party_date: {descriptions: [date, Day of the party], list: date}
    budget: {descriptions: [spend, Money available], list: money}
    supply: {descriptions: [item, Party supplies needed], values: [invitations, goody bags, paper plates, bunting, candles, napkins, hats, stickers, cupcake toppers, streamers]}
    allergen: {descriptions: [avoid, Food a guest cannot have], values: [peanuts, egg, dairy, gluten, sesame, tree nuts, strawberries, soy]}
  templates:
    - "{child} is turning {turning} and wants a {theme} party"
    - "{headcount} {theme} {supply}"
    - "find a {entertainer} for {party_date} under {budget}"
    - "games for {headcount} {turning} year olds"
    - "one boy can't have {allergen}, what cake can I do"
    - "Is a {entertainer} too babyish at {turning}?"
    - "tick off {supply}, bought them for {budget}"
    - "move {child}'s party to {party_date}"
    - "{theme} snacks without {allergen}"
    - "the {entertainer} just cancelled on me!!"
    - who hasn't replied yet
    - "can I feed {headcount} on {budget}"
    - "write an invite: {child}, age {turning}, {party_date}"
    - "will the {supply} arrive by {party_date}"
    - "warn the hall about {allergen}"
    - "{child} has gone off the {theme} idea"
    - "we're up to {headcount} so I need more {supply}"
    - "{theme} {entertainer} near us"
    - what do we do if it rains
    - "ask parents whether anyone reacts to {allergen}"
    - "only {budget} left, cheap {supply}?"
    - "thank you notes from {child}"
    - "running order with the {entertainer} on after food"
    - "pass the parcel layers for {headcount}"

aquarium_keeper:
  slots:
    tank: {descriptions: [aquarium name, What the user calls the tank], values: [the nano, Big Blue, office reef, shrimp cube, quarantine, Amazon corner, kids tank, Betta Palace, hallway 55, grow-out]}
    livestock: {descriptions: [fish, Animal kept in the tank], values: [neon tetras, guppies, cherry shrimp, corydoras, clownfish, angelfish, nerite snails, zebra danios, kuhli loaches, goldfish]}
    tankmate: {descriptions: [companion, Animal to be kept with another], values: [tiger barbs, a betta, mollies, a bristlenose pleco, dwarf gouramis, amano shrimp, rasboras, an oscar, platies, a pea puffer]}
    parameter: {descriptions: [test, Water property measured], values: [ammonia, nitrate, nitrite, pH, hardness, salinity, phosphate, alkalinity]}
    reading: {descriptions: [value, Result of the water test], values: ["0.25", "7.4", zero, "40", "1.025", "6.8", "20", "0.5", "8.2", twelve]}
    change_size: {descriptions: [water change, Share of the water replaced], list: percent}
    temperature: {descriptions: [temp, Water temperature], list: temperature}
    symptom: {descriptions: [sign, Sign of sickness], values: [gasping at the surface, covered in white spots, hiding all day, not eating, swimming sideways, losing colour, rubbing against rocks, bloated]}
    quantity: {descriptions: [number, Number of animals], list: count}
    frequency: {descriptions: [how often, How often a job repeats], list: frequency}
  templates:
    - "{tank} {parameter} {reading}"
    - "can {livestock} live with {tankmate}"
    - "added {quantity} {livestock} to {tank}"
    - "my {livestock} are {symptom}"
    - "remind me to change {change_size} {frequency}"
    - "Is {temperature} too warm for {livestock}?"
    - "{parameter} is {reading} even after a {change_size} change"
    - "heater in {tank} stuck at {temperature}"
    - "ever since I got {tankmate} the others are {symptom}"
    - "graph {parameter} for {tank}"
    - "lost {quantity} overnight, they were {symptom}"
    - "I test {parameter} {frequency}, is that enough"
    - "did {change_size} on {tank} and rinsed the filter"
    - the glass keeps going green
    - "room for {tankmate} alongside {quantity} {livestock}?"
    - "{temperature} and {parameter} {reading} this morning"
    - "feed {livestock} {frequency}"
    - "one's {symptom}, should I raise it to {temperature}"
    - "would {tankmate} eat my plants"
    - "is {reading} dangerous"
    - "{change_size} {frequency} too much?"
    - how long does cycling take
    - "we have {quantity} babies!"
    - "what's living in {tank} right now"

food_diary_macros:
  slots:
    food: {descriptions: [item, What was eaten], values: [porridge, grilled salmon, Greek yoghurt, brown rice, almonds, scrambled eggs, cheddar, lentil soup, peanut butter, blueberries, chicken thigh]}
    portion: {descriptions: [amount, How much was eaten], values: ["2", half a, "150", one, three, "40", "1.5", a quarter, "200", four]}
    portion_unit: {descriptions: [measure, Unit of the portion], values: [grams, cups, tbsp, oz, bowls, servings, handfuls, scoops, slices]}
    meal: {descriptions: [sitting, Meal it belongs to], values: [breakfast, lunch, dinner, afternoon snack, supper, brunch, post workout]}
    nutrient: {descriptions: [macro, Nutrient tracked], values: [protein, carbs, fibre, saturated fat, sodium, sugar, iron, calories, potassium]}
    target: {descriptions: [goal, Daily target number], values: ["1800", "120", "30", "2,200", fifty, "1500", "90", "25", "2500", "160"]}
    comparator: {descriptions: [bound, Whether to stay above or below], values: [under, over, at least, no more than, around, exactly, below]}
    diet: {descriptions: [eating plan, Way of eating], values: [keto, vegan, low FODMAP, Mediterranean, paleo, pescatarian, Whole30, diabetic]}
    log_date: {descriptions: [day, Day of the entry], list: past_date}
  templates:
    - "{portion} {portion_unit} {food} for {meal}"
    - "how much {nutrient} did I have {log_date}"
    - "keep my {nutrient} {comparator} {target}"
    - "is {food} {diet} friendly"
    - "copy {meal} from {log_date}"
    - "{diet} {meal} ideas high in {nutrient}"
    - "Forgot to log the {food} I had {log_date}."
    - "it was more like {portion} {portion_unit}"
    - "days I stayed {comparator} {target} {nutrient}"
    - "{nutrient} in {portion} {portion_unit} of {food}"
    - the barcode won't scan
    - "I'm going {diet}, set {nutrient} to {target}"
    - "skipped {meal} {log_date}"
    - "take the {food} off {meal}"
    - "show {food} in {portion_unit} instead"
    - "was I {comparator} my limit {log_date}"
    - "{meal}: {food}, homemade"
    - "my dietitian wants me {comparator} {target} a day"
    - "healthier swap for {food}"
    - "how long have I stuck to {diet}"
    - what's left for today
    - "add another {portion} {portion_unit}, I was starving"
    - "where is all my {nutrient} coming from"
    - "is {target} realistic on {diet}"

tabletop_campaign_keeper:
  slots:
    character: {descriptions: [hero, Player character's name], values: [Thorin Ashbeard, Lyra, Grog, Sister Maeve, Pip Underbough, Kael the Grey, Zanna, Old Tom, Vex, Brannoch of the Fens]}
    char_class: {descriptions: [class, Character class], values: [rogue, paladin, wizard, bard, druid, barbarian, warlock, ranger, cleric]}
    ancestry: {descriptions: [race, Character's people], values: [elf, dwarf, halfling, tiefling, half-orc, gnome, human, dragonborn]}
    monster: {descriptions: [enemy, Creature being fought], values: [goblin, owlbear, lich, mimic, young red dragon, bandit captain, gelatinous cube, troll, giant spider, wraith]}
    damage: {descriptions: [hit points, Points of damage], list: count}
    damage_type: {descriptions: [element, Kind of damage], values: [fire, slashing, necrotic, poison, psychic, cold, bludgeoning, radiant]}
    condition: {descriptions: [status, Effect on a creature], values: [stunned, prone, invisible, charmed, frightened, unconscious, grappled, blinded]}
    loot: {descriptions: [treasure, Item found], values: [Bag of Holding, rusty key, potion of healing, Cloak of Elvenkind, silver dagger, Wand of Wonder, treasure map, Ring of Protection, cursed amulet, rope]}
    dice: {descriptions: [roll, Dice to roll], values: [d20, "2d6", "4d8+3", d100, "3d4", "1d12 plus 5", "8d6", two d10]}
  templates:
    - "{character} takes {damage} {damage_type}"
    - "roll {dice} for the {monster}"
    - "make me a {ancestry} {char_class}"
    - "give the {loot} to {character}"
    - "the {monster} is now {condition}"
    - "Is a {monster} resistant to {damage_type} damage?"
    - "{dice} {damage_type} against the {monster}"
    - "can a {char_class} use the {loot}"
    - "{character} isn't {condition} any more"
    - "random name for a {ancestry} innkeeper"
    - recap last session
    - "heal {character} by {damage}"
    - "who's carrying the {loot}"
    - "can a {condition} {char_class} still cast"
    - "{damage} to the {monster} and it's {condition}"
    - "{character} is multiclassing into {char_class}"
    - "does a {ancestry} get any protection from {damage_type}"
    - "reroll that {dice}, it fell off the table"
    - "hide a {loot} in the {monster} lair"
    - whose turn is it
    - "new NPC, grumpy {ancestry} {char_class} with a {loot}"
    - "average of {dice}?"
    - "trap deals {damage} {damage_type} to everyone in the corridor"
    - "stat block {monster}"

golf_scorecard:
  slots:
    golfer: {descriptions: [player, Person playing], list: first_name}
    hole: {descriptions: [hole number, Which hole], list: ordinal}
    strokes: {descriptions: [shots, Shots taken], values: ["4", five, "3", "7", six, "8", four, "5", nine, "2"]}
    result: {descriptions: [score name, Score relative to par], values: [birdie, par, bogey, double bogey, eagle, triple, albatross]}
    club: {descriptions: [stick, Club used], values: [driver, "7 iron", sand wedge, "3 wood", putter, hybrid, five iron, lob wedge, "9 iron", gap wedge]}
    lie: {descriptions: [landed in, Where the ball ended up], values: [fairway, rough, bunker, trees, fringe, water, green, heather]}
    course: {descriptions: [golf course, Course being played], values: [St Andrews, Pebble Beach, Royal Birkdale, Torrey Pines, The Belfry, Bethpage Black, Carnoustie, Oak Hollow Municipal, Celtic Manor, Pinehurst No. 2]}
    tee: {descriptions: [tee box, Colour of the tees played from], values: [white, yellow, red, blue, black, gold]}
    game_format: {descriptions: [format, Scoring format], values: [Stableford, match play, skins, scramble, four-ball, medal, foursomes]}
    yardage: {descriptions: [distance, Distance of a shot], values: ["150 yards", "90 yds", "210", "135 metres", "60 yards", a hundred and ten, "175", "240 yards", "45 m", "185 yds"]}
  templates:
    - "{golfer} {result} on the {hole}"
    - "start a {game_format} round at {course} off the {tee} tees"
    - "{yardage} out from the {lie}, what should I hit"
    - "put me down for {strokes}"
    - "hit {club} {yardage} into the {lie}"
    - "{golfer} took {strokes} at the {hole}, not that he'll admit it"
    - "slope rating {course} {tee} tees"
    - "How many points is a {result} in {game_format}?"
    - "do I usually carry {yardage} with my {club}"
    - "{hole} hole {club} {lie} {result}"
    - what's my handicap now
    - "best round I've had at {course}"
    - "{golfer} is playing off {tee}"
    - "who's winning the {game_format}"
    - "took {strokes} just to get out of the {lie}"
    - "I keep slicing my {club}"
    - "how long is the {hole} from the {tee} markers"
    - "first ever {result} at {course}!"
    - "change {golfer}'s score to {strokes}"
    - "rules for a lost ball in {game_format}"
    - "pin is {yardage} into the wind"
    - "we walked in, thunder"
    - "where's the trouble on the {hole} at {course}"
    - "chipped in with the {club} for {result}"

mood_journal:
  slots:
    emotion: {descriptions: [feeling, How the user feels], values: [anxious, calm, irritable, hopeful, lonely, proud, flat, overwhelmed, grateful, restless, a bit low]}
    intensity: {descriptions: [degree, How strong the feeling is], values: [slightly, very, extremely, kind of, really, mildly, incredibly, somewhat]}
    cause: {descriptions: [reason, What brought the feeling on], values: [a row with my landlord, the job interview, not sleeping, money worries, a long walk by the sea, too much scrolling, good news from the doctor, the move, an awkward phone call, finishing the big project]}
    rating: {descriptions: [score, Mood score out of ten], values: ["3", seven, "5", "8", two, "6", "9", four, "10", "1"]}
    coping: {descriptions: [what helped, Thing done to feel better], values: [box breathing, stretching, a hot bath, calling a friend, gardening, a nap, drawing, loud music, baking, fresh air]}
    entry_date: {descriptions: [day, Day of the entry], list: past_date}
    period: {descriptions: [range, Stretch of time to review], list: period}
    person: {descriptions: [who, Family member involved], list: relative}
    daypart: {descriptions: [time of day, Part of the day], values: [morning, afternoon, evening, night, lunchtime, bedtime]}
  templates:
    - "feeling {intensity} {emotion} because of {cause}"
    - "{daypart} check in: {rating}"
    - "how often was I {emotion} {period}"
    - "{coping} got me up to a {rating}"
    - "What did I write {entry_date}?"
    - "saw my {person} {entry_date} and came away {emotion}"
    - "am I usually worse around {daypart}"
    - "tag this one with {cause}"
    - "does {coping} actually help when I'm {emotion}"
    - "average mood {period}"
    - "{intensity} {emotion} {daypart}, no idea why"
    - "find entries mentioning my {person} {period}"
    - "change {entry_date} to {rating} out of ten"
    - give me a writing prompt
    - "still thinking about {cause}, going to try {coping}"
    - "suggest {coping} every {daypart}"
    - "My {person} says I've seemed {intensity} {emotion} lately."
    - "days below {rating} {period}"
    - lock my diary with a passcode
    - "{entry_date} was mostly about {cause}"
    - "I want to write an unsent letter to my {person}"
    - "woke up {intensity} {emotion}"
    - "export {period} for my counsellor"
    - "tried {coping} {entry_date}, didn't do much"

sewing_pattern_fitting:
  slots:
    garment: {descriptions: [make, Thing being sewn], values: [wrap dress, trousers, shirt, pinafore, pyjamas, circle skirt, blazer, dungarees, tote bag, hoodie]}
    fabric: {descriptions: [cloth, Fabric used], values: [linen, cotton lawn, denim, jersey, viscose, corduroy, silk crepe, double gauze, boiled wool, chambray]}
    print: {descriptions: [design, Design on the fabric], values: [floral, striped, gingham, plain, polka dot, tartan, paisley, leopard]}
    size: {descriptions: [pattern size, Size to cut], values: ["12", medium, XL, "8", "16", small, "22", "40", XS, "3X"]}
    piece: {descriptions: [part, Part of the garment], values: [sleeve, bodice, waistband, collar, hem, cuff, yoke, back panel, neckline, pocket]}
    alteration: {descriptions: [adjustment, Change to make], values: [shorten, lengthen, take in, let out, widen, raise, lower, narrow]}
    adjust_by: {descriptions: [amount, Size of the change], values: ["2 cm", half an inch, "1.5cm", an inch, "5/8\"", "3 inches", "10 mm", "4cm", a quarter inch, "6 centimetres"]}
    notion: {descriptions: [haberdashery, Small supply needed], values: [invisible zip, buttons, elastic, bias binding, interfacing, snaps, hook and eye, piping, shoulder pads]}
    designer: {descriptions: [pattern company, Who published the pattern], values: [Simplicity, Butterick, Tilly and the Buttons, Burda, McCall's, Merchant & Mills, Closet Core, Vogue, New Look, Cashmerette]}
  templates:
    - "{alteration} the {piece} by {adjust_by}"
    - "how much {fabric} for a size {size} {garment}"
    - "{designer} {garment} patterns"
    - "I've got some {print} {fabric}, what could it become"
    - "Does {designer} run big? I'm normally {size}."
    - "add {notion} to the list for the {garment}"
    - "the {piece} puckers in {fabric}"
    - "matching {print} fabric across the {piece}"
    - "need to {alteration} it about {adjust_by}"
    - "attach {notion} to {fabric} without stretching it"
    - my bobbin keeps jamming
    - "cut a {size} and the {piece} is {adjust_by} too tight"
    - "{print} {fabric} {garment} finished today"
    - "does {designer} include a {adjust_by} seam allowance"
    - "how do I {alteration} a {garment} that's already sewn up"
    - "can I leave out the {notion}"
    - "which needle for {fabric}"
    - "trace the {designer} {piece} in {size}"
    - "note for next time: {alteration} {piece} {adjust_by}"
    - "is {print} too busy for a {garment}"
    - should I prewash
    - "{notion} on the {piece}, step by step"
    - "grade out to {size} at the hips"
    - "the {designer} instructions make no sense"

chess_club_ladder:
  slots:
    white: {descriptions: [white player, Who had the white pieces], list: last_name}
    black: {descriptions: [black player, Who had the black pieces], list: last_name}
    outcome: {descriptions: [result, How the game ended], values: ["1-0", "0-1", draw, stalemate, forfeit, half point each, adjourned]}
    opening: {descriptions: [line, Opening played], values: [Sicilian, Queen's Gambit, London System, Caro-Kann, Ruy Lopez, King's Indian, French Defence, Scotch, Italian Game, Grunfeld]}
    time_control: {descriptions: [clock, Time control], values: [blitz, rapid, "3+2", classical, "15+10", bullet, "90+30", five minute]}
    board: {descriptions: [board number, Board the game is on], list: count}
    round: {descriptions: [round number, Round of the event], list: ordinal}
    min_rating: {descriptions: [rating floor, Lowest rating allowed], values: ["1200", "1500", "800", "1750", "2000", "1000", fourteen hundred, "1650"]}
    max_rating: {descriptions: [rating cap, Highest rating allowed], values: ["1400", "1800", "1100", "2200", "1600", "1950", two thousand, "1300"]}
    section: {descriptions: [division, Section of the competition], values: [open, major, minor, juniors, veterans, novice, intermediate]}
  templates:
    - "{white} {black} {outcome}"
    - "board {board} was a {opening}, result {outcome}"
    - "pair the {round} round of the {section}"
    - "players rated {min_rating} to {max_rating}"
    - "{white} has white against {black} on board {board}"
    - "set up a {time_control} night for anyone under {max_rating}"
    - "How does {black} do with black in the {opening}?"
    - "{section} {time_control} standings"
    - "the {section} should start at {min_rating}"
    - "correct the {round} round, {white} v {black} was {outcome}"
    - who gets the bye
    - "clock on board {board} isn't set for {time_control}"
    - "club games in the {opening} above {min_rating}"
    - "is {max_rating} the ceiling for the {section}"
    - "{white} opened as white and lost in twelve moves"
    - "{round} round board {board} {outcome}"
    - "teach the {section} group the {opening}"
    - "find me a {time_control} opponent between {min_rating} and {max_rating}"
    - "{black} hasn't turned up to play black"
    - explain the tiebreak
    - "withdraw me after the {round} round"
    - "{opening} {time_control} theme tournament"
    - "print a wall chart for the {section}"
    - "what happens to my grade if it's {outcome}"

wedding_gift_registry:
  slots:
    gift: {descriptions: [item, Present on the list], values: [stand mixer, bath towels, cast iron casserole, wine glasses, picnic hamper, duvet set, espresso machine, luggage, cutlery set, picture frame]}
    brand: {descriptions: [maker, Brand of the present], values: [Le Creuset, KitchenAid, Denby, The White Company, Dyson, Wedgwood, Breville, Samsonite, Riedel, Joseph Joseph]}
    colour: {descriptions: [finish, Colour wanted], list: colour}
    giver: {descriptions: [from, Guest who gives it], list: person}
    contribution: {descriptions: [amount, Money given towards a fund], list: money}
    price_cap: {descriptions: [max price, Most a present should cost], list: money}
    fund: {descriptions: [cash pot, Cash fund guests can pay into], values: [honeymoon, house deposit, safari day, new sofa, Dinner in Rome, puppy, garden makeover, scuba lessons, first anniversary]}
    gift_state: {descriptions: [status, Where a present stands], values: [reserved, purchased, unclaimed, delivered, returned, out of stock, thanked]}
    quantity: {descriptions: [how many, Number wanted], list: count}
  templates:
    - "add the {colour} {brand} {gift}"
    - "{giver} put {contribution} towards the {fund} fund"
    - "what's still {gift_state} under {price_cap}"
    - "who bought the {gift}"
    - "We somehow got {quantity} of the {gift}, can we send some back?"
    - "write a thank you to {giver} for the {gift}"
    - "how close is the {fund} pot to its goal"
    - "swap the {brand} one for {colour}"
    - "mark {giver}'s present {gift_state}"
    - "we need more ideas below {price_cap}"
    - "I'd like to chip in {contribution} for their {fund}"
    - hide the list until invites go out
    - "{quantity} {brand} {gift} please"
    - "the {colour} {gift} says {gift_state}"
    - "cheque from {giver}, {contribution}"
    - "anything by {brand} for {price_cap} or less"
    - "rename the {fund} fund to something less grabby"
    - "show {gift_state} {brand} items"
    - "up the quantity to {quantity}"
    - "is {contribution} stingy from a colleague"
    - change our delivery address
    - "my limit is {price_cap} and they love {colour}"
    - "did {giver} give to the {fund} or buy something"
    - "only {quantity} arrived and one was smashed"

allotment_planner:
  slots:
    crop: {descriptions: [vegetable, What is grown], values: [runner beans, potatoes, leeks, courgettes, garlic, kale, beetroot, sweetcorn, rhubarb, tomatoes, parsnips]}
    variety: {descriptions: [cultivar, Named variety], values: [Charlotte, Gardener's Delight, Boltardy, Musselburgh, Scarlet Emperor, Cavolo Nero, Black Beauty, King Edward, Sungold, Tender and True]}
    previous_crop: {descriptions: [grown before, What was in the ground before], values: [onions, peas, cabbages, potatoes, broad beans, squash, carrots, lettuce, clover, strawberries]}
    bed: {descriptions: [plot area, Where on the plot], values: [bed 3, polytunnel, top bed, cold frame, greenhouse, raised bed B, fruit cage, shed border, far corner]}
    job: {descriptions: [task, Gardening job], values: [sow, transplant, harvest, mulch, thin, water, net, earth up, prune, feed]}
    month: {descriptions: [when, Month of the year], list: month}
    pest: {descriptions: [trouble, Pest or disease], values: [slugs, blight, blackfly, pigeons, club root, carrot fly, mildew, caterpillars, mice, rust]}
    yield: {descriptions: [harvest weight, Weight picked], list: weight}
    spacing: {descriptions: [gap, Distance between plants], values: ["30cm", a foot, "6 inches", "45 cm", two feet, "10cm", "18 inches", half a metre]}
  templates:
    - "when do I {job} {crop}"
    - "{variety} {crop} went in the {bed} today"
    - "can {crop} follow {previous_crop}"
    - "picked {yield} of {variety}"
    - "{pest} all over the {crop} again"
    - "What should I {job} in {month}?"
    - "is {spacing} too close for {crop}"
    - "the {bed} had {previous_crop} last year, what next"
    - "does {variety} resist {pest}"
    - "remind me to {job} the {bed} in {month}"
    - "lost about {yield} to {pest}"
    - "how many fit in the {bed} at {spacing}"
    - "clearing the {previous_crop} in {month}, anything quick to go in after"
    - the committee says my plot is untidy
    - "{crop} {yield} {bed}"
    - "{job} {variety} {spacing} apart"
    - "organic fix for {pest} in the {bed}"
    - "too late for {crop} in {month}?"
    - "order more {variety} seed"
    - "will {pest} linger in the soil from the {previous_crop}"
    - "we got {yield} in {month} alone"
    - "frost tonight?"
    - "rows {spacing} apart or wider"
    - "ask my plot neighbour to {job} the {crop} while I'm away"

piano_practice_log:
  slots:
    piece: {descriptions: [work, Piece being practised], values: [Clair de Lune, Für Elise, Maple Leaf Rag, Prelude in C, The Entertainer, Gymnopédie No. 1, River Flows in You, Nocturne in E flat, Rondo alla Turca, Minuet in G]}
    composer: {descriptions: [written by, Composer of the piece], values: [Chopin, Bach, Debussy, Scott Joplin, Clara Schumann, Mozart, Einaudi, Satie, Bartók, Grieg]}
    start_bar: {descriptions: [from bar, First bar of the passage], values: ["1", "9", "17", twelve, "24", "33", five, "41", "56", "60"]}
    end_bar: {descriptions: [to bar, Last bar of the passage], values: ["8", "16", "32", twenty, "40", "48", "64", "72", thirty, "88"]}
    tempo: {descriptions: [bpm, Metronome speed], values: ["60", "72", eighty, "96", "108", "120", "54", "132", ninety, "144"]}
    hand: {descriptions: [hands, Which hand plays], values: [left hand, right hand, both hands, hands separately, hands together, LH, RH]}
    key: {descriptions: [tonality, Musical key], values: [C major, F sharp minor, B flat, D minor, E major, A flat major, G, C sharp minor]}
    drill: {descriptions: [exercise, Technical exercise], values: [scales, arpeggios, broken chords, sight reading, octaves, trills, cadences, contrary motion]}
    minutes: {descriptions: [time spent, Time practised], list: duration}
    level: {descriptions: [grade, Difficulty level], values: [grade 3, beginner, intermediate, grade eight, diploma, advanced, grade 5]}
  templates:
    - "loop bars {start_bar} to {end_bar} {hand}"
    - "{minutes} on {piece} today"
    - "{key} {drill} at {tempo}"
    - "{level} {composer} pieces"
    - "I fall apart at bar {start_bar} of {piece}"
    - "metronome {tempo}"
    - "fingering for {key} {hand}"
    - "Is {piece} manageable at {level}?"
    - "log {drill} {minutes}"
    - "teacher wants {start_bar}-{end_bar} clean at {tempo}"
    - "how should I pedal {composer}"
    - "memorised up to bar {end_bar}!"
    - "which {drill} are on the {level} syllabus"
    - "add {composer} {piece} to my repertoire"
    - "my wrist aches after {minutes} of {drill}"
    - what's my streak
    - "play {piece} {hand} slowly"
    - "that {composer} waltz in {key}, what's it called"
    - "got it to {tempo} {hand}"
    - "record me from {start_bar} through {end_bar}"
    - "plan {minutes} of practice for a {level} player"
    - "transpose {piece} into {key}"
    - book the tuner
    - "I haven't touched the {composer} in weeks"

homebrew_batch_log:
  slots:
    style: {descriptions: [beer type, Style of beer], values: [IPA, oatmeal stout, saison, hefeweizen, best bitter, pilsner, porter, amber ale, Belgian tripel, sour]}
    batch_name: {descriptions: [brew, Name given to the batch], values: [Hoppy Accident, Shed Light, Old Peculiar Uncle, batch 14, Dark Side of the Spoon, Wedding Ale, Lawnmower, Winter Warmer II, First Attempt, Cat on the Kettle]}
    hop: {descriptions: [hops, Hop variety], values: [Citra, Cascade, Fuggles, Saaz, Mosaic, East Kent Goldings, Simcoe, Nelson Sauvin, Galaxy, Hallertau]}
    malt: {descriptions: [grain, Malt used], values: [Maris Otter, crystal, Munich, roasted barley, flaked wheat, Vienna, two row, Golden Promise]}
    original_gravity: {descriptions: [OG, Gravity before fermentation], values: ["1.050", "1.062", "1.044", "1.075", "1048", "1.038", ten sixty, "1.090"]}
    final_gravity: {descriptions: [FG, Gravity after fermentation], values: ["1.010", "1.008", "1.014", "1.020", "1012", "1.004", ten ten, "1.016"]}
    volume: {descriptions: [batch size, Amount brewed], values: ["5 gallons", "23 litres", "10L", one gallon, "40 pints", "19 l", half a barrel, "12 liters"]}
    temp: {descriptions: [temperature, Fermenting temperature], list: temperature}
    off_flavour: {descriptions: [taste, Unwanted flavour], values: [butter, wet cardboard, green apple, cloves, vinegar, cooked corn, nail polish, sulphur]}
    step: {descriptions: [action, Brewing step to do], values: [bottle, keg, dry hop, cold crash, rack, pitch, sparge]}
  templates:
    - "abv from {original_gravity} to {final_gravity}"
    - "{volume} {hop} {style} recipe"
    - "when should I {step} {batch_name}"
    - "{batch_name} tastes of {off_flavour}"
    - "Is {temp} too hot for a {style}?"
    - "out of {hop}, what's close"
    - "how much {malt} to hit {original_gravity} in {volume}"
    - "stuck at {final_gravity}, safe to {step}?"
    - "new batch {batch_name}, {style}, OG {original_gravity}"
    - "{malt} {hop} single malt single hop"
    - airlock has stopped bubbling
    - "would fermenting at {temp} cause {off_flavour}"
    - "priming sugar for {volume} at {temp}"
    - "{batch_name} finished at {final_gravity}"
    - "can I use {malt} in a {style}"
    - "going to {step} tonight, what do I sanitise"
    - "slight smell of {off_flavour} since adding the {hop}"
    - "scale {batch_name} down to {volume}"
    - "started {original_gravity} ended {final_gravity}, what's my attenuation"
    - "hold the fridge at {temp} until I {step}"
    - "does {malt} go stale"
    - one of them exploded in the garage
    - "is a hint of {off_flavour} acceptable in {style}"
    - "enter {batch_name} in the club competition"

climbing_logbook:
  slots:
    route: {descriptions: [climb, Name of the climb], values: [Flying Buttress, The Nose, Cenotaph Corner, Midnight Lightning, Right Unconquerable, Snake Dike, A Dream of White Horses, High Exposure, Christmas Crack, Little Chamonix]}
    crag: {descriptions: [area, Where the climb is], values: [Stanage, Yosemite, Fontainebleau, Red River Gorge, Kalymnos, Portland, Smith Rock, the Gunks, El Chorro, Squamish]}
    grade: {descriptions: [difficulty, Grade of the climb], values: ["6a", V4, "5.10b", HVS, "7b+", E1, V0, "5.8", "6c", V7]}
    discipline: {descriptions: [type, Kind of climbing], values: [sport, trad, bouldering, top rope, multipitch, deep water solo, ice]}
    ascent: {descriptions: [tick type, How the climb was done], values: [onsighted, flashed, redpointed, seconded, dogged, led, repeated]}
    feature: {descriptions: [rock shape, Kind of rock feature or hold], values: [slab, overhang, crimps, crack, slopers, arete, roof, chimney, pockets]}
    belayer: {descriptions: [partner, Climbing partner], list: first_name}
    attempts: {descriptions: [tries, Number of goes], list: count}
    climbed_on: {descriptions: [date, Day of the climb], list: past_date}
  templates:
    - "{ascent} {route} {climbed_on}"
    - "{grade} {discipline} at {crag}"
    - "took {attempts} goes but I got the {grade} {feature}"
    - "what have I climbed with {belayer} at {crag}"
    - "Is {route} really {grade}?"
    - "I'm rubbish at {feature}, how do I train it"
    - "hardest thing I've {ascent} on {discipline}"
    - "{belayer} {ascent} it and I took photos"
    - "add {route} to my wishlist for {crag}"
    - "{attempts} attempts {climbed_on}, no send"
    - "does {crag} dry quickly"
    - my shoes need resoling
    - "gear needed for {route}"
    - "{discipline} session with {belayer} {climbed_on}"
    - "shady {feature} routes around {grade}"
    - "{route} {grade} {ascent}"
    - "fell off the {feature} {attempts} times"
    - "ask {belayer} if she fancies {discipline} this weekend"
    - "convert {grade} to the French system"
    - "who was I with at {crag} {climbed_on}"
    - "tweaked a finger on the {feature}"
    - show my pyramid
    - "projects with more than {attempts} tries"
    - "how do you get down from {route}"

kids_chores_allowance:
  slots:
    kid: {descriptions: [child, Child doing the chore], list: first_name}
    sibling: {descriptions: [other child, Another child in the family], list: first_name}
    chore: {descriptions: [job, Household job], values: [emptying the dishwasher, hoovering, feeding the cat, taking out the bins, folding laundry, raking leaves, setting the table, washing the car, dusting, making the bed]}
    room: {descriptions: [where, Room the job is in], list: room}
    stars: {descriptions: [points, Reward points], list: count}
    allowance: {descriptions: [pocket money, Money paid to the child], list: money}
    frequency: {descriptions: [repeat, How often], list: frequency}
    privilege: {descriptions: [treat, Reward that can be earned], values: [extra screen time, a sleepover, a late bedtime, ice cream, a cinema trip, choosing dinner, a new comic, a day off chores]}
    jar: {descriptions: [pot, Where the money goes], values: [savings, spending, charity, bike fund, holiday, Lego]}
  templates:
    - "put {kid} on {chore} {frequency}"
    - "give {kid} {stars} stars for {chore}"
    - "pay {kid} {allowance} {frequency}"
    - "swap {kid}'s jobs with {sibling}'s"
    - "{privilege} should cost {stars} points"
    - "Has anybody tidied the {room}?"
    - "move {allowance} into the {jar} jar"
    - "{kid} says it's unfair that {sibling} gets more"
    - "how far is {kid} from {privilege}"
    - "the {room} needs doing {frequency}"
    - "nobody did anything today, great"
    - "{chore} is worth {allowance}"
    - "balance of {kid}'s {jar} pot"
    - "{kid} covered for {sibling} so transfer {stars} stars"
    - "no {privilege} until the {room} is clean"
    - "is {chore} ok for a little one"
    - "half goes to {jar} {frequency}"
    - print the chart for the fridge
    - "{kid} {room} done"
    - "cash in {stars} for {privilege}"
    - "{kid} owes {sibling} {allowance}"
    - "take {chore} off the rota over the summer"
    - "she wants to empty her {jar} money for {privilege}"
    - "approve the photo of the {room}"

woodworking_cut_list:
  slots:
    project: {descriptions: [build, Thing being built], values: [bookcase, coffee table, workbench, chopping board, bird box, blanket chest, bed frame, spice rack, stool, picture frame]}
    wood: {descriptions: [timber, Kind of wood], values: [oak, walnut, pine, birch ply, cherry, MDF, ash, hard maple, cedar, poplar]}
    part: {descriptions: [component, Part of the build], values: [legs, shelves, rails, drawer fronts, slats, side panels, stretchers, aprons]}
    length: {descriptions: [long, Length of a part], list: length}
    width: {descriptions: [wide, Width of a part], list: length}
    thickness: {descriptions: [thick, Thickness of the stock], values: ["18mm", "3/4 inch", "12 mm", half inch, "25mm", "8/4", "6mm", two inch]}
    joint: {descriptions: [joinery, Joint used], values: [dovetail, mortise and tenon, pocket hole, half lap, mitre, dowel, box joint, dado, biscuit]}
    tool: {descriptions: [machine, Tool used], values: [router, table saw, chisel, hand plane, bandsaw, jigsaw, orbital sander, track saw]}
    coating: {descriptions: [finish, Finish applied], values: [Danish oil, shellac, beeswax, polyurethane, hardwax oil, lacquer, tung oil, spar varnish]}
    pieces: {descriptions: [quantity, Number of parts], list: count}
  templates:
    - "{pieces} {part} {length} by {width}"
    - "plans for a {wood} {project}"
    - "can I cut a {joint} with only a {tool}"
    - "how does {coating} look on {wood}"
    - "Will {thickness} {wood} sag over {length}?"
    - "make the {part} {width} wide"
    - "{joint} or screws for the {project}"
    - "getting tearout on {wood} with the {tool}"
    - "how many sheets of {thickness} for the {project}"
    - "I cut the {part} short, they're only {length}"
    - "is {coating} safe on a {project}"
    - "rip {pieces} strips at {width} on the {tool}"
    - "{joint} sizing for {thickness} stock"
    - glue up went badly
    - "add {pieces} {wood} {part} to the cut list"
    - "my {coating} is still tacky"
    - "board is {length} long and {width} across, what can I get from it"
    - "sharpening a {tool}"
    - "attach the {part} with a {joint}"
    - "{project} in {wood}, finished with {coating}"
    - minimise the offcuts
    - "plane the {part} down to {thickness}"
    - "price up {pieces} boards"
    - "first time using a {tool}, what should I know"

stargazing_observing_log:
  slots:
    target: {descriptions: [object, Thing in the sky], values: [Saturn, the Orion Nebula, M31, the Pleiades, Jupiter, Albireo, the Ring Nebula, NGC 7000, the Moon, the Double Cluster]}
    target_kind: {descriptions: [object type, Class of object], values: [galaxy, nebula, double star, globular cluster, planet, comet, meteor shower, asteroid]}
    constellation: {descriptions: [region, Constellation it lies in], values: [Cygnus, Ursa Major, Sagittarius, Cassiopeia, Leo, Lyra, Taurus, Scorpius, Perseus, Canis Major]}
    instrument: {descriptions: [scope, What is used to look], values: ["8 inch Dob", binoculars, refractor, naked eye, Seestar, "10x50s", Maksutov, Newtonian]}
    eyepiece: {descriptions: [ocular, Eyepiece used], values: ["25mm", "10 mm Plossl", "6mm", "32mm", zoom, "2x Barlow", "13mm Nagler", "9mm"]}
    direction: {descriptions: [bearing, Part of the sky], values: [north, southwest, east, south, north east, west]}
    seeing: {descriptions: [sky quality, State of the sky], values: [steady, hazy, crystal clear, turbulent, moonlit, washed out, patchy]}
    time: {descriptions: [when, Time of observing], list: time}
    superlative: {descriptions: [ranking, Which one to pick], values: [brightest, nearest, easiest, largest, faintest, highest]}
  templates:
    - "{superlative} {target_kind} in {constellation}"
    - "will {target} be up at {time}"
    - "saw {target} with the {instrument} and the {eyepiece}"
    - "what's that light low in the {direction}"
    - "Sky was {seeing} until about {time}."
    - "my garden only faces {direction}, any good {target_kind} there"
    - "is the {eyepiece} too much power when it's {seeing}"
    - "star hop to {target} from {constellation}"
    - "{superlative} {target_kind} for {instrument}"
    - "log {target} {time} {seeing}"
    - "clouds again, typical"
    - "when does {constellation} clear the trees to the {direction}"
    - "magnification of the {eyepiece} in my {instrument}"
    - "is {target} a {target_kind}"
    - "what's the {superlative} thing I've logged"
    - "wake me at {time} if it's {seeing}"
    - "can't find {target} in the {instrument} at all"
    - "tour of {constellation} please"
    - "something moved across the {direction} at {time}"
    - "the {eyepiece} keeps dewing up"
    - switch to night mode
    - "{superlative} star in {constellation}?"
    - "every {target_kind} I've seen this year"
    - "sketch of {target}, {instrument} {eyepiece}"

family_tree_research:
  slots:
    given_name: {descriptions: [first name, Ancestor's first name], list: first_name}
    surname: {descriptions: [family name, Ancestor's surname], list: last_name}
    maiden_name: {descriptions: [birth surname, Surname before marriage], list: last_name}
    birth_year: {descriptions: [born, Year of birth], values: ["1842", "1901", "1788", "1876", "1923", "1855", "1810", "1899", "1867", "1914"]}
    death_year: {descriptions: [died, Year of death], values: ["1918", "1944", "1871", "1963", "1902", "1989", "1850", "1936", "1975", "1897"]}
    birthplace: {descriptions: [town, Where the ancestor was born], list: city}
    origin: {descriptions: [country, Country the family came from], list: country}
    record_type: {descriptions: [source, Kind of record], values: [census, baptism, marriage certificate, passenger list, will, obituary, military, gravestone, naturalisation, workhouse]}
    kinship: {descriptions: [relation, How the ancestor is related], values: [great grandmother, great uncle, second cousin, grandfather, third great grandfather, great aunt, half brother, stepmother]}
    line: {descriptions: [branch, Side of the family], values: [maternal, paternal, mum's, dad's, my wife's, adoptive]}
    trade: {descriptions: [occupation, Ancestor's job], list: occupation}
  templates:
    - "{given_name} {surname} born {birth_year} {birthplace}"
    - "{record_type} records for {surname} in {origin}"
    - "add my {line} {kinship}"
    - "she was {given_name} {surname}, née {maiden_name}"
    - "My {kinship} was a {trade} who died in {death_year}."
    - "{surname} {birth_year}-{death_year}"
    - "anyone on the {line} side from {origin}"
    - "the {record_type} says {trade} but I can't read the rest"
    - "her name before marrying was {maiden_name}"
    - "merge these two, same person"
    - "{birthplace} {record_type} search"
    - "how did {given_name} die in {death_year}"
    - "who was the first to leave {origin}"
    - "attach this {record_type} to my {kinship}"
    - "try under her maiden name {maiden_name}, born about {birth_year}"
    - "what would a {trade} have earned in {birthplace}"
    - "print the {line} line as a fan chart"
    - "born {birth_year} and dead by {death_year}, can that be right"
    - "{given_name} {surname} {trade}"
    - I've hit a brick wall
    - "a Miss {maiden_name} married into the {surname} family"
    - "was my {kinship} born in {birthplace} or somewhere in {origin}"
    - "DNA matches on {line} side"
    - "other spellings of {surname}"

swim_squad_times:
  slots:
    swimmer: {descriptions: [athlete, Who swam], list: first_name}
    stroke: {descriptions: [style, Swimming stroke], values: [freestyle, backstroke, breaststroke, butterfly, medley, front crawl, fly, IM]}
    event_distance: {descriptions: [length, Length of the race], values: ["50", "100m", "200", "400 metre", "1500", "25 yard", "800m", hundred]}
    clocked: {descriptions: [time, Time swum], values: ["32.4", "1:08.55", "2:41", "28.91", "5:12.3", "59.8", "45 seconds", "1:22", "19:40", "36.07"]}
    pool_type: {descriptions: [course, Length of the pool], values: [short course, long course, "25m pool", Olympic pool, open water, SCY]}
    gala: {descriptions: [meet, Name of the competition], values: [County Championships, Winter Open, Club Champs, Spring Splash, Junior League, Regionals, Last Chance Meet, Masters Nationals, City of Leeds Invitational]}
    age_group: {descriptions: [category, Age category], values: [under 12s, "9-10", juniors, "15 and over", masters, U14, seniors]}
    lane: {descriptions: [lane number, Lane in the pool], values: ["1", four, "6", "3", eight, "2", five, "7"]}
    aid: {descriptions: [kit, Training aid], values: [pull buoy, fins, kickboard, paddles, snorkel, ankle band]}
  templates:
    - "{swimmer} {event_distance} {stroke} {clocked}"
    - "qualifying time for {age_group} {stroke} at the {gala}"
    - "convert {clocked} to {pool_type}"
    - "is {swimmer} in lane {lane}"
    - "enter {swimmer} for the {event_distance} at the {gala}"
    - "Write a {stroke} set using {aid}."
    - "{age_group} club record {event_distance} {stroke}"
    - "is the {gala} {pool_type}"
    - "lane {lane} touched in {clocked}"
    - "do the {age_group} need to bring {aid}"
    - why was she disqualified
    - "{swimmer}'s {pool_type} personal bests"
    - "would {clocked} make the final at the {gala}"
    - "put the {age_group} in lane {lane} for warm up"
    - "six times {event_distance} with {aid}"
    - "my {stroke} turns are so slow"
    - "someone left their {aid} by lane {lane}"
    - "rank the {age_group} {pool_type} only"
    - "splits needed to go {clocked} for the {event_distance}"
    - goggles leak every time I dive
    - "scratch {swimmer} from the {stroke}"
    - "{gala} results"
    - "who should swim {stroke} in the relay"
    - "{swimmer} went {clocked}, is that a best"

habit_streak_tracker:
  slots:
    habit: {descriptions: [routine, Habit being built], values: [flossing, reading, meditation, cold showers, Spanish practice, journaling, press-ups, taking vitamins, walking to work, stretching]}
    vice: {descriptions: [bad habit, Habit being given up], values: [smoking, nail biting, fizzy drinks, doomscrolling, takeaways, alcohol, snoozing the alarm, online shopping, vaping, sweets]}
    frequency: {descriptions: [schedule, How often to do it], list: frequency}
    reminder_time: {descriptions: [nudge at, Time of the reminder], list: time}
    anchor: {descriptions: [cue, Everyday moment the habit is tied to], values: [after brushing my teeth, before breakfast, when I get home, while the kettle boils, once the kids are asleep, on the train, right after waking, during my lunch break]}
    streak: {descriptions: [days in a row, Length of the streak], list: count}
    mark: {descriptions: [status, How to mark a day], values: [done, skipped, missed, partial, complete, excused]}
    day: {descriptions: [date, Day being marked], list: past_date}
    buddy: {descriptions: [accountability partner, Friend who keeps the user honest], list: first_name}
    view: {descriptions: [display, How to show progress], values: [calendar, heatmap, bar chart, list, line graph, summary]}
  templates:
    - "track {habit} {frequency}"
    - "mark {habit} {mark} {day}"
    - "{streak} days without {vice}!"
    - "I want to do {habit} {anchor}"
    - "nudge me at {reminder_time} about {habit}"
    - "Slipped up with {vice} {day}, be gentle."
    - "tell {buddy} I reached {streak}"
    - "{habit} {view} please"
    - "replace {vice} with {habit}"
    - "{reminder_time} never works, try {anchor} instead"
    - "why does {day} say {mark}"
    - freeze everything while I'm on holiday
    - "send {buddy} my {view} {frequency}"
    - "cravings for {vice} are worst {anchor}"
    - "I had {streak} in a row and it vanished"
    - "show {mark} days as a {view}"
    - "challenge {buddy} to quit {vice}"
    - "check in {frequency} at {reminder_time}"
    - "{habit} {mark}"
    - which one am I worst at
    - "is {buddy} still ahead of me on {habit}"
    - "{view} starting from {day}"
    - "no pings later than {reminder_time}"
    - "goal is {streak} days, {anchor}"

pet_sitting_swap:
  slots:
    pet: {descriptions: [pet name, Name of the animal], values: [Mittens, Oreo, Professor Whiskers, Bella, Chewie, Pumpkin, Noodle, Sooty, Gizmo, Lady Grey]}
    animal: {descriptions: [species, Kind of animal], values: [cat, rabbit, hamster, parrot, tortoise, dog, guinea pig, bearded dragon, ferret, budgie]}
    sitter: {descriptions: [carer, Who looks after the pet], list: person}
    start_date: {descriptions: [from, First day of care], list: date}
    end_date: {descriptions: [until, Last day of care], list: date}
    visit_type: {descriptions: [service, Kind of care], values: [drop-in, overnight, live-in, daycare, boarding, lunchtime]}
    food: {descriptions: [feed, What the pet eats], values: [wet food, hay, pellets, biscuits, crickets, seed mix, fresh greens, raw mince, tuna]}
    quirk: {descriptions: [behaviour note, Something the sitter should know], values: [hides under the bed, bolts for the front door, bites if picked up, is scared of thunder, only drinks from the tap, chews through cables, screams for attention at dawn, pretends nobody has fed her]}
    key_place: {descriptions: [spare key, Where the key is left], values: [under the flowerpot, with the neighbour, in the lockbox, behind the bins, at reception, inside the shed, on top of the meter]}
    frequency: {descriptions: [how often, How often to visit or feed], list: frequency}
  templates:
    - "need a {animal} sitter {start_date} to {end_date}"
    - "{pet} gets {food} {frequency}"
    - "tell {sitter} the key is {key_place}"
    - "Heads up, {pet} {quirk}."
    - "can {sitter} do {visit_type} care from {start_date}"
    - "we're delayed until {end_date}, can you extend"
    - "{visit_type} {animal} care nearby"
    - "my {animal} {quirk}, is that a dealbreaker"
    - "has {sitter} fed {pet} yet"
    - "I looked {key_place} and there's nothing there"
    - "running low on {food}, it won't last till {end_date}"
    - "send a photo please, I miss him"
    - "{visit_type} visits {frequency} starting {start_date}"
    - "has {sitter} ever minded a {animal}"
    - "{pet} won't touch the {food}"
    - "on {end_date} just leave the key {key_place}"
    - "add to the care sheet that she {quirk}"
    - "could someone pop in {frequency} for the {animal}"
    - "we fly out {start_date}, key will be {key_place}"
    - where's the emergency vet number
    - "is {visit_type} better for one who {quirk}"
    - "leave {sitter} a glowing review"
    - "can a {animal} have {food}"
    - "{pet} {start_date} {visit_type}"

evening_class_enrolment:
  slots:
    course: {descriptions: [class, Title of the course], values: [Italian for Beginners, Introduction to Upholstery, Life Drawing, Writing Your First Novel, Bike Maintenance, British Sign Language, Make the Most of Your Camera, Thai Cookery, Silver Jewellery, Philosophy of Mind]}
    subject: {descriptions: [field, Broad subject area], values: [languages, crafts, computing, dance, history, wellbeing, music, cookery, business]}
    level: {descriptions: [ability, Level of the class], values: [beginner, improver, intermediate, advanced, refresher, mixed ability]}
    weekday: {descriptions: [night, Day the class runs], list: weekday}
    term: {descriptions: [session, Term of the year], values: [autumn, spring, summer, fall, winter, January intake]}
    delivery: {descriptions: [mode, How it is taught], values: [online, in person, hybrid, self paced, residential]}
    tutor: {descriptions: [teacher, Who teaches it], list: person}
    campus: {descriptions: [centre, Area where it is held], list: neighbourhood}
    max_fee: {descriptions: [budget, Most the learner will pay], list: money}
    concession: {descriptions: [discount, Reason for a reduced fee], values: [pensioner, student, unemployed, low income, carer, veteran]}
  templates:
    - "sign me up for {course} on {weekday}"
    - "{level} {subject} classes in {campus}"
    - "is {tutor} teaching in the {term}"
    - "anything {delivery} under {max_fee}"
    - "Is there a {concession} rate for {course}?"
    - "{term} {subject} timetable"
    - "I can only do {weekday} and it has to be {delivery}"
    - "{course} was too easy, is there an {level} group"
    - "tell {tutor} I'll be late this {weekday}"
    - "what proof do I need for the {concession} discount"
    - do I get a certificate at the end
    - "{delivery} {level} {subject}"
    - "waiting list for {course} with {tutor}"
    - "parking at the {campus} centre"
    - "I've got {max_fee} to spend and fancy trying {subject}"
    - "defer my place to {term}"
    - "{campus} {weekday} classes"
    - "does {concession} pricing bring it below {max_fee}"
    - "what materials do I bring to {course}"
    - "who else teaches {level} apart from {tutor}"
    - I want to drop out and get my money back
    - "will {course} run {delivery} in {term}"
    - "{concession} here, anything in {campus} for {max_fee}?"
    - what's starting soon

darts_league_scorer:
  slots:
    thrower: {descriptions: [player, Person throwing], list: first_name}
    opponent: {descriptions: [against, Person they are playing], list: first_name}
    visit_score: {descriptions: [scored, Total for three darts], values: ["60", "180", "26", "45", "100", "140", eighty five, "41", a ton, "81"]}
    remaining: {descriptions: [left, Score still needed], values: ["32", "121", "170", "57", "96", forty, "141", "68", "110", "24"]}
    ring: {descriptions: [multiplier, Part of the board], values: [double, treble, single, triple, outer, inner]}
    segment: {descriptions: [number, Number on the board], values: ["20", "16", nineteen, "8", "18", bull, "5", ten, "12", "1"]}
    game: {descriptions: [variant, Darts game played], values: ["501", cricket, "301", Around the Clock, Killer, Shanghai, Halve It, "701"]}
    legs: {descriptions: [best of, Number of legs], values: ["3", five, "7", eleven, "9", three]}
    home_pub: {descriptions: [venue, Pub hosting the match], list: venue}
    stat: {descriptions: [statistic, Figure asked for], values: [average, checkout rate, highest finish, first nine, win percentage, maximums]}
  templates:
    - "{thrower} {visit_score}"
    - "checkout for {remaining}"
    - "{game} best of {legs}, {thrower} v {opponent}"
    - "{thrower} went out on {ring} {segment}"
    - "scored {visit_score} leaving {remaining}"
    - "What's {thrower}'s {stat} against {opponent}?"
    - "are we at {home_pub} this week"
    - "no that was {ring} {segment}, it's on the wire"
    - "rules of {game}"
    - "bust, put me back on {remaining}"
    - "league table by {stat}"
    - "bounce out, no score"
    - "{thrower} beat {opponent} at {home_pub}"
    - "on {remaining} should I go for {ring} {segment} first"
    - "make it {legs} legs, it's getting late"
    - "my {stat} in {game}"
    - "undo the {visit_score}"
    - "practice routine for {ring} {segment}"
    - "the board at {home_pub} is knackered"
    - "rematch with {opponent}, {legs} legs of {game}"
    - "how many times have I hit {visit_score} tonight"
    - who throws first
    - "{home_pub} {game} knockout sign up"
    - "has my {stat} gone up over the last {legs} legs"

mosque_community_board:
  slots:
    prayer: {descriptions: [salah, Daily or special prayer], values: [Fajr, Dhuhr, Asr, Maghrib, Isha, Jumu'ah, Taraweeh, Eid prayer]}
    masjid: {descriptions: [mosque, Name of the mosque], values: [East London Mosque, Masjid Al-Noor, Central Jamia, Islamic Center of Irving, Masjid Bilal, Green Lane, Al-Rahma, Dar al-Hijrah, Madina Masjid]}
    programme: {descriptions: [activity, Class or community event], values: [Quran circle, Arabic class, community iftar, tajweed lesson, youth night, marriage workshop, open day, food bank, seerah talk]}
    audience: {descriptions: [for whom, Who the activity is for], values: [sisters, brothers, children, teens, new Muslims, families, elders]}
    language: {descriptions: [spoken in, Language it is held in], list: language}
    donation: {descriptions: [amount, Money given], list: money}
    cause: {descriptions: [fund, What the donation is for], values: [zakat, sadaqah, roof repairs, orphan sponsorship, fitrana, funeral fund, the new extension]}
    date: {descriptions: [day, Day asked about], list: date}
    relation: {descriptions: [before or after, Timing relative to a prayer], values: [before, after, straight after, just before, an hour after, ahead of]}
    duty: {descriptions: [volunteer role, Volunteer job], values: [parking, serving food, cleaning, stewarding, setting up chairs, first aid, shoe racks]}
  templates:
    - "{prayer} time at {masjid} {date}"
    - "is there a {programme} for {audience} in {language}"
    - "give {donation} to {cause}"
    - "does the {programme} start {relation} {prayer}"
    - "Put me down for {duty} on {date}."
    - "{masjid} {audience} entrance"
    - "is the sermon at {masjid} in {language}"
    - "we need help with {duty} {relation} {prayer}"
    - "receipt for my {cause} payment of {donation}"
    - "{audience} {programme} {date}"
    - has the moon been sighted
    - "I'd like to sponsor the {programme} with {donation}"
    - "how much has {masjid} raised for {cause}"
    - "announce the collection for {cause} {relation} {prayer}"
    - "can {audience} volunteer for {duty}"
    - "{language} {programme} near me"
    - "my father only speaks {language}, who can he talk to"
    - "remind me {relation} {prayer}"
    - "is {masjid} wheelchair accessible"
    - "I can't do {duty} at the {programme} any more"
    - "{donation} {cause} monthly"
    - "book the hall for a nikah on {date}"
    - download this month's timetable
    - "how busy does {prayer} get"

trading_card_collection:
  slots:
    card: {descriptions: [card name, Name of the card], values: [Charizard, Black Lotus, Blue-Eyes White Dragon, Pikachu, Lightning Bolt, Sol Ring, Umbreon VMAX, Dark Magician, "Sheoldred, the Apocalypse", Birds of Paradise]}
    wanted_card: {descriptions: [trade for, Card sought in a swap], values: [Mewtwo, Force of Will, Gengar, Exodia the Forbidden One, Counterspell, Lugia, The One Ring, Rayquaza, Wrath of God, Snorlax]}
    expansion: {descriptions: [set, Set the card is from], values: [Base Set, Evolving Skies, Modern Horizons, Jungle, Innistrad, Legend of Blue Eyes, Crown Zenith, Throne of Eldraine, Neo Genesis, Alpha]}
    condition: {descriptions: [wear, Physical condition], values: [near mint, lightly played, damaged, mint, heavily played, PSA 9, creased, pack fresh]}
    printing: {descriptions: [variant, Special printing], values: [foil, reverse holo, first edition, full art, borderless, promo, shadowless, misprint]}
    rarity: {descriptions: [scarcity, Rarity level], values: [common, uncommon, rare, mythic, secret rare, ultra rare]}
    copies: {descriptions: [quantity, Number of copies], list: count}
    binder: {descriptions: [folder, Where the user keeps the card], list: nickname}
    value: {descriptions: [price, Worth of the card], list: money}
    language: {descriptions: [print language, Language on the card], list: language}
  templates:
    - "add {copies} {condition} {card} to {binder}"
    - "what's a {printing} {expansion} {card} worth"
    - "is my {card} for their {wanted_card} a fair trade"
    - "which {rarity} cards am I missing from {expansion}"
    - "Pulled a {language} {printing} {card}!"
    - "everything in {binder} above {value}"
    - "looking for {wanted_card}, {condition} or better"
    - "sell my bulk {rarity} stuff for {value}"
    - "do {language} copies go for less"
    - "how many {printing} cards are in {binder}"
    - how do I spot a fake
    - "I need {copies} more {wanted_card} for the deck"
    - "paid {value} and it turned up {condition}"
    - "{language} {expansion} checklist"
    - "move the {card} into {binder}"
    - "odds of a {rarity} in {expansion} packs"
    - "who at the club has a {printing} {wanted_card}"
    - "is it worth grading a {condition} {card}"
    - "got {copies} {rarity} duplicates"
    - total collection value
    - "alert me if {wanted_card} drops to {value}"
    - "mine's the {language} one actually"
    - "{card} {expansion} {condition}"
    - "gave away {copies} to my nephew"

yoga_home_practice:
  slots:
    pose: {descriptions: [asana, Yoga posture], values: [downward dog, pigeon, crow, warrior two, child's pose, triangle, headstand, camel, half moon, bridge]}
    next_pose: {descriptions: [following pose, Posture that comes next], values: [plank, cobra, tree, savasana, side angle, low lunge, wheel, chair, mountain, happy baby]}
    style: {descriptions: [type, Style of yoga], values: [vinyasa, yin, hatha, restorative, ashtanga, kundalini, power, nidra]}
    focus: {descriptions: [body area, Part of the body to work on], values: [hips, lower back, shoulders, hamstrings, neck, wrists, core, ankles, spine]}
    length: {descriptions: [duration, Length of the practice], list: duration}
    prop: {descriptions: [equipment, Prop used], values: [block, strap, bolster, blanket, wall, cushion, eye pillow]}
    intensity: {descriptions: [effort, How demanding it should be], values: [gentle, sweaty, slow, energising, challenging, relaxing, moderate]}
    instructor: {descriptions: [teacher, Who leads the class], list: first_name}
    breaths: {descriptions: [hold, Number of breaths to hold], list: count}
  templates:
    - "{intensity} {style} for {focus}"
    - "how do I get from {pose} into {next_pose}"
    - "I've only got {length} and a {prop}"
    - "hold {pose} for {breaths} breaths"
    - "anything new from {instructor} for tight {focus}"
    - "Can I use a {prop} in {pose}?"
    - "log {length} {style}"
    - "{pose} hurts my {focus}"
    - "after {breaths} breaths move on to {next_pose}"
    - "{instructor} {style} classes"
    - turn the music off but keep the voice
    - "that was too {intensity} for me"
    - "build a flow that ends in {next_pose}"
    - "{style} without a {prop}"
    - "I liked the {intensity} one {instructor} did"
    - "is {length} a day enough to loosen my {focus}"
    - "what's the Sanskrit for {pose}"
    - "managed {breaths} breaths in {pose} today!"
    - "put {next_pose} right after {pose}"
    - "something {intensity} before bed, {length} tops"
    - my mat is really slippery
    - "what can stand in for a {prop}"
    - "{instructor} talks too much"
    - "cut the holds to {breaths}"

school_parent_portal:
  slots:
    pupil: {descriptions: [child, Name of the pupil], list: first_name}
    year_group: {descriptions: [class, Year or grade of the pupil], values: [Year 4, second grade, Reception, Year 9, kindergarten, "7th grade", P3, sixth form, Year 11, pre-K]}
    absence_reason: {descriptions: [why, Why the child is away], values: [a stomach bug, a dentist appointment, chickenpox, a family funeral, a high temperature, a music exam, a bad cough, a cancelled bus, a sprained ankle]}
    date: {descriptions: [day, Day concerned], list: date}
    teacher: {descriptions: [staff member, Surname of the teacher], list: last_name}
    document: {descriptions: [form, School paperwork], values: [permission slip, report card, lunch menu, newsletter, timetable, uniform list, consent form, reading record]}
    trip: {descriptions: [outing, Destination of a school trip], list: landmark}
    collector: {descriptions: [picked up by, Relative collecting the child], list: relative}
    pickup_time: {descriptions: [time, Time of collection], list: time}
    club: {descriptions: [after school, After-school club], values: [coding, netball, choir, gardening, drama, Lego, homework, judo, art]}
  templates:
    - "{pupil} is off {date} with {absence_reason}"
    - "where's the {year_group} {document}"
    - "my {collector} will fetch {pupil} at {pickup_time}"
    - "pay for the {year_group} trip to {trip}"
    - "Can I see Mrs {teacher} on {date}?"
    - "is there space in {club} club for {year_group}"
    - "I never got the {document} for {trip}"
    - "let Mr {teacher} know it's {absence_reason}"
    - "does {club} finish at {pickup_time}"
    - is it non-uniform tomorrow
    - "sign {pupil}'s {document}"
    - "will the coach be back from {trip} by {pickup_time}"
    - "add my {collector} as an emergency contact"
    - "do you need a note for {absence_reason}"
    - "who teaches {year_group} now Ms {teacher} has left"
    - "{pupil} {club} {date} cancel please"
    - "my {collector} would like to help on the {trip} visit"
    - "leaving early at {pickup_time} due to {absence_reason}"
    - another jumper has gone missing
    - "resend the {document} from Miss {teacher}"
    - "{collector} collecting after {club}"
    - "is school open {date}"
    - "packed lunch needed for {trip}?"
    - "moving {pupil} up to {year_group}"

beekeeping_inspections:
  slots:
    hive: {descriptions: [colony, Name of the hive], values: [Hive 2, Beeyonce, the blue one, Orchard, Buckingham, nuc A, Top Field, Hive Mind, Cleopatra, Old WBC]}
    other_hive: {descriptions: [receiving colony, Hive that receives frames or bees], values: [Hive 5, Willow, the swarm box, Boudicca, nuc B, Meadow, Plan Bee, Hive 1, the green one]}
    frames: {descriptions: [frame count, Number of frames], list: count}
    contents: {descriptions: [on the frames, What the frames hold], values: [capped brood, eggs, stores, pollen, larvae, drone comb, nectar, foundation]}
    temper: {descriptions: [mood, How the bees behaved], values: [calm, feisty, defensive, runny, docile, aggressive, sluggish]}
    threat: {descriptions: [pest, Disease or pest], values: [varroa, wax moth, chalkbrood, wasps, nosema, hive beetle, foulbrood, hornets]}
    treatment: {descriptions: [remedy, Treatment or feed given], values: [oxalic acid, Apiguard, sugar syrup, fondant, formic pads, thymol, Apivar, pollen patty]}
    honey: {descriptions: [harvest, Weight of honey taken], list: weight}
    forage: {descriptions: [flowers, What the bees are working], values: [oilseed rape, heather, lime, clover, ivy, bramble, goldenrod, dandelion]}
    inspected_on: {descriptions: [date, Day of the inspection], list: past_date}
  templates:
    - "{hive}: {frames} frames {contents}, {temper}"
    - "move a frame of {contents} from {hive} to {other_hive}"
    - "gave them {treatment} {inspected_on}"
    - "took {honey} of {forage} honey off {hive}"
    - "Does {treatment} work on {threat}?"
    - "unite {hive} with {other_hive}"
    - "they've been {temper} since the {forage} finished"
    - "signs of {threat} in {hive} {inspected_on}"
    - "couldn't find the queen but saw {contents}"
    - "will {honey} see them through winter"
    - "is the {forage} out yet"
    - got stung through my glove
    - "can I use {treatment} with supers on"
    - "{frames} frames went into {other_hive}"
    - "what did I note {inspected_on}"
    - "could {threat} make them {temper}"
    - "jars needed for {honey}"
    - "only {frames} with {contents}, should I worry"
    - "requeen {hive}, too {temper}"
    - there's a swarm in next door's tree
    - "{threat} {treatment} dosage"
    - "does {forage} honey set quickly"
    - "shook the bees into {other_hive} {inspected_on}"
    - "extracted {honey} from {frames} frames"

tennis_club_ladder:
  slots:
    challenger: {descriptions: [player, Player issuing the challenge], list: person}
    defender: {descriptions: [opponent, Player being challenged], list: person}
    score: {descriptions: [result, Score of the match], values: ["6-4 6-2", "7-5", "6-3 3-6 10-8", six love, "7-6 6-7 6-1", "4-6 2-6", "8-5", two sets to one, "6-1 6-1"]}
    match_type: {descriptions: [format, Kind of match], values: [singles, doubles, mixed, ladies doubles, Fast4, junior singles]}
    surface: {descriptions: [court type, Court surface], values: [clay, grass, hard, astroturf, indoor, carpet]}
    rung: {descriptions: [rank, Position on the ladder], list: ordinal}
    when: {descriptions: [slot, When to play], list: moment}
    shot: {descriptions: [stroke, Shot to work on], values: [backhand, second serve, volley, forehand, drop shot, overhead, slice, return, lob]}
    standard: {descriptions: [level, Playing standard], values: [beginner, rusty, "3.5", county level, intermediate, social, "4.0", strong]}
  templates:
    - "{challenger} beat {defender} {score}"
    - "challenge {defender} to {match_type} {when}"
    - "who is {rung} in the {match_type} ladder"
    - "any {surface} courts free {when}"
    - "Looking for a {standard} {match_type} partner."
    - "my {shot} falls apart on {surface}"
    - "{challenger} has called out {defender} for {rung} place"
    - "I lost {score}, put it in"
    - "{standard} {shot} drills"
    - "it's raining, are the courts playable"
    - "if I win do I go up to {rung}"
    - "{defender} won't answer my challenge"
    - "{match_type} {surface} {score}"
    - "can a coach look at my {shot} {when}"
    - "is a {standard} player welcome at club night"
    - "{challenger} challenged me but I can't do {when}"
    - "it was {score} when {defender} retired"
    - "what shoes for {surface}"
    - "why have I dropped to {rung}"
    - who brings the balls
    - "accept the challenge from {challenger}"
    - "I'm fairly {standard} with a dodgy {shot}"
    - "head to head {challenger} {defender}"
    - "the {match_type} final finished {score}"

pregnancy_week_diary:
  slots:
    week: {descriptions: [weeks along, Week of the pregnancy], values: ["8", twelve, "20", "28", "36", six, "16", thirty two, "39", "24"]}
    symptom: {descriptions: [complaint, Symptom noticed], values: [heartburn, nausea, swollen ankles, back ache, leg cramps, tiredness, Braxton Hicks, insomnia, dizziness]}
    severity: {descriptions: [how bad, Strength of the symptom], values: [mild, awful, constant, occasional, severe, slight, unbearable]}
    craving: {descriptions: [food, Food craved or asked about], values: [pickles, brie, sushi, ice cubes, mango, liquorice, runny eggs, salami, crisps, coffee]}
    due_date: {descriptions: [EDD, Expected date of birth], list: date}
    appointment: {descriptions: [check, Antenatal appointment], values: [dating scan, glucose test, midwife check, anatomy scan, hospital tour, booking visit, antenatal class, blood test]}
    appt_time: {descriptions: [time, Time of the appointment], list: time}
    kicks: {descriptions: [movements, Number of movements felt], list: count}
    baby_name: {descriptions: [name idea, Name being considered], list: first_name}
    birth_partner: {descriptions: [companion, Relative coming along], list: relative}
  templates:
    - "{week} weeks and {severity} {symptom}"
    - "is {craving} ok to have"
    - "they moved my due date to {due_date}"
    - "{appointment} at {appt_time} with my {birth_partner}"
    - "Counted {kicks} kicks since {appt_time}."
    - "add {baby_name} to the shortlist"
    - "what happens at the {week} week {appointment}"
    - "could {craving} be causing the {symptom}"
    - "my {birth_partner} hates the name {baby_name}"
    - "if I'm due {due_date} when should I stop work"
    - hospital bag checklist
    - "log {symptom}, {severity}"
    - "only {kicks} movements today, who do I ring"
    - "how big is the baby at {week} weeks"
    - "all I want is {craving}"
    - "can my {birth_partner} come into the {appointment}"
    - "middle names that go with {baby_name}"
    - "countdown to {due_date}"
    - "mention the {severity} {symptom} at my {appointment}"
    - "week {week} craving: {craving}"
    - start timing contractions
    - "{baby_name} gave me {kicks} big thumps after dinner"
    - "tell my {birth_partner} it's {due_date} now"
    - "woke at {appt_time} with {severity} {symptom}"

model_kit_workbench:
  slots:
    kit: {descriptions: [model, Subject of the kit], values: [Spitfire Mk IX, Tiger I, HMS Victory, Millennium Falcon, Saturn V, Ford GT40, F-14 Tomcat, Flying Scotsman, Cutty Sark, Sherman tank]}
    manufacturer: {descriptions: [brand, Maker of the kit], values: [Airfix, Tamiya, Revell, Bandai, Eduard, Hasegawa, Italeri, Trumpeter, Academy]}
    scale: {descriptions: [ratio, Scale of the model], values: ["1/72", "1:48", "1/35", "1/350", "1:24", "1/144", OO gauge, "28mm"]}
    part: {descriptions: [component, Part of the model], values: [canopy, tracks, cockpit, hull, undercarriage, rigging, wings, turret, exhaust, wheels]}
    paint: {descriptions: [colour, Paint colour], values: [olive drab, gunmetal, duck egg blue, dark earth, flat black, panzer grey, burnt umber, aluminium, sand yellow, XF-63]}
    effect: {descriptions: [weathering, Weathering effect], values: [rust streaks, chipping, mud splatter, panel wash, soot, dry brushing, fading, dust]}
    build_state: {descriptions: [status, Progress on the kit], values: [unopened, primed, half built, finished, abandoned, ready for decals, in progress]}
    step: {descriptions: [instruction step, Step in the instructions], list: count}
    adhesive: {descriptions: [glue, Glue used], values: [superglue, plastic cement, PVA, epoxy, extra thin, clear glue]}
  templates:
    - "add {manufacturer} {scale} {kit} to the stash"
    - "is {paint} right for the {part}"
    - "how do I do {effect} on the {part}"
    - "the {kit} is {build_state}"
    - "Step {step} makes no sense, where does the {part} go?"
    - "will {adhesive} fog the {part}"
    - "how many {build_state} {manufacturer} kits have I got"
    - "{effect} over {paint}"
    - "who does a {kit} in {scale}"
    - the carpet ate a tiny piece
    - "got to step {step} on the {kit}"
    - "does {effect} look overdone at {scale}"
    - "{manufacturer} equivalent of {paint}"
    - "spilled {adhesive} at step {step}"
    - "list {scale} builds that are {build_state}"
    - "{kit} {part} reference photos"
    - my airbrush is spitting
    - "ran out of {paint}"
    - "{adhesive} for photo etch?"
    - "is the {manufacturer} {kit} ok for a novice"
    - "it's {build_state}, too late to add {effect}?"
    - "can I skip step {step} until after painting"
    - "shelf space needed for a {scale} {kit}"
    - "fix the {part} on with {adhesive}"

potluck_signup_sheet:
  slots:
    dish: {descriptions: [bringing, Food someone brings], list: dish}
    old_dish: {descriptions: [instead of, Food they had planned to bring], list: dish}
    course: {descriptions: [category, Part of the meal], values: [starter, main, side, dessert, drinks, salad, nibbles, bread]}
    attendee: {descriptions: [who, Person coming], list: first_name}
    serves: {descriptions: [portions, How many it feeds], list: count}
    dietary: {descriptions: [suitable for, Dietary label], values: [vegan, gluten free, halal, nut free, vegetarian, kosher, dairy free]}
    occasion: {descriptions: [event, What the gathering is for], values: [Friendsgiving, block party, harvest supper, leaving do, street party, Diwali dinner, housewarming, team picnic, Fourth of July cookout]}
    equipment: {descriptions: [needs, Equipment needed], values: [oven, slow cooker, serving spoon, cool box, extension lead, microwave, folding table, grill]}
    arrival: {descriptions: [time, When someone arrives], list: time}
  templates:
    - "{attendee} is bringing {dish} for {serves}"
    - "I'll do {dish} instead of {old_dish}"
    - "do we have a {dietary} {course} yet"
    - "start a sheet for the {occasion}"
    - "I'll need the {equipment} when I get there at {arrival}"
    - "Is {attendee}'s {dish} {dietary}?"
    - "cross out {old_dish}, I burnt it"
    - "who's down for {course} at the {occasion}"
    - "has anybody got a spare {equipment}"
    - "{attendee} {course} {arrival}"
    - we've got way too many crisps
    - "{serves} of the guests are {dietary}"
    - "{attendee} switched from {old_dish} to {dish}"
    - "easy {course} for {serves} that needs no {equipment}"
    - "{occasion} starts {arrival}, tell everyone"
    - "label mine {dietary}"
    - "would {dish} suit a {occasion}"
    - nudge the people who haven't signed up
    - "replace {old_dish} with some sort of {course}"
    - "can {attendee} bring a {equipment} by {arrival}"
    - "scale my {dish} up to feed {serves}"
    - "someone left a {equipment} after the {occasion}"
    - "{dietary} {dish}, homemade"
    - "don't let anyone else pick {course}"

horse_yard_diary:
  slots:
    horse: {descriptions: [name, Name of the horse], values: [Merlin, Copper, Dancing Queen, Blue, Apollo, Midnight Star, Toffee, Paddy, Willow the Wisp, Jasper]}
    rider: {descriptions: [who rode, Person riding], list: first_name}
    work: {descriptions: [exercise, Kind of exercise], values: [hack, flatwork, lunging, show jumping, polework, cross country, groundwork, dressage]}
    gait: {descriptions: [pace, The horse's gait], values: [walk, trot, canter, gallop, lope, jog]}
    rein: {descriptions: [direction, Which rein or side], values: [left, right, near, "off", inside, outside]}
    professional: {descriptions: [visit from, Visiting specialist], values: [farrier, vet, saddle fitter, dentist, physio, instructor, clipper]}
    feed: {descriptions: [ration, Feed given], values: [haylage, chaff, sugar beet, balancer, oats, pony nuts, linseed, alfalfa]}
    feed_weight: {descriptions: [amount, Weight of feed], list: weight}
    rug: {descriptions: [blanket, Rug to put on], values: [heavyweight, fly sheet, fleece, no fill, "200g turnout", stable quilt, cooler]}
    visit_date: {descriptions: [date, Day of the visit], list: date}
  templates:
    - "{rider} took {horse} out for {work}"
    - "{professional} coming {visit_date} for {horse}"
    - "he's stiff in {gait} on the {rein} rein"
    - "give {horse} {feed_weight} {feed}"
    - "Is the {rug} too warm for tonight?"
    - "{work} exercises to improve {gait}"
    - "the {professional} said to cut out {feed}"
    - "can {rider} do the mucking out {visit_date}"
    - "lost a shoe, {rein} fore"
    - "{horse} has ripped the {rug} again"
    - who left the gate open
    - "is {feed_weight} of {feed} too much for a pony"
    - "no {work} until the {professional} has been"
    - "{rider} fell off in {gait}, she's fine"
    - "ask {rider} to swap to the {rug}"
    - "{horse} {work} {visit_date}"
    - "keeps drifting {rein} in {gait}"
    - "order more {feed}"
    - "when is {horse} due for the {professional}"
    - turn everyone out early
    - "send the {rug} for washing before {visit_date}"
    - "up the evening net to {feed_weight}"
    - "heat in the {rein} hind after {work}"
    - "soak {feed_weight} overnight"

vinyl_record_shelf:
  slots:
    album: {descriptions: [record, Title of the record], values: [Rumours, Kind of Blue, The Dark Side of the Moon, Blue Lines, Songs in the Key of Life, Hounds of Love, In Rainbows, Back to Black, Pet Sounds, London Calling]}
    artist: {descriptions: [band, Who made the record], list: band}
    label: {descriptions: [record company, Label that issued it], values: [Blue Note, Motown, Rough Trade, "4AD", Island, Sub Pop, Stax, Warp, Harvest, ECM]}
    pressing_year: {descriptions: [year, Year it was pressed], list: year}
    format: {descriptions: [size, Physical format], values: [LP, "7 inch", "12\" single", box set, picture disc, double album, "78", EP]}
    media_grade: {descriptions: [disc condition, Condition of the disc], values: [VG+, mint, near mint, good, scratched, warped, VG, poor]}
    sleeve_grade: {descriptions: [cover condition, Condition of the sleeve], values: [VG, sealed, torn, near mint, ring worn, faded, VG+, water damaged]}
    edition: {descriptions: [pressing, Which pressing], values: [original, reissue, mono, remastered, bootleg, test pressing, half speed]}
    borrower: {descriptions: [lent to, Friend who has it], list: first_name}
    paid: {descriptions: [price, What it cost], list: money}
  templates:
    - "add {artist} {album} {pressing_year}"
    - "do I already own {album} on {format}"
    - "disc is {media_grade}, sleeve {sleeve_grade}"
    - "lent {album} to {borrower}"
    - "Is {paid} fair for a {pressing_year} {label} {edition}?"
    - "all my {label} records"
    - "{borrower} brought it back {media_grade}"
    - "{artist} {format} wantlist"
    - "how do I tell if it's the {edition}"
    - pick something for me to play
    - "got a {media_grade} {artist} {format} for {paid}"
    - "cover's {sleeve_grade}, how much does that knock off"
    - "what has {borrower} still got"
    - "{album} {edition} on {label}"
    - "anything on my shelf from {pressing_year}"
    - side two skips
    - "sell my spare {album}, asking {paid}"
    - "which {artist} ones have a {sleeve_grade} jacket"
    - "{borrower} wants to buy the {edition} for {paid}"
    - "when did {label} change their logo"
    - "{format} {media_grade} with {sleeve_grade} cover"
    - sort by colour of spine
    - "mine says {pressing_year} on the back"
    - "what am I missing by {artist}"

bathroom_tiling_diy:
  slots:
    tile_material: {descriptions: [material, What the tile is made of], values: [porcelain, ceramic, marble, slate, glass, travertine, terracotta, cement]}
    tile_size: {descriptions: [dimensions, Size of each tile], values: ["600x300", "12 by 24", "10x20 cm", "4 inch", "3x6", "200mm square", "60 by 60", "2 inch"]}
    layout: {descriptions: [pattern, How tiles are laid], values: [herringbone, brick bond, stacked, diagonal, chevron, basketweave, pinwheel]}
    location: {descriptions: [where, Place being tiled], values: [shower wall, splashback, floor, bath panel, niche, hearth, window reveal, porch]}
    substrate: {descriptions: [base, What is underneath], values: [plasterboard, plywood, concrete, cement board, old lino, fresh plaster, screed, painted brick]}
    area: {descriptions: [coverage, Area to tile], list: area}
    grout_colour: {descriptions: [grout, Colour of the grout], list: colour}
    gap: {descriptions: [spacer, Width of the joints], values: ["2mm", "1/8 inch", "3 mm", "5mm", "1/16\"", quarter inch, "1.5mm"]}
    waste: {descriptions: [extra, Allowance for breakages], list: percent}
    obstacle: {descriptions: [cut around, Thing to cut around], values: [pipe, socket, toilet, drain, door frame, shower valve, light switch]}
  templates:
    - "how many {tile_size} tiles for {area} plus {waste}"
    - "can I lay {tile_material} on {substrate}"
    - "{layout} {location} with {grout_colour} grout"
    - "cutting {tile_material} around a {obstacle}"
    - "Is {gap} too tight for {tile_size}?"
    - "does {layout} need more than {waste} spare"
    - "the {location} is {substrate}, do I prime it"
    - "grout needed for {area} with {gap} joints"
    - "will {grout_colour} grout stain {tile_material}"
    - one sounds hollow when I tap it
    - "where do I start {layout} on the {location}"
    - "{tile_size} {tile_material} adhesive"
    - "I'm left with a sliver next to the {obstacle}"
    - "levelling {area} of {substrate}"
    - "show it in {grout_colour} with {gap} spacers"
    - "cracked three trying to fit round the {obstacle}"
    - "is {waste} extra overkill for a small {location}"
    - how soon can we use the shower
    - "{tile_size} in {layout}, good or bad"
    - "{location} is {area}"
    - "silicone to match {grout_colour}"
    - "leave {gap} around the {obstacle}?"
    - "waterproofing {substrate}"
    - "add {waste} to the {tile_material} order"

scout_troop_badges:
  slots:
    scout: {descriptions: [member, Young member], list: first_name}
    badge: {descriptions: [award, Badge being earned], values: [First Aid, Navigator, Camper, Astronomer, Swimming, Citizenship in the Community, Pioneering, Chef, Nights Away, Wilderness Survival]}
    section: {descriptions: [age section, Section of the group], values: [Beavers, Cubs, Explorers, Brownies, Webelos, Guides, Rainbows]}
    patrol: {descriptions: [team, Small team in the troop], values: [Eagle, Fox, Kestrel, Wolf, Otter, Cobra, Badger, Flaming Arrow]}
    skill: {descriptions: [requirement, Skill to be shown], values: [tying a bowline, lighting a fire, reading a map, pitching a tent, the recovery position, using a compass, whittling safely, cooking on a stove, purifying water]}
    campsite: {descriptions: [camp, Where the troop camps], values: [Gilwell Park, Philmont, Brownsea Island, Camp Pine Hollow, Kandersteg, Great Tower, Youlbury, Broadstone Warren]}
    camp_date: {descriptions: [date, Day of the camp], list: date}
    gear: {descriptions: [kit, Equipment needed], values: [sleeping bag, torch, mess tin, waterproofs, roll mat, neckerchief, penknife, water bottle]}
    points: {descriptions: [score, Points for a patrol], list: count}
  templates:
    - "award {scout} the {badge} badge"
    - "{points} points to {patrol} patrol for {skill}"
    - "{section} camp at {campsite} {camp_date}"
    - "does {skill} count towards {badge}"
    - "{scout} has no {gear}, can we lend one"
    - "Who in {patrol} still needs {badge}?"
    - "fun way to teach {section} {skill}"
    - "put {gear} on the kit list for {campsite}"
    - "move {scout} into {patrol}"
    - we need another adult or we can't run it
    - "is {campsite} free on {camp_date}"
    - "order {points} {badge} badges"
    - "sign off {skill} for {scout}"
    - "are {section} allowed a {gear}"
    - "{patrol} {points}"
    - "consent forms are due {camp_date}"
    - "when does {scout} go up to {section}"
    - what's the plan for tonight's meeting
    - "found a {gear} at {campsite}, no name in it"
    - "{section} {badge} requirements"
    - "dock {patrol} {points} for the state of their tent"
    - "investiture for {scout} on {camp_date}"
    - "can we cover {skill} at {campsite}"
    - "where does {badge} go on the uniform"

first_date_planner:
  slots:
    date_name: {descriptions: [seeing, Person the user is meeting], list: first_name}
    activity: {descriptions: [plan, What to do on the date], values: [mini golf, a picnic, cocktails, a comedy night, bowling, a gallery, ice skating, coffee, karaoke, a pottery class]}
    backup: {descriptions: [plan B, What to do if the first plan fails], values: [the cinema, dessert, an arcade, a wine bar, a museum, board games, a bookshop, tapas]}
    vibe: {descriptions: [mood, Feel of the date], values: [low key, romantic, playful, fancy, cosy, adventurous, quiet, quirky]}
    area: {descriptions: [neighbourhood, Part of town], list: neighbourhood}
    when: {descriptions: [time, When the date is], list: moment}
    budget: {descriptions: [spend, Money to spend], list: money}
    nth: {descriptions: [which date, Which date this is], list: ordinal}
    venue: {descriptions: [place, Named place to meet], list: venue}
    check_in: {descriptions: [safety contact, Relative who is told the plan], list: relative}
  templates:
    - "{vibe} {nth} date ideas in {area}"
    - "meeting {date_name} at {venue} {when}"
    - "{activity} and if it rains {backup}"
    - "can we do {activity} for under {budget}"
    - "Let my {check_in} know I'm at {venue}."
    - "is {activity} too much for a {nth} date"
    - "write a {vibe} text asking {date_name} out"
    - "somewhere {vibe} near {venue} for afterwards"
    - "what do I wear to {activity}"
    - should I offer to split the bill
    - "have my {check_in} ring me {when} in case I need an exit"
    - "{date_name} lives in {area}, what's halfway"
    - "if it's sold out we'll fall back on {backup}"
    - "{budget} max, {area}, {when}"
    - "{nth} date with {date_name} went really well"
    - "is {venue} {vibe} or is it loud"
    - "ask {date_name} if {when} still works"
    - I think I've been stood up
    - "keep {backup} as the backup"
    - "share my location with my {check_in} during {activity}"
    - "{area} {activity} spots"
    - "is {budget} a lot to spend on the {nth} one"
    - "plan B is {backup} around {area}"
    - "tell my {check_in} I got home safe"

cycling_club_rides:
  slots:
    route_name: {descriptions: [route, Name of the route], values: [Box Hill Loop, Coast and Castles, Three Peaks, the reservoir run, Tour of the Dales, Flat Fifty, Paradise Loop, Cake or Death, Hell of the North, Two Bridges]}
    start_point: {descriptions: [meet at, Where the ride starts], list: landmark}
    cafe: {descriptions: [coffee stop, Where the ride stops], list: venue}
    distance: {descriptions: [length, Length of the ride], list: distance}
    speed: {descriptions: [average, Average speed], values: ["15 mph", "25 km/h", "18mph", "30kph", twelve miles an hour, "22 kph", "20 mph", "27 km/h"]}
    profile: {descriptions: [terrain, How hilly it is], values: [flat, hilly, rolling, lumpy, mountainous, undulating]}
    bike: {descriptions: [bike type, Kind of bike], values: [road, gravel, mountain, electric, hybrid, tandem, fixed gear]}
    leader: {descriptions: [ride leader, Who leads the ride], list: first_name}
    ride_day: {descriptions: [day, Day of the ride], list: weekday}
    mechanical: {descriptions: [breakdown, Problem with the bike], values: [puncture, snapped chain, broken spoke, bent hanger, rubbing brake, dead battery, loose cleat]}
  templates:
    - "{profile} {bike} ride, about {distance}"
    - "who's leading {route_name} on {ride_day}"
    - "meet at {start_point}, stopping at {cafe}"
    - "I can hold {speed} if it's {profile}"
    - "Tell {leader} I've got a {mechanical}, don't wait."
    - "is {route_name} doable on a {bike} bike"
    - "{ride_day} {speed} group, count me in"
    - "how far from {start_point} to {cafe}"
    - "send {route_name} to my bike computer"
    - are mudguards compulsory
    - "{leader} said {speed} and it was way faster"
    - "did {distance} despite a {mechanical}"
    - "does {cafe} open on {ride_day}"
    - "post a ride: {ride_day} {start_point} {distance} {profile}"
    - "fix a {mechanical} at the roadside"
    - "shortcut home from {cafe}"
    - "how long will {distance} take at {speed}"
    - is it off because of ice
    - "{leader} is taking the {bike} group from {start_point}"
    - "how {profile} is {route_name} really"
    - "go with {leader} or ride alone, which is longer"
    - "my {bike} bike has a {mechanical} again"
    - "reverse {route_name} for a tailwind"
    - "warn {cafe} that we're coming"

secret_santa_draw:
  slots:
    giver: {descriptions: [buyer, Person buying a present], list: first_name}
    receiver: {descriptions: [drawn name, Person receiving it], list: first_name}
    group: {descriptions: [exchange, Name of the gift exchange], values: [Office Elves, Cousins 2024, Flat 3B, Book Club Swap, The Usual Lot, Family Christmas, Night Shift, Netball Girls, Kris Kringle]}
    min_spend: {descriptions: [at least, Least people should spend], list: money}
    max_spend: {descriptions: [limit, Most people should spend], list: money}
    exchange_date: {descriptions: [swap day, Day presents are swapped], list: date}
    wish: {descriptions: [wishlist item, Something a person would like], values: [fluffy socks, a jigsaw, hot sauce, a scented candle, anything with otters on it, good coffee beans, a desk plant, dark chocolate, a paperback thriller, gardening gloves]}
    gift_rule: {descriptions: [theme, Rule for the presents], values: [handmade, second hand, edible, silly, local, eco friendly, regifted]}
    rule: {descriptions: [pairing rule, Whether a pairing is allowed], values: [must not, can, should never, has to, can't, may]}
  templates:
    - "{giver} {rule} draw {receiver}"
    - "budget for {group} is {min_spend} to {max_spend}"
    - "add {wish} to my list"
    - "{gift_rule} gifts under {max_spend}"
    - "I'm buying for {receiver} who wants {wish}"
    - "We swap on {exchange_date}, let {group} know."
    - "has {giver} bought anything yet"
    - "does {wish} count as {gift_rule}"
    - "make sure {giver} {rule} get the same person as last year"
    - I drew myself
    - "ask {receiver} anonymously about {wish}"
    - "no less than {min_spend} please, last time was embarrassing"
    - "redraw {group} without {giver}"
    - "will it arrive before {exchange_date}"
    - "partners {rule} pick each other"
    - "{group} {exchange_date} {max_spend} cap"
    - "hints for {receiver}?"
    - "this year everything is {gift_rule}, minimum {min_spend}"
    - reveal who had who
    - "{giver} is buying for {receiver} but is away on {exchange_date}"
    - "I went over {max_spend}, oops"
    - "invite link for {group}"
    - "set it so that kids {rule} be matched with adults"
    - "something {gift_rule} from {min_spend} up"

film_photography_rolls:
  slots:
    film_stock: {descriptions: [film, Film loaded], values: [Portra 400, HP5, Tri-X, Ektar, Kodak Gold, Velvia 50, CineStill 800T, Fomapan, Delta 3200, Superia]}
    camera: {descriptions: [body, Camera used], values: [Pentax K1000, Olympus OM-1, Leica M6, Canon AE-1, Nikon FM2, Yashica Mat, Holga, Mamiya RB67, Trip 35, Minolta X-700]}
    lens: {descriptions: [focal length, Lens used], values: ["50mm", "28mm", "35 mm", "135", nifty fifty, "85mm", wide angle, macro]}
    aperture: {descriptions: [f-stop, Aperture set], values: [f/8, f2.8, f/16, "5.6", f/1.4, wide open, f11, f4]}
    shutter: {descriptions: [speed, Shutter speed], values: ["1/125", "1/500", "1/60", bulb, a thirtieth, "1/1000", two seconds, "250th"]}
    frame: {descriptions: [shot number, Frame on the roll], list: count}
    developer: {descriptions: [chemistry, Developer used], values: [Rodinal, D-76, HC-110, Ilfosol, Xtol, caffenol, C-41, ID-11]}
    subject: {descriptions: [scene, What was photographed], values: [boats in the harbour, my dog asleep, fog over the fields, neon signs, the old gasworks, kids on the swings, a market stall, reflections in a puddle]}
    fault: {descriptions: [defect, Problem with the negatives], values: [light leaks, scratches, water marks, overlapping frames, heavy grain, a green cast, thin shadows]}
  templates:
    - "loaded {film_stock} in the {camera}"
    - "frame {frame} {aperture} {shutter} {subject}"
    - "dev time for {film_stock} in {developer}"
    - "getting {fault} from the {camera}"
    - "Can I handhold the {lens} at {shutter}?"
    - "which roll has {subject} on it"
    - "does {developer} cause {fault}"
    - "{camera} {lens} {film_stock}"
    - "meter says {shutter} at {aperture}, give me equivalents"
    - I opened the back by accident
    - "winder jammed at {frame}"
    - "is the {lens} sharp at {aperture}"
    - "best film for {subject}"
    - "my {developer} has gone brown, still good?"
    - "{fault} on frame {frame} only"
    - "what battery does the {camera} take"
    - "shot {subject} with the {lens}"
    - "pushing {film_stock} two stops"
    - which rolls are still at the lab
    - "rescan number {frame}, it has {fault}"
    - "settings were {aperture} {shutter}"
    - "how much expired {film_stock} is in the fridge"
    - "does the {lens} fit a {camera}"
    - "{developer} dilution for stand development"

cricket_club_scorebook:
  slots:
    batter: {descriptions: [batsman, Player batting], list: last_name}
    bowler: {descriptions: [bowled by, Player bowling], list: last_name}
    fielder: {descriptions: [caught by, Player fielding], list: last_name}
    runs: {descriptions: [scored, Runs scored], list: count}
    dismissal: {descriptions: [how out, How the batter was out], values: [lbw, run out, stumped, clean bowled, caught behind, hit wicket, retired hurt]}
    extra: {descriptions: [sundry, Kind of extra], values: [wide, no ball, bye, leg bye, penalty, overthrow]}
    field_position: {descriptions: [where, Place in the field], values: [mid on, gully, square leg, long off, cover, first slip, fine leg, deep midwicket, point]}
    over: {descriptions: [over number, Which over], list: ordinal}
    side: {descriptions: [team, Team within the club], values: [first XI, seconds, Sunday side, under 15s, women's XI, midweek team, vets]}
    opposition: {descriptions: [opponents, Club being played], values: [Little Hadham, Old Wanderers, Riverside CC, Chipping Norton, The Gentlemen of Leeds, Ashby Town, Nomads, St Luke's, Upper Slaughter]}
  templates:
    - "{batter} {dismissal} for {runs}"
    - "{bowler} to {batter}, {extra}"
    - "caught by {fielder} at {field_position} off {bowler}"
    - "{side} v {opposition} scorecard"
    - "How many came off the {over} over?"
    - "{batter} drives through {field_position} for {runs}"
    - "bring {bowler} on to bowl the {over}"
    - "{fielder} dropped a sitter at {field_position}"
    - "does a {extra} count against the bowler"
    - rain stopped play
    - "we need {runs} to beat {opposition}"
    - "can you be {dismissal} off a {extra}"
    - "top scorer for the {side} this season"
    - "move {fielder} to {field_position}"
    - "bowling figures for {bowler} against {opposition}"
    - "umpire signalled {extra} in the {over} over"
    - who's doing teas
    - "{side} all out {runs}"
    - "change that to {dismissal}, {fielder} got the throw in"
    - "{batter} is on strike"
    - "{opposition} won the toss"
    - "our opener was {dismissal} in the {over}"
    - "is {batter} batting for the {side} on Saturday"
    - "give {fielder} the catch"

sleep_dream_diary:
  slots:
    bedtime: {descriptions: [went to bed, Time of going to bed], list: time}
    wake_time: {descriptions: [got up, Time of waking], list: time}
    quality: {descriptions: [how well, Quality of the sleep], values: [terrible, restless, deep, broken, decent, refreshing, light, brilliant]}
    disturbance: {descriptions: [woken by, What interrupted sleep], values: [snoring, the baby, traffic, a car alarm, the cat, heat, cramp, noisy neighbours, a full bladder]}
    wakings: {descriptions: [times woken, Number of times woken], list: count}
    dream: {descriptions: [content, What the dream was about], values: [my teeth falling out, missing a train, flying over the sea, being back at school, a house with extra rooms, losing my voice on stage, a talking fox, being chased through a supermarket]}
    dream_kind: {descriptions: [type, Kind of dream], values: [lucid, recurring, vivid, scary, weird, happy, half remembered]}
    factor: {descriptions: [before bed, Something had or done before bed], values: [coffee, wine, a late meal, gaming, melatonin, a workout, chamomile tea, reading]}
    night: {descriptions: [date, Night in question], list: past_date}
    dream_figure: {descriptions: [who appeared, Relative who was in the dream], list: relative}
  templates:
    - "bed {bedtime} up {wake_time}, {quality} night"
    - "had a {dream_kind} dream about {dream}"
    - "woke {wakings} times because of {disturbance}"
    - "is my sleep more {quality} after {factor}"
    - "My {dream_figure} was in it again {night}."
    - "how often have I dreamt of {dream}"
    - "if I need to be up at {wake_time} is {bedtime} too late"
    - "add {factor} to {night}"
    - "{disturbance} had me awake from {wake_time}"
    - I can't remember anything from last night
    - "list {dream_kind} dreams with my {dream_figure}"
    - "{quality} sleep {night}, {wakings} wake ups"
    - "no {factor} and still awake past {bedtime}"
    - "what might {dream} mean"
    - "does {factor} give me {dream_kind} dreams"
    - "nights ruined by {disturbance} this month"
    - "didn't turn in until {bedtime}"
    - what's my average
    - "something about {dream} and my {dream_figure} laughing"
    - "tag {night} as {dream_kind}"
    - "is waking {wakings} times normal"
    - "slept till {wake_time}, felt {quality}"
    - "up {wakings} times, {disturbance} mostly"
    - "hide the entry about my {dream_figure}"

village_show_entries:
  slots:
    exhibit: {descriptions: [entry, Thing entered in the show], values: [Victoria sponge, marrow, raspberry jam, dahlias, onions, scones, chutney, sunflower, knitted toy, watercolour, eggs]}
    section: {descriptions: [category, Section of the schedule], values: [vegetables, baking, preserves, flowers, handicrafts, children's, photography, fruit]}
    class_no: {descriptions: [class, Class number in the schedule], list: count}
    exhibitor: {descriptions: [entrant, Person entering], list: person}
    judge: {descriptions: [judged by, Person judging], list: person}
    placing: {descriptions: [award, Result given], values: [first, second, third, highly commended, best in show, runner up, disqualified]}
    criterion: {descriptions: [judged on, What wins the class], values: [heaviest, longest, tallest, ugliest, most uniform, tastiest, best presented]}
    trophy: {descriptions: [cup, Trophy awarded], values: [Banksian Medal, Chairman's Cup, Rose Bowl, Jubilee Shield, Novice Salver, Golden Trowel, Millennium Plate, Wooden Spoon]}
    staging_time: {descriptions: [deadline, Time exhibits must be in place], list: time}
  templates:
    - "enter my {exhibit} in class {class_no}"
    - "{exhibitor} got {placing} for the {criterion} {exhibit}"
    - "is {judge} judging {section} again"
    - "who's leading for the {trophy}"
    - "Does {section} staging close at {staging_time}?"
    - "the {trophy} goes to {exhibitor}"
    - "class {class_no} {placing} {exhibitor}"
    - "what did the judge, {judge}, write about my {exhibit}"
    - "is there a {criterion} {exhibit} class"
    - can I enter if I live in the next village
    - "print the {placing} cards for {section}"
    - "{judge} can't start judging until {staging_time}"
    - "how many entries in class {class_no}"
    - "do {section} points count for the {trophy}"
    - "I can't get my {exhibit} there by {staging_time}"
    - "{exhibitor} is disputing the result for {criterion}"
    - is the marquee up yet
    - "tips for showing {exhibit}"
    - "get the {trophy} engraved"
    - "points for coming {placing}?"
    - "ask {judge} to pick the {criterion} in class {class_no}"
    - "{exhibitor} {section} entries"
    - "clear the tables at {staging_time}"
    - "mine was clearly the {criterion} and it only got {placing}"

hen_stag_weekend:
  slots:
    honouree: {descriptions: [guest of honour, Person getting married], list: first_name}
    party_type: {descriptions: [do, Kind of party], values: [hen do, stag do, bachelorette, bachelor party, sten, bridal shower]}
    destination: {descriptions: [city, Where the group is going], list: city}
    activity: {descriptions: [thing to do, Planned activity], values: [go karting, cocktail making, paintball, life drawing, a spa day, axe throwing, a boat party, an escape room, a brewery tour, karaoke]}
    group_size: {descriptions: [numbers, How many are going], list: count}
    per_head: {descriptions: [cost each, Cost for each person], list: money}
    deposit: {descriptions: [upfront, Money due in advance], list: money}
    costume: {descriptions: [dress up, Fancy dress theme], values: [ABBA, Hawaiian shirts, grannies, cowboys, togas, superheroes, eighties, Peaky Blinders]}
    attendee: {descriptions: [guest, Someone in the group], list: first_name}
    weekend: {descriptions: [date, When it takes place], list: date}
  templates:
    - "{destination} {party_type} ideas for {group_size}"
    - "{honouree} would hate {activity}, think again"
    - "has {attendee} paid the {deposit} deposit"
    - "can we keep it to {per_head} each"
    - "The theme is {costume}, don't tell {honouree}!"
    - "book {activity} in {destination} on {weekend}"
    - "{attendee} dropped out so we're {group_size} now"
    - "will bars in {destination} let us in as {costume}"
    - "poll everyone about {weekend}"
    - who's sharing with who
    - "{deposit} up front and {per_head} each in total"
    - "quiz questions for {honouree}'s {party_type}"
    - "{activity} for {group_size} people"
    - "{attendee} can't stretch to {per_head}"
    - "cheap {costume} outfits for a {party_type}"
    - "I need {deposit} from everyone by {weekend}"
    - "is {activity} ok if {attendee} is pregnant"
    - we've lost the best man
    - "a classy {party_type}, no {costume}"
    - "house for {group_size} in {destination}"
    - "is {honouree} even free {weekend}"
    - "do we get the {deposit} back if we cancel"
    - "split {honouree}'s share, does that push it over {per_head}"
    - "hangover friendly alternative to {activity}"

backyard_chicken_flock:
  slots:
    hen: {descriptions: [bird, Name of a hen], values: [Henrietta, Nugget, Hen Solo, Mabel, Cluck Norris, Pepper, Princess Layer, Dot, Big Bertha, Marigold]}
    bully: {descriptions: [aggressor, Hen that picks on another], values: [Attila, Ginger, Margaret, Speckles, Yolko, Doris, Queenie, Blackie, Mrs Tweedy]}
    breed: {descriptions: [variety, Breed of chicken], values: [Buff Orpington, Silkie, Rhode Island Red, Leghorn, Light Sussex, Marans, Pekin bantam, Wyandotte, Araucana]}
    eggs: {descriptions: [egg count, Eggs collected], list: count}
    shell: {descriptions: [egg colour, Look of the shell], values: [brown, blue, white, speckled, soft, olive, wrinkled, cream]}
    state: {descriptions: [condition, What is up with the bird], values: [broody, moulting, limping, sneezing, off her food, egg bound, hunched up, losing feathers]}
    scrap: {descriptions: [treat, Food offered], values: [mealworms, cabbage, avocado, porridge, grapes, potato peel, sweetcorn, bread, pumpkin]}
    predator: {descriptions: [threat, Animal threatening the flock], values: [fox, raccoon, hawk, rat, badger, coyote, mink, weasel]}
    door_action: {descriptions: [door, What the coop door should do], values: [open, close, lock, shut, unlock]}
    door_time: {descriptions: [time, When the door moves], list: time}
  templates:
    - "{eggs} {shell} eggs today"
    - "{hen} is {state}"
    - "{bully} keeps pecking {hen}"
    - "can they have {scrap}"
    - "{door_action} the coop at {door_time}"
    - "Does a {breed} lay {shell} eggs?"
    - "saw a {predator} by the run around {door_time}"
    - "my {breed} has been {state} for days"
    - "add {hen}, a {breed}"
    - red mite is back
    - "should I separate {bully} for being a bully"
    - "is {eggs} a week good for a {breed}"
    - "could too much {scrap} make the shells {shell}"
    - "can a {predator} dig under the fence"
    - "{door_action} it now, there's a {predator} about"
    - "{bully} chases the others away from the {scrap}"
    - "gave {eggs} to the neighbours"
    - "she's {state} and won't even take {scrap}"
    - "the door didn't {door_action} at {door_time}"
    - their water has frozen
    - "{hen} laid her first, tiny and {shell}"
    - "ever since {hen} was {state}, {bully} has gone for her"
    - "{predator} proof run ideas"
    - "{door_time} is too early to {door_action} in summer"

martial_arts_dojo:
  slots:
    art: {descriptions: [discipline, Martial art practised], values: [judo, karate, BJJ, taekwondo, aikido, muay thai, kendo, krav maga, kung fu]}
    current_belt: {descriptions: [rank, Belt held now], values: [white, yellow, orange, green, blue, purple, brown]}
    next_belt: {descriptions: [grading for, Belt being worked towards], values: [yellow, green, blue, purple, brown, black, red]}
    technique: {descriptions: [move, Technique practised], values: [armbar, roundhouse kick, osoto gari, triangle choke, hip throw, reverse punch, scissor sweep, kimura, side kick, breakfall]}
    position: {descriptions: [from, Position a technique starts from], values: [closed guard, mount, side control, the clinch, fighting stance, half guard, turtle, standing]}
    sensei: {descriptions: [coach, Instructor], list: last_name}
    partner: {descriptions: [sparring partner, Person trained with], list: first_name}
    rounds: {descriptions: [bouts, Number of rounds], list: count}
    division: {descriptions: [weight class, Competition division], values: [lightweight, under 73kg, heavyweight, featherweight, open weight, minus 57, middleweight]}
    grading_date: {descriptions: [test day, Day of the grading], list: date}
  templates:
    - "how long from {current_belt} to {next_belt} in {art}"
    - "drilled {technique} from {position} with {partner}"
    - "{rounds} rounds {art} sparring"
    - "can I test for {next_belt} on {grading_date}"
    - "Sensei {sensei} says my {technique} is sloppy."
    - "enter me in {current_belt} belt {division}"
    - "I always get stuck in {position}"
    - "{partner} caught me with the {technique} {rounds} times"
    - "is {technique} legal at {current_belt} belt"
    - how do I get the smell out of my gi
    - "does Coach {sensei} teach kids {art}"
    - "syllabus for going up to {next_belt}"
    - "can I make {division} by {grading_date}"
    - "{position} {technique} video"
    - "{partner} got promoted to {next_belt}!"
    - "is Master {sensei} examining on {grading_date}"
    - "how many rounds in {art} {division}"
    - "I'm a {current_belt} belt coming back after years off"
    - forgot my gumshield
    - "{rounds} rounds starting in {position}"
    - "is {partner} fighting {division} too"
    - "private lesson with {sensei} on {technique}"
    - "I'm not ready for {grading_date}"
    - "is {art} hard on the knees"

baby_name_shortlist:
  slots:
    name: {descriptions: [candidate, Name being considered], list: first_name}
    middle_name: {descriptions: [second name, Middle name], list: first_name}
    surname: {descriptions: [family name, The baby's surname], list: last_name}
    sibling_name: {descriptions: [older child, Name of an older child], list: first_name}
    origin: {descriptions: [heritage, Where a name comes from], values: [Irish, Hebrew, Yoruba, Italian, Welsh, Sanskrit, Norse, Arabic, Japanese, Greek]}
    meaning: {descriptions: [signifies, What the name means], values: [light, brave, gift of god, little wolf, born at dawn, hope, by the sea, wise, beloved, morning star]}
    initial: {descriptions: [first letter, Letter it starts with], values: [A, M, J, S, E, K, R, T, L, Z]}
    gender: {descriptions: [for, Who the name is for], values: [boy, girl, unisex, gender neutral, twin]}
    style: {descriptions: [feel, Style of name], values: [old fashioned, unusual, classic, short, modern, literary, nature inspired, royal]}
    vote: {descriptions: [decision, What to do with a name], values: [veto, shortlist, favourite, drop, keep, star]}
  templates:
    - "{origin} {gender} names meaning {meaning}"
    - "how does {name} {middle_name} {surname} sound"
    - "{style} names starting with {initial}"
    - "we already have a {sibling_name}, what goes with that"
    - "{vote} {name}"
    - "Is {name} too close to her brother's name, {sibling_name}?"
    - "something {style} that works with {surname}"
    - "use {middle_name} in the middle, after my gran"
    - "does {name} really mean {meaning}"
    - we can't agree on anything
    - "{vote} everything beginning with {initial}"
    - "{style} {origin} names"
    - "a {gender} name to match big sister {sibling_name}"
    - "first names to go before {middle_name}"
    - "why did my partner {vote} {name}"
    - "nothing with {initial}, it clashes with {surname}"
    - "is {name} {origin}"
    - which ones did we both like
    - "{gender} ideas, {style}, meaning {meaning}"
    - "would {name} {surname} get teased"
    - "our eldest {sibling_name} wants it to begin with {initial}"
    - "what's the {origin} word for {meaning}"
    - "{vote} {middle_name} as a middle name"
    - "top {gender} names this year"

hiking_peak_bagging:
  slots:
    peak: {descriptions: [summit, Mountain climbed], values: [Ben Nevis, Helvellyn, Mount Washington, Snowdon, Half Dome, Scafell Pike, Katahdin, Pen y Fan, Longs Peak, Cat Bells]}
    via: {descriptions: [route, Route taken up], values: [Striding Edge, the Pyg Track, Tuckerman Ravine, the north ridge, the Corridor Route, Knife Edge, Mist Trail, the tourist path, Keyhole Route]}
    challenge: {descriptions: [peak list, List of peaks being collected], values: [Munros, Wainwrights, "14ers", Adirondack 46, Corbetts, Welsh 3000s, state highpoints, Marilyns]}
    ascent: {descriptions: [height gain, Height climbed], values: ["900m", "3,000 ft", "1200 metres", "450 m", "4500 feet", "700 meters", "2000ft", a thousand metres]}
    distance: {descriptions: [length, Distance walked], list: distance}
    companion: {descriptions: [with, Who came along], list: first_name}
    underfoot: {descriptions: [ground, Conditions on the ground], values: [boggy, icy, rocky, dry, muddy, snowy, slippery, overgrown]}
    hiked_on: {descriptions: [date, Day of the hike], list: past_date}
    selector: {descriptions: [which, Picks among the peaks], values: [nearest, highest, easiest, remaining, last, remotest, lowest]}
  templates:
    - "bagged {peak} via {via} {hiked_on}"
    - "{selector} {challenge} I haven't done"
    - "{distance} and {ascent} with {companion}"
    - "is {via} {underfoot} at the moment"
    - "Does {peak} count towards the {challenge}?"
    - "how long for {distance} with {ascent} of climbing"
    - "{peak} was really {underfoot} {hiked_on}"
    - "which {challenge} does {companion} still need"
    - "would a dog manage {via}"
    - no view at the top as usual
    - "my {selector} summit so far"
    - "tell {companion} I'm down safe off {peak}"
    - "something under {ascent} that isn't {underfoot}"
    - "upload the track from {hiked_on}"
    - "where to park for {peak} by {via}"
    - "{challenge} progress"
    - "circular walk of {distance} taking in {peak}"
    - my boots gave me blisters
    - "{companion} and I turned back {hiked_on}, too {underfoot}"
    - "map the {selector} ones"
    - "watch says {ascent} over {distance}"
    - "is {via} scary if you hate heights"
    - "save the {selector} one for my birthday"
    - "untick {peak}, that was a false summit"

parish_sacraments_office:
  slots:
    ceremony: {descriptions: [rite, Church ceremony], values: [baptism, confirmation, first communion, wedding, funeral, christening, blessing, vow renewal]}
    candidate: {descriptions: [for whom, Person the ceremony is for], list: person}
    godparent: {descriptions: [sponsor, Godparent or sponsor], list: person}
    clergy: {descriptions: [priest, Who officiates], values: [Father Michael, Reverend Okafor, Deacon Paul, Canon Hughes, the vicar, Bishop Anne, Pastor Kim, Fr Tomasz, Monsignor Reilly]}
    church: {descriptions: [parish, Name of the church], values: [St Mary's, Holy Trinity, Our Lady of Lourdes, All Saints, Christ the King, St John the Baptist, Sacred Heart, St Martin in the Fields, Grace Chapel]}
    date: {descriptions: [day, Day of the ceremony], list: date}
    hymn: {descriptions: [song, Hymn chosen], values: [Be Thou My Vision, Amazing Grace, All Things Bright and Beautiful, Abide with Me, "Here I Am, Lord", Jerusalem, How Great Thou Art, Morning Has Broken, Lord of the Dance]}
    paperwork: {descriptions: [document, Paperwork needed], values: [certificate, banns form, order of service, letter of permission, register entry, application]}
    offering: {descriptions: [donation, Money offered], list: money}
  templates:
    - "book a {ceremony} at {church} on {date}"
    - "{godparent} will be godparent to {candidate}"
    - "could {clergy} take the {ceremony}"
    - "we'd like {hymn} at the end"
    - "I need a copy of the {ceremony} {paperwork} for {candidate}."
    - "is {offering} a suitable gift for {clergy}"
    - "does our sponsor {godparent} need a {paperwork}"
    - "can the organist at {church} play {hymn}"
    - "when do {ceremony} classes start"
    - do we have to be regular churchgoers
    - "is {clergy} around on {date}"
    - "put {hymn} in the {paperwork}"
    - "light a candle for {candidate}, here's {offering}"
    - "{godparent} can't make {date}, can a proxy stand as godparent"
    - "{church} {ceremony} fees"
    - "you've spelt {candidate} wrong on the {paperwork}"
    - is confetti allowed
    - "paid {offering} to {church} for flowers"
    - "{clergy} suggested {hymn} but we don't know it"
    - "{candidate} {ceremony} {date}"
    - "add {godparent} as second sponsor"
    - "how many does {church} seat"
    - "who do I hand the {paperwork} and the {offering} to"
    - "is {hymn} too sad for a {ceremony}"

board_game_night_log:
  slots:
    game: {descriptions: [title, Board game played], values: [Catan, Ticket to Ride, Wingspan, Carcassonne, Pandemic, Azul, Scrabble, Terraforming Mars, Betrayal at House on the Hill, "7 Wonders", Codenames]}
    expansion: {descriptions: [add-on, Expansion used], values: [Seafarers, Cities and Knights, Oceania, Inns & Cathedrals, On the Brink, Prelude, Leaders, Hellas and Elysium, Traders and Barbarians]}
    winner: {descriptions: [won, Who won], list: first_name}
    loser: {descriptions: [came last, Who lost], list: first_name}
    score: {descriptions: [points, Points scored], list: count}
    players: {descriptions: [player count, Number of players], values: [two, "3", four, "5", six, "7", "2", eight]}
    mechanic: {descriptions: [genre, Kind of game], values: [worker placement, deck building, cooperative, bluffing, tile laying, drafting, trivia, roll and write, hidden role]}
    complexity: {descriptions: [weight, How complicated it is], values: [light, heavy, simple, brain burning, medium weight, kid friendly]}
    playtime: {descriptions: [length, How long it takes], list: duration}
    component: {descriptions: [piece, Game component], values: [meeple, die, rulebook, score pad, sand timer, token, player mat]}
  templates:
    - "{winner} won {game} with {score}"
    - "{complexity} {mechanic} game for {players}"
    - "what can {players} of us finish in {playtime}"
    - "played {game} {expansion}, {loser} came last"
    - "There's a {component} missing from {game}."
    - "{winner} beat {loser} by {score}"
    - "is {expansion} worth adding with {players} players"
    - "{loser} always loses at {mechanic} games"
    - "explain {game} in a minute"
    - pick who goes first
    - "that took {playtime} and {winner} still won"
    - "nothing too {complexity} tonight"
    - "does {expansion} come with an extra {component}"
    - "high score for {game} is now {score}"
    - "dog chewed a {component}"
    - "{mechanic} under {playtime}"
    - "does {game} work with {players}"
    - what haven't we played in ages
    - "does {expansion} make it more {complexity}"
    - "last place {loser} on {score}"
    - "another victory for {winner} at {game}"
    - "I like {mechanic} but my family wants something {complexity}"
    - "where can I print a spare {component}"
    - "set a turn limit of {playtime}"

driving_lesson_progress:
  slots:
    learner: {descriptions: [student, Person learning to drive], list: first_name}
    instructor: {descriptions: [teacher, Driving instructor], list: person}
    manoeuvre: {descriptions: [skill, Skill practised], values: [parallel parking, hill starts, roundabouts, reversing into a bay, three point turns, merging, emergency stops, clutch control, lane changes]}
    confidence: {descriptions: [level, How it is going], values: [shaky, confident, hopeless, getting better, nervous, solid, test ready]}
    gearbox: {descriptions: [transmission, Type of gearbox], values: [manual, automatic, stick shift, auto]}
    hours: {descriptions: [time driven, Time spent driving], list: duration}
    road_type: {descriptions: [roads, Kind of road], values: [dual carriageway, country lanes, freeway, town centre, car park, residential streets, one way system]}
    test_centre: {descriptions: [where, Town of the test centre], list: city}
    test_date: {descriptions: [test day, Day of the test], list: date}
    faults: {descriptions: [minors, Number of faults], list: count}
    supervisor: {descriptions: [accompanied by, Relative supervising practice], list: relative}
  templates:
    - "log {hours} {manoeuvre} with my {supervisor}"
    - "still {confidence} at {manoeuvre}"
    - "test booked at {test_centre} for {test_date}"
    - "does {instructor} teach {gearbox}"
    - "Mock test today, {faults} minors!"
    - "{learner} drove {hours} on the {road_type}"
    - "{gearbox} lessons {test_centre}"
    - "ask {instructor} if we can work on {manoeuvre}"
    - "will {learner} be ready by {test_date}"
    - I stalled at the lights and everyone beeped
    - "can my {supervisor} take me on the {road_type}"
    - "is {faults} faults a fail"
    - "mark {road_type} as {confidence}"
    - "should {learner} switch to {gearbox}"
    - "{test_centre} test routes with {manoeuvre}"
    - "extra {hours} with {instructor} before {test_date}"
    - "my {supervisor} has a {gearbox}, can I practise in it"
    - quiz me on road signs
    - "{instructor} reckons {learner} is {confidence}"
    - "picked up {faults} just on {manoeuvre}"
    - "anything sooner than {test_date} in {test_centre}"
    - "my {supervisor} makes me so {confidence}"
    - "{hours} {road_type}, {faults} mistakes"
    - "total night driving for {learner}"

candle_soap_making:
  slots:
    product: {descriptions: [making, What is being made], values: [container candle, bar soap, wax melt, bath bomb, lip balm, pillar candle, shampoo bar, tealight]}
    base: {descriptions: [wax or oil, Main wax or oil], values: [soy wax, beeswax, coconut oil, shea butter, paraffin, olive oil, tallow, rapeseed wax]}
    substitute: {descriptions: [swap in, Ingredient used in its place], values: [sunflower oil, cocoa butter, lard, palm wax, mango butter, castor oil, almond oil, candelilla]}
    scent: {descriptions: [fragrance, Fragrance added], values: [lavender, sandalwood, sweet orange, fig and cassis, peppermint, vanilla, black pomegranate, tea tree, fresh linen, cedar]}
    load: {descriptions: [fragrance load, Share of fragrance], list: percent}
    batch_weight: {descriptions: [batch size, Weight of the batch], list: weight}
    pour_temp: {descriptions: [temperature, Temperature when poured], list: temperature}
    dye: {descriptions: [colour, Colour added], list: colour}
    issue: {descriptions: [problem, What went wrong], values: [tunnelling, frosting, sinkholes, soda ash, sweating, cracking, wet spots, seizing]}
    cure: {descriptions: [curing time, How long it cures], list: duration}
  templates:
    - "{dye} {scent} {product} recipe"
    - "how much {scent} for {batch_weight} at {load}"
    - "can I use {substitute} in place of {base}"
    - "poured at {pour_temp} and got {issue}"
    - "Is {cure} long enough for a {base} {product}?"
    - "{load} and I still can't smell the {scent}"
    - "out of {base}, I've only got {substitute}"
    - "how many does {batch_weight} make"
    - "why did the {dye} fade after {cure}"
    - what has to go on the label
    - "{base} {issue} fix"
    - "new batch {batch_weight} {base} {scent}"
    - "add fragrance at {pour_temp} or cooler?"
    - "swap {load} of it for {substitute}"
    - "natural way to get {dye}"
    - "remind me to unmould in {cure}"
    - "does {scent} cause {issue}"
    - which wick size do I need
    - "cost per {product} if I switch to {substitute}"
    - "can {base} hold {load}"
    - "it's dropped to {pour_temp}, too late for the {dye} swirl?"
    - "my {product} shows {issue} after {cure}"
    - "melt {batch_weight} to {pour_temp}"
    - "blends well with {scent}?"

quilting_block_planner:
  slots:
    block: {descriptions: [pattern, Quilt block design], values: [log cabin, flying geese, Ohio Star, nine patch, bear paw, Dresden plate, churn dash, pinwheel, Drunkard's Path]}
    quilt_size: {descriptions: [size, Size of the finished quilt], values: [crib, throw, twin, queen, king, lap, wall hanging]}
    precut: {descriptions: [fabric cut, Form the fabric comes in], values: [fat quarters, jelly rolls, charm packs, layer cakes, yards, scraps]}
    quantity: {descriptions: [how many, Number of pieces], list: count}
    main_colour: {descriptions: [feature colour, Main colour of the quilt], list: colour}
    border_colour: {descriptions: [edging, Colour of the border], list: colour}
    batting: {descriptions: [wadding, Filling of the quilt], values: [cotton, wool, bamboo, polyester, "80/20", flannel]}
    task: {descriptions: [step, Quilting step], values: [baste, bind, press, piece, trim, label, square up]}
    recipient: {descriptions: [for, Who it is for], list: relative}
  templates:
    - "how many {precut} for a {quilt_size} {block}"
    - "{main_colour} blocks with a {border_colour} border"
    - "I've got {quantity} {precut} and no plan"
    - "is {batting} batting warm enough for my {recipient}"
    - "Best way to {task} a {quilt_size} quilt on a small table?"
    - "finished {quantity} {block} blocks"
    - "my {recipient} asked for mostly {main_colour}"
    - "would {border_colour} edging fight with the {block}"
    - "{quilt_size} {batting} wadding"
    - my points never meet
    - "{main_colour} {precut} in my stash"
    - "still need to {task} the one for my {recipient}"
    - "lay out {quantity} across"
    - "change the border to {border_colour}"
    - "do I {task} before or after washing"
    - "will {batting} shrink"
    - "{block} from {precut}"
    - "the {main_colour} bled everywhere in the wash"
    - "upsize to {quilt_size} for my {recipient}"
    - when's the next guild meeting
    - "{task} {quantity} tonight"
    - "hand quilting through {batting}, is it hard"
    - "frame it in {border_colour} and keep the centre {main_colour}"
    - "is {block} ok for a first quilt"

weight_loss_weigh_in:
  slots:
    current_weight: {descriptions: [today, Weight now], values: ["82kg", "176 lbs", "13 stone 2", "94.5", "210 pounds", "68 kilos", "11st 9", "155", "101 kg"]}
    goal_weight: {descriptions: [target, Weight aimed for], values: ["70kg", "150 lbs", "11 stone", "85", "180 pounds", "62 kilos", ten and a half stone, "140", "90 kg"]}
    change: {descriptions: [difference, Amount gained or lost], values: ["2 lbs", half a kilo, "1.4kg", three pounds, a stone, "500g", "5 lb", a pound]}
    trend: {descriptions: [direction, Which way it moved], values: [lost, gained, dropped, put on, shed, regained]}
    body_part: {descriptions: [measured at, Where the tape measure goes], values: [waist, hips, chest, thigh, upper arm, neck, calf]}
    measurement: {descriptions: [girth, Tape measurement], values: ["34 inches", "88cm", "41\"", "102 cm", "29 in", "56 centimetres", "15 inches", "76cm"]}
    deadline: {descriptions: [by, When the goal should be reached], list: date}
    period: {descriptions: [over, Time span], list: period}
    body_fat: {descriptions: [fat percentage, Body fat reading], list: percent}
  templates:
    - "{current_weight} this morning, {body_fat} fat"
    - "I want to get from {current_weight} to {goal_weight} by {deadline}"
    - "{trend} {change} {period}"
    - "{body_part} {measurement}"
    - "Is {goal_weight} a healthy target for my height?"
    - "chart my {body_part} {period}"
    - "how have I {trend} {change} overnight"
    - "scale has been stuck on {current_weight} forever"
    - "is {change} a week sustainable until {deadline}"
    - "hide the numbers, just show me the line"
    - "my {body_part} is down to {measurement}"
    - "new goal {goal_weight} and {body_fat}"
    - "total {trend} {period}"
    - "that {current_weight} was with shoes on"
    - "the dress needs me at {measurement} by {deadline}"
    - "where exactly do I measure my {body_part}"
    - "is {body_fat} average"
    - "only {change} away from {goal_weight}!"
    - "push the finish line back to {deadline}"
    - switch to maintenance
    - "tape says {measurement} but I've {trend} nothing"
    - "was I ever below {body_fat} {period}"
    - "weigh in {current_weight} {body_part} {measurement}"
    - "I've {trend} {change} since the holiday"

amateur_dramatics_company:
  slots:
    play: {descriptions: [show, Production being staged], values: [The Importance of Being Earnest, Guys and Dolls, An Inspector Calls, Our Town, Aladdin, Noises Off, A Midsummer Night's Dream, Little Shop of Horrors, Blithe Spirit, The Crucible]}
    role: {descriptions: [part, Character in the play], values: [Lady Bracknell, Puck, the Inspector, Widow Twankey, Seymour, second policeman, Abigail, the narrator, Nathan Detroit, Madame Arcati]}
    actor: {descriptions: [cast member, Person playing a part], list: person}
    understudy: {descriptions: [cover, Person covering a part], list: first_name}
    act: {descriptions: [act number, Act of the play], values: [one, "2", three, II, "1", four]}
    scene: {descriptions: [scene number, Scene in the act], list: count}
    prop: {descriptions: [item, Prop needed], values: [handbag, candlestick, telephone, fake moustache, tea tray, sword, birdcage, suitcase, magic lamp]}
    crew_job: {descriptions: [backstage, Backstage job], values: [lighting, prompt, wardrobe, front of house, sound, set painting, makeup, stage management]}
    rehearsal: {descriptions: [run type, Kind of rehearsal], values: [read through, dress, tech, blocking, line run, audition, band call]}
    date: {descriptions: [when, Day concerned], list: date}
  templates:
    - "cast {actor} as {role}"
    - "test me on {role}, act {act} scene {scene}"
    - "{play} {rehearsal} {date}"
    - "who has the {prop} for scene {scene}"
    - "{actor} is ill so {understudy} goes on {date}"
    - "We still need somebody for {crew_job} on {play}."
    - "can {understudy} understudy {role}"
    - "is {crew_job} needed at the {rehearsal}"
    - "the {prop} broke during the {rehearsal}"
    - what's my cue
    - "act {act} is running long"
    - "how much are the rights to {play}"
    - "{role} enters with the {prop}"
    - "{actor} offered to do {crew_job}"
    - "am I called on {date} for act {act}"
    - "give the cover, {understudy}, a script"
    - "cut scene {scene} altogether"
    - "write a programme bio for {actor}"
    - when do we have to be off book
    - "{crew_job} notes for act {act} {scene}"
    - "where can we borrow a {prop} for {play}"
    - "{understudy} is standing in at the {rehearsal}"
    - "what accent should {role} have"
    - "tickets sold for {play} on {date}"

foraging_finds_map:
  slots:
    find: {descriptions: [species, Wild food found], values: [wild garlic, chanterelles, elderflower, sloes, blackberries, nettles, samphire, morels, sweet chestnuts, rosehips]}
    lookalike: {descriptions: [confused with, Species it might be mistaken for], values: [lily of the valley, jack o'lantern, hemlock, false morel, dog's mercury, horse chestnut, pokeweed, death cap]}
    plant_part: {descriptions: [part, Part gathered], values: [leaves, berries, roots, flowers, caps, seeds, shoots, stems]}
    host_tree: {descriptions: [growing near, Tree it grows by], values: [oak, beech, birch, pine, hazel, elm, willow, spruce]}
    patch: {descriptions: [spot, Name of a saved spot], list: nickname}
    month: {descriptions: [season, Month of the year], list: month}
    haul: {descriptions: [amount, Weight gathered], list: weight}
    preparation: {descriptions: [use, What to make with it], values: [cordial, pesto, jam, gin, soup, jelly, syrup, pickle, tea]}
    ripeness: {descriptions: [readiness, How ready it is], values: [ripe, gone over, just budding, still green, at its peak, picked clean]}
  templates:
    - "pin {find} under the {host_tree} here"
    - "how is {find} different from {lookalike}"
    - "picked {haul} at {patch}"
    - "what's about in {month}"
    - "Is {haul} of {find} enough for {preparation}?"
    - "{patch} is {ripeness} already"
    - "are the {plant_part} of {find} used for anything"
    - "worried this might be {lookalike}"
    - "which fungi like {host_tree} in {month}"
    - don't share my spots with anybody
    - "{find} {preparation} recipe"
    - "was {patch} {ripeness} last {month}"
    - "photos of {lookalike} {plant_part}"
    - "how do I dry the {plant_part}"
    - "can I make {preparation} if it's {ripeness}"
    - "is it legal to take {haul} from a park"
    - "walk me back to the big {host_tree} at {patch}"
    - "does {lookalike} grow round here too"
    - find a guided walk with an expert
    - "froze {haul} of {plant_part} for {preparation}"
    - "remind me in {month} to check the {host_tree} wood"
    - "{find} {ripeness} by the footpath"
    - "rename this spot {patch}"
    - my hands are stained purple

nursery_daycare_updates:
  slots:
    child: {descriptions: [little one, Child at the nursery], list: first_name}
    room_name: {descriptions: [group, Room at the nursery], values: [Ducklings, Busy Bees, baby room, Caterpillars, preschool, Little Owls, Toddler 2, Sunflowers]}
    next_room: {descriptions: [moving to, Room the child moves up to], values: [Butterflies, Big Owls, pre-K, Explorers, Rising Fives, Swans, Oak Room, Toddler 3]}
    key_worker: {descriptions: [carer, Staff member responsible], list: first_name}
    session: {descriptions: [slot, Session booked], values: [morning, afternoon, full day, early drop off, late stay, school hours]}
    weekday: {descriptions: [day, Day of the week], list: weekday}
    belonging: {descriptions: [item, Child's belonging], values: [wellies, comfort blanket, sun hat, dummy, spare clothes, water bottle, teddy, raincoat, nappy cream]}
    milestone: {descriptions: [achievement, New thing the child can do], values: [using the potty, counting to ten, taking first steps, sharing toys, holding a pencil, putting on shoes, drinking from a cup, writing her name]}
    nap_limit: {descriptions: [max nap, Longest allowed nap], list: duration}
  templates:
    - "book {child} an extra {session} on {weekday}"
    - "when does {child} move from {room_name} to {next_room}"
    - "ask {key_worker} if the {belonging} turned up"
    - "{child} has started {milestone} at home"
    - "Please don't let him nap more than {nap_limit}."
    - "is {key_worker} in on {weekday}"
    - "photos from {room_name} today"
    - "does she need to be {milestone} before going up to {next_room}"
    - "how much is a {session} in {room_name}"
    - did he eat his lunch
    - "I forgot to pack the {belonging}, sorry"
    - "drop our {weekday} {session}"
    - "will {key_worker} move up to {next_room} too"
    - "{child} only slept {nap_limit}?"
    - "is there a bug going round {room_name}"
    - "she won't settle without her {belonging}"
    - "tell {key_worker} to wake {child} after {nap_limit}"
    - "how are you helping with {milestone}"
    - "stuck in traffic, I'm on my way"
    - "taster {session} in {next_room} on {weekday}"
    - "we came home with someone else's {belonging}"
    - "add {milestone} to {child}'s learning journal"
    - "cap naps at {nap_limit} every {weekday}"
    - "who bit {child}"

guitar_chord_coach:
  slots:
    chord: {descriptions: [from chord, Chord being played], values: [G, F, B minor, Cadd9, D7, E minor, A sus 4, F sharp minor, Bb, C major 7]}
    next_chord: {descriptions: [to chord, Chord changed to], values: [C, D, A minor, E7, G, Dm, B7, Em, A major, Fmaj7]}
    song: {descriptions: [tune, Song being learned], values: [Wish You Were Here, Blackbird, Wonderwall, House of the Rising Sun, Fast Car, Jolene, Smoke on the Water, Dust in the Wind, Redemption Song, Landslide]}
    artist: {descriptions: [band, Who plays the song], list: band}
    tuning: {descriptions: [tuned to, Guitar tuning], values: [standard, drop D, DADGAD, open G, half step down, open E, drop C]}
    capo: {descriptions: [fret, Fret for the capo], list: ordinal}
    technique: {descriptions: [skill, Playing technique], values: [fingerpicking, palm muting, barre chords, hammer-ons, bends, slide, alternate picking, harmonics]}
    guitar: {descriptions: [instrument, Kind of guitar], values: [acoustic, electric, classical, twelve string, bass, Telecaster, resonator]}
    section: {descriptions: [part, Part of the song], values: [intro, chorus, solo, bridge, verse, riff, outro]}
  templates:
    - "drill changing {chord} to {next_chord}"
    - "tab for the {song} {section}"
    - "tune my {guitar} to {tuning}"
    - "what does {chord} become with a capo on the {capo} fret"
    - "Easy {artist} songs for {guitar}?"
    - "is {song} in {tuning}"
    - "my {chord} buzzes whatever I do"
    - "{technique} exercises"
    - "slow down the {section}, I can't keep up with the {technique}"
    - my fingertips are killing me
    - "{song} capo {capo}"
    - "after {chord} does it go to {next_chord}"
    - "how does {artist} get that tone on the {section}"
    - "{chord} shape in {tuning}"
    - "is {technique} harder on {guitar}"
    - "I always land late on the {next_chord}"
    - "can I play it without the {capo} fret capo"
    - "{artist} {technique} lesson"
    - what strumming pattern is this
    - "learned all of {song} except the {section}"
    - "snapped a string going to {tuning}"
    - "{chord} {next_chord} backing track"
    - "play {song} the way {artist} do"
    - "clamp on the {capo} makes my {guitar} go sharp"

neighbourhood_tool_library:
  slots:
    item: {descriptions: [tool, Thing to borrow], values: [pressure washer, ladder, hedge trimmer, gazebo, cordless drill, carpet cleaner, wheelbarrow, wallpaper steamer, sewing machine, tile cutter]}
    accessory: {descriptions: [comes with, Part that goes with it], values: [charger, spare blade, extension lead, manual, carry case, nozzle, goggles, drill bits]}
    owner: {descriptions: [lender, Neighbour who owns it], list: person}
    borrower: {descriptions: [taken by, Neighbour who borrows it], list: first_name}
    street: {descriptions: [address, Where it is kept], list: address}
    loan_length: {descriptions: [for how long, Length of the loan], list: duration}
    return_date: {descriptions: [due back, When it must be returned], list: date}
    condition: {descriptions: [state, State of the item], values: [blunt, like new, filthy, broken, a bit rusty, working fine, wobbly]}
    purpose: {descriptions: [job, What it is needed for], values: [clearing the gutters, putting up shelves, cleaning the patio, a garden party, stripping the hallway, moving some soil, hemming curtains, cutting back the ivy]}
  templates:
    - "can I borrow a {item} for {loan_length}"
    - "what would I need for {purpose}"
    - "does {owner}'s {item} come with a {accessory}"
    - "{borrower} returned it {condition}"
    - "I'll drop it at {street} by {return_date}."
    - "list my {item}, it's {condition}"
    - "chase {borrower}, it was due {return_date}"
    - "nearest {item} to {street}"
    - "the {accessory} wasn't in the box"
    - is there a membership fee
    - "ask {owner} if I can keep it another {loan_length}"
    - "{purpose} is taking longer than I thought, extend to {return_date}"
    - "lend my {item} to {borrower}"
    - "is {owner} still at {street}"
    - "{accessory} is {condition}, just so you know"
    - "would the {item} be any good for {purpose}"
    - "max loan on mine is {loan_length}"
    - "thank {owner} for me"
    - who do I tell if I break something
    - "{borrower} has the {accessory} as well"
    - "collect from {street}, back {return_date}"
    - "only need it {loan_length}, just {purpose}"
    - "approve {borrower}'s request"
    - "anyone got a {item} {accessory}"

meditation_sitting_log:
  slots:
    practice: {descriptions: [technique, Kind of meditation], values: [body scan, loving kindness, breath counting, zazen, walking, mantra, visualisation, open awareness]}
    length: {descriptions: [duration, Length of the sit], list: duration}
    bell_interval: {descriptions: [chime every, Time between bells], list: duration}
    bell: {descriptions: [sound, Sound of the bell], values: [singing bowl, gong, wood block, temple bell, chime, tingsha]}
    ambience: {descriptions: [background, Background sound], values: [rain, ocean waves, forest, silence, crackling fire, brown noise, a stream, crickets]}
    teacher: {descriptions: [guide, Meditation teacher], values: [Tara Brach, Thich Nhat Hanh, Jack Kornfield, Sharon Salzberg, Pema Chödrön, Jon Kabat-Zinn, Joseph Goldstein, Ajahn Brahm]}
    intention: {descriptions: [purpose, What the sit is for], values: [stress, sleep, focus, grief, anger, self compassion, pain, exam nerves]}
    mind_state: {descriptions: [how it went, State of mind during the sit], values: [sleepy, scattered, settled, fidgety, peaceful, bored, spacious, tearful]}
    posture: {descriptions: [position, How the user sits], values: [cross legged, kneeling, lying down, on a chair, half lotus, standing]}
  templates:
    - "{length} {practice} with {ambience}"
    - "ring the {bell} every {bell_interval}"
    - "{teacher} on {intention}"
    - "sat {posture} and felt {mind_state}"
    - "Is {practice} good for {intention}?"
    - "timer for {length}, bells {bell_interval} apart"
    - "the {bell} makes me jump"
    - "I get {mind_state} whenever I do {practice}"
    - "turn down the {ambience}"
    - my leg keeps going numb
    - "can I do {practice} {posture}"
    - "something for {intention}, no more than {length}"
    - "{teacher} {practice}"
    - "end with the {bell} and fade out the {ambience}"
    - "log {length}, {mind_state}"
    - "set the interval to {bell_interval}"
    - "is it cheating to meditate {posture}"
    - "is {teacher} leading any retreats"
    - no voice this time
    - "{ambience} for {intention}"
    - "how often have I noted {mind_state}"
    - "soft {bell} at {bell_interval} intervals"
    - "how long can I stay {posture} safely"
    - "save that {teacher} talk"

cosplay_costume_build:
  slots:
    character: {descriptions: [cosplaying, Character being portrayed], values: [Princess Zelda, Geralt, Sailor Moon, the Mandalorian, Harley Quinn, Link, Jinx, Spider-Gwen, Master Chief, Howl]}
    franchise: {descriptions: [series, Work the character is from], values: [Breath of the Wild, The Witcher, Star Wars, Demon Slayer, Final Fantasy VII, Arcane, One Piece, The Lord of the Rings, Halo, Attack on Titan]}
    piece: {descriptions: [part, Part of the costume], values: [helmet, wig, cape, pauldrons, staff, boots, gauntlets, wings, breastplate, mask]}
    material: {descriptions: [made from, Material used], values: [EVA foam, Worbla, resin, faux leather, cardboard, PLA, spandex, foam clay, satin]}
    effect: {descriptions: [finish, Look to achieve], values: [battle worn, metallic, glowing, rusty, glossy, bloodstained, embossed, translucent]}
    convention: {descriptions: [con, Event it is for], values: [MCM London, Dragon Con, Anime Expo, San Diego Comic-Con, Katsucon, Gamescom, PAX East, Otakon]}
    deadline: {descriptions: [needed by, When it must be ready], list: date}
    spent: {descriptions: [cost, Money spent], list: money}
    progress: {descriptions: [done, How complete it is], list: percent}
  templates:
    - "I'm going as {character} to {convention}"
    - "{material} {piece} template"
    - "how do I make {material} look {effect}"
    - "{piece} is {progress} done"
    - "Spent {spent} on {material} already."
    - "group ideas from {franchise}"
    - "can I finish {character} by {deadline}"
    - "will {convention} allow my {piece} through security"
    - "{franchise} {character} reference pictures"
    - I can't sit down in this thing
    - "{effect} {piece} tutorial"
    - "only at {progress} and the con is {deadline}, panic"
    - "a {franchise} costume for less than {spent}"
    - "pack the {piece} for a flight to {convention}"
    - "paint keeps cracking on the {material}"
    - "is there a {franchise} photoshoot at {convention}"
    - "commission the {piece} for {spent}?"
    - "which of my builds are past {progress}"
    - what goes in a repair kit
    - "want it {effect} like {character} in the final episode"
    - "contest entries close {deadline}"
    - "{character} {progress}, {spent} so far"
    - "too {effect}, how do I tone it down"
    - "order more {material} before {deadline}"

synagogue_member_desk:
  slots:
    service: {descriptions: [prayers, Service or festival], values: [Shabbat morning, Kol Nidre, Kabbalat Shabbat, Rosh Hashanah, Purim, Havdalah, Sukkot, Mincha, Simchat Torah]}
    simcha: {descriptions: [celebration, Family celebration], values: [bar mitzvah, bat mitzvah, baby naming, aufruf, golden wedding, brit milah, engagement]}
    portion: {descriptions: [parsha, Weekly Torah portion], values: [Bereshit, Noach, Lech Lecha, Yitro, Vayikra, Ki Tavo, Shoftim, Beshalach, Chayei Sarah]}
    honour: {descriptions: [role, Honour in the service], values: [aliyah, haftarah, ark opening, hagbah, candle lighting, Torah reading]}
    member: {descriptions: [congregant, Member of the congregation], list: person}
    relative: {descriptions: [in memory of, Relative concerned], list: relative}
    seats: {descriptions: [places, Number of seats], list: count}
    date: {descriptions: [day, Day concerned], list: date}
    amount: {descriptions: [donation, Money given], list: money}
    rabbi: {descriptions: [clergy, Surname of the rabbi], list: last_name}
  templates:
    - "reserve {seats} seats for {service}"
    - "my {relative}'s yahrzeit falls on {date}"
    - "give {member} the {honour} on {service}"
    - "we'd like to sponsor kiddush for a {simcha}, about {amount}"
    - "Which week is {portion}?"
    - "is Rabbi {rabbi} leading {service}"
    - "{simcha} on {date}, {seats} guests"
    - "recording of the {portion} {honour} to practise with"
    - "donate {amount} in memory of my {relative}"
    - is the stream working
    - "can my {relative} have the {honour} at the {simcha}"
    - "book time with Rabbi {rabbi} on {date}"
    - "send mazel tov to {member} on the {simcha}"
    - "what time does {service} end"
    - "{member} {honour} {portion}"
    - "can I spread the {amount} over the year"
    - "what did Rabbi {rabbi} say about {portion}"
    - "add {member} to the healing list"
    - do we have enough for a minyan
    - "{seats} together near the back, my {relative} uses a frame"
    - "is {date} {portion}"
    - "pledge {amount} for the {service} appeal"
    - "could Rabbi {rabbi} visit {member} in hospital"
    - "we need {seats} more for the meal"

ballroom_dance_contest:
  slots:
    dance: {descriptions: [style, Dance performed], values: [waltz, cha cha, tango, quickstep, rumba, foxtrot, jive, paso doble, samba, Viennese waltz]}
    figure: {descriptions: [step, Step or figure], values: [natural turn, New York, feather step, spin turn, hockey stick, whisk, chassé, promenade, fan]}
    lead: {descriptions: [leader, Partner who leads], list: first_name}
    follow: {descriptions: [follower, Partner who follows], list: first_name}
    level: {descriptions: [grade, Level of competition], values: [bronze, silver, gold, newcomer, pre-champ, novice, open]}
    couple_no: {descriptions: [back number, Number worn by the couple], values: ["114", "27", "203", "58", "9", "176", forty two, "301", "88"]}
    stage: {descriptions: [round, Stage of the event], values: [first heat, quarter final, semi, final, repechage, dance-off]}
    placing: {descriptions: [rank, Place awarded], list: ordinal}
    event: {descriptions: [competition, Name of the competition], values: [Blackpool Dance Festival, Ohio Star Ball, Stars of the Future, Inter Varsity, Emerald Ball, Winter Gardens Open, Champions of Tomorrow, Manhattan Classic]}
  templates:
    - "enter {lead} and {follow} for {level} {dance}"
    - "did couple {couple_no} make the {stage}"
    - "is the {figure} allowed in {level}"
    - "we came {placing} in {dance} at {event}!"
    - "What time is the {level} {stage}?"
    - "{lead} leading, {follow} following, number {couple_no}"
    - "footwork for the {dance} {figure}"
    - "{event} {level} dress rules"
    - "judge B marked {couple_no} {placing}"
    - the floor is really sticky
    - "{follow} needs a new leader for {event}"
    - "play a slow {dance} for practice"
    - "{lead} keeps rushing the lead into the {figure}"
    - "marks from the {dance} {stage}"
    - "{couple_no} {placing} {dance}"
    - "does {placing} place move us out of {level}"
    - "add a {figure} to our routine"
    - "recall {couple_no} to the {stage}"
    - how does the skating system work
    - "can {follow} follow in two categories"
    - "when do entries close for {event}"
    - "{lead} has lost his number"
    - "we blanked on the {figure} in the {stage}"
    - "who was {placing} at {event} last year"

leaky_plumbing_diy:
  slots:
    fixture: {descriptions: [fitting, Thing with the problem], values: [tap, toilet, shower, radiator, sink, faucet, bath, washing machine hose, garbage disposal]}
    room: {descriptions: [where, Room it is in], list: room}
    symptom: {descriptions: [problem, What it is doing], values: [dripping, blocked, gurgling, running constantly, leaking at the base, draining slowly, banging, whistling, spraying sideways]}
    part: {descriptions: [spare, Replacement part], values: [washer, cartridge, O-ring, fill valve, trap, flapper, aerator, olive, flexi hose]}
    pipe_material: {descriptions: [pipe, What the pipe is made of], values: [copper, PVC, PEX, cast iron, push fit, galvanised, brass]}
    pipe_size: {descriptions: [diameter, Size of the pipe], values: ["15mm", "22 mm", half inch, "3/4\"", "40mm", inch and a quarter, "32mm", "3/8"]}
    tool: {descriptions: [with, Tool at hand], values: [plunger, adjustable spanner, basin wrench, drain snake, PTFE tape, pipe cutter, Allen key, pliers]}
    action: {descriptions: [verb, What to do to it], values: [replace, tighten, unscrew, bleed, reseal, descale, isolate, unclog]}
    since: {descriptions: [for how long, How long it has been going on], list: duration}
  templates:
    - "{room} {fixture} is {symptom}"
    - "how do I {action} the {part}"
    - "join {pipe_size} {pipe_material} without soldering"
    - "it's been {symptom} for {since}"
    - "Can I {action} a {fixture} with just a {tool}?"
    - "changed the {part} and it's still {symptom}"
    - "{pipe_size} {part} for a {fixture}"
    - "is a {tool} safe on {pipe_material}"
    - "the {room} has smelled of drains for {since}"
    - where's the stopcock likely to be
    - "I don't own a {tool}"
    - "{action} {room} {fixture}"
    - "pinhole in a {pipe_material} pipe under the {room}"
    - "how can I tell if it's {pipe_size}"
    - "which way round does the {part} go"
    - "been at it with the {tool} for {since} and nothing"
    - "{fixture} {symptom} only at night"
    - "can't {action} it, it's seized solid"
    - should I just call a plumber
    - "adapter from {pipe_size} {pipe_material} to my {fixture}"
    - "the new {part} only lasted {since}"
    - "stain on the ceiling below the {room}"
    - "what size {tool} do I need"
    - "is {pipe_material} ok for hot water"

fantasy_novel_drafting:
  slots:
    manuscript: {descriptions: [working title, Title of the work in progress], list: title}
    chapter: {descriptions: [chapter number, Chapter being worked on], list: count}
    word_count: {descriptions: [words, Number of words], values: ["500", "1,667", two thousand, "850", "50k", "1200", "300", "80,000", "2500"]}
    pov: {descriptions: [viewpoint, Character whose view it is], list: first_name}
    tense: {descriptions: [narration, Narrative style], values: [first person, past tense, present tense, close third, omniscient, second person]}
    setting: {descriptions: [place, Where a scene is set], values: [the drowned city, a roadside inn, the queen's library, a mining colony, the salt marshes, an abandoned lighthouse, the night market, a prison ship]}
    beat: {descriptions: [plot point, What happens in the scene], values: [the mentor dies, the letter is found, they finally kiss, the traitor is unmasked, she refuses the crown, the storm wrecks the fleet, he learns who his father was, the heist goes wrong]}
    draft_state: {descriptions: [status, State of the text], values: [outlined, rough, revised, polished, cut, with beta readers]}
    deadline: {descriptions: [due, When it should be finished], list: date}
    reader: {descriptions: [beta reader, Person giving feedback], list: person}
  templates:
    - "wrote {word_count} words of {manuscript}"
    - "in chapter {chapter} {beat}"
    - "which {pov} scenes are set in {setting}"
    - "I want {word_count} by {deadline}"
    - "Should {manuscript} be {tense}?"
    - "send chapter {chapter} to {reader}"
    - "mark the scene where {beat} as {draft_state}"
    - "rewrite {pov}'s part in {tense}"
    - "sensory details for {setting}"
    - I'm completely stuck
    - "{reader} didn't believe it when {beat}"
    - "how much of {manuscript} is {draft_state}"
    - "chapter {chapter} {pov} {word_count} words"
    - "need notes from {reader} before {deadline}"
    - "move the bit where {beat} to {setting}"
    - "I keep slipping into {tense}"
    - "what colour did I say {pov}'s eyes were"
    - "get everything {draft_state} by {deadline}"
    - start a writing sprint
    - "is {word_count} too long for a prologue"
    - "first mention of {setting} in {manuscript}"
    - "{reader} prefers the {tense} version"
    - "restore the {draft_state} copy of chapter {chapter}"
    - "finish {manuscript} {deadline}"

archery_round_scores:
  slots:
    archer: {descriptions: [shooter, Person shooting], list: first_name}
    bow: {descriptions: [bowstyle, Kind of bow], values: [recurve, compound, longbow, barebow, horsebow, flatbow]}
    round: {descriptions: [round name, Named round being shot], values: [Portsmouth, WA 720, York, Vegas 300, Windsor, Frostbite, Short Metric, Worcester, National]}
    range: {descriptions: [distance, Distance to the target], values: ["18m", "70 metres", "20 yards", "50m", "60 yds", "30 meters", "100 yards", "40 yd"]}
    arrows: {descriptions: [end scores, Scores of the arrows in an end], values: ["10 9 9", X 10 8, "7 7 miss", "9 8 6", nine nine seven, "8 8 5", "10 10 10", "9 7 7 5 5 3"]}
    total: {descriptions: [score, Total for the round], values: ["540", "612", "287", "498", "655", five hundred, "321", "574"]}
    drift: {descriptions: [grouping, Where the arrows land], values: [high, low, left, right, low left, high right]}
    draw_weight: {descriptions: [poundage, Draw weight of the bow], values: ["28 lb", "36 pounds", "24#", "42lbs", "50 pound", "32 lb", "20 lbs"]}
    end_no: {descriptions: [end, Which end], list: ordinal}
  templates:
    - "{end_no} end {arrows}"
    - "{archer} shot {total} on a {round}"
    - "sight mark for {range} on my {bow}"
    - "everything's going {drift} at {range}"
    - "Will {draw_weight} reach {range}?"
    - "what classification is {total} for {bow}"
    - "{archer} {arrows}"
    - "start a {round}, {bow}"
    - "arrow spine for a {draw_weight} {bow}"
    - does a line cutter count higher
    - "fix the {end_no} end, it was {arrows}"
    - "since going up to {draw_weight} I group {drift}"
    - "club record {bow} {round}"
    - "I get tired by the {end_no} end and drop {drift}"
    - "is {archer} cleared to shoot {range}"
    - "how many arrows in a {round}"
    - "need {total} for my badge"
    - "is {draw_weight} too much for {archer}"
    - lost one in the grass
    - "{arrows} at {range}"
    - "am I on pace for {total}"
    - "wind is pushing them {drift}"
    - "show {archer}'s {end_no} end"
    - "{round} {total} personal best"

class_reunion_committee:
  slots:
    school: {descriptions: [alma mater, School attended], values: [Lincoln High, St Bede's, Westfield Academy, King Edward VI, Roosevelt Middle, Hillcrest Grammar, Our Lady's Convent, Central Tech, Park View Comprehensive]}
    class_year: {descriptions: [class of, Year of leaving], list: year}
    classmate: {descriptions: [alumnus, Former classmate], list: person}
    former_name: {descriptions: [known then as, Surname used at school], list: last_name}
    city: {descriptions: [lives in, Where someone lives now], list: city}
    rsvp: {descriptions: [reply, Answer to the invitation], values: [coming, not coming, undecided, bringing a guest, unreachable, on the waiting list]}
    venue: {descriptions: [place, Where the reunion is held], list: venue}
    ticket_price: {descriptions: [cost, Price of a ticket], list: money}
    keepsake: {descriptions: [memorabilia, Item from school days], values: [yearbook, class photo, prom video, school tie, time capsule, team jersey, school magazine]}
    club: {descriptions: [activity, School club or team], values: [marching band, debate team, hockey, chess club, drama society, orchestra, cheer squad]}
  templates:
    - "{school} class of {class_year} reunion"
    - "{classmate} is {rsvp}"
    - "she was a {former_name} back then, lives in {city} now"
    - "who from {club} is {rsvp}"
    - "Does anyone still have the {class_year} {keepsake}?"
    - "{venue} works out at {ticket_price} a head"
    - "add née {former_name} to {classmate}'s badge"
    - "anybody driving from {city} to {venue}"
    - "can we get a tour of {school}"
    - are partners invited
    - "scan the {club} {keepsake} for the slideshow"
    - "{ticket_price} is steep, could we go lower"
    - "invite {classmate}, left {school} in {class_year}"
    - "hits from {class_year} for the DJ"
    - "list everyone {rsvp}"
    - "search under the old surname {former_name}"
    - "will {venue} let us display the {keepsake}"
    - "{classmate} paid {ticket_price}"
    - let's invite the old teachers too
    - "a table for the {club} crowd at {venue}"
    - "{school} alumni in {city}"
    - "I was {former_name} at school and in the {club}"
    - "{classmate} is flying in from {city} with the {keepsake}"
    - "refund {ticket_price} to people who are {rsvp}"

houseplant_care_rota:
  slots:
    plant: {descriptions: [species, Kind of houseplant], values: [monstera, pothos, fiddle leaf fig, peace lily, spider plant, orchid, calathea, aloe, string of pearls, ZZ plant]}
    nickname: {descriptions: [pet name, Name given to the plant], values: [Robert Plant, Fernie, Spike, Morticia, Big Leaf, Keanu Leaves, Phil, Audrey II, Vera]}
    from_room: {descriptions: [current spot, Room it is in], list: room}
    to_room: {descriptions: [new spot, Room it is moved to], list: room}
    care: {descriptions: [job, Care task], values: [water, mist, feed, repot, rotate, prune, dust, propagate]}
    frequency: {descriptions: [how often, How often to do it], list: frequency}
    symptom: {descriptions: [sign, What looks wrong], values: [yellow leaves, brown tips, drooping stems, sticky spots, mushy roots, tiny webs, leggy growth, curling leaves]}
    medium: {descriptions: [soil, What it grows in], values: [potting mix, LECA, bark, sphagnum moss, cactus compost, perlite, coco coir]}
    exposure: {descriptions: [light, Light it gets], values: [bright indirect, low light, full sun, north facing, morning sun, grow light]}
  templates:
    - "{care} the {plant} {frequency}"
    - "{nickname} has {symptom}"
    - "moved the {plant} from the {from_room} to the {to_room}"
    - "is {exposure} ok for a {plant}"
    - "Can a {plant} live in {medium}?"
    - "what do I need to {care} in the {from_room}"
    - "new {plant} called {nickname}"
    - "would {nickname} be happier in the {to_room}"
    - "does {exposure} cause {symptom}"
    - little flies everywhere
    - "I {care} it {frequency} and still get {symptom}"
    - "switched {nickname} to {medium}"
    - "the {from_room} is too cold so they're going to the {to_room}"
    - "something for a {exposure} shelf"
    - "is {plant} poisonous to cats"
    - "{medium} dries so fast, is {frequency} enough"
    - "when did I last {care} {nickname}"
    - "{plant} {symptom}"
    - write instructions for my housesitter
    - "take everything out of the {from_room}"
    - "put the cuttings in the {to_room}, it's {exposure}"
    - "mould on top of the {medium}"
    - "check the soil {frequency}"
    - "RIP {nickname}"

marathon_charity_fundraiser:
  slots:
    charity: {descriptions: [cause, Charity being supported], values: [Macmillan, St Jude, the RNLI, Alzheimer's Society, Doctors Without Borders, Mind, Habitat for Humanity, Dogs Trust, our local hospice, WaterAid]}
    feat: {descriptions: [challenge, Sponsored challenge], values: [skydive, head shave, half marathon, sponsored silence, channel swim, bake sale, abseil, sober month, danceathon]}
    target: {descriptions: [goal, Amount hoped for], list: large_money}
    pledge: {descriptions: [gift, Amount one sponsor gives], list: money}
    sponsor: {descriptions: [donor, Person giving], list: person}
    dedication: {descriptions: [in honour of, Relative it is done for], list: relative}
    event_date: {descriptions: [date, Day of the challenge], list: date}
    channel: {descriptions: [share on, Where the page is shared], list: app}
    visibility: {descriptions: [shown as, How a donation appears], values: [anonymous, public, hidden, private, name only]}
    payment: {descriptions: [paid by, How the money was paid], list: payment}
  templates:
    - "set up a page for my {feat} for {charity}"
    - "{sponsor} gave me {pledge} by {payment}"
    - "can we reach {target} by {event_date}"
    - "I'm doing this for my {dedication}, who was helped by {charity}"
    - "Share the link on {channel}."
    - "make my {pledge} {visibility}"
    - "raise the goal to {target}"
    - "the {feat} is postponed to {event_date}"
    - "can sponsors use {payment}"
    - is gift aid added automatically
    - "thank {sponsor} on {channel}"
    - "when does {charity} get the money"
    - "{sponsor} wants to stay {visibility}"
    - "add a photo of my {dedication}"
    - "write a {channel} post, {pledge} short of {target}"
    - "{sponsor} promised {pledge} if I finish the {feat}"
    - "keep the page {visibility} until {event_date}"
    - "{charity} {feat} ideas"
    - my employer will match it
    - "my {dedication} doesn't do online, is {payment} alright"
    - "we smashed {target}!!"
    - "how many clicks came from {channel}"
    - "{pledge} {payment} {visibility}"
    - "tell my {dedication} to come and watch on {event_date}"

sailing_dinghy_racing:
  slots:
    boat_class: {descriptions: [class, Class of dinghy], values: [Laser, Optimist, Wayfarer, RS Feva, "420", Mirror, Topper, Sunfish, GP14, Enterprise]}
    sail_number: {descriptions: [sail no, Number on the sail], values: ["21407", "886", "153920", "4471", "10233", "69", "3058", "199004"]}
    helm: {descriptions: [skipper, Person steering], list: person}
    crew: {descriptions: [crewed by, Person crewing], list: first_name}
    finish: {descriptions: [place, Finishing position], list: ordinal}
    series: {descriptions: [event, Race series], values: [Frostbite Series, Wednesday Evenings, Commodore's Cup, Spring Points, Boxing Day Pursuit, Autumn Trophy, Summer Regatta, Icicle]}
    wind: {descriptions: [breeze, Wind strength], values: [force 4, "12 knots", "25 kts", force six, "5 knots", "18 mph", force 2, "30 knots"]}
    incident: {descriptions: [what happened, Something that happened in the race], values: [capsized, retired, was over the line, hit the mark, broke a rudder, ran aground, missed the start]}
    duty: {descriptions: [club job, Volunteer duty at the club], values: [safety boat, race officer, galley, timekeeper, bar, beachmaster]}
  templates:
    - "{boat_class} {sail_number} {finish}"
    - "sign on {helm} with {crew} crewing"
    - "{sail_number} {incident} on the second lap"
    - "who's leading the {series}"
    - "Is {wind} too much for a {boat_class}?"
    - "{helm} came {finish} in the {series}"
    - "swap my {duty} duty with {crew}"
    - "we {incident} in {wind}"
    - "handicap for a {boat_class}"
    - when's high water
    - "{helm} is protesting {sail_number}"
    - "need someone on {duty} for the {series}"
    - "can {crew} crew for me in the {boat_class}"
    - "rig settings for {wind}"
    - "can I discard my {finish}"
    - "how is it scored if a boat {incident}"
    - "whose is {sail_number}"
    - "tell {duty} that {helm} {incident}"
    - "racing abandoned, flat calm"
    - "{series} {boat_class} results"
    - "do we cancel above {wind}"
    - "do I get average points for doing {duty}"
    - "{crew} and I were {finish} over the water"
    - "put {helm} down as helm"

puppy_litter_records:
  slots:
    dam: {descriptions: [mother, Mother of the litter], values: [Bramble, Duchess, Maisie, Silver Mist, Juno, Honey, Tess, Bonnie Blue, Cleo]}
    sire: {descriptions: [father, Father of the litter], values: [Bruno, Highland Laird, Duke, Monty, Storm Chaser, Rex, Otto, King of Hearts, Finn]}
    breed: {descriptions: [kind, Breed of the puppies], values: [Labrador, cocker spaniel, poodle, border terrier, Bernese, vizsla, corgi, miniature schnauzer]}
    collar: {descriptions: [ID band, Colour that identifies a puppy], list: colour}
    sex: {descriptions: [gender, Sex of a puppy], values: [boy, girl, male, female, dog pup]}
    weight: {descriptions: [weighs, Weight of a puppy], values: ["340g", "12 oz", "1.2kg", "500 grams", "2 lb", "780 g", "15 ounces", "3.4 kilos"]}
    born_on: {descriptions: [whelped, Day of birth], list: past_date}
    procedure: {descriptions: [care, Care given], values: [worming, microchipping, first jabs, nail trim, vet check, weaning, eye test]}
    buyer: {descriptions: [new owner, Person taking a puppy], list: person}
    collection_date: {descriptions: [going home, Day the puppy leaves], list: date}
  templates:
    - "{dam} had her litter {born_on}, sire is {sire}"
    - "{collar} {sex} {weight}"
    - "reserve the {collar} one for {buyer}"
    - "when is {procedure} due if they were born {born_on}"
    - "Is {weight} small for a newborn {breed}?"
    - "{buyer} collects {collection_date}"
    - "pedigree for {sire} x {dam}"
    - "get {procedure} done before {collection_date}"
    - "{buyer} only wants a {sex}"
    - "their eyes have opened!"
    - "{dam} isn't letting {collar} feed"
    - "hip scores for the stud, {sire}"
    - "{breed} growth chart"
    - "{procedure} done for all but {collar}"
    - "are they old enough to leave by {collection_date}"
    - "smallest {sex} is down to {weight}"
    - "send {buyer} a video of mum {dam}"
    - "register a {breed} litter born {born_on}"
    - what goes in the puppy pack
    - "how many litters has {sire} fathered"
    - "is there a {breed} {sex} left"
    - "they averaged {weight} {born_on}"
    - "{collar} goes home {collection_date}"
    - "what does {procedure} cost for the lot"

crossword_puzzle_diary:
  slots:
    puzzle: {descriptions: [type, Kind of puzzle], values: [cryptic, sudoku, quick crossword, kakuro, codeword, mini, nonogram, acrostic, killer sudoku]}
    publication: {descriptions: [source, Where the puzzle appears], values: [Guardian, New York Times, Telegraph, Private Eye, Washington Post, Financial Times, New Yorker, Observer]}
    clue_number: {descriptions: [number, Number of the clue], list: count}
    direction: {descriptions: [way, Direction of the clue], values: [across, down, ac, dn]}
    letters: {descriptions: [length, Number of letters], values: ["5", seven, "9", four, "11", six, "8", fifteen]}
    definition: {descriptions: [clue, What the answer means], values: [a kind of wading bird, river in Italy, old word for a doctor, stubbornly unhelpful, small stringed instrument, Greek goddess of the dawn, fear of open spaces, unit of pressure]}
    guess: {descriptions: [answer, Word being tried], values: [avocet, Tiber, leech, obstinate, ukulele, pascal, eclair, oboe, isthmus, aloe]}
    solve_time: {descriptions: [took, Time taken], list: duration}
    day: {descriptions: [edition, Day of the puzzle], list: weekday}
    help_level: {descriptions: [assistance, Sort of help wanted], values: [hint, first letter, full answer, nudge, explanation, letter check]}
  templates:
    - "{letters} letters, {definition}"
    - "is {clue_number} {direction} {guess}"
    - "did the {day} {publication} {puzzle} in {solve_time}"
    - "give me a {help_level} for {clue_number} {direction}"
    - "Why on earth is it {guess}?"
    - "my best {puzzle} time"
    - "clue says {definition}, I tried {guess}"
    - "open {day}'s {puzzle}"
    - "no spoilers, just a {help_level}"
    - I've made a mistake somewhere
    - "rub out {clue_number} {direction}"
    - "is the {publication} harder on {day}"
    - "{guess} doesn't fit, needs {letters}"
    - "stuck on this {puzzle} for {solve_time}"
    - "word for {definition}"
    - "who set today's {publication} {puzzle}"
    - "does using a {help_level} break my streak"
    - "anagram of {guess}"
    - pause the clock
    - "{clue_number} {direction} is {definition}, {letters} letters"
    - "my {day} average is {solve_time}, is that decent"
    - "{publication} archive"
    - "{help_level} please, it's been {solve_time}"
    - "show me all the {letters} letter gaps"

meal_train_for_neighbour:
  slots:
    household: {descriptions: [family, Surname of the family being helped], list: last_name}
    reason: {descriptions: [why, Why they need help], values: [a new baby, surgery, a bereavement, a house fire, chemo, a broken leg, a long hospital stay, twins]}
    volunteer: {descriptions: [helper, Person helping], list: first_name}
    meal: {descriptions: [dish, Meal being taken round], list: dish}
    help_kind: {descriptions: [favour, Other kind of help], values: [school run, dog walking, laundry, grocery shopping, lawn mowing, babysitting, lifts]}
    date: {descriptions: [day, Day of the help], list: date}
    dropoff_time: {descriptions: [time, Time to drop it off], list: time}
    dislike: {descriptions: [avoid, Food they would rather not have], values: [mushrooms, pork, spicy food, shellfish, onions, dairy, coriander, red meat]}
    address: {descriptions: [where, Where the family lives], list: address}
  templates:
    - "start a rota for the {household} family after {reason}"
    - "{volunteer} is taking {meal} {date}"
    - "no {dislike} please"
    - "I can't cook but could do {help_kind} on {date}"
    - "Is {dropoff_time} too late to drop off at {address}?"
    - "has anyone already made them {meal}"
    - "my {meal} has {dislike} in it, is that a problem"
    - "what's helpful for someone dealing with {reason}"
    - "send {volunteer} the address, {address}"
    - which days are still empty
    - "the {household} household also needs {help_kind}"
    - "{volunteer} {help_kind} {date} {dropoff_time}"
    - "leave it on the porch at {address}"
    - "can the {household} kids eat {dislike}"
    - "what do I write in a card about {reason}"
    - "does {meal} freeze well"
    - "they'd like dinner by {dropoff_time}"
    - "{volunteer} had to pull out, can anyone cover {help_kind}"
    - do they want visitors or just a knock
    - "they're staying at {address} because of {reason}"
    - "get my dish back from the {household} house"
    - "running late, more like {dropoff_time}"
    - "tell the cooks to skip {dislike} from {date}"
    - "I'll bring {meal}"

tenpin_bowling_league:
  slots:
    bowler: {descriptions: [player, Person bowling], list: first_name}
    team: {descriptions: [side, League team], values: [Gutter Gang, Split Happens, Pin Pals, Lucky Strikes, The Dude Abides, Spare Me, Alley Cats, Livin' on a Spare, Bowl Movement]}
    score: {descriptions: [game total, Score for a game], values: ["187", "212", "143", "98", "256", "165", one seventy, "300", "124"]}
    frame: {descriptions: [frame number, Frame of the game], list: ordinal}
    mark: {descriptions: [result, Result of a delivery], values: [strike, spare, gutter ball, split, turkey, foul, open frame]}
    leave: {descriptions: [pins left, Pins left standing], values: ["7-10", ten pin, "4-6", bucket, "2-4-5", head pin, "3-10", washout, five pin]}
    lane: {descriptions: [lane number, Lane being used], list: count}
    ball_weight: {descriptions: [ball, Weight of the ball], values: ["14 lb", "12 pound", "15lb", ten pound, "16 lb", "8 lb", "13 pounder"]}
    oil: {descriptions: [lane condition, State of the lane], values: [dry, oily, fresh, house shot, sport pattern, burnt]}
    alley: {descriptions: [centre, Bowling centre], list: venue}
  templates:
    - "{bowler} {mark} in the {frame}"
    - "{bowler} bowled {score} for {team}"
    - "how do I pick up the {leave}"
    - "{team} are on lane {lane} at {alley}"
    - "Is a {ball_weight} ball enough when it's {oil}?"
    - "lane {lane} gave me a {mark} I didn't earn"
    - "left the {leave} in the {frame} frame"
    - "handicap for a {score} average"
    - "is {alley} usually {oil}"
    - can we get the bumpers up
    - "{bowler} is subbing for {team}"
    - "my {ball_weight} is stuck behind lane {lane}"
    - "what do I need in the {frame} to beat {score}"
    - "{team} standings"
    - "keep leaving the {leave} with the {ball_weight}"
    - "how is a {mark} scored"
    - "lane {lane} is so {oil} tonight"
    - "my high game at {alley} is {score}"
    - "skip my turn, I'm at the bar"
    - "{bowler} converted the {leave}!!"
    - "where to stand on {oil} lanes"
    - "does {alley} have a {ball_weight} house ball"
    - "change the {frame} to a {mark}"
    - "who do {team} play next"

college_application_tracker:
  slots:
    university: {descriptions: [college, Institution applied to], values: [University of Michigan, Durham, UCLA, McGill, King's College London, Georgia Tech, Oberlin, University of Edinburgh, Trinity College Dublin, Howard]}
    backup: {descriptions: [safety school, Fallback institution], values: [Arizona State, Leicester, Ohio University, Portsmouth, San Jose State, Dundee, Temple, Keele, Oregon State]}
    major: {descriptions: [course, Subject to study], values: [mechanical engineering, psychology, nursing, English literature, economics, computer science, marine biology, law, architecture]}
    component: {descriptions: [requirement, Part of the application], values: [personal statement, transcript, portfolio, reference, supplemental essay, financial aid form, test scores, interview]}
    decision: {descriptions: [status, State of the application], values: [submitted, accepted, waitlisted, rejected, deferred, conditional, withdrawn]}
    deadline: {descriptions: [due, When it is due], list: date}
    referee: {descriptions: [recommender, Teacher writing a reference], list: person}
    round: {descriptions: [application plan, Admission round], values: [early decision, early action, regular, rolling, clearing, transfer]}
    tuition: {descriptions: [cost, Yearly fees], list: large_money}
  templates:
    - "add {university} {major} {round}"
    - "the {component} is due {deadline}"
    - "{university} first choice, {backup} as insurance"
    - "has {referee} sent my {component} yet"
    - "{university} came back {decision}!"
    - "where can I study {major} for under {tuition}"
    - "is {round} binding"
    - "does {major} need a {component}"
    - "chase {referee} politely before {deadline}"
    - I'm so stressed about all this
    - "if I'm {decision} I'll fall back on {backup}"
    - "is {university} worth {tuition} when my safety is {backup}"
    - "{round} closes {deadline}, right?"
    - "list the ones marked {decision}"
    - "can I reuse my {component} for {university}"
    - "would {referee} be a good recommender for {major}"
    - "add {backup} as a safety"
    - "scholarship brings it down to {tuition}"
    - what have I got left to do
    - "{decision} in {round}, what now"
    - "open days for {major}"
    - "thank {referee}, I got into {university}"
    - "deposit on the {tuition} is needed by {deadline}"
    - "word limit for the {component}"

jewellery_beading_bench:
  slots:
    piece: {descriptions: [item, Jewellery being made], values: [bracelet, earrings, pendant, ring, anklet, choker, brooch, bangle, tiara]}
    stone: {descriptions: [bead, Stone or bead used], values: [amethyst, freshwater pearl, turquoise, labradorite, sea glass, rose quartz, garnet, moonstone, Czech glass, lapis]}
    metal: {descriptions: [wire, Metal used], values: [sterling silver, copper, gold filled, brass, stainless steel, rose gold, titanium]}
    gauge: {descriptions: [thickness, Thickness of the wire], values: ["20 gauge", "0.8mm", "26ga", "1 mm", "18 gauge", "0.4 mm", "24g", "16 gauge"]}
    bead_size: {descriptions: [diameter, Size of the beads], values: ["4mm", "6 mm", "11/0", "8mm", "10 millimetre", "3mm", size 8, "12mm"]}
    shape: {descriptions: [cut, Shape of the bead], values: [round, faceted, teardrop, chip, rondelle, cabochon, bicone, oval]}
    finding: {descriptions: [hardware, Small fitting], values: [lobster clasp, jump ring, ear hook, crimp, toggle, bail, head pin]}
    finished_length: {descriptions: [length, Length of the finished piece], values: ["7 inches", "18cm", "16\"", "45 cm", nine inches, "20 inch", "6.5 in", "60cm"]}
    technique: {descriptions: [method, Method used], values: [wire wrapping, peyote stitch, knotting, soldering, kumihimo, chainmaille, hammering]}
  templates:
    - "{metal} {stone} {piece}"
    - "how many {bead_size} beads make {finished_length}"
    - "is {gauge} {metal} right for {technique}"
    - "do I have any {bead_size} {shape} {stone}"
    - "The {finding} on my {piece} keeps coming open."
    - "will {gauge} pass through {bead_size} beads"
    - "{technique} a {shape} stone for beginners"
    - "does {finished_length} include the {finding}"
    - "will {metal} turn skin green"
    - I've just spilled the whole tray
    - "what should I charge for a {stone} {piece}"
    - "make my own {finding} from {gauge}"
    - "is {finished_length} normal for a {piece}"
    - "{shape} or something flatter for the centre"
    - "can {stone} get wet"
    - "restock {metal} {finding}"
    - "{technique} {piece} patterns"
    - "shorten it to {finished_length}"
    - which pliers should I buy first
    - "my {gauge} wire keeps kinking"
    - "alternate {stone} with {bead_size} spacers"
    - "cracked a {shape} {stone} while {technique}"
    - "cleaning tarnished {metal}"
    - "matching {piece} from the leftovers"

temple_festival_seva:
  slots:
    festival: {descriptions: [occasion, Festival being marked], values: [Diwali, Navratri, Janmashtami, Holi, Ganesh Chaturthi, Maha Shivaratri, Pongal, Ram Navami, Raksha Bandhan]}
    ritual: {descriptions: [puja, Ritual requested], values: [archana, abhishekam, havan, aarti, Satyanarayan puja, griha pravesh, vehicle blessing, naming ceremony]}
    deity: {descriptions: [god, Deity the ritual is for], values: [Ganesha, Lakshmi, Shiva, Krishna, Durga, Hanuman, Murugan, Saraswati, Venkateswara]}
    offering: {descriptions: [item, Thing offered], values: [coconut, marigold garland, milk, laddoos, fruit, ghee lamp, incense, rice, tulsi leaves]}
    devotee: {descriptions: [in the name of, Person it is done for], list: person}
    seva: {descriptions: [volunteering, Volunteer service], values: [kitchen, decorating, serving prasad, shoe stand, car park, garland making, clean up]}
    date: {descriptions: [day, Day requested], list: date}
    time: {descriptions: [slot, Time requested], list: time}
    language: {descriptions: [explained in, Language the priest should use], list: language}
  templates:
    - "book {ritual} for {deity} on {date}"
    - "{festival} {ritual} timings"
    - "in the name of {devotee} please, at {time}"
    - "should I bring {offering} for {deity}"
    - "I can help with {seva} during {festival}."
    - "is there a priest who speaks {language} for a {ritual}"
    - "is {date} {time} auspicious"
    - "sponsor the {offering} for {festival}"
    - "put {devotee} on {seva}"
    - are you closed in the afternoon
    - "{deity} bhajan lyrics in {language}"
    - "can the {ritual} be done at home on {date}"
    - "{seva} shift starts {time}?"
    - "what does the {offering} symbolise"
    - "story of {festival} in {language} for kids"
    - "{devotee} {ritual} {date}"
    - "is the {deity} shrine open at {time}"
    - "how many do we have for {seva}"
    - is there a dress code
    - "can I buy {offering} there"
    - "post the prasad to {devotee}"
    - "when is {festival} this year"
    - "{language} classes for children"
    - "do people fast for {deity} on {festival}"

wedding_day_running_order:
  slots:
    moment: {descriptions: [item, Part of the wedding day], values: [first dance, cake cutting, speeches, ceremony, confetti shot, drinks reception, bouquet toss, sparkler exit, group photos]}
    other_moment: {descriptions: [relative to, Another part of the day], values: [dinner, dessert, vows, sunset, evening buffet, toast, receiving line, signing]}
    order: {descriptions: [sequence, Order of two events], values: [before, after, during, right after, just ahead of, instead of]}
    old_time: {descriptions: [was at, Time first planned], list: time}
    new_time: {descriptions: [now at, Time it is moved to], list: time}
    supplier: {descriptions: [vendor, Hired supplier], values: [photographer, florist, caterer, DJ, celebrant, string quartet, makeup artist, videographer, driver]}
    song: {descriptions: [music, Song played], values: [At Last, Can't Help Falling in Love, Canon in D, September, A Thousand Years, "Signed, Sealed, Delivered", Here Comes the Sun, God Only Knows, Mr Brightside]}
    speaker: {descriptions: [who, Relative with a role], list: relative}
    allowance: {descriptions: [length, Time allowed], list: duration}
  templates:
    - "put the {moment} {order} {other_moment}"
    - "move the {moment} from {old_time} to {new_time}"
    - "tell the {supplier} it's now {new_time}"
    - "play {song} for the {moment}"
    - "My {speaker} gets {allowance} and not a second more."
    - "is {allowance} enough for {moment}"
    - "the {supplier} was leaving at {old_time}, can they stay to {new_time}"
    - "my {speaker} would rather speak {order} the {other_moment}"
    - "ask the {supplier} not to play {song}"
    - "we're running behind, what can we cut"
    - "{old_time} is too early, shift it"
    - "feed the {supplier} {order} {other_moment}"
    - "fade {song} out after {allowance}"
    - "send my {speaker} the schedule"
    - "{moment} {new_time} instead"
    - "scrap whatever was at {old_time}"
    - "I walk in with my {speaker} to {song}"
    - "leave {allowance} free {order} the {other_moment}"
    - make a version for the ushers
    - "does the {supplier} know about the {moment}"
    - "what comes {order} the {moment}"
    - "we said {old_time} but the light's better at {new_time}"
    - "is {song} too slow"
    - "no gap between {moment} and {other_moment}"

coin_stamp_album:
  slots:
    item_kind: {descriptions: [object, Kind of collectable], values: [coin, stamp, banknote, medal, first day cover, token, postcard, proof set]}
    country: {descriptions: [issuer, Country that issued it], list: country}
    denomination: {descriptions: [face value, Value shown on it], values: [sixpence, "50p", one dollar, "2 euro", half crown, "10 cent", quarter, "5 francs", penny, "100 lire"]}
    year: {descriptions: [date, Year of issue], values: ["1933", "1964", "1887", "2009", "1943", "1971", "1840", "1921", "1999", "1955"]}
    motif: {descriptions: [design, What is pictured], values: [a sailing ship, Queen Victoria, an eagle, a buffalo, Kew Gardens, a steam train, the Olympic rings, a wren, Lady Liberty]}
    grade: {descriptions: [condition, Grade of the item], values: [uncirculated, very fine, worn, mint never hinged, used, MS65, extremely fine, toned]}
    error: {descriptions: [variety, Production error], values: [double strike, inverted watermark, off centre, missing colour, clipped edge, no date, imperforate]}
    album: {descriptions: [stored in, Where it is kept], list: nickname}
    estimate: {descriptions: [value, What it is worth], list: money}
  templates:
    - "{year} {denomination} {grade}"
    - "I found a {item_kind} from {country} with {motif} on it"
    - "is the {year} {error} real or a myth"
    - "file it in {album} at {estimate}"
    - "Which {country} {denomination} years am I missing?"
    - "dealer offered {estimate} for my {grade} {item_kind}"
    - "everything showing {motif}"
    - "how much does {error} add"
    - "move each {country} {item_kind} to {album}"
    - should I clean it
    - "{denomination} with {motif}, what is it"
    - "is the {year} one silver"
    - "what does {grade} mean for a {item_kind}"
    - "insure {album} for {estimate}"
    - "{country} {year} {item_kind}"
    - "mine looks {error}, take a look"
    - "swap list of duplicates in {album}"
    - "upgrade my {denomination} to {grade}"
    - "I inherited a shoebox full, where do I start"
    - "{error} {denomination} auction results"
    - "anything over {estimate}"
    - "why did {country} put {motif} on it"
    - "oldest {item_kind} I own"
    - "mintage for {year}"

youth_baseball_dugout:
  slots:
    player: {descriptions: [kid, Child on the team], list: first_name}
    position: {descriptions: [spot, Fielding position], values: [shortstop, catcher, left field, first base, pitcher, center field, third, right field, second base]}
    inning: {descriptions: [frame, Inning of the game], list: ordinal}
    play: {descriptions: [result, Result of an at bat], values: [single, double, walk, strikeout, home run, bunt, pop fly, ground out, triple]}
    pitch_count: {descriptions: [pitches, Pitches thrown], list: count}
    opponent: {descriptions: [other team, Team being played], values: [Mudcats, Blue Jays, Eastside Rockets, River Bandits, Tigers, Hot Rods, Maple Grove Storm, Iron Pigs, Sand Gnats]}
    field: {descriptions: [diamond, Where the game is], values: [Field 3, Veterans Park, the middle school, Lions Complex, North Diamond, Memorial Field, Kiwanis Park]}
    game_day: {descriptions: [date, Day of the game], list: date}
    parent: {descriptions: [volunteer, Parent helping out], list: person}
    job: {descriptions: [duty, Parent's job], values: [snacks, scorebook, concession stand, field prep, carpool, team photos, dugout helper]}
  templates:
    - "{player} {play} in the {inning}"
    - "put {player} at {position} for the {inning} inning"
    - "we play the {opponent} at {field} {game_day}"
    - "he's at {pitch_count} pitches, how many rest days"
    - "{parent} has {job} {game_day}"
    - "Is {field} rained out?"
    - "who hasn't had a turn at {position}"
    - "score that a {play}, error on {position}"
    - "{player} threw {pitch_count} against the {opponent}"
    - make the batting order
    - "need a volunteer for {job} at {field}"
    - "text {parent} that {player} left a glove"
    - "are we home or away vs the {opponent}"
    - "warn me at {pitch_count}"
    - "{player}'s first ever {play}!"
    - "can {parent} trade {job} with me"
    - "{opponent} scored five in the {inning}"
    - "can {player} pitch on {game_day}"
    - is there a mercy rule
    - "drills for a nervous {position}"
    - "{parent} is driving to {field}"
    - "{pitch_count} pitches through the {inning}"
    - "undo the {play}"
    - "nobody signed up for {job} on {game_day}"

watercolour_sketchbook:
  slots:
    subject: {descriptions: [scene, What is painted], values: [a stormy sky, autumn trees, a bowl of lemons, reflections on water, my cat, a rainy street, distant hills, peonies in a jug, an old doorway]}
    pigment: {descriptions: [paint, Paint colour], values: [ultramarine, burnt sienna, Payne's grey, quinacridone gold, sap green, alizarin crimson, cerulean, yellow ochre, Prussian blue]}
    second_pigment: {descriptions: [mixed with, Paint mixed in], values: [raw umber, lemon yellow, permanent rose, viridian, cadmium red, indigo, burnt sienna, cobalt, Naples yellow]}
    medium: {descriptions: [media, Art medium], values: [watercolour, gouache, ink, acrylic, pastel, charcoal, oil, graphite]}
    paper: {descriptions: [surface, Surface painted on], values: [cold press, hot press, rough, cotton rag, toned paper, canvas board, mixed media pad]}
    brush: {descriptions: [tool, Brush used], values: [rigger, mop, size 8 round, flat, dagger, fan, hake, water brush]}
    technique: {descriptions: [method, Technique used], values: [wet on wet, dry brush, glazing, lifting, negative painting, splatter, graded wash]}
    artist: {descriptions: [in the style of, Artist to learn from], values: [Turner, John Singer Sargent, Georgia O'Keeffe, Hokusai, Winslow Homer, Beatrix Potter, Cézanne, Paul Klee]}
    time_limit: {descriptions: [time, Time to spend], list: duration}
  templates:
    - "how do I paint {subject} in {medium}"
    - "what do I get if I mix {pigment} with {second_pigment}"
    - "{technique} on {paper}"
    - "{subject} like {artist} would"
    - "Give me a {medium} exercise for {time_limit}."
    - "is a {brush} good for {technique}"
    - "is {pigment} lightfast"
    - "my {paper} buckled"
    - "did {artist} use {pigment}"
    - everything turns to mud
    - "adding {second_pigment} killed the {pigment}"
    - "log {subject}, {time_limit}, {medium}"
    - "my {brush} has lost its point"
    - "can {medium} go on {paper}"
    - "wait {time_limit} before {technique}?"
    - "which {brush} for {subject}"
    - "{artist} {medium} studies to copy"
    - "warm it up with a touch of {second_pigment}"
    - today's prompt please
    - "limited palette of {pigment} and {second_pigment}"
    - "{paper} takes {time_limit} to dry"
    - "how did {artist} do {technique}"
    - "just one {brush} and {pigment}, is that enough"
    - "reference photo of {subject}"

camping_trip_packing:
  slots:
    gear: {descriptions: [item, Thing to pack], values: [stove, headlamp, mallet, sleeping mat, first aid kit, water filter, camp chair, tarp, bug spray, matches]}
    bag: {descriptions: [packed in, Where it is packed], values: [blue tub, roof box, my rucksack, kitchen crate, dry bag, boot, side pocket, trailer]}
    other_bag: {descriptions: [move to, Where it is repacked], values: [daypack, glovebox, red duffel, cooler, kids' bag, top lid, pannier, green crate]}
    trip_style: {descriptions: [kind of trip, Kind of camping], values: [backpacking, car camping, festival, wild camping, canoe, winter, glamping]}
    nights: {descriptions: [length, Number of nights], list: count}
    low_temp: {descriptions: [overnight low, Coldest temperature expected], list: temperature}
    camper: {descriptions: [who, Person responsible], list: first_name}
    pack_weight: {descriptions: [weight, Weight of the pack], list: weight}
    check_state: {descriptions: [status, State on the checklist], values: [packed, missing, borrowed, still drying, broken, to buy]}
  templates:
    - "{trip_style} list for {nights} nights"
    - "the {gear} is in the {bag}"
    - "move the {gear} from the {bag} to the {other_bag}"
    - "will I be warm enough at {low_temp}"
    - "{camper} is bringing the {gear}"
    - "What's still {check_state}?"
    - "get my pack under {pack_weight} for {trip_style}"
    - "how much gas for {nights} nights at {low_temp}"
    - "{gear} {check_state}"
    - what did we forget last time
    - "can {camper} carry {pack_weight}"
    - "empty the {bag} into the {other_bag}"
    - "do I need a {gear} for {trip_style}"
    - "it's dropping to {low_temp}, add layers"
    - "everything in the {bag} is {check_state}"
    - "the {gear} alone is {pack_weight}"
    - "{camper} is only staying {nights} nights"
    - "stick snacks in the {other_bag} instead"
    - untick everything for next time
    - "{trip_style} with a toddler in {low_temp}, mad?"
    - "{camper}'s {gear} is {check_state}"
    - "is {pack_weight} heavy for {nights} days"
    - "what's in the {bag}"
    - "shift the heavy stuff to the {other_bag}"

debate_society_tab:
  slots:
    motion: {descriptions: [topic, Motion being debated], values: [ban private cars from cities, lower the voting age, abolish homework, make public transport free, tax meat, replace exams with coursework, colonise Mars, bring in a four day week]}
    side: {descriptions: [bench, Side of the debate], values: [proposition, opposition, affirmative, negative, closing government, opening opposition]}
    speaker: {descriptions: [debater, Person speaking], list: person}
    team: {descriptions: [pair, Team name], values: [Oxford B, Hart and Singh, Northgate A, Devil's Advocates, Riverside Novices, Trinity C, Point of Order, Swing 1]}
    adjudicator: {descriptions: [judge, Person judging], list: last_name}
    speaks: {descriptions: [speaker points, Points for a speech], values: ["75", "78", "28.5", "81", seventy two, "29", "69", "84"]}
    format: {descriptions: [style, Debating format], values: [British Parliamentary, World Schools, Lincoln-Douglas, public forum, Mace, policy]}
    speech_time: {descriptions: [length, Length of a speech], list: duration}
    round: {descriptions: [round number, Round of the tournament], list: ordinal}
  templates:
    - "{side} arguments on the motion to {motion}"
    - "{speaker} got {speaks} in the {round} round"
    - "is {team} {side} this time"
    - "time me for {speech_time}, {format} signals"
    - "Can {adjudicator} judge {team} or is that a conflict?"
    - "this house would {motion}"
    - "release the draw for the {round} round"
    - "is {speaks} a good score in {format}"
    - "{speaker} is swinging for {team}"
    - who breaks to the final
    - "still waiting on the ballot from {adjudicator}"
    - "{side} won, {team} take the points"
    - "we get {speech_time} prep, right"
    - "is {motion} too one sided for {format}"
    - "feedback from {adjudicator} on my {round} round"
    - "{speaker} ran over by {speech_time}"
    - "we've been {side} three times running"
    - "{adjudicator} gave me {speaks}, seriously?"
    - how do points of information work
    - "rebuttal to people who want to {motion}"
    - "speaker tab above {speaks}"
    - "{format} speeches are {speech_time}?"
    - "{team} {round} round result"
    - "sign {speaker} up as a novice"

smoker_bbq_cook_log:
  slots:
    cut: {descriptions: [meat, Meat being cooked], values: [brisket, pork shoulder, baby back ribs, chicken wings, lamb leg, turkey breast, beef short ribs, salmon, tri-tip]}
    weight: {descriptions: [size, Weight of the meat], list: weight}
    wood: {descriptions: [smoke, Wood used for smoke], values: [hickory, apple, post oak, mesquite, cherry, pecan, alder, maple]}
    pit_temp: {descriptions: [cooker temperature, Temperature of the smoker], values: ["225", "250F", "110C", "275 degrees", "300", "135 C", "325F"]}
    internal_temp: {descriptions: [probe, Temperature inside the meat], values: ["165", "203F", "74C", "195 degrees", "145", "93 C", "160F"]}
    cooker: {descriptions: [grill, Kind of smoker], values: [offset, kettle, kamado, pellet grill, drum, bullet smoker]}
    rub: {descriptions: [seasoning, Seasoning used], values: [salt and pepper, Memphis dust, jerk, brown sugar and paprika, coffee chilli, mustard slather, lemon herb]}
    action: {descriptions: [step, What to do to the meat], values: [wrap, spritz, rest, flip, sauce, slice, pull]}
    serve_time: {descriptions: [eat at, When it is to be served], list: time}
  templates:
    - "{weight} {cut} at {pit_temp}, how long"
    - "it's stalled at {internal_temp}, should I {action}"
    - "{wood} {cut} on the {cooker}"
    - "when do I light up to eat at {serve_time}"
    - "Alert me when the probe hits {internal_temp}."
    - "my {cooker} won't hold {pit_temp}"
    - "how much {rub} for {weight}"
    - "is {wood} too strong with {rub}"
    - "guests come at {serve_time} and the meat only reads {internal_temp}"
    - the smoke is thick and white
    - "how often do I {action} {cut}"
    - "crank the pit to {pit_temp}"
    - "how many will {weight} feed"
    - "log it: {cut}, {rub}, {wood}, best yet"
    - "chunks or chips of {wood} in a {cooker}"
    - "{action} at {internal_temp} internal"
    - "can it sit in a cooler until {serve_time}"
    - "pit {pit_temp} meat {internal_temp}"
    - why is there no bark
    - "will {weight} fit on my {cooker}"
    - "{rub} overnight or just before"
    - "remind me to {action} at {serve_time}"
    - "{cut} came out dry"
    - "competition turn in box for {cut}"

language_exchange_meetup:
  slots:
    learning: {descriptions: [target language, Language being learned], list: language}
    native: {descriptions: [first language, Language the user speaks], list: language}
    level: {descriptions: [fluency, How well they speak it], values: [A2, beginner, B1, conversational, fluent, rusty, C1, upper intermediate]}
    partner: {descriptions: [tandem buddy, Exchange partner], list: first_name}
    skill: {descriptions: [focus, What to practise], values: [pronunciation, small talk, listening, slang, past tenses, writing, job interviews, vocabulary]}
    topic: {descriptions: [talk about, Conversation topic], list: topic}
    meeting_mode: {descriptions: [how, How they meet], values: [video call, face to face, voice notes, text chat, group table, walk and talk]}
    city: {descriptions: [where, City to meet in], list: city}
    split: {descriptions: [each language, Time for each language], list: duration}
  templates:
    - "native {native} speaker learning {learning}"
    - "any {level} {learning} tables in {city}"
    - "{partner} and I did {split} each on {topic}"
    - "I'd like help with {skill} by {meeting_mode}"
    - "Can offer {native} in return for {learning}."
    - "questions about {topic} for a {level} learner"
    - "ask {partner} if {meeting_mode} suits"
    - "{partner} keeps switching back to my {native}"
    - "swap languages after {split}"
    - I'm too shy to speak
    - "{city} {meeting_mode} partners"
    - "change my level to {level}"
    - "games for practising {skill}"
    - "words I'll need for {topic} in {learning}"
    - "{partner} is visiting {city}!"
    - "is {split} too long if I'm only {level}"
    - "who wants to learn {native} from me"
    - "tell {partner} to correct my {skill} more"
    - nobody showed up
    - "I prefer {meeting_mode}, {split} tops"
    - "anything but {topic} please"
    - "moving to {city} so I need {learning} fast"
    - "{learning} {skill} buddy"
    - "save the corrections from {partner}"

geocache_hunt_log:
  slots:
    cache: {descriptions: [name, Name of the cache], values: [Troll Under the Bridge, A Walk in the Woods, Church Micro 412, Nutty Squirrel, End of the Line, Grandad's Bench, View from the Top, Hidden in Plain Sight, SideTracked Ely]}
    cache_type: {descriptions: [kind, Type of cache], values: [traditional, multi, mystery, letterbox, earthcache, virtual, night]}
    container: {descriptions: [size, Container used], values: [nano, film canister, ammo can, lunchbox, fake rock, magnetic tin, bison tube]}
    log_type: {descriptions: [outcome, Kind of log entry], values: [found, didn't find, needs maintenance, first to find, archived, note]}
    hiding_place: {descriptions: [hint, Where it is hidden], values: [at the base of the oak, behind the sign, under a pile of sticks, inside the fence post, beneath the bench, in the ivy, on top of the wall]}
    difficulty: {descriptions: [rating, Difficulty rating], values: ["1", "2.5", three, "4", "1.5", five, "3.5"]}
    radius: {descriptions: [within, Search distance], list: distance}
    landmark: {descriptions: [near, Place to search near], list: landmark}
    swag: {descriptions: [trinket, Item swapped], values: [keyring, toy car, travel bug, marble, geocoin, sticker, rubber duck, badge]}
  templates:
    - "{cache_type} caches within {radius} of {landmark}"
    - "log {cache} as {log_type}"
    - "it's a {container} {hiding_place}"
    - "nothing above difficulty {difficulty}, I have the kids"
    - "Took the {swag} from {cache}."
    - "I looked {hiding_place} and got nothing"
    - "how many have I marked {log_type}"
    - "hide a {container} near {landmark}"
    - "is {cache} really a {difficulty}"
    - too many muggles about
    - "will a {swag} fit in a {container}"
    - "closest {cache_type} with a {swag} in it"
    - "hint should say {hiding_place}"
    - "my GPS says it's {radius} away"
    - "{cache} {log_type}, logbook is soaked"
    - "a loop of about {radius} with no {container} hides"
    - "{difficulty} star {cache_type} near {landmark}"
    - "where has my {swag} travelled to"
    - forgot my pen
    - "help me solve {cache}"
    - "last three logs were {log_type}, is it still there"
    - "put it back {hiding_place} as found"
    - "parking for the ones by {landmark}"
    - "anything rated {difficulty} in {radius}"

co_parenting_calendar:
  slots:
    child: {descriptions: [kid, Child concerned], list: first_name}
    parent: {descriptions: [with, Which parent has the child], values: [mum, dad, me, my ex, their father, their mother]}
    give_day: {descriptions: [giving up, Day being given up], list: weekday}
    take_day: {descriptions: [in exchange, Day taken in return], list: weekday}
    handover_place: {descriptions: [exchange at, Where the handover happens], values: [school gate, grandma's house, library car park, train station, swimming pool, daycare, front door]}
    handover_time: {descriptions: [time, Time of the handover], list: time}
    holiday: {descriptions: [break, School holiday or special day], values: [half term, Christmas Eve, spring break, Easter, Thanksgiving, the summer holidays, Father's Day, New Year]}
    expense: {descriptions: [cost for, Shared expense], values: [school shoes, braces, football fees, uniform, glasses, the class trip, piano lessons, a winter coat]}
    amount: {descriptions: [cost, Money spent], list: money}
    share: {descriptions: [split, Share to be paid], list: percent}
  templates:
    - "can I give up {give_day} and have {take_day} instead"
    - "is {child} with {parent} for {holiday}"
    - "handover {handover_time} at the {handover_place}"
    - "paid {amount} for {expense}, request {share}"
    - "{child} would like to be with {parent} on {take_day} instead."
    - "I'm working {give_day} so can't have them"
    - "who had {holiday} last year"
    - "the {handover_place} is awkward, can we meet elsewhere"
    - "{child} needs {expense} before {holiday}"
    - make my message sound less annoyed
    - "still owed {amount} from {parent}"
    - "trade my {give_day} for their {take_day}"
    - "I waited at the {handover_place} until {handover_time}"
    - "we agreed {share} each on {expense}"
    - "pack {child}'s inhaler for the stay with {parent}"
    - "does {holiday} start at {handover_time}"
    - "what's {share} of {amount}"
    - "I'll make up the night on {take_day}"
    - export the record for the mediator
    - "{expense} {amount} receipt attached"
    - "push pickup to {handover_time}"
    - "happy to hand over my {give_day} if we use the {handover_place}"
    - "I've had {child} {share} of nights this month"
    - "decline the {holiday} swap"

scuba_dive_logbook:
  slots:
    site: {descriptions: [dive site, Place dived], values: [Blue Hole, Thistlegorm, Stoney Cove, Shark Point, Molokini Crater, Scapa Flow, Coral Garden, Manta Alley, Silfra, Palancar Reef]}
    depth: {descriptions: [max depth, Deepest point reached], values: ["18m", "30 metres", "60 feet", "12 m", "100ft", "24 meters", "45 ft", "8m"]}
    bottom_time: {descriptions: [duration, Time under water], list: duration}
    start_pressure: {descriptions: [air in, Tank pressure at the start], values: ["200 bar", "3000 psi", "210", "232 bar", "2900", "190 bar", "3200 psi"]}
    end_pressure: {descriptions: [air out, Tank pressure at the end], values: ["50 bar", "700 psi", "70", "40 bar", "500", "90 bar", "1000 psi"]}
    dive_type: {descriptions: [kind, Kind of dive], values: [wreck, drift, night, shore, wall, cave, training]}
    creature: {descriptions: [sighting, Animal seen], values: [turtle, moray eel, octopus, reef shark, seahorse, manta ray, nudibranch, seal, lionfish]}
    buddy: {descriptions: [dived with, Dive partner], list: first_name}
    suit: {descriptions: [exposure, Suit worn], values: [shorty, "5mm", drysuit, "7 mil", rash vest, semi dry]}
    water_temp: {descriptions: [temperature, Temperature of the water], list: temperature}
  templates:
    - "{site} {depth} {bottom_time}"
    - "in with {start_pressure} out with {end_pressure}"
    - "saw a {creature} at {depth}"
    - "{dive_type} dive with {buddy} at {site}"
    - "Is a {suit} enough for {water_temp}?"
    - "how much lead did I wear with the {suit}"
    - "air consumption for {start_pressure} down to {end_pressure} over {bottom_time}"
    - "where did I last see a {creature}"
    - "get {buddy} to sign my log"
    - visibility was rubbish
    - "how many {dive_type} dives have I done"
    - "froze after {bottom_time}, it was {water_temp}"
    - "{buddy} surfaced on {end_pressure}"
    - "the fill was only {start_pressure}"
    - "does my cert cover a {dive_type} dive to {depth}"
    - "{site} {creature} season"
    - "water {water_temp}, wore {suit}"
    - "list dives deeper than {depth}"
    - my regs are due a service
    - "{buddy} got a photo of the {creature}"
    - "started on {start_pressure} and lasted {bottom_time}"
    - "finished with {end_pressure} left"
    - "is {site} usually {water_temp}"
    - "first {dive_type} dive in a {suit}"

anniversary_gift_reminders:
  slots:
    loved_one: {descriptions: [who, Person the occasion is for], list: relative}
    name: {descriptions: [called, Their first name], list: first_name}
    occasion: {descriptions: [event, Occasion to remember], values: [birthday, anniversary, graduation, retirement, name day, housewarming, Mother's Day, Valentine's]}
    nth: {descriptions: [which, Which anniversary or birthday], list: ordinal}
    date: {descriptions: [when, Day of the occasion], list: date}
    lead_time: {descriptions: [notice, How far ahead to be told], list: duration}
    interest: {descriptions: [likes, What they are into], values: [gardening, jazz, trains, baking, true crime, golf, birds, Formula One, knitting, whisky]}
    gift: {descriptions: [present, Present idea], values: [silk scarf, concert tickets, photo book, slippers, fountain pen, afternoon tea, telescope, cheese hamper, framed map]}
    budget: {descriptions: [spend, Money to spend], list: money}
    tone: {descriptions: [card style, Tone of the card message], values: [funny, heartfelt, cheeky, formal, soppy, short and sweet]}
  templates:
    - "my {loved_one} {name}'s {occasion} is {date}"
    - "warn me {lead_time} before the {occasion}"
    - "ideas under {budget} for someone who loves {interest}"
    - "write a {tone} message for {name}'s {nth} {occasion}"
    - "Did I already give my {loved_one} the {gift}?"
    - "{name} hinted about the {gift}, note that down"
    - "what's traditional for the {nth} anniversary"
    - "will the {gift} come by {date}"
    - "{lead_time} isn't enough notice, I forgot again"
    - whose is coming up
    - "{tone} {interest} card"
    - "I spent {budget} on {name} last year"
    - "my {loved_one} has taken up {interest}"
    - "it's our {nth} on {date}"
    - "make it less {tone}, it's for my {loved_one}"
    - "split the {gift}, {budget} each"
    - "ping me {lead_time} ahead of {date}"
    - "{interest} {occasion} presents"
    - "I missed it, help me apologise"
    - "stop reminders for {name}"
    - "is {budget} enough for a {nth} {occasion}"
    - "I've got {lead_time} and no present"
    - "mark the {gift} as bought"
    - "something {tone} to go with the {gift}"

flatpack_shelf_hanging:
  slots:
    object: {descriptions: [item, Thing being put up], values: [mirror, floating shelf, TV bracket, curtain pole, coat rack, kitchen cabinet, picture, towel rail, bike hook]}
    wall_type: {descriptions: [wall, What the wall is made of], values: [plasterboard, brick, drywall, concrete, lath and plaster, tile, breeze block, stone]}
    fixing: {descriptions: [anchor, Fixing used], values: [wall plug, toggle bolt, wood screw, adhesive strip, French cleat, molly bolt, masonry nail, sleeve anchor]}
    load: {descriptions: [weight, How heavy it is], list: weight}
    bit_size: {descriptions: [drill bit, Size of the drill bit], values: ["6mm", "8 mm", quarter inch, "5.5mm", "3/16", "10mm", "1/8 inch", "7 mil"]}
    height: {descriptions: [how high, Height from the floor], values: ["57 inches", "150cm", five feet, "1.2 m", eye level, "42\"", "180 cm", shoulder height]}
    placement: {descriptions: [relative position, Where it goes relative to furniture], values: [above, beside, opposite, to the left of, centred over, behind, level with]}
    furniture: {descriptions: [reference, Furniture it is placed by], values: [sofa, bed, fireplace, desk, sink, window, dining table, radiator]}
    mishap: {descriptions: [problem, What went wrong], values: [hit a stud, made the hole too big, stripped the screw, drilled it wonky, cracked the plaster, snapped the bit, lost the plug in the wall]}
  templates:
    - "hanging a {load} {object} on {wall_type}"
    - "will a {fixing} hold {load}"
    - "{object} {placement} the {furniture} at {height}"
    - "is {bit_size} right for this {fixing}"
    - "I {mishap}, now what?"
    - "best {fixing} for {wall_type}"
    - "is {height} too high for a {object}"
    - "could there be cables {placement} the {furniture}"
    - "my {bit_size} bit won't go into the {wall_type}"
    - I haven't got a spirit level
    - "{mishap} putting up the {object}"
    - "how far {placement} the {furniture} should it go"
    - "I rent, can a {fixing} come out cleanly"
    - "mark holes at {height}"
    - "used {bit_size} and {mishap}"
    - "it weighs {load}, do I need a second person"
    - "how can I tell if it's {wall_type}"
    - "the {object} is pulling away from the wall"
    - hammer setting on or off
    - "{bit_size} pilot hole {wall_type}"
    - "is {load} safe {placement} a {furniture}"
    - "went in at {height} and {mishap}"
    - "{object} {fixing} spacing"
    - "anchor the {furniture} so it can't tip"

bridge_club_results:
  slots:
    declarer: {descriptions: [played by, Seat that played the hand], values: [North, South, East, West]}
    contract_level: {descriptions: [level, Level of the contract], values: ["1", two, "3", four, "6", seven, "4", three]}
    strain: {descriptions: [suit, Trump suit of the contract], values: [spades, hearts, no trumps, diamonds, clubs, NT]}
    result: {descriptions: [tricks, How the contract went], values: [made, plus one, down two, minus 1, just in, two overtricks, three off]}
    board: {descriptions: [deal, Board number], list: count}
    lead: {descriptions: [opening card, Card led], values: [ace of clubs, queen of hearts, small diamond, king of spades, jack of diamonds, four of hearts, singleton club, a trump]}
    convention: {descriptions: [system, Bidding convention], values: [Stayman, Blackwood, transfers, weak twos, Acol, Michaels cue bid, splinters, Gerber]}
    partner: {descriptions: [playing with, Bridge partner], list: person}
    session: {descriptions: [game, Club session], values: [Monday pairs, Swiss teams, gentle duplicate, club championship, Friday afternoon, supervised play, charity simultaneous]}
    percentage: {descriptions: [score, Percentage scored], list: percent}
  templates:
    - "board {board} {contract_level} {strain} by {declarer} {result}"
    - "lead was the {lead}"
    - "{partner} and I got {percentage} in the {session}"
    - "does {partner} play {convention}"
    - "Could {contract_level} {strain} make on the {lead}?"
    - "need a partner for {session}"
    - "we entered board {board} as {declarer} by mistake"
    - "explain {convention} simply"
    - "score for {contract_level} {strain} doubled {result}"
    - director please
    - "why only {percentage} on board {board}"
    - "{declarer} got the {lead} and went {result}"
    - "is {convention} allowed at {session}"
    - "tell {partner} I can't make {session}"
    - "show the hand {declarer} held"
    - "did anyone else bid {contract_level} {strain}"
    - "add {convention} to our card"
    - "it was {result}, not what they typed"
    - how many masterpoints have I got
    - "would {percentage} usually win"
    - "should I have led the {lead} on {board}"
    - "my average with {partner}"
    - "{session} winners had {percentage}"
    - "they were in {strain} at the other table"

reptile_vivarium_care:
  slots:
    reptile: {descriptions: [species, Kind of reptile], values: [leopard gecko, corn snake, ball python, bearded dragon, crested gecko, tortoise, chameleon, blue tongue skink]}
    name: {descriptions: [pet, The animal's name], values: [Noodle, Spyro, Mango, Sir Hiss, Pancake, Rango, Medusa, Sheldon, Ziggy]}
    feeder: {descriptions: [food, Food given], values: [crickets, dubia roaches, pinky mice, mealworms, locusts, dandelion leaves, waxworms, rat pups]}
    quantity: {descriptions: [how many, Number of food items], list: count}
    hot_side: {descriptions: [basking temperature, Temperature at the warm end], list: temperature}
    cool_side: {descriptions: [cool end, Temperature at the cool end], list: temperature}
    humidity: {descriptions: [moisture, Humidity level], list: percent}
    substrate: {descriptions: [bedding, Floor covering], values: [aspen, coco fibre, paper towel, sand and soil, cypress mulch, slate, orchid bark]}
    event: {descriptions: [observation, What the animal did], values: [shed, refused food, pooped, escaped, laid eggs, regurgitated, bit me, soaked in the bowl]}
    event_date: {descriptions: [when, Day it happened], list: past_date}
  templates:
    - "{name} ate {quantity} {feeder}"
    - "basking {hot_side} cool end {cool_side} humidity {humidity}"
    - "{name} {event} {event_date}"
    - "is {substrate} safe for a {reptile}"
    - "Can a {reptile} live on {feeder} alone?"
    - "the cool side drops to {cool_side} at night"
    - "can't get above {humidity} with {substrate}"
    - "is {hot_side} too hot under the lamp"
    - "my {reptile} {event} again"
    - when do I change the UVB tube
    - "order {quantity} {feeder}"
    - "{reptile} humidity, is {humidity} ok"
    - "changed the {substrate} {event_date}"
    - "set the warm end to {hot_side}"
    - "he {event} after the {feeder}"
    - "gradient from {hot_side} down to {cool_side}, good?"
    - "{name} hasn't eaten since {event_date}"
    - "is {quantity} too many in one go"
    - "power cut, what do I do"
    - "{name} never leaves the cold end, it's {cool_side} there"
    - "mist when it falls below {humidity}"
    - "offered {quantity} {event_date}, none taken"
    - "she swallowed some {substrate}"
    - "tank size for an adult {reptile}"

ski_season_tracker:
  slots:
    resort: {descriptions: [mountain, Ski resort], values: [Val Thorens, Whistler, Zermatt, Breckenridge, Niseko, St Anton, Park City, Les Arcs, Cairngorm, Jackson Hole]}
    run: {descriptions: [piste, Named run], values: [Harakiri, Peak to Creek, La Sarenne, Corbet's Couloir, Home Run, The Swiss Wall, Easy Street, Four O'Clock, Aiguille Rouge]}
    run_grade: {descriptions: [difficulty, Grade of a run], values: [green, blue, red, black, double diamond, off piste]}
    snow: {descriptions: [conditions, State of the snow], values: [powder, icy, slushy, groomed, choppy, crusty, bumpy]}
    top_speed: {descriptions: [fastest, Highest speed reached], values: ["62 km/h", "45 mph", "80kph", "38 miles an hour", "55 km/h", "50mph", "71 kph"]}
    vertical: {descriptions: [descent, Total height descended], values: ["5000m", "20,000 feet", "8,200 metres", "12k ft", "3500 m", "30000 ft"]}
    skill: {descriptions: [working on, Technique being practised], values: [carving, parallel turns, moguls, pole plants, hockey stops, riding switch, snowplough, jumps]}
    friend: {descriptions: [with, Person skiing along], list: first_name}
    lift: {descriptions: [meet at, Kind of lift], values: [gondola, chairlift, T-bar, cable car, magic carpet, funicular]}
  templates:
    - "{vertical} at {resort} today, top speed {top_speed}"
    - "is {run} {snow} this morning"
    - "{run_grade} runs good for {skill}"
    - "tell {friend} to wait at the {lift}"
    - "Did I really hit {top_speed} on {run}?"
    - "first ever {run_grade}!! it was so {snow}"
    - "how do I do {skill} when it's {snow}"
    - "has {friend} beaten my {vertical}"
    - "which {lift} gets me to {run}"
    - my boots are agony
    - "days skied at {resort} this season"
    - "way down without a {run_grade}"
    - "{friend} clocked {top_speed}"
    - "{resort} {snow} all day"
    - "don't count the {lift} in my distance"
    - "goal is {vertical} before lunch"
    - "{friend} is still on {skill}, is {run} ok"
    - stop recording
    - "I keep falling off the {lift}"
    - "{resort} {run_grade} runs I haven't done"
    - "lesson on {skill}"
    - "share {vertical} and {top_speed} to the group"
    - "where's {friend} now"
    - "compare {resort} with last year"

jam_pickle_pantry:
  slots:
    produce: {descriptions: [fruit or veg, What is being preserved], values: [strawberries, damsons, cucumbers, green tomatoes, Seville oranges, cabbage, apricots, beetroot, chillies, quince]}
    preserve: {descriptions: [type, Kind of preserve], values: [jam, chutney, marmalade, pickle, kimchi, relish, jelly, curd, sauerkraut]}
    produce_weight: {descriptions: [amount, Weight of the produce], list: weight}
    flavouring: {descriptions: [spice, Extra flavour], values: [ginger, dill, cardamom, vanilla, mustard seed, star anise, garlic, whisky, rosemary]}
    jar_size: {descriptions: [jar, Size of the jars], values: [half pint, "1 lb", "250ml", quart, litre, "8 oz", mini]}
    jars: {descriptions: [count, Number of jars], list: count}
    method: {descriptions: [process, How it is preserved], values: [water bath, pressure canning, fermenting, freezing, open kettle, brining]}
    problem: {descriptions: [issue, What went wrong], values: [runny, cloudy, mouldy, rock hard, fizzy, too salty, crystallised, soft]}
    made_on: {descriptions: [date, When it was made], list: past_date}
  templates:
    - "made {jars} {jar_size} jars of {preserve} {made_on}"
    - "what can I do with {produce_weight} of {produce}"
    - "my {preserve} has gone {problem}"
    - "does {flavouring} go with {produce}"
    - "Is {method} the right way to do {produce}?"
    - "sugar needed for {produce_weight}"
    - "{method} time for {jar_size} jars"
    - "the batch from {made_on} looks {problem}"
    - "label: {produce} and {flavouring}, {made_on}"
    - one lid didn't pop
    - "how many {jar_size} jars will {produce_weight} fill"
    - "gave away {jars} of the {preserve}"
    - "{flavouring} {preserve} recipes"
    - "is it meant to be {problem} after {method}"
    - "glut of {produce}, help"
    - "overdid the {flavouring}"
    - "need {jars} new lids"
    - "when can I open the {preserve} from {made_on}"
    - how does the wrinkle test work
    - "can I reboil it if it's {problem}"
    - "{produce_weight} {produce} gave me {jars}"
    - "{method} at high altitude"
    - "{jar_size} ones for wedding favours"
    - "how much {preserve} is left in the cupboard"

private_tutor_sessions:
  slots:
    student: {descriptions: [pupil, Child being tutored], list: first_name}
    tutor: {descriptions: [teacher, The tutor], list: person}
    subject: {descriptions: [lesson, Subject taught], values: [maths, physics, English, Spanish, chemistry, violin, essay writing, verbal reasoning, Latin]}
    exam: {descriptions: [qualification, Exam being prepared for], values: [GCSE, SAT, "11 plus", A level, AP, IB, ACT, Highers]}
    weak_spot: {descriptions: [struggling with, Topic that needs work], values: [fractions, long division, balancing equations, comprehension, trigonometry, the subjunctive, spelling, exam timing, circuits]}
    current_grade: {descriptions: [now, Grade being achieved now], values: [C, "4", D, B minus, "1100", "5", C plus, "58%"]}
    target_grade: {descriptions: [aiming for, Grade wanted], values: [A, "7", B, A star, "1400", "9", distinction, "80%"]}
    rate: {descriptions: [hourly price, Price per hour], list: money}
    slot: {descriptions: [when, When the lesson is], list: moment}
  templates:
    - "{exam} {subject} tutor for {student}"
    - "can {tutor} get her from a {current_grade} to a {target_grade}"
    - "{student} is lost on {weak_spot}"
    - "move {subject} to {slot}"
    - "Is {rate} an hour normal for {exam}?"
    - "ask {tutor} to cover {weak_spot} {slot}"
    - "he got {current_grade} in the mock"
    - "needs a {target_grade} in {subject} for college"
    - "pay {tutor} {rate}"
    - what did they cover last time
    - "{weak_spot} {exam} past questions"
    - "{student} is ill so cancel {slot}"
    - "still on {current_grade} after a whole term with {tutor}"
    - "anyone cheaper than {rate} for {subject}"
    - "marks needed for {target_grade} at {exam}"
    - the whiteboard link doesn't work
    - "extra homework on {weak_spot}"
    - "trial lesson {slot}?"
    - "{student} doesn't click with {tutor}"
    - "predicted {current_grade}, wants {target_grade}"
    - "would {rate} cover both twins"
    - "{student} {subject} progress"
    - book a block of ten
    - "how long until the {exam}"

rowing_crew_outings:
  slots:
    boat: {descriptions: [shell, Type of boat], values: [eight, coxed four, double, single scull, quad, pair, gig]}
    boat_name: {descriptions: [name, Name of the club boat], values: [Spirit of Henley, Lady Margaret, Kingfisher, Old Faithful, The Admiral, Perseverance, Black Swan, Jean Marie]}
    rower: {descriptions: [athlete, Member of the crew], list: first_name}
    seat: {descriptions: [position, Seat in the boat], values: [stroke, bow, cox, three seat, seven, five seat, two]}
    rate: {descriptions: [strokes per minute, Stroke rate], values: ["18", "20", "24", thirty two, "28", "36", twenty two, "40"]}
    split: {descriptions: [pace, Time per 500 metres], values: ["1:52", "2:05", "1:45.3", "2:20", "1:58", two flat, "2:11", "1:39"]}
    piece: {descriptions: [workout, Training piece], values: ["2k", "5k", "4 x 1500", steady state, pyramid, "30 minute", racing starts, "8 by 500"]}
    regatta: {descriptions: [race, Event entered], values: [Head of the Charles, Henley Women's, Marlow Regatta, Fours Head, Boston Marathon Row, Dad Vail, Head of the River, Peterborough Summer]}
    outing_time: {descriptions: [boating at, Time of the outing], list: time}
  templates:
    - "book {boat_name} for {outing_time}"
    - "{piece} at rate {rate}, split {split}"
    - "put {rower} at {seat} in the {boat}"
    - "are we entering a {boat} for {regatta}"
    - "{rower} pulled {split} on the {piece}!"
    - "We're missing a {seat} for {outing_time}."
    - "is {boat_name} going on the trailer to {regatta}"
    - "can't hold {split} above {rate}"
    - "rigger is bent at {seat} in {boat_name}"
    - is the river on red boards
    - "can {rower} sub in at {outing_time}"
    - "race plan for {regatta} settling at {rate}"
    - "is {boat_name} a {boat}"
    - "watts for {split}"
    - "crew rankings on the {piece}"
    - "{seat} keeps rushing the slide"
    - "{boat} {piece} {outing_time}"
    - "cap it at {rate}"
    - my hands are shredded
    - "is {rower} cleared to take a {boat} out"
    - "our start number at {regatta}"
    - "who had {boat_name} out last"
    - "target {split} next time"
    - "{rower} caught a crab"

lego_brick_sorter:
  slots:
    set_name: {descriptions: [set, Name of the set], values: [Hogwarts Castle, Millennium Falcon, Medieval Blacksmith, Flower Bouquet, Tree House, Ninjago City, Titanic, Pirates of Barracuda Bay, Fire Station, Rivendell]}
    theme: {descriptions: [range, Product line], values: [Technic, City, Star Wars, Friends, Creator, Duplo, Architecture, Ideas]}
    part: {descriptions: [piece, Kind of piece], values: [plate, tile, slope, brick, axle, hinge, minifig head, wheel, arch]}
    dimensions: {descriptions: [studs, Size in studs], values: ["2x4", "1x1", "1 by 6", "2x2", "4x8", two by three, "1x2", "16x16"]}
    colour: {descriptions: [shade, Colour of the piece], list: colour}
    quantity: {descriptions: [count, Number of pieces], list: count}
    drawer: {descriptions: [storage, Where pieces are kept], values: [drawer A3, big tub, top tray, box 12, the tackle box, bin C, under bed crate, sorting table]}
    completeness: {descriptions: [state, State of the set], values: [sealed, built, incomplete, dismantled, on display, mixed in]}
    bag: {descriptions: [bag number, Numbered bag in the set], list: ordinal}
  templates:
    - "need {quantity} {colour} {dimensions} {part}"
    - "{set_name} is {completeness}"
    - "which {theme} sets are {completeness}"
    - "the {colour} {part} lives in {drawer}"
    - "A {dimensions} {part} is missing from the {bag} bag."
    - "instructions for {set_name}"
    - "could I build {set_name} from what's in {drawer}"
    - "finished the {bag} bag tonight"
    - "does the {dimensions} come in {colour}"
    - trod on one again
    - "{quantity} left over after the {bag} bag, is that normal"
    - "what's a {completeness} {set_name} worth"
    - "{theme} sets retiring soon"
    - "print a label for {drawer}: {dimensions} {part}"
    - "my {colour} ones have gone yellow"
    - "put all {theme} bits in {drawer}"
    - "how many pieces in {set_name}"
    - "I opened the {bag} bag too early"
    - should I sort by type or by colour
    - "add {quantity} to my wanted list"
    - "alternate builds for {theme}"
    - "which set is this {colour} {part} from"
    - "I own {quantity} {completeness} {theme} sets"
    - "substitute for a {dimensions} {part}"

halloween_costume_party:
  slots:
    costume: {descriptions: [dressed as, Costume worn], values: [vampire, witch, skeleton, Beetlejuice, zombie bride, pumpkin, Wednesday Addams, mummy, werewolf, ghost]}
    guest: {descriptions: [who, Party guest], list: first_name}
    award: {descriptions: [category, Costume prize category], values: [scariest, funniest, most original, best couple, best homemade, laziest, cutest]}
    decoration: {descriptions: [prop, Decoration], values: [cobwebs, fog machine, tombstones, paper bats, jack o'lanterns, fake blood, black candles, giant spider]}
    room: {descriptions: [where, Room being decorated], list: room}
    game: {descriptions: [activity, Party game], values: [apple bobbing, murder mystery, pumpkin carving, wink murder, treasure hunt, ghost stories, doughnut on a string]}
    scare_level: {descriptions: [how spooky, How frightening it should be], values: [not scary, mildly spooky, terrifying, creepy, gory, silly]}
    start_time: {descriptions: [from, Time it starts], list: time}
    votes: {descriptions: [tally, Number of votes], list: count}
  templates:
    - "I vote {guest} for {award}"
    - "{guest} is coming as a {costume}"
    - "put the {decoration} in the {room}"
    - "{scare_level} {game} for the little ones"
    - "The {costume} won {award} with {votes} votes."
    - "start {game} at {start_time} in the {room}"
    - "last minute {costume} outfit"
    - "will the {decoration} set off the smoke alarm"
    - "voting for {award} opens at {start_time}"
    - we've run out of sweets
    - "make the {room} properly {scare_level}"
    - "{guest} has {votes} so far"
    - "{scare_level} {costume} makeup"
    - "what do I need for {game}"
    - "homemade {decoration}"
    - "it's a tie on {votes} for {award}"
    - "is anyone else going as a {costume}"
    - "{guest} arrives {start_time} with the {decoration}"
    - can people vote for themselves
    - "keep the music {scare_level} until {start_time}"
    - "{game} flooded the {room}"
    - "who was the {costume}, I never worked it out"
    - "only {votes} people have voted"
    - "ask {guest} to run {game}"

cycle_period_tracker:
  slots:
    flow: {descriptions: [bleeding, How heavy the flow is], values: [light, heavy, spotting, medium, very heavy, barely there]}
    symptom: {descriptions: [feeling, Symptom noticed], values: [cramps, bloating, headache, sore breasts, acne, mood swings, back pain, fatigue, cravings]}
    start_date: {descriptions: [began, Day the period began], list: past_date}
    end_date: {descriptions: [stopped, Day the period ended], list: past_date}
    cycle_day: {descriptions: [day number, Day of the cycle], list: count}
    phase: {descriptions: [stage, Phase of the cycle], values: [luteal, follicular, ovulation, fertile window, premenstrual, menstrual]}
    product: {descriptions: [using, Product used], values: [cup, tampons, pads, period pants, disc, liners]}
    relief: {descriptions: [remedy, What helped], values: [ibuprofen, a hot water bottle, magnesium, a walk, ginger tea, a bath, a TENS machine]}
    upcoming: {descriptions: [future date, Future day asked about], list: date}
  templates:
    - "started {start_date}, {flow}"
    - "it ran from {start_date} to {end_date}"
    - "{symptom} on day {cycle_day}"
    - "will I be in my {phase} on {upcoming}"
    - "Took {relief} for the {symptom}."
    - "remind me to buy {product} before {upcoming}"
    - "is {symptom} common in the {phase} phase"
    - "it actually finished {end_date}"
    - "is {flow} normal on day {cycle_day}"
    - am I late
    - "switched to {product}, today's {flow}"
    - "how often does {relief} help me"
    - "I'm swimming on {upcoming}, will I be on"
    - "day {cycle_day} and nothing yet"
    - "how long is my {phase} usually"
    - "had {symptom} ever since it began {start_date}"
    - "count how many {product} I get through"
    - "it stopped {end_date} but now it's {flow} again"
    - keep this data on my phone only
    - "{relief} did nothing"
    - "pack {product} and {relief} for {upcoming}"
    - "is day {cycle_day} {phase}"
    - "change the start to {start_date} and the end to {end_date}"
    - summary for my doctor

ham_radio_contacts:
  slots:
    callsign: {descriptions: [station, Call sign of the station worked], values: [W1AW, G4XYZ, VK2ABC, DL0XX, JA1ZZZ, M0QQQ, K7ABC, EA8XYZ, ZL1AAA]}
    band: {descriptions: [wavelength, Band used], values: ["20m", "40 metres", "2m", "70cm", "80 meters", ten metres, top band, "15m"]}
    mode: {descriptions: [emission, Mode used], values: [SSB, CW, FT8, FM, RTTY, Morse, DMR, AM]}
    sent_report: {descriptions: [gave, Signal report sent], values: ["59", "57", "599", five and nine, "44", minus 10, "339"]}
    received_report: {descriptions: [got, Signal report received], values: ["55", "59", "579", five by three, "33", minus 18, "449"]}
    country: {descriptions: [entity, Country of the station], list: country}
    antenna: {descriptions: [aerial, Antenna used], values: [dipole, end fed, Yagi, vertical, mag loop, long wire, whip]}
    power: {descriptions: [watts, Transmit power], values: ["5 watts", "100W", "10 w", "400 watts", half a watt, "50W", a kilowatt]}
    contest: {descriptions: [event, Contest or activity], values: [Field Day, CQ WW, Parks on the Air, Sweepstakes, Islands on the Air, club net, Jamboree on the Air]}
  templates:
    - "{callsign} {band} {mode}"
    - "gave {sent_report} got {received_report}"
    - "worked {country} on {power} with the {antenna}"
    - "is {callsign} a dupe for {contest}"
    - "Have I confirmed {country} on {band}?"
    - "how long should a {band} {antenna} be"
    - "I sent {callsign} a {sent_report}"
    - "he only gave me {received_report} on {power}"
    - "{contest} {mode} rules"
    - the noise floor is awful tonight
    - "is {band} open to {country}"
    - "can my {antenna} take {power}"
    - "send a card to {callsign}"
    - "export my {contest} log"
    - "change sent to {sent_report} and received to {received_report}"
    - "countries worked on {mode}"
    - "portable {antenna} for {contest}"
    - "does my licence allow {power} on {band}"
    - why is my SWR so high
    - "my report from {country} was {received_report}"
    - "{callsign} was {sent_report} here"
    - "I want to get faster at {mode}"
    - "where is {callsign} located"
    - "my score so far in {contest}"

sunday_school_rota:
  slots:
    class: {descriptions: [group, Children's group], values: [creche, Little Lambs, juniors, Pathfinders, youth, Sparklers, under fives, Trailblazers]}
    story: {descriptions: [lesson, Bible story taught], values: [Noah's Ark, the Good Samaritan, David and Goliath, Jonah and the Whale, the Prodigal Son, Daniel in the Lions' Den, the Feeding of the Five Thousand, Zacchaeus, the Lost Sheep]}
    craft: {descriptions: [activity, Craft to make], values: [paper plate masks, sock puppets, stained glass windows, salt dough, friendship bracelets, colouring sheets, origami boats, collage]}
    supply: {descriptions: [materials, Materials needed], values: [glue sticks, cotton wool, glitter, felt tips, pipe cleaners, card, googly eyes, scissors]}
    teacher: {descriptions: [leader, Adult leading], list: person}
    helper: {descriptions: [assistant, Person assisting], list: first_name}
    date: {descriptions: [sunday, Day on the rota], list: date}
    children: {descriptions: [attendance, Number of children], list: count}
    season: {descriptions: [church season, Season of the church year], values: [Advent, Lent, Easter, harvest, Pentecost, Christmas, Palm Sunday]}
  templates:
    - "{teacher} leads {class} on {date} with {helper} helping"
    - "would {craft} work for {story}"
    - "enough {supply} for {children} kids?"
    - "{season} {craft} ideas"
    - "We had {children} in {class} today."
    - "tell {story} simply for {class}"
    - "{helper} can't assist {date}"
    - "we're out of {supply} again"
    - "is {teacher} directing the {season} play"
    - whose background check is expiring
    - "can one adult take {children}"
    - "do we need {supply} for {craft}"
    - "when did we last do {story}"
    - "is {helper} old enough to help in {class}"
    - "swap {teacher} off {date}"
    - "action song about {story}"
    - "no groups on {date}, it's the {season} family service"
    - "prep {children} sets of {craft}"
    - "a visiting child has an allergy, where do I note it"
    - "reimburse {teacher} for {supply}"
    - "{class} {season} plan"
    - "pair {helper} with someone experienced"
    - "{story} {date}"
    - "the sermon's running long, quick game please"

car_restoration_garage:
  slots:
    make: {descriptions: [marque, Make of the project car], values: [MG, Ford, Volkswagen, Triumph, Chevrolet, Datsun, Morris, Alfa Romeo, Volvo]}
    model: {descriptions: [car, Model of the car], values: [Midget, Mustang, Beetle, Spitfire, Camaro, "240Z", Minor, Spider, Amazon, Capri]}
    year: {descriptions: [model year, Year it was built], values: ["1967", "1972", "'65", "1959", "1978", "1981", "'69", "1974"]}
    part: {descriptions: [component, Part being worked on], values: [carburettor, sills, wiring loom, gearbox, bumper, floor pan, brake drums, dashboard, radiator]}
    side: {descriptions: [which side, Side of the car], values: [driver's side, passenger, nearside, offside, front, rear]}
    job: {descriptions: [task, Work to be done], values: [weld, rebuild, strip, rechrome, respray, refit, sandblast]}
    part_state: {descriptions: [condition, State of the part], values: [rotten, seized, original, reproduction, cracked, new old stock, pitted]}
    cost: {descriptions: [spent, Money spent], list: money}
    hours: {descriptions: [labour, Time spent], list: duration}
  templates:
    - "{year} {make} {model} {part}"
    - "the {side} {part} is {part_state}"
    - "spent {hours} trying to {job} the {part}"
    - "is {cost} fair for a {part_state} {part}"
    - "Can a beginner {job} a {model} at home?"
    - "{make} paint codes for {year}"
    - "log {cost} and {hours}"
    - "will a {year} {part} fit mine"
    - "still need to {job} the {side} half"
    - I have three bolts left over
    - "{make} owners club near me"
    - "where did I bag the {side} screws"
    - "keep it {part_state} or replace"
    - "quoted {cost} to {job} it"
    - "{model} wiring diagram"
    - "soak the {part} for {hours}?"
    - "bought a {part_state} {make} {model} out of a barn"
    - what's it worth finished
    - "photos of the {side} before I took it apart"
    - "how much have I sunk into the {model}"
    - "{hours} in the garage and nothing to show"
    - "sold the spare {part} for {cost}"
    - "is a {year} {make} tax exempt"
    - "she started first time!"

singles_speed_dating_night:
  slots:
    event_theme: {descriptions: [night, Theme of the event], values: [over 40s, book lovers, LGBTQ, young professionals, dog owners, single parents, wine tasting, gamers]}
    city: {descriptions: [location, City of the event], list: city}
    venue: {descriptions: [bar, Where it is held], list: venue}
    event_date: {descriptions: [date, Day of the event], list: date}
    date_name: {descriptions: [person met, Someone met at the event], list: first_name}
    badge_no: {descriptions: [number, Number on their badge], list: count}
    verdict: {descriptions: [tick, What the user marks on the card], values: ["yes", "no", maybe, just friends, definitely, pass]}
    memory: {descriptions: [note, Detail to remember them by], values: [the nurse with the red glasses, talked about his allotment, just back from Peru, really loud laugh, hates coriander too, plays the cello, the tall one in the green jumper, used to live on a boat]}
    contact_kind: {descriptions: [share, Contact detail to share], values: [email, phone number, Instagram, first name only, WhatsApp]}
    round_length: {descriptions: [each date, Length of each mini date], list: duration}
  templates:
    - "{event_theme} speed dating {city} {event_date}"
    - "number {badge_no} {date_name} {verdict}"
    - "note for {date_name}: {memory}"
    - "only give matches my {contact_kind}"
    - "Is it {round_length} each at {venue}?"
    - "change {badge_no} to {verdict}"
    - "who was it, I wrote {memory}"
    - "are there places left at {venue} on {event_date}"
    - "did {date_name} share a {contact_kind}"
    - when do the matches come through
    - "good questions when you only get {round_length}"
    - "will they see that I put {verdict}"
    - "is the {event_theme} one at {venue}"
    - "{badge_no} was {memory}"
    - "anything in {city} longer than {round_length} a go"
    - "move my ticket to {event_date}"
    - "pass my {contact_kind} to {date_name}"
    - can I bring a friend
    - "dress code at {venue} {city}"
    - "how many ticked {verdict} for me on {event_date}"
    - "am I too old for {event_theme}"
    - "{round_length} with number {badge_no} felt like a year"
    - "next {city} {event_theme} night"
    - "hide my {contact_kind} from everyone"

cross_stitch_progress:
  slots:
    design: {descriptions: [chart, Design being stitched], values: [Highland Cow, Home Sweet Home, Starry Night, alphabet sampler, Fox in the Ferns, birth announcement, Tree of Life, Four Seasons, map of the world]}
    floss: {descriptions: [thread number, Thread colour code], values: [DMC 310, "666", Anchor 403, ecru, "3865", B5200, DMC 823, "742", blanc]}
    substitute_floss: {descriptions: [replacement, Thread used instead], values: ["3371", DMC 939, Anchor 1, "321", "712", Madeira 2400, "815", "3799"]}
    fabric: {descriptions: [cloth, Fabric stitched on], values: [aida, evenweave, linen, plastic canvas, waste canvas, perforated paper]}
    fabric_count: {descriptions: [holes per inch, Count of the fabric], values: ["14", "16", eighteen, "28", "32", "11", twenty two]}
    stitch_kind: {descriptions: [stitch, Kind of stitch], values: [backstitch, French knot, half stitch, satin stitch, lazy daisy, three quarter, couching]}
    stitches: {descriptions: [done, Number of stitches made], list: large_count}
    area: {descriptions: [corner, Part of the design], values: [top left, border, centre, background, lettering, bottom row, sky]}
    progress: {descriptions: [complete, Share finished], list: percent}
  templates:
    - "did {stitches} stitches on {design}"
    - "can I use {substitute_floss} in place of {floss}"
    - "how big is {design} on {fabric_count} count {fabric}"
    - "the {area} is {progress} done"
    - "My {stitch_kind} keeps pulling through the {fabric}."
    - "highlight every {floss} in the {area}"
    - "will one skein cover {stitches}"
    - "strands for {stitch_kind} on {fabric_count} count"
    - "ran out of {floss} at {progress}"
    - I miscounted somewhere and it's all one off
    - "swapped to {substitute_floss} for the {area}"
    - "{design} {progress}"
    - "can I wash {fabric}"
    - "leave the {stitch_kind} till last?"
    - "{fabric_count} count is too hard on my eyes"
    - "shop only had {substitute_floss}, close enough to {floss}?"
    - "{stitches} to go and it's all {area}"
    - "which projects call for {floss}"
    - how do I get hoop marks out
    - "unpicked {stitches}, could cry"
    - "order {fabric_count} count {fabric}"
    - "{stitch_kind} chart for {design}"
    - "celebrate when I pass {progress}"
    - "make {substitute_floss} the stand-in from now on"

volleyball_rec_league:
  slots:
    team: {descriptions: [side, Team in the league], values: [Block Party, Net Results, Sets on the Beach, Hit for Brains, Notorious D.I.G., Spike Lee, Served Cold, Bump and Grind]}
    opponent: {descriptions: [versus, Team played against], values: [How I Set Your Mother, Sandbaggers, Ace Ventura, The Volley Llamas, Net Gains, Dig Deep, Side Out, Block and Roll]}
    set_score: {descriptions: [score, Score of a set], values: ["25-21", "18-25", "15-13", "26-24", twenty five nineteen, "25-9", "21-17"]}
    set_no: {descriptions: [set, Which set], list: ordinal}
    position: {descriptions: [role, Playing position], values: [setter, libero, outside hitter, middle, opposite, server]}
    player: {descriptions: [teammate, Person playing], list: first_name}
    court: {descriptions: [court number, Court used], list: count}
    fault: {descriptions: [call, Rule violation], values: [net touch, double contact, foot fault, carry, rotation error, four hits]}
    division: {descriptions: [tier, League division], values: [coed B, competitive, beach doubles, women's A, social, over 40s]}
  templates:
    - "{team} took the {set_no} set {set_score}"
    - "which court is {team} v {opponent}"
    - "we need a {position} for {division} tonight"
    - "{player} got called for a {fault}"
    - "Are we on court {court} against {opponent}?"
    - "{division} standings"
    - "rotate {player} to {position}"
    - "lost the {set_no} {set_score}, ugh"
    - "what counts as a {fault} in {division}"
    - do we have to ref after our game
    - "{opponent} forfeited"
    - "the net on court {court} is sagging"
    - "add {player} to the {team} roster"
    - "can the {position} serve"
    - "{set_score} to {opponent} in the {set_no}"
    - "move {team} up to {division}"
    - "a {fault} cost us the {set_no} set"
    - "{player} is waiting at court {court}"
    - when do playoffs start
    - "where should the {position} stand on receive"
    - "score on {court} was {set_score}"
    - "is {player} paid up"
    - "the ref missed an obvious {fault}"
    - "what colour shirts are {team}"

engagement_proposal_plan:
  slots:
    partner: {descriptions: [proposing to, Person being proposed to], list: first_name}
    spot: {descriptions: [location, Where the proposal happens], list: landmark}
    stone: {descriptions: [gem, Stone in the ring], values: [diamond, sapphire, moissanite, emerald, opal, ruby, aquamarine, morganite]}
    cut: {descriptions: [shape, Cut of the stone], values: [oval, princess, pear, round brilliant, cushion, marquise, baguette]}
    metal: {descriptions: [band, Metal of the ring], values: [platinum, yellow gold, white gold, rose gold, silver, palladium]}
    ring_size: {descriptions: [size, Finger size], values: [M, "6", L and a half, "7.5", "N", "52", K, five]}
    budget: {descriptions: [spend, Money for the ring], list: large_money}
    accomplice: {descriptions: [in on it, Relative helping with the surprise], list: relative}
    cover_story: {descriptions: [excuse, Pretext used to get them there], values: [a work dinner, walking the dog, a friend's birthday, picking up a parcel, a surprise picnic, looking at a flat, taking holiday photos]}
    when: {descriptions: [time, When it will happen], list: moment}
  templates:
    - "{cut} {stone} on {metal} under {budget}"
    - "I'm asking {partner} at {spot} {when}"
    - "my {accomplice} thinks she's a size {ring_size}"
    - "the cover story is {cover_story}"
    - "Is {stone} tough enough to wear daily?"
    - "can {metal} be resized from {ring_size}"
    - "have my {accomplice} hide near {spot} with a camera"
    - "would {partner} believe {cover_story}"
    - "how busy is {spot} {when}"
    - hide these reminders from the shared calendar
    - "what does {budget} get me in {stone}"
    - "does {cut} suit small hands"
    - "help me write what to say to {partner}"
    - "insure the ring for {budget}"
    - "{metal} {cut} size {ring_size}"
    - "tell my {accomplice} to mention {cover_story}"
    - "if it rains {when} where else"
    - "is {ring_size} an average size"
    - I think they've found the box
    - "{partner} only ever wears {metal}"
    - "do I need a permit for candles at {spot}"
    - "collect the {cut} {stone} {when}"
    - "we said {cover_story} so I can't wear a suit"
    - "{partner} said yes, call my {accomplice}!"

lost_pet_search:
  slots:
    pet: {descriptions: [name, Name of the missing pet], values: [Smudge, Toby, Marmalade, Kiwi, Shadow, Peanut, Lola, Mr Boots, Tilly]}
    animal: {descriptions: [species, Kind of animal], values: [cat, dog, parrot, rabbit, tortoise, kitten, ferret, cockatiel]}
    coat: {descriptions: [colouring, Colour of the coat], values: [tabby, black and white, ginger, brindle, tortoiseshell, grey, cream, tan]}
    feature: {descriptions: [markings, Distinguishing feature], values: [a torn left ear, one white paw, a red collar with a bell, a kink in the tail, odd coloured eyes, a slight limp, a shaved patch on the side]}
    last_seen: {descriptions: [missing from, Where the pet was last seen], list: address}
    sighting_area: {descriptions: [spotted in, Area of a reported sighting], list: neighbourhood}
    missing_since: {descriptions: [since, When the pet went missing], list: past_date}
    reward: {descriptions: [offer, Reward offered], list: money}
    phone: {descriptions: [contact, Number to call], list: phone}
    temperament: {descriptions: [nature, How the pet acts with strangers], values: [timid, friendly, deaf, skittish, food motivated, elderly]}
  templates:
    - "{coat} {animal} missing from {last_seen} since {missing_since}"
    - "make a poster for {pet} with {phone}"
    - "he has {feature} and is very {temperament}"
    - "someone spotted a {coat} one in {sighting_area}"
    - "Offer {reward} for getting {pet} home."
    - "any {animal} handed in since {missing_since}"
    - "how do I tempt out a {temperament} {animal}"
    - "could she get from {last_seen} to {sighting_area}"
    - "found a {animal} with {feature}, call {phone}"
    - please check your sheds and garages
    - "post in the {sighting_area} group"
    - "is {reward} going to attract time wasters"
    - "{pet} slipped out at {last_seen}"
    - "change the number to {phone}"
    - "add that she's got {feature}"
    - "{temperament} {coat} {animal}, do not chase"
    - "nothing since {missing_since} and I'm losing hope"
    - "vets around {sighting_area}"
    - "he's home! take the notice down"
    - "{reward} reward, ring {phone}"
    - "leaflet the streets round {last_seen}"
    - "does the one in the photo have {feature}"
    - "flag {pet}'s microchip as lost {missing_since}"
    - "take the {reward} off the poster"

spelling_bee_practice:
  slots:
    speller: {descriptions: [child, Child practising], list: first_name}
    word: {descriptions: [spelling, Word to spell], values: [necessary, rhythm, onomatopoeia, separate, conscience, bouquet, February, mischievous, silhouette, queue]}
    attempt: {descriptions: [typed, What the child wrote], values: [neccessary, rythm, seperate, concience, bokay, Febuary, mischievious, becuase, freind]}
    word_list: {descriptions: [list, List being studied], values: [Week 5, Tricky Words, Year 3 Statutory, Silent Letters, Regional Finals, Words of the Champions, Homophones, Mrs Clark's List]}
    origin: {descriptions: [root language, Language a word comes from], list: language}
    clue_type: {descriptions: [ask for, Help a speller may request], values: [definition, sentence, part of speech, pronunciation, root, syllable count]}
    count: {descriptions: [how many, Number of words], list: count}
    bee: {descriptions: [contest, Level of the contest], values: [classroom, school, district, regional, state, national]}
    difficulty: {descriptions: [level, How hard the words are], values: [easy, tricky, hardest, medium, really simple, championship]}
  templates:
    - "give {speller} {count} {difficulty} words"
    - "can I have the {clue_type} for {word}"
    - "she wrote {attempt} instead of {word}"
    - "add {word} to {word_list}"
    - "Is {word} from {origin}?"
    - "{speller} made it to the {bee} bee!"
    - "{difficulty} {origin} words"
    - "is {attempt} right"
    - "{speller} got {count} wrong on {word_list}"
    - say it again slower
    - "can you ask for a {clue_type} at {bee} level"
    - "trick for remembering {word}"
    - "why does he keep putting {attempt}"
    - "print {word_list}"
    - "spelling patterns in words borrowed from {origin}"
    - "mock {bee} round, {count} words"
    - "read the {clue_type} automatically"
    - "only the {difficulty} ones from {word_list}"
    - use British spellings
    - "my answer is {attempt}"
    - "what won last year's {bee} final"
    - "{speller} always trips on {origin} endings"
    - "no {clue_type} this time"
    - "stop after {count}"

metal_detecting_finds:
  slots:
    find: {descriptions: [object, Thing dug up], values: [musket ball, buckle, thimble, hammered penny, ring pull, brooch, button, spindle whorl, horseshoe, signet ring]}
    metal: {descriptions: [material, What it is made of], values: [lead, copper alloy, silver, iron, gold, pewter, aluminium, bronze]}
    era: {descriptions: [period, Age of the find], values: [Roman, medieval, Victorian, Georgian, Saxon, Civil War, modern, Iron Age]}
    depth: {descriptions: [how deep, Depth it was found at], values: ["6 inches", "20cm", a foot, "4\"", "10 cm", spade depth, nine inches, "30 centimetres"]}
    permission: {descriptions: [field, Land being searched], values: [Long Meadow, Church Field, the old fairground, Manor Farm, north beach, Ten Acre, Mill Paddock]}
    ground: {descriptions: [soil, State of the ground], values: [ploughed, pasture, stubble, wet sand, woodland, baked hard, mineralised]}
    detector: {descriptions: [machine, Detector used], values: [Equinox 800, Deus II, Garrett Ace, Simplex, Manticore, AT Pro, Vanquish]}
    signal: {descriptions: [target ID, Number shown by the detector], list: count}
    landowner: {descriptions: [farmer, Owner of the land], list: last_name}
  templates:
    - "{era} {metal} {find} at {depth}"
    - "best {detector} settings for {ground}"
    - "what rings up as {signal} on the {detector}"
    - "ask Mr {landowner} if {permission} is free"
    - "Do I have to report a {metal} {find}?"
    - "map all {era} finds on {permission}"
    - "solid {signal} and it was another {find}"
    - "will the {detector} reach {depth}"
    - "{permission} is {ground} now"
    - nothing but junk today
    - "how do I clean {metal} safely"
    - "send Mrs {landowner} a photo of the {find}"
    - "could this be {era}"
    - "faint signal at {depth} in {ground}"
    - "{metal} usually reads about {signal}?"
    - "finds agreement for {landowner}"
    - "my {detector} chatters on {ground}"
    - "pin this {find} in {permission}"
    - when's the next club rally
    - "dug {depth} for a {signal}"
    - "old maps of {permission}"
    - "the {landowner} family say there was a {era} road here"
    - "weigh and bag the {find}"
    - I lost my pinpointer

toddler_weaning_foods:
  slots:
    baby: {descriptions: [child, Name of the baby], list: first_name}
    food: {descriptions: [first food, Food being tried], values: [avocado, sweet potato, banana, scrambled egg, broccoli, yoghurt, mango, toast, lentils, salmon]}
    texture: {descriptions: [served as, How the food is prepared], values: [pureed, mashed, steamed, grated, in strips, minced, finely chopped]}
    months: {descriptions: [age, Age in months], values: ["6", seven, "8", nine, "10", twelve, "5", eighteen]}
    reaction: {descriptions: [response, How the baby took it], values: [loved, spat out, refused, gobbled up, gagged on, played with, threw]}
    allergen: {descriptions: [trigger, Common allergen], values: [peanut, dairy, wheat, sesame, soy, shellfish, cashew]}
    sign: {descriptions: [symptom, Sign noticed after eating], values: [a rash, red cheeks, vomiting, a runny nappy, hives, constipation, wind]}
    meal: {descriptions: [sitting, Meal of the day], values: [breakfast, lunch, tea, dinner, snack time]}
    tried_on: {descriptions: [date, Day it was tried], list: past_date}
  templates:
    - "{baby} {reaction} the {food} at {meal}"
    - "can a {months} month old have {food} {texture}"
    - "introduced {allergen} {tried_on}"
    - "noticed {sign} after {allergen}, who should I call"
    - "{meal} ideas for {months} months"
    - "Does {food} freeze once it's {texture}?"
    - "list everything she {reaction}"
    - "what did {baby} have {tried_on}"
    - "{allergen} free {meal} recipes"
    - it all ends up on the floor
    - "could {food} cause {sign}"
    - "he'll only eat things {texture}"
    - "{food} {texture} {tried_on}"
    - "when did {baby} last have {allergen}"
    - "is water ok at {months} months"
    - "log {sign} for {tried_on}"
    - "she {reaction} it again"
    - "tell nursery {baby} has tried {food}"
    - which bib catches the most
    - "no {sign} this time"
    - "{months} months and still wants everything {texture}"
    - "skipped {meal}, teething I think"
    - "{baby} {reaction} his {meal}"
    - how many new tastes so far

skatepark_trick_log:
  slots:
    trick: {descriptions: [move, Trick being learned], values: [kickflip, ollie, heelflip, boardslide, pop shove-it, "50-50", tre flip, rock to fakie, manual, nosegrind]}
    stance: {descriptions: [footing, Stance the trick is done in], values: [switch, fakie, nollie, regular, goofy]}
    rotation: {descriptions: [direction, Direction of the spin], values: [frontside, backside, FS, BS]}
    obstacle: {descriptions: [feature, Obstacle skated], values: [mini ramp, flat rail, five stair, ledge, bowl, quarter pipe, kerb, pyramid]}
    park: {descriptions: [spot, Where the user skates], values: [Southbank, Venice Beach, Burnside, MACBA, Bay 66, the Level, Stoner Plaza, Rom]}
    tries: {descriptions: [attempts, Number of attempts], list: count}
    deck_width: {descriptions: [board size, Width of the deck], values: ["8.25", "8 inch", "7.75", "8.5\"", nine inch, "8.125"]}
    hardware: {descriptions: [part, Part of the board], values: [bearings, trucks, wheels, grip tape, bushings, kingpin]}
    friend: {descriptions: [with, Skating friend], list: first_name}
  templates:
    - "landed {stance} {rotation} {trick} after {tries} tries"
    - "does {park} have a {obstacle}"
    - "{trick} on the {obstacle}, tips?"
    - "what {hardware} fit a {deck_width} deck"
    - "Ask {friend} to film at {park}."
    - "is {rotation} easier to learn first"
    - "{friend} did it {stance} first go"
    - "is {deck_width} too wide for {trick}"
    - "my {hardware} got soaked"
    - I just can't commit
    - "tricks I have {stance}"
    - "slammed {tries} times on the {obstacle}"
    - "is {park} dry yet"
    - "{rotation} {trick} slow motion"
    - "snapped my {deck_width} at {park}"
    - "game of skate with {friend}"
    - "when did I change my {hardware}"
    - "goal is {tries} in a row"
    - what should I learn next
    - "first {rotation} turn in the {obstacle}"
    - "sell {friend} my old {hardware}"
    - "{stance} {trick} feels impossible"
    - "going up to {deck_width}"
    - "{tries} clean ones today"

family_memorial_page:
  slots:
    loved_one: {descriptions: [remembering, Person who has died], list: person}
    relation: {descriptions: [was my, How they were related], list: relative}
    service_date: {descriptions: [date, Day of the memorial], list: date}
    venue: {descriptions: [gathering at, Where people gather], list: venue}
    reading: {descriptions: [poem, Poem or reading], values: [Do Not Stand at My Grave and Weep, Psalm 23, Remember, Funeral Blues, Crossing the Bar, The Dash, Death Is Nothing at All, Afterglow]}
    music: {descriptions: [song, Music played], values: [Nimrod, My Way, Over the Rainbow, Danny Boy, What a Wonderful World, The Lark Ascending, Time to Say Goodbye]}
    flower: {descriptions: [flowers, Flowers chosen], values: [lilies, white roses, sweet peas, sunflowers, freesias, forget-me-nots, daffodils]}
    memory: {descriptions: [story, Memory to share], values: [teaching me to ride a bike, her terrible puns, Sunday roasts at the cottage, singing in the car, his prize tomatoes, always being first on the dance floor]}
    tribute_kind: {descriptions: [post, Kind of tribute], values: [eulogy, photo, candle, video, obituary, guestbook message]}
  templates:
    - "create a page for my {relation}, {loved_one}"
    - "we're gathering at {venue} on {service_date}"
    - "I'd like to read {reading} and then play {music}"
    - "help me write a {tribute_kind} about {memory}"
    - "She loved {flower}, can we have those?"
    - "add a {tribute_kind} for {loved_one}"
    - "is {reading} right for a {relation}"
    - "deliver {flower} to {venue}"
    - "slideshow set to {music}"
    - I don't know where to begin
    - "mention {memory} somewhere"
    - "let people know it's {service_date}"
    - "who left the {tribute_kind} yesterday"
    - "can {venue} play {music}"
    - "donations instead of {flower}"
    - "what I miss about my {relation} is {memory}"
    - "print {reading} on the back"
    - "a bench in memory of {loved_one}"
    - make the page family only
    - "the {tribute_kind} must be ready by {service_date}"
    - "{music} was my {relation}'s favourite"
    - "plant {flower} for {loved_one} on {service_date}"
    - "something lighter than {reading}"
    - "a toast at {venue} about {memory}"

surf_session_journal:
  slots:
    break: {descriptions: [spot, Surf spot], values: [Fistral, Trestles, Bells Beach, Croyde, Uluwatu, Rockaway, Thurso East, Ocean Beach, Hossegor]}
    wave_height: {descriptions: [size, Height of the waves], values: ["3ft", waist high, overhead, "1.5m", knee high, "4-6 foot", double overhead]}
    tide: {descriptions: [water level, State of the tide], values: [low, high, mid, pushing, dropping, slack]}
    wind: {descriptions: [breeze, Wind direction], values: [offshore, onshore, cross shore, glassy, northerly, southwesterly]}
    board: {descriptions: [craft, Board ridden], values: [longboard, fish, foamie, shortboard, mid length, mini mal, bodyboard]}
    waves: {descriptions: [caught, Number of waves caught], list: count}
    manoeuvre: {descriptions: [move, Move worked on], values: [cutback, pop up, bottom turn, duck dive, cross step, floater, barrel]}
    session_length: {descriptions: [time in, Time in the water], list: duration}
    crowd: {descriptions: [busyness, How busy it was], values: [empty, packed, mellow, rammed, quiet, hectic]}
  templates:
    - "{break} {wave_height} {wind} {crowd}"
    - "caught {waves} in {session_length} on the {board}"
    - "does {break} work on a {tide} tide"
    - "which board for {wave_height} and {wind}"
    - "Finally made a {manoeuvre}!"
    - "my best sessions at {tide} tide"
    - "it was so {crowd} I only got {waves}"
    - "can you {manoeuvre} on a {board}"
    - "wake me if {break} is {wind}"
    - arms like noodles
    - "is {wave_height} too big for me"
    - "paddled for {session_length} and never got out back"
    - "dinged the {board} at {break}"
    - "somewhere {crowd} for {tide} water"
    - "drills on land for my {manoeuvre}"
    - "log {session_length}, {waves} waves"
    - "went {wind} after {session_length}"
    - "is {break} always {crowd}"
    - somebody dropped in on me
    - "{tide} tide {wave_height}, fun"
    - "hours on my {board} this year"
    - "blew every {manoeuvre} today"
    - "goal of {waves} a session"
    - my wetsuit is still wet

study_group_finder:
  slots:
    module: {descriptions: [course, Course being studied], values: [Linear Algebra, Intro to Psychology, Contract Law, CHEM 201, Macroeconomics, Data Structures, Human Anatomy, Modern European History]}
    study_spot: {descriptions: [place, Where to meet], values: [main library, student union, room B12, science cafe, law building, common room, learning hub]}
    slot: {descriptions: [when, When to meet], list: moment}
    group_size: {descriptions: [people, Number of people], list: count}
    goal: {descriptions: [purpose, What the session is for], values: [going over past papers, finishing the problem set, rehearsing our presentation, swapping lecture notes, cramming for the midterm, proofreading each other's essays]}
    noise: {descriptions: [atmosphere, How quiet it should be], values: [silent, chatty, quiet, relaxed, focused]}
    classmate: {descriptions: [student, Fellow student], list: first_name}
    year_of_study: {descriptions: [year, Year of the students], values: [freshman, second year, final year, postgrad, sophomore, mature]}
    material: {descriptions: [resource, Shared material], values: [slides, formula sheet, textbook, mock exam, mind map, lecture recording]}
  templates:
    - "anyone doing {module} free {slot}"
    - "{noise} table for {group_size} in the {study_spot}"
    - "we're {goal} at the {study_spot}"
    - "has {classmate} uploaded the {material}"
    - "Looking for {year_of_study} students taking {module}."
    - "cap it at {group_size}"
    - "invite {classmate}, we'll be {goal}"
    - "is the {study_spot} open {slot}"
    - "{module} {material} anybody?"
    - we never get any work done
    - "I prefer {noise} groups"
    - "can a {year_of_study} student join"
    - "{goal} {slot}, who's in"
    - "{classmate} can't do {slot}"
    - "only {group_size} turned up"
    - "I left my {material} in the {study_spot}"
    - "start a {noise} {year_of_study} group"
    - "is {classmate} any good at {module}"
    - mute this chat until exams
    - "split the {material} between {group_size} of us"
    - "need help {goal}"
    - "somewhere more {noise} please"
    - "{year_of_study} mentors for {module}"
    - "leave the {module} group"

wine_tasting_circle:
  slots:
    wine: {descriptions: [bottle, Wine tasted], values: [Chablis, Rioja Reserva, Barolo, Sancerre, Châteauneuf-du-Pape, Vinho Verde, Chianti Classico, Tokaji, Crémant de Loire]}
    grape: {descriptions: [variety, Grape variety], values: [pinot noir, riesling, malbec, chenin blanc, syrah, tempranillo, albariño, gamay]}
    vintage: {descriptions: [year, Year of the harvest], list: year}
    country: {descriptions: [origin, Country it is from], list: country}
    aroma: {descriptions: [note, Smell or taste noticed], values: [blackcurrant, wet stone, vanilla, cut grass, leather, honey, petrol, pencil shavings, stewed plums]}
    body: {descriptions: [character, Overall character], values: [crisp, full bodied, tannic, oaky, off dry, silky, thin, jammy]}
    score: {descriptions: [rating, Marks given], values: ["88", seven, "92", "4", "16.5", nine, "3.5", "95"]}
    taster: {descriptions: [member, Member of the circle], list: first_name}
    price: {descriptions: [cost, Price of the bottle], list: money}
    glass_no: {descriptions: [sample, Position in the line up], list: ordinal}
  templates:
    - "{vintage} {wine}, {body}, {score}"
    - "I think the {glass_no} glass is {grape} from {country}"
    - "getting loads of {aroma}"
    - "{taster} brought a {wine} for {price}"
    - "Is {aroma} typical of {grape}?"
    - "{taster} gave the {glass_no} one {score}"
    - "next theme: {country} under {price}"
    - "which {body} ones did I like"
    - "was {vintage} good in {country}"
    - reveal the labels
    - "cheese to go with {wine}"
    - "no way that costs {price}"
    - "the {glass_no} is {body} with a hint of {aroma}"
    - "{taster} guessed {vintage} {grape}"
    - "everything we rated above {score}"
    - "is {wine} made from {grape}"
    - what order do we pour in
    - "my {vintage} bottle smells of {aroma}, is it off"
    - "too {body} for {taster}"
    - hide the scores until everyone's done
    - "average for the {glass_no} sample"
    - "{country} {grape} blind flight"
    - "{score} points and only {price}"
    - "save {wine} to my favourites"

garden_fence_build:
  slots:
    structure: {descriptions: [project, Thing being built], values: [fence, deck, pergola, raised bed, shed base, gate, trellis, log store]}
    run_length: {descriptions: [length, Total length], list: length}
    height: {descriptions: [tall, Height of the structure], values: ["6ft", "1.8m", four foot, "90cm", "2 metres", "3 feet", waist height]}
    timber: {descriptions: [material, Material used], values: [pressure treated pine, cedar, composite, larch, oak sleepers, feather edge, bamboo]}
    footing: {descriptions: [set in, How posts are fixed], values: [postcrete, gravel, metal spikes, concrete pads, ground screws, bolt down shoes]}
    posts: {descriptions: [uprights, Number of posts], list: count}
    ground: {descriptions: [soil, Ground it stands on], values: [clay, sandy, sloping, rocky, waterlogged, paved]}
    stain: {descriptions: [colour, Colour of the stain], list: colour}
    boundary: {descriptions: [side, Which edge of the garden], values: [back, left hand, front, north, roadside, right hand]}
  templates:
    - "materials for {run_length} of {height} {structure}"
    - "will {footing} hold in {ground} ground"
    - "{timber} {structure} cost"
    - "are {posts} posts enough for {run_length}"
    - "Do I need permission for {height} along the {boundary} edge?"
    - "can I stain {timber} {stain}"
    - "the {boundary} {structure} blew down"
    - "how much {footing} for {posts} holes"
    - "building a {structure} on {ground} land"
    - I hit a root
    - "how deep do posts go for {height}"
    - "who owns the {boundary} boundary"
    - "tins of {stain} for {run_length}"
    - "how long does {timber} last in {footing}"
    - "{posts} of them have rotted at the base"
    - "next door hate the {stain}"
    - "the {boundary} side is {run_length} and {ground}"
    - "which screws for {timber}"
    - how do I get it square
    - "can one person put up a {height} {structure}"
    - "{footing} or something cheaper"
    - "mark out {posts} evenly"
    - "paint the {structure} {stain}"
    - "drainage for a {ground} corner"

karaoke_night_queue:
  slots:
    singer: {descriptions: [who, Person singing], list: first_name}
    duet_partner: {descriptions: [with, Second singer], list: first_name}
    song: {descriptions: [track, Song to sing], values: [Don't Stop Believin', Valerie, Total Eclipse of the Heart, Islands in the Stream, Dancing Queen, Sweet Caroline, Shallow, I Will Survive, Livin' on a Prayer]}
    artist: {descriptions: [by, Original performer], list: band}
    key_shift: {descriptions: [pitch, Number of semitones], values: [one, "2", three, "1", two, "4"]}
    shift_direction: {descriptions: [up or down, Direction of the key change], values: [up, down, higher, lower]}
    queue_position: {descriptions: [place, Place in the queue], values: [next, last, first, at the end, after this one, at the top]}
    decade: {descriptions: [era, Decade of the music], values: [eighties, "90s", sixties, noughties, "70s", "2010s"]}
    song_kind: {descriptions: [type, Kind of song], values: [power ballad, duet, rap, show tune, singalong, country, disco]}
  templates:
    - "put {singer} down for {song} {queue_position}"
    - "{singer} and {duet_partner} want a {song_kind}"
    - "take it {shift_direction} {key_shift} semitones"
    - "{decade} {song_kind} ideas"
    - "Have you got {song} by {artist}?"
    - "{singer} has bottled it, move her {queue_position}"
    - "anything by {artist} for a low voice"
    - "give the second mic to {duet_partner}"
    - "{song} {key_shift} {shift_direction}"
    - the words are out of sync
    - "no more {artist} tonight please"
    - "who's on {queue_position}"
    - "random {decade} one for {singer}"
    - "which lines does {duet_partner} take in {song}"
    - "I need it a bit {shift_direction}"
    - "has anyone done {song} yet"
    - "finish with a big {song_kind}"
    - "shift by {key_shift} and restart"
    - less echo
    - "{artist} {song_kind} {queue_position}"
    - "add {duet_partner} to my turn"
    - "it's {decade} hour"
    - "{key_shift} steps {shift_direction} was too much"
    - "top scorer on {decade} songs"

triathlon_race_day:
  slots:
    leg: {descriptions: [discipline, Part of the race], values: [swim, bike, run, T1, T2, first transition]}
    race_distance: {descriptions: [format, Length of the race], values: [sprint, Olympic, half Ironman, "70.3", super sprint, full distance]}
    event: {descriptions: [race, Name of the race], values: [Ironman Wales, Escape from Alcatraz, Challenge Roth, Blenheim Palace, Outlaw Half, Noosa, Wildflower, Windsor Tri]}
    split: {descriptions: [time, Time for a leg], values: ["28:40", "1:12", "2:55:10", "24 minutes", "3:05", "52:18", ninety seconds, "1h 48"]}
    goal_time: {descriptions: [target, Overall time aimed for], values: ["2:30", six hours, "1:15", "5:45", twelve hours, "2:59", "80 minutes"]}
    fuel: {descriptions: [nutrition, Food or drink taken], values: [gels, salt tablets, flapjack, electrolyte drink, bananas, chews, flat cola]}
    interval: {descriptions: [every, Time between feeds], list: duration}
    kit: {descriptions: [gear, Piece of equipment], values: [wetsuit, race belt, aero helmet, elastic laces, timing chip, spare tube, tri suit]}
    wave: {descriptions: [start group, Starting wave], list: ordinal}
  templates:
    - "{leg} {split} at {event}"
    - "pacing for a {goal_time} {race_distance}"
    - "take {fuel} every {interval} on the {leg}"
    - "is a {kit} compulsory at {event}"
    - "What time does the {wave} wave go?"
    - "if my {leg} is {split} can I still make {goal_time}"
    - "do I need {fuel} for a {race_distance}"
    - "I fumbled my {kit} and lost {split}"
    - "{event} {leg} cutoff"
    - I panic in open water
    - "move me to the {wave} wave"
    - "buzz my watch every {interval}"
    - "{race_distance} packing list"
    - "{fuel} upset my stomach last time"
    - "where does {goal_time} place at {event}"
    - "I'm in the {wave} wave, when do I put on my {kit}"
    - "is {split} decent for a {race_distance} {leg}"
    - "how many {fuel} if I have one every {interval}"
    - I couldn't find my rack
    - "hire a {kit}"
    - "tell my family I'm off in the {wave} group aiming for {goal_time}"
    - "brick session lasting {interval}"
    - "step up to {race_distance} next year"
    - "practise {leg} with the {kit}"

pta_school_fair:
  slots:
    stall: {descriptions: [booth, Stall at the fair], values: [tombola, hook a duck, cake stand, face painting, second hand uniform, lucky dip, barbecue, coconut shy, raffle]}
    volunteer: {descriptions: [parent, Parent helping], list: person}
    shift_start: {descriptions: [from, Start of the shift], list: time}
    shift_end: {descriptions: [until, End of the shift], list: time}
    class_name: {descriptions: [class, Class running a stall], values: [Year 2, Oak class, Room 14, Reception, fifth grade, "3B", Robins]}
    float: {descriptions: [change, Starting cash], list: money}
    takings: {descriptions: [raised, Money taken], list: money}
    donation: {descriptions: [item, Things families are asked to bring], values: [bottles, soft toys, jam jars, books, chocolates, plants, board games, cupcakes]}
    pitch: {descriptions: [location, Where the stall stands], values: [playground, main hall, field, canteen, front gate, gym]}
  templates:
    - "{volunteer} on {stall} {shift_start} to {shift_end}"
    - "{class_name} are collecting {donation}"
    - "the {stall} took {takings}"
    - "give each table a {float} float"
    - "Can we move the {stall} into the {pitch} if it's wet?"
    - "I can help from {shift_start} but must leave by {shift_end}"
    - "drop {donation} at the {pitch}"
    - "which stall has {class_name} got"
    - "started with {float} and raised {takings}"
    - we're desperate for helpers
    - "nobody's covering the {pitch} after {shift_start}"
    - "{volunteer} has the {float} in change"
    - "too many {donation}, not enough prizes"
    - "{class_name} made {takings}, well done them"
    - "can {volunteer} stay on till {shift_end}"
    - "is there power in the {pitch}"
    - "{stall} closes {shift_end}"
    - "ask {class_name} parents to come at {shift_start}"
    - do we need a licence
    - "bank {takings} tomorrow"
    - "is {float} enough change for the {stall}"
    - "what do we do with leftover {donation}"
    - "thank {volunteer} in the newsletter"
    - "risk assessment for the {stall}"

bonsai_tree_records:
  slots:
    species: {descriptions: [tree, Kind of tree], values: [juniper, Japanese maple, Chinese elm, ficus, black pine, azalea, larch, hawthorn, jade]}
    style: {descriptions: [form, Shape it is trained in], values: [cascade, informal upright, windswept, broom, literati, forest, root over rock, slanting]}
    work: {descriptions: [task, Work done on the tree], values: [wire, repot, defoliate, pinch, air layer, root prune, fertilise, graft]}
    part: {descriptions: [where, Part of the tree], values: [apex, trunk, first branch, nebari, canopy, deadwood, back branch]}
    tree_age: {descriptions: [age, Age of the tree], list: age}
    soil: {descriptions: [mix, Soil component], values: [akadama, pumice, lava rock, kanuma, pine bark, grit]}
    soil_share: {descriptions: [proportion, Share of the mix], list: percent}
    pot: {descriptions: [container, Kind of pot], values: [unglazed oval, blue rectangle, training box, drum, slab, pond basket]}
    month: {descriptions: [when, Month of the year], list: month}
  templates:
    - "can I {work} a {species} in {month}"
    - "is {soil_share} {soil} right for {species}"
    - "{style} {species} examples"
    - "the {part} is dying back"
    - "Would a {style} look good in the {pot}?"
    - "bought a {species}, seller says {tree_age}"
    - "how do I thicken the {part}"
    - "remind me to {work} in {month}"
    - "moved it to the {pot} with pure {soil}"
    - does it have to live outside
    - "wire is biting into the {part}"
    - "at {tree_age} is it too late to make it a {style}"
    - "cheaper stand in for {soil}"
    - "I took off {soil_share} of the roots"
    - "photos from last {month}"
    - "should I {work} the {part} first"
    - "the {pot} cracked in the frost"
    - "it's {tree_age} and still a stick"
    - all the leaves fell off
    - "up the {soil} to {soil_share}"
    - "show it as a {style} in {month}"
    - "{species}, {tree_age}, {pot}"
    - "never {work} more than {soil_share}?"
    - who'll water them while I'm away

poker_home_game:
  slots:
    player: {descriptions: [who, Person at the table], list: first_name}
    payee: {descriptions: [owed, Person who is owed money], list: first_name}
    buy_in: {descriptions: [stake, Money paid to join], list: money}
    cash_out: {descriptions: [left with, Money taken at the end], list: money}
    variant: {descriptions: [game, Kind of poker], values: [hold'em, Omaha, seven card stud, five card draw, pineapple, razz, dealer's choice]}
    blinds: {descriptions: [level, Size of the blinds], values: ["25/50", "100/200", "1/2", "5 and 10", "500/1000", fifty a hundred]}
    level_length: {descriptions: [timer, Time between blind increases], list: duration}
    hand: {descriptions: [holding, Poker hand], values: [flush, full house, two pair, straight, pocket aces, trips, quads, ace high]}
    chip_colour: {descriptions: [chips, Colour of the chips], list: colour}
    finish: {descriptions: [place, Finishing place], list: ordinal}
  templates:
    - "{player} in for {buy_in}"
    - "{player} cashed out {cash_out}"
    - "start at {blinds} and go up every {level_length}"
    - "how much does {player} owe {payee}"
    - "Does a {hand} win often in {variant}?"
    - "what are the {chip_colour} chips worth"
    - "{player} busted {finish} with {hand}"
    - "bought in for {buy_in}, left with {cash_out}"
    - "{variant} tonight, {buy_in} each"
    - "pause the clock, pizza's here"
    - "take the {chip_colour} ones off at {blinds}"
    - "what does {finish} place pay"
    - "send {payee} the {cash_out} she won"
    - "explain {variant} to a newbie"
    - "make levels {level_length}"
    - "we both have a {hand}, who takes it"
    - "remind everyone to pay {payee}"
    - "how many {chip_colour} per stack for {buy_in}"
    - whose deal is it
    - "no rebuys after {blinds}"
    - "{finish} gets {cash_out}"
    - "switch to {variant} for {level_length}"
    - "settle up with {payee} for coming {finish}"
    - "we're at {blinds} and short of {chip_colour} chips"

homeschool_lesson_record:
  slots:
    child: {descriptions: [learner, Child being taught], list: first_name}
    subject: {descriptions: [area, Subject covered], values: [maths, phonics, nature study, history, handwriting, science, music, Latin, geography]}
    curriculum: {descriptions: [programme, Curriculum followed], values: [Saxon, Singapore Math, Story of the World, All About Reading, Oak Meadow, Khan Academy, Beast Academy, Jolly Phonics]}
    lesson_no: {descriptions: [lesson, Lesson number], list: count}
    approach: {descriptions: [philosophy, Educational approach], values: [Montessori, Charlotte Mason, classical, unschooling, Waldorf, project based]}
    activity: {descriptions: [what we did, Hands-on activity], values: [baking bread, pond dipping, building a volcano, writing to a pen pal, measuring the garden, making a timeline, visiting the fire station]}
    time_spent: {descriptions: [hours, Time spent], list: duration}
    region: {descriptions: [state, State whose rules apply], list: region}
    evidence: {descriptions: [record, Record kept], values: [portfolio, attendance log, transcript, work sample, annual assessment, reading list]}
  templates:
    - "{child} finished {curriculum} lesson {lesson_no}"
    - "count {activity} as {time_spent} of {subject}"
    - "does {region} require a {evidence}"
    - "{approach} {subject} ideas"
    - "{child} cries over {curriculum}, what else is there?"
    - "add photos of {activity} to the {evidence}"
    - "is {time_spent} a day enough in {region}"
    - "repeat lesson {lesson_no} tomorrow"
    - "is {curriculum} very {approach}"
    - we're taking a week off
    - "total {subject} for {child}"
    - "{approach} co-ops in {region}"
    - "spent {time_spent} {activity}"
    - "print {child}'s {evidence}"
    - "can we skip ahead to {lesson_no}"
    - "what do I need for {activity}"
    - "we're moving to {region}, who do I notify"
    - "{subject} {lesson_no} done"
    - am I doing enough
    - "sell our used {curriculum} books"
    - "how do you keep a {evidence} with {approach}"
    - "schedule {time_spent} {subject} each morning"
    - "teach both kids {subject} together"
    - "is {child} on track"

kayak_paddle_trips:
  slots:
    craft: {descriptions: [boat, Kind of boat], values: [sea kayak, canoe, paddleboard, inflatable, sit on top, packraft, creek boat]}
    river: {descriptions: [water, Water being paddled], values: [the Dart, Lake Tahoe, the Wye, Puget Sound, the Ocoee, Loch Ness, the Ardèche, Boundary Waters]}
    put_in: {descriptions: [launch, Where the trip starts], values: [Mill Bridge, the boat ramp, Glasbury, Sandy Cove, Newbridge, the town slipway, Ferry Landing]}
    take_out: {descriptions: [finish, Where the trip ends], values: [Holne Weir, the campsite, Symonds Yat, Otter Point, the marina, Lock 12, Pebble Bay]}
    rapid_class: {descriptions: [grade, Difficulty of the water], values: [class II, grade 3, flatwater, class IV, grade one, moving water]}
    level: {descriptions: [flow, Water level], values: [low, in spate, medium, scrapey, bank full, rising]}
    distance: {descriptions: [length, Distance paddled], list: distance}
    skill: {descriptions: [technique, Paddling skill], values: [rolling, ferry gliding, self rescue, bracing, edging, J stroke]}
    paddler: {descriptions: [buddy, Person paddling along], list: first_name}
  templates:
    - "{put_in} to {take_out}, how long by {craft}"
    - "is {river} {level} today"
    - "paddled {distance} on {river} with {paddler}"
    - "can a {craft} handle {rapid_class}"
    - "Leave {paddler}'s car at {take_out}."
    - "pool sessions for {skill}"
    - "is there parking to launch at {put_in}"
    - "does it become {rapid_class} when it's {level}"
    - "{rapid_class} trips about {distance}"
    - I swam twice
    - "launching from {put_in}, expect us off at {take_out}"
    - "{skill} in a {craft}"
    - "do I need a permit for {river}"
    - "{paddler} isn't ready for {rapid_class}"
    - "too {level} to get out at {take_out}"
    - "is {distance} a lot for a first go on a {craft}"
    - "meet {paddler} at the start, {put_in}"
    - "any portages on {river}"
    - what should I wear
    - "nailed {skill} at last"
    - "tree down {distance} below the launch"
    - "it was {level} and perfect for {skill}"
    - "patch a hole in my {craft}"
    - "bus back from {take_out} to {put_in}"

baby_shower_planner:
  slots:
    parent: {descriptions: [expecting, Parent to be], list: first_name}
    theme: {descriptions: [style, Theme of the shower], values: [woodland, teddy bear picnic, twinkle little star, safari, Winnie the Pooh, rainbow, afternoon tea, nautical]}
    colour: {descriptions: [palette, Colour scheme], list: colour}
    game: {descriptions: [activity, Shower game], values: [guess the baby photo, nappy relay, name that tune, baby bingo, measure the bump, decorate a bib]}
    gift: {descriptions: [present, Present for the baby], values: [muslins, baby monitor, sleepsuits, play mat, board books, sling, night light, changing bag]}
    clothing_size: {descriptions: [size, Size of baby clothes], values: [newborn, "0-3 months", "3-6m", six to nine months, preemie, "12 months"]}
    cohost: {descriptions: [helper, Relative co-hosting], list: relative}
    date: {descriptions: [when, Day of the shower], list: date}
    guests: {descriptions: [headcount, Number of guests], list: count}
  templates:
    - "{theme} shower for {parent} on {date}"
    - "{colour} balloons and plates for {guests}"
    - "how do you play {game}"
    - "has anyone bought {gift} in {clothing_size}"
    - "My {cohost} is running {game}."
    - "{parent} would rather not do {game}"
    - "{colour} {theme} cake ideas"
    - "she's drowning in {clothing_size} stuff"
    - "can my {cohost} fit {guests} in her lounge"
    - remember it's a surprise
    - "let's club together for the {gift}"
    - "is {date} too near the birth"
    - "print {guests} cards for {game}"
    - "{parent} has gone off {colour}"
    - "exchange these for {clothing_size}"
    - "{theme} invitation wording"
    - "send my {cohost} the list before {date}"
    - "who gave the {gift}, I lost the tag"
    - alcohol free punch recipe
    - "favours for {guests}, {theme} style"
    - "{colour} {gift} {clothing_size}"
    - "baby came early so cancel {date}"
    - "does {parent} still need the {gift}"
    - "my {cohost} wants to invite more people"

gratitude_prayer_journal:
  slots:
    entry_kind: {descriptions: [type, Kind of entry], values: [prayer, thanksgiving, confession, reflection, intention, blessing]}
    concern: {descriptions: [about, What the entry is about], values: [the job interview, a safe journey home, peace in the family, the test results, patience with the kids, finding somewhere to live, strength to forgive, a good harvest]}
    person: {descriptions: [for, Person prayed for], list: first_name}
    relation: {descriptions: [who they are, How the person is related], list: relative}
    status: {descriptions: [state, State of a request], values: [answered, ongoing, urgent, archived, private]}
    devotion: {descriptions: [practice, Devotional practice], values: [rosary, examen, morning office, novena, lectio divina, compline, fasting]}
    time: {descriptions: [reminder, Time of the reminder], list: time}
    frequency: {descriptions: [repeat, How often], list: frequency}
    circle: {descriptions: [share with, Group it is shared with], list: nickname}
    period: {descriptions: [range, Time span to review], list: period}
  templates:
    - "new {entry_kind} for my {relation} {person}"
    - "mark {concern} as {status}"
    - "{devotion} {frequency} at {time}"
    - "share the one about {concern} with {circle}"
    - "What was {status} {period}?"
    - "remind me of {person} {frequency}"
    - "write a short {entry_kind} about {concern}"
    - "how often did I keep up {devotion} {period}"
    - "ask {circle} to remember my {relation}"
    - I don't have the words today
    - "tell {person} I'm thinking of her"
    - "move {devotion} to {time}"
    - "keep anything about my {relation} {status}"
    - "read back each {entry_kind} from {period}"
    - "is there anything {status} from {circle}"
    - "my {relation} is worried about {concern}"
    - "guide me through {devotion}"
    - "no alerts after {time}"
    - show me this day last year
    - "send {circle} a {entry_kind} {frequency}"
    - "update on {person}: good news"
    - "prompt me {frequency} around {time}"
    - "everyone I added {period}"
    - "take {person} off the list"

robotics_club_competition:
  slots:
    robot: {descriptions: [bot, Name of the robot], values: [Sparky, Sir Bolts-a-Lot, Wall-F, Crusher, Mk III, Gearhead, Tin Lizzie, Rusty]}
    team_number: {descriptions: [team, Team's number], values: ["4412", "118", "20571", "9034", "731", "16620", "5805"]}
    subsystem: {descriptions: [mechanism, Part of the robot], values: [intake, drivetrain, arm, claw, lift, shooter, turret, chassis]}
    sensor: {descriptions: [input, Sensor used], values: [gyro, colour sensor, encoder, ultrasonic, limit switch, camera]}
    phase: {descriptions: [period, Phase of the match], values: [autonomous, driver control, endgame, inspection, skills run]}
    points: {descriptions: [score, Points scored], list: count}
    match: {descriptions: [round, Which match], list: ordinal}
    student: {descriptions: [member, Club member], list: first_name}
    award: {descriptions: [prize, Award at the event], values: [Inspire, Design, Rookie All Star, Judges' Choice, Innovate, Core Values, Excellence]}
  templates:
    - "{robot} scored {points} in {phase}"
    - "the {subsystem} jammed in our {match} match"
    - "scout team {team_number}"
    - "{student} is rewiring the {sensor}"
    - "What do judges want for the {award} award?"
    - "are we allied with {team_number} in the {match}"
    - "the {sensor} drifts during {phase}"
    - "notebook entry: {student} rebuilt the {subsystem}"
    - "{team_number} won {award}"
    - are the batteries charged
    - "can {student} drive in the {match} round"
    - "is {robot} overweight with the new {subsystem}"
    - "{team_number} averages {points}"
    - "mount the {sensor} on the {subsystem}"
    - "how long is {phase}"
    - "{robot} got nominated for {award}!"
    - "we lost the {match} by {points}"
    - "who has a spare {sensor}"
    - where's our pit
    - "penalty of {points} in {phase}, why"
    - "{student} will present for {award}"
    - "pack up {robot}"
    - "make the {subsystem} faster"
    - alliance pick list

hair_dye_at_home:
  slots:
    natural_colour: {descriptions: [current, Hair colour now], values: [dark brown, mousy, grey, blonde, black, auburn, salt and pepper]}
    target_colour: {descriptions: [want, Hair colour wanted], values: [copper, platinum, pastel pink, chestnut, burgundy, ash blonde, teal, jet black]}
    dye_type: {descriptions: [product, Kind of dye], values: [permanent, semi permanent, henna, toner, bleach, gloss, wash out]}
    hair_type: {descriptions: [texture, Type of hair], values: [curly, fine, thick, coily, damaged, oily, wavy]}
    section: {descriptions: [where, Part of the hair], values: [roots, ends, fringe, underneath, all over, front pieces]}
    develop_time: {descriptions: [leave on, Time the dye stays on], list: duration}
    problem: {descriptions: [result, What went wrong], values: [brassy, patchy, too dark, greenish, faded, stripy, straw like]}
    brand: {descriptions: [make, Brand of dye], values: [Garnier, Manic Panic, Wella, L'Oréal, Clairol, Arctic Fox, Schwarzkopf, Crazy Color]}
    dyed_on: {descriptions: [last done, When it was last dyed], list: past_date}
  templates:
    - "can I go from {natural_colour} to {target_colour} with {dye_type}"
    - "my {section} came out {problem}"
    - "{brand} {target_colour} on {natural_colour} hair"
    - "timer for {develop_time}, {section} first"
    - "Is {dye_type} ok on {hair_type} hair?"
    - "used {brand} {dyed_on} and it's already {problem}"
    - "how many boxes for long {hair_type} hair"
    - "I left the {dye_type} on for {develop_time}"
    - "{natural_colour} is showing through at the {section}"
    - it's all over the towels
    - "would {target_colour} suit me"
    - "patch test done {dyed_on}"
    - "shampoo to fix {problem} colour"
    - "is {develop_time} too long for {hair_type} hair"
    - "{brand} {dye_type} mixing ratio"
    - "just the {section} in {target_colour}"
    - "I coloured it {dyed_on}, too soon to redo?"
    - "how do I get back to my own {natural_colour}"
    - how to do the back by myself
    - "{hair_type} and {problem}, help"
    - "{brand} says {develop_time}"
    - "keep {target_colour} from washing out"
    - "log {dye_type} {dyed_on}"
    - "has {brand} changed the formula"

petanque_lawn_bowls_club:
  slots:
    format: {descriptions: [game, Format of the game], values: [singles, pairs, triples, fours, doublettes, melee]}
    skip: {descriptions: [captain, Player leading the side], list: person}
    position: {descriptions: [role, Role in the team], values: [lead, second, third, pointer, shooter, marker]}
    rink: {descriptions: [lane, Rink number], list: count}
    shots: {descriptions: [score, Shots scored], values: ["1", two, "3", four, "5", six, "2", seven]}
    end: {descriptions: [end number, Which end], list: ordinal}
    delivery: {descriptions: [shot, Kind of delivery], values: [draw, drive, forehand, backhand, blocker, lob, carreau]}
    green_speed: {descriptions: [surface, How the surface is playing], values: [fast, heavy, slow, damp, "true", bumpy]}
    cup: {descriptions: [competition, Club competition], values: [President's Cup, Two Wood, Veterans Shield, Tuesday League, Captain's Day, Harvest Trophy, County Knockout]}
  templates:
    - "{shots} to us on the {end} end"
    - "{cup} {format} draw"
    - "{skip} is on rink {rink}"
    - "what does the {position} do in {format}"
    - "The green is {green_speed} so my {delivery} keeps missing."
    - "{skip} wants me as {position}"
    - "is rink {rink} free for {format}"
    - "dropped {shots} trying a {delivery}"
    - "who won the {cup} last year"
    - do I have to wear whites
    - "the {end} was a dead end"
    - "rink {rink} always runs {green_speed}"
    - "put {skip}'s side in the {cup}"
    - "when should a {position} play a {delivery}"
    - "we need a measure on {rink}"
    - "{skip} is up by {shots} after the {end}"
    - "which bowls suit a {green_speed} surface"
    - "play by date for the {cup}"
    - who's making the tea
    - "I'd rather play {position}"
    - "improve my {delivery} on {green_speed} days"
    - "how many ends in {format}"
    - "correct the {end} to {shots}"
    - "roll up anyone, {format}?"
