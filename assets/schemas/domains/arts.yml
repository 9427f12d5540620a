public_library:
  slots:
    book_title:
      descriptions: [name of the book, Title of the book to find or borrow]
      list: title
    author:
      descriptions: [who wrote it, Name of the book's author]
      list: person
    genre:
      descriptions: [category of writing, Literary genre]
      values: [crime, historical fiction, sci-fi, poetry, memoir, young adult, romance, true crime, self help]
    edition_format:
      descriptions: [physical or digital form, Format of the copy]
      values: [hardback, large print, ebook, audiobook, paperback, braille, graphic novel, box set]
    branch:
      descriptions: [which library, Name of the library location]
      values: [Central, Northside, Carnegie, Elm Park, the mobile library, Harbour Road, West End, Kingsway]
    card_number:
      descriptions: [borrower's membership number, Library card ID]
      list: code
    renewal_period:
      descriptions: [extra time wanted, Length of the loan extension]
      list: period
    subject:
      descriptions: [what the book is about, Topic of a nonfiction search]
      values: [beekeeping, the Ottoman empire, black holes, grief, sourdough, Roman Britain, learning to draw, the cold war]
    series_name:
      descriptions: [set of books it belongs to, Title of the book series]
      values: [The Ember Chronicles, Inspector Rao, Wild Horses, Tales from the Deep, Discworld, The Lost Years, Dragon School, Sisters of the North]
    reading_age:
      descriptions: [age of the reader, Age the book should suit]
      list: age
  templates:
    - "have you got {book_title} by {author}"
    - "can I keep {book_title} another {renewal_period}"
    - "any {genre} in {edition_format} at {branch}"
    - "something on {subject} for a {reading_age} year old"
    - "what comes after {book_title} in {series_name}"
    - "{card_number}, extend everything by {renewal_period}"
    - "I loved {author}, more {genre} like that"
    - "reserve the {edition_format} of {book_title} and send it to {branch}"
    - "is {series_name} ok for age {reading_age}"
    - "did {author} write about {subject}"
    - "my card is {card_number}"
    - how much are my fines
    - is there a printer
    - "I'm trying to find a copy of {book_title} for my book group"
    - "A friend recommended {author} but I don't know where to start."
    - "Do you know if {book_title} has been returned yet?"
    - "my copy of {book_title} has pages missing"

podcasts:
  slots:
    show_name:
      descriptions: [name of the podcast, Title of the show to listen to]
      values: [Dead Air, The Daily Grind, Two Old Friends, Money Talks, Ask a Farmer, Stuff We Broke, History in the Bath, Not Now Mum, Small Hours]
    episode_title:
      descriptions: [name of one instalment, Title of a specific episode]
      list: title
    host:
      descriptions: [presenter, Name of the person who presents the show]
      list: person
    guest:
      descriptions: [person interviewed, Name of someone appearing on the episode]
      list: person
    topic:
      descriptions: [what is discussed, Subject matter of the episode]
      values: [sleep, cults, the housing market, ancient Egypt, parenting toddlers, cycling, artificial intelligence, shipwrecks]
    playback_speed:
      descriptions: [how fast it plays, Playback rate]
      values: ["1.5x", double speed, "0.8", normal speed, "1.25", half speed, "2x", "1.75x"]
    episode_number:
      descriptions: [position in the series, Number of the episode]
      values: ["12", "104", three, "57", two hundred, "9", forty one, "330"]
    skip_interval:
      descriptions: [how far to jump, Amount of time to rewind or skip]
      values: ["30 seconds", two minutes, "15 secs", a minute, ten seconds, "5 min", "45s", ninety seconds]
    sponsor_name:
      descriptions: [advertiser on the show, Company that sponsors the episode]
      list: company
    output_device:
      descriptions: [where the sound comes out, Device to play the audio on]
      values: [car stereo, AirPods, kitchen speaker, the TV, headphones, Sonos, my watch, soundbar]
  templates:
    - "put on {show_name} at {playback_speed}"
    - "the one where {host} talks to {guest} about {topic}"
    - "what was the {sponsor_name} offer in {episode_title}"
    - "number {episode_number} of {show_name} on {output_device}"
    - "go back {skip_interval}"
    - "has {guest} ever been on with {host}"
    - "forward {skip_interval} and switch to {playback_speed}"
    - "I think it was called {episode_title}, maybe episode {episode_number}"
    - "odd that {sponsor_name} paid for one about {topic}"
    - "resume {episode_title} through {output_device}"
    - "{show_name}"
    - too many adverts
    - unsubscribe from this
    - "I'd like to hear the latest {show_name} while I make dinner"
    - "find that interview with {guest} that everyone is talking about"
    - "Is there a transcript of {episode_title} anywhere?"
    - "start {episode_title} from the beginning"

art_gallery:
  slots:
    artwork:
      descriptions: [title of the piece, Name of a painting or sculpture]
      values: [Woman with a Green Jug, Study in Grey No. 4, The Harvesters at Rest, Untitled (Red), Morning on the Estuary, Three Chairs, Self Portrait with Cat, After the Flood, Still Life with Lemons]
    painter:
      descriptions: [artist who made it, Name of the artist]
      values: [Frida Kahlo, Hokusai, Turner, Amrita Sher-Gil, El Anatsui, Vermeer, Yayoi Kusama, Paul Klee, Basquiat]
    movement:
      descriptions: [artistic style or school, Art movement]
      values: [impressionist, baroque, cubism, pop art, Bauhaus, surrealist, ukiyo-e, art nouveau]
    medium:
      descriptions: [materials and technique, What the work is made with]
      values: [oil on canvas, watercolour, bronze, charcoal, woodcut, marble, acrylic, mixed media]
    century:
      descriptions: [era of making, Period in which the work was created]
      values: ["17th century", the 1920s, "1800s", the Renaissance, Edo period, the sixties, fifteenth century, postwar]
    exhibition:
      descriptions: [name of a temporary show, Title of the exhibition]
      values: [Light and Shadow, Women of the Sea, Making Modern, Out of the Ordinary, Gold, Lines of Flight, The Body Electric, Here and Now]
    wing:
      descriptions: [part of the building, Gallery or floor within the museum]
      values: [east wing, Room 12, sculpture court, second floor, the annexe, lower gallery, north hall, rotunda]
    museum:
      descriptions: [institution that holds it, Name of the museum]
      values: [the Prado, Tate Modern, MoMA, Rijksmuseum, the Uffizi, Zeitz MOCAA, Louvre, Mori Art Museum]
    ticket_type:
      descriptions: [admission category, Kind of entry ticket]
      values: [concession, adult, family, student, member, senior, child, group]
    tour_language:
      descriptions: [language of the guide, Language for the guided tour]
      list: language
  templates:
    - "where's {artwork} hanging"
    - "is {painter} part of {exhibition}"
    - "{movement} stuff in {medium} from {century}"
    - "does {museum} own {artwork} by {painter}"
    - "one {ticket_type} for {exhibition} with the {tour_language} audio"
    - "what's in the {wing}"
    - "I'm at {museum} in the {wing} looking for anything {movement}"
    - "did {painter} ever work in {medium}"
    - "a talk on {century} in {tour_language}"
    - "is {ticket_type} cheaper online"
    - can I take photos
    - where's the cloakroom
    - "We came specially to see {artwork} but it isn't on the wall"
    - "Could you tell me a bit more about {painter}?"
    - "how long is {exhibition} running for"
    - "is {artwork} out on loan"

sheet_music:
  slots:
    piece:
      descriptions: [name of the composition, Title of the musical work]
      values: [Clair de Lune, The Lark Ascending, Nocturne in E flat, Take Five, Greensleeves, Spring, Air on the G String, Libertango, The Entertainer]
    composer:
      descriptions: [who wrote the music, Name of the composer]
      values: [Chopin, Florence Price, J.S. Bach, Piazzolla, Joe Hisaishi, Clara Schumann, Ravi Shankar, Dvořák]
    instrument:
      descriptions: [what it is played on, Musical instrument]
      values: [cello, piano, alto sax, ukulele, flute, classical guitar, trumpet, harp]
    original_key:
      descriptions: [key it is written in, Key signature before transposing]
      values: [C major, F sharp minor, B flat, D, A minor, E flat major, G, "C# minor"]
    target_key:
      descriptions: [key to transpose to, Key signature after transposing]
      values: [C major, F minor, B flat, D, E minor, A flat major, G, Bb]
    tempo:
      descriptions: [speed of the music, Tempo marking]
      values: ["120 bpm", andante, allegro, "60", largo, ninety beats a minute, presto, "144"]
    difficulty:
      descriptions: [how hard to play, Skill level the score demands]
      values: [easy, grade 5, intermediate, virtuoso, beginner, grade three, advanced, diploma level]
    ensemble:
      descriptions: [group of players, Combination of musicians]
      values: [string quartet, brass band, SATB choir, duet, wind quintet, jazz trio, full orchestra, big band]
    time_signature:
      descriptions: [beats in a bar, Meter of the piece]
      values: ["3/4", six eight, "4/4", "5/4", cut time, "12/8", two four, "7/8"]
    arranger:
      descriptions: [who adapted it, Name of the arranger]
      list: person
  templates:
    - "{piece} for {instrument}, {difficulty}"
    - "move it from {original_key} to {target_key}"
    - "anything by {composer} for {ensemble}"
    - "metronome at {tempo} in {time_signature}"
    - "the {arranger} version of {piece}"
    - "I need it in {target_key}, mine's in {original_key}"
    - "{difficulty} {composer} on {instrument}"
    - "did {arranger} do one for {ensemble}"
    - "it's {time_signature} and marked {tempo}"
    - print the parts
    - I can't read bass clef
    - "{composer}'s {piece}"
    - "I'm learning the {instrument} and would love to be able to play {piece}"
    - "Our {ensemble} needs something short for the end of term."
    - "is there a simpler version of that {composer} one"

karaoke_bar:
  slots:
    song:
      descriptions: [title of the track to sing, Name of the song]
      list: title
    original_artist:
      descriptions: [singer or band who recorded it, Musical artist known for the song]
      values: [ABBA, Burna Boy, The Paper Kites, Shakira, Queen, BTS, Dolly Parton, "Earth, Wind & Fire", Little Mix, Arijit Singh, No Doubt, Rosalía]
    performer:
      descriptions: [guest who will sing, Name of the person taking the microphone]
      list: person
    duet_partner:
      descriptions: [second singer, Name of the person singing along]
      list: person
    decade:
      descriptions: [era of the music, Decade the song was released]
      values: [eighties, "90s", "2000s", seventies, "60s", noughties, the fifties, "2010s"]
    music_style:
      descriptions: [genre of music, Musical genre]
      values: [power ballad, K-pop, country, disco, reggaeton, Motown, indie rock, afrobeats, hip hop]
    lyric:
      descriptions: [words remembered from the song, Fragment of the lyrics]
      values: [hold me till the morning, we were young and broke, never going back again, dance with me tonight, oh my love come home, rain on my window, I don't need your money, it's a long long road]
    booth:
      descriptions: [private room, Name of the karaoke room]
      values: [Tokyo room, booth 4, the VIP lounge, Neon, room B, the big one upstairs, Studio 54, pod 2]
    mood:
      descriptions: [feeling of the song, Vibe the song should have]
      values: [upbeat, sad, cheesy, romantic, angry, chilled, dramatic, feel good]
    album:
      descriptions: [record it came from, Name of the album]
      list: title
  templates:
    - "{performer} is doing {song} next"
    - "queue {song} by {original_artist} for {performer} and {duet_partner}"
    - "something {mood} from the {decade}"
    - "what's the one that goes {lyric}"
    - "{music_style} in {booth} please"
    - "have you got everything off {album}"
    - "{original_artist}, {album}, the track with {lyric} in it"
    - "{duet_partner} wants to join in on some {decade} {music_style}"
    - "we're in {booth} and need something {mood}"
    - "{song}"
    - "any {original_artist}?"
    - mic isn't working
    - skip this one
    - "my friend really wants to sing {song} but she's too shy to ask"
    - "Do you have anything at all by {original_artist}?"
    - "I'm in the mood for a bit of {music_style}"
    - "can we hear {song} after this one"

film_festival:
  slots:
    film:
      descriptions: [title of the picture, Name of the movie]
      list: title
    director:
      descriptions: [who made the film, Name of the filmmaker]
      list: person
    lead_actor:
      descriptions: [star of the film, Name of an actor in the cast]
      list: person
    strand:
      descriptions: [section of the programme, Festival category the movie is in]
      values: [New Voices, Midnight Madness, Official Competition, Shorts, Treasures, Family Mornings, World Focus, First Features]
    award:
      descriptions: [prize, Name of the award]
      values: [Golden Bear, audience award, Best Screenplay, jury prize, Palme d'Or, best newcomer, Silver Leopard, critics' choice]
    subtitle_language:
      descriptions: [language of the captions, Language of the subtitles]
      list: language
    runtime:
      descriptions: [how long it lasts, Running time of the movie]
      list: duration
    venue:
      descriptions: [cinema where it screens, Name of the theater]
      values: [the Rex, Curzon Soho, Screen 3, Lumière, Odeon Riverside, the Picture House, Cine Doré, Open Air Arena]
    age_rating:
      descriptions: [certificate, Age classification of the movie]
      values: [PG, "15", R, U, PG-13, "18", "12A", NC-17]
    production_country:
      descriptions: [where it was made, Country of origin of the movie]
      list: country
  templates:
    - "who's in {film}"
    - "did {director} win the {award}"
    - "{film} with {subtitle_language} subs at {venue}"
    - "anything in {strand} under {runtime}"
    - "{lead_actor} in that new one from {production_country}"
    - "is {film} a {age_rating}"
    - "the {director} film starring {lead_actor}, about {runtime} long"
    - "what took {award} in {strand}"
    - "nothing above {age_rating}, and captions in {subtitle_language}"
    - "what's {venue} showing from {production_country}"
    - is there a Q and A
    - I lost my pass
    - "Are there any seats left for {film} on the closing night?"
    - "I heard that {director} will be there to introduce it"
    - "did {film} find a distributor"
    - "is it showing anywhere other than {venue}"

theatre_company:
  slots:
    production:
      descriptions: [name of the play or musical, Title of the stage show]
      list: title
    character:
      descriptions: [role in the story, Name of a character in the play]
      values: [Lady Macbeth, the Nurse, Captain Hook, Nora, the Narrator, Widow Twankey, Puck, Inspector Grey, Second Guard]
    actor:
      descriptions: [cast member, Name of the performer]
      list: person
    understudy:
      descriptions: [stand-in performer, Name of the replacement actor]
      list: person
    scene:
      descriptions: [part of the script, Act or scene to rehearse]
      values: [act two, scene 4, the prologue, the finale, Act 1 Scene 3, the ballroom scene, curtain call, the interval]
    prop:
      descriptions: [object used on stage, Item from the props table]
      values: [dagger, candlestick, telephone, suitcase, fake moustache, crown, teapot, letter]
    call_time:
      descriptions: [when the cast must arrive, Time of the rehearsal call]
      list: time
    playwright:
      descriptions: [author of the play, Name of the dramatist]
      values: [Ibsen, Wole Soyinka, Caryl Churchill, Lorca, August Wilson, Chekhov, Lynn Nottage, Molière]
    line:
      descriptions: [words spoken in the play, Quotation from the script]
      values: [I never asked you to stay, the door was open all along, who goes there, you have your mother's eyes, let them wait, it is later than you think, not a word to anyone, bring me the key]
    seating_area:
      descriptions: [section of the auditorium, Where the seats are]
      values: [stalls, dress circle, balcony, box C, front row, the gods, mezzanine, orchestra]
  templates:
    - "{understudy} is on for {actor} tonight as {character}"
    - "who has the {prop} in {scene}"
    - "everyone in {production}, be here at {call_time}"
    - "are we licensed for {playwright}'s {production}"
    - "{character} says {line} and then exits"
    - "they can't hear {line} from the {seating_area}"
    - "{actor} at {call_time} to run {scene}, {understudy} too"
    - "{playwright} never mentions a {prop}"
    - "close off the {seating_area}"
    - who's on lights
    - break a leg
    - send me the script
    - "We're holding auditions for {production} at the end of the month."
    - "I've always wanted to play {character}"
    - "could somebody let {actor} know that rehearsal has moved"

photo_editing:
  slots:
    filter:
      descriptions: [look applied to a picture, Name of the photo effect]
      values: [sepia, black and white, vivid, film grain, soft focus, Golden Hour, noir, faded]
    adjustment:
      descriptions: [setting to change, Image property to adjust]
      values: [brightness, contrast, saturation, exposure, shadows, sharpness, white balance, vignette]
    adjust_by:
      descriptions: [how much to change it, Size of the adjustment]
      list: percent
    aspect_ratio:
      descriptions: [shape of the crop, Proportions of the image]
      values: ["16:9", square, "4 by 5", "3:2", portrait, panoramic, "1:1", nine sixteen]
    unwanted_object:
      descriptions: [thing to erase, What should be removed from the photo]
      values: [the lamppost, that guy in the back, power lines, my ex, the bin, red eye, the watermark, a seagull]
    caption:
      descriptions: [text put on the picture, Words to overlay on the image]
      values: [Wish you were here, Best day ever, Happy 40th Dad, we did it, Summer 2026, home at last, "Sold!", first day of school]
    font:
      descriptions: [typeface, Name of the font]
      values: [Helvetica, Comic Sans, Futura, Times New Roman, Lobster, Garamond, Impact, Open Sans]
    export_format:
      descriptions: [file type to save as, Output image format]
      values: [JPEG, png, TIFF, RAW, webp, PDF, HEIC, gif]
    album_name:
      descriptions: [folder of photos, Title of the photo album]
      values: [Italy trip, Baby's First Year, wedding, Screenshots, house renovation, Christmas at Nan's, for printing, me and the dog]
    resolution:
      descriptions: [size in pixels, Output resolution]
      values: ["1080p", "4K", "1920x1080", "300 dpi", "800 by 600", "12 megapixels", "720p", "2048px"]
  templates:
    - "bump the {adjustment} by {adjust_by}"
    - "get rid of {unwanted_object} and crop it {aspect_ratio}"
    - "write {caption} across the top in {font}"
    - "make everything in {album_name} {filter}"
    - "save as {export_format} at {resolution}"
    - "{filter}, then {adjustment} down {adjust_by}"
    - "{caption} in {font}, {aspect_ratio}"
    - "stick a {resolution} {export_format} in {album_name}"
    - "can you lose {unwanted_object}"
    - that looks awful
    - show the original
    - make it pop
    - "Is there a way to take {unwanted_object} out of this picture?"
    - "I'd like it to say {caption} somewhere near the bottom"
    - "please put the ones I just edited into {album_name}"

newsroom:
  slots:
    headline:
      descriptions: [title of the article, Headline of a news story]
      values: [Council Backs Down on Parking, Why Nobody Is Buying Houses, Storm Leaves Thousands in the Dark, The End of Cash, Inside the Last Coal Town, Prices Fall Again, What We Know So Far, A School Fights Back]
    outlet:
      descriptions: [newspaper or broadcaster, Name of the news source]
      values: [Reuters, the Guardian, Al Jazeera, Le Monde, NHK, The Hindu, Daily Nation, the Evening Post]
    journalist:
      descriptions: [reporter with the byline, Name of the article's writer]
      list: person
    section:
      descriptions: [desk or part of the paper, News category]
      values: [business, opinion, sport, world, obituaries, culture, science, local]
    search_query:
      descriptions: [words to look for, Keywords of the news search]
      values: [rail strike, interest rate rise, wildfires in Greece, the royal visit, new vaccine trial, teacher shortages, oil spill, trade talks with China]
    published_on:
      descriptions: [day it appeared, Publication date]
      list: past_date
    word_count:
      descriptions: [length in words, Number of words]
      list: large_count
    public_figure:
      descriptions: [person in the news, Well-known person the story is about]
      values: [the Pope, Greta Thunberg, the prime minister, Lula, Serena Williams, King Charles, Malala, the finance minister]
    digest_frequency:
      descriptions: [how often to send a roundup, Schedule of the news digest]
      list: frequency
    geo_focus:
      descriptions: [area covered, Region the news should be from]
      list: region
  templates:
    - "what's {outlet} saying about {search_query}"
    - "read me {headline}"
    - "{journalist} had a piece in {section} {published_on}"
    - "cut {headline} to {word_count} words"
    - "latest on {public_figure}"
    - "send me {section} from {geo_focus} {digest_frequency}"
    - "did {journalist} interview {public_figure} for {outlet}"
    - "{search_query}, {geo_focus}, since {published_on}"
    - "{word_count} words max, {digest_frequency}"
    - what's happening
    - is that true
    - less doom please
    - "I'm looking for an article called {headline} that I saw last week"
    - "Has there been anything new about {search_query} today?"
    - "why is {public_figure} all over the front pages"

video_games:
  slots:
    game_title:
      descriptions: [name of the game, Title of the video game]
      values: [Hollow Crown, Stardew Valley, Need for Sleep, Minecraft, Last Train Out, Dust & Thunder 3, It Came from Below, Mario Kart, Tiny Kingdoms]
    console:
      descriptions: [gaming platform, System the game is played on]
      values: [PS5, Switch, Xbox Series X, PC, Steam Deck, Game Boy, iPad, Quest 3]
    gamertag:
      descriptions: [player's online name, Screen name of a player]
      values: [xXShadowXx, noobmaster42, LadyPixel, toast_ghost, K1ngKoala, mei.exe, DadOfWar, SirLagsALot]
    boss:
      descriptions: [enemy to beat, Name of a boss character]
      values: [the Bone Queen, Iron Warden, Old One Eye, the twin dragons, General Vex, Mother Moth, the Gatekeeper, Swamp King]
    weapon:
      descriptions: [item used to fight, In-game weapon]
      values: [longbow, plasma rifle, fire staff, twin daggers, war hammer, shotgun, katana, slingshot]
    character_class:
      descriptions: [type of hero, Role the player's character has]
      values: [paladin, rogue, healer, necromancer, sniper, tank, druid, bard]
    level:
      descriptions: [stage of progress, Character level number]
      values: ["12", "50", seven, "99", thirty, "4", "65", twenty two]
    quest:
      descriptions: [name of a mission, Title of the quest]
      values: [A Friend in Need, Into the Mines, The Missing Heir, No Way Back, Blood and Honey, Light the Beacons, Special Delivery, One Last Job]
    game_mode:
      descriptions: [way of playing, Mode of play]
      values: [co-op, battle royale, story mode, ranked, creative, capture the flag, hardcore, time trial]
    studio:
      descriptions: [developer of the game, Company that made the game]
      values: [Nintendo, FromSoftware, Ubisoft, Tiny Owl Games, Valve, Capcom, Supergiant, Red Moon Interactive]
  templates:
    - "how do I beat {boss} with a {weapon}"
    - "invite {gamertag} to {game_mode}"
    - "is {game_title} out on {console}"
    - "I'm a level {level} {character_class} stuck on {quest}"
    - "what else did {studio} make for {console}"
    - "best {weapon} for {character_class}"
    - "does {game_title} by {studio} have {game_mode}"
    - "{gamertag} says you need to be {level} for {boss}"
    - "where do I start {quest}"
    - it keeps crashing
    - gg
    - "just a hint, no spoilers"
    - "my son keeps asking for {game_title} and I don't know if it's suitable"
    - "I've been trying to get past {boss} for three hours"
    - "Where can I download {game_title} for my {console}?"

radio_station:
  slots:
    station:
      descriptions: [name of the broadcaster, Radio station to listen to]
      values: [Jazz FM, Radio 4, KEXP, Triple J, Capital Xtra, Classic Gold, NPR, Radio Mirchi]
    dial_frequency:
      descriptions: [place on the dial, Broadcast frequency]
      values: ["98.5", "101.1 FM", "909 AM", eighty eight point one, "104.9", "1215", "93.7 MHz", "106"]
    dj:
      descriptions: [presenter on air, Name of the radio host]
      list: person
    programme:
      descriptions: [name of the broadcast, Title of the radio show]
      values: [The Breakfast Club, Drive Time, Late Night Love, Gardeners' Hour, Wake Up with Wendy, Sounds of the City, The Request Show, After Dark]
    requested_track:
      descriptions: [song asked for, Title of the requested song]
      list: title
    dedicated_to:
      descriptions: [who the song is for, Person receiving the dedication]
      list: relative
    shout_out:
      descriptions: [message read on air, Text of the greeting]
      values: [good luck in your exams, we miss you loads, happy anniversary, get well soon, sorry about the car, thanks for everything, see you at the finish line, welcome home]
    caller_town:
      descriptions: [where the listener is, Town the caller is from]
      list: city
    band:
      descriptions: [group who recorded it, Name of the musical act]
      values: [Fleetwood Mac, The Cure, Blackpink, Sauti Sol, Of Monsters and Men, Los Lobos, Massive Attack, Girls Aloud, The Who]
    record_label:
      descriptions: [company that released it, Name of the music label]
      values: [Motown, Blue Note, Sub Pop, XL Recordings, Def Jam, Rough Trade, Island, "4AD"]
  templates:
    - "tune to {station} on {dial_frequency}"
    - "could {dj} spin {requested_track} for {dedicated_to}"
    - "listening in {caller_town}, tell {dedicated_to} {shout_out}"
    - "when is {programme} on {station}"
    - "{requested_track} by {band} please, and say {shout_out}"
    - "were {band} ever signed to {record_label}"
    - "is it still {dial_frequency} in {caller_town}"
    - "{dj} did a {record_label} special on {programme}"
    - "I'd love to hear some {band}"
    - what was that last song
    - signal's terrible
    - how do I enter the competition
    - "Could you please play {requested_track} for everyone at the office?"
    - "I always have {station} on in the van"
    - "what time does {dj} take over"
