museum_collection_search:
  slots:
    artefact: {descriptions: [object kind, Kind of object in the collection], values: [helmet, oil lamps, burial mask, drinking horn, brooches, chess pieces, vase, astrolabe, ceremonial sword, tapestry, snuff boxes]}
    material: {descriptions: [made of, What the object is made from], values: [bronze, ivory, terracotta, jade, gilded silver, carved oak, blue glass, lacquer, wrought iron, soapstone]}
    culture: {descriptions: [civilisation, People who made the object], values: [Etruscan, Viking, Ming, Aztec, Anglo-Saxon, ancient Egyptian, Ottoman, Yoruba, Minoan, Inuit]}
    findspot: {descriptions: [excavated in, Where the object was dug up], list: region}
    museum: {descriptions: [institution, Museum that holds it], values: [British Museum, the Met, Louvre, Ashmolean, Museum of Fine Arts, Rijksmuseum, Pitt Rivers, V&A, Field Museum, National Museum of Scotland]}
    acquired: {descriptions: [accession year, Year it entered the collection], list: year}
    display_state: {descriptions: [visibility, Whether the public can see it], values: [on display, in storage, on loan, being restored, on tour]}
    motif: {descriptions: [decoration, What is pictured on it], values: [two lions fighting, a ship under sail, dancing women, vine leaves, a serpent eating its tail, a hunting scene, lotus flowers, a winged bull, spirals, a king on horseback]}
    donor: {descriptions: [given by, Person who gave the object], list: person}
  templates:
    - "{culture} {material} {artefact}"
    - "Is the {culture} {artefact} {display_state} at the moment?"
    - "looking for the {artefact} with {motif} on the side, saw it on a school trip"
    - "what did {donor} leave to {museum} in {acquired}"
    - "anything {material} dug up in {findspot}"
    - "{museum} {artefact} catalogue number please"
    - "List everything {display_state} that was acquired in {acquired}."
    - "I need a high res photo of the {findspot} {artefact} for my dissertation"
    - "does {museum} own any {culture} pieces showing {motif}"
    - "objects from the {donor} bequest, {material} only"
    - "why is the {material} {artefact} still {display_state}? we came all this way"
    - "{acquired} acquisitions from {findspot}"
    - "Who bought the {artefact} before {donor} had it?"
    - "search motif {motif}"
    - "how did {culture} craftsmen work {material} so thin"
    - "{artefact} {display_state} {museum}"
    - "My grandfather remembered something decorated with {motif}, found near {findspot}."
    - "provenance file for the {acquired} {donor} gift"
    - "which gallery has the {culture} stuff"
    - "Compare {material} finds at {museum} with the ones in your database"
    - "are there {artefact} records without pictures"
    - "can researchers handle items that are {display_state}"
    - "the label said {culture}, {material}, presented {acquired}"
    - can I sketch in the galleries

painting_finder:
  slots:
    painter: {descriptions: [artist, Who painted it], values: [Vermeer, Frida Kahlo, J. M. W. Turner, Hokusai, Artemisia Gentileschi, Edward Hopper, Klimt, Georgia O'Keeffe, Pieter Bruegel the Elder, van Gogh, Berthe Morisot]}
    painting: {descriptions: [work title, Name of the picture], values: [Girl with a Pearl Earring, The Hay Wain, Nighthawks, The Garden of Earthly Delights, Las Meninas, A Bar at the Folies-Bergère, The Kiss, Wanderer above the Sea of Fog, Guernica, Hunters in the Snow]}
    scene: {descriptions: [what it shows, Description of what is in the picture], values: [a woman pouring milk, people skating on a frozen pond, melting clocks on a beach, a man with an apple over his face, boats at sunrise, a lonely petrol station at dusk, two sisters holding hands, a horse rearing up, a skull beside some tulips]}
    movement: {descriptions: [style, School or style of art], values: [impressionist, baroque, cubist, Pre-Raphaelite, surrealist, rococo, art nouveau, abstract expressionist, romantic, fauvist]}
    medium: {descriptions: [technique, Paint or technique used], values: [oil, watercolour, egg tempera, gouache, pastel, acrylic, ink wash, fresco, charcoal]}
    picture_type: {descriptions: [genre, Kind of picture], values: [portrait, landscape, still life, seascape, self-portrait, altarpiece, nude, triptych, mural, study]}
    colour: {descriptions: [dominant tone, Main colour of the picture], list: colour}
    city: {descriptions: [hangs in, City where it can be seen], list: city}
    year: {descriptions: [painted in, When it was painted], list: year}
  templates:
    - "whats that painting of {scene}"
    - "{painter} {medium} {picture_type}"
    - "Where does {painting} hang these days?"
    - "mostly {colour}, looks {movement}, shows {scene}"
    - "is there any {painter} on view in {city}"
    - "Did {painter} finish {painting} before {year}?"
    - "I saw a huge {colour} {picture_type} in {city} and can't get it out of my head"
    - "{movement} {picture_type} from about {year}"
    - "how big is {painting} in real life"
    - "best places for {movement} art near {city}"
    - "was {painting} done in {medium}"
    - "My nan had a print of {scene} above the sofa. Who's it by?"
    - "{year} {painter} works in order"
    - "why did {painter} use so much {colour}"
    - "find a {medium} with {scene} in the background"
    - "explain the symbolism in {painter}'s {painting}"
    - "{city} {movement} collections"
    - "would you call {painter} {movement} or not really"
    - "need a {colour} {medium} {picture_type} to copy for class"
    - "who modelled for {painting}"
    - "the {picture_type} that got stolen in {year}"
    - "it might be {painter}, something like {scene}"
    - show me more by the same hand
    - "has {painting} ever travelled to {city}"

bird_identifier:
  slots:
    bird: {descriptions: [species, Name of the bird], values: [goldfinch, red kite, barn owl, great blue heron, wren, black-capped chickadee, puffin, cedar waxwing, oystercatcher, swift, lesser spotted woodpecker]}
    lookalike: {descriptions: [confused with, Similar species to tell it apart from], values: [siskin, buzzard, tawny owl, little egret, dunnock, house martin, sparrowhawk, purple finch, marsh tit, raven]}
    colour: {descriptions: [plumage colour, Colour seen on the bird], list: colour}
    body_part: {descriptions: [feature, Part of the bird being described], values: [breast, beak, wing bars, tail, legs, crown, rump, throat, eye ring, belly]}
    size: {descriptions: [build, How big it looked], values: [tiny, pigeon-sized, plump, very large, slim, smallish, bigger than a crow, medium]}
    habitat: {descriptions: [setting, Kind of place it was seen], values: [reed beds, garden, pine forest, mudflats, cliffs, farmland, car park, hedgerow, salt marsh, canal]}
    behaviour: {descriptions: [activity, What the bird was doing], values: [hovering over the verge, running down a tree trunk, diving for fish, bobbing its tail, singing at night, smashing snails on a stone, flying in a V, hanging upside down, chasing gulls]}
    region: {descriptions: [area, Where the sighting was], list: region}
    month: {descriptions: [time of year, Month of the sighting], list: month}
    life_stage: {descriptions: [age or sex, Age or sex of the bird], values: [juvenile, female, adult male, fledgling, first-winter, immature]}
  templates:
    - "{size} bird with {colour} {body_part}, what is it"
    - "how do I tell a {bird} from a {lookalike}"
    - "saw something {behaviour} by the {habitat} this morning"
    - "Would a {bird} be unusual in {region} in {month}?"
    - "{life_stage} {bird} photos"
    - "{region} {habitat} birds {month}"
    - "it was {size} and kept {behaviour}"
    - "does the {life_stage} have the {colour} {body_part} too"
    - "My husband says {lookalike} but I'm sure it was a {bird}."
    - "play the alarm call of a {bird}"
    - "what's {colour} all over and lives around the {habitat}"
    - "{bird} vs {lookalike} {body_part}"
    - "Which migrants reach {region} by {month}?"
    - "found a {life_stage} {bird} on the ground, should I leave it"
    - "like a {lookalike} only {size}, with odd {body_part}"
    - "why is this {bird} {behaviour}"
    - "no the {body_part} looked more {colour} than that"
    - "{size} {colour} thing in the {habitat}, too quick for a photo"
    - "when does a {life_stage} moult"
    - "is {month} too early for nesting"
    - "three of them {behaviour} near our {habitat} in {region}"
    - "what should I put on the feeder for a {bird}"
    - "rule out {lookalike}, wrong shape"
    - can you identify from a recording

chemistry_reference:
  slots:
    substance: {descriptions: [chemical, Element or compound asked about], values: [ethanol, sodium chloride, tungsten, sulfuric acid, acetone, argon, copper sulfate, H2O2, benzene, calcium carbonate, ammonia]}
    reagent: {descriptions: [reacts with, Second chemical it is combined with], values: [bleach, magnesium, dilute hydrochloric acid, oxygen, silver nitrate, baking soda, chlorine, NaOH, potassium permanganate, zinc]}
    property: {descriptions: [quantity wanted, Physical or chemical property], values: [boiling point, density, molar mass, solubility, pH, viscosity, flash point, specific heat, vapour pressure, refractive index]}
    temperature: {descriptions: [conditions, Temperature it applies at], list: temperature}
    phase: {descriptions: [state of matter, Physical form], values: [solid, liquid, gaseous, molten, aqueous, powdered, frozen]}
    amount: {descriptions: [how much, Numeric amount of substance], values: ["5", "0.25", two, "100", "12.5", fifty, "3", "750", "0.01", twenty]}
    amount_unit: {descriptions: [measure, Unit of the amount], values: [moles, grams, ml, litres, mmol, kg, milligrams]}
    extreme: {descriptions: [ranking, Superlative to rank by], values: [highest, lowest, second highest, greatest, smallest, most extreme]}
    family: {descriptions: [chemical group, Class of substances], values: [noble gases, alkali metals, halogens, alcohols, lanthanides, ketones, transition metals, amino acids, esters, alkanes]}
  templates:
    - "{substance} {property}"
    - "what's the {property} of {phase} {substance} at {temperature}"
    - "What happens when {substance} meets {reagent}?"
    - "how many molecules in {amount} {amount_unit} of {substance}"
    - "which of the {family} has the {extreme} {property}"
    - "is {substance} still {phase} at {temperature}"
    - "balance the equation for {substance} plus {reagent}"
    - "{amount} {amount_unit} {reagent}, what yield should I expect"
    - "do {family} react with {reagent}"
    - "table of {family}, {extreme} {property} first"
    - "My textbook gives a different {property} for {substance}, who's right?"
    - "safe way to store {phase} {substance} in a school lab"
    - "{extreme} {property} of anything known"
    - "convert that to {amount_unit}"
    - "who discovered {substance}"
    - "why are {family} {phase} under normal pressure"
    - "I heated {amount} {amount_unit} to {temperature} and nothing happened"
    - "draw the structure of {substance} pls"
    - "trend in {property} across the {family}"
    - "would excess {reagent} speed it up at {temperature}"
    - "energy needed to vaporise {amount} {amount_unit} {phase} {substance}"
    - "ok and the {extreme} one?"
    - "is it dangerous to keep {substance} next to {reagent}"
    - explain covalent bonds like I'm twelve

parliament_vote_tracker:
  slots:
    member: {descriptions: [representative, Legislator asked about], list: person}
    party: {descriptions: [affiliation, Political party], values: [Labour, Conservative, Republican, Green, Liberal Democrat, SNP, Democratic, Plaid Cymru, independent, New Democratic Party]}
    bill: {descriptions: [legislation, Name of the proposed law], values: [Online Safety Bill, Clean Air Act, Renters Reform Bill, Freedom of Information Act, Finance Bill, Violence Against Women Act, HR 1, Farm Bill, Tobacco and Vapes Bill, Right to Repair Act]}
    position: {descriptions: [vote cast, Which way the vote went], values: [for, against, in favour of, no on, yes on, to block]}
    chamber: {descriptions: [house, Legislative chamber], values: [Commons, Senate, House of Lords, House of Representatives, Senedd, state assembly, upper house]}
    stage: {descriptions: [step, Point in the passage of the law], values: [second reading, committee, report stage, final passage, royal assent, cloture, third reading, markup]}
    issue: {descriptions: [policy area, Subject of the votes], values: [fracking, student loans, immigration, the minimum wage, rail fares, gun control, assisted dying, sewage in rivers, foreign aid, childcare]}
    constituency: {descriptions: [seat, Place represented], list: city}
    since: {descriptions: [start year, Earliest year to include], list: year}
  templates:
    - "did {member} vote {position} the {bill}"
    - "which {party} members voted {position} it at {stage}"
    - "{member} {issue} record since {since}"
    - "Has the {bill} reached {stage} in the {chamber} yet?"
    - "who speaks for {constituency} and what do they think about {issue}"
    - "{chamber} {stage} results"
    - "how many {party} rebels were there on the {bill}"
    - "I'm writing to {member} about {issue} and want my facts straight."
    - "has {constituency} been {party} ever since {since}"
    - "everyone in the {chamber} who went {position} the amendment"
    - "summarise the {bill} in plain English"
    - "{party} {chamber} attendance figures"
    - "speeches on {issue} from {since} onwards"
    - "what does {stage} actually mean"
    - "when did {member} stop sitting as {party}"
    - "Our {constituency} MP promised to vote {position} the {bill}. Did she?"
    - "any debates coming up on {issue}"
    - "expenses claimed by {member} after {since}"
    - "{bill} {stage} transcript"
    - "who sponsored the {bill} in the {chamber}"
    - "is {member} standing again in {constituency}"
    - "where does the {party} leadership stand on {issue}"
    - show abstentions as well
    - "why would anyone vote {position} that"

forgotten_book_search:
  slots:
    plot: {descriptions: [storyline, What the reader remembers happening], values: [a girl finds a door behind the wallpaper, twins swap places at boarding school, everyone loses their shadow, a fox runs a post office, the narrator turns out to be dead, kids survive alone on an island, a town bans music, a boy trades his laugh, the moon drifts closer every night]}
    character: {descriptions: [protagonist, Kind of main character], values: [orphan, lighthouse keeper, talking cat, retired spy, young witch, nun, robot butler, stable boy, widow, apprentice mapmaker]}
    book_kind: {descriptions: [format, What sort of book it was], values: [novel, picture book, short story, trilogy, paperback, comic, memoir, anthology, novella]}
    genre: {descriptions: [category, Genre of the story], values: [fantasy, horror, sci-fi, detective, historical, dystopian, romance, adventure, gothic]}
    cover_colour: {descriptions: [jacket, Colour of the cover], list: colour}
    setting: {descriptions: [takes place in, Country the story is set in], list: country}
    read_year: {descriptions: [when read, Roughly when the user read it], list: year}
    name_guess: {descriptions: [character name, Half remembered first name of a character], list: first_name}
    excluded_title: {descriptions: [not this one, A title already ruled out], list: title}
    audience: {descriptions: [readership, Who it was written for], values: [children's, young adult, teen, adult, middle grade, toddler]}
  templates:
    - "trying to find a {book_kind} where {plot}"
    - "{audience} {genre} {book_kind}, read it around {read_year}"
    - "It had a {cover_colour} cover and the hero was some sort of {character}."
    - "not {excluded_title}, I already checked that"
    - "{character} called {name_guess} or something like it, set in {setting}"
    - "All I remember is that {plot} and it made me cry."
    - "{cover_colour} {book_kind} from the school library about {read_year}"
    - "what's the {genre} one in which {plot}"
    - "similar to {excluded_title} but more {audience}"
    - "pretty sure the sister was {name_guess}"
    - "{setting} {genre} {character} book"
    - "my teacher read us this in {read_year}: {plot}"
    - "could have been translated, felt like {setting}"
    - "people keep suggesting {excluded_title} but mine had a {character}"
    - "is there a {audience} {book_kind} narrated by someone named {name_guess}"
    - "the spine was {cover_colour} with a key on it"
    - "near the end {plot}, ring any bells?"
    - "Must be older than {read_year} because my copy was second hand."
    - "no no, the {character} was the villain"
    - "{name_guess} moves to {setting} and then {plot}"
    - "drop {excluded_title} from the suggestions and stick to {genre}"
    - "thin {cover_colour} {audience} book with woodcut drawings"
    - "yes!! that's it, thank you"
    - "was it maybe a {book_kind} rather than a film"

football_results_archive:
  slots:
    team: {descriptions: [club, Club asked about], values: [Arsenal, Real Madrid, Celtic, Nottingham Forest, Bayern Munich, Boca Juniors, Ajax, Sheffield Wednesday, Inter, LA Galaxy, Queen of the South]}
    opponent: {descriptions: [other side, Club they played against], values: [Liverpool, Barcelona, Rangers, Spurs, Borussia Dortmund, River Plate, Porto, West Ham, Juventus, Brighton and Hove Albion]}
    competition: {descriptions: [tournament, Cup or league], values: [FA Cup, Champions League, Premier League, La Liga, Copa Libertadores, League Cup, Serie A, Europa League, Bundesliga]}
    round: {descriptions: [stage, Round of the competition], values: [final, semi-final, third round, group stage, quarter finals, play-off, last 16, second leg]}
    season: {descriptions: [campaign, Season of the match], values: ["1998-99", "2015/16", last season, "1966", "03/04", this season, "1987-88", "2021", the season before last]}
    scoreline: {descriptions: [result, Final score], values: ["3-0", "2-2", one nil, "4-3", nil nil, "5-1", "2 to 1", "7-0", three all, "1-0"]}
    stat: {descriptions: [measure, Statistic wanted], values: [goals, red cards, clean sheets, assists, penalties, corners, hat-tricks, own goals, appearances]}
    ground: {descriptions: [home or away, Where the match was played], values: [home, away, neutral]}
    selector: {descriptions: [which match, Picks a match in a sequence], values: [first, last, most recent, previous, earliest, only]}
    player: {descriptions: [footballer, Name of a player], list: person}
  templates:
    - "{team} {opponent} {season}"
    - "who scored in the {season} {competition} {round}"
    - "When was the {selector} time {team} beat {opponent} {scoreline}?"
    - "{player} {stat} for {team}"
    - "{team} {ground} record against {opponent}"
    - "how many {stat} in the {competition} {season}"
    - "I was at a {scoreline} in the pouring rain, think {player} got injured"
    - "line-ups for their {selector} {round}"
    - "has a {competition} {round} ever ended {scoreline}"
    - "{selector} {ground} win for {team}"
    - "settle a bet, did {player} ever play against {opponent}"
    - "most {ground} {stat} ever"
    - "attendance at {team} v {opponent} in the {round}"
    - "where did {team} finish {season}"
    - "who refereed the {scoreline} with {opponent}"
    - "Show {player}'s {selector} {competition} match."
    - "table for {season} please"
    - "your page says {scoreline} but my programme says otherwise"
    - "who knocked {team} out of the {competition}"
    - "{stat} conceded to {opponent} at {ground} games"
    - "was {player} captain in {season}"
    - "head to head with {opponent}, {competition} only"
    - "rank the managers by {stat}"
    - when did they bring in three points for a win

word_origins:
  slots:
    word: {descriptions: [term, Word whose history is wanted], values: [salary, quarantine, ketchup, nice, sabotage, robot, window, pyjamas, avocado, deadline, hazard]}
    related_word: {descriptions: [cognate, Another word that may share a root], values: [salad, guest, hospital, shirt, captain, grammar, canal, muscle, galaxy, cattle]}
    source_language: {descriptions: [borrowed from, Language it came from], list: language}
    target_language: {descriptions: [borrowed into, Language it passed into], list: language}
    word_class: {descriptions: [part of speech, Grammatical category], values: [noun, verb, adjective, adverb, interjection, preposition]}
    century: {descriptions: [era, Century of use], values: ["14th century", "1600s", eighteenth century, "1920s", Middle Ages, Tudor period, late 1800s, "12th century"]}
    sense: {descriptions: [meaning, A particular meaning of the word], values: [a sum paid to soldiers, foolish or simple, to damage on purpose, a line not to be crossed, forced labour, a game of dice, to leave in a hurry, a small hole for air, very drunk]}
    affix: {descriptions: [word part, Prefix or suffix], values: ["-ology", un-, "-ness", anti, "-ette", meta, "-ship", tele-, "-esque", hyper]}
    register: {descriptions: [usage label, Level or kind of usage], values: [slang, archaic, formal, dialect, nautical, vulgar, poetic, legal]}
  templates:
    - "where does {word} come from"
    - "are {word} and {related_word} related"
    - "{source_language} loanwords in {target_language}"
    - "When was {word} first used as a {word_class}?"
    - "did {word} really once mean {sense}"
    - "{century} {register} words for money"
    - "what does the {affix} bit mean"
    - "My dad insists {word} is {source_language}. Is he making it up?"
    - "is there a {register} {word_class} meaning {sense}"
    - "how did {related_word} split off from the same root"
    - "{affix} coinages from the {century}"
    - "earliest quotation for {word} in the sense {sense}"
    - "why did {target_language} borrow so much from {source_language} in the {century}"
    - "can {affix} attach to any {word_class}"
    - "{word} {word_class} etymology"
    - "was {word} considered {register} back then"
    - "family tree linking it with {related_word}"
    - "how was {word} spelt in the {century}"
    - "did {target_language} take it directly or through traders"
    - "is {affix} originally {source_language}"
    - "I need an old term for {sense}, for a crossword"
    - "so {related_word} is just a coincidence?"
    - "{register} {target_language} expressions that died out"
    - surprise me with a good one

night_sky_guide:
  slots:
    object: {descriptions: [target, Named thing in the sky], values: [Jupiter, Andromeda Galaxy, Betelgeuse, M42, the Pleiades, Saturn, Sirius, Halley's Comet, Crab Nebula, the ISS, Vega]}
    object_class: {descriptions: [kind of body, Type of celestial object], values: [planet, star, galaxy, globular cluster, nebula, comet, double star, satellite, asteroid, meteor shower]}
    constellation: {descriptions: [star pattern, Constellation it lies in], values: [Orion, Cassiopeia, Ursa Major, Leo, Southern Cross, Scorpius, Cygnus, Taurus, Canis Minor, Sagittarius]}
    direction: {descriptions: [bearing, Which way to look], values: [north, south-west, east, overhead, due south, northeast, west]}
    instrument: {descriptions: [equipment, What the user observes with], values: [binoculars, naked eye, "8 inch Dobsonian", small refractor, phone camera, spotting scope, DSLR, "130mm reflector"]}
    city: {descriptions: [observing site, Where the observer is], list: city}
    when: {descriptions: [observing time, When they will look], list: moment}
    superlative: {descriptions: [rank by, Quality to pick the top one by], values: [brightest, nearest, biggest, faintest, oldest, most distant, reddest, easiest]}
    sky_event: {descriptions: [phenomenon, What the object does], values: [rise, set, peak, transit, reach opposition, disappear]}
  templates:
    - "what's the {superlative} {object_class} in {constellation}"
    - "when does {object} {sky_event} in {city}"
    - "can I see {object} with my {instrument} {when}"
    - "Really twinkly thing {direction} of the church, is it a {object_class}?"
    - "{city} sky chart {when}"
    - "how do I hop from {constellation} to {object}"
    - "{instrument} targets looking {direction}"
    - "how many light years to {object}"
    - "will {constellation} {sky_event} before the kids go to bed"
    - "{superlative} {object_class} visible from {city}"
    - "My balcony faces {direction}. Anything worth staying up for {when}?"
    - "is {object} a {object_class} or what"
    - "myth behind {constellation}"
    - "{object} just looks like a smudge in the {instrument}"
    - "which {object_class} will {sky_event} {when}"
    - "is it dark enough outside {city} for {object}"
    - "{constellation} {object_class} list"
    - "exposure settings for {object}, {instrument}"
    - "do I look {direction} to watch it {sky_event}"
    - "and the {superlative} after that"
    - "who named {object}"
    - "{superlative} thing a {instrument} can pick up"
    - why do stars flicker
    - "we're camping near {city} and want to find {constellation}"

family_history_records:
  slots:
    surname: {descriptions: [family name, Ancestor's last name], list: last_name}
    forename: {descriptions: [given name, Ancestor's first name], list: first_name}
    record_type: {descriptions: [document, Kind of historical record], values: [census, baptism, marriage certificate, will, passenger list, burial, military service, workhouse admission, naturalization, electoral roll]}
    birthplace: {descriptions: [born in, Town of birth], list: city}
    destination: {descriptions: [emigrated to, Country they moved to], list: country}
    from_year: {descriptions: [earliest, Start of the range of years], list: year}
    to_year: {descriptions: [latest, End of the range of years], list: year}
    trade: {descriptions: [occupation, What the ancestor did], list: occupation}
    relation: {descriptions: [kinship, How they are related to the user], values: [great grandmother, grandfather, great uncle, second cousin, great-great-grandfather, nan, great aunt, stepfather]}
    match_mode: {descriptions: [spelling match, How strictly names are matched], values: [exact, sounds like, fuzzy, wildcard, phonetic, starts with]}
  templates:
    - "{forename} {surname} {record_type} {birthplace}"
    - "search {record_type} entries between {from_year} and {to_year}"
    - "My {relation} was a {trade} in {birthplace}, where do I start?"
    - "any {surname} who sailed to {destination} after {from_year}"
    - "use {match_mode} matching on {surname}"
    - "{relation} {forename} vanishes from the records before {to_year}"
    - "{birthplace} {record_type} {from_year} to {to_year}"
    - "was there a {trade} named {surname} on that street"
    - "can't read the handwriting on this {record_type}"
    - "try {forename} as a middle name, {match_mode}"
    - "Family legend says my {relation} ran off to {destination}."
    - "who were the parents of {forename} {surname}"
    - "{destination} {record_type} indexes online?"
    - "too many hits, switch to {match_mode} and nothing later than {to_year}"
    - "maiden name might be {surname}, born {birthplace}"
    - "what would a {trade} have earned in those days"
    - "order a copy of my {relation}'s {record_type}"
    - "siblings of {forename} born from {from_year} on"
    - "did they change {surname} on arriving in {destination}"
    - "{surname} {trade} apprenticeship papers"
    - "why does {match_mode} search give me nothing"
    - "parish boundaries around {birthplace}"
    - "he was dead by {to_year} according to the family bible"
    - are adoption files sealed

research_paper_search:
  slots:
    subject: {descriptions: [research topic, What the papers are about], values: [gut bacteria and depression, perovskite solar cells, sleep in teenagers, coral bleaching, minimum wage effects, protein folding, microplastics in soil, bilingual aphasia, urban heat islands, dark matter]}
    author: {descriptions: [researcher, Surname of an author], list: last_name}
    journal: {descriptions: [publication, Journal it appeared in], values: [Nature, The Lancet, Physical Review Letters, PLOS ONE, Journal of the American Chemical Society, BMJ, Cell, Econometrica, Annals of Internal Medicine, eLife]}
    paper_type: {descriptions: [study design, Kind of publication], values: [meta-analysis, review, preprint, randomised trial, case report, thesis, replication, editorial, cohort study]}
    institution: {descriptions: [affiliation, Where the authors work], values: [MIT, University of Cape Town, ETH Zurich, Karolinska Institute, Oxford, Max Planck Society, UC Davis, Tsinghua, CERN, King's College London]}
    published_after: {descriptions: [from year, Oldest publication year], list: year}
    minCitations: {descriptions: [citation floor, Least number of citations], list: large_count}
    sort_key: {descriptions: [order, How to order results], values: [most cited, newest, most relevant, oldest, trending, most downloaded]}
    access: {descriptions: [availability, Whether it is free to read], values: [open access, paywalled, free, full text, subscription only]}
    citation_style: {descriptions: [reference format, Style for references], values: [APA, Harvard, BibTeX, Chicago, Vancouver, MLA]}
  templates:
    - "{subject} {paper_type} since {published_after}"
    - "{sort_key} {access} papers on {subject}"
    - "Did {author} publish that in {journal}?"
    - "anything from {institution} cited over {minCitations} times"
    - "give me the {author} {paper_type} in {citation_style}"
    - "{journal} {subject}"
    - "I need one solid {paper_type} about {subject} for tomorrow's seminar."
    - "is there an {access} copy somewhere"
    - "who at {institution} works on {subject}"
    - "export these as {citation_style}, {sort_key} first"
    - "{author} et al, after {published_after}, at least {minCitations} citations"
    - "has {journal} retracted anything by {author}"
    - "hide everything under {minCitations} cites"
    - "{institution} {paper_type} repository"
    - "why is every {journal} link {access}"
    - "how do I reference a {paper_type} in {citation_style}"
    - "what's changed in {subject} research after {published_after}"
    - "sort by {sort_key}"
    - "{author} {institution} co-authors"
    - "skip anything older than {published_after} and keep it {access}"
    - "does {journal} want {citation_style} references"
    - "{sort_key} work with {minCitations}+ citations"
    - summarise the methods section
    - "papers disagreeing with {author} on {subject}"

pub_quiz_host:
  slots:
    category: {descriptions: [round theme, Subject of the questions], values: [geography, eighties pop, kings and queens, food and drink, science, sport, Disney, general knowledge, world flags, literature]}
    difficulty: {descriptions: [level, How hard the questions are], values: [easy, fiendish, medium, really hard, kid friendly, tricky, beginner, expert]}
    question_count: {descriptions: [how many, Number of questions], list: count}
    question_format: {descriptions: [style, Form the questions take], values: [multiple choice, true or false, picture, anagram, odd one out, fill in the blank, quickfire]}
    team: {descriptions: [team name, Name of a quiz team], values: [Les Quizerables, The Know It Owls, Table Six, Agatha Quiztie, Smarty Pints, Dad's Army, Let's Get Quizzical, No Eye Deer, Brain Freeze, Three and a Half Wits]}
    points: {descriptions: [score, Points to give or take], list: count}
    time_limit: {descriptions: [timer, Time allowed to answer], list: duration}
    answer: {descriptions: [guess, The player's answer], values: [Canberra, the Treaty of Versailles, forty two, Marie Curie, a baby kangaroo, nitrogen, "1066", Lake Baikal, Henry the Eighth, the femur, option B]}
    command: {descriptions: [host action, What to do with a question], values: [skip, repeat, reveal, swap, pause, restart]}
    round_no: {descriptions: [which round, Position of the round], list: ordinal}
  templates:
    - "{question_count} {difficulty} {category} questions"
    - "is it {answer}"
    - "give {team} {points} points"
    - "make the {round_no} round {question_format}"
    - "{command} that one, nobody heard"
    - "{team} say {answer}, final answer"
    - "Allow {time_limit} for each {question_format} question."
    - "{difficulty} {question_format} round on {category} please"
    - "dock {points} from {team} for using a phone"
    - "we wrote {answer}, surely that's worth {points}"
    - "who was leading after the {round_no} round"
    - "can you {command} the {category} question"
    - "{question_count} more then a break for {time_limit}"
    - "umm I'll go with {answer}"
    - "those were supposed to be {difficulty}!"
    - "{team} play their joker on {category}"
    - "{command} the {round_no} round"
    - "tiebreaker worth {points}, {time_limit} on the clock"
    - "no more {category}, we're hopeless at it"
    - "print {question_count} {question_format} sheets"
    - "how are {team} doing"
    - "{round_no} round {category}, {question_count} questions, {time_limit}"
    - "why wasn't {answer} accepted"
    - read out the leaderboard
    - "don't {command} it yet"

medicine_leaflet_lookup:
  slots:
    drug: {descriptions: [medicine, Medicine asked about], values: [ibuprofen, metformin, sertraline, amoxicillin, warfarin, Ventolin, omeprazole, co-codamol, levothyroxine, Tylenol, atorvastatin]}
    taken_with: {descriptions: [interacting item, Something else taken alongside], values: [alcohol, grapefruit juice, aspirin, St John's wort, iron supplements, the pill, antihistamines, coffee, lithium, milk]}
    strength: {descriptions: [dose number, Numeric strength], values: ["200", "500", "2.5", "10", fifty, "75", "1000", "0.5", twenty]}
    strength_unit: {descriptions: [dose unit, Unit of the strength], values: [mg, micrograms, ml, milligrams, mcg, IU]}
    form: {descriptions: [preparation, Form it comes in], values: [tablets, syrup, capsules, cream, inhaler, patches, eye drops, suppositories, injection]}
    side_effect: {descriptions: [reaction, Unwanted effect], values: [drowsiness, a dry mouth, weight gain, ringing in the ears, vivid dreams, nausea, swollen ankles, hair loss, a metallic taste, dizziness]}
    patient_group: {descriptions: [who for, Kind of patient], values: [pregnant women, children, the elderly, diabetics, nursing mothers, asthmatics, infants, people with kidney disease]}
    section: {descriptions: [leaflet part, Part of the leaflet], values: [ingredients, warnings, storage, dosage, contraindications, overdose advice]}
    frequency: {descriptions: [how often, How often it is taken], list: frequency}
  templates:
    - "{drug} {strength} {strength_unit} {form} leaflet"
    - "can you have {taken_with} while on {drug}"
    - "Does {drug} cause {side_effect}?"
    - "read me the {section} for the {form}"
    - "is {drug} suitable for {patient_group}"
    - "label says {strength} {strength_unit} {frequency}, is that the usual"
    - "{drug} {section}"
    - "I've had {side_effect} since switching to the {form}"
    - "what does it say about {patient_group} under {section}"
    - "{drug} {taken_with} interaction"
    - "why must it be taken {frequency}"
    - "do the {strength} {strength_unit} ones contain lactose"
    - "how common is {side_effect} in {patient_group}"
    - "threw the box away, need the {drug} {form} {section}"
    - "could mixing it with {taken_with} explain {side_effect}"
    - "what's the generic name for {drug}"
    - "is there a {form} version for {patient_group}"
    - "Mum takes {drug} {frequency} and has just started on {taken_with}."
    - "how does {drug} actually work"
    - "is {strength} the biggest they make"
    - "list medicines linked to {side_effect}"
    - "{form} {frequency} or only when needed?"
    - "show it in {strength_unit} instead"
    - large print version please

battle_history:
  slots:
    battle: {descriptions: [engagement, Name of the battle or siege], values: [Waterloo, Gettysburg, the Somme, Agincourt, Midway, Stalingrad, Cannae, Bosworth Field, Little Bighorn, Trafalgar, El Alamein]}
    war: {descriptions: [conflict, War it was part of], values: [Hundred Years' War, First World War, American Civil War, Wars of the Roses, Crimean War, Second Punic War, War of 1812, Korean War, Thirty Years War, WW2]}
    commander: {descriptions: [general, Military leader], values: [Napoleon, Hannibal, Ulysses S. Grant, Saladin, Nelson, Joan of Arc, Rommel, the Duke of Wellington, Zhukov, Alexander the Great]}
    side: {descriptions: [belligerent, Nationality of the forces], list: nationality}
    troop_type: {descriptions: [arm, Kind of forces], values: [cavalry, archers, infantry, tanks, artillery, frigates, paratroopers, pikemen, mercenaries, submarines]}
    figure: {descriptions: [statistic, Number or fact wanted], values: [casualties, troop numbers, prisoners, losses, survivors, desertions]}
    outcome: {descriptions: [result, How it ended for a side], values: [victory, defeat, stalemate, retreat, surrender, truce]}
    year: {descriptions: [date, Year of the fighting], list: year}
    qualifier: {descriptions: [superlative, What makes the battle stand out], values: [bloodiest, longest, final, shortest, most decisive, opening, largest, least known]}
  templates:
    - "{side} {figure} at {battle}"
    - "what was the {qualifier} battle of the {war}"
    - "How did {commander} use his {troop_type}?"
    - "was {battle} really a {side} {outcome}"
    - "map of the front in {year}"
    - "{war} {troop_type} uniforms"
    - "{commander}'s {qualifier} campaign"
    - "why did {battle} end in {outcome}"
    - "how many {side} {troop_type} fought at {battle}"
    - "I've got an essay due on the causes of the {war}."
    - "where was {commander} in {year}"
    - "{year} {side} {outcome}, which battle am I thinking of"
    - "total {figure} for the {war}"
    - "could {commander} have won {battle} with better weather"
    - "can you still visit the field at {battle}"
    - "{qualifier} siege by {figure}"
    - "who replaced {commander} after the {outcome}"
    - "timeline of the {war} up to {year}"
    - "what did {troop_type} eat on the march"
    - "eyewitness accounts {battle} {year}"
    - "those {figure} seem way too high"
    - "who paid for the {side} army during the {war}"
    - "{qualifier} clash involving {troop_type}"
    - what's the difference between a regiment and a brigade

country_statistics:
  slots:
    country: {descriptions: [nation, Country the figure is for], list: country}
    compare_with: {descriptions: [second country, Country to compare against], list: country}
    indicator: {descriptions: [metric, Statistic wanted], values: [life expectancy, GDP, literacy rate, inflation, population density, CO2 emissions, infant mortality, unemployment, military spending, forest cover]}
    continent: {descriptions: [world region, Part of the world], values: [Africa, Europe, South America, Southeast Asia, the Middle East, Oceania, the Caribbean, Scandinavia]}
    year: {descriptions: [reference year, Year of the data], list: year}
    basis: {descriptions: [normalisation, How the figure is scaled], values: [per capita, in total, per household, in real terms, per square kilometre, year on year]}
    rank_end: {descriptions: [top or bottom, Which end of the ranking], values: [top, bottom, highest, lowest, best, worst]}
    limit: {descriptions: [rows, How many results to list], list: count}
    chart: {descriptions: [visual, Kind of output], values: [bar chart, map, table, line graph, scatter plot, spreadsheet, pie chart]}
    source: {descriptions: [publisher, Organisation that supplies the data], values: [World Bank, IMF, Eurostat, OECD, WHO, United Nations, UNESCO, Our World in Data]}
  templates:
    - "{country} {indicator} {year}"
    - "{rank_end} {limit} countries for {indicator} {basis}"
    - "How does {country} stack up against {compare_with}?"
    - "{chart} of {indicator} across {continent}"
    - "use the {source} numbers for {year}"
    - "is {indicator} higher in {country} than in {compare_with}"
    - "same again but {basis}"
    - "who comes {rank_end} in {continent}"
    - "I need a {chart} for my slides showing {country} versus {compare_with}."
    - "why don't you match the {source} on {indicator}"
    - "just {limit} rows, {continent} only"
    - "when did {country} overtake {compare_with} {basis}"
    - "{source} {indicator} {chart}"
    - "average for {continent} back in {year}"
    - "add {compare_with} to the {chart}"
    - "has {country} ever been in the {rank_end} {limit}"
    - "what's missing from the {year} {source} release"
    - "{indicator} {basis} {country}"
    - "how is {indicator} even measured"
    - "pick {limit} neighbours of {country} at random"
    - "forecast for {continent} according to the {source}"
    - "{year} {rank_end} performers"
    - are these figures provisional
    - "somebody online claimed {country} has the {rank_end} {indicator}, true?"

mushroom_field_guide:
  slots:
    fungus: {descriptions: [species, Name of the mushroom], values: [chanterelle, fly agaric, chicken of the woods, death cap, shaggy ink cap, morel, penny bun, giant puffball, turkey tail, Amanita rubescens]}
    cap_colour: {descriptions: [top colour, Colour of the cap], list: colour}
    bruise_colour: {descriptions: [stains, Colour it turns when cut], list: colour}
    cap_shape: {descriptions: [form, Shape of the cap], values: [conical, flat, funnel shaped, domed, bell-like, wavy, egg shaped, fan shaped]}
    texture: {descriptions: [surface, How it feels], values: [slimy, velvety, scaly, rubbery, dry, brittle, warty, spongy]}
    smell: {descriptions: [odour, What it smells of], values: [apricots, aniseed, raw potato, wet flour, ink, radish, marzipan, rotting meat, coconut, fish]}
    substrate: {descriptions: [growing on, What it grows on], values: [dead wood, moss, lawn, wood chips, leaf litter, dung, a stump, compost, sandy soil]}
    tree: {descriptions: [host, Nearby tree], values: [birch, oak, Scots pine, beech, elder, larch, hazel, Douglas fir, willow]}
    month: {descriptions: [season, Month it was found], list: month}
    edibility: {descriptions: [safety class, Whether it is listed as edible], values: [edible, poisonous, deadly, inedible, toxic, harmless]}
  templates:
    - "{cap_colour} {cap_shape} mushroom growing on {substrate}"
    - "smells of {smell} and goes {bruise_colour} when cut"
    - "Is {fungus} listed as {edibility}?"
    - "what comes up under {tree} in {month}"
    - "{texture} {cap_colour} cap, ring on the stem"
    - "{edibility} lookalikes of {fungus}"
    - "There's a cluster of {texture} things on {substrate} by our {tree}."
    - "should {fungus} stain {bruise_colour}"
    - "{month} {edibility} species checklist"
    - "spore print for {fungus}"
    - "young ones were {cap_shape}, older ones {texture}"
    - "which family has a whiff of {smell}"
    - "does {fungus} ever grow with {tree}"
    - "{cap_colour} on top, bruising {bruise_colour}, near {tree}"
    - "photographed this in {month} on {substrate}"
    - "the dog sniffed something {cap_colour}, are those {edibility}"
    - "can {fungus} be {cap_shape} after rain"
    - "faint {smell} scent, {texture} stalk"
    - "cross section photo of {fungus}"
    - "why does the flesh turn {bruise_colour}"
    - "isn't {month} late for {fungus}"
    - "{cap_shape} {cap_colour} fairy ring"
    - what are false gills
    - "scraped it off {substrate} and got a strong smell of {smell}"

classical_works_catalogue:
  slots:
    composer: {descriptions: [written by, Who composed the piece], values: [Bach, Clara Schumann, Shostakovich, Vaughan Williams, Debussy, Mozart, Florence Price, Sibelius, Arvo Pärt, Dvořák, Hildegard of Bingen]}
    form: {descriptions: [work type, Kind of composition], values: [symphony, concerto, sonata, nocturne, string quartet, mass, overture, prelude, tone poem, suite]}
    number: {descriptions: [position in series, Which one in the series], list: ordinal}
    key: {descriptions: [tonality, Musical key], values: [D minor, E flat major, C sharp minor, G major, B minor, A flat, F major, C minor]}
    instrument: {descriptions: [scored for, Solo instrument], values: [cello, piano, oboe, violin, French horn, harpsichord, clarinet, organ, viola da gamba, harp]}
    opus: {descriptions: [catalogue number, Catalogue reference], values: [Op. 27, BWV 1007, K. 622, D 960, opus 64, RV 269, Hob. XVI, WoO 59, HWV 56]}
    work_name: {descriptions: [nickname, Popular title of the work], values: [The Lark Ascending, Clair de Lune, Pictures at an Exhibition, Eroica, The Rite of Spring, From the New World, Finlandia, Death and the Maiden, Night on Bald Mountain]}
    tempo: {descriptions: [marking, Tempo of a movement], values: [adagio, allegro con brio, largo, presto, andante, slow, fast, allegretto]}
    impression: {descriptions: [how it sounds, Listener's description of the piece], values: [starts with four loud knocks, sounds like a storm at sea, keeps getting louder and louder, has cannons at the end, fades away to nothing, sounds like a ticking clock, opens with a lonely trumpet, gets played at funerals]}
    premiere_year: {descriptions: [first performed, Year of the first performance], list: year}
  templates:
    - "{composer} {instrument} {form} in {key}"
    - "what's the piece that {impression}"
    - "{composer} {number} {form} score"
    - "Which work is {opus}?"
    - "what key is {work_name} in"
    - "{tempo} movement of the {number} {form}"
    - "who conducted {work_name} in {premiere_year}"
    - "It's for {instrument}, quite {tempo}, and it {impression}."
    - "{composer} {opus} manuscript"
    - "did {composer} write anything for {instrument}"
    - "programme notes on {work_name}, two paragraphs"
    - "is {opus} the one in {key}"
    - "{key} {form} premiered around {premiere_year}"
    - "how hard is the {tempo} from {opus} for an amateur"
    - "I think it's {composer}, it {impression}"
    - "{work_name} arranged for {instrument}"
    - "why was the {number} {form} left unfinished"
    - "what else had its premiere in {premiere_year}"
    - "who was {work_name} dedicated to"
    - "{composer}'s {number}, the {key} one"
    - "metronome mark for the {tempo} section"
    - "heard a {form} on the radio that {impression}"
    - what does urtext mean
    - "{premiere_year} reviews of {composer}"

newspaper_archive:
  slots:
    newspaper: {descriptions: [publication, Title of the paper], values: [The Times, Chicago Tribune, Manchester Guardian, Le Monde, Sydney Morning Herald, Illustrated London News, Boston Globe, Daily Mirror, The Scotsman, Irish Independent]}
    item_type: {descriptions: [section, Kind of item in the paper], values: [obituary, advert, editorial, front page, cartoon, letter, court report, wedding notice, photograph, crossword]}
    event: {descriptions: [story, What happened], values: [the moon landing, a fire at the mill, the general strike, the great flood, a bank robbery, the coronation, a runaway elephant, the mine disaster, the opening of the bridge, a royal visit]}
    person: {descriptions: [named, Person mentioned], list: person}
    town: {descriptions: [place, Town concerned], list: city}
    year: {descriptions: [published, Year of the issue], list: year}
    month: {descriptions: [issue month, Month of the issue], list: month}
    exact_phrase: {descriptions: [search words, Words that must appear], values: [lost at sea, drunk and disorderly, votes for women, by order of the mayor, peace at last, reward offered, beloved wife of, all hands saved, no cause for alarm]}
    edition: {descriptions: [printing, Which edition], values: [morning, evening, late, Sunday, special, overseas]}
  templates:
    - "{newspaper} {item_type} {month} {year}"
    - "how did {newspaper} cover {event}"
    - "find the {item_type} for {person}"
    - "pages containing \"{exact_phrase}\" from {town}"
    - "Have you scanned the {edition} edition too?"
    - "{town} {year} reports of {event}"
    - "Apparently {person} was interviewed about {event}."
    - "search {exact_phrase} in {newspaper}"
    - "the {month} issues are all blurry"
    - "{edition} {newspaper} the day after {event}"
    - "I'd like a framed {item_type} from {month} {year} as a birthday present"
    - "any mention of {person} in the {town} press"
    - "headline was something like {exact_phrase}"
    - "what did {newspaper} cost in {year}"
    - "{person} {town} {item_type}"
    - "was the {item_type} pulled from the {edition} edition"
    - "who wrote the piece on {event}"
    - "{exact_phrase} near the name {person}"
    - "which papers served {town} before {year}"
    - "jump ahead to {month}"
    - "transcribe this {item_type} for me"
    - "there's a gap in the {year} {edition} run"
    - can I reprint clippings in a book
    - "earliest use of {exact_phrase} in a {item_type}"

verb_conjugator:
  slots:
    verb: {descriptions: [infinitive, Verb to conjugate], values: [tener, être, gehen, andare, to swim, savoir, hablar, nehmen, to lie, fazer, venir]}
    language: {descriptions: [tongue, Language being studied], list: language}
    tense: {descriptions: [time form, Grammatical tense], values: [present, imperfect, future, past perfect, preterite, passé composé, simple past, pluperfect, present continuous]}
    mood: {descriptions: [mode, Grammatical mood], values: [subjunctive, indicative, imperative, conditional]}
    pronoun: {descriptions: [subject, Subject pronoun], values: [we, tu, they, ich, nosotros, she, vous, yo, you all, loro]}
    grammatical_number: {descriptions: [singular or plural, Grammatical number], values: [singular, plural, dual]}
    verb_class: {descriptions: [pattern, Class of verbs], values: [irregular, reflexive, modal, stem-changing, separable, regular, phrasal, strong]}
    politeness: {descriptions: [formality, Level of politeness], values: [formal, informal, polite, casual, honorific]}
    drill_size: {descriptions: [questions, Number of practice items], list: count}
  templates:
    - "{verb} {tense} {mood}"
    - "what's the {pronoun} form of {verb}"
    - "Drill me on {drill_size} {verb_class} verbs in {language}."
    - "{politeness} {grammatical_number} {mood} of {verb}"
    - "when do you use the {mood} in {language}"
    - "is {verb} {verb_class}"
    - "{pronoun} {verb} {tense}"
    - "I keep muddling the {tense} endings before my exam"
    - "does {language} have a {grammatical_number} for this"
    - "would that sound too {politeness} to my landlord"
    - "{drill_size} example sentences using {verb}"
    - "full table for {verb} without the {mood}"
    - "why is there an accent on the {pronoun} form"
    - "commonest {verb_class} {language} verbs"
    - "third person {grammatical_number} {tense} please"
    - "which auxiliary goes with {verb} in the {tense}"
    - "test me, {pronoun} only, {drill_size} goes"
    - "how do I make it {politeness} in {language}"
    - "you marked my {tense} {mood} wrong and I don't see why"
    - "rule for {verb_class} verbs in the {grammatical_number}"
    - "pronounce {verb} slowly"
    - "is {pronoun} considered {politeness}"
    - what even is a gerund
    - "another {drill_size} in the {tense}"

fossil_database:
  slots:
    taxon: {descriptions: [creature, Name of the extinct animal], values: [Triceratops, T. rex, woolly mammoth, Archaeopteryx, Iguanodon, megalodon, Dimetrodon, Spinosaurus, Smilodon, Diplodocus]}
    clade: {descriptions: [group, Broader group of animals], values: [sauropods, trilobites, ammonites, pterosaurs, theropods, marine reptiles, early mammals, crinoids, armoured fish]}
    period: {descriptions: [geological age, Span of geological time], values: [Jurassic, Cretaceous, Cambrian, Permian, Triassic, Devonian, Pleistocene, Eocene, Carboniferous]}
    subdivision: {descriptions: [part of period, Early or late part of the period], values: [early, late, middle, upper, lower]}
    formation: {descriptions: [rock unit, Rock formation or site], values: [Hell Creek, Burgess Shale, Morrison Formation, Solnhofen, La Brea Tar Pits, Lyme Regis, Messel Pit, Kem Kem beds, Isle of Wight]}
    remains: {descriptions: [fossil part, What was preserved], values: [skull, teeth, footprints, eggs, vertebrae, claw, skin impressions, jawbone, feathers, droppings]}
    diet: {descriptions: [feeding, What it ate], values: [meat-eating, herbivorous, omnivorous, fish eating, filter feeding, scavenging]}
    min_length: {descriptions: [longer than, Least body length], list: length}
    country: {descriptions: [found in, Country of the finds], list: country}
  templates:
    - "{subdivision} {period} {clade} from {country}"
    - "was {taxon} {diet}"
    - "Have any {taxon} {remains} turned up at {formation}?"
    - "{diet} {clade} over {min_length}"
    - "my six year old wants to know if {taxon} could swim"
    - "what lived in {country} during the {period}"
    - "{formation} {remains} photos"
    - "is {formation} {subdivision} {period}"
    - "anything {diet} that grew past {min_length}"
    - "how can you tell age from {remains}"
    - "did {clade} survive the end of the {period}"
    - "who dug up the original {taxon} {remains}"
    - "Can I legally collect {remains} in {country}?"
    - "closest living relative of {taxon}"
    - "species list for {formation}, {clade} only"
    - "climate in the {subdivision} {period}"
    - "could {taxon} really reach {min_length}"
    - "found what looks like {remains} on the beach near {formation}"
    - "{country} {diet} dinosaurs"
    - "why did {clade} get so big"
    - "at least {min_length} long and {period}"
    - "no I meant the {subdivision} part"
    - how does radiometric dating work
    - "where's the best {taxon} skeleton in {country}"

patent_search:
  slots:
    invention: {descriptions: [subject matter, What the patent is for], values: [folding bicycle, self-cleaning litter box, a hinge that closes silently, drone delivery, zip fastener, heat pump, a way to keep bread fresh, noise cancelling headphones, solid state battery, retractable dog lead]}
    assignee: {descriptions: [owner, Company holding the patent], list: company}
    inventor: {descriptions: [named inventor, Person credited], list: person}
    status: {descriptions: [legal state, Legal status], values: [granted, pending, expired, lapsed, withdrawn, revoked, abandoned]}
    office: {descriptions: [jurisdiction, Patent office], values: [USPTO, EPO, WIPO, UK IPO, Japan Patent Office, CNIPA, IP Australia, DPMA]}
    patent_no: {descriptions: [publication number, Identifier of the patent], list: code}
    filed_after: {descriptions: [from, Earliest filing year], list: year}
    filed_before: {descriptions: [until, Latest filing year], list: year}
    search_field: {descriptions: [scope, Part of the document to look in], values: [claims, abstract, title, drawings, description, citations]}
    right_type: {descriptions: [protection, Kind of right], values: [utility patent, design patent, provisional application, utility model, plant patent]}
  templates:
    - "{status} {assignee} patents on {invention}"
    - "Has anyone already protected {invention}?"
    - "open the {search_field} of {patent_no}"
    - "{office} filings between {filed_after} and {filed_before}"
    - "everything naming {inventor} as inventor"
    - "is {patent_no} {status} at the {office}"
    - "{invention} prior art before {filed_before}"
    - "look for {invention} in the {search_field} only"
    - "did {inventor} sign it over to {assignee}"
    - "how long does a {right_type} last"
    - "{assignee} {right_type} count since {filed_after}"
    - "We got a threatening letter from {assignee} quoting {patent_no}."
    - "{inventor} {office} {status}"
    - "translate the {search_field} for me"
    - "{right_type} for {invention}, {filed_after} or later"
    - "leave out anything {status}"
    - "who cites {patent_no}"
    - "{office} fees for a {right_type}"
    - "what did {inventor} file up to {filed_before}"
    - "{filed_after} to {filed_before} {assignee} portfolio"
    - "why is their {right_type} showing as {status}"
    - "compare its {search_field} with my sketch"
    - what is a priority date
    - "competitors of {assignee} working on {invention}"

poem_finder:
  slots:
    poet: {descriptions: [author, Who wrote the poem], values: [Emily Dickinson, Keats, Langston Hughes, Mary Oliver, W. B. Yeats, Rumi, Christina Rossetti, Seamus Heaney, Basho, e e cummings]}
    poem: {descriptions: [title, Name of the poem], values: [Ode to a Nightingale, The Road Not Taken, Ozymandias, Still I Rise, Goblin Market, The Lake Isle of Innisfree, Dulce et Decorum Est, The Owl and the Pussycat, Kubla Khan]}
    fragment: {descriptions: [remembered line, Words recalled from the poem], values: [hope is the thing with feathers, lonely as a cloud, miles to go, season of mists, tread softly, burning bright, water water everywhere, not waving but drowning, the centre cannot hold]}
    verse_form: {descriptions: [form, Kind of poem], values: [sonnet, haiku, ballad, limerick, villanelle, elegy, ode, ghazal]}
    theme: {descriptions: [about, Subject of the poem], values: [grief, the sea, growing old, first love, leaving home, autumn, friendship, motherhood, dogs, starting again]}
    tone: {descriptions: [mood, Feel of the poem], values: [funny, hopeful, bleak, tender, uplifting, angry, not too soppy, wistful]}
    occasion: {descriptions: [event, Where it will be read], values: [funeral, wedding, christening, retirement do, school assembly, graduation, memorial service]}
    max_lines: {descriptions: [length cap, Most lines allowed], list: count}
    stanza: {descriptions: [verse number, Which verse], list: ordinal}
  templates:
    - "which poem goes {fragment}"
    - "{tone} {verse_form} about {theme}"
    - "I have to read at a {occasion}, nothing over {max_lines} lines."
    - "{poet} on {theme}"
    - "recite the {stanza} stanza of {poem}"
    - "is {fragment} from {poet}"
    - "would {poem} be ok for a {occasion}"
    - "something {tone} by {poet}"
    - "what comes after {fragment}"
    - "{occasion} {verse_form} ideas"
    - "rhyme scheme of {poem}"
    - "I don't get the {stanza} verse at all"
    - "{max_lines} lines max, {tone}, on {theme}"
    - "did {poet} ever write a {verse_form}"
    - "Grandad used to quote one with {fragment} in it, I'd love it for the {occasion}"
    - "is {poem} really about {theme}"
    - "cut {poem} down to {max_lines} lines"
    - "{poet} {poem} analysis"
    - "too {tone}, try another"
    - "the {stanza} verse mentions {fragment} I think"
    - "a {verse_form} I can memorise in {max_lines} lines or fewer"
    - "skip to the {stanza} part"
    - what is iambic pentameter
    - "is {poet} out of copyright"

olympic_medal_records:
  slots:
    sport: {descriptions: [discipline, Olympic sport], values: [swimming, athletics, fencing, speed skating, rowing, judo, gymnastics, track cycling, biathlon, weightlifting]}
    event: {descriptions: [contest, Specific event], values: ["100m butterfly", marathon, pole vault, team pursuit, coxless four, balance beam, "4x400 relay", giant slalom, triple jump, decathlon]}
    division: {descriptions: [gender, Men's or women's competition], values: [men's, women's, mixed, ladies, open]}
    medal: {descriptions: [placing, Medal won], values: [gold, silver, bronze]}
    host_city: {descriptions: [games, City that hosted], list: city}
    year: {descriptions: [edition, Year of the games], list: year}
    nation: {descriptions: [team, Country represented], list: country}
    athlete: {descriptions: [competitor, Name of the competitor], values: [Usain Bolt, Simone Biles, Jesse Owens, Michael Phelps, Nadia Comaneci, Mo Farah, Cathy Freeman, Emil Zátopek, Katie Ledecky, Steve Redgrave]}
    superlative: {descriptions: [record kind, Extreme being asked for], values: [youngest, oldest, fastest, most decorated, first, heaviest, most successful]}
  templates:
    - "who took {medal} in the {division} {event} in {year}"
    - "{host_city} {year} medal table"
    - "Has {nation} ever won anything in {sport}?"
    - "{superlative} {medal} medallist in {sport}"
    - "how many did {athlete} win at {host_city}"
    - "{division} {sport} results {year}"
    - "{athlete} {event} time"
    - "when was the {division} {event} added"
    - "{nation} {medal} count"
    - "Who carried the flag for {nation} in {host_city}?"
    - "was {athlete} the {superlative} ever"
    - "my aunt swears she saw {athlete} get {medal} in {year}"
    - "{event} finalists with lane numbers"
    - "why was {sport} dropped after {year}"
    - "{superlative} champion from {nation}"
    - "who was stripped of the {event} {medal}"
    - "did {nation} boycott {host_city}"
    - "who coached {athlete}"
    - "{year} {division} {event} heats"
    - "which country dominates {sport}"
    - "{superlative} winner of the {event}"
    - "compare {athlete} with today's {division} field"
    - what do the five rings stand for
    - "mascot for {host_city}"

mythology_encyclopedia:
  slots:
    deity: {descriptions: [god, Name of a god or goddess], values: [Athena, Odin, Anubis, Quetzalcoatl, Amaterasu, Loki, Persephone, Ishtar, Anansi, the Morrigan]}
    hero: {descriptions: [mortal, Legendary hero], values: [Perseus, Gilgamesh, Beowulf, Cú Chulainn, King Arthur, Maui, Atalanta, Sigurd, Jason, Orpheus]}
    tradition: {descriptions: [pantheon, Body of myth], values: [Greek, Norse, Egyptian, Celtic, Japanese, Mesopotamian, Slavic, West African, Polynesian, Roman]}
    being: {descriptions: [figure type, Kind of mythical being], values: [goddess, trickster, dragon, giant, nymph, sea monster, spirit, demon, shapeshifter]}
    sphere: {descriptions: [rules over, What the god governs], values: [the harvest, war, sleep, thunder, the underworld, wisdom, crossroads, childbirth, the moon, wine]}
    relic: {descriptions: [magic item, Legendary object], values: [Mjolnir, the Golden Fleece, Excalibur, Holy Grail, aegis, Book of Thoth, winged sandals, Gungnir]}
    kin: {descriptions: [relation, Family tie], values: [mother, father, twin, consort, children, half brother, daughter, wife]}
    tale: {descriptions: [story, Description of a myth], values: [someone turns into a tree, the sun hides in a cave, a wolf swallows the sky, he looks back too soon, fire is stolen for humans, the world hatches from an egg, she eats six seeds, a flood covers everything]}
    source_text: {descriptions: [text, Ancient work that tells it], values: [Poetic Edda, Metamorphoses, Iliad, Mabinogion, Popol Vuh, Book of the Dead, Kojiki, Theogony, Kalevala]}
  templates:
    - "{tradition} {being} of {sphere}"
    - "who was {deity}'s {kin}"
    - "what's the myth where {tale}"
    - "Why did {deity} help {hero}?"
    - "how did {hero} get hold of {relic}"
    - "is there a {tradition} equivalent of {deity}"
    - "does {relic} appear in the {source_text}"
    - "which {being} did {hero} kill"
    - "I want to name my cat after a {being} linked to {sphere}."
    - "{source_text} passage in which {tale}"
    - "{deity} symbols and sacred animals"
    - "{tradition} story, {tale}, forgot the names"
    - "who forged {relic}"
    - "{hero} {kin} name"
    - "how did {deity} end up in charge of {sphere}"
    - "best translation of the {source_text}"
    - "was the {kin} of {hero} a {being}"
    - "{tradition} creation story for kids"
    - "what powers does {relic} have"
    - "is it {deity} in the one where {tale}"
    - "the {source_text} gives a different {kin} doesn't it"
    - "who did people pray to about {sphere}"
    - difference between a myth and a legend
    - "how does {hero} die"

earthquake_catalogue:
  slots:
    min_magnitude: {descriptions: [at least, Smallest magnitude to include], values: ["4", "5.5", six, "7.0", "2.5", "3", four and a half, "6.8"]}
    max_magnitude: {descriptions: [at most, Largest magnitude to include], values: ["5", "6.5", eight, "9.0", "4.9", "7", three, "7.5"]}
    near_city: {descriptions: [centre, City to search around], list: city}
    radius: {descriptions: [within, Distance from the centre], list: distance}
    fault: {descriptions: [fault line, Named fault or boundary], values: [San Andreas, North Anatolian Fault, Alpine Fault, Cascadia, Hayward, Japan Trench, Mid-Atlantic Ridge, New Madrid, Sunda megathrust]}
    event_type: {descriptions: [kind, Kind of seismic event], values: [aftershocks, quakes, foreshocks, tremors, swarms, quarry blasts, eruptions]}
    depth_class: {descriptions: [depth, How deep it was], values: [shallow, deep, intermediate, near-surface, very deep]}
    effect: {descriptions: [consequence, What the event caused], values: [tsunami, landslide, liquefaction, fire, dam failure, blackout, surface rupture]}
    date: {descriptions: [occurred, When it happened], list: past_date}
    country: {descriptions: [territory, Country affected], list: country}
  templates:
    - "{event_type} within {radius} of {near_city}"
    - "anything between {min_magnitude} and {max_magnitude} in {country}"
    - "Did {near_city} have a quake {date}? My bed shook."
    - "{depth_class} {event_type} along {fault}"
    - "which ones over {min_magnitude} caused a {effect}"
    - "when did {fault} last slip"
    - "{country} {event_type} {date}"
    - "hide everything above {max_magnitude}"
    - "how far is {near_city} from {fault}"
    - "are {depth_class} ones more likely to trigger a {effect}"
    - "widen it to {radius}"
    - "magnitude {min_magnitude}+ {depth_class} events, as a map"
    - "worst {effect} in the history of {country}"
    - "how many {event_type} followed the one {date}"
    - "can people even feel something under {max_magnitude}"
    - "{near_city} {radius} {min_magnitude} and up"
    - "We're buying a house {radius} from {fault}, what's the history?"
    - "seismogram from {date}"
    - "{effect} risk zones {near_city}"
    - "why does {country} get so many {depth_class} {event_type}"
    - "from {min_magnitude} to {max_magnitude}, oldest first"
    - "casualty figures for that {effect}"
    - is the Richter scale still used
    - "export {fault} {event_type} as csv"

case_law_research:
  slots:
    case_name: {descriptions: [authority, Name of a decided case], values: [Donoghue v Stevenson, Marbury v. Madison, Brown v Board of Education, Carlill v Carbolic Smoke Ball, Miranda, Rylands v Fletcher, Gideon v. Wainwright, Hadley v Baxendale, Mabo]}
    court: {descriptions: [tribunal, Court that decided it], values: [Supreme Court, Court of Appeal, Ninth Circuit, High Court, Privy Council, European Court of Human Rights, Employment Tribunal, Court of Session]}
    judge: {descriptions: [justice, Surname of the judge], list: last_name}
    doctrine: {descriptions: [legal point, Point of law], values: [duty of care, promissory estoppel, fair use, adverse possession, unfair dismissal, qualified immunity, undue influence, double jeopardy, vicarious liability]}
    treatment: {descriptions: [how cited, What later courts did with it], values: [overruled, followed, distinguished, upheld, reversed, doubted, applied]}
    opinion_part: {descriptions: [text wanted, Part of the judgment], values: [dissent, majority opinion, headnote, concurrence, ratio, summary, footnotes]}
    jurisdiction: {descriptions: [state, Where the law applies], list: region}
    decided: {descriptions: [year, Year of the decision], list: year}
    facts: {descriptions: [situation, Facts the case involved], values: [a tenant withheld rent over mould, a dog bit a delivery driver, the contract was never signed, a tree fell on a parked car, police searched a phone, an employee was sacked by text, the will had one witness, a shopper slipped on grapes]}
  templates:
    - "has {case_name} been {treatment}"
    - "{jurisdiction} {doctrine} cases"
    - "find me a precedent where {facts}"
    - "{judge} {opinion_part} in {case_name}"
    - "What did the {court} say about {doctrine} in {decided}?"
    - "decisions that {treatment} {case_name}"
    - "{decided} {court} rulings by {judge}"
    - "There was one in {jurisdiction} where {facts}, I can't recall the parties."
    - "just the {opinion_part} please"
    - "is {case_name} binding in {jurisdiction}"
    - "does {doctrine} apply if {facts}"
    - "how often was Justice {judge} {treatment} on appeal"
    - "{case_name} {opinion_part} pdf"
    - "leading authority on {doctrine}"
    - "who sat on the {court} in {decided}"
    - "anything newer than {decided} from {jurisdiction}"
    - "why was it {treatment} by the {court}"
    - "I'm mooting next week and need {judge}'s view of {doctrine}"
    - "neutral citation for {case_name}"
    - "damages awarded when {facts}"
    - "is the {opinion_part} worth reading"
    - "{court} {doctrine} test, step by step"
    - what does obiter mean
    - "facts of {case_name} in three sentences"

peaks_and_rivers_gazetteer:
  slots:
    feature_kind: {descriptions: [landform, Kind of natural feature], values: [river, mountain, lake, desert, glacier, waterfall, island, volcano, canyon, cave, peninsula]}
    feature_name: {descriptions: [place name, Name of the feature], values: [Kilimanjaro, the Danube, Lake Titicaca, Ben Nevis, Angel Falls, the Gobi, Mount St Helens, Zambezi, Bay of Bengal, K2, Loch Ness]}
    other_feature: {descriptions: [compared to, Feature it is compared with], values: [Mont Blanc, the Nile, Lake Superior, Snowdon, Niagara Falls, the Sahara, Denali, Mekong, the Dead Sea, Table Mountain]}
    extreme: {descriptions: [superlative, Which extreme is wanted], values: [longest, highest, deepest, largest, driest, widest, northernmost, most remote, smallest]}
    rank: {descriptions: [position, Place in the ranking], list: ordinal}
    dimension: {descriptions: [measurement, What is being measured], values: [height, depth, length, surface area, width, elevation, volume]}
    unit: {descriptions: [measured in, Unit for the answer], values: [metres, feet, miles, km, square miles, fathoms, hectares]}
    country: {descriptions: [nation, Country it is in], list: country}
    relative_position: {descriptions: [lying, Where it lies relative to something], values: [north of, upstream from, next to, just south of, west of, opposite, inland from]}
  templates:
    - "{rank} {extreme} {feature_kind} in {country}"
    - "{feature_name} {dimension} in {unit}"
    - "Is {feature_name} bigger than {other_feature}?"
    - "what's the {feature_kind} {relative_position} {feature_name}"
    - "does {feature_name} reach into {country}"
    - "{extreme} {feature_kind} on earth"
    - "how was {feature_name} formed"
    - "difference in {dimension} between {feature_name} and {other_feature}"
    - "We flew over a huge {feature_kind} somewhere in {country}, what could it be?"
    - "give me that in {unit}"
    - "which towns lie {relative_position} {feature_name}"
    - "and the {rank} {extreme}?"
    - "{country} {feature_kind} list by {dimension}"
    - "how many {unit} from {feature_name} to {other_feature}"
    - "I always thought {other_feature} was the {extreme}"
    - "local name for {feature_name}"
    - "crossword clue, {feature_kind} in {country}, five letters"
    - "is {feature_name} {relative_position} {other_feature}"
    - "who comes {rank} for {dimension}"
    - "average {dimension} of a {feature_kind}, {unit} please"
    - "anything protected {relative_position} that {feature_kind}"
    - "why is it only ranked {rank}"
    - what counts as a continent
    - "who was the earliest to map {feature_name}"

half_remembered_film:
  slots:
    scene: {descriptions: [moment recalled, A scene the user remembers], values: [a man wakes up in a bathtub of ice, kids cycle past the moon, a piano falls down the stairs, they rob a bank dressed as nuns, a train stops in the snow, a woman paints her house at night, the dog finds its way home, two strangers swap suitcases]}
    prop: {descriptions: [object, Memorable object in it], values: [red balloon, music box, yellow raincoat, snow globe, typewriter, broken watch, rubber mask, payphone, hot air balloon]}
    look: {descriptions: [visual style, How it looked], values: [black and white, animated, stop motion, grainy, silent, subtitled, low budget, neon-lit]}
    programme_kind: {descriptions: [format, What sort of thing it was], values: [film, miniseries, cartoon, documentary, TV movie, short, episode, advert]}
    seen_on: {descriptions: [channel, Where it was watched], values: [BBC Two, VHS, Netflix, a plane, Channel 4, cable, YouTube, Nickelodeon, late night telly]}
    viewer_age: {descriptions: [age then, How old the user was], list: age}
    origin: {descriptions: [made in, Nationality of the production], list: nationality}
    resembles: {descriptions: [like, Title it is similar to], list: title}
    story_point: {descriptions: [when in story, Where in the story it occurs], values: [at the start, halfway through, near the end, after the credits, in a flashback, right before the finale]}
  templates:
    - "{look} {origin} {programme_kind} where {scene}"
    - "saw it on {seen_on} when I was {viewer_age}"
    - "{story_point} {scene}"
    - "A bit like {resembles} but with a {prop}."
    - "there's a {prop} {story_point}, that's all I've got"
    - "what {programme_kind} has the bit where {scene}"
    - "it terrified me at {viewer_age}, very {look}"
    - "definitely not {resembles}, mine was {origin}"
    - "{programme_kind} with a {prop} on the poster"
    - "Caught the last ten minutes on {seen_on} and {scene}."
    - "accents sounded {origin}"
    - "it goes {look} {story_point}"
    - "my brother thinks I dreamt it but {scene}"
    - "same era as {resembles}, probably on {seen_on}"
    - "{origin} {programme_kind} {prop}"
    - "I'd have been {viewer_age} or so, it was a Christmas {programme_kind}"
    - "the villain always carried a {prop}"
    - "close, but mine was {look}"
    - "is {resembles} the one where {scene}"
    - "somebody sings {story_point}"
    - "what used to be on {seen_on} for someone aged {viewer_age}"
    - "could've been a {programme_kind} actually"
    - ask me more questions to narrow it down
    - none of those look familiar

royal_lineages:
  slots:
    monarch: {descriptions: [ruler, "King, queen or emperor"], values: [Henry VIII, Catherine the Great, Louis XIV, Queen Victoria, Mansa Musa, Charlemagne, Mary Queen of Scots, Akbar, Richard III, Suleiman the Magnificent]}
    other_royal: {descriptions: [related to, Second royal in the question], values: [Elizabeth II, Kaiser Wilhelm, Anne Boleyn, Philip of Spain, Tsar Nicholas, Marie Antoinette, the Black Prince, James I, Eleanor of Aquitaine]}
    dynasty: {descriptions: [house, Ruling family], values: [Tudor, Habsburg, Romanov, Bourbon, Plantagenet, Mughal, Qing, Stuart, Medici, Ptolemaic]}
    realm: {descriptions: [kingdom, Country ruled], list: country}
    rank: {descriptions: [title, Royal or noble title], values: [king, empress, duke, regent, sultan, crown prince, queen consort, pharaoh, tsar]}
    sequence: {descriptions: [before or after, Direction in the succession], values: [before, after, just before, right after, prior to, following]}
    fate: {descriptions: [end of reign, How the reign ended], values: [abdicated, was beheaded, died in battle, was deposed, went into exile, was poisoned, died childless]}
    year: {descriptions: [reigning in, A year in the reign], list: year}
    kinship: {descriptions: [relative, Family relationship], list: relative}
  templates:
    - "who came {sequence} {monarch}"
    - "how is {monarch} related to {other_royal}"
    - "{dynasty} family tree"
    - "Who was {rank} of {realm} in {year}?"
    - "which {dynasty} {rank} {fate}"
    - "was {other_royal} the {kinship} of {monarch}"
    - "{realm} rulers {sequence} {year}"
    - "is it true {monarch} {fate}"
    - "what happened to {monarch}'s {kinship}"
    - "when did the {dynasty} line lose {realm}"
    - "I'm watching a drama about {monarch}, did they ever meet {other_royal}?"
    - "the {rank} who {fate} in {year}"
    - "could a {kinship} inherit in {realm}"
    - "who held the throne {sequence} the {dynasty} period"
    - "{monarch} coronation portrait"
    - "does a {rank} outrank a prince bishop"
    - "why did {other_royal} have a claim"
    - "any living {dynasty} descendants"
    - "how old was {monarch} in {year}"
    - "everyone in {realm} who {fate}"
    - "and {sequence} that?"
    - "whose {kinship} married {other_royal}"
    - explain primogeniture
    - "where is {monarch} buried"

space_mission_log:
  slots:
    mission: {descriptions: [flight, Name of the mission], values: [Apollo 13, Voyager 2, Cassini, Artemis I, New Horizons, Chandrayaan-3, Rosetta, Vostok 1, Mars Pathfinder, STS-31]}
    agency: {descriptions: [operator, Organisation that flew it], values: [NASA, ESA, JAXA, Roscosmos, ISRO, SpaceX, the Soviets, CNSA, Rocket Lab]}
    destination: {descriptions: [target body, Where it went], values: [Mars, the Moon, Venus, Titan, Pluto, low Earth orbit, Jupiter, the asteroid belt, Mercury, the Sun]}
    craft_type: {descriptions: [vehicle kind, Kind of spacecraft], values: [rover, orbiter, lander, capsule, probe, telescope, space station, helicopter]}
    rocket: {descriptions: [launcher, Launch vehicle], values: [Saturn V, Falcon 9, Ariane 5, Soyuz, Atlas V, Long March 5, Delta IV Heavy, Electron, SLS]}
    launch_site: {descriptions: [pad, Where it lifted off], values: [Cape Canaveral, Baikonur, Kourou, Vandenberg, Tanegashima, Sriharikota, Wallops Island]}
    outcome: {descriptions: [status, How the mission went], values: [successful, failed, cancelled, ongoing, aborted, planned, lost]}
    crew_size: {descriptions: [people aboard, Number of crew], list: count}
    launch_year: {descriptions: [year, Year of launch], list: year}
  templates:
    - "{outcome} {agency} missions to {destination}"
    - "which {craft_type} reached {destination} in {launch_year}"
    - "Did {mission} go up on a {rocket}?"
    - "{rocket} launches from {launch_site}"
    - "flights with {crew_size} astronauts aboard"
    - "what did {mission} discover about {destination}"
    - "{agency} {craft_type} {launch_year}"
    - "is {mission} counted as {outcome}"
    - "why does {agency} use {launch_site}"
    - "how much can {rocket} send to {destination}"
    - "I remember watching a launch at {launch_site} in {launch_year}, which was it?"
    - "{mission} radio transcript"
    - "can that {craft_type} really hold {crew_size} people"
    - "every {outcome} {rocket} flight"
    - "how long did {mission} take to get there"
    - "next {outcome} {destination} {craft_type}"
    - "crew of {crew_size}, {agency}, around {launch_year}"
    - "what did {mission} cost"
    - "photos sent back by the {craft_type}"
    - "did {mission} leave from {launch_site}"
    - "who were the {crew_size} on {mission}"
    - "has {agency} ever landed on {destination}"
    - how do astronauts wash
    - "where is {mission} right now"

library_catalogue:
  slots:
    title: {descriptions: [book, Title of the item], list: title}
    author: {descriptions: [writer, Who wrote it], list: person}
    subject: {descriptions: [heading, Subject heading], list: topic}
    format: {descriptions: [material type, Physical or digital format], values: [large print, audiobook, hardback, ebook, DVD, braille, microfilm, sheet music, paperback]}
    branch: {descriptions: [library, Branch that holds it], list: neighbourhood}
    language: {descriptions: [written in, Language of the item], list: language}
    shelfmark: {descriptions: [call number, Where it is shelved], values: ["823.912", QA76.9, "641.5 OLI", FIC ATW, "940.53", PR6029, REF 030, J 598]}
    edition: {descriptions: [version, Which edition], values: [latest, first, revised, abridged, illustrated, "3rd", annotated, original]}
    availability: {descriptions: [loan status, Whether it can be borrowed], values: [on the shelf, checked out, reference only, on order, in transit, overdue]}
    publisher: {descriptions: [imprint, Who published it], values: [Penguin, Faber and Faber, Oxford University Press, Virago, HarperCollins, Dorling Kindersley, Thames & Hudson, Bloomsbury, Norton]}
  templates:
    - "{title} {author} {format}"
    - "is {title} {availability} at {branch}"
    - "{language} books on {subject}"
    - "Which floor is {shelfmark} on?"
    - "do you hold the {edition} {publisher} edition"
    - "anything by {author} in {format}"
    - "it says {availability} but there's nothing at {shelfmark}"
    - "{branch} {format} collection"
    - "My mum only reads {language}, have you got {title}?"
    - "beginner's guides to {subject} that are {availability}"
    - "{publisher} titles added this week"
    - "what else is shelved around {shelfmark}"
    - "I want the {edition} {title}, not the film tie-in"
    - "did {author} write something about {subject}"
    - "{subject} {format} {branch}"
    - "how many copies of {title} are {availability}"
    - "is {shelfmark} the right number for {subject}"
    - "ISBN for the {publisher} {format}"
    - "who translated {author} into {language}"
    - "can {branch} get the {edition} one from another library"
    - "series order for {author}"
    - "{publisher} {language} dictionary, {edition} edition"
    - how do I search by series
    - "the record for {title} has a typo"

human_anatomy_atlas:
  slots:
    structure: {descriptions: [named part, Named anatomical structure], values: [femur, vagus nerve, deltoid, aorta, hippocampus, Achilles tendon, spleen, scaphoid, loop of Henle, rotator cuff]}
    landmark_structure: {descriptions: [reference part, Structure used as a point of reference], values: [sternum, kidney, patella, diaphragm, clavicle, spinal cord, liver, carotid artery, pelvis]}
    tissue_kind: {descriptions: [structure type, Kind of structure], values: [muscle, bone, nerve, artery, ligament, gland, vein, organ, joint]}
    body_region: {descriptions: [area, Part of the body], values: [forearm, neck, lower back, foot, abdomen, shoulder, skull, thigh, chest, wrist]}
    side: {descriptions: [laterality, Left or right], values: [left, right, both, dominant]}
    relation: {descriptions: [position, Where it lies relative to another part], values: [behind, medial to, just below, in front of, deep to, above, lateral to, alongside]}
    action: {descriptions: [movement, What it does], values: [flexes, rotates, straightens, lifts, stabilises, abducts, supplies, drains]}
    view: {descriptions: [angle, View of the diagram], values: [anterior, posterior, sagittal, cross-section, side, coronal, "3D"]}
    layer_action: {descriptions: [display command, What to do in the viewer], values: [hide, highlight, label, isolate, zoom in on, fade]}
  templates:
    - "which {tissue_kind} {action} the {body_region}"
    - "{view} view of the {side} {body_region}"
    - "what lies {relation} the {landmark_structure}"
    - "{layer_action} the {structure}"
    - "Is the {structure} {relation} the {landmark_structure}?"
    - "{layer_action} every {tissue_kind} in the {body_region}"
    - "mnemonic for the {body_region}, my practical is on Friday"
    - "{side} {structure} {view}"
    - "blood supply of the {structure}"
    - "is the {structure} technically a {tissue_kind}"
    - "what's that lumpy bit {relation} my {side} {landmark_structure}"
    - "I thought the {structure} {action} it"
    - "switch to {view} and {layer_action} the {landmark_structure}"
    - "why is the {side} one bigger"
    - "Latin name for the {structure}"
    - "{body_region} {tissue_kind} flashcards"
    - "how does the {structure} connect to the {landmark_structure}"
    - "name whatever {action} the {side} {body_region}"
    - "can't see the {structure} in the {view} picture"
    - "the thin {tissue_kind} running {relation} it"
    - "could you {layer_action} that again"
    - "nothing {action} the {body_region} on its own, right?"
    - how many cells are in a person
    - "can you live without the {structure}"

election_results_history:
  slots:
    office: {descriptions: [race, Post being elected], values: [president, governor, mayor, senator, MP, police commissioner, attorney general, councillor]}
    election_kind: {descriptions: [poll type, Kind of election], values: [general election, primary, by-election, runoff, referendum, midterms, local elections, recall]}
    candidate: {descriptions: [contender, Person who stood], list: person}
    rival: {descriptions: [opponent, Person they stood against], list: person}
    party: {descriptions: [ticket, Party of the candidate], values: [Democrats, Tories, Labour, Republicans, Greens, Lib Dems, Sinn Féin, Libertarians, Christian Democrats, Bloc Québécois]}
    state: {descriptions: [region, Area that voted], list: region}
    year: {descriptions: [cycle, Year of the election], list: year}
    measure: {descriptions: [figure, Result figure wanted], values: [turnout, vote share, margin, swing, seat count, spoiled ballots, popular vote]}
    threshold: {descriptions: [cutoff, Percentage to filter on], list: percent}
    comparator: {descriptions: [more or less, Direction of the comparison], values: [over, under, at least, less than, exactly, no more than]}
    voter_group: {descriptions: [demographic, Group of voters], values: [young voters, women, pensioners, graduates, rural voters, renters, first-time voters, union members]}
  templates:
    - "{state} {year} {election_kind} {measure}"
    - "did {candidate} beat {rival}"
    - "places where {party} got {comparator} {threshold}"
    - "Who ran for {office} in {state} in {year}?"
    - "how did {voter_group} split in the {election_kind}"
    - "{measure} {comparator} {threshold}, any year"
    - "when did {party} last carry {state}"
    - "{candidate} vs {rival} {measure}"
    - "was there a recount for {office}"
    - "My uncle says {voter_group} all went for {party} in {year}."
    - "closest {election_kind} for {office} ever"
    - "what did polls predict for {candidate}"
    - "{party} {measure} among {voter_group}"
    - "has any {office} won with {comparator} {threshold}"
    - "when did {rival} concede to {candidate}"
    - "county map {state} {year}"
    - "why was {measure} so low in that {election_kind}"
    - "did {rival} get {comparator} {threshold} of {voter_group}"
    - "how many terms was {candidate} {office}"
    - "{year} {party} manifesto"
    - "who endorsed {rival} in the {election_kind}"
    - "postal votes in {state}"
    - how does ranked choice counting work
    - "seats gained by {party}"

rock_and_mineral_key:
  slots:
    mineral: {descriptions: [specimen name, Name of the mineral or rock], values: [quartz, pyrite, malachite, obsidian, fluorite, lapis lazuli, basalt, tiger's eye, gypsum, labradorite]}
    colour: {descriptions: [body colour, Colour of the stone], list: colour}
    streak: {descriptions: [powder colour, Colour it leaves on a tile], list: colour}
    lustre: {descriptions: [shine, How the surface reflects light], values: [glassy, metallic, dull, pearly, waxy, greasy, silky, sparkly]}
    hardness: {descriptions: [Mohs value, Hardness on the Mohs scale], values: ["2", "5.5", seven, "3 to 4", "9", six and a half, "1", "8"]}
    crystal_habit: {descriptions: [shape, Shape of the crystals], values: [cubic, hexagonal, needle-like, banded, flaky, bubbly, fibrous, pyramid shaped]}
    test_result: {descriptions: [observed, What happened in a home test], values: [fizzes in vinegar, sticks to a magnet, scratches glass, glows under UV, floats in water, splits into thin sheets, smells of eggs, marks paper]}
    weight: {descriptions: [mass, Weight of the specimen], list: weight}
    locality: {descriptions: [found at, Where it was collected], list: region}
    rock_class: {descriptions: [origin, Class of rock], values: [igneous, sedimentary, metamorphic, volcanic, meteoritic]}
  templates:
    - "{lustre} {colour} stone that {test_result}"
    - "hardness about {hardness}, {streak} streak"
    - "Is {mineral} found in {locality}?"
    - "{crystal_habit} {colour} crystals in {rock_class} rock"
    - "what would {weight} of {mineral} be worth"
    - "it {test_result} so is it {mineral}"
    - "My son picked up a {lustre} pebble in {locality}."
    - "should {mineral} leave a {streak} mark"
    - "{locality} {rock_class} geology"
    - "minerals with hardness {hardness}"
    - "only egg sized but weighs {weight}"
    - "why does {mineral} grow {crystal_habit}"
    - "looks {colour} but the powder is {streak}"
    - "is {mineral} {rock_class}"
    - "{weight} lump, {lustre}, {test_result}"
    - "can I tumble something that's {hardness} on Mohs"
    - "how to spot fake {mineral}"
    - "{crystal_habit} and {lustre}, from a quarry in {locality}"
    - "which {rock_class} rock {test_result}"
    - "{streak} streak {hardness} hardness {crystal_habit}"
    - "chemical formula of {mineral}"
    - "what makes it {colour}"
    - "is {weight} big for a nugget"
    - how do geodes form

quotation_checker:
  slots:
    quote: {descriptions: [saying, Words of the quotation], values: [knowledge is power, let them eat cake, the die is cast, less is more, I think therefore I am, be the change, time is money, all the world's a stage, history repeats itself, we shall never surrender]}
    attributed_to: {descriptions: [speaker, Who is said to have said it], values: [Einstein, Mark Twain, Churchill, Maya Angelou, Confucius, Oscar Wilde, Gandhi, Dorothy Parker, Abraham Lincoln, Marcus Aurelius]}
    real_author: {descriptions: [alternative source, Who else may have said it], values: [Francis Bacon, Voltaire, Benjamin Franklin, Seneca, Rousseau, Eleanor Roosevelt, Samuel Johnson, Goethe, Will Rogers]}
    source_kind: {descriptions: [medium, Kind of source it appears in], values: [speech, letter, diary, interview, essay, play, sermon, telegram]}
    subject: {descriptions: [theme, What the quotation is about], values: [courage, failure, money, teaching, patience, getting older, hard work, cats, democracy, marriage]}
    style: {descriptions: [tone, Manner of the quotation], values: [witty, inspiring, sarcastic, short, profound, cynical, gentle]}
    verdict: {descriptions: [authenticity, Whether the attribution holds], values: [genuine, misattributed, apocryphal, verified, paraphrased, made up]}
    purpose: {descriptions: [use, What it is needed for], values: [best man's toast, yearbook, tattoo, presentation, leaving card, cover letter, eulogy, classroom poster]}
    language: {descriptions: [original tongue, Language of the original], list: language}
  templates:
    - "did {attributed_to} really say {quote}"
    - "{style} {attributed_to} line about {subject}"
    - "who said \"{quote}\""
    - "Was it {attributed_to} or actually {real_author}?"
    - "I need something on {subject} for a {purpose}"
    - "{quote} in the original {language}"
    - "which {source_kind} is {quote} from"
    - "only {verdict} ones please"
    - "most famous {verdict} {attributed_to} quotes"
    - "is {quote} too cliched for a {purpose}"
    - "my teacher says {real_author} wrote it earlier in a {source_kind}"
    - "{language} proverb about {subject}"
    - "{style} {purpose} opener"
    - "rest of the sentence after {quote}"
    - "how do you know it's {verdict}"
    - "{attributed_to} {source_kind} on {subject}"
    - "did {attributed_to} pinch that from {real_author}"
    - "less {style}, it's for a {purpose}"
    - "was the {source_kind} written in {language}"
    - "so I should credit {real_author} instead?"
    - "something {style} and {verdict} about {subject}"
    - "is it badly translated from {language}"
    - quote of the day
    - "context for {quote}"

cricket_scorebook:
  slots:
    batter: {descriptions: [batsman, Player batting], values: [Don Bradman, Tendulkar, Brian Lara, Joe Root, Meg Lanning, Kohli, Viv Richards, Kane Williamson, Babar Azam]}
    bowler: {descriptions: [bowled by, Player bowling], values: [Shane Warne, Jimmy Anderson, Muralitharan, Wasim Akram, Bumrah, Curtly Ambrose, Sophie Ecclestone, Dale Steyn, McGrath]}
    side: {descriptions: [team, National side], values: [India, Australia, England, West Indies, Pakistan, Sri Lanka, New Zealand, South Africa, Bangladesh]}
    match_format: {descriptions: [format, Form of the game], values: [Test, ODI, T20, first-class, one day, county]}
    ground: {descriptions: [venue, Cricket ground], values: [Lord's, the MCG, Eden Gardens, Headingley, the Oval, Newlands, Sabina Park, Trent Bridge, the Gabba]}
    stat: {descriptions: [figure, Statistic wanted], values: [average, strike rate, centuries, economy, ducks, sixes, maidens, top score]}
    dismissal: {descriptions: [how out, Way of getting out], values: [lbw, caught behind, run out, stumped, clean bowled, hit wicket]}
    innings: {descriptions: [which innings, Innings of the match], list: ordinal}
    year: {descriptions: [season, Year of the match], list: year}
  templates:
    - "{batter} {match_format} {stat}"
    - "how many times did {bowler} get {batter} {dismissal}"
    - "{side} at {ground} {year} scorecard"
    - "Highest {innings} innings chase at {ground}?"
    - "{bowler} {stat} against {side}"
    - "was {batter} {dismissal} in the {innings} innings"
    - "who captained {side} in {year}"
    - "{match_format} hat-tricks at {ground}"
    - "Dad took me to {ground} in {year} and {bowler} ran riot."
    - "{side} {match_format} {stat} leaders"
    - "has anyone been {dismissal} on 99"
    - "{batter} on debut"
    - "{innings} innings {stat} for {batter}"
    - "when did {side} last enforce the follow on"
    - "best spell by {bowler} in a {match_format}"
    - "{year} {match_format} rankings"
    - "did {batter} ever face {bowler}"
    - "percentage of {bowler} wickets that were {dismissal}"
    - "lowest total by {side}"
    - "does {ground} suit spinners"
    - "fall of wickets, {innings} innings"
    - "that {stat} can't be right for {year}"
    - explain Duckworth Lewis
    - "{side} openers {dismissal} cheaply, which match was that"

philosophy_companion:
  slots:
    thinker: {descriptions: [philosopher, Philosopher asked about], values: [Kant, Simone de Beauvoir, Aristotle, Nietzsche, Hannah Arendt, David Hume, Zhuangzi, Spinoza, John Rawls, Avicenna]}
    critic: {descriptions: [opponent, Philosopher who responded], values: [Hegel, Bertrand Russell, Plato, Wittgenstein, Philippa Foot, Karl Popper, Schopenhauer, Nozick, Kierkegaard]}
    concept: {descriptions: [idea, Philosophical idea], values: [free will, the categorical imperative, personal identity, bad faith, the social contract, virtue, the problem of evil, consciousness, natural rights]}
    school: {descriptions: [tradition, School of thought], values: [Stoic, existentialist, utilitarian, empiricist, Daoist, pragmatist, Marxist, sceptic, rationalist]}
    treatise: {descriptions: [work, Philosophical book], values: [Critique of Pure Reason, The Republic, Beyond Good and Evil, A Theory of Justice, Meditations, The Second Sex, On Liberty, Being and Time, Leviathan]}
    puzzle: {descriptions: [thought experiment, Named thought experiment], values: [trolley problem, Ship of Theseus, Chinese room, veil of ignorance, brain in a vat, Pascal's wager, liar paradox, experience machine]}
    level: {descriptions: [depth, How advanced the answer should be], values: [beginner, A level, undergraduate, simple, advanced, postgrad]}
    stance: {descriptions: [attitude, Position taken on an idea], values: [reject, defend, accept, attack, ignore, redefine]}
    chapter: {descriptions: [section, Which chapter], list: ordinal}
  templates:
    - "{thinker} on {concept}, {level} version"
    - "why did {critic} disagree with {thinker}"
    - "How would a {school} answer the {puzzle}?"
    - "summarise the {chapter} chapter of {treatise}"
    - "does {thinker} {stance} {concept}"
    - "{level} {school} reading list"
    - "who came up with the {puzzle}"
    - "{critic}'s objection to {treatise}"
    - "I've read the {chapter} section three times and still don't follow."
    - "was {thinker} a {school}"
    - "is {treatise} ok for a {level} reader"
    - "what's the {puzzle} meant to show about {concept}"
    - "arguments to {stance} {concept}"
    - "{thinker} {treatise} key quotes"
    - "imagine {thinker} debating {critic} over {concept}"
    - "can a {school} {stance} that consistently"
    - "where in {treatise} does {concept} come up"
    - "{puzzle} {level} explanation"
    - "did {critic} {stance} the whole idea"
    - "is the {chapter} argument circular"
    - "{school} view of death"
    - "essay plan comparing {thinker} with {critic}"
    - what's the point of philosophy anyway
    - "skip to the {chapter} premise"

historic_buildings_register:
  slots:
    building_type: {descriptions: [kind, Kind of building], values: [church, windmill, town hall, lighthouse, manor house, railway station, cinema, almshouse, bridge, warehouse]}
    building_name: {descriptions: [site, Name of a specific building], values: [Fallingwater, St Pancras, Chrysler Building, Casa Batlló, Hardwick Hall, Church of the Holy Sepulchre, Battersea Power Station, Villa Savoye, Royal Crescent]}
    architect: {descriptions: [designer, Who designed it], values: [Christopher Wren, Zaha Hadid, Frank Lloyd Wright, Gaudí, Le Corbusier, Charles Rennie Mackintosh, Julia Morgan, Lutyens, I. M. Pei]}
    style: {descriptions: [architectural style, Style of architecture], values: [Gothic, art deco, brutalist, Georgian, Romanesque, mock Tudor, Palladian, Victorian, Bauhaus]}
    detail: {descriptions: [feature, Architectural feature], values: [flying buttresses, a green copper dome, gargoyles, a spiral staircase, stained glass, a thatched roof, twisted chimneys, a clock tower, round windows]}
    grade: {descriptions: [listing, Level of protection], values: [Grade I, Grade II, Category A, locally listed, National Historic Landmark, "Grade II*", World Heritage]}
    town: {descriptions: [city, Town it stands in], list: city}
    address: {descriptions: [street address, Address of the building], list: address}
    built: {descriptions: [completed, Year it was built], list: year}
    condition: {descriptions: [state, Present state], values: [derelict, demolished, restored, at risk, ruined, converted]}
  templates:
    - "{style} {building_type} in {town} with {detail}"
    - "is {address} {grade}"
    - "Did {architect} design {building_name}?"
    - "{condition} {grade} buildings near {town}"
    - "what stood at {address} before {built}"
    - "{architect} {building_type} {built}"
    - "I walk past a {condition} {building_type} every day and wonder what its story is"
    - "floor plans for {building_name}"
    - "would you call {building_name} {style}"
    - "which {architect} buildings are now {condition}"
    - "history of {address}, {town}"
    - "why was {building_name} made {grade}"
    - "the one with {detail} you can see from the train"
    - "{town} {style} walking tour"
    - "anything finished in {built} that has {detail}"
    - "We're thinking of buying {address}, who built it?"
    - "oldest {building_type} on the register"
    - "who trained {architect}"
    - "is {detail} typical of {style} work"
    - "{grade} {building_type} list"
    - "how tall was {building_name} in {built}"
    - "old photos before it was {condition}"
    - what's a mullion
    - "how do I nominate a {building_type} in {town}"

animal_fact_file:
  slots:
    animal: {descriptions: [creature, Animal asked about], values: [octopus, snow leopard, honey badger, blue whale, axolotl, giraffe, emperor penguin, wombat, Komodo dragon, three-toed sloth]}
    versus: {descriptions: [other animal, Animal it is compared with], values: [lion, hippo, grizzly bear, crocodile, gorilla, great white shark, ostrich, wolf, house cat, horse]}
    animal_group: {descriptions: [class, Group of animals], values: [mammal, reptile, insect, amphibian, fish, marsupial, primate, rodent, spider]}
    trait: {descriptions: [fact wanted, Attribute asked for], values: [lifespan, top speed, weight, bite force, diet, gestation period, wingspan, litter size, eyesight]}
    ability: {descriptions: [can do, Something an animal can do], values: [regrow a limb, change colour, sleep standing up, use tools, breathe through its skin, see in the dark, hold its breath for an hour, recognise itself in a mirror, jump backwards]}
    biome: {descriptions: [habitat, Where it lives], values: [rainforest, Arctic, desert, deep sea, savannah, coral reef, tundra, mangroves, outback]}
    superlative: {descriptions: [record, Extreme wanted], values: [fastest, heaviest, most venomous, smartest, loudest, smallest, longest living, rarest]}
    red_list: {descriptions: [conservation status, How threatened it is], values: [endangered, extinct, vulnerable, critically endangered, near threatened, least concern]}
    child_age: {descriptions: [reader age, Age of the child the answer is for], list: age}
  templates:
    - "{animal} {trait}"
    - "who'd win, {animal} or {versus}"
    - "{superlative} {animal_group} in the {biome}"
    - "Can the {animal} really {ability}?"
    - "{red_list} {biome} animals"
    - "which {animal_group} can {ability}"
    - "five fun facts about the {animal}, my daughter is {child_age}"
    - "is the {animal} {red_list}"
    - "compare its {trait} with a {versus}"
    - "how does the {animal} cope in the {biome}"
    - "explain what {red_list} means for a kid aged {child_age}"
    - "{superlative} {red_list} {animal_group}"
    - "is the {animal} a {animal_group}"
    - "I bet a {versus} can't {ability}"
    - "what's the {superlative} animal ever"
    - "{trait} of a baby {animal}"
    - "He's {child_age} and doing a poster on the {biome}."
    - "what noise does the {animal} make"
    - "would a {versus} eat the {animal}"
    - "{animal_group} with the best {trait}"
    - "why would anything need to {ability}"
    - "too hard, she's only {child_age}"
    - do animals dream
    - "are you sure that's the {superlative}"

maths_reference_desk:
  slots:
    theorem: {descriptions: [result, Named theorem or rule], values: [Pythagoras, Bayes' theorem, the chain rule, Fermat's Last Theorem, the law of cosines, central limit theorem, binomial theorem, L'Hôpital's rule, the pigeonhole principle]}
    shape: {descriptions: [figure, Geometric figure], values: [cone, sphere, trapezium, hexagon, cylinder, ellipse, right triangle, torus, rhombus]}
    quantity: {descriptions: [to find, What is being calculated], values: [volume, area, perimeter, surface area, diagonal, centroid, circumference]}
    operation: {descriptions: [task, Mathematical operation], values: [differentiate, integrate, factorise, simplify, expand, solve, plot]}
    expression: {descriptions: [formula, Expression to work on], values: [x squared plus 3x, sin x over x, "2x + 7 = 19", "e^x", "(a+b)^3", ln x, "x^3 - 8", "1/(1+x)", root of 2x]}
    branch: {descriptions: [field, Area of mathematics], values: [calculus, number theory, topology, linear algebra, probability, trigonometry, set theory, statistics]}
    number_kind: {descriptions: [class of number, Kind of number], values: [prime, Fibonacci, perfect, triangular, square, irrational, Catalan]}
    index: {descriptions: [which term, Position in a sequence], list: ordinal}
    radius: {descriptions: [size, Given radius or side], list: length}
    answer_style: {descriptions: [output, Form of the answer], values: [step by step, as a fraction, in LaTeX, with a diagram, to two decimal places, in words]}
  templates:
    - "{operation} {expression} {answer_style}"
    - "{quantity} of a {shape} with radius {radius}"
    - "what's the {index} {number_kind} number"
    - "Prove {theorem} {answer_style}."
    - "where does {theorem} fit into {branch}"
    - "{shape} {quantity} formula"
    - "do I need {theorem} to {operation} this"
    - "are there infinitely many {number_kind} numbers"
    - "I'm stuck on {expression}, it's {branch} homework"
    - "side is {radius}, get me the {quantity} {answer_style}"
    - "real life use of {theorem}"
    - "{branch} cheat sheet"
    - "how would you {operation} {expression} by hand"
    - "sum up to the {index} term"
    - "net of a {shape}, edges {radius}"
    - "who discovered {number_kind} numbers"
    - "{index} derivative of {expression}"
    - "unsolved problems in {branch}"
    - "why does the {quantity} of a {shape} involve pi"
    - "again but {answer_style}"
    - "my calculator won't {operation} it"
    - "is the {index} one also {number_kind}"
    - "what if the {shape} was {radius} across"
    - why can't you divide by zero

shipwreck_register:
  slots:
    ship: {descriptions: [vessel name, Name of the ship], values: [Mary Rose, Lusitania, Edmund Fitzgerald, HMS Erebus, Vasa, Endurance, Andrea Doria, SS Thistlegorm, Queen Anne's Revenge, Batavia]}
    vessel_type: {descriptions: [kind of ship, Type of vessel], values: [galleon, steamer, U-boat, schooner, liner, trawler, destroyer, clipper, tanker, ferry]}
    flag: {descriptions: [nationality, Nationality of the ship], list: nationality}
    cause: {descriptions: [lost by, Why it sank], values: [collision, storm, torpedo, fire, iceberg, mine, mutiny, boiler explosion, fog]}
    cargo: {descriptions: [carrying, What it carried], values: [silver coins, coal, porcelain, troops, whisky, timber, iron ore, spices, mail, motorbikes]}
    waters: {descriptions: [sea area, Where it lies], values: [North Sea, Lake Huron, Scapa Flow, Red Sea, Bay of Biscay, Goodwin Sands, Florida Keys, Baltic, Strait of Malacca]}
    departure_port: {descriptions: [sailed from, Port it left], list: city}
    bound_for: {descriptions: [destination, Port it was heading to], list: city}
    year_lost: {descriptions: [sank in, Year it was lost], list: year}
    max_depth: {descriptions: [no deeper than, Greatest depth of wreck], list: length}
  templates:
    - "{flag} {vessel_type} lost in {year_lost}"
    - "what was {ship} carrying"
    - "wrecks in the {waters} shallower than {max_depth}"
    - "She left {departure_port} for {bound_for} and never arrived."
    - "was it really a {cause} that sank {ship}"
    - "{vessel_type} with a hold full of {cargo}"
    - "{waters} {cause} losses {year_lost}"
    - "crew list for {ship}"
    - "I'm only certified to {max_depth}, any {vessel_type} I can dive?"
    - "who owns the {cargo} from {ship} now"
    - "{departure_port} {bound_for} route disasters"
    - "has {ship} been found"
    - "a relative drowned on a {vessel_type} out of {departure_port}"
    - "{flag} ships sunk by {cause}"
    - "was {ship} bound for {bound_for}"
    - "inquiry report on the {year_lost} {cause}"
    - "{cargo} keeps washing up on our beach, which wreck is it from"
    - "sonar images {waters}"
    - "down to {max_depth}, {flag} only"
    - "taking {cargo} to {bound_for} in {year_lost}"
    - "how many survived from {ship}"
    - "anything within {max_depth} of the surface off {departure_port}"
    - "why is the {waters} so dangerous"
    - is it legal to take souvenirs

vintage_computer_wiki:
  slots:
    maker: {descriptions: [manufacturer, Company that built the machine], values: [Commodore, Sinclair, Apple, Atari, IBM, Acorn, Tandy, Amstrad, Digital Equipment Corporation, Sun]}
    model: {descriptions: [machine, Model name], values: [Amiga 500, ZX Spectrum, Lisa, PDP-11, TRS-80, BBC Micro, "520ST", CPC 464, PCjr, Archimedes]}
    revision: {descriptions: [variant, Board or model revision], values: [rev B, Mark II, issue 3, Plus, PAL version, early production, "128K", export model]}
    processor: {descriptions: [CPU, Processor chip], values: [Z80, "6502", Motorola 68000, "8088", ARM2, "486DX", PowerPC 601, "6809"]}
    memory: {descriptions: [RAM amount, Amount of memory], values: ["16", "48", "64", "512", two, "640", four, "256"]}
    memory_unit: {descriptions: [size unit, Unit of memory], values: [KB, megabytes, K, kilobytes, meg, bytes]}
    peripheral: {descriptions: [add-on, Attached device], values: [tape deck, floppy drive, light pen, joystick, dot matrix printer, modem, RAM pack, monitor]}
    resource: {descriptions: [document kind, Kind of material wanted], values: [schematic, user manual, ROM dump, brochure, pinout, service notes, price list, benchmark]}
    release_year: {descriptions: [launched, Year it came out], list: year}
  templates:
    - "{maker} {model} {revision} {resource}"
    - "which machines used the {processor}"
    - "Did the {model} ship with {memory} {memory_unit}?"
    - "what was {maker} selling in {release_year}"
    - "found a {model} in the loft with its {peripheral}"
    - "{processor} {resource}"
    - "how do I tell if mine is {revision}"
    - "{release_year} home computers with {memory} {memory_unit} or more"
    - "why did {maker} pick the {processor}"
    - "will a {maker} {peripheral} work on the {model}"
    - "what changed with {revision}"
    - "The {resource} scan is missing page nine."
    - "{memory} {memory_unit} {processor} laptop, beige, any idea"
    - "how many {model} units were sold"
    - "launch price of the {peripheral} in {release_year}"
    - "max {memory_unit} a {processor} can address"
    - "why did {maker} go bust"
    - "{peripheral} {resource} wanted"
    - "our school had them around {release_year}, rubber keys"
    - "is the {revision} {model} rare"
    - "how did anyone write games in {memory} {memory_unit}"
    - "who designed the {model} case"
    - what's a bulletin board system
    - "{maker} adverts {release_year}"

wildflower_key:
  slots:
    plant: {descriptions: [species, Name of the wild plant], values: [foxglove, cow parsley, red campion, bee orchid, black-eyed Susan, ragwort, meadowsweet, lady's bedstraw, milkweed, herb Robert]}
    colour: {descriptions: [flower colour, Colour of the flowers], list: colour}
    petals: {descriptions: [petal count, Number of petals], list: count}
    leaf_shape: {descriptions: [foliage, Shape of the leaves], values: [heart shaped, feathery, toothed, narrow, oval, lobed, spiky, strap-like, round]}
    stem: {descriptions: [stalk, What the stem is like], values: [hairy, hollow, square, spotted, thorny, woody, smooth, sticky]}
    height: {descriptions: [tall, Height of the plant], list: length}
    site: {descriptions: [growing in, Where it was growing], values: [ditch, chalk grassland, woodland, sand dunes, road verge, bog, old wall, prairie, riverbank]}
    month: {descriptions: [flowering, Month it is in flower], list: month}
    plant_family: {descriptions: [family, Botanical family], values: [daisy, carrot, mint, pea, Rosaceae, cabbage, buttercup, borage]}
    nativeness: {descriptions: [status, Whether it belongs there], values: [native, invasive, naturalised, protected, introduced, endemic]}
  templates:
    - "{colour} flower, {petals} petals, {leaf_shape} leaves"
    - "is {plant} {nativeness}"
    - "About {height} high with a {stem} stem, by the {site}."
    - "what's blooming along the {site} in {month}"
    - "does {plant} belong to the {plant_family} family"
    - "{nativeness} {colour} {site} flowers"
    - "could it be {plant} if the leaves are {leaf_shape}"
    - "{stem} stalk and {petals} petals"
    - "I thought {plant} was over by {month}"
    - "how do I recognise the {plant_family} family"
    - "can {plant} get to {height}"
    - "{leaf_shape} {colour} weed taking over our {site}"
    - "folk names for {plant}"
    - "{month} {colour} wildflowers"
    - "which butterflies feed on {plant}"
    - "looks like a {plant_family} relative but {stem}"
    - "counted again, it's {petals}"
    - "am I allowed to pick it if it's {nativeness}"
    - "no taller than {height}, {leaf_shape} leaves in pairs"
    - "is there a {colour} form of {plant}"
    - "{nativeness} members of the {plant_family} family"
    - "{height}, {stem}, flowering {month}"
    - what's a sepal
    - "do they always have {petals} petals"

awards_almanac:
  slots:
    prize: {descriptions: [award, Name of the prize], values: [Nobel Prize, Booker, Pulitzer, Oscar, Turner Prize, Grammy, Fields Medal, Hugo Award, Palme d'Or, Tony]}
    category: {descriptions: [field, Category of the prize], values: [physics, best director, fiction, peace, best original score, drama, chemistry, best new artist, investigative reporting]}
    recipient: {descriptions: [laureate, Person honoured], values: [Toni Morrison, Marie Curie, Hilary Mantel, Bong Joon-ho, Bob Dylan, Meryl Streep, Kazuo Ishiguro, Maryam Mirzakhani, Ursula K. Le Guin]}
    work: {descriptions: [winning work, Title of the work], list: title}
    year: {descriptions: [ceremony, Year of the award], list: year}
    result: {descriptions: [standing, How far they got], values: [won, nominated, shortlisted, longlisted, declined, shared, snubbed]}
    nationality: {descriptions: [from, Nationality of the winners], list: nationality}
    times: {descriptions: [number of wins, How many times], list: count}
    selector: {descriptions: [which one, Picks one winner out], values: [first, latest, youngest, only, oldest, last, next]}
  templates:
    - "{year} {prize} {category}"
    - "was {work} {result} for the {prize}"
    - "{selector} {nationality} winner of the {prize}"
    - "What did {recipient} get it for?"
    - "everything {recipient} has {result}"
    - "has anybody taken {category} {times} times"
    - "who beat {work} in {year}"
    - "{nationality} {category} laureates"
    - "{recipient} acceptance speech {year}"
    - "I want to read all the {result} books from {year}."
    - "how much money comes with the {prize}"
    - "who was the {selector} woman to take {category}"
    - "people {result} more than {times} times"
    - "did {work} really pick up {times} awards"
    - "who judged the {prize} the year {recipient} got it"
    - "why was there no {category} award in {year}"
    - "is {recipient} {nationality}"
    - "{selector} {prize} ceremony"
    - "{work} {category} citation"
    - "I could have sworn {recipient} {result} it"
    - "name {times} {nationality} winners for me"
    - "and the {selector} one?"
    - how are nominees chosen
    - "controversy about the {prize} going to {work}"

climate_records:
  slots:
    station: {descriptions: [location, Place where it was measured], list: city}
    variable: {descriptions: [element, Weather quantity recorded], values: [rainfall, sunshine hours, snow depth, wind gust, humidity, air pressure, frost days, sea temperature]}
    extreme: {descriptions: [record type, Kind of record], values: [hottest, wettest, coldest, driest, windiest, snowiest, mildest, sunniest]}
    interval: {descriptions: [time unit, Span the record covers], values: [day, night, summer, winter, week, decade, Christmas, spring]}
    month: {descriptions: [calendar month, Month asked about], list: month}
    start_year: {descriptions: [from, First year of the series], list: year}
    end_year: {descriptions: [to, Last year of the series], list: year}
    threshold: {descriptions: [temperature mark, Temperature to compare with], list: temperature}
    comparison: {descriptions: [above or below, Side of the threshold], values: [above, below, over, under, at or above, colder than]}
    aggregate: {descriptions: [summary, How values are combined], values: [average, total, median, maximum, minimum, anomaly]}
  templates:
    - "{extreme} {interval} on record in {station}"
    - "{station} {aggregate} {month} {variable}"
    - "How many days went {comparison} {threshold} since {start_year}?"
    - "plot {variable} from {start_year} to {end_year}"
    - "was that the {extreme} {month} ever"
    - "has {station} ever been {comparison} {threshold}"
    - "{aggregate} {variable} per {interval}"
    - "Gran says every {interval} was snowier before {end_year}, is she right?"
    - "{start_year}-{end_year} {aggregate} for {station}"
    - "ten {extreme} years in order"
    - "when did measurements begin at {station}"
    - "longest run {comparison} {threshold}"
    - "there's a hole in the {variable} data up to {end_year}"
    - "is {threshold} unusual for {month}"
    - "{month} {variable} trend after {start_year}"
    - "use the {aggregate} instead"
    - "{extreme} {interval} between {start_year} and {end_year}"
    - "earliest date we've hit {threshold} in {station}"
    - "download raw {variable} readings"
    - "did it stay {comparison} freezing the whole {interval}"
    - "compare this {month} with the long term {aggregate}"
    - "stop the series at {end_year}"
    - how were thermometers calibrated back then
    - "which town is the {extreme}"

thesaurus_and_reverse_dictionary:
  slots:
    word: {descriptions: [headword, Word to look up], values: [happy, walk, big, said, angry, beautiful, problem, quickly, important, cheap, destroy]}
    definition: {descriptions: [meaning, Description of the word wanted], values: [the smell after rain, fear of long words, someone who collects stamps, to throw out of a window, the plastic tip of a shoelace, pleasure at another's bad luck, a baby hare, unable to be put right, the day before yesterday]}
    relation: {descriptions: [lookup kind, Kind of related word wanted], values: [synonym, antonym, rhyme, homophone, anagram, opposite, collocation]}
    part_of_speech: {descriptions: [word class, Grammatical class], values: [noun, verb, adjective, adverb]}
    first_letter: {descriptions: [begins with, Starting letter or letters], values: [P, S, de, an M, th, Q, pre, B, a vowel]}
    letters: {descriptions: [word length, Number of letters], list: count}
    syllables: {descriptions: [beats, Number of syllables], list: count}
    nuance: {descriptions: [flavour, How the word should differ], values: [stronger, fancier, more polite, less formal, old fashioned, kinder, plainer, more technical]}
    context: {descriptions: [writing for, What is being written], values: [CV, love letter, essay, song, complaint, short story, headline, condolence card]}
  templates:
    - "what's the word for {definition}"
    - "{nuance} {relation} for {word}"
    - "{letters} letters, starts with {first_letter}, means {definition}"
    - "I've used {word} six times in this {context}, help"
    - "{syllables} syllable {relation} for {word}"
    - "is there a {part_of_speech} for {definition}"
    - "It's on the tip of my tongue, begins with {first_letter}."
    - "{word} as a {part_of_speech}"
    - "something {nuance} that suits a {context}"
    - "{word} {relation}"
    - "crossword help: {definition}, {letters}"
    - "needs to be {syllables} syllables to fit the {context}"
    - "any {part_of_speech} beginning {first_letter}"
    - "is {word} too weak for a {context}"
    - "no, {nuance} than that"
    - "give me a {letters} letter {relation}"
    - "the Germans have a term for {definition} don't they"
    - "{nuance} {part_of_speech} instead of {word}"
    - "{first_letter} something, about {syllables} syllables"
    - "use {word} in a sentence"
    - "under {letters} letters please"
    - "how do you spell the one meaning {definition}"
    - what's a palindrome
    - "can't find a decent {relation}, max {syllables} beats"

historic_photo_archive:
  slots:
    subject: {descriptions: [depicts, What the picture shows], values: [children playing in the street, dockers unloading a ship, a tram in the snow, women at a loom, market day, a bombed church, harvest with horses, queue outside a bakery, seaside donkeys]}
    street: {descriptions: [road, Street pictured], values: [High Street, Canal Road, Broadway, Mill Lane, Rue de Rivoli, Market Square, Fifth Avenue, Station Approach, Princes Street]}
    district: {descriptions: [quarter, District pictured], list: neighbourhood}
    city: {descriptions: [town, City pictured], list: city}
    decade: {descriptions: [period, Decade it was taken], values: ["1890s", twenties, "1950s", "70s", "1910s", thirties, "1860s", sixties]}
    photographer: {descriptions: [taken by, Who took it], list: person}
    process: {descriptions: [media type, Kind of photographic object], values: [glass negative, postcard, daguerreotype, slide, stereograph, tintype, contact sheet, albumen print]}
    viewpoint: {descriptions: [angle, Where it was shot from], values: [aerial, street level, rooftop, close-up, panoramic, interior]}
    licence: {descriptions: [rights, Terms of reuse], values: [public domain, CC BY, royalty free, editorial use, in copyright, non-commercial]}
    orientation: {descriptions: [layout, Shape of the image], values: [portrait, landscape, square, wide]}
  templates:
    - "{street} {city} {decade}"
    - "{licence} pictures of {subject}"
    - "Have you any {viewpoint} shots of {district} before the motorway?"
    - "{photographer} {process} collection"
    - "I'm after {subject}, {orientation}, for a book cover"
    - "my nan lived on {street} in {district} in the {decade}"
    - "is this {process} {licence}"
    - "{decade} {viewpoint} {city}"
    - "did {photographer} ever work in {city}"
    - "can you date a {process} showing {subject}"
    - "only {orientation} {licence} images"
    - "the caption says {district} but that's clearly {street}"
    - "{subject} by {photographer}"
    - "what did {street} look like in the {decade}"
    - "need a {orientation} {viewpoint} view for the pub wall"
    - "who are the people in this {process}"
    - "{city} {subject}"
    - "then and now comparison of {district}"
    - "how should I credit {photographer} if it's {licence}"
    - "{decade} {process} scans at full resolution"
    - "crop it to {orientation}"
    - "more {viewpoint} ones along {street}"
    - can I donate my father's albums
    - "there was a famous one of {subject} somewhere in {city}"

scripture_concordance:
  slots:
    book: {descriptions: [scripture book, Book or section of scripture], values: [Genesis, Psalms, Matthew, Song of Solomon, "1 Corinthians", Isaiah, Ruth, Acts of the Apostles, Proverbs, Ecclesiastes]}
    chapter: {descriptions: [chapter number, Chapter number], list: count}
    verse: {descriptions: [first verse, Verse to start at], list: count}
    end_verse: {descriptions: [last verse, Verse to stop at], list: count}
    translation: {descriptions: [version, Translation to use], values: [King James, NIV, Vulgate, Good News, ESV, Douay-Rheims, The Message, New Revised Standard, JPS]}
    keyword: {descriptions: [search word, Word to find], values: [mercy, shepherd, covenant, vineyard, forgiveness, salt, wilderness, neighbour, bread]}
    figure: {descriptions: [character, Person in the text], values: [Moses, Mary Magdalene, King David, Esther, John the Baptist, Job, Paul, Elijah, Deborah]}
    episode: {descriptions: [story, Description of a passage], values: [the walls fall down, water turns to wine, a donkey speaks, the son comes home, he is thrown to the lions, the sea is parted, a bush burns, the crowd is fed]}
    study_aid: {descriptions: [resource, Kind of study help], values: [commentary, cross references, map, footnotes, interlinear, timeline, word study]}
  templates:
    - "{book} {chapter} {verse} {translation}"
    - "read {book} chapter {chapter} verses {verse} to {end_verse}"
    - "How often does {keyword} occur in {book}?"
    - "where's the part where {episode}"
    - "what does {figure} say about {keyword}"
    - "same passage in the {translation}"
    - "{book} {study_aid}"
    - "is it {figure} in the story where {episode}"
    - "carry on through verse {end_verse}"
    - "I'm leading a group on {figure} and could use the {study_aid}."
    - "{book} {chapter}:{verse}-{end_verse}"
    - "Hebrew behind {keyword} in verse {verse}"
    - "why does the {translation} leave out verse {verse}"
    - "{keyword} {study_aid}"
    - "who wrote {book}"
    - "first mention of {figure}"
    - "children's retelling of when {episode}"
    - "does the {translation} use the word {keyword}"
    - "go back to chapter {chapter}"
    - "from {verse} until {end_verse}, with {study_aid}"
    - "where was {figure} born"
    - "which gospel tells how {episode}"
    - what are the apocrypha
    - "{translation} {book} audio"

grand_prix_statistics:
  slots:
    driver: {descriptions: [racer, Racing driver], values: [Senna, Lewis Hamilton, Fangio, Max Verstappen, Niki Lauda, Schumacher, Jim Clark, Alonso, Nigel Mansell, Kimi Räikkönen]}
    teammate: {descriptions: [compared driver, Other driver in the comparison], values: [Prost, Rosberg, Stirling Moss, Pérez, James Hunt, Barrichello, Graham Hill, Button, Piquet]}
    constructor: {descriptions: [team, Team that built the car], values: [Ferrari, McLaren, Lotus, Williams, Red Bull, Brabham, Tyrrell, Benetton, Mercedes]}
    circuit: {descriptions: [track, Race track], values: [Monza, Silverstone, Spa, Suzuka, Interlagos, Monaco, the Nürburgring, Watkins Glen, Circuit of the Americas]}
    season: {descriptions: [year, Championship year], list: year}
    grid_position: {descriptions: [started, Position on the starting grid], list: ordinal}
    finish_position: {descriptions: [finished, Position at the flag], list: ordinal}
    stat: {descriptions: [tally, Statistic wanted], values: [poles, podiums, fastest laps, wins, retirements, points, pit stops, laps led]}
    conditions: {descriptions: [weather, Track conditions], values: [wet, dry, mixed, foggy, damp, scorching]}
  templates:
    - "{driver} {stat} with {constructor}"
    - "who came {finish_position} at {circuit} in {season}"
    - "Has anyone gone from {grid_position} to {finish_position} in the {conditions}?"
    - "{driver} v {teammate} qualifying"
    - "{season} {constructor} engine supplier"
    - "most {stat} at {circuit}"
    - "that {conditions} race where {driver} started {grid_position}"
    - "why did {driver} fall out with {teammate}"
    - "{circuit} {season} lap chart"
    - "did {constructor} really end up {finish_position} in the standings"
    - "{conditions} weather {stat}, all time"
    - "who lined up {grid_position} at {circuit}"
    - "I reckon {teammate} had more {stat} than {driver}"
    - "when did {driver} leave {constructor}"
    - "old layout of {circuit}"
    - "how often does the car in {grid_position} win"
    - "was it {conditions} at {circuit} in {season}"
    - "{teammate} finished {finish_position} didn't he"
    - "{constructor} {stat} by decade"
    - "who designed the {season} car"
    - "gap between {driver} and {teammate} at the flag"
    - "how much is {finish_position} place worth"
    - what does DRS stand for
    - "{driver} debut race"

gene_database:
  slots:
    gene: {descriptions: [symbol, Gene name], values: [BRCA1, TP53, CFTR, sonic hedgehog, APOE, FOXP2, lacZ, MC1R, huntingtin, HBB]}
    organism: {descriptions: [species, Organism it is from], values: [human, mouse, zebrafish, E. coli, fruit fly, Arabidopsis, yeast, C. elegans, rat]}
    ortholog_species: {descriptions: [compare in, Species to find the counterpart in], values: [chimp, chicken, Xenopus, dog, macaque, pig, rice, cow]}
    chromosome: {descriptions: [located on, Chromosome], values: ["17", X, "7", "21", "Y", "2L", eleven, "4p"]}
    tissue: {descriptions: [expressed in, Tissue or cell type], values: [liver, cortex, retina, T cells, skeletal muscle, placenta, skin, bone marrow, pancreas]}
    variant_type: {descriptions: [mutation kind, Kind of variant], values: [missense, frameshift, deletion, splice site, nonsense, synonymous, duplication]}
    significance: {descriptions: [classification, Clinical class of a variant], values: [pathogenic, benign, likely pathogenic, uncertain, likely benign]}
    phenotype: {descriptions: [condition, Trait or disease linked to it], values: [cystic fibrosis, red hair, sickle cell anaemia, lactose intolerance, early onset Alzheimer's, colour blindness, breast cancer, deafness]}
    sequence_kind: {descriptions: [molecule, Which sequence is wanted], values: [protein, mRNA, genomic, promoter, coding, cDNA]}
    file_format: {descriptions: [download as, Format of the download], values: [FASTA, GenBank, VCF, GFF3, BED, tsv]}
  templates:
    - "{organism} {gene} {sequence_kind} sequence as {file_format}"
    - "{significance} {variant_type} variants in {gene}"
    - "Is {gene} expressed in {tissue}?"
    - "which genes on chromosome {chromosome} are tied to {phenotype}"
    - "{ortholog_species} ortholog of {organism} {gene}"
    - "what does {gene} do"
    - "top markers for {organism} {tissue}"
    - "can a {variant_type} change cause {phenotype}"
    - "dump chromosome {chromosome} annotations to {file_format}"
    - "align the {sequence_kind} against {ortholog_species}"
    - "The paper calls it {significance} but you list something else."
    - "{organism} models of {phenotype}"
    - "how many exons in {gene}"
    - "is it on {chromosome} in {ortholog_species} too"
    - "{tissue} {sequence_kind} levels"
    - "filter to {variant_type}, drop anything {significance}"
    - "my {file_format} download is empty"
    - "how is {phenotype} inherited"
    - "knockout effects in {organism} {tissue}"
    - "percent identity with the {ortholog_species} {sequence_kind}"
    - "{chromosome} {variant_type} hotspots"
    - "{gene} {significance} {file_format} export"
    - what's an intron
    - "aliases for {gene}"

coin_catalogue:
  slots:
    denomination: {descriptions: [face value, Value struck on the coin], values: [sixpence, half dollar, denarius, florin, "50p", dime, sovereign, two euro, farthing, thaler]}
    issuer: {descriptions: [country, Country that issued it], list: country}
    year: {descriptions: [dated, Date on the coin], list: year}
    metal: {descriptions: [composition, Metal it is made of], values: [silver, copper, gold, cupronickel, brass, steel, bimetallic, zinc]}
    mint_mark: {descriptions: [mint, Mint letter or name], values: [D, S, CC, Philadelphia, Royal Mint, KN, San Francisco, H]}
    design: {descriptions: [picture, What is shown on the coin], values: [an eagle holding arrows, a seated woman, a sailing ship, a little wren, crossed keys, a bearded king, a buffalo, wheat ears, a hole in the middle]}
    face: {descriptions: [side, Side of the coin], values: [obverse, reverse, back, front, edge, heads side]}
    grade: {descriptions: [condition, State of preservation], values: [uncirculated, very fine, proof, worn, MS65, good, about uncirculated, poor]}
    error: {descriptions: [variety, Minting mistake], values: [double die, off centre, mule, clipped planchet, overdate, blank]}
    price: {descriptions: [value, Amount of money], list: money}
  templates:
    - "{year} {mint_mark} {denomination} mintage"
    - "small {metal} coin with {design} on the {face}"
    - "Is {price} fair for a {grade} {denomination}?"
    - "{issuer} {metal} {denomination}"
    - "how do I spot the {year} {error}"
    - "where's the {mint_mark} on the {face}"
    - "Got this in my change in {issuer}, it shows {design}."
    - "{grade} {year} {denomination} catalogue value"
    - "when did {issuer} stop using {metal}"
    - "what's the Latin on the {face} mean"
    - "{denomination} {error} examples"
    - "one sold for {price}, why so much"
    - "would mine count as {grade}"
    - "who engraved the one with {design}"
    - "are {mint_mark} coins scarcer"
    - "{issuer} commemoratives {year}"
    - "the {face} looks like a {error} to me"
    - "diameter of a {metal} {denomination}"
    - "rarities listed under {price}"
    - "no date, just {design} and some Arabic"
    - "{mint_mark} {error} in {grade}"
    - "grandad's tin has a {denomination}, could it be worth {price}"
    - should I clean old coins
    - "was there a {year} issue at all"

world_languages_atlas:
  slots:
    language: {descriptions: [tongue, Language asked about], list: language}
    second_language: {descriptions: [compared language, Language it is compared with], list: language}
    family: {descriptions: [lineage, Language family], values: [Bantu, Indo-European, Austronesian, Semitic, Uralic, Dravidian, Turkic, Sino-Tibetan, Celtic, Algonquian]}
    script: {descriptions: [writing system, Script used to write it], values: [Cyrillic, Devanagari, Latin, Hangul, Ge'ez, cuneiform, runes, hiragana, Tifinagh]}
    feature: {descriptions: [trait, Linguistic feature], values: [tones, click sounds, grammatical gender, vowel harmony, verb final word order, noun cases, articles, rolled r]}
    vitality: {descriptions: [status, Standing of the language], values: [endangered, official, extinct, revived, minority, dormant, widely spoken]}
    country: {descriptions: [spoken in, Country where it is spoken], list: country}
    speakers: {descriptions: [speaker count, Number of speakers], list: large_count}
    bound: {descriptions: [more or fewer, Direction of a limit], values: [more than, fewer than, under, at least, around, over]}
  templates:
    - "{vitality} languages of {country}"
    - "can {language} speakers understand {second_language}"
    - "{family} languages with {bound} {speakers} speakers"
    - "Does {language} have {feature}?"
    - "which languages are written in {script}"
    - "is {language} {vitality} in {country}"
    - "{family} family tree"
    - "when did {country} switch to {script}"
    - "I already know {second_language}, how hard would {language} be?"
    - "map of {feature} around the world"
    - "only {speakers} people speak it?"
    - "is {language} part of the {family} group"
    - "{script} alphabet chart"
    - "{vitality} {family} languages"
    - "anything in {country} spoken by {bound} {speakers}"
    - "why does {language} have {feature} when {second_language} doesn't"
    - "recordings of {language} dialects"
    - "who invented {script}"
    - "is it common for {family} languages to use {feature}"
    - "what makes a language {vitality}"
    - "{bound} {speakers} native speakers, using {script}"
    - "false friends {language} {second_language}"
    - what's a creole
    - "signs in {country} have two languages, what's the other one"

stage_play_archive:
  slots:
    play: {descriptions: [production, Title of the play], values: [Hamlet, A Raisin in the Sun, Waiting for Godot, The Cherry Orchard, Top Girls, Death of a Salesman, The Importance of Being Earnest, Medea, An Inspector Calls, Cat on a Hot Tin Roof]}
    playwright: {descriptions: [dramatist, Who wrote the play], values: [Ibsen, Caryl Churchill, August Wilson, Shakespeare, Molière, Tom Stoppard, Lorca, Aphra Behn, Brecht]}
    role: {descriptions: [part, Character in the play], values: [Ophelia, Lady Bracknell, Willy Loman, the Fool, Blanche, Prospero, Nora, Mother Courage, Iago]}
    performer: {descriptions: [played by, Actor in the production], list: person}
    theatre: {descriptions: [playhouse, Theatre it was staged at], values: [Old Vic, the Globe, Royal Court, Abbey Theatre, Steppenwolf, Donmar Warehouse, Lyceum, Comédie-Française, Young Vic]}
    year: {descriptions: [staged, Year of the production], list: year}
    act: {descriptions: [act number, Which act], list: ordinal}
    cast_size: {descriptions: [actors needed, Number of performers], list: count}
    drama_kind: {descriptions: [genre, Kind of play], values: [farce, tragedy, one-act, musical, pantomime, comedy, melodrama, two-hander]}
    holding: {descriptions: [archive item, Kind of material in the archive], values: [programme, prompt book, costume sketches, poster, reviews, set model, rehearsal photos]}
  templates:
    - "who played {role} at {theatre} in {year}"
    - "{year} {play} {holding}"
    - "Our am-dram group needs a {drama_kind} for {cast_size} actors."
    - "{role}'s speech in the {act} act"
    - "was {performer} ever in {play}"
    - "{playwright} {drama_kind} list"
    - "do you keep the {holding} from {theatre}"
    - "what happens in the {act} act of {play}"
    - "I saw {performer} as {role} years ago and can't think where"
    - "can {play} be done with {cast_size} people"
    - "when did {theatre} first put on {playwright}"
    - "{performer} stage credits since {year}"
    - "why was {play} banned"
    - "audition monologues by {playwright}"
    - "{theatre} {drama_kind} season {year}"
    - "how many lines does {role} have"
    - "{holding} featuring {performer}"
    - "did {playwright} rewrite the {act} act"
    - "cast of {cast_size}, mostly women, ideally {playwright}"
    - "is {play} meant to be a {drama_kind}"
    - "can I view the {holding} in person"
    - "the {act} scene needs {cast_size} on stage right?"
    - why is it called the green room
    - "longest run of {play}"

aircraft_spotter_reference:
  slots:
    manufacturer: {descriptions: [maker, Company that built the aircraft], values: [Boeing, Airbus, de Havilland, Cessna, Lockheed, Embraer, Supermarine, Antonov, Tupolev]}
    model: {descriptions: [type, Aircraft model], values: ["747", A320, Comet, Spitfire, Dash 8, Hercules, DC-3, Concorde, "172", Vulcan]}
    variant: {descriptions: [series, Sub-type of the model], values: [neo, Mk IX, "-400", MAX 8, ER, freighter version, B2, prototype]}
    aircraft_kind: {descriptions: [class, Kind of aircraft], values: [airliner, biplane, bomber, glider, seaplane, helicopter, fighter, tanker, business jet]}
    engines: {descriptions: [engine count, Number of engines], list: count}
    propulsion: {descriptions: [engine kind, Kind of engine], values: [turboprop, turbofan, piston, radial, electric, rocket]}
    marking: {descriptions: [distinctive look, Something noticed on it], values: [a hump behind the cockpit, twin tail fins, upturned wingtips, a big disc on top, triangular wings, a drooping nose, stripes under the wings, a glass nose]}
    spec: {descriptions: [figure, Specification wanted], values: [range, wingspan, cruising speed, ceiling, seating, takeoff weight, fuel burn]}
    registration: {descriptions: [tail number, Registration of one airframe], values: [G-BOAC, N747PA, D-AIMA, VH-OJA, XH558, F-WWOW, EI-DCL, JA8119]}
  templates:
    - "{manufacturer} {model} {variant} {spec}"
    - "{aircraft_kind} with {marking} just flew over, what was it"
    - "Where is {registration} now?"
    - "{engines} {propulsion} engines and {marking}"
    - "how is the {variant} different from the basic {model}"
    - "which {aircraft_kind} has the best {spec}"
    - "did {manufacturer} ever build a {aircraft_kind}"
    - "is {registration} a {model}"
    - "why does the {model} need {engines} engines"
    - "{propulsion} {aircraft_kind} still in service"
    - "maiden flight of the {model} {variant}"
    - "previous owners of {registration}"
    - "Grey, very loud, {engines} engines, heading for the coast."
    - "what's the point of {marking}"
    - "how many did {manufacturer} make"
    - "{model} cockpit layout"
    - "{spec} of a typical {propulsion} trainer"
    - "museums with a {manufacturer} {aircraft_kind}"
    - "{registration} {spec}"
    - "only the {variant} has {marking} right?"
    - "any {aircraft_kind} with more than {engines} engines"
    - "when did {manufacturer} give up on {propulsion} designs"
    - how do wings make lift
    - "three view drawing {model}"

public_records_requests:
  slots:
    agency: {descriptions: [authority, Public body holding the records], values: [Home Office, FBI, Department of Transport, city council, Environmental Protection Agency, Ministry of Defence, NHS England, State Department, the police]}
    document_kind: {descriptions: [record, Kind of document], values: [memos, minutes, cables, emails, contracts, briefing notes, inspection reports, diaries, invoices]}
    matter: {descriptions: [concerning, What the records concern], values: [UFO sightings, the Suez crisis, pothole complaints, nuclear tests, school closures, the miners' strike, lobbying by airlines, flood defences, weather balloons]}
    official: {descriptions: [named person, Official named in them], list: person}
    classification: {descriptions: [marking, Security marking], values: [top secret, confidential, unclassified, restricted, eyes only, secret]}
    release_state: {descriptions: [disclosure, How much has been released], values: [redacted, released, withheld, declassified, partly released, destroyed, sealed]}
    reference: {descriptions: [file number, File reference], list: code}
    created: {descriptions: [written in, Year of the documents], list: year}
    released_within: {descriptions: [recency, How recently it was opened], list: period}
  templates:
    - "{release_state} {agency} {document_kind} on {matter}"
    - "open file {reference}"
    - "What has {agency} published {released_within}?"
    - "{classification} {document_kind} from {created}"
    - "did {official} know about {matter}"
    - "why is {reference} still {release_state}"
    - "{official} {document_kind} {created}"
    - "I'm a journalist looking into {matter}, what's already out there"
    - "anything {release_state} {released_within}"
    - "who marked it {classification}"
    - "has somebody already asked {agency} about {matter}"
    - "pages are missing from {reference}"
    - "{document_kind} sent to {official}, {classification} ones too"
    - "how long do {classification} papers stay closed"
    - "{matter} {created}"
    - "new {document_kind} added {released_within}"
    - "how many {agency} files were {release_state}"
    - "is {official} named in {reference}"
    - "summarise the {created} {agency} bundle"
    - "most read files {released_within}"
    - "it's all black bars, is there a less censored copy"
    - "meetings between {official} and {agency}"
    - what's the twenty year rule
    - "search inside the {document_kind} for {matter}"

insect_identification:
  slots:
    bug_kind: {descriptions: [creature type, General kind of bug], values: [beetle, moth, caterpillar, spider, wasp, dragonfly, ant, grub, fly, centipede]}
    species: {descriptions: [name, Named species], values: [stag beetle, elephant hawk-moth, brown recluse, Asian hornet, silverfish, monarch, cockchafer, false widow, lacewing, spotted lanternfly]}
    colour: {descriptions: [main colour, Main colour of the body], list: colour}
    marking_colour: {descriptions: [pattern colour, Colour of the markings], list: colour}
    pattern: {descriptions: [markings, Kind of markings], values: [spots, stripes, bands, zigzags, eye marks, speckles, patches]}
    size: {descriptions: [body length, How long it is], list: length}
    room: {descriptions: [found in, Room where it turned up], list: room}
    stage: {descriptions: [life stage, Stage of life], values: [larva, adult, nymph, pupa, egg, queen]}
    harm: {descriptions: [does it, What it might do], values: [bite, sting, eat clothes, damage wood, spread disease, infest, fly at night]}
    state: {descriptions: [region, Where the user lives], list: region}
  templates:
    - "{colour} {bug_kind} with {marking_colour} {pattern}"
    - "does the {species} {harm}"
    - "There's a {bug_kind} about {size} long in my {room}!!"
    - "{species} {stage} pictures"
    - "do we get the {species} in {state}"
    - "{state} {colour} {bug_kind} id"
    - "keep finding them in the {room}, will they {harm}"
    - "is this a {species} if the {pattern} are {marking_colour}"
    - "what does the {stage} turn into"
    - "roughly {size}, furry, {colour}"
    - "which {bug_kind} has {pattern} on its back"
    - "how long is the {stage} stage for a {species}"
    - "biggest {bug_kind} in {state}"
    - "why do they come into the {room}"
    - "{marking_colour} {pattern} and long feelers"
    - "can a {stage} {harm}"
    - "should I report a {species} sighting"
    - "shiny {colour} thing, {size}, under the {room} rug"
    - "harmless mimic of the {species}"
    - "I'm in {state} and worried it might {harm}"
    - "no the tips are {marking_colour}"
    - "could it grow beyond {size}"
    - how many eyes do bees have
    - "what eats a {bug_kind}"

invention_timeline:
  slots:
    invention: {descriptions: [innovation, Thing that was invented], values: [printing press, telephone, zipper, microwave oven, steam engine, ballpoint pen, World Wide Web, safety pin, transistor, flushing toilet]}
    other_invention: {descriptions: [compared with, Second invention in the comparison], values: [fax machine, bicycle, light bulb, sliced bread, tin opener, radio, cigarette lighter, telescope, lawn mower]}
    inventor: {descriptions: [credited to, Person credited with it], values: [Edison, Hedy Lamarr, Nikola Tesla, Gutenberg, Ada Lovelace, James Watt, Garrett Morgan, Tim Berners-Lee, Archimedes]}
    field: {descriptions: [sector, Area of technology], values: [medicine, transport, farming, communications, textiles, cooking, computing, navigation]}
    era: {descriptions: [age, Historical period], values: [Industrial Revolution, Renaissance, Bronze Age, Cold War, Song dynasty, Victorian era, Roman Empire, "19th century"]}
    nationality: {descriptions: [origin, Nationality of the inventors], list: nationality}
    order: {descriptions: [before or after, Order in time], values: [before, after, earlier than, later than, around the same time as]}
    year: {descriptions: [date, Year of the invention], list: year}
    circumstance: {descriptions: [how it came about, How it came to be invented], values: [by accident, for a bet, for the army, in a shed, by a teenager, in prison, for space travel]}
  templates:
    - "did the {invention} come {order} the {other_invention}"
    - "{nationality} {field} inventions"
    - "What else did {inventor} come up with?"
    - "things invented {circumstance}"
    - "was the {invention} really made {circumstance}"
    - "{era} {field} timeline"
    - "what was new in {year}"
    - "did {inventor} steal the idea for the {invention}"
    - "I need three {nationality} inventors from the {era} for homework"
    - "how did people manage without the {invention}"
    - "no way the {other_invention} is {order} that"
    - "{field} breakthroughs {order} {year}"
    - "was {inventor} {nationality}"
    - "which mattered more, the {invention} or the {other_invention}"
    - "{invention} prototype {year}"
    - "women in {field} during the {era}"
    - "did {inventor} make any money"
    - "something {nationality} that was discovered {circumstance}"
    - "could they have built the {other_invention} in the {era}"
    - "how old was {inventor} in {year}"
    - "I heard it was done {circumstance}, myth?"
    - "how does the {invention} work"
    - tell me about a failed gadget
    - "what came {order} the {invention}"

folk_song_index:
  slots:
    song: {descriptions: [ballad, Name of the traditional song], values: [Barbara Allen, The Wild Rover, Scarborough Fair, John Henry, Shenandoah, The Water Is Wide, Waltzing Matilda, Tam Lin, She Moved Through the Fair]}
    song_kind: {descriptions: [type, Kind of song], values: [sea shanty, lullaby, murder ballad, work song, carol, spiritual, drinking song, jig, lament]}
    story: {descriptions: [plot, What the song is about], values: [a girl dresses as a sailor, a ghost visits his sweetheart, a miner races a machine, two sisters quarrel by a river, a fox raids the farm, a soldier comes home unrecognised, a lady runs off at night]}
    collector: {descriptions: [noted by, Who collected it], values: [Cecil Sharp, Alan Lomax, Lucy Broadwood, Francis Child, Hamish Henderson, Percy Grainger, Zora Neale Hurston, Bartók]}
    singer: {descriptions: [source singer, Person it was taken down from], list: person}
    region: {descriptions: [collected in, Where it was collected], list: region}
    year: {descriptions: [collected, Year it was noted], list: year}
    tune_mode: {descriptions: [scale, Mode of the tune], values: [Dorian, major, Mixolydian, minor, pentatonic, Aeolian]}
    media: {descriptions: [item, Form of the item], values: [wax cylinder, broadside, field recording, manuscript, lyrics, chords, notation]}
  templates:
    - "{song} {media}"
    - "what's the {song_kind} where {story}"
    - "{region} versions of {song}"
    - "What did {collector} take down from {singer}?"
    - "{tune_mode} {song_kind} tunes"
    - "{collector} {year} {media}"
    - "My granny in {region} sang one in which {story}."
    - "how old is {song}"
    - "is there a {media} of {singer}"
    - "was {collector} in {region} in {year}"
    - "is {song} sung to a {tune_mode} tune"
    - "easy {song_kind} for a pub session"
    - "{singer} repertoire"
    - "earliest {media}, before {year} if possible"
    - "other songs where {story}"
    - "did {collector} clean up the words to {song}"
    - "{region} {song_kind} {media}"
    - "the one I know sounds more {tune_mode}"
    - "who was {singer} and where did she learn it"
    - "extra verses for {song}"
    - "slow, {tune_mode}, and {story}"
    - "anything noted in {year}"
    - what's a Roud number
    - "is {song} a true {song_kind}"

flags_and_heraldry:
  slots:
    country: {descriptions: [nation, Country whose flag it is], list: country}
    field_colour: {descriptions: [background, Background colour], list: colour}
    emblem_colour: {descriptions: [symbol colour, Colour of the symbol], list: colour}
    emblem: {descriptions: [charge, Symbol shown], values: [star, crescent, lion, eagle, cedar tree, sun, dragon, anchor, fleur-de-lis, wheel]}
    placement: {descriptions: [position, Where the symbol sits], values: [top left, centre, bottom corner, hoist side, middle, upper right, canton]}
    layout: {descriptions: [pattern, Arrangement of the design], values: [tricolour, horizontal stripes, diagonal band, Nordic cross, chevron, checkerboard, saltire, quartered]}
    insignia_kind: {descriptions: [object, Kind of insignia], values: [flag, coat of arms, ensign, crest, banner, seal, pennant, badge]}
    emblem_count: {descriptions: [how many, Number of symbols], list: count}
    adopted: {descriptions: [since, Year it was adopted], list: year}
    family_name: {descriptions: [surname, Family the arms belong to], list: last_name}
  templates:
    - "{field_colour} {insignia_kind} with a {emblem_colour} {emblem}"
    - "why is there a {emblem} on the {insignia_kind} of {country}"
    - "{layout}, {emblem} in the {placement}"
    - "Is there a {family_name} {insignia_kind}?"
    - "what did {country} use before {adopted}"
    - "saw one on a boat, {field_colour} with {emblem_count} little shapes in the {placement}"
    - "which countries have the {layout} design"
    - "{country} {insignia_kind} proportions"
    - "what does {field_colour} stand for"
    - "the {emblem} was {emblem_colour} I think"
    - "{family_name} motto and arms"
    - "is it {emblem_count} points on the {emblem}"
    - "designs adopted in {adopted}"
    - "Over our door is a carved {emblem}, could that be the {family_name} family?"
    - "{field_colour} {layout} {emblem_colour} border"
    - "blazon for a {emblem} at {placement}"
    - "who designed the {adopted} {insignia_kind}"
    - "looks like {country} but with {emblem_count} stripes"
    - "can you put {emblem_colour} on {field_colour} under the rules"
    - "when were arms granted to {family_name}"
    - "did {country} drop the {layout} in {adopted}"
    - "anything with {emblem_count} colours and a plain {placement}"
    - what is vexillology
    - "printable {country} {insignia_kind}"

disease_encyclopedia:
  slots:
    condition: {descriptions: [illness, Disease asked about], values: [measles, type 2 diabetes, Lyme disease, shingles, malaria, gout, Parkinson's, coeliac disease, whooping cough, lupus]}
    similar_condition: {descriptions: [versus, Disease it is confused with], values: [chickenpox, flu, rheumatoid arthritis, dengue, IBS, eczema, the common cold, MS, glandular fever]}
    aspect: {descriptions: [article section, What about it is wanted], values: [symptoms, causes, incubation period, prognosis, treatment, complications, prevalence, history]}
    pathogen_kind: {descriptions: [agent, Kind of cause], values: [virus, bacterium, parasite, fungus, prion]}
    route: {descriptions: [spread by, How it spreads], values: [mosquitoes, coughing, dirty water, tick bites, skin contact, undercooked meat, blood, fleas]}
    organ: {descriptions: [affects, Part of the body affected], values: [lungs, joints, liver, skin, brain, gut, kidneys, heart]}
    course: {descriptions: [character, Nature of the disease], values: [chronic, contagious, hereditary, acute, autoimmune, curable, notifiable, rare]}
    age_group: {descriptions: [population, People it is about], values: [toddlers, teenagers, older adults, newborns, men over fifty, pregnant women, schoolchildren]}
    country: {descriptions: [where, Country of interest], list: country}
  templates:
    - "{condition} {aspect} in {age_group}"
    - "difference between {condition} and {similar_condition}"
    - "Is {condition} caused by a {pathogen_kind}?"
    - "illnesses spread by {route} in {country}"
    - "{course} diseases of the {organ}"
    - "is {condition} {course}"
    - "what does {condition} do to the {organ}"
    - "My neighbour was just diagnosed with {condition} and I'd like to understand the {aspect}."
    - "which {pathogen_kind} travels through {route}"
    - "{country} {condition} {aspect}"
    - "why is it worse for {age_group}"
    - "often mistaken for {similar_condition}?"
    - "can you catch it from {route}"
    - "when was {condition} wiped out in {country}"
    - "{course} {organ} conditions in {age_group}"
    - "how does a {pathogen_kind} get into the {organ}"
    - "skip to {aspect}"
    - "is {similar_condition} the same {pathogen_kind}"
    - "who is {condition} named after"
    - "rates among {age_group} in {country}"
    - "compare the {aspect} with {similar_condition}"
    - "so it's {course} but not passed by {route}"
    - what does idiopathic mean
    - "plain language leaflet on {condition}"

tennis_history:
  slots:
    player: {descriptions: [competitor, Tennis player], values: [Serena Williams, Federer, Martina Navratilova, Nadal, Björn Borg, Steffi Graf, Andy Murray, Djokovic, Arthur Ashe, Iga Swiatek]}
    opponent: {descriptions: [against, Player on the other side], values: [Venus, McEnroe, Chris Evert, Agassi, Monica Seles, Wawrinka, Sharapova, Jimmy Connors, Alcaraz]}
    tournament: {descriptions: [event, Name of the tournament], values: [Wimbledon, Roland Garros, US Open, Indian Wells, Australian Open, Queen's, Davis Cup, Monte Carlo Masters]}
    surface: {descriptions: [court, Playing surface], values: [clay, grass, hard court, carpet, indoor]}
    draw: {descriptions: [discipline, Which draw], values: [singles, doubles, mixed doubles, juniors, wheelchair, qualifying]}
    round: {descriptions: [stage, Round of the tournament], values: [final, semis, quarter-final, opening round, fourth round, last eight]}
    year: {descriptions: [edition, Year played], list: year}
    seed: {descriptions: [seeding, Seeding or ranking], list: ordinal}
    match_length: {descriptions: [lasted, How long a match took], list: duration}
  templates:
    - "{player} {opponent} head to head on {surface}"
    - "{year} {tournament} {draw} champion"
    - "Who did {player} lose to in the {round}?"
    - "matches longer than {match_length}"
    - "has a {seed} seed ever won {tournament}"
    - "{player} {surface} titles"
    - "score of the {year} {round} against {opponent}"
    - "did {player} play {draw} much"
    - "I remember a {round} that went on for {match_length} and finished in the dark"
    - "was {tournament} ever played on {surface}"
    - "who was ranked {seed} at the end of {year}"
    - "aces by {player} versus {opponent}"
    - "{tournament} {draw} prize money"
    - "how old was {player} at that {tournament}"
    - "why did {opponent} retire from the {round}"
    - "seeded {seed} and out in {match_length}, who was that"
    - "best {surface} winning streak"
    - "{draw} bracket {year}"
    - "did it really take {player} only {match_length}"
    - "when did {tournament} bring in tiebreaks"
    - "was {opponent} the {seed} seed"
    - "{player} coach in {year}"
    - why is zero called love
    - "{tournament} {round} upsets"

physics_constants_and_units:
  slots:
    constant: {descriptions: [named constant, Physical constant], values: [speed of light, Planck's constant, Avogadro's number, big G, electron mass, Boltzmann constant, fine structure constant, gas constant, elementary charge]}
    value: {descriptions: [number, Number to convert], values: ["3", "9.81", one hundred, "0.5", "1500", twelve, "273", "6.2", a million, "42"]}
    from_unit: {descriptions: [source unit, Unit converted from], values: [joules, light years, newtons, psi, electronvolts, kelvin, horsepower, tesla, knots, calories]}
    to_unit: {descriptions: [target unit, Unit converted to], values: [ergs, parsecs, pounds force, pascals, kilowatt hours, Fahrenheit, watts, gauss, metres per second, BTU]}
    unit_system: {descriptions: [convention, System of units], values: [SI, cgs, imperial, natural, atomic, US customary]}
    precision: {descriptions: [digits, Number of significant figures], list: count}
    law: {descriptions: [principle, Named law of physics], values: [Ohm's law, Hooke's law, the second law of thermodynamics, Snell's law, Bernoulli's principle, Coulomb's law, special relativity, Kepler's third law]}
    quantity: {descriptions: [physical quantity, Physical quantity], values: [momentum, torque, entropy, capacitance, pressure, wavelength, acceleration, magnetic flux]}
    notation: {descriptions: [number style, How to write the number], values: [scientific, decimal, engineering, standard form]}
  templates:
    - "{value} {from_unit} in {to_unit}"
    - "{constant} to {precision} significant figures"
    - "What's the {unit_system} unit of {quantity}?"
    - "rearrange {law} for {quantity}"
    - "{constant} {unit_system} value"
    - "how do I get from {from_unit} to {to_unit}"
    - "write it in {notation} notation"
    - "does {constant} appear in {law}"
    - "The lab sheet says {value} {from_unit} and I've no feel for how much that is."
    - "{law} worked example"
    - "{to_unit} please, {precision} digits, {notation}"
    - "who first measured the {constant}"
    - "dimensions of {quantity}"
    - "is {value} a sensible answer for {quantity}"
    - "when does {law} break down"
    - "{from_unit} {to_unit} conversion table"
    - "why do astronomers still use {unit_system} units"
    - "round to {precision} places"
    - "express the {constant} in {notation} form"
    - "I got {value} but the book has it in {to_unit}"
    - "state {law} in {unit_system} units"
    - "{notation} with {precision} sig figs"
    - why is the sky blue
    - "uncertainty on the {constant}"

biography_lookup:
  slots:
    person: {descriptions: [subject, Famous person asked about], values: [Nelson Mandela, Florence Nightingale, Leonardo da Vinci, Rosa Parks, Alan Turing, Cleopatra, Charles Darwin, Amelia Earhart, Simón Bolívar, Emmeline Pankhurst]}
    contemporary: {descriptions: [other person, Second famous person], values: [Queen Victoria, Michelangelo, Karl Marx, Martin Luther King, Julius Caesar, Dickens, Picasso, Eleanor Roosevelt, Beethoven]}
    life_fact: {descriptions: [detail, Fact about the life], values: [birthplace, cause of death, education, last words, height, real name, religion, net worth]}
    occupation: {descriptions: [profession, What they were known as], list: occupation}
    nationality: {descriptions: [from, Their nationality], list: nationality}
    relative: {descriptions: [family member, Member of their family], list: relative}
    claim_to_fame: {descriptions: [known for, Description of what they did], values: [crossed the Atlantic alone, refused to give up her seat, cracked a wartime code, mapped the cholera outbreak, climbed Everest without oxygen, posted himself to freedom, sold the Eiffel Tower twice, kept a diary in hiding]}
    born: {descriptions: [birth year, Year of birth], list: year}
    died: {descriptions: [death year, Year of death], list: year}
    life_period: {descriptions: [stage of life, Part of the life], values: [childhood, early career, final years, student days, exile, retirement, twenties]}
  templates:
    - "{person} {life_fact}"
    - "who was the {nationality} {occupation} who {claim_to_fame}"
    - "Did {person} ever meet {contemporary}?"
    - "tell me about {person}'s {life_period}"
    - "born {born}, died {died}, {occupation}"
    - "what did {person}'s {relative} do"
    - "can't think of the name, they {claim_to_fame}"
    - "famous {nationality} people born in {born}"
    - "{life_fact} of the one who {claim_to_fame}"
    - "was {person} older than {contemporary}"
    - "I'm dressing up as {person} for school and need a few facts."
    - "who passed away in {died}"
    - "letters to a {relative} from the {life_period}"
    - "was {person} trained as a {occupation}"
    - "what did {contemporary} think of {person}"
    - "{nationality} {occupation} d. {died}"
    - "sources disagree on the {life_fact}"
    - "less about the {life_period}, more about the work"
    - "somebody's {relative} {claim_to_fame}, who was it"
    - "is {born} definitely the right birth year"
    - "was {contemporary} still alive in {died}"
    - "raised by a {relative}, born around {born}, spent their {life_period} abroad"
    - who shares my birthday
    - "best book on {person}"

fish_and_sea_life_guide:
  slots:
    species: {descriptions: [name, Name of the sea creature], values: [ballan wrasse, clownfish, moon jellyfish, basking shark, lionfish, hermit crab, manta ray, sea bass, cuttlefish, Portuguese man o' war]}
    creature_kind: {descriptions: [type, General kind of creature], values: [fish, crab, jellyfish, shell, eel, starfish, seaweed, ray, sea slug, coral]}
    colour: {descriptions: [colouring, Its colour], list: colour}
    body_shape: {descriptions: [form, Shape of the body], values: [flat, long and thin, boxy, round, spiny, torpedo shaped, spiral, see-through]}
    water: {descriptions: [water type, Kind of water], values: [freshwater, saltwater, brackish, tropical, cold water]}
    zone: {descriptions: [spot, Where it was seen], values: [rock pool, reef, kelp forest, harbour, estuary, strandline, sandy bottom, open ocean]}
    sea: {descriptions: [body of water, Sea or ocean], values: [Mediterranean, Irish Sea, Caribbean, Indian Ocean, Gulf of Mexico, Pacific, Adriatic, Coral Sea]}
    depth: {descriptions: [how deep, Depth it was at], list: length}
    group_size: {descriptions: [how many, Number seen together], list: count}
  templates:
    - "{body_shape} {colour} {creature_kind} in the {zone}"
    - "do you get {species} in the {sea}"
    - "Snorkelling today we saw {group_size} {colour} things at about {depth}."
    - "is {species} {water}"
    - "{sea} {zone} species chart"
    - "what lives below {depth}"
    - "kids found a {body_shape} {creature_kind}, ok to touch?"
    - "how big does {species} get"
    - "{water} {creature_kind} with whiskers"
    - "why have {group_size} of them washed up on the {zone}"
    - "can {species} turn {colour}"
    - "commonest {creature_kind} in the {sea}"
    - "would {species} go down to {depth}"
    - "{body_shape}, buried itself as I swam over the {zone}"
    - "shoal of maybe {group_size}, {colour} tails"
    - "scientific name for {species}"
    - "can a {creature_kind} survive in {water} conditions"
    - "{sea} {depth} {creature_kind}"
    - "when does {species} spawn"
    - "more {body_shape} than that"
    - "is it normal to see {group_size} together"
    - "{water} {zone} food chain"
    - how do gills work
    - "is {species} overfished"

treaty_and_diplomacy_index:
  slots:
    treaty: {descriptions: [agreement, Name of the treaty], values: [Treaty of Versailles, Paris Agreement, Geneva Conventions, Antarctic Treaty, Good Friday Agreement, Maastricht, Montreal Protocol, Peace of Westphalia, Outer Space Treaty, NAFTA]}
    party: {descriptions: [signatory, Country that is a party], list: country}
    counterparty: {descriptions: [other state, The other country involved], list: country}
    organisation: {descriptions: [body, International organisation], values: [NATO, United Nations, African Union, ASEAN, OPEC, the Commonwealth, WTO, League of Nations, Mercosur]}
    act: {descriptions: [step, What a state did], values: [sign, ratify, leave, join, veto, violate, renegotiate, suspend]}
    instrument: {descriptions: [document type, Kind of agreement], values: [ceasefire, trade deal, convention, protocol, alliance, resolution, extradition treaty, memorandum]}
    subject: {descriptions: [covering, What it covers], values: [fishing rights, landmines, refugees, the ozone layer, borders, prisoners of war, whaling, double taxation, chemical weapons]}
    article: {descriptions: [clause, Number of the article], list: count}
    year: {descriptions: [concluded, Year it was agreed], list: year}
  templates:
    - "did {party} {act} the {treaty}"
    - "{party} {counterparty} {instrument}"
    - "What does article {article} of the {treaty} say?"
    - "when did {party} {act} {organisation}"
    - "{organisation} {instrument} on {subject}"
    - "is there a {instrument} between {party} and {counterparty}"
    - "{year} {subject} talks"
    - "I'm representing {party} at Model UN and the topic is {subject}."
    - "who refused to {act} it"
    - "has article {article} ever been invoked"
    - "{treaty} full text"
    - "members of {organisation} in {year}"
    - "does the {treaty} cover {subject}"
    - "why did {party} break off relations with {counterparty}"
    - "can a country just {act} a {instrument}"
    - "who negotiated the {year} {instrument}"
    - "{treaty} article {article} reservations"
    - "dispute with {counterparty} over {subject}"
    - "how does {organisation} enforce anything"
    - "was the {treaty} amended after {year}"
    - "explain clause {article} simply"
    - "did {counterparty} {act} as well"
    - what's diplomatic immunity
    - "is the {treaty} legally binding"

comic_issue_database:
  slots:
    series: {descriptions: [comic title, Name of the comic series], values: [Amazing Spider-Man, Sandman, "2000 AD", Saga, Detective Comics, The Beano, Love and Rockets, One Piece, Uncanny X-Men, Tintin]}
    issue: {descriptions: [issue number, Number of the issue], values: ["1", "27", "300", "#129", fifty, "181", "0", annual 3, "700"]}
    character: {descriptions: [hero, Character appearing], values: [Wolverine, Judge Dredd, Wonder Woman, Swamp Thing, Black Panther, Hellboy, Harley Quinn, Captain Haddock, Silver Surfer]}
    writer: {descriptions: [scripted by, Who wrote it], values: [Alan Moore, Gail Simone, Stan Lee, Chris Claremont, Grant Morrison, Marjorie Liu, Brian K. Vaughan, Osamu Tezuka]}
    artist: {descriptions: [drawn by, Who drew it], values: [Jack Kirby, Fiona Staples, Moebius, Steve Ditko, Jim Lee, Dave Gibbons, Mike Mignola, Ramona Fradon]}
    publisher: {descriptions: [imprint, Who published it], values: [Marvel, DC, Image, Dark Horse, Vertigo, Rebellion, Shueisha, Fantagraphics]}
    printing: {descriptions: [edition, Which edition], values: [variant, newsstand, reprint, omnibus, trade paperback, facsimile, foil]}
    cover_scene: {descriptions: [cover art, What is on the cover], values: [a hero lifting a car, two figures in the rain, a gorilla in a suit, a cracked mask, everyone running at the reader, a coffin draped in a cape, a city in a bottle]}
    appearance: {descriptions: [which appearance, Picks one appearance], values: [first, last, second, earliest, final, most recent]}
    year: {descriptions: [cover date, Year on the cover], list: year}
  templates:
    - "{series} {issue} {printing}"
    - "{appearance} appearance of {character}"
    - "Which issue has {cover_scene} on the front?"
    - "{writer} {artist} run reading order"
    - "who inked {series} {issue}"
    - "{publisher} {year} crossovers"
    - "did {writer} ever do {character}"
    - "had one as a kid around {year} with {cover_scene}"
    - "{artist} {printing} covers"
    - "is issue {issue} collected in the {printing}"
    - "when did {series} move to {publisher}"
    - "{appearance} story {writer} did for {publisher}"
    - "where should I start with {character}"
    - "I think {artist} drew it, it showed {cover_scene}"
    - "print run of {series} {issue}"
    - "how do I know if mine's a {printing}"
    - "does {character} die in {issue}"
    - "{year} {series} checklist"
    - "{artist}'s {appearance} work on {character}"
    - "why did {writer} quit {series}"
    - "{publisher} horror book, {cover_scene}"
    - "what was the {appearance} issue of {year}"
    - what's the silver age
    - "who owns {character} now"

archaeological_sites:
  slots:
    site: {descriptions: [place, Name of the ancient site], values: [Stonehenge, Pompeii, Machu Picchu, Göbekli Tepe, Skara Brae, Great Zimbabwe, Petra, Cahokia, Sutton Hoo, Valley of the Kings]}
    monument: {descriptions: [site type, Kind of remains], values: [hillfort, stone circle, burial mound, villa, temple, aqueduct, pyramid, cave dwelling, amphitheatre, midden]}
    period: {descriptions: [age, Archaeological period], values: [Neolithic, Iron Age, Roman, Bronze Age, medieval, Palaeolithic, Classic Maya, Hellenistic]}
    find: {descriptions: [artefacts, Things found there], values: [pottery, arrowheads, mosaics, human bones, coins, beads, wall paintings, grain, writing tablets]}
    method: {descriptions: [technique, How it was studied], values: [radiocarbon, lidar, tree rings, ground radar, fieldwalking, isotope analysis, ancient DNA, trial trenching]}
    excavator: {descriptions: [dug by, Archaeologist who dug it], values: [Howard Carter, Kathleen Kenyon, Mortimer Wheeler, Gertrude Bell, Schliemann, Mary Leakey, Flinders Petrie, Basil Brown]}
    dig_year: {descriptions: [season, Year of the excavation], list: year}
    near: {descriptions: [town, Town it is close to], list: city}
    radius: {descriptions: [range, Distance to search], list: distance}
  templates:
    - "{period} {monument} within {radius} of {near}"
    - "what {find} came out of {site}"
    - "How was {site} dated, was it {method}?"
    - "{excavator} {dig_year} notebooks"
    - "There's an odd bump in a field outside {near}, could it be a {monument}?"
    - "{period} {find} typology"
    - "who lived at {site}"
    - "what has {method} revealed about the {monument}"
    - "did {excavator} damage {site}"
    - "{site} {dig_year} excavation report"
    - "any digs near {near} taking volunteers"
    - "reconstruction of a {period} {monument}"
    - "where did the {find} end up after {dig_year}"
    - "go out to {radius}"
    - "does {method} work on {find}"
    - "why was {site} abandoned"
    - "is {site} older than the {period} stuff here"
    - "sites {excavator} worked on"
    - "{near} {method} survey"
    - "nearest {monument}, no more than {radius}"
    - "did {excavator} keep any {find}"
    - "what else lies {radius} around {site}"
    - why are ruins always buried
    - "discoveries announced in {dig_year}"

baseball_almanac:
  slots:
    player: {descriptions: [ballplayer, Name of the player], values: [Babe Ruth, Jackie Robinson, Ichiro, Hank Aaron, Shohei Ohtani, Sandy Koufax, Roberto Clemente, Derek Jeter, Satchel Paige]}
    team: {descriptions: [franchise, Ball club], values: [Yankees, Cubs, Red Sox, Dodgers, Montreal Expos, Cardinals, Kansas City Monarchs, Mariners, Braves]}
    stat: {descriptions: [category, Statistic], values: [home runs, ERA, stolen bases, RBIs, strikeouts, batting average, saves, WAR, walks]}
    minimum: {descriptions: [at least, Lowest value to include], list: count}
    position: {descriptions: [fielding spot, Position played], values: [shortstop, catcher, pitcher, center fielder, first baseman, DH, closer]}
    handedness: {descriptions: [bats or throws, Which hand], values: [left-handed, righty, switch hitting, lefty, right-handed]}
    span: {descriptions: [scope, Stretch the figure covers], values: [career, single season, postseason, rookie, single game, regular season]}
    season: {descriptions: [year, Year of the season], list: year}
    inning: {descriptions: [frame, Which inning], list: ordinal}
  templates:
    - "{player} {span} {stat}"
    - "{handedness} {position} with {minimum} or more {stat}"
    - "Who was the {team} {position} in {season}?"
    - "{span} record for {stat}"
    - "what happened in the {inning} inning of game seven"
    - "{season} {team} roster"
    - "was {player} {handedness}"
    - "when did the {team} trade {player}"
    - "My grandpa saw {player} hit one in the {inning} back in {season}."
    - "{team} {span} leaders, minimum {minimum} games"
    - "best {position} not in the Hall of Fame"
    - "{stat} against {handedness} pitching"
    - "did {player} ever play {position}"
    - "who led the league in {stat} in {season}"
    - "biggest {inning} inning comeback by the {team}"
    - "anybody with {minimum} {stat} as a teenager"
    - "what number did {player} wear"
    - "{handedness} {span} splits"
    - "box score for opening day {season}"
    - "raise the cutoff to {minimum}"
    - "no-hitters lost in the {inning}"
    - "how is {stat} calculated"
    - explain the infield fly rule
    - "{player} salary {season}"

flashcard_revision:
  slots:
    deck: {descriptions: [set name, Name of the user's deck], list: nickname}
    target_deck: {descriptions: [move to, Deck cards are moved into], list: nickname}
    subject: {descriptions: [course, School subject], values: [biology, French vocab, organic chemistry, US history, anatomy, contract law, music theory, macroeconomics, kanji]}
    exam: {descriptions: [qualification, Exam being prepared for], values: [GCSE, MCAT, A level, AP, bar exam, IB, citizenship test, finals, SAT]}
    card_state: {descriptions: [status, Which cards to pick], values: [overdue, new, starred, suspended, hardest, missed, mastered]}
    card_count: {descriptions: [how many, Number of cards], list: count}
    front: {descriptions: [prompt, Text on the front of the card], values: [capital of Mongolia, powerhouse of the cell, date of the Magna Carta, symbol for potassium, opposite of inflation, largest moon of Saturn, to borrow, speed of sound]}
    back: {descriptions: [answer, Text on the back of the card], values: [Ulaanbaatar, mitochondria, "1215", K, deflation, Titan, emprunter, "343 metres per second"]}
    owner: {descriptions: [whose, Whose decks to search], values: [my, our, shared, public, my teacher's, everyone's]}
    session_length: {descriptions: [study time, How long to study], list: duration}
  templates:
    - "quiz me on {card_count} {card_state} cards from {deck}"
    - "add a card, {front} on the front and {back} on the back"
    - "{owner} {exam} {subject} decks"
    - "I've got {session_length} before the bus, let's do {subject}."
    - "move the {card_state} ones from {deck} to {target_deck}"
    - "the answer to {front} should be {back}"
    - "merge {deck} into {target_deck}"
    - "how many {card_state} cards in {owner} library"
    - "{card_count} {subject} questions at {exam} standard"
    - "which deck has {front} in it"
    - "I said {back}, that should count"
    - "put {front} = {back} in {deck}"
    - "{session_length} of {card_state} cards"
    - "is {deck} enough for the {exam}"
    - "copy {card_count} of them over to {target_deck}"
    - "search {owner} cards for {back}"
    - "I keep forgetting {front}"
    - "stop after {session_length} or {card_count} cards"
    - "find {owner} {subject} notes and save to {target_deck}"
    - "shuffle {deck}"
    - "can I cover {exam} {subject} in {session_length}"
    - "reset everything {card_state}"
    - how does spaced repetition work
    - flip it over

master_chess_games:
  slots:
    white: {descriptions: [white player, Who had the white pieces], values: [Kasparov, Judit Polgar, Capablanca, Magnus Carlsen, Tal, Bobby Fischer, Hou Yifan, Morphy, Anand]}
    black: {descriptions: [black player, Who had the black pieces], values: [Karpov, Spassky, Alekhine, Ding Liren, Botvinnik, Nakamura, Deep Blue, Lasker, Kramnik]}
    opening: {descriptions: [variation, Opening played], values: [Sicilian Najdorf, Queen's Gambit Declined, Ruy Lopez, Caro-Kann, King's Indian, London System, French Winawer, Evans Gambit]}
    event: {descriptions: [tournament, Where it was played], values: [Candidates, Wijk aan Zee, Olympiad, Linares, world championship, Hastings, Sinquefield Cup]}
    result: {descriptions: [outcome, How the game ended], values: [draw, win, loss, stalemate, resignation, "1-0", "0-1"]}
    max_moves: {descriptions: [game length, Most moves in the game], list: count}
    min_rating: {descriptions: [Elo floor, Lowest rating of the players], values: ["2500", "2700", "1800", two thousand, "2650", "2200", "2400"]}
    motif: {descriptions: [theme, Something that happens in the game], values: [the king walks up the board, both rooks are given away, a pawn promotes to a knight, the queen gets trapped, a smothered mate, opposite side castling, a bishop sacrifice on h7]}
    time_control: {descriptions: [speed, Pace of the game], values: [blitz, classical, rapid, bullet, correspondence, blindfold]}
    year: {descriptions: [played in, Year of the game], list: year}
  templates:
    - "{white} vs {black} {event} {year}"
    - "{opening} games under {max_moves} moves"
    - "Which is the famous one with {motif}?"
    - "{time_control} {opening}, rated {min_rating} and up"
    - "{white} with white against {black}, any {result}"
    - "I want to show my students a game where {motif}"
    - "{year} {event} crosstable"
    - "how did {black} meet the {opening} as black"
    - "shortest {result} at the {event}"
    - "both players above {min_rating}"
    - "did {white} play {time_control} in {year}"
    - "a {result} in {max_moves} moves or fewer"
    - "annotate the {white} {black} game"
    - "how often does the {opening} end in a {result} at {min_rating} level"
    - "search for {motif} in {time_control} games"
    - "where did {black} go wrong"
    - "nothing longer than {max_moves} moves, I'm on the train"
    - "new ideas in the {opening} since {year}"
    - "{event} {time_control} tiebreaks"
    - "{white} opened and then {motif}"
    - "PGN of everything over {min_rating}"
    - "only {max_moves} moves? was it prearranged"
    - what does zugzwang mean
    - flip the board

antique_map_library:
  slots:
    area: {descriptions: [coverage, Place shown on the map], list: region}
    town: {descriptions: [settlement, Town shown], list: city}
    map_kind: {descriptions: [type, Kind of map], values: [tithe map, sea chart, street plan, globe, atlas, trench map, fire insurance plan, star chart, estate survey]}
    cartographer: {descriptions: [mapmaker, Who made the map], values: [Mercator, John Speed, Ordnance Survey, Ortelius, Blaeu, Sanborn, al-Idrisi, Cassini, Bartholomew]}
    scale: {descriptions: [detail, Scale of the map], values: [six inch, "1:25000", one inch, large scale, "1:500", quarter inch, "25 inch"]}
    base_year: {descriptions: [earlier date, Year of the earlier map], list: year}
    overlay_year: {descriptions: [later date, Year of the map laid over it], list: year}
    shows: {descriptions: [feature, What should appear on it], values: [field names, old railway lines, sea monsters, parish boundaries, mine shafts, footpaths, the city walls, lost rivers, windmills]}
    opacity: {descriptions: [transparency, How see-through the overlay is], list: percent}
  templates:
    - "{cartographer} {map_kind} of {area}"
    - "lay {overlay_year} over {base_year} at {opacity}"
    - "Is there a {scale} sheet of {town} with {shows}?"
    - "{town} {map_kind} {base_year}"
    - "how did {town} change between {base_year} and {overlay_year}"
    - "why did {cartographer} draw {shows}"
    - "fade it to {opacity}"
    - "{area} {scale} index"
    - "I'm tracing {shows} across {area} for a local history talk."
    - "oldest {map_kind} you have"
    - "did {cartographer} ever visit {area}"
    - "is {scale} enough to see single houses"
    - "swap the top layer for {overlay_year}"
    - "key to symbols on a {map_kind}"
    - "can't read anything at {opacity}"
    - "{cartographer} {scale} first edition"
    - "our farm is there in {base_year} but gone by {overlay_year}"
    - "what projection did {cartographer} use"
    - "highlight {shows}, {opacity} opacity"
    - "side by side view of {town}"
    - "who paid for the {area} {map_kind}"
    - "the spelling of {town} looks odd on this one"
    - why is north at the top
    - "buy a print of the {base_year} {map_kind}"

programming_docs_search:
  slots:
    language: {descriptions: [programming language, Programming language], values: [Python, Rust, JavaScript, Go, C++, Kotlin, Ruby, SQL, Haskell, "C#"]}
    library: {descriptions: [package, Library or framework], values: [pandas, React, tokio, Django, NumPy, Spring Boot, lodash, Qt, Rails, matplotlib]}
    symbol: {descriptions: [identifier, Name of the function or class], values: [read_csv, useEffect, HashMap, strftime, Promise.all, groupby, malloc, ArrayList, zip]}
    symbol_kind: {descriptions: [entity type, Kind of thing in the API], values: [function, class, method, macro, module, decorator, interface, constant]}
    version: {descriptions: [release, Version number], values: ["3.12", v18, "2.0", latest, "1.75", nightly, "4.2 LTS", "11"]}
    old_version: {descriptions: [upgrading from, Version being left], values: ["2.7", v16, "1.x", "3.8", "0.9", "8", the beta]}
    goal: {descriptions: [task, What the user wants to do], values: [remove duplicates from a list, read a file line by line, sort by two keys, parse a date, retry on failure, flatten nested arrays, run things in parallel, pad a string with zeros]}
    doc_section: {descriptions: [page type, Part of the documentation], values: [changelog, tutorial, examples, API reference, FAQ, migration guide, source]}
    stability: {descriptions: [lifecycle, Support state of a feature], values: [deprecated, experimental, stable, removed, private]}
  templates:
    - "{library} {symbol} {doc_section}"
    - "how do I {goal} in {language}"
    - "Is {symbol} {stability} in {version}?"
    - "what broke between {old_version} and {version}"
    - "there's a {symbol_kind} to {goal}, I forget its name"
    - "{language} {version} {doc_section}"
    - "what does the {symbol} {symbol_kind} return"
    - "we're stuck on {library} {old_version}, does it have {symbol}"
    - "list every {stability} {symbol_kind}"
    - "{language} equivalent of {symbol}"
    - "can {library} {goal} out of the box"
    - "the {doc_section} link is dead"
    - "show docs for {version} rather than {old_version}"
    - "arguments to {symbol}"
    - "does {library} support {language} {version}"
    - "idiomatic way to {goal}"
    - "why was that {symbol_kind} marked {stability}"
    - "{library} {doc_section} for beginners"
    - "My code worked on {old_version} and now {symbol} throws."
    - "is {symbol} thread safe"
    - "{stability} features in {language}"
    - "{library} {goal} snippet"
    - what's a closure
    - "offline copy of the {doc_section}"

typeface_identifier:
  slots:
    typeface: {descriptions: [font, Name of the typeface], values: [Helvetica, Garamond, Futura, Gill Sans, Comic Sans, Times New Roman, Cooper Black, Bodoni, Fira Code, Baskerville]}
    pair_with: {descriptions: [companion font, Second typeface], values: [Georgia, Inter, Caslon, Open Sans, Univers, Playfair Display, Arial, Rockwell]}
    classification: {descriptions: [category, Class of typeface], values: [serif, sans, slab, blackletter, script, monospace, stencil, handwritten]}
    weight: {descriptions: [thickness, Weight or cut], values: [bold, light, condensed, extra black, italic, hairline, semibold, regular]}
    glyph: {descriptions: [letter, Character being described], values: [lowercase g, capital Q, ampersand, number 7, R, letter a, question mark, k]}
    quirk: {descriptions: [distinctive trait, What is odd about the character], values: [a long swooping tail, no crossbar, a diamond shaped dot, a flat top, an open loop, a curly leg, very thin joins]}
    seen_on: {descriptions: [used on, Where it was seen], values: [road signs, a film poster, old paperbacks, a shop front, the Tube, a wine label, a cereal box, album sleeves]}
    brand: {descriptions: [logo, Brand that uses it], list: brand}
    designer: {descriptions: [drawn by, Who designed it], values: [Adrian Frutiger, Zuzana Licko, Hermann Zapf, Matthew Carter, Carol Twombly, Paul Renner, Erik Spiekermann]}
  templates:
    - "what font does {brand} use"
    - "{weight} {classification} where the {glyph} has {quirk}"
    - "Does {typeface} go with {pair_with}?"
    - "that lettering you get on {seen_on}"
    - "did {designer} draw {typeface}"
    - "free alternative to {typeface} {weight}"
    - "how do I tell {typeface} from {pair_with}, is it the {glyph}"
    - "saw a lovely {classification} on {seen_on}, it had {quirk}"
    - "{designer} {classification} faces"
    - "when did {brand} drop {typeface}"
    - "show the {glyph} in {weight}"
    - "like {pair_with} but with {quirk}"
    - "is {typeface} a {classification}"
    - "The old {brand} logo had a really strange {glyph}."
    - "who influenced {designer}"
    - "why is {typeface} all over {seen_on}"
    - "is there a {weight} cut"
    - "{typeface} headings {pair_with} body, sample please"
    - "did {brand} commission {designer}"
    - "seventies feel, {weight}, from {seen_on}"
    - "which fonts have {quirk}"
    - "history of {typeface}"
    - what's kerning
    - can I upload a screenshot

tree_leaf_key:
  slots:
    tree: {descriptions: [species, Name of the tree], values: [hornbeam, sugar maple, London plane, rowan, giant sequoia, sweet chestnut, ginkgo, quaking aspen, yew, black walnut]}
    confused_with: {descriptions: [similar tree, Tree it resembles], values: [beech, sycamore, ash, horse chestnut, silver birch, elm, cedar, field maple]}
    leaf: {descriptions: [foliage shape, What the leaves are like], values: [five pointed, needle-like, glossy oval, serrated, fan shaped, compound, prickly, lopsided]}
    arrangement: {descriptions: [leaf order, How the leaves sit on the twig], values: [opposite, alternate, whorled, paired, clustered]}
    bark: {descriptions: [trunk, What the bark is like], values: [peeling, deeply furrowed, smooth, papery, corky, flaky, stringy, mottled]}
    fruit: {descriptions: [seeds, What it bears], values: [acorns, winged seeds, cones, catkins, spiky balls, berries, long pods, nuts]}
    autumn_colour: {descriptions: [fall colour, Colour the leaves turn], list: colour}
    habit: {descriptions: [leaf retention, Whether it keeps its leaves], values: [evergreen, deciduous, semi-evergreen, coniferous]}
    girth: {descriptions: [circumference, Distance round the trunk], list: length}
    region: {descriptions: [location, Where it grows], list: region}
  templates:
    - "{leaf} leaves, {bark} bark, drops {fruit}"
    - "is it {tree} or {confused_with}"
    - "Which tree goes {autumn_colour} in autumn around {region}?"
    - "how old is a {tree} with a girth of {girth}"
    - "{arrangement} {leaf} leaves"
    - "{habit} trees native to {region}"
    - "does {tree} produce {fruit}"
    - "The one outside my flat has {bark} bark and makes a mess with its {fruit}."
    - "are {confused_with} buds {arrangement}"
    - "{tree} winter twig"
    - "{habit}, {leaf}, about {girth} round"
    - "why do some turn {autumn_colour} and others don't"
    - "oldest {tree} in {region}"
    - "I'd assumed {confused_with} but the trunk is {bark}"
    - "is {tree} {habit}"
    - "what's the timber of {tree} used for"
    - "{fruit} and {autumn_colour} foliage"
    - "would {girth} make it a veteran"
    - "they're {arrangement}, I just checked"
    - "{region} {bark} street tree"
    - "can {tree} cross with {confused_with}"
    - "{habit} with {arrangement} leaves that fade to {autumn_colour}"
    - how do roots find water
    - "record girth, anything over {girth}"

given_name_meanings:
  slots:
    name: {descriptions: [first name, Name asked about], list: first_name}
    sibling_name: {descriptions: [goes with, Name of a brother or sister], list: first_name}
    surname: {descriptions: [last name, Family name it must suit], list: last_name}
    origin: {descriptions: [roots, Culture the name comes from], values: [Irish, Hebrew, Yoruba, Sanskrit, Old Norse, Arabic, Welsh, Japanese, Latin, Persian]}
    meaning: {descriptions: [means, What the name means], values: [light, gift of God, little wolf, born at dawn, brave, from the sea, peace, bright star, long awaited]}
    gender: {descriptions: [for, Who the name is for], values: [girl, boy, unisex, gender neutral, female, male]}
    initial: {descriptions: [starts with, First letter], values: [A, J, M, Z, Th, K, E, R]}
    popularity: {descriptions: [how common, How common it is], values: [rare, popular, unusual, trendy, old fashioned, classic]}
    year: {descriptions: [birth year, Year of the rankings], list: year}
    country: {descriptions: [charts for, Country of the rankings], list: country}
  templates:
    - "what does {name} mean"
    - "{popularity} {origin} {gender} names"
    - "something meaning {meaning}, starting with {initial}"
    - "How common was {name} in {country} in {year}?"
    - "does {name} {surname} sound alright"
    - "we already have a {sibling_name} and want a {gender} name to match"
    - "is {name} {origin}"
    - "{country} {year} top ten"
    - "{origin} word for {meaning} that works as a name"
    - "are {name} and {sibling_name} too alike"
    - "{initial} names that go with {surname}"
    - "A website told me {name} means {meaning}, is that so?"
    - "nicknames for {name}"
    - "is it considered {popularity} in {country}"
    - "{gender} version of {name}"
    - "where does the surname {surname} come from"
    - "nothing with {initial}, her brother is {sibling_name}"
    - "what was {popularity} back in {year}"
    - "how do they pronounce {name} in {country}"
    - "{gender}, {origin}, {meaning}"
    - "middle name for {sibling_name} {surname}"
    - "{popularity} {initial} names from {year}"
    - can names be banned
    - "name day for {name}"

on_this_day_almanac:
  slots:
    date: {descriptions: [day, Calendar day asked about], list: date}
    year: {descriptions: [in year, Year asked about], list: year}
    entry_kind: {descriptions: [category, Kind of entry], values: [births, deaths, battles, disasters, discoveries, premieres, coronations, launches, firsts]}
    happening: {descriptions: [event, A historical event], values: [the fall of the Berlin Wall, the Great Fire of London, D-Day, the Boston Tea Party, the Wall Street Crash, the storming of the Bastille, Woodstock, the eruption of Krakatoa, Indian independence]}
    other_happening: {descriptions: [second event, Event it is measured against], values: [the moon landing, the French Revolution, the sinking of the Titanic, the Black Death, the Gold Rush, Prohibition, the Battle of Hastings]}
    weekday: {descriptions: [day of week, Day of the week], list: weekday}
    calendar: {descriptions: [system, Calendar system], values: [Julian, Gregorian, Hijri, Hebrew, Chinese, Mayan, French Republican, Coptic]}
    country: {descriptions: [place, Country to focus on], list: country}
    anniversary: {descriptions: [milestone, Which anniversary], values: ["50th", centenary, tenth, "250th", bicentenary, "75th", silver]}
    mood: {descriptions: [tone, Kind of story preferred], values: [cheerful, weird, dramatic, obscure, gruesome, heartwarming]}
  templates:
    - "{entry_kind} on {date}"
    - "was {happening} on a {weekday}"
    - "What was going on in {country} in {year}?"
    - "how long between {happening} and {other_happening}"
    - "{date} in the {calendar} calendar"
    - "when's the {anniversary} of {happening}"
    - "give me something {mood} for {date}, it's for the office newsletter"
    - "{year} {country} {entry_kind}"
    - "was {other_happening} earlier than {happening}"
    - "when did {country} give up the {calendar} calendar"
    - "did new year {year} fall on a {weekday}"
    - "which events have their {anniversary} coming up"
    - "{mood} {entry_kind} only"
    - "exact date of {happening}"
    - "I was born on a {weekday} in {year}, what made the news"
    - "is that the {calendar} date"
    - "how did {country} mark the {anniversary}"
    - "could someone have lived through both {happening} and {other_happening}"
    - "less {mood} please, kids are listening"
    - "{date} {year}"
    - "why is it called Black {weekday}"
    - "{calendar} year of {other_happening}"
    - why do we have leap years
    - "a {mood} fact for our {anniversary} party"

opera_synopses:
  slots:
    opera: {descriptions: [work, Title of the opera], values: [La Traviata, The Magic Flute, Carmen, Peter Grimes, Tosca, Tristan und Isolde, The Barber of Seville, Eugene Onegin, Porgy and Bess, Nixon in China]}
    aria: {descriptions: [number, Title of an aria or chorus], values: [Nessun dorma, the Habanera, Casta diva, When I am laid in earth, Song to the Moon, Va pensiero, the Flower Duet, Largo al factotum]}
    composer: {descriptions: [music by, Who composed it], values: [Verdi, Puccini, Wagner, Britten, Handel, Janáček, Rossini, Kaija Saariaho, Monteverdi]}
    character: {descriptions: [role, Character in the opera], values: [Violetta, Figaro, Queen of the Night, Scarpia, Mimì, Wotan, Don José, Tatyana, Papageno]}
    voice: {descriptions: [voice type, Type of voice], values: [soprano, tenor, mezzo, baritone, bass, countertenor, contralto]}
    act: {descriptions: [part, Which act], list: ordinal}
    language: {descriptions: [sung in, Language of the libretto], list: language}
    running_time: {descriptions: [length, How long it lasts], list: duration}
    twist: {descriptions: [plot point, Something that happens in it], values: [she jumps off the roof, a statue comes to dinner, everyone is in disguise, he sells his soul, the wrong baby is burned, lovers are sealed in a tomb, a clown kills his wife]}
  templates:
    - "which opera is {aria} from"
    - "{opera} {act} act summary"
    - "Is {character} a {voice}?"
    - "the one where {twist}"
    - "{composer} in {language}, under {running_time}"
    - "what is {character} singing about in {aria}"
    - "We've got tickets for {opera} and I've no idea what happens."
    - "easy {voice} arias by {composer}"
    - "{aria} {language} words"
    - "does {opera} really go on for {running_time}"
    - "why does {character} leave in the {act} act"
    - "is it {composer} where {twist}"
    - "who wrote the libretto for {opera}"
    - "highest note a {voice} hits in {aria}"
    - "has {opera} been done in {language}"
    - "I dozed off, and then suddenly {twist}?"
    - "{composer}'s last work"
    - "is the {act} act more than {running_time}"
    - "best known {language} {voice} roles"
    - "does {character} survive"
    - "in the {act} scene {twist}, explain"
    - "something for a newcomer, about {running_time}"
    - when am I meant to clap
    - "was {opera} a flop at first"

storm_track_archive:
  slots:
    storm: {descriptions: [storm name, Name given to the storm], values: [Katrina, Haiyan, Andrew, Sandy, Tracy, Mitch, Maria, Idai, Eunice, Camille]}
    storm_type: {descriptions: [system, Kind of storm], values: [hurricane, typhoon, cyclone, tornado, blizzard, tropical storm, derecho, nor'easter]}
    category: {descriptions: [intensity, Strength class], values: [category 5, cat 3, EF4, major, category one, F2, severe]}
    basin: {descriptions: [ocean, Ocean basin], values: [Atlantic, western Pacific, Bay of Bengal, Gulf, South Pacific, Arabian Sea, eastern Pacific]}
    landfall: {descriptions: [hit, Place where it came ashore], list: region}
    season: {descriptions: [year, Year of the storm], list: year}
    month: {descriptions: [formed in, Month it formed], list: month}
    wind_speed: {descriptions: [winds, Wind speed number], values: ["74", "120", "185", ninety, "150", "200", "65"]}
    speed_unit: {descriptions: [unit, Unit of wind speed], values: [mph, knots, km/h, metres per second]}
    damage: {descriptions: [cost, Cost of the damage], list: large_money}
    ranking: {descriptions: [superlative, How it ranks], values: [deadliest, costliest, strongest, slowest, earliest, widest]}
  templates:
    - "{storm_type} {storm} track"
    - "{category} landfalls in {landfall}"
    - "What was the {ranking} {basin} {storm_type}?"
    - "storms with winds above {wind_speed} {speed_unit}"
    - "did {storm} really cause {damage} of damage"
    - "{season} {basin} season summary"
    - "has {landfall} ever had a {storm_type} in {month}"
    - "was {storm} still {category} when it reached {landfall}"
    - "We lost our roof in {month} {season}, which one was that?"
    - "peak gust for {storm} in {speed_unit}"
    - "{ranking} {month} storm"
    - "is {wind_speed} {speed_unit} enough to be {category}"
    - "anything costing more than {damage}"
    - "satellite loop of {storm}"
    - "how many got names in {season}"
    - "{landfall} {ranking} {storm_type}"
    - "why is {month} so busy in the {basin}"
    - "is {damage} adjusted for inflation"
    - "what does {wind_speed} {speed_unit} do to a house"
    - "{category} {basin} storms since {season}"
    - "why was the name {storm} retired"
    - "under {wind_speed} but over {damage} in losses"
    - who picks the names
    - "surge height at {landfall}"

clinical_trial_registry:
  slots:
    condition: {descriptions: [disease, Condition being studied], values: [migraine, asthma, pancreatic cancer, long COVID, psoriasis, heart failure, endometriosis, ADHD, sickle cell disease, knee arthritis]}
    intervention: {descriptions: [treatment, What is being tested], values: [semaglutide, acupuncture, CAR-T therapy, vitamin D, talking therapy, a low salt diet, ketamine, gene therapy, exercise classes]}
    comparator: {descriptions: [control, What it is compared with], values: [placebo, usual care, surgery, waiting list, sham treatment, metformin, physiotherapy]}
    phase: {descriptions: [stage, Phase of the trial], values: [phase 1, phase II, phase three, pilot, phase 4, early phase]}
    status: {descriptions: [recruitment, State of the trial], values: [recruiting, completed, terminated, not yet open, suspended, active]}
    sponsor: {descriptions: [funder, Who runs it], values: [Pfizer, NIH, Cancer Research UK, Novartis, Mayo Clinic, Wellcome, AstraZeneca, University of Toronto]}
    city: {descriptions: [site, City where it runs], list: city}
    participant_age: {descriptions: [age, Age of the would-be participant], list: age}
    enrolment: {descriptions: [sample size, Number of participants], list: large_count}
    trial_id: {descriptions: [registry number, Identifier of the trial], list: code}
  templates:
    - "{status} {phase} {condition} trials near {city}"
    - "{intervention} versus {comparator}"
    - "Has {sponsor} posted results for {trial_id}?"
    - "my dad is {participant_age} with {condition}, is he eligible for anything"
    - "studies of {intervention} with over {enrolment} people"
    - "why is {trial_id} {status}"
    - "{sponsor} {phase} pipeline"
    - "what are the odds I'd be put on {comparator}"
    - "does {trial_id} have a site in {city}"
    - "{condition} {intervention} outcomes"
    - "do they take anyone aged {participant_age}"
    - "is {enrolment} big for a {phase} study"
    - "who's testing {intervention} in {city}"
    - "exclusion criteria for {trial_id}"
    - "Did {intervention} beat {comparator} for {condition}?"
    - "everything {status} from {sponsor}"
    - "I'm {participant_age}, healthy, in {city}"
    - "they aimed for {enrolment}, how many dropped out"
    - "what happens in {phase}"
    - "{sponsor} {condition} contact details"
    - "no {comparator} arm please"
    - "{status}, at least {enrolment} enrolled, open to age {participant_age}"
    - what does double blind mean
    - "how long has {intervention} been studied"

locomotive_register:
  slots:
    loco_name: {descriptions: [nameplate, Name of the locomotive], values: [Flying Scotsman, Mallard, Big Boy, Evening Star, City of Truro, Rocket, Duchess of Hamilton, Tornado, The General]}
    loco_class: {descriptions: [class, Class of locomotive], values: [A4, Class 37, Deltic, Black Five, GG1, Castle, "9F", F7, Terrier]}
    running_number: {descriptions: [number, Number on the cab], values: ["4472", "60103", "4014", D9000, "92220", "37 401", "844", "6233"]}
    traction: {descriptions: [power, Kind of power], values: [steam, diesel, electric, battery, gas turbine]}
    wheel_arrangement: {descriptions: [wheels, Wheel layout], values: ["4-6-2", Co-Co, "0-6-0", Pacific, "2-8-0", Bo-Bo, Mikado]}
    railway: {descriptions: [operator, Company that ran it], values: [Great Western, Union Pacific, LNER, British Rail, Canadian Pacific, Southern, Santa Fe, Deutsche Reichsbahn]}
    works: {descriptions: [built at, Where it was built], values: [Swindon, Crewe, Doncaster, Baldwin, Schenectady, Vulcan Foundry, Altoona, Derby]}
    livery: {descriptions: [paint, Colour it was painted], list: colour}
    fate: {descriptions: [status, What became of it], values: [preserved, scrapped, withdrawn, rebuilt, exported, operational]}
    year: {descriptions: [date, Year in its history], list: year}
  templates:
    - "{railway} {loco_class} {running_number}"
    - "was {loco_name} built at {works}"
    - "How many of the {loco_class} were {fate}?"
    - "{wheel_arrangement} {traction} engines of the {railway}"
    - "when was {running_number} painted {livery}"
    - "I spotted {running_number} as a boy in {year}, what happened to it"
    - "{works} output {year}"
    - "top speed of {loco_name}"
    - "is the {loco_class} a {wheel_arrangement}"
    - "{fate} {traction} locos I can go and see"
    - "big {livery} {traction} one went through our station today"
    - "what number did {loco_name} carry in {year}"
    - "who designed the {loco_class} for {railway}"
    - "correct shade of {livery} for my {loco_class} model"
    - "last {traction} engine out of {works}"
    - "why was {loco_name} {fate}"
    - "shed allocations for {running_number}"
    - "advantage of {wheel_arrangement} on hills"
    - "{railway} {livery} livery photos"
    - "everything {fate} in {year}"
    - "{works} {wheel_arrangement} drawings"
    - "tractive effort of {loco_name}"
    - why are there different gauges
    - "did {railway} name all of them"

kanji_lookup:
  slots:
    meaning: {descriptions: [English sense, What the character means], values: [water, mountain, to rest, forest, love, electricity, horse, early, to listen, east]}
    reading: {descriptions: [pronunciation, How it is read], values: [mizu, yama, kou, shin, ai, uma, sei, hayai, ki, tou]}
    reading_type: {descriptions: [reading kind, Kind of reading], values: ["on", kun, onyomi, kunyomi, nanori]}
    radical: {descriptions: [component, Part it contains], values: [tree radical, mouth, person radical, grass crown, sun, thread, heart radical, gate, three dots]}
    position: {descriptions: [where, Where the component sits], values: [left, top, right side, bottom, inside, underneath]}
    strokes: {descriptions: [stroke count, Number of strokes], list: count}
    level: {descriptions: [grade, Study level], values: [N5, JLPT N2, grade one, N3, joyo, sixth grade, N1]}
    looks_like: {descriptions: [appearance, What the character resembles], values: [a box with a line through it, a ladder with legs, a man under a roof, three little trees, a window with curtains, a pitchfork, a stick figure running]}
    detail: {descriptions: [show, What to display], values: [stroke order, compounds, mnemonic, example sentences, etymology, calligraphy]}
  templates:
    - "kanji for {meaning}"
    - "{strokes} strokes, {radical} on the {position}"
    - "It looks like {looks_like}, saw it on a menu."
    - "{reading_type} reading of {meaning}"
    - "{level} characters read {reading}"
    - "{detail} for {reading}"
    - "is {reading} the {reading_type} one"
    - "which {level} kanji use the {radical}"
    - "{position} half is like {looks_like}"
    - "{meaning} {detail}"
    - "I count {strokes} but I might be wrong"
    - "why does {meaning} have the {radical} in it"
    - "do I need {reading_type} readings for {level}"
    - "too many results for {reading}, just the one meaning {meaning}"
    - "the {radical} is {position}, not beside it"
    - "{level} list with {detail}"
    - "anything over {strokes} strokes"
    - "sort of {looks_like}, with the {radical}"
    - "when do you use {reading_type}"
    - "slow down the {detail}"
    - "{reading}, {strokes} strokes"
    - "my tattoo is supposed to say {meaning} but looks like {looks_like}"
    - how many do I need for a newspaper
    - "what's the bit at the {position} called"

fact_check_desk:
  slots:
    claim: {descriptions: [statement, The claim to be checked], values: [we only use a tenth of our brains, goldfish forget in three seconds, crime has doubled, the Great Wall is visible from space, sugar makes kids hyper, bats are blind, wind farms use more power than they make, Vikings wore horned helmets]}
    claimant: {descriptions: [said by, Who made the claim], list: person}
    platform: {descriptions: [seen on, Where it was seen], values: [Facebook, TikTok, WhatsApp, the radio, a leaflet, Reddit, breakfast TV, Instagram]}
    content_type: {descriptions: [format, Form the claim took], values: [video, screenshot, meme, chart, headline, photo, voice note, chain email]}
    rating: {descriptions: [verdict, Verdict given], values: ["false", misleading, "true", half true, unproven, satire, out of context, doctored]}
    topic: {descriptions: [subject, Area it concerns], list: topic}
    checker: {descriptions: [organisation, Who checked it], values: [Full Fact, Snopes, PolitiFact, Reuters, AFP, Africa Check, BBC Verify]}
    when: {descriptions: [posted, When it appeared], list: past_date}
    figure: {descriptions: [statistic, Percentage that was quoted], list: percent}
    relative: {descriptions: [sent by, Relative who passed it on], list: relative}
  templates:
    - "is it right that {claim}"
    - "my {relative} sent a {content_type} saying {claim}"
    - "{claimant} quoted {figure} {when}, where's that from?"
    - "{rating} {topic} stories"
    - "has {checker} looked at the {platform} {content_type}"
    - "It's all over {platform} that {claim}."
    - "why did {checker} rate it {rating}"
    - "how often is {claimant} {rating}"
    - "original source of this {content_type}"
    - "{topic} rumours from {when}"
    - "does {figure} sound plausible for {topic}"
    - "how do I tell my {relative} nicely that it's {rating}"
    - "{checker} {claimant} scorecard"
    - "heard on {platform} {when} that {claim}"
    - "the {content_type} says {figure} but gives no date"
    - "who funds {checker}"
    - "did {claimant} ever correct that"
    - "evidence for and against: {claim}"
    - "what's spreading on {platform} about {topic}"
    - "My {relative} swears it's {figure}."
    - "was the {content_type} from {when} {rating}"
    - "short version I can text my {relative}"
    - how do I do a reverse image search
    - "who first said {claim}"

exoplanet_catalogue:
  slots:
    planet: {descriptions: [name, Name of the planet], values: [Kepler-22b, Proxima b, TRAPPIST-1e, "51 Pegasi b", K2-18b, WASP-12b, HD 209458 b, TOI-700 d]}
    host_star: {descriptions: [star, Star it orbits], values: [Tau Ceti, Gliese 581, Barnard's Star, Beta Pictoris, Kepler-90, Epsilon Eridani, "55 Cancri"]}
    planet_type: {descriptions: [class, Kind of planet], values: [hot Jupiter, super-Earth, rocky, mini Neptune, gas giant, ocean world, rogue]}
    star_type: {descriptions: [spectral class, Kind of star], values: [red dwarf, sun-like, pulsar, white dwarf, K-type, binary, giant]}
    method: {descriptions: [detected by, How it was found], values: [transit, radial velocity, direct imaging, microlensing, astrometry]}
    telescope: {descriptions: [facility, Instrument that saw it], values: [TESS, James Webb, Hubble, HARPS, Spitzer, Keck, CHEOPS]}
    orbital_period: {descriptions: [year length, Time for one orbit], list: duration}
    max_distance: {descriptions: [within, "Furthest distance, as a number"], values: ["10", fifty, "100", "4.5", "1000", twenty five, "300"]}
    distance_unit: {descriptions: [unit, Unit of distance], values: [light years, parsecs, ly, pc]}
    molecule: {descriptions: [atmosphere, Gas found in the atmosphere], values: [water vapour, methane, sodium, carbon dioxide, helium, oxygen, ammonia]}
  templates:
    - "{planet_type} planets within {max_distance} {distance_unit}"
    - "did {telescope} find {molecule} on {planet}"
    - "How many planets go round {host_star}?"
    - "{method} discoveries around a {star_type} star"
    - "orbits shorter than {orbital_period}"
    - "is {planet} a {planet_type}"
    - "how far is {host_star} in {distance_unit}"
    - "{telescope} {method} candidates"
    - "could anything live near a {star_type} star"
    - "I'm writing a novel set on {planet}, what would the sky look like?"
    - "would {molecule} be a sign of life"
    - "{star_type} hosts closer than {max_distance} {distance_unit}"
    - "its year is only {orbital_period}??"
    - "is {host_star} a {star_type}"
    - "why does {method} favour big planets"
    - "mass of {planet}"
    - "{planet_type} with {molecule} detected"
    - "when will {telescope} look at {host_star}"
    - "extend the search to {max_distance}"
    - "{planet_type}, period about {orbital_period}, found by {method}"
    - "{planet} {telescope} spectrum"
    - "can {molecule} survive on something that orbits in {orbital_period}"
    - what's the habitable zone
    - "under {max_distance} {distance_unit} only"

pottery_marks_guide:
  slots:
    factory: {descriptions: [maker, Pottery that made the piece], values: [Wedgwood, Meissen, Royal Doulton, Rookwood, Sèvres, Spode, Clarice Cliff, Noritake, Poole, Royal Copenhagen]}
    piece: {descriptions: [item, Kind of piece], values: [teapot, figurine, dinner plate, jug, tureen, vase, cup and saucer, tile, ginger jar]}
    pattern: {descriptions: [design name, Name of the pattern], values: [Willow, Old Country Roses, Blue Onion, Imari, Crocus, Indian Tree, Flora Danica, Asiatic Pheasants]}
    ware: {descriptions: [body, Kind of ceramic], values: [bone china, stoneware, porcelain, earthenware, jasperware, majolica, creamware]}
    mark: {descriptions: [backstamp, What the mark looks like], values: [crossed swords, a crown over a lion, three wavy lines, an anchor, a beehive, two letters in a wreath, a diamond with numbers, a row of flames]}
    mark_colour: {descriptions: [ink, Colour of the mark], list: colour}
    application: {descriptions: [how marked, How the mark was put on], values: [impressed, printed, hand painted, incised, stamped, raised]}
    mould_number: {descriptions: [shape number, Number on the base], list: code}
    country: {descriptions: [made in, Country named on it], list: country}
    year: {descriptions: [dated, Year it was made], list: year}
  templates:
    - "{mark_colour} mark with {mark} under a {piece}"
    - "{factory} {pattern} {piece}"
    - "When did {factory} use {mark}?"
    - "{application} number {mould_number}, what does it mean"
    - "is my {piece} {ware}"
    - "It says made in {country} so is it later than {year}?"
    - "who else made {pattern}"
    - "{country} {ware} marks"
    - "inherited a {piece}, {application} {mark_colour} initials on the base"
    - "{factory} shape {mould_number}"
    - "was {pattern} around in {year}"
    - "do fakes also have {mark}"
    - "{factory} date code for {year}"
    - "the stamp is {mark_colour} and {application}"
    - "did {factory} ever produce in {country}"
    - "{ware} {piece} with no marks at all"
    - "look up {mould_number} in the pattern books"
    - "how many pieces in a {pattern} service"
    - "why is one {application} and the other not"
    - "{mark}, then {mould_number} below it"
    - "how can I check it's real {ware}"
    - "{year} {country} {mark_colour} backstamp"
    - what causes crazing
    - "when did {factory} close"

basketball_stat_book:
  slots:
    player: {descriptions: [athlete, Basketball player], values: [Michael Jordan, LeBron, Diana Taurasi, Larry Bird, Steph Curry, Wilt Chamberlain, Jokic, Tim Duncan, Sue Bird]}
    team: {descriptions: [club, Team they played for], values: [Lakers, Celtics, Bulls, Spurs, Seattle Storm, Knicks, Warriors, Trail Blazers, Las Vegas Aces]}
    opponent: {descriptions: [versus, Team they faced], values: [Pistons, Heat, Jazz, Sixers, Rockets, Suns, Cavs, Minnesota Lynx]}
    stat: {descriptions: [category, Statistic], values: [points, rebounds, assists, blocks, threes, steals, turnovers, triple doubles, free throws]}
    amount: {descriptions: [total, A statistical total], list: count}
    rate: {descriptions: [basis, How the figure is expressed], values: [per game, total, per 36 minutes, per possession, career high]}
    game_type: {descriptions: [phase, Kind of game], values: [playoffs, Finals, regular season, All-Star game, preseason, play-in]}
    draft_pick: {descriptions: [picked, Position in the draft], list: ordinal}
    season: {descriptions: [year, Year of the season], list: year}
    shooting: {descriptions: [accuracy, Shooting percentage], list: percent}
  templates:
    - "{player} {stat} {rate}"
    - "who has had {amount} {stat} in the {game_type}"
    - "Who went {draft_pick} in the {season} draft?"
    - "{team} {opponent} {season} series"
    - "anyone shooting over {shooting} for a whole year"
    - "{player} against the {opponent}, {game_type} only"
    - "did the {team} really take him {draft_pick}"
    - "{season} {stat} leaders {rate}"
    - "how many games with {amount} {stat} does {player} have"
    - "is {shooting} good from the line"
    - "{team} starting five in {season}"
    - "when did the {team} last sweep the {opponent}"
    - "show it {rate}"
    - "My buddy says {player} never hit {shooting} in the {game_type}."
    - "best {draft_pick} pick ever"
    - "{game_type} record for {stat}"
    - "who guarded {player} for the {opponent}"
    - "at least {amount} {stat} on {shooting} shooting"
    - "was {player} drafted {draft_pick}"
    - "{team} retired numbers"
    - "fewest {stat} {rate} by a champion"
    - "youngest to get {amount} in one night"
    - when was the shot clock introduced
    - "how many rings does {player} have"

fairy_tale_index:
  slots:
    tale: {descriptions: [story, Title of the tale], values: [Rumpelstiltskin, The Snow Queen, Puss in Boots, East of the Sun and West of the Moon, Momotaro, Hansel and Gretel, The Tortoise and the Hare, Bluebeard, Vasilisa the Beautiful]}
    collection: {descriptions: [teller, Who collected or told it], values: [Grimm, Andersen, Perrault, Aesop, Arabian Nights, Andrew Lang, Panchatantra, Afanasyev]}
    culture: {descriptions: [tradition, People who tell it], list: nationality}
    helper: {descriptions: [friend, Who helps the hero], values: [talking horse, old beggar woman, golden fish, doll, ants, godmother, grateful fox, raven]}
    villain: {descriptions: [enemy, Who opposes the hero], values: [stepmother, ogre, witch, wolf, troll, greedy king, devil, jealous sisters]}
    magic_object: {descriptions: [charm, Enchanted thing], values: [seven league boots, spindle, mirror, cooking pot, ring, tablecloth, flute, comb]}
    moral: {descriptions: [lesson, What the story teaches], values: [slow and steady wins, don't talk to strangers, be careful what you wish for, kindness is repaid, looks can deceive, greed loses everything, keep your promises]}
    story_kind: {descriptions: [genre, Kind of story], values: [fable, fairy tale, legend, tall tale, parable, ghost story]}
    ending: {descriptions: [finish, Sort of ending], values: [happy, grisly, sad, original, twist, softened]}
  templates:
    - "{culture} version of {tale}"
    - "which {story_kind} has a {helper} and a {magic_object}"
    - "I need a {story_kind} teaching that {moral}"
    - "What's the {ending} ending of {tale}?"
    - "is {tale} in {collection}"
    - "the {villain} gets tricked with a {magic_object}"
    - "{culture} {villain} stories"
    - "does {tale} mean {moral}"
    - "{collection} tales with a {ending} finish"
    - "My grandmother told one about a {helper}, she was {culture}."
    - "why is it always the {villain}"
    - "where does the {magic_object} motif come from"
    - "shortest {collection} {story_kind}"
    - "something where the {helper} outwits the {villain}"
    - "nothing too {ending} before bed"
    - "who illustrated {tale}"
    - "the point was {moral}, and there was a {helper}"
    - "did {collection} change the {villain}"
    - "{culture} {story_kind} with a {magic_object}"
    - "oldest written {tale}"
    - "{ending} one, message {moral}"
    - "how many stories are in {collection}"
    - why does everything come in threes
    - "compare {tale} across countries"

food_composition_tables:
  slots:
    food: {descriptions: [item, Food asked about], values: [spinach, brown rice, cheddar, lentils, salmon, banana, peanut butter, tofu, eggs, sweet potato]}
    other_food: {descriptions: [versus, Food it is compared with], values: [kale, quinoa, steak, oat milk, chickpeas, oranges, almonds, white bread, yoghurt]}
    nutrient: {descriptions: [component, Nutrient wanted], values: [iron, protein, fibre, vitamin C, calcium, saturated fat, potassium, B12, sugar, omega 3]}
    preparation: {descriptions: [state, How it is prepared], values: [raw, boiled, tinned, frozen, fried, dried, steamed, roasted]}
    portion: {descriptions: [quantity, Number of units], values: ["100", one, two, half a, "30", three, "250"]}
    portion_unit: {descriptions: [measure, Unit of the portion], values: [grams, cup, ounces, tablespoons, slices, handful, serving]}
    food_group: {descriptions: [category, Group of foods], values: [vegetables, nuts, dairy, pulses, seafood, fruit, cereals, cured meats]}
    level: {descriptions: [high or low, Whether much or little is wanted], values: [high, low, richest, lowest, rich, poor]}
    daily_share: {descriptions: [of daily need, Share of the daily allowance], list: percent}
  templates:
    - "{nutrient} in {portion} {portion_unit} {preparation} {food}"
    - "does {food} have more {nutrient} than {other_food}"
    - "{food_group} {level} in {nutrient}"
    - "Is {preparation} {food} any worse for you?"
    - "what gives at least {daily_share} of my {nutrient}"
    - "{food} {other_food} side by side"
    - "make that {portion} {portion_unit}"
    - "full breakdown for {preparation} {other_food}"
    - "the packet claims {daily_share}, is that right for {food}"
    - "which {food_group} lose {nutrient} when {preparation}"
    - "I always thought {food} was {level} in {nutrient}"
    - "per {portion_unit} please"
    - "rank {food_group}, {level} at the top"
    - "how much {other_food} equals {portion} {portion_unit} of {food}"
    - "is {daily_share} counted as {level}"
    - "{preparation} {food_group} table"
    - "where do your {food} numbers come from"
    - "would {portion} {portion_unit} get me to {daily_share}"
    - "what does the body use {nutrient} for"
    - "glycaemic index of {food}"
    - "do {food_group} vary by season"
    - "and {other_food}?"
    - how are calories measured
    - "{food} {nutrient}"

explorers_and_expeditions:
  slots:
    explorer: {descriptions: [leader, Who led the journey], values: [Shackleton, Ibn Battuta, Magellan, Zheng He, Amundsen, Sacagawea, Captain Cook, Isabella Bird, Marco Polo, Matthew Henson]}
    goal: {descriptions: [objective, What they were looking for], values: [the South Pole, the Northwest Passage, the source of the Nile, El Dorado, the Spice Islands, Timbuktu, the Pacific coast, a route to India]}
    start: {descriptions: [set out from, Where the journey began], list: city}
    reached: {descriptions: [arrived in, Country they got to], list: country}
    transport: {descriptions: [travelled by, Means of travel], values: [dog sled, camel, canoe, balloon, caravel, raft, horseback, junk]}
    hardship: {descriptions: [trouble, What went wrong], values: [scurvy, frostbite, mutiny, pack ice, malaria, starvation, shipwreck, sandstorms]}
    backer: {descriptions: [sponsor, Who paid for it], values: [Royal Geographical Society, the Spanish crown, Hudson's Bay Company, the Admiralty, Thomas Jefferson, the Yongle Emperor, Dutch East India Company]}
    voyage: {descriptions: [which trip, Which of their journeys], list: ordinal}
    journey_time: {descriptions: [took, How long it lasted], list: duration}
    year: {descriptions: [departed, Year it set off], list: year}
  templates:
    - "route of {explorer}'s {voyage} voyage"
    - "who went looking for {goal} in {year}"
    - "How long from {start} to {reached} by {transport}?"
    - "did {explorer} ever find {goal}"
    - "expeditions funded by {backer}"
    - "how did they deal with {hardship}"
    - "{explorer} {year} journal"
    - "the one who left {start} and was gone {journey_time}"
    - "why did {explorer} choose to go by {transport}"
    - "first outsider to reach {reached}"
    - "what did {backer} want with {goal}"
    - "how many died of {hardship} on the {voyage} attempt"
    - "{journey_time} on a {transport}, is that even possible"
    - "what did people in {reached} make of {explorer}"
    - "supplies loaded at {start}"
    - "{transport} crossings {year}"
    - "Was it {hardship} that stopped {explorer} short of {goal}?"
    - "did {backer} pay for the {voyage} one too"
    - "stuck for {journey_time} because of {hardship}"
    - "{start} {reached} {year} map"
    - "who really deserves credit for {goal}"
    - "did the {voyage} trip take over {journey_time}"
    - how did they work out longitude
    - "{explorer} reports to {backer}"

electronic_parts_datasheets:
  slots:
    part: {descriptions: [part number, Part number of the component], values: [NE555, LM317, "2N2222", ATmega328P, "74HC595", "1N4007", TL072, ESP32, BC547, IRF540]}
    substitute: {descriptions: [replacement, Part that might replace it], values: [LM358, "2N3904", TLC555, "1N5819", AMS1117, BC548, CD4017, OPA2134]}
    component: {descriptions: [kind, Kind of component], values: [op amp, regulator, diode, MOSFET, capacitor, timer, relay, shift register, thermistor]}
    package: {descriptions: [footprint, Physical package], values: [DIP-8, SOT-23, TO-220, QFN, "0805", through hole, SOIC, surface mount]}
    manufacturer: {descriptions: [vendor, Who makes it], values: [Texas Instruments, Microchip, onsemi, STMicro, Analog Devices, Vishay, Infineon, NXP]}
    parameter: {descriptions: [spec, Characteristic wanted], values: [max current, dropout, gain, pinout, supply range, leakage, slew rate, thermal resistance]}
    rating: {descriptions: [value, Numeric rating], values: ["5", "3.3", "100", twelve, "4.7", "220", "0.1", "60"]}
    unit: {descriptions: [measured in, Electrical unit], values: [volt, amp, mA, ohm, uF, MHz, watt]}
    temperature: {descriptions: [operating at, Working temperature], list: temperature}
    lifecycle: {descriptions: [production status, Whether it is still made], values: [obsolete, active, end of life, discontinued, in production]}
  templates:
    - "{part} {parameter}"
    - "{rating} {unit} {component} in {package}"
    - "Can I swap {part} for {substitute}?"
    - "{manufacturer} {part} datasheet"
    - "is the {package} version {lifecycle}"
    - "{parameter} at {temperature}"
    - "little black {component} on my board, {package}, marking rubbed off"
    - "will {part} cope with a {rating} {unit} load"
    - "does {substitute} have the same {parameter}"
    - "{lifecycle} {manufacturer} {component} parts"
    - "typical circuit for {part}"
    - "mine runs at {temperature}, is that within spec"
    - "{substitute} {package} dimensions"
    - "why does {manufacturer} quote a different {parameter}"
    - "need a {component} good for {temperature}"
    - "{part} is {lifecycle} so would {substitute} do"
    - "colour code for {rating} {unit}"
    - "who designed the {part}"
    - "derate {rating} {unit} for {temperature}"
    - "cheapest {manufacturer} equivalent"
    - "hide anything {lifecycle}"
    - "how does a {component} work"
    - what does absolute maximum mean
    - "which leg is ground on {part}"

cemetery_grave_finder:
  slots:
    deceased: {descriptions: [name, Person buried], list: person}
    cemetery: {descriptions: [burial ground, Name of the cemetery], values: [Highgate, Père Lachaise, Arlington, Green-Wood, Glasnevin, St Mary's churchyard, Tyne Cot, Rookwood, Mount Auburn]}
    town: {descriptions: [locality, Town of the burial], list: city}
    death_year: {descriptions: [died, Year of death], list: year}
    age_at_death: {descriptions: [aged, Age when they died], list: age}
    memorial: {descriptions: [marker, Kind of memorial], values: [headstone, mausoleum, plaque, obelisk, war grave, urn, cross, family vault]}
    inscription: {descriptions: [epitaph, Words on the stone], values: [gone but not forgotten, asleep in Jesus, known unto God, until we meet again, drowned at sea, a friend to all, rest after toil, also his wife]}
    carving: {descriptions: [symbol, Symbol carved on it], values: [broken column, clasped hands, anchor, weeping angel, lamb, hourglass, ivy, upturned torch]}
    plot: {descriptions: [grave number, Reference of the plot], list: code}
    relative: {descriptions: [relation, How they are related to the user], list: relative}
  templates:
    - "where is {deceased} buried"
    - "{deceased} d. {death_year} {town}"
    - "My {relative} is somewhere in {cemetery}, there's a small {memorial}."
    - "what does the {carving} symbolise"
    - "stones reading {inscription}"
    - "who's in plot {plot}"
    - "died in {death_year} aged {age_at_death}"
    - "{cemetery} {memorial} photos"
    - "directions to {plot} from the main gate of {cemetery}"
    - "all I can make out is {inscription} and a {carving}"
    - "was {deceased} really only {age_at_death}"
    - "{town} burials {death_year}"
    - "is my {relative} in the same grave as {deceased}"
    - "famous people at {cemetery}"
    - "the {memorial} with the {carving} has fallen over"
    - "why do so many say {inscription}"
    - "no {memorial} at {plot}, was there ever one"
    - "which churchyards in {town} have been transcribed"
    - "looking for a {relative} who was about {age_at_death}"
    - "{carving} {memorial} {town}"
    - "you have the age as {age_at_death}, the stone disagrees"
    - "add {inscription} to the record for {plot}"
    - how do I read a worn stone
    - "could someone photograph my {relative}'s grave"

idiom_explainer:
  slots:
    idiom: {descriptions: [expression, The saying asked about], values: [spill the beans, break a leg, under the weather, the whole nine yards, bite the bullet, raining cats and dogs, a red herring, on the ball, cold turkey, bob's your uncle]}
    gist: {descriptions: [meaning, What the user wants to express], values: [it's very easy, to give up, someone is stingy, it will never happen, to be very tired, mind your own business, to make things worse, it costs too much]}
    image: {descriptions: [mentions, Thing the saying mentions], values: [horses, bread, teeth, the moon, fish, shoes, weather, monkeys, sailing]}
    language: {descriptions: [equivalent in, Language to find it in], list: language}
    variety: {descriptions: [dialect, Variety of English], values: [British, American, Australian, Scottish, Cockney, Southern, Irish, Indian English]}
    tone: {descriptions: [register, How it comes across], values: [rude, dated, friendly, sarcastic, casual, offensive, posh]}
    listener: {descriptions: [said to, Who it would be said to], values: [boss, customer, mother-in-law, teacher, toddler, interviewer, flatmate]}
    speaker: {descriptions: [heard from, Relative who says it], list: relative}
    count: {descriptions: [how many, Number of sayings wanted], list: count}
  templates:
    - "what does {idiom} mean"
    - "{variety} way of saying {gist}"
    - "Is {idiom} too {tone} for my {listener}?"
    - "{count} {language} sayings about {image}"
    - "my {speaker} always says {idiom} and I just nod"
    - "{idiom} in {language}"
    - "something with {image} in it, means {gist}"
    - "is {idiom} only {variety}"
    - "how do I tell a {listener} {gist}"
    - "{tone} {variety} slang"
    - "origin of {idiom}"
    - "why are there so many expressions with {image}"
    - "give me {count} more"
    - "My {listener} wrote {idiom} in an email, should I worry?"
    - "how would {language} speakers put it when {gist}"
    - "would that sound {tone} from a foreigner"
    - "{count} phrases my {variety} {speaker} would know"
    - "literal translation of the {language} one"
    - "less {tone} alternative to {idiom}"
    - "{speaker} had a funny one about {image}"
    - "test me on {count} of them"
    - "can I use it with a {listener}"
    - idiom vs proverb
    - "my {speaker} says it means {gist}"

cycling_race_history:
  slots:
    rider: {descriptions: [cyclist, Name of the rider], values: [Eddy Merckx, Marianne Vos, Pogačar, Fausto Coppi, Mark Cavendish, Bernard Hinault, Annemiek van Vleuten, Indurain, Chris Froome]}
    race: {descriptions: [event, Name of the race], values: [Tour de France, Giro, Paris-Roubaix, Vuelta, Milan-San Remo, Tour of Flanders, Dauphiné, Strade Bianche]}
    stage: {descriptions: [day, Which stage], list: ordinal}
    stage_type: {descriptions: [terrain, Kind of stage], values: [time trial, mountain, sprint, prologue, cobbled, hilly, summit finish]}
    climb: {descriptions: [mountain, Name of the climb], values: [Alpe d'Huez, Mont Ventoux, Stelvio, Tourmalet, Angliru, Koppenberg, Col du Galibier, Zoncolan]}
    jersey: {descriptions: [classification, Leader's jersey], values: [yellow, polka dot, green, pink, white, rainbow]}
    start_town: {descriptions: [from, Where the stage started], list: city}
    finish_town: {descriptions: [to, Where the stage ended], list: city}
    gap: {descriptions: [margin, Time gap], list: duration}
    year: {descriptions: [edition, Year of the race], list: year}
  templates:
    - "{year} {race} podium"
    - "who won the {stage} stage into {finish_town}"
    - "Fastest ascent of {climb}?"
    - "how many days did {rider} wear {jersey}"
    - "{start_town} to {finish_town} {stage_type} profile"
    - "did {rider} really lose {gap} on {climb}"
    - "{rider} {stage_type} wins"
    - "when did the {race} last leave from {start_town}"
    - "{jersey} jersey standings after the {stage} stage"
    - "has the {race} been decided by less than {gap}"
    - "We watched it come through on the way to {finish_town} in {year}."
    - "average gradient of {climb}"
    - "what team was {rider} on in {year}"
    - "longest {stage_type} stage in {race} history"
    - "who crashed out of {start_town}"
    - "why is the jersey {jersey}"
    - "breakaway that had {gap} and got caught"
    - "was the {stage} day a {stage_type}"
    - "{race} {climb} {year}"
    - "how far was {start_town} {finish_town}"
    - "{rider} palmares"
    - "youngest in {jersey}, and by {gap}?"
    - what's a domestique
    - "who abandoned on the {stage} stage"

costume_history:
  slots:
    garment: {descriptions: [clothing, Item of clothing], values: [corset, top hat, kimono, doublet, crinoline, sari, trench coat, ruff, flapper dress, codpiece]}
    era: {descriptions: [period, Period of fashion], values: [Regency, Edwardian, "1920s", Elizabethan, Edo, medieval, "1960s", wartime, Georgian]}
    fabric: {descriptions: [textile, Material used], values: [silk, linen, tweed, velvet, muslin, brocade, nylon, homespun wool, lace]}
    colour: {descriptions: [dye, Colour of the cloth], list: colour}
    wearer: {descriptions: [worn by, Who wore it], values: [servants, brides, sailors, nobility, children, widows, farm workers, nurses, merchants]}
    occasion: {descriptions: [worn for, When it was worn], values: [mourning, riding, court, bathing, church, dinner, travel, tennis]}
    couturier: {descriptions: [designer, Fashion designer], values: [Chanel, Dior, Schiaparelli, Charles Worth, Mary Quant, Balenciaga, Vivienne Westwood, Issey Miyake]}
    detail: {descriptions: [feature, A detail of the cut], values: [huge puffed sleeves, a very high waist, buttons down the back, a stiff upright collar, a dropped hem, padded shoulders, a long train]}
    country: {descriptions: [place, Where it was worn], list: country}
  templates:
    - "what did {era} {wearer} wear for {occasion}"
    - "{colour} {fabric} {garment}"
    - "In the photo she has {detail}, can you date it?"
    - "when did the {garment} go out of fashion in {country}"
    - "{couturier} {era} sketches"
    - "could {wearer} afford {fabric}"
    - "why was {colour} worn for {occasion}"
    - "{era} {garment} pattern"
    - "did {couturier} invent {detail}"
    - "I'm costuming a play set in {era} {country}."
    - "how did you wash a {fabric} {garment}"
    - "{country} {occasion} dress"
    - "was {colour} banned for {wearer}"
    - "what's the name for a {garment} with {detail}"
    - "{couturier} {colour} gown"
    - "is {fabric} accurate for {era}"
    - "what went under the {garment}"
    - "traditional outfit of {wearer} in {country}"
    - "who did {couturier} dress"
    - "would {detail} be ok for {occasion}"
    - "how heavy was a {garment}"
    - "{era} hairstyles"
    - why do women's clothes lack pockets
    - "how did they dye {fabric} {colour}"

radio_broadcast_archive:
  slots:
    programme: {descriptions: [show, Name of the programme], values: [Desert Island Discs, This American Life, The Goon Show, In Our Time, Fresh Air, The Archers, Letter from America, Woman's Hour, Just a Minute]}
    guest: {descriptions: [interviewee, Person who appeared], list: person}
    presenter: {descriptions: [host, Person who presented], list: person}
    station: {descriptions: [network, Station that aired it], values: [Radio 4, NPR, World Service, CBC, Radio Luxembourg, RTÉ, ABC Radio National, WNYC]}
    item_kind: {descriptions: [format, Kind of broadcast], values: [interview, drama, news bulletin, lecture, phone-in, commentary, documentary, jingle]}
    about: {descriptions: [content, What was talked about], values: [a man who lived in an airport, how bees count, the last lamplighter, growing up on a barge, a choir in a prison, why we blush, the history of zero, twins raised apart]}
    aired: {descriptions: [broadcast on, When it was on], list: past_date}
    time: {descriptions: [slot, Time of day it was on], list: time}
    offset: {descriptions: [start point, How far into the recording], list: duration}
  templates:
    - "{programme} with {guest}"
    - "heard a {item_kind} about {about} on {station}"
    - "What was on {station} at {time} {aired}?"
    - "{presenter} {guest} {item_kind}"
    - "jump {offset} in"
    - "I was driving, about {time}, and they were discussing {about}"
    - "when did {presenter} take over {programme}"
    - "{station} {aired} schedule"
    - "is there a transcript of the {guest} {item_kind}"
    - "what's the music {offset} into {programme}"
    - "episode on {about}"
    - "the recording from {aired} cuts out after {offset}"
    - "did {presenter} ever have {guest} on"
    - "oldest surviving {programme}"
    - "{time} {item_kind} {aired}"
    - "pretty sure it was {presenter}, something about {about}"
    - "were the {programme} tapes wiped"
    - "{guest} comes on around {offset}"
    - "did {programme} always go out at {time}"
    - "{station} {item_kind} collection"
    - "can I use a clip of {presenter} in my podcast"
    - "only caught the end {aired}"
    - why is some of it unavailable abroad
    - "how many times was {guest} on {programme}"

psychology_glossary:
  slots:
    effect: {descriptions: [phenomenon, Named effect or bias], values: [confirmation bias, the bystander effect, cognitive dissonance, anchoring, imposter syndrome, Dunning-Kruger, learned helplessness, the halo effect, sunk cost fallacy]}
    contrast: {descriptions: [confused with, Idea it is contrasted with], values: [groupthink, priming, projection, hindsight bias, conformity, burnout, denial, framing]}
    experience: {descriptions: [description, Everyday experience to be named], values: [you see a new word everywhere, you forget why you entered a room, a tune gets stuck, you see faces in sockets, time speeds up with age, a word stops looking real, you think everyone is watching]}
    psychologist: {descriptions: [researcher, Psychologist behind it], values: [Piaget, Elizabeth Loftus, Skinner, Kahneman, Mary Ainsworth, Jung, Milgram, Vygotsky, Bandura]}
    study: {descriptions: [experiment, Named study], values: [marshmallow test, Stanford prison experiment, Strange Situation, Little Albert, invisible gorilla, Bobo doll, Robbers Cave]}
    branch: {descriptions: [field, Branch of psychology], values: [social, developmental, cognitive, clinical, forensic, behavioural, evolutionary]}
    setting: {descriptions: [context, Where an example should come from], values: [the workplace, dating, shopping, school, politics, sport, parenting]}
    evidence: {descriptions: [standing, How well it has held up], values: [replicated, debunked, disputed, well supported, outdated]}
    word_limit: {descriptions: [length, Most words in the answer], list: count}
  templates:
    - "what's it called when {experience}"
    - "{effect} vs {contrast}"
    - "Has the {study} been {evidence}?"
    - "example of {effect} in {setting}"
    - "{psychologist}'s theory in {word_limit} words"
    - "who ran the {study}, was it {psychologist}"
    - "{evidence} findings in {branch} psychology"
    - "is it {effect} if {experience}"
    - "ethical problems with the {study}"
    - "I keep mixing that up with {contrast}"
    - "how does {branch} research apply to {setting}"
    - "why is it that {experience}"
    - "define {effect}, max {word_limit} words"
    - "is {psychologist} considered {evidence} now"
    - "{study} sample size"
    - "does {contrast} show up in {setting} too"
    - "key {branch} names for my exam"
    - "Please tell me there's a term for when {experience}."
    - "did {psychologist} coin {effect}"
    - "{word_limit} word summary of the {study}"
    - "is {contrast} a {branch} idea"
    - "only {evidence} advice about {setting}, {word_limit} words"
    - "psychologist or psychiatrist, what's the difference"
    - "how do I avoid {effect}"

web_page_archive:
  slots:
    site: {descriptions: [domain, Website to look up], values: [geocities.com, bbc.co.uk, myspace, example.org, the old Yahoo homepage, nasa.gov, Friends Reunited, altavista.com, Neopets]}
    page_kind: {descriptions: [content, Kind of page], values: [forum thread, blog post, guestbook, fan page, press release, privacy policy, Flash game, price list]}
    remembered: {descriptions: [description, What the page was like], values: [dancing hamsters on a white background, a guide to building kites, a spinning skull and MIDI music, recipes from a lighthouse, a diary of a walk across Spain, reviews of every crisp flavour]}
    snapshot_year: {descriptions: [captured, Year of the capture], list: year}
    compare_year: {descriptions: [against, Year of the capture to compare with], list: year}
    month: {descriptions: [capture month, Month of the capture], list: month}
    pick: {descriptions: [which capture, Which capture to choose], values: [earliest, latest, closest, next, previous, last working]}
    file_type: {descriptions: [media, Kind of file], values: [images, PDFs, audio, zip files, stylesheets, videos, GIFs]}
    company: {descriptions: [owner, Company whose site it was], list: company}
  templates:
    - "{site} {month} {snapshot_year}"
    - "{pick} capture of the {company} {page_kind}"
    - "There used to be a site with {remembered}, is it saved?"
    - "what changed between {snapshot_year} and {compare_year}"
    - "the {file_type} won't load on this one"
    - "list all {file_type} under {site}"
    - "did {company} quietly edit their {page_kind}"
    - "go to the {pick} snapshot"
    - "my old {page_kind} was on {site} around {snapshot_year}"
    - "search for {remembered}"
    - "diff it against {compare_year}"
    - "nothing at all for {month}?"
    - "when did {company} buy {site}"
    - "{pick} version that still has the {file_type}"
    - "a {page_kind}, {remembered}, maybe {snapshot_year}"
    - "how did {site} look at launch"
    - "{company} homepage {snapshot_year} next to {compare_year}"
    - "{pick} one to {month} please"
    - "I need proof of what the {page_kind} said in {month}"
    - "download the {file_type} from {snapshot_year}"
    - "it had {remembered} and was gone by {compare_year}"
    - "why is {site} excluded"
    - how often do you crawl
    - "cite this {page_kind}"

animal_tracks_and_signs:
  slots:
    animal: {descriptions: [suspect, Animal that may have left it], values: [badger, red fox, otter, raccoon, roe deer, hedgehog, coyote, pine marten, black bear, rabbit]}
    sign: {descriptions: [evidence, Kind of trace found], values: [footprints, droppings, burrow, pellet, scratch marks, nest, fur, chewed cones, shed skin]}
    toes: {descriptions: [toe count, Number of toes in the print], list: count}
    print_size: {descriptions: [width, Size across], list: length}
    stride: {descriptions: [spacing, Distance between prints], list: length}
    ground: {descriptions: [surface, What it was found in], values: [snow, mud, wet sand, dust, flower bed, frost, clay]}
    foot: {descriptions: [which foot, Which foot made it], values: [front, hind, back, fore]}
    gait: {descriptions: [movement, How the animal was moving], values: [bounding, walking, hopping, trotting, waddling, galloping]}
    noise: {descriptions: [sound heard, Sound heard at the time], values: [a scream like a woman, loud snuffling, a hoarse bark, scratching in the roof, high pitched chattering, a low growl, two sharp whistles]}
    time: {descriptions: [heard at, When it was heard], list: time}
  templates:
    - "{sign} in the {ground}, about {print_size} across"
    - "{toes} toes with claws, {stride} apart"
    - "We heard {noise} at {time}, what was it?"
    - "{animal} {foot} print"
    - "could a {animal} leave {sign} like that"
    - "what does a {gait} trail look like in {ground}"
    - "{toes} on the {foot} feet"
    - "does a {animal} make {noise}"
    - "is {print_size} too big for a {animal}"
    - "stride of {stride}, seems to be {gait}"
    - "every night around {time} and then {sign} by the bins"
    - "how long do {sign} last in {ground}"
    - "{animal} {sign} photos"
    - "why is the {foot} one longer"
    - "woke at {time} to {noise}"
    - "{print_size} wide, {toes} pads, {stride} between them"
    - "how can you tell it was {gait}"
    - "would a {animal} be out at {time}"
    - "{gait} pattern with the {foot} feet landing ahead"
    - "no {sign}, only {noise}"
    - "can you work out weight from a {stride} stride"
    - "I can only see {toes} because the {ground} is soft"
    - how do I make a plaster cast
    - "hole is {print_size}, who lives there"

postage_stamp_catalogue:
  slots:
    issuer: {descriptions: [country, Country that issued the stamp], list: country}
    face_value: {descriptions: [denomination, Value printed on it], values: ["1d", two cents, "10 pfennig", half penny, "5 francs", first class, "24c", one shilling, "50 yen"]}
    colour: {descriptions: [shade, Colour of the stamp], list: colour}
    picture: {descriptions: [design, What it shows], values: [an upside down plane, a young queen, a black swan, a steam train, a map of the island, two parrots, a man with a beard, a zeppelin over the sea]}
    stamp_kind: {descriptions: [category, Kind of stamp], values: [airmail, definitive, commemorative, postage due, revenue, charity, miniature sheet]}
    perforation: {descriptions: [gauge, Perforation measure], values: [perf 14, imperforate, "11 by 12", rouletted, perf 12.5, "15 x 14"]}
    watermark: {descriptions: [paper mark, Watermark in the paper], values: [small crown, star, anchor, lozenges, elephant head, pineapple, script CA]}
    state: {descriptions: [condition, Used or unused], values: [mint, used, hinged, unmounted, cancelled, on cover]}
    year: {descriptions: [issued, Year of issue], list: year}
  templates:
    - "{issuer} {year} {face_value} {colour}"
    - "{colour} stamp showing {picture}"
    - "Is the {watermark} watermark scarcer when it's {perforation}?"
    - "{state} {issuer} {stamp_kind} values"
    - "the {face_value} has {picture} but no country name"
    - "how many of the {year} {stamp_kind} were printed"
    - "mine is {perforation} and {state}"
    - "I can just make out a {watermark} against the light"
    - "when did {issuer} bring out its earliest {stamp_kind}"
    - "{face_value} {perforation} {watermark}"
    - "should it be {colour} or has it faded"
    - "who engraved {picture}"
    - "Found an album of {issuer} from around {year}, all {state}."
    - "forgeries of the {colour} {face_value}"
    - "which {stamp_kind} set includes {picture}"
    - "is {state} always worth more"
    - "{year} {watermark} varieties"
    - "why would a {stamp_kind} be {perforation}"
    - "catalogue number for the {issuer} {face_value}"
    - "what's the overprint on this {colour} one"
    - "complete my {year} set"
    - "triangular, with {picture}"
    - how do I soak them off envelopes
    - "did {issuer} use the {watermark} paper"

boxing_bout_records:
  slots:
    fighter: {descriptions: [boxer, Boxer asked about], values: [Muhammad Ali, Katie Taylor, Sugar Ray Robinson, Mike Tyson, Pacquiao, Joe Louis, Claressa Shields, Lennox Lewis, Canelo]}
    opponent: {descriptions: [fought, Boxer on the other side], values: [Frazier, Amanda Serrano, Jake LaMotta, Holyfield, Mayweather, Max Schmeling, George Foreman, Golovkin]}
    division: {descriptions: [weight class, Weight division], values: [heavyweight, welterweight, flyweight, middleweight, super bantam, light heavy, featherweight]}
    method: {descriptions: [decided by, How the fight ended], values: [knockout, split decision, TKO, disqualification, points, retirement, draw]}
    round: {descriptions: [ended in, Round of the fight], list: ordinal}
    belt: {descriptions: [title, Championship at stake], values: [WBC, IBF, Lonsdale, undisputed, WBA, Commonwealth, lineal]}
    city: {descriptions: [venue city, Where it was held], list: city}
    year: {descriptions: [date, Year of the fight], list: year}
    purse: {descriptions: [pay, Money earned], list: large_money}
  templates:
    - "{fighter} {opponent} {year} scorecards"
    - "who held the {belt} {division} title in {year}"
    - "Did {fighter} win by {method} in the {round}?"
    - "that fight in {city} with the {round} round {method}"
    - "was {fighter} really paid {purse}"
    - "{division} champions in order"
    - "why was {fighter} stripped of the {belt} belt"
    - "rematch with {opponent}, was that {city}"
    - "how many {method} wins for {fighter}"
    - "My dad had ringside seats in {city} in {year}."
    - "first {division} to earn {purse}"
    - "reach of {fighter} compared to {opponent}"
    - "who was ahead going into the {round}"
    - "{belt} defences by {opponent}"
    - "did {fighter} ever move up to {division}"
    - "most disputed {method} of {year}"
    - "bouts worth over {purse}"
    - "undercard for {fighter} v {opponent}"
    - "did {opponent} get up in the {round}"
    - "{city} {belt} title fights"
    - "who trained {fighter}"
    - "{purse} for one night, how was it split"
    - when did they cut it from fifteen rounds
    - "weight limit for {division}"

volcano_eruption_log:
  slots:
    volcano: {descriptions: [mountain, Name of the volcano], values: [Vesuvius, Etna, Kilauea, Pinatubo, Eyjafjallajökull, Mount Fuji, Tambora, Popocatépetl, Soufrière Hills]}
    volcano_type: {descriptions: [form, Kind of volcano], values: [shield, stratovolcano, caldera, cinder cone, submarine, fissure, lava dome]}
    activity: {descriptions: [status, How active it is], values: [active, dormant, extinct, erupting, restless]}
    hazard: {descriptions: [product, What it gave off], values: [ash, lava, pyroclastic flows, lahars, sulphur dioxide, pumice, lava bombs]}
    country: {descriptions: [location, Country it is in], list: country}
    town: {descriptions: [nearby town, Settlement nearby], list: city}
    year: {descriptions: [erupted, Year of the eruption], list: year}
    plume_height: {descriptions: [column, How high the plume went], list: distance}
    lasted: {descriptions: [length, How long it went on], list: duration}
  templates:
    - "{activity} volcanoes in {country}"
    - "how far did the {hazard} from {volcano} travel in {year}"
    - "Is {volcano} a {volcano_type}?"
    - "eruptions that went on longer than {lasted}"
    - "plume over {plume_height}, since {year}"
    - "could {hazard} reach {town}"
    - "{country} {volcano_type} list"
    - "is {volcano} still {activity}"
    - "Our flight out of {town} was cancelled in {year}, which one did that?"
    - "why does a {volcano_type} give off {hazard}"
    - "did the column really hit {plume_height}"
    - "nearest {activity} one to {town}"
    - "{volcano} {year} eyewitness letters"
    - "it rained {hazard} for {lasted}"
    - "tallest {volcano_type} in {country}"
    - "how long has {volcano} been {activity}"
    - "was {town} evacuated"
    - "{plume_height} high for {lasted}, how big is that on the scale"
    - "did {year} cool the climate"
    - "warning signs before {volcano} blew"
    - "{country} {hazard} map"
    - "can anything fly through {hazard} at {plume_height}"
    - magma vs lava
    - "quiet for {lasted}, does that mean it's over"

style_and_grammar_guide:
  slots:
    mark: {descriptions: [punctuation, Punctuation mark], values: [semicolon, Oxford comma, apostrophe, en dash, colon, ellipsis, hyphen, quotation marks, brackets]}
    word: {descriptions: [option one, Word the writer is unsure of], values: [affect, fewer, whom, lie, that, practise, its, further, compliment]}
    alternative: {descriptions: [option two, Word it is confused with], values: [effect, less, who, lay, which, practice, it's, farther, complement]}
    style_guide: {descriptions: [manual, Style manual to follow], values: [AP, Chicago, Guardian style, MLA, New Hart's Rules, Strunk and White, APA 7]}
    construction: {descriptions: [grammar point, Grammatical construction], values: [split infinitive, passive voice, dangling modifier, double negative, comma splice, singular they, sentence fragment]}
    element: {descriptions: [text item, Thing being formatted], values: [job titles, dates, numbers, book titles, headings, abbreviations, percentages, captions]}
    treatment: {descriptions: [formatting, What is done to it], values: [capitalise, italicize, spell out, abbreviate, hyphenate, underline]}
    document: {descriptions: [writing, Kind of document], values: [thesis, press release, cover letter, novel, grant application, blog, contract]}
    sentence: {descriptions: [text, Words to be checked], values: [me and him went home, the data is clear, none of them were there, between you and I, she did good, the team are winning, who did you speak to]}
  templates:
    - "{word} or {alternative}"
    - "does {style_guide} {treatment} {element}"
    - "Is \"{sentence}\" wrong?"
    - "when do I need the {mark}"
    - "can I get away with a {construction} in a {document}"
    - "{style_guide} {mark} rule"
    - "my editor changed {word} to {alternative} all through the {document}"
    - "should I {treatment} {element} in a {document}"
    - "would {sentence} count as a {construction}"
    - "trick for remembering {word} versus {alternative}"
    - "{element} {style_guide}"
    - "space before the {mark}?"
    - "why do people hate the {construction}"
    - "fix this for my {document}: {sentence}"
    - "I was taught always to {treatment} them"
    - "is {word} dying out"
    - "{mark} inside {element}"
    - "what does {style_guide} think of the {construction}"
    - "so {alternative} is never right there?"
    - "more formal version of {sentence}"
    - "do Americans {treatment} it too"
    - "who invented the {mark}"
    - what's a clause
    - "three examples with {alternative}"

lost_toy_finder:
  slots:
    toy_kind: {descriptions: [type, Kind of toy], values: [doll, board game, robot, plush, playset, puzzle, ride-on, action figure, craft kit]}
    action: {descriptions: [what it did, What the toy did], values: [giggled when you shook it, changed colour in the bath, folded into a suitcase, shot little foam discs, smelled of strawberries, walked down slopes, lit up when hugged, spelled words out loud]}
    colour: {descriptions: [main colour, Colour it was], list: colour}
    material: {descriptions: [made of, What it was made of], values: [plastic, tin, wooden, rubber, felt, die-cast, cardboard]}
    maker: {descriptions: [brand, Company that may have made it], values: [Fisher-Price, Mattel, Tomy, Hasbro, Galoob, Kenner, Bluebird, Milton Bradley, Palitoy]}
    power: {descriptions: [ran on, How it was powered], values: [wind-up, battery, pull string, friction, mains, air pump]}
    year: {descriptions: [owned in, When the user had it], list: year}
    giver: {descriptions: [gift from, Relative who gave it], list: relative}
    accessory: {descriptions: [came with, Something included], values: [tiny comb, cassette, secret key, stickers, spinner, little ladder, trading card, marbles]}
  templates:
    - "{colour} {material} {toy_kind} that {action}"
    - "my {giver} got it for me in {year}"
    - "Might have been {maker}, came with a {accessory}."
    - "{power} {toy_kind} from about {year}"
    - "what was the thing that {action}"
    - "{maker} {year} catalogue"
    - "it was {power} and we always lost the {accessory}"
    - "I'd love to surprise my {giver} with the same {toy_kind}"
    - "did {maker} do a {colour} one"
    - "no mine was {material}, quite heavy"
    - "the advert showed how it {action}"
    - "{toy_kind} with {accessory}, {colour} box"
    - "was there a {power} version"
    - "why did {maker} stop making it"
    - "belonged to my {giver} so older than {year}"
    - "{material} {power} {toy_kind}"
    - "pretty sure it {action}, or I imagined that"
    - "what was the {accessory} for"
    - "knockoff of a {maker} {toy_kind} perhaps"
    - "the face was {colour} and sort of {material}"
    - "top Christmas toys {year}"
    - "my {giver} hid it because it {action}"
    - oh wow that's the one
    - any pictures of the packaging

open_lecture_search:
  slots:
    subject: {descriptions: [topic, What the lecture is about], values: [linear algebra, Roman history, game theory, neuroscience, quantum mechanics, moral philosophy, machine learning, modern poetry, plate tectonics]}
    lecturer: {descriptions: [speaker, Surname of the lecturer], list: last_name}
    university: {descriptions: [institution, Where it was given], values: [Yale, Stanford, Open University, Gresham College, IIT Madras, MIT, University of Edinburgh, Royal Institution]}
    resource: {descriptions: [material, Kind of material], values: [video, slides, problem set, lecture notes, syllabus, past paper, reading list, transcript]}
    level: {descriptions: [difficulty, Level of the course], values: [introductory, graduate, intermediate, first year, advanced, high school]}
    prerequisite: {descriptions: [background, What the learner already knows], values: [calculus, basic Python, no maths, school physics, Latin, statistics, a bit of chemistry]}
    max_length: {descriptions: [no longer than, Longest running time], list: duration}
    subtitles: {descriptions: [captions, Language of the subtitles], list: language}
    lecture_no: {descriptions: [episode, Which lecture in the series], list: ordinal}
  templates:
    - "{level} {subject} {resource}"
    - "Professor {lecturer}'s {lecture_no} lecture"
    - "Does {university} have anything on {subject} under {max_length}?"
    - "I've got {prerequisite}, what can I follow"
    - "{resource} with {subtitles} subtitles"
    - "{university} {lecturer} {subject}"
    - "is the {lecture_no} one missing its {resource}"
    - "do I need {prerequisite} for {subject}"
    - "something {level} for a commute of {max_length}"
    - "the {subtitles} captions are out of sync"
    - "where does {lecturer} teach now"
    - "answers to the {university} {resource}"
    - "can I skip the {lecture_no} session"
    - "{subject} explained in {max_length}"
    - "that was far too {level} for someone with {prerequisite}"
    - "anything taught in {subtitles}"
    - "what else has {lecturer} recorded"
    - "{university} {level} courses"
    - "I got lost about halfway through the {lecture_no}"
    - "refresher on {prerequisite}, {max_length} tops"
    - "{subtitles} {subject} {resource}"
    - "who explains {subject} best"
    - do I get a certificate
    - "newest uploads from {university}"

illuminated_manuscripts:
  slots:
    manuscript: {descriptions: [codex, Name of the manuscript], values: [Book of Kells, Lindisfarne Gospels, Voynich manuscript, Très Riches Heures, Luttrell Psalter, Codex Mendoza, Domesday Book, Shahnameh of Shah Tahmasp]}
    book_type: {descriptions: [genre, Kind of book], values: [bestiary, book of hours, herbal, chronicle, psalter, charter, cookery roll, atlas]}
    hand: {descriptions: [script, Style of handwriting], values: [uncial, Carolingian, secretary hand, Gothic, insular, Kufic, humanist]}
    support: {descriptions: [written on, Writing surface], values: [vellum, paper, papyrus, parchment, palm leaf, birch bark]}
    illustration: {descriptions: [image, What a picture shows], values: [a knight fighting a snail, rabbits with swords, a cat playing the organ, a monk asleep, an elephant with a castle, peasants sowing, a whale mistaken for an island]}
    folio: {descriptions: [leaf, Page reference], values: ["34r", f. 12v, "200", folio 7, "88 verso", "1r", "145v"]}
    century: {descriptions: [date, When it was made], values: [ninth century, "12th century", "1400s", late 13th century, eighth century, early 1500s]}
    repository: {descriptions: [library, Where it is kept], values: [Bodleian, British Library, Vatican, Beinecke, Trinity College Dublin, the Morgan, BnF]}
    language: {descriptions: [text language, Language of the text], list: language}
  templates:
    - "{manuscript} {folio}"
    - "{century} {book_type} in {language}"
    - "Where's that margin picture of {illustration}?"
    - "is {manuscript} on {support}"
    - "{repository} {book_type} scans"
    - "how do I learn to read {hand}"
    - "transcribe {folio} for me"
    - "why did scribes draw {illustration}"
    - "how did {manuscript} end up at {repository}"
    - "{language} {hand} examples"
    - "what did {support} cost in the {century}"
    - "I want {illustration} for a birthday card, full resolution"
    - "there's a stain on {folio}, what caused it"
    - "who would own a {book_type}"
    - "is {hand} right for the {century}"
    - "{repository} {support} fragments"
    - "pigments used in {manuscript}"
    - "which {book_type} shows {illustration}"
    - "does the writing change to {hand} after {folio}"
    - "oldest thing in {language} at {repository}"
    - "how long does {support} last"
    - "{century} {language} doodles"
    - what's a palimpsest
    - "how many scribes worked on {manuscript}"

jazz_session_discography:
  slots:
    leader: {descriptions: [bandleader, Who led the session], values: [Miles Davis, Mary Lou Williams, Coltrane, Duke Ellington, Thelonious Monk, Art Blakey, Carla Bley, Charles Mingus]}
    sideman: {descriptions: [player, Musician who played on it], values: [Paul Chambers, Elvin Jones, Wynton Kelly, Ron Carter, Lee Morgan, Johnny Hodges, Eric Dolphy, Max Roach]}
    instrument: {descriptions: [plays, Instrument played], values: [tenor sax, bass, drums, trumpet, vibes, piano, flute, trombone]}
    tune: {descriptions: [standard, Name of the tune], values: [Round Midnight, Take the A Train, So What, Body and Soul, All the Things You Are, Naima, A Night in Tunisia, Stella by Starlight]}
    label: {descriptions: [record company, Label that issued it], values: [Blue Note, Impulse, Verve, Prestige, ECM, Riverside, Savoy]}
    lineup: {descriptions: [group size, Kind of ensemble], values: [trio, quintet, big band, solo, quartet, nonet, duo]}
    take: {descriptions: [version, Which take], values: [alternate, master, live, unissued, rehearsal, mono]}
    year: {descriptions: [recorded, Year of the session], list: year}
    city: {descriptions: [recorded in, Where it was recorded], list: city}
  templates:
    - "who's on {instrument} on {leader}'s {tune}"
    - "{leader} {lineup} {year}"
    - "Did {sideman} ever record for {label}?"
    - "{take} take of {tune}"
    - "sessions with both {leader} and {sideman}"
    - "{label} dates in {city}, {year}"
    - "I've got a tape marked {city} {year}, sounds like a {lineup}"
    - "when did {sideman} leave the {lineup}"
    - "earliest recording of {tune}"
    - "is the {instrument} solo different on the {take} version"
    - "{sideman} {instrument} credits"
    - "why did {leader} quit {label}"
    - "{tune} as a {lineup}"
    - "anything {take} from {year}"
    - "who engineered the {city} session"
    - "was {sideman} playing {instrument} by then"
    - "{label} {take} reissues"
    - "who wrote {tune}"
    - "how many times did {leader} cut {tune}"
    - "{lineup} with no {instrument}"
    - "{leader} in {city}"
    - "liner notes for the {label} release"
    - what's a contrafact
    - "who replaced {sideman} in {year}"

bridges_and_dams_database:
  slots:
    structure: {descriptions: [name, Name of the structure], values: [Golden Gate, Hoover Dam, Forth Bridge, Channel Tunnel, Millau Viaduct, Three Gorges, Ponte Vecchio, Panama Canal, Tacoma Narrows]}
    structure_kind: {descriptions: [type, Kind of structure], values: [bridge, dam, tunnel, viaduct, canal, aqueduct, lock, barrage]}
    design: {descriptions: [system, Structural design], values: [suspension, cantilever, arch, cable-stayed, gravity, truss, bascule, pontoon]}
    material: {descriptions: [built of, Main material], values: [concrete, cast iron, steel, timber, masonry, rope, rammed earth]}
    crosses: {descriptions: [river, Water it crosses or holds], values: [Thames, Hudson, Yangtze, Bosphorus, Colorado, Rhine, Firth of Tay, Mississippi]}
    engineer: {descriptions: [built by, Engineer responsible], values: [Brunel, Emily Roebling, Thomas Telford, Eiffel, Othmar Ammann, Calatrava, Joseph Bazalgette]}
    min_span: {descriptions: [longer than, Least span], list: length}
    opened: {descriptions: [completed, Year it opened], list: year}
    cost: {descriptions: [budget, What it cost], list: large_money}
    superlative: {descriptions: [record, Extreme wanted], values: [longest, tallest, oldest, busiest, deepest, most expensive]}
  templates:
    - "{superlative} {design} {structure_kind}"
    - "did {structure} really cost {cost}"
    - "Which {structure_kind} on the {crosses} opened in {opened}?"
    - "{material} {design} spans over {min_span}"
    - "what else did {engineer} build"
    - "how were the foundations of {structure} sunk"
    - "every crossing of the {crosses}, {superlative} first"
    - "why did {engineer} choose {material}"
    - "can a {design} design go beyond {min_span}"
    - "{structure} construction photos {opened}"
    - "We drove over a huge {material} {structure_kind} near the {crosses}."
    - "what's {cost} in today's money"
    - "was {structure} the {superlative} when it opened"
    - "{engineer} {structure_kind} drawings"
    - "anything over {min_span} before {opened}"
    - "how many workers died on {structure}"
    - "projects above {cost}"
    - "how does a {design} {structure_kind} carry its load"
    - "did {engineer} live to see {structure} finished"
    - "{superlative} {material} one still standing"
    - "{min_span} across the {crosses} for {cost}, is that realistic"
    - "failures in {opened}"
    - why do soldiers break step
    - "lifespan of {material}"

company_filings_search:
  slots:
    company: {descriptions: [issuer, Company that filed], list: company}
    peer: {descriptions: [competitor, Company to compare with], list: company}
    filing: {descriptions: [form, Kind of filing], values: [annual report, "10-K", prospectus, proxy statement, "8-K", confirmation statement, interim results, S-1]}
    line_item: {descriptions: [figure, Financial figure], values: [revenue, net debt, R&D spend, headcount, free cash flow, goodwill, dividends, gross margin]}
    section: {descriptions: [part, Section of the document], values: [risk factors, auditor's opinion, footnotes, chairman's letter, executive pay, legal proceedings]}
    quarter: {descriptions: [period, Quarter of the year], values: [Q1, third quarter, Q4, first half, second quarter, full year]}
    fiscal_year: {descriptions: [year, Financial year], list: year}
    director: {descriptions: [officer, Person on the board], list: person}
    threshold: {descriptions: [amount, Sum to filter by], list: large_money}
  templates:
    - "{company} {fiscal_year} {filing}"
    - "{quarter} {line_item} for {company} and {peer}"
    - "What's new in the {section} this time?"
    - "when did {director} join the {company} board"
    - "firms with {line_item} above {threshold}"
    - "does the {filing} mention {peer}"
    - "{company} {quarter} {fiscal_year} {line_item}"
    - "was {director} really paid {threshold}"
    - "pull the {section} out of the latest {filing}"
    - "I can't reconcile {line_item} with what they said in {quarter}"
    - "other directorships of {director}"
    - "did {company} restate {fiscal_year}"
    - "{peer} {section} for comparison"
    - "acquisitions over {threshold} in {fiscal_year}"
    - "why was the {filing} late"
    - "shares sold by {director} in {quarter}"
    - "how does {company} define {line_item}"
    - "summarise the {section} in five bullets"
    - "did {company} pay {threshold} for {peer}"
    - "who audits {peer}"
    - "{filing} signed by {director}"
    - "chart {line_item} back to {fiscal_year}"
    - what does going concern mean
    - "subsidiaries of {company}"

musical_instrument_encyclopedia:
  slots:
    instrument: {descriptions: [name, Name of the instrument], values: [hurdy-gurdy, sitar, kora, theremin, bassoon, shamisen, bandoneon, uilleann pipes, steel pan, oud]}
    relative_instrument: {descriptions: [compared with, Instrument it is compared to], values: [lute, accordion, banjo, violin, cor anglais, harp, xylophone, guitar]}
    family: {descriptions: [class, Family of instruments], values: [woodwind, brass, percussion, string, keyboard, free reed, electronic]}
    technique: {descriptions: [played by, How it is played], values: [plucked, bowed, struck, blown, cranked, shaken, rubbed]}
    appearance: {descriptions: [looks like, Description of its look], values: [a flying saucer, a box with metal tongues, a very long wooden horn, a gourd with a neck, a row of glass bowls, a walking stick with holes, a fiddle with keys]}
    timbre: {descriptions: [sound, How it sounds], values: [buzzy, mellow, eerie, nasal, bell-like, breathy, booming, twangy]}
    strings: {descriptions: [string count, Number of strings], list: count}
    material: {descriptions: [made from, What it is made of], values: [bamboo, goatskin, rosewood, clay, bone, maple, horn]}
    country: {descriptions: [comes from, Country of origin], list: country}
  templates:
    - "busker had something like {appearance}, very {timbre}"
    - "{technique} {family} instruments from {country}"
    - "How is the {instrument} different from the {relative_instrument}?"
    - "{strings} strings, {material} body"
    - "is the {instrument} {technique}"
    - "which {family} instrument sounds most {timbre}"
    - "national instrument of {country}"
    - "why is the {instrument} made of {material}"
    - "I play {relative_instrument}, would {instrument} be a big jump?"
    - "what's the one that resembles {appearance}"
    - "how do you tune all {strings}"
    - "{timbre} {material} flute thing"
    - "does the {instrument} count as {family}"
    - "ancestor of the {relative_instrument} in {country}"
    - "it's {technique} and has about {strings} strings"
    - "range of the {instrument}"
    - "brought {appearance} back from {country}, what is it"
    - "like a {relative_instrument} but more {timbre}"
    - "largest {family} member"
    - "does {material} change the tone"
    - "{appearance}, {technique} with the thumbs"
    - "can the {instrument} have {strings} strings"
    - what's a drone
    - "let me hear the {instrument}"

geography_guessing_game:
  slots:
    game_mode: {descriptions: [challenge, What is being guessed], values: [capitals, flags, outlines, rivers, borders, currencies, landmarks, street views]}
    continent: {descriptions: [map area, Area the game covers], values: [Africa, Asia, Europe, the Americas, Oceania, the Balkans, the whole world]}
    country_guess: {descriptions: [answer, Country the player guesses], list: country}
    city_guess: {descriptions: [city answer, City the player guesses], list: city}
    hint: {descriptions: [clue kind, Kind of clue asked for], values: [first letter, population, neighbours, hemisphere, main export, coastline, time zone]}
    lives: {descriptions: [attempts, Number of tries], list: count}
    timer: {descriptions: [time limit, Time allowed], list: duration}
    friend: {descriptions: [challenger, Person to play against], list: first_name}
    tolerance: {descriptions: [margin, How near a pin must be], list: distance}
  templates:
    - "{continent} {game_mode}, {lives} lives"
    - "is it {country_guess}"
    - "Give me the {hint} as a clue."
    - "challenge {friend} to {game_mode}"
    - "hmm {city_guess}, no wait"
    - "count anything within {tolerance} as correct"
    - "{timer} per question on {continent}"
    - "{city_guess}, {country_guess}"
    - "what did {friend} score on {continent}"
    - "I said {country_guess} and you marked it wrong"
    - "does asking for the {hint} cost a life"
    - "pin on {city_guess}, was I inside {tolerance}"
    - "{game_mode} speed round {timer}"
    - "let {friend} have {lives} goes, she's little"
    - "those trees look like {country_guess} to me"
    - "the {hint} didn't help at all"
    - "only {tolerance} off!"
    - "{lives} tries and {timer} on the clock"
    - "I'm useless at {continent}, practise that"
    - "lock in {city_guess}"
    - "rematch with {friend}, {tolerance} margin, {timer}"
    - "swap the {hint} hint for another and give me {lives} more"
    - I give up
    - "switch to {game_mode}"

constitution_comparer:
  slots:
    country: {descriptions: [state, Country whose constitution is read], list: country}
    other_country: {descriptions: [compared with, Second country], list: country}
    right: {descriptions: [freedom, Right being looked for], values: [free speech, housing, privacy, a fair trial, bearing arms, clean water, asylum, education, striking]}
    office: {descriptions: [institution, Office or body], values: [president, prime minister, supreme court, senate, monarch, central bank, ombudsman, army]}
    power: {descriptions: [can do, Power in question], values: [dissolve parliament, declare war, pardon criminals, veto laws, appoint judges, rule by decree, call a referendum]}
    amendment: {descriptions: [change, Which amendment], list: ordinal}
    majority: {descriptions: [threshold, Share of votes needed], values: [two thirds, simple majority, three quarters, "60 percent", unanimous, absolute majority]}
    system: {descriptions: [form of government, System of government], values: [federal, parliamentary, presidential, unitary, one-party, semi-presidential]}
    adopted: {descriptions: [version year, Year of the text], list: year}
  templates:
    - "does {country} guarantee {right}"
    - "can the {office} {power}"
    - "What did the {amendment} amendment change?"
    - "{country} and {other_country} on {right}"
    - "{system} states written after {adopted}"
    - "is it {majority} to remove the {office}"
    - "{country} {adopted} preamble"
    - "who gets to {power} in {other_country}"
    - "I'm arguing with a friend about whether the {amendment} covers {right}"
    - "is {country} {system}"
    - "where do you need {majority} to {power}"
    - "term limits for the {office}"
    - "did {country} copy from {other_country}"
    - "was the {amendment} amendment passed by {majority}"
    - "how many {system} countries protect {right}"
    - "who drafted the {adopted} text"
    - "{office} powers, {country} vs {other_country}"
    - "can {right} be suspended in an emergency"
    - "{majority} seems a low bar"
    - "was the {amendment} repealed in {adopted}"
    - "role of the {office} in a {system} setup"
    - "what stops them trying to {power}"
    - which is the shortest constitution
    - "oldest mention of {right}"

cloud_and_sky_phenomena:
  slots:
    cloud: {descriptions: [cloud type, Name of the cloud], values: [cirrus, cumulonimbus, altocumulus, mammatus, lenticular, stratus, noctilucent, shelf cloud]}
    optic: {descriptions: [light effect, Optical effect in the sky], values: [sun dog, halo, double rainbow, green flash, fogbow, light pillar, aurora, crepuscular rays]}
    shape: {descriptions: [looked like, What it looked like], values: [a stack of pancakes, fish scales, breaking waves, a giant anvil, a hole punched in the sky, bubble wrap, long wispy tails, a rolling tube]}
    colour: {descriptions: [tint, Colour seen], list: colour}
    altitude: {descriptions: [level, How high it was], values: [high, low, mid-level, ground level, very high]}
    time_of_day: {descriptions: [when, Part of the day], values: [dawn, sunset, midday, dusk, midnight, late afternoon]}
    weather: {descriptions: [brings, Weather that follows], values: [rain, hail, thunder, a cold front, snow, fair weather, strong wind]}
    place: {descriptions: [seen over, Where it was seen], list: city}
    position: {descriptions: [relative to sun, Where in the sky], values: [beside the sun, opposite the sun, around the moon, on the horizon, straight overhead, above the hills]}
  templates:
    - "{altitude} clouds like {shape}"
    - "does {cloud} mean {weather}"
    - "There was a {colour} glow {position} at {time_of_day}."
    - "how rare is a {optic} in {place}"
    - "{shape} over {place} just now, what is it"
    - "is {cloud} {altitude}"
    - "why does the sky go {colour} before {weather}"
    - "would a {optic} appear {position}"
    - "{time_of_day} {cloud} photos"
    - "best chance of a {optic}, {time_of_day}?"
    - "everyone in {place} is posting a {colour} sky"
    - "how does {cloud} form"
    - "it looked like {shape} and then we got {weather}"
    - "bright patch {position}, quite {altitude}"
    - "which clouds make a {optic}"
    - "old sayings about {weather}"
    - "{colour} {altitude} streaks after {time_of_day}"
    - "could {cloud} look like {shape}"
    - "can you get {cloud} as far south as {place}"
    - "physics of the {optic}"
    - "no it was {position}"
    - "what does {cloud} weigh"
    - are contrails clouds
    - "what's the Latin for the {shape} sort"

dog_breed_encyclopedia:
  slots:
    breed: {descriptions: [dog, Name of the breed], values: [border collie, basenji, Great Dane, shiba inu, whippet, Bernese mountain dog, dachshund, saluki, Cavalier King Charles spaniel]}
    other_breed: {descriptions: [versus, Breed it is compared with], values: [Labrador, husky, greyhound, poodle, beagle, malamute, Jack Russell, akita]}
    group: {descriptions: [class, Kennel club group], values: [hound, terrier, gundog, toy, working, herding, utility]}
    coat: {descriptions: [fur, Type of coat], values: [wiry, curly, corded, smooth, double, silky, hairless]}
    colour: {descriptions: [coat colour, Colour of the coat], list: colour}
    purpose: {descriptions: [bred for, Original job], values: [hunting otters, guarding sheep, pulling carts, catching rats, warming laps, finding truffles, running beside carriages, mountain rescue]}
    temperament: {descriptions: [nature, Character of the dog], values: [aloof, stubborn, gentle, vocal, clingy, fearless, lazy]}
    weight: {descriptions: [size, Adult weight], list: weight}
    origin: {descriptions: [from, Country of origin], list: country}
  templates:
    - "{colour} dog with a {coat} coat, maybe {weight}"
    - "was the {breed} bred for {purpose}"
    - "{breed} or {other_breed}, which is more {temperament}?"
    - "{group} breeds from {origin}"
    - "can a {breed} be {colour}"
    - "Met one in the park like a {coat} {other_breed}."
    - "which breeds were used for {purpose}"
    - "is {weight} normal for a {breed}"
    - "why is the {breed} in the {group} group"
    - "{temperament} {group} breeds under {weight}"
    - "owner said it came from {origin}"
    - "is the {breed} related to the {other_breed}"
    - "{breed} standard, {coat} variety"
    - "did {purpose} make them {temperament}"
    - "rarest breed in {origin}"
    - "genetics of {colour} fur"
    - "bigger than a {other_breed}, {weight} at least"
    - "how long does a {breed} live"
    - "{origin} dog for {purpose}"
    - "are all {group} types {temperament}"
    - "{coat} {colour} puppy, curled tail"
    - "what did the {breed} look like a century ago"
    - how many breeds are there
    - "extinct {group} breeds"

place_name_origins:
  slots:
    town: {descriptions: [place, Town whose name is asked about], list: city}
    district: {descriptions: [locality, District whose name is asked about], list: neighbourhood}
    element: {descriptions: [name part, Part of a place name], values: ["-thorpe", chester, aber, "-wick", kil, ham, inver, "-by", llan]}
    old_form: {descriptions: [earlier spelling, Historical form of the name], values: [Eoforwic, Londinium, New Amsterdam, Snotingaham, Lutetia, Edo, Byzantium, Dubh Linn]}
    language: {descriptions: [source, Language the name comes from], list: language}
    meaning: {descriptions: [sense, What the name means], values: [ford of the oxen, muddy river, fort on the hill, place of wild garlic, new town, clearing in the oaks, black pool, river mouth]}
    named_after: {descriptions: [namesake kind, Kind of thing it is named for], values: [saint, landowner, battle, pub, tree, queen, ship]}
    year: {descriptions: [recorded, Year the name was recorded or changed], list: year}
    region: {descriptions: [area, Area to search], list: region}
  templates:
    - "how did {town} get its name"
    - "places ending in {element} in {region}"
    - "Does {district} really mean {meaning}?"
    - "where is {old_form} today"
    - "is {element} {language}"
    - "was {district} named for a {named_after}"
    - "what was {town} called in {year}"
    - "{language} names across {region}"
    - "A deed from {year} says {old_form}, is that {town}?"
    - "which town means {meaning}"
    - "how do locals pronounce {district}"
    - "{region} villages named after a {named_after}"
    - "when did {old_form} fall out of use"
    - "{language} for {meaning}"
    - "map of {element} names"
    - "why was {district} renamed in {year}"
    - "I assumed {town} came from a {named_after}"
    - "does {element} always mean {meaning}"
    - "silliest names in {region}"
    - "{old_form} {year} citation"
    - "what do you call someone from {town}"
    - "{town} in {language}"
    - who approves new street names
    - "which {named_after} gave its name to {district}"

golf_major_results:
  slots:
    golfer: {descriptions: [player, Name of the golfer], values: [Jack Nicklaus, Tiger Woods, Annika Sörenstam, Seve, Rory McIlroy, Ben Hogan, Nelly Korda, Gary Player]}
    tournament: {descriptions: [major, Name of the event], values: [the Masters, the Open, PGA Championship, Ryder Cup, US Women's Open, Solheim Cup, the Players]}
    course: {descriptions: [venue, Course played], values: [St Andrews, Augusta, Pebble Beach, Carnoustie, Oakmont, Royal Birkdale, Pinehurst No. 2]}
    hole: {descriptions: [which hole, Hole on the course], list: ordinal}
    hole_score: {descriptions: [result on hole, Score on one hole], values: [birdie, eagle, albatross, hole in one, double bogey, par]}
    total: {descriptions: [to par, Score relative to par], values: [ten under, "-18", level, two over, "5 under par", "+3", twelve under]}
    margin: {descriptions: [shots, Winning margin in strokes], list: count}
    club: {descriptions: [iron or wood, Club used], values: [driver, seven iron, sand wedge, putter, "3 wood", one iron]}
    year: {descriptions: [edition, Year played], list: year}
  templates:
    - "who won {tournament} in {year}"
    - "{golfer} {hole_score} at the {hole}"
    - "Has anyone finished {total} at {course}?"
    - "wins by {margin} shots or more"
    - "did {golfer} hit {club} there"
    - "{course} {year} leaderboard"
    - "how long is the {hole} at {course}"
    - "{golfer} led by {margin} and blew it, which year"
    - "was {total} enough for {tournament}"
    - "that famous {club} shot on the {hole}"
    - "every {hole_score} at {tournament}"
    - "when did {tournament} last go to {course}"
    - "I'm sure {golfer} shot {total} in {year}"
    - "who caddied for {golfer}"
    - "{hole_score} with a {club}, who was that"
    - "biggest comeback, more than {margin} back?"
    - "cut line {year}"
    - "how many majors has {golfer} got"
    - "lost by {margin} after a {hole_score}"
    - "was the cut really {total}"
    - "who designed {course}"
    - "what loft was his {club}"
    - why eighteen holes
    - "average score on the {hole} during {tournament}"

cipher_and_code_reference:
  slots:
    cipher: {descriptions: [method, Name of the cipher or code], values: [Caesar, Vigenère, Morse, Playfair, pigpen, Enigma, ROT13, rail fence, semaphore, Atbash]}
    plaintext: {descriptions: [message, Message to be hidden], values: [meet me at noon, the key is under the mat, happy birthday, attack at dawn, look behind the clock, send help, treasure in the shed]}
    ciphertext: {descriptions: [coded text, Scrambled text], values: [KHOOR ZRUOG, uryyb, LXFOPV, "8 5 12 16", GSV XZG, WKH HQG, dot dot dash]}
    keyword: {descriptions: [key, Secret key word], values: [lemon, ZEBRA, kingdom, orchid, playtime, falcon, winter]}
    shift: {descriptions: [offset, Number of places shifted], list: count}
    action: {descriptions: [operation, What to do with the text], values: [encode, decode, crack, encrypt, decipher, scramble]}
    attack: {descriptions: [technique, Way of breaking it], values: [frequency analysis, brute force, a crib, Kasiski examination, known plaintext]}
    user: {descriptions: [used by, Who used it in history], values: [the Romans, Freemasons, U-boat crews, Confederate spies, telegraph clerks, the French Resistance, Spartans]}
    language: {descriptions: [text language, Language of the hidden text], list: language}
  templates:
    - "{action} {ciphertext} with {cipher}"
    - "put {plaintext} into {cipher}, key {keyword}"
    - "What system did {user} rely on?"
    - "try a shift of {shift}"
    - "would {attack} work on {cipher}"
    - "found {ciphertext} in an old book, might be {language}"
    - "{action} it using {keyword}"
    - "for a treasure hunt I need {plaintext} shifted by {shift}"
    - "did {user} use {cipher}"
    - "letter frequencies in {language}"
    - "walk me through {attack}"
    - "does {ciphertext} come out as {plaintext}"
    - "{keyword} gives gibberish, try {attack}"
    - "{cipher} alphabet table"
    - "how did {user} share keys"
    - "{cipher} {shift} {plaintext}"
    - "is {keyword} too short a key"
    - "can you {action} {language} with accents"
    - "who broke {cipher}"
    - "{ciphertext}, offset {shift} maybe"
    - "did {attack} catch out {user}"
    - "assume it's {language} and {action} again"
    - "code or cipher, what's the difference"
    - famous unsolved ones

oral_history_collection:
  slots:
    narrator: {descriptions: [interviewee, Person interviewed], list: person}
    job: {descriptions: [worked as, Their occupation], list: occupation}
    memory: {descriptions: [theme, What they talk about], values: [being evacuated as a child, the first day down the pit, arriving by boat, rationing, the night the river rose, dance halls, going on strike, getting electricity, life on the canals]}
    hometown: {descriptions: [from, Where they lived], list: city}
    came_from: {descriptions: [birthplace, Country they came from], list: country}
    birth_year: {descriptions: [born, Year they were born], list: year}
    interview_year: {descriptions: [recorded, Year of the interview], list: year}
    format: {descriptions: [medium, Form of the record], values: [audio, transcript, video, summary, cassette]}
    accent: {descriptions: [dialect, Way of speaking], values: [Geordie, Appalachian, Scouse, Cajun, West Country, Glaswegian, Newfoundland]}
    clip_length: {descriptions: [length, Length of the excerpt], list: duration}
  templates:
    - "anyone talking about {memory} in {hometown}"
    - "{narrator} {format}"
    - "Is there a {job} born around {birth_year}?"
    - "people from {came_from} on {memory}"
    - "I need {clip_length} of a strong {accent} voice for an exhibition"
    - "interviews taped in {interview_year}"
    - "{hometown} {job} recollections"
    - "where does {narrator} mention {memory}"
    - "the {accent} is hard to follow, is there a {format}"
    - "born {birth_year}, interviewed {interview_year}"
    - "who moved from {came_from} to {hometown}"
    - "cut it down to {clip_length}"
    - "My class is studying {memory} and we'd love some {format}."
    - "was {narrator} a {job}"
    - "{accent} speakers born before {birth_year}"
    - "did anyone go back to {narrator} after {interview_year}"
    - "{came_from} {job} stories"
    - "nothing over {clip_length} please"
    - "{interview_year} {hometown} project"
    - "{clip_length} clip, {memory}"
    - "earliest {accent} {format}"
    - "left {came_from} young, born about {birth_year}"
    - can I quote these
    - how do I record my own family

world_festivals_explained:
  slots:
    festival: {descriptions: [holiday, Name of the festival], values: [Diwali, Passover, Eid al-Fitr, Day of the Dead, Lunar New Year, Nowruz, Midsummer, Obon, Mardi Gras, Vesak]}
    faith: {descriptions: [religion, Religion it belongs to], values: [Hindu, Jewish, Muslim, Buddhist, Sikh, Orthodox, pagan, Catholic, Shinto]}
    custom: {descriptions: [tradition, Something people do], values: [throw coloured powder, float lanterns, jump over bonfires, fast all day, leave shoes out, eat twelve grapes, wear masks, sweep the graves]}
    food: {descriptions: [dish, Food eaten], list: dish}
    country: {descriptions: [celebrated in, Country where it is kept], list: country}
    month: {descriptions: [falls in, Month it falls in], list: month}
    year: {descriptions: [for year, Year to get the date for], list: year}
    aspect: {descriptions: [detail, What about it is wanted], values: [greeting, origin, dress code, dates, songs, gifts, decorations]}
    host: {descriptions: [who celebrates, Person the user knows who keeps it], values: [neighbour, colleague, girlfriend, landlord, classmate, client, in-laws]}
  templates:
    - "when is {festival} in {year}"
    - "why do people {custom} in {country}"
    - "My {host} invited me for {festival}, what should I know?"
    - "{faith} festivals in {month}"
    - "{festival} {aspect}"
    - "is {food} traditional for {festival}"
    - "which holiday is it where they {custom}"
    - "{year} {faith} calendar"
    - "would it be ok to bring {food} for my {host}"
    - "is {festival} a day off in {country}"
    - "what's the {aspect} for a {faith} new year"
    - "we're in {country} during {month}, anything on?"
    - "do all {faith} families {custom}"
    - "why does {festival} move about"
    - "my {host} is {faith}, right {aspect}?"
    - "what does {food} symbolise"
    - "will it fall in {month} in {year}"
    - "{country} {festival} {aspect}"
    - "something in {month} where you {custom}"
    - "when do they eat {food} in {country}"
    - "should I send my {host} a card"
    - "how many days does it last in {year}"
    - what's a movable feast
    - "explain {festival} for an assembly"

engineering_materials_data:
  slots:
    material: {descriptions: [name, Engineering material], values: ["304 stainless", "6061 aluminium", ABS, titanium, carbon fibre, PEEK, cast iron, borosilicate glass, Douglas fir, nylon 66]}
    alternative: {descriptions: [compared with, Material to compare with], values: [mild steel, brass, polycarbonate, PETG, copper, "7075", plywood, Inconel]}
    property: {descriptions: [characteristic, Property wanted], values: [yield strength, Young's modulus, density, thermal conductivity, hardness, fatigue limit, elongation, expansion coefficient]}
    condition: {descriptions: [treatment, State of the material], values: [annealed, cold rolled, T6, quenched, as cast, galvanised, glass filled]}
    stock_form: {descriptions: [shape, Form it comes in], values: [sheet, bar, tube, wire, plate, filament, foam]}
    environment: {descriptions: [exposed to, What it must withstand], values: [seawater, sunlight, petrol, steam, acid, vacuum, frost]}
    temperature: {descriptions: [at, Service temperature], list: temperature}
    unit: {descriptions: [in, Unit for the answer], values: [MPa, ksi, GPa, g/cm3, W/mK, psi]}
    comparative: {descriptions: [wanted quality, How the replacement should differ], values: [lighter, stiffer, cheaper, tougher, more flexible, harder]}
  templates:
    - "{condition} {material} {property} in {unit}"
    - "will {material} survive {environment}"
    - "Something {comparative} than {alternative}, ideas?"
    - "{property} at {temperature}"
    - "{material} {stock_form} standard sizes"
    - "is {material} {comparative} than {alternative}"
    - "best {stock_form} for {environment} at {temperature}"
    - "does being {condition} change its {property}"
    - "The supplier quoted {unit} and I can't compare."
    - "can you weld {material} to {alternative}"
    - "does {material} creep at {temperature}"
    - "{condition} {stock_form} tolerances"
    - "why does {environment} crack {alternative}"
    - "chart {property} against cost"
    - "needs to be {comparative} and ok in {environment}"
    - "composition of {material}"
    - "{alternative} {property} {unit}"
    - "bend radius for {condition} {stock_form}"
    - "what goes brittle below {temperature}"
    - "anything {comparative} that comes as {stock_form}"
    - "all in {unit} please"
    - "European equivalent of {material}"
    - stress vs strain
    - "source for that {property} value"

fantasy_lore_wiki:
  slots:
    franchise: {descriptions: [universe, Fictional universe], values: [Middle-earth, Discworld, Star Wars, Dune, Earthsea, Narnia, Star Trek, Wheel of Time, Westeros]}
    character: {descriptions: [who, Fictional character], values: [Gandalf, Granny Weatherwax, Obi-Wan, Paul Atreides, Ged, Aslan, Spock, Arya Stark, Galadriel]}
    other_character: {descriptions: [and, Second character], values: [Saruman, Vimes, Yoda, Lady Jessica, Tenar, the White Witch, Picard, Tyrion]}
    faction: {descriptions: [group, Group or people], values: [Jedi, Bene Gesserit, the elves, Night's Watch, Klingons, Assassins' Guild, Fremen, Aes Sedai]}
    location: {descriptions: [place, Fictional place], values: [Mordor, Ankh-Morpork, Tatooine, Arrakis, Cair Paravel, Winterfell, Vulcan, Rivendell]}
    item: {descriptions: [artefact, Fictional object], values: [the One Ring, lightsaber, the Luggage, spice, palantír, Valyrian steel, tricorder]}
    spoiler_limit: {descriptions: [read up to, Book the user has reached], list: ordinal}
    continuity: {descriptions: [canon status, Which version of the story], values: [canon, book, film, expanded universe, TV, fan theory]}
    page_part: {descriptions: [section, Part of the wiki page], values: [backstory, timeline, quotes, family tree, trivia, map, abilities]}
  templates:
    - "{character} {page_part}"
    - "who is {character} again? I'm only on the {spoiler_limit} book"
    - "How do {character} and {other_character} know each other?"
    - "{franchise} {faction} ranks"
    - "who made {item} in the {continuity} version"
    - "where is {location} on the {franchise} map"
    - "why did {character} leave {faction}"
    - "no spoilers past the {spoiler_limit} one"
    - "is it {continuity} that {other_character} had {item}"
    - "{location} {page_part}"
    - "could {character} beat {other_character}"
    - "reading order for {franchise}"
    - "what do {faction} want with {location}"
    - "I've forgotten what {item} does"
    - "{franchise} {continuity} {page_part}"
    - "is {other_character} still alive by the {spoiler_limit} volume"
    - "what language do {faction} speak"
    - "how did {item} get to {location}"
    - "how old is {character} in the {continuity} story"
    - "hide the {page_part}, I haven't finished"
    - "recap of the {spoiler_limit} {franchise} book"
    - "who rules {location}"
    - random article
    - "how do you pronounce {character}"

blood_test_glossary:
  slots:
    marker: {descriptions: [test, Name of the lab test], values: [ferritin, HbA1c, TSH, creatinine, ALT, white cell count, LDL cholesterol, CRP, vitamin D, MCV]}
    panel: {descriptions: [test group, Group of tests], values: [full blood count, liver function, lipid panel, metabolic panel, thyroid profile, U&E, iron studies]}
    reading: {descriptions: [result, Numeric result], values: ["4.2", "135", twelve, "0.8", "48", "250", "6.5", "19"]}
    unit: {descriptions: [reported in, Unit on the report], values: [mmol/L, mg/dL, ng/mL, g/L, U/L, mIU/L]}
    target_unit: {descriptions: [convert to, Unit to convert into], values: [µmol/L, mg/dL, nmol/L, g/dL, mmol/mol, mmol/L]}
    flag: {descriptions: [marked as, How the lab marked it], values: [high, low, borderline, abnormal, raised, satisfactory]}
    specimen: {descriptions: [sample, Kind of sample], values: [serum, urine, plasma, finger prick, saliva, whole blood]}
    factor: {descriptions: [influence, Something that may affect it], values: [fasting, exercise, pregnancy, dehydration, biotin, a recent cold, smoking]}
    age: {descriptions: [patient age, Age of the patient], list: age}
  templates:
    - "what is {marker}"
    - "{marker} {reading} {unit}, marked {flag}"
    - "Is {marker} part of the {panel}?"
    - "{reading} {unit} to {target_unit}"
    - "can {factor} make it {flag}"
    - "reference range for {specimen} {marker} at {age}"
    - "what does a {panel} check"
    - "My portal shows {flag} next to something on the {panel} and the surgery is shut."
    - "does {factor} matter for a {specimen} sample"
    - "American sites give it in {target_unit}, mine's {unit}"
    - "I'm {age}, is {reading} typical"
    - "{panel} abbreviations"
    - "why test {specimen} for {marker}"
    - "questions to ask my doctor about {flag} {marker}"
    - "do ranges change after {age}"
    - "how long after {factor} should it be repeated"
    - "it went up to {reading} since last time"
    - "{marker} in {target_unit}"
    - "is {specimen} testing as accurate"
    - "{factor} and {marker}"
    - "what does {unit} stand for"
    - "{panel} for someone aged {age}, ranges in {target_unit}"
    - why do labs have different ranges
    - what's haemolysed mean

pop_chart_history:
  slots:
    song: {descriptions: [single, Title of the single], list: title}
    artist: {descriptions: [act, Who recorded it], list: band}
    rival_artist: {descriptions: [kept off by, Another act in the chart], list: band}
    chart: {descriptions: [list, Which chart], values: [Hot 100, UK singles, album chart, ARIA, country chart, indie chart, Top 40]}
    position: {descriptions: [peak, Chart position], values: [number one, No. 2, top ten, number 40, top five, third place, "#1"]}
    weeks: {descriptions: [run, Number of weeks], list: count}
    month: {descriptions: [in month, Month of the chart], list: month}
    year: {descriptions: [in year, Year of the chart], list: year}
    certification: {descriptions: [sales award, Sales certification], values: [gold, platinum, double platinum, silver, diamond]}
    movement: {descriptions: [chart move, How it moved], values: [new entry, re-entry, climber, faller, non-mover]}
  templates:
    - "what was {position} in {month} {year}"
    - "{artist} {song} {chart} peak"
    - "Did {rival_artist} keep {artist} off the top?"
    - "songs with {weeks} weeks at {position}"
    - "has {song} gone {certification}"
    - "biggest {movement} of {year}"
    - "{chart} {month} {year}"
    - "We married in {month} {year} and want to know what was playing."
    - "how many {certification} records do {artist} have"
    - "was {song} a {movement} at {position}"
    - "who outsold whom, {artist} or {rival_artist}"
    - "stayed on the {chart} over {weeks} weeks"
    - "did {artist} ever reach {position}"
    - "b-side of {song}"
    - "how many sales is {certification}"
    - "one hit wonders {year}"
    - "{rival_artist} knocked {song} down after {weeks} weeks right?"
    - "every {movement} in {month}"
    - "when did the {chart} start counting streams"
    - "fastest to {certification} on the {chart}"
    - "did the {rival_artist} cover do better"
    - "{weeks} weeks and then a {movement}, how come"
    - who compiles the charts
    - "last hit for {artist}"

military_medals_guide:
  slots:
    medal: {descriptions: [decoration, Name of the medal], values: [Victoria Cross, Purple Heart, Burma Star, Croix de Guerre, Military Medal, Distinguished Flying Cross, Bronze Star, "1914 Star"]}
    ribbon_colour: {descriptions: [ribbon, Main colour of the ribbon], list: colour}
    stripe_colour: {descriptions: [stripe, Colour of the stripe], list: colour}
    shape: {descriptions: [form, Shape of the medal], values: [star, cross, round, oval, heart shaped, hexagonal]}
    rank: {descriptions: [held rank, Rank of the recipient], values: [private, sergeant, lance corporal, captain, able seaman, flight lieutenant, gunner]}
    recipient: {descriptions: [awarded to, Surname of the recipient], list: last_name}
    regiment: {descriptions: [unit, Unit they served in], values: [Royal Engineers, Black Watch, "101st Airborne", Durham Light Infantry, Gurkha Rifles, Merchant Navy, Coldstream Guards]}
    service_number: {descriptions: [number, Service number on the rim], list: code}
    campaign: {descriptions: [theatre, Campaign it was for], values: [Gallipoli, Normandy, Korea, North Africa, the Falklands, Vietnam, Arctic convoys]}
    device: {descriptions: [attachment, Something fixed to the ribbon], values: [oak leaf, bar, rosette, clasp, palm, numeral]}
  templates:
    - "{shape} medal, {ribbon_colour} ribbon with a {stripe_colour} stripe"
    - "{rank} {recipient} {regiment}"
    - "What did you have to do to get the {medal}?"
    - "the rim says {service_number} {rank} {recipient}"
    - "what's the little {device} on the {medal} for"
    - "was the {regiment} at {campaign}"
    - "citation for {recipient}'s {medal}"
    - "Clearing the house we found a {shape} one with a {device}."
    - "medal roll {service_number}"
    - "which ribbon is {ribbon_colour} edged {stripe_colour}"
    - "how many got the {medal} for {campaign}"
    - "could a {rank} receive it"
    - "{campaign} {device} criteria"
    - "{regiment} cap badge"
    - "it's faded but I think {ribbon_colour}"
    - "does {service_number} tell you it was {regiment}"
    - "is the {medal} the {shape} one"
    - "what would a {rank} in {campaign} be entitled to"
    - "{stripe_colour} centre line and a {device}"
    - "any {recipient} with number {service_number}"
    - "{ribbon_colour} {stripe_colour} {shape}"
    - "where does the {medal} go in the row"
    - can relatives wear them
    - how do I get replacements

open_data_portal:
  slots:
    dataset_topic: {descriptions: [about, What the data is about], values: [road accidents, air quality, house prices, school results, bus timetables, street trees, food hygiene ratings, broadband speeds, river levels]}
    publisher: {descriptions: [source, Who publishes it], values: [Census Bureau, Environment Agency, Transport for London, Statistics Canada, NOAA, Land Registry, the county council]}
    area: {descriptions: [coverage, Area it covers], list: region}
    granularity: {descriptions: [level, Smallest unit in the data], values: [postcode, ward, county, census tract, street, national]}
    format: {descriptions: [file type, Format of the files], values: [CSV, GeoJSON, shapefile, Excel, Parquet, JSON, API]}
    update_frequency: {descriptions: [refreshed, How often it is updated], list: frequency}
    licence: {descriptions: [terms, Licence it is under], values: [Open Government Licence, CC0, ODbL, CC BY-SA, public domain]}
    column: {descriptions: [field, A column in the data], values: [latitude, severity, sale_price, station id, timestamp, ward_code, count]}
    since: {descriptions: [from, Earliest year covered], list: year}
  templates:
    - "{area} {dataset_topic} {format}"
    - "does {publisher} have {dataset_topic} by {granularity}"
    - "Anything refreshed {update_frequency} under {licence}?"
    - "what does the {column} column mean"
    - "{dataset_topic} going back to {since}"
    - "I need {granularity} boundaries for {area} as {format}"
    - "half the {column} values are blank"
    - "can I use {licence} data commercially"
    - "it says updated {update_frequency} but {publisher} hasn't touched it"
    - "{publisher} {format} downloads"
    - "can I join these on {column}"
    - "{granularity} level {dataset_topic} since {since}"
    - "who collects {dataset_topic} in {area}"
    - "only {licence} please"
    - "the {format} is too big to open"
    - "why did {column} change after {since}"
    - "{update_frequency} feeds from {publisher}"
    - "nothing finer than {granularity}?"
    - "{area} {since} onwards"
    - "attribution wording for {licence}"
    - "is {dataset_topic} published {update_frequency}"
    - "preview ten rows with {column}"
    - how do I request new data
    - "most popular from {publisher}"

mountaineering_ascents:
  slots:
    peak: {descriptions: [mountain, Name of the mountain], values: [Everest, the Eiger, Annapurna, Matterhorn, El Capitan, Aconcagua, Nanga Parbat, Cerro Torre, Kangchenjunga]}
    route: {descriptions: [line, Route climbed], values: [north face, South Col, west ridge, the Nose, Hörnli ridge, Abruzzi Spur, normal route]}
    climber: {descriptions: [mountaineer, Who climbed], values: [Reinhold Messner, Junko Tabei, Tenzing Norgay, Lynn Hill, Edward Whymper, Nims Purja, Wanda Rutkiewicz, Chris Bonington]}
    style: {descriptions: [manner, How it was climbed], values: [solo, alpine style, without oxygen, free, on skis, guided, unsupported]}
    season: {descriptions: [time of year, Season of the ascent], values: [winter, spring, monsoon, autumn, summer]}
    ascent_no: {descriptions: [which ascent, Which ascent it was], list: ordinal}
    nationality: {descriptions: [team, Nationality of the party], list: nationality}
    year: {descriptions: [climbed, Year of the climb], list: year}
    ascent_time: {descriptions: [took, Time the climb took], list: duration}
  templates:
    - "{ascent_no} {season} ascent of {peak}"
    - "did {climber} do {peak} {style}"
    - "Who opened the {route} in {year}?"
    - "{nationality} expeditions to {peak}"
    - "{route} in {ascent_time}, who was that"
    - "{peak} {route} topo"
    - "what happened to the {year} {nationality} party"
    - "was {climber} the {ascent_no} to summit"
    - "has it been done {style} in {season}"
    - "I just watched a film about {climber}, how much was true?"
    - "anyone quicker than {ascent_time}"
    - "why is {season} so deadly on {peak}"
    - "{ascent_no} {nationality} woman on top"
    - "{style} ascents {year}"
    - "who was roped to {climber} on the {route}"
    - "did {climber} really need only {ascent_time}"
    - "summit count for {peak}, {season} {year}"
    - "is the {ascent_no} claim disputed"
    - "how hard is the {route} {style}"
    - "{nationality} team stuck for {ascent_time}"
    - "who named {peak}"
    - "books by {climber}"
    - what's the death zone
    - "success rate on {peak}"

acronym_decoder:
  slots:
    acronym: {descriptions: [abbreviation, Letters to be explained], values: [NATO, SCUBA, ETA, p.r.n., EBITDA, TL, DR, RSVP, API, AWOL, ibid, DNR]}
    expansion: {descriptions: [full form, Phrase to be shortened], values: [estimated time of arrival, magnetic resonance imaging, frequently asked questions, chief operating officer, as soon as possible, miles per gallon, please turn over]}
    field: {descriptions: [domain, Field it is used in], values: [medical, military, finance, aviation, texting, legal, knitting, gaming]}
    seen_in: {descriptions: [source, Where it was seen], values: [payslip, prescription, group chat, job advert, boarding pass, tenancy agreement, footnote, school report]}
    sender: {descriptions: [written by, Who used it], values: [manager, teenager, solicitor, mechanic, midwife, accountant, lecturer]}
    language: {descriptions: [original language, Language it comes from], list: language}
    pick: {descriptions: [which meaning, Which of several meanings], values: [most common, second, other, original, rudest, official]}
    letter: {descriptions: [which letter, Position of a letter in it], list: ordinal}
  templates:
    - "{acronym} {field} meaning"
    - "my {sender} put {acronym} on the {seen_in}"
    - "What's short for {expansion}?"
    - "what's the {letter} letter in {acronym} for"
    - "is {acronym} from {language}"
    - "no, the {pick} meaning"
    - "{field} abbreviations you'd find on a {seen_in}"
    - "does {acronym} mean {expansion} here"
    - "I was too embarrassed to ask my {sender} what {acronym} is"
    - "how do you abbreviate {expansion} in {language}"
    - "{pick} sense of {acronym}"
    - "this {seen_in} is all capital letters, help"
    - "is the {letter} letter silent"
    - "would a {sender} understand {acronym}"
    - "{expansion} doesn't fit, it's a {field} thing"
    - "{language} version of {acronym}"
    - "just the {pick} one in {field} use"
    - "I might have misread the {letter} character on the {seen_in}"
    - "do you say {acronym} as a word"
    - "shorthand every {sender} uses"
    - "why doesn't the {letter} letter match {expansion}"
    - "{pick} {language} abbreviations"
    - what's a backronym
    - "plural of {acronym}"

racehorse_form_book:
  slots:
    horse: {descriptions: [runner, Name of the horse], values: [Red Rum, Secretariat, Frankel, Seabiscuit, Black Caviar, Man o' War, Desert Orchid, Phar Lap, Sea the Stars]}
    sire: {descriptions: [father, Stallion that fathered it], values: [Galileo, Northern Dancer, Bold Ruler, Sadler's Wells, Dubawi, Storm Cat, Deep Impact]}
    jockey: {descriptions: [rider, Who rode it], values: [Frankie Dettori, Lester Piggott, Rachael Blackmore, AP McCoy, Willie Shoemaker, Ruby Walsh, Hollie Doyle]}
    race: {descriptions: [event, Name of the race], values: [Grand National, Kentucky Derby, Melbourne Cup, Gold Cup, the Oaks, Belmont Stakes, the Arc, St Leger]}
    going: {descriptions: [ground, State of the ground], values: [soft, good to firm, heavy, sloppy, yielding, fast]}
    trip: {descriptions: [distance, Distance of the race], values: [six furlongs, a mile and a half, two miles, "1200m", ten furlongs, four miles]}
    odds: {descriptions: [starting price, Odds at the start], values: ["100/1", evens, "7 to 2", "33-1", odds on, "5/4", fifty to one]}
    placing: {descriptions: [finished, Finishing position], list: ordinal}
    year: {descriptions: [running, Year of the race], list: year}
  templates:
    - "{year} {race} result"
    - "was {horse} by {sire}"
    - "Who came {placing} behind {horse}?"
    - "{jockey} {race} winners"
    - "did {horse} ever win on {going} ground"
    - "won at {odds} in {year}, what was it called"
    - "record time over {trip}"
    - "best offspring of {sire} at {trip}"
    - "Nan always backed whatever {jockey} rode in the {race}."
    - "was it {going} for the {year} running"
    - "{horse} pedigree"
    - "has anything at {odds} finished {placing}"
    - "did {jockey} ride {horse}"
    - "do {sire} foals like it {going}"
    - "has the {race} always been {trip}"
    - "{horse} went off at {odds} didn't he"
    - "who trained the {placing} horse"
    - "{sire} stud fee {year}"
    - "{trip} {going} form"
    - "how many times was {jockey} {placing}"
    - "longer than {odds}, any {race} winner?"
    - "where did {horse} retire to"
    - what's a handicap
    - "fallers in the {race}"

food_history_notes:
  slots:
    dish: {descriptions: [food, Dish whose history is wanted], list: dish}
    ingredient: {descriptions: [foodstuff, Ingredient whose history is wanted], values: [nutmeg, potatoes, chocolate, chillies, sugar, tea, tomatoes, black pepper, maize]}
    origin: {descriptions: [came from, Country it came from], list: country}
    reached: {descriptions: [spread to, Country it spread to], list: country}
    period: {descriptions: [era, Historical period], values: [Tudor, ancient Roman, Victorian, Depression era, medieval, Aztec, wartime, colonial]}
    diner: {descriptions: [eaten by, Who ate it], values: [peasants, monks, sailors, kings, soldiers, factory workers, cowboys, prisoners]}
    meal: {descriptions: [sitting, Meal of the day], values: [breakfast, supper, banquet, lunch, afternoon snack, feast]}
    method: {descriptions: [preserving, Way of keeping food], values: [salting, smoking, canning, pickling, ice houses, drying, fermenting]}
    cookbook: {descriptions: [source, Historic cookery book], values: [Apicius, The Forme of Cury, Mrs Beeton, Joy of Cooking, Le Guide Culinaire, Hannah Glasse, Fannie Farmer]}
  templates:
    - "is {dish} really from {origin}"
    - "how did {ingredient} get from {origin} to {reached}"
    - "What did {period} {diner} have for {meal}?"
    - "who thought of {method}"
    - "does {cookbook} mention {dish}"
    - "what did {reached} cook with before {ingredient}"
    - "{period} {meal} menu"
    - "could {diner} afford {ingredient}"
    - "I'm hosting a {period} night and want something out of {cookbook}."
    - "earliest recipe for {dish}"
    - "did {diner} depend on {method}"
    - "why is {dish} so different in {reached}"
    - "wars fought over {ingredient}"
    - "{origin} {method} traditions"
    - "what time was {meal} for {diner}"
    - "is {ingredient} in {cookbook}"
    - "how did {dish} get its name"
    - "{period} {method} techniques"
    - "when did {dish} become a {meal} thing"
    - "both {origin} and {reached} claim it, who's right"
    - "weirdest thing in {cookbook}"
    - "{period} price of {ingredient}"
    - when did forks catch on
    - "would {period} people recognise {dish}"

sign_language_dictionary:
  slots:
    gloss: {descriptions: [word, Word to be signed], values: [thank you, toilet, grandmother, tomorrow, hungry, sorry, rainbow, help, good morning, doctor]}
    sign_language: {descriptions: [system, Which sign language], values: [BSL, ASL, Auslan, Makaton, Irish Sign Language, LSF, NZSL]}
    handshape: {descriptions: [hand form, Shape of the hand], values: [fist, flat palm, claw, two fingers, thumbs up, pinch, hooked index]}
    location: {descriptions: [place on body, Where the sign is made], values: [chin, forehead, chest, cheek, shoulder, wrist, nose]}
    movement: {descriptions: [motion, How the hand moves], values: [taps twice, circles, flicks outward, slides down, wiggles, twists, brushes forward]}
    hand: {descriptions: [which hand, Hand used], values: [left, right, dominant, both, either]}
    speed: {descriptions: [playback, Speed of the video], values: [slow motion, half speed, full speed, frame by frame, slower]}
    name: {descriptions: [fingerspell, Name to spell out], list: first_name}
    region: {descriptions: [dialect, Regional variant], list: region}
  templates:
    - "{gloss} in {sign_language}"
    - "{handshape} at the {location}, {movement}, what's that"
    - "Fingerspell {name} in {speed}."
    - "is {gloss} different in {region}"
    - "do I use my {hand} hand"
    - "She does a {handshape} that {movement} and I can't work it out."
    - "{sign_language} signs made at the {location}"
    - "show {gloss} again {speed}"
    - "how would {name} look in {sign_language}"
    - "{hand} hand {movement}"
    - "{region} {sign_language} numbers"
    - "is {gloss} a {handshape}"
    - "I did it on the {location}, did I say something rude"
    - "mirror it for the {hand} side"
    - "my teacher from {region} signs {gloss} another way"
    - "all the {handshape} signs"
    - "how does {name} get a sign name"
    - "{speed} please, side view"
    - "what face goes with {gloss}"
    - "starts at the {location} and {movement}"
    - "spell {name} with the {hand} hand, {speed}"
    - "is that only used in {region}"
    - is signing the same everywhere
    - "teach my baby {gloss}"

public_sculpture_finder:
  slots:
    sculpture: {descriptions: [artwork, Name of the sculpture], values: [Angel of the North, The Thinker, Cloud Gate, Christ the Redeemer, The Little Mermaid, The Kelpies, Charging Bull, Spiral Jetty]}
    sculptor: {descriptions: [artist, Who made it], values: [Barbara Hepworth, Rodin, Henry Moore, Louise Bourgeois, Anish Kapoor, Bernini, Augusta Savage, Giacometti]}
    depicts: {descriptions: [subject, What it shows], values: [a giant spider, a man on a horse, a girl reading, a hand coming out of the ground, a row of shoes, a dog waiting, two people on a bench, an enormous clothes peg]}
    material: {descriptions: [medium, What it is made of], values: [bronze, marble, rusted steel, granite, fibreglass, sandstone, mirrored metal]}
    work_kind: {descriptions: [type, Kind of work], values: [statue, bust, fountain, war memorial, relief, installation, column]}
    city: {descriptions: [town, City it is in], list: city}
    near: {descriptions: [beside, Landmark it stands by], list: landmark}
    unveiled: {descriptions: [put up, Year it was unveiled], list: year}
    height: {descriptions: [size, How tall it is], list: length}
  templates:
    - "{material} {work_kind} of {depicts} in {city}"
    - "who's the {work_kind} outside {near}"
    - "Did {sculptor} make {sculpture}?"
    - "anything by {sculptor} in {city}"
    - "about {height} tall, looks like {depicts}"
    - "was {sculpture} unpopular in {unveiled}"
    - "I had my photo taken with {depicts} near {near}, what's it called"
    - "how was {sculpture} transported"
    - "{sculptor} {material} works outdoors"
    - "{city} {work_kind} trail"
    - "what stood by {near} until {unveiled}"
    - "is {sculpture} really {height}"
    - "why does {material} weather like that"
    - "plaque says {sculptor}, {unveiled}"
    - "any {work_kind} taller than {height}"
    - "what is {sculpture} supposed to mean"
    - "where did the one of {depicts} get moved to"
    - "{near} {material} thing"
    - "unveiled {unveiled}, {city}"
    - "how do you cast something {height} high"
    - "how many copies of {sculpture} exist"
    - "who posed for {sculptor}"
    - does a raised hoof mean anything
    - "women commemorated in {city}"

historic_prices_calculator:
  slots:
    amount: {descriptions: [sum, Old sum of money], list: money}
    from_year: {descriptions: [then, Year the money is from], list: year}
    to_year: {descriptions: [now, Year to convert into], list: year}
    item: {descriptions: [goods, Thing whose price is wanted], values: [loaf of bread, pint of beer, house, cinema ticket, gallon of petrol, horse, postage stamp, television, pair of boots]}
    job: {descriptions: [earner, Occupation whose pay is wanted], list: occupation}
    pay_period: {descriptions: [per, Period of the wage], values: [weekly, annual, daily, hourly, monthly]}
    index: {descriptions: [measure, Index used to convert], values: [CPI, retail prices, average earnings, GDP deflator, gold price]}
    old_unit: {descriptions: [coinage, Former unit of money], values: [guineas, shillings, ducats, lire, Deutschmarks, sesterces, groats]}
    quantity: {descriptions: [how many, Number of the old units], list: count}
    country: {descriptions: [economy, Country concerned], list: country}
  templates:
    - "{amount} in {from_year} is how much in {to_year}"
    - "price of a {item} in {from_year}"
    - "What was a {job}'s {pay_period} wage in {country}?"
    - "what would {quantity} {old_unit} buy"
    - "use {index} instead"
    - "my parents paid {amount} for a {item}"
    - "{country} {index} {from_year} to {to_year}"
    - "how long did a {job} work to afford a {item}"
    - "The novel says he has {quantity} {old_unit} a year, is that rich?"
    - "was {amount} good {pay_period} pay"
    - "when did {country} stop using {old_unit}"
    - "{item} then and in {to_year}"
    - "why does {index} give such a big number"
    - "{from_year} {job} {pay_period} earnings"
    - "convert {quantity} {old_unit} to {to_year} money"
    - "worst inflation in {country}"
    - "has a {item} outpaced {index}"
    - "reverse it, {amount} back to {from_year}"
    - "make that {pay_period}"
    - "cost of {quantity} of them"
    - "could a {job} live on {amount}"
    - "how many pence in {old_unit}"
    - why do prices always rise
    - how far back do your tables go

reptile_spotter:
  slots:
    species: {descriptions: [name, Name of the reptile or amphibian], values: [adder, garter snake, slow worm, copperhead, great crested newt, leopard gecko, box turtle, cane toad, eastern brown]}
    animal_kind: {descriptions: [type, General kind], values: [snake, lizard, frog, toad, turtle, salamander, skink]}
    colour: {descriptions: [body colour, Main colour], list: colour}
    belly_colour: {descriptions: [underside, Colour of the belly], list: colour}
    pattern: {descriptions: [markings, Pattern on the back], values: [zigzag, diamonds, rings, blotches, a single stripe, hourglass bands, freckles]}
    head: {descriptions: [head shape, Shape of the head], values: [triangular, narrow, blunt, flattened, pointed]}
    length: {descriptions: [size, How long it was], list: length}
    spot: {descriptions: [found, Where it was found], values: [woodpile, compost heap, pond, trail, swimming pool, garage, stone wall]}
    region: {descriptions: [area, Where the user is], list: region}
    danger: {descriptions: [risk, Whether it is dangerous], values: [venomous, harmless, poisonous, aggressive, protected]}
  templates:
    - "{colour} {animal_kind} with {pattern} in the {spot}"
    - "is the {species} {danger}"
    - "Roughly {length}, {head} head, {belly_colour} underneath."
    - "{danger} {animal_kind} species of {region}"
    - "do you get the {species} in {region}"
    - "does a {head} head mean it's {danger}"
    - "{animal_kind} with a {belly_colour} belly"
    - "We've a {animal_kind} living in our {spot} and the kids want to know what it is."
    - "does a young {species} have {pattern}"
    - "can a {species} reach {length}"
    - "{region} {colour} {animal_kind}"
    - "why would it be in the {spot}"
    - "{colour} above {belly_colour} below"
    - "shed skin about {length} showing {pattern}"
    - "what does the {species} eat"
    - "more {head} than your picture"
    - "anything {danger} that has {pattern}"
    - "when do they hibernate in {region}"
    - "{length} {colour} thing crossed the {spot}"
    - "is the {species} {belly_colour} under the chin"
    - "{head} snout, no legs"
    - "how long does a {species} live"
    - why do they flick their tongues
    - "call of the {species}"

technical_standards_index:
  slots:
    standard: {descriptions: [document, Identifier of the standard], values: [ISO 8601, RFC 5322, IEEE 754, BS 7671, WCAG 2.2, EN 71, ASTM A36, ISO 9001, NFPA 70]}
    older_standard: {descriptions: [replaced, Earlier standard], values: [RFC 822, BS 5750, OHSAS 18001, WCAG 2.0, EN 954, ISO 17799, RFC 2616]}
    body: {descriptions: [issuer, Organisation that issues it], values: [ISO, IETF, ANSI, BSI, W3C, DIN, IEC, NIST]}
    subject: {descriptions: [covers, What it covers], values: [paper sizes, fire doors, date formats, toy safety, screw threads, bicycle helmets, email addresses, playground surfaces, colour contrast]}
    clause: {descriptions: [section, Clause number], values: ["4.2", annex B, section 7, "5.1.3", appendix A, table 2, part 3]}
    status: {descriptions: [state, Status of the document], values: [current, withdrawn, draft, superseded, under review, harmonised]}
    requirement_level: {descriptions: [force, Strength of a requirement], values: [mandatory, optional, recommended, informative, normative]}
    edition: {descriptions: [year, Year of the edition], list: year}
    country: {descriptions: [applies in, Country it applies in], list: country}
  templates:
    - "which {body} standard covers {subject}"
    - "{standard} {clause}"
    - "Did {standard} replace {older_standard}?"
    - "is the {edition} edition still {status}"
    - "is {clause} {requirement_level}"
    - "{country} rules for {subject}"
    - "the tender quotes {older_standard}, isn't that {status}"
    - "{status} {body} documents on {subject}"
    - "what changed in {standard} in {edition}"
    - "is {standard} {requirement_level} in {country}"
    - "map {clause} to {older_standard}"
    - "Our auditor cited {clause} and I don't have a copy."
    - "free summary of {standard}"
    - "who represents {country} at {body}"
    - "list only the {requirement_level} parts"
    - "{body} {edition} errata"
    - "why was {older_standard} dropped"
    - "{country} equivalent of {standard}"
    - "anything {status} about {subject}"
    - "scope of {standard}"
    - "{requirement_level} tests for {subject}"
    - "published {edition}, next revision due when"
    - shall vs should
    - "how do I comment on a proposal to {body}"

forgotten_video_game:
  slots:
    gameplay: {descriptions: [what you did, What the player did], values: [you roll up everything into a ball, you deliver papers on a bike, you run a hospital, you rewind time to solve puzzles, you build bridges for little creatures, you possess enemies, you grow a garden on the moon]}
    avatar: {descriptions: [played as, Who the player controlled], values: [frog, wizard, marble, skeleton, tiny robot, dolphin, pizza chef, ghost]}
    genre: {descriptions: [type, Kind of game], values: [platformer, point and click, racing, RPG, shooter, educational, strategy, puzzle]}
    platform: {descriptions: [system, What it ran on], values: [PS1, Game Boy, Windows 95, Mega Drive, arcade, browser, Xbox 360, DS, iPod touch]}
    camera: {descriptions: [view, Point of view], values: [top down, side scrolling, first person, isometric, third person]}
    graphics: {descriptions: [art style, How it looked], values: [pixel art, cel shaded, claymation, blocky 3D, hand drawn, wireframe]}
    level: {descriptions: [stage setting, A place in the game], values: [sewer, haunted mansion, ice cave, candy world, space station, pirate ship, volcano]}
    year: {descriptions: [played in, When it was played], list: year}
    players: {descriptions: [player count, Number of players], list: count}
  templates:
    - "{platform} {genre} game where {gameplay}"
    - "you were a {avatar}, {camera}"
    - "Played it about {year}, it had a {level} level I never beat."
    - "{graphics} {camera} {genre}"
    - "up to {players} players on the {platform}"
    - "came on a demo disc, {gameplay}"
    - "the {avatar} starts off in a {level}"
    - "not 3D, more {graphics}"
    - "we had it at school in {year}, {players} of us round one keyboard"
    - "what's the one in which {gameplay}"
    - "{year} {platform} {avatar} game"
    - "maybe {camera} but I was very young"
    - "boss in the {level} was a giant {avatar}"
    - "{graphics} look, and {gameplay}"
    - "could've been {genre} with {players} player co-op"
    - "was it ever released outside the {platform}"
    - "no later than {year}"
    - "creepy music in the {level}, {graphics}"
    - "switches to {camera} for the bonus rounds"
    - "obscure {genre} titles on {platform}"
    - "split screen for {players}"
    - "title had a pun about a {avatar}"
    - show me screenshots of your guesses
    - "nope, keep going"

eclipse_calendar:
  slots:
    body: {descriptions: [solar or lunar, Kind of eclipse by body], values: [solar, lunar, sun, moon]}
    extent: {descriptions: [type, How complete it is], values: [total, partial, annular, penumbral, hybrid]}
    which: {descriptions: [next or last, Which occurrence], values: [next, last, previous, upcoming, most recent, following]}
    city: {descriptions: [seen from, Place of the observer], list: city}
    country: {descriptions: [crosses, Country on the path], list: country}
    year: {descriptions: [in, Year of the eclipse], list: year}
    coverage: {descriptions: [obscured, Share of the disc covered], list: percent}
    totality: {descriptions: [lasts, Length of totality], list: duration}
    phase: {descriptions: [contact, Moment within the eclipse], values: [maximum, first contact, start, end, diamond ring]}
  templates:
    - "{which} {extent} {body} eclipse in {city}"
    - "does the {year} path cross {country}"
    - "What time is {phase} in {city}?"
    - "anything above {coverage} from here"
    - "totality longer than {totality}"
    - "I stood in the playground for one around {year}, was it {extent}?"
    - "{country} {body} eclipses this century"
    - "will it get dark at {coverage}"
    - "and the {which} one?"
    - "{city} {year} {phase} altitude"
    - "where in {country} do you get {totality}"
    - "why isn't every {body} eclipse {extent}"
    - "did {city} only have {coverage}"
    - "how long from {phase} until it's over"
    - "{year} {extent} path map"
    - "is {totality} worth travelling for"
    - "do I need glasses for a {body} one"
    - "{which} time {country} saw one"
    - "cloud odds for {city} at {phase}"
    - "{coverage} versus {extent}, big difference?"
    - "shortest on record, under {totality}?"
    - "ancient accounts from {country}"
    - what's a saros
    - "how many in {year}"

campaign_finance_lookup:
  slots:
    donor: {descriptions: [contributor, Company that gave the money], list: company}
    recipient: {descriptions: [candidate, Politician who received it], list: person}
    industry: {descriptions: [sector, Industry of the donors], values: [oil and gas, pharma, real estate, tech, gambling, defence, trade unions, banking]}
    gift_kind: {descriptions: [type, Kind of support], values: [donations, loans, hospitality, in-kind gifts, travel, speaking fees]}
    committee: {descriptions: [vehicle, Kind of organisation receiving], values: [super PAC, local party, leadership fund, campaign committee, think tank]}
    min_amount: {descriptions: [over, Smallest sum], list: money}
    max_amount: {descriptions: [under, Largest sum], list: money}
    cycle: {descriptions: [year, Election year], list: year}
    state: {descriptions: [area, Where the donors are], list: region}
    spend_on: {descriptions: [expense, What money was spent on], values: [TV ads, consultants, leaflets, polling, legal fees, rallies, yard signs]}
  templates:
    - "how much did {donor} give {recipient} in {cycle}"
    - "{industry} {gift_kind} over {min_amount}"
    - "Who funds the {committee} behind {recipient}?"
    - "between {min_amount} and {max_amount} from {state}"
    - "{recipient} {spend_on} spending"
    - "share of {gift_kind} under {max_amount}"
    - "does {donor} back both sides"
    - "{state} {industry} money {cycle}"
    - "I keep seeing {spend_on} for {recipient}, who's paying"
    - "can a {committee} accept {gift_kind}"
    - "has {recipient} taken anything from {industry}"
    - "{donor} {committee} payments"
    - "must gifts below {max_amount} be declared"
    - "biggest outlay on {spend_on} in {cycle}"
    - "ignore anything less than {min_amount}"
    - "how much came from outside {state}"
    - "undeclared {gift_kind} from {donor}"
    - "which {committee} spent most on {spend_on}"
    - "is the cap still {max_amount} in {state}"
    - "top {industry} recipients"
    - "did {recipient} return the {min_amount}"
    - "{cycle} totals by month"
    - what's dark money
    - "lobbyists hired by {donor}"

heritage_fruit_register:
  slots:
    fruit: {descriptions: [crop, Kind of fruit], values: [apple, pear, plum, cherry, quince, gooseberry, fig, damson]}
    variety: {descriptions: [cultivar, Name of the variety], values: [Ashmead's Kernel, Bramley, Doyenné du Comice, Egremont Russet, Victoria, Northern Spy, Cox's Orange Pippin, Black Oxford]}
    parent: {descriptions: [bred from, Parent variety], values: [Ribston Pippin, Golden Delicious, Worcester Pearmain, McIntosh, Jonathan, Williams, Blenheim Orange]}
    skin_colour: {descriptions: [skin, Colour of the skin], list: colour}
    flesh_colour: {descriptions: [inside, Colour of the flesh], list: colour}
    flavour: {descriptions: [taste, How it tastes], values: [nutty, sharp, honeyed, aromatic, bland, pineapple-like, tannic]}
    use: {descriptions: [good for, What it is used for], values: [cooking, cider, dessert, jam, drying, juicing]}
    ripens: {descriptions: [picking time, Month it ripens], list: month}
    raised_in: {descriptions: [origin, Where it arose], list: region}
    introduced: {descriptions: [dates from, Year it was introduced], list: year}
  templates:
    - "{skin_colour} {fruit} with {flesh_colour} flesh, ready in {ripens}"
    - "is {variety} a seedling of {parent}"
    - "Old {use} varieties from {raised_in}?"
    - "{flavour} {fruit} for {use}"
    - "does {variety} date from {introduced}"
    - "There's an ancient {fruit} tree in our garden, very {flavour}."
    - "what's descended from {parent}"
    - "{raised_in} {fruit} list before {introduced}"
    - "should {variety} be {flesh_colour} inside"
    - "drops in {ripens}, {skin_colour} with streaks"
    - "like {parent} but more {flavour}"
    - "is {variety} any use for {use}"
    - "who raised {variety}"
    - "orchard was planted around {introduced} in {raised_in}"
    - "anything that keeps past {ripens}"
    - "{flesh_colour} fleshed {fruit} varieties"
    - "{variety} synonyms"
    - "goes {skin_colour} on the sunny side"
    - "lost varieties of {raised_in}"
    - "{parent} crosses since {introduced}"
    - "{ripens} {use} {fruit}"
    - "{flavour}, {skin_colour} outside, {flesh_colour} within"
    - why don't pips grow true
    - can I post you a sample

tv_episode_guide:
  slots:
    show: {descriptions: [series, Name of the television series], values: [Doctor Who, Seinfeld, The X-Files, Only Fools and Horses, Columbo, The Simpsons, Buffy, Frasier, Blackadder]}
    season: {descriptions: [series number, Which season], list: ordinal}
    episode: {descriptions: [episode number, Number of the episode], list: count}
    storyline: {descriptions: [what happens, What happens in the episode], values: [they get stuck in a lift, nobody can speak, the chandelier falls, the same day keeps repeating, they lose the car in a garage, everyone sings, a dinner party goes wrong, the power goes out]}
    guest_star: {descriptions: [cameo, Guest performer], list: person}
    episode_kind: {descriptions: [special type, Kind of episode], values: [pilot, finale, Christmas special, clip show, two-parter, crossover, bottle episode]}
    trivia: {descriptions: [detail, Fact wanted], values: [air date, viewing figures, running time, filming location, closing song, writer, goofs]}
    rank: {descriptions: [rated, How it is rated], values: [best, worst, scariest, most watched, funniest, saddest]}
    network: {descriptions: [channel, Who broadcast it], values: [BBC One, NBC, Fox, ITV, HBO, CBS]}
  templates:
    - "which {show} is the one where {storyline}"
    - "{season} season episode {episode} {trivia}"
    - "When was {guest_star} in {show}?"
    - "{rank} {show} {episode_kind}"
    - "why did {network} pull the {episode_kind}"
    - "I think it's the {season} series, {storyline}"
    - "{trivia} for the {show} {episode_kind}"
    - "does {guest_star} come back after episode {episode}"
    - "did {network} air them out of order"
    - "{rank} of the {season} season"
    - "can I skip episode {episode}"
    - "{guest_star} turns up and {storyline}"
    - "when did {show} move to {network}"
    - "recap up to number {episode}"
    - "is the {episode_kind} the one where {storyline}"
    - "{network} {trivia}"
    - "why's the {season} season so short"
    - "who did {guest_star} play"
    - "Mum wants the {rank} one, she never saw {show}."
    - "missing episodes of {show}"
    - "and the {trivia}?"
    - "{rank} thing {network} ever showed"
    - what's a cold open
    - "how many seasons did {show} get"

reference_desk_articles:
  slots:
    article: {descriptions: [entry, Title of an encyclopedia article], values: [Silk Road, Photosynthesis, History of Iceland, Black hole, Harlem Renaissance, Printing, Great Barrier Reef, Theory of relativity]}
    linked_article: {descriptions: [second entry, Another article], values: [Byzantine Empire, Chlorophyll, Vikings, Jazz, Paper, Climate change, Isaac Newton]}
    section: {descriptions: [heading, Part of the article], values: [introduction, references, see also, infobox, criticism, etymology, further reading, legacy]}
    action: {descriptions: [command, What to do with it], values: [read, summarise, bookmark, print, translate, cite, expand]}
    language: {descriptions: [edition, Language edition], list: language}
    reading_list: {descriptions: [saved to, User's list of saved articles], list: nickname}
    sentences: {descriptions: [length, Number of sentences], list: count}
    revision_date: {descriptions: [as of, Date of an earlier version], list: past_date}
    pointer: {descriptions: [which link, Picks an item on the page], values: [next, previous, top, last, this, that]}
  templates:
    - "{action} the {section} of {article}"
    - "{article} in {sentences} sentences"
    - "How does {article} connect to {linked_article}?"
    - "save {pointer} page to {reading_list}"
    - "is the {language} version longer"
    - "what did {article} say {revision_date}"
    - "open the {pointer} link under {section}"
    - "{action} everything in {reading_list}"
    - "somebody vandalised the {section} {revision_date}"
    - "{language} {article}"
    - "fewest clicks from {article} to {linked_article}"
    - "just {sentences} lines from the {section}"
    - "is {linked_article} already in {reading_list}"
    - "go to the {pointer} heading"
    - "can you {action} it in {language}"
    - "I was reading something {revision_date} that led to {linked_article}"
    - "{article} {section}"
    - "take {article} off {reading_list}"
    - "{action} {pointer} paragraph"
    - "edits since {revision_date}"
    - "{sentences} sentence {language} summary"
    - "why does {article} contradict {linked_article}"
    - who writes all this
    - "{sentences} random entries"

lighthouse_directory:
  slots:
    lighthouse: {descriptions: [light, Name of the lighthouse], values: [Eddystone, Fastnet, Cape Hatteras, Bell Rock, Peggy's Cove, Tower of Hercules, Portland Head, Beachy Head]}
    tower_colour: {descriptions: [paint, Main colour of the tower], list: colour}
    daymark: {descriptions: [pattern, Pattern painted on it], values: [spiral stripes, one broad band, diamonds, checks, plain, vertical stripes]}
    light_colour: {descriptions: [beam, Colour of the light], list: colour}
    flashes: {descriptions: [flash count, Flashes in each group], list: count}
    interval: {descriptions: [period, Time between groups], list: duration}
    range: {descriptions: [visible for, How far it can be seen], list: distance}
    coast: {descriptions: [region, Coast it stands on], list: region}
    status: {descriptions: [state, Present state], values: [automated, manned, decommissioned, open to visitors, ruined, relocated]}
    lit: {descriptions: [first lit, Year it was first lit], list: year}
  templates:
    - "{flashes} {light_colour} flashes every {interval}"
    - "{tower_colour} tower with {daymark} in {coast}"
    - "When was {lighthouse} {status}?"
    - "can {lighthouse} be seen from {range}"
    - "{coast} lights built before {lit}"
    - "From our cottage there's a {light_colour} blink about {range} out."
    - "why does {lighthouse} have {daymark}"
    - "{status} ones along {coast}"
    - "keepers at {lighthouse} in {lit}"
    - "I counted {flashes} then dark for {interval}"
    - "was it always {tower_colour}"
    - "range over {range}, {light_colour}"
    - "what does a {light_colour} sector mean"
    - "did {lighthouse} show {flashes} flashes in {lit}"
    - "foghorn every {interval}, which one"
    - "{tower_colour} {daymark} on a postcard"
    - "is {lighthouse} still {status}"
    - "tallest in {coast}"
    - "lit {lit}, now {status}"
    - "which others have {daymark}"
    - "{flashes} per {interval}, about {range} away"
    - "short and {tower_colour}, end of a pier"
    - how does a Fresnel lens work
    - "how was {lighthouse} built"
